# Phrases read the infobox's stats, the table of attacks and the stock sentences, so those are not here.
format: 2
page: frog
scenes:
  frog-leap:
    about: a Frog to one `side` of the player makes one jump at `rise`, over him or short of him; the floor is under water if it is `wet`
    level: "0\n0\n0\n0\n0\n0\n0\n000000000@\n1111111111111111111111"
    with: {side: 1, rise: 3, wet: false}
    steps:
      - {force: 'roll("objects/oFrog/step.gml:62")', to: rise}
      - {if: wet, do: "for (k = 16; k < 320; k += 16) for (row = 64; row < 144; row += 16) instance_create(k, row, oWaterSwim)"}
      - do: oPlayer1.invincible = 999; instance_create(160 + 30 * side, 128, oFrog)
      - {wait: 9, until: oFrog.yVel < -1}
      - start
      - {wait: 70, until: grounded(oFrog) and oFrog.yVel >= 0}
claims:
  The Frog is a / FAQ > per touch: hurts-player.hearts == $1
  infobox > Found in / Level generation puts Frogs / In the Jungle the:
    [found-in(place: jungle).found, not found-in(place: mines|ice-caves|temple|olmecs-lair).found, spawn-site(area: jungle).stands, "spawn-odds(area: jungle, spot: ground|water).odds > 0"]
  lead > A Frog doesn't move / Tips > A Frog doesn't move: [trigger-range(reaction: jumping).range == $1, jump-aim.toward]
  lead > it dies to any / FAQ > A Frog has: [health.hit-points == $1, "damage(by: whip|stomping|rock|pistol|shotgun|bomb, state: normal).dies"]
  caption > Frog jump / A frog leaps at: {clip: frog/jump, expect: ["moves(oPlayer1, right)", moves(up), ever(touches(oPlayer1) and hurt(oPlayer1)), change(global.plife) == -1]}
  A Frog sits still:
    - trigger-range(reaction: jumping).range == $1
    - scene: open-floor
      each: {gap: [40, 100]}
      steps: [do: 'global.sndFrog = "croak"; beside_player(oFrog, gap, 16)', start, wait: 20]
      measure: {croaks: 'count(call(playSound, string(arg0) == "croak"))'}
      expect: [{gap == 40: croaks == 1 and moves(up)}, {gap == 100: croaks == 0 and stays(Frog)}]
  Each jump starts from:
    - jump(leap: usual).up == $1
    - jump(leap: usual).across == $2
    - {scene: frog-leap, each: {side: [-1, 1], rise: [2, 3, 4]}, expect: ["least(frames(), (was(oFrog.x) - oFrog.x) * side) == $2", "most(frames(), (was(oFrog.x) - oFrog.x) * side) == $2", now(grounded(Frog))]}
  A wall it hits:
    - scene: open-floor
      each: {side: [-1, 1]}
      steps: [do: "oPlayer1.x = 168; for (k = 128; k < 208; k += 16) instance_create(160 + 16 * side, k, oBlock); instance_create(160 + 44 * side, 192, oFrog)", wait: 10, start, wait: 6]
      expect: ["least(frames(), (oFrog.x - was(oFrog.x)) * side) == $1", "most(frames(), (oFrog.x - was(oFrog.x)) * side) == $1"]
    - level: "1111111111\n1@0f000001\n1111111111"
      steps: [{force: 'roll("objects/oFrog/step.gml:62")', to: 4}, {wait: 60, until: moves(up)}, start, wait: 4]
      expect: [never(moves(up)), moves(down)]
  Gravity adds:
    - scene: frog-leap
      each: {rise: [2, 3, 4]}
      measure: {air: count(frames()), far: -change(oFrog.x), pull: "most(frames(), oFrog.yVel - was(oFrog.yVel))", set_off: "-first(frames(), was(oFrog.yVel))"}
      expect:
        - pull == $1
        - {rise == 2: "set_off == $5 and rounded(air / 10, 0) * 10 == $2 and rounded(far / 30, 0) * 30 == $8 and rounded(far / 16, 0) == $11.low"}
        - {rise == 3: "set_off == $6 and rounded(air / 10, 0) * 10 == $3 and rounded(far / 30, 0) * 30 == $9"}
        - {rise == 4: "set_off == $7 and rounded(air / 10, 0) * 10 == $4 and rounded(far / 30, 0) * 30 == $10 and floor(far / 16) == $11.high"}
    - {scene: frog-leap, with: {rise: 2}, expect: -change(oFrog.x) == $8, caveat: "Its lowest jump carried it {} pixels here."}
  In the clip its:
    clip: frog/jump
    expect:
      - -first(write(oFrog.yVel, it <= -1)) == $2
      - first(frames(), oFrog.x) - first(after(when(oFrog.status == oFrog.IDLE), when(moves(up))), oFrog.x) == $3
      - first(frames(), oFrog.y) - least(before(frames(), nth(when(oFrog.status == oFrog.BOUNCE), 2)), oFrog.y) == $4
      - count(before(when(oFrog.status == oFrog.BOUNCE), when(hurt(oPlayer1)))) == $5
      - ever(oFrog.x + 8 < oPlayer1.x and global.plife == 4)
  When it lands it:
    - state-time(state: resting).set == $1
    - {fact: "state-time(state: resting).lasts == $1", <<: &rest {known: "the counter is set to 10–40, and it sits for two steps more",
       words: 10–40 steps (0.33–1.33 seconds), fix: 12–42 steps (0.4–1.4 seconds), finding: frog-rest}}
    - {<<: *rest, level: "0\n0\n0\n0@0f0\n11111111", stocks: {hearts: 9}, rolls: ['roll("objects/oFrog/step.gml:55")'],
       steps: [{force: 'roll("objects/oFrog/step.gml:62")', to: 2}, {wait: 9, until: moves(up), keep: oFrog.x = 80}, {wait: 40, until: grounded(Frog), keep: oFrog.x = 80}, start, {wait: 60, until: moves(up)}],
       expect: "count(frames(not moves(Frog))) == $1"}
    - scene: frog-leap
      with: {rise: 2}
      each: {leaves: [0, 1]}
      steps: [do: oPlayer1.x += 100 * leaves, start, wait: 46]
      expect: [{leaves == 0: "steps(start(), when(moves(Frog))) > 9 and moves(up)"}, {leaves == 1: stays(Frog)}]
  It never walks jumping / Each jump keeps its:
    - {scene: pen-with-player, tiles: {"?": oFrog}, keys: wait 200, expect: ["never(moves(sideways) and was(grounded(Frog)) and grounded(Frog))", moves(sideways)]}
    - {scene: frog-leap, expect: ["most(frames(), oFrog.x - was(oFrog.x)) - least(frames(), oFrog.x - was(oFrog.x)) == 0", moves(left)]}
  Water doesn't trouble a:
    - scene: frog-leap
      each: {wet: [0, 1]}
      measure: {pull: "most(frames(), oFrog.yVel - was(oFrog.yVel))", path: "sum(frames(), oFrog.x * 1000 + oFrog.y)"}
      expect: [pull == $1, across(items(distinct(path))) == 1, now(oFrog.swimming) - wet == 0]
    - {level: "@100\n11w1\n01w1\n0111", steps: [do: "instance_create(48, 48, oFrog)", start, wait: 300], expect: [not hurt(Frog), not goes(Frog), count(frames(oFrog.swimming)) > 200]}
  This is the touch: {clip: frog/jump, expect: ["first(frames(), global.plife) == $1", "last(frames(), global.plife) == $2", 'count(within(write(global.plife), "objects/oEnemy/collision_oCharacter.gml:25")) == 1']}
  Under water where the:
    - spawn-odds(area: jungle, spot: water).odds == $1
    - scene: plain-level
      with: {level: 6, flooded: true}
      each: {fiery: [0, 1]}
      setup: [{force: 'roll("scripts/scrEntityGen.gml:294")', to: 2 - fiery}, {force: 'roll("scripts/scrEntityGen.gml:295")', to: 1}]
      measure: {spots: 'count(roll("scripts/scrEntityGen.gml:294"))', frogs: 'count(within(create(oFrog, not is_dry(x, y)), "scripts/scrEntityGen.gml:294-295"))'}
      expect: [spots > 0, frogs - spots * (1 - fiery) == 0]
  The Frog's code names:
    - expect: ['assigned("objects/oFrog/create.gml:22-28", "WALK") == 3', 'assigned("objects/oFrog/create.gml:22-28", "DROWNED") == 4', items(readers(oFrog.WALK)) == 0, 'readers(oFrog.DROWNED) == "objects/oFrog/step.gml:79"']
    - {scene: frog-leap, each: {wet: [0, 1]}, keys: wait 100, expect: 'distinct(write(oFrog.status)) == "0, 1, 2"'}
  A commented-out line beside: {unchecked: "it is about a comment in the code, which no source query reads"}
  A Frog that lands: [hurts-player.hearts == $1, hurts-player.knocked-away, hurts-player.invincible == $2]
  Hit it once with: [blows-to-kill(by: whip|machete|pistol).blows == $1, "damage(by: stomping|rock|bomb, state: normal).dies"]
  One of Olmec's yellow: "hatches(Olmec).kinds has [Frog]"
  They move the same:
    - blows-to-kill(Fire Frog, by: whip).blows == $1
    - blows-to-kill(by: whip).blows == $1
    - "in-water(Fire Frog).becomes has [Frog]"
    - {scene: pen, tiles: {"?": oFireFrog}, steps: [do: oFireFrog.hp = 0, {wait: 200, until: appears(oExplosion)}], expect: "steps(destroy(oFireFrog), create(oExplosion)) == $2"}
    - {scene: open-floor, each: {kind: [oFrog, oFireFrog]}, steps: [{force: 'roll("objects/oFrog/step.gml:62")', to: 3}, {force: 'roll("objects/oFireFrog/step.gml:62")', to: 3}, do: "made = instance_create(100, 192, object_by_name(kind))", start, wait: 30],
       expect: ["across(items(distinct(sum(frames(), made.x * 1000 + made.y)))) == 1", change(made.x) < 0]}
