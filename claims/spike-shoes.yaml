# Phrases read the infobox's price and the stock sentences on where they are found, so those are not here.
format: 2
page: spike-shoes
scenes:
  altar-gift:
    about: a Damsel is sacrificed, which earns the first gift; the player has the `owned` shoes
    scene: attack-room
    with: {owned: neither}
    steps:
      - do: |
          global.hasSpringShoes = owned == "spring"; global.hasSpikeShoes = owned == "spike";
          instance_create(160, 128, oSacAltarLeft); instance_create(176, 128, oSacAltarRight);
          with (instance_create(168, 120, oDamsel)) { status = THROWN; counter = 1000; }
      - {wait: 200, until: goes(oDamsel)}
claims:
  Spike Shoes are an: [stomp-rule(Snake|Caveman|Yeti).factor == $1, price.paid == $2]
  Effect Triple stomp damage:
    - stomp-rule(Snake).factor == 3
    - &ice
      level: "111111111111111111111111\n100000000000000000000001\n1V@000000000000000000001\n111FFFFFFFFFFFFFFFFFFFF1\n111111111111111111111111"
      tiles: {F: oIce}
      keys: left 20, lift, right 30, start, wait 30
      expect: [ever(moves(oPlayer1)), change(oPlayer1.x) < 8, "always(stands_on(oPlayer1, oIce))"]
      control: {V: "0"}
  Wearing them the player's: stomp-rule(Snake|Caveman|Yeti).factor == $1
  Picking up a free:
    - pickup.message == $3
    - pickup.taken
    - level: "11111\n10001\n10@V1\n11111"
      keys: right 20, lift
      measure: &worn {icon: "last(call(draw_sprite, arg0 == sSpikeShoesIcon), arg3) - last(call(draw_sprite, arg0 == sHeart), arg3)",
        early: "count(before(call(draw_sprite, arg0 == sSpikeShoesIcon), destroy(oSpikeShoes)))", drawn: 'last(call(draw_text, string_pos("YOU GOT", string(arg2)) > 0), arg2)'}
      expect: [icon == 16, early == 0, drawn == $3, count(destroy(oSpikeShoes)) == 1]
    - &shop
      scene: shop-level
      with: {kind: 5}
      each: {pays: [0, 1]}
      setup: [{force: 'roll("scripts/scrShopItemsGen.gml:74")', to: arg1}, {force: 'roll("scripts/scrShopItemsGen.gml:73")', to: 6}]
      steps: [require: on_sale(oSpikeShoes) != noone, do: go_to(on_sale(oSpikeShoes)); global.money = 100000, wait: 4, start, play: pick-up, wait: 2, {if: pays, hold: P, wait: 1},
              {if: not pays, do: "oPlayer1.x = lowest(oEntrance, x) + 8; oPlayer1.y = lowest(oEntrance, y) + 8"}, wait: 4]
      measure: *worn
      expect: [icon == 16, early == 0, count(destroy(oSpikeShoes)) == 1, {pays: drawn == $3}]
    - &unseen {<<: *shop, each: {pays: [0]}, measure: {}, expect: 'last(call(draw_text, string_pos("YOU GOT", string(arg2)) > 0), arg2) == $3', finding: stolen-ware-message,
       known: "the Shopkeeper's shout replaces the message in the same step, before it is drawn", says: "Stolen Spike Shoes show the Shopkeeper's shout, and never their own message."}
    - {<<: *unseen, with: {kind: 4, level: 6}, setup: [{force: 'roll("scripts/scrShopItemsGen.gml:107")', to: 11}]}
  A stomp normally takes:
    - stomp-rule(Snake).base == $1
    - stomp-rule(Snake).extra == $2
    - stomp-rule(Snake).rises-at == $3
    - stomp-rule(Snake).factor == $4
    - 'stomp(Snake, fall: 1|15, shoes: spike-shoes).lost == $5'
    - 'stomp(Snake, fall: 16|31, shoes: spike-shoes).lost == $5 + $6'
    - 'stomp(Snake, fall: 32, shoes: spike-shoes).lost == $5 + $6 * 32 / $7'
    - &stomp {scene: attack-room, steps: [do: 'form = oSnake; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 1; global.hasSpikeShoes = true', start, play: stomp-after-fall, {wait: 1, keep: hold_victim(victim)}],
       expect: 'count(within(create(oBlood), "objects/oEnemy/collision_oCharacter.gml:6-13")) > 0'}
  That's the rule most:
    - stomp-rule(Caveman|Giant Spider|Hawkman|Tomb Lord|Alien Boss|Vampire).rises-at == 16
    - 'stomp(Caveman|Giant Spider|Hawkman|Mantrap|Tomb Lord|Alien Boss|Vampire, fall: 1, shoes: spike-shoes).lost == 3'
    - 'stomp(Caveman|Giant Spider|Hawkman|Mantrap|Tomb Lord|Alien Boss|Vampire, fall: 16, shoes: spike-shoes).lost == 6'
  The Yeti the Yeti:
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 1|16, shoes: spike-shoes).lost == $1'
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 17, shoes: spike-shoes).lost == $1 * ceil(17 / $2)'
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 32, shoes: spike-shoes).lost == $1 * 32 / $3'
  after exactly:
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 16, shoes: spike-shoes).lost == $2'
    - 'stomp(Caveman, fall: 16, shoes: spike-shoes).lost == $3'
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 0, shoes: none|spike-shoes).lost == 0'
    - {replay: fidelity/replays/enemy-yeti-stomp-rising.txt, frames: 300..320, expect: [stunned(oYeti), not hurt(oYeti), "first(write(oYeti.hp), was(oPlayer1.yVel)) < 0"]}
    - {replay: fidelity/replays/enemy-yeti-stomp-sixteen-steps.txt, frames: 250..360, expect: ["first(write(oYeti.hp), oPlayer1.fallTimer) == $1", "change(total(oCaveman, hp)) / change(total(oYeti, hp)) == 2"]}
  A Caveman takes a: [not stomp-reach(Caveman, state: stunned).stomps, damage(Caveman, by: stomping).stunned]
  The clip shows one:
    {clip: spike-shoes/stomp, expect: ["first(write(oCaveman.hp), was(oCaveman.hp)) == $2", "last(write(oCaveman.hp)) == $5", count(write(oCaveman.hp)) == $4,
     "first(write(oCaveman.hp), global.hasSpikeShoes)", "ever(any(oCaveman, was(status) == 98 and status < 98))"]}
  In Spike Shoes landing: [damage(Mantrap, by: spike-shoes).lost == 3, stomp-reach(Mantrap).stomps, not stomp-reach(Mantrap, state: barefoot).stomps]
  The clip shows the: {clip: spike-shoes/mantrap, expect: ["first(write(oManTrap.hp), was(oManTrap.hp) - it) == $1", dies(oManTrap), not hurt(oPlayer1), "first(frames(dies(oManTrap)), oPlayer1.yVel) < 0"]}
  In Spike Shoes ice:
    - *ice
    - {<<: *ice, expect: "most(frames(), oPlayer1.xFric) < 0.9"}
    - {<<: *ice, expect: "count(write(oPlayer1.xFric, it > 0.9)) == 0"}
    - {<<: *ice, tiles: {F: floor}, each: {floor: [oIce, oBrick]}, control: {V: "0"}, measure: {slid: change(oPlayer1.x)}, expect: [slid > 0, across(items(distinct(slid))) == 1]}
  The Dice House's prize 1:
    - prize-roll.roll == $1
    - prize-roll(Jetpack).roll == $2
    - prize-roll(Spring Shoes).roll == $3
    - about: of the prize's rolls, the first `lost` fail and the rest would win
      scene: shop-level
      with: {kind: 6}
      each: {lost: [0, 7, 8]}
      setup: [{force: 'roll("scripts/scrGenerateItem.gml:49")', to: 1 + (lost > 0)}, {force: 'roll("scripts/scrGenerateItem.gml:50-55")', to: 1 + (lost > 1)},
              {force: 'roll("scripts/scrGenerateItem.gml:56")', to: 1 + (lost > 7)}, {force: 'roll("scripts/scrGenerateItem.gml:57-60")', to: 1}]
      steps: [require: on_sale(oDice) != noone]
      measure: {prize: 'distinct(within(create(oItem), "scripts/scrRoomGen.gml:392-397"))'}
      expect: [{lost == 0: prize == "oJetpack"}, {lost == 7: prize == "oSpringShoes"}, {lost == 8: prize == "oSpikeShoes"}]
  Kali's first gift 1:
    - &gift {scene: altar-gift, rolls: ['roll("scripts/scrGetFavorMsg.gml:85")'], measure: {gift: 'distinct(within(create(oItem), "scripts/scrGetFavorMsg.gml:67-108"))'},
       expect: ['odds(gift == "oSpikeShoes") == $2', items(distinct(gift)) == $3]}
    - {<<: *gift, with: {owned: spring}, expect: ['runs(gift == "oSpikeShoes") == 2', 'runs(gift == "oSpringShoes") == 0']}
    - &owned {<<: *gift, with: {owned: spike}, expect: ['runs(gift == "oPaste") == 2', 'runs(gift == "oSpikeShoes") == 0']}
  A dead Yeti King 1: [drop-odds(Yeti King, item: spike-shoes).roll == $1, drops(Yeti King).count == $2]
  A shop stocks a: [stocked-again(shop: clothing-shop).stocked, stocked-again(shop: clothing-shop).only-one]
  The Dice House puts:
    - "prize-order(Dice House).made has [Spike Shoes]"
    - "dice-roll(Dice House, total: 7).replaced"
    - scene: shop-level
      with: {kind: 6}
      each: {pips: [6, 7, 8]}
      steps: [require: on_sale(oDice) != noone, do: go_to(on_sale(oDice)); global.money = 100000, wait: 4, {hold: P, wait: 1}, wait: 2, do: "prize = find(oItem, self.inDiceHouse)", start,
              do: "with (oDice) { rolled = true; value = pips div 2; } (find(oDice)).value += pips mod 2", wait: 2]
      measure: {given: "any(oItem, id == prize and self.cost == 0 and not self.inDiceHouse)", renewed: 'count(call(scrGenerateItem, arg2 == 1))'}
      expect: ["across(sum(pips, given)) == $1", renewed - given == 0]
  Kali's first gift when:
    - kali-threshold(Kali, of: first-gift).favour == $2
    - {<<: *gift, expect: ['some(gift == "oSpikeShoes")', items(distinct(gift)) == $5]}
    - *owned
  In custom levels they're: editor-tile.code == "V"
  Carrying a pair out:
    - angers(Shopkeeper, act: stealing).angry
    - {<<: *shop, each: {pays: [0]}, measure: {}, expect: count(destroy(oSpikeShoes)) == 1}
    - replay: fidelity/replays/item-seed-7-spike-stomp.txt
      frames: 1400..1475
      expect: ["ever(any(oShopkeeper, status == ATTACK))", "first(frames(global.thiefLevel > 0), oSpikeShoes.x < oPlayer1.x and moves(oPlayer1, left))",
               "count(frames(held(oSpikeShoes) and global.thiefLevel > 0 and not global.hasSpikeShoes)) > 20", "ever(any(oSpikeShoes, not held) and not global.hasSpikeShoes)", "last(frames(), global.hasSpikeShoes)"]
  Interactions > Spikes kill the player:
    level: "1111111\n1000001\n1T@0001\n1111001\n1111001\n1111^^1\n1111111"
    tiles: {T: shoes}
    each: {shoes: [oSpikeShoes, empty]}
    stocks: {hearts: 99}
    keys: left 20, lift, right 40, wait 10
    measure: {worn: global.hasSpikeShoes}
    expect: [dies(oPlayer1), 'count(within(write(global.plife), "objects/oPlayer1/step.gml:1693-1703")) > 0', {shoes == "oSpikeShoes": worn}]
  Stomping on a monster:
    <<: *stomp
    each: {shod: [0, 1]}
    steps: [do: 'form = oSnake; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 31; global.hasSpikeShoes = shod', start, play: stomp-after-fall, {wait: 1, keep: hold_victim(victim)}, wait: 44]
    expect: ["least(write(oSnake.hp)) + 6 * shod + 2 * (1 - shod) == 1", "least(write(oPlayer1.yVel)) < -5", "least(write(oPlayer1.fallTimer, was(oPlayer1.fallTimer) > 16)) == 0", oPlayer1.state < oPlayer1.CLIMBING, not hurt(oPlayer1)]
  From a short drop a:
    - damage(Caveman|Mantrap, by: spike-shoes).lost == $1
    - damage(Caveman|Mantrap, by: spike-shoes).dies
    - health(Caveman|Mantrap).hit-points == $3
  Past level: [price(level: 2).offer == "SPIKE SHOES FOR $4000.", price(level: 3).offer == "A SPIKE SHOES FOR $4400.", price(level: 4).offer == "A SPIKE SHOES FOR $4800."]
  and as they have: price(level: 3).offer == $1
  and A SPIKE SHOES:
    - price(level: 5).offer == $1
    - {replay: fidelity/replays/item-seed-7-spike-shoes.txt, frames: 1385..1400, expect: ["first(frames(held(oSpikeShoes)), global.message) == $1", "first(frames(), global.currLevel) == $2"]}
  A stomp in them does: [stomp-rule(Snake|Caveman).factor == $1, damage(Snake|Caveman, by: spike-shoes).lost == $2]
  Free pairs come out: [drop-odds(Crate, item: spike-shoes).roll == $1, 'buried-odds(area: mines).share > 0']
  Obtaining > The Mines: [price(level: 2).paid == $1, price(level: 3).paid == $2, price(level: 4).paid == $3]
  Obtaining > The Jungle: [price(level: 5).paid == $1, price(level: 6).paid == $2, price(level: 7).paid == $3, price(level: 8).paid == $4]
  Obtaining > The Ice Caves: [price(level: 9).paid == $1, price(level: 10).paid == $2, price(level: 11).paid == $3, price(level: 12).paid == $4]
  Obtaining > The Temple: [price(level: 13).paid == $1, price(level: 14).paid == $2, price(level: 15).paid == $3]
  and it adds:
    scene: shop-level
    with: {kind: 4}
    each: {level: [2, 3, 4, 9]}
    setup: [{force: 'roll("scripts/scrShopItemsGen.gml:108")', to: arg1}, {force: 'roll("scripts/scrShopItemsGen.gml:107")', to: 11 * (number(oSpikeShoes) == 0) + it * (number(oSpikeShoes) > 0)}]
    steps: [require: on_sale(oSpikeShoes) != noone, do: go_to(on_sale(oSpikeShoes)); global.money = 100000, wait: 4, play: pick-up, wait: 2, {hold: P, wait: 1}, wait: 1]
    measure: {base: first(write(oSpikeShoes.cost, it > 0)), paid: 100000 - last(write(global.money))}
    expect: [{level > 2: (paid - base) * 100 / base / (level - 2) == $1}, "across(most(level, paid - base == 0)) == $2"]
  and level: {scene: level, with: {level: 16}, seeds: 4, expect: [count(create(oOlmec)) == 1, count(create(oShopkeeper)) == 0]}
  Shops are made from level:
    {scene: shop-level, each: {level: [1, 2]}, seeds: 4, measure: {shops: "count(write(global.roomPath, it == 4 or it == 5))", built: "count(create(oShopkeeper)) > 0",
     made_on: 'first(roll("scripts/scrLevelGen.gml:240"), arg1)'}, expect: [{level == 1: shops == 0}, "across(least(made_on, built)) == $1"]}
  FAQ > the first with shops: [price(level: 2).paid == $1, price(level: 15).paid == $5, price(level: first).paid == $1]
  A stomp stuns a: ["damage(Caveman, by: stomping).stunned", "not damage(Caveman, by: stomping).dies", "not stomp-reach(Caveman, state: stunned).stomps", "damage(Caveman, by: spike-shoes).dies"]
