# What the Dice House gives away, and how other shops choose their wares.
format: 2

groups:
  prize: [jetpack, cape, shotgun, climbing-gloves, teleporter, mattock, paste, spring-shoes, spike-shoes, compass, pistol,
          machete, bomb-box]

facts:
  prize-order:
    about: the prize of a generated Dice House, where the first rolls are lost and all the others would be won
    for: [dice-house]
    scene: shop-level
    with: {kind: 6}
    set: {file: scripts/scrGenerateItem.gml}
    each: {won: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
    setup:
      - {force: 'roll("$file:49")', to: 1 + (won > 1)}
      - {force: 'roll("$file:50")', to: 1 + (won > 2)}
      - {force: 'roll("$file:51")', to: 1 + (won > 3)}
      - {force: 'roll("$file:52")', to: 1 + (won > 4)}
      - {force: 'roll("$file:53")', to: 1 + (won > 5)}
      - {force: 'roll("$file:54")', to: 1 + (won > 6)}
      - {force: 'roll("$file:55")', to: 1 + (won > 7)}
      - {force: 'roll("$file:56")', to: 1 + (won > 8)}
      - {force: 'roll("$file:57")', to: 1 + (won > 9)}
      - {force: 'roll("$file:58")', to: 1 + (won > 10)}
      - {force: 'roll("$file:59")', to: 1 + (won > 11)}
      - {force: 'roll("$file:60")', to: 1 + (won > 12)}
    steps:
      - require: on_sale(oDice) != noone
    measure:
      made: distinct(within(create(oItem), "scripts/scrRoomGen.gml:392-397"))
    results:
      made: {unit: things, says: "The prize of $a can be {}.", words: [prize]}
      place: {unit: count, is: won, says: "The rolls for the prize of $a that were tried in turn are numbers {}."}

  prize-roll:
    about: the odds of the roll for one prize of the Dice House, once the rolls before it have failed
    for: [prize]
    scene: arena
    set: {file: scripts/scrGenerateItem.gml, line: 60}
    rolls: ['roll("$file:$line")']
    steps:
      - {force: 'roll("$file:49-60")', to: arg1}
      - do: scrGenerateItem(264, 152, 1)
    variants:
      - {when: {thing: jetpack}, set: {line: 49}}
      - {when: {thing: cape}, set: {line: 50}}
      - {when: {thing: shotgun}, set: {line: 51}}
      - {when: {thing: climbing-gloves}, set: {line: 52}}
      - {when: {thing: teleporter}, set: {line: 53}}
      - {when: {thing: mattock}, set: {line: 54}}
      - {when: {thing: paste}, set: {line: 55}}
      - {when: {thing: spring-shoes}, set: {line: 56}}
      - {when: {thing: spike-shoes}, set: {line: 57}}
      - {when: {thing: compass}, set: {line: 58}}
      - {when: {thing: pistol}, set: {line: 59}}
    measure:
      got: first(create(oItem))
    results:
      roll:
        unit: odds
        is: odds(got == "$object")
        says: The odds that the prize of a Dice House is $a are {}, once the rolls before it have failed.
        words: [prize]

  dice-roll:
    about: what becomes of the prize when the dice of a bet come to rest
    for: [dice-house]
    parameters:
      total: {choices: {"2": two, "6": six, "7": seven, "8": eight, "12": twelve}}
    scene: shop-level
    with: {kind: 6}
    steps:
      - require: on_sale(oDice) != noone
      - do: go_to(on_sale(oDice)); global.money = 1000000
      - wait: 4
      - {hold: P, wait: 1}
      - wait: 2
      - do: prize = find(oItem, self.inDiceHouse); staked = oPlayer1.bet
      - start
      - do: |
          with (oDice) { rolled = true; value = $total div 2; }
          (find(oDice)).value += $total mod 2;
      - wait: 2
    measure:
      given: any(oItem, id == prize and self.cost == 0 and not self.inDiceHouse)
      replaced: any(oItem, id != prize and self.inDiceHouse)
      _settled: staked > 0 and oPlayer1.bet == 0
    needs: _settled
    results:
      given:
        unit: yes/no
        says: A roll of $total_words in $a gives its prize away.
        says-not: A roll of $total_words in $a does not give its prize away.
        words: [prize]
        control: "dice-roll(Dice House, total: 7).given"
      replaced:
        unit: yes/no
        says: After a roll of $total_words, $a puts up another prize.
        says-not: After a roll of $total_words, $a puts up no other prize.
        words: [another]
        control: "dice-roll(Dice House, total: 7).replaced"

  ware-order:
    about: >
      a shop's first ware, where its first rolls are lost and all the others would be won. The last cases lose them all,
      and take each side of the pick.
    for: [general-store, weapon-shop, bomb-shop]
    scene: shop-level
    set: {file: scripts/scrShopItemsGen.gml}
    setup:
      - {force: 'roll("$file:$r3")', to: 1 + (won > 3 or instance_exists($o3))}
      - {force: 'roll("$file:$r2")', to: 1 + (won > 2 or instance_exists($o2))}
      - {force: 'roll("$file:$r1")', to: 1 + (won > 1 or instance_exists($o1))}
      - {force: 'roll("$file:$pick")', to: "max(1, won - 3)"}
    steps:
      - require: on_sale(oItem) != noone and number(oItem, collision_point(x, y, oSolid, 0, 0)) == 0
    variants:
      - when: {thing: general-store}
        with: {kind: 1}
        set: {pick: 160, r1: 161, r2: 165, r3: 169, o1: oMattock, o2: oGloves, o3: oCompass}
        each: {won: [1, 2, 3, 4, 5, 6]}
      - when: {thing: weapon-shop}
        with: {kind: 3}
        set: {pick: 41, r1: 43, r2: 47, r3: 51, o1: oWebCannon, o2: oShotgun, o3: oBombBox}
        each: {won: [1, 2, 3, 4, 5, 6, 7]}
      - when: {thing: bomb-shop}
        with: {kind: 2}
        set: {pick: 41, r1: 28, r2: 32, r3: 51, o1: oPaste, o2: oBombBox, o3: oBombBox}
        each: {won: [1, 2, 3]}
    measure:
      made: distinct(nth(within(create(oItem), "$file:24-177"), 1))
    results:
      made: {unit: things, says: "$a has rolls for {}."}
      place: {unit: count, is: "min(won, 4)", says: "The rolls of $a that were tried in turn are numbers {}."}

  stocked-again:
    about: whether a shop stocks equipment that the player wears
    for: [spring-shoes, compass, spectacles, jetpack, climbing-gloves, pitchers-mitt, cape, spike-shoes]
    parameters:
      shop: {things: [rare-shop, clothing-shop]}
    scene: shop-level
    with: {kind: 4}
    set: {file: scripts/scrShopItemsGen.gml, side: $rare}
    setup:
      - do: global.$flag = true
      - {force: 'roll("$file:24-177")', to: arg1}
      - {force: 'roll("$file:73")', to: $side}
      - {force: 'roll("$file:107")', to: $side}
    steps:
      - require: on_sale(oItem) != noone and number(oItem, collision_point(x, y, oSolid, 0, 0)) == 0
    variants:
      - {when: {thing: spring-shoes}, set: {flag: hasSpringShoes, rare: 1, clothing: 1}}
      - {when: {thing: compass}, set: {flag: hasCompass, rare: 2}}
      - {when: {thing: spectacles}, set: {flag: hasSpectacles, rare: 4, clothing: 2}}
      - {when: {thing: jetpack}, set: {flag: hasJetpack, rare: 5}}
      - {when: {thing: climbing-gloves}, set: {flag: hasGloves, rare: 6, clothing: 3}}
      - {when: {thing: pitchers-mitt}, set: {flag: hasMitt, rare: 7, clothing: 4}}
      - {when: {thing: cape}, set: {flag: hasCape, rare: 9, clothing: 5}}
      - {when: {thing: spike-shoes}, set: {flag: hasSpikeShoes, rare: 11, clothing: 6}}
      - {when: {shop: clothing-shop}, with: {kind: 5}, set: {side: $clothing}}
      - {when: {shop: clothing-shop, thing: [compass, jetpack]}, skip: it is not sold there}
    measure:
      stocked: count(within(create($object), "$file:24-177")) > 0
      only_one: count(create($object)) == 1 and count(roll("$file:73")) + count(roll("$file:107")) > 4
      _worn: global.$flag
    needs: _worn
    results:
      stocked: {unit: yes/no, says: "$shop_a can stock $a for a player who has one already.", words: [wears, wearing]}
      only-one:
        unit: yes/no
        says: $shop_a stocks $a just once, though every pick for its wares is of that.
        says-not: $shop_a does not stock $a just once when every pick for its wares is of that.
        words: [already]
