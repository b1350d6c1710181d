# Phrases read the price, and the stock sentences on where they are found.
format: 2
page: spectacles
scenes:
  pair-in-shop:
    about: the player holds a pair that is for sale, in a shop that ends just to his left
    scene: yard
    with: {worn: false}
    steps:
      - {if: worn, do: "put_near(oSpectacles, 0, 0)"}
      - {if: worn, play: pick-up}
      - do: "mark_shop(2, 2); put_near(oShopkeeper, 110, -8); global.money = 50000; with (instance_create(oPlayer1.x, oPlayer1.y, oSpectacles)) forSale = true"
      - play: pick-up
      - wait: 6
      - start
claims:
  Spectacles are an equipment: price.paid == $1
  Sold in Clothing Shop: "shop-stock(Clothing Shop|Rare Shop).wares has [Spectacles]"
  Picking up a free:
    - pickup.taken
    - handover.taken
    - pickup.whole-message == $3
    - "handover(way: paying).whole-message == $3"
    - worn-icon.joins
    - {fact: "handover(way: stealing).whole-message == $3", known: &unseen "the Shopkeeper's shout replaces the message in the same step, before it is drawn",
       says: &shout "Stolen Spectacles show the Shopkeeper's shout, and never their own message.", finding: stolen-ware-message}
    - {replay: fidelity/replays/item-seed-77-spectacles.txt, frames: 920..960, expect: [goes(oSpectacles), 'count(call(draw_text, string_pos("YOU GOT", string(arg2)) > 0)) > 0'], known: *unseen, says: *shout, finding: stolen-ware-message}
  Effect Shows items and / Wearing them the player / So treasure and items:
    {scene: seen-through, each: {load: [oJetpack, oRubyBig], rock: [oBrick, oLush, oDark, oTemple]}, expect: ["first(frames(), piece.depth) - cover.depth > 0", piece.depth - cover.depth < 0], control: {with: {gear: oCompass}}}
  At once climbing gloves / The clip shows a:
    clip: spectacles/reveal
    measure: {gems: "first(frames(global.hasSpectacles), number(oTreasure, self.depth < 100 and was(self.depth) > 100 and at(x, y, oBrick) != noone))",
              gloves: "first(frames(global.hasSpectacles), number(oGloves, self.depth < 100 and was(self.depth) > 100 and at(x, y, oBrick) != noone))"}
    expect: [gems == $1, gloves == 1, goes(oSpectacles)]
  Every item is drawn:
    - scene: seen-through
      each: {load: [oGloves, oShotgun, oRock, oCrate, oChest, oBombBag, oKey, oArrow, oBomb, oGoldIdol]}
      expect: [piece.depth == $1, "first(frames(), piece.depth) == $2", piece.depth - cover.depth < 0]
    - {scene: seen-through, each: {load: [oRubyBig, oEmerald, oGoldNugget, oGoldBar, oDiamond]}, expect: [piece.depth == $3, "first(frames(), piece.depth) == $4", piece.depth - cover.depth < 0]}
    - {scene: yard, each: {worn: [0, 1]}, steps: [do: global.hasSpectacles = worn, {hold: A, wait: 1}], measure: {made_at: 'last(within(write(oBomb.depth), "objects/oItem/create.gml:39-40"))'},
       expect: [{worn: made_at == $1}, {not worn: made_at == $2}]}
    - &own {scene: yard, steps: [do: "piece = put_near(oJar, 64, 0); put_near(oSpectacles, 0, 0)", start, play: pick-up, wait: 4], expect: [goes(oSpectacles), piece.depth == $1],
       known: Jars and Skulls have step code of their own that sets their depth to 100, says: "A Jar is drawn at depth 100, with Spectacles or without.", words: Every item, fix: Most items, finding: jar-depth}
    - {<<: *own, steps: [do: "put_near(oSpectacles, 0, 0)", play: pick-up, do: "piece = put_near(oSkull, 64, 0)", wait: 4], says: "A Skull is drawn at depth 100, with Spectacles or without."}
  The Dice House's dice:
    {scene: yard, with: {gear: oSpectacles}, steps: [do: "cover = put_near(oBrick, 88, -8); piece = put_near(oDice, 64, 0); put_near(gear, 0, 0)", start, wait: 2, play: pick-up, wait: 2],
     expect: ["first(frames(), piece.depth) - cover.depth > 0", piece.depth - cover.depth < 0], control: {with: {gear: oCompass}}}
  A thing off the:
    scene: yard
    each: {load: [oRubyBig, oGloves]}
    steps: [do: "piece = instance_create(view_xview[0] + 360, 184, object_by_name(load)); put_near(oSpectacles, 0, 0)", start, play: pick-up, wait: 6, mark: worn, {hold: right, wait: 90, until: "piece.x < view_xview[0] + 320"}, wait: 2]
    expect: ['last(before(frames(global.hasSpectacles), mark("worn")), piece.depth) >= 100', piece.depth < 100]
  Obtaining > The Mines: [price(level: 2).paid == $1, price(level: 3).paid == $2, price(level: 4).paid == $3]
  Obtaining > The Jungle: [price(level: 5).paid == $1, price(level: 6).paid == $2, price(level: 7).paid == $3, price(level: 8).paid == $4]
  Obtaining > The Ice Caves: [price(level: 9).paid == $1, price(level: 10).paid == $2, price(level: 11).paid == $3, price(level: 12).paid == $4]
  Obtaining > The Temple: [price(level: 13).paid == $1, price(level: 14).paid == $2, price(level: 15).paid == $3]
  ice hides none its:
    - {scene: plain-level, with: {level: 10}, expect: [count(create(oIce)) > 0, 'distinct(line("objects/oIce/create.gml:3-4")) == "3"']}
    - unchecked: the cited line is a comment, which neither a run nor a source query can read
  Carrying a pair out:
    - {replay: fidelity/replays/item-seed-77-spectacles.txt, frames: 920..960, expect: [held(oSpectacles), change(global.hasSpectacles) == 1, change(global.money) == 0, "ever(any(oShopkeeper, self.status == self.ATTACK))"]}
    - scene: pair-in-shop
      each: {backward: [0, 1]}
      steps: [{if: backward, do: oPlayer1.x = 334}, {if: not backward, hold: down left, wait: 60, until: global.thiefLevel > 0}, wait: 2]
      measure: {worn_now: global.hasSpectacles, angry: "ever(any(oShopkeeper, self.status == self.ATTACK))"}
      expect: [angry, worn_now - backward == 0]
  Seeing a buried item:
    {scene: yard, with: {buried: true}, steps: [do: "global.hasSpectacles = true; piece = put_near(oMattock, 8, 4); if (buried) put_near(oBlock, 7, -8)", start, play: pick-up],
     expect: [never(held(oMattock)), 'count(line("objects/oPlayer1/step.gml:1208")) == 1'], control: {with: {buried: false}}}
  The Udjat Eye puts / FAQ > Both make buried treasure:
    {scene: seen-through, each: {load: [oRubyBig, oGoldNugget, oGloves], gear: [oUdjatEye, oSpectacles]}, measure: {front: piece.depth < cover.depth, hidden: "first(frames(), piece.depth > cover.depth)"},
     expect: [hidden, {load == "oGloves" and gear == "oUdjatEye": not front}, {load != "oGloves" or gear == "oSpectacles": front}]}
  A shop can stock:
    - scene: shop-level
      with: {kind: 5}
      setup: [do: global.hasSpectacles = true, {force: 'roll("scripts/scrShopItemsGen.gml:74")', to: arg1}, {force: 'roll("scripts/scrShopItemsGen.gml:73")', to: 2}]
      steps: [require: on_sale(oItem) != noone]
      expect: ['count(within(create(oSpectacles), "scripts/scrShopItemsGen.gml:68-101")) == 1', 'count(within(create(oItem), "scripts/scrShopItemsGen.gml:68-101")) > 1']
    - {scene: pair-in-shop, with: {worn: true}, steps: [{hold: P, wait: 1}, wait: 3],
       expect: [goes(oSpectacles), change(global.money) < 0, "list(write(global.hasSpectacles)) == \"1\"", "count(call(draw_sprite, arg0 == sSpectaclesIcon)) - count(frames()) == 0"]}
  Past level:
    scene: shop-level
    with: {kind: 5}
    each: {level: [2, 3, 4]}
    setup: &stocked [{force: 'roll("scripts/scrShopItemsGen.gml:74")', to: arg1}, {force: 'roll("scripts/scrShopItemsGen.gml:73")', to: 2}]
    steps: [require: on_sale(oSpectacles) != noone, do: go_to(on_sale(oSpectacles)), wait: 4, play: pick-up, wait: 3]
    measure: {rebuilt: 'count(write(oSpectacles.buyMessage)) > 1', offer: 'last(call(draw_text, string_pos("SPECTACLES", string(arg2)) > 0), arg2 == "A " + string_upper(oSpectacles.type) + " FOR $" + string(oSpectacles.cost) + ".")',
              last_set: 'last(write(oSpectacles.buyMessage), string_pos(string(self.cost), it) > 0)'}
    expect: [last_set, rebuilt - offer == 0, "across(most(level, not rebuilt)) == $1"]
  and as the Spectacles: price(level: 3).offer == $1
  and A SPECTACLES FOR:
    {replay: fidelity/replays/item-seed-77-spectacles.txt, frames: 920..950, expect: ['first(call(draw_text, string_pos("SPECTACLES FOR", string(arg2)) > 0), arg2) == $1', global.currLevel == $2]}
  FAQ > the first with shops: [price(level: 2).paid == $1, price(level: 15).paid == $5, price(level: first).paid == $1, price-rise.percent == $4]
  Free ones come out: ["drop-odds(Crate, item: spectacles).roll == $1", "buried-odds(area: mines).share > 0"]
  and level: {scene: level, each: {level: [16]}, seeds: 4, measure: {lair: count(create(oOlmec)) == 1}, expect: [lair, count(create(oShopkeeper)) == 0, "across(most(level, lair)) == $1"]}
  Kali never gives a: "gift-odds(owned: same).odds == 0"
