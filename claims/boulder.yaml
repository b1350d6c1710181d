format: 2
page: boulder
claims:
  infobox > Damage: [hurts-player(by: touch).kills-outright, death-row.kills]
  Trigger Taking the Golden: [idol-trap(area: mines).boulders == 1, idol-trap(area: jungle|ice-caves|temple).boulders == 0]
  The idol sits on:
    - &delay {scene: idol-lifted, steps: [wait: 102], expect: "steps(write(oGoldIdol.held, it), create(oBoulder)) == $1"}
    - {scene: rolling, expect: oBoulder.sprite_width / 16 == $2}
  100 steps later the:
    {clip: boulder/crush, expect: ["steps(when(held(oGoldIdol)), when(number(oBoulder) > 0)) == $1", "first(when(oPlayer1.dead), oBoulder.y < oPlayer1.y and touches(oBoulder, oPlayer1))", "oBoulder.x - first(when(oPlayer1.dead), oBoulder.x) != 0"]}
  Picking up the idol:
    - *delay
    - scene: idol-room
      steps: [do: "own = oGiantTikiHead.id; instance_create(own.x + 48, own.y - 48, oGiantTikiHead)", start, play: pick-up, wait: 102]
      expect: ["count(before(frames(view_yview[0] != was(view_yview[0])), create(oBoulder))) > 50", count(create(oBoulder)) == 1, "first(create(oBoulder), x == own.x and y == own.y)",
               "number(oGiantTikiHead, sprite_index == sGTHHole) == 1", "steps(write(oGiantTikiHead.sprite_index), create(oBoulder)) == 0"]
  The idol only does:
    scene: idol-lifted-thrice
    expect: ["count(write(oGoldIdol.held, it)) == 3", "count(write(oGiantTikiHead.alarm[0], it > 0)) == $1", "first(write(oGoldIdol.trigger, held)) == 0"]
  The boulder falls and:
    - speed(gait: rolling).set == $2
    - scene: boulder-run
      each: {way: [-1, 1]}
      steps: [wait: 40]
      expect: ["first(write(oBoulder.xVel, it != 0), it * way) == $2", "first(write(oBoulder.xVel, it != 0), ground - y) <= 17", "first(write(oBoulder.xVel, it != 0), y - ystart) > 32", "change(oBoulder.x) * way > 32"]
  It moves twice its:
    like: The boulder falls and
    steps: [{until: rolling(), wait: 40}, start, wait: 4]
    expect: ["change(oBoulder.x) * way / 4 / first(start(), abs(oBoulder.xVel)) == $1", "least(changes(frames(), oBoulder.x * way)) == $2", "most(changes(frames(), oBoulder.x * way)) == $3",
             'count(within(write(oBoulder.x), "objects/oBoulder/step.gml:7")) > 0', 'count(within(write(oBoulder.x), "scripts/gameStepEvent.gml:20-230")) > 0']
  On the ground it:
    - {scene: rolling, each: {way: [-1, 1]}, expect: ["rounded(most(frames(), 100 - 100 * oBoulder.xVel / was(oBoulder.xVel)), 6) == $1", "rounded(least(frames(), 100 - 100 * oBoulder.xVel / was(oBoulder.xVel)), 6) == $1"]}
    - {scene: rolling, with: {pace: 0.6, span: 30}, each: {way: [-1, 1]}, expect: ["rounded(least(frames(oBoulder.xVel != 0), abs(oBoulder.xVel)), 2) == $2", oBoulder.xVel == 0, "now(stays(oBoulder))"]}
    - {scene: rolling, with: {pace: 1, span: 16}, each: {way: [-1], origin: [44]}, expect: &back ["least(frames(), oBoulder.xVel * way) < -0.8", "most(frames(), oBoulder.x * way) - oBoulder.x * way > 4"]}
    - {scene: rolling, with: {pace: 1, span: 16}, each: {way: [1], origin: [628]}, expect: *back}
    - {scene: rolling, with: {way: -1, span: 16}, each: {origin: [70, 72, 74, 76, 78]}, expect: oBoulder.xVel > 0, caveat: "A fast Boulder can overrun the turn, and then stops dead against the border."}
    - scene: attack-room
      each: {way: [-1, 1]}
      steps: [do: "instance_create(192, 96, oBlock); instance_create(200 + 18 * way, 80, oBoulder).bounced = true", start, wait: 30]
      expect: [change(oBoulder.x) * way > 0, change(oBoulder.y) > 16]
  It's kept active wherever:
    scene: attack-room
    steps: [do: "for (k = 480; k < 640; k += 16) instance_create(k, 496, oBlock); instance_create(624, 480, oSnake); with (instance_create(500, 480, oBoulder)) { xVel = 2; bounced = true; }", wait: 2, start, wait: 12]
    expect: [always(moves(oBoulder, right)), change(oBoulder.y) == 0, stays(oSnake), 'count(within(call(instance_activate_object, arg0 == oBoulder), "objects/oLevel/step.gml:95-97")) == 12']
  A player whose middle:
    - hurts-player(by: touch).kills-outright
    - death-row.inside and death-row.once and death-row.rows == "CRUSHED"
  never the boulder row:
    - death-row.once and death-row.rows == "CRUSHED"
    - {replay: fidelity/replays/trap-boulder-crush.txt, frames: 795..830, expect: [dies(oPlayer1), "change(global.miscDeaths[2]) == 1", "change(global.miscDeaths[5]) == 0"]}
    - about: the row is number 5; of the 13 lines that write the table, two read it from the file and the others name other rows
      expect: ['literal("scripts/scrWriteStats.gml:162", 1) == 5', 'has(literal("scripts/scrWriteStats.gml:162", 2), "BOULDER")', items(places(write(global.miscDeaths))) == 13,
               'literal("objects/oPlayer1/step.gml:200", 1) != 5', 'literal("objects/oPlayer1/step.gml:223", 1) != 5', 'literal("objects/oPlayer1/step.gml:278", 1) != 5', 'literal("objects/oPlayer1/step.gml:1500", 1) != 5',
               'literal("objects/oPlayer1/step.gml:1521", 2) != 5', 'literal("objects/oPlayer1/step.gml:1553", 2) != 5', 'literal("objects/oPlayer1/step.gml:1617", 2) != 5', 'literal("objects/oPlayer1/step.gml:1634", 2) != 5',
               'literal("objects/oPlayer1/step.gml:1651", 2) != 5', 'literal("objects/oPlayer1/step.gml:1675", 2) != 5', 'literal("objects/oPlayer1/step.gml:1697", 1) != 5']
  Rolling it smashes the:
    - &least {scene: rolling, with: {ahead: brick, span: 0}, each: {way: [-1, 1]}, steps: [do: oBoulder.xVel = way * hundredths / 100, wait: 1], search: {for: hundredths, from: 52, to: 300, until: broken},
       measure: {broken: count(destroy(oBrick)) > 0, met: 'first(line("objects/oBoulder/collision_oSolid.gml:3"), abs(xVel))'}, expect: "rounded(met * broken, 1) == $1"}
    - boulder-smash.takes-spikes
    - boulder-smash.loss == $2
  An unbreakable block such:
    - *least
    - &rebound {scene: rolling, with: {ahead: hard}, each: {way: [-1, 1]}, measure: {kept: "-first(write(oBoulder.xVel, it * way < 0)) / last(before(write(oBoulder.xVel), write(oBoulder.xVel, it * way < 0)))"},
       expect: [kept == $2, count(destroy(oSolid)) == 0]}
    - &slow {<<: *rebound, with: {ahead: brick, pace: 0.9}}
    - {<<: *slow, measure: {}, expect: "last(frames(), oBoulder.xVel * way) < 0", caveat: "Half of so low a speed is under its least, so a slow Boulder stops at the block."}
    - &border {scene: rolling, with: {way: -1, span: 16}, each: {origin: [70, 72, 74, 76, 78]}, measure: {kept: "round(10 * oBoulder.xVel / 4.5 / power(0.99, 16)) / 10"}, expect: kept == $2,
       <<: &full-speed {known: "its step turns it at the side border first (objects/oBoulder/step.gml:16-26); if it has overrun that, both turns repeat until it stops",
            says: "At the level's side border a Boulder keeps all of its speed, or loses nearly all.", words: "such as the level's border,", finding: boulder-border-bounce}}
    - {<<: *full-speed, scene: boulder-run, each: {way: [-1, 1]}, steps: [{wait: 150, until: (oBoulder.x - 336) * way > 280}, start, wait: 14],
       expect: "rounded(-last(frames(), oBoulder.xVel) / first(start(), oBoulder.xVel), 1) == $2"}
  Only in the Mines:
    - found-in(place: mines).found
    - not found-in(place: jungle|ice-caves|temple|olmecs-lair).found
    - spawn-odds(golden-idol, area: mines, spot: side-room).odds == $1
    - scene: idol-level
      seeds: 12
      measure: {heads: count(create(oGiantTikiHead)), suited: "number(oRoom, side_room() and scrGetRoomY(y) < 3)", low: "number(oRoom, side_room() and scrGetRoomY(y) == 3)",
                astray: "count(create(oGiantTikiHead, not side_room() or scrGetRoomY(y) == 3))"}
      expect: [astray == 0, most(heads) == $2, {suited > 0: heads == 1}, some(suited > 1), some(low > 0)]
    - {scene: idol-level, with: {build: false}, seeds: 4, setup: [{force: 'roll("scripts/scrRoomGen.gml:87")', to: 1}, {force: 'roll("scripts/scrRoomGen.gml:98")', to: arg1}],
       steps: [require: number(oGiantTikiHead) > 0], expect: count(before(create(oSacAltarRight), create(oGiantTikiHead))) == 1}
  The room has the:
    miscited: {"scripts/scrRoomGen.gml:115-116": "the idol room is on line 117"}
    scene: idol-level
    seeds: 3
    steps: [require: number(oGoldIdol) > 0]
    expect: ["first(create(oGiantTikiHead), (y - 16) mod 128) < 32", "first(create(oGoldIdol), room_number(x, y)) - first(create(oGiantTikiHead), room_number(x, y)) == 0", "first(create(oGoldIdol), x) - first(create(oGiantTikiHead), x) == 0",
             "first(create(oGoldIdol), y) - first(create(oGiantTikiHead), y) > 64", 'tiles(x_of_idol() - 16, y_of_idol() + 8, 2, 1, "L", oAltarLeft, "R", oAltarRight) == "LR"']
  The idol does something:
    - idol-trap(area: jungle).crumbles and idol-trap.ghosts == 0
    - idol-trap(area: graveyard).ghosts == 1
    - idol-trap(area: temple).lowers
    - {fact: "idol-trap(area: pit).lowers", caveat: "The idol of a sacrifice pit has no Ceiling Trap: the floor goes instead."}
  It drops straight down / It drops 100 / The giant tiki head above: *delay
  A Bomb's blast that: [boulder-blast.destroyed, boulder-blast.pieces == $1, boulder-blast.rock-odds == $2, boulder-blast.most-rocks == $1]
  Nothing else breaks it:
    scene: wrecking
    each: {by: [mattock, laser, boulder], target: [boulder, blocks]}
    measure: {boulders: count(destroy(oBoulder)), blocks: count(destroy(oBlock)), marked: "number(oBoulder, invincible)"}
    expect: [{target == "boulder": boulders == 0 and marked > 0}, {target == "blocks": blocks > 0}]
  Arrow Traps fire at:
    - {scene: before-arrow-trap, with: {side: 1}, steps: [do: "with (instance_create(326, 128, oBoulder)) { xVel = -2; bounced = true; }", wait: 6], expect: [count(create(oArrow)) == 1, "first(write(oArrow.xVel, it != 0)) > 3"]}
    - {scene: before-arrow-trap, steps: [do: "oPlayer1.x = 30; with (instance_create(86, 128, oBoulder)) { xVel = 2; bounced = true; }", wait: 6], expect: [count(create(oArrow)) == 1, "first(write(oArrow.xVel, it != 0)) < -3"]}
    - {scene: crossing-arrow-trap, each: {comer: [oPlayer1, oSnake, oRock, oGoldBar, oBoulder]}, expect: count(create(oArrow)) == 1}
  In both clips one:
    - {clip: boulder/crush, expect: &fired 'count(within(create(oArrow), "objects/oArrowTrapTest/collision_oBoulder.gml:1-26")) == $1'}
    - {clip: boulder/outrun, expect: *fired}
  Its top is a:
    - &riding {scene: rolling, with: {pace: 2, span: 0}, each: {way: [-1, 1]}, steps: [do: "oPlayer1.x = origin + 8 * way; oPlayer1.y = 104", start, wait: 4], expect: ["always(stands_on(oPlayer1, oBoulder))", change(oPlayer1.x) * way >= 6, 'count(within(write(oPlayer1.x), "scripts/gameStepEvent.gml:74-139")) >= 6']}
    - {<<: *riding, expect: change(oPlayer1.x) / change(oBoulder.x) > 0.9, caveat: "He is carried at only half of its pace, so it soon rolls out from under him."}
  Its step has a:
    - {scene: rolling, with: {pace: 0.6, span: 30}, expect: [moves(oBoulder), oBoulder.xVel == 0, number(oBoulder) == 1, count(destroy(oBoulder)) == 0]}
    - unchecked: the lines are a comment in the code, which no source query reads
  A block the boulder:
    level: "0\n0\n0\n0\n0\n0\n0\n00@0000000T\n1111111111111"
    tiles: {T: kind}
    each: {kind: [oBrick, oLush]}
    steps: [do: "with (instance_create(156, 128, oBoulder)) { xVel = 2; bounced = true; }", start, wait: 4]
    expect: [count(destroy(oSolid)) == 1, "first(start(), tile_layer_find(3, 176, 112)) > 0", "last(frames(), tile_layer_find(3, 176, 112)) < 0", count(call(tile_delete)) == 1]
