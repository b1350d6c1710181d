# What the Dice House puts up as its prize.
format: 2

facts:
  prize-odds:
    about: the roll that makes a thing the Dice House's prize, once the rolls before it have failed
    for: [jetpack, mattock, spring-shoes, spike-shoes]
    scene: shop-level
    with: {kind: 6}
    set: {file: scripts/scrGenerateItem.gml}
    setup: [{force: 'roll("$file:49-60")', to: arg1}]
    steps: [require: on_sale(oDice) != noone]
    rolls: ['roll("$file:$line")']
    variants:
      - {when: {thing: jetpack}, set: {line: 49}}
      - {when: {thing: mattock}, set: {line: 54}}
      - {when: {thing: spring-shoes}, set: {line: 56}}
      - {when: {thing: spike-shoes}, set: {line: 57}}
    measure:
      won: count(within(create($object), "$file:47-62")) > 0
      place: count(roll("$file:47-62"))
    results:
      roll:
        unit: odds
        is: odds(won)
        says: The odds that the Dice House's prize is $a are {}, once the rolls before it have failed.
        words: [prize]
      place: {unit: count, when: won, says: "Of the rolls for the Dice House's prize, that for $a is number {}.", words: [before]}

  prize-won:
    about: which total of the dice wins the prize, and what follows. The dice are laid down as if just thrown.
    for: [dice-house]
    scene: shop-level
    with: {kind: 6}
    each: {pips: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    steps:
      - require: on_sale(oDice) != noone
      - do: go_to(on_sale(oDice)); global.money = 100000; prize = find(oItem, self.inDiceHouse); shelf = prize.x
      - wait: 20
      - {hold: P, wait: 1}
      - do: with (oDice) { self.rolled = true; self.value = (pips + (id == find(oDice))) div 2; }
      - wait: 3
    measure:
      thrown: last(write(global.diceValue, global.diceRolled and it > 0))
      given: any(prize, not self.inDiceHouse and self.cost == 0 and not self.forSale and abs(x - shelf) >= 16)
      put_up: count(within(within(create(oItem), "scripts/scrGenerateItem.gml:47-62"), "scripts/scrRoomGen.gml:392-397"))
      renewed: count(within(within(create(oItem), "scripts/scrGenerateItem.gml:47-62"), "objects/oShopkeeper/step.gml:171-201"))
      shelved: number(oItem, self.inDiceHouse and abs(x - shelf) < 8)
    results:
      total: {unit: count, is: thrown, when: given, says: "A throw of {} wins the Dice House's prize.", words: [roll of, seven]}
      put-up: {unit: count, says: "The number of rare items that a new Dice House puts up is {}.", words: [puts up]}
      renewed:
        unit: count
        is: min(renewed, shelved)
        when: given
        says: The number of rare items put up after a win in the Dice House is {}.
        words: [another]
