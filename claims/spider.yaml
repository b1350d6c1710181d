# Phrases read the infobox's stats, the table of attacks, the editor's tile and the stock sentences, so those are not here.
format: 2
page: spider
scenes:
  spider-afar:
    about: a Spider that is kept far to one `side` of the player, and whose waits all last `pause` steps
    scene: open-floor
    with: {side: 1, pause: 12}
    steps:
      - {force: 'roll("objects/oSpider/step.gml:42")', to: pause}
      - do: oPlayer1.x = 160; instance_create(152 + 130 * side, 192, oSpider)
      - start
      - {wait: 160, keep: oSpider.x = 152 + 130 * side}
  spider-pool:
    about: a Spider falls into a pool; unless it is `waiting`, it is in one of a run of jumps at the player
    level: "0\n0\n0@0000\n111ww1\n001ww1\n001111"
    with: {waiting: false}
    steps: [wait: 2, do: "made = instance_create(72, 46, oSpider); made.yVel = 3; if (not waiting) made.status = made.BOUNCE", start, {wait: 90, until: goes(oSpider)}]
claims:
  The Spider is a / FAQ > per bite: hurts-player.hearts == $1
  infobox > Found in / lead > Level generation hangs Spiders / Level generation hangs them:
    [found-in(place: mines).found, not found-in(place: jungle|ice-caves|temple|olmecs-lair).found, spawn-site(area: mines).hangs]
  lead > it dies to any / FAQ > A Spider has:
    [health.hit-points == $1, "damage(by: whip|stomping|rock|pistol|shotgun|bomb, state: normal).dies", "damage(by: whip|rock|pistol|bomb, state: hanging).dies"]
  caption > Spider drop / A spider hanging from / The clip shows one: &clip
    clip: spider/drop
    expect: ["ever(appears(oSpider) and abs(oPlayer1.x - total(oSpider, x) - 8) < 8)", "moves(oSpider, up)", "ever(touches(oPlayer1, oSpider) and hurt(oPlayer1))"]
  infobox > Behaviour: [trigger-range(reaction: dropping).range > 0, jump-aim.toward, *clip]
  It drops when the / FAQ > When the player is:
    - trigger-range(reaction: dropping, axis: across).range == $1
    - trigger-range(reaction: dropping).range == $2
    - ceiling-gone.lets-go
    - &above wake-depth.below >= 0
  A hanging Spider only: ["trigger-range(reaction: dropping, axis: across).range == $1", *above]
  Farther away it makes:
    - scene: spider-afar
      each: {side: [-1, 1]}
      measure: {hops: count(when(oSpider.yVel < -1)), waited: 'count(within(write(oSpider.yVel), "objects/oSpider/alarm_0.gml:4"))'}
      expect: [hops > 2, hops - waited == 0, "most(frames(oSpider.yVel < -1), oSpider.xVel * side) < 0", "steps(when(oSpider.yVel < -1), when(oSpider.status == oSpider.RECOVER)) < 3"]
    - scene: spider-afar
      measure: {lost: 'count(line("objects/oSpider/alarm_0.gml:1")) - count(when(oSpider.yVel < -1))', waits: 'count(line("objects/oSpider/alarm_0.gml:1"))'}
      expect: lost == 0
      caveat: "A wait starts as it leaves the ground, and one that ends in the air brings no hop: {lost} of {waits} here."
  Out of range a:
    - state-time(state: waiting).set == $1
    - {scene: spider-afar, expect: 'count(line("objects/oSpider/alarm_0.gml:1")) - count(when(oSpider.yVel < -1)) == 0', control: jump-aim.toward,
       <<: &aloft {known: "the wait is counted from the start of a hop, and brings no hop if it ends in the air", words: after every wait of 5–20 steps, fix: within 20 steps of landing,
       says: "Far from the player, most of a Spider's waits run out in the air, and it may hop again as soon as it lands.", finding: spider-far-wait}}
    - {<<: *aloft, scene: open-floor, seeds: 8, steps: [reseed, do: "instance_create(290, 192, oSpider)", {wait: 30, until: "moves(oSpider, up)"}, {wait: 60, until: grounded(oSpider)}, start, {wait: 30, until: "moves(oSpider, up)"}],
       expect: "least(count(frames(grounded(oSpider)))) >= $1.low"}
  Behaviour > A Spider that falls / FAQ > A Spider that falls:
    - scene: spider-pool
      measure: {sunk: "sum(frames(any(oSpider, was(status) == DROWNED)), oSpider.y - was(oSpider.y))", drift: "sum(frames(any(oSpider, was(status) == DROWNED)), abs(oSpider.x - was(oSpider.x)))"}
      expect: ["steps(create(oSplash), destroy(oSpider)) == $1", sunk > 0, drift == 0, "first(when(any(oSpider, status == DROWNED)), total(oSpider, yVel)) < 1"]
    - {scene: spider-pool, with: {waiting: true}, rolls: ['roll("objects/oSpider/step.gml:42")'], expect: "most(steps(create(oSplash), destroy(oSpider))) == $1",
       caveat: "If a wait ends while it is in the water, it starts to drown again, and lasts up to {} steps."}
  It only acts while: [acts-off-screen.idle, view-edge.only-near]
  Water Drowns it: in-water.drowns
  This is the touch: {clip: spider/drop, expect: ["first(frames(), global.plife) == $1", "last(frames(), global.plife) == $2", 'count(within(write(global.plife), "objects/oEnemy/collision_oCharacter.gml:25")) == 1']}
  A hanging Spider runs:
    - damage(by: spikes|lava|spear-trap, state: normal).dies
    - level: &hazards "@1\n11\n000011\n000]0\n000111"
      each: {hazard: [oLava, oSpikes, none]}
      steps: &hazard [do: 'if (hazard != "none") { with (oSpearTrapTop) y -= 4000; instance_create(80, 64, object_by_name(hazard)); } instance_create(80, 64, object_by_name(form))', start, wait: 45]
      with: {form: oSpiderHang}
      expect: [stays(oSpiderHang), 'count(line("objects/oEnemy/step.gml:63-128")) == 0']
      control: {with: {form: oSpider}}
    - {level: *hazards, steps: *hazard, with: {form: oSpider, hazard: oLava}, expect: [goes(oSpider), "count(write(oSpider.hp, it == 0)) == 1", 'count(before(line("objects/oSpider/step.gml:6"), line("objects/oEnemy/step.gml:63"))) == 0']}
  nor does one that / Water kills a Spider: [in-water.drowns, not in-water.counted]
  Level generation makes Spiders:
    - not found-in(place: jungle|ice-caves|temple|olmecs-lair).found
    - spawn-site(area: mines).hangs
    - ceiling-rolls.exact
    - ceiling-rolls.margin == $2
  For each such block:
    - spawn-odds(area: mines, spot: ceiling).odds == $1
    - spawn-odds(Bat, area: mines, spot: ceiling).odds == $2
    - "across(least(roll-order(Mines, spot: ceiling).place, roll-order(Mines, spot: ceiling).made has [Spider])) == 5"
    - ceiling-rolls.exact
    - {fact: "spawn-spots(area: mines).every-spot", <<: &top {known: the pass over the Mines' blocks leaves out the top two rows, words: each such block,
       says: "In the Mines, the level's roof and the row under it get no roll for a Spider.", finding: mines-top-rows}}
    - {<<: *top, fact: top-rows.hung}
  A broken Jar makes:
    - drop-odds(Jar, item: spider).roll == $1
    - "across(most(roll-order(Jar).place, roll-order(Jar).made has [Spider]) - most(roll-order(Jar).place, roll-order(Jar).made has [Big Ruby])) > 0"
    - crack-odds(Jar, item: spider).roll == $1
  Locations > The first time the:
    - defile(Kali, time: first).spiders == $3
    - scene: altar-blown-up
      each: {earlier: [0, 1, 2, 3], unlit: [0, 1], haunted: [0, 1]}
      measure: {spiders: "count(create(oSpider, x == 304 and y == 88))"}
      expect: [{earlier == 0 or (earlier > 1 and unlit and haunted): spiders == $3}, {earlier > 0 and not (unlit and haunted): spiders == 0}]
    - {fact: "defile(Kali, time: second).spiders == $3", caveat: "The second altar brings the Ball and Chain and no Spiders, even in the dark with the Ghost out."}
  The Stars room a:
    - scene: bonus-door
      with: {door: oXStars}
      steps:
        - {force: 'roll("objects/oStarsRoom/alarm_11.gml:1")', to: 1}
        - do: oStarsRoom.kills = 5
        - {wait: 155, keep: with (oShopkeeper2) instance_destroy()}
      expect: ["steps(nth(create(oSpider), 1), nth(create(oSpider), 2)) == $1", "steps(nth(create(oSpider), 2), nth(create(oSpider), 3)) == $1", "most(create(oSpider), y) < 16"]
    - scene: title
      each: {slain: [0, 3, 6]}
      steps:
        - do: room_goto(rStars); turn = 0
        - wait: 2
        - do: repeat (slain) with (instance_create(240, 64, oShopkeeper2)) { hp = 0; status = DEAD; }
        - wait: 3
        - {force: 'roll("objects/oStarsRoom/alarm_11.gml:1")', to: turn}
        - {wait: 12, keep: "turn += 1; oStarsRoom.alarm[11] = 1"}
      expect: ["count(create(oSpider)) - max(0, slain - 1) == 0", across(some(count(create(oSpider)) > 0)), oStarsRoom.kills - slain == 0]
  The Spider's code names:
    - expect: ['assigned("objects/oSpider/create.gml:17-22", "WALK") == 3', items(readers(oSpider.WALK)) == 0]
    - {scene: spider-afar, expect: 'distinct(write(oSpider.status)) == "0, 1, 2"'}
    - {scene: spider-pool, with: {waiting: true}, expect: [count(write(oSpider.status, it == 4)) > 0, count(write(oSpider.status, it == 3)) == 0]}
  A commented-out block in / and the Jungle's generation: {unchecked: "it is about a comment in the code, which no source query reads"}
  Touching a Spider costs: [hurts-player.hearts == $1, hurts-player.knocked-away, hurts-player.invincible == $2]
  Hit it once with: [blows-to-kill(by: whip|machete|pistol).blows == $1, "damage(by: stomping|rock|bomb, state: normal).dies"]
  Anywhere one can also: ["drops(Jar, cause: thrown|whipped).kinds has [Spider]", "hatches(Olmec).kinds has [Spider]", "defile(Kali, time: first).spiders == $3"]
