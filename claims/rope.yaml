# Phrases read how many the player starts with, and the most that he carries.
format: 2
page: rope
scenes:
  ledge:
    about: the player stands at the edge of a pillar, facing the `way` (-1 or 1); `beyond` is what the next tiles hold, at his feet and at his side
    level: "0\n0\n0\n0S@S\n0F1F\n001\n001\n001\n111111"
    tiles: {F: beyond, S: beside}
    with: {way: 1, beyond: empty, beside: empty}
    keys: wait 4, right 2 * (way > 0), left 2 * (way < 0), wait 8, start
  rope-hung: {scene: yard, keys: "rope, wait 45, start"}
claims:
  The Rope is a: starting-stocks(Spelunker).ropes == $1
  For the shop's bundle / More come in Rope: pickup(Rope Pile).ropes == $1
  Effect Thrown up unrolls / Thrown up a rope:
    {scene: yard, keys: "rope, wait 45, up+jump 6, up 20", expect: ["moves(oRopeThrow, up)", number(oRope) > 8, "highest(oRope, self.bbox_bottom) > 168", oPlayer1.state == oPlayer1.CLIMBING, change(oPlayer1.y) < -24]}
  The player carries ropes:
    {scene: yard, steps: [do: global.bombs = 7, wait: 1, mark: thrown, {hold: S, wait: 1}, wait: 2],
     measure: {before_use: 'last(before(call(draw_text, arg0 == 136 and arg1 == 8), mark("thrown")), real(arg2))', shown: 'last(call(draw_text, arg0 == 136 and arg1 == 8), real(arg2))'},
     expect: [before_use - shown == $1, shown - global.rope == 0, "last(call(draw_text, arg0 == 80 and arg1 == 8), real(arg2)) == 7", never(oPlayer1.holdItem > 0), appears(oRopeThrow)]}
  The rope key throws:
    - key-throw.rise == $1
    - {scene: yard, keys: "right 8, right+rope 1, wait 5", expect: ["-least(changes(frames(number(oRopeThrow) > 0), oRopeThrow.y)) >= 11", 'never(moves(oRopeThrow, sideways))', "first(create(oRopeThrow), abs(x - oPlayer1.x) + abs(y - oPlayer1.y)) == 0", change(global.rope) == -1]}
    - {level: "0\n0C0\n0@0\n111", tiles: {C: oBrick}, keys: "wait 4, rope, wait 4", expect: [never(appears(oRopeThrow)), change(global.rope) == 0], control: {tiles: {C: empty}}}
  It rises as any:
    scene: yard
    keys: rope, wait 25
    measure: {climbed: "184 - oRopeTop.y", slowing: "first(changes(frames(number(oRopeThrow) > 0), oRopeThrow.yVel))", set_off: "-first(write(oRopeThrow.yVel, it != 0))"}
    expect: [slowing == $1, climbed == $2, ceil(climbed / 16) == $3, set_off == $4, set_off - slowing == $5, slowing == $6]
  on the way up:
    {scene: yard, steps: [do: "put_near(oBlock, -8, -72)", {hold: S, wait: 1}, wait: 10],
     expect: ["first(within(write(oRopeThrow.yVel), \"objects/oItem/step.gml:153-158\")) > 0", "first(create(oRopeTop), y) >= 128", "first(create(oRopeTop), y) < 136", "steps(create(oRopeThrow), create(oRopeTop)) < 7"]}
  On the step it:
    - rope-length.segments == $2
    - rope-length.length == $3
    - scene: yard
      each: {shift: [-7, 0, 7]}
      steps: [do: "with (oPlayer1) x += shift", {hold: S, wait: 1}, wait: 45]
      measure: {late: "steps(frames(any(oRopeThrow, self.yVel >= 0)), frames(appears(oRopeTop)))", drop: "last(changes(create(oRope), y))"}
      expect: ["first(create(oRopeTop), oRopeThrow.yVel) >= 0", "first(create(oRopeTop), oRopeThrow.yVel) < 0.7", late == 0, oRopeTop.x == 344, "lowest(oRope, x) == 336", drop == $1, "most(frames(), added(oRope)) == 1", "count(frames(appears(oRope))) - steps(create(oRope), destroy(oRopeThrow)) == 0"]
    - {scene: yard, steps: [do: "put_near(oBlock, -8, -72)", {hold: S, wait: 1}, wait: 25], expect: [number(oRope) < 10, "highest(oRope, y) >= 176", "highest(oRope, y) < 192", goes(oRopeThrow)]}
    - {scene: yard, each: {way: [-1, 1]}, steps: [{hold: S, wait: 1}, {wait: 25, until: oRopeThrow.yVel > -0.7}, do: "with (oRopeThrow) { x = 344 + 7 * way; instance_create(336, y - 8, oBlock); x += 6 * way; }", wait: 3], expect: oRopeTop.x - 16 * way == 344}
  Throwing it up > In the clip the / Rope thrown up and / It catches near the:
    {clip: rope/climb, expect: ["moves(oRopeThrow, up)", "first(create(oRopeThrow), not is_open(oPlayer1.x, oPlayer1.y + 9))", appears(oRopeTop), "first(frames(oPlayer1.state == oPlayer1.CLIMBING), oPlayer1.kJump)",
       "count(frames(oPlayer1.state == oPlayer1.CLIMBING and moves(oPlayer1, up))) > 5"]}
  A rope flying up:
    - {scene: yard, each: {target: [oSnake, oCaveman]}, steps: [do: "victim = put_near(target, -8, -56)", start, {hold: S, wait: 1}, wait: 5], expect: ['first(within(write(oEnemy.hp), "objects/oItem/step.gml:256-350"), 1) == 1', hurt(oEnemy)]}
    - {scene: yard, steps: [do: "put_near(oCaveman, 56, -8); with (put_near(oRopeThrow, 64, 2)) { armed = true; yVel = -tenths / 10 - myGrav; }", start, wait: 1],
       search: {for: tenths, from: 10, to: 41, until: struck}, measure: {struck: hurt(oCaveman)}, expect: (tenths - 1) / 10 == $1}
  Holding down the rope:
    {scene: ledge, each: {way: [-1, 1]}, keys: "press down, wait 4, rope, wait 14", expect: [(oRopeTop.x - 56) * way == 16, "steps(create(oRopeThrow), create(oRopeTop)) == 0", number(oRope) > 4, "first(create(oRopeTop), abs(x - 16 * round((oPlayer1.x + 16 * way) / 16))) / 16 == $1"]}
  With no open air / FAQ > On flat floor or:
    - &refused {scene: ledge, with: {beyond: oBrick}, each: {way: [-1, 1]}, keys: "press down, wait 4, rope, wait 6", expect: [never(appears(oRopeThrow) or appears(oRopeTop) or appears(oRope)), change(global.rope) == 0], control: {with: {beyond: empty}}}
    - {<<: *refused, with: {beside: oBrick}, control: {with: {beside: empty}}}
  Dropping it down a ledge > In the clip the / In the Tutorial the player presses:
    - {clip: rope/ledge, expect: &dropped ["count(before(frames(oPlayer1.kRopePressed and oPlayer1.colTop and global.rope == was(global.rope)), create(oRopeThrow))) > 0", "first(create(oRopeTop), oPlayer1.kDown)", "highest(oRope, y) - oPlayer1.y > 8", change(global.rope) == -1]}
    - {replay: fidelity/replays/action-rope-tunnel.txt, frames: 1128..1227, expect: *dropped}
  To the code a:
    - {scene: rope-hung, each: {leap: [0, 1]}, keys: "jump 4 * leap, up 14, mark top, down 6",
       expect: [ever(oPlayer1.state == oPlayer1.CLIMBING), 'count(before(frames(oPlayer1.state == oPlayer1.CLIMBING and moves(oPlayer1, up)), mark("top"))) > 8', 'count(after(frames(oPlayer1.state == oPlayer1.CLIMBING and moves(oPlayer1, down)), mark("top"))) > 2',
                "number(oLadder, object_index == oRope) - number(oRope) == 0", "first(write(oPlayer1.state, it == self.CLIMBING), y < 184) - leap == 0"]}
  The item key takes:
    {scene: yard-holding, keys: "item 1, wait 2, item 1, wait 2, item 1, wait 2",
     expect: ['list(frames(oPlayer1.kItemPressed), name(oPlayer1.holdItem)) == "oBomb, oRopeThrow, oRock"', held(oBomb), held(oRopeThrow), now(held(oRock)), change(global.rope) == 0, change(global.bombs) == 0, number(oRopeThrow) + number(oBomb) == 0]}
  Holding one the attack / Either way what he:
    - {scene: yard-holding, keys: "item 1, wait 2, item 1, wait 2, start, attack, wait 30", expect: [oRopeTop.y < 80, now(held(oRock))]}
    - {scene: ledge, steps: [do: "put_near(oRock, 0, 0)", play: pick-up, wait: 4, {hold: C, wait: 1}, wait: 2, {hold: C, wait: 1}, wait: 2, start, play: pick-up, wait: 10], expect: [oRopeTop.x == 72, number(oRope) > 4, appears(oRock), now(held(oRock))]}
    - &tossed {scene: yard-holding, keys: "item 1, wait 2, item 1, wait 2, start, drop, wait 15",
       expect: [number(oRopeTop) == 0, number(oRopeThrow) == 1, "moves(oRopeThrow, right)", oRopeThrow.x - oPlayer1.x > 4, oRopeThrow.x - oPlayer1.x < 32, not now(held(oRopeThrow)), now(held(oRock))]}
  a rope dropped from: *tossed
  A rope in his:
    {scene: arena, keys: "item 1, wait 2, item 1, wait 2, start", steps: [play: leave-here], expect: [change(global.rope) == 1, goes(oRopeThrow), oPlayer1.sprite_index == sPExit]}
  and the Tutorial with: {scene: in-tutorial, expect: [room == rTutorial, global.rope == $1]}
  Rope Piles three ropes:
    - "pickup(Rope Pile, way: touch).ropes == $1"
    - shop-stock(General Store|Clothing Shop).wares has [Rope Pile]
    - drops(Crate|Yeti King).kinds has [Rope Pile]
  Monkeys one clinging to:
    - {scene: yard, each: {takes_rope: [0, 1]}, steps: [play: monkey-theft], measure: {taken: -change(global.rope), loose: number(oRopeThrow)}, expect: [appears(oItem), taken - takes_rope == 0, loose - takes_rope == 0]}
    - {scene: yard, with: {takes_rope: true}, steps: [play: monkey-theft, wait: 40, mark: landed, do: "with (oPlayer1) x = oRopeThrow.x", play: pick-up],
     expect: [change(global.rope) == -1, "moves(oRopeThrow, up)", number(oRopeTop) == 0, 'count(before(frames(held(oRopeThrow)), mark("landed"))) == 0', now(held(oRopeThrow))]}
  The title screen has: {scene: title, steps: [wait: 1], expect: ["items(kinds(oRope, x)) == $1", number(oRope) > 4]}
  Custom levels start the:
    - {level: "0@\n111", stocks: {ropes: given}, each: {given: [0, 7, 99]}, keys: wait 1, expect: [global.rope - given == 0, across(most(global.rope)) == $1]}
    - expect: ['literal("scripts/scrLoadLevel.gml:148", 1) == $1', 'literal("scripts/scrLoadLevel.gml:148", 2) == $1']
  Interactions > The fire climbs the rope a / A segment hanging in / A segment that hangs:
    scene: rope-hung
    steps: [{hold: up, wait: 36}, wait: 2, start, do: "instance_create(336, 176, oLava)", {wait: 120, until: oPlayer1.state != oPlayer1.CLIMBING}, wait: 1]
    measure: {left_below: "number(oRope, y > oPlayer1.y + 16)", let_go: "last(destroy(oRope), abs(y + 4 - oPlayer1.y))"}
    expect: [appears(oRopeBurn), "count(frames(any(oRopeBurn, y == was(y) - 1))) > 16", "never(any(oRopeBurn, y < was(y) - 1))", count(destroy(oRope)) > 3, left_below == 0, oPlayer1.state == oPlayer1.FALLING, let_go <= 16]
  In the clip a / Its foot catches fire / In the Temple the:
    {clip: rope/burn, expect: [global.levelType == 3, "first(create(oRopeTop), oPlayer1.kDown)", "first(create(oRopeBurn), at(x + 4, y, oLava) != noone)", "count(frames(goes(oRope) and was(oPlayer1.state) == oPlayer1.CLIMBING and oPlayer1.state == oPlayer1.FALLING)) == 1"]}
  An explosion knocks away:
    - {scene: yard, each: {side: [-1, 1], under: [-1, 1], longest: [0, 1]}, expect: [change(piece.x) * side > 4, change(piece.y) * under > 6, "moves(oRopeThrow, sideways)", change(piece.x) - change(rock.x) == 0, change(piece.y) - change(rock.y) == 0],
       steps: [{force: 'roll("objects/oExplosion/collision_oItem.gml:26-35")', to: arg0 + longest * (arg1 - arg0)},
               do: "piece = put_near(oRopeThrow, 80, -64); rock = put_near(oRock, 80, -64); put_near(oExplosion, 80 - 6 * side, -64 - 6 * under)", start, wait: 1, do: with (oExplosion) instance_destroy(), wait: 2]}
    - {scene: yard, with: {delay: 6}, steps: [{hold: S, wait: 1}, wait: delay, do: "instance_create(oRopeThrow.x - 6, oRopeThrow.y, oExplosion)", start, wait: 3], expect: change(oRopeThrow.x) > 6,
       control: {with: {delay: 24}, expect: ["touches(oExplosion, oRopeThrow)", always(oRopeThrow.falling), change(oRopeThrow.x) == 0, 'count(write(oRopeThrow.xVel, it != 0)) == 0']}}
    - {scene: yard, steps: [do: "put_near(oBlock, -8, -104)", {hold: S, wait: 1}, wait: 30, do: "put_near(oExplosion, 0, -88)", start, wait: 16],
       expect: [goes(oBlock), "touches(oExplosion, oRope)", stays(oRope), stays(oRopeTop)]}
  Webs don't catch a:
    {scene: yard, each: {load: [oRopeThrow, oRock, oBomb]}, steps: [do: "put_near(oWeb, 32, -72); piece = put_near(load, 20, -68); with (piece) xVel = 6", start, wait: 7],
     measure: {flown: change(piece.x), webbed: "touches(oItem, oWeb)", still: "last(frames(), piece.xVel == 0 and piece.yVel == 0)"}, expect: [webbed, {load == "oRopeThrow": flown == 42 and not still}, {load != "oRopeThrow": flown < 30 and still}]}
  Unlike other items Items: [off-screen.falls, off-screen(Rock).still]
  A rope thrown up: [{scene: yard, keys: "rope, wait 45", expect: [184 - oRopeTop.y == $1, "abs(highest(oRope, self.bbox_bottom) - 184) < 12"]}, rope-length.length == $2]
  The code that drops:
    - {scene: yard, keys: "press down, wait 4, rope, wait 3", expect: ['distinct(line("objects/oPlayer1/step.gml:1090-1106")) == "1090, 1105"', number(oRopeThrow) == 0]}
    - unchecked: what the comment holds can be read by neither a run nor a source query
  The game has a: {expect: ['assigned("objects/oRopeBag/create.gml:3", "type") == $2', "items(places(create(oRopeBag))) == 0"]}
  4 as many as: [starting-stocks(Spelunker).ropes == $1, starting-stocks(Spelunker).bombs == $1, starting-stocks(Tunnel Man).ropes == 0, {scene: in-tutorial, expect: global.rope == $2}]
  FAQ > He can carry: [most-stocks(Spelunker).ropes == $1, pickup(Rope Pile).ropes == $2]
  16 segments of 8: [rope-length.segments == $1, {scene: yard, keys: "rope, wait 45", expect: "last(changes(create(oRope), y)) == $2"}, rope-length.length == $3, rope-length.length == $4]
