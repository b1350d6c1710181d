# What kind of level each number is, and the rolls that make a level special.
format: 2

things:
  shop-room: {name: shop}
  market-door: {name: Black Market entrance, objects: oXMarket, a: the Black Market's entrance}
  gold-door: {name: gold door, objects: oGoldDoor, a: the City of Gold's door}

facts:
  feature-odds:
    about: >
      The roll for a feature, through each of its sides, on a level that has room for it and follows none that had it.
      The Mothership and the yeti lair are tried once the Moai has been made, which it cannot have been by level 9.
    for: [dark-level, snake-pit, restless-dead, flooded-level, mothership, yeti-lair, sacrifice-pit, moai, shop-room,
      locked-chest, udjat-eye, market-door, gold-door, giant-spider, tomb-lord]
    parameters:
      level:
        choices: {"1": level 1, "2": level 2, "3": level 3, "4": level 4, "5": level 5, "6": level 6, "7": level 7,
          "8": level 8, "9": level 9, "10": level 10, "11": level 11, "12": level 12, "13": level 13, "14": level 14,
          "15": level 15, "16": level 16}
        sets:
          mines: ["1", "2", "3", "4"]
          jungle: ["5", "6", "7", "8"]
          ice-caves: ["9", "10", "11", "12"]
          temple: ["13", "14", "15"]
          olmecs-lair: ["16"]
    scene: every-side
    with: {made_level: $level}
    set:
      path: scripts/scrLevelGen.gml
      init: scripts/scrInitLevel.gml
      size: (1 + sum(nth(roll("$roll"), 1), arg1 - arg0))
      has: number($placed) > 0
      verb: has
      what: $a
      given: ""
    variants:
      - when: {thing: dark-level}
        set: {roll: "$init:169", has: global.darkLevel, verb: is, given: ", if its area has had none and the level before was not too quick"}
      - when: {thing: snake-pit}
        set: {roll: "$path:148", has: global.snakePit, given: ", for each place where one fits"}
      - {when: {thing: restless-dead}, set: {roll: "$init:148", has: global.cemetary, verb: is}}
      - {when: {thing: sacrifice-pit}, set: {roll: "$path:71", has: global.sacrificePit}}
      - {when: {thing: mothership}, set: {roll: "$path:222", has: global.alienCraft, given: ", if an earlier level had the Moai"}}
      - when: {thing: yeti-lair}
        set: {roll: "$path:234", has: global.yetiLair, verb: is, given: ", if an earlier level had the Moai and the Mothership's roll fails"}
      - when: {thing: shop-room}
        set: {roll: "$path:240", has: number(oShopkeeper) > 0, given: ", if a room suits and the Black Market has not been found"}
      - {when: {thing: giant-spider}, set: {roll: "scripts/scrEntityGen.gml:34", given: ", if a spot's own roll comes up too"}}
      - {when: {thing: tomb-lord}, set: {roll: "scripts/scrEntityGen.gml:385", given: ", if a spot's own roll comes up too"}}
      - {when: {thing: gold-door}, set: {roll: "$path:71"}}
      - {when: {thing: [moai, locked-chest, udjat-eye, market-door]}, set: {given: ", if no earlier level had it"}}
      - {when: {thing: [locked-chest, udjat-eye]}, set: {roll: "$init:181", placed: oLockedChest}}
      - {when: {thing: udjat-eye}, set: {what: the chest with the Udjat Eye}}
      - {when: {thing: [locked-chest, udjat-eye], level: "3"}, set: {roll: "$init:182"}}
      - {when: {thing: market-door}, set: {roll: "$init:189"}}
      - {when: {thing: market-door, level: "6"}, set: {roll: "$init:190"}}
      - {when: {thing: moai}, set: {roll: "$path:215"}}
      - {when: {thing: moai, level: ["10", "11", "12"]}, with: {moai: true}}
      - {when: {thing: moai, level: "10"}, set: {roll: "$path:216"}}
      - {when: {thing: moai, level: "11"}, set: {roll: "$path:217"}}
      # The screen between levels makes this roll. Outside the Jungle, it is forced to win in case it is made.
      - when: {thing: flooded-level}
        scene: plain-level
        with: {level: $level, flooded: true}
        set: {verb: is, odds: lake, possible: lake}
        measure: {wins: "", sides: "", lake: global.lake}
      - when: {thing: flooded-level, level: jungle}
        rolls: ['roll("objects/oTransition/step.gml:22")']
        set: {odds: odds(lake), possible: some(lake)}
      - {unless: {thing: flooded-level}, set: {odds: "items(wins) / sides", possible: "items(wins) > 0"}}
    measure:
      sides: $size
      wins: distinct(frames($has), turn mod $size)
    control: "feature-odds(dark-level, level: 2).possible"
    results:
      odds:
        unit: odds
        is: $odds
        says: The odds that $level_words $verb $what are {}$given.
        says-not: $level_words never $verb $what.
        words: [chance, odds, roll, level]
      possible:
        unit: yes/no
        is: $possible
        says: $level_words sometimes or always $verb $what.
        says-not: $level_words never $verb $what.
        words: [never, can, may, from level]

  levels:
    about: the levels that make up an area, told by the blocks and the room that they are built with
    for: [area]
    scene: plain-level
    each: {level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    variants:
      - {when: {thing: mines}, set: {type: 0, wall: oBrick}}
      - {when: {thing: jungle}, set: {type: 1, wall: oLush}}
      - {when: {thing: ice-caves}, set: {type: 2, wall: oDark}}
      - {when: {thing: temple}, set: {type: 3, wall: oTemple}}
      - {when: {thing: olmecs-lair}, set: {type: 4, wall: oTemple}}
    measure:
      belongs: global.levelType == $type and number($wall, x == 0) > 0
    results:
      numbers:
        unit: level
        is: level
        when: belongs
        says: "$a is made of these levels: {}."
        words: [levels, area]

  dark-after:
    about: whether a won roll makes a level dark, by the time that the level before it took
    for: [dark-level]
    parameters:
      took:
        choices: {"5": 5 seconds, "20": 20 seconds, "21": 21 seconds, "59": 59 seconds, "65": 65 seconds,
          "80": 80 seconds, "81": 81 seconds}
    scene: plain-level
    with: {dark: "yes", took: $took}
    measure: {possible: global.darkLevel}
    results:
      possible:
        unit: yes/no
        says: A level can be dark after one that took $took_words.
        says-not: A level is never dark after one that took $took_words.
        words: [fast, seconds, minute, clock]
        control: "dark-after(took: 59).possible"

stats:
  level-generation.dark-level: "feature-odds(dark-level, level: 2).odds"
  level-generation.flooded: "feature-odds(flooded-level, level: 5).odds"
  level-generation.graveyard: "feature-odds(restless-dead, level: 5).odds"
  level-generation.mothership: "feature-odds(mothership, level: 10).odds"
  level-generation.sacrifice-pit: "feature-odds(sacrifice-pit, level: 13).odds"
  level-generation.snake-pit: "feature-odds(snake-pit, level: 1).odds"
  level-generation.yeti-lair: "feature-odds(yeti-lair, level: 10).odds"
