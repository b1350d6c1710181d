# The rolls by which level generation puts a thing on a spot, or hides it in a block.
# Odds are the sides of the roll on which the thing was made, out of all its sides, over the levels of a survey.
format: 2

things:
  grave: {name: grave, objects: oGrave, is: scenery}
  tiki-torch: {name: Tiki Torch, objects: oTikiTorch, is: scenery, names: Tiki Torches}
  frozen-caveman: {name: frozen Caveman, objects: oFrozenCaveman, is: scenery}
  lava-spurt: {name: spurting Lava, a: spurting Lava}
  buried-item: {name: buried item}
  gold-vein: {name: vein of gold, names: gold vein}
  rich-gold-vein: {name: rich vein of gold, names: rich vein}
  bones: {name: pile of bones, objects: oBones, is: scenery}

groups:
  buried-ware: [jetpack, cape, shotgun, mattock, teleporter, climbing-gloves, spectacles, web-cannon, pistol,
    pitchers-mitt, paste, spring-shoes, spike-shoes, machete, bomb-box, bow, compass, parachute, rope-pile]

facts:
  spawn-odds:
    about: the roll that puts a thing on a spot that suits it, once any earlier rolls for that spot have failed
    for: [monster, trap, treasure, scenery, damsel, lamp, locked-chest, chest, crate, rock, jar, shotgun, kalis-altar,
      block, push-block, ice, lava-spurt]
    parameters:
      area:
        things: [area]
        sets: {before-olmec: [mines, jungle, ice-caves, temple]}
      spot:
        choices:
          ground: on open ground
          ceiling: under a block
          nook: in a nook
          tunnel: in a gap between two walls
          water: in water
          vine: on a tile of vine
          grave: under a grave
          bones: in a pile of bones
          ice: in a block of ice
          lava: on the surface of Lava
          stone-block: in place of a stone block
          rock-tile: on a tile of rock
          own-tile: on a tile that a room's layout keeps for it
          side-room: in a side room
          vault: in a treasure vault
          snake-pit: in the wall of a snake pit
          graveyard: under a block of a Restless Dead level
          yeti-lair: on a spot in a yeti lair
    scene: survey
    with: {area: $area}
    set:
      entities: scripts/scrEntityGen.gml
      treasure: scripts/scrTreasureGen.gml
      rooms: scripts/scrRoomGen
      lines: $roll
      only: "true"
      event: create($placed)
    only-with: roll
    variants:
      # The Mines
      - {when: {thing: giant-spider, area: mines, spot: ceiling}, set: {roll: "$entities:52-58"}}
      - {when: {thing: lamp, area: mines, spot: ceiling}, set: {roll: "$entities:61", placed: "oLamp"}}
      - {when: {thing: scarab, area: mines, spot: ceiling}, set: {roll: "$entities:62"}}
      - {when: {thing: bat, area: mines, spot: ceiling}, set: {roll: "$entities:63"}}
      - {when: {thing: spider, area: mines, spot: ceiling}, set: {roll: "$entities:64"}}
      - {when: {thing: snake, area: mines, spot: ground}, set: {roll: "$entities:69"}}
      - {when: {thing: caveman, area: mines, spot: ground}, set: {roll: "$entities:70"}}
      - {when: {thing: arrow-trap, area: mines, spot: stone-block}, set: {roll: "$entities:150-168"}}
      - {when: {thing: locked-chest, area: mines, spot: nook}, set: {roll: "$treasure:58-60"}}
      - {when: {thing: kalis-altar, area: mines, spot: side-room}, set: {roll: "${rooms}.gml:87", lines: "${rooms}.gml:363-366"}}
      - {when: {thing: golden-idol, area: mines, spot: side-room}, set: {roll: "${rooms}.gml:98", lines: "${rooms}.gml:374-376"}}
      - {when: {thing: block, area: mines, spot: rock-tile}, set: {roll: "${rooms}.gml:327"}}
      - {when: {thing: spikes, area: mines, spot: own-tile}, set: {roll: "${rooms}.gml:343"}}
      - {when: {thing: push-block, area: mines, spot: own-tile}, set: {roll: "${rooms}.gml:344"}}
      - {when: {thing: snake, area: mines, spot: snake-pit}, set: {roll: "${rooms}.gml:464"}}
      # The Jungle
      - {when: {thing: grave, area: jungle, spot: ground}, set: {roll: "$entities:181-187"}}
      - {when: {thing: shotgun, area: jungle, spot: grave}, set: {roll: "$entities:188-191"}}
      - {when: {thing: gold-nugget, area: jungle, spot: grave}, set: {roll: "$entities:198"}}
      - {when: {thing: big-sapphire, area: jungle, spot: grave}, set: {roll: "$entities:199"}}
      - {when: {thing: big-emerald, area: jungle, spot: grave}, set: {roll: "$entities:200"}}
      - {when: {thing: big-ruby, area: jungle, spot: grave}, set: {roll: "$entities:201"}}
      - {when: {thing: tiki-torch, area: jungle, spot: ground}, set: {roll: "$entities:235-237"}}
      - {when: {thing: spear-trap, area: jungle, spot: ground}, set: {roll: "$entities:239-249", placed: "oSpearTrapBottom"}}
      - {when: {thing: scarab, area: jungle, spot: ceiling}, set: {roll: "$entities:271"}}
      - {when: {thing: bat, area: jungle, spot: ceiling}, set: {roll: "$entities:272", only: "not global.cemetary"}}
      - {when: {thing: bat, area: jungle, spot: graveyard}, set: {roll: "$entities:272", only: "global.cemetary"}}
      - {when: {thing: zombie, area: jungle, spot: ground}, set: {roll: "$entities:282"}}
      - {when: {thing: vampire, area: jungle, spot: ground}, set: {roll: "$entities:283"}}
      - {when: {thing: mantrap, area: jungle, spot: ground}, set: {roll: "$entities:289"}}
      - {when: {thing: caveman, area: jungle, spot: ground}, set: {roll: "$entities:290"}}
      - {when: {thing: fire-frog, area: jungle, spot: ground}, set: {roll: "$entities:291"}}
      - {when: {thing: frog, area: jungle, spot: ground}, set: {roll: "$entities:292"}}
      - {when: {thing: fire-frog, area: jungle, spot: water}, set: {roll: "$entities:294"}}
      - {when: {thing: frog, area: jungle, spot: water}, set: {roll: "$entities:295"}}
      - {when: {thing: monkey, area: jungle, spot: vine}, set: {roll: "$entities:323"}}
      - {when: {thing: [piranha, dead-fish], area: jungle, spot: water}, set: {roll: "$entities:330-333"}}
      - {when: {thing: spikes, area: jungle, spot: own-tile}, set: {roll: "${rooms}2.gml:351"}}
      - {when: {thing: kalis-altar, area: jungle, spot: side-room}, set: {roll: "${rooms}2.gml:81", lines: "${rooms}2.gml:483-486"}}
      - {when: {thing: golden-idol, area: jungle, spot: side-room}, set: {roll: "${rooms}2.gml:92", lines: "${rooms}2.gml:395-397"}}
      - {when: {thing: crystal-skull, area: jungle, spot: side-room}, set: {roll: "${rooms}2.gml:92", lines: "${rooms}2.gml:399-401"}}
      # The Ice Caves
      - {when: {thing: ufo, area: ice-caves, spot: ground}, set: {roll: "$entities:358", only: "not global.yetiLair"}}
      - {when: {thing: ufo, area: ice-caves, spot: yeti-lair}, set: {roll: "$entities:358", only: "global.yetiLair"}}
      - {when: {thing: spring-trap, area: ice-caves, spot: ground}, set: {roll: "$entities:369"}}
      - {when: {thing: yeti, area: ice-caves, spot: ground}, set: {roll: "$entities:370"}}
      - {when: {thing: ice, area: ice-caves, spot: rock-tile}, set: {roll: "${rooms}3.gml:297"}}
      - {when: {thing: frozen-caveman, area: ice-caves, spot: ice}, set: {roll: "objects/oIce/create.gml:3"}}
      - {when: {thing: spikes, area: ice-caves, spot: yeti-lair}, set: {roll: "${rooms}Yeti.gml:317"}}
      - {when: {thing: kalis-altar, area: ice-caves, spot: side-room}, set: {roll: "${rooms}3.gml:70", lines: "${rooms}3.gml:465-468"}}
      # The Temple
      - {when: {thing: spear-trap, area: temple, spot: ground}, set: {roll: "$entities:420-437", placed: "oSpearTrapBottom"}}
      - {when: {thing: scarab, area: temple, spot: ceiling}, set: {roll: "$entities:449"}}
      - {when: {thing: tomb-lord, area: temple, spot: ground}, set: {roll: "$entities:457-462"}}
      - {when: {thing: caveman, area: temple, spot: ground}, set: {roll: "$entities:465"}}
      - {when: {thing: hawkman, area: temple, spot: ground}, set: {roll: "$entities:466"}}
      - {when: {thing: smash-trap, area: temple, spot: ground}, set: {roll: "$entities:467-470"}}
      - {when: {thing: arrow-trap, area: temple, spot: stone-block}, set: {roll: "$entities:503-521"}}
      - {when: {thing: block, area: temple, spot: rock-tile}, set: {roll: "${rooms}4.gml:320"}}
      - {when: {thing: kalis-altar, area: temple, spot: side-room}, set: {roll: "${rooms}4.gml:75", lines: "${rooms}4.gml:371-374"}}
      - {when: {thing: golden-idol, area: temple, spot: side-room}, set: {roll: "${rooms}4.gml:86", lines: "${rooms}4.gml:395-397"}}
      - {when: {thing: big-ruby, area: temple, spot: vault}, set: {roll: "${rooms}4.gml:366"}}
      - {when: {thing: big-sapphire, area: temple, spot: vault}, set: {roll: "${rooms}4.gml:367"}}
      - {when: {thing: big-emerald, area: temple, spot: vault}, set: {roll: "${rooms}4.gml:368"}}
      - {when: {thing: [chest, crate], area: temple, spot: vault}, set: {roll: "${rooms}4.gml:361-362"}}
      # Olmec's Lair
      - {when: {thing: chest, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:179"}}
      - {when: {thing: gold-bars, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:180"}}
      - {when: {thing: big-emerald, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:181"}}
      - {when: {thing: big-sapphire, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:182"}}
      - {when: {thing: big-ruby, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:183"}}
      - {when: {thing: crate, area: olmecs-lair, spot: own-tile}, set: {roll: "${rooms}5.gml:184"}}
      # Several areas
      - {when: {thing: rock, area: before-olmec, spot: ground}, set: {roll: "$treasure:44"}}
      - {when: {thing: jar, area: before-olmec, spot: ground}, set: {roll: "$treasure:45"}}
      - {when: {thing: web, area: [mines, jungle, temple], spot: nook}, set: {roll: "$treasure:55"}}
      - {when: {thing: web, area: [mines, jungle, temple], spot: tunnel}, set: {roll: "$treasure:100"}}
      - {when: {thing: crate, area: before-olmec, spot: nook}, set: {roll: "$treasure:65-67"}}
      - {when: {thing: chest, area: before-olmec, spot: nook}, set: {roll: "$treasure:69-71"}}
      - {when: {thing: damsel, area: before-olmec, spot: nook}, set: {roll: "$treasure:73-75"}}
      - {when: {thing: gold-bar, area: before-olmec, spot: nook}, set: {roll: "$treasure:89"}}
      - {when: {thing: gold-bars, area: before-olmec, spot: nook}, set: {roll: "$treasure:90"}}
      - {when: {thing: big-emerald, area: before-olmec, spot: nook}, set: {roll: "$treasure:91"}}
      - {when: {thing: big-sapphire, area: before-olmec, spot: nook}, set: {roll: "$treasure:92"}}
      - {when: {thing: big-ruby, area: before-olmec, spot: nook}, set: {roll: "$treasure:93"}}
      - {when: {thing: gold-bar, area: before-olmec, spot: tunnel}, set: {roll: "$treasure:101"}}
      - {when: {thing: gold-bars, area: before-olmec, spot: tunnel}, set: {roll: "$treasure:102"}}
      - {when: {thing: big-emerald, area: before-olmec, spot: tunnel}, set: {roll: "$treasure:112"}}
      - {when: {thing: big-sapphire, area: before-olmec, spot: tunnel}, set: {roll: "$treasure:113"}}
      - {when: {thing: big-ruby, area: before-olmec, spot: tunnel}, set: {roll: "$treasure:114"}}
      - {when: {thing: gold-bar, area: before-olmec, spot: ground}, set: {roll: "$treasure:122"}}
      - {when: {thing: gold-bars, area: before-olmec, spot: ground}, set: {roll: "$treasure:123"}}
      - {when: {thing: skeleton, area: jungle, spot: bones}, set: {roll: "$treasure:82", placed: oFakeBones}}
      - {when: {thing: push-block, area: [mines, temple], spot: stone-block}, set: {roll: "scripts/scrSetupWalls.gml:466-468"}}
      - {when: {thing: lava-spurt, area: temple, spot: lava}, set: {roll: "scripts/scrSetupWalls.gml:413", event: "write(oLava.spurt, it)"}}
    measure:
      sides: most(roll("$roll", $only), arg1 - arg0 + 1)
      wins: distinct(where(within($event, "$lines"), $only), last(roll("$roll")))
      _lowest: least(roll("$roll", $only), it - arg0)
    needs: _lowest == 0
    results:
      odds:
        unit: odds
        is: items(wins) / sides
        says: In $area_words, the roll for $a $spot_words is {}, once any earlier rolls for that spot have failed.
        words: [chance, odds, roll, generation, spawns]

  buried-odds:
    about: the roll by which a block hides something, once its earlier rolls have failed
    for: [big-gem, buried-item, gold-vein, rich-gold-vein, buried-ware]
    parameters:
      area: {things: [mines, jungle, ice-caves, temple]}
    scene: burials
    with: {area: $area}
    set: {file: objects/$block/create.gml, lines: $roll, event: create($object), what: "$a, once its earlier rolls have failed,"}
    variants:
      - {when: {area: mines}, set: {block: oBrick, vein: 7, small: 8, big: 9, sapphire: 12, emerald: 13, ruby: 14, item: 15}}
      - {when: {area: jungle}, set: {block: oLush, vein: 5, small: 7, big: 8, sapphire: 11, emerald: 12, ruby: 13, item: 14}}
      - {when: {area: ice-caves}, set: {block: oDark, vein: 3, small: 7, big: 8, sapphire: 11, emerald: 12, ruby: 13, item: 14}}
      - {when: {area: temple}, set: {block: oTemple, vein: 5, small: 8, big: 9, sapphire: 12, emerald: 13, ruby: 14, item: 15}}
      - {when: {thing: big-sapphire}, set: {roll: "$file:$sapphire"}}
      - {when: {thing: big-emerald}, set: {roll: "$file:$emerald"}}
      - {when: {thing: big-ruby}, set: {roll: "$file:$ruby"}}
      - {when: {thing: buried-item}, set: {roll: "$file:$item", event: create(oItem), what: "an item, once its earlier rolls have failed,"}}
      - {when: {thing: gold-vein}, set: {roll: "$file:$vein", lines: "$file:$small", event: write($block.sprite_index), what: $a}}
      - {when: {thing: rich-gold-vein}, set: {roll: "$file:$vein", lines: "$file:$big", event: write($block.sprite_index), what: $a}}
      - when: {thing: buried-ware}
        set: {roll: "scripts/scrGenerateItem.gml:65"}
        measure:
          wins: ""
          picks: distinct(within(create($object), "$file:$item"), last(roll("$roll")))
          _tried: distinct(within(create(oItem), "$file:$item"), last(roll("$roll")))
        needs: items(_tried) >= min(sides, 19)
    measure:
      sides: most(roll("$roll"), arg1 - arg0 + 1)
      wins: distinct(within($event, "$lines"), last(roll("$roll")))
      _lowest: least(roll("$roll"), it - arg0)
    needs: _lowest == 0
    results:
      odds:
        unit: odds
        is: items(wins) / sides
        says: In $area_words, a block's roll for $what is {}.
        words: [buried, hides, holds, block, brick, rock, vein]
      share:
        unit: odds
        is: items(picks) / sides
        says: In $area_words, an item that is buried in a block is $a with odds of {}.
        words: [buried, items, block]

  bones-odds:
    about: the roll for a pile of bones, which depends on the level
    for: [skeleton, bones]
    parameters:
      level:
        choices: {"1": level 1, "2": level 2, "3": level 3, "4": level 4, "5": level 5, "8": level 8, "9": level 9,
          "12": level 12, "13": level 13, "15": level 15}
      spot:
        choices: {nook: in a nook, tunnel: in a gap between two walls, ground: on open ground}
    scene: every-side
    with: {made_level: $level}
    set: {file: scripts/scrTreasureGen.gml}
    variants:
      - {when: {spot: nook}, set: {pile: 80, rises: 82}}
      - {when: {spot: tunnel}, set: {pile: 103, rises: 105}}
      - {when: {spot: ground}, set: {pile: 124, rises: 126}}
    measure:
      sides: most(roll("$file:$pile"), arg1 - arg0 + 1)
      wins: distinct(roll("$file:$rises", not global.cemetary), last(roll("$file:$pile")))
    results:
      odds:
        unit: odds
        is: items(wins) / sides
        says: On $level_words, the roll for a pile of bones $spot_words is {}, once the earlier rolls have failed.
        words: [bones, pile, alcove, tunnel, ground]

stats:
  ice.frozen-caveman: "spawn-odds(frozen-caveman, area: ice-caves, spot: ice).odds"
  ice.ice-caves-chance: "spawn-odds(ice, area: ice-caves, spot: rock-tile).odds"
  lava.spurt-chance: "spawn-odds(lava-spurt, area: temple, spot: lava).odds"
  locked-chest.nook-chance: "spawn-odds(locked-chest, area: mines, spot: nook).odds"
  push-block.stone-chance: "spawn-odds(push-block, spot: stone-block).odds"
  push-block.tile-chance: "spawn-odds(push-block, area: mines, spot: own-tile).odds"
  water.fish-chance: "spawn-odds(piranha|dead-fish, area: jungle, spot: water).odds"
