# Phrases read the infobox's damage and where it is found, so those are not here.
format: 2
page: spear-trap
scenes:
  beside-trap:
    about: >
      One `half` of a trap stands on a block, with the player far away. A `comer` is then put `gap` pixels to one
      `side` of it and `lower` pixels below, middle to middle, for one step.
    scene: attack-room
    with: {half: top, comer: player, side: 1, gap: 32, lower: 0}
    steps:
      - do: |
          instance_create(192, 80, oBlock);
          if (half == "top") instance_create(192, 64, oSpearTrapTop); else instance_create(192, 64, oSpearTrapBottom);
          who = oPlayer1.id;
          if (comer == "monster") who = instance_create(0, 0, oSnake);
          if (comer == "item") who = instance_create(0, 0, oRock);
          if (comer == "block") who = instance_create(0, 0, oPushBlock);
          if (comer == "ice") who = instance_create(0, 0, oIceBlock);
          corner = 8 * (comer != "player" and comer != "item");
          who.x = 200 + side * gap - corner; who.y = 72 + lower - corner; who.xVel = 0; who.myGrav = 0; who.grav = 0;
      - start
      - wait: 1
  in-spears:
    about: the player stands on one `side` of a trap's upper half, and is held there
    level: "1111111111111111\n1000000000000001\n1000000000000001\n1@00000000]00001\n1111111111[11111\n1111111111111111"
    stocks: {hearts: 99}
    with: {side: -1, span: 36, held: 1}
    steps: [do: "oPlayer1.x = oSpearTrapTop.x + 8 + 16 * side", start, {wait: span, keep: "if (held) with (oPlayer1) { x = oSpearTrapTop.x + 8 + 16 * side; y = oSpearTrapTop.y + 8; }"}]
claims:
  The Spear Trap is: [hurts-player(by: touch).hearts == $2, {scene: plain-level, with: {level: 6}, seeds: 3, expect: [some(number(oSpearTrapTop) > 0),
    "number(oSpearTrapTop, not any(oSpearTrapBottom, x == other.x and y == other.y + 16)) == 0", "highest(oSpearTrapTop, sprite_height + 16) / 16 == $1"]}]
  Trigger Anything level with:
    - &range {scene: beside-trap, each: {comer: [player, monster, item, block], side: [-1, 1]}, search: {for: gap, from: 33, to: 96, until: thrusts == 0},
       measure: {thrusts: count(create(oSpearsLeft))}, expect: gap + thrusts == $1}
    - &sides {scene: beside-trap, each: {comer: [player, monster, item, block], side: [-1, 1]}, expect: "first(create(oSpearsLeft), (x - 192) * side) == 16"}
  A Spear Trap is a pillar:
    - {scene: plain-level, each: {level: [6, 14]}, setup: [{force: 'roll("scripts/scrEntityGen.gml:420")', to: 1}], seeds: 3, measure: {tall: "highest(oSpearTrapTop, (at(x + 8, y + 24, oSpearTrapBottom).bbox_bottom + 1 - bbox_top) / 16)"},
       expect: [{number(oSpearTrapTop) > 0: tall == $1}, "number(oSpearTrapBottom, is_open(x + 8, y + 24)) == 0"]}
    - unchecked: the face and the slots are in its picture, and no measure reads what a picture shows
  Each of the trap's two:
    {scene: yard, each: {side: [-1, 1], row: [0, 1, 2, 3]}, steps: [do: "put_near(oSpearTrapBottom, 88, -8); put_near(oSpearTrapTop, 88, -24); put_near(oRock, 96 + 32 * side, -16 * row)", wait: 1],
     measure: {thrusts: count(create(oSpearsLeft)), own: "count(create(oSpearsLeft, y + 8 == 184 - 16 * row and sign(x - 432) == side))"},
     expect: [thrusts - own == 0, across(runs(thrusts > 0 and side < 0)) == $1, across(runs(thrusts > 0 and side > 0)) == $1]}
  When the player a:
    - trigger-range(reaction: attacking, axis: distance).range == $1
    - {scene: in-spears, expect: "steps(create(oSpearsLeft), write(global.plife)) == $2"}
    - hurts-player(by: touch).hearts == $3
  The player with eight: {clip: spear-trap/stab, expect: ["first(frames(), global.plife) == $1", "steps(create(oSpearsLeft), write(global.plife)) == $2", "count(frames(global.plife < was(global.plife))) == $3", "-least(changes(frames(), global.plife)) == $4", dies(oPlayer1)]}
  The clip shows a: {clip: spear-trap/stab, expect: ["first(frames(), global.plife) == $1", "-least(changes(frames(), global.plife)) == $2", "count(frames(global.plife < was(global.plife))) == $3", 'list(frames(global.plife < was(global.plife)), global.plife) == "4, 0, -4"']}
  Each step unless it:
    - &reload {scene: in-spears, with: {span: 104}, each: {side: [-1, 1]}, expect: "steps(create(oSpearsLeft), nth(create(oSpearsLeft), 2)) == $1"}
    - {<<: *range, search: {for: lower, from: 0, to: 7, until: thrusts == 0}, expect: lower + thrusts == $3}
    - {<<: *range, expect: gap + thrusts == $4}
    - *sides
  The lower block runs:
    - {<<: *sides, with: {half: bottom}}
    - {<<: *range, with: {half: bottom}, expect: gap + thrusts == 64}
    - {<<: *range, with: {half: bottom}, search: {for: lower, from: 0, to: 7, until: thrusts == 0}, expect: lower + thrusts == 4}
  They come out over:  # they are drawn both on the step that makes them and on the one that ends them
    scene: in-spears
    each: {side: [-1, 1]}
    expect: ["steps(create(oSpearsLeft), destroy(oSpearsLeft)) + 1 == $1", "most(changes(frames(number(oSpearsLeft) > 0), oSpearsLeft.image_index)) == $2",
             "least(write(global.plife), oSpearsLeft.image_index) == $3.low", "most(write(global.plife), oSpearsLeft.image_index) == $3.high",
             count(write(global.plife)) == $4, "steps(create(oSpearsLeft), write(global.plife)) == $5"]
  Spears whose trap has:
    scene: in-spears
    with: {span: 5}
    each: {side: [-1, 1]}
    steps: [do: with (oSpearTrapTop) instance_destroy(), start, wait: 2]
    expect: count(destroy(oSpearsLeft)) == 1
    control: {steps: [start, wait: 2]}
  The player 4:
    - &hits {scene: in-spears, each: {side: [-1, 1]}, expect: ["-change(global.plife) / count(write(global.plife)) == $1", count(write(global.plife)) == 4]}
    - {scene: in-spears, with: {held: 0, span: 26}, each: {side: [-1, 1]}, expect: ['first(within(write(oPlayer1.xVel), "objects/oPlayer1/step.gml:1629-1647")) * side > 0', 'first(within(write(oPlayer1.yVel), "objects/oPlayer1/step.gml:1629-1647")) < 0']}
  Most monsters 2:
    - damage(Snake|Frog|Zombie|Vampire, by: spear-trap).lost == $1
    - spear-strike(Snake|Frog|Zombie|Vampire).hits == 4
    - &speared {scene: attack-room, with: {target: oSnake, life: 50}, steps: [do: "instance_create(192, 128, oBlock); instance_create(192, 112, oSpearTrapTop); victim = instance_create(192 + 16 * side, 112, monster_named(target)); victim.hp = life",
        start, {wait: 27, keep: "with (victim) { x = 192 + 16 * side; y = 112; }"}], each: {side: [-1, 1]}, expect: [count(write(oEnemy.hp)) == 4, "(life - last(write(oEnemy.hp))) / 4 == $1"]}
  A Caveman Mantrap Yeti / Yes 2:
    - damage(Caveman|Mantrap|Yeti|Hawkman|Shopkeeper, by: spear-trap).lost == $1
    - damage(Caveman|Mantrap|Yeti|Hawkman|Shopkeeper, by: spear-trap).stunned
    - {<<: *speared, with: {life: 3}, each: {side: [-1, 1], target: [oCaveman, oYeti, oHawkman, oShopkeeper]}, measure: {up: "first(within(write(oEnemy.yVel), \"objects/oEnemy/step.gml:76-97\"))"}, expect: [count(write(oEnemy.hp)) == 2, up < 0]}
    - {<<: *speared, with: {target: oYeti, life: 50}, expect: &away 'first(within(write(oEnemy.xVel), "objects/oEnemy/step.gml:76-97")) * side > 0',
       steps: [do: "instance_create(192, 128, oBlock); instance_create(192, 112, oSpearTrapTop); victim = instance_create(192 + 18 * side, 112, monster_named(target)); victim.hp = life",
         start, {wait: 24, keep: "with (victim) { x = 192 + 18 * side; y = 112; }"}]}
    - {<<: *speared, with: {target: oYeti, life: 50}, expect: *away, caveat: "A monster that is right up against the trap's right side is thrown toward the trap."}
  Nothing spaces out the:
    scene: plain-level
    steps: [wait: 8, do: "home = oPlayer1.x; row = oPlayer1.y; global.plife = 50; instance_create(home + 8, row + 8, oBlock); instance_create(home + 8, row - 8, oSpearTrapTop)", start, {wait: 30, keep: "oPlayer1.x = home; oPlayer1.y = row"}]
    expect: [count(write(global.plife)) == 4, "always(oPlayer1.invincible == 0)", "count(write(global.miscDeaths, arg1 == 7)) == 4", "never(oPlayer1.dead)", 'literal("scripts/scrWriteStats.gml:164", 1) == 7', 'has(literal("scripts/scrWriteStats.gml:164", 2), "SPEAR TRAP")']
  The monsters' check looks:
    scene: attack-room
    each: {decoy: [0, 1]}
    steps:
      - do: instance_create(192, 128, oBlock); instance_create(192, 112, oSpearTrapTop); victim = instance_create(212, 112, oSnake); victim.hp = 50
      - start
      - {wait: 15, keep: "victim.x = 212; victim.y = 112"}
      - {if: decoy, do: "instance_create(228, 128, oBlock); instance_create(228, 112, oSpearTrapTop)"}
      - {wait: 12, keep: "victim.x = 212; victim.y = 112"}
    measure: {hits: count(write(oSnake.hp)), struck: "count(frames(any(oSpearsLeft, x == 208 and image_index >= 20 and image_index < 24)))"}
    expect: [struck == 4, {decoy: hits == 0}, {not decoy: hits == 4}]
  Damage > A monster a Spear: [not counts-as-kill(Snake|Caveman|Frog|Yeti, by: spear-trap).counted, counts-as-kill(Snake).counted]
  A block qualifies if:
    scene: plain-level
    each: {level: [6, 13]}
    seeds: 3
    setup: &always [{force: 'roll("scripts/scrEntityGen.gml:239")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:420")', to: 1}]
    with: {shop: true}
    measure: {nearest: "least(create(oSpearTrapBottom), point_distance(x, y, oEntrance.x, oEntrance.y))", unfit: "count(create(oSpearTrapBottom, isInShop(x, y) or x mod 160 <= 16 and x > 16 and x < 600
      or collision_point(x, y - 16, oSolid, 0, 0) or collision_point(x, y - 32, oSolid, 0, 0) or not collision_point(x, y + 16, oSolid, 0, 0) or (collision_point(x - 16, y, oSolid, 0, 0) and collision_point(x + 16, y, oSolid, 0, 0))))"}
    expect: [unfit == 0, nearest > $3, 'literal("scripts/scrEntityGen.gml:233", 1) == $3', 'literal("scripts/scrEntityGen.gml:420", 4) == $3']
  The Jungle 1:
    - 'spawn-odds(area: jungle, spot: ground).odds == $1'
    - scene: plain-level
      with: {level: 6, dark: "yes"}
      each: {torch: [1, 2, 20]}
      setup: [{force: 'roll("scripts/scrEntityGen.gml:235")', to: 'min(torch, arg1)'}, {force: 'roll("scripts/scrEntityGen.gml:239")', to: 1}]
      measure: {sides: 'most(roll("scripts/scrEntityGen.gml:235"), arg1 - arg0 + 1)', torches: 'count(within(create(oTikiTorch), "scripts/scrEntityGen.gml:226-252"))',
                traps: "count(create(oSpearTrapBottom, not collision_point(x, y - 32, oWater, 0, 0)))"}
      expect: [1 / sides == $3, {torch == 1: torches > 0 and traps == 0}, {torch > 1: torches == 0 and traps > 0}]
  The Temple 1:
    - 'spawn-odds(area: temple, spot: ground).odds == $1'
    - scene: plain-level
      each: {level: [13, 14, 15]}
      seeds: 3
      setup: *always
      measure: {early: "count(before(create(oSpearTrapBottom), create(oGoldDoor)))", traps: count(create(oSpearTrapBottom)), doors: count(create(oGoldDoor)), door_level: "last(create(oGoldDoor), floor(level))",
                plugs: "count(create(oSpearTrapBottom, collision_point(x - 16, y - 32, oSolid, 0, 0) and collision_point(x + 16, y - 32, oSolid, 0, 0)))", spared: 'count(line("scripts/scrEntityGen.gml:423"))'}
      expect: [plugs == 0, across(sum(spared - traps)) > 0, {doors > 0: early == 0}, {doors > 0: door_level == $2}, {doors == 0: traps > 0}]
  On a dark level the:
    - light-radius.radius > 0
    - {scene: plain-level, each: {level: [6, 13], dark: ["yes", "no"]}, setup: *always, measure: {lit: count(create(oSpearTrapLit)), traps: count(create(oSpearTrapBottom))},
       expect: [traps > 0, {dark == "yes": lit - traps == 0}, {dark == "no": lit == 0}]}
    - {scene: plain-level, with: {dark: "yes"}, steps: [do: "instance_activate_all(); with (oItem) y -= 4000; with (oLamp) y -= 4000", wait: 3, start, do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 24, oBlock); instance_create(oPlayer1.x - 8, oPlayer1.y - 40, oSpearTrapLit)", wait: 3],
       expect: ["change(oPlayer1.distToNearestLightSource) < 0", "change(oLevel.darkness) < 0"]}
  Spear Traps are also: bonus-room(room: sun).holds has [Spear Trap]
  and in custom levels:
    - editor-tile.code == "]"
    - {level: "@\n1000]\n0000[\n00001", expect: [number(oSpearTrapTop) == 1, number(oSpearTrapBottom) == 1, "lowest(oSpearTrapBottom, y) - lowest(oSpearTrapTop, y) == 16"]}
  Once the spears have: *reload
  A Bomb destroys it:
    - breaks(Bomb, target: spear-trap).broken
    - {clip: spear-trap/bomb, expect: 'count(within(destroy(oSpearTrapLit), "objects/oExplosion/collision_oSolid.gml:1-15")) == 1'}
    - {level: "@\n1000]\n00003\n00001", each: {floor: [empty, oBrick]}, steps: [{if: floor == "empty", do: with (oDark) instance_destroy()}, start, wait: 3], measure: {left: number(oSpearTrapTop), fell: count(destroy(oSpearTrapTop))},
       expect: [{floor == "empty": left == 0 and fell == 1}, {floor == "oBrick": left == 1}]}
  Destroying a Spear Trap:
    level: "@\n1\n00001F]0\n00001111"
    tiles: {F: liquid}
    each: {liquid: [oWaterSwim, oLava]}
    steps: [wait: 5, do: "instance_create(oSpearTrapTop.x + 24, oSpearTrapTop.y + 8, oExplosion)", start, wait: 10]
    expect: [goes(oSpearTrapTop), 'count(within(write(global.checkWater, it), "objects/oSpearTrapTop/destroy.gml:11")) == 1', goes(oWater)]
  Push blocks and ice:
    - {<<: *sides, each: {comer: [block, ice], side: [-1, 1]}}
    - {<<: *range, each: {comer: [monster, block, ice], side: [-1]}, expect: [gap > 33, across(items(distinct(gap + thrusts))) == 1]}
  Drops Arrow never in:
    - &unset {scene: in-spears, with: {span: 120}, expect: [count(create(oSpearsLeft)) == 3, count(create(oArrow)) == 0, "always(oSpearTrapTop.alarm[0] < 0 and oSpearTrapBottom.alarm[0] < 0)"]}
    - &rung {scene: attack-room, each: {half: [top, bottom]}, steps: [do: 'if (half == "top") trap = instance_create(192, 112, oSpearTrapTop); else trap = instance_create(192, 112, oSpearTrapBottom); trap.alarm[0] = 1',
       start, wait: 1], expect: count(create(oArrow)) == 1}
  Spear Traps were meant: [*unset, {<<: *rung, expect: "-least(write(oArrow.xVel)) == $2"}, unchecked: "the line that would set the alarm is a comment, which no source query reads"]
  The spears' object is:
    {scene: in-spears, with: {span: 3}, each: {side: [-1, 1]}, expect: [count(create(oSpearsLeft)) == 1, 'first(create(oSpearsLeft)) == "oSpearsLeft"', "any(oSpearsLeft, (sprite_index == sSpearsRight) == (side > 0))"]}
  FAQ > 4 hearts on each: {<<: *hits, expect: ["-change(global.plife) / count(write(global.plife)) == $1", count(write(global.plife)) == $2]}
  A player who stays: {scene: in-spears, expect: "-change(global.plife) >= $1"}
  Its spears strike 20:
    {<<: *reload, expect: ["steps(create(oSpearsLeft), write(global.plife)) == $1", "steps(create(oSpearsLeft), destroy(oSpearsLeft)) + 1 == $2", "steps(create(oSpearsLeft), nth(create(oSpearsLeft), 2)) == $3"]}
