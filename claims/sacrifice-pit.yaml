format: 2
page: sacrifice-pit
claims:
  A sacrifice pit is:
    - id: what-it-is
      about: a shaft leads from trap blocks, which bear a Damsel and an idol, down to lava
      scene: pit-level
      with: {place: any}
      seeds: 64
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        damsels: on_trap_blocks(oDamsel)
        idols: on_trap_blocks(oGoldIdol)
        drop: reaches(pit_left() + 88, 152, pit_left() + 88, lowest(oLava, y, in_pit(x) and y > 400), oSolid)
        statue_in: pit_has_statue()
      expect:
        - damsels == 1
        - idols == 1
        - {not statue_in: drop}
    - id: shaft-under-statue
      about: the shaft leads down to the lava in the City too
      like: what-it-is
      expect: drop
      caveat: In the City of Gold the statue can close the shaft above the lava
  A tan stone block (optional):
    id: picture
    about: what the infobox's picture shows
    unchecked: a picture's description needs human eyes
  infobox > Levels:
    - id: levels
      about: the levels that have a pit when the roll for one passes
      scene: temple-level
      with: {pit: yes}
      each:
        level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
      witness: {made: count(when(isLevel())) == 1, pit: 'count(roll("scripts/scrLevelGen.gml:71", it != 1)) == 0'}
      measure: {made: global.sacrificePit}
      expect: ['across(least(level, made)) == $1.low', 'across(most(level, made)) == $1.high', across(runs(made)) == $1.high
          - $1.low + 1]
    - id: levels-city
      about: the City can have a pit too
      like: what-it-is
      measure: {made: global.sacrificePit, statue_blocks: count(create(oXocBlock))}
      expect: [made, some(statue_blocks > 0)]
  Chance:
    id: chance
    about: the odds of a pit, on each Temple level and in the City
    scene: temple-place
    each:
      place: [level-13, level-14, level-15, city]
    rolls: ['roll("scripts/scrLevelGen.gml:71")']
    witness: {made: count(create(oEntrance)) == 1}
    measure:
      made: global.sacrificePit and number(oTrapBlock) > 0
      tries: count(roll("scripts/scrLevelGen.gml:71"))
    expect: [odds(made) == $1, tries == 1]
  Part of The Temple:
    - id: part-of-temple
      about: pits are made in the Temple's area alone
      like: levels
      measure: {made: global.sacrificePit, area: global.levelType}
      expect:
        - {made: area == 3}
        - {area == 3: made}
    - id: part-of-temple-rooms
      about: the pit's rooms are laid, top to bottom, where the roll passes
      like: what-it-is
      measure: {laid: 'list(write(global.roomPath, it >= 7), string(arg1) + ":" + string(it))'}
      expect: laid == "0:7, 1:8, 2:8, 3:9"
  The pit is a:
    id: column
    about: the pit fills one column of rooms, which the path stays out of
    like: what-it-is
    measure:
      deep: pit_depth()
      statue_in: pit_has_statue()
      crossings: count(write(global.roomPath, it >= 1 and it <= 3 and arg0 == pit_column()))
      path_rooms: count(write(global.roomPath, it >= 1 and it <= 3))
    expect:
      - {not statue_in: deep == $1}
      - crossings == 0
      - path_rooms > 0
  A Damsel and a Golden Idol wait:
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
    - id: lead-fall-on-statue
      about: he reaches the lava where the City's statue stands in the pit's column too
      like: lead-fall
      with: {place: city, statue: pit}
      seeds: 1
      expect: player_in
      caveat: In the City of Gold the statue can stand in the shaft, and the player then lands on it
    - id: lead-rubies
      about: how many blocks under the pool hold a Big Ruby
      like: what-it-is
      measure:
        holders: number(oTemple, treasure == "Big Ruby")
        under: number(oTemple, treasure == "Big Ruby" and in_pit(x) and y == 496) * pit_has(4, 29, oLava)
      expect: [holders == $1, under == $1]
  Despite its message I:
    - id: lead-message
      about: the pit's message
      like: message
      expect: said == $1
    - id: lead-no-altar
      about: no altar stands in the pit, even where every roll for one passes
      like: no-second-idol-or-damsel
      measure: {inside: 'number(oSacAltarLeft, in_pit(x))', altars: number(oSacAltarLeft)}
      expect: [inside == 0, across(some(pit == "yes" and altars > 0))]
  Arriving at a sacrifice (optional):
    id: arrival-title
    about: the clip opens as a pit level loads
    clip: sacrifice-pit/arrival
    measure: {made: 'first(frames(), global.sacrificePit)', blocks: count(create(oTrapBlock))}
    expect: [made, blocks > 0]
  caption > A Temple level loads (optional):
    id: arrival-message
    about: the clip's area, and the message that it opens with
    clip: sacrifice-pit/arrival
    measure:
      area: first(create(oEntrance), global.levelType)
      said: first(when(global.messageTimer > 0), global.message)
    expect: [area == 3, said == $1]
  caption > The player walks left (optional):
    id: arrival-walk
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
    expect: [from_door == 0, moved < 0, last_move == 0, to_idol < 16, apart == 16, standing == 2, floor_blocks == $1]
  Before it lays the:
    - id: roll-chance
      about: the odds of a pit, on each Temple level and in the City
      like: chance
      expect: odds(made) == $1
    - id: roll-before-path
      about: the whole pit is laid before the path's first move
      like: what-it-is
      measure:
        early: count(before(write(global.roomPath, it >= 7), roll("scripts/scrLevelGen.gml:92-94")))
        moves: count(roll("scripts/scrLevelGen.gml:92-94"))
      expect: [early == 4, moves > 0]
  The roll is made afresh:
    - id: seed-43
      about: the replay's seed, and which of its levels have a pit
      replay: fidelity/replays/temple-seed-43.txt
      frames: 730..1560
      measure:
        played: seed
        found: distinct(create(oTrapBlock, global.sacrificePit), global.currLevel)
      expect: [played == $1, 'item(found, 1) == $2', 'item(found, 2) == $3', 'item(found, 3) == $4', items(found) == $5]
    - id: roll-afresh
      about: each of the replay's levels rolls for itself
      like: seed-43
      measure:
        rolled: list(roll("scripts/scrLevelGen.gml:71"), global.currLevel)
        loaded: list(create(oEntrance, isLevel()), global.currLevel)
      expect: [rolled == loaded, items(rolled) > 1]
  The pit takes a:
    id: not-the-entrance-column
    about: whichever columns are first drawn for the two, the entrance is outside the pit
    scene: pit-level
    rolls: ['roll("scripts/scrLevelGen.gml:25")', 'roll("scripts/scrLevelGen.gml:33")']
    measure:
      inside: number(oEntrance, in_pit(x))
      doors: number(oEntrance)
      column: pit_column()
    expect: [inside == 0, doors == 1, 'distinct(column) == "0, 1, 2, 3"']
  The path is laid:
    id: path-avoids-pit
    about: the path steps sideways into unused rooms only, and both doors are on one side of the pit
    like: what-it-is
    measure:
      late: count(after(write(global.roomPath, it >= 7), roll("scripts/scrLevelGen.gml:92-94")))
      sideways: count(after(write(oGame.roomX), roll("scripts/scrLevelGen.gml:92-94")))
      reused: count(where(after(write(oGame.roomX), roll("scripts/scrLevelGen.gml:92-94")), global.roomPath[it, roomY] !=
        0))
      crossings: count(write(global.roomPath, it >= 1 and it <= 3 and arg0 == pit_column()))
      sides: sign(lowest(oEntrance, x) - pit_left() - 80) * sign(global.exitX - pit_left() - 80)
      doors_in: in_pit(lowest(oEntrance, x)) + in_pit(global.exitX)
      exit_row: global.exitY div 128
    expect: [late == 0, some(sideways > 0), reused == 0, crossings == 0, sides == 1, doors_in == 0, exit_row == 3]
  A sacrifice pit level has:
    id: no-second-idol-or-damsel
    about: rolls that bring an idol room, a Damsel or a Kissing Parlor to other levels bring none to a pit level
    scene: tempted-temple
    each:
      place: [level-13, level-14, level-15, city]
      pit: [yes, no]
      shop: [1, 0]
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
      - {pit == "yes": idols == 1 and damsels == 1 and flags == 2}
      - {pit == "yes": idol_rooms + strays + parlors == 0}
      - {pit == "yes": across(some(shops > 0))}
      - {pit == "no": across(some(idol_rooms) and some(strays > 0) and some(parlors > 0))}
      - across(most(damsels, pit == "yes") + most(for_sale, parlors > 0)) == $1
  Ten steps after the:
    id: message
    about: when the pit's message comes, and its words
    scene: quiet-pit
    each:
      place: [level-13, level-14, level-15]
    steps:
      - start
      - {wait: 60}
    witness: {watched_60: count(frames()) >= 60}
    measure:
      waited: steps(start(), when(global.messageTimer > 0))
      said: first(when(global.messageTimer > 0), global.message)
      second_line: string_length(global.message2)
      showing: global.messageTimer > 0
    expect: [waited == $1, said == $2, second_line == 0, showing]
  On a dark level:
    id: dark-messages
    about: a dark pit level's two messages, with and without the Hedjet, and the steps between them
    scene: quiet-pit
    with: {dark: yes}
    each:
      place: [level-13, level-15]
      hedjet: [0, 1]
    steps:
      - start
      - {wait: 360}
    witness: {watched_360: count(frames()) >= 360, hedjet: global.hasCrown == hedjet}
    measure:
      dark_at: 1 + count(before(write(global.message), line("objects/oPlayer1/alarm_0.gml:7-8")))
      opening: first(when(global.messageTimer > 0), global.message)
      following: first(nth(when(global.messageTimer > 0), 2), global.message)
      waited: steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))
    expect:
      - dark_at == $1
      - {not hedjet: opening == $2}
      - {hedjet: opening == $3}
      - following == "I CAN HEAR PRAYERS TO KALI!"
      - waited == $4
  The roll > In the City of:
    id: city-chain
    about: in the City the pit's timer shows the City's message, and the steps from that one to Kali's
    scene: quiet-pit
    with: {place: city}
    each:
      dark: [no, yes]
    steps:
      - start
      - {wait: 700}
    witness: {watched_700: count(frames()) >= 700}
    measure:
      second_from: sites(nth(write(global.message), 2))
      said: list(when(global.messageTimer > 0), global.message)
      waited: steps(nth(when(global.messageTimer > 0), 2), nth(when(global.messageTimer > 0), 3))
    expect: ['has(second_from, "oPlayer1/alarm_1.gml")', 'item(said, 2) == "IT''S THE LEGENDARY CITY OF GOLD!"', 'item(said,
        3) == "I CAN HEAR PRAYERS TO KALI!"', waited == $2]
  So a City that:
    - id: city-messages
      about: the messages of a City with a pit, lit and dark
      like: city-chain
      measure:
        said: list(when(global.messageTimer > 0), global.message)
        own: count(where(when(global.messageTimer > 0), string_pos("CITY OF GOLD", global.message) > 0))
      expect:
        - {dark == "no": own == $1}
        - {dark == "yes": 'item(said, 1) == "THE HEDJET SHINES BRIGHTLY."'}
        - item(said, 2) == "IT'S THE LEGENDARY CITY OF GOLD!"
        - item(said, 3) == "I CAN HEAR PRAYERS TO KALI!"
        - items(said) == 3
    - id: city-messages-replay
      about: the replay's lit City shows its own message again before Kali's
      replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
      frames: 7265..7800
      measure:
        lit: global.cityOfGold and global.sacrificePit and not global.darkLevel
        own: count(where(changes(frames(), global.messageTimer), it > 0 and string_pos("CITY OF GOLD", global.message) >
          0))
        closing: last(where(changes(frames(), global.messageTimer), it > 0), global.message)
      expect: [lit, own == $1, closing == "I CAN HEAR PRAYERS TO KALI!"]
  In the clip a:
    - id: arrival-clip-message
      about: the clip's Temple level opens with Kali's message
      like: arrival-message
      expect: [area == 3, said == "I CAN HEAR PRAYERS TO KALI!"]
    - id: arrival-clip-walk
      about: in the clip the player goes left from the entrance to the idol and the Damsel
      like: arrival-walk
      expect: [from_door == 0, moved < 0, to_idol < 16, apart == 16, standing == 2]
  The four rooms have:
    id: layouts
    about: each of the pit's rooms always takes the same layout, which no other room takes
    like: what-it-is
    measure:
      rooms_laid: count(write(global.roomPath, it >= 7))
      top_from: sites(after(write(oRoom.strTemp, in_pit(x) and y == 16), write(oRoom.roomPath, in_pit(x) and y == 16)))
      upper_from: sites(after(write(oRoom.strTemp, in_pit(x) and y == 144), write(oRoom.roomPath, in_pit(x) and y == 144)))
      lower_from: sites(after(write(oRoom.strTemp, in_pit(x) and y == 272), write(oRoom.roomPath, in_pit(x) and y == 272)))
      bottom_from: sites(after(write(oRoom.strTemp, in_pit(x) and y == 400), write(oRoom.roomPath, in_pit(x) and y == 400)))
      elsewhere: count(write(oRoom.roomPath, it >= 7 and not in_pit(x)))
      statue_in: pit_has_statue()
    expect:
      - rooms_laid == $1
      - across(items(distinct(top_from))) == $2
      - across(items(distinct(upper_from))) == $2
      - {not statue_in: across(items(distinct(lower_from))) == $2}
      - across(items(distinct(bottom_from))) == $2
      - top_from == "scripts/scrRoomGen4.gml:195"
      - upper_from == "scripts/scrRoomGen4.gml:199"
      - bottom_from == "scripts/scrRoomGen4.gml:203"
      - elsewhere == 0
  The top Open above:
    - id: top-room
      about: the top room's shape, tile by tile, before monsters and traps are added
      scene: quiet-pit
      with: {place: any}
      seeds: 24
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        shape: tiles(pit_left(), 16, 10, 8, "B", oTrapBlock, "#", oSolid, "D", oDamsel, "I", oGoldIdol)
        stone: count(create(oTemple, in_pit(x) and y >= 16 and y < 144))
        other_stone: count(create(oBlock, in_pit(x) and y < 144)) + count(create(oLush, in_pit(x) and y < 144))
      expect: [shape == "........../........../........../........../...#..#.../..##..##../.###DI###./###BBBB###", sum(stone)
          > 2 * sum(other_stone)]
    - id: top-room-blocks
      about: how many trap blocks a pit level has, all of them in the top room's floor
      like: what-it-is
      measure:
        made: count(create(oTrapBlock))
        in_floor: count(create(oTrapBlock, in_pit(x) and y == 128))
        standing: on_trap_blocks(oDamsel) + on_trap_blocks(oGoldIdol)
      expect: [made == $1, in_floor == $1, standing == 2]
    - id: no-other-trap-blocks
      about: Temple levels with no pit have no trap block, and the Temple's script makes them in one place
      scene: temple-place
      with: {pit: no, place: any}
      seeds: 32
      measure: {made: count(create(oTrapBlock)), makers: places(create(oTrapBlock))}
      expect: [made == 0, 'has(makers, "scrRoomGen4.gml:408")']
  The two below A:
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
      expect: [middle_rooms == $1, wall == $2, least(narrow) == $3, most(wide) == $4, 'not has(centre, "#")', 'rate(lining,
          32) == $5']
    - id: shaft-lining
      about: the odds that a tile beside the shaft is a block
      scene: quiet-pit
      rolls: ['roll("scripts/scrRoomGen4.gml:323", tile == "2" and in_pit(x))']
      witness: {made: count(create(oEntrance)) == 1, place: global.levelType == 3}
      measure: {block: 'pit_has(2, 8, oSolid)'}
      expect: odds(block) == $5
  The bottom Three more:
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
      expect: [shaft_rows == $1, least(wall) == 2, least(narrow) == 4, items(pool_rows) == $2, middle_lava == 4 * $2, holders
          == $4, in_row == $4, lava_ends == 496]
    - id: pool-edge
      about: the odds that a tile at the pool's edge is lava, and that it is stone
      scene: quiet-pit
      rolls: ['roll("scripts/scrRoomGen4.gml:330", in_pit(x))']
      witness: {made: count(create(oEntrance)) == 1, place: global.levelType == 3}
      measure: {lava: 'pit_has(2, 27, oLava)', stone: 'pit_has(2, 27, oTemple)'}
      expect: [odds(lava) == $3, odds(stone) == $3, lava + stone == 1]
  The shaft's walls are:
    - id: walls-solid
      about: unless the statue took a room, no open tiles lead from the entrance into the shaft
      like: what-it-is
      measure:
        way_in: reaches(lowest(oEntrance, x), lowest(oEntrance, y), pit_left() + 72, 200, oSolid)
        wall: pit_thinnest(8, 29)
        statue_in: pit_has_statue()
      expect:
        - {not statue_in: not way_in}
        - {not statue_in: wall >= 2}
    - id: only-way-in-teleporter
      about: a Teleporter does not take the player into the shaft while the trap door is shut
      scene: quiet-pit
      rolls: ['roll("scripts/scrUseItem.gml:443")']
      steps:
        - {require: pit_column() > 0 and pit_ledge(-1) > 0}
        - {do: oPlayer1.x = pit_left() - 8; oPlayer1.y = 24 + 16 * pit_ledge(-1)}
        - {do: 'instance_create(oPlayer1.x, oPlayer1.y, oTeleporter)'}
        - {wait: 12}
        - {play: pick-up}
        - {hold: right, wait: 4}
        - start
        - {hold: X, wait: 3}
      measure:
        got_in: count(frames(in_shaft(oPlayer1.x, oPlayer1.y) and not oPlayer1.dead)) > 0
        broken: count(destroy(oSolid))
      expect: [runs(got_in) == 0, broken == 0]
      known: A Teleporter jumps 4 to 8 tiles through walls. From beside the pit, four of those five distances end in the
        shaft.
      says: A Teleporter takes the player through the wall into the shaft
      words: the only way
      fix: the usual way
      finding: way-into-pit
    - id: only-way-in-statue
      about: where the statue took a room, still no open tiles lead from the entrance into the shaft
      scene: quiet-pit
      with: {place: city, statue: pit}
      seeds: 10
      measure:
        way_in: reaches(lowest(oEntrance, x), lowest(oEntrance, y), pit_left() + 72, 200, oSolid)
      expect: runs(way_in) == 0
      known: The statue's room has no side walls, so where it takes the pit's third room the shaft is open to the rooms
        beside it.
      says: Where the statue takes one of the pit's rooms, the shaft is open to the rooms beside it
      words: the only way
      fix: the usual way
      finding: way-into-pit
  The layout > In the City of:
    - id: statue-takes-room
      about: the odds that the statue stands in the pit, its room there, and that it cuts the shaft off from the lava
      scene: pit-level
      with: {place: city}
      rolls: ['roll("scripts/scrLevelGen.gml:136")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        taken: pit_has_statue()
        replaced: count(after(write(global.roomPath, it == 6), write(global.roomPath, it == 9)))
        statue_room: (lowest(oXocBlock, y) - 16) div 128 + 1
        drop: reaches(pit_left() + 72, 152, pit_left() + 72, 456, oSolid)
      expect:
        - odds(taken) == $1
        - replaced == 1
        - {taken: statue_room == $2}
        - drop + taken == 1
    - id: statue-catches
      about: with the statue in the pit, the player falls one room and lands on it
      scene: pit-lift
      with: {place: city, statue: pit}
      seeds: 3
      steps:
        - {wait: 50}
      measure:
        rooms_down: round((most(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128)
        landed_on: first(when(oPlayer1.stunned), name(at(oPlayer1.x, oPlayer1.y + 12, oSolid)))
        hearts: change(global.plife)
      expect: [rooms_down == 1, landed_on == "oXocBlock", hearts == -1]
  In the clip below:
    - id: statue-clip
      about: in the clip the player lands on the statue, is stunned and loses one heart
      clip: quirks/xoc-statue-in-sacrifice-pit
      measure:
        rooms_down: round((most(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128)
        landed_on: first(when(oPlayer1.stunned), name(at(oPlayer1.x, oPlayer1.y + 12, oSolid)))
        hearts: change(global.plife)
      expect: [rooms_down == 1, landed_on == "oXocBlock", hearts == -1]
    - id: statue-replay
      about: the same in the replay
      replay: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt
      frames: 7560..7650
      measure:
        rooms_down: round((most(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128)
        landed_on: first(when(oPlayer1.stunned), name(at(oPlayer1.x, oPlayer1.y + 12, oSolid)))
        hearts: change(global.plife)
      expect: [rooms_down == 1, landed_on == "oXocBlock", hearts == -1]
    - id: statue-placed
      about: the statue that he lands on is where the City's roll put it, on the third row
      like: statue-takes-room
      measure:
        chosen: first(write(global.roomPath, it == 6), string(arg0) + "," + string(arg1))
        stands: string((lowest(oXocBlock, x) - 16) div 160) + "," + string((lowest(oXocBlock, y) - 16) div 128)
        taken: pit_has_statue()
      expect: [stands == chosen, 'has(stands, ",2")', runs(taken) == 1, runs() == 4]
  The Lady Xoc statue (optional):
    id: statue-title
    about: the clip's level has the statue in its pit
    clip: quirks/xoc-statue-in-sacrifice-pit
    measure:
      taken: global.sacrificePit and pit_has_statue()
      golden: global.cityOfGold
      statue_room: (lowest(oXocBlock, y) - 16) div 128 + 1
    expect: [taken, golden, statue_room > 0]
  The City of Gold's Lady (optional):
    id: statue-caption-room
    about: which of the pit's rooms the clip's statue is in
    like: statue-title
    expect: [taken, golden, statue_room == $1]
  The player lifts the (optional):
    id: statue-caption-fall
    about: in the clip the lift breaks the floor, and the player falls one room, short of the lava
    clip: quirks/xoc-statue-in-sacrifice-pit
    measure:
      rooms_down: round((most(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128)
      landed_on: first(when(oPlayer1.stunned), name(at(oPlayer1.x, oPlayer1.y + 12, oSolid)))
      hearts: change(global.plife)
      floor_goes: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
      lava_down: round((lowest(oLava, y, in_pit(x) and y > 400) - first(frames(), oPlayer1.y)) / 128)
    expect: [floor_goes == 0, rooms_down == 1, landed_on == "oXocBlock", hearts == -1, lava_down == $1]
  Damsel At the pit's:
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
      expect:
        - {pit == "yes": damsels == 1}
        - {pit == "no": across(some(strays > 0))}
    - id: damsel-and-smash-trap
      about: she is there to be taken where her block wins the roll for a Smash Trap
      scene: quiet-pit
      setup:
        - force: roll("scripts/scrEntityGen.gml:467", object_index == oTrapBlock and at(x + 8, y - 8, oDamsel) != noone)
          to: 1
      steps:
        - {do: 'put_player(pit_left() + 8, 72)'}
        - start
        - {wait: 20}
      measure: {alive: 'number(oDamsel, not dead and hp > 0)'}
      expect: alive == 1
      caveat: She is always made, but a Smash Trap can be made on her block, and then kills her
  Magma Man Out of:
    - id: spurt-odds
      about: the odds that a tile of the pool's surface spurts
      scene: pit-pool
      rolls: ['roll("scripts/scrSetupWalls.gml:413", x == pit_left() + 80)']
      steps:
        - {play: pit-hang}
      measure: {spurts: 'count(line("objects/oLava/step.gml:14", id == spout))'}
      expect: odds(spurts > 0) == $1
    - id: spurt-surface
      about: the same odds over the whole surface, and no tile below it spurts
      like: what-it-is
      measure:
        surface: number(oLava, in_pit(x) and y == 448)
        spouts: count(write(oLava.spurt, it and in_pit(x) and y == 448))
        sunken: number(oLava, in_pit(x) and y > 448 and spurt)
      expect: ['rate(spouts, surface) == $1', sunken == 0]
    - id: spurt-range
      about: the least distance from the player at which a tile stays quiet
      scene: pit-pool
      setup:
        - {force: 'roll("scripts/scrSetupWalls.gml:413")', to: 1 + (x != pit_left() + 80)}
      steps:
        - {play: pit-hang}
      search: {for: gap, from: 60, to: 295, until: spurts == 0}
      measure: {spurts: 'count(create(oFlame, in_pit(x))) + count(create(oMagma, in_pit(x)))'}
      expect: gap == $2
    - id: spurt-magma
      about: the odds that a spurt is magma and not a flame
      scene: pit-pool
      setup:
        - {force: 'roll("scripts/scrSetupWalls.gml:413")', to: 1 + (x != pit_left() + 80)}
      rolls: ['roll("objects/oLava/step.gml:12")']
      steps:
        - {play: pit-hang}
      measure:
        blobs: count(create(oMagma, in_pit(x)))
        flames: count(create(oFlame, in_pit(x)))
      expect: [odds(blobs > 0) == $3, blobs + flames == 1]
    - id: magma-man-comes
      about: a blob from the pool that flies far enough to land on a block becomes a Magma Man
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
      scene: pit-magma
      seeds: 10
      measure: {blobs: 'count(line("objects/oLava/step.gml:14"))', men: count(create(oMagmaMan))}
      expect: sum(men) == sum(blobs)
      known: A blob becomes a Magma Man only if it lands on a block. In the pit nearly all fall back into the lava, which
        destroys them.
      says: A blob becomes a Magma Man only if it lands on a block, and in the pit nearly all fall back into the lava
      words: which becomes a Magma Man
      fix: which becomes a Magma Man if it lands on a block
      finding: magma-blob
    - id: one-blob-becomes-a-man
      about: a single blob, from the middle of the pool, becomes a Magma Man
      scene: pit-magma
      setup:
        - {force: 'roll("scripts/scrSetupWalls.gml:413")', to: 1 + (x != pit_left() + 80)}
      measure: {blobs: count(create(oMagma)), men: count(create(oMagmaMan))}
      expect: [blobs == 1, men == 1]
      known: The blob falls back into the lava, which destroys it.
      says: A blob becomes a Magma Man only if it lands on a block, and in the pit nearly all fall back into the lava
      words: which becomes a Magma Man
      fix: which becomes a Magma Man if it lands on a block
      finding: magma-blob
  Inhabitants > The rest of the:
    - id: monsters
      about: the Temple's monsters stand in the pit's rooms, by the same rolls as in the others
      like: what-it-is
      measure:
        inside: distinct(create(oEnemy, in_pit(x)))
        smashers: count(create(oSmashTrap, in_pit(x)))
        dice_inside: distinct(roll("scripts/scrEntityGen.gml:465-467", in_pit(x)), arg1)
        dice_outside: distinct(roll("scripts/scrEntityGen.gml:465-467", not in_pit(x)), arg1)
      expect: ['across(some(has(inside, "oCaveman")) and some(has(inside, "oHawkman")) and some(smashers > 0))', dice_inside
          == dice_outside, 'dice_inside == "40, 60"']
    - id: monsters-scarabs
      about: a dark level's scarabs hang under the pit's blocks too, wherever their roll passes and there is room
      scene: pit-level
      each:
        dark: [yes, no]
      setup:
        - {force: 'roll("scripts/scrEntityGen.gml:420")', to: 2}
        - {force: 'roll("scripts/scrEntityGen.gml:457-467")', to: 2}
        - {force: 'roll("scripts/scrEntityGen.gml:449")', to: 2 - (in_pit(x) and y < 384)}
      measure:
        ceilings: number(oSolid, in_pit(x) and y < 384 and not collision_point(x, y + 16, oSolid, 0, 0) and not collision_point(x,
          y + 32, oSolid, 0, 0))
        scarabs: count(create(oScarab))
      expect:
        - ceilings > 0
        - {dark == "yes": scarabs == ceilings}
        - {dark == "no": scarabs == 0}
    - id: monsters-every-block
      about: where its roll passes, every block of the pit with room above it gets a monster
      scene: pit-level
      each:
        monster_line: [465, 466]
      setup:
        - {force: 'roll("scripts/scrEntityGen.gml:420")', to: 2}
        - {force: 'roll("scripts/scrEntityGen.gml:457-467")', to: 2}
        - force: roll("scripts/scrEntityGen.gml:465", in_pit(x))
          to: 1 + (monster_line != 465)
        - {force: 'roll("scripts/scrEntityGen.gml:466", in_pit(x))', to: 1}
      measure:
        floors: number(oSolid, in_pit(x) and y > 16 and pit_floor(x, y))
        cavemen: count(create(oCaveman, in_pit(x)))
        hawkmen: count(create(oHawkman, in_pit(x)))
      expect:
        - floors > 0
        - {monster_line == 465: cavemen == floors}
        - {monster_line == 466: hawkmen == floors}
  The Damsel can be:
    - id: damsel-rescued
      about: carried to the exit she is rescued, like an ordinary Damsel, and lifting her springs nothing
      scene: pit-damsel-held
      each:
        pit: [yes, no]
      steps:
        - {play: take-exit}
      measure:
        saved: change(global.damsels)
        sprung: count(destroy(oTrapBlock, not global.cleanSolids))
      expect: [saved == 1, sprung == 0]
    - id: damsel-sacrificed
      about: put down on an altar she earns the same favour as an ordinary Damsel
      scene: pit-damsel-held
      each:
        pit: [yes, no]
      steps:
        - do: oPlayer1.x = lowest(oSacAltarLeft, x) + 16; oPlayer1.y = lowest(oSacAltarLeft, y) - 8
        - {wait: 12}
        - {play: pick-up}
        - {wait: 60}
      measure: {favour: change(global.favor), taken: count(destroy(oDamsel))}
      expect: [taken == 1, favour > 0, across(items(distinct(favour))) == 1]
  Left at the top:
    id: damsel-burns
    about: she falls when the idol does, and is destroyed in the lava
    like: lead-fall
    expect: [idol_in == 1, damsel_in == 1]
  The trap blocks: {no-claim: the label of a list item}
  With no Ceiling Trap:
    - id: blocks-go-at-once
      about: all of the pit's trap blocks go on the step of the lift
      like: lead-fall
      measure:
        ceilings: number(oCeilingTrap)
        gone: count(destroy(oTrapBlock))
        waited: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
      expect: [ceilings == 0, gone == $2, waited == 0]
    - id: blocks-range
      about: the least distance from the player at which a trap block survives the lift
      scene: pit-lift-far-block
      search: {for: gap, from: 10, to: 160, until: spared}
      measure:
        spared: count(destroy(oTrapBlock, id == moved)) == 0
        lifted: name(oPlayer1.holdItem)
      expect: [gap == $1, lifted == "oGoldIdol"]
    - id: blocks-stay-with-ceiling
      about: with a Ceiling Trap on the level, the lift starts that and spares the blocks
      scene: pit-top
      steps:
        - do: instance_create(pit_left(), 16, oCeilingTrap); instance_create(pit_left() + 144, 16, oDoor)
        - start
        - {play: pick-up}
      measure:
        gone: count(destroy(oTrapBlock))
        started: count(write(oCeilingTrap.status, it == 1))
      expect: [gone == 0, started == 1]
  Knocking the idol off:
    - id: knocked-off
      about: an idol that a blast has moved is lifted with no harm to the blocks near it
      scene: pit-bombed
      with: {height: 30}
      steps:
        - {wait: 60}
        - {do: 'oPlayer1.x = lowest(oGoldIdol, x); oPlayer1.y = lowest(oGoldIdol, y) - 4'}
        - {wait: 4}
        - start
        - {play: pick-up}
      measure:
        lifted: name(oPlayer1.holdItem)
        near: first(mark("picked"), number(oTrapBlock, distance_to_object(oPlayer1) < 64))
        gone: count(destroy(oTrapBlock))
        thumps: count(call(playSound, arg0 == global.sndThump))
      expect: [lifted == "oGoldIdol", near > 0, gone == 0, thumps == 0]
    - id: blocks-destroyed-first
      about: with the blocks under it gone, the idol drops onto the statue, and lifting it there springs nothing
      scene: pit-top
      with: {place: city, statue: pit}
      steps:
        - do: with (oTrapBlock) if (abs(x + 8 - oGoldIdol.x) <= 16 and x < oGoldIdol.x) instance_destroy()
        - {wait: 130}
        - {do: 'oPlayer1.x = lowest(oGoldIdol, x); oPlayer1.y = lowest(oGoldIdol, y) - 4'}
        - {wait: 4}
        - start
        - {play: pick-up}
      measure:
        lifted: name(oPlayer1.holdItem)
        near: number(oTrapBlock)
        gone: count(destroy(oTrapBlock))
        thumps: count(call(playSound, arg0 == global.sndThump))
      expect: [lifted == "oGoldIdol", near > 0, gone == 0, thumps == 0]
  The Lava at the:
    - id: lava-kills
      about: the player dies on the step that he touches the pool, or the next
      like: lead-fall
      measure:
        waited: steps(when(at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone), when(oPlayer1.dead))
      expect: waited <= 1
    - id: lava-kills-any-health
      about: the most hearts that he can have make no difference
      like: lava-kills
      scene: pit-top
      seeds: 1
      steps:
        - {do: global.plife = 99}
        - start
        - {play: pick-up}
        - {wait: 60}
      expect: waited <= 1
  In the clip he:
    - id: fall-clip
      about: in the clip he lifts the idol, falls to the pool and dies there, and the Damsel burns later
      clip: trap-block/pit
      measure:
        lifted_at: first(when(name(oPlayer1.holdItem) == "oGoldIdol"), (oPlayer1.y - 16) div 128)
        died_at: first(when(oPlayer1.dead), (oPlayer1.y - 16) div 128)
        in_lava: first(when(oPlayer1.dead), at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone)
        damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
        later: steps(when(oPlayer1.dead), destroy(oDamsel))
      expect: [lifted_at == 0, died_at == 3, in_lava, damsel_in == 1, later > 0]
    - id: fall-replay
      about: the same in the replay
      replay: fidelity/replays/trap-sacrifice-pit.txt
      frames: 880..1020
      measure:
        lifted_at: first(when(name(oPlayer1.holdItem) == "oGoldIdol"), (oPlayer1.y - 16) div 128)
        died_at: first(when(oPlayer1.dead), (oPlayer1.y - 16) div 128)
        in_lava: first(when(oPlayer1.dead), at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone)
        damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
        later: steps(when(oPlayer1.dead), destroy(oDamsel))
      expect: [lifted_at == 0, died_at == 3, in_lava, damsel_in == 1, later > 0]
  The sacrifice pit's trap (optional):
    id: fall-title
    about: the clip shows a pit's trap blocks
    clip: trap-block/pit
    measure:
      blocks: first(frames(), number(oTrapBlock, in_pit(x)))
      made: global.sacrificePit
    expect: [blocks > 0, made]
  At the top of (optional):
    id: fall-caption-lift
    about: in the clip he lifts the idol in the pit's top room, next to the Damsel
    clip: trap-block/pit
    measure:
      at_top: first(when(name(oPlayer1.holdItem) == "oGoldIdol"), in_pit(oPlayer1.x) and oPlayer1.y < 144)
      apart: first(frames(), abs(lowest(oGoldIdol, x) - lowest(oDamsel, x)))
    expect: [at_top, apart == 16]
  The four skull blocks (optional):
    id: fall-caption
    about: in the clip the blocks go on the step of the lift, and all three fall into the lava
    clip: trap-block/pit
    measure:
      gone: count(destroy(oTrapBlock))
      waited: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
      in_lava: first(when(oPlayer1.dead), oPlayer1.y > 400 and at(oPlayer1.x, oPlayer1.y + 6, oLava) != noone)
      idol_in: count(frames(number(oGoldIdol, y > 400 and at(x, y + 3, oLava) != noone) > 0)) > 0
      damsel_in: count(destroy(oDamsel, y > 400 and at(x, y, oLava) != noone))
    expect: [gone == $1, waited == 0, in_lava, idol_in, damsel_in == 1]
  Shops come as on:
    - id: shop-odds
      about: given a room for it, a shop is as likely with a pit as without
      scene: straight-temple
      each:
        pit: [yes, no]
      rolls: ['roll("scripts/scrLevelGen.gml:240")']
      measure: {shops: number(oShopkeeper)}
      expect: odds(shops > 0) == 2 / 15
    - id: shop-follows-roll
      about: of the levels that win the roll, as many have a shop with a pit as without
      scene: temple-place
      each:
        pit: [yes, no]
      setup:
        - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
      seeds: 30
      measure: {shops: number(oShopkeeper)}
      expect: across(runs(pit == "yes" and shops > 0) >= runs(pit == "no" and shops > 0))
      caveat: The roll is the same, but the pit leaves fewer places for a shop. Of {runs(pit == "yes")} levels that won it,
        {runs(pit == "yes" and shops > 0)} had a shop with a pit, and {runs(pit == "no" and shops > 0)} without
    - id: shop-kinds
      about: on either side of the path, a pit level has every kind of shop but the Kissing Parlor
      scene: straight-temple
      each:
        pit: [yes, no]
        side: [0, 1]
      setup:
        - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
        - {force: 'roll("scripts/scrLevelGen.gml:278")', to: side * arg1}
      rolls: ['roll("scripts/scrRoomGen4.gml:155-188")']
      measure: {kind: 'kinds(oShopkeeper, style)'}
      expect:
        - {pit == "yes": 'distinct(kind) == "Bomb, Clothing, Craps, General, Rare, Weapon"'}
        - pit == "no": distinct(kind) == "Bomb, Clothing, Craps, General, Kissing, Rare, Weapon"
  The Golden Idol at:
    - id: only-idol
      about: rolls that bring other levels an idol room bring a pit level no second idol
      like: no-second-idol-or-damsel
      expect:
        - {pit == "yes": idols == 1}
        - {pit == "no": across(some(idol_rooms))}
    - id: only-idol-sweep
      about: a pit level's one idol is at the pit's top
      like: what-it-is
      measure: {idols: number(oGoldIdol), at_top: 'number(oGoldIdol, in_pit(x) and y < 144)'}
      expect: [idols == 1, at_top == 1]
  The six Big Rubies:
    id: rubies-come-out
    about: blasts along the pool's floor free one Big Ruby from each of its blocks
    scene: pit-pool
    with: {hang: 12}
    each:
      place: [level-13, city]
    steps:
      - {play: pit-hang}
      - do: for (n = 0; n < 3; n += 1) instance_create(pit_left() + 48 + 32 * n, 496, oExplosion)
      - {play: pit-hang}
    measure:
      holders: count(write(oTemple.treasure, it == "Big Ruby" and in_pit(x) and y == 496))
      broken: list(destroy(oTemple, treasure == "Big Ruby"), x + 8)
      freed: list(after(create(oRubyBig), create(oRubble)), x)
      pool_ends: first(frames(), highest(oLava, y, in_pit(x)) + 16)
    expect: [holders == $1, items(freed) == $1, freed == broken, pool_ends == 496]
  Treasure is scattered over:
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
      about: where every roll for a gold bar passes, each floor of the pit gets one, but for those near its idol, which
        stay bare as they do round an idol room's
      scene: quiet-pit
      each:
        pit: [yes, no]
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
      expect:
        - near > 0
        - near_gold == 0
        - elsewhere > 0
        - {pit == "yes": floors > 0}
        - {pit == "yes": bars == floors}
    - id: treasure-only-by-rolls
      about: a block of the pit, like any other, gets treasure when it wins a roll and not otherwise
      scene: pit-level
      with: {place: any}
      seeds: 6
      measure:
        laid: count(within(create(oTreasure), "scripts/scrTreasureGen.gml:42-133"))
        inside: count(within(create(oTreasure, in_pit(x)), "scripts/scrTreasureGen.gml:42-133"))
        wins: |
          count(roll("scripts/scrTreasureGen.gml:89-93", it == 1)) + count(roll("scripts/scrTreasureGen.gml:101-102", it == 1))
          + count(roll("scripts/scrTreasureGen.gml:112-123", it == 1))
      expect: [some(inside > 0), laid == wins]
  Kali's altar in a:
    - id: altar-odds
      about: a side room is as likely to hold an altar with a pit as without
      scene: straight-temple
      each:
        pit: [yes, no]
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 2}
      rolls: ['roll("scripts/scrRoomGen4.gml:75")']
      measure:
        altars: count(create(oSacAltarLeft, global.roomPath[(x - 16) div 160, (y - 16) div 128] == 0))
      expect: odds(altars > 0) == 1 / 12
    - id: altar-in-each-row
      about: in each row, a side room makes a roll of the same size, and gets the altar if it wins
      scene: straight-temple
      with: {pit: yes}
      each:
        row: [0, 1, 2, 3]
      setup:
        - {force: 'roll("scripts/scrLevelGen.gml:240")', to: arg1}
        - {force: 'roll("scripts/scrRoomGen4.gml:68")', to: arg1}
        - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1 + (scrGetRoomY(y) != row)}
      measure:
        altars: number(oSacAltarRight, scrGetRoomY(y) == row)
        size: distinct(roll("scripts/scrRoomGen4.gml:75"), arg1)
      expect: [altars == 1, across(items(distinct(size))) == 1]
    - id: altar-not-in-city
      about: with every roll for it passing, pit levels get one altar, but the City none
      like: no-second-idol-or-damsel
      measure: {altars: count(create(oSacAltarRight))}
      expect:
        - {place == "city": altars == 0}
        - altars <= 1
        - {place != "city" and pit == "yes": across(some(altars == 1))}
  The pit doesn't stop:
    - id: seed-43-altar
      about: the replay's seed, and its one pit level with an altar
      like: seed-43
      measure:
        played: seed
        found: distinct(create(oSacAltarLeft, global.sacrificePit), global.currLevel)
      expect: [played == $1, found == $2]
    - id: altar-with-pit
      about: the roll for an altar is made, and can pass, on a pit level
      like: altar-odds
      expect: odds(altars > 0) == 1 / 12
    - id: altar-with-pit-any-level
      about: so on any Temple level but the City
      like: altar-not-in-city
      expect:
        - {place == "city": altars == 0}
        - altars <= 1
        - {place != "city" and pit == "yes": across(some(altars == 1))}
  The Temple's tile for:
    - id: sure-roll
      about: the odds of the trap block's roll, and that it draws from the generator
      scene: pit-level
      rolls: ['roll("scripts/scrRoomGen4.gml:408")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        made: count(before(create(oTrapBlock), nth(roll("scripts/scrRoomGen4.gml:408"), 2)))
        draws: count(before(after(call(random), line("scripts/scrRoomGen4.gml:408")), create(oTrapBlock)))
      expect: [odds(made > 0) == $1, made == $2, draws == 1]
    - id: sure-roll-count
      about: how often a pit level makes that roll
      like: what-it-is
      measure:
        rolled: count(roll("scripts/scrRoomGen4.gml:408"))
        made: count(create(oTrapBlock))
      expect: [rolled == $3, made == $3]
  Lifting the idol plays:
    - id: thumps
      about: the thumps and shakes of a lift, their steps, and that the shakes do not add up
      scene: pit-lift
      setup: [do: global.sndThump = -101]  # no sound is loaded, so all have one handle
      measure:
        blocks: first(mark("picked"), number(oTrapBlock))
        thumps: count(call(playSound, arg0 == global.sndThump))
        shakes: count(call(scrShake))
        thump_times: distinct(call(playSound, arg0 == global.sndThump), global.time)
        shake_times: distinct(call(scrShake), global.time)
        shaken: most(write(global.shake)) / first(call(scrShake), arg0)
      expect: [thumps / blocks == $1, shakes / blocks == $1, thumps == $2, shakes == $2, items(thump_times) == $3, shake_times
          == thump_times, shaken == $4]
    - id: thumps-far-block
      about: a block too far away to be destroyed still thumps and shakes
      scene: pit-lift-far-block
      setup: [do: global.sndThump = -101]  # no sound is loaded, so all have one handle
      measure:
        gone: count(destroy(oTrapBlock))
        thumps: count(call(playSound, arg0 == global.sndThump))
        shakes: count(call(scrShake))
      expect: [gone == 3, thumps == $2, shakes == $2]
    - id: lift-moves-the-view
      about: the view goes up and down after the lift, with the player kept from falling
      scene: pit-top
      each:
        lift: [true, false]
      steps:
        - do: for (n = 0; n < 4; n += 1) instance_create(pit_left() + 48 + 16 * n, 128, oTemple)
        - start
        - {if: lift, play: pick-up}
        - {wait: 14}
      measure:
        ups: count(frames(view_yview[0] < was(view_yview[0])))
        downs: count(frames(view_yview[0] > was(view_yview[0])))
      expect: (ups > 1 and downs > 1) == lift
  A Temple level with:
    id: faq-shaft
    about: the shaft's depth in rooms, off the path
    like: column
    expect:
      - {not statue_in: deep == $1}
      - crossings == 0
      - path_rooms > 0
  At its top a:
    id: faq-fall
    about: the blocks under the Damsel and the idol go with the lift, and all three fall into the lava
    like: lead-fall
    expect: [on_blocks == 2, gone == $1, player_in, idol_in == 1, damsel_in == 1]
  The level opens with:
    id: faq-message
    about: the pit's message
    like: message
    expect: said == $1
  Knock it off the:
    id: faq-knocked-off
    about: an idol that a bomb's blast has moved springs nothing
    like: knocked-off
    expect: [lifted == "oGoldIdol", near > 0, gone == 0, thumps == 0]
  A Bomb can also:
    id: faq-bomb-breaks-blocks
    about: a bomb on the trap door destroys it, and the stone beside it
    scene: pit-bombed
    measure: {gone: count(destroy(oTrapBlock)), stone: count(destroy(oTemple))}
    expect: [gone > 0, stone > 0]
  Not in the pit:
    id: faq-no-altar
    about: no altar stands in the pit, even where every roll for one passes
    like: lead-no-altar
    expect: [inside == 0, across(some(pit == "yes" and altars > 0))]
  The level's side rooms:
    - id: faq-altar-odds
      about: a side room is as likely to hold an altar with a pit as without
      like: altar-odds
      expect: odds(altars > 0) == 1 / 12
    - id: faq-altar-elsewhere
      about: how many altars a pit level can have, and that the City has none
      like: altar-not-in-city
      expect:
        - {place == "city": altars == 0}
        - {pit == "yes": across(most(altars)) == $1}
  Each Temple level 13:
    - id: faq-levels
      about: the levels that can have a pit
      like: levels
      expect: ['across(least(level, made)) == $1.low', 'across(most(level, made)) == $1.high', across(runs(made)) == $1.high
          - $1.low + 1]
    - id: faq-chance
      about: the odds of a pit, on each Temple level and in the City
      like: chance
      expect: odds(made) == $2
  The roll is made for:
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
      with: {place: level-13, pit: no}
      steps:
        - {play: take-exit}
        - {play: pit-next-level}
        - {play: take-exit}
        - {play: pit-next-level}
      measure:
        rolled: count(roll("scripts/scrLevelGen.gml:71", global.levelType == 3))
        blocks: count(create(oTrapBlock))
      expect: [rolled == 3, blocks == 0]
  Found here Big Ruby (optional):
    id: found-ruby
    about: the pit's floor holds Big Rubies
    like: what-it-is
    measure:
      holders: count(write(oTemple.treasure, it == "Big Ruby" and in_pit(x) and y == 496))
      floor_blocks: count(create(oTemple, in_pit(x) and y == 496))
    expect: [holders > 0, floor_blocks >= holders]
  Found here Magma Man (optional):
    - id: found-magma-man
      about: the bottom room has a pool, and Magma Men come out of it
      like: magma-man-comes
      measure:
        pool: count(create(oLava, in_pit(x) and y >= 400))
        men: count(create(oMagmaMan, in_pit(x)))
      expect: [pool > 0, some(men > 0)]
    - id: found-magma-pool
      about: each pit is built with the pool
      like: what-it-is
      measure: {pool: 'count(create(oLava, in_pit(x) and y >= 400))'}
      expect: pool > 0
