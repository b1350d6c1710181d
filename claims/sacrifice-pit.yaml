format: 1
page: sacrifice-pit
sentences:
  - sentence: [f33401042132]
    accepted:
      - f33401042132 claims-6ba139 before-none headings-none lead-none links-none section-e3b91f title-010e0d
    claims:
      - id: what-it-is
        about: a shaft leads from trap blocks, which bear a Damsel and an idol, down to lava
        scene: pit-level
        with: {place: any}
        seeds: 64
        measure:
          damsels: on_trap_blocks(oDamsel)
          idols: on_trap_blocks(oGoldIdol)
          drop: reaches(pit_left() + 88, 152, pit_left() + 88, lowest(oLava, y, in_pit(x) and y > 400), oSolid)
          statue_in: pit_has_statue()
        expect: [damsels == 1, idols == 1, {not statue_in: drop}]

  - sentence: [d5817ee67ef6]
    accepted:
      - d5817ee67ef6 claims-74d0c3 headings-none lead-none links-none section-e3b91f title-010e0d
    optional: true
    claims:
      - {id: picture, about: what the infobox's picture shows, unchecked: a picture's description needs human eyes}

  - sentence: [b45986ccdfb2/1.2]
    accepted:
      - b45986ccdfb2 claims-295eb8 headings-none lead-none links-none section-e3b91f title-010e0d
    cites: [scripts/scrLevelGen.gml:71]
    slots: {lowest_level: 13, highest_level: 15}
    claims:
      - id: levels
        about: the levels that have a pit when the roll for one passes
        scene: temple-level
        with: {pit: "yes"}
        each: {level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
        measure: {made: global.sacrificePit}
        expect: &level-range
          - across(least(level, made)) == lowest_level
          - across(most(level, made)) == highest_level
          - across(runs(made)) == highest_level - lowest_level + 1
      - id: levels-city
        about: the City can have a pit too
        like: what-it-is
        measure: {made: global.sacrificePit, statue_blocks: count(create(oXocBlock))}
        expect: [made, some(statue_blocks > 0)]

  - sentence: [15f591eab64c/1]
    accepted:
      - 15f591eab64c claims-d812bb headings-none lead-none links-none section-e3b91f title-010e0d
    cites: [scripts/scrClearGlobals.gml:60]
    slots: {chance: 1 in 8}
    claims:
      - id: chance
        about: the odds of a pit, on each Temple level and in the City
        scene: temple-place
        each: {place: [level-13, level-14, level-15, city]}
        rolls: ['roll("scripts/scrLevelGen.gml:71")']
        measure:
          made: global.sacrificePit and number(oTrapBlock) > 0
          tries: count(roll("scripts/scrLevelGen.gml:71"))
        expect: [odds(made) == chance, tries == 1]

  - sentence: [44428594fb1c]
    accepted:
      - 44428594fb1c claims-81f46e headings-none lead-none links-ca5dbb section-e3b91f title-010e0d
    cites: [scripts/scrLevelGen.gml:71-87]
    claims:
      - id: part-of-temple
        about: pits are made in the Temple's area alone
        like: levels
        measure: {made: global.sacrificePit, area: global.levelType}
        expect: [{made: area == 3}, {area == 3: made}]
      - id: part-of-temple-rooms
        about: the pit's rooms are laid, top to bottom, where the roll passes
        like: what-it-is
        measure: {laid: 'list(write(global.roomPath, it >= 7), string(arg1) + ":" + string(it))'}
        expect: ['laid == "0:7, 1:8, 2:8, 3:9"']

  - sentence: [8f5eb6b627ce/1]
    accepted:
      - 8f5eb6b627ce claims-415ae4 before-a67b27 headings-none lead-none links-none section-e3b91f title-010e0d
    slots: {rooms: four}
    claims:
      - id: column
        about: the pit fills one column of rooms, which the path stays out of
        like: what-it-is
        measure: &column
          deep: pit_depth()
          statue_in: pit_has_statue()
          crossings: count(write(global.roomPath, it >= 1 and it <= 3 and arg0 == pit_column()))
          path_rooms: count(write(global.roomPath, it >= 1 and it <= 3))
        expect: &column-holds [{not statue_in: deep == rooms}, crossings == 0, path_rooms > 0]

  - sentence: [64af068d3d34/1]
    accepted:
      - 64af068d3d34 claims-129c7a before-eab466.46b1 headings-none lead-none links-e01a83 section-e3b91f title-010e0d
    slots: {rubies: six}
    claims:
      - id: lead-fall
        about: lifting the idol drops the player, the idol and the Damsel from the top into the lava
        scene: pit-fall
        with: {place: any}
        seeds: 6
        measure:
          on_blocks: first(mark("picked"), on_trap_blocks(oDamsel) + on_trap_blocks(oGoldIdol))
          gone: count(destroy(oTrapBlock))
          player_in: count(frames(at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone and oPlayer1.y > 400)) > 0
          idol_in: number(oGoldIdol, y > 400 and at(x, y + 3, oLava) != noone) + count(destroy(oGoldIdol, y > 400))
          damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
        expect: [on_blocks == 2, gone > 0, player_in, idol_in == 1, damsel_in == 1]
      - id: lead-rubies
        about: how many blocks under the pool hold a Big Ruby
        like: what-it-is
        measure:
          holders: number(oTemple, treasure == "Big Ruby")
          under: number(oTemple, treasure == "Big Ruby" and in_pit(x) and y == 496) * pit_has(4, 29, oLava)
        expect: [holders == rubies, under == rubies]

  - sentence: [4b35e708eab4/1]
    accepted:
      - 4b35e708eab4 claims-bca428 before-4eb547.fe94.46b1 headings-none lead-none links-c0d742 section-e3b91f title-010e0d
    slots: {text: '"I CAN HEAR PRAYERS TO KALI!"'}
    claims:
      - id: lead-message
        about: the pit's message
        like: message
        expect: [said == text]
      - id: lead-no-altar
        about: no altar stands in the pit, even where every roll for one passes
        like: no-second-idol-or-damsel
        measure: {inside: 'number(oSacAltarLeft, in_pit(x))', altars: number(oSacAltarLeft)}
        expect: [inside == 0, 'across(some(pit == "yes" and altars > 0))']

  - sentence: [7429f938938b]
    accepted:
      - 7429f938938b claims-0c06a4 clip-1bed57 headings-none lead-none links-none section-9efe0b title-010e0d
    section: Generation
    optional: true
    claims:
      - id: arrival-title
        about: the clip opens as a pit level loads
        clip: sacrifice-pit/arrival
        measure: {made: 'first(frames(), global.sacrificePit)', blocks: count(create(oTrapBlock))}
        expect: [made, blocks > 0]

  - sentence: [6888f7a928eb/1]
    accepted:
      - 6888f7a928eb claims-0736bf clip-1bed57 headings-none lead-none links-none section-9efe0b title-010e0d
    section: Generation
    slots: {text: '"I CAN HEAR PRAYERS TO KALI!"'}
    optional: true
    claims:
      - id: arrival-message
        about: the clip's area, and the message that it opens with
        clip: sacrifice-pit/arrival
        measure:
          area: first(create(oEntrance), global.levelType)
          said: first(when(global.messageTimer > 0), global.message)
        expect: [area == 3, said == text]

  - sentence: [6f4316a5f7b7/1]
    accepted:
      - 6f4316a5f7b7 claims-b48cff clip-1bed57 headings-none lead-none links-none section-9efe0b title-010e0d
    section: Generation
    slots: {blocks: four}
    optional: true
    claims:
      - id: arrival-walk
        about: in the clip the player goes left from the entrance and comes to rest by the idol and the Damsel
        clip: sacrifice-pit/arrival
        measure:
          from_door: first(frames(), abs(oPlayer1.x - 8 - lowest(oEntrance, x)))
          moved: sum(changes(frames(), oPlayer1.x))
          last_move: last(changes(frames(), oPlayer1.x))
          to_idol: point_distance(oPlayer1.x, oPlayer1.y, lowest(oGoldIdol, x), lowest(oGoldIdol, y))
          apart: abs(lowest(oGoldIdol, x) - lowest(oDamsel, x))
          standing: on_trap_blocks(oDamsel) + on_trap_blocks(oGoldIdol)
          floor_blocks: number(oTrapBlock)
        expect:
          [from_door == 0, moved < 0, last_move == 0, to_idol < 16, apart == 16, standing == 2, floor_blocks == blocks]

  - sentence: [2d8d0a7ceb59/1]
    accepted:
      - 2d8d0a7ceb59 claims-f940c9 before-none headings-74e1fb lead-none links-355103 section-5b7be1 title-010e0d
    section: The roll
    cites: [scripts/scrLevelGen.gml:71-87, scripts/scrClearGlobals.gml:60]
    slots: {chance: one time in 8}
    claims:
      - id: roll-chance
        about: the odds of a pit, on each Temple level and in the City
        like: chance
        expect: [odds(made) == chance]
      - id: roll-before-path
        about: the whole pit is laid before the path's first move
        like: what-it-is
        measure:
          early: count(before(write(global.roomPath, it >= 7), roll("scripts/scrLevelGen.gml:92-94")))
          moves: count(roll("scripts/scrLevelGen.gml:92-94"))
        expect: [early == 4, moves > 0]

  - sentence: [e27818891bca/1.2.3.4.5]
    accepted:
      - e27818891bca claims-036ae7 before-93ad73.3a86 headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    cites: [replay:fidelity/replays/temple-seed-43.txt]
    slots: {game_seed: 43, one: 13, another: 14, last_one: 15, pits: three}
    claims:
      - id: seed-43
        about: the replay's seed, and which of its levels have a pit
        replay: fidelity/replays/temple-seed-43.txt
        frames: 730..1560
        measure:
          played: seed
          found: distinct(create(oTrapBlock, global.sacrificePit), global.currLevel)
        expect:
          - played == game_seed
          - item(found, 1) == one
          - item(found, 2) == another
          - item(found, 3) == last_one
          - items(found) == pits
      - id: roll-afresh
        about: each of the replay's levels rolls for itself
        cites: ['replay:fidelity/replays/temple-seed-43.txt']
        like: seed-43
        measure:
          rolled: list(roll("scripts/scrLevelGen.gml:71"), global.currLevel)
          loaded: list(create(oEntrance, isLevel()), global.currLevel)
        expect: [rolled == loaded, items(rolled) > 1]

  - sentence: [2930998c9cad]
    accepted:
      - 2930998c9cad claims-17e71b before-b8fc92.5c35.525e.b8d5.3bcf.06d0.3a86 headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    claims:
      - id: not-the-entrance-column
        about: whichever columns are first drawn for the two, the entrance is outside the pit
        scene: pit-level
        rolls: ['roll("scripts/scrLevelGen.gml:25")', 'roll("scripts/scrLevelGen.gml:33")']
        measure: {inside: 'number(oEntrance, in_pit(x))', doors: number(oEntrance), column: pit_column()}
        expect: [inside == 0, doors == 1, 'distinct(column) == "0, 1, 2, 3"']

  - sentence: [24794bd222af]
    accepted:
      - 24794bd222af claims-a1e9b4 before-be4c17.5c35.525e.b8d5.3bcf.06d0.3a86 headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    cites: [scripts/scrLevelGen.gml:89-133, quirk:1]
    claims:
      - id: path-avoids-pit
        about: the path steps sideways into unused rooms only, and both doors are on one side of the pit
        like: what-it-is
        measure:
          late: count(after(write(global.roomPath, it >= 7), roll("scripts/scrLevelGen.gml:92-94")))
          sideways: count(after(write(oGame.roomX), roll("scripts/scrLevelGen.gml:92-94")))
          reused: >-
            count(where(after(write(oGame.roomX), roll("scripts/scrLevelGen.gml:92-94")),
            global.roomPath[it, roomY] != 0))
          crossings: count(write(global.roomPath, it >= 1 and it <= 3 and arg0 == pit_column()))
          sides: sign(lowest(oEntrance, x) - pit_left() - 80) * sign(global.exitX - pit_left() - 80)
          doors_in: in_pit(lowest(oEntrance, x)) + in_pit(global.exitX)
          exit_row: global.exitY div 128
        expect: [late == 0, some(sideways > 0), reused == 0, crossings == 0, sides == 1, doors_in == 0, exit_row == 3]

  - sentence: [78caf3b2b4dc/1]
    accepted:
      - 78caf3b2b4dc claims-5f89d3 before-88844f.5c35.525e.b8d5.3bcf.06d0.3a86 headings-74e1fb lead-none links-b7b989 section-5b7be1 title-010e0d
    section: The roll
    cites: [scripts/scrLevelGen.gml:84-86, scripts/scrRoomGen4.gml:80-88, scripts/scrTreasureGen.gml:73, scripts/scrRoomGen4.gml:155-188]
    slots: {nth_damsel: second}
    claims:
      - id: no-second-idol-or-damsel
        about: rolls that bring an idol room, a Damsel or a Kissing Parlor to other levels bring none to a pit level
        scene: tempted-temple
        each: {place: [level-13, level-14, level-15, city], pit: ["yes", "no"], shop: [1, 0]}
        seeds: 2
        measure:
          idols: count(create(oGoldIdol))
          idol_rooms: count(create(oCeilingTrap)) > 0
          damsels: count(create(oDamsel))
          strays: count(line("scripts/scrTreasureGen.gml:75"))
          for_sale: number(oDamsel, forSale and status == 5)
          parlors: number(oShopkeeper, style == "Kissing")
          shops: number(oShopkeeper)
          flags: count(write(oGame.idol, it)) + count(write(oGame.damsel, it))
        expect:
          - pit == "yes": idols == 1 and damsels == 1 and flags == 2
          - pit == "yes": idol_rooms + strays + parlors == 0
          - pit == "yes": across(some(shops > 0))
          - pit == "no": across(some(idol_rooms) and some(strays > 0) and some(parlors > 0))
          - across(most(damsels, pit == "yes") + most(for_sale, parlors > 0)) == nth_damsel

  - sentence: [d7af5fa62b62/1.2]
    accepted:
      - d7af5fa62b62 claims-e6c0d9 headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    cites: [scripts/scrInitLevel.gml:206-219, objects/oPlayer1/alarm_0.gml:59-64]
    slots: {delay: Ten, text: '"I CAN HEAR PRAYERS TO KALI!"'}
    claims:
      - id: message
        about: when the pit's message comes, and its words
        scene: quiet-pit
        each: {place: [level-13, level-14, level-15]}
        steps: [start, wait: 60]
        measure:
          waited: steps(start(), write(global.message))
          said: first(write(global.message))
          second_line: string_length(global.message2)
          showing: global.messageTimer > 0
        expect: [waited == delay, said == text, second_line == 0, showing]

  - sentence: [43415e86c99b/1.2.3.4]
    accepted:
      - 43415e86c99b claims-3f0033 before-a3b89e.4116.971a headings-74e1fb lead-none links-279ff9 section-5b7be1 title-010e0d
    section: The roll
    cites: [objects/oPlayer1/alarm_0.gml:5-13, objects/oPlayer1/alarm_1.gml:43-48]
    slots: {position: first, bare_text: "\"I CAN'T SEE A THING!\"", hedjet_text: '"THE HEDJET SHINES BRIGHTLY."', delay: 209}
    claims:
      - id: dark-messages
        about: a dark pit level's two messages, with and without the Hedjet, and the steps between them
        scene: quiet-pit
        with: {dark: "yes"}
        each: {place: [level-13, level-15], hedjet: [0, 1]}
        steps: [start, wait: 360]
        measure:
          dark_at: 1 + count(before(write(global.message), line("objects/oPlayer1/alarm_0.gml:7-8")))
          opening: first(write(global.message))
          following: first(nth(write(global.message), 2))
          waited: steps(nth(write(global.message), 1), nth(write(global.message), 2))
        expect:
          - dark_at == position
          - not hedjet: opening == bare_text
          - hedjet: opening == hedjet_text
          - following == "I CAN HEAR PRAYERS TO KALI!"
          - waited == delay

  - sentence: [72e22e23e1a6/2]
    accepted:
      - 72e22e23e1a6 claims-44cc2c before-6ae760.080a.7616.175e.4e5a.4116.971a headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    slots: {delay: 209}
    claims:
      - id: city-chain
        about: in the City the pit's timer shows the City's message, and the steps from that one to Kali's
        scene: quiet-pit
        with: {place: city}
        each: {dark: ["no", "yes"]}
        steps: [start, wait: 700]
        measure:
          second_from: sites(nth(write(global.message), 2))
          said: list(write(global.message))
          waited: steps(nth(write(global.message), 2), nth(write(global.message), 3))
        expect:
          - has(second_from, "oPlayer1/alarm_1.gml")
          - item(said, 2) == "IT'S THE LEGENDARY CITY OF GOLD!"
          - item(said, 3) == "I CAN HEAR PRAYERS TO KALI!"
          - waited == delay

  - sentence: [e3b4fd0f7fc0/1, 28b92d0c0a4b/1]
    accepted:
      - e3b4fd0f7fc0 claims-1c044c before-a53693.080a.4e5a.080a.7616.175e.4e5a.4116.971a headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
      - 28b92d0c0a4b claims-1c044c before-a53693.080a.4e5a.080a.7616.175e.4e5a.4116.971a headings-74e1fb lead-none links-af7df3 section-5b7be1 title-010e0d
    section: The roll
    cites: [objects/oPlayer1/alarm_1.gml:36-42, objects/oPlayer1/alarm_4.gml:7-12, quirk:1, replay:fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt]
    slots: {times: twice}
    claims:
      - id: city-messages
        about: the messages of a City with a pit, lit and dark
        like: city-chain
        measure:
          said: list(write(global.message))
          own: count(write(global.message, string_pos("CITY OF GOLD", it) > 0))
        expect:
          - dark == "no": own == times
          - dark == "yes": item(said, 1) == "THE HEDJET SHINES BRIGHTLY."
          - item(said, 2) == "IT'S THE LEGENDARY CITY OF GOLD!"
          - item(said, 3) == "I CAN HEAR PRAYERS TO KALI!"
          - items(said) == 3
      - id: city-messages-replay
        about: the replay's lit City shows its own message again before Kali's
        replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
        frames: 7265..7800
        measure:
          lit: global.cityOfGold and global.sacrificePit and not global.darkLevel
          own: >-
            count(where(changes(frames(), global.messageTimer),
            it > 0 and string_pos("CITY OF GOLD", global.message) > 0))
          closing: last(where(changes(frames(), global.messageTimer), it > 0), global.message)
        expect: [lit, own == times, closing == "I CAN HEAR PRAYERS TO KALI!"]

  - sentence: [2583b07486cb]
    accepted:
      - 2583b07486cb claims-43b615 headings-74e1fb lead-none links-none section-5b7be1 title-010e0d
    section: The roll
    cites: [clip:sacrifice-pit/arrival]
    claims:
      - id: arrival-clip-message
        about: the clip's Temple level opens with Kali's message
        like: arrival-message
        expect: [area == 3, said == "I CAN HEAR PRAYERS TO KALI!"]
      - id: arrival-clip-walk
        about: in the clip the player goes left from the entrance to the idol and the Damsel
        like: arrival-walk
        expect: [from_door == 0, moved < 0, to_idol < 16, apart == 16, standing == 2]

  - sentence: [c7d2839bb88d/1.2]
    accepted:
      - c7d2839bb88d claims-9d39ea before-none headings-74e1fb lead-none links-none section-b59587 title-010e0d
    section: The layout
    cites: [scripts/scrRoomGen4.gml:193-204]
    slots: {rooms: four, layouts: one}
    claims:
      - id: layouts
        about: each of the pit's rooms always takes the same layout, which no other room takes
        like: what-it-is
        measure:
          rooms_laid: count(write(global.roomPath, it >= 7))
          top_from: >-
            sites(after(write(oRoom.strTemp, in_pit(x) and y == 16),
            write(oRoom.roomPath, in_pit(x) and y == 16)))
          upper_from: >-
            sites(after(write(oRoom.strTemp, in_pit(x) and y == 144),
            write(oRoom.roomPath, in_pit(x) and y == 144)))
          lower_from: >-
            sites(after(write(oRoom.strTemp, in_pit(x) and y == 272),
            write(oRoom.roomPath, in_pit(x) and y == 272)))
          bottom_from: >-
            sites(after(write(oRoom.strTemp, in_pit(x) and y == 400),
            write(oRoom.roomPath, in_pit(x) and y == 400)))
          elsewhere: count(write(oRoom.roomPath, it >= 7 and not in_pit(x)))
          statue_in: pit_has_statue()
        expect:
          - rooms_laid == rooms
          - across(items(distinct(top_from))) == layouts
          - across(items(distinct(upper_from))) == layouts
          - not statue_in: across(items(distinct(lower_from))) == layouts
          - across(items(distinct(bottom_from))) == layouts
          - top_from == "scripts/scrRoomGen4.gml:195"
          - upper_from == "scripts/scrRoomGen4.gml:199"
          - bottom_from == "scripts/scrRoomGen4.gml:203"
          - elsewhere == 0

  - sentence: [069e5b54cca7/1]
    accepted:
      - 069e5b54cca7 claims-a245f3 header-344bbb headings-74e1fb lead-fede9a.46b1.080a links-none section-b59587 title-010e0d
    section: The layout
    cites: [scripts/scrRoomGen4.gml:193-196, scripts/scrRoomGen4.gml:399-409, quirk:1]
    slots: {blocks: four}
    claims:
      - id: top-room
        about: the top room's shape, tile by tile, before monsters and traps are added
        scene: quiet-pit
        with: {place: any}
        seeds: 24
        measure:
          shape: tiles(pit_left(), 16, 10, 8, "B", oTrapBlock, "#", oSolid, "D", oDamsel, "I", oGoldIdol)
          stone: count(create(oTemple, in_pit(x) and y >= 16 and y < 144))
          other_stone: count(create(oBlock, in_pit(x) and y < 144)) + count(create(oLush, in_pit(x) and y < 144))
        expect:
          - shape == "........../........../........../........../...#..#.../..##..##../.###DI###./###BBBB###"
          - sum(stone) > 2 * sum(other_stone)
      - id: top-room-blocks
        about: how many trap blocks a pit level has, all of them in the top room's floor
        like: what-it-is
        measure:
          made: count(create(oTrapBlock))
          in_floor: count(create(oTrapBlock, in_pit(x) and y == 128))
          standing: on_trap_blocks(oDamsel) + on_trap_blocks(oGoldIdol)
        expect: [made == blocks, in_floor == blocks, standing == 2]
      - id: no-other-trap-blocks
        about: Temple levels with no pit have no trap block, and the Temple's script makes them in one place
        scene: temple-place
        with: {pit: "no", place: any}
        seeds: 32
        measure: {made: count(create(oTrapBlock)), makers: places(create(oTrapBlock))}
        expect: [made == 0, 'has(makers, "scrRoomGen4.gml:408")']

  - sentence: [95fd4f6daa5c/1.2.3.4.5]
    accepted:
      - 95fd4f6daa5c claims-a85c83 header-344bbb headings-74e1fb lead-fede9a.46b1.080a links-none section-b59587 title-010e0d
    section: The layout
    cites: [scripts/scrRoomGen4.gml:197-200, scripts/scrRoomGen4.gml:323-327]
    slots: {rooms: two, thickness: two, narrowest: four, widest: six, chance: one time in 2}
    claims:
      - id: shaft
        about: the middle rooms' walls, and the shaft's least and greatest width
        like: top-room
        measure:
          middle_rooms: count(write(global.roomPath, it == 8))
          wall: pit_thinnest(8, 23)
          narrow: pit_narrowest(8, 23)
          wide: pit_widest(8, 23)
          centre: tiles(pit_left() + 48, 144, 4, 16, "#", oSolid)
          lining: count(create(oSolid, y >= 144 and y < 400 and in_pit(x) and off_pit_middle(x) == 40))
        expect:
          - middle_rooms == rooms
          - wall == thickness
          - least(narrow) == narrowest
          - most(wide) == widest
          - not has(centre, "#")
          - rate(lining, 32) == chance
      - id: shaft-lining
        about: the odds that a tile beside the shaft is a block
        scene: quiet-pit
        rolls: ['roll("scripts/scrRoomGen4.gml:323", tile == "2" and in_pit(x))']
        measure: {block: 'pit_has(2, 8, oSolid)'}
        expect: [odds(block) == chance]

  - sentence: [101bdff52a8f/1.2.3.4]
    accepted:
      - 101bdff52a8f claims-1d04d2 before-657215.0389.0389.46b1.fe94.0406 header-344bbb headings-74e1fb lead-fede9a.46b1.080a links-none section-b59587 title-010e0d
    section: The layout
    cites: [scripts/scrRoomGen4.gml:201-204, scripts/scrRoomGen4.gml:328-337, scripts/scrRoomGen4.gml:497-500]
    slots: {rows: Three, deep: three, chance: one time in 2, blocks: six}
    claims:
      - id: bottom-room
        about: the rows of shaft over the pool, the pool's depth, and the ruby blocks under it
        like: top-room
        measure:
          shaft_rows: (lowest(oLava, y, in_pit(x)) - 400) / 16
          wall: pit_thinnest(24, 26)
          narrow: pit_narrowest(24, 26)
          pool_rows: distinct(create(oLava, in_pit(x)), y)
          middle_lava: count(create(oLava, in_pit(x) and off_pit_middle(x) < 40))
          holders: count(write(oTemple.treasure, it == "Big Ruby"))
          in_row: number(oTemple, treasure == "Big Ruby" and in_pit(x) and off_pit_middle(x) <= 40 and y == 496)
          lava_ends: highest(oLava, y, in_pit(x)) + 16
        expect:
          - shaft_rows == rows
          - least(wall) == 2
          - least(narrow) == 4
          - items(pool_rows) == deep
          - middle_lava == 4 * deep
          - holders == blocks
          - in_row == blocks
          - lava_ends == 496
      - id: pool-edge
        about: the odds that a tile at the pool's edge is lava, and that it is stone
        scene: quiet-pit
        rolls: ['roll("scripts/scrRoomGen4.gml:330", in_pit(x))']
        measure: {lava: 'pit_has(2, 27, oLava)', stone: 'pit_has(2, 27, oTemple)'}
        expect: [odds(lava) == chance, odds(stone) == chance, lava + stone == 1]

  - sentence: [558e7cc43744]
    accepted:
      - 558e7cc43744 claims-c709fc before-fb7b62.06d0.06d0.0406.fe94.0389.0389.46b1.fe94.0406 headings-74e1fb lead-none links-0ca963 section-b59587 title-010e0d
    section: The layout
    claims:
      - id: walls-solid
        about: unless the statue took a room, no open tiles lead from the entrance into the shaft
        like: what-it-is
        measure:
          way_in: reaches(lowest(oEntrance, x), lowest(oEntrance, y), pit_left() + 72, 200, oSolid)
          wall: pit_thinnest(8, 29)
          statue_in: pit_has_statue()
        expect: [{not statue_in: not way_in}, {not statue_in: wall >= 2}]
      - id: only-way-in-teleporter
        about: a Teleporter does not take the player into the shaft while the trap door is shut
        scene: quiet-pit
        rolls: ['roll("scripts/scrUseItem.gml:443")']
        steps:
          - require: pit_column() > 0 and pit_ledge(-1) > 0
          - do: oPlayer1.x = pit_left() - 8; oPlayer1.y = 24 + 16 * pit_ledge(-1)
          - do: instance_create(oPlayer1.x, oPlayer1.y, oTeleporter)
          - wait: 12
          - play: pick-up
          - {hold: right, wait: 4}
          - start
          - {hold: X, wait: 3}
        measure:
          got_in: count(frames(in_shaft(oPlayer1.x, oPlayer1.y) and not oPlayer1.dead)) > 0
          broken: count(destroy(oSolid))
        expect: [runs(got_in) == 0, broken == 0]
        acknowledged:
          why: >-
            A Teleporter jumps 4 to 8 tiles through walls. From beside the pit, four of those five distances end in
            the shaft.
          expected: 0
          observed: 4
      - id: only-way-in-statue
        about: where the statue took a room, still no open tiles lead from the entrance into the shaft
        scene: quiet-pit
        with: {place: city, statue: pit}
        seeds: 10
        measure: {way_in: 'reaches(lowest(oEntrance, x), lowest(oEntrance, y), pit_left() + 72, 200, oSolid)'}
        expect: [runs(way_in) == 0]
        acknowledged:
          why: >-
            The statue's room has no side walls, so where it takes the pit's third room the shaft is open to the rooms
            beside it.
          expected: 0
          observed: 8

  - sentence: [fa107009b97e/1.2, d5c65d5176d2/1.2]
    accepted:
      - fa107009b97e claims-240a2e before-690df8.06d0.06d0.0406.fe94.0389.0389.46b1.fe94.0406 headings-74e1fb lead-none links-none section-b59587 title-010e0d
      - d5c65d5176d2 claims-240a2e before-690df8.06d0.06d0.0406.fe94.0389.0389.46b1.fe94.0406 headings-74e1fb lead-none links-bf5b21 section-b59587 title-010e0d
    section: The layout
    slots: {chance: one time in four, nth_room: third}
    claims:
      - id: statue-takes-room
        about: the odds that the statue stands in the pit, its room there, and that it cuts the shaft off from the lava
        scene: pit-level
        with: {place: city}
        rolls: ['roll("scripts/scrLevelGen.gml:136")']
        measure:
          taken: pit_has_statue()
          replaced: count(after(write(global.roomPath, it == 6), write(global.roomPath, it == 9)))
          statue_room: (lowest(oXocBlock, y) - 16) div 128 + 1
          drop: reaches(pit_left() + 72, 152, pit_left() + 72, 456, oSolid)
        expect: [odds(taken) == chance, replaced == 1, {taken: statue_room == nth_room}, drop + taken == 1]
      - id: statue-catches
        about: with the statue in the pit, the player falls one room and lands on it
        scene: pit-lift
        with: {place: city, statue: pit}
        seeds: 3
        steps: [wait: 50]
        measure: &statue-fall
          rooms_down: round((most(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128)
          landed_on: first(when(oPlayer1.stunned), name(at(oPlayer1.x, oPlayer1.y + 12, oSolid)))
          hearts: change(global.plife)
        expect: [rooms_down == 1, landed_on == "oXocBlock", hearts == -1]

  - sentence: [ca3c041a3ece]
    accepted:
      - ca3c041a3ece claims-1e7e5e before-77d45f.f512.06d0.06d0.06d0.0406.fe94.0389.0389.46b1.fe94.0406 headings-74e1fb lead-none links-none section-b59587 title-010e0d
      - ca3c041a3ece claims-1e7e5e before-f96ae2.f512.06d0.06d0.06d0.0406.fe94.0389.0389.46b1.fe94.0406 headings-74e1fb lead-none links-none section-b59587 title-010e0d
    section: The layout
    cites: [scripts/scrLevelGen.gml:136, quirk:1, clip:quirks/xoc-statue-in-sacrifice-pit, replay:fidelity/replays/city-of-gold-seed-9-xoc-pit.txt]
    claims:
      - id: statue-clip
        about: in the clip the player lands on the statue, is stunned and loses one heart
        clip: quirks/xoc-statue-in-sacrifice-pit
        measure: *statue-fall
        expect: &statue-fall-holds [rooms_down == 1, landed_on == "oXocBlock", hearts == -1]
      - id: statue-replay
        about: the same in the replay
        replay: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt
        frames: 7560..7650
        measure: *statue-fall
        expect: *statue-fall-holds
      - id: statue-placed
        about: the statue that he lands on is where the City's roll put it, on the third row
        like: statue-takes-room
        measure:
          chosen: first(write(global.roomPath, it == 6), string(arg0) + "," + string(arg1))
          stands: string((lowest(oXocBlock, x) - 16) div 160) + "," + string((lowest(oXocBlock, y) - 16) div 128)
          taken: pit_has_statue()
        expect: [stands == chosen, 'has(stands, ",2")', runs(taken) == 1, runs() == 4]

  - sentence: [33906b241eb7]
    accepted:
      - 33906b241eb7 claims-f0d409 clip-185688 headings-74e1fb lead-none links-none section-b59587 title-010e0d
    section: The layout
    optional: true
    claims:
      - id: statue-title
        about: the clip's level has the statue in its pit
        clip: quirks/xoc-statue-in-sacrifice-pit
        measure:
          taken: global.sacrificePit and pit_has_statue()
          golden: global.cityOfGold
          statue_room: (lowest(oXocBlock, y) - 16) div 128 + 1
        expect: [taken, golden, statue_room > 0]

  - sentence: [37869baa304a/1]
    accepted:
      - 37869baa304a claims-1fa9e0 clip-185688 headings-74e1fb lead-none links-none section-b59587 title-010e0d
    section: The layout
    slots: {nth_room: third}
    optional: true
    claims:
      - id: statue-caption-room
        about: which of the pit's rooms the clip's statue is in
        like: statue-title
        expect: [taken, golden, statue_room == nth_room]

  - sentence: [e167f2890dc8/1]
    accepted:
      - e167f2890dc8 claims-2bdb16 before-74d098.06d0 clip-185688 headings-74e1fb lead-none links-none section-b59587 title-010e0d
    section: The layout
    slots: {rooms_to_lava: three}
    optional: true
    claims:
      - id: statue-caption-fall
        about: in the clip the lift breaks the floor, and the player falls one room, short of the lava
        clip: quirks/xoc-statue-in-sacrifice-pit
        measure:
          <<: *statue-fall
          floor_goes: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
          lava_down: round((lowest(oLava, y, in_pit(x) and y > 400) - first(frames(), oPlayer1.y)) / 128)
        expect: [floor_goes == 0, rooms_down == 1, landed_on == "oXocBlock", hearts == -1, lava_down == rooms_to_lava]

  - sentence: [e8d930fb9c8a]
    accepted:
      - e8d930fb9c8a claims-d1ec9c header-ee5405 headings-none lead-none links-6b7efc section-188539 title-010e0d
    section: Inhabitants
    cites: [scripts/scrRoomGen4.gml:399-405, scripts/scrTreasureGen.gml:73]
    claims:
      - id: damsel
        about: every pit level is made with one Damsel, next to the idol and not for sale
        like: what-it-is
        measure:
          made: count(create(oDamsel))
          beside: number(oDamsel, in_pit(x) and y < 144 and x == lowest(oGoldIdol, x) - 16)
          price: total(oDamsel, cost + forSale)
        expect: [made == 1, beside == 1, price == 0]
      - id: damsel-only-one
        about: the roll that gives other levels a Damsel gives a pit level no second one
        like: no-second-idol-or-damsel
        expect: [{pit == "yes": damsels == 1}, {pit == "no": across(some(strays > 0))}]

  - sentence: [2ec1e38a7fef/1.2.3]
    accepted:
      - 2ec1e38a7fef claims-e872b0 header-ee5405 headings-none lead-none links-41bfc2 section-188539 title-010e0d
    section: Inhabitants
    cites: [scripts/scrSetupWalls.gml:410-414, objects/oLava/step.gml:1-15, objects/oMagma/other_animation_end.gml:1-6]
    slots: {spurting: one time in 4, range: 240, magma: one time in 8}
    claims:
      - id: spurt-odds
        about: the odds that a tile of the pool's surface spurts
        scene: pit-pool
        rolls: ['roll("scripts/scrSetupWalls.gml:413", x == pit_left() + 80)']
        steps: [play: pit-hang]
        measure: {spurts: 'count(line("objects/oLava/step.gml:14", id == spout))'}
        expect: [odds(spurts > 0) == spurting]
      - id: spurt-surface
        about: the same odds over the whole surface, and no tile below it spurts
        like: what-it-is
        measure:
          surface: number(oLava, in_pit(x) and y == 448)
          spouts: count(write(oLava.spurt, it and in_pit(x) and y == 448))
          sunken: number(oLava, in_pit(x) and y > 448 and spurt)
        expect: ['rate(spouts, surface) == spurting', sunken == 0]
      - id: spurt-range
        about: the least distance from the player at which a tile stays quiet
        scene: pit-pool
        setup: &one-spout
          - {force: 'roll("scripts/scrSetupWalls.gml:413")', to: 1 + (x != pit_left() + 80)}
        steps: [play: pit-hang]
        search: {for: gap, from: 60, to: 295, until: spurts == 0}
        measure: {spurts: 'count(create(oFlame, in_pit(x))) + count(create(oMagma, in_pit(x)))'}
        expect: [gap == range]
      - id: spurt-magma
        about: the odds that a spurt is magma and not a flame
        scene: pit-pool
        setup: *one-spout
        rolls: ['roll("objects/oLava/step.gml:12")']
        steps: [play: pit-hang]
        measure: {blobs: 'count(create(oMagma, in_pit(x)))', flames: 'count(create(oFlame, in_pit(x)))'}
        expect: [odds(blobs > 0) == magma, blobs + flames == 1]
      - id: magma-man-comes
        about: a blob from the pool that flies far enough to land on a block becomes a Magma Man
        cites: [objects/oMagma/other_animation_end.gml:1-6]
        scene: pit-magma
        setup:
          - {force: 'roll("scripts/scrRoomGen4.gml:323-330", in_pit(x))', to: 2}
          - {force: 'roll("objects/oLava/step.gml:14")', to: 4}
          - {force: 'roll("objects/oMagma/create.gml:8")', to: 3}
        seeds: 3
        measure:
          landed: count(destroy(oMagma, dying))
          men: count(create(oMagmaMan, in_pit(x)))
          on_ground: count(create(oMagmaMan, at(x + 8, y + 17, oSolid) != noone and at(x + 8, y + 15, oSolid) == noone))
        expect: [some(men > 0), men == landed, some(on_ground > 0)]
      - id: every-blob-becomes-a-man
        about: as many Magma Men come out of the pool as blobs do
        cites: [objects/oMagma/other_animation_end.gml:1-6]
        scene: pit-magma
        seeds: 10
        measure: {blobs: 'count(line("objects/oLava/step.gml:14"))', men: count(create(oMagmaMan))}
        expect: [sum(men) == sum(blobs)]
        acknowledged:
          why: >-
            A blob becomes a Magma Man only if it lands on a block. In the pit nearly all fall back into the lava,
            which destroys them.
          expected: 42
          observed: 0
      - id: one-blob-becomes-a-man
        about: a single blob, from the middle of the pool, becomes a Magma Man
        cites: [objects/oMagma/other_animation_end.gml:1-6]
        scene: pit-magma
        setup: *one-spout
        measure: {blobs: count(create(oMagma)), men: count(create(oMagmaMan))}
        expect: [blobs == 1, men == 1]
        acknowledged:
          why: The blob falls back into the lava, which destroys it.
          expected: 1
          observed: 0

  - sentence: [80b8fccd79bf]
    accepted:
      - 80b8fccd79bf claims-799134 before-f8e45a.f512.d050.3a86 headings-none lead-none links-ca5dbb section-188539 title-010e0d
    section: Inhabitants
    cites: [scripts/scrEntityGen.gml:444-473]
    claims:
      - id: monsters
        about: the Temple's monsters stand in the pit's rooms, by the same rolls as in the others
        like: what-it-is
        measure:
          inside: distinct(create(oEnemy, in_pit(x)))
          smashers: count(create(oSmashTrap, in_pit(x)))
          dice_inside: distinct(roll("scripts/scrEntityGen.gml:465-467", in_pit(x)), arg1)
          dice_outside: distinct(roll("scripts/scrEntityGen.gml:465-467", not in_pit(x)), arg1)
        expect:
          - across(some(has(inside, "oCaveman")) and some(has(inside, "oHawkman")) and some(smashers > 0))
          - dice_inside == dice_outside
          - dice_inside == "40, 60"
      - id: monsters-scarabs
        about: a dark level's scarabs hang under the pit's blocks too, wherever their roll passes and there is room
        scene: pit-level
        each: {dark: ["yes", "no"]}
        setup:
          - {force: 'roll("scripts/scrEntityGen.gml:420")', to: 2}
          - {force: 'roll("scripts/scrEntityGen.gml:457-467")', to: 2}
          - {force: 'roll("scripts/scrEntityGen.gml:449")', to: 2 - (in_pit(x) and y < 384)}
        measure:
          ceilings: >-
            number(oSolid, in_pit(x) and y < 384
            and not collision_point(x, y + 16, oSolid, 0, 0) and not collision_point(x, y + 32, oSolid, 0, 0))
          scarabs: count(create(oScarab))
        expect: [ceilings > 0, {dark == "yes": scarabs == ceilings}, {dark == "no": scarabs == 0}]
      - id: monsters-every-block
        about: where its roll passes, every block of the pit with room above it gets a monster
        scene: pit-level
        each: {monster_line: [465, 466]}
        setup:
          - {force: 'roll("scripts/scrEntityGen.gml:420")', to: 2}
          - {force: 'roll("scripts/scrEntityGen.gml:457-467")', to: 2}
          - {force: 'roll("scripts/scrEntityGen.gml:465", in_pit(x))', to: 1 + (monster_line != 465)}
          - {force: 'roll("scripts/scrEntityGen.gml:466", in_pit(x))', to: 1}
        measure:
          floors: number(oSolid, in_pit(x) and y > 16 and pit_floor(x, y))
          cavemen: count(create(oCaveman, in_pit(x)))
          hawkmen: count(create(oHawkman, in_pit(x)))
        expect: [floors > 0, {monster_line == 465: cavemen == floors}, {monster_line == 466: hawkmen == floors}]

  - sentence: [36e5b8062517]
    accepted:
      - 36e5b8062517 claims-4e8184 before-295f2c.f512.d050.3a86 headings-none lead-none links-46e2bb section-188539 title-010e0d
    section: Inhabitants
    claims:
      - id: damsel-rescued
        about: carried to the exit she is rescued, like an ordinary Damsel, and lifting her springs nothing
        scene: pit-damsel-held
        each: {pit: ["yes", "no"]}
        steps: [play: take-exit]
        measure: {saved: change(global.damsels), sprung: 'count(destroy(oTrapBlock, not global.cleanSolids))'}
        expect: [saved == 1, sprung == 0]
      - id: damsel-sacrificed
        about: put down on an altar she earns the same favour as an ordinary Damsel
        scene: pit-damsel-held
        each: {pit: ["yes", "no"]}
        steps:
          - do: oPlayer1.x = lowest(oSacAltarLeft, x) + 16; oPlayer1.y = lowest(oSacAltarLeft, y) - 8
          - wait: 12
          - play: pick-up
          - wait: 60
        measure: {favour: change(global.favor), taken: count(destroy(oDamsel))}
        expect: [taken == 1, favour > 0, across(items(distinct(favour))) == 1]

  - sentence: [9c6cb00ac8ef]
    accepted:
      - 9c6cb00ac8ef claims-2208af before-420177.f512.d050.3a86 headings-none lead-none links-none section-188539 title-010e0d
    section: Inhabitants
    claims:
      - id: damsel-burns
        about: she falls when the idol does, and is destroyed in the lava
        like: lead-fall
        expect: [idol_in == 1, damsel_in == 1]

  - sentence: [1c195ea7ed4e]
    accepted:
      - 1c195ea7ed4e claims-643d54 headings-none lead-none links-152b06 section-ebac5e title-010e0d
    section: Hazards
    no-claim: the label of a list item

  - sentence: [3666bfb89178/1.2]
    accepted:
      - 3666bfb89178 claims-f38466 headings-none lead-none links-5b56a4 section-ebac5e title-010e0d
    section: Hazards
    cites: [objects/oPlayer1/step.gml:1250-1279]
    slots: {range: 90, blocks: four}
    claims:
      - id: blocks-go-at-once
        about: all of the pit's trap blocks go on the step of the lift
        like: lead-fall
        measure:
          ceilings: number(oCeilingTrap)
          gone: count(destroy(oTrapBlock))
          waited: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
        expect: [ceilings == 0, gone == blocks, waited == 0]
      - id: blocks-range
        about: the least distance from the player at which a trap block survives the lift
        scene: pit-lift-far-block
        search: {for: gap, from: 10, to: 160, until: spared}
        measure: {spared: 'count(destroy(oTrapBlock, id == moved)) == 0', lifted: name(oPlayer1.holdItem)}
        expect: [gap == range, lifted == "oGoldIdol"]
      - id: blocks-stay-with-ceiling
        about: with a Ceiling Trap on the level, the lift starts that and spares the blocks
        cites: [objects/oPlayer1/step.gml:1250-1279]
        scene: pit-top
        steps:
          - do: instance_create(pit_left(), 16, oCeilingTrap); instance_create(pit_left() + 144, 16, oDoor)
          - start
          - play: pick-up
        measure: {gone: count(destroy(oTrapBlock)), started: 'count(write(oCeilingTrap.status, it == 1))'}
        expect: [gone == 0, started == 1]

  - sentence: [884987cadc0e]
    accepted:
      - 884987cadc0e claims-217138 before-7753c5.a840.46b1 headings-none lead-none links-152b06 section-ebac5e title-010e0d
    section: Hazards
    claims:
      - id: knocked-off
        about: an idol that a blast has moved is lifted with no harm to the blocks near it
        scene: pit-bombed
        with: {height: 30}
        steps: &lift-again
          - wait: 60
          - do: oPlayer1.x = lowest(oGoldIdol, x); oPlayer1.y = lowest(oGoldIdol, y) - 4
          - wait: 4
          - start
          - play: pick-up
        measure: &defused
          lifted: name(oPlayer1.holdItem)
          near: first(mark("picked"), number(oTrapBlock, distance_to_object(oPlayer1) < 64))
          gone: count(destroy(oTrapBlock))
          thumps: count(call(playSound, arg0 == global.sndThump))
        expect: &defused-holds [lifted == "oGoldIdol", near > 0, gone == 0, thumps == 0]
      - id: blocks-destroyed-first
        about: with the blocks under it gone, the idol drops onto the statue, and lifting it there springs nothing
        scene: pit-top
        with: {place: city, statue: pit}
        steps:
          - do: with (oTrapBlock) if (abs(x + 8 - oGoldIdol.x) <= 16 and x < oGoldIdol.x) instance_destroy()
          - wait: 130
          - do: oPlayer1.x = lowest(oGoldIdol, x); oPlayer1.y = lowest(oGoldIdol, y) - 4
          - wait: 4
          - start
          - play: pick-up
        measure:
          <<: *defused
          near: number(oTrapBlock)
        expect: *defused-holds

  - sentence: [dceea3ec5813]
    accepted:
      - dceea3ec5813 claims-a6ded5 before-cba679.080a.a840.46b1 headings-none lead-none links-26b153 section-ebac5e title-010e0d
    section: Hazards
    claims:
      - id: lava-kills
        about: the player dies on the step that he touches the pool, or the next
        like: lead-fall
        measure:
          waited: steps(when(at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone), when(oPlayer1.dead))
        expect: [waited <= 1]
      - id: lava-kills-any-health
        about: the most hearts that he can have make no difference
        like: lava-kills
        scene: pit-top
        seeds: 1
        steps: [do: global.plife = 99, start, play: pick-up, wait: 60]
        expect: [waited <= 1]

  - sentence: [da7845b51b3d]
    accepted:
      - da7845b51b3d claims-f64e70 before-5dc6d1.080a.a840.46b1 headings-none lead-none links-none section-ebac5e title-010e0d
    section: Hazards
    cites: [clip:trap-block/pit, replay:fidelity/replays/trap-sacrifice-pit.txt]
    claims:
      - id: fall-clip
        about: in the clip he lifts the idol, falls to the pool and dies there, and the Damsel burns later
        clip: trap-block/pit
        measure: &fall
          lifted_at: first(when(name(oPlayer1.holdItem) == "oGoldIdol"), (oPlayer1.y - 16) div 128)
          died_at: first(when(oPlayer1.dead), (oPlayer1.y - 16) div 128)
          in_lava: first(when(oPlayer1.dead), at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone)
          damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
          later: steps(when(oPlayer1.dead), destroy(oDamsel))
        expect: &fall-holds [lifted_at == 0, died_at == 3, in_lava, damsel_in == 1, later > 0]
      - id: fall-replay
        about: the same in the replay
        replay: fidelity/replays/trap-sacrifice-pit.txt
        frames: 880..1020
        measure: *fall
        expect: *fall-holds

  - sentence: [02b7aff9da60]
    accepted:
      - 02b7aff9da60 claims-d4a287 clip-4faf83 headings-none lead-none links-none section-ebac5e title-010e0d
    section: Hazards
    optional: true
    claims:
      - id: fall-title
        about: the clip shows a pit's trap blocks
        clip: trap-block/pit
        measure: {blocks: 'first(frames(), number(oTrapBlock, in_pit(x)))', made: global.sacrificePit}
        expect: [blocks > 0, made]

  - sentence: [8ddefe45f20e]
    accepted:
      - 8ddefe45f20e claims-066d28 clip-4faf83 headings-none lead-none links-none section-ebac5e title-010e0d
    section: Hazards
    optional: true
    claims:
      - id: fall-caption-lift
        about: in the clip he lifts the idol in the pit's top room, next to the Damsel
        clip: trap-block/pit
        measure:
          at_top: first(when(name(oPlayer1.holdItem) == "oGoldIdol"), in_pit(oPlayer1.x) and oPlayer1.y < 144)
          apart: first(frames(), abs(lowest(oGoldIdol, x) - lowest(oDamsel, x)))
        expect: [at_top, apart == 16]

  - sentence: [ee6402779ca8/1]
    accepted:
      - ee6402779ca8 claims-73b5fb before-387aa4 clip-4faf83 headings-none lead-none links-none section-ebac5e title-010e0d
    section: Hazards
    slots: {blocks: four}
    optional: true
    claims:
      - id: fall-caption
        about: in the clip the blocks go on the step of the lift, and all three fall into the lava
        clip: trap-block/pit
        measure:
          gone: count(destroy(oTrapBlock))
          waited: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
          in_lava: first(when(oPlayer1.dead), oPlayer1.y > 400 and at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone)
          idol_in: count(frames(number(oGoldIdol, y > 400 and at(x, y + 3, oLava) != noone) > 0)) > 0
          damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
        expect: [gone == blocks, waited == 0, in_lava, idol_in, damsel_in == 1]

  - sentence: [02d1f8fe2a49]
    accepted:
      - 02d1f8fe2a49 claims-65f136 before-none headings-none lead-none links-ca5dbb section-e0108d title-010e0d
    section: Items and shops
    claims:
      - id: shop-odds
        about: given a room for it, a shop is as likely with a pit as without
        scene: straight-temple
        each: {pit: ["yes", "no"]}
        rolls: ['roll("scripts/scrLevelGen.gml:240")']
        measure: {shops: number(oShopkeeper)}
        expect: [odds(shops > 0) == 2 / 15]
      - id: shop-kinds
        about: on either side of the path, a pit level has every kind of shop but the Kissing Parlor
        scene: straight-temple
        each: {pit: ["yes", "no"], side: [0, 1]}
        setup:
          - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
          - {force: 'roll("scripts/scrLevelGen.gml:278")', to: side * arg1}
        rolls: ['roll("scripts/scrRoomGen4.gml:155-188")']
        measure: {kind: 'kinds(oShopkeeper, style)'}
        expect:
          - pit == "yes": distinct(kind) == "Bomb, Clothing, Craps, General, Rare, Weapon"
          - pit == "no": distinct(kind) == "Bomb, Clothing, Craps, General, Kissing, Rare, Weapon"

  - sentence: [72226008617d]
    accepted:
      - 72226008617d claims-a8d09f before-634070 headings-none lead-none links-1c556e section-e0108d title-010e0d
    section: Items and shops
    claims:
      - id: only-idol
        about: rolls that bring other levels an idol room bring a pit level no second idol
        like: no-second-idol-or-damsel
        expect: [{pit == "yes": idols == 1}, {pit == "no": across(some(idol_rooms))}]
      - id: only-idol-sweep
        about: a pit level's one idol is at the pit's top
        like: what-it-is
        measure: {idols: number(oGoldIdol), at_top: 'number(oGoldIdol, in_pit(x) and y < 144)'}
        expect: [idols == 1, at_top == 1]

  - sentence: [ed2fbb8b8d15/1]
    accepted:
      - ed2fbb8b8d15 claims-dc3ac5 before-4bec80 headings-none lead-none links-none section-e0108d title-010e0d
    section: Items and shops
    cites: [scripts/scrRoomGen4.gml:333-337, objects/oTemple/destroy.gml:34-37]
    slots: {rubies: six}
    claims:
      - id: rubies-come-out
        about: blasts along the pool's floor free one Big Ruby from each of its blocks
        scene: pit-pool
        with: {hang: 12}
        each: {place: [level-13, city]}
        steps:
          - play: pit-hang
          - do: for (n = 0; n < 3; n += 1) instance_create(pit_left() + 48 + 32 * n, 496, oExplosion)
          - play: pit-hang
        measure:
          holders: count(write(oTemple.treasure, it == "Big Ruby" and in_pit(x) and y == 496))
          broken: list(destroy(oTemple, treasure == "Big Ruby"), x + 8)
          freed: list(after(create(oRubyBig), create(oRubble)), x)
          pool_ends: first(frames(), highest(oLava, y, in_pit(x)) + 16)
        expect: [holders == rubies, items(freed) == rubies, freed == broken, pool_ends == 496]

  - sentence: [92a506f79eb5]
    accepted:
      - 92a506f79eb5 claims-029f9f before-73834f.fe94 headings-none lead-none links-none section-e0108d title-010e0d
    section: Items and shops
    cites: [scripts/scrEntityGen.gml:475-478]
    claims:
      - id: treasure
        about: every block of the pit is offered treasure, by the script that serves the rest of the level
        like: top-room
        measure:
          offered: count(call(scrTreasureGen, in_pit(x)))
          blocks: number(oSolid, in_pit(x))
          elsewhere: count(call(scrTreasureGen, not in_pit(x)))
          lying: count(create(oGoldBar, in_pit(x))) + count(create(oGoldBars, in_pit(x)))
        expect: [offered == blocks, elsewhere > 0, some(lying > 0)]
      - id: treasure-same-rule
        about: >-
          where every roll for a gold bar passes, each floor of the pit gets one, but for those near its idol, which
          stay bare as they do round an idol room's
        scene: quiet-pit
        each: {pit: ["yes", "no"]}
        setup:
          - {force: 'roll("scripts/scrRoomGen4.gml:86")', to: 12}
          - {force: 'roll("scripts/scrTreasureGen.gml:42-133")', to: 2}
          - {force: 'roll("scripts/scrTreasureGen.gml:89")', to: 1}
          - {force: 'roll("scripts/scrTreasureGen.gml:101")', to: 1}
          - {force: 'roll("scripts/scrTreasureGen.gml:122")', to: 1}
        measure:
          near: number(oSolid, y > 16 and pit_floor(x, y) and distance_to_object(oGoldIdol) < 64)
          near_gold: number(oSolid, distance_to_object(oGoldIdol) < 64 and at(x + 8, y - 2, oGoldBar) != noone)
          floors: number(oSolid, in_pit(x) and y > 16 and pit_floor(x, y) and distance_to_object(oGoldIdol) >= 64)
          bars: count(create(oGoldBar, in_pit(x) and y > 16))
          elsewhere: count(create(oGoldBar, not in_pit(x) and y > 16))
        expect: [near > 0, near_gold == 0, elsewhere > 0, {pit == "yes": floors > 0}, {pit == "yes": bars == floors}]

  - sentence: [3cf83627da7a]
    accepted:
      - 3cf83627da7a claims-1f1e05 headings-none lead-none links-c0d742 section-be208f title-010e0d
    section: Secrets
    claims:
      - id: altar-odds
        about: a side room is as likely to hold an altar with a pit as without
        scene: straight-temple
        each: {pit: ["yes", "no"]}
        setup:
          - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 2}
        rolls: ['roll("scripts/scrRoomGen4.gml:75")']
        measure: {altars: 'count(create(oSacAltarLeft, global.roomPath[(x - 16) div 160, (y - 16) div 128] == 0))'}
        expect: [odds(altars > 0) == 1 / 12]
      - id: altar-not-in-city
        about: with every roll for it passing, pit levels get one altar, but the City none
        like: no-second-idol-or-damsel
        measure: {altars: count(create(oSacAltarRight))}
        expect: &altars-hold
          - place == "city": altars == 0
          - altars <= 1
          - place != "city" and pit == "yes": across(some(altars == 1))

  - sentence: [6058b0330939/1.2]
    accepted:
      - 6058b0330939 claims-5112d1 before-a89aa3 headings-none lead-none links-none section-be208f title-010e0d
    section: Secrets
    cites: [scripts/scrRoomGen4.gml:68-79, replay:fidelity/replays/temple-seed-43.txt]
    slots: {game_seed: 43, altar_level: 15}
    claims:
      - id: seed-43-altar
        about: the replay's seed, and its one pit level with an altar
        like: seed-43
        measure:
          played: seed
          found: distinct(create(oSacAltarLeft, global.sacrificePit), global.currLevel)
        expect: [played == game_seed, found == altar_level]
      - id: altar-with-pit
        about: the roll for an altar is made, and can pass, on a pit level
        like: altar-odds
        expect: [odds(altars > 0) == 1 / 12]
      - id: altar-with-pit-any-level
        about: so on any Temple level but the City
        like: altar-not-in-city
        expect: *altars-hold

  - sentence: [676eff53ed3f/1.2.3]
    accepted:
      - 676eff53ed3f claims-4c9814 before-none headings-none lead-none links-none section-bb8eb8 title-010e0d
    section: Trivia
    cites: [scripts/scrRoomGen4.gml:406-409, quirk:1]
    slots: {chance: 1 in 1, made_each: one, times: four}
    claims:
      - id: sure-roll
        about: the odds of the trap block's roll, and that it draws from the generator
        scene: pit-level
        rolls: ['roll("scripts/scrRoomGen4.gml:408")']
        measure:
          made: count(before(create(oTrapBlock), nth(roll("scripts/scrRoomGen4.gml:408"), 2)))
          draws: count(before(after(call(random), line("scripts/scrRoomGen4.gml:408")), create(oTrapBlock)))
        expect: [odds(made > 0) == chance, made == made_each, draws == 1]
      - id: sure-roll-count
        about: how often a pit level makes that roll
        like: what-it-is
        measure: {rolled: 'count(roll("scripts/scrRoomGen4.gml:408"))', made: count(create(oTrapBlock))}
        expect: [rolled == times, made == times]

  - sentence: [145a078415a3/1.2.3.4]
    accepted:
      - 145a078415a3 claims-24fe79 before-83002e.080a.080a.46b1 headings-none lead-none links-none section-bb8eb8 title-010e0d
    section: Trivia
    cites: [objects/oPlayer1/step.gml:1269-1278, quirk:1]
    slots: {per_block: once, times: four, steps_taken: one, seems: once}
    claims:
      - id: thumps
        about: the thumps and shakes of a lift, their steps, and that the shakes do not add up
        scene: pit-lift
        measure:
          blocks: first(mark("picked"), number(oTrapBlock))
          thumps: count(call(playSound, arg0 == global.sndThump))
          shakes: count(call(scrShake))
          thump_times: distinct(call(playSound, arg0 == global.sndThump), global.time)
          shake_times: distinct(call(scrShake), global.time)
          shaken: most(write(global.shake)) / first(call(scrShake), arg0)
        expect:
          - thumps / blocks == per_block
          - shakes / blocks == per_block
          - thumps == times
          - shakes == times
          - items(thump_times) == steps_taken
          - shake_times == thump_times
          - shaken == seems
      - id: thumps-far-block
        about: a block too far away to be destroyed still thumps and shakes
        scene: pit-lift-far-block
        measure:
          gone: count(destroy(oTrapBlock))
          thumps: count(call(playSound, arg0 == global.sndThump))
          shakes: count(call(scrShake))
        expect: [gone == 3, thumps == times, shakes == times]

  - sentence: [223ceefb36da/1]
    accepted:
      - 223ceefb36da claims-415ae4 headings-none lead-none links-ca5dbb section-7c885d title-010e0d
    section: FAQ
    slots: {rooms: four}
    claims:
      - id: faq-shaft
        about: the shaft's depth in rooms, off the path
        like: column
        expect: *column-holds

  - sentence: [25d8ed812240/1]
    accepted:
      - 25d8ed812240 claims-ced678 before-9ae142.46b1 headings-none lead-none links-48ef36 section-7c885d title-010e0d
    section: FAQ
    slots: {blocks: four}
    claims:
      - id: faq-fall
        about: the blocks under the Damsel and the idol go with the lift, and all three fall into the lava
        like: lead-fall
        expect: [on_blocks == 2, gone == blocks, player_in, idol_in == 1, damsel_in == 1]

  - sentence: [d214f262eaa0/1]
    accepted:
      - d214f262eaa0 claims-9f5830 headings-none lead-none links-none section-7c885d title-010e0d
    section: FAQ
    slots: {text: '"I CAN HEAR PRAYERS TO KALI!"'}
    claims:
      - {id: faq-message, about: the pit's message, like: message, expect: [said == text]}

  - sentence: [d6497bfd281a]
    accepted:
      - d6497bfd281a claims-0994d6 before-none headings-none lead-none links-8a3de4 section-7c885d title-010e0d
    section: FAQ
    claims:
      - id: faq-knocked-off
        about: an idol that a bomb's blast has moved springs nothing
        like: knocked-off
        expect: *defused-holds

  - sentence: [5f0cf8a33878]
    accepted:
      - 5f0cf8a33878 claims-44492c before-893bf6.080a headings-none lead-none links-none section-7c885d title-010e0d
    section: FAQ
    claims:
      - id: faq-bomb-breaks-blocks
        about: a bomb on the trap door destroys it, and the stone beside it
        scene: pit-bombed
        measure: {gone: count(destroy(oTrapBlock)), stone: count(destroy(oTemple))}
        expect: [gone > 0, stone > 0]

  - sentence: [d89c6fc6ba2d]
    accepted:
      - d89c6fc6ba2d claims-259c86 before-none headings-none lead-none links-none section-7c885d title-010e0d
    section: FAQ
    claims:
      - id: faq-no-altar
        about: no altar stands in the pit, even where every roll for one passes
        like: lead-no-altar
        expect: [inside == 0, 'across(some(pit == "yes" and altars > 0))']

  - sentence: [7327bda1c96c/1]
    accepted:
      - 7327bda1c96c claims-c451bd before-e2783f headings-none lead-none links-5d4dbb section-7c885d title-010e0d
    section: FAQ
    slots: {most_altars: one}
    claims:
      - id: faq-altar-odds
        about: a side room is as likely to hold an altar with a pit as without
        like: altar-odds
        expect: [odds(altars > 0) == 1 / 12]
      - id: faq-altar-elsewhere
        about: how many altars a pit level can have, and that the City has none
        like: altar-not-in-city
        expect: [{place == "city": altars == 0}, {pit == "yes": across(most(altars)) == most_altars}]

  - sentence: [6121b5b7ae73/1.2.3]
    accepted:
      - 6121b5b7ae73 claims-dbd28e headings-none lead-none links-none section-7c885d title-010e0d
    section: FAQ
    slots: {lowest_level: 13, highest_level: 15, chance: one time in 8}
    claims:
      - {id: faq-levels, about: the levels that can have a pit, like: levels, expect: *level-range}
      - id: faq-chance
        about: the odds of a pit, on each Temple level and in the City
        like: chance
        expect: [odds(made) == chance]

  - sentence: [8459565bfba6]
    accepted:
      - 8459565bfba6 claims-ba42b2 before-fb76d8.525e.3bcf.3a86 headings-none lead-none links-none section-7c885d title-010e0d
    section: FAQ
    claims:
      - id: faq-several
        about: one game rolls on each level, and gets several pits
        like: seed-43
        measure:
          rolled: list(roll("scripts/scrLevelGen.gml:71"), global.currLevel)
          found: distinct(create(oTrapBlock, global.sacrificePit), global.currLevel)
        expect: ['rolled == "13, 14, 15"', items(found) > 1]
      - id: faq-none
        about: a game whose three rolls miss goes through the Temple with no pit
        scene: quiet-pit
        with: {place: level-13, pit: "no"}
        steps:
          - {play: take-exit}
          - {play: pit-next-level}
          - {play: take-exit}
          - {play: pit-next-level}
        measure:
          rolled: count(roll("scripts/scrLevelGen.gml:71", global.levelType == 3))
          blocks: count(create(oTrapBlock))
        expect: [rolled == 3, blocks == 0]

  - sentence: [5bc1ebb27388]
    accepted:
      - 5bc1ebb27388 claims-8d5a10 headings-none lead-none links-70d9ec section-e964e4 title-010e0d
    section: See also
    cites: [scripts/scrRoomGen4.gml:201-204]
    optional: true
    claims:
      - id: found-ruby
        about: the pit's floor holds Big Rubies
        like: what-it-is
        measure:
          holders: count(write(oTemple.treasure, it == "Big Ruby" and in_pit(x) and y == 496))
          floor_blocks: count(create(oTemple, in_pit(x) and y == 496))
        expect: [holders > 0, floor_blocks >= holders]

  - sentence: [424fd804db38]
    accepted:
      - 424fd804db38 claims-d3361f headings-none links-41bfc2 section-e964e4 title-010e0d
    section: See also
    cites: [scripts/scrRoomGen4.gml:201-204]
    optional: true
    claims:
      - id: found-magma-man
        about: the bottom room has a pool, and Magma Men come out of it
        like: magma-man-comes
        measure: {pool: 'count(create(oLava, in_pit(x) and y >= 400))', men: 'count(create(oMagmaMan, in_pit(x)))'}
        expect: [pool > 0, some(men > 0)]
