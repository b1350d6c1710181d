# Phrases read the infobox's damage, and how many the player starts with and can carry.
format: 2
page: bomb
scenes:
  lit-by:
    about: "`piece` is a Bomb that a `lighter` (a Chest, an explosion, a Magma Man or a barrier) has just lit, with the longest fuse or else the shortest"
    scene: arena
    with: {longest: true}
    steps:
      - {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1}
      - {force: 'roll("objects/oExplosion/collision_oItem.gml:12")', to: &fuse arg0 + longest * (arg1 - arg0)}
      - {force: 'roll("objects/oMagmaMan/collision_oBomb.gml:7")', to: *fuse}
      - {force: 'roll("objects/oBarrier/collision_oItem.gml:7")', to: *fuse}
      - {if: lighter == "oChest", do: "put_near(oChest, 0, 0)"}
      - {if: lighter == "oChest", hold: up X, wait: 1}
      - {if: lighter != "oChest", do: "put_near(oBomb, 84, 0); cause = put_near(lighter, 80, -8)"}
      - {if: lighter != "oChest", wait: 1}
      - do: piece = find(oBomb); with (oChest) y -= 4000; if (lighter != "oChest") with (cause) y -= 4000
  blown-at:
    about: an explosion on the `side` (-1 left, 1 right) of `victim`, a `target`, lasts one step
    scene: yard
    with: {side: -1, spared: false}
    steps: [do: "victim = put_near(target, 80, -8); with (victim) { hp += 200; invincible = spared; instance_create((bbox_left + bbox_right) / 2 + side * (bbox_right - bbox_left + 8) / 2, y - sprite_yoffset + 8, oExplosion); }", start, wait: 1, do: with (oExplosion) instance_destroy(), wait: 3]
  pasted: {scene: yard, steps: [do: "put_near(oPaste, 0, 0)", play: pick-up, wait: 6, start]}
  two-throws:
    about: a Bomb is thrown bare-handed and then one with the Mitt, `by_hand` or with the bomb key; both come to rest
    scene: yard
    with: {delay: 0, drop: 0}
    steps:
      - {if: drop > 0, do: "with (oPlayer1) x = 40; put_near(oBlock, -8, 8 - drop); oPlayer1.y -= drop"}
      - wait: delay + 2
      - &out {if: by_hand, hold: C, wait: 1}
      - &light {if: by_hand, hold: X, wait: 1}
      - wait: 2
      - *light
      - &key {if: not by_hand, hold: A, wait: 1}
      - do: bare = find(oBomb)
      - wait: 40
      - do: put_near(oMitt, 0, 0)
      - play: pick-up
      - wait: 6
      - *out
      - *light
      - wait: 2
      - *light
      - *key
      - do: gloved = find(oBomb, id != bare)
      - mark: second
      - wait: 40
  two-shopkeepers:
    about: the player's part of the level is a shop if `shop`, with a Shopkeeper in it and another outside it
    scene: yard
    with: {shop: true}
    steps: [do: "mark_shop(3 - shop, 3); keeper = put_near(oShopkeeper, 40, -8); put_near(oShopkeeper, -130, -8)", wait: 2, start]
claims:
  The Bomb is a: ["damage(Megamouth, by: bomb).lost == $1", starting-stocks(Spelunker).bombs == $2]
  30 hit points to a: "damage(Megamouth|Snake|Caveman, by: bomb).lost == $1"
  Effect Explodes once lit:
    {scene: yard, steps: [do: "put_near(oCaveman, 12, -8); with (oCaveman) { status = 98; counter = 400; }", {hold: down A, wait: 1}, {wait: 140, until: appears(oExplosion)}, wait: 4],
     expect: [count(frames(goes(oBomb) and appears(oExplosion))) == 1, goes(oBrick), hurt(oPlayer1), dies(oCaveman)]}
  Found in Sun Room: &dropped {scene: sun-room, expect: [count(create(oBomb)) == 1, "any(oBomb, self.sprite_index == sBombArmed and self.armed and alarm[0] > 0)", "first(create(oBomb), y < 48 and not is_open(x, y - 8))", "moves(oBomb, down)"]}
  The player carries bombs:
    {scene: yard, steps: [do: global.rope = 7, wait: 1, mark: thrown, {hold: A, wait: 1}, wait: 2],
     measure: {before_use: 'last(before(call(draw_text, arg0 == 80 and arg1 == 8), mark("thrown")), real(arg2))', shown: 'last(call(draw_text, arg0 == 80 and arg1 == 8), real(arg2))'},
     expect: [before_use - shown == $1, shown - global.bombs == 0, "count(call(draw_sprite, arg0 == sBombIcon and arg2 == 64 and arg3 == 8)) > 0", "any(oBomb, self.sprite_index == sBombArmed)", "moves(oBomb, right)"]}
  Its explosion breaks the / The player loses: hurts-player(Bomb).hearts == $1
  Throwing it > In the clip the / Bomb thrown at a / It rolls to a:
    {clip: bomb/throw, expect: ["moves(oBomb, sideways)", 'count(within(write(oSnake.hp), "objects/oExplosion/collision_oEnemy.gml:1-19")) > 0', dies(oSnake),
       "first(destroy(oSnake), abs(x - oPlayer1.x) > abs(oExplosion.x - oPlayer1.x) - 24 and sign(x - oPlayer1.x) == sign(oExplosion.x - oPlayer1.x))"]}
  The bomb key throws a:
    scene: yard
    each: {way: [-1, 1], aim: [ahead, up, down, air]}
    steps: [play: take-aim, {hold: A, wait: 1}, wait: 12]
    measure: {own: 'way * last(within(write(oBomb.xVel), "objects/oPlayer1/step.gml:1137-1174"), oPlayer1.xVel)', given: 'way * last(within(write(oBomb.xVel), "objects/oPlayer1/step.gml:1137-1174"))',
              rise: '-last(within(write(oBomb.yVel), "objects/oPlayer1/step.gml:1137-1174"))', flown: "way * (oBomb.x - oBomb.xstart)"}
    expect: [oBomb.sprite_index == sBombArmed, {aim == "ahead": own > 0 and flown > 90}, {aim != "down": given - own == $1}, {aim == "ahead": rise == $2}, {aim == "up": rise == $3}, {aim == "down": abs(flown) < 8}, {aim == "air": -rise == $4}]
  It flies bounces and:
    scene: yard
    steps: [do: "for (k = 0; k < 3; k += 1) put_near(oBlock, 72, -8 - 16 * k)", {hold: A, wait: 1}, do: "with (oBomb) { rock = instance_create(x, y, oRock); rock.xVel = xVel; rock.yVel = yVel; }", start, wait: 50]
    expect: [always(oBomb.x == oRock.x and oBomb.y == oRock.y), "moves(oBomb, right)", "moves(oBomb, left)", "count(frames(oBomb.yVel < 0 and was(oBomb.yVel) > 0)) > 0", now(stays(oBomb)), oBomb.y == 188]
  and one flying faster:
    - {scene: yard, steps: [do: "put_near(oCaveman, 56, -8); with (put_near(oBomb, 60, 0)) xVel = tenths / 10", start, wait: 1], search: {for: tenths, from: 10, to: 41, until: struck}, measure: {struck: hurt(oCaveman)}, expect: (tenths - 1) / 10 == $2}
    - {scene: yard, each: {paste: [0, 1]}, steps: [do: "global.hasStickyBombs = paste; put_near(oCaveman, 16, -14)", start, {hold: A, wait: 1}, wait: 4],
       measure: {lost: -change(oCaveman.hp), down: stunned(oCaveman), met: "touches(oBomb, oCaveman)"}, expect: [met, lost + paste == 1, down + paste == 1]}
  One that sinks into:
    {scene: yard, steps: [do: "pool = put_near(oLava, 56, -8); put_near(oLava, 56, -24)", {hold: A, wait: 1}, {wait: 70, until: goes(oBomb)}],
     expect: ["count(frames(goes(oBomb) and appears(oExplosion))) == 1", "first(destroy(oBomb), at(x, y - 5, oLava) != noone)", count(frames()) < 20]}
  In the hands > The item key takes / FAQ > The item key takes:
    - {scene: yard-holding, keys: "item 1, wait 2, item 1, wait 2, item 1, wait 2",
       expect: ['list(frames(oPlayer1.kItemPressed), name(oPlayer1.holdItem)) == "oBomb, oRopeThrow, oRock"', held(oBomb), "never(any(oBomb, self.sprite_index != sBomb or number(oRock) > 0))", held(oRopeThrow), now(held(oRock)), change(global.bombs) == 0]}
    - {scene: yard, keys: "item 1, wait 130", expect: [now(held(oBomb)), never(appears(oExplosion))]}
  The attack key lights a / A bomb thrown from:
    - {scene: yard-holding, keys: "item 1, wait 2, attack, wait 3, mark lit, throw, wait 4",
       expect: ['last(before(frames(), mark("lit")), oBomb.held and oBomb.sprite_index == sBombArmed and oBomb.alarm[0] > 0)', not now(held(oBomb)), "most(changes(frames(number(oBomb) > 0), oBomb.x)) == 8", oBomb.y < 180, now(held(oRock))]}
    - {scene: two-throws, with: {by_hand: true, drop: 80}, each: {delay: [0, 1, 2]}, expect: gloved.x - bare.x > 16}
    - {scene: two-throws, with: {by_hand: true}, each: {delay: [0, 1, 2, 3]}, measure: {shorter: bare.x - gloved.x}, expect: shorter < 0,
       caveat: "On level ground the Mitt's flat throw lands sooner, and the Bomb stops {shorter} pixels short of a bare-handed one."}
    - {scene: two-throws, with: {by_hand: true}, expect: ['least(after(frames(), mark("second")), gloved.y) - least(before(frames(number(oBomb) > 0), mark("second")), oBomb.y) > 3', 'most(changes(after(frames(), mark("second")), gloved.x)) > 12']}
    - {scene: two-throws, with: {by_hand: false}, 
       expect: ['most(changes(after(frames(), mark("second")), gloved.x)) - most(changes(before(frames(number(oBomb) > 0), mark("second")), oBomb.x)) == 0', 'least(after(frames(), mark("second")), gloved.y) < 180', bare.x - bare.xstart > 64]}
  A lit bomb can't: {scene: yard, with: {lit: true}, keys: "item 1, wait 2", steps: [{if: lit, hold: X, wait: 1}, wait: 2, start, {hold: C, wait: 1}, wait: 3], expect: [always(held(oBomb)), change(global.bombs) == 0], control: {with: {lit: false}}}
  and one still held / Held too long it:
    {scene: yard, keys: "item 1, wait 2, attack, wait 130 until appears(oExplosion)", expect: ["first(create(oExplosion), oBomb.held and point_distance(x, y, oPlayer1.x, oPlayer1.y) < 8)", 'last(before(write(oPlayer1.holdItem), destroy(oBomb))) == 0']}
  At an exit an:
    - {scene: arena, keys: "item 1, wait 2, start", steps: [play: leave-here], expect: [change(global.bombs) == 1, goes(oBomb), oPlayer1.sprite_index == sPExit]}
    - &left {scene: arena, with: {burnt: 100}, keys: "item 1, wait 2, attack, wait burnt, start", steps: [play: leave-here, {wait: 130, until: appears(oExplosion) or not isLevel()}],
       expect: [change(global.bombs) == 0, "count(frames(number(oBomb) > 0 and not held(oBomb))) > 5", appears(oExplosion)]}
    - {<<: *left, with: {burnt: 0}, expect: appears(oExplosion), caveat: "A Bomb that was only just lit does not explode, since the level ends first."}
  The bomb key works:
    - {scene: yard-holding, each: {load: [oRock, oCrate, oShotgun, oDamsel, oBow]}, keys: "bomb, wait 2", expect: ["moves(oBomb, right)", change(global.bombs) == -1, piece.held]}
    - {scene: yard, keys: "item 1, wait 2, attack, start, bomb, wait 2", expect: ["number(oBomb, self.sprite_index == sBombArmed) == 2", "number(oBomb, self.held) == 1", change(global.bombs) == -1]}
    - {scene: yard-holding, with: {load: oBow}, keys: "attack 70, attack+bomb 1, attack 2", expect: appears(oBomb), caveat: "While he draws a Bow, the key throws no Bomb."}
  The explosion lasts: [fuse.lasts == $1, {clip: bomb/chain, expect: "steps(create(oExplosion), destroy(oExplosion)) == $1"}]
  and on every step it does this:
    {scene: yard, each: {target: [oCaveman, oDamsel, oPlayer1]}, expect: ["count(frames(hurt(oEnemy) or hurt(oDamsel) or hurt(oPlayer1))) - steps(start(), destroy(oExplosion)) == 0"],
     steps: [do: 'if (target == "oPlayer1") victim = oPlayer1.id; else victim = put_near(target, 0, 0); victim.hp = 5000', start, do: "instance_create(440, 100, oExplosion)",
             {wait: 20, until: goes(oExplosion), keep: "global.plife = 99; with (victim) { x = 432 + sprite_xoffset; y = 92 + sprite_yoffset; }"}]}
  Blocks Destroyed unless they're:
    - &blocks {scene: yard, each: {block: [oBrick, oLush, oDark, oTemple, oBlock, oIce], away: [80, 220]}, steps: [do: "wall = put_near(block, away, -56); put_near(oExplosion, away + 8, -48)", wait: 2], expect: number(wall) == 0}
    - &door {scene: plain-level, with: {door: oExit}, each: {level: [2, 6, 10, 14]}, steps: [do: "global.plife = 99; go_to(find(object_by_name(door))); below = at(oPlayer1.x + 8, oPlayer1.y + 16, oSolid)", wait: 1, do: "put_near(oExplosion, 8, 12)", wait: 8],
       expect: [number(below) == 1, "touches(oExplosion, below)"]}
    - {<<: *door, with: {door: oEntrance}, expect: number(below) == 1, known: &entrance "only the block under the exit is made invincible", says: An explosion destroys the block under the entrance.,
       words: under an entrance or an exit, fix: under an exit, finding: entrance-block}
    - {scene: plain-level, with: {level: 1}, steps: [do: global.plife = 99, wait: 10, {hold: down A, wait: 1}, {wait: 125, until: appears(oExplosion)}, wait: 8],
       expect: [appears(oExplosion), "at(lowest(oEntrance, x) + 8, lowest(oEntrance, y) + 24, oSolid) != noone"], known: *entrance, says: A Bomb dropped at the entrance destroys the block under it.,
       words: under an entrance or an exit, fix: under an exit, finding: entrance-block}
    - {level: "0\n0\n000@\n1111", steps: [do: "instance_create(16, 60, oExplosion)", wait: 8], expect: ["at(8, 56, oSolid) != noone", "at(8, 72, oSolid) != noone", "at(24, 72, oSolid) == noone", goes(oSolid)]}
    - spikes-cleared(by: support|bomb).only-loose
  Monsters 30:
    - "damage(Alien|Alien Boss|Bat|Caveman|Frog|Giant Spider|Hawkman|Mantrap|Megamouth|Monkey|Piranha|Skeleton|Snake|Spider|Tomb Lord|UFO|Vampire|Yeti|Yeti King|Zombie, by: bomb).lost == $1"
    - {scene: blown-at, with: {target: oCaveman}, each: {side: [-1, 1]}, rolls: ['roll("objects/oExplosion/collision_oEnemy.gml:15-16")'],
       measure: {away: '-side * first(within(write(oCaveman.xVel), "objects/oExplosion/collision_oEnemy.gml:1-19"))', up: '-first(within(write(oCaveman.yVel), "objects/oExplosion/collision_oEnemy.gml:1-19"))'},
       expect: [across(least(away)) == $2.low, across(most(away)) == $2.high, up == $3, change(victim.y) < -8, victim.burning > 0]}
    - {scene: blown-at, with: {target: oMagmaMan}, expect: [goes(oMagmaMan), 'count(within(create(oMagma), "objects/oExplosion/collision_oEnemy.gml:1-19")) == $4']}
    - {scene: blown-at, with: {target: oCaveman, spared: true}, expect: [change(victim.hp) == 0, victim.burning == 0], control: {with: {spared: false}}}
  The explosion > The player 10:
    - hurts-player(Bomb).hearts == $1
    - hurts-player(Bomb).stun == $2
    - {scene: yard, each: {side: [-1, 1]}, steps: [do: "put_near(oExplosion, 8 * side, -4)", wait: 4], expect: [change(oPlayer1.x) * side < -4, change(oPlayer1.y) < -4, stunned(oPlayer1), oPlayer1.burning > 0]}
  A Damsel:
    - {scene: blown-at, with: {target: oDamsel}, each: {side: [-1, 1]}, expect: [-change(victim.hp) == $1, change(victim.x) * side < -4, change(victim.y) < -4, stunned(oDamsel), victim.burning > 0]}
    - {scene: blown-at, with: {target: oDamsel, spared: true}, expect: [change(victim.hp) == 0, victim.burning == 0], control: {with: {spared: false}}}
  Another bomb Lit if / An explosion sets off:
    - "fuse(lit: explosion).whole == $1"
    - {scene: yard-blast, with: {load: oBomb}, each: {side: [-1, 1]}, expect: [piece.sprite_index == sBombArmed, change(piece.x) * side > 2]}
    - {scene: pasted, steps: [do: "put_near(oYetiKing, 40, -24); oYetiKing.hp = 500", {hold: A, wait: 1}, wait: 8, do: "instance_create(oBomb.x + 8, oBomb.y, oExplosion)", wait: 1], expect: [ever(oBomb.enemyID > 0), oBomb.enemyID == 0]}
    - {scene: yard, each: {longest: [0, 1]}, steps: [{force: 'roll("objects/oExplosion/collision_oItem.gml:12")', to: *fuse}, do: "put_near(oBomb, 80, -60); put_near(oExplosion, 80, -60)", {wait: 30, until: goes(oBomb), keep: "with (oBomb) { x = 424; y = 124; }"}],
       measure: {later: 'last(destroy(oBomb), oGame.time) - last(within(write(oBomb.alarm), "objects/oExplosion/collision_oItem.gml:6-19"), oGame.time)', touched: 'count(within(write(oBomb.alarm), "objects/oExplosion/collision_oItem.gml:6-19"))'},
       expect: [touched > 8, across(least(later)) >= $1.low - 1, across(most(later)) <= $1.high]}
  A bomb another explosion: "fuse(lit: explosion).whole == $1"
  Arrows Fish Bones Jars:
    {scene: yard-blast, each: {load: [oArrow, oFishBone, oJar, oSkull]}, expect: 'count(within(destroy(oItem), "objects/oExplosion/collision_oItem.gml:1-5")) == 1', control: {each: {load: [oRock]}}}
  Other items Thrown away:
    - scene: yard-blast
      each: {side: [-1, 1], under: [-1, 1], load: [oRock, oShotgun]}
      rolls: ['roll("objects/oExplosion/collision_oItem.gml:34-35")']
      measure: {across: 'side * (first(frames(), piece.xVel) - 1)', upright: 'under * (first(frames(), piece.yVel) - first(within(write(oItem.yVel), "objects/oItem/step.gml:84")))'}
      expect: [upright == $1, least(across) == $2.low, most(across) == $2.high, change(piece.x) * side > 0]
    - "item-fate(Chest|Crate|Key|Mattock|Compass|Bomb Bag|Golden Idol, by: explosion).thrown"
    - {scene: yard-holding, with: {load: oMattock}, steps: [do: "put_near(oExplosion, 12, 0)", wait: 2], expect: [not now(held(oMattock)), oPlayer1.holdItem == 0, "moves(oMattock, sideways)"]}
  The golden idol's Boulder:
    - {scene: yard, steps: [do: "put_near(oBoulder, 80, -8); with (put_near(oBomb, 80, -20)) alarm[1] = 1", start, wait: 4], rolls: ['roll("objects/oExplosion/collision_oBoulder.gml:5", arg0 == 1)'],
       measure: {first_won: 'count(before(create(oRock), nth(create(oRubble), 2))) > 0'}, expect: [goes(oBoulder), odds(first_won) == $1]}
    - {scene: yard, each: {side: [1, 2]}, steps: [{force: 'roll("objects/oExplosion/collision_oBoulder.gml:5", arg0 == 1)', to: side}, do: "put_near(oBoulder, 80, -8); with (put_near(oBomb, 80, -20)) alarm[1] = 1", start, wait: 4],
       expect: ['count(within(create(oRubble), "objects/oExplosion/collision_oBoulder.gml:1-6")) == $2', {side == 1: count(create(oRock)) == $2}, {side == 2: count(create(oRock)) == 0}]}
  Webs and the mothership's:
    {scene: yard, steps: [do: "put_near(oWeb, 72, -72); put_near(oExplosion, 80, -64); put_near(oBlock, -88, -88); put_near(oBarrierEmitter, -88, -72); put_near(oExplosion, -80, -56)", wait: 3],
     expect: ['count(within(destroy(oWeb), "objects/oExplosion/collision_oWeb.gml:1")) == 1', 'count(within(destroy(oBarrierEmitter), "objects/oExplosion/collision_oBarrierEmitter.gml:1")) == 1']}
  So a bomb at:
    - {replay: fidelity/replays/action-bomb-death-mines-seed-1.txt, frames: 600..735,
       expect: ["first(frames(), global.plife) == $1", dies(oPlayer1), "-least(changes(frames(), global.plife)) == $2", "count(where(changes(frames(), global.plife), it < 0)) > 3", "change(global.miscDeaths[1]) == 0"]}
    - {scene: arena, steps: [do: "put_near(oExplosion, 0, -4)", {wait: 12, until: global.plife <= 0, keep: "with (oPlayer1) { x = 200; y = 152; }"}], expect: ["last(write(global.plife)) <= 0", 'count(within(write(global.plife), "objects/oPlayer1/step.gml:1614-1627")) - change(global.miscDeaths[1]) == 1']}
  The explosion > In the clip the / The first explodes and / In the Tutorial the:
    {clip: bomb/chain, expect: [count(create(oBomb)) == 2, "ever(any(oBomb, self.held and self.sprite_index == sBombArmed))", "steps(create(oExplosion), nth(create(oExplosion), 2)) < 15", "steps(nth(create(oBomb), 2), nth(create(oExplosion), 2)) < 105", not hurt(oPlayer1)]}
  In the last clip / The explosion blows six: {clip: bomb/brick, expect: [count(destroy(oBrick)) == $1, "first(create(oBomb), oPlayer1.kDown)", count(create(oExplosion)) == 1]}
  Wearing Paste every bomb:
    - &stops
      scene: pasted
      each: {aim: [ahead, up, down], by_hand: [0, 1]}
      with: {way: 0}
      steps: [do: "for (k = 0; k < 6; k += 1) { put_near(oBlock, 16 * k - 8, -56); put_near(oBlock, 56, -8 - 16 * k); }", {if: by_hand, hold: C, wait: 1}, {if: by_hand, hold: X, wait: 1}, wait: 2, play: take-aim, {if: by_hand, hold: X, wait: 1}, {if: not by_hand, hold: A, wait: 1}, start, wait: 30]
      measure: {after_touch: "count(after(frames(moves(oBomb, sideways) or abs(oBomb.y - was(oBomb.y)) > 1), nth(frames(any(oBomb, not self.held and (self.colLeft or self.colRight or self.colTop or self.colBot))), 1)))", aloft: oBomb.y < 186}
      expect: [ever(moves(oBomb)), after_touch <= 1, now(stays(oBomb)), {aim != "down": aloft}, {aim == "down": not aloft}]
    - &rides {scene: pasted, steps: [do: "put_near(oYeti, 24, -16)", {hold: A, wait: 1}, wait: 6, start, {wait: 130, until: goes(oBomb), keep: oPlayer1.invincible = 9}],
       expect: ["moves(oYeti, sideways)", "count(frames(any(oBomb, point_distance(x, y, oYeti.x + 8, oYeti.y + 8) > 14))) == 0", "count(frames(moves(oBomb, sideways))) > 20", appears(oExplosion)]}
    - {scene: yard, steps: [do: "put_near(oCaveman, 56, -8); with (put_near(oBomb, 60, 0)) { sticky = true; xVel = tenths / 10; }", start, wait: 1], search: {for: tenths, from: 10, to: 41, until: stuck},
       measure: {stuck: oBomb.enemyID > 0}, expect: (tenths - 1) / 10 == $4}
  Bombs made while the: [*stops, *rides]
  and the Tutorial with:
    {scene: in-tutorial, steps: [do: go_to(find(oCrate)), wait: 4, {hold: up X, wait: 2}], expect: ["last(before(write(global.bombs), destroy(oCrate))) == 0", count(create(oBombBag)) == 1, global.bombs == $1]}
  Locations > Bomb Bags and Bomb / A Bomb Bag gives:
    - "pickup(Bomb Bag, way: touch).bombs == $1"
    - "pickup(Bomb Box, way: touch).bombs == $2"
    - shop-stock(Bomb Shop).wares has [Bomb Bag, Bomb Box]
    - drops(Crate).kinds has [Bomb Bag, Bomb Box]
    - {scene: two-shopkeepers, each: {ware: [oBombBag, oBombBox]}, with: {price: 100}, steps: [do: "with (put_near(ware, 0, 0)) cost = price", wait: 3], expect: change(global.bombs) == 0, control: {with: {price: 0}}}
  Once the player's favour: ["kali-threshold(Kali, of: third-gift).favour == $1", "kali-threshold(Kali, of: hearts).bombs == $3", "kali-reply(Kali, mood: third-gift).bombs == $4"]
  Kali fills the player's: "kali-reply(Kali, mood: third-gift).bombs == $1"
  Chests one in twelve: [drops(Chest).trap-odds == $1, "chest-trap(Chest, place: level).bomb-alone", "not chest-trap(Chest, place: tutorial).bomb-alone"]
  Monkeys one clinging to:
    {scene: yard, with: {takes_rope: false}, steps: [reseed, play: monkey-theft, wait: 2], rolls: ['roll("objects/oMonkey/step.gml:261")'], measure: {lit: oBomb.sprite_index == sBombArmed},
     expect: [change(global.bombs) == -1, "moves(oBomb, up)", odds(lit) == $2]}
  An unlit one can:
    {scene: arena, with: {takes_rope: false}, each: {leaves: [0, 1]}, steps: [{force: 'roll("objects/oMonkey/step.gml:261")', to: 2}, play: monkey-theft, wait: 30, do: "with (oPlayer1) x = oBomb.x", start, play: pick-up, wait: 4, {if: leaves, play: leave-here}, {if: not leaves, hold: C, wait: 2}],
     expect: [held(oBomb), goes(oBomb), change(global.bombs) == 1]}
  The Sun Room a:
    - *dropped
    - sun-room-score(Bomb).score == $1
  Custom levels start the:
    - {level: "0@\n111", stocks: {bombs: given}, each: {given: [0, 7, 99]}, keys: wait 1, expect: [global.bombs - given == 0, across(most(global.bombs)) == $1]}
    - expect: ['literal("scripts/scrLoadLevel.gml:145", 1) == $1', 'literal("scripts/scrLoadLevel.gml:145", 2) == $1']
  A bomb the player:
    - {scene: two-shopkeepers, keys: "down+bomb 1, wait 2", expect: "number(oShopkeeper, self.status == self.ATTACK) == 2", control: {with: {shop: false}}}
    - {scene: two-shopkeepers, keys: "item 1, wait 4, mark unlit, attack, wait 1", expect: [count(call(scrShopkeeperAnger)) > 0, "number(oShopkeeper, self.status == self.ATTACK) == 2", 'count(before(call(scrShopkeeperAnger), mark("unlit"))) == 0']}
    - {scene: two-shopkeepers, with: {takes_rope: false}, steps: [{force: 'roll("objects/oMonkey/step.gml:261")', to: 1}, play: monkey-theft, wait: 2], expect: "number(oShopkeeper, self.status == self.ATTACK) == 2"}
    - {scene: two-shopkeepers, steps: [{hold: C, wait: 1}, wait: 2, do: "keeper.x += oBomb.bbox_right + gap - keeper.bbox_left", {hold: X, wait: 2}], search: {for: gap, from: 80, to: 111, until: calm},
       measure: {calm: "never(any(oShopkeeper, self.status == self.ATTACK))"}, expect: gap == $1}
    - *dropped
  as does hurting him:
    - {scene: two-shopkeepers, with: {above: 4}, steps: &blast [do: "instance_create(keeper.x + 8, keeper.y - above, oExplosion)", wait: 30, {wait: 250, until: keeper.status == keeper.ATTACK}],
       expect: "ever(any(oShopkeeper, id != keeper and self.status == self.ATTACK))", control: {with: {above: 80}}}
    - &killed {scene: two-shopkeepers, with: {above: 4}, steps: *blast, expect: [hurt(oShopkeeper), ever(keeper.status == keeper.ATTACK)], known: "one step of an explosion takes 30 hit points and he has 20, so it never just hurts him",
       says: "An explosion kills the Shopkeeper that it touches, and only the others are angered.", words: as does hurting him with the explosion, fix: and killing him with the explosion angers the others, finding: blast-kills-shopkeeper}
    - {<<: *killed, with: {shop: false}, steps: [{hold: down A, wait: 1}, {hold: left, wait: 20}, {wait: 110, until: appears(oExplosion), keep: "with (oBomb) x = keeper.x - 8"}, {wait: 250, until: keeper.status == keeper.ATTACK}]}
  A bomb lit any:
    - {scene: lit-by, each: {lighter: [oChest, oExplosion, oMagmaMan]}, with: {arm: false}, steps: [do: "mark_shop(0, 3); put_near(oShopkeeper, 40, -8); if (arm) with (piece) armed = true", wait: 4],
       expect: [piece.sprite_index == sBombArmed, "count(write(oBomb.armed, it)) == 0", "never(any(oShopkeeper, self.status == self.ATTACK))"], control: {with: {arm: true}, expect: "ever(any(oShopkeeper, self.status == self.ATTACK))"}}
    - {scene: lit-by, each: {lighter: [oChest, oExplosion, oMagmaMan]}, steps: [do: "with (piece) { x = oPlayer1.x; y = oPlayer1.y + 4; xVel = 0; yVel = 0; }", {hold: down X, wait: 1}, play: leave-here],
       expect: ["first(destroy(oBomb), self.sprite_index == sBombArmed)", change(global.bombs) == 1]}
    - {scene: lit-by, with: {lighter: oChest}, steps: [{hold: down X, wait: 1}, wait: 2, do: "with (put_near(oRock, -12, -4)) xVel = 6", wait: 3], expect: [held(oBomb), stunned(oPlayer1), "count(write(oBomb.armed, it)) == 1"]}
    - *dropped
  Only a Chest's with:
    - {replay: fidelity/replays/item-chest-trap-bomb-unarmed.txt, frames: 255..330, expect: ["first(write(oBomb.alarm, arg1 == 1)) == $1", held(oBomb), change(global.bombs) == 1, never(appears(oExplosion)), not isLevel()]}
    - &hasty {scene: arena, with: {lighter: oMagmaMan, away: 10}, steps: [do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit); put_near(oBomb, 11, 4); put_near(lighter, away, -8)", {hold: down, wait: 1}, {hold: down X, wait: 1}, {hold: up, wait: 3}],
       expect: ["ever(any(oBomb, self.held and self.sprite_index == sBombArmed))", change(global.bombs) == 0], known: "eight steps are enough for a player who is already at the exit",
       says: A Bomb that a Magma Man lights beside the exit can be lifted and carried out too., words: Only a Chest's, finding: unarmed-bomb-exit}
    - {<<: *hasty, with: {lighter: oBarrier, away: 10}, says: A Bomb that a barrier lights beside the exit can be lifted and carried out too.}
  A bomb that touches:
    - &fused {scene: lit-by, with: {lighter: oMagmaMan}, each: {longest: [0, 1]}, steps: [{wait: 20, until: goes(oBomb)}], measure: {later: "steps(write(oBomb.sprite_index, it == sBombArmed), create(oExplosion))"},
       expect: [across(least(later)) == $2.low, across(most(later)) == $2.high]}
    - &knocked {scene: yard, with: {lighter: oMagmaMan}, each: {side: [-1, 1]}, expect: [piece.sprite_index == sBombArmed, change(piece.x) * side > 0],
       steps: [do: "cause = put_near(lighter, 80, -8); piece = put_near(oBomb, 88 + 16 * side, 4)", {wait: 16, until: piece.sprite_index == sBombArmed, keep: "with (cause) x = 424; with (piece) x -= side"}, start, wait: 1]}
  so are bombs that:
    - {<<: *fused, with: {lighter: oBarrier}, expect: [across(least(later)) == $1.low, across(most(later)) == $1.high]}
    - {<<: *knocked, with: {lighter: oBarrier}, each: {side: [-1]}}
    - {<<: *knocked, with: {lighter: oBarrier}, each: {side: [1]}, caveat: "A barrier knocks a Bomb to the left, from whichever side it comes."}
  With the Bow fully:
    {scene: yard-holding, with: {load: oBow}, keys: "attack 70, attack+bomb 1, attack 4, wait 3", expect: [never(appears(oBomb)), "count(write(oArrow.sprite_index, it == sBombArrowRight)) > 0", change(global.bombs) == 0]}
  Dropped with down held: fuse.burns == $1
  A bomb that goes: *blocks
  But one far past: {scene: yard, with: {away: -320}, steps: [{hold: A, wait: 1}, do: "with (oBomb) x = 344 + away", wait: 130], expect: never(appears(oExplosion)), control: {with: {away: -120}}}
  A Chest's trap bomb:
    - "fuse(lit: chest).whole == $2"
    - {scene: lit-by, with: {lighter: oChest}, steps: [wait: 4], expect: ["first(frames(number(oBomb) > 0), oBomb.sprite_index == sBombArmed and oBomb.image_speed == 1)"]}
    - {scene: yard, with: {takes_rope: false}, steps: [{force: 'roll("objects/oMonkey/step.gml:261")', to: 1}, play: monkey-theft, {wait: 60, until: goes(oBomb)}],
       expect: ["steps(create(oBomb), create(oExplosion)) == $2", "first(frames(number(oBomb) > 0), oBomb.sprite_index == sBombArmed and oBomb.image_speed == 1)"]}
  The line that took:
    - {scene: yard-holding, keys: "item 1, wait 2, mark out, attack, wait 2", expect: ['last(before(frames(), mark("out")), global.bombs) == 3', change(global.bombs) == -1, oBomb.sprite_index == sBombArmed]}
    - unchecked: the cited line is a comment, which neither a run nor a source query can read
  An explosion that breaks:
    - {scene: yard, steps: [do: "put_near(oRubyBig, -60, -20); put_near(oGoldBar, -90, 0)", wait: 30, mark: blast, do: "put_near(oExplosion, 80, 12)", wait: 2],
       expect: ['count(after(write(oTreasure.state, it == self.ACTIVE), mark("blast"))) >= 2', "always(number(oTreasure, self.state != self.ACTIVE) == 0)", 'count(within(write(oTreasure.status, it == self.STATIC), "objects/oTreasure/step.gml:41-48")) > 0', goes(oBrick)]}
  A lit bomb burns for:
    - fuse.burns == $1
    - &short {fact: fuse.flashes == $2, known: "the second timer is set during the alarms, and loses a step at once", words: 40 steps (1.33 seconds), fix: 39 steps (1.3 seconds), finding: bomb-flash}
    - {scene: yard, keys: "bomb, wait 130 until appears(oExplosion)", expect: ["count(frames(any(oBomb, self.image_speed == 1))) == $2", "count(frames(any(oBomb, self.sprite_index == sBombArmed and self.image_speed < 1))) == $1"],
       known: "the second timer is set during the alarms, and loses a step at once", says: A Bomb is seen flashing on 39 steps., words: 40 steps (1.33 seconds), fix: 39 steps (1.3 seconds), finding: bomb-flash}
  80 steps 2.67 seconds burning: [fuse.burns == $1, *short, fuse.whole == $3]
