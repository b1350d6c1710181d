# Phrases read the infobox's damage, so that is not here.
format: 2
page: arrow-trap
functions:
  # Whether the block at (arg0, arg1) has a block behind it and arg3 pixels clear on the side arg2.
  faces_gap: |
    if (arg2 < 0) return collision_point(arg0 + 16, arg1, oSolid, 0, 0) and not collision_rectangle(arg0 - arg3, arg1, arg0 - 1, arg1 + 15, oSolid, 0, 0);
    return collision_point(arg0 - 16, arg1, oSolid, 0, 0) and not collision_rectangle(arg0 + 16, arg1, arg0 + 15 + arg3, arg1 + 15, oSolid, 0, 0);
  from_entrance: return point_distance(arg0, arg1, oEntrance.x, oEntrance.y);
scenes:
  arrow-at-player:
    about: an arrow touches the player, flying to one `side` at `tenths` of a pixel a step
    scene: attack-room
    with: {side: 1, tenths: 80, sinking: 0}
    steps: [do: "shaft = instance_create(oPlayer1.x - 6 * side, oPlayer1.y - 6, oArrow); shaft.xVel = side * tenths / 10; shaft.yVel = sinking", start, wait: 1]
  all-traps:
    about: every plain block is of stone, and wins the roll for a trap
    scene: plain-level
    with: {shop: true}
    setup: [{force: 'roll("scripts/scrRoomGen.gml:335")', to: 1}, {force: 'roll("scripts/scrRoomGen4.gml:325")', to: 1},
            {force: 'roll("scripts/scrEntityGen.gml:151")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:504")', to: 1}]
claims:
  The Arrow Trap is: [&once {scene: crossing-arrow-trap, each: {side: [-1, 1]}, keys: "wait 60, jump, wait 20, jump", expect: count(create(oArrow)) == $1}, hurts-player(by: touch).hearts == $2]
  Trigger Anything moving up:
    - arrow-sight(facing: right).reach == $1
    - arrow-sight(facing: left).reach == $2
    - &movers {scene: crossing-arrow-trap, each: {side: [-1, 1], comer: [oPlayer1, oSnake, oRock, oGoldBar, oPushBlock, oBoulder]}, expect: count(create(oArrow)) == 1}
    - &pushed {level: "111111111111\n1>000000B@01\n111111111111", keys: left 90 until oPushBlock.x <= 120 or appears(oArrow), expect: {"touches(oPushBlock, oArrowTrapTest) and moves(oPushBlock, left)": appears(oArrow)},
       known: "pushing changes a block's place but not its speed, which is all that the sensor reads", says: "A block that is pushed into the trap's line does not set it off; one that falls does.", finding: arrow-trap-pushed-block}
    - &pushed-right {<<: *pushed, level: "111111111111\n10@B0000000<\n111111111111", keys: right 90 until oPushBlock.x >= 88 or appears(oArrow), expect: {"touches(oPushBlock, oArrowTrapTest) and moves(oPushBlock, right)": appears(oArrow)}}
  Drops Arrow Fired once:
    - *once
    - {scene: crossing-arrow-trap, each: {side: [-1, 1]}, expect: "total(oArrow, xVel) * side > 3"}
    - &dug {level: "1111111111\n1(@T000001\n1111111111", tiles: {T: ">"}, keys: "left 20, lift, right 30, start, attack 1, wait 40",
       expect: [count(destroy(oArrowTrapRight)) == 1, "number(oArrow, abs(x - 72) < 4 and xVel == 0) == 1"]}
    - &dug-left {<<: *dug, level: "1111111111\n100000T@(1\n1111111111", tiles: {T: "<"}, keys: "right 20, lift, left 30, start, attack 1, wait 40",
       expect: [count(destroy(oArrowTrapLeft)) == 1, "number(oArrow, abs(x - 120) < 4 and xVel == 0) == 1"]}
    - &bombed {scene: before-arrow-trap, each: {side: [-1, 1], behind: [12, 20]}, steps: [do: "instance_create(216 - side * behind, 140, oBomb).alarm[1] = 1", wait: 20], expect: number(oArrow) == 1,
       caveat: "A Bomb's blast destroys that arrow too, unless it only just reaches the trap."}
  It fires an arrow the: [*once, *movers, *pushed, *pushed-right]
  The arrow takes 2 / FAQ > 2 hearts: hurts-player(by: touch).hearts == $1
  The player stands in:
    - {clip: arrow-trap/fire, expect: -change(global.plife) == $2}
    - &far {clip: arrow-trap/fire, expect: "first(frames(), (oPlayer1.x - oArrowTrapRight.x - 8) / 16) == $1", known: "the clip's level has four open tiles between the trap and the entrance",
       says: "The clip's player stands five blocks from the trap, with four open ones between.", words: three blocks, fix: five blocks, finding: arrow-clip-distance}
    - {<<: *far, expect: "first(frames(), (oEntrance.x - oArrowTrapRight.x - 16) / 16) == $1"}
  A trap has a:
    - scene: before-arrow-trap
      each: {side: [-1, 1]}
      expect: ["steps(start(), create(oArrowTrapTest)) == $1", "number(oArrowTrapTest, not visible and y == trap.y and (x - trap.x) * side > 0) == 1"]
    - {scene: before-arrow-trap, each: {side: [-1, 1], wall: [1, 2, 3, 5]}, expect: ["oArrowTrapTest.sprite_width / 16 - wall == 0", "abs(oArrowTrapTest.x + oArrowTrapTest.sprite_width * (side < 0) - trap.x - 16 * (side > 0)) <= 1"]}
    - arrow-sight(facing: left).reach == $3
    - arrow-sight(facing: right).reach == $4
  The two directions' code:
    - {scene: before-arrow-trap, expect: oArrowTrapTest.sprite_width == $3}
    - {scene: before-arrow-trap, with: {side: 1}, expect: oArrowTrapTest.sprite_width == $5}
  So a player midway:
    - level: "0\n0\n@0000\n1>~<1\n11111"
      repeat: {"~": open}
      each: {open: [9, 10, 11, 12, 13, 14]}
      steps: [do: oPlayer1.x = 48 + 8 * open; oPlayer1.y = 72, wait: 2, {hold: Z, wait: 3}]
      measure: {left_only: "count(write(oArrow.xVel, it == -8)) > 0 and count(create(oArrow)) == 1"}
      expect: ["across(least(open, left_only)) == $2.low", "across(most(open, left_only)) == $2.high"]
    - {replay: fidelity/replays/trap-arrow-sensor-left-wider.txt, frames: 251..295, expect: ["(oArrowTrapLeft.x - oArrowTrapRight.x) / 16 - 1 == $2.low", count(create(oArrow)) == 1, "first(create(oArrow), x - oArrowTrapLeft.x) == -2"]}
  Anything in the strip: [*movers, {<<: *pushed, words: a pushed block, fix: a falling block}, {<<: *pushed-right, words: a pushed block, fix: a falling block}]
  The player also sets:
    - level: "1000000\n10@0000\n111000<\n1110000\n1110000\n1111111"
      keys: down+right 90 until appears(oArrow)
      expect: ["first(create(oArrow), oPlayer1.state == oPlayer1.DUCKTOHANG and oPlayer1.xVel == 0 and oPlayer1.yVel == 0)", "first(create(oArrow), oPlayer1.image_index / oPlayer1.image_number) > 0.5"]
    - {<<: *movers, each: {comer: [oPlayer1, oRock, oBoulder], drop: [0, 24]}, measure: {shots: count(create(oArrow))}, expect: [{drop > 0: shots == 1}, {drop == 0: shots == 0}]}
  When it's set off:
    - scene: crossing-arrow-trap
      each: {side: [-1, 1]}
      steps: [wait: 3]
      unit: pixels a step
      expect: ["most(changes(frames(number(oArrow) > 0), total(oArrow, x) * side)) == $1", "first(create(oArrow), (x - trap.x - 8) * side) == 10", "first(create(oArrow), y - trap.y) < 16",
               'count(call(playSound, string(arg0) == "twang")) == 1', count(destroy(oArrowTrapTest)) == 1]
    - {<<: *once, expect: count(create(oArrow)) == 1}
  The first clip shows:
    - {clip: arrow-trap/fire, expect: ["first(frames(), touches(oPlayer1, oArrowTrapTest))", "first(create(oArrow), oPlayer1.xVel) < 0", hurt(oPlayer1)]}
    - {<<: *far, expect: "first(frames(), (oPlayer1.x - oArrowTrapRight.x - 8) / 16) == $2"}
    - {<<: *far, expect: "first(frames(), (oEntrance.x - oArrowTrapRight.x - 16) / 16) == $2"}
  An arrow falls as:
    - {scene: crossing-arrow-trap, with: {comer: oRock}, steps: [start, wait: 6], expect: [change(oArrow.y) > 0, change(oArrow.yVel) > 0]}
    - scene: attack-room
      each: {item: [oArrow, oRock, oChest, oCrate, oBomb, oKey, oGoldIdol, oJar, oSkull, oDice, oPistol]}
      steps: [do: "slider = instance_create(160, 138, monster_named(item)); slider.cost = 0", wait: 30, do: slider.xVel = 2, start, wait: 2]
      expect: "rounded(100 * first(frames(), 1 - slider.xVel / 2), 6) == $1"
  A trap fires from:
    - {clip: arrow-trap/miss, expect: ["first(create(oArrow), y - oArrowTrapRight.y) < 8", ever(touches(oArrow, oPlayer1)), not hurt(oPlayer1)]}
    - &lands {clip: arrow-trap/miss, expect: "first(frames(any(oArrow, colBot)), (total(oArrow, x) - oArrowTrapRight.x - 18) / 16) == $1", known: it flies for eight steps at 8 pixels a step,
       says: "A trap's arrow first meets the floor about four blocks out.", words: about three blocks, fix: about four blocks, finding: trap-arrow-flight}
    - {known: it flies for eight steps at 8 pixels a step, says: "A trap's arrow first meets the floor about four blocks out.", words: about three blocks, fix: about four blocks, finding: trap-arrow-flight,
       level: "111111111\n1@00000<1\n111111111", keys: "wait 2, left 2, wait 20", expect: "first(frames(any(oArrow, colBot)), (oArrowTrapLeft.x - 2 - total(oArrow, x)) / 16) == $1"}
  The second clip shows:
    - &short {known: "he walks on after it fires, and the slowed arrow slides past him", says: "In the clip the arrow reaches the player, too slow to hurt, and stops behind him.",
       words: stops short of him, fix: slides harmlessly past him, finding: arrow-clip-stops-short, clip: arrow-trap/miss, expect: oArrow.x - oPlayer1.x < 0}
    - &untouched {<<: *short, expect: [count(create(oArrow)) == 1, "never(touches(oArrow, oPlayer1))"]}
  The player walks toward:
    - {clip: arrow-trap/miss, expect: ["first(create(oArrow), ceil((oPlayer1.bbox_left - oArrowTrapRight.x - 15) / 16)) == $1", oArrow.xVel == 0, not hurt(oPlayer1)]}
    - *short
    - *untouched
  The player 2 / An arrow moving faster ($2, $1, $3):
    - hurts-player(by: touch).hearts == $1
    - &fast {scene: arrow-at-player, each: {side: [-1, 1]}, search: {for: tenths, from: 1, to: 64, until: struck}, measure: {struck: hurt(oPlayer1)}, expect: struck * (tenths - 1) / 10 == $2}
    - {scene: arrow-at-player, each: {side: [-1, 1]}, steps: [wait: 70], expect: [change(oPlayer1.x) * side > 0, count(destroy(oArrow)) == 1,
       "count(frames(was(oPlayer1.stunned and oPlayer1.sprite_index == sStunL))) == $3"]}
    - {scene: arrow-at-player, steps: [wait: 70], expect: count(frames(stunned(oPlayer1))) == $3, caveat: "The time starts once he lies still. With his slide, he is stunned for {count(frames(stunned(oPlayer1)))} steps."}
    - {scene: arrow-at-player, with: {tenths: 0, sinking: 6}, expect: hurt(oPlayer1), caveat: "Only its speed across counts: an arrow that falls straight down does no harm."}
  Most monsters:
    - damage(Snake|Bat|Spider|Frog|Zombie|Caveman|Yeti|Hawkman|Mantrap|Shopkeeper|Giant Spider|Tomb Lord, by: arrow|rock, state: normal).lost == $1
    - hit-threshold(Snake|Caveman, item: arrow|rock).speed == $2
  A Vampire: damage(Vampire, by: arrow, state: normal).lost == $1
  An arrow that kills:
    scene: plain-level
    each: {hearts: [2, 3]}
    steps: [wait: 8, do: "global.plife = hearts; with (instance_create(oPlayer1.x - 6, oPlayer1.y - 4, oArrow)) xVel = 5", start, wait: 2, do: game_end(), wait: 1]
    measure: {row: 'first(after(call(file_text_write_string), call(file_text_write_string, arg1 == " ARROW TRAP | ")), arg1)', counted: "change(global.miscDeaths[6])"}
    expect: [{hearts == 2: row == "1" and counted == 1}, {hearts == 3: counted == 0}]
  The check takes the:
    scene: attack-room
    each: {decoy: [0, 1]}
    steps: [do: "instance_create(oPlayer1.x - 10, oPlayer1.y - 6, oArrow).xVel = 5; if (decoy) instance_create(oPlayer1.x, oPlayer1.y, oArrow)", start, wait: 1]
    measure: {lost: -change(global.plife), touching: "number(oArrow, xVel > 3 and touches(id, oPlayer1))"}
    expect: [{decoy: lost == 0 and touching == 1}, {not decoy: lost > 0}]
  The Mines 1: 'spawn-odds(area: mines, spot: stone-block).odds == $1'
  The Temple 1: 'spawn-odds(area: temple, spot: stone-block).odds == $1'
  A block only qualifies:
    - scene: all-traps
      each: {level: [2, 13]}
      seeds: 4
      measure:
        nearest: min(least(create(oArrowTrapLeft), from_entrance(x, y)), least(create(oArrowTrapRight), from_entrance(x, y)))
        in_row: least(create(oSolid, string_pos("Arrow", it) > 0), from_entrance(x, y) + 999 * (y != oEntrance.y))
        shops: count(create(oSolid, string_pos("Arrow", it) > 0 and isInShop(x, y)))
        unfit: count(create(oArrowTrapLeft, not faces_gap(x, y, -1, 32))) + count(create(oArrowTrapRight, not faces_gap(x, y, 1, 33)))
        left_gap: least(create(oArrowTrapLeft), 3 - not faces_gap(x, y, -1, 48))
        right_gap: least(create(oArrowTrapRight), 4 - not faces_gap(x, y, 1, 64))
        tight: count(call(point_distance, object_index == oBlock and faces_gap(x, y, 1, 32) and not faces_gap(x, y, 1, 33)))
      expect: [nearest > $1, in_row >= $2, shops == 0, unfit == 0, across(least(left_gap)) == $3, across(least(left_gap)) == $4, across(least(right_gap)) == $6, across(least(right_gap) - 1) == $7, across(sum(tight)) > 0]
    - expect: ['literal("scripts/scrEntityGen.gml:153", 1) == $1', 'literal("scripts/scrEntityGen.gml:506", 1) == $1', 'literal("scripts/scrEntityGen.gml:152", 1) == $2', 'literal("scripts/scrEntityGen.gml:505", 1) == $2']
  Locations > On a dark level:
    scene: all-traps
    each: {level: [2, 13], dark: ["yes", "no"]}
    measure: {left: count(create(oArrowTrapLeftLit)), right: count(create(oArrowTrapRightLit)), plain: 'count(create(oSolid, it == "oArrowTrapLeft" or it == "oArrowTrapRight"))'}
    expect: [{dark == "yes": left > 0 and right > 0 and plain == 0}, {dark == "no": left + right == 0 and plain > 0}]
  In the Sun Room:
    - {scene: bonus-door, with: {door: oXSun}, steps: [wait: 2], expect: [room == rSun, number(oArrowRepeaterL) > 0]}
    - &repeater
      scene: attack-room
      each: {longest: [0, 1], alive: [0, 1]}
      steps: [{force: 'roll("objects/oArrowRepeaterL/step.gml:7")', to: arg0 + longest * (arg1 - arg0)}, do: "instance_create(288, 32, oArrowRepeaterL).fired = 5; global.plife = alive", start, wait: 215]
      measure: {shots: count(create(oArrow))}
      expect: [{alive: shots > 1}, {not alive: shots == 0}]
    - {<<: [&gap {measure: {gap: "steps(create(oArrow), nth(create(oArrow), 2))"}, expect: [across(least(gap)) == $1.low, across(most(gap)) == $1.high], each: {longest: [0, 1]},
       known: "the count is set to 100–200, and the trap fires on the step after it runs out", says: "A Sun Room trap fires every 101 to 201 steps.", words: 100 to 200 steps, fix: 101 to 201 steps, finding: sun-room-arrow-gap}, *repeater], with: {alive: 1}}
    - {<<: *gap, scene: title, measure: {gap: "steps(create(oArrow, x + 2 == trap.x and y - 4 == trap.y), nth(create(oArrow, x + 2 == trap.x and y - 4 == trap.y), 2))"},
       steps: [do: room_goto(rSun), wait: 2, {force: 'roll("objects/oArrowRepeaterL/step.gml:7")', to: arg0 + longest * (arg1 - arg0)}, do: trap = find(oArrowRepeaterL), start, {wait: 410, keep: global.plife = 99}]}
  In custom levels as:
    {level: "@\n1\n0000000<0000>", expect: ["number(oArrowTrapLeft, x == 128 and facing == 0) == 1", "number(oArrowTrapRight, x == 208 and facing == 1) == 1"]}
  A trap fires once / A trap fires only / Each Arrow Trap fires: [*once, {<<: *once, with: {comer: oSnake}}]
  Avoiding > One destroyed before it / FAQ > One destroyed before it:
    - *dug
    - *dug-left
    - *bombed
    - {scene: crossing-arrow-trap, with: {comer: oRock}, steps: [do: "instance_create(232, 120, oExplosion)", start, wait: 2], expect: [count(destroy(oArrowTrapLeft)) == 1, count(create(oArrow)) == 0]}
  The third clip shows ($2) / On a dark level a:
    {clip: arrow-trap/dark, expect: [-change(global.plife) == $1, "first(create(oArrow), oPlayer1.yVel) > 0", "first(start(), global.darkLevel)", count(destroy(oArrowTrapRightLit)) == 1]}
  Boulders set off the:
    - {replay: fidelity/replays/trap-boulder-crush.txt, frames: 795..900, expect: 'count(within(create(oArrow), "objects/oArrowTrapTest/collision_oBoulder.gml:1-26")) > 0'}
    - {scene: before-arrow-trap, with: {side: 1}, steps: [do: "with (instance_create(320, 128, oBoulder)) { xVel = -2; bounced = true; }", wait: 3], expect: count(create(oArrow)) == 1}
  The Bow collects a:
    - {level: "1111111111111\n1>00000000}@1\n1111111111111", keys: "left 6, lift, start, left 60 until appears(oArrow), wait 40, left 30", expect: [change(global.arrows) == 1, count(destroy(oArrow)) == 1], control: {"}": "0"}}
    - {level: "1111111111111\n1000000000}@1\n1111111111111", keys: "left 6, lift", each: {pace: [0, 2]}, steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oArrow).xVel = pace", start, wait: 1],
       measure: {gained: change(global.arrows)}, expect: [{pace == 0: gained == 1}, {pace > 0: gained == 0}]}
  A lit trap counts:
    - light-radius.radius > 0
    - scene: arena
      with: {dark: "yes"}
      each: {light: [oArrowTrapLeftLit, oArrowTrapRightLit, oTikiTorch, oLamp]}
      steps: [do: "instance_activate_all(); with (oLamp) y -= 4000", wait: 12, start, do: "stand(monster_named(light), 32)", wait: 3]
      expect: [change(oLevel.darkness) < 0, change(oPlayer1.distToNearestLightSource) < 0]
      control: {each: {light: [oArrowTrapLeft]}}
  The sensor objects replaced:
    - {scene: before-arrow-trap, steps: [do: "with (oArrowTrapTest) y -= 4000; oPlayer1.x = 168", start, {hold: Z, wait: 8}], expect: count(create(oArrow)) == 0, control: {steps: [do: oPlayer1.x = 168, start, {hold: Z, wait: 8}]}}
    - unchecked: the check that they replaced is a comment in the code, which no source query reads
  Both kinds have an:
    - {scene: before-arrow-trap, each: {side: [-1, 1]}, steps: [do: "trap.alarm[0] = 1", wait: 1], expect: ["first(write(oArrow.xVel, it != 0)) == $1", "first(create(oArrow), x - trap.x) == 16"]}
    - {scene: before-arrow-trap, each: {side: [-1, 1]}, steps: [wait: 60], expect: ["always(trap.alarm[0] < 0)", count(create(oArrowTrapTest)) == 1]}
    - unchecked: the line that would set the alarm is a comment, which no source query reads
  An unused object oTemp:
    - {about: "its sound's name is no resource, so it is read as a variable", scene: attack-room, steps: [do: "instance_create(160, 128, oTemp).sndArrowTrap = -7", start, {hold: Z, wait: 3}], expect: [count(create(oArrow)) == 1, "first(call(sound_play), arg0) == -7", items(places(create(oTemp))) == 0]}
  An arrow fired along: {<<: *fast, expect: struck * (tenths - 1) / 10 == $1}
