# Phrases read the infobox's stats and the stock sentences on where it is found, so those are not here.
format: 2
page: mattock
scenes:
  digging:
    about: the player holds the Mattock and faces a `wall`, with a `floor` under the tile in front of him
    level: "1111111111\n1000000001\n1000000001\n1(@W000001\n111F111111\n1111111111"
    tiles: {W: wall, F: floor}
    with: {wall: oBrick, floor: oBrick, wear: 20}
    keys: left 20, lift, right 24 until oPlayer1.x >= 52, wait 8
    steps: [{force: 'roll("objects/oMattockHit/other_animation_end.gml:39")', to: wear}, start]
claims:
  The Mattock is a digging: [price.paid == $1, breaks(target: block).broken, mattock-wear.leaves-head]
  Effect Breaks blocks and: [breaks(target: block|ice|push-block).broken, damage(Snake, by: mattock).dies]
  Held in the player's / Swung on the ground / Damage > The hit and the:
    - damage(Snake|Megamouth, by: mattock|mattock-wind-up).lost == $1
    - repeated-hits.every-step
    - repeated-hits.each-hit == $1
  The player picks up: {clip: mattock/dig, expect: [ever(held(oMattock)), count(destroy(oBrick)) == $1]}
  Each swing breaks one: {clip: mattock/dig, expect: [count(destroy(oBrick)) / count(when(oPlayer1.whipping)) == $1, "last(frames(), oPlayer1.x) - last(destroy(oBrick), x) > -8"]}
  The clip shows a: {clip: mattock/dig, expect: [count(destroy(oBrick)) == $1, count(when(oPlayer1.whipping)) == $2, "last(destroy(oBrick), x) - first(destroy(oBrick), x) == 16"]}
  While it's held the:
    - {scene: swing-hall, with: {tool: oMattock}, keys: "attack 1, wait 8", expect: count(create(oMattockHit)) == 1, control: {keys: "jump 4, attack 1, wait 8"}}
    - {scene: swing-hall, with: {tool: oMattock}, keys: "attack 1, wait gap - 1, jump 2", search: {for: gap, from: 1, to: 64, until: jumped},
       measure: {jumped: "ever(moves(oPlayer1, up))", barred: "first(write(oPlayer1.cantJump, it > 0))"}, expect: [jumped * barred == $1, abs(gap - barred) <= 1]}
    - {scene: swing-hall, with: {tool: oMattock}, each: {leftward: [0, 1]}, keys: "drop, wait 10", measure: {ahead: "(oMattock.x - oPlayer1.x) * (1 - 2 * leftward)"},
       expect: ["not now(held(oMattock))", ahead > 0, ahead < 32, count(create(oMattockHit)) == 0], control: {keys: wait 10}}
  A swing makes a: [swing.behind > 0, swing.ahead == $1, swing.frame == $2]
  When the hit's animation:
    - {scene: digging, keys: "attack 1, wait 12", expect: ["count(destroy(oSolid)) == 1", "first(destroy(oSolid), y + 8 - oPlayer1.y) == 0", "steps(destroy(oSolid), destroy(oMattockHit)) == 0"]}
    - {scene: digging, with: {wall: empty}, keys: "attack 1, wait 12", expect: ["first(destroy(oSolid), y - oPlayer1.y) == 8", "last(call(collision_point, object_index == oMattockHit), arg1 - y) == $1"]}
  Every block it breaks makes:
    - &woken
      scene: digging
      steps: [do: "gem = instance_create(128, 40, oRubyBig); gem.state = 0", wait: 2, start, {hold: X, wait: 1}, wait: 20]
      expect: change(gem.y) > 8
      control: {steps: [do: "gem = instance_create(128, 40, oRubyBig); gem.state = 0", wait: 2, start, wait: 21]}
  It also makes every:
    - *woken
    - spikes-cleared(by: mattock).only-loose
  Which block breaks is: {clip: mattock/wind-up, expect: ["first(destroy(oBrick), x <= oPlayer1.x + 4 and y == oPlayer1.y + 8 and oPlayer1.facing == oPlayer1.RIGHT)", "count(after(frames(moves(oPlayer1, down)), destroy(oBrick))) > 2"]}
  Digging > Each block it breaks:
    - mattock-wear.breaks == $1
    - {scene: digging, each: {wear: [1, 2]}, keys: "attack 1, wait 14", measure: {snap: 'count(within(call(playSound), "objects/oMattockHit/other_animation_end.gml:49"))', crunch: 'count(within(call(playSound), "objects/oMattockHit/other_animation_end.gml:56"))',
       flies: "ever(moves(oMattockHead, up))", empty: "oPlayer1.holdItem == 0 and number(oMattock) == 0"},
       expect: [{wear == 1: snap == 1 and crunch == 0 and flies and empty}, {wear == 2: snap == 0 and crunch == 1 and not empty}]}
    - expect: ['has(readers(global.sndMattockBreak), "oMattockHit/other_animation_end.gml:49")', 'has(readers(global.sndCrunch), "oMattockHit/other_animation_end.gml:56")']
    - {replay: fidelity/replays/item-seed-35-mattock-break.txt, frames: 1975..1990, expect: [goes(oSolid), count(create(oMattockHead)) == 1, count(destroy(oMattock)) == 1]}
  FAQ > Each block it breaks has: mattock-wear.breaks == $1
  Each block it breaks rolls: [mattock-wear.breaks == $1, mattock-wear.one-in == $2]
  The wind-up is made: swing.wind-ups == $1
  The code that makes:
    - {scene: swing-hall, with: {tool: oMattock}, each: {leftward: [0, 1]}, keys: "attack 1, wait 12", expect: [count(frames(appears(oMattockPre))) == $2, "steps(create(oMattockPre), nth(create(oMattockPre), 2)) == 1", "within(2, appears(oMattockPre))"]}
    - {scene: swing-hall, with: {tool: oMattock}, steps: [{hold: X, wait: 1}, do: "with (instance_create(0, 0, oMachetePre)) alarm[0] = 99", wait: 8], expect: [count(create(oMattockHit)) == 1, count(create(oMattockPre)) == 0]}
  Each lasts:
    - swing.wind-up == $1
    - clip: mattock/wind-up
      measure: {losses: "list(where(changes(frames(), oYetiKing.hp), it < 0), -it)"}
      expect: ["-least(changes(frames(), oYetiKing.hp)) == $2", -change(oYetiKing.hp) == $3, "first(frames(), oYetiKing.hp) == $4", "item(losses, 1) == $6", "item(losses, 2) == $7", "item(losses, 3) == $8", "item(losses, 4) == $9"]
  The swing makes its: {clip: mattock/wind-up, expect: ["count(create(oMattockPre, oPlayer1.whipping)) == $1", -change(oYetiKing.hp) == $3, "first(frames(), oYetiKing.hp) == 30", count(frames(hurt(oYetiKing))) == 4]}
  With the player's back: [{clip: mattock/wind-up, expect: -change(oYetiKing.hp) == $2}, 'damage(Yeti King, by: whip-wind-up).in-all == $3']
  Most monsters 2: [damage(Snake|Megamouth, by: mattock).lost == $1, damage(Snake|Megamouth, by: mattock-wind-up).lost == $2, repeated-hits.every-step, repeated-hits.each-hit == $1]
  Yeti 2:
    - damage(Yeti, by: mattock).lost == $1
    - damage(Yeti, by: mattock).stunned
    - hit-interval(Yeti, by: mattock).gap == $3
    - damage(Yeti, by: mattock-wind-up).lost == 0
    - shove(Yeti, by: mattock-wind-up).hops
    - {fact: "shove(Yeti, by: mattock-wind-up).away", caveat: "The wind-up pushes a Yeti that is close on the player's right toward him."}
  Yeti King 2:
    [damage(Yeti King, by: mattock).lost == $1, hit-interval(Yeti King, by: mattock).gap == $3, swing-height(Yeti King, by: mattock).top == $4,
     &double {scene: swung-at, with: {target: oYetiKing, weapon: mattock, way: wind-up}, expect: [count(write(oEnemy.hp, id == victim)) == 6, "(full - least(write(oEnemy.hp, id == victim))) / 6 == $5"]}]
  Tomb Lord 2:
    [damage(Tomb Lord, by: mattock).lost == $1, hit-interval(Tomb Lord, by: mattock).gap == $3, swing-height(Tomb Lord, by: mattock).top == $4, {<<: *double, with: {target: oTombLord, weapon: mattock, way: wind-up}}]
  Damage > Giant Spider 1:
    [damage(Giant Spider, by: mattock).lost == $1, hit-interval(Giant Spider, by: mattock).gap == $3,
     {scene: swung-at, with: {target: oGiantSpider, weapon: mattock, way: wind-up}, expect: ["full - first(write(oEnemy.hp, id == victim)) == $4", "-least(changes(frames(number(victim) > 0), victim.hp)) / 2 == $4"]}]
  Magma Man Nothing:
    - damage(Magma Man, by: mattock).lost == 0
    - {scene: swung-at, with: {target: oMagmaMan, weapon: mattock}, expect: ['count(line("objects/oMagmaMan/collision_oWhip.gml:1-6")) > 0', "least(changes(frames(), victim.hp)) == -1"]}
    - {scene: swung-at, with: {target: oMagmaMan, weapon: mattock, way: wind-up}, expect: ["count(where(changes(frames(), victim.hp), it < -1)) == 4", "(-least(changes(frames(), victim.hp)) - 1) / 2 == $1"]}
  Ghost Nothing Nothing: {unchecked: "the cited event is only a comment, which spares the Ghost by replacing the shared event; no run can credit it"}
  The bottom of a:
    {scene: plain-level, with: {snakes: true}, seeds: 8, steps: [require: global.snakePit], expect: ['count(within(create(oMattock, collision_point(x, y, oBrick, 0, 0) and global.roomPath[scrGetRoomX(x), scrGetRoomY(y)] == 9), "scripts/scrRoomGen.gml:475-481")) == 1']}
  Free ones come out: [drop-odds(Crate, item: mattock).roll == $1, 'buried-odds(area: mines).share > 0']
  Paying for one or:
    - angers(Shopkeeper, act: stealing).angry
    - "handover(way: paying).message == $3"
    - "handover(way: paying).second-line == $4"
    - handover.in-hands
    - {fact: "handover(way: stealing).message == $3", known: &unseen "the Shopkeeper's shout replaces the message in the same step, before it is drawn",
       says: "A stolen Mattock shows the Shopkeeper's shout, and never its own message.", finding: stolen-ware-message}
    - {replay: fidelity/replays/item-seed-35-mattock-break.txt, frames: 1640..1660, expect: 'last(call(draw_text, string_pos("YOU GOT", string(arg2)) > 0), arg2) == $3', known: *unseen,
       says: "A stolen Mattock shows the Shopkeeper's shout, and never its own message.", finding: stolen-ware-message}
  Digging a shop's floor:
    {replay: fidelity/replays/weapon-seed-35-mattock.txt, frames: 1630..1641, expect: ['count(within(call(scrShopkeeperAnger), "objects/oMattockHit/other_animation_end.gml:22")) > 0', "first(destroy(oSolid), y > oPlayer1.y)", "ever(any(oShopkeeper, status == ATTACK and was(status) != ATTACK))"]}
  Interactions > The hit and the:
    - damage(Shopkeeper, by: mattock|mattock-wind-up).lost == 0
    - {scene: swung-at, with: {target: oShopkeeper, weapon: mattock}, each: {way: [swing, wind-up]}, expect: "count(write(oShopkeeper.status, it == ATTACK and number(oWhip) + number(oWhipPre) > 0)) > 0"}
  The border's blocks can't:
    level: "0\n0\nW(@0\n1111"
    tiles: {W: wall}
    each: {wall: [empty, oBrick]}
    keys: left 20 until oPlayer1.x <= 42, wait 4, lift, left 20
    steps: [{force: 'roll("objects/oMattockHit/other_animation_end.gml:39")', to: 1}, start, {hold: X, wait: 1}, wait: 14]
    measure: {struck: "ever(any(oMattockHit, collision_point(x, y, oSolid, 0, 0)))", dug: count(destroy(oSolid)), broke: count(create(oMattockHead))}
    expect: [struck, {wall == "empty": dug + broke == 0}, {wall == "oBrick": dug + broke == 2}]
  The Tunnel Man one:
    - &dig {level: "111111\n100001\n1W@W01\n111111\n111111", tiles: {W: oBrick}, each: {leftward: [0, 1]}, keys: "right 4, left 8 * leftward", rolls: ['roll("objects/oMattockHit/other_animation_end.gml:39")'],
       steps: [do: global.isTunnelMan = true, {hold: X, wait: 1}, wait: 16], expect: [count(create(oMattockHit)) > 0, count(destroy(oSolid)) > 0, count(create(oMattockHead)) == 0]}
    - {<<: *dig, rolls: [], expect: "first(create(oMattockHit), x < oPlayer1.x) - leftward == 0"}
  The blocks it breaks: {unchecked: "it rests on a fault of the Game Maker 8.0 runner that the engine does not copy: here `tile_layer_find` finds the tiles"}
  Obtaining > The Mines: [price(level: 2).paid == $1, price(level: 3).paid == $2, price(level: 4).paid == $3]
  Obtaining > The Jungle: [price(level: 5).paid == $1, price(level: 6).paid == $2, price(level: 7).paid == $3, price(level: 8).paid == $4]
  Obtaining > The Ice Caves: [price(level: 9).paid == $1, price(level: 10).paid == $2, price(level: 11).paid == $3, price(level: 12).paid == $4]
  Obtaining > The Temple: [price(level: 13).paid == $1, price(level: 14).paid == $2, price(level: 15).paid == $3]
  A shop stocks one only: ["not shop-stock(ware-shop).repeated has [Mattock]", "across(some(shop-stock(rare-shop).wares has [Mattock]))"]
  and it adds: [price-rise.percent == $1, "price(level: 2).paid == 8000 * (1 + $1 / 100 * (2 - $2))", "price(level: 9).paid == 8000 * (1 + $1 / 100 * (9 - $2))"]
  and level: {scene: level, with: {level: 16}, seeds: 4, expect: [count(create(oOlmec)) == 1, count(create(oShopkeeper)) == 0]}
  FAQ > the first with shops: [price(level: 2).paid == $1, price(level: 15).paid == $5, price(level: first).paid == $1]
