format: 2
page: bat
scenes:
  bat-over-pit:
    about: the player is in a pit under a ceiling; he is `swimming` or `dead` if `state` says so
    level: "1111111111111111111\n0\n0\n0\n10@01\n1www1\n1www1\n11111"
    steps: [{if: state != "swimming", do: with (oWaterSwim) y -= 4000}, wait: 40, {if: state == "dead", do: global.plife = 0}, wait: 8]
claims:
  The Bat is a / FAQ > per bite: hurts-player.hearts == $1
  infobox > Behaviour / caption > Bat swoop / A bat hanging from / The clip shows one / A Bat starts out:
    - clip: bat/swoop
      expect: ["first(frames(), any(oBat, sprite_index == sBatHang and not is_open(x + 8, y - 1)))", moves(down), ever(touches(oPlayer1) and hurt(oPlayer1))]
    - &straight
      scene: open-floor
      each: {aside: [0, 40, 120]}
      steps: [do: "instance_create(oPlayer1.x - 8 + aside, oPlayer1.y - 90, oBat)", wait: 2, start, wait: 20]
      expect: ["always(any(oBat, abs(point_direction(0, 0, xVel, yVel) - point_direction(x + 8, y + 8, oPlayer1.x, oPlayer1.y)) < 1))", moves(down)]
  infobox > Speed:
    - speed(gait: flying).set == $1
    - {scene: open-floor, steps: [do: "with (instance_create(oPlayer1.x + 60, oPlayer1.y - 8, oBat)) status = ATTACK", wait: 2, start, wait: 20], expect: "-change(total(oBat, x)) / 20 == $1"}
    - like: When the player is farther
      steps: [do: 'with (instance_create(48 + 170 * (state == "far"), 56, oBat)) { status = ATTACK; xVel = 1; }', wait: 1, start, wait: 8]
      expect: "(abs(change(total(oBat, x))) - change(total(oBat, y))) / 8 == $1"
  lead > it dies to any / FAQ > A Bat has:
    - health.hit-points == $1
    - damage(by: whip|stomping|rock|pistol|shotgun|bomb, state: normal).dies
    - &from-below {clip: bat/jump-kill, expect: [dies(Bat), "first(write(oBat.hp), oPlayer1.state == oPlayer1.JUMPING)"]}
  It wakes when the:
    - trigger-range(reaction: waking).range == $1
    - wake-depth.below == $2
    - ceiling-gone.lets-go
    - scene: bat-over-pit
      each: {state: [swimming, dead]}
      steps: [do: "instance_create(48, 32, oBat)", start, wait: 10]
      expect: always(any(oBat, status == HANG)) and stays(Bat)
      control: {each: {state: [well]}}
  Awake it flies at:
    - speed(gait: flying).pace == $1
    - {fact: "speed(gait: flying-diagonally).pace == $1", caveat: "Moves are in whole pixels, so on a slant it covers {} a step."}
    - trigger-range(reaction: chasing).range == $2
    - *straight
  A wall in the:
    level: "~\n000000000@\n0000000001"
    repeat: {"~": 8 rows}
    each: {side: [-1, 1], below: [-1, 1], upright: [0, 1]}
    steps:
      - wait: 20
      - do: |
          made = instance_create(160 + 64 * side, 144 + 48 * below, oBat); made.status = made.ATTACK;
          for (k = -16; k <= 16; k += 16) if (upright) instance_create(made.x - 16 * side, made.y + k, oBlock); else instance_create(made.x + k, made.y - 16 * below, oBlock)
      - wait: 8
      - start
      - wait: 6
    measure: {across: "change(total(oBat, x)) * -side", height: "change(total(oBat, y)) * -below"}
    expect: [{upright == 1: across == 0 and height > 0}, {upright == 0: height == 0 and across > 0}]
  Over water it doesn't:
    level: "1111111\n1b00001\n1ww1001\n11110@1\n1111111"
    keys: wait 60
    expect: [never(was(over(Water)) and moves(down)), ever(over(Water) and moves(Bat)), "never(any(oBat, y > 32 and x < 56))"]
    control: {tiles: {w: "0"}, expect: "ever(moves(down) and any(oBat, x < 48))"}
  When the player is farther / Farther away it flies:
    scene: bat-over-pit
    each: {state: [far, swimming, dead]}
    steps: [do: 'with (instance_create(48 + 170 * (state == "far"), 56, oBat)) status = ATTACK', start, wait: 40]
    expect: [moves(up), never(moves(sideways) or moves(down)), "now(any(oBat, sprite_index == sBatHang and not is_open(x + 8, y - 1)))"]
  Bat killed from below / The player jumps up / The clip shows the: *from-below
  The touch code counts / A Bat can be killed:
    - *from-below
    - scene: open-floor
      each: {sinking: [-9, 0.5], lift: [-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5]}
      keys: jump 2, jump 30 until oPlayer1.yVel > sinking
      steps: [do: "instance_create(oPlayer1.x - 8, round(oPlayer1.y) - 8 - lift, oBat)", start, wait: 1]
      measure: {lower: 'first(line("objects/oEnemy/collision_oCharacter.gml:2"), oPlayer1.y - (y + 8))', stomped: count(write(oBat.hp)) > 0}
      expect: [{lower < 0: stomped}, {lower >= 0: not stomped}]
  The Bat's own step / Leading a Bat over / FAQ > Spikes Lava and Spear:
    - not damage(by: spikes|lava|deep-lava|spear-trap, state: normal).harmed
    - damage(Snake, by: spikes|lava|spear-trap, state: normal).dies
  Level generation makes Bats:
    - spawn-spots(area: mines|jungle).only-there
    - not found-in(place: ice-caves|temple|olmecs-lair).found
    - expect: ['literal("scripts/scrEntityGen.gml:47", 1) == $3', 'literal("scripts/scrEntityGen.gml:264", 1) == $3']
  The Mines a:
    - spawn-odds(area: mines, spot: ceiling).odds == $1
    - "across(least(roll-order(Mines, spot: ceiling).place, roll-order(Mines, spot: ceiling).made has [Bat])) == 4"
    - {fact: "spawn-spots(area: mines).every-spot", <<: &top {known: the pass over the Mines' blocks leaves out the top two rows, words: each such block,
       says: "In the Mines, the level's roof and the row under it get no roll for a Bat.", finding: mines-top-rows}}
    - {<<: *top, fact: top-rows.hung}
  A hanging Bat doesn't: [wake-depth.below == $2, ceiling-gone.lets-go]
  The Bat's code never:
    level: "@1b\n111"
    keys: wait 2
    expect: ['kinds(oBat, type) == $1', 'assigned("objects/oEnemy/create.gml:4", "type") == $1']
  The touch code checks:
    - expect: ['literal("objects/oEnemy/collision_oCharacter.gml:29", 1) == $1', 'literal("objects/oEnemy/collision_oCharacter.gml:55", 1) == $1']
    - id: last-heart
      scene: plain-level
      with: {snake: false}
      steps: [wait: 5, do: "global.plife = 1; biter = oBat; if (snake) biter = oSnake; instance_create(oPlayer1.x - 8, oPlayer1.y - 8, biter)", start, wait: 2]
      expect: [hurt(oPlayer1), count(write(global.enemyDeaths)) == 0, 'count(within(create(oBlood), "objects/oEnemy/collision_oCharacter.gml:55")) == 0']
      control: {with: {snake: true}}
    - like: last-heart
      steps: [wait: 5, do: "global.plife = 1; biter = oBat; if (snake) biter = oSnake; instance_create(oPlayer1.x - 8, oPlayer1.y - 8, biter)", wait: 2, start, do: game_end(), wait: 1]
      measure: {row: 'first(within(call(file_text_write_string), "scripts/scrWriteStats.gml:110-150"), arg1)', deaths: 'first(within(call(string), "scripts/scrWriteStats.gml:110-150"), arg0)'}
      expect: ['has(row, "???")', deaths == $3]
      control: {with: {snake: true}, expect: count(call(file_text_write_string, arg1 == " SNAKE      | ")) > 0}
  Touching a Bat costs: [hurts-player.hearts == $1, hurts-player.knocked-away, hurts-player.invincible == $2]
  Hanging under blocks in / Level generation hangs Bats: [found-in(place: mines|jungle).found, not found-in(place: ice-caves|temple|olmecs-lair).found]
  One of Olmec's yellow: ["hatches(Olmec).kinds has [Bat]", placed-in(room: tutorial).count == $2]
  Yes while he's within: [trigger-range(reaction: chasing).range == $1, *straight]
  Hit it once with: [blows-to-kill(by: whip|machete|pistol).blows == $1, "damage(by: stomping|rock|bomb, state: normal).dies"]
