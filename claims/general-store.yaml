# Phrases read most rows of wares, the rule for prices, the pellets' harm and the vandal's row, so those are not here.
format: 2
page: general-store
functions:
  # How many kinds of shop the Black Market has so far.
  kinds_made: return oGame.genSupplyShop + oGame.genBombShop + oGame.genWeaponShop + oGame.genRareShop + oGame.genClothingShop;
  angry: return any(oShopkeeper, self.status == self.ATTACK);
  in_view: return arg0.x > view_xview[0] and arg0.x < view_xview[0] + view_wview[0] and arg0.y > view_yview[0] and arg0.y < view_yview[0] + view_hview[0];
  gear: return global.hasParachute + global.hasGloves + global.hasCompass;
scenes:
  store-level:
    about: a General Store left of the path, whose first `ware` is chosen; its door is at x = 336
    scene: straight-path
    with: {ware: oCompass}
    setup:
      - {force: 'roll("scripts/scrRoomGen.gml:176")', to: 1}
      - {force: 'roll("objects/oBrick/create.gml:15")', to: arg1}
      - {force: 'roll("scripts/scrShopItemsGen.gml:160")', to: 1 + (ware == "oRopePile") + 2 * (ware == "oParaPickup")}
      - {force: 'roll("scripts/scrShopItemsGen.gml:161")', to: 1 + (ware != "oMattock" or instance_exists(oMattock))}
      - {force: 'roll("scripts/scrShopItemsGen.gml:165")', to: 1 + (ware != "oGloves" or instance_exists(oGloves))}
      - {force: 'roll("scripts/scrShopItemsGen.gml:169")', to: 1 + (ware != "oCompass" or instance_exists(oCompass))}
  in-store:
    about: the player has come in and stands by the first ware; the room outside is emptied, and has a floor
    scene: store-level
    steps:
      - do: |
          instance_activate_all();
          with (oDrawnSprite) if (object_index != oPlayer1 and not at_shop(x, y)) y -= 4000;
          for (column = 21; column < 41; column += 1) instance_create(16 * column, 128, oBlock);
          wanted = find(object_by_name(ware), y > 0); put_player(wanted.x, 120); global.money = 100000; global.plife = 99;
      - wait: 4
      - reseed
  holding: {scene: in-store, steps: [play: pick-up, wait: 4, start]}
  taken-out:
    about: the ware leaves by `way` - ahead of the player, behind him, or thrown
    scene: holding
    steps:
      - do: put_player(320, 120)
      - {hold: right, wait: 2}
      - {if: way == "ahead", do: "oPlayer1.x = 333; oPlayer1.xVel = 0"}
      - {if: way == "behind", do: "oPlayer1.x = 338; oPlayer1.xVel = 0; oPlayer1.facing = oPlayer1.LEFT"}
      - {if: way == "thrown", hold: X, wait: 1}
      - {wait: 20, until: global.thiefLevel > 0}
      - wait: 1
  pinned-keeper:
    about: a Shopkeeper in the state `mood` is held `gap` pixels to the player's `side` and `rise` above him, facing him unless `away`
    scene: arena
    with: {mood: 2, gap: 60, side: 1, rise: 0, away: false, time: 3}
    steps:
      - do: instance_create(192, 96, oBlock); put_player(200, 88)
      - wait: 4
      - do: keeper = instance_create(192 + side * gap, 80 - rise, oShopkeeper); keeper.status = mood
      - start
      - wait: time
        keep: |
          with (keeper) { x = 192 + side * gap; y = 80 - rise; xVel = 0; yVel = 0; turnTimer = 5; counter = 50; facing = (side < 0) != away; }
          with (oBullet) instance_destroy();
  market:
    about: a Black Market whose first four shops leave the kind `left` for the fifth
    scene: plain-level
    with: {level: 6, market: true, left: 4}
    setup: [{force: 'roll("scripts/scrRoomGenMarket.gml:123", kinds_made() < 4)', to: kinds_made() + 1 + (kinds_made() + 1 >= left)}]
claims:
  picture > A wooden sign: {unchecked: "it describes a picture, and no measure reads what a picture shows"}
  The General Store is / It sells the supplies:
    {scene: store-level, each: {ware: [oBombBag, oRopePile, oParaPickup, oMattock, oGloves, oCompass]}, expect: "number(object_by_name(ware), self.forSale and at_shop(x, y)) > 0"}
  infobox > Chance:
    - shop-kind(place: mines|jungle|ice-caves|temple).odds == $1
    - {scene: straight-path, each: {level: [1, 2, 3, 8, 12, 15, 16]}, measure: {shops: number(oShopkeeper)}, expect: ["across(least(level, shops > 0)) == $2.low", "across(most(level, shops > 0)) == $2.high", across(runs(shops > 0)) == 5]}
  Found in The Mines: &found {scene: straight-path, each: {skipped: [0, 1]}, rolls: 'roll("scripts/scrRoomGen.gml:176-192")', expect: 'some(number(oShopkeeper, self.style == "General") > 0)'}
  infobox > The Jungle: some(shop-kind(place: jungle).built > 0)
  infobox > The Ice Caves: some(shop-kind(place: ice-caves).built > 0)
  infobox > The Temple: {<<: *found, with: {level: 14}, rolls: 'roll("scripts/scrRoomGen4.gml:159-177")'}
  infobox > Black Market:
    id: markets
    scene: market
    each: {left: [1, 2, 3, 4, 5]}
    rolls: roll("scripts/scrRoomGenMarket.gml:123", kinds_made() == 4)
    measure:
      shops: number(oShopkeeper, self.style != "Ankh" and self.style != "Craps")
      styles: kinds(oShopkeeper, self.style, self.style != "Ankh" and self.style != "Craps")
      generals: number(oShopkeeper, self.style == "General")
      gave_up: count(line("scripts/scrRoomGenMarket.gml:137")) > 0
      pick: last(roll("scripts/scrRoomGenMarket.gml:123"))
    expect: [generals > 0, count(create(oShopkeeper)) == 7, shops == 5, items(styles) + generals == 6, gave_up == (pick == left + 1 or pick == left - 4)]
  Its Shopkeeper welcomes the:
    - {id: welcome, scene: store-level, setup: [{force: 'roll("scripts/scrGetName.gml:24")', to: 31}], steps: [do: go_to(on_sale(oItem)), wait: 3], measure: {said: "last(call(draw_text, is_message(arg2)), arg2)"}, expect: said == $1}
    - {scene: store-level, steps: [reseed, do: go_to(on_sale(oItem)), wait: 3], rolls: 'roll("scripts/scrGetName.gml:24")', measure: {said: "last(call(draw_text, is_message(arg2)), arg2)"},
       expect: [items(distinct(said)) == $3, 'odds(has(said, "SLASH")) == 1 / $3', 'has(said, "SUPPLY SHOP!")']}
  Like every shop it's / Four wares each a: shop-stock.slots == $1
  In a General Store on: {clip: general-store/buy, expect: ["first(when(held(oParaPickup)), global.currLevel) == $1", 'ever(held(oParaPickup) and string_pos("PARACHUTE FOR $", global.message) > 0)']}
  He pays and it: {clip: general-store/buy, expect: [change(global.money) < 0, change(global.hasParachute) == 1]}
  caption > He picks up the: {clip: general-store/buy, expect: [held(oCompass), not now(held(oCompass)), "count(write(global.message, string_pos(\"ENOUGH MONEY\", it) > 0)) == 1"]}
  Stock > In the clip the:
    clip: general-store/buy
    expect: ["first(when(held(oParaPickup)), oParaPickup.cost) == $1", -change(global.money) == $1, change(global.hasParachute) == 1, "first(when(held(oCompass)), oCompass.cost) == $2", "last(frames(), global.money) < $2", not now(held(oCompass))]
  The shop has four:
    - shop-stock.slots == $1
    - {scene: shop-level, seeds: 4, steps: [require: on_sale(oItem) != noone], expect: [made == $1, picks >= made, planned == made, some(items(wares) > 1)],
       measure: {made: 'count(within(create(oItem, at_shop(x, y)), "scripts/scrRoomGen.gml:448-451"))', picks: 'count(roll("scripts/scrShopItemsGen.gml:160"))', wares: 'distinct(within(create(oItem), "scripts/scrRoomGen.gml:448-451"))',
                 planned: 'count(within(call(string_char_at, it == "i"), "scripts/scrRoomGen.gml:322"))'}}
  Parachute Otherwise:
    - "ware-odds(Parachute, shop: general-store).roll == $1"
    - scene: shop-level
      seeds: 4
      setup: [{force: 'roll("scripts/scrShopItemsGen.gml:161-169")', to: arg1}]
      steps: [require: on_sale(oItem) != noone]
      measure: {picked: 'count(roll("scripts/scrShopItemsGen.gml:160", it == 3))', stocked: count(create(oParaPickup))}
      expect: [stocked - picked == 0, across(some(stocked > 0))]
  The rolls go down:
    id: rerolls
    scene: shop-level
    seeds: 12
    setup: [{force: 'roll("scripts/scrShopItemsGen.gml:161-169")', to: 1 + it mod 2}]
    steps: [require: on_sale(oItem) != noone]
    measure:
      tries: count(roll("scripts/scrShopItemsGen.gml:161"))
      mattocks: count(roll("scripts/scrShopItemsGen.gml:161", it == 1 and instance_exists(oMattock)))
      gloves: count(roll("scripts/scrShopItemsGen.gml:165", it == 1 and instance_exists(oGloves)))
      compasses: count(roll("scripts/scrShopItemsGen.gml:169", it == 1 and instance_exists(oCompass)))
      made: count(within(create(oItem), "scripts/scrShopItemsGen.gml:156-177"))
      skipped_rolls: count(roll("scripts/scrShopItemsGen.gml:161-165", it > 1)) - count(roll("scripts/scrShopItemsGen.gml:165-169"))
    expect: [some(mattocks > 0), some(gloves > 0), some(compasses > 0), tries == made + mattocks + gloves + compasses, made == 4, skipped_rolls == 0]
  So a store can:
    - across(some(shop-stock.repeated has [Bomb Bag]))
    - across(some(shop-stock.repeated has [Rope Pile]))
    - across(some(shop-stock.repeated has [Parachute]))
    - {like: rerolls, measure: {most_of_one: "max(number(oMattock, self.forSale), number(oGloves, self.forSale), number(oCompass, self.forSale))"}, expect: most(most_of_one) == $2}
  The check is for:
    - {scene: store-level, each: {ware: [oCompass, oGloves]}, setup: [do: global.hasCompass = true; global.hasGloves = true], measure: {stocked: "count(destroy(oItem, self.held))", gained: change(gear()), paid: -change(global.money)}, expect: [stocked == 1, gained == 0, paid > 0],
       steps: [do: go_to(on_sale(object_by_name(ware))); global.money = 100000, wait: 4, start, play: pick-up, wait: 2, {hold: P, wait: 2}]}
    - {replay: fidelity/replays/shop-seed-11-compass-restocked.txt, frames: 1900.., expect: [always(global.hasCompass), "ever(any(oCompass, self.held and self.cost > 0))"]}
  Bomb Bag $2,500: ["price(Bomb Bag, level: 2).paid == $1", "price(Bomb Bag, level: 5).paid == $2", "price(Bomb Bag, level: 9).paid == $3", "price(Bomb Bag, level: 13).paid == $4", "price(Bomb Bag, level: 15).paid == $5"]
  Rope Pile $2,500: ["price(Rope Pile, level: 2).paid == $1", "price(Rope Pile, level: 5).paid == $2", "price(Rope Pile, level: 9).paid == $3", "price(Rope Pile, level: 13).paid == $4", "price(Rope Pile, level: 15).paid == $5"]
  Parachute $2,000: ["price(Parachute, level: 2).paid == $1", "price(Parachute, level: 5).paid == $2", "price(Parachute, level: 9).paid == $3", "price(Parachute, level: 13).paid == $4", "price(Parachute, level: 15).paid == $5"]
  Compass $3,000: ["price(Compass, level: 2).paid == $1", "price(Compass, level: 5).paid == $2", "price(Compass, level: 9).paid == $3", "price(Compass, level: 13).paid == $4", "price(Compass, level: 15).paid == $5"]
  Mattock $8,000: ["price(Mattock, level: 2).paid == $1", "price(Mattock, level: 5).paid == $2", "price(Mattock, level: 9).paid == $3", "price(Mattock, level: 13).paid == $4", "price(Mattock, level: 15).paid == $5"]
  Climbing Gloves $8,000: ["price(Gloves, level: 2).paid == $1", "price(Gloves, level: 5).paid == $2", "price(Gloves, level: 9).paid == $3", "price(Gloves, level: 13).paid == $4", "price(Gloves, level: 15).paid == $5"]
  A Black Market's stores:
    {scene: shop-level, each: {level: [6, 7, 8], market: [true, false]}, setup: [{force: 'roll("scripts/scrShopItemsGen.gml:161-169")', to: arg1}, {force: 'roll("scripts/scrShopItemsGen.gml:160")', to: 2}], steps: [require: number(oShopkeeper) > 0],
     measure: {asked: "string(level) + \":\" + string(highest(oRopePile, self.cost, self.forSale))", there: 'count(within(create(oRopePile), "scripts/scrRoomGenMarket.gml:357-360")) > 0', price: "highest(oRopePile, self.cost, self.forSale)"},
     expect: [there == market, across(items(distinct(asked))) == 3, across(items(distinct(price))) == 3]}
  When the player first:
    - {scene: store-level, steps: [wait: 4, mark: outside, do: go_to(on_sale(oItem)), wait: 4, do: go_to(find(oEntrance)), wait: 4, do: go_to(on_sale(oItem)), wait: 4],
       expect: ['count(write(global.message, string_pos("WELCOME", it) > 0)) == 1', 'count(before(write(global.message), mark("outside"))) == 0']}
    - scene: holding
      steps: [{hold: right, wait: 40, until: oPlayer1.x > 300}, wait: 30]
      measure: {offer: 'last(call(draw_text, is_message(arg2)), arg2) == "A COMPASS FOR $" + string(wanted.cost) + "."', prompt: "last(call(draw_text, arg1 == 224), arg2)", walked: change(oShopkeeper.x), apart: "total(oShopkeeper, distance_to_object(oPlayer1))"}
      expect: [offer, prompt == $2, walked > 32, apart < 32]
  The pay key in:
    - price(ware).paid > 0
    - handover(Parachute|Compass|Gloves|Cape|Jetpack|Spectacles|Spring Shoes|Spike Shoes|Mitt|Paste, way: paying).taken
    - handover(Mattock|Pistol|Machete|Bow|Shotgun|Web Cannon|Teleporter, way: paying).in-hands
    - scene: holding
      each: {ware: [oBombBag, oRopePile, oParaPickup, oGloves, oCompass, oMattock]}
      steps: [do: price = wanted.cost, {hold: P, wait: 2}, do: "put_player(400, 120)", wait: 3]
      measure: {overpaid: -change(global.money) - price, bombs: change(global.bombs), ropes: change(global.rope), worn: change(gear()), kept: now(held(oMattock)), thief: global.thiefLevel}
      expect: [overpaid == 0, (bombs > 0) == (ware == "oBombBag"), (ropes > 0) == (ware == "oRopePile"), kept == (ware == "oMattock"), (bombs > 0) + (ropes > 0) + worn + kept == 1, thief == 0]
  A player without the:
    {scene: holding, each: {short: [1, 0]}, steps: [do: global.money = wanted.cost - short, start, {hold: P, wait: 3}], measure: {said: "last(call(draw_text, is_message(arg2)), arg2)", dropped: "number(oCompass, not self.held and self.cost > 0)", paid: -change(global.money)},
     expect: [{short: said == $1}, dropped == short, (paid == 0) == short]}
  These anger him each:
    - angers(Shopkeeper, act: stealing|bomb|vandalism).angry
    - {scene: holding, each: {deed: [1, 2, 3]}, measure: {said: "last(call(draw_text, is_message(arg2)), string_copy(arg2, 1, 3))", cross: angry()}, expect: [cross, across(items(distinct(said))) == 3],
       steps: [{if: deed == 1, do: "put_player(400, 120)"}, {if: deed == 2, do: "with (instance_create(280, 120, oBomb)) armed = true"}, {if: deed == 3, do: "instance_create(300, 150, oExplosion)"}, wait: 4]}
  A ware leaves the / FAQ > The Shopkeeper shouts COME:
    {id: theft, scene: taken-out, each: {way: [ahead, behind, thrown]}, expect: [cross, for_sale == 0, said == $1],
     measure: {cross: angry(), for_sale: "number(oItem, y > 0 and self.cost > 0)", said: "last(call(draw_text, is_message(arg2)), arg2)"}}
  A ware carried or: {like: theft, expect: [cross, for_sale == 0]}
  An armed bomb in:
    - angers(Shopkeeper, act: bomb).message == $3
    - {scene: in-store, search: {for: gap, from: 40, to: 125, until: not cross}, steps: [do: "bomb = instance_create(208 + gap, 124, oBomb); bomb.armed = true", start, wait: 2],
       measure: {cross: angry(), apart: "total(oBomb, distance_to_object(oShopkeeper))"}, expect: apart == $1.exact}
    - {scene: in-store, steps: [do: "with (instance_create(230, 160, oBomb)) armed = true", start, wait: 2], expect: not angry(), control: {steps: [do: "with (instance_create(230, 120, oBomb)) armed = true", start, wait: 2]}}
    - scene: in-store
      rolls: roll("objects/oMonkey/step.gml:261")
      steps: [{force: 'roll("objects/oMonkey/step.gml:200-244")', to: arg1}, do: "monkey = instance_create(oPlayer1.x - 8, 112, oMonkey)", start,
              {wait: 120, until: appears(oBomb), keep: "if (monkey.status != monkey.GRAB) { monkey.x = oPlayer1.x - 8; monkey.y = oPlayer1.y - 8; }"}, wait: 3]
      measure: {thrown: count(create(oBomb)), cross: angry(), said: global.message}
      expect: [thrown == 1, odds(cross) == $2, {cross: said == $3}]
  A bomb arrow readied:
    {scene: in-store, each: {spot: [300, 400]}, steps: [do: "put_player(spot, 120); with (instance_create(spot, 124, oBow)) { cost = 0; forSale = false; }", wait: 2, play: pick-up, wait: 20, start, press: X, wait: 66, press: A, wait: 5],
     measure: {readied: oPlayer1.holdArrow == oPlayer1.ARROW_BOMB, cross: angry(), said: "last(call(draw_text, is_message(arg2)), arg2)"}, expect: [readied, cross == (spot < 336), {spot < 336: said == $1}]}
  The Whip or a:
    id: struck
    scene: in-store
    each: {blow: [whip, rock]}
    steps:
      - do: put_player(232, 120); oPlayer1.facing = oPlayer1.LEFT
      - start
      - {if: blow == "rock", do: "with (instance_create(236, 118, oRock)) { xVel = -8; safe = true; }"}
      - {if: blow == "shot", do: "with (instance_create(226, 118, oBullet)) { xVel = -6; yVel = 0; }"}
      - {if: blow == "whip", hold: X, wait: 1}
      - {wait: 90, until: angry()}
      - {wait: 2, keep: with (oBullet) instance_destroy()}
    measure: {cross: ever(angry()), shouts: count(write(global.message)), marked: change(global.thiefLevel), for_sale: "number(oItem, y > 0 and self.cost > 0)"}
    expect: [cross, shouts == 0, marked == 0, for_sale == 0]
  Once any Shopkeeper has:
    {scene: in-store, steps: [do: "with (instance_create(340, 112, oShopkeeper)) hp = 0; put_player(320, 120)", wait: 2, do: "with (instance_create(230, 120, oBomb)) armed = true", start, wait: 3], expect: "last(call(draw_text, is_message(arg2)), arg2) == $2"}
  A bomb lit by:
    scene: in-store
    each: {lit_by: [chest, explosion, player]}
    steps:
      - {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1}
      - do: with (oSolid) invincible = true; put_player(300, 120)
      - {if: lit_by == "chest", do: "instance_create(300, 120, oChest)"}
      - {if: lit_by == "explosion", do: "put_player(400, 120); instance_create(290, 124, oBomb); instance_create(300, 110, oExplosion)"}
      - {if: lit_by == "chest", hold: up X, wait: 1}
      - {if: lit_by == "player", hold: down A, wait: 1}
      - wait: 3
    measure: {lit: "ever(any(oBomb, sprite_index == sBombArmed and x < 336 and distance_to_object(oShopkeeper) < 96))", cross: ever(angry())}
    expect: [lit, cross == (lit_by == "player")]
  Angered he gives the:
    - {like: struck, expect: [cross, for_sale == 0]}
    - {scene: arena, each: {side: [-1, 1]}, steps: [do: "instance_create(192 + 96 * side, 144, oBlock); keeper = stand(oShopkeeper, 150 * side); keeper.status = keeper.ATTACK; put_player(200, 152)", start, {wait: 24, keep: "view_xview[0] = 40 + 30 * side"}],
       measure: {pace: "most(frames(), (was(keeper.x) - keeper.x) * side)", rose: "144 - least(frames(), keeper.y)"}, unit: pixels a step, expect: [pace == $1, rose > 16]}
    - {scene: pinned-keeper, with: {time: 70}, each: {side: [-1, 1]}, measure: {pellets: "most(frames(), added(oBullet))", wait: "steps(frames(appears(oBullet)), nth(frames(appears(oBullet)), 2))"}, expect: [pellets == $2, wait >= $4.exact, wait <= $4.exact + 1]}
    - {scene: pinned-keeper, each: {side: [-1, 1]}, search: {for: gap, from: 40, to: 130, until: shots == 0}, measure: {shots: count(create(oBullet)), apart: "least(frames(), total(keeper, distance_to_object(oPlayer1)))"}, expect: apart == $5.exact}
    - {scene: pinned-keeper, search: {for: rise, from: 0, to: 60, until: shots == 0}, measure: {shots: count(create(oBullet))}, expect: rise == $6}
    - {scene: pinned-keeper, search: {for: rise, from: -50, to: 0, until: shots > 0}, measure: {shots: count(create(oBullet))}, expect: 1 - rise == $6}
    - {scene: pinned-keeper, with: {away: true}, each: {side: [-1, 1]}, expect: count(create(oBullet)) == 0, control: {with: {away: false}}}
  Except while he stands:
    - id: touch
      scene: arena
      with: {roof: false}
      each: {mood: [0, 1, 2, 4]}
      steps: [do: "stand(oRock, 0)", play: pick-up, wait: 2, {if: roof, do: "instance_create(192, 128, oBlock); instance_create(208, 128, oBlock)"},
              do: "keeper = stand(oShopkeeper, 5); keeper.status = mood; keeper.hasGun = false", start, wait: 4]
      measure: {thrown: "ever(stunned(oPlayer1) and moves(oPlayer1, up))", dropped: not now(held(oRock))}
      expect: [thrown == (mood != 0), dropped == thrown]
    - {scene: holding, steps: [do: "put_player(oShopkeeper.x + 10, 120)", start, wait: 4], expect: ["ever(touches(oPlayer1, oShopkeeper) and any(oShopkeeper, self.status == self.FOLLOW))", not stunned(oPlayer1), now(held(oCompass))]}
    - {like: touch, with: {roof: true}, each: {mood: [2]}, expect: thrown, caveat: With a block just over his head he takes a heart instead of throwing.}
  The player picks the: {clip: general-store/theft, expect: [held(oCompass), "ever(goes(oCompass) and not grounded(oPlayer1))", change(global.hasCompass) == 1]}
  Stealing > In the clip the / caption > The shopkeeper shouts Come:
    clip: general-store/theft
    expect: ["ever(goes(oCompass) and not grounded(oPlayer1))", change(global.hasCompass) == 1, "steps(create(oBullet), when(hurt(oPlayer1))) > 10", "moves(oShopkeeper, up)", "ever(dies(oPlayer1) and goes(oBullet))"]
  Carried out it goes:
    {scene: taken-out, each: {way: [ahead, behind]}, steps: [mark: out, {wait: 2, keep: "oShopkeeper.y = -100; with (oBullet) instance_destroy()"}, play: set-down, do: "with (oCompass) put_player(x, 120)", play: pick-up],
     measure: {at_once: 'count(before(write(global.hasCompass, it), mark("out")))', worn: global.hasCompass, freed: 'count(within(write(oCompass.cost, it == 0), "objects/oItem/step.gml:17-34"))'}, expect: [at_once == (way == "behind"), freed == (way == "ahead"), worn]}
  Each angering adds:
    - angers(Shopkeeper, act: stealing).wanted == $1
    - {scene: in-store, each: {already: [0, 1, 2]}, steps: [do: "global.thiefLevel = already; with (instance_create(230, 120, oBomb)) armed = true", start, wait: 2], measure: {added_on: first(write(global.thiefLevel)) - already},
       expect: [{already == 0: added_on == $1}, {already > 0: added_on == $2}, "across(most(already, added_on == 2)) == $3"]}
    - {scene: taken-out, with: {way: behind}, steps: [do: "oShopkeeper.y = -100; with (oBullet) instance_destroy(); instance_create(392, 112, oExit); put_player(400, 120)", start, wait: 4, {hold: up, wait: 2}, {wait: 90, until: instance_exists(oTransition)}],
       expect: [-change(global.thiefLevel) == $4, "last(write(global.thiefLevel)) == 1"]}
  While it's above:
    - id: killed
      scene: arena
      each: {cause: [crushed, crushed-stunned, spikes, explosion, lava]}
      steps:
        - do: keeper = stand(oShopkeeper, 80)
        - {if: cause == "crushed-stunned", do: keeper.status = keeper.STUNNED; keeper.counter = 50}
        - {if: 'string_pos("crushed", cause) > 0', do: "instance_create(272, 144, oBlock)"}
        - {if: cause == "spikes", do: "instance_create(272, 144, oSpikes); keeper.y = 80"}
        - {if: cause == "explosion", do: "keeper.y = 90; instance_create(280, 98, oExplosion); with (oSolid) invincible = true"}
        - {if: cause == "lava", do: "instance_create(272, 144, oLava); keeper.y = 110"}
        - {wait: 90, until: global.murderer or number(oShopkeeper) == 0}
        - do: dead_now = not any(oShopkeeper, self.hp > 0)
        - {wait: 3, keep: "global.currLevel += 1; room_goto(rLevel)"}
      measure: {died: dead_now, guards: 'count(within(create(oShopkeeper), "scripts/scrInitLevel.gml:245-257"))', marked: "count(write(global.murderer, it))"}
      expect: [died, marked > 0, guards == 3]
    - {scene: arena, with: {level: 10}, steps: [do: "put_player(200, room_height - 40); instance_create(192, room_height - 32, oBlock); instance_create(260, room_height - 60, oShopkeeper)", start, {wait: 40, until: goes(oShopkeeper)}],
       expect: [goes(oShopkeeper), global.murderer], caveat: A Shopkeeper who falls out of the level is gone without marking the player.}
  A Shopkeeper waits by:
    - {id: guards, scene: plain-level, each: {level: [3, 6, 10, 14], crime: [none, theft, murder]}, setup: [do: 'global.thiefLevel = crime == "theft"; global.murderer = crime == "murder"'],
       measure: {guards: 'number(oShopkeeper, self.status == self.PATROL and any(oExit, self.type == "Exit" and x == other.x and y == other.y))'}, expect: [guards == (crime != "none"), across(most(guards)) == 1]}
    - {like: guards, each: {level: [16], crime: [theft]}, expect: number(oShopkeeper) == 1, <<: &lair {known: "the guard is put by each door whose type is that of an ordinary exit, and the Lair has none",
       says: No Shopkeeper waits in Olmec's Lair., words: each level's exit, fix: the exit of each level before Olmec's Lair, finding: lair-no-guard}}
    - {<<: *lair, scene: arena, with: {level: 15}, steps: [do: "with (stand(oShopkeeper, 80)) hp = 0", wait: 3, start, {wait: 2, keep: "if (room != rOlmec) { global.currLevel = 16; room_goto(rOlmec); }"}],
       expect: [now(room == rOlmec and global.murderer), count(create(oShopkeeper)) == 1]}
  On the next level: {like: guards}
  A shop's Shopkeeper doesn't:
    {scene: store-level, setup: [do: global.thiefLevel = 1], steps: [do: "put_player(320, 120)", wait: 4], expect: ['count(write(global.message, string_pos("WELCOME", it) > 0)) == 0', "ever(any(oShopkeeper, x < 336 and y < 144 and self.status > 0))"]}
  He walks about and:
    - {scene: arena, each: {crime: [theft, murder]}, steps: [do: 'stand(oShopkeeper, 130); global.thiefLevel = crime == "theft"; global.murderer = crime == "murder"', start, {wait: 120, until: "moves(oShopkeeper, sideways)"}],
       expect: ["moves(oShopkeeper, sideways)", "ever(any(oShopkeeper, self.status == self.PATROL or self.status == self.WALK))"]}
    - {scene: pinned-keeper, with: {mood: 4}, each: {side: [-1, 1]}, search: {for: gap, from: 30, to: 130, until: not cross}, measure: {cross: ever(angry()), apart: "first(start(), total(keeper, distance_to_object(oPlayer1)))"}, expect: apart == $1.exact}
    - {scene: pinned-keeper, with: {mood: 4, gap: 40}, each: {rise: [-40, 15, 17]}, measure: {cross: ever(angry())}, expect: [cross == (rise < 16), "across(least(rise, not cross)) == $2 + 1"]}
    - {scene: pinned-keeper, with: {mood: 4}, each: {gap: [0, 8], rise: [70, -110]}, measure: {cross: ever(angry())}, expect: [cross == (gap == 0), across(runs(cross)) == 2]}
    - {scene: pinned-keeper, with: {mood: 4, gap: 40}, search: {for: rise, from: 0, to: 40, until: not cross}, measure: {cross: ever(angry())}, expect: rise - 1 == $2,
       <<: &below {known: "the test is for less than 16, so a player one whole tile lower is left alone", says: He does not attack a player who is exactly 16 pixels below him., words: no more than 16 below, fix: less than 16 below, finding: patrol-one-tile-below}}
    - {<<: *below, level: "1000001\n1000!01\n1@01111\n1111111", steps: [do: global.thiefLevel = 1, start, wait: 3], measure: {lower: oPlayer1.y - oShopkeeper.y - 8, cross: ever(angry())}, expect: [lower == $2, cross]}
  Every ware is free / With no Shopkeeper left:
    {scene: in-store, each: {cause: [theft, murder, gone]}, steps: [do: 'global.thiefLevel = cause == "theft"; global.murderer = cause == "murder"; put_player(330, 120); if (cause == "gone") with (oShopkeeper) instance_destroy()', start, wait: 1],
     measure: {priced: "number(oItem, y > 0 and self.cost > 0)", freed: "count(write(oItem.cost, it == 0))", cross: angry()}, expect: [freed == 4, priced == 0, not cross], control: {each: {cause: [none]}}}
  and the shop's wall:
    {scene: store-level, each: {crime: [none, theft, murder]}, setup: [do: 'global.thiefLevel = crime == "theft"; global.murderer = crime == "murder"'],
     measure: {posters: "count(call(tile_add, arg0 == bgWanted and arg1 == 0 and at_shop(arg5, arg6)))"}, expect: [posters == (crime != "none"), across(most(posters)) == 1]}
  caption > On the level after / As the player comes:
    &guarded {clip: general-store/waiting-shopkeeper, expect: ["ever(any(oShopkeeper, self.hasGun and distance_to_object(oExit) < 64))", "ever(angry() and moves(oShopkeeper, up))", ever(oPlayer1.sprite_index == sPExit), not hurt(oPlayer1)]}
  In the clip on:
    - *guarded
    - {replay: fidelity/replays/shop-seed-3-thief-next-level.txt, frames: 1650..1975, expect: ['count(within(create(oShopkeeper), "scripts/scrInitLevel.gml:245-257")) == 1', ever(angry()), change(global.currLevel) == 1, change(global.plife) == 0]}
  The Whip thrown items:
    - {like: struck, each: {blow: [whip, rock, shot]}}
    - {scene: in-store, steps: [do: "put_player(232, 120); oPlayer1.facing = oPlayer1.LEFT", {hold: X, wait: 20, until: angry()}, {wait: 1, keep: oShopkeeper.hasGun = false}, do: "oShopkeeper.y = -100; with (oBullet) instance_destroy(); wanted.x = 400; put_player(400, 120)",
       wait: 20, play: pick-up], expect: [change(global.hasCompass) == 1, global.thiefLevel == 0]}
    - {replay: fidelity/replays/shop-seed-11-whip.txt, frames: 1280.., expect: [ever(angry()), never(global.thiefLevel > 0), "first(start(), number(oItem, self.forSale)) > 0", "number(oBombBag, self.cost > 0) == 0"]}
  One is marked angry:
    - replay: fidelity/replays/shop-seed-9-market-bomb.txt
      frames: 1100..
      measure:
        keepers: count(create(oShopkeeper))
        rises: distinct(changes(write(global.thiefLevel), it))
        again: count(frames(global.thiefLevel > was(global.thiefLevel)))
        on_screen: count(after(line("scripts/scrShopkeeperAnger.gml:21", in_view(shp)), nth(frames(global.thiefLevel > 0), 2)))
        peak: most(frames(), global.thiefLevel)
        burning: count(frames(any(oBomb, self.armed)))
      expect: [keepers == $2, rises == $3, again >= burning - 1, on_screen == 0, peak > $5]
    - {replay: fidelity/replays/shop-seed-9-market-bomb.txt, frames: 1100.., expect: "steps(when(global.thiefLevel > 0), when(global.thiefLevel > 400)) < $6"}
  Locations > From level:
    - not feature-odds(shop-room, level: 1|16).possible
    - feature-odds(shop-room, level: 2).odds == 1
    - feature-odds(shop-room, level: 3).odds == $4 / 3
    - feature-odds(shop-room, level: 8).odds == $4 / 8
    - feature-odds(shop-room, level: 15).odds == $4 / $2
  Shops are built from: ["not feature-odds(shop-room, level: 1).possible", "feature-odds(shop-room, level: 2).odds == 1", "feature-odds(shop-room, level: 8).odds < 1"]
  Buying in a General / Shoplifting from a General / A shopkeeper waiting by: {no-claim: the clip's title}
  The shop goes in:
    {scene: plain-level, each: {level: [2, 6, 10, 14]}, with: {shop: true}, seeds: 4, expect: [choices == suiting, shops == (suiting > 0), placed == shops, across(some(shops > 0))],
     measure: {choices: 'sum(roll("scripts/scrLevelGen.gml:278"), arg1 - arg0 + 1)', suiting: "number(oRoom, (planned_room(x, y) == 0 or at_shop(x, y)) and by_way((x - 16) div 160, (y - 16) div 128))", shops: number(oShopkeeper), placed: "number(oShopkeeper, at_shop(x, y) and by_way((x - 16) div 160, (y - 16) div 128))"}}
  It's a General Store / Each is a General: shop-kind(place: mines|jungle|ice-caves|temple|yeti-lair).odds == $1
  and one time in:
    - shop-kind(place: sacrifice-pit).odds == $1
    - shop-kind(Kissing Parlor, place: sacrifice-pit).built == 0
    - room-contents(Damsel, place: sacrifice-pit).count == 1
    - {scene: straight-path, with: {level: 14, pit: true}, expect: ['1 / last(roll("scripts/scrRoomGen4.gml:155-188"), arg1) == $1', 'count(line("scripts/scrRoomGen4.gml:159", oGame.damsel)) > 0', "first(write(oGame.damsel, it), global.sacrificePit)"]}
  No level has a:
    {scene: straight-path, with: {level: 6}, each: {market: [true, false]}, steps: [start, {wait: 9, keep: "global.currLevel += 1; room_goto(level_room())"}], measure: {shops: count(create(oShopkeeper))}, expect: [{market: shops == 0}, {not market: shops == 9}]}
  and Olmec's Lair has: not found-in(Shopkeeper, place: olmecs-lair).found
  A Black Market has five:
    {like: markets, expect: [shops == $1, {not gave_up: items(styles) == $3}, odds(gave_up) == $4, {gave_up: 'generals == 1 + (left != 1)'}]}
  The source calls it:
    - {scene: store-level, expect: "last(write(oShopkeeper.style)) == $1"}
    - {like: welcome, measure: {name_of_shop: "last(call(draw_text, is_message(arg2)), string_copy(arg2, 20, string_length(arg2) - 20))"}, expect: name_of_shop == $2}
  A Black Market can: {like: markets, expect: [across(most(generals)) == $1, {generals > 1: items(styles) == 4}]}
  But it checks for:
    - {like: markets, expect: [gave_up == (pick == left + 1 or pick == left - 4), odds(gave_up) == $5, {gave_up and left > 1: generals == $6}, {gave_up and left > 1: items(styles) == 4}, {not gave_up or left == 1: generals == 1}]}
    - {replay: fidelity/replays/shop-seed-9-market-two-general-stores.txt, frames: 1160..1180, expect: ['number(oShopkeeper, self.style == "General") == $6', 'count(line("scripts/scrRoomGenMarket.gml:137")) == 1']}
  In the clip in / caption > The player walks into:
    {clip: quirks/market-two-general-stores, measure: {said: "list(write(global.message))"}, expect: ['has(item(said, 1), "DUKE")', 'has(item(said, 2), "LEMMY")', 'count(write(global.message, string_pos("SUPPLY", it) > 0)) == 2', 'number(oShopkeeper, self.style == "Rare") == 0']}
  A Black Market with two: {clip: quirks/market-two-general-stores, expect: 'number(oShopkeeper, self.style == "General") == $1'}
  The Black Market's fifth: {clip: quirks/market-two-general-stores, expect: ['number(oShopkeeper, self.style == "General") == $2', 'number(oShopkeeper, self.style == "Rare") == 0']}
  While the player is:
    - {scene: straight-path, with: {skipped: 4}, setup: [do: global.thiefLevel = 1, {force: 'roll("scripts/scrRoomGen.gml:173-204")', to: 1}], steps: [start, wait: 3, mark: comes, do: "go_to(find(oSign)); oPlayer1.invincible = 99", wait: 2],
       expect: ['count(before(write(global.itemsStolen), mark("comes"))) == 0', change(global.itemsStolen) == 4, never(held(oItem))]}
    - {replay: fidelity/replays/shop-seed-3-thief-next-level.txt, frames: 1658..1900, expect: [change(global.itemsStolen) > 2, 'count(line("objects/oItem/step.gml:12", self.held)) == 0', always(global.thiefLevel > 0)]}
  A ware the player:
    - {scene: taken-out, each: {way: [ahead, behind]}, measure: {counted: 'count(line("objects/oItem/step.gml:22", id == wanted))', total: 'count(within(write(global.itemsStolen), "objects/oItem/step.gml:17-26"))', shouted: 'count(within(write(global.thiefLevel), "objects/oPlayer1/step.gml:541-557"))'}, expect: [count(write(global.thiefLevel)) > 0, counted == (way == "ahead"), total == counted, shouted == (way == "behind")]}
    - {replay: fidelity/replays/item-seed-26-parachute.txt, frames: 1480..1530, expect: [change(global.hasParachute) == 1, change(global.thiefLevel) == 2, 'count(within(write(global.itemsStolen), "objects/oItem/step.gml:17-26")) == 0']}
