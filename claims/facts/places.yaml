# Where level generation puts things, and what the fixed rooms hold.
format: 2

things:
  entrance: {name: entrance, objects: oEntrance, is: door}
  exit: {name: exit, objects: oExit, is: door}
  vine: {name: Vine, objects: oVine, is: scenery}
  tree: {name: Tree, objects: oTree, is: scenery}

groups:
  special-level: [restless-dead, flooded-level, black-market, yeti-lair, city-of-gold]
  special-room: [snake-pit, sacrifice-pit, mothership]

facts:
  found-in:
    about: whether level generation ever puts the thing in a place, over a survey of its area
    for: [monster, trap, terrain, scenery, big-gem, buried-ware, damsel, shopkeeper, gold-bar, gold-bars, golden-idol,
      crystal-skull, chest, crate, jar, rock, skull, key, locked-chest, lamp, flare-crate, dice, bomb-bag, ankh, hedjet]
    # These come out of other things, or later.
    except: [alien, ghost, magma-man]
    parameters:
      place:
        things: [area, special-level, special-room]
        choices:
          dark-mines: a dark level of the Mines
          dark-jungle: a dark level of the Jungle
          dark-temple: a dark level of the Temple
          lit-mines: a level of the Mines that is not dark
          lit-jungle: a level of the Jungle that is not dark
          lit-temple: a level of the Temple that is not dark
        sets:
          dark-level: [dark-mines, dark-jungle, dark-temple]
          lit: [lit-mines, lit-jungle, lit-temple]
          any area: [mines, jungle, ice-caves, temple, olmecs-lair]
          before-olmec: [mines, jungle, ice-caves, temple]
    scene: survey
    with: {area: $area}
    set: {area: $place, level_is: "true", there: $level_is, what: $a}
    variants:
      - {when: {place: dark-mines}, set: {area: mines, level_is: unlit}}
      - {when: {place: dark-jungle}, set: {area: jungle, level_is: unlit and not global.blackMarket}}
      - {when: {place: dark-temple}, set: {area: temple, level_is: unlit}}
      - {when: {place: restless-dead}, set: {area: jungle, level_is: global.cemetary}}
      - {when: {place: flooded-level}, set: {area: jungle, level_is: room == rLevel3}}
      - {when: {place: black-market}, set: {area: jungle, level_is: global.blackMarket}}
      - {when: {place: yeti-lair}, set: {area: ice-caves, level_is: global.yetiLair}}
      - {when: {place: city-of-gold}, set: {area: temple, level_is: golden}}
      - {when: {place: snake-pit}, set: {area: mines, level_is: global.snakePit}}
      - {when: {place: sacrifice-pit}, set: {area: temple, level_is: global.sacrificePit}}
      - {when: {place: mothership}, set: {area: ice-caves, level_is: global.alienCraft}}
      - {when: {place: special-room}, set: {there: "$level_is and planned_room(x, y) >= 7"}}
      - when: {place: dark-level}
        unless: {thing: [scarab, lamp, tiki-torch, flare-crate]}
        skip: darkness does not decide where it is
      - {when: {place: lit-mines}, set: {area: mines, level_is: not unlit}}
      - {when: {place: lit-jungle}, set: {area: jungle, level_is: not unlit}}
      - {when: {place: lit-temple}, set: {area: temple, level_is: not unlit}}
      - {when: {place: lit}, unless: {thing: [scarab, lamp, tiki-torch, flare-crate]}, skip: darkness does not decide where it is}
      - when: {place: [special-level, special-room], thing: [buried-ware, bomb-bag, crate, dice, key, locked-chest, kalis-altar]}
        skip: too few such levels are surveyed to say; `room-contents` has what they always hold
      - {when: {place: olmecs-lair, thing: buried-ware}, skip: too few of its blocks are surveyed to say}
      - when: {place: special-room}
        unless: {thing: [monster, big-ruby, golden-idol, damsel, lava]}
        skip: too few such rooms are surveyed to say
      - {when: {thing: skeleton}, set: {placed: oFakeBones, what: bones that rise as a Skeleton}}
      - {when: {thing: boulder}, set: {placed: oGiantTikiHead, what: the stone head from which a Boulder comes}}
      - {when: {thing: spear-trap}, set: {placed: oSpearTrapBottom}}
      - {when: {thing: water}, set: {placed: oWaterSwim}}
      - {when: {thing: lamp}, set: {placed: oLamp}}
      - when: {thing: arrow-trap}
        measure: {found: "count(create(oArrowTrapLeft, $there)) + count(create(oArrowTrapRight, $there)) > 0"}
      - when: {thing: smash-trap}
        measure: {found: "count(create(oSmashTrap, $there)) + count(create(oSmashTrapLit, $there)) > 0"}
    measure:
      found: count(create($placed, it == "$placed" and $there)) > 0
      _levels: count(frames($level_is))
    needs: _levels >= 4
    results:
      found:
        unit: yes/no
        says: Level generation puts $what in $place_words.
        says-not: In a survey of its area's levels, generation never put $what in $place_words.
        words: [found, lives, appears, generation, only]
        control: "found-in(Snake, place: mines).found"

  spawn-site:
    about: what is true of the spots on which the pass over a level's blocks puts the thing, over a survey
    for: [monster, jar, rock]
    parameters:
      area: {things: [mines, jungle, ice-caves, temple]}
    scene: survey
    with: {area: $area}
    set:
      made: within(create($placed), "scripts/scrInitLevel.gml:198")
      middle: "(x div 16) * 16 + 8"
      top: "(y div 16) * 16"
      tall: 16
    only-with: spot
    variants:
      - {when: {thing: [snake, bat, spider, giant-spider, scarab], area: mines}, set: {spot: there}}
      - {when: {thing: [bat, scarab, zombie, vampire, mantrap, frog, fire-frog, piranha, dead-fish], area: jungle}, set: {spot: there}}
      - {when: {thing: [ufo, yeti], area: ice-caves}, set: {spot: there}}
      - {when: {thing: [hawkman, tomb-lord, scarab], area: temple}, set: {spot: there}}
      - {when: {thing: caveman, area: [mines, jungle, temple]}, set: {spot: there}}
      - {when: {thing: [jar, rock], area: mines}, set: {spot: there}}
      - {when: {thing: tomb-lord}, set: {tall: 32}}
    measure:
      _made: count($made)
      stands: least($made, collision_point($middle, $top + $tall + 8, oSolid, 0, 0) != noone)
      hangs: least($made, collision_point($middle, $top - 8, oSolid, 0, 0) != noone)
      in_start_room: most($made, (x - 16) div 160 == global.startRoomX and (y - 16) div 128 == global.startRoomY)
      in_shop: most($made, isInShop(x, y))
      in_water: most($made, collision_point($middle, $top + 8, oWaterSwim, 0, 0) != noone)
    needs: _made >= 5
    results:
      stands:
        unit: yes/no
        says: In $area_words, generation always puts $a on top of a block.
        words: [on top, ground, floor]
        control: "spawn-site(Snake, area: mines).stands"
      hangs:
        unit: yes/no
        says: In $area_words, generation always puts $a just under a block.
        words: [hangs, under, ceiling]
        control: "spawn-site(Bat, area: mines).hangs"
      in-start-room:
        unit: yes/no
        says: In $area_words, generation can put $a in the room of the entrance.
        says-not: In a survey of $area_words, generation never put $a in the room of the entrance.
        words: [starting room, entrance]
        control: "spawn-site(Jar, area: mines).in-start-room"
      in-shop:
        unit: yes/no
        says: In $area_words, generation can put $a in a shop.
        says-not: In a survey of $area_words, generation never put $a in a shop.
        words: [shop, shops]
        control: "found-in(Shopkeeper, place: $area).found"
      in-water:
        unit: yes/no
        says: In $area_words, generation can put $a in water.
        says-not: In a survey of $area_words, generation never put $a in water.
        words: [water]
        control: "spawn-site(Piranha, area: jungle).in-water"

  room-site:
    about: the rows of the grid of rooms in which the thing's room is built, over a survey; the top row is 1
    for: [door, kalis-altar, golden-idol, boulder, moai, mothership]
    parameters:
      area: {things: [mines, jungle, ice-caves, temple]}
    scene: survey
    with: {area: $area}
    set: {only: "true"}
    only-with: room
    variants:
      - {when: {thing: [entrance, kalis-altar]}, set: {room: $object}}
      - {when: {thing: exit}, set: {room: oExit, only: "planned_room(x, y) != 6"}}
      - {when: {thing: exit, area: jungle}, skip: the Black Market's door is an exit too}
      - {when: {thing: kalis-altar, area: ice-caves}, skip: a survey makes too few to find every row}
      - {when: {thing: golden-idol, area: mines}, set: {room: oGoldIdol}}
      - {when: {thing: boulder, area: mines}, set: {room: oGiantTikiHead}}
      - {when: {thing: moai, area: ice-caves}, set: {room: oMoai}}
      - {when: {thing: mothership, area: ice-caves}, set: {room: oAlienBoss}}
    measure:
      top_row: least(create($room, $only), (y - 16) div 128 + 1)
      bottom_row: most(create($room, $only), (y - 16) div 128 + 1)
      side_room: least(create($room, $only), planned_room(x, y) == 0)
      _made: count(create($room, $only))
    needs: _made >= 4
    results:
      top-row:
        unit: count
        says: In $area_words, the highest row of rooms with $a is row {}, counting from the top.
        words: [row, top]
      bottom-row:
        unit: count
        says: In $area_words, the lowest row of rooms with $a is row {}, counting from the top.
        words: [row, bottom]
      side-room:
        unit: yes/no
        says: In $area_words, $a is always in a side room, off the path.
        words: [side room, path]
        control: "room-site(kalis-altar, area: mines).side-room"

  room-contents:
    about: what a special room or level is always built with, apart from what chance buries in its blocks
    for: [big-ruby, mattock, golden-idol, damsel, alien-boss, jetpack, hedjet, ankh, shopkeeper, megamouth, flare-crate]
    parameters:
      place: {things: [special-room, moai, black-market, flooded-level, dark-level]}
    scene: plain-level
    setup:
      - {force: 'roll("objects/oBrick/create.gml:12-15")', to: arg1}
      - {force: 'roll("objects/oLush/create.gml:11-14")', to: arg1}
      - {force: 'roll("objects/oDark/create.gml:11-14")', to: arg1}
      - {force: 'roll("objects/oTemple/create.gml:12-15")', to: arg1}
    steps: [require: $built]
    seeds: 8
    set: {lines: "scripts/scrInitLevel.gml:150-164", there: "planned_room(x, y) >= 7"}
    only-with: built
    variants:
      - {when: {place: snake-pit, thing: [big-ruby, mattock]}, with: {snakes: true}, set: {built: global.snakePit}}
      - when: {place: sacrifice-pit, thing: [golden-idol, damsel]}
        with: {level: 14, pit: true}
        set: {built: global.sacrificePit}
      - when: {place: mothership, thing: [alien-boss, jetpack]}
        with: {level: 10, aliens: true}
        set: {built: global.alienCraft}
      - {when: {place: moai, thing: hedjet}, with: {level: 12}, set: {built: number(oMoai) > 0, there: "true"}}
      - when: {place: black-market, thing: [ankh, shopkeeper]}
        with: {level: 6, market: true}
        set: {built: global.blackMarket, there: "true"}
      - when: {place: flooded-level, thing: megamouth}
        with: {level: 6, flooded: true}
        set: {built: global.lake, there: "true"}
      - when: {place: dark-level, thing: flare-crate}
        with: {dark: "yes"}
        set: {built: global.darkLevel, there: "true", lines: "scripts/scrInitLevel.gml:198"}
    measure:
      made: count(within(create($object, $there), "$lines"))
    results:
      count:
        unit: count
        is: made
        says: The $name count that $place_words is built with is {}.
        words: [holds, has, bottom, built]

  placed-in:
    about: how many of the thing a fixed room starts with, apart from what chance buries in its blocks
    for: [monster, item, weapon, equipment, treasure, trap, damsel, shopkeeper, push-block]
    except: [whip, rope]
    parameters:
      room: {things: [tutorial]}
    scene: title
    steps:
      - {force: 'roll("objects/oBrick/create.gml:12-15")', to: arg1}
      - do: room_goto(rTutorial)
      - start
      - until: room == rTutorial
    variants:
      - {when: {thing: spider}, measure: {placed: "number(oSpiderHang) + number(oSpider)"}}
      - {when: {thing: skeleton}, measure: {placed: "number(oFakeBones) + number(oSkeleton)"}}
      - {when: {thing: arrow-trap}, measure: {placed: "number(oArrowTrapLeft) + number(oArrowTrapRight)"}}
    measure:
      placed: number($placed, object_index == $placed)
    results:
      count:
        unit: count
        is: placed
        says: The $name count that $room_words starts with is {}.
        says-not: $room_words starts without $a.
        words: [tutorial, has]
        control: "placed-in(Snake).count > 0"
