# What shops stock, and what turns a Shopkeeper on the player.
format: 2

groups:
  ware-shop: [general-store, bomb-shop, weapon-shop, rare-shop, clothing-shop]

facts:
  shop-stock:
    about: >
      the wares of a generated shop. Each case favours one side of the pick, or one of the rolls before it, in every
      slot, so a ware that can repeat does.
    for: [ware-shop]
    scene: shop-level
    set: {file: scripts/scrShopItemsGen.gml, favoured: '1 + (it == arg1 and number(oItem, self.forSale) > 0)'}
    setup:
      - {if: side >= 0, force: 'roll("$file:24-177")', to: arg1}
      - {if: side <= -2, force: 'roll("$file:$first")', to: arg1}
      - {if: side == -3, force: 'roll("$file:$second")', to: arg1}
      - {if: side > 0, force: 'roll("$file:41")', to: side}
      - {if: side > 0, force: 'roll("$file:73")', to: side}
      - {if: side > 0, force: 'roll("$file:107")', to: side}
      - {if: side > 0, force: 'roll("$file:160")', to: side}
      - {if: side == -1, force: 'roll("$file:$first")', to: $favoured}
      - {if: side == -2, force: 'roll("$file:$second")', to: $favoured}
      - {if: side == -3, force: 'roll("$file:$third")', to: $favoured}
    steps:
      - require: on_sale(oItem) != noone and number(oItem, collision_point(x, y, oSolid, 0, 0)) == 0
    variants:
      - {when: {thing: general-store}, with: {kind: 1}, set: {first: 161, second: 165, third: 169},
         each: {side: [-1, -2, -3, 1, 2, 3]}}
      - {when: {thing: bomb-shop}, with: {kind: 2}, set: {first: 28, second: 32, third: 32}, each: {side: [-1, -2, 0]}}
      - {when: {thing: weapon-shop}, with: {kind: 3}, set: {first: 43, second: 47, third: 51},
         each: {side: [-1, -2, -3, 1, 2, 3, 4]}}
      - {when: {thing: rare-shop}, with: {kind: 4}, set: {first: 108, second: 108, third: 108},
         each: {side: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}}
      - {when: {thing: clothing-shop}, with: {kind: 5}, set: {first: 74, second: 74, third: 74},
         each: {side: [1, 2, 3, 4, 5, 6]}}
    measure:
      wares: distinct(within(create(oItem), "$file:24-177"))
      slots: count(within(create(oItem), "$file:24-177"))
      repeated: >-
        distinct(within(create(oItem, number(object_index, variable_local_exists("forSale") and self.forSale) > 0),
                        "$file:24-177"))
    results:
      wares: {unit: things, says: "$a can sell {}.", words: [sells, sell, stocks, wares]}
      slots: {unit: count, says: "The number of wares in $a is {}.", words: [wares]}
      repeated: {unit: things, says: "$a can have more than one of {}.", words: [two or more, at most, already]}

  ware-odds:
    about: the odds of the roll for a shop's first ware, once the rolls before it have failed
    for: [ware]
    parameters:
      shop: {things: [ware-shop]}
    scene: shop-level
    set: {file: scripts/scrShopItemsGen.gml}
    setup: [{force: 'roll("$file:24-177")', to: arg1}]
    steps:
      - require: on_sale(oItem) != noone and number(oItem, collision_point(x, y, oSolid, 0, 0)) == 0
    rolls: ['roll("$file:$line")']
    variants:
      - {when: {shop: general-store}, with: {kind: 1}, set: {line: 160}}
      - {when: {shop: bomb-shop}, with: {kind: 2}, set: {line: 32}}
      - {when: {shop: weapon-shop}, with: {kind: 3}, set: {line: 41}}
      - {when: {shop: rare-shop}, with: {kind: 4}, set: {line: 107}}
      - {when: {shop: clothing-shop}, with: {kind: 5}, set: {line: 73}}
      - {when: {shop: general-store, thing: mattock}, set: {line: 161}}
      - {when: {shop: general-store, thing: climbing-gloves}, set: {line: 165}}
      - {when: {shop: general-store, thing: compass}, set: {line: 169}}
      - {when: {shop: bomb-shop, thing: paste}, set: {line: 28}}
      - {when: {shop: weapon-shop, thing: web-cannon}, set: {line: 43}}
      - {when: {shop: weapon-shop, thing: shotgun}, set: {line: 47}}
      - {when: {shop: weapon-shop, thing: bomb-box}, set: {line: 51}}
      - {when: {shop: rare-shop, thing: bomb-box}, set: {line: 108}}
      - {when: {shop: clothing-shop, thing: rope-pile}, set: {line: 74}}
    measure:
      got: first(within(create(oItem), "$file:24-177"))
    results:
      roll:
        unit: odds
        is: odds(got == "$object")
        says: The odds that the first ware of $shop_a is $a are {}, once the rolls before it have failed.
        says-not: The roll of $shop_a does not give $a.
        words: [roll, chance, odds]

  angers:
    about: whether something that the player does in a General Store turns its Shopkeeper on him
    for: [shopkeeper]
    parameters:
      act:
        choices: {lifting: lifts a ware, buying: buys a ware, short: tries to pay without the money,
                  stealing: takes a ware out of the shop, bomb: drops a lit Bomb in the shop,
                  vandalism: destroys a block of the shop, whip: whips him}
    scene: shop-level
    steps:
      - require: on_sale(oItem) != noone
      - do: go_to(on_sale(oItem)); global.money = 1000000 * ("$act" != "short"); global.plife = 50
      - wait: 4
      - start
      - {if: $lifts, play: pick-up}
      - {if: $pays, hold: P, wait: 1}
      - {if: '"$act" == "bomb"', hold: down A, wait: 1}
      - if: '"$act" == "stealing"'
        do: oPlayer1.x = lowest(oEntrance, x) + 8; oPlayer1.y = lowest(oEntrance, y) + 8
      - if: '"$act" == "vandalism"'
        do: instance_create(oPlayer1.x, oPlayer1.y + 32, oExplosion)
      - if: '"$act" == "whip"'
        do: |
          beside = sign(oPlayer1.x - oShopkeeper.x - 8);
          oPlayer1.x = oShopkeeper.x + 8 + 16 * beside; oPlayer1.facing = oPlayer1.RIGHT - (beside > 0);
      - {if: '"$act" == "whip"', hold: X, wait: 14}
      - wait: 3
    set: {lifts: "false", pays: "false"}
    variants:
      - {when: {act: [lifting, buying, short, stealing]}, set: {lifts: "true"}, needs: _lifted}
      - {when: {act: [buying, short]}, set: {pays: "true"}}
      - {when: {act: whip}, measure: {_struck: "ever(touches(oWhip, oShopkeeper))"}, needs: _struck}
      # These depend on which ware it is, and on how many blocks go.
      - {when: {act: [lifting, buying]}, measure: {message: ""}}
      - {when: {act: vandalism}, measure: {wanted: ""}}
    measure:
      angry: ever(any(oShopkeeper, self.status == self.ATTACK))
      wanted: change(global.thiefLevel)
      message: last(frames(global.message != was(global.message)), global.message)
      _lifted: ever(held(oItem))
    results:
      angry:
        unit: yes/no
        says: The Shopkeeper attacks a player who $act_words.
        says-not: The Shopkeeper does not attack a player who $act_words.
        words: [angers, angered, attacks, turns on]
        control: "angers(Shopkeeper, act: stealing).angry"
      wanted:
        unit: count
        says: When the player $act_words, the count that marks him a thief goes up by {}.
        says-not: A player who $act_words is not marked a thief.
        words: [count, thief, marks]
        control: "angers(Shopkeeper, act: stealing).wanted > 0"
      message:
        unit: message
        says: When the player $act_words, the message is {}.
        says-not: When the player $act_words, there is no new message.
        words: [shout, shouts, told, message]
        control: "angers(Shopkeeper, act: stealing).angry"
