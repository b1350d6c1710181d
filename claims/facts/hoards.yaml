# Where treasure comes from and goes to, apart from the rolls that scatter and bury it.
format: 2

facts:
  key-swap:
    about: how a level with the locked chest gets its key
    for: [key]
    scene: plain-level
    with: {level: 4}
    seeds: 8
    set: {swap: '"scripts/scrEntityGen.gml:108-141"'}
    measure:
      keys: count(create(oKey))
      replaced: count(within(destroy(oTreasure, is_open(x, y) and distance_to_object(oKey) == 0), $swap))
      passed_over: count(roll("scripts/scrEntityGen.gml:116", is_open(x, y)))
      _chest: number(oLockedChest) > 0
    needs: _chest
    results:
      keys: {unit: count, says: "The number of Keys on a level with the locked chest is {}.", words: [key]}
      replaced: {unit: count, says: "The number of treasures in the open that a Key replaces is {}.", words: [treasure]}
      random: {unit: yes/no, is: items(distinct(passed_over)) > 2, says: The treasure that becomes the Key is picked at random.}

  chest-nooks:
    about: the rolls for the nooks of a level whose locked chest is still to be placed
    for: [locked-chest]
    scene: plain-level
    with: {level: 4}
    seeds: 3
    setup: [{force: 'roll("scripts/scrTreasureGen.gml:58")', to: 1 + (global.lockedChestChance > 6)}]
    measure:
      nooks: count(roll("scripts/scrTreasureGen.gml:55", it > 1 and not global.LockedChest))
      rolled: count(roll("scripts/scrTreasureGen.gml:58"))
      others: count(roll("scripts/scrTreasureGen.gml:65-93", not global.LockedChest))
    results:
      alone:
        unit: yes/no
        is: nooks > 1 and rolled == nooks and others == 0
        says: Until the locked chest is placed, a nook with no Web is rolled for the chest and for nothing else.

  nook-spots:
    about: whether each nook, and no other spot, gets a container when its roll is won and those before it are lost
    for: [chest, crate]
    parameters:
      level:
        choices: {usual: a level, locked: a level whose locked chest is still to come, webbed: a level whose rolls for webs are won}
        default: usual
    scene: plain-level
    each: {level: [1, 2, 5, 9, 13]}
    set: {file: scripts/scrTreasureGen.gml, eye: 2, web: arg1}
    setup:
      - {force: 'roll("$file:44-45")', to: arg1}
      - {force: 'roll("$file:55")', to: $web}
      - {force: 'roll("$file:58-$earlier")', to: arg1}
      - {force: 'roll("$file:$line")', to: 1}
      - {force: 'roll("scripts/scrInitLevel.gml:181")', to: $eye}
    variants:
      - {when: {thing: crate}, set: {earlier: 58, line: 65}}
      - {when: {thing: chest}, set: {earlier: 65, line: 69}}
      - {when: {level: locked}, each: {level: [2]}, set: {eye: 1}}
      - {when: {level: webbed}, each: {level: [1]}, set: {web: 1}}
    measure:
      nooks: count(line("$file:42", not self.colStuff and not is_open(x, y - 32) and not (is_open(x - 16, y - 16) and is_open(x + 16, y - 16))))
      made: count(within(create($object), "$file:47-72"))
      fitting: count(within(create($object, is_open(x, y) and not is_open(x, y - 16) and not (is_open(x - 16, y) and is_open(x + 16, y))), "$file:47-72"))
    results:
      every-nook:
        unit: yes/no
        is: nooks > 0 and made == nooks and fitting == made
        says: On $level_words, each nook gets its roll for $a, and no other spot does.
        says-not: On $level_words, the spots that get a roll for $a are not just the nooks.
        words: [nook]
        control: "nook-spots(level: usual).every-nook"

  tomb-tiles:
    about: what the tiles for bones or a Jar become in the Crystal Skull's room, on each side of their roll
    for: [crystal-skull]
    scene: idol-level
    with: {area: graveyard}
    each: {side: [1, 2]}
    set: {file: scripts/scrRoomGen2.gml}
    setup: [{force: 'roll("$file:492")', to: side}]
    steps: [require: number(oCrystalSkull) > 0]
    measure:
      piles: count(within(create(oFakeBones), "$file:490-494"))
      jars: count(within(create(oJar), "$file:490-494"))
      makers: places(create(oJar))
    results:
      piles: {unit: count, says: "The piles of rising bones in the Crystal Skull's room number {}.", words: [bones, tiles]}
      jars:
        unit: count
        says: The Jars on those tiles of the Crystal Skull's room number {}.
        says-not: Those tiles of the Crystal Skull's room never hold a Jar.
        words: [jar]
        control: tomb-tiles.piles > 0
      jar-meant:
        unit: yes/no
        is: has(makers, "$file:493")
        says: The code for the bones of the Crystal Skull's room has a line that would make a Jar.
        words: [jar, means]

  statue-gems:
    about: a block of the statue in the City of Gold that holds a gem is blown up
    for: [big-gem, diamond]
    scene: plain-level
    with: {level: 15, city: true}
    steps:
      - do: |
          instance_activate_all(); spot = find(oXocBlock, self.treasure == "$held");
          with (oXocBlock) if (id != spot) y -= 4000;
          put_player(spot.x, spot.y - 70); instance_create(spot.x + 8, spot.y + 8, oExplosion)
      - wait: 2
    variants:
      - {when: {thing: big-emerald}, set: {held: Emerald}}
      - {when: {thing: big-sapphire}, set: {held: Sapphire}}
      - {when: {thing: big-ruby}, set: {held: Ruby}}
      - {when: {thing: diamond}, set: {held: Diamond}}
    measure:
      blocks: count(write(oXocBlock.treasure, string(it) == "$held"))
      each: count(within(create($object), "objects/oXocBlock/destroy.gml:1-40"))
    results:
      blocks: {unit: count, says: "The number of the statue's blocks that hold $a is {}.", words: [statue, blocks]}
      each: {unit: count, says: "The number that the statue's block with $a drops is {}.", words: [statue, dropping]}

  gem-rolls:
    about: how the blocks of a place that has none of its own roll for a buried gem
    for: [big-gem]
    parameters:
      place: {things: [tutorial, olmecs-lair, city-of-gold]}
    scene: burials
    with: {area: olmecs-lair}
    set: {file: objects/oTemple/create.gml}
    variants:
      - {when: {thing: big-sapphire}, set: {line: 12}}
      - {when: {thing: big-emerald}, set: {line: 13}}
      - {when: {thing: big-ruby}, set: {line: 14}}
      - when: {place: tutorial}
        scene: title
        set: {file: objects/oBrick/create.gml}
        each: {first_level: [0, 1]}
        steps:
          - {force: 'roll("objects/oBrick/create.gml:12-14")', to: 1 + it mod 3}
          - do: global.gameStart = true; global.currLevel = first_level; if (first_level) room_goto(rLevel); else room_goto(rTutorial)
          - start
          - wait: 1
        measure: {wins: "", counted: 'count(within(call(isLevel, it), "$file:10")) > 0 and count(within(create($object), "$file:$line")) > 0'}
      - when: {place: city-of-gold}
        scene: plain-level
        with: {level: 15, city: true}
        measure:
          wins: ""
          sides: ""
          gold: 'count(create(oTemple)) > 0 and count(within(write(oTemple.sprite_index, it == sGTemple), "$file:7-10")) == count(create(oTemple))'
          rolled: count(roll("$file:$line")) > 0
      - {when: {place: olmecs-lair}, measure: {rolled: 'count(roll("$file:$line")) > 0'}}
    measure:
      sides: most(roll("$file:$line"), arg1 - arg0 + 1)
      wins: distinct(within(create($object), "$file:$line"), last(roll("$file:$line")))
    results:
      odds: {unit: odds, is: items(wins) / sides, says: "In $place_a, a block's roll for $a is {}, once its earlier rolls have failed."}
      sides: {unit: count, says: "In $place_a, the sides of a block's roll for $a number {}."}
      counted: {unit: yes/no, says: "The Tutorial's bricks can bury $a, as those of the Mines can."}
      gold: {unit: yes/no, says: "The Temple's blocks are gold in the City of Gold, where $a might be buried."}
      rolled:
        unit: yes/no
        says: In $place_a, the Temple's blocks roll for $a.
        says-not: In $place_a, the Temple's blocks do not roll for $a.
        control: "gem-rolls($name, place: olmecs-lair).rolled"

  temple-rock:
    about: what the Temple's tiles of rock become, other than its own blocks
    for: [temple]
    scene: burials
    with: {area: temple}
    measure:
      sides: most(roll("scripts/scrRoomGen4.gml:319"), arg1)
      wins: distinct(within(create(oLush), "scripts/scrRoomGen4.gml:317-322"), last(roll("scripts/scrRoomGen4.gml:319")))
      earth_rolls: count(roll("objects/oLush/create.gml:11")) > 0
      bare_stone: count(line("objects/oBlock/create.gml:1-4")) > 0 and count(within(create(oTreasure), "scripts/scrRoomGen4.gml:320")) == 0
    results:
      earth: {unit: odds, is: items(wins) / sides, says: "In the Temple, a tile of rock is the Jungle's earth with odds of {}."}
      earth-rolls: {unit: yes/no, says: "In the Temple, the Jungle's earth makes its own rolls for gems."}
      bare-stone: {unit: yes/no, says: "In the Temple, a stone block holds no gem."}

  gem-tally:
    about: two of a gem are collected, and the screen between levels draws them
    for: [small-gem, big-gem]
    scene: arena
    steps: [do: "repeat (2) stand($object, 0)", wait: 24, do: room_goto(rTransition1), wait: 2, {wait: 400, until: oTransition.drawLoot == 2}]
    set: {all: global.emeralds + global.sapphires + global.rubies + global.bigemeralds + global.bigsapphires + global.bigrubies}
    variants:
      - {when: {thing: emerald}, set: {tally: global.emeralds}}
      - {when: {thing: sapphire}, set: {tally: global.sapphires}}
      - {when: {thing: ruby}, set: {tally: global.rubies}}
      - {when: {thing: big-emerald}, set: {tally: global.bigemeralds}}
      - {when: {thing: big-sapphire}, set: {tally: global.bigsapphires}}
      - {when: {thing: big-ruby}, set: {tally: global.bigrubies}}
    measure:
      own: most(frames(), $tally) == 2 and most(frames(), $all) == 2
      counted_down: most(frames(), $tally) == 2 and last(frames(), $tally) == 0
      readers: readers($tally)
    results:
      own: {unit: yes/no, says: "$a is counted in $tally, and in no other gem's tally."}
      counted-down: {unit: yes/no, says: "The screen between levels counts $tally down to 0."}
      read-once:
        unit: yes/no
        is: items(readers) == 1 and has(readers, "objects/oTransition/")
        says: Only the screen between levels reads $tally.

  makers:
    about: the lines of the source that can make a thing
    for: [small-gem]
    scene: arena
    steps:
      - {force: 'roll("objects/oPlayer1/step.gml:568")', to: 2}
      - do: stand(oChest, 0)
      - {hold: up X, wait: 1}
    measure:
      lines: places(create($object))
      spilled: count(create(oTreasure)) > 0
    results:
      chest-alone:
        unit: yes/no
        is: items(lines) == 1 and has(lines, "objects/oPlayer1/step.gml") and spilled
        says: Only the opening of a Chest makes $a.

  ghost-passes:
    about: the Ghost touches a treasure that is not a big gem
    for: [small-gem, diamond, gold-bar, gold-bars, gold-chunk, gold-nugget]
    scene: yard
    steps: [do: "gem = put_near($object, 96, 0); instance_create(gem.x - 12, gem.y - 12, oGhost)", start, wait: 3]
    measure:
      changed: count(destroy(oTreasure)) + count(create(oTreasure)) > 0
      _met: ever(touches(oGhost, $object))
    needs: _met
    results:
      changed:
        unit: yes/no
        says: The Ghost's touch changes $a.
        says-not: The Ghost's touch leaves $a as it is.
        control: ghost-touch(Big Ruby).diamond

  side-rooms:
    about: the altars and idol rooms of a level whose rolls for them are won, or won only for the idol
    for: [kalis-altar, golden-idol]
    parameters:
      area: {things: [mines, jungle, ice-caves, temple]}
    scene: plain-level
    seeds: 3
    each: {altars: [0, 1]}
    setup:
      - {force: 'roll("$file:$altar")', to: 2 - altars}
      - {force: 'roll("$file:$idol")', to: arg1}
    variants:
      - {when: {area: mines}, set: {file: scripts/scrRoomGen.gml, altar: 87, idol: 98}}
      - {when: {area: jungle}, with: {level: 6}, set: {file: scripts/scrRoomGen2.gml, altar: 81, idol: 92}}
      - {when: {area: ice-caves}, with: {level: 10}, set: {file: scripts/scrRoomGen3.gml, altar: 70, idol: 81}}
      - {when: {area: temple}, with: {level: 13}, set: {file: scripts/scrRoomGen4.gml, altar: 75, idol: 86}}
      - {when: {thing: kalis-altar}, set: {made: oSacAltarRight}, measure: {tried: ""}}
      - {when: {thing: golden-idol}, set: {made: oGoldIdol}}
    measure:
      made: count(within(create($made), "$file:1-700"))
      tried: count(roll("$file:$idol"))
      early: altars * count(before(roll("$file:$idol"), create(oSacAltarRight)))
    results:
      made: {unit: count, says: "With its rolls won, the number of $name rooms on a level of $area_a is {}.", words: [once a level]}
      after-altar:
        unit: yes/no
        is: not some(early > 0) and (some(tried > 0) or some(altars > 0))
        says: In $area_a, a side room is rolled for $a only once any roll for the altar has failed.

  side-layout:
    about: the roll by which a side room gets a side room's layout
    for: [jungle, ice-caves, temple]
    scene: burials
    with: {area: $thing}
    variants:
      - {when: {thing: jungle}, set: {file: scripts/scrRoomGen2.gml, roll: 79, then: 81}}
      - {when: {thing: ice-caves}, set: {file: scripts/scrRoomGen3.gml, roll: 68, then: 70}}
      - {when: {thing: temple}, set: {file: scripts/scrRoomGen4.gml, roll: 68, then: 70}}
    measure:
      sides: most(roll("$file:$roll"), arg1 - arg0 + 1)
      wins: distinct(line("$file:$then"), last(roll("$file:$roll")))
    results:
      odds:
        unit: odds
        is: items(wins) / sides
        says: In $a, a side room gets a side room's layout with odds of {}.

  loot-pass:
    about: whether level generation rolls for loose things on an area's blocks
    for: [area]
    scene: burials
    with: {area: $thing}
    measure:
      made: count(roll("scripts/scrTreasureGen.gml:44")) > 0
      _built: count(create(oSolid)) > 100
    needs: _built
    results:
      made:
        unit: yes/no
        says: In $a, blocks are rolled for a loose thing.
        says-not: In $a, no block is rolled for a loose thing.
        control: loot-pass(mines).made

  ghost-kinds:
    about: the Ghost touches each kind of loose treasure
    for: [ghost]
    scene: yard
    each: {loot: [oRubyBig, oEmeraldBig, oSapphireBig, oEmerald, oSapphire, oRuby, oDiamond, oGoldBar, oGoldBars, oGoldChunk, oGoldNugget]}
    steps: [do: "gem = put_near(loot, 96, 0); instance_create(gem.x - 12, gem.y - 12, oGhost)", start, wait: 3]
    measure:
      changed: count(destroy(oTreasure)) + count(create(oTreasure)) > 0
      _met: ever(touches(oGhost, oTreasure)) or ever(goes(oTreasure))
    needs: _met
    results:
      changed:
        unit: yes/no
        says: The Ghost's touch changes this kind of treasure.
        says-not: The Ghost's touch leaves this kind of treasure as it is.
        control: ghost-touch(Big Ruby).diamond
