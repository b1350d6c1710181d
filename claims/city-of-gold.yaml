format: 2
page: city-of-gold
claims:
  The City of Gold is:
    - id: city-by-gold-door
      about: the gold door leads to the City, and level 14's exit to a Temple level of the same number
      scene: past-gold-door
      each:
        gold: [true, false]
      measure:
        reached: last(write(global.currLevel))
        area: last(write(global.levelType))
        marked: count(write(global.cityOfGold, it))
        statue: number(oXocBlock) > 0
        golden: number(oTemple, looks_gold()) / number(oTemple)
      expect: [reached == $1, area == 3, marked == gold, statue == gold, golden == gold]
    - id: city-blocks-give-gold
      about: the City's ordinary blocks break into gold
      like: block-gold
      expect: [chunks > 0, nuggets > 0]
    - id: city-stone-gives-no-gold
      about: so do its stone blocks
      like: faq-each-block
      expect: [broken == 1, chunks > 0]
      caveat: The gold stone blocks break into nothing
  A square of gold (optional):
    id: picture
    about: what the infobox's picture shows
    unchecked: a picture's description needs human eyes
  Levels 15:
    id: infobox-level
    about: the City's level number
    like: city-by-gold-door
    expect: [reached == $1, marked == gold, statue == gold]
  Chance Through the gold:
    - id: infobox-door-level
      about: the level that has the gold door
      like: door-level
      expect: across(distinct(level, doors > 0)) == $1
    - id: infobox-door-keys
      about: the door opens with both items and not otherwise
      like: door-opens
      expect: opened == (hedjet and sceptre == "held")
  Part of The Temple:
    id: part-of-temple
    about: the City is of the Temple's area, and all of its rooms come from the Temple's room script
    scene: city
    seeds: 40
    witness: {made: count(create(oEntrance)) == 1}
    measure:
      area: last(write(global.levelType))
      rooms: count(call(scrRoomGen4)) / number(oRoom)
      own: count(roll("scripts/scrRoomGen4.gml:72"))
    expect: [area == 3, rooms == 1, some(own > 0)]
  The City of Gold takes:
    - id: last-temple-level
      about: the level after the one that the City replaces is no longer the Temple
      like: exit-to-olmec
      measure: {area: last(write(global.levelType))}
      expect: [area != none, area != 3]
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
    - id: summary-stone-breaks
      about: so does the stone
      like: faq-each-block
      expect: [broken == 1, chunks > 0]
      caveat: The gold stone blocks break into nothing
    - id: summary-vaults
      about: a side room can be a vault
      like: side-layouts
      expect: {city: some(boxes > 0)}
    - id: summary-statue
      about: every City has the statue with its gems
      like: statue-size
      expect: [blocks > 0, set > 0]
  The way in is:
    - id: summary-door-level
      about: the level that has the gold door
      like: door-level
      expect: across(distinct(level, doors > 0)) == $1
    - id: summary-door-keys
      about: the door takes the Sceptre and opens only with the Hedjet
      like: door-opens
      expect: [opened == (hedjet and sceptre == "held"), taken == opened, across(some(opened))]
    - id: only-way-in
      about: one line can open the door, and one can make a level the City; the other writes clear the flag
      measure:
        openers: places(create(oXGold))
        writers: places(write(global.cityOfGold))
        leaving: assigned("objects/oPlayer1/other_animation_end.gml:56", "cityOfGold")
        new_game: assigned("scripts/scrClearGlobals.gml:82", "cityOfGold")
      expect: [items(openers) == 1, items(writers) == 3, leaving == "false", new_game == "false"]
  Its exit leads to:
    id: summary-exit
    about: both levels of that number lead to Olmec
    like: exit-to-olmec
    expect: [olmec == 1, reached - 1 == $1]
  Generation > Level 14:
    - id: door-level
      about: of all the levels, the one that has a gold door
      scene: level
      each:
        level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
      seeds: 2
      measure: {doors: count(create(oGoldDoor))}
      expect: across(distinct(level, doors > 0)) == $1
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
      measure: {lost: 'count(destroy(oSolid, id == under))', broken: count(destroy(oSolid))}
      expect: [lost == 0, broken > 0]
    - id: door-block-any-kind
      about: no bomb takes the block under the door, whatever kind of block won the roll
      like: door-block-resists
      each:
        support: [oBlock, oSacAltarLeft]
      expect: lost == 0
      known: The door's block is only marked against blasts. A stone block can then be swapped for an Arrow Trap, which
        has no such mark, and one half of an altar goes with the other.
      says: A bomb destroys the block under the door when it is an Arrow Trap or half of an altar
      words: can't be destroyed
      fix: usually can't be destroyed
      finding: gold-door-block
    - id: door-block-always-protected
      about: on levels with no roll forced, the block under the door is always one that bombs leave alone
      like: door-always
      measure:
        protected: number(oSolid, invincible and x == lowest(oGoldDoor, x) and y == lowest(oGoldDoor, y) + 16)
      expect: protected == 1
      known: Now and then the door's block is a stone block that generation swaps for an ordinary Arrow Trap.
      says: A bomb destroys the block under the door when it is an Arrow Trap or half of an altar
      words: can't be destroyed
      fix: usually can't be destroyed
      finding: gold-door-block
  Generation puts it on:
    - id: door-roll
      about: the roll's size at first and after each loss; the door stands on the first winner, and rolling stops there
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
        - size == $3
        - {tries > 1: falls == $4}
        - covered == 0
        - most(winners) == $1
        - {winners > 0: dx == 0 and dy == -16}
    - id: door-roll-wins
      about: how many of a roll's values win the door, with the roll cut down to a few
      scene: temple-level
      setup:
        - {do: global.goldChance = 6}
      rolls: roll("scripts/scrEntityGen.gml:402")
      measure: {losses: 'count(before(write(global.goldChance), create(oGoldDoor)))'}
      expect: runs(losses == 0) == $2
    - id: door-roll-new-game
      about: after a death the number is back where it started
      scene: temple-level
      steps:
        - {require: global.madeGoldEntrance}
        - start
        - {do: global.plife = 0}
        - {wait: 10}
        - {hold: X, wait: 2}
        - {wait: 2}
        - {hold: X, until: room == rHighscores}
      measure: {reset: last(write(global.goldChance))}
      expect: reset == $3
    - id: door-fallback
      about: with the number raised so that every block can lose, which of the blocks with room above them gets the door
      scene: temple-level
      setup:
        - {do: global.goldChance = 1000}
        - {force: 'roll("scripts/scrEntityGen.gml:402")', to: 2}
      measure:
        winners: count(roll("scripts/scrEntityGen.gml:402", it == 1))
        rank: first(create(oGoldDoor), number(oSolid, y > 32 and not solid_at(x, y - 16) and id <= at(other.x, other.y +
          16, oSolid)))
        protected: count(after(write(oSolid.invincible, it), create(oGoldDoor)))
      expect: [winners == 0, rank == $5, protected == 1]
  It can be anywhere:
    - id: door-anywhere
      about: the door turns up in every row and column of rooms, on the path and off it, and sometimes sealed in
      like: door-always
      measure:
        column: room_column(lowest(oGoldDoor, x))
        row: room_row(lowest(oGoldDoor, y))
        kind: lowest(oGoldDoor, room_kind())
        open: way_to(oGoldDoor)
      expect: ['items(distinct(column, column < 4)) == 4', items(distinct(row)) == 4, some(kind == 0), some(kind > 0), some(not
          open)]
    - id: door-sealed-replay
      about: in the replay no open tiles lead to the door until a bomb has gone off, and then the player opens it
      replay: fidelity/replays/city-of-gold-seed-9-sealed-door.txt
      frames: 6750..7170
      measure:
        at_first: first(create(oExplosion), way_to(oGoldDoor))
        at_last: first(create(oXGold), way_to(oXGold))
      expect: [at_first == 0, at_last == 1]
  It can be anywhere even (optional):
    - id: door-only-bomb
      about: with no bomb, a sealed door stays sealed
      scene: dig-to-door
      measure: {open: way_to(oGoldDoor), blasts: count(create(oExplosion))}
      expect: {blasts == 0: open == 0}
      known: A Mattock opens the rock too.
      says: A Mattock opens the rock round a sealed door too
      words: only a bomb
      fix: only a bomb or a Mattock
      finding: sealed-door-mattock
    - id: door-only-bomb-tunnel-man
      about: the same on another level, for the Tunnel Man, who starts with no bombs
      like: door-only-bomb
      seed: 7
      setup:
        - {do: global.isTunnelMan = true; global.bombs = 0}
      expect: {blasts == 0: open == 0}
      known: His own mattock opens the rock.
      says: A Mattock opens the rock round a sealed door too
      words: only a bomb
      fix: only a bomb or a Mattock
      finding: sealed-door-mattock
  It can be anywhere The (optional):
    id: door-mattock
    about: a swing of the Mattock opens the way to a sealed door, with no blast
    like: door-only-bomb
    expect: [blasts == 0, open == 1]
  or on Kali's Altar (optional):
    - id: door-on-altar-replay
      about: the replay's gold door is made on top of an altar
      replay: fidelity/replays/temple-seed-1-gold-door-on-altar.txt
      frames: 1320..1340
      measure: {under: 'first(create(oGoldDoor), name(at(x + 8, y + 24, oSolid)))'}
      expect: has(under, "oSacAltar")
    - id: door-altar-halves
      about: a Mattock does nothing to the altar's half under the door, and breaking the other half takes both
      scene: dig-altar-by-door
      each:
        support: [oSacAltarLeft, oSacAltarRight]
        struck: [door, other]
      measure:
        swings: count(create(oMattockHit))
        lost: count(destroy(oSolid, id == under))
        left: number(oSacAltarLeft)
      expect: [swings > 0, lost == (struck == "other"), left == 2 - 2 * lost]
    - id: door-altar-bombed
      about: a bomb takes the half under the door only by way of the other half
      scene: bomb-by-door
      with: {support: oSacAltarLeft}
      measure: {taken_by: 'sites(destroy(oSolid, id == under))'}
      expect: has(taken_by, "oSacAltarLeft/destroy")
  Carried into the door:
    - id: sceptre-level
      about: of the Temple's levels, the one whose Tomb Lord leaves the Sceptre
      scene: kill-tomb-lords
      each:
        level: [13, 14, 15]
      measure: {dead: count(destroy(oTombLord)), sceptres: count(create(oSceptre))}
      expect: [dead > 0, 'across(distinct(level, sceptres > 0)) == $1']
    - id: sceptre-sources
      about: besides the Tomb Lord, only the script that hands a carried item back makes a Sceptre
      measure: {makers: places(create(oSceptre))}
      expect: makers == "objects/oTombLord/step.gml:23, scripts/scrHoldItem.gml:49"
    - id: door-opens
      about: the door opens for a held Sceptre and the Hedjet, and uses the Sceptre up; otherwise it stays shut
      scene: at-gold-door
      each:
        hedjet: [true, false]
        sceptre: [held, loose, none]
      measure:
        opened: count(create(oXGold))
        shut: number(oGoldDoor)
        taken: count(destroy(oSceptre))
        empty_handed: oPlayer1.holdItem == 0 and oPlayer1.pickupItemType == ""
        said: last(frames(global.messageTimer > 0), global.message + " " + global.message2)
      expect:
        - opened == (hedjet and sceptre == "held")
        - shut == 1 - opened
        - taken == opened
        - {opened: empty_handed}
        - {not hedjet and sceptre == "held": said == $2}
  Walking through the open:
    id: door-makes-city
    about: the level behind the open door is the City
    like: city-by-gold-door
    expect: [reached == $1, marked == gold, statue == gold, golden == gold]
  The first clip shows:
    id: door-clip
    about: in the clip the player, with Hedjet and Sceptre, opens the door and goes through to the City
    clip: hedjet/gold-door
    measure:
      hedjet: first(frames(), global.hasCrown)
      carried: first(frames(), name(oPlayer1.holdItem))
      taken: steps(create(oXGold), when(number(oSceptre) == 0))
      through: steps(create(oXGold), when(global.cityOfGold))
      statue: number(oXocBlock)
    expect: [hedjet, carried == "oSceptre", taken == 0, through > 0, statue > 0]
  Gold door (optional): {no-claim: a clip's title}
  Wearing the Hedjet the (optional):
    id: door-caption-carries
    about: the player has the Hedjet and brings the Sceptre to the door
    like: door-clip
    expect: [hedjet, carried == "oSceptre", through > 0]
  The door takes the (optional):
    id: door-caption-opens
    about: the Sceptre goes as the door opens and the City follows
    like: door-clip
    expect: [taken == 0, through > 0, statue > 0]
  The level starts with:
    id: city-message
    about: the first message of a lit City, which comes within its first second and is shown
    scene: city
    with: {dark: no}
    each:
      pit: [no, yes]
    steps:
      - start
      - {wait: 30}
    witness: {watched_30: count(frames()) >= 30}
    measure:
      said: first(frames(global.messageTimer > 0), global.message + global.message2)
      shown: count(frames(global.messageTimer > 0))
    expect: [said == $1, shown > 0]
  It's laid out as:
    - id: room-grid
      about: the rooms across and down, with the entrance in the top row and the exit in the bottom, City or Temple
      scene: city
      each:
        city: [true, false]
      seeds: 40
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        columns: distinct(call(scrRoomGen4), x)
        rows: distinct(call(scrRoomGen4), y)
        top: room_row(lowest(oEntrance, y))
        bottom: room_row(lowest(oExit, y))
        shared: count(write(oRoom.strTemp, room_kind() < 2))
      expect: [items(columns) == $1, items(rows) == $2, top == 0, bottom + 1 == $2, shared > 0]
    - id: temple-layouts
      about: the City's side rooms come from the Temple's own script, and have all of its ordinary layouts
      like: side-layouts
      expect: ['across(distinct(layout, city and boxes == 0)) == distinct(layout, not city and idols == 0)', across(some(city
          and boxes > 0) and some(not city and idols > 0))]
  Side rooms 3:
    - id: side-room-odds
      about: how often a room off the path gets a side room's layout
      scene: city
      with: {pit: no, dark: no}
      rolls: roll("scripts/scrRoomGen4.gml:68", in_watched_room() and room_kind() == 0)
      witness: {made: count(create(oEntrance)) == 1, side_room: 'global.roomPath[1, 1] == 0'}
      measure: {side: 'count(line("scripts/scrRoomGen4.gml:90", in_watched_room()))'}
      expect: odds(side > 0) == $1
    - id: side-layouts
      about: each value of the roll gives another layout; those with no vault's contents are the Temple's without its idol
        room
      scene: side-room
      each:
        city: [true, false]
      # The layout's roll: in the Temple, the one after the altar's.
      rolls: after(roll("scripts/scrRoomGen4.gml:72-86"), line("scripts/scrRoomGen4.gml:72-80", in_watched_room() and it
        != 75))
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        layout: first(after(write(oRoom.strTemp), line("scripts/scrRoomGen4.gml:90", in_watched_room())), layout_code(it))
        boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
        idols: count(create(oGoldIdol, in_watched_room()))
        altars: count(create(oSacAltarLeft, in_watched_room()))
      expect:
        - {city: items(distinct(layout)) == $3}
        - {city: runs() == $3}
        - {city: idols + altars == 0}
        - {city: runs(boxes > 0) == $6}
        - {city: runs(boxes == 0) == $4}
        - across(distinct(layout, city and boxes == 0)) == distinct(layout, not city and idols == 0)
    - id: no-altar-or-idol-room
      about: the Temple's level 15 has altars and idol rooms, and the City has none
      like: room-grid
      measure:
        altars: count(create(oSacAltarLeft))
        idols: count(create(oGoldIdol, room_kind() != 7))
      expect: [some(altars > 0) == not city, some(idols > 0) == not city]
  The path's rooms One:
    - id: path-layouts
      about: the layouts of a room that the path crosses, in the City and in the Temple; the added ones hold a Tomb Lord
      scene: path-room
      each:
        city: [true, false]
      rolls: roll("scripts/scrRoomGen4.gml:120-207", in_watched_room())
      witness:
        made: count(create(oEntrance)) == 1
        way: global.roomPath[1, 1] == way
        lost: count(roll("scripts/scrEntityGen.gml:385", it == 1)) == 0
      measure:
        layout: first(after(write(oRoom.strTemp), roll("scripts/scrRoomGen4.gml:120-207", in_watched_room())), layout_code(it))
        lords: count(create(oTombLord, in_watched_room()))
      expect:
        - {city: items(distinct(layout)) == $2}
        - {not city: items(distinct(layout)) == $3}
        - {city: runs(lords == 1) == $4}
        - across(distinct(layout, city and lords == 0)) == distinct(layout, not city)
    - id: path-layouts-every-room
      about: the path's other rooms, where it drops and where it lands, have as many layouts
      like: path-layouts
      each:
        way: [2, 3]
      expect: items(distinct(layout)) == $2
      known: Only rooms that the path crosses draw on these layouts. Where it drops there are 8 and where it lands 4, as
        in the Temple, and none of those holds a Tomb Lord.
      says: Only rooms that the path crosses have those layouts; where it drops or lands, it has fewer, of other kinds
      words: The path's rooms
      fix: The rooms that the path crosses
      finding: path-layouts
    - id: path-layouts-any-city
      about: with no roll forced, each room of the path between the entrance's and the exit's draws on those layouts
      like: statue-room
      measure:
        between: count(call(scrRoomGen4, room_kind() > 0 and room_kind() < 4)) - 2
        drawn: count(roll("scripts/scrRoomGen4.gml:122", room_kind() > 0))
      expect: (drawn == between) == true
      known: Rooms where the path drops or lands have layouts of their own.
      says: Only rooms that the path crosses have those layouts; where it drops or lands, it has fewer, of other kinds
      words: The path's rooms
      fix: The rooms that the path crosses
      finding: path-layouts
  One room of the:
    - id: statue-room
      about: how many rooms hold the statue, in which row, and that it replaces rooms on the path and off it
      scene: city
      seeds: 80
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        statues: count(call(scrRoomGen4, room_kind() == 6))
        rows: kinds(oXocBlock, room_row(y) + 1)
        columns: kinds(oXocBlock, room_column(x))
        placed: count(write(global.roomPath, it == 6))
        took_drop: statue_took_the_drop()
      expect: [statues == $1, items(columns) == $1, placed == $1, rows == $2, some(took_drop), some(not took_drop)]
    - id: statue-column
      about: each of the row's rooms is as likely to get the statue
      scene: city
      rolls: roll("scripts/scrLevelGen.gml:136")
      witness: {made: count(create(oEntrance)) == 1}
      measure: {column: 'kinds(oXocBlock, room_column(x))'}
      expect: ['distinct(column) == "0, 1, 2, 3"', runs() == 4]
  The statue can take:
    - id: statue-blocks-path
      about: the statue's room always has a whole floor, and where it takes the drop the exit can be cut off
      like: statue-room
      measure:
        floor_blocks: number(oSolid, y == highest(oXocBlock, y) + 16 and room_column(x) == room_column(lowest(oXocBlock,
          x)))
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
    - id: way-down-always-closed
      about: wherever the statue takes the drop, no open tiles lead to the exit
      like: statue-blocks-path
      expect: {took_drop: open == 0}
      known: Rooms off the path can leave an open way round the statue's room.
      says: Side rooms can leave an open way down round the statue's room
      finding: way-past-statue
      words: can then only be
  The statue can take the (optional):
    id: way-down-only-bomb
    about: with no bomb, the way down that the statue closed stays closed
    scene: dig-below-statue
    measure: {open: way_to(oExit), blasts: count(create(oExplosion))}
    expect: {blasts == 0: open == 0}
    known: A Mattock opens the floor too.
    says: A Mattock opens the floor of the statue's room too
    finding: way-past-statue
    words: can then only be
  Generation > The statue can take (optional):
    - id: way-down-mattock
      about: a swing of the Mattock at the statue room's floor opens the way to the exit, with no blast
      like: way-down-only-bomb
      expect: [blasts == 0, open == 1]
    - id: way-down-on-foot
      about: with nothing broken, the player cannot get from a statue that took the drop down to the exit's row
      scene: walk-round-statue
      measure:
        broken: count(destroy(oSolid))
        got_down: room_row(by + change(oPlayer1.y)) == 3 and way_to(oExit)
      expect: {broken == 0: got_down == 0}
      known: He can walk into a side room whose floor is open, and drop from there to the path.
      says: The player can walk into a side room whose floor is open, and drop to the path with nothing broken
      finding: way-past-statue
      words: can then only be
  Arriving in the City (optional): {no-claim: a clip's title}
  caption > Level 15 (optional):
    id: arrival-caption
    about: the clip's level, its gold and its message
    like: arrival-clip
    expect: [loaded == $1, plain == 0, said == $2]
  caption > The player runs down (optional):
    id: arrival-caption-run
    about: the player goes down to the statue
    like: arrival-clip
    expect: [descent > 0, gap <= 32]
  Every block of the:
    - id: all-gold
      about: the Temple's stone, the outer walls, stone blocks and push blocks all look gold in the City
      scene: city
      seeds: 40
      witness: {made: count(create(oEntrance)) == 1}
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
  One block in a:
    - id: earth-odds
      about: how often a solid tile of a City's layout becomes earth
      scene: city
      with: {pit: no, dark: no}
      rolls: roll("scripts/scrRoomGen4.gml:319")
      witness: {made: count(create(oEntrance)) == 1}
      measure: {made: 'first(after(create(oSolid), roll("scripts/scrRoomGen4.gml:319")))'}
      expect: odds(made == "oLush") == $1.low / $1.high
    - id: earth-as-in-temple
      about: in the Temple too, earth comes from one value of a roll of that size
      like: room-grid
      measure:
        size: distinct(roll("scripts/scrRoomGen4.gml:319"), arg1)
        wins: count(roll("scripts/scrRoomGen4.gml:319", it == 1 and room_kind() != 0))
        earth: count(create(oLush, room_kind() != 0))
      expect: [size == $1.high / $1.low, earth == wins, some(earth > 0)]
    - id: earth-share
      about: the share of earth among those tiles over many Cities, and that it does not look gold
      like: statue-room
      measure:
        earth: count(create(oLush, room_kind() != 0))
        tiles_rolled: count(roll("scripts/scrRoomGen4.gml:319", room_kind() != 0))
        golden: number(oLush, looks_gold())
        looks: distinct(write(oLush.sprite_index), string_copy(sprite_get_name(it), 1, 5))
      expect:
        - rate(earth, tiles_rolled) == $1.low / $1.high
        - golden == 0
        - {looks != none: looks == "sLush"}
    - id: earth-beyond-the-roll
      about: no side room has more earth than that roll gave it
      like: side-layouts
      with: {city: true}
      each: {}
      measure:
        added_earth: |
          count(create(oLush, in_watched_room())) - count(roll("scripts/scrRoomGen4.gml:319", it == 1 and in_watched_room()))
      expect: most(added_earth) == 0
      caveat: Those are the odds of the roll. A side room with trees has {most(added_earth)} more blocks of earth
  One block in a hundred (optional):
    - id: earth-under-trees
      about: the one side layout with trees has that many, on a floor of earth, in the City as in the Temple
      like: side-layouts
      measure:
        trunks: distinct(create(oTree, in_watched_room()), x)
        rooted: count(create(oTree, in_watched_room() and (y - 16) mod 128 == 80))
        ground: count(create(oLush, in_watched_room() and y == 240))
        golden: number(oLush, looks_gold())
      expect:
        - runs(rooted > 0) == 1
        - {rooted > 0: items(trunks) == $2}
        - {rooted > 0: ground == 8}
        - golden == 0
    - id: earth-same-look
      about: on each kind of roll for its look, earth is given the same picture in the City as in the Temple
      scene: city
      with: {pit: no, dark: no}
      each:
        city: [true, false]
        vein: [1, 25, 100]
      seeds: 3
      setup:
        - {force: 'roll("objects/oLush/create.gml:5")', to: vein}
      witness:
        made: count(create(oEntrance)) == 1
        vein: count(roll("objects/oLush/create.gml:5", (it >= 20) + (it >= 30) == (vein >= 20) + (vein >= 30))) > 0
      measure:
        earth: count(create(oLush))
        veins: distinct(within(write(oLush.sprite_index), "objects/oLush/create.gml:1-15"), sprite_get_name(it))
        golden: number(oLush, looks_gold())
      expect:
        - earth > 0
        - golden == 0
        - {vein == 1: veins == "sLushGold"}
        - {vein == 25: veins == "sLushGoldBig"}
        - {vein == 100: items(veins) == 0}
    - id: earth-replay
      about: the replay's City is built with blocks of earth, which do not look gold
      replay: fidelity/replays/city-of-gold-seed-9.txt
      frames: 6740..6746
      measure:
        earth: count(create(oLush, global.cityOfGold))
        golden: number(oLush, looks_gold())
      expect: [earth > 0, golden == 0]
  In the second clip:
    id: arrival-clip
    about: in the clip the City loads, a message comes, and the player goes down to the statue
    clip: city-of-gold/arrival
    measure:
      loaded: first(create(oXocBlock), global.currLevel)
      plain: plain_blocks()
      said: first(when(global.messageTimer > 0), global.message)
      descent: last(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)
      gap: lowest(oXocBlock, point_distance(x + 8, y + 8, oPlayer1.x, oPlayer1.y))
    expect: [loaded > 0, plain == 0, 'has(said, "CITY OF GOLD")', descent > 0, gap <= 32]
  The City can also (optional):
    id: city-pit
    about: with no roll forced, some Cities are a sacrifice pit, and those have its trap blocks
    like: statue-room
    measure: {pits: 'count(write(global.sacrificePit, it))', traps: count(create(oTrapBlock))}
    expect: [some(pits > 0), (traps > 0) == pits]
  and as the statue's (optional):
    - id: statue-in-pit
      about: the statue's room is written after the pit's, and can be the pit's own room of that row
      scene: city
      with: {pit: yes}
      rolls: roll("scripts/scrLevelGen.gml:136")
      measure:
        later: count(after(write(global.roomPath, it == 6), write(global.sacrificePit, it)))
        in_pit: room_column(lowest(oXocBlock, x)) == room_column(lowest(oTrapBlock, x))
        rows: kinds(oXocBlock, room_row(y) + 1)
      expect:
        - later == 1
        - some(in_pit)
        - {in_pit: rows == $1}
    - id: statue-in-some-pits
      about: with no roll for it forced, the statue is built in the pit's column in some Cities
      scene: city
      with: {pit: yes}
      seeds: 8
      expect: some(count(create(oXocBlock, in_pit(x))) > 0)
  The City can also be (optional):
    id: city-pit-odds
    about: how often a City is built with a pit's trap door
    scene: city
    rolls: roll("scripts/scrLevelGen.gml:71")
    witness: {made: count(create(oEntrance)) == 1}
    measure: {pits: 'count(write(global.sacrificePit, it))', traps: count(create(oTrapBlock))}
    expect: [odds(traps > 0) == $1, (traps > 0) == pits]
  The City's message then (optional):
    - id: message-gap
      about: the steps from the first message of a City that is a pit to its second
      scene: city
      with: {pit: yes, dark: no}
      steps:
        - start
        - {play: make-safe}
        - {wait: 900}
      witness: {watched_700: count(frames()) >= 700}
      measure: {waited: 'steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))'}
      expect: waited == $2
      known: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
      says: The next message comes {} steps after the one before
      words: 210 steps
      fix: 209 steps
      finding: message-gap
    - id: message-gap-replay
      about: the same gap in a game played from its start, with no staging
      replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
      frames: 7270..
      measure: {waited: 'steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))'}
      expect: waited == $2
      known: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
      says: The next message comes {} steps after the one before
      words: 210 steps
      fix: 209 steps
      finding: message-gap
    - id: message-order
      about: how often the City's message shows before the pit's, and that each showing sets the timer for the next
      like: message-gap
      measure:
        all_said: list(when(global.messageTimer > 0), global.message)
        last_said: last(when(global.messageTimer > 0), global.message + global.message2)
        timers: count(write(oPlayer1.alarm[1])) + count(write(oPlayer1.alarm[4]))
      expect: ['has(item(all_said, 1), "CITY OF GOLD")', 'item(all_said, 2) == item(all_said, 1)', items(all_said) - 1 ==
          $1, last_said == $3, timers == $1]
  The City's message then shows (optional):
    - id: message-order--2
      about: how often the City's message shows before the pit's, and that each showing sets the timer for the next
      like: message-gap
      measure:
        all_said: list(when(global.messageTimer > 0), global.message)
        last_said: last(when(global.messageTimer > 0), global.message + global.message2)
        timers: count(write(oPlayer1.alarm[1])) + count(write(oPlayer1.alarm[4]))
      expect: ['has(item(all_said, 1), "CITY OF GOLD")', 'item(all_said, 2) == item(all_said, 1)', items(all_said) - 1 ==
          $1, last_said == $4, timers == $1]
    - id: message-gap-shown
      about: the steps between the first two times that a message comes on screen in a City that is a pit
      like: message-gap
      measure:
        waited: steps(nth(when(global.messageTimer > 0), 1), nth(when(global.messageTimer > 0), 2))
        set_after: steps(nth(write(global.message), 1), nth(write(global.message), 2))
      expect: [waited == $3, set_after == $3]
    - id: message-twice-replay
      about: the replay's City shows its message that often and that far apart, and then the pit's
      like: message-gap-replay
      measure:
        waited: steps(nth(when(global.messageTimer > 0), 1), nth(when(global.messageTimer > 0), 2))
        showings: count(where(when(global.messageTimer > 0), string_pos("CITY OF GOLD", global.message) > 0))
        last_said: last(when(global.messageTimer > 0), global.message)
      expect: [waited == $3, showings == $1, last_said == $4]
  As the statue's room (optional):
    - id: statue-in-pit-odds
      about: how often the statue, placed after the pit, stands in the pit's column, and in which row
      like: statue-in-pit
      expect:
        - later == 1
        - odds(in_pit) == $2
        - {in_pit: rows == $1}
    - id: statue-in-pit-overall
      about: how often that is among all Cities
      scene: city
      rolls: ['roll("scripts/scrLevelGen.gml:71")', 'roll("scripts/scrLevelGen.gml:136")']
      measure: {shared: 'count(create(oXocBlock, in_pit(x)))'}
      expect: odds(shared > 0) == $3.low / $3.high
  The pit's shaft then (optional):
    id: statue-ends-shaft
    about: the statue stands under the whole trap door, with one room of shaft between; the lava and the rubies are still
      there, and open tiles lead down to them only when the statue is elsewhere
    scene: city
    with: {pit: yes}
    each:
      statue: [pit, away]
    setup:
      - force: roll("scripts/scrLevelGen.gml:136")
        to: (pit_column() + 2 * (statue == "away")) mod 4
    seeds: 20
    measure:
      over_statue: number(oTrapBlock, x >= lowest(oXocBlock, x) and x <= highest(oXocBlock, x))
      trap_blocks: number(oTrapBlock)
      rooms_between: room_row(lowest(oXocBlock, y)) - room_row(lowest(oTrapBlock, y)) - 1
      to_statue: number(oXocBlock, y == lowest(oXocBlock, y) and reaches(pit_left() + 72, 152, x + 8, y - 8, oSolid))
      to_lava: reaches(pit_left() + 72, 152, pit_left() + 72, lowest(oLava, y, room_kind() == 9) + 8, oSolid)
      lava: number(oLava, room_kind() == 9)
      rubies: number(oTemple, treasure == "Big Ruby" and room_kind() == 9)
    expect:
      - {statue == "pit": over_statue == trap_blocks}
      - {statue == "pit": rooms_between == 1}
      - {statue == "pit": to_statue > 0}
      - to_lava == (statue == "away")
      - lava > 0
      - rubies > 0
  So when the floor (optional):
    id: statue-catches-player
    about: after a lift of the pit's idol the player comes to rest on the statue; with the statue elsewhere, in lava
    scene: pit-fall
    with: {place: city}
    each:
      statue: [pit, away]
    seeds: 4
    measure:
      sprung: count(destroy(oTrapBlock))
      on_statue: number(oPlayer1, at(x, y + 10, oXocBlock) != noone)
      in_lava: count(when(at(oPlayer1.x, oPlayer1.y, oLava) != noone)) > 0
    expect: [sprung > 0, on_statue == (statue == "pit"), in_lava == (statue == "away")]
  In the clip below he (optional):
    - id: statue-pit-clip
      about: the clip's lift, a drop of about one room's height to the statue, the stun and the life lost
      clip: quirks/xoc-statue-in-sacrifice-pit
      measure:
        sprung: steps(when(name(oPlayer1.holdItem) == "oGoldIdol"), when(number(oTrapBlock) == 0))
        rooms_fallen: (last(frames(), oPlayer1.y) - first(frames(), oPlayer1.y)) / 128
        on_statue: number(oPlayer1, at(x, y + 10, oXocBlock) != noone)
        dazed: count(after(when(oPlayer1.stunned), destroy(oTrapBlock)))
        lost: -change(global.plife)
      expect: [sprung >= 0, 'rounded(rooms_fallen, 0) == 1', on_statue == 1, dazed == 1, lost == 1]
    - id: statue-pit-replay
      about: the replay has the same fall
      like: statue-pit-clip
      clip: ''
      replay: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt
      frames: 7520..7650
      expect: [sprung >= 0, 'rounded(rooms_fallen, 0) == 1', on_statue == 1, dazed == 1, lost == 1]
  The Lady Xoc statue in (optional): {no-claim: a clip's title}
  The City of Gold's Lady (optional):
    id: statue-pit-caption
    about: which of the pit's rooms the clip's statue is in
    like: statue-pit-clip
    measure:
      statue_row: kinds(oXocBlock, room_row(y) + 1)
      in_shaft: pit_has_statue() and global.cityOfGold
    expect: [in_shaft, statue_row == $1]
  The player lifts the (optional):
    - id: statue-pit-caption-fall
      about: the lift opens the floor, and a fall of about one room's height ends on the statue
      like: statue-pit-clip
      expect: [sprung >= 0, 'rounded(rooms_fallen, 0) == 1', on_statue == 1]
    - id: statue-pit-caption-lava
      about: he never reaches the lava, which lies that many rooms below the idol's
      like: statue-pit-clip
      measure:
        burnt: count(when(at(oPlayer1.x, oPlayer1.y, oLava) != noone))
        rooms_to_lava: room_row(lowest(oLava, y, in_pit(x))) - room_row(first(frames(), oPlayer1.y))
      expect: [burnt == 0, rooms_to_lava == $1]
  The roll for a:
    - id: dark-roll
      about: the City is dark on the same values of the roll as the Temple's level 15
      scene: city
      with: {pit: no}
      each:
        city: [true, false]
      rolls: roll("scripts/scrInitLevel.gml:169")
      witness:
        made: count(create(oEntrance)) == 1
        may_be_dark: not global.noDarkLevel and global.hadDarkLevel == global.darkLevel
      measure:
        darkened: last(write(global.darkLevel))
        value: first(roll("scripts/scrInitLevel.gml:169"))
      expect: [some(darkened) and some(not darkened), 'across(distinct(value, city and darkened)) == distinct(value, not
          city and darkened)', across(runs(city)) == runs(not city)]
    - id: dark-roll-skipped
      about: a quick level before rules the dark out, for the City as for the Temple
      scene: city
      with: {took: 5, dark: yes}
      each:
        city: [true, false]
      witness:
        made: count(create(oEntrance)) == 1
        dark: global.noDarkLevel and count(roll("scripts/scrInitLevel.gml:169", it == 1)) == 1
      measure: {darkened: last(write(global.darkLevel))}
      expect: darkened == 0
  and a dark City's:
    id: dark-message-order
    about: a dark City first says what a dark Temple level says, and the City's message comes next
    like: dark-message-gap
    each:
      city: [true, false]
    measure:
      first_said: first(when(global.messageTimer > 0), global.message + global.message2)
      next_said: first(nth(when(global.messageTimer > 0), 2), global.message)
    expect:
      - first_said != none
      - across(distinct(first_said, city)) == distinct(first_said, not city)
      - has(next_said, "CITY OF GOLD") == city
  and a dark City's message (optional):
    id: dark-message-gap
    about: the steps from a dark City's first message to its second
    scene: city
    with: {dark: yes, pit: no}
    each:
      pit: [no, yes]
    steps:
      - start
      - {play: make-safe}
      - {wait: 500}
    witness: {watched_700: count(frames()) >= 700}
    measure: {waited: 'steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))'}
    expect: waited == $1
    known: The timer is set to 210 inside an alarm event, and loses its first count on that same step.
    says: The next message comes {} steps after the one before
    words: 210 steps
    fix: 209 steps
    finding: message-gap
  Generation > and a dark City's (optional):
    id: dark-message-once
    about: in a dark City, pit or not, how long after the first message the City's comes on screen, and how often
    like: dark-message-gap
    steps:
      - start
      - {play: make-safe}
      - {wait: 900}
    measure:
      waited: steps(when(global.messageTimer > 0), nth(when(global.messageTimer > 0), 2))
      set_after: steps(nth(write(global.message), 1), nth(write(global.message), 2))
      showings: count(where(when(global.messageTimer > 0), string_pos("CITY OF GOLD", global.message) > 0))
    expect: [waited == $1, set_after == $1, showings == 1]
  Taking the City's exit:
    id: exit-to-olmec
    about: the exit of the City, like that of the Temple's level 15, leads to Olmec's level, where nothing is gold
    scene: leave-level-15
    each:
      city: [true, false]
    measure:
      reached: last(write(global.currLevel))
      olmec: count(create(oOlmec))
      lair: last(call(room_goto), room_get_name(arg0))
      flag: last(write(global.cityOfGold))
      golden: number(oSolid, looks_gold())
      stone: number(oTemple) > 0
    expect: [reached == $1, olmec == 1, lair == "rOlmec", flag == 0, golden == 0, stone]
  In the clip below the:
    - id: olmec-clip
      about: in the clip the player falls through the statue room's floor, exits, and Olmec's level loads
      clip: city-of-gold/to-olmec
      measure:
        beside: first(when(instance_exists(oPlayer1) and room_row(oPlayer1.y) == 3), lowest(oXocBlock, abs(x + 8 - oPlayer1.x)))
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
      known: He picks up only gold. The emerald by the exit is still there when he leaves.
      says: The player in the clip picks up only gold, and leaves the emerald by the exit
      words: an emerald
      fix: some gold
      finding: clip-emerald
    - id: olmec-clip-emerald-tally
      about: the game's tally of emeralds picked up rises by one in the clip
      clip: city-of-gold/to-olmec
      measure:
        emeralds: most(frames(), global.emeralds + global.bigemeralds) - first(frames(), global.emeralds + global.bigemeralds)
      expect: emeralds == 1
      known: He picks up only gold. The emerald by the exit is still there when he leaves.
      says: The player in the clip picks up only gold, and leaves the emerald by the exit
      words: an emerald
      fix: some gold
      finding: clip-emerald
  From the City of (optional): {no-claim: a clip's title}
  caption > The player drops through (optional):
    - id: olmec-caption
      about: the fall beside the statue and the exit
      like: olmec-clip
      expect: [kind == 6, beside <= 48, leaving > 0]
    - id: olmec-caption-emerald
      about: the player picks up an emerald
      like: olmec-clip-emerald
      expect: emeralds == 1
      known: He picks up only gold. The emerald by the exit is still there when he leaves.
      says: The player in the clip picks up only gold, and leaves the emerald by the exit
      words: an emerald
      fix: some gold
      finding: clip-emerald
  After the screen between (optional):
    id: olmec-caption-lair
    about: Olmec's level loads after the screen between levels
    like: olmec-clip
    expect: [leaving > 0, reached == $1, lair == "rOlmec"]
  Level generation makes the:
    id: monster-terms
    about: in the City as in the Temple, rolls of the same size each make their monster on a 1
    like: room-grid
    measure:
      cavemen: count(create(oCaveman)) - count(roll("scripts/scrEntityGen.gml:465", it == 1))
      hawkmen: count(create(oHawkman)) - count(roll("scripts/scrEntityGen.gml:466", it == 1))
      scarabs: count(create(oScarab)) - count(roll("scripts/scrEntityGen.gml:449", it == 1 and global.darkLevel))
      sizes: distinct(roll("scripts/scrEntityGen.gml:465-466"), arg1)
    expect: [cavemen == 0, hawkmen == 0, scarabs == 0, 'across(distinct(sizes, city)) == distinct(sizes, not city)']
  Cavemen and Hawkmen on:
    - id: monster-kinds
      about: Cavemen and Hawkmen stand on blocks, and Scarabs come only in the dark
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
        - {darkened: some(scarabs > 0)}
        - {not darkened: scarabs == 0}
    - id: tomb-lord-odds
      about: how often a Tomb Lord is tried for on each later Temple level and in the City, with every try made to succeed
      scene: temple-level
      with: {pit: no, dark: no}
      setup:
        - {force: 'roll("scripts/scrEntityGen.gml:457-460")', to: 1}
      each:
        level: [14, 15]
        city: [false, true]
      rolls: roll("scripts/scrEntityGen.gml:385")
      measure: {lords: 'count(after(create(oTombLord), write(global.darkLevel)))'}
      expect: odds(lords == 1) == $1
    - id: tomb-lord-sure-level
      about: the last Temple level on which the try needs no roll
      like: tomb-lord-odds
      setup:
        - {force: 'roll("scripts/scrEntityGen.gml:457-460")', to: 1}
        - {force: 'roll("scripts/scrEntityGen.gml:385")', to: 2}
      each:
        level: [13, 14, 15]
      rolls: []
      expect: across(most(level, lords > 0)) == $2
  The two path layouts:
    - id: tomb-lord-layouts
      about: with the level's own roll lost, the City's added layouts still hold one Tomb Lord each
      like: path-layouts
      expect:
        - {city: runs(lords == 1) == $1}
        - most(lords) == city
        - across(distinct(layout, city and lords == 0)) == distinct(layout, not city)
    - id: tomb-lord-layouts-roll-won
      about: they hold theirs when that roll is won, too
      like: city-no-sceptre
      witness: {made: count(create(oEntrance)) == 1, won: 'count(roll("scripts/scrEntityGen.gml:385", it == 1)) == 1'}
      measure: {placed: 'count(before(create(oTombLord), write(global.darkLevel)))'}
      expect: placed >= $1
  None of them leaves:
    - id: city-no-sceptre
      about: the City's Tomb Lords, from its layouts and from its roll, die without leaving one
      scene: kill-tomb-lords
      with: {level: 15, city: true, hedjet: true}
      measure: {dead: count(destroy(oTombLord)), sceptres: count(create(oSceptre))}
      expect: [dead >= 3, sceptres == 0]
    - id: sceptre-level-again
      about: the level whose Tomb Lord does
      like: sceptre-level
      expect: across(distinct(level, sceptres > 0)) == $1
  Magma Men rise from:
    id: magma-men
    about: the City's lava throws up magma that becomes a Magma Man
    scene: city
    with: {pit: no, dark: no}
    steps:
      - {play: make-safe}
      - {do: 'pool = find(oLava, spurt and can_stand_in(x - 16, y - 16))'}
      - {require: pool != noone}
      - {do: 'move_player_to(pool.x - 16, pool.y - 16)'}
      - {force: 'roll("objects/oLava/step.gml:12")', to: 1}
      - start
      - {wait: 1500, until: number(oMagmaMan) > 0}
    measure:
      thrower: sites(before(create(oMagma), create(oMagmaMan)))
      men: count(create(oMagmaMan))
    expect: ['has(thrower, "oLava")', men > 0]
  The Ghost never comes to:
    - id: ghost-clock
      about: long past its time, the Ghost comes to the City only if the Hedjet is taken away
      scene: city
      with: {pit: no, dark: no}
      each:
        hedjet: [true, false]
      steps:
        - {do: global.xtime = 3600000}
        - start
        - {wait: 8}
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
      with: {pit: yes, dark: no}
      steps:
        - {play: make-safe}
        - do: with (oDamsel) instance_destroy(); move_player_to(oGoldIdol.x - 8, oGoldIdol.y - 12)
        - {wait: 4}
        - start
        - {play: pick-up}
      measure: {sprung: count(destroy(oTrapBlock)), ghosts: count(create(oGhost))}
      expect: [sprung > 0, ghosts == 0]
    - id: ghost-door-needs-hedjet
      about: the door stays shut without the Hedjet
      like: door-opens
      expect: [{not hedjet: opened == 0}, across(some(opened))]
    - id: ghost-only-without-hedjet
      about: no Ghost comes to a player with the Hedjet, though he bombs an altar on three levels in a row
      scene: temple-level
      with: {level: 13, hedjet: true, pit: no, dark: no}
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}
      steps:
        - {play: bomb-altar}
        - {play: leave-altar}
        - {play: bomb-altar}
        - {play: leave-altar}
        - {play: bomb-altar}
      measure: {ghosts: 'count(create(oGhost, global.hasCrown))', altars: count(destroy(oSacAltarLeft))}
      expect: [altars > 0, ghosts == 0]
      known: Kali's third punishment brings the Ghost, Hedjet or not. The City itself has no altar.
      says: Kali's third punishment brings the Ghost even to a player with the Hedjet
      words: it only comes
      fix: unless Kali sends it, it only comes
      finding: ghost-and-hedjet
    - id: ghost-only-without-hedjet-ice
      about: nor when he bombs an altar in the Ice Caves, with Kali angered twice before
      scene: level
      with: {level: 12}
      steps:
        - {do: global.hasCrown = true; global.kaliPunish = 2}
        - {play: bomb-altar}
      measure: {ghosts: 'count(create(oGhost, global.hasCrown))', altars: count(destroy(oSacAltarLeft))}
      expect: [altars > 0, ghosts == 0]
      known: Kali's third punishment brings the Ghost, Hedjet or not. The City itself has no altar.
      says: Kali's third punishment brings the Ghost even to a player with the Hedjet
      words: it only comes
      fix: unless Kali sends it, it only comes
      finding: ghost-and-hedjet
  The Temple's Arrow Traps:
    id: hazards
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
    expect: [some(arrows > 0) and some(spears > 0) and some(smashers > 0) and some(lava > 0), tops == spears, smashers ==
        smash_wins, spears <= spear_wins, arrows <= arrow_wins, 'across(distinct(sizes, city)) == distinct(sizes, not city)']
  The City has no:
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
  Breaking a gold block:
    - id: block-gold
      about: the chunks and nuggets that one block gives, for both kinds of block and both tools
      scene: break-block
      each:
        kind: [oTemple, oPushBlock]
        tool: [bomb, mattock]
      measure:
        broken: count(destroy(oSolid, id == wall))
        chunks: count(create(oGoldChunk, in_tile(tx, ty)))
        nuggets: count(create(oGoldNugget, in_tile(tx, ty)))
      expect: [broken == 1, chunks == $1, nuggets == 1]
    - id: block-gives-no-more
      about: and nothing else
      like: gold-blocks-give-only-gold
  The gold stone blocks:
    - id: stone-block-odds
      about: how often a tile that becomes stone, always or by chance, becomes a stone block
      scene: city
      with: {pit: no, dark: no}
      each:
        tile_kind: [1, 2]
      rolls: roll("scripts/scrRoomGen4.gml:320-325", tile == string(tile_kind) and arg1 > 2)
      measure:
        made: first(after(create(oSolid), roll("scripts/scrRoomGen4.gml:320-325", tile == string(tile_kind) and arg1 > 2)))
      expect: odds(made == "oBlock") == $1
    - id: stone-blocks-stay
      about: the stone blocks that the roll makes are all in the finished level
      scene: city
      seeds: 10
      measure: {made: count(create(oBlock)), kept: number(oBlock)}
      expect: sum(kept) == sum(made)
      caveat: Those are the odds of the roll. In {runs()} Cities, traps then replaced {sum(made) - sum(kept)} of {sum(made)}
        stone blocks
    - id: stone-block-gives-nothing
      about: a stone block breaks into nothing, and into gold once its mark is taken off
      like: block-gold
      with: {kind: oBlock}
      each:
        tool: [bomb, mattock]
        marked: [true, false]
      expect:
        - broken == 1
        - {marked: chunks + nuggets == 0}
        - {not marked: chunks == 3 and nuggets == 1}
    - id: stone-block-gives-no-gem
      about: nor does it leave any other treasure or item
      like: gold-blocks-give-only-gold
      with: {kind: oBlock}
      each:
        tool: [bomb, mattock]
      expect: [broken == 1, items(gold) == 0, things == 0]
    - id: stone-blocks-marked
      about: generation marks every stone block, in the City and in the Temple
      like: room-grid
      measure:
        unmarked: number(oBlock, not cleanDeath)
        marks: count(write(oBlock.cleanDeath, it))
      expect: [unmarked == 0, marks > 0]
    - id: stone-blocks-no-trace
      about: on each Temple level a broken stone block leaves no rubble either
      scene: break-block
      with: {kind: oBlock, tool: mattock, city: false}
      each:
        level: [13, 14, 15]
      measure:
        broken: count(destroy(oSolid, id == wall))
        rubble: count(create(oRubble)) + count(create(oRubbleSmall))
      expect: [broken == 1, rubble == 0]
  In the clip below a (optional):
    - id: stone-block-clip
      about: the clip's blast first takes a stone block and its golden neighbour, which gives chunks and a nugget; all the
        gold of the blast comes from the Temple's stone
      clip: quirks/city-stone-block-no-gold
      measure:
        bombed: steps(create(oExplosion), destroy(oBlock))
        stone: count(destroy(oBlock, global.cityOfGold))
        apart: abs(first(destroy(oBlock), x) - first(destroy(oTemple, looks_gold()), x)) + abs(first(destroy(oBlock), y)
          - first(destroy(oTemple, looks_gold()), y))
        chunks: count(before(create(oGoldChunk), nth(destroy(oTemple), 2)))
        nuggets: count(before(create(oGoldNugget), nth(destroy(oTemple), 2)))
        other_gold: count(create(oTreasure)) - count(within(create(oTreasure), "objects/oTemple/destroy.gml:21-32"))
      expect: [bombed >= 0, stone == 1, apart == 16, chunks > 1, nuggets == 1, other_gold == 0]
    - id: stone-block-replay
      about: the replay has the same blast
      like: stone-block-clip
      clip: ''
      replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt
      frames: 7720..7900
      expect: [bombed >= 0, stone == 1, apart == 16, chunks > 1, nuggets == 1, other_gold == 0]
  A stone block in (optional):
    id: stone-block-title
    about: the clip's stone block leaves no gold
    like: stone-block-clip
    expect: [stone == 1, nuggets > 0, other_gold == 0]
  A bomb in the (optional):
    id: stone-block-caption
    about: the blast takes a stone block and its golden neighbour
    like: stone-block-clip
    expect: [bombed >= 0, stone == 1, apart == 16]
  The temple block gives (optional):
    - id: stone-block-caption-gold
      about: what the neighbour gives, and that no gold comes from the stone block
      like: stone-block-clip
      expect: [chunks == $1, nuggets == 1, other_gold == 0]
    - id: stone-block-caption-trace
      about: a stone block leaves gold only once its mark is taken off
      like: stone-block-gives-nothing
      expect: [broken == 1, (chunks + nuggets > 0) == not marked]
    - id: stone-block-caption-marks
      about: generation marks all stone blocks, in the City and in the Temple
      like: stone-blocks-marked
      expect: [unmarked == 0, marks > 0]
  The gold blocks hide:
    - id: no-buried-gems
      about: gems and items are buried in the Temple's stone, and in the City their rolls are not made
      like: room-grid
      measure:
        tries: count(roll("objects/oTemple/create.gml:12-15"))
        buried: count(create(oTreasure, buried_in(oTemple))) + count(create(oItem, buried_in(oTemple)))
      expect: [(tries > 0) == not city, some(buried > 0) == not city]
    - id: gold-blocks-give-only-gold
      about: a broken gold block leaves no treasure or item but its chunks and nugget
      like: block-gold
      measure:
        broken: count(destroy(oSolid, id == wall))
        gold: distinct(create(oTreasure, in_tile(tx, ty)))
        things: count(create(oItem, in_tile(tx, ty)))
      expect: [broken == 1, 'gold == "oGoldChunk, oGoldNugget"', things == 0]
  Only the odd block:
    - id: earth-hides-gems
      about: a block of earth in the City can have each gem, or an item, buried in it
      scene: city
      with: {pit: no, dark: no}
      each:
        prize: [11, 12, 13, 14]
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
      like: statue-gems
      measure: {gems: 'count(create(oTreasure, it != "oGoldChunk" and it != "oGoldNugget"))'}
      expect: gems == 0
      known: Six blocks of the statue hide gems too, two each.
      says: Six blocks of the Lady Xoc statue hide gems too
      words: Only the odd block of earth
      fix: Outside the statue, only the odd block of earth
      finding: statue-hides-gems
    - id: only-earth-holds-gems
      about: over many Cities, no block outside a pit's bottom room holds a gem of its own
      like: statue-room
      measure: {holders: 'number(oSolid, treasure != "" and room_kind() != 9)'}
      expect: holders == 0
      known: Six blocks of the statue hold gems too.
      says: Six blocks of the Lady Xoc statue hide gems too
      words: Only the odd block of earth
      fix: Outside the statue, only the odd block of earth
      finding: statue-hides-gems
  and on a City:
    - id: pit-floor-rubies
      about: the blocks of the pit's floor that give a big ruby, one each
      scene: bomb-pit-floor
      measure:
        holders: count(destroy(oTemple, treasure != ""))
        left: number(oTemple, treasure != "")
        rubies: count(create(oRubyBig, in_tile(x - 8, ty)))
        columns: distinct(create(oRubyBig), x)
      expect: [holders == $1, left == 0, rubies == $1, items(columns) == $1]
    - id: pit-floor-under-lava
      about: with the pool at its widest, each block that holds a ruby has lava on it
      scene: city
      with: {pit: yes}
      measure:
        under_lava: number(oTemple, treasure == "Big Ruby" and at(x + 8, y - 8, oLava) != noone)
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:328-332")', to: arg0}
      expect: under_lava == $1
  Two of the vault:
    id: vault-contents
    about: the vaults with several rows of treasure and one box, and the remaining one with only boxes
    like: side-layouts
    with: {city: true}
    each: {}
    measure:
      shelves: distinct(before(create(oGoldBars, in_watched_room()), write(global.darkLevel)), y)
      boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
      rock: count(before(create(oSolid, in_watched_room()), write(global.darkLevel)))
    expect:
      - runs(items(shelves) > 1 and boxes == 1) == $1
      - runs(boxes > 0) == $2
      - {boxes > 0 and items(shelves) == 0: boxes == $3}
      - {boxes > 0: rock > 40}
  Each treasure tile rolls:
    id: vault-roll-order
    about: each gem's roll is made on just the tiles where the rolls before it lost
    scene: city-vaults
    each:
      winner: [366, 367, 368, 0]
    setup:
      - {force: 'roll("scripts/scrRoomGen4.gml:366")', to: 1 + (winner != 366)}
      - {force: 'roll("scripts/scrRoomGen4.gml:367")', to: 1 + (winner != 367)}
      - {force: 'roll("scripts/scrRoomGen4.gml:368")', to: 1 + (winner != 368)}
    measure:
      ruby: count(roll("scripts/scrRoomGen4.gml:366"))
      sapphire: count(roll("scripts/scrRoomGen4.gml:367"))
      emerald: count(roll("scripts/scrRoomGen4.gml:368"))
      placed: count(before(create(oTreasure, not solid_at(x, y)), write(global.darkLevel)))
    expect: [ruby > 0, placed == ruby, sapphire == ruby * (winner != 366), emerald == sapphire * (winner != 367)]
  Treasure A Big Ruby:
    - id: vault-ruby
      about: how often a treasure tile is a big ruby
      scene: city-vaults
      rolls: roll("scripts/scrRoomGen4.gml:366")
      measure: {made: 'first(after(create(oTreasure), roll("scripts/scrRoomGen4.gml:366")))'}
      expect: odds(made == "oRubyBig") == $1
    - id: vault-sapphire
      about: how often one that is no ruby is a big sapphire
      like: vault-ruby
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:366")', to: 2}
      rolls: roll("scripts/scrRoomGen4.gml:367")
      expect: odds(made == "oSapphireBig") == $2
    - id: vault-emerald
      about: how often one that is neither is a big emerald; the rest are Gold Bars
      like: vault-ruby
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:366-367")', to: 2}
      rolls: roll("scripts/scrRoomGen4.gml:368")
      expect:
        - odds(made == "oEmeraldBig") == $3
        - {made != "oEmeraldBig": made == "oGoldBars"}
    - id: vault-treasure-in-both
      about: in both vaults with shelves, every treasure tile is what the first roll that it wins gives
      like: vault-roll-order
      each:
        vault: [13, 14]
        winner: [366, 367, 368, 0]
      measure:
        made: distinct(within(create(oTreasure), "scripts/scrRoomGen4.gml:364-370"))
      expect:
        - {winner == 366: made == "oRubyBig"}
        - {winner == 367: made == "oSapphireBig"}
        - {winner == 368: made == "oEmeraldBig"}
        - {winner == 0: made == "oGoldBars"}
  A box A Chest:
    id: vault-box
    scene: city-vaults
    each:
      vault: [13, 14, 12]
    rolls: roll("scripts/scrRoomGen4.gml:361")
    witness: {made: count(create(oEntrance)) == 1}
    measure: {made: 'first(after(create(oItem), roll("scripts/scrRoomGen4.gml:361")))'}
    expect: [odds(made == "oChest") == $1, odds(made == "oCrate") == $1]
    about: how often a box is a Chest, and how often a Crate, in each of the vaults
  The statue is:
    - id: statue-size
      about: the statue's blocks as it is built, its width and height, and how many are given a gem
      scene: city
      seeds: 40
      measure:
        blocks: count(create(oXocBlock))
        columns: distinct(create(oXocBlock), x)
        rows: distinct(create(oXocBlock), y)
        set: number(oXocBlock, treasure != "")
      expect: [blocks == $1, items(columns) == $2, items(rows) == $3, set == $4]
    - id: statue-stays-whole
      about: the finished statue has all its blocks, where each of them that rolls for a Spear Trap wins
      scene: city
      with: {pit: no, dark: no}
      setup:
        - {force: 'roll("scripts/scrEntityGen.gml:420", object_index == oXocBlock)', to: 1}
      seeds: 4
      measure: {blocks: number(oXocBlock)}
      expect: least(blocks) == $1
      caveat: A Spear Trap can take the place of a top corner, which leaves as few as {least(blocks)} blocks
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
      expect: [broken == $1, brow == "2/1", items(sapphire_blocks) == $5, items(emerald_blocks) == $6, items(ruby_blocks)
          == 1, diamonds == $7, rubies == $7, sapphires / items(sapphire_blocks) == $7, emeralds / items(emerald_blocks)
          == $7, chunks / broken == 3, nuggets / broken == 1]
  In the clip a:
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
      expect: [bombed >= 0, lowest_broken < 48, brow == 1, diamonds == $1, chunks > 0, nuggets > 0]
    - id: statue-replay
      about: the replay's first bomb at the statue does the same
      like: statue-clip
      clip: ''
      replay: fidelity/replays/city-of-gold-seed-9-xoc-gems.txt
      frames: 6985..7200
      expect: [bombed >= 0, lowest_broken < 48, brow == 1, diamonds == $1]
  The Lady Xoc statue (optional): {no-claim: a clip's title}
  The player bombs the (optional):
    id: statue-caption
    about: a bomb takes the statue's top
    like: statue-clip
    expect: [bombed >= 0, lowest_broken < 48]
  Its blocks break into (optional):
    id: statue-caption-drops
    about: the blocks give gold and the brow's gives diamonds
    like: statue-clip
    expect: [chunks > 0, nuggets > 0, brow == 1, diamonds == $1]
  Shops come as in:
    - id: shop-odds
      about: how often a City or Temple with its path down the right side gets a shop; never after the Black Market
      scene: city
      with: {pit: no, dark: no}
      setup:
        - {do: global.madeBlackMarket = market}
        - {force: 'roll("scripts/scrLevelGen.gml:25")', to: 3}
        - {force: 'roll("scripts/scrLevelGen.gml:93")', to: 5}
      each:
        city: [true, false]
        market: [false, true]
      rolls: roll("scripts/scrLevelGen.gml:240")
      measure:
        shops: count(write(global.roomPath, it == 4 or it == 5))
        keepers: count(create(oShopkeeper))
      expect:
        - {not market: odds(keepers > 0) == $1}
        - {market: keepers == 0}
        - shops == keepers
    - id: shop-odds-any-path
      about: the odds are the same where the path goes straight down the left side
      like: shop-odds
      setup:
        - {force: 'roll("scripts/scrLevelGen.gml:25")', to: 0}
        - {force: 'roll("scripts/scrLevelGen.gml:92")', to: 5}
      each: {}
      expect: odds(keepers > 0) == $1
      caveat: Those are the odds of the roll. A shop also needs a free room beside the path, and a path straight down
        the left side has none
    - id: shop-follows-roll
      about: the roll's odds are the shop's, because every City that wins it has a shop
      scene: city
      setup:
        - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
      seeds: 20
      measure: {keepers: count(create(oShopkeeper))}
      expect: keepers == 1
      caveat: Of {runs()} Cities that won the roll, {runs(keepers > 0)} had a place for a shop
    - id: shop-level
      about: the level on which the City's shop roll is made, which is also that roll's size
      like: city-by-gold-door
      measure:
        reached: last(write(global.currLevel))
        size: last(roll("scripts/scrLevelGen.gml:240"), arg1)
      expect: [reached == $2, size == $2]
  Treasure is scattered over:
    - id: scattered-treasure
      about: the script that scatters the Mines' treasure is run on the City's blocks too, and lays treasure on them
      scene: temple-level
      with: {city: false}
      each:
        level: [2, 15]
      setup:
        - {if: level == 15, do: global.cityOfGold = true}
      seeds: 6
      measure:
        blocks: count(call(scrTreasureGen))
        laid: count(after(create(oGoldBar, solid_at(x, y + 8)), write(global.darkLevel)))
        makers: sites(after(create(oGoldBar), write(global.darkLevel)))
      expect: [blocks > 0, laid > 0, 'has(makers, "scrTreasureGen")']
    - id: scattered-by-the-same-rolls
      about: in the City as in the Mines, a block gets treasure when it wins a roll and not otherwise
      like: scattered-treasure
      each:
        level: [1, 15]
      measure:
        laid: count(within(create(oTreasure), "scripts/scrTreasureGen.gml:42-133"))
        wins: |
          count(roll("scripts/scrTreasureGen.gml:89-93", it == 1)) + count(roll("scripts/scrTreasureGen.gml:101-102", it == 1))
          + count(roll("scripts/scrTreasureGen.gml:112-123", it == 1))
      expect: [laid > 0, laid == wins]
    - id: scattered-at-the-same-odds
      about: with every roll lost, so that each is made, they are of the same sizes in both, and nothing is laid
      like: scattered-by-the-same-rolls
      setup:
        - {if: level == 15, do: global.cityOfGold = true}
        - {force: 'roll("scripts/scrTreasureGen.gml:42-133")', to: arg1}
      seeds: 2
      measure:
        laid: count(within(create(oTreasure), "scripts/scrTreasureGen.gml:42-133"))
        loose: distinct(roll("scripts/scrTreasureGen.gml:44-45"), arg1)
        boxes: distinct(roll("scripts/scrTreasureGen.gml:65-69"), arg1)
        alcove: distinct(roll("scripts/scrTreasureGen.gml:89-93"), arg1)
        tunnel: distinct(roll("scripts/scrTreasureGen.gml:101-102"), arg1)
        tunnel_gems: distinct(roll("scripts/scrTreasureGen.gml:112-114"), arg1)
        open_floor: distinct(roll("scripts/scrTreasureGen.gml:122-123"), arg1)
      expect:
        - laid == 0
        - items(loose) * items(boxes) * items(alcove) * items(tunnel) * items(tunnel_gems) * items(open_floor) > 0
        - across(distinct(loose, level == 1) == distinct(loose, level == 15))
        - across(distinct(boxes, level == 1) == distinct(boxes, level == 15))
        - across(distinct(alcove, level == 1) == distinct(alcove, level == 15))
        - across(distinct(tunnel, level == 1) == distinct(tunnel, level == 15))
        - across(distinct(tunnel_gems, level == 1) == distinct(tunnel_gems, level == 15))
        - across(distinct(open_floor, level == 1) == distinct(open_floor, level == 15))
  The Lady Xoc statue's:
    - id: statue-gems-need-city
      about: once the level no longer counts as the City, the statue gives neither gold nor gems
      scene: bomb-statue
      each:
        ended: [false, true]
      measure:
        broken: count(destroy(oXocBlock))
        gems: count(create(oDiamond)) + count(create(oRubyBig)) + count(create(oSapphireBig)) + count(create(oEmeraldBig))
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
  The City's side room:
    id: side-roll
    about: the City's roll, the one value that it changes, and the rooms that the two numbers give
    like: side-layouts
    measure:
      rolled: last(roll("scripts/scrRoomGen4.gml:72-86", in_watched_room()))
      used: first(line("scripts/scrRoomGen4.gml:90", in_watched_room()), n)
      idols: count(create(oGoldIdol, in_watched_room()))
      boxes: count(before(create(oItem, in_watched_room() and is_box()), write(global.darkLevel)))
    expect:
      - {city: least(rolled) == $1.low}
      - {city: most(rolled) == $1.high}
      - {city: 'distinct(rolled, used != rolled) == $2'}
      - {city: 'distinct(used, used != rolled) == $3'}
      - {not city: 'distinct(used, idols > 0) == $2'}
      - {city: idols == 0}
      - {city: 'most(used, boxes > 0) == $3'}
      - {city: runs(boxes > 0) == $4}
  FAQ > Through the gold door:
    - id: faq-door-level
      about: the level that has the gold door
      like: door-level
      expect: across(distinct(level, doors > 0)) == $1
    - id: faq-door-keys
      about: the door opens for a carried Sceptre with the Hedjet
      like: door-opens
      expect: opened == (hedjet and sceptre == "held")
  The Sceptre comes from:
    - id: faq-sceptre
      about: the level whose Tomb Lord leaves the Sceptre
      like: sceptre-level
      expect: across(distinct(level, sceptres > 0)) == $1
    - id: faq-hedjet
      about: the Hedjet is made in one place, within the Moai of an Ice Caves level
      scene: level
      with: {level: 12}
      measure:
        makers: places(create(oCrown))
        area: last(write(global.levelType))
        inside: number(oCrown, x > lowest(oMoai, x) and x < lowest(oMoai3, x) and y > lowest(oMoai, y) and y < lowest(oMoai,
          bbox_bottom))
      expect: [items(makers) == 1, area == 2, inside == 1]
  Level 15:
    id: faq-level
    about: the City's level number
    like: city-by-gold-door
    expect: {statue: reached == $1}
  It takes the place:
    - id: faq-replaces
      about: the City and the Temple level that it replaces have one number
      like: city-by-gold-door
      expect: [reached == $1, area == 3, statue == gold]
    - id: faq-exit
      about: both lead to Olmec's level
      like: exit-to-olmec
      expect: [reached == $2, olmec == 1]
  Blocks of gold each:
    - id: faq-block-gold
      about: what the Temple's stone and push blocks give
      like: block-gold
      expect: [chunks == $1, nuggets == 1]
    - id: faq-each-block
      about: the gold stone blocks give chunks too, by bomb or by Mattock
      like: block-gold
      with: {kind: oBlock}
      each:
        tool: [bomb, mattock]
      expect: [broken == 1, chunks == $1]
      known: The gold stone blocks, one in ten, give nothing.
      words: each breaking
      fix: most of them breaking
      says: The gold stone blocks break into nothing
      finding: stone-block-gold
    - id: faq-vault-bars
      about: vaults hold Gold Bars and big gems
      like: vault-emerald
      expect: [some(made == "oGoldBars"), some(made == "oEmeraldBig")]
    - id: faq-vault-boxes
      about: vaults hold Chests and Crates
      like: vault-box
      expect: distinct(made) == "oChest, oCrate"
    - id: faq-statue
      about: the statue's gems
      like: statue-gems
      expect: [items(brow) == 1, items(sapphire_blocks) > 1, items(emerald_blocks) > 1, items(ruby_blocks) == 1]
  Yes the Temple's Cavemen:
    - id: faq-monsters
      about: the City has Cavemen and Hawkmen
      like: monster-kinds
      expect: [some(cavemen > 0), some(hawkmen > 0)]
    - id: faq-tomb-lords
      about: the City's own layouts that hold a Tomb Lord
      like: path-layouts
      expect:
        - {city: runs(lords == 1) == $1}
        - {not city: lords == 0}
  The Ghost never comes since:
    - id: faq-ghost
      about: in the City the Hedjet keeps the Ghost away
      like: ghost-clock
      expect: ghosts == not hedjet
    - id: faq-ghost-door
      about: the door needs the Hedjet
      like: door-opens
      expect: [{not hedjet: opened == 0}, across(some(opened))]
  Found here Chest In (optional):
    id: found-chest
    about: vaults can hold a Chest
    like: vault-box
    expect: some(made == "oChest")
  Found here Crate In (optional):
    id: found-crate
    about: vaults can hold a Crate
    like: vault-box
    expect: some(made == "oCrate")
  Found here Gold Bars (optional):
    id: found-gold-bars
    about: the side layouts that hold Gold Bars are vaults of the City
    like: side-layouts
    measure:
      bars: count(before(create(oGoldBars, in_watched_room()), write(global.darkLevel)))
      used: last(before(write(oRoom.n, in_watched_room()), line("scripts/scrRoomGen4.gml:90", in_watched_room())))
    expect:
      - some(bars > 0) == city
      - {bars > 0: used > 12}
  Found here Gold Chunk (optional):
    - id: found-chunks
      about: the Temple's stone and push blocks hold chunks
      like: block-gold
      expect: chunks > 0
    - id: found-chunks-every-block
      about: so do the stone blocks
      like: faq-each-block
      expect: [broken == 1, (chunks > 0) == true]
      known: The gold stone blocks, one in ten, give nothing.
      words: every block
      fix: most blocks
      says: The gold stone blocks break into nothing
      finding: stone-block-gold
  Found here Gold Nugget (optional):
    - id: found-nuggets
      about: the Temple's stone and push blocks hold a nugget
      like: block-gold
      expect: nuggets > 0
    - id: found-nuggets-every-block
      about: so do the stone blocks
      like: faq-each-block
      expect: [broken == 1, (nuggets > 0) == true]
      known: The gold stone blocks, one in ten, give nothing.
      words: every block
      fix: most blocks
      says: The gold stone blocks break into nothing
      finding: stone-block-gold
