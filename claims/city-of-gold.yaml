format: 1
page: city-of-gold
sentences:
  - sentence: [a4fed2b18793/1]
    accepted:
      - a4fed2b18793 claims-3e7e52 headings-none lead-none links-none section-e3b91f title-88104b
    slots: {number: 15}
    claims:
      - id: city-by-gold-door
        about: the gold door leads to the City, and level 14's exit to a Temple level of the same number
        scene: past-gold-door
        each: {gold: [true, false]}
        measure:
          reached: last(write(global.currLevel))
          area: last(write(global.levelType))
          marked: count(write(global.cityOfGold, it))
          statue: number(oXocBlock) > 0
          golden: number(oTemple, looks_gold()) / number(oTemple)
        expect: [reached == number, area == 3, marked == gold, statue == gold, golden == gold]
      - id: city-blocks-give-gold
        about: the City's ordinary blocks break into gold
        like: block-gold
        expect: [chunks > 0, nuggets > 0]

  - sentence: [6f4e8c2a8a41]
    accepted:
      - 6f4e8c2a8a41 claims-74d0c3 headings-none lead-none links-none section-e3b91f title-88104b
    optional: true
    claims:
      - id: picture
        about: what the infobox's picture shows
        unchecked: a picture's description needs human eyes

  - sentence: [3de65dd5d089/1]
    accepted:
      - 3de65dd5d089 claims-cac4de headings-none lead-none links-none section-e3b91f title-88104b
    cites: [objects/oPlayer1/step.gml:880]
    slots: {number: 15}
    claims:
      - id: infobox-level
        about: the City's level number
        like: city-by-gold-door
        expect: [reached == number, marked == gold, statue == gold]

  - sentence: [c35d1662905e/1]
    accepted:
      - c35d1662905e claims-52901c headings-none lead-none links-none section-e3b91f title-88104b
    cites: [objects/oGoldDoor/collision_oSceptre.gml:1-23]
    slots: {number: 14}
    claims:
      - id: infobox-door-level
        about: the level that has the gold door
        like: door-level
        expect: ["across(distinct(level, doors > 0)) == number"]
      - id: infobox-door-keys
        about: the door opens with both items and not otherwise
        like: door-opens
        expect: ['opened == (hedjet and sceptre == "held")']

  - sentence: [49b36bf4fe52]
    accepted:
      - 49b36bf4fe52 claims-09c065 headings-none lead-none links-ca5dbb section-e3b91f title-88104b
    cites: [scripts/scrRoomGen4.gml:68-74]
    claims:
      - id: part-of-temple
        about: the City is of the Temple's area, and all of its rooms come from the Temple's room script
        scene: city
        seeds: 40
        measure:
          area: last(write(global.levelType))
          rooms: count(call(scrRoomGen4)) / number(oRoom)
          own: count(roll("scripts/scrRoomGen4.gml:72"))
        expect: [area == 3, rooms == 1, some(own > 0)]

  - sentence: [bc364bc59c48]
    accepted:
      - bc364bc59c48 claims-9b26f0 before-016a17.3bcf headings-none lead-none links-c8546b section-e3b91f title-88104b
    claims:
      - id: last-temple-level
        about: the level after the one that the City replaces is no longer the Temple
        like: exit-to-olmec
        measure: {area: last(write(global.levelType))}
        expect: area != 3
      - id: summary-replaces
        about: the City comes instead of a Temple level
        like: city-by-gold-door
        expect: [area == 3, golden == gold]
      - id: summary-gold
        about: walls, floors and stone are gold
        like: all-gold
        expect: plain == 0
      - id: summary-breaks
        about: the gold breaks into chunks and nuggets
        like: block-gold
        expect: [chunks > 0, nuggets > 0]
      - id: summary-vaults
        about: a side room can be a vault
        like: side-layouts
        expect: [city: some(boxes > 0)]
      - id: summary-statue
        about: every City has the statue with its gems
        like: statue-size
        expect: [blocks > 0, set > 0]

  - sentence: [92209a1cfb2f/1]
    accepted:
      - 92209a1cfb2f claims-1c0294 before-34c2c0.3bcf headings-none lead-none links-b346c2 section-e3b91f title-88104b
      - 92209a1cfb2f claims-1c0294 before-34c2c0.3bcf headings-none lead-none links-2b73fa section-e3b91f title-88104b
    slots: {number: 14}
    claims:
      - id: summary-door-level
        about: the level that has the gold door
        like: door-level
        expect: ["across(distinct(level, doors > 0)) == number"]
      - id: summary-door-keys
        about: the door takes the Sceptre and opens only with the Hedjet
        like: door-opens
        expect: ['opened == (hedjet and sceptre == "held")', taken == opened]
      - id: only-way-in
        about: one line can open the door, and one can make a level the City; the other writes clear the flag
        measure:
          openers: places(create(oXGold))
          writers: places(write(global.cityOfGold))
          leaving: assigned("objects/oPlayer1/other_animation_end.gml:56", "cityOfGold")
          new_game: assigned("scripts/scrClearGlobals.gml:82", "cityOfGold")
        expect: [items(openers) == 1, items(writers) == 3, leaving == "false", new_game == "false"]

  - sentence: [c3a72c095dac/1]
    accepted:
      - c3a72c095dac claims-30765d before-1d817c.b8d5.3bcf headings-none lead-none links-dc17a5 section-e3b91f title-88104b
    slots: {number: 15}
    claims:
      - id: summary-exit
        about: both levels of that number lead to Olmec
        like: exit-to-olmec
        expect: [olmec == 1, reached - 1 == number]

  - sentence: [989eab691912/1]
    accepted:
      - 989eab691912 claims-57ef55 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    slots: {number: 14}
    claims:
      - id: door-level
        about: of all the levels, the one that has a gold door
        scene: level
        each: {level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
        seeds: 2
        measure: {doors: count(create(oGoldDoor))}
        expect: ["across(distinct(level, doors > 0)) == number"]
      - id: door-always
        about: that level always has one door, on top of a block
        scene: temple-level
        seeds: 120
        measure:
          doors: number(oGoldDoor)
          supported: number(oGoldDoor, at(x + 8, y + 24, oSolid) != noone)
        expect: [doors == 1, supported == 1]
      - id: door-block-resists
        about: a bomb at the door breaks other blocks, and leaves the Temple's stone under the door
        scene: bomb-by-door
        measure: {lost: "count(destroy(oSolid, id == under))", broken: count(destroy(oSolid))}
        expect: [lost == 0, broken > 0]
      - id: door-block-any-kind
        about: no bomb takes the block under the door, whatever kind of block won the roll
        like: door-block-resists
        each: {support: [oBlock, oSacAltarLeft]}
        expect: lost == 0
        acknowledged:
          why: >-
            The door's block is only marked against blasts. A stone block can then be swapped for an Arrow Trap, which
            has no such mark, and one half of an altar goes with the other.
          expected: 0
          observed: 1
          checks: 2
      - id: door-block-always-protected
        about: on levels with no roll forced, the block under the door is always one that bombs leave alone
        like: door-always
        measure:
          protected: number(oSolid, invincible and x == lowest(oGoldDoor, x) and y == lowest(oGoldDoor, y) + 16)
        expect: protected == 1
        acknowledged:
          why: Now and then the door's block is a stone block that generation swaps for an ordinary Arrow Trap.
          expected: 1
          observed: 0

  - sentence: [650cdcbdba0f/1.2.3.4.5]
    accepted:
      - 650cdcbdba0f claims-66a285 before-83a64e.b8d5 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrEntityGen.gml:387-409, scripts/scrEntityGen.gml:482-495, scripts/scrClearGlobals.gml:80]
    slots: {winner: first, wins: 1, start: 160, fall: one, fallback: first}
    claims:
      - id: door-roll
        about: >-
          the roll's size at first and after each loss; the door stands on the first winner, and rolling stops there
        like: door-always
        measure:
          size: first(roll("scripts/scrEntityGen.gml:402"), arg1)
          tries: count(roll("scripts/scrEntityGen.gml:402"))
          falls: distinct(changes(roll("scripts/scrEntityGen.gml:402"), -arg1))
          covered: count(roll("scripts/scrEntityGen.gml:402", solid_at(x, y - 16)))
          winners: count(roll("scripts/scrEntityGen.gml:402", it == 1))
          dx: first(create(oGoldDoor), x) - last(roll("scripts/scrEntityGen.gml:402"), x)
          dy: first(create(oGoldDoor), y) - last(roll("scripts/scrEntityGen.gml:402"), y)
        expect:
          - size == start
          - tries > 1: falls == fall
          - covered == 0
          - most(winners) == winner
          - winners > 0: dx == 0 and dy == -16
      - id: door-roll-wins
        about: how many of a roll's values win the door, with the roll cut down to a few
        scene: temple-level
        setup: [do: global.goldChance = 6]
        rolls: roll("scripts/scrEntityGen.gml:402")
        measure: {losses: 'count(before(write(global.goldChance), create(oGoldDoor)))'}
        expect: runs(losses == 0) == wins
      - id: door-roll-new-game
        about: after a death the number is back where it started
        scene: temple-level
        steps:
          - require: global.madeGoldEntrance
          - start
          - do: global.plife = 0
          - wait: 10
          - {hold: X, wait: 2}
          - wait: 2
          - {hold: X, until: room == rHighscores}
        measure: {reset: last(write(global.goldChance))}
        expect: reset == start
      - id: door-fallback
        about: >-
          with the number raised so that every block can lose, which of the blocks with room above them gets the door
        scene: temple-level
        setup: [do: global.goldChance = 1000, {force: 'roll("scripts/scrEntityGen.gml:402")', to: 2}]
        measure:
          winners: count(roll("scripts/scrEntityGen.gml:402", it == 1))
          rank: >-
            first(create(oGoldDoor), number(oSolid, y > 32 and not solid_at(x, y - 16) and id <= at(other.x, other.y +
            16, oSolid)))
          protected: count(after(write(oSolid.invincible, it), create(oGoldDoor)))
        expect: [winners == 0, rank == fallback, protected == 1]

  - sentence: [a99fcad6de86, e4fcbf1d042e]
    accepted:
      - a99fcad6de86 claims-3fc737 before-5cf1c6.080a.080a.bf92.080a.080a.b8d5 clauses-cf0dc0 headings-none lead-none links-none section-9efe0b title-88104b
      - e4fcbf1d042e claims-f3d161 before-5cf1c6.080a.080a.bf92.080a.080a.b8d5 clauses-cf0dc0 headings-none lead-none links-f30744 section-9efe0b title-88104b
    section: Generation
    cites: [quirk:1, replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt, replay:fidelity/replays/temple-seed-1-gold-door-on-altar.txt]
    claims:
      - id: door-anywhere
        about: the door turns up in every row and column of rooms, on the path and off it, and sometimes sealed in
        cites: replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        like: door-always
        measure:
          column: room_column(lowest(oGoldDoor, x))
          row: room_row(lowest(oGoldDoor, y))
          kind: lowest(oGoldDoor, room_kind())
          open: way_to(oGoldDoor)
        expect:
          - items(distinct(column, column < 4)) == 4
          - items(distinct(row)) == 4
          - some(kind == 0)
          - some(kind > 0)
          - some(not open)
      - id: door-sealed-replay
        about: in the replay no open tiles lead to the door until a bomb has gone off, and then the player opens it
        cites: replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        replay: fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        frames: 6750..7170
        measure:
          at_first: first(create(oExplosion), way_to(oGoldDoor))
          at_last: first(create(oXGold), way_to(oXGold))
        expect: [at_first == 0, at_last == 1]
      - id: door-only-bomb
        about: with no bomb, a sealed door stays sealed
        wordings: [a99fcad6de86]
        cites: replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        scene: dig-to-door
        measure: {open: way_to(oGoldDoor), blasts: count(create(oExplosion))}
        expect: [blasts == 0: open == 0]
        acknowledged:
          why: A Mattock opens the rock too.
          expected: 0
          observed: 1
      - id: door-only-bomb-tunnel-man
        about: the same on another level, for the Tunnel Man, who starts with no bombs
        wordings: [a99fcad6de86]
        cites: replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        like: door-only-bomb
        seed: 7
        setup: [do: global.isTunnelMan = true; global.bombs = 0]
        expect: [blasts == 0: open == 0]
        acknowledged: {why: His own mattock opens the rock., expected: 0, observed: 1}
      - id: door-mattock
        about: a swing of the Mattock opens the way to a sealed door, with no blast
        wordings: [e4fcbf1d042e]
        cites: replay:fidelity/replays/city-of-gold-seed-9-sealed-door.txt
        like: door-only-bomb
        expect: [blasts == 0, open == 1]
      - id: door-on-altar-replay
        about: the replay's gold door is made on top of an altar
        wordings: [e4fcbf1d042e]
        cites: replay:fidelity/replays/temple-seed-1-gold-door-on-altar.txt
        replay: fidelity/replays/temple-seed-1-gold-door-on-altar.txt
        frames: 1320..1340
        measure: {under: 'first(create(oGoldDoor), name(at(x + 8, y + 24, oSolid)))'}
        expect: has(under, "oSacAltar")
      - id: door-altar-halves
        about: a Mattock does nothing to the altar's half under the door, and breaking the other half takes both
        wordings: [e4fcbf1d042e]
        cites: replay:fidelity/replays/temple-seed-1-gold-door-on-altar.txt
        scene: dig-altar-by-door
        each: {support: [oSacAltarLeft, oSacAltarRight], struck: [door, other]}
        measure:
          swings: count(create(oMattockHit))
          lost: count(destroy(oSolid, id == under))
          left: number(oSacAltarLeft)
        expect: [swings > 0, 'lost == (struck == "other")', left == 2 - 2 * lost]
      - id: door-altar-bombed
        about: a bomb takes the half under the door only by way of the other half
        wordings: [e4fcbf1d042e]
        cites: replay:fidelity/replays/temple-seed-1-gold-door-on-altar.txt
        scene: bomb-by-door
        with: {support: oSacAltarLeft}
        measure: {taken_by: "sites(destroy(oSolid, id == under))"}
        expect: has(taken_by, "oSacAltarLeft/destroy")

  - sentence: [5f84b80614cb/1.2]
    accepted:
      - 5f84b80614cb claims-0d2095 before-b48a48.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-893418 section-9efe0b title-88104b
      - 5f84b80614cb claims-0d2095 before-2c427e.0406.0406.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-893418 section-9efe0b title-88104b
    section: Generation
    cites: [objects/oTombLord/step.gml:23, objects/oGoldDoor/collision_oSceptre.gml:1-23]
    slots: {number: 13, text: '"THE SCEPTRE FITS... BUT NOTHING IS HAPPENING!"'}
    claims:
      - id: sceptre-level
        about: of the Temple's levels, the one whose Tomb Lord leaves the Sceptre
        scene: kill-tomb-lords
        each: {level: [13, 14, 15]}
        measure: {dead: count(destroy(oTombLord)), sceptres: count(create(oSceptre))}
        expect: [dead > 0, "across(distinct(level, sceptres > 0)) == number"]
      - id: sceptre-sources
        about: besides the Tomb Lord, only the script that hands a carried item back makes a Sceptre
        measure: {makers: places(create(oSceptre))}
        expect: 'makers == "objects/oTombLord/step.gml:23, scripts/scrHoldItem.gml:49"'
      - id: door-opens
        about: the door opens for a held Sceptre and the Hedjet, and uses the Sceptre up; otherwise it stays shut
        scene: at-gold-door
        each: {hedjet: [true, false], sceptre: [held, loose, none]}
        measure:
          opened: count(create(oXGold))
          shut: number(oGoldDoor)
          taken: count(destroy(oSceptre))
          empty_handed: oPlayer1.holdItem == 0 and oPlayer1.pickupItemType == ""
          said: last(write(global.message)) + " " + last(write(global.message2))
        expect:
          - opened == (hedjet and sceptre == "held")
          - shut == 1 - opened
          - taken == opened
          - opened: empty_handed
          - not hedjet and sceptre == "held": said == text

  - sentence: [0baf88b75c8c/1]
    accepted:
      - 0baf88b75c8c claims-3ab37f before-5d0cc4.525e.ecbe.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-none section-9efe0b title-88104b
      - 0baf88b75c8c claims-3ab37f before-1d0900.525e.ecbe.0406.0406.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [objects/oPlayer1/step.gml:880]
    slots: {number: 15}
    claims:
      - id: door-makes-city
        about: the level behind the open door is the City
        like: city-by-gold-door
        expect: [reached == number, marked == gold, statue == gold, golden == gold]

  - sentence: [2e5769513b82]
    accepted:
      - 2e5769513b82 claims-e2b96d before-164d38.3bcf.525e.ecbe.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-fb2d16 section-9efe0b title-88104b
      - 2e5769513b82 claims-e2b96d before-562c3d.3bcf.525e.ecbe.0406.0406.080a.080a.bf92.080a.080a.b8d5 headings-none lead-none links-fb2d16 section-9efe0b title-88104b
    section: Generation
    cites: [clip:hedjet/gold-door]
    claims:
      - id: door-clip
        about: in the clip the player, with Hedjet and Sceptre, opens the door and goes through to the City
        clip: hedjet/gold-door
        measure:
          hedjet: first(frames(), global.hasCrown)
          carried: first(frames(), name(oPlayer1.holdItem))
          taken: steps(create(oXGold), when(number(oSceptre) == 0))
          through: steps(create(oXGold), when(global.cityOfGold))
          statue: number(oXocBlock)
        expect: [hedjet, carried == "oSceptre", taken == 0, through > 0, statue > 0]

  - sentence: [ba77846b61ad]
    accepted:
      - ba77846b61ad claims-643d54 clip-4a02eb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    no-claim: a clip's title

  - sentence: [de3477598521]
    accepted:
      - de3477598521 claims-ec00a4 clip-4a02eb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: door-caption-carries
        about: the player has the Hedjet and brings the Sceptre to the door
        like: door-clip
        expect: [hedjet, carried == "oSceptre", through > 0]

  - sentence: [f5fbb451a582]
    accepted:
      - f5fbb451a582 claims-7743c0 before-2a8276 clip-4a02eb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: door-caption-opens
        about: the Sceptre goes as the door opens and the City follows
        like: door-clip
        expect: [taken == 0, through > 0, statue > 0]

  - sentence: [d7d0c512c31f/1]
    accepted:
      - d7d0c512c31f claims-b13d81 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [objects/oPlayer1/alarm_0.gml:52-58]
    slots: {text: "\"IT'S THE LEGENDARY CITY OF GOLD!\""}
    claims:
      - id: city-message
        about: the first message of a lit City, which comes within its first second and is shown
        scene: city
        with: {dark: "no"}
        each: {pit: ["no", "yes"]}
        steps: [start, wait: 30]
        measure:
          said: first(write(global.message)) + first(write(global.message2))
          shown: first(write(global.messageTimer))
        expect: [said == text, shown > 0]

  - sentence: [8bb723eedcc5/1.2]
    accepted:
      - 8bb723eedcc5 claims-6ccf08 before-8e6199.bb64 headings-none lead-none links-ca5dbb section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrRoomGen4.gml:68-142]
    slots: {across: four, down: four}
    claims:
      - id: room-grid
        about: the rooms across and down, with the entrance in the top row and the exit in the bottom, City or Temple
        scene: city
        each: {city: [true, false]}
        seeds: 40
        measure:
          columns: distinct(call(scrRoomGen4), x)
          rows: distinct(call(scrRoomGen4), y)
          top: room_row(lowest(oEntrance, y))
          bottom: room_row(lowest(oExit, y))
          shared: count(write(oRoom.strTemp, room_kind() < 2))
        expect: [items(columns) == across, items(rows) == down, top == 0, bottom + 1 == down, shared > 0]
      - id: temple-layouts
        about: the City's side rooms come from the Temple's own script, and have all of its ordinary layouts
        like: side-layouts
        expect:
          - across(distinct(layout, city and boxes == 0)) == distinct(layout, not city and idols == 0)
          - across(some(city and boxes > 0) and some(not city and idols > 0))

  - sentence: [5b903e6ee6b1/1.3.4.6]
    accepted:
      - 5b903e6ee6b1 claims-e9d5ad header-8aeef7 headings-none lead-303e08.46b1.46b1.bb64 links-1c556e section-9efe0b title-88104b
      - 5b903e6ee6b1 claims-e9d5ad header-8aeef7 headings-none lead-303e08.46b1.46b1.bb64 links-28699a section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrRoomGen4.gml:68-74, scripts/scrRoomGen4.gml:112-115]
    slots: {chance: 3 in 4, _one: One, layouts: 14, ordinary: eleven, _either: one, vaults: three}
    claims:
      - id: side-room-odds
        about: how often a room off the path gets a side room's layout
        scene: city
        with: {pit: "no", dark: "no"}
        rolls: roll("scripts/scrRoomGen4.gml:68", in_watched_room() and room_kind() == 0)
        measure: {side: 'count(line("scripts/scrRoomGen4.gml:90", in_watched_room()))'}
        expect: odds(side > 0) == chance
      - id: side-layouts
        about: >-
          each value of the roll gives another layout; those with no vault's contents are the Temple's without its idol
          room
        scene: side-room
        each: {city: [true, false]}
        # The layout's roll: in the Temple, the one after the altar's.
        rolls: >-
          after(roll("scripts/scrRoomGen4.gml:72-86"), line("scripts/scrRoomGen4.gml:72-80", in_watched_room() and it !=
          75))
        measure:
          layout: >-
            first(after(write(oRoom.strTemp), line("scripts/scrRoomGen4.gml:90", in_watched_room())), layout_code(it))
          boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
          idols: count(create(oGoldIdol, in_watched_room()))
          altars: count(create(oSacAltarLeft, in_watched_room()))
        expect:
          - city: items(distinct(layout)) == layouts
          - city: runs() == layouts
          - city: idols + altars == 0
          - city: runs(boxes > 0) == vaults
          - city: runs(boxes == 0) == ordinary
          - across(distinct(layout, city and boxes == 0)) == distinct(layout, not city and idols == 0)
      - id: no-altar-or-idol-room
        about: the Temple's level 15 has altars and idol rooms, and the City has none
        like: room-grid
        measure: {altars: count(create(oSacAltarLeft)), idols: "count(create(oGoldIdol, room_kind() != 7))"}
        expect: [some(altars > 0) == not city, some(idols > 0) == not city]

  - sentence: [3d453d9824f3/2.3.4]
    accepted:
      - 3d453d9824f3 claims-a138e1 header-8aeef7 headings-none lead-303e08.46b1.46b1.bb64 links-6b00ca section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrRoomGen4.gml:120-141, scripts/scrRoomGen4.gml:426-429]
    slots: {_one: One, layouts: 12, usual: 10, more: two}
    claims:
      - id: path-layouts
        about: >-
          the layouts of a room that the path crosses, in the City and in the Temple; the added ones hold a Tomb Lord
        scene: path-room
        each: {city: [true, false]}
        rolls: roll("scripts/scrRoomGen4.gml:120-207", in_watched_room())
        measure:
          layout: >-
            first(after(write(oRoom.strTemp), roll("scripts/scrRoomGen4.gml:120-207", in_watched_room())),
            layout_code(it))
          lords: count(create(oTombLord, in_watched_room()))
        expect:
          - city: items(distinct(layout)) == layouts
          - not city: items(distinct(layout)) == usual
          - city: runs(lords == 1) == more
          - across(distinct(layout, city and lords == 0)) == distinct(layout, not city)
      - id: path-layouts-every-room
        about: the path's other rooms, where it drops and where it lands, have as many layouts
        like: path-layouts
        each: {way: [2, 3]}
        expect: items(distinct(layout)) == layouts
        acknowledged:
          why: >-
            Only rooms that the path crosses draw on these layouts. Where it drops there are 8 and where it lands 4, as
            in the Temple, and none of those holds a Tomb Lord.
          expected: 12
          observed: 8; 4
          checks: 2
      - id: path-layouts-any-city
        about: with no roll forced, each room of the path between the entrance's and the exit's draws on those layouts
        like: statue-room
        measure:
          between: count(call(scrRoomGen4, room_kind() > 0 and room_kind() < 4)) - 2
          drawn: count(roll("scripts/scrRoomGen4.gml:122", room_kind() > 0))
        expect: (drawn == between) == true
        acknowledged: {why: Rooms where the path drops or lands have layouts of their own., expected: 1, observed: 0}

  - sentence: [62f2c3e27135/1.2]
    accepted:
      - 62f2c3e27135 claims-41e15c header-8aeef7 headings-none lead-303e08.46b1.46b1.bb64 links-none section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrLevelGen.gml:136, scripts/scrRoomGen4.gml:189-192]
    slots: {rooms: One, row: third}
    claims:
      - id: statue-room
        about: how many rooms hold the statue, in which row, and that it replaces rooms on the path and off it
        scene: city
        seeds: 80
        measure:
          statues: count(call(scrRoomGen4, room_kind() == 6))
          rows: kinds(oXocBlock, room_row(y) + 1)
          columns: kinds(oXocBlock, room_column(x))
          placed: count(write(global.roomPath, it == 6))
          took_drop: statue_took_the_drop()
        expect:
          - statues == rooms
          - items(columns) == rooms
          - placed == rooms
          - rows == row
          - some(took_drop)
          - some(not took_drop)
      - id: statue-column
        about: each of the row's rooms is as likely to get the statue
        scene: city
        rolls: roll("scripts/scrLevelGen.gml:136")
        measure: {column: "kinds(oXocBlock, room_column(x))"}
        expect: ['distinct(column) == "0, 1, 2, 3"', runs() == 4]

  - sentence: [5da7e6123e9a, 896de830a0a9]
    accepted:
      - 5da7e6123e9a claims-e54445 before-f326df.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
      - 896de830a0a9 claims-a7b7b4 before-f326df.080a.06d0 headings-none lead-none links-bf5b21 section-9efe0b title-88104b
    section: Generation
    cites: [quirk:1, replay:fidelity/replays/city-of-gold-seed-9-to-olmec.txt]
    claims:
      - id: statue-blocks-path
        about: the statue's room always has a whole floor, and where it takes the drop the exit can be cut off
        like: statue-room
        measure:
          floor_blocks: >-
            number(oSolid, y == highest(oXocBlock, y) + 16 and room_column(x) == room_column(lowest(oXocBlock, x)))
          took_drop: statue_took_the_drop()
          open: way_to(oExit)
        expect: [floor_blocks == 10, some(took_drop and not open)]
      - id: statue-blocks-path-replay
        about: in the replay the statue has the drop's room, and the exit is cut off until bombs have gone off
        replay: fidelity/replays/city-of-gold-seed-9-to-olmec.txt
        frames: 6745..7560
        measure:
          took_drop: statue_took_the_drop()
          at_first: first(create(oExplosion), way_to(oExit))
          at_last: way_to(oExit)
        expect: [took_drop, at_first == 0, at_last == 1]
      - id: way-down-only-bomb
        about: with no bomb, the way down that the statue closed stays closed
        wordings: [5da7e6123e9a]
        scene: dig-below-statue
        measure: {open: way_to(oExit), blasts: count(create(oExplosion))}
        expect: [blasts == 0: open == 0]
        acknowledged:
          why: A Mattock opens the floor too.
          expected: 0
          observed: 1
      - id: way-down-mattock
        about: a swing of the Mattock at the statue room's floor opens the way to the exit, with no blast
        wordings: [896de830a0a9]
        like: way-down-only-bomb
        expect: [blasts == 0, open == 1]
      - id: way-down-always-closed
        about: wherever the statue takes the drop, no open tiles lead to the exit
        like: statue-blocks-path
        expect: [took_drop: open == 0]
        acknowledged:
          why: Rooms off the path can leave an open way round the statue's room.
          expected: 0
          observed: 1
      - id: way-down-on-foot
        about: with nothing broken, the player cannot get from a statue that took the drop down to the exit's row
        wordings: [896de830a0a9]
        scene: walk-round-statue
        measure:
          broken: count(destroy(oSolid))
          got_down: room_row(by + change(oPlayer1.y)) == 3 and way_to(oExit)
        expect: [broken == 0: got_down == 0]
        acknowledged:
          why: He can walk into a side room whose floor is open, and drop from there to the path.
          expected: 0
          observed: 1

  - sentence: [7d9e79876d63]
    accepted:
      - 7d9e79876d63 claims-643d54 clip-5c40fb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    no-claim: a clip's title

  - sentence: [6270ab6d5c70/1.2]
    accepted:
      - 6270ab6d5c70 claims-44b875 before-077e62 clip-5c40fb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    slots: {number: 15, text: "\"IT'S THE LEGENDARY CITY OF GOLD!\""}
    optional: true
    claims:
      - id: arrival-caption
        about: the clip's level, its gold and its message
        like: arrival-clip
        expect: [loaded == number, plain == 0, said == text]

  - sentence: [d987ecb710ed]
    accepted:
      - d987ecb710ed claims-cdee6f clip-5c40fb headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: arrival-caption-run
        about: the player goes down to the statue
        like: arrival-clip
        expect: [descent > 0, gap <= 32]

  - sentence: [1482928fd9ed]
    accepted:
      - 1482928fd9ed claims-60e2c6 before-046951.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
      - 1482928fd9ed claims-60e2c6 before-b4284a.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [objects/oTemple/create.gml:7, scripts/scrInitLevel.gml:124, objects/oBlock/create.gml:4, objects/oPushBlock/create.gml:5]
    claims:
      - id: all-gold
        about: the Temple's stone, the outer walls, stone blocks and push blocks all look gold in the City
        scene: city
        seeds: 40
        measure:
          plain: plain_blocks()
          walls: number(oTemple, x == 0)
          stone: count(write(oBlock.sprite_index))
          pushed: count(write(oPushBlock.sprite_index))
          temple: count(write(oTemple.sprite_index, x == 0))
        expect: [plain == 0, walls > 0, temple > 0, some(stone > 0), some(pushed > 0)]
      - id: gold-only-in-city
        about: none of them does on the Temple's level 15, whose walls are given the plain stone
        like: all-gold
        with: {city: false}
        measure:
          golden: number(oSolid, looks_gold())
          walls: distinct(write(oTemple.sprite_index, x == 0 and it == sTemple), sprite_get_name(it))
        expect: [golden == 0, walls == "sTemple"]

  - sentence: [0f880761be5e/1.2, 4463f5e42fdf/1.2.3]
    accepted:
      - 0f880761be5e claims-2fb4a4 before-aed9c7.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
      - 4463f5e42fdf claims-78e38a before-96cc8d.080a.06d0 headings-none lead-none links-821f61 section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrRoomGen4.gml:317-322, scripts/scrRoomGen4.gml:104-107, objects/oLush/create.gml:1-15, quirk:1, replay:fidelity/replays/city-of-gold-seed-9.txt]
    slots: {hits: One, blocks: a hundred, trees: two}
    claims:
      - id: earth-odds
        about: how often a solid tile of a City's layout becomes earth
        scene: city
        with: {pit: "no", dark: "no"}
        rolls: roll("scripts/scrRoomGen4.gml:319")
        measure: {made: 'first(after(create(oSolid), roll("scripts/scrRoomGen4.gml:319")))'}
        expect: odds(made == "oLush") == hits / blocks
      - id: earth-as-in-temple
        about: in the Temple too, earth comes from one value of a roll of that size
        like: room-grid
        measure:
          size: distinct(roll("scripts/scrRoomGen4.gml:319"), arg1)
          wins: count(roll("scripts/scrRoomGen4.gml:319", it == 1 and room_kind() != 0))
          earth: count(create(oLush, room_kind() != 0))
        expect: [size == blocks / hits, earth == wins, some(earth > 0)]
      - id: earth-share
        about: the share of earth among those tiles over many Cities, and that it does not look gold
        like: statue-room
        measure:
          earth: count(create(oLush, room_kind() != 0))
          tiles_rolled: count(roll("scripts/scrRoomGen4.gml:319", room_kind() != 0))
          golden: number(oLush, looks_gold())
          looks: distinct(write(oLush.sprite_index), string_copy(sprite_get_name(it), 1, 5))
        expect: ["rate(earth, tiles_rolled) == hits / blocks", golden == 0, looks != none: looks == "sLush"]
      - id: earth-under-trees
        about: the one side layout with trees has that many, on a floor of earth, in the City as in the Temple
        wordings: [4463f5e42fdf]
        like: side-layouts
        measure:
          trunks: distinct(create(oTree, in_watched_room()), x)
          rooted: count(create(oTree, in_watched_room() and (y - 16) mod 128 == 80))
          ground: count(create(oLush, in_watched_room() and y == 240))
          golden: number(oLush, looks_gold())
        expect:
          - runs(rooted > 0) == 1
          - rooted > 0: items(trunks) == trees
          - rooted > 0: ground == 8
          - golden == 0
      - id: earth-same-look
        about: on each kind of roll for its look, earth is given the same picture in the City as in the Temple
        wordings: [4463f5e42fdf]
        scene: city
        with: {pit: "no", dark: "no"}
        each: {city: [true, false], vein: [1, 25, 100]}
        setup: [{force: 'roll("objects/oLush/create.gml:5")', to: vein}]
        measure:
          earth: count(create(oLush))
          veins: distinct(within(write(oLush.sprite_index), "objects/oLush/create.gml:1-15"), sprite_get_name(it))
          golden: number(oLush, looks_gold())
        expect:
          - earth > 0
          - golden == 0
          - vein == 1: veins == "sLushGold"
          - vein == 25: veins == "sLushGoldBig"
          - vein == 100: items(veins) == 0
      - id: earth-replay
        about: the replay's City is built with blocks of earth, which do not look gold
        wordings: [4463f5e42fdf]
        replay: fidelity/replays/city-of-gold-seed-9.txt
        frames: 6740..6746
        measure: {earth: "count(create(oLush, global.cityOfGold))", golden: "number(oLush, looks_gold())"}
        expect: [earth > 0, golden == 0]

  - sentence: [f0edbf1b5692]
    accepted:
      - f0edbf1b5692 claims-25ffaf before-5b42a5.080a.40d9.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
      - f0edbf1b5692 claims-25ffaf before-0fc882.080a.40d9.0389.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [clip:city-of-gold/arrival]
    claims:
      - id: arrival-clip
        about: in the clip the City loads, a message comes, and the player goes down to the statue
        clip: city-of-gold/arrival
        measure:
          loaded: first(create(oXocBlock), global.currLevel)
          plain: plain_blocks()
          said: first(when(global.message != ""), global.message)
          descent: last(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)
          gap: lowest(oXocBlock, point_distance(x + 8, y + 8, oPlayer1.x, oPlayer1.y))
        expect: [loaded > 0, plain == 0, 'has(said, "CITY OF GOLD")', descent > 0, gap <= 32]

  - sentence: [223ce5b12949/1]
    accepted:
      - 223ce5b12949 claims-4c1a73 before-eef37e.0389.080a.40d9.080a.06d0 clauses-8497d2 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrLevelGen.gml:71-87, scripts/scrLevelGen.gml:136]
    slots: {row: third}
    optional: true
    claims:
      - id: city-pit
        about: with no roll forced, some Cities are a sacrifice pit, and those have its trap blocks
        cites: scripts/scrLevelGen.gml:71-87
        like: statue-room
        measure: {pits: "count(write(global.sacrificePit, it))", traps: count(create(oTrapBlock))}
        expect: [some(pits > 0), (traps > 0) == pits]
      - id: statue-in-pit
        about: the statue's room is written after the pit's, and can be the pit's own room of that row
        scene: city
        with: {pit: "yes"}
        rolls: roll("scripts/scrLevelGen.gml:136")
        measure:
          later: count(after(write(global.roomPath, it == 6), write(global.sacrificePit, it)))
          in_pit: room_column(lowest(oXocBlock, x)) == room_column(lowest(oTrapBlock, x))
          rows: kinds(oXocBlock, room_row(y) + 1)
        expect: [later == 1, some(in_pit), in_pit: rows == row]

  - sentence: [e946499ec19c/1]
    accepted:
      - e946499ec19c claims-a4d1b2 before-dec496.0389.080a.40d9.0389.080a.06d0 headings-none lead-none links-b711fc section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrLevelGen.gml:71-87]
    slots: {chance: one time in 8}
    optional: true
    claims:
      - id: city-pit-odds
        about: how often a City is built with a pit's trap door
        scene: city
        rolls: roll("scripts/scrLevelGen.gml:71")
        measure: {pits: "count(write(global.sacrificePit, it))", traps: count(create(oTrapBlock))}
        expect: [odds(traps > 0) == chance, (traps > 0) == pits]

  - sentence: [ea8d8ec000ec/1.2.3, 96e751bb07ba/1.3.4]
    accepted:
      - ea8d8ec000ec claims-1176d3 before-7243dc.06d0.0389.080a.40d9.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
      - 96e751bb07ba claims-4bd961 before-d5f740.3a86.0389.080a.40d9.0389.080a.06d0 headings-none lead-none links-af7df3 section-9efe0b title-88104b
    section: Generation
    cites: [objects/oPlayer1/alarm_0.gml:52-58, objects/oPlayer1/alarm_1.gml:36-42, objects/oPlayer1/alarm_4.gml:7-12, quirk:1, replay:fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt]
    slots: {shows: twice, gap: 209, text: '"I CAN HEAR PRAYERS TO KALI!"'}
    claims:
      - id: message-gap
        about: the steps from the first message of a City that is a pit to its second
        wordings: [ea8d8ec000ec]
        scene: city
        with: {pit: "yes", dark: "no"}
        steps: [start, play: make-safe, wait: 900]
        measure: {waited: "steps(nth(write(global.message), 1), nth(write(global.message), 2))"}
        expect: waited == gap
        acknowledged:
          why: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
          expected: 210
          observed: 209
      - id: message-gap-replay
        about: the same gap in a game played from its start, with no staging
        wordings: [ea8d8ec000ec]
        replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
        frames: 7270..
        measure: {waited: "steps(nth(write(global.message), 1), nth(write(global.message), 2))"}
        expect: waited == gap
        acknowledged:
          why: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
          expected: 210
          observed: 209
      - id: message-order
        about: how often the City's message shows before the pit's, and that each showing sets the timer for the next
        like: message-gap
        measure:
          all_said: list(write(global.message))
          last_said: last(write(global.message)) + last(write(global.message2))
          timers: count(write(oPlayer1.alarm[1])) + count(write(oPlayer1.alarm[4]))
        expect:
          - has(item(all_said, 1), "CITY OF GOLD")
          - item(all_said, 2) == item(all_said, 1)
          - items(all_said) - 1 == shows
          - last_said == text
          - timers == shows
      - id: message-gap-shown
        about: the steps between the first two times that a message comes on screen in a City that is a pit
        wordings: [96e751bb07ba]
        like: message-gap
        measure:
          waited: steps(nth(when(global.messageTimer > 0), 1), nth(when(global.messageTimer > 0), 2))
          set_after: steps(nth(write(global.message), 1), nth(write(global.message), 2))
        expect: [waited == gap, set_after == gap]
      - id: message-twice-replay
        about: the replay's City shows its message that often and that far apart, and then the pit's
        wordings: [96e751bb07ba]
        like: message-gap-replay
        measure:
          waited: steps(nth(when(global.messageTimer > 0), 1), nth(when(global.messageTimer > 0), 2))
          showings: count(where(when(global.messageTimer > 0), string_pos("CITY OF GOLD", global.message) > 0))
          last_said: last(when(global.messageTimer > 0), global.message)
        expect: [waited == gap, showings == shows, last_said == text]

  - sentence: [3e98ce01bedc/1.2.3.4]
    accepted:
      - 3e98ce01bedc claims-118184 before-091443.0389.0389.4e5a.971a.080a.3a86.0389.080a.40d9.0389.080a.06d0 headings-none lead-none links-bf5b21 section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrLevelGen.gml:136]
    slots: {row: third, chance: one time in four, hits: 1, cities: 32}
    optional: true
    claims:
      - id: statue-in-pit-odds
        about: how often the statue, placed after the pit, stands in the pit's column, and in which row
        like: statue-in-pit
        expect: [later == 1, odds(in_pit) == chance, in_pit: rows == row]
      - id: statue-in-pit-overall
        about: how often that is among all Cities
        scene: city
        rolls: [roll("scripts/scrLevelGen.gml:71"), roll("scripts/scrLevelGen.gml:136")]
        measure: {shared: "count(create(oXocBlock, in_pit(x)))"}
        expect: odds(shared > 0) == hits / cities

  - sentence: [e82eb79aa6ed]
    accepted:
      - e82eb79aa6ed claims-6bc832 before-1978a8.06d0.f512.080a.bb92.0389.0389.4e5a.971a.080a.3a86.0389.080a.40d9.0389.080a.06d0 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: statue-ends-shaft
        about: >-
          the statue stands under the whole trap door, with one room of shaft between; the lava and the rubies are
          still there, and open tiles lead down to them only when the statue is elsewhere
        scene: city
        with: {pit: "yes"}
        each: {statue: [pit, away]}
        setup: [{force: 'roll("scripts/scrLevelGen.gml:136")', to: (pit_column() + 2 * (statue == "away")) mod 4}]
        seeds: 20
        measure:
          over_statue: number(oTrapBlock, x >= lowest(oXocBlock, x) and x <= highest(oXocBlock, x))
          trap_blocks: number(oTrapBlock)
          rooms_between: room_row(lowest(oXocBlock, y)) - room_row(lowest(oTrapBlock, y)) - 1
          to_statue: >-
            number(oXocBlock, y == lowest(oXocBlock, y) and reaches(pit_left() + 72, 152, x + 8, y - 8, oSolid))
          to_lava: reaches(pit_left() + 72, 152, pit_left() + 72, lowest(oLava, y, room_kind() == 9) + 8, oSolid)
          lava: number(oLava, room_kind() == 9)
          rubies: number(oTemple, treasure == "Big Ruby" and room_kind() == 9)
        expect:
          - statue == "pit": over_statue == trap_blocks
          - statue == "pit": rooms_between == 1
          - statue == "pit": to_statue > 0
          - to_lava == (statue == "away")
          - lava > 0
          - rubies > 0

  - sentence: [1a4d73900d87]
    accepted:
      - 1a4d73900d87 claims-4f1a88 before-1f9fc4.06d0.f512.080a.bb92.0389.0389.4e5a.971a.080a.3a86.0389.080a.40d9.0389 headings-none lead-none links-1c556e section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: statue-catches-player
        about: after a lift of the pit's idol the player comes to rest on the statue; with the statue elsewhere, in lava
        scene: pit-fall
        with: {place: city}
        each: {statue: [pit, away]}
        seeds: 4
        measure:
          sprung: count(destroy(oTrapBlock))
          on_statue: number(oPlayer1, at(x, y + 10, oXocBlock) != noone)
          in_lava: count(when(at(oPlayer1.x, oPlayer1.y, oLava) != noone)) > 0
        expect: [sprung > 0, 'on_statue == (statue == "pit")', 'in_lava == (statue == "away")']

  - sentence: [e937c7a4edad]
    accepted:
      - e937c7a4edad claims-bb6019 before-49345d.06d0.f512.080a.bb92.0389.0389.4e5a.971a.080a.3a86.0389.080a.40d9.0389 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [quirk:1, clip:quirks/xoc-statue-in-sacrifice-pit, replay:fidelity/replays/city-of-gold-seed-9-xoc-pit.txt]
    optional: true
    claims:
      - id: statue-pit-clip
        about: the clip's lift, a drop of about one room's height to the statue, the stun and the life lost
        clip: quirks/xoc-statue-in-sacrifice-pit
        measure:
          sprung: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
          rooms_fallen: (last(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128
          on_statue: number(oPlayer1, at(x, y + 10, oXocBlock) != noone)
          dazed: count(after(when(oPlayer1.stunned), destroy(oTrapBlock)))
          lost: -change(global.plife)
        expect: [sprung >= 0, "rounded(rooms_fallen, 0) == 1", on_statue == 1, dazed == 1, lost == 1]
      - id: statue-pit-replay
        about: the replay has the same fall
        like: statue-pit-clip
        clip: ""
        replay: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt
        frames: 7520..7650
        expect: [sprung >= 0, "rounded(rooms_fallen, 0) == 1", on_statue == 1, dazed == 1, lost == 1]

  - sentence: [33906b241eb7]
    accepted:
      - 33906b241eb7 claims-643d54 clip-185688 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    no-claim: a clip's title

  - sentence: [37869baa304a/1]
    accepted:
      - 37869baa304a claims-e84b99 clip-185688 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    slots: {row: third}
    optional: true
    claims:
      - id: statue-pit-caption
        about: which of the pit's rooms the clip's statue is in
        like: statue-pit-clip
        measure: {statue_row: "kinds(oXocBlock, room_row(y) + 1)", in_shaft: pit_has_statue() and global.cityOfGold}
        expect: [in_shaft, statue_row == row]

  - sentence: [e167f2890dc8/1]
    accepted:
      - e167f2890dc8 claims-5f1b72 before-74d098.06d0 clip-185688 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    slots: {rooms: three}
    optional: true
    claims:
      - id: statue-pit-caption-fall
        about: the lift opens the floor, and a fall of about one room's height ends on the statue
        like: statue-pit-clip
        expect: [sprung >= 0, "rounded(rooms_fallen, 0) == 1", on_statue == 1]
      - id: statue-pit-caption-lava
        about: he never reaches the lava, which lies that many rooms below the idol's
        like: statue-pit-clip
        measure:
          burnt: count(when(at(oPlayer1.x, oPlayer1.y, oLava) != noone))
          rooms_to_lava: room_row(lowest(oLava, y, in_pit(x))) - room_row(first(frames(), oPlayer1.y))
        expect: [burnt == 0, rooms_to_lava == rooms]

  - sentence: [a0d1158d806c/1, 3031fdc776ab/1]
    accepted:
      - a0d1158d806c claims-dbe96b before-7fce5e.0389.0e9a.971a.080a.06d0.0389.080a.40d9.080a.06d0 clauses-1270aa headings-none lead-none links-none section-9efe0b title-88104b
      - 3031fdc776ab claims-8bd478 before-b15a3c.06d0.f512.080a.bb92.0389.0389.4e5a.971a.080a.3a86.0389.080a.40d9.0389 clauses-141724 headings-none lead-none links-da4026 section-9efe0b title-88104b
    section: Generation
    cites: [scripts/scrInitLevel.gml:167-174, objects/oPlayer1/alarm_0.gml:5-13, objects/oPlayer1/alarm_1.gml:36-42]
    slots: {gap: 209}
    claims:
      - id: dark-roll
        about: the City is dark on the same values of the roll as the Temple's level 15
        cites: scripts/scrInitLevel.gml:167-174
        scene: city
        with: {pit: "no"}
        each: {city: [true, false]}
        rolls: roll("scripts/scrInitLevel.gml:169")
        measure: {darkened: last(write(global.darkLevel)), value: 'first(roll("scripts/scrInitLevel.gml:169"))'}
        expect:
          - some(darkened) and some(not darkened)
          - across(distinct(value, city and darkened)) == distinct(value, not city and darkened)
          - across(runs(city)) == runs(not city)
      - id: dark-roll-skipped
        about: a quick level before rules the dark out, for the City as for the Temple
        cites: scripts/scrInitLevel.gml:167-174
        scene: city
        with: {took: 5, dark: "yes"}
        each: {city: [true, false]}
        measure: {darkened: last(write(global.darkLevel))}
        expect: darkened == 0
      - id: dark-message-order
        about: a dark City first says what a dark Temple level says, and the City's message comes next
        cites: objects/oPlayer1/alarm_0.gml:5-13
        like: dark-message-gap
        each: {city: [true, false]}
        measure:
          first_said: first(write(global.message)) + first(write(global.message2))
          next_said: first(nth(write(global.message), 2))
        expect:
          - across(distinct(first_said, city)) == distinct(first_said, not city)
          - has(next_said, "CITY OF GOLD") == city
      - id: dark-message-gap
        about: the steps from a dark City's first message to its second
        wordings: [a0d1158d806c]
        scene: city
        with: {dark: "yes", pit: "no"}
        each: {pit: ["no", "yes"]}
        steps: [start, play: make-safe, wait: 500]
        measure: {waited: "steps(nth(write(global.message), 1), nth(write(global.message), 2))"}
        expect: waited == gap
        acknowledged:
          why: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
          expected: 210
          observed: 209
          checks: 2
      - id: dark-message-once
        about: in a dark City, pit or not, how long after the first message the City's comes on screen, and how often
        wordings: [3031fdc776ab]
        like: dark-message-gap
        steps: [start, play: make-safe, wait: 900]
        measure:
          waited: steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))
          set_after: steps(nth(write(global.message), 1), nth(write(global.message), 2))
          showings: count(where(when(global.messageTimer > 0), string_pos("CITY OF GOLD", global.message) > 0))
        expect: [waited == gap, set_after == gap, showings == 1]

  - sentence: [c3584a3ee176/1]
    accepted:
      - c3584a3ee176 claims-504973 before-ac6609.0e9a.0389.0e9a.971a.080a.06d0.0389.080a.40d9.080a.06d0 headings-none lead-none links-dc17a5 section-9efe0b title-88104b
      - c3584a3ee176 claims-504973 before-0e202d.4e5a.080a.06d0.f512.080a.bb92.0389.0389.4e5a.971a.080a.3a86.0389 headings-none lead-none links-dc17a5 section-9efe0b title-88104b
    section: Generation
    cites: [objects/oPlayer1/other_animation_end.gml:52-56, objects/oTransition/step.gml:26]
    slots: {number: 16}
    claims:
      - id: exit-to-olmec
        about: the exit of the City, like that of the Temple's level 15, leads to Olmec's level, where nothing is gold
        scene: leave-level-15
        each: {city: [true, false]}
        measure:
          reached: last(write(global.currLevel))
          olmec: count(create(oOlmec))
          lair: last(call(room_goto), room_get_name(arg0))
          flag: last(write(global.cityOfGold))
          golden: number(oSolid, looks_gold())
          stone: number(oTemple)
        expect: [reached == number, olmec == 1, lair == "rOlmec", flag == 0, golden == 0, stone > 0]

  - sentence: [25a2b5df2616]
    accepted:
      - 25a2b5df2616 claims-a17c3d headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    cites: [clip:city-of-gold/to-olmec]
    claims:
      - id: olmec-clip
        about: in the clip the player falls through the statue room's floor, exits, and Olmec's level loads
        clip: city-of-gold/to-olmec
        measure:
          beside: >-
            first(when(instance_exists(oPlayer1) and room_row(oPlayer1.y) == 3), lowest(oXocBlock, abs(x + 8 -
            oPlayer1.x)))
          kind: first(frames(), lowest(oPlayer1, room_kind()))
          leaving: steps(when(instance_exists(oTransition)), create(oOlmec))
          reached: global.currLevel
          lair: room_get_name(room)
        expect: [kind == 6, beside <= 48, leaving > 0, reached > 15, lair == "rOlmec"]
      - id: olmec-clip-emerald
        about: on the way he picks up an emerald, which takes it out of the level
        clip: city-of-gold/to-olmec
        measure: {emeralds: count(destroy(oEmeraldBig)) + count(destroy(oEmerald))}
        expect: emeralds == 1
        acknowledged:
          why: He picks up only gold. The emerald by the exit is still there when he leaves.
          expected: 1
          observed: 0
      - id: olmec-clip-emerald-tally
        about: the game's tally of emeralds picked up rises by one in the clip
        clip: city-of-gold/to-olmec
        measure:
          emeralds: >-
            most(frames(), global.emeralds + global.bigemeralds) - first(frames(), global.emeralds + global.bigemeralds)
        expect: emeralds == 1
        acknowledged:
          why: He picks up only gold. The emerald by the exit is still there when he leaves.
          expected: 1
          observed: 0

  - sentence: [ec4b6cd3a1be]
    accepted:
      - ec4b6cd3a1be claims-643d54 clip-0267d8 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    no-claim: a clip's title

  - sentence: [9601b9d0af0e]
    accepted:
      - 9601b9d0af0e claims-ab0498 clip-0267d8 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    optional: true
    claims:
      - id: olmec-caption
        about: the fall beside the statue and the exit
        like: olmec-clip
        expect: [kind == 6, beside <= 48, leaving > 0]
      - id: olmec-caption-emerald
        about: the player picks up an emerald
        like: olmec-clip-emerald
        expect: emeralds == 1
        acknowledged:
          why: He picks up only gold. The emerald by the exit is still there when he leaves.
          expected: 1
          observed: 0

  - sentence: [bcc901c5c327/1]
    accepted:
      - bcc901c5c327 claims-4d1582 clip-0267d8 headings-none lead-none links-none section-9efe0b title-88104b
    section: Generation
    slots: {number: 16}
    optional: true
    claims:
      - id: olmec-caption-lair
        about: Olmec's level loads after the screen between levels
        like: olmec-clip
        expect: [leaving > 0, reached == number, lair == "rOlmec"]

  - sentence: [1e47f440a281/1.2]
    accepted:
      - 1e47f440a281 claims-474ede before-none clauses-561b3c headings-none lead-none links-44261a section-188539 title-88104b
      - 1e47f440a281 claims-474ede before-none clauses-561b3c headings-none lead-none links-33d129 section-188539 title-88104b
    section: Inhabitants
    cites: [scripts/scrEntityGen.gml:380-480, scripts/scrEntityGen.gml:382-385]
    slots: {chance: one time in four, number: 13}
    claims:
      - id: monster-terms
        about: in the City as in the Temple, rolls of the same size each make their monster on a 1
        cites: scripts/scrEntityGen.gml:380-480
        like: room-grid
        measure:
          cavemen: count(create(oCaveman)) - count(roll("scripts/scrEntityGen.gml:465", it == 1))
          hawkmen: count(create(oHawkman)) - count(roll("scripts/scrEntityGen.gml:466", it == 1))
          scarabs: count(create(oScarab)) - count(roll("scripts/scrEntityGen.gml:449", it == 1 and global.darkLevel))
          sizes: distinct(roll("scripts/scrEntityGen.gml:465-466"), arg1)
        expect: [cavemen == 0, hawkmen == 0, scarabs == 0, "across(distinct(sizes, city)) == distinct(sizes, not city)"]
      - id: monster-kinds
        about: Cavemen and Hawkmen stand on blocks, and Scarabs come only in the dark
        cites: scripts/scrEntityGen.gml:382-385
        like: statue-room
        measure:
          cavemen: count(create(oCaveman))
          hawkmen: count(create(oHawkman))
          afloat: count(create(oCaveman, not solid_at(x, y + 16))) + count(create(oHawkman, not solid_at(x, y + 16)))
          scarabs: count(create(oScarab))
          darkened: last(write(global.darkLevel))
        expect:
          - some(cavemen > 0)
          - some(hawkmen > 0)
          - most(afloat) == 0
          - darkened: some(scarabs > 0)
          - not darkened: scarabs == 0
      - id: tomb-lord-odds
        about: >-
          how often a Tomb Lord is tried for on each later Temple level and in the City, with every try made to succeed
        scene: temple-level
        with: {pit: "no", dark: "no"}
        setup: [{force: 'roll("scripts/scrEntityGen.gml:457-460")', to: 1}]
        each: {level: [14, 15], city: [false, true]}
        rolls: roll("scripts/scrEntityGen.gml:385")
        measure: {lords: "count(after(create(oTombLord), write(global.darkLevel)))"}
        expect: odds(lords == 1) == chance
      - id: tomb-lord-sure-level
        about: the last Temple level on which the try needs no roll
        like: tomb-lord-odds
        setup:
          - {force: 'roll("scripts/scrEntityGen.gml:457-460")', to: 1}
          - {force: 'roll("scripts/scrEntityGen.gml:385")', to: 2}
        each: {level: [13, 14, 15]}
        rolls: []
        expect: across(most(level, lords > 0)) == number

  - sentence: [ac4ffb81086b/1]
    accepted:
      - ac4ffb81086b claims-e88251 headings-none lead-none links-none section-188539 title-88104b
    section: Inhabitants
    cites: [scripts/scrRoomGen4.gml:139-140, scripts/scrRoomGen4.gml:426-429]
    slots: {more: two}
    claims:
      - id: tomb-lord-layouts
        about: with the level's own roll lost, the City's added layouts still hold one Tomb Lord each
        like: path-layouts
        expect:
          - city: runs(lords == 1) == more
          - most(lords) == city
          - across(distinct(layout, city and lords == 0)) == distinct(layout, not city)
      - id: tomb-lord-layouts-roll-won
        about: they hold theirs when that roll is won, too
        like: city-no-sceptre
        measure: {placed: "count(before(create(oTombLord), write(global.darkLevel)))"}
        expect: placed >= more

  - sentence: [d7306a7e683f/1]
    accepted:
      - d7306a7e683f claims-ca3561 before-70c8d5.0389 headings-none lead-none links-abebc2 section-188539 title-88104b
    section: Inhabitants
    cites: [objects/oTombLord/step.gml:23]
    slots: {number: 13}
    claims:
      - id: city-no-sceptre
        about: the City's Tomb Lords, from its layouts and from its roll, die without leaving one
        scene: kill-tomb-lords
        with: {level: 15, city: true, hedjet: true}
        measure: {dead: count(destroy(oTombLord)), sceptres: count(create(oSceptre))}
        expect: [dead >= 3, sceptres == 0]
      - id: sceptre-level-again
        about: the level whose Tomb Lord does
        like: sceptre-level
        expect: ["across(distinct(level, sceptres > 0)) == number"]

  - sentence: [c8727260f7f3]
    accepted:
      - c8727260f7f3 claims-70bf33 before-5829be.525e.0389 headings-none lead-none links-41bfc2 section-188539 title-88104b
    section: Inhabitants
    claims:
      - id: magma-men
        about: the City's lava throws up magma that becomes a Magma Man
        scene: city
        with: {pit: "no", dark: "no"}
        steps:
          - play: make-safe
          - do: pool = find(oLava, spurt and can_stand_in(x - 16, y - 16))
          - require: pool != noone
          - do: move_player_to(pool.x - 16, pool.y - 16)
          - {force: 'roll("objects/oLava/step.gml:12")', to: 1}
          - start
          - {wait: 1500, until: number(oMagmaMan) > 0}
        measure: {thrower: "sites(before(create(oMagma), create(oMagmaMan)))", men: count(create(oMagmaMan))}
        expect: ['has(thrower, "oLava")', men > 0]

  - sentence: [bf14e057672a]
    accepted:
      - bf14e057672a claims-86bdbf before-91015a.525e.0389 headings-none lead-none links-fb0048 section-188539 title-88104b
    section: Inhabitants
    cites: [objects/oGame/step.gml:23-47]
    claims:
      - id: ghost-clock
        about: long past its time, the Ghost comes to the City only if the Hedjet is taken away
        scene: city
        with: {pit: "no", dark: "no"}
        each: {hedjet: [true, false]}
        steps: [do: global.xtime = 3600000, start, wait: 8]
        measure: {ghosts: count(create(oGhost)), chills: count(write(oLevel.musicFade))}
        expect: [ghosts == not hedjet, chills == not hedjet]
      - id: ghost-other-ways
        about: the Ghost's other sources are an altar, the Jungle's idol and a challenge room; the City has no altar
        like: no-altar-or-idol-room
        measure: {makers: places(create(oGhost)), altars: count(create(oSacAltarLeft))}
        expect: [items(makers) == 8, some(altars > 0) == not city]
      - id: ghost-city-idol
        about: lifting the idol of a City that is a pit brings no Ghost
        scene: city
        with: {pit: "yes", dark: "no"}
        steps:
          - play: make-safe
          - do: with (oDamsel) instance_destroy(); move_player_to(oGoldIdol.x - 8, oGoldIdol.y - 12)
          - wait: 4
          - start
          - play: pick-up
        measure: {sprung: count(destroy(oTrapBlock)), ghosts: count(create(oGhost))}
        expect: [sprung > 0, ghosts == 0]
      - id: ghost-door-needs-hedjet
        about: the door stays shut without the Hedjet
        like: door-opens
        expect: [not hedjet: opened == 0]
      - id: ghost-only-without-hedjet
        about: no Ghost comes to a player with the Hedjet, though he bombs an altar on three levels in a row
        scene: temple-level
        with: {level: 13, hedjet: true, pit: "no", dark: "no"}
        setup: [{force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}]
        steps:
          - play: bomb-altar
          - play: leave-altar
          - play: bomb-altar
          - play: leave-altar
          - play: bomb-altar
        measure: {ghosts: "count(create(oGhost, global.hasCrown))"}
        expect: ghosts == 0
        acknowledged:
          why: Kali's third punishment brings the Ghost, Hedjet or not. The City itself has no altar.
          expected: 0
          observed: 1
      - id: ghost-only-without-hedjet-ice
        about: nor when he bombs an altar in the Ice Caves, with Kali angered twice before
        scene: level
        with: {level: 12}
        steps: [do: global.hasCrown = true; global.kaliPunish = 2, play: bomb-altar]
        measure: {ghosts: "count(create(oGhost, global.hasCrown))"}
        expect: ghosts == 0
        acknowledged:
          why: Kali's third punishment brings the Ghost, Hedjet or not. The City itself has no altar.
          expected: 0
          observed: 1

  - sentence: [f164f4d1f6a4]
    accepted:
      - f164f4d1f6a4 claims-12506d before-none headings-none lead-none links-b8210d section-ebac5e title-88104b
    section: Hazards
    cites: [scripts/scrEntityGen.gml:410-442, scripts/scrEntityGen.gml:467-471, scripts/scrEntityGen.gml:497-524]
    claims:
      - id: hazards
        about: the City and the Temple both get the four hazards, from rolls of the same sizes
        like: room-grid
        measure:
          arrows: count(create(oArrowTrapLeft)) + count(create(oArrowTrapRight))
          spears: count(create(oSpearTrapBottom))
          tops: count(create(oSpearTrapTop))
          smashers: count(create(oSmashTrap)) + count(create(oSmashTrapLit))
          smash_wins: count(roll("scripts/scrEntityGen.gml:467", it == 1))
          spear_wins: count(roll("scripts/scrEntityGen.gml:420", it == 1))
          arrow_wins: count(roll("scripts/scrEntityGen.gml:503-506", it == 1))
          lava: count(create(oLava))
          sizes: distinct(roll("scripts/scrEntityGen.gml:420-506"), arg1)
        expect:
          - some(arrows > 0) and some(spears > 0) and some(smashers > 0) and some(lava > 0)
          - tops == spears
          - smashers == smash_wins
          - spears <= spear_wins
          - arrows <= arrow_wins
          - across(distinct(sizes, city)) == distinct(sizes, not city)

  - sentence: [e411fe5a7bae]
    accepted:
      - e411fe5a7bae claims-7bc157 before-37dd3f headings-none lead-none links-5b56a4 section-ebac5e title-88104b
    section: Hazards
    claims:
      - id: no-ceiling-traps
        about: no side layout of the City has Ceiling Traps, as the Temple's idol room does
        like: side-layouts
        measure: {traps: count(create(oCeilingTrap)), idols: count(create(oGoldIdol))}
        expect: [some(traps > 0) == not city, (traps > 0) == idols]
      - id: no-ceiling-traps-anywhere
        about: nor does any other room, pits included
        like: statue-room
        measure: {traps: count(create(oCeilingTrap))}
        expect: traps == 0

  - sentence: [b15fd03ec907/1]
    accepted:
      - b15fd03ec907 claims-89308d headings-d402fc lead-none links-818c99 section-adefc8 title-88104b
      - b15fd03ec907 claims-89308d headings-d402fc lead-none links-0ce452 section-adefc8 title-88104b
    section: Gold
    cites: [objects/oTemple/destroy.gml:21-32, objects/oPushBlock/destroy.gml:12-23]
    slots: {pieces: three}
    claims:
      - id: block-gold
        about: the chunks and nuggets that one block gives, for both kinds of block and both tools
        scene: break-block
        each: {kind: [oTemple, oPushBlock], tool: [bomb, mattock]}
        measure:
          broken: count(destroy(oSolid, id == wall))
          chunks: count(create(oGoldChunk, in_tile(tx, ty)))
          nuggets: count(create(oGoldNugget, in_tile(tx, ty)))
        expect: [broken == 1, chunks == pieces, nuggets == 1]

  - sentence: [7e9d3de622ba/1, 4db7620c41e7/1]
    accepted:
      - 7e9d3de622ba claims-032f15 before-dce7f7.06d0 headings-d402fc lead-none links-none section-adefc8 title-88104b
      - 4db7620c41e7 claims-032f15 before-dce7f7.06d0 headings-d402fc lead-none links-bad9ad section-adefc8 title-88104b
    section: Gold
    cites: [scripts/scrEntityGen.gml:497-499, objects/oBlock/destroy.gml:1-25, quirk:1]
    slots: {chance: one in ten}
    claims:
      - id: stone-block-odds
        about: how often a tile that becomes stone, always or by chance, becomes a stone block
        scene: city
        with: {pit: "no", dark: "no"}
        each: {tile_kind: [1, 2]}
        rolls: roll("scripts/scrRoomGen4.gml:320-325", tile == string(tile_kind) and arg1 > 2)
        measure:
          made: >-
            first(after(create(oSolid), roll("scripts/scrRoomGen4.gml:320-325", tile == string(tile_kind) and arg1 >
            2)))
        expect: odds(made == "oBlock") == chance
      - id: stone-block-gives-nothing
        about: a stone block breaks into nothing, and into gold once its mark is taken off
        like: block-gold
        with: {kind: oBlock}
        each: {tool: [bomb, mattock], marked: [true, false]}
        expect: [broken == 1, marked: chunks + nuggets == 0, not marked: chunks == 3 and nuggets == 1]
      - id: stone-blocks-marked
        about: generation marks every stone block, in the City and in the Temple
        like: room-grid
        measure: {unmarked: "number(oBlock, not cleanDeath)", marks: "count(write(oBlock.cleanDeath, it))"}
        expect: [unmarked == 0, marks > 0]
      - id: stone-blocks-no-trace
        about: on each Temple level a broken stone block leaves no rubble either
        scene: break-block
        with: {kind: oBlock, tool: mattock, city: false}
        each: {level: [13, 14, 15]}
        measure:
          broken: count(destroy(oSolid, id == wall))
          rubble: count(create(oRubble)) + count(create(oRubbleSmall))
        expect: [broken == 1, rubble == 0]

  - sentence: [e826bb43999c]
    accepted:
      - e826bb43999c claims-ff7f0a before-0dd842.06a6.06d0 headings-d402fc lead-none links-none section-adefc8 title-88104b
    section: Gold
    cites: [clip:quirks/city-stone-block-no-gold, replay:fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt]
    optional: true
    claims:
      - id: stone-block-clip
        about: >-
          the clip's blast first takes a stone block and its golden neighbour, which gives chunks and a nugget; all
          the gold of the blast comes from the Temple's stone
        clip: quirks/city-stone-block-no-gold
        measure:
          bombed: steps(create(oExplosion), destroy(oBlock))
          stone: count(destroy(oBlock, global.cityOfGold))
          apart: >-
            abs(first(destroy(oBlock), x) - first(destroy(oTemple, looks_gold()), x)) + abs(first(destroy(oBlock), y) -
            first(destroy(oTemple, looks_gold()), y))
          chunks: count(before(create(oGoldChunk), nth(destroy(oTemple), 2)))
          nuggets: count(before(create(oGoldNugget), nth(destroy(oTemple), 2)))
          other_gold: count(create(oTreasure)) - count(within(create(oTreasure), "objects/oTemple/destroy.gml:21-32"))
        expect: [bombed >= 0, stone == 1, apart == 16, chunks > 1, nuggets == 1, other_gold == 0]
      - id: stone-block-replay
        about: the replay has the same blast
        like: stone-block-clip
        clip: ""
        replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
        frames: 7720..7900
        expect: [bombed >= 0, stone == 1, apart == 16, chunks > 1, nuggets == 1, other_gold == 0]

  - sentence: [e50bb3c543bf]
    accepted:
      - e50bb3c543bf claims-4a3f42 clip-58550d headings-d402fc lead-none links-none section-adefc8 title-88104b
    section: Gold
    optional: true
    claims:
      - id: stone-block-title
        about: the clip's stone block leaves no gold
        like: stone-block-clip
        expect: [stone == 1, nuggets > 0, other_gold == 0]

  - sentence: [a24fdd0a9a51]
    accepted:
      - a24fdd0a9a51 claims-59db9b before-973845 clip-58550d headings-d402fc lead-none links-none section-adefc8 title-88104b
    section: Gold
    optional: true
    claims:
      - id: stone-block-caption
        about: the blast takes a stone block and its golden neighbour
        like: stone-block-clip
        expect: [bombed >= 0, stone == 1, apart == 16]

  - sentence: [083e8c2aa005/1]
    accepted:
      - 083e8c2aa005 claims-7b514a clip-58550d headings-d402fc lead-none links-none section-adefc8 title-88104b
    section: Gold
    slots: {pieces: three}
    optional: true
    claims:
      - id: stone-block-caption-gold
        about: what the neighbour gives, and that no gold comes from the stone block
        like: stone-block-clip
        expect: [chunks == pieces, nuggets == 1, other_gold == 0]
      - id: stone-block-caption-trace
        about: a stone block leaves gold only once its mark is taken off
        like: stone-block-gives-nothing
        expect: [broken == 1, (chunks + nuggets > 0) == not marked]
      - id: stone-block-caption-marks
        about: generation marks all stone blocks, in the City and in the Temple
        like: stone-blocks-marked
        expect: [unmarked == 0, marks > 0]

  - sentence: [3cb0b63aeedd]
    accepted:
      - 3cb0b63aeedd claims-df19a0 before-d0ebe6.06a6.06d0 headings-d402fc lead-none links-none section-adefc8 title-88104b
      - 3cb0b63aeedd claims-df19a0 before-34e78f.06a6.06d0 headings-d402fc lead-none links-none section-adefc8 title-88104b
    section: Gold
    cites: [objects/oTemple/create.gml:5-16]
    claims:
      - id: no-buried-gems
        about: gems and items are buried in the Temple's stone, and in the City their rolls are not made
        like: room-grid
        measure:
          tries: count(roll("objects/oTemple/create.gml:12-15"))
          buried: count(create(oTreasure, buried_in(oTemple))) + count(create(oItem, buried_in(oTemple)))
        expect: [(tries > 0) == not city, some(buried > 0) == not city]

  - sentence: [3ea056b7ed8c/2]
    accepted:
      - 3ea056b7ed8c claims-a11eb1 clauses-bd22e0 headings-d402fc lead-none links-none section-adefc8 title-88104b
      - 3ea056b7ed8c claims-a11eb1 clauses-bd22e0 headings-d402fc lead-none links-70d9ec section-adefc8 title-88104b
    section: Gold
    cites: [objects/oLush/create.gml:5-15, scripts/scrRoomGen4.gml:201-204, scripts/scrRoomGen4.gml:333-337, objects/oTemple/destroy.gml:34-37]
    slots: {_one: one, blocks: six}
    claims:
      - id: earth-hides-gems
        about: a block of earth in the City can have each gem, or an item, buried in it
        cites: objects/oLush/create.gml:5-15
        scene: city
        with: {pit: "no", dark: "no"}
        each: {prize: [11, 12, 13, 14]}
        setup:
          - {force: 'roll("objects/oLush/create.gml:5")', to: 100}
          - {force: 'roll("objects/oLush/create.gml:11")', to: 1 + (prize != 11)}
          - {force: 'roll("objects/oLush/create.gml:12")', to: 1 + (prize != 12)}
          - {force: 'roll("objects/oLush/create.gml:13")', to: 1 + (prize != 13)}
          - {force: 'roll("objects/oLush/create.gml:14")', to: 1}
        measure:
          earth: count(create(oLush))
          buried: count(create(oTreasure, buried_in(oLush))) + count(create(oItem, buried_in(oLush)))
        expect: [earth > 0, buried >= earth]
      - id: only-earth-hides-gems
        about: on a City that is no pit, no block but earth gives up a gem when it is bombed
        cites: objects/oLush/create.gml:5-15
        like: statue-gems
        measure: {gems: 'count(create(oTreasure, it != "oGoldChunk" and it != "oGoldNugget"))'}
        expect: gems == 0
        acknowledged:
          why: Six blocks of the statue hide gems too, two each.
          expected: 0
          observed: 12
      - id: only-earth-holds-gems
        about: over many Cities, no block outside a pit's bottom room holds a gem of its own
        cites: objects/oLush/create.gml:5-15
        like: statue-room
        measure: {holders: 'number(oSolid, treasure != "" and room_kind() != 9)'}
        expect: holders == 0
        acknowledged:
          why: Six blocks of the statue hold gems too.
          expected: 0
          observed: 6
      - id: pit-floor-rubies
        about: the blocks of the pit's floor that give a big ruby, one each
        scene: bomb-pit-floor
        measure:
          holders: count(destroy(oTemple, treasure != ""))
          left: number(oTemple, treasure != "")
          rubies: count(create(oRubyBig, in_tile(x - 8, ty)))
          columns: distinct(create(oRubyBig), x)
        expect: [holders == blocks, left == 0, rubies == blocks, items(columns) == blocks]
      - id: pit-floor-under-lava
        about: with the pool at its widest, each block that holds a ruby has lava on it
        scene: city
        with: {pit: "yes"}
        measure: {under_lava: 'number(oTemple, treasure == "Big Ruby" and at(x + 8, y - 8, oLava) != noone)'}
        setup: [{force: 'roll("scripts/scrRoomGen4.gml:328-332")', to: arg0}]
        expect: under_lava == blocks

  - sentence: [29488c90ffc8/1.2.3]
    accepted:
      - 29488c90ffc8 claims-4102f3 headings-d402fc lead-none links-none section-2b0190 title-88104b
    section: Treasure vaults
    cites: [scripts/scrRoomGen4.gml:112-115]
    slots: {shelved: Two, which: third, count: six}
    claims:
      - id: vault-contents
        about: the vaults with several rows of treasure and one box, and the remaining one with only boxes
        like: side-layouts
        with: {city: true}
        each: {}
        measure:
          shelves: distinct(before(create(oGoldBars, in_watched_room()), write(global.darkLevel)), y)
          boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
          rock: count(before(create(oSolid, in_watched_room()), write(global.darkLevel)))
        expect:
          - runs(items(shelves) > 1 and boxes == 1) == shelved
          - runs(boxes > 0) == which
          - boxes > 0 and items(shelves) == 0: boxes == count
          - boxes > 0: rock > 40

  - sentence: [4da30d402b42]
    accepted:
      - 4da30d402b42 claims-82619e before-539d4c.0389.06d0.fe94 headings-d402fc lead-none links-none section-2b0190 title-88104b
    section: Treasure vaults
    cites: [scripts/scrRoomGen4.gml:359-370]
    claims:
      - id: vault-roll-order
        about: each gem's roll is made on just the tiles where the rolls before it lost
        scene: city-vaults
        each: {winner: [366, 367, 368, 0]}
        setup:
          - {force: 'roll("scripts/scrRoomGen4.gml:366")', to: 1 + (winner != 366)}
          - {force: 'roll("scripts/scrRoomGen4.gml:367")', to: 1 + (winner != 367)}
          - {force: 'roll("scripts/scrRoomGen4.gml:368")', to: 1 + (winner != 368)}
        measure:
          ruby: count(roll("scripts/scrRoomGen4.gml:366"))
          sapphire: count(roll("scripts/scrRoomGen4.gml:367"))
          emerald: count(roll("scripts/scrRoomGen4.gml:368"))
          placed: count(before(create(oTreasure, not solid_at(x, y)), write(global.darkLevel)))
        expect:
          - ruby > 0
          - placed == ruby
          - sapphire == ruby * (winner != 366)
          - emerald == sapphire * (winner != 367)

  - sentence: [e62f6eaa31e7/1.2.3]
    accepted:
      - e62f6eaa31e7 claims-c8bebb header-3b5a0b headings-d402fc lead-644a35.0389.06d0.fe94 links-b95a3c section-2b0190 title-88104b
      - e62f6eaa31e7 claims-c8bebb header-3b5a0b headings-d402fc lead-644a35.0389.06d0.fe94 links-69daab section-2b0190 title-88104b
    section: Treasure vaults
    cites: [scripts/scrRoomGen4.gml:364-370]
    slots: {ruby: 1 in 120, sapphire: 1 in 80, emerald: 1 in 60}
    claims:
      - id: vault-ruby
        about: how often a treasure tile is a big ruby
        scene: city-vaults
        rolls: roll("scripts/scrRoomGen4.gml:366")
        measure: {made: 'first(after(create(oTreasure), roll("scripts/scrRoomGen4.gml:366")))'}
        expect: odds(made == "oRubyBig") == ruby
      - id: vault-sapphire
        about: how often one that is no ruby is a big sapphire
        like: vault-ruby
        setup: [{force: 'roll("scripts/scrRoomGen4.gml:366")', to: 2}]
        rolls: roll("scripts/scrRoomGen4.gml:367")
        expect: odds(made == "oSapphireBig") == sapphire
      - id: vault-emerald
        about: how often one that is neither is a big emerald; the rest are Gold Bars
        like: vault-ruby
        setup: [{force: 'roll("scripts/scrRoomGen4.gml:366-367")', to: 2}]
        rolls: roll("scripts/scrRoomGen4.gml:368")
        expect: [odds(made == "oEmeraldBig") == emerald, made != "oEmeraldBig": made == "oGoldBars"]

  - sentence: [26106daa00fa/1]
    accepted:
      - 26106daa00fa claims-912801 header-3b5a0b headings-d402fc lead-644a35.0389.06d0.fe94 links-435909 section-2b0190 title-88104b
    section: Treasure vaults
    cites: [scripts/scrRoomGen4.gml:359-363]
    slots: {chance: 1 in 2}
    claims:
      - id: vault-box
        about: how often a box is a Chest, and how often a Crate
        scene: city-vaults
        rolls: roll("scripts/scrRoomGen4.gml:361")
        measure: {made: 'first(after(create(oItem), roll("scripts/scrRoomGen4.gml:361")))'}
        expect: [odds(made == "oChest") == chance, odds(made == "oCrate") == chance]

  - sentence: [f084af154a69/1.2.3.4.5.6.7]
    accepted:
      - f084af154a69 claims-533b32 before-none headings-d402fc lead-none links-none section-3a106a title-88104b
      - f084af154a69 claims-533b32 before-none headings-d402fc lead-none links-82c215 section-3a106a title-88104b
    section: The Lady Xoc statue
    cites: [scripts/scrRoomGen4.gml:378-394, objects/oXocBlock/destroy.gml:1-29]
    slots: {size: 30, wide: five, tall: six, holders: six, blue: two, green: two, each_drops: two}
    claims:
      - id: statue-size
        about: the statue's blocks as it is built, its width and height, and how many are given a gem
        scene: city
        seeds: 40
        measure:
          blocks: count(create(oXocBlock))
          columns: distinct(create(oXocBlock), x)
          rows: distinct(create(oXocBlock), y)
          set: number(oXocBlock, treasure != "")
        expect: [blocks == size, items(columns) == wide, items(rows) == tall, set == holders]
      - id: statue-gems
        about: the blocks that drop each gem, how many each drops, and the gold that all of them give
        scene: bomb-statue
        measure:
          broken: count(destroy(oXocBlock))
          diamonds: count(create(oDiamond))
          brow: distinct(create(oDiamond), string((x - tx) div 16) + "/" + string((y - ty) div 16))
          sapphires: count(create(oSapphireBig))
          sapphire_blocks: distinct(create(oSapphireBig), 1000 * x + y)
          emeralds: count(create(oEmeraldBig))
          emerald_blocks: distinct(create(oEmeraldBig), 1000 * x + y)
          rubies: count(create(oRubyBig))
          ruby_blocks: distinct(create(oRubyBig), 1000 * x + y)
          chunks: count(create(oGoldChunk, within_statue(tx, ty)))
          nuggets: count(create(oGoldNugget, within_statue(tx, ty)))
        expect:
          - broken == size
          - brow == "2/1"
          - items(sapphire_blocks) == blue
          - items(emerald_blocks) == green
          - items(ruby_blocks) == 1
          - diamonds == each_drops
          - rubies == each_drops
          - sapphires / items(sapphire_blocks) == each_drops
          - emeralds / items(emerald_blocks) == each_drops
          - chunks / broken == 3
          - nuggets / broken == 1

  - sentence: [49354f667cb1/1]
    accepted:
      - 49354f667cb1 claims-a8c400 headings-d402fc lead-none links-none section-3a106a title-88104b
    section: The Lady Xoc statue
    cites: [clip:city-of-gold/xoc-statue, replay:fidelity/replays/city-of-gold-seed-9-xoc-gems.txt]
    slots: {dropped: two}
    claims:
      - id: statue-clip
        about: in the clip a blast takes blocks from the statue's upper half, and the brow's gives diamonds
        clip: city-of-gold/xoc-statue
        measure:
          bombed: steps(create(oExplosion), destroy(oXocBlock))
          lowest_broken: most(destroy(oXocBlock), y) - first(frames(), lowest(oXocBlock, y))
          diamonds: count(create(oDiamond))
          brow: count(destroy(oXocBlock, treasure == "Diamond"))
          chunks: count(create(oGoldChunk))
          nuggets: count(create(oGoldNugget))
        expect: [bombed >= 0, lowest_broken < 48, brow == 1, diamonds == dropped, chunks > 0, nuggets > 0]
      - id: statue-replay
        about: the replay's first bomb at the statue does the same
        like: statue-clip
        clip: ""
        replay: fidelity/replays/city-of-gold-seed-9-xoc-gems.txt
        frames: 6985..7200
        expect: [bombed >= 0, lowest_broken < 48, brow == 1, diamonds == dropped]

  - sentence: [18946ff671e3]
    accepted:
      - 18946ff671e3 claims-643d54 clip-e04c17 headings-d402fc lead-none links-none section-3a106a title-88104b
    section: The Lady Xoc statue
    optional: true
    no-claim: a clip's title

  - sentence: [d011f9ac9915]
    accepted:
      - d011f9ac9915 claims-6d37d1 clip-e04c17 headings-d402fc lead-none links-none section-3a106a title-88104b
    section: The Lady Xoc statue
    optional: true
    claims:
      - id: statue-caption
        about: a bomb takes the statue's top
        like: statue-clip
        expect: [bombed >= 0, lowest_broken < 48]

  - sentence: [662fbc9992f5/1]
    accepted:
      - 662fbc9992f5 claims-8a5f56 before-793326 clip-e04c17 headings-d402fc lead-none links-none section-3a106a title-88104b
    section: The Lady Xoc statue
    slots: {dropped: two}
    optional: true
    claims:
      - id: statue-caption-drops
        about: the blocks give gold and the brow's gives diamonds
        like: statue-clip
        expect: [chunks > 0, nuggets > 0, brow == 1, diamonds == dropped]

  - sentence: [15b63edfc2a3/1.2]
    accepted:
      - 15b63edfc2a3 claims-ca2200 headings-d402fc lead-none links-a9cabe section-221be2 title-88104b
    section: Shops
    cites: [scripts/scrLevelGen.gml:239-297, quirk:1]
    slots: {chance: 2 in 15, number: 15}
    claims:
      - id: shop-odds
        about: how often a City or Temple with its path down the right side gets a shop; never after the Black Market
        scene: city
        with: {pit: "no", dark: "no"}
        setup:
          - do: global.madeBlackMarket = market
          - {force: 'roll("scripts/scrLevelGen.gml:25")', to: 3}
          - {force: 'roll("scripts/scrLevelGen.gml:93")', to: 5}
        each: {city: [true, false], market: [false, true]}
        rolls: roll("scripts/scrLevelGen.gml:240")
        measure: {shops: "count(write(global.roomPath, it == 4 or it == 5))", keepers: count(create(oShopkeeper))}
        expect: [not market: odds(keepers > 0) == chance, market: keepers == 0, shops == keepers]
      - id: shop-odds-any-path
        about: the odds are the same where the path goes straight down the left side
        like: shop-odds
        setup:
          - {force: 'roll("scripts/scrLevelGen.gml:25")', to: 0}
          - {force: 'roll("scripts/scrLevelGen.gml:92")', to: 5}
        each: {}
        expect: odds(keepers > 0) == chance
        acknowledged:
          why: Those are the odds of the roll. A shop also needs a free room beside the path, and this path has none.
          expected: 2 in 15
          observed: 0
      - id: shop-follows-roll
        about: the roll's odds are the shop's, because every City that wins it has a shop
        scene: city
        setup: [{force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}]
        seeds: 20
        measure: {keepers: count(create(oShopkeeper))}
        expect: keepers == 1
        acknowledged:
          why: About a quarter of Cities have no place for a shop, so about 1 in 10 has one.
          expected: 1
          observed: 0
      - id: shop-level
        about: the level on which the City's shop roll is made, which is also that roll's size
        like: city-by-gold-door
        measure: {reached: last(write(global.currLevel)), size: 'last(roll("scripts/scrLevelGen.gml:240"), arg1)'}
        expect: [reached == number, size == number]

  - sentence: [d43fb6a8d112]
    accepted:
      - d43fb6a8d112 claims-34c539 headings-d402fc lead-none links-85282e section-221be2 title-88104b
    section: Shops
    cites: [scripts/scrEntityGen.gml:475-478]
    claims:
      - id: scattered-treasure
        about: the script that scatters the Mines' treasure is run on the City's blocks too, and lays treasure on them
        scene: temple-level
        with: {city: false}
        each: {level: [2, 15]}
        setup: [{if: level == 15, do: global.cityOfGold = true}]
        seeds: 6
        measure:
          blocks: count(call(scrTreasureGen))
          laid: count(after(create(oGoldBar, solid_at(x, y + 8)), write(global.darkLevel)))
          makers: sites(after(create(oGoldBar), write(global.darkLevel)))
        expect: [blocks > 0, laid > 0, 'has(makers, "scrTreasureGen")']

  - sentence: [09753a588417]
    accepted:
      - 09753a588417 claims-2dd7cc before-none headings-none lead-none links-none section-bb8eb8 title-88104b
    section: Trivia
    cites: [objects/oXocBlock/destroy.gml:3-28, scripts/scrLevelGen.gml:136]
    claims:
      - id: statue-gems-need-city
        about: once the level no longer counts as the City, the statue gives neither gold nor gems
        scene: bomb-statue
        each: {ended: [false, true]}
        measure:
          broken: count(destroy(oXocBlock))
          gems: >-
            count(create(oDiamond)) + count(create(oRubyBig)) + count(create(oSapphireBig)) + count(create(oEmeraldBig))
          nuggets: count(create(oGoldNugget, within_statue(tx, ty)))
        expect: [broken > 0, (gems > 0) == not ended, (nuggets > 0) == not ended]
      - id: statue-only-in-city
        about: one line builds the statue, and it runs in every City and on no Temple level 15
        like: room-grid
        measure:
          makers: places(create(oXocBlock))
          blocks: count(create(oXocBlock))
          rooms: count(write(global.roomPath, it == 6))
        expect: [items(makers) == 1, (blocks > 0) == city, rooms == city]
      - id: statue-on-no-other-level
        about: no ordinary level has it
        like: door-level
        measure: {blocks: count(create(oXocBlock))}
        expect: blocks == 0

  - sentence: [09e6a850e233/1.2.3.4.5]
    accepted:
      - 09e6a850e233 claims-d965a1 before-58ddf2 headings-none lead-none links-none section-bb8eb8 title-88104b
    section: Trivia
    cites: [scripts/scrRoomGen4.gml:70-74]
    slots: {low: 1, high: 14, idol_number: 12, becomes: 15, which: third}
    claims:
      - id: side-roll
        about: the City's roll, the one value that it changes, and the rooms that the two numbers give
        like: side-layouts
        measure:
          rolled: last(roll("scripts/scrRoomGen4.gml:72-86", in_watched_room()))
          used: first(line("scripts/scrRoomGen4.gml:90", in_watched_room()), n)
          idols: count(create(oGoldIdol, in_watched_room()))
          boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
        expect:
          - city: least(rolled) == low
          - city: most(rolled) == high
          - city: distinct(rolled, used != rolled) == idol_number
          - city: distinct(used, used != rolled) == becomes
          - not city: distinct(used, idols > 0) == idol_number
          - city: idols == 0
          - city: most(used, boxes > 0) == becomes
          - city: runs(boxes > 0) == which

  - sentence: [ecdd6f4d15d2/1]
    accepted:
      - ecdd6f4d15d2 claims-52901c before-none headings-none lead-none links-f0fcc5 section-7c885d title-88104b
    section: FAQ
    slots: {number: 14}
    claims:
      - id: faq-door-level
        about: the level that has the gold door
        like: door-level
        expect: ["across(distinct(level, doors > 0)) == number"]
      - id: faq-door-keys
        about: the door opens for a carried Sceptre with the Hedjet
        like: door-opens
        expect: ['opened == (hedjet and sceptre == "held")']

  - sentence: [8fe2c51f7794/1]
    accepted:
      - 8fe2c51f7794 claims-b6d154 headings-none lead-none links-8b37e6 section-7c885d title-88104b
      - 8fe2c51f7794 claims-b6d154 headings-none lead-none links-549ded section-7c885d title-88104b
    section: FAQ
    slots: {number: 13}
    claims:
      - id: faq-sceptre
        about: the level whose Tomb Lord leaves the Sceptre
        like: sceptre-level
        expect: ["across(distinct(level, sceptres > 0)) == number"]
      - id: faq-hedjet
        about: the Hedjet is made in one place, within the Moai of an Ice Caves level
        scene: level
        with: {level: 12}
        measure:
          makers: places(create(oCrown))
          area: last(write(global.levelType))
          inside: >-
            number(oCrown, x > lowest(oMoai, x) and x < lowest(oMoai3, x) and y > lowest(oMoai, y) and y < lowest(oMoai,
            bbox_bottom))
        expect: [items(makers) == 1, area == 2, inside == 1]

  - sentence: [0866b6c82082/1]
    accepted:
      - 0866b6c82082 claims-3111fb headings-none lead-none links-none section-7c885d title-88104b
    section: FAQ
    slots: {number: 15}
    claims:
      - id: faq-level
        about: the City's level number
        like: city-by-gold-door
        expect: [statue: reached == number]

  - sentence: [2eeb87ff3987/1.2]
    accepted:
      - 2eeb87ff3987 claims-9f0290 before-1896af.3bcf headings-none lead-none links-dc17a5 section-7c885d title-88104b
    section: FAQ
    slots: {number: 15, next: 16}
    claims:
      - id: faq-replaces
        about: the City and the Temple level that it replaces have one number
        like: city-by-gold-door
        expect: [reached == number, area == 3, statue == gold]
      - id: faq-exit
        about: both lead to Olmec's level
        like: exit-to-olmec
        expect: [reached == next, olmec == 1]

  - sentence: [c72e85939636/1]
    accepted:
      - c72e85939636 claims-55d4eb headings-none lead-none links-b15d8a section-7c885d title-88104b
    section: FAQ
    slots: {pieces: three}
    claims:
      - id: faq-block-gold
        about: what the Temple's stone and push blocks give
        like: block-gold
        expect: [chunks == pieces, nuggets == 1]
      - id: faq-each-block
        about: the gold stone blocks give chunks too, by bomb or by Mattock
        like: block-gold
        with: {kind: oBlock}
        each: {tool: [bomb, mattock]}
        expect: [broken == 1, chunks == pieces]
        acknowledged:
          why: The gold stone blocks, one in ten, give nothing.
          expected: 3
          observed: 0
          checks: 2
      - id: faq-vault-bars
        about: vaults hold Gold Bars and big gems
        like: vault-emerald
        expect: [some(made == "oGoldBars"), some(made == "oEmeraldBig")]
      - id: faq-vault-boxes
        about: vaults hold Chests and Crates
        like: vault-box
        expect: ['distinct(made) == "oChest, oCrate"']
      - id: faq-statue
        about: the statue's gems
        like: statue-gems
        expect: [items(brow) == 1, items(sapphire_blocks) > 1, items(emerald_blocks) > 1, items(ruby_blocks) == 1]

  - sentence: [f7e4b90d5ac9/1]
    accepted:
      - f7e4b90d5ac9 claims-246878 before-none headings-none lead-none links-d625ae section-7c885d title-88104b
    section: FAQ
    slots: {more: two}
    claims:
      - id: faq-monsters
        about: the City has Cavemen and Hawkmen
        like: monster-kinds
        expect: [some(cavemen > 0), some(hawkmen > 0)]
      - id: faq-tomb-lords
        about: the City's own layouts that hold a Tomb Lord
        like: path-layouts
        expect: [city: runs(lords == 1) == more, not city: lords == 0]

  - sentence: [1972ce18eebb]
    accepted:
      - 1972ce18eebb claims-570b9c before-e19483.0389 headings-none lead-none links-3de20a section-7c885d title-88104b
    section: FAQ
    claims:
      - id: faq-ghost
        about: in the City the Hedjet keeps the Ghost away
        like: ghost-clock
        expect: ghosts == not hedjet
      - id: faq-ghost-door
        about: the door needs the Hedjet
        like: door-opens
        expect: [not hedjet: opened == 0]

  - sentence: [86f1b345f5ac]
    accepted:
      - 86f1b345f5ac claims-90ea44 headings-none lead-none links-8a743c section-e964e4 title-88104b
    section: See also
    cites: [scripts/scrRoomGen4.gml:359-363]
    optional: true
    claims:
      - id: found-chest
        about: vaults can hold a Chest
        like: vault-box
        expect: some(made == "oChest")

  - sentence: [c752de0a204a]
    accepted:
      - c752de0a204a claims-d1b13a headings-none links-ea9921 section-e964e4 title-88104b
    section: See also
    cites: [scripts/scrRoomGen4.gml:359-363]
    optional: true
    claims:
      - id: found-crate
        about: vaults can hold a Crate
        like: vault-box
        expect: some(made == "oCrate")

  - sentence: [339bd1f5d0ba]
    accepted:
      - 339bd1f5d0ba claims-58538b headings-none links-b95a3c section-e964e4 title-88104b
    section: See also
    cites: [scripts/scrRoomGen4.gml:70-74]
    optional: true
    claims:
      - id: found-gold-bars
        about: the side layouts that hold Gold Bars are vaults of the City
        like: side-layouts
        measure:
          bars: count(before(create(oGoldBars, in_watched_room()), write(global.darkLevel)))
          used: last(before(write(oRoom.n, in_watched_room()), line("scripts/scrRoomGen4.gml:90", in_watched_room())))
        expect: [some(bars > 0) == city, bars > 0: used > 12]

  - sentence: [ffa10fc3c1f9]
    accepted:
      - ffa10fc3c1f9 claims-93952b headings-none links-8b5b5d section-e964e4 title-88104b
    section: See also
    cites: [objects/oTemple/destroy.gml:21-32]
    optional: true
    claims:
      - id: found-chunks
        about: the Temple's stone and push blocks hold chunks
        like: block-gold
        expect: chunks > 0
      - id: found-chunks-every-block
        about: so do the stone blocks
        like: faq-each-block
        expect: [broken == 1, (chunks > 0) == true]
        acknowledged:
          why: The gold stone blocks, one in ten, give nothing.
          expected: 1
          observed: 0
          checks: 2

  - sentence: [3255268cc2b1]
    accepted:
      - 3255268cc2b1 claims-18c9a9 headings-none links-c91d52 section-e964e4 title-88104b
    section: See also
    cites: [objects/oTemple/destroy.gml:21-32]
    optional: true
    claims:
      - id: found-nuggets
        about: the Temple's stone and push blocks hold a nugget
        like: block-gold
        expect: nuggets > 0
      - id: found-nuggets-every-block
        about: so do the stone blocks
        like: faq-each-block
        expect: [broken == 1, (nuggets > 0) == true]
        acknowledged:
          why: The gold stone blocks, one in ten, give nothing.
          expected: 1
          observed: 0
          checks: 2
