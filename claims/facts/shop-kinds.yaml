# Which kind of shop a level gets.
format: 2

facts:
  shop-kind:
    about: the kind that a level's shop is given, through each side of its roll, on either side of the path; the Black Market is sampled
    for: [shop]
    parameters:
      place:
        things: [mines, jungle, ice-caves, temple, yeti-lair, sacrifice-pit, black-market]
        sets: {any area: [mines, jungle, ice-caves, temple]}
    scene: straight-path
    each: {skipped: [0, 1]}
    steps:
      - require: number(oShopkeeper) > 0
    rolls: ['roll("scripts/$script.gml:$pick")']
    variants:
      - {when: {thing: general-store}, set: {style: General}}
      - {when: {thing: bomb-shop}, set: {style: Bomb}}
      - {when: {thing: weapon-shop}, set: {style: Weapon}}
      - {when: {thing: rare-shop}, set: {style: Rare}}
      - {when: {thing: clothing-shop}, set: {style: Clothing}}
      - {when: {thing: dice-house}, set: {style: Craps}}
      - {when: {thing: kissing-parlor}, set: {style: Kissing}}
      - {when: {place: mines}, set: {script: scrRoomGen, pick: 176-192}}
      - {when: {place: jungle}, with: {level: 6}, set: {script: scrRoomGen2, pick: 164-179}}
      - {when: {place: ice-caves}, with: {level: 10}, set: {script: scrRoomGen3, pick: 126-142}}
      - {when: {place: yeti-lair}, with: {level: 10, yetis: true}, set: {script: scrRoomGenYeti, pick: 154-171}}
      - {when: {place: temple}, with: {level: 14}, set: {script: scrRoomGen4, pick: 159-177}}
      - {when: {place: sacrifice-pit}, with: {level: 14, pit: true}, set: {script: scrRoomGen4, pick: 159-177}}
      - {when: {place: black-market}, with: {level: 6, market: true, shop: false}, each: {skipped: [0]}, rolls: [], seeds: 3, measure: {one: ""}}
    measure:
      one: last(write(oShopkeeper.style)) == "$style"
      built: number(oShopkeeper, self.style == "$style")
    results:
      odds:
        unit: odds
        is: odds(one)
        says: In $place_a, the odds that a shop is $a are {}.
        says-not: In $place_a, a shop is never $a.
        words: [chance, odds, kind]
        control: "some(shop-kind(General Store, place: $place).built > 0)"
      built:
        unit: count
        says: The $name count that $place_a is built with is {}, if it has a shop.
        says-not: $place_a is built with no $name.
        words: [found]
        control: "some(shop-kind(General Store, place: $place).built > 0)"
