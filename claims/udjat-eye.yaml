# Phrases read what picking it up does, and that it is kept.
format: 2
page: udjat-eye
scenes:
  door-near:
    about: the market's door is `across` pixels to the right of the player's box and `down` pixels lower; he has put the Eye on if `worn`
    scene: yard
    with: {across: 20, down: 0, worn: true}
    steps:
      - do: global.sndBlink1 = "one"; global.sndBlink2 = "two"; if (worn) put_near(oUdjatEye, 0, 0)
      - play: pick-up
      - wait: 8
      - do: door = instance_create(oPlayer1.bbox_right + across, 176 + down, oXMarket); door.x += door.x - door.bbox_left
      - start
  chest-level: {scene: plain-level, with: {level: 4}}
claims:
  Effect Shows buried treasure:
    - "shows-through(Big Ruby|Gold Nugget, wearing: udjat-eye).in-front"
    - &beeps {scene: door-near, each: {across: [6, 20, 50]}, steps: [wait: 2 * across + 4], expect: ['steps(call(playSound, string(arg0) == "one"), call(playSound, string(arg0) == "two")) - across == 0', 'count(call(playSound, string(arg0) == "one")) == 1']}
  Found in The Mines:
    - &chests {scene: won-on-level, with: {from_level: 1}, each: {won: [1, 3, 4]}, measure: {chests: count(create(oLockedChest)), made_on: "1 + count(before(frames(), create(oLockedChest)))"},
       expect: [chests == 1, {won == 1: made_on == $1}, {won == 3: made_on == $2}, {won == 4: made_on == $3}]}
  By opening the locked / It comes from a ($2): {<<: *chests, expect: [chests == 1, across(least(made_on)) == $1.low, across(most(made_on)) == $1.high]}
  A locked chest Made:
    - feature-odds(locked-chest, level: 2).odds == $2
    - feature-odds(locked-chest, level: 3).odds == $4
    - {<<: *chests, expect: [chests == 1, {won == 1: made_on == $1}, {won == 3: made_on == $3}, {won == 4: made_on == $5}]}
  Every treasure on the:
    {scene: seen-through, with: {gear: oUdjatEye}, each: {load: [oRubyBig, oSapphireBig, oEmeraldBig, oEmerald, oGoldNugget, oGoldChunk, oGoldBar, oDiamond]},
     expect: [piece.depth == $1, "first(frames(), piece.depth) == $2", piece.depth - cover.depth < 0, "first(frames(), piece.depth) - cover.depth > 0"]}
  Items stay hidden unlike:
    {scene: seen-through, with: {gear: oUdjatEye}, each: {load: [oGloves, oShotgun, oRopePile]}, expect: [piece.depth - cover.depth > 0, change(piece.depth) == 0], control: {with: {gear: oSpectacles}}}
  In the clip on / The key opens it:
    clip: udjat-eye/chest
    measure: {sapphires: "first(frames(global.hasUdjatEye), number(oSapphireBig, self.depth < 100 and was(self.depth) > 100 and x > oPlayer1.x and at(x, y, oSolid) != noone))",
              rubies: "first(frames(global.hasUdjatEye), number(oRubyBig, self.depth < 100 and was(self.depth) > 100 and x > oPlayer1.x and at(x, y, oSolid) != noone))"}
    expect: [sapphires == 1, rubies == 1, goes(oUdjatEye)]
  One of the Jungle's:
    - feature-odds(market-door, level: 5).odds == $4
    - feature-odds(market-door, level: 6).odds == $6
    - {scene: won-on-level, with: {from_level: 5}, each: {won: [5, 6, 7]}, measure: {doors: count(create(oXMarket)), made_on: "5 + count(before(frames(), create(oXMarket)))"},
       expect: [doors == 1, {won == 5: made_on == $3}, {won == 6: made_on == $5}, {won == 7: made_on == $7}, across(least(made_on)) == $2.low, across(most(made_on)) == $2.high]}
  It's a door set:
    - {scene: plain-level, with: {level: 7}, seeds: 6, expect: [count(create(oXMarket)) == 1, "count(create(oXMarket, not is_open(x + 8, y + 8))) == 1", "any(oXMarket, any(at(x + 8, y + 8, oSolid), not self.invincible))"]}
    - {scene: plain-level, with: {level: 7}, setup: [do: global.marketChance = 100000, {force: 'roll("scripts/scrEntityGen.gml:218")', to: 2}],
       expect: [count(create(oXMarket)) > 0, "count(create(oXMarket, is_open(x + 8, y + 8))) == 0"]}
  Its next blink comes:
    - *beeps
    - &beside {scene: door-near, each: {across: [-8, 2, 4]}, steps: [wait: 20], expect: "steps(frames(global.udjatBlink), frames(not global.udjatBlink)) == $1"}
    - {scene: door-near, with: {across: 60}, steps: [wait: 2, do: door.x -= 50, wait: 16], expect: "steps(start(), frames(global.udjatBlink)) < 15"}
    - scene: door-near
      with: {across: 6}
      steps: [wait: 26]
      expect: ['list(call(playSound), arg0) == "one, two, one, two"', 'items(distinct(call(playSound), arg0)) == $3', "count(call(draw_sprite, arg0 == sUdjatEyeIcon2)) - count(frames(global.udjatBlink)) == 0",
               "count(call(draw_sprite, arg0 == sUdjatEyeIcon)) - count(frames(not global.udjatBlink)) == 0", count(frames(global.udjatBlink)) > 0]
  The timer runs whether:
    replay: fidelity/replays/city-of-gold-seed-9.txt
    frames: 840..1062
    measure: {away: "first(frames(global.udjatBlink), total(oPlayer1, distance_to_object(oXMarket)))", wait_set: "first(frames(global.udjatBlink), oGame.alarm[2])",
              came: "steps(frames(global.udjatBlink), frames(not global.udjatBlink))", beside: 'steps(frames(global.udjatBlink and not was(global.udjatBlink) and oGame.alarm[2] < 5), frames(not global.udjatBlink))'}
    expect: ["first(frames(), global.currLevel) == $1", never(global.hasUdjatEye), away == $2, floor(wait_set) == $3, came == $4, beside == $5]
  It's only set again:
    {scene: door-near, with: {across: -330}, steps: [wait: 660], expect: ['count(call(playSound)) <= 1', 'count(line("objects/oGame/step.gml:10")) <= 2', "count(call(instance_deactivate_region)) > 0"], control: {with: {across: -150}}}
  An entrance to the:
    - {scene: door-near, with: {across: 280}, steps: [wait: 290], expect: [count(call(playSound)) == 1, "always(door.x > view_xview[0] + view_wview[0] + 96)", 'count(line("objects/oGame/step.gml:10")) > 280']}
    - {scene: door-near, with: {across: 0, down: 344}, steps: [do: "put_near(oBlock, -8, 120); oPlayer1.y += 112", wait: 20, start, wait: 10], expect: ["always(door.y > view_yview[0] + view_hview[0] + 96)", 'count(line("objects/oGame/step.gml:10")) > 8']}
  and the blink then:
    {scene: door-near, with: {across: 200, pace: 2}, steps: [{wait: 90, keep: door.x -= pace}], expect: never(global.udjatBlink), control: {with: {across: 60, pace: 0}}}
  In the clip the / A silent Eye doesn't: &absent {unchecked: the clip's replay is not among those at hand}
  caption > The Eye stays silent: [*beside, *absent]
  Walking into the entrance:
    scene: plain-level
    with: {level: 7, door_kind: oXMarket}
    steps: [do: "go_to(find(oEntrance)); oPlayer1.x += 8; with (find(object_by_name(door_kind))) { x = oPlayer1.x - 8; y = oPlayer1.y - 8; }", wait: 4, start, {hold: up, wait: 2}, play: on-to-next-level]
    expect: [change(global.currLevel) == 1, global.blackMarket, count(write(global.genBlackMarket, it)) == 1, number(oShopkeeper) > 3]
    control: {with: {door_kind: oExit}}
  On the level that:
    - {scene: chest-level, seeds: 6, expect: [count(create(oLockedChest)) == 1, 'count(create(oLockedChest, is_open(x, y) and not is_open(x, y + 16) and not is_open(x, y - 16) and not (is_open(x - 16, y) and is_open(x + 16, y)))) == 1',
       'last(roll("scripts/scrTreasureGen.gml:58")) == 1', 'count(roll("scripts/scrTreasureGen.gml:58", it == 1)) == 1']}
    - {scene: chest-level, seeds: 6, setup: [{force: 'roll("scripts/scrTreasureGen.gml:55")', to: 1}],
       expect: [count(create(oLockedChest)) == 1, "first(create(oLockedChest), abs(x - oExit.x - 8)) <= 16", "first(create(oLockedChest), y - oExit.y) == 8"]}
  One of the level's treasures / The chest's key is:
    - {scene: chest-level, each: {side: [0, 1, 2]}, setup: [{if: side > 0, force: 'roll("scripts/scrEntityGen.gml:116")', to: side}], seeds: 3,
       measure: {gone: 'count(within(destroy(oTreasure, is_open(x, y) and at(x, y, oKey) + at(x, y + 4, oKey) > 0), "scripts/scrEntityGen.gml:108-141"))', tries: 'count(before(roll("scripts/scrEntityGen.gml:116"), create(oKey)))'},
       expect: [count(create(oKey)) == $1, gone == $1, {side == 0: most(tries) - least(tries) > 0}]}
  Once the key is: {scene: won-on-level, with: {from_level: 2, won: 2}, expect: [count(create(oLockedChest)) == 1, count(create(oKey)) == 1, "count(write(global.madeUdjatEye, it)) == 1", "count(write(global.genUdjatEye, it)) == 1"]}
  The chest opens only:
    - {scene: yard-holding, with: {load: oKey}, steps: [do: "put_near(oLockedChest, 40, 0)", wait: 4, mark: apart, {hold: right, wait: 30, until: goes(oLockedChest)}, wait: 1],
       expect: ['count(before(create(oUdjatEye), mark("apart"))) == 0', goes(oKey), goes(oLockedChest), oPlayer1.holdItem == 0, count(create(oUdjatEye)) == 1, "moves(oUdjatEye, up)", count(create(oPoof)) > 0]}
    - {scene: yard, steps: [do: "put_near(oLockedChest, 40, 0); with (put_near(oKey, 30, 0)) xVel = 3", wait: 8], expect: ["touches(oKey, oLockedChest)", never(appears(oUdjatEye))]}
    - {scene: yard-holding, steps: [do: "put_near(oLockedChest, 6, 0)", wait: 2, {hold: up X, wait: 1}, wait: 10, {hold: X, wait: 12}, do: "put_near(oExplosion, 6, 0)", wait: 4], expect: ["touches(oExplosion, oLockedChest)", never(appears(oUdjatEye))]}
  The first clip shows / The player carries a: {clip: udjat-eye/chest, expect: ["count(frames(held(oKey) and moves(oPlayer1, down))) > 3", goes(oKey), goes(oLockedChest), appears(oUdjatEye)]}
  The key can be:
    - &sealed {replay: fidelity/replays/item-seed-35-udjat-eye-sealed-key.txt, frames: 0..2310,
       measure: {key_open: "first(nth(frames(number(oKey) > 0), 1), reaches(oPlayer1.x, oPlayer1.y, lowest(oKey, x), lowest(oKey, y), oSolid))",
                 chest_open: "first(nth(frames(number(oKey) > 0), 1), reaches(oPlayer1.x, oPlayer1.y, lowest(oLockedChest, x), lowest(oLockedChest, y), oSolid))", bombs: "count(after(destroy(oBomb), create(oKey)))"},
       expect: [key_open == 0, chest_open == 0, bombs > 0, held(oKey)]}
    - "breaks(Bomb|Mattock, target: block).broken"
  In the second clip:
    - {<<: *sealed, expect: [key_open == 0, chest_open == 0, bombs == $2]}
    - &crawl {clip: udjat-eye/sealed-key, expect: [appears(oArrow), "first(create(oArrow), oPlayer1.state == oPlayer1.FALLING)", goes(oLockedChest), appears(oUdjatEye),
       "count(frames(held(oKey) and moves(oPlayer1, sideways) and oPlayer1.state == oPlayer1.DUCKING and not is_open(oPlayer1.x, oPlayer1.y - 16))) > 0"]}
  An arrow trap fires over: *crawl
  No shop sells the: {expect: 'places(create(oUdjatEye)) == "objects/oLockedChest/collision_oKey.gml:13"'}
  The Spectacles put treasure / FAQ > Both make buried treasure:
    {scene: seen-through, each: {load: [oRubyBig, oGoldNugget, oGloves], gear: [oUdjatEye, oSpectacles]}, measure: {front: piece.depth < cover.depth, hidden: "first(frames(), piece.depth > cover.depth)"},
     expect: [hidden, {load == "oGloves" and gear == "oUdjatEye": not front}, {load != "oGloves" or gear == "oSpectacles": front}]}
  The Black Market sells:
    - price(Ankh).paid > 0
    - {scene: plain-level, with: {level: 6, market: true}, expect: [global.blackMarket, count(create(oAnkh)) == 1, "any(oAnkh, self.cost > 0 and isInShop(x, y))"]}
  Its type is Udjat:
    - {scene: yard-holding, with: {load: oKey}, steps: [do: "put_near(oLockedChest, 8, 0)", wait: 2], expect: [last(write(oUdjatEye.type)) == $1, 'last(within(write(oUdjatEye.cost), "objects/oUdjatEye/create.gml:3-8")) == $2', last(write(oUdjatEye.buyMessage)) == $3]}
    - {expect: 'places(create(oUdjatEye)) == "objects/oLockedChest/collision_oKey.gml:13"'}
  The blinking runs on:
    scene: door-near
    with: {across: 6}
    each: {worn: [0, 1]}
    steps: [wait: 26]
    measure: {blinks: "count(write(global.udjatBlink))", sounds: count(call(playSound)), icons: "count(call(draw_sprite, arg0 == sUdjatEyeIcon or arg0 == sUdjatEyeIcon2))", lit: count(when(global.udjatBlink))}
    expect: [blinks == 4, lit == 2, sounds - blinks * worn == 0, icons - 26 * worn == 0]
