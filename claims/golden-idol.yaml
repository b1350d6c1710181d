format: 2
page: golden-idol
claims:
  A squat golden idol (optional):
    id: picture
    about: the description of the idol's picture
    unchecked: a picture needs human eyes
  Value $5,000 (optional):
    id: infobox-value
    about: its worth in the first area
    like: value-by-area
    expect: {area == "mines": paid == $1}
  Found in The Mines (optional):
    id: infobox-found-in
    about: each of the four areas and the pit can have an idol
    like: one-idol-a-level
    expect: {area != "graveyard" and area != "city": some(idols > 0)}
  For the Jungle graveyard's: {no-claim: points to another page}
  The Golden Idol is:
    - id: summary-value
      about: an idol pays least in the Mines
      like: value-by-area
      expect:
        - {area == "mines": paid == $1}
        - {area != "mines": paid > $1}
    - id: summary-trap
      like: every-area-has-a-trap
      expect: {area != "ice-caves": sprung}
      about: an idol's lift springs a trap
    - id: summary-trap-ice
      about: so does the lift of the Ice Caves' idol
      like: every-area-has-a-trap
      expect: sprung
      caveat: Lifting the idol in the Ice Caves sets off nothing
  Unlike gold and gems:
    - id: not-by-touch
      about: standing on an idol earns nothing, where a gold bar or a gem on the same spot is collected
      scene: idol-room
      each:
        loot: [nothing, gold, gem]
      steps:
        - {if: loot == "gold", do: 'instance_create(idol_x, idol_y, oGoldBar)'}
        - {if: loot == "gem", do: 'instance_create(idol_x, idol_y, oRubyBig)'}
        - start
        - {wait: 30}
      measure:
        earned: change(global.money + global.collect)
        touching: number(oGoldIdol, place_meeting(x, y, oPlayer1) and not held)
      expect:
        - touching == 1
        - {loot == "nothing": earned == 0}
        - {loot != "nothing": earned > 0}
    - id: value-range
      about: carried out, it pays more in each deeper area
      like: value-by-area
      expect:
        - {area == "mines": paid == $1}
        - {area == "temple": paid == $2}
        - across(most(paid, area == "mines") < least(paid, area == "jungle"))
        - across(most(paid, area == "jungle") < least(paid, area == "ice-caves"))
        - across(most(paid, area == "ice-caves") < least(paid, area == "temple"))
  Each area's idol room:
    - id: every-area-has-a-trap
      about: in all four areas, lifting the idol springs something
      like: trap-by-area
      measure:
        sprung: count(create(oBoulder)) + count(destroy(oTrapBlock)) + count(write(oCeilingTrap.status)) > 0
      expect: sprung
      known: The lift has no branch for the Ice Caves (objects/oPlayer1/step.gml:1225-1282), as the page's table of
        traps says. The thin ice breaks under the player, lift or no lift.
      says: Lifting the idol in the Ice Caves sets off nothing
      words: Each area's
      fix: Outside the Ice Caves, each area's
      finding: ice-caves-idol-trap
    - id: ice-room-answers-a-lift
      about: the Ice Caves' room fares differently when the idol is lifted than when the player only stands there
      scene: idol-room
      with: {area: ice-caves}
      each:
        lift: [true, false]
      steps:
        - start
        - {if: lift, play: pick-up}
        - {wait: 40}
      measure:
        ice_lasts: steps(start(), destroy(oThinIce))
        upheaval: count(write(global.shake, it > 0)) + count(create(oSolid)) + count(destroy(oSolid))
      expect: across(items(distinct(ice_lasts)) > 1 or items(distinct(upheaval)) > 1)
      known: The lift has no branch for the Ice Caves (objects/oPlayer1/step.gml:1225-1282), as the page's table of
        traps says. The thin ice breaks under the player, lift or no lift.
      says: Lifting the idol in the Ice Caves sets off nothing
      words: Each area's
      fix: Outside the Ice Caves, each area's
      finding: ice-caves-idol-trap
    - id: first-and-last-trap
      about: the Mines' trap is a boulder, the Temple's its ceiling
      like: trap-by-area
      expect:
        - {area == "mines": boulders == 1}
        - {area == "temple": lowered > 0}
  A level has one:
    - id: one-idol-a-level
      about: no level gets a second idol, even when every side room's rolls favour one
      scene: idol-level
      each:
        area: [mines, jungle, graveyard, ice-caves, temple, pit, city, city-pit]
      seeds: 10
      witness: {made: count(create(oEntrance)) == 1}
      measure: {idols: number(oGoldIdol)}
      expect: across(most(idols)) == $1
    - id: no-idol-on-special-levels
      about: the Black Market, a Yeti lair and Olmec's lair stay within the limit too
      scene: level
      each:
        kind: [market, yeti, olmec]
      with: {level: 2}
      seeds: 4
      setup:
        # The market's generator counts on a row that any earlier level has filled in.
        - {do: 'for (column = 0; column < 4; column += 1) global.roomPath[column, 4] = 0'}
        - {if: kind == "market", do: global.currLevel = 6; global.genBlackMarket = true}
        - {if: kind == "yeti", do: global.currLevel = 11; global.madeMoai = true}
        - {if: kind == "olmec", do: global.currLevel = 16}
        - {force: 'roll("scripts/scrLevelGen.gml:222")', to: arg1}
        - {force: 'roll("scripts/scrLevelGen.gml:234")', to: 1}
      measure:
        idols: number(oGoldIdol)
        special: global.blackMarket or global.yetiLair or room == rOlmec
      expect: [special, idols <= $1]
  The idol's base value:
    id: value-by-area
    about: what the idol pays at the exit, on each area's first and last level
    scene: idol-carried-out
    each:
      area: [mines, jungle, ice-caves, temple]
      later: [0, 3]
    measure: {paid: change(global.money), credited: 'first(write(global.collect, it > 0))'}
    expect:
      - paid == credited
      - {area == "mines": paid == $1}
      - {area == "jungle": paid == $1 * $2}
      - {area == "ice-caves": paid == $1 * $3}
      - {area == "temple": paid == $1 * $4}
  The Mines $5,000:
    id: value-mines
    about: its worth in the Mines
    like: value-by-area
    expect: {area == "mines": paid == $1}
  The Jungle $10,000:
    id: value-jungle
    about: its worth in the Jungle
    like: value-by-area
    expect: {area == "jungle": paid == $1}
  The Ice Caves $15,000:
    id: value-ice
    about: its worth in the Ice Caves
    like: value-by-area
    expect: {area == "ice-caves": paid == $1}
  The Temple $20,000:
    id: value-temple
    about: its worth in the Temple
    like: value-by-area
    expect: {area == "temple": paid == $1}
  Level generation builds an:
    id: idol-room-is-a-side-room
    about: an idol room is a single room off the path, and a level never has two
    like: one-idol-a-level
    measure:
      rooms: count(write(oGame.idol, it and not global.sacrificePit))
      off_path: number(oGoldIdol, global.roomPath[scrGetRoomX(x), scrGetRoomY(y)] == 0)
      at_doors: |
        room_with(oGoldIdol) == room_with(oEntrance) or room_with(oGoldIdol) == global.endRoomX + 4 * global.endRoomY
    expect:
      - {rooms > 0: off_path == $1}
      - {rooms > 0: at_doors == false}
      - across(most(rooms)) == $2
  The Mines 1:
    - id: mines-idol-odds
      about: how often a Mines side room that is no altar room gets the idol
      scene: idol-level
      rolls: ['roll("scripts/scrRoomGen.gml:98")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen.gml:98"), room_number(x, y))
      expect: odds(built) == $1
    - id: mines-altar-odds
      about: how often a Mines side room becomes the altar room, which then has no idol
      scene: idol-level
      rolls: ['roll("scripts/scrRoomGen.gml:87")']
      witness: {made: count(create(oEntrance)) == 1, level: global.currLevel > 1}
      measure:
        shrine: room_with(oSacAltarLeft) == first(roll("scripts/scrRoomGen.gml:87"), room_number(x, y))
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen.gml:87"), room_number(x, y))
      expect: [odds(shrine) == $3, built != shrine]
    - id: mines-altar-levels
      about: the first level on which a winning roll gives an altar
      scene: idol-level
      each:
        later: [0, 1, 2, 3]
      setup:
        - {force: 'roll("scripts/scrRoomGen.gml:87")', to: 1}
      witness:
        made: count(create(oEntrance)) == 1
        level: global.currLevel == later + 1
        won: count(roll("scripts/scrRoomGen.gml:87", it == 1)) > 0
      measure: {shrines: count(create(oSacAltarLeft))}
      expect: ['across(least(later + 1, shrines > 0)) == $2', 'across(most(later + 1, shrines == 0)) == $2 - 1']
    - id: mines-rooms-that-roll
      about: while no idol is placed, every side room above the bottom row has its chance, and none on that row
      scene: idol-level
      seeds: 12
      setup:
        - {force: 'roll("scripts/scrRoomGen.gml:98")', to: 1}
      witness: {made: count(create(oEntrance)) == 1, lost: number(oGoldIdol) + number(oSacAltarLeft) == 0}
      measure:
        chances: count(roll("scripts/scrRoomGen.gml:98"))
        upper: count(call(scrRoomGen, side_room() and scrGetRoomY(y) < 3))
        bottom: count(call(scrRoomGen, side_room() and scrGetRoomY(y) == 3))
      expect: [chances == upper, some(bottom > 0)]
    - id: mines-idol-in-each-row
      about: in each row above the bottom, a side room makes a roll of the same size, and gets the idol if it wins
      scene: idol-in-row
      with: {area: mines}
      each:
        row: [0, 1, 2]
      setup:
        - {force: 'roll("scripts/scrRoomGen.gml:98", scrGetRoomY(y) != row)', to: 1}
      measure:
        built: number(oGoldIdol, scrGetRoomY(y) == row)
        size: distinct(roll("scripts/scrRoomGen.gml:98"), arg1)
      expect: [built == 1, across(items(distinct(size))) == 1]
    - id: mines-idol-room
      about: the Mines' idol stands on an altar, with a tiki head several tiles straight above
      scene: idol-level
      seeds: 10
      steps:
        - {require: number(oGoldIdol) > 0}
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        under: tiles(x_of_idol() - 16, y_of_idol() + 8, 2, 1, "A", oAltarLeft, "A", oAltarRight)
        aside: lowest(oGiantTikiHead, x) - lowest(oGoldIdol, x)
        above: lowest(oGoldIdol, y) - lowest(oGiantTikiHead, y)
      expect: [under == "AA", aside == 0, above >= 64]
  The Jungle 1:
    - id: jungle-idol-odds
      about: how often an eligible Jungle side room gets the idol
      scene: idol-level
      with: {area: jungle}
      rolls: ['roll("scripts/scrRoomGen2.gml:92")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen2.gml:92"), room_number(x, y))
      expect: odds(built) == $1
    - id: jungle-side-rooms
      about: the share of Jungle side rooms that can get the idol
      scene: idol-level
      with: {area: jungle}
      rolls: ['roll("scripts/scrRoomGen2.gml:79", side_room())']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen2.gml:79", side_room()), room_number(x, y))
      expect: odds(built) == $2.low / $2.high
    - id: jungle-idol-in-each-row
      about: in each row of rooms, a side room makes a roll of the same size, and gets the idol if it wins
      scene: idol-in-row
      with: {area: jungle}
      each:
        row: [0, 1, 2, 3]
      setup:
        - {force: 'roll("scripts/scrRoomGen2.gml:92", scrGetRoomY(y) != row)', to: 1}
      measure:
        built: number(oGoldIdol, scrGetRoomY(y) == row)
        size: distinct(roll("scripts/scrRoomGen2.gml:92"), arg1)
      expect: [built == 1, across(items(distinct(size))) == 1]
    - id: jungle-altar-odds
      about: how often such a room becomes the altar room, which then has no idol
      scene: idol-level
      with: {area: jungle}
      rolls: ['roll("scripts/scrRoomGen2.gml:81")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        shrine: room_with(oSacAltarLeft) == first(roll("scripts/scrRoomGen2.gml:81"), room_number(x, y))
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen2.gml:81"), room_number(x, y))
      expect: [odds(shrine) == $3, built != shrine]
    - id: jungle-idol-room
      about: the Jungle's idol stands on a row of trap blocks above water; a graveyard has the skull in its place
      like: one-idol-a-level
      measure:
        prize: kinds(oGoldIdol, name(id))
        floor_blocks: number(oTrapBlock, y == y_of_idol() + 4 and abs(x + 8 - x_of_idol()) < 80)
        below: tiles(x_of_idol() - 16, y_of_idol() + 8, 2, 4, "T", oTrapBlock, "w", oWater)
      expect:
        - {area == "jungle" and prize != none: prize == "oGoldIdol"}
        - {area == "jungle" and prize != none: floor_blocks == $4}
        - {area == "jungle" and prize != none: below == "TT/../ww/ww"}
        - {area == "graveyard" and prize != none: prize == "oCrystalSkull"}
  The Ice Caves 1:
    - id: ice-idol-odds
      about: how often an eligible Ice Caves side room gets the idol
      scene: idol-level
      with: {area: ice-caves}
      rolls: ['roll("scripts/scrRoomGen3.gml:81")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen3.gml:81"), room_number(x, y))
      expect: odds(built) == $1
    - id: ice-side-rooms
      about: the share of Ice Caves side rooms that can get the idol
      scene: idol-level
      with: {area: ice-caves}
      rolls: ['roll("scripts/scrRoomGen3.gml:68", side_room())']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen3.gml:68", side_room()), room_number(x, y))
      expect: odds(built) == $2
    - id: ice-idol-in-each-row
      about: in each row of rooms, a side room makes a roll of the same size, and gets the idol if it wins
      scene: idol-in-row
      with: {area: ice-caves}
      each:
        row: [0, 1, 2, 3]
      setup:
        - {force: 'roll("scripts/scrRoomGen3.gml:81", scrGetRoomY(y) != row)', to: 1}
      measure:
        built: number(oGoldIdol, scrGetRoomY(y) == row)
        size: distinct(roll("scripts/scrRoomGen3.gml:81"), arg1)
      expect: [built == 1, across(items(distinct(size))) == 1]
    - id: ice-altar-odds
      about: how often such a room becomes the altar room, which then has no idol
      scene: idol-level
      with: {area: ice-caves}
      rolls: ['roll("scripts/scrRoomGen3.gml:70")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        shrine: room_with(oSacAltarLeft) == first(roll("scripts/scrRoomGen3.gml:70"), room_number(x, y))
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen3.gml:70"), room_number(x, y))
      expect: [odds(shrine) == $3, built != shrine]
    - id: yeti-lair-idol
      about: a Yeti lair, which is an Ice Caves level, gets an idol room when every roll favours one
      scene: idol-level
      with: {area: ice-caves}
      setup:
        - {do: global.madeMoai = true}
        - {force: 'roll("scripts/scrLevelGen.gml:222")', to: arg1}
        - {force: 'roll("scripts/scrLevelGen.gml:234")', to: 1}
      steps:
        - {require: global.yetiLair}
      seeds: 6
      witness: {made: count(create(oEntrance)) == 1, lair: global.yetiLair}
      measure: {idols: number(oGoldIdol)}
      expect: some(idols > 0)
      caveat: A Yeti lair has no idol room. With every roll favouring one, {runs(idols > 0)} of {runs()} had it
    - id: ice-idol-room
      about: the Ice Caves' idol stands on thin ice with nothing beside or under it
      like: one-idol-a-level
      measure:
        idols: number(oGoldIdol)
        ledge: tiles(x_of_idol() - 32, y_of_idol() + 8, 4, 2, "c", oThinIce, "#", oSolid)
      expect: {area == "ice-caves" and idols > 0: ledge == ".cc./...."}
  The Temple 1:
    - id: temple-idol-odds
      about: how often an eligible Temple side room gets the idol
      scene: idol-level
      with: {area: temple}
      rolls: ['roll("scripts/scrRoomGen4.gml:86")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen4.gml:86"), room_number(x, y))
      expect: odds(built) == $1
    - id: temple-side-rooms
      about: the share of Temple side rooms that can get the idol
      scene: idol-level
      with: {area: temple}
      rolls: ['roll("scripts/scrRoomGen4.gml:68", side_room())']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen4.gml:68", side_room()), room_number(x, y))
      expect: odds(built) == $2.low / $2.high
    - id: temple-idol-in-each-row
      about: in each row of rooms, a side room makes a roll of the same size, and gets the idol if it wins
      scene: idol-in-row
      with: {area: temple}
      each:
        row: [0, 1, 2, 3]
      setup:
        - {force: 'roll("scripts/scrRoomGen4.gml:86", scrGetRoomY(y) != row)', to: 1}
      measure:
        built: number(oGoldIdol, scrGetRoomY(y) == row)
        size: distinct(roll("scripts/scrRoomGen4.gml:86"), arg1)
      expect: [built == 1, across(items(distinct(size))) == 1]
    - id: temple-altar-odds
      about: how often such a room becomes the altar room, which then has no idol
      scene: idol-level
      with: {area: temple}
      rolls: ['roll("scripts/scrRoomGen4.gml:75")']
      witness: {made: count(create(oEntrance)) == 1}
      measure:
        shrine: room_with(oSacAltarLeft) == first(roll("scripts/scrRoomGen4.gml:75"), room_number(x, y))
        built: room_with(oGoldIdol) == first(roll("scripts/scrRoomGen4.gml:75"), room_number(x, y))
      expect: [odds(shrine) == $3, built != shrine]
    - id: no-idol-room-in-city
      about: no outcome of a City side room's roll is an idol room
      scene: idol-level
      with: {area: city}
      rolls: ['roll("scripts/scrRoomGen4.gml:72")']
      witness:
        made: count(create(oEntrance)) == 1
        rolled: count(roll("scripts/scrRoomGen4.gml:68", side_room())) > 0
      measure: {idols: count(create(oGoldIdol)), traps: count(create(oCeilingTrap))}
      expect: [idols == 0, traps == 0]
      control: {with: {area: temple}, rolls: ['roll("scripts/scrRoomGen4.gml:68", side_room())']}
    - id: temple-idol-room
      about: the Temple's idol has a row of ceiling traps overhead and a door on either hand; the City has none
      like: one-idol-a-level
      measure:
        idols: number(oGoldIdol)
        ceiling: tiles(x_of_idol() - 48, y_of_idol() - 96, 6, 1, "C", oCeilingTrap)
        left_doors: number(oDoor, x < x_of_idol() and room_number(x, y) == room_with(oGoldIdol))
        right_doors: number(oDoor, x > x_of_idol() and room_number(x, y) == room_with(oGoldIdol))
      expect:
        - {area == "temple" and idols > 0: ceiling == "CCCCCC"}
        - {area == "temple" and idols > 0: left_doors + right_doors == $4}
        - {area == "temple" and idols > 0: left_doors == right_doors}
        - {area == "city": idols == 0}
  The sacrifice pit a:
    id: pit-idol
    about: a pit has an idol and a Damsel side by side on its lid of trap blocks, in the top row, and no idol room
    like: one-idol-a-level
    measure:
      idols: count(create(oGoldIdol))
      beside: count(create(oDamsel, global.roomPath[scrGetRoomX(x), scrGetRoomY(y)] == 7))
      top: tiles(x_of_idol() - 48, y_of_idol(), 6, 2, "I", oGoldIdol, "D", oDamsel, "T", oTrapBlock)
      lid: number(oTrapBlock)
      row: scrGetRoomY(y_of_idol())
      rooms: count(create(oCeilingTrap))
      claimed: count(write(oGame.idol, it and global.sacrificePit))
    expect:
      - {'has(area, "pit")': idols + beside == $1}
      - {'has(area, "pit")': lid == $2}
      - {'has(area, "pit")': top == "..DI../.TTTT."}
      - {'has(area, "pit")': row == 0 and rooms == 0 and claimed == 1}
  In custom levels it's:
    id: custom-tile
    about: a custom level's "#" becomes an idol standing in the middle of that tile
    replay: idol-custom-level.txt
    frames: 238..245
    measure:
      idols: list(create(oGoldIdol))
      across_tiles: first(create(oGoldIdol), x - lowest(oEntrance, x))
      down_tiles: first(create(oGoldIdol), y - lowest(oEntrance, y))
    expect: [idols == "oGoldIdol", across_tiles == 16 + 8, down_tiles == 12]
  Level generation keeps the:
    - id: loot-keeps-away
      about: loot is scattered block by block, and no block nearer than the limit to the level's idol gets any
      like: one-idol-a-level
      measure:
        idols: number(oGoldIdol)
        nearest: least(line("scripts/scrTreasureGen.gml:31"), distance_to_object(oGoldIdol))
      expect: {idols > 0: nearest >= $1}
    - id: loot-limit
      about: the least distance from an idol at which a block is considered for loot
      scene: idol-planted
      search: {for: gap, from: 24, to: 200, until: considered > 0}
      measure:
        considered: count(line("scripts/scrTreasureGen.gml:31", x == 0 and y == 320))
        apart: first(call(scrTreasureGen, x == 0 and y == 320), distance_to_object(oGoldIdol))
      expect: apart == $1
    - id: jars-keep-away
      about: with a Jar on every block that may have one, none lies nearer than the limit to the idol
      scene: idol-level
      seeds: 100
      setup:
        - {force: 'roll("scripts/scrTreasureGen.gml:44")', to: arg1}
        - {force: 'roll("scripts/scrTreasureGen.gml:45")', to: 1}
      steps:
        - {require: number(oGoldIdol) > 0}
      measure:
        nearest: |
          least(within(create(oJar), "scripts/scrTreasureGen.gml:45"), point_distance(x, y, x_of_idol(), y_of_idol()))
      expect: rounded(least(nearest), 1) >= $1
      known: The limit is measured to the block, and loot on a block below the idol lies nearer.
      says: The distance is kept to the block under the loot, so the loot itself can lie a few pixels nearer
      words: 64 pixels away from an idol
      fix: off the blocks within 64 pixels of an idol
      finding: loot-distance
    - id: treasure-keeps-away
      about: on a level with no roll forced, no scattered treasure lies nearer than the limit to the idol
      scene: level
      with: {level: 2}
      seed: 83668
      measure:
        nearest: |
          least(within(create(oTreasure), "scripts/scrTreasureGen.gml:44-130"), point_distance(x, y, x_of_idol(), y_of_idol()))
      expect: rounded(nearest, 1) >= $1
      known: The limit is measured to the block, and loot on a block below the idol lies nearer.
      says: The distance is kept to the block under the loot, so the loot itself can lie a few pixels nearer
      words: 64 pixels away from an idol
      fix: off the blocks within 64 pixels of an idol
      finding: loot-distance
  Golden idol's boulder (optional): {no-claim: the clip's title}
  In the Mines the player picks (optional):
    id: clip-lift
    about: the clip is in the Mines, and the player lifts an idol that has a tiki head above it
    clip: golden-idol/boulder
    measure:
      area_number: first(when(holding_idol()), global.levelType)
      heads: first(when(holding_idol()), number(oGiantTikiHead, abs(x - oPlayer1.x) < 16 and y < oPlayer1.y))
    expect: [area_number == 0, heads == 1]
  The head opens a (optional):
    id: clip-crush
    about: |
      in the clip the head opens, the boulder falls from it, the player dies under it, and it rolls up to a wall
    clip: golden-idol/boulder
    measure:
      opened: first(when(number(oBoulder) > 0), number(oGiantTikiHead, sprite_index == sGTHHole))
      fall: first(when(oPlayer1.dead), oBoulder.y - lowest(oGiantTikiHead, y))
      apart: first(when(oPlayer1.dead), point_distance(oBoulder.x, oBoulder.y, oPlayer1.x, oPlayer1.y))
      rolled: sum(changes(after(frames(), when(oPlayer1.dead)), oBoulder.x), abs(it))
      walls: count(after(destroy(oSolid, distance_to_object(oBoulder) < 2), when(oPlayer1.dead)))
    expect: [opened == 1, fall > 48, apart < 24, rolled > 32, walls > 0]
  Lifting it > The player picks it:
    id: pick-up
    about: an idol, like a rock, is picked up by down and attack together, and by neither alone
    scene: idol-room
    each:
      thing: [idol, rock]
      keys: [both, down, attack]
    steps:
      - if: thing == "rock"
        do: with (oGoldIdol) instance_destroy(); instance_create(idol_x, idol_y, oRock)
      - start
      - {if: keys != "attack", press: down}
      - {wait: 4}
      - {if: keys != "down", press: X}
      - {wait: 3}
    measure: {lifted: 'number(oItem, held)'}
    expect:
      - {keys == "both": lifted == 1}
      - {keys != "both": lifted == 0}
  It's heavy he carries:
    - id: carried-level
      about: the idol is held at the player's own height, standing, walking or jumping, where a rock is held lower
      scene: idol-in-hand
      each:
        thing: [oGoldIdol, oRock]
      steps:
        - start
        - {wait: 4}
        - {hold: right, wait: 6}
        - {wait: 6}
        - {hold: down, wait: 6}
      measure:
        upright: distinct(write(oItem.y, held and oPlayer1.state != DUCKING), it - oPlayer1.y)
        crouched: last(write(oItem.y, held), it - oPlayer1.y)
      expect:
        - {thing == "oGoldIdol": upright == "0"}
        - {thing == "oGoldIdol": crouched == 2}
        - {thing == "oRock": upright == "2"}
    - id: no-swap
      about: the switch key leaves the idol in hand, where it swaps a rock for a bomb or, with no bombs, a rope
      scene: idol-in-hand
      each:
        thing: [oGoldIdol, oRock]
        stock: [4, 0]
      steps:
        - start
        - {hold: C, wait: 2}
        - {wait: 2}
      measure:
        in_hand: name(oPlayer1.holdItem)
        drawn: count(create(oBomb)) + count(create(oRopeThrow))
      expect:
        - {thing == "oGoldIdol": in_hand == "oGoldIdol" and drawn == 0}
        - {thing == "oRock" and stock > 0: in_hand == "oBomb"}
        - {thing == "oRock" and stock == 0: in_hand == "oRopeThrow"}
    - id: throw-speed
      about: a thrown idol's speed beyond the player's own, either way, standing or on the move
      scene: idol-in-hand
      each:
        way: [-1, 1]
        moving: [false, true]
      steps:
        - {if: way < 0, press: left}
        - {if: way > 0, press: right}
        - {wait: 4}
        - {if: not moving, release: left right}
        - {if: not moving, wait: 12}
        - start
        - {hold: X, wait: 4}
      measure:
        own: first(write(oGoldIdol.xVel, it != 0), oPlayer1.xVel * way)
        thrown: first(write(oGoldIdol.xVel, it != 0), it * way)
        flight: last(changes(frames(), oGoldIdol.x * way))
      expect:
        - rounded(thrown - own, 6) == $1
        - {moving: own > 0}
        - {not moving: flight == $1}
        - {moving: flight - floor(own) >= $1}
        - {moving: flight - ceil(own) <= $1}
    - id: throw-speed-with-mitt
      about: the same flight when he wears the Pitcher's Mitt
      scene: idol-in-hand
      with: {worn: oMitt}
      steps:
        - start
        - {hold: X, wait: 3}
      measure: {flight: 'last(changes(frames(), oGoldIdol.x), abs(it))'}
      expect: flight == $1
      caveat: With the Pitcher's Mitt it flies at {flight} pixels a step
  The first time it's:
    - id: trap-by-area
      about: what the first lift springs in each area
      scene: idol-lifted
      each:
        area: [mines, jungle, ice-caves, temple]
      steps:
        - {wait: 130}
      measure:
        boulders: count(create(oBoulder))
        crumbled: count(destroy(oTrapBlock))
        lowered: count(write(oCeilingTrap.y))
      expect:
        - {area == "mines": boulders == 1}
        - {area == "jungle": crumbled > 0}
        - {area == "temple": lowered > 0}
    - id: only-first-lift
      about: of three lifts in a row, which ones arm the trap
      scene: idol-lifted
      each:
        area: [mines, temple]
      steps:
        - {play: set-down}
        - {play: pick-up}
        - {play: set-down}
        - {play: pick-up}
      measure:
        lifts: count(when(holding_idol()))
        arming: distinct(call(scrShake, object_index == oPlayer1), count(write(oGoldIdol.held, it)))
      expect: [lifts == 3, arming == string($1)]
  unless it has already:
    id: blown-off-its-perch
    about: an idol that an explosion has thrown about springs nothing when lifted; left alone, it does
    scene: idol-room
    each:
      area: [mines, jungle, temple, pit]
      blast: [true, false]
    steps:
      - {do: 'with (oSolid) invincible = true; put_player(idol_x, idol_y - 72)'}
      - start
      - {if: blast, do: 'instance_create(idol_x + 8, idol_y + 8, oExplosion)'}
      - {wait: 20, keep: 'put_player(idol_x, idol_y - 72)'}
      - do: with (oGoldIdol) { x = idol_x; y = idol_y; xVel = 0; yVel = 0; } put_player(idol_x, idol_y - 4)
      - {wait: 2}
      - {play: pick-up}
    measure:
      disarmed: count(before(write(oGoldIdol.trigger, not it), mark("picked")))
      lifted: holding_idol()
      armed: |
        count(write(oGiantTikiHead.alarm[0])) + count(write(oTrapBlock.dying)) + count(write(oCeilingTrap.status)) + count(destroy(oTrapBlock))
    expect:
      - lifted
      - disarmed == blast
      - {blast: armed == 0}
      - {not blast: armed > 0}
  The traps: {no-claim: introduces the table}
  The Mines 100:
    - id: boulder-delay
      about: the time from the lift to the boulder, which comes out of the opened head while the view never rests
      like: trap-by-area
      witness: {lifted: 'count(after(frames(), when(holding_idol()))) >= 120'}
      measure:
        waited: steps(write(oGoldIdol.held, it), create(oBoulder))
        boulders: count(create(oBoulder))
        opened: |
          first(create(oBoulder), number(oGiantTikiHead, sprite_index == sGTHHole and x == other.x and y == other.y))
        shaking: |
          count(before(after(frames(number(oGiantTikiHead) > 0 and view_yview[0] != was(view_yview[0])),
            write(oGoldIdol.held, it)), create(oBoulder)))
        rate_of_steps: room_speed
      expect:
        - {area == "mines": waited == $1.exact}
        - {area == "mines": 'rounded(waited / rate_of_steps, 2) == $1.restated'}
        - {area == "mines": opened == 1}
        - {area == "mines": shaking >= waited - 1}
    - id: boulder-delay-in-replay
      about: the same wait in a game played from the title screen, read from each frame's state alone
      replay: fidelity/replays/trap-boulder-crush.txt
      frames: 690..839
      measure: {waited: 'steps(when(number(oGoldIdol, held) > 0), when(number(oBoulder) > 0))'}
      expect: waited == $1.exact
  The Jungle The trap:
    - id: jungle-crumble
      about: the Jungle's floor goes in pairs from its ends to its middle, and the player falls into the pool
      like: trap-by-area
      measure:
        order: list(destroy(oTrapBlock), abs(x + 8 - idol_x))
        first_gone: steps(write(oGoldIdol.held, it), destroy(oTrapBlock))
        at_once: count(destroy(oTrapBlock, count(after(frames(), write(oGoldIdol.held, it))) <= 1))
        middle: count(destroy(oTrapBlock, abs(x + 8 - idol_x) < 16))
        waited: steps(destroy(oTrapBlock), destroy(oTrapBlock, abs(x + 8 - idol_x) < 16))
        waited_for_last: steps(destroy(oTrapBlock), when(number(oTrapBlock) == 0))
        wet: count(frames(at(oPlayer1.x, oPlayer1.y, oWater) != noone))
      expect:
        - {area == "jungle": 'order == "40, 40, 24, 24, 8, 8"'}
        - {area == "jungle": first_gone <= 1}
        - {area == "jungle": at_once == $2}
        - {area == "jungle": middle == $3}
        - {area == "jungle": waited == $4}
        - {area == "jungle": waited_for_last == $4}
        - {area == "jungle": wet > 0}
    - id: jungle-reach
      about: the least distance from the player at which a trap block is spared
      scene: idol-and-far-block
      with: {area: jungle}
      search: {for: gap, from: 20, to: 200, until: gone == 0}
      measure:
        gone: count(destroy(oTrapBlock, id == far_block))
        apart: first(write(oGoldIdol.held, it), lowest(far_block, distance_to_object(oPlayer1)))
      expect: apart == $1
  The Ice Caves Nothing:
    id: ice-no-trap
    about: the Ice Caves' idol springs nothing, though the game notes the lift
    like: trap-by-area
    measure:
      noted: count(write(global.idolsGrabbed))
      sprung: |
        count(write(oGiantTikiHead.alarm[0])) + count(write(oTrapBlock.dying)) + count(write(oCeilingTrap.status))
      shaken: count(write(global.shake, it > 0))
    expect:
      - {area == "ice-caves": noted > 0 and sprung == 0 and shaken == 0}
      - {area != "ice-caves": sprung > 0}
  The Temple Every Ceiling:
    - id: temple-trap
      about: wherever the room lies, all of the level's ceiling traps sink and its doors drop
      scene: idol-lifted
      with: {area: temple}
      seeds: 6
      steps:
        - {wait: 16}
      measure:
        traps: number(oCeilingTrap)
        sunk: number(oCeilingTrap, y > ystart)
        dropped: number(oDoor, y > ystart)
        started: count(write(oDoor.status, it == DROP))
      expect: [traps > 0, sunk == traps, dropped == $1, started == $1]
    - id: temple-doors-aside
      about: out of a row of doors one pixel apart, which ones drop
      scene: idol-among-doors
      with: {layout: row}
      measure:
        leftmost: least(write(oDoor.status, it == DROP), x - oPlayer1.x)
        rightmost: most(write(oDoor.status, it == DROP), x - oPlayer1.x)
        started: count(write(oDoor.status, it == DROP))
      expect: [-leftmost == $3, rightmost == $3, started == $1]
    - id: temple-doors-above
      about: out of a column of doors one pixel apart, which one drops
      scene: idol-among-doors
      with: {layout: column}
      measure:
        lowest_one: least(write(oDoor.status, it == DROP), oPlayer1.y - y)
        highest_one: most(write(oDoor.status, it == DROP), oPlayer1.y - y)
      expect: [lowest_one == $2, highest_one == $2]
  The sacrifice pit The:
    - id: pit-trap
      about: the pit's lid goes on the step of the lift, in the City too, and the player falls down the shaft
      scene: idol-lifted
      each:
        area: [pit, city-pit]
      steps:
        - {wait: 30}
      measure:
        waited: steps(write(oGoldIdol.held, it), when(number(oTrapBlock) == 0))
        in_shaft: count(frames(global.roomPath[scrGetRoomX(oPlayer1.x), scrGetRoomY(oPlayer1.y)] == 8))
        shaken: most(write(global.shake))
      expect: [waited == 0, in_shaft > 0, shaken > 0]
    - id: pit-reach
      about: the least distance from the player at which a trap block is spared
      like: jungle-reach
      with: {area: pit}
      expect: apart == $1
  The boulder lands and:
    - id: boulder-speed
      about: |
        the speed that the boulder takes on landing, towards the player, and its real strides until it first slows
      scene: boulder-run
      each:
        way: [-1, 1]
      steps:
        - {wait: 30}
      witness: {set_off: ever(rolling())}
      measure:
        launched: first(write(oBoulder.xVel, it != 0), it * way)
        height: first(write(oBoulder.xVel, it != 0), ground - y)
        shortest: |
          least(before(changes(frames(oBoulder.bounced), oBoulder.x * way), where(changes(write(oBoulder.xVel), abs(it)), it < 0)))
        longest: most(changes(frames(oBoulder.bounced), oBoulder.x * way))
        movers: sites(after(write(oBoulder.x), write(oBoulder.bounced, it)))
      expect: [launched == $1, height <= 17, shortest == $2.low, longest == $2.high, items(movers) == $3]
    - id: boulder-strides
      about: its strides over open ground, all the way to the level's edge
      scene: boulder-run
      with: {later: 0}
      each:
        way: [-1, 1]
      seeds: 10
      steps:
        # How it lands depends on the step of the lift, since fractions of a pixel are moved by the clock.
        - {do: oGame.time += floor(random(10))}
        - {until: oBoulder.xVel * way < 0, wait: 150}
      witness:
        turned: ever(oBoulder.xVel * way < 0 and (oBoulder.x - 336) * way > 296)
        far: ever(rolling() and abs(oBoulder.xstart - 336) < 160)
        open: count(destroy(oSolid, y < lowest(oGoldIdol, ystart))) == 0
        clear: never(max(abs(oPlayer1.x - oBoulder.x), abs(oPlayer1.y - oBoulder.y)) < 32)
      measure:
        slowest: least(frames(oBoulder.xVel * way > 0), oBoulder.xVel * way)
        # A stride that the wall cuts short is not one over open ground.
        shortest: least(changes(frames(oBoulder.xVel * way > 0 and (oBoulder.x - 336) * way < 300), oBoulder.x * way))
      expect: least(shortest) >= $2.low
      caveat: It slows as it rolls, and a landing can cut a stride short. On open ground its speed falls to
        {least(slowest)}, and it moves as little as {least(shortest)} pixels in a step
  It breaks the blocks:
    - id: boulder-breaks-blocks
      about: the boulder breaks each of three bricks in its path, and is a little slower after each
      scene: boulder-run
      with: {obstacle: bricks}
      each:
        way: [-1, 1]
      steps:
        - {wait: 30}
      witness: {set_off: ever(rolling())}
      measure:
        all_broken: count(destroy(oBrick, y == ground - 16)) >= 3
        loss: first(after(changes(write(oBoulder.xVel), it * way), destroy(oBrick)), round(-it * 1000000) / 1000000)
        slower_after_each: least(changes(destroy(oBrick, y == ground - 16), oBoulder.xVel * way), -it > 0.0999995)
        only_a_little: least(changes(destroy(oBrick, y == ground - 16), oBoulder.xVel * way), -it < 0.5)
      expect: [all_broken, loss == 0.1, slower_after_each == 1, only_a_little == 1]
    - id: boulder-bounces
      about: it turns back from a block that cannot be broken, and from the level's edge
      scene: boulder-run
      each:
        way: [-1, 1]
        obstacle: [hard, none]
      steps:
        - {until: oBoulder.xVel * way < 0, wait: 150}
        - {wait: 5}
      witness:
        turned: last(write(oBoulder.xVel, it * way > 0), abs(it)) > 1
        obstacle: first(when(oBoulder.xVel * way < 0), abs(oBoulder.x - 336) < 288) == (obstacle == "hard")
      measure:
        broken: count(destroy(oSolid, invincible))
        back: last(changes(frames(), oBoulder.x * way), sign(it))
        rebound: first(write(oBoulder.xVel, it * way < 0)) / last(write(oBoulder.xVel, it * way > 0))
      expect:
        - broken == 0
        - back < 0
        - {obstacle == "hard": rebound == -0.5}
  In the first clip:
    - id: clip-boulder-kills
      about: in the clip, the player lifts the idol under the head and dies beneath the boulder
      clip: golden-idol/boulder
      measure:
        heads: first(when(holding_idol()), number(oGiantTikiHead, abs(x - oPlayer1.x) < 16 and y < oPlayer1.y))
        waited: steps(when(holding_idol()), when(oPlayer1.dead))
        crushed: first(when(oPlayer1.dead), number(oBoulder, abs(x - oPlayer1.x) < 16 and abs(y - oPlayer1.y) < 16))
      expect: [heads == 1, waited > 0, crushed == 1]
    - id: replay-boulder-kills
      about: the replay shows the same
      replay: fidelity/replays/trap-boulder-crush.txt
      frames: 690..839
      measure:
        heads: first(when(holding_idol()), number(oGiantTikiHead, abs(x - oPlayer1.x) < 16 and y < oPlayer1.y))
        waited: steps(when(holding_idol()), when(oPlayer1.dead))
        crushed: first(when(oPlayer1.dead), number(oBoulder, abs(x - oPlayer1.x) < 16 and abs(y - oPlayer1.y) < 16))
      expect: [heads == 1, waited > 0, crushed == 1]
  A Bomb's explosion blows:
    - id: bomb-breaks-boulder
      about: a bomb that goes off beside the boulder always leaves rubble, and rocks only on some rolls
      scene: boulder-bombed
      rolls: ['roll("objects/oExplosion/collision_oBoulder.gml:5", it >= 0 and arg1 < 10)']
      measure:
        boulders: number(oBoulder)
        blown: count(destroy(oBoulder))
        rubble: count(within(create(oRubble), "objects/oExplosion/collision_oBoulder.gml:1-13"))
        chips: count(within(create(oRubbleSmall), "objects/oExplosion/collision_oBoulder.gml:1-13"))
        rocks: count(create(oRock))
      expect: [boulders == 0, blown == 1, rubble == 3, chips == 6, some(rocks > 0), some(rocks == 0)]
    - id: bomb-breaks-rolling-boulder
      about: it does so to a boulder that is rolling, either way
      scene: boulder-run
      each:
        way: [-1, 1]
      steps:
        - {until: rolling()}
        - {wait: 6}
        - do: with (instance_create(oBoulder.x + way * 18, oBoulder.y - 22, oBomb)) { armed = true; alarm[1] = 2; }
        - start
        - {wait: 8}
      witness: {blown: count(create(oExplosion)) + number(oExplosion) > 0}
      measure:
        rolled: first(frames(), number(oBoulder, (x - was(x)) * way > 0))
        boulders: number(oBoulder)
        rubble: count(within(create(oRubble), "objects/oExplosion/collision_oBoulder.gml:1-13"))
      expect: [rolled > 0, boulders == 0, rubble > 0]
  Picked up in a:
    id: custom-level-no-trap
    about: in a custom level a lift arms nothing, with every kind of trap in reach
    replay: idol-custom-level.txt
    steps:
      - do: |
          instance_create(oGoldIdol.x, oGoldIdol.y - 40, oGiantTikiHead);
          instance_create(oGoldIdol.x + 40, oGoldIdol.y - 12, oTrapBlock);
          put_player(oGoldIdol.x, oGoldIdol.y - 4);
      - {wait: 2}
      - start
      - {play: pick-up}
      - {wait: 4}
    witness: {custom: always(global.customLevel), lifted: 'count(after(frames(), when(holding_idol()))) >= 4'}
    measure:
      # A custom level always has the Mines' rules, so no other area's branch is tried.
      rules: global.levelType
      lifted: number(oGoldIdol, held and trigger)
      armed: count(write(oGiantTikiHead.alarm[0])) + count(write(oTrapBlock.dying)) + count(destroy(oTrapBlock))
      shaken: count(write(global.shake, it > 0))
    expect: [rules == 0, lifted == 1, armed == 0, shaken == 0]
    control: {clip: golden-idol/boulder, steps: [], expect: [armed > 0, shaken > 0]}
  Golden idol carried out (optional): {no-claim: the clip's title}
  In the Mines the player grabs (optional):
    id: clip-escape
    about: the clip is in the Mines; the player lifts the idol and is rooms below by the time the boulder rolls
    clip: golden-idol/exit
    measure:
      area_number: first(when(holding_idol()), global.levelType)
      dropped: first(when(rolling()), oPlayer1.y) - first(when(holding_idol()), oPlayer1.y)
      overhead: least(frames(rolling()), oPlayer1.y - lowest(oBoulder, y))
      rolled: most(frames(rolling()), lowest(oBoulder, x)) - least(frames(rolling()), lowest(oBoulder, x))
      deaths: count(when(number(oPlayer1, dead) > 0))
    expect: [area_number == 0, dropped > 32, overhead > 16, rolled > 64, deaths == 0]
  He carries the idol (optional):
    id: clip-exit
    about: in the clip the idol goes at the exit, the money rises, and the level ends
    clip: golden-idol/exit
    measure:
      at_exit: first(when(global.idols > 0), at(oPlayer1.x, oPlayer1.y, oExit) != noone)
      paid: last(frames(), global.money) - last(frames(holding_idol()), global.money + global.collect)
      advanced: change(global.currLevel)
      between: count(when(number(oTransition) > 0))
    expect: [at_exit, paid > 0, advanced == 1, between == 1]
  Carried to the level's:
    id: cashed-in
    about: at the exit the idol leaves his hands, and after a pause its whole value is counted into his money
    scene: idol-at-exit
    witness: {level: "", counted: 'first(start(), global.collect + global.collectCounter) == 0 and global.collect == 0'}
    steps:
      - {until: global.money > 0 and global.collect == 0, wait: 400}
    measure:
      taken: count(destroy(oGoldIdol, held))
      in_hand: oPlayer1.holdItem
      credited: first(write(global.collect, it > 0))
      paid: change(global.money)
      pause: steps(destroy(oGoldIdol), frames(global.money > was(global.money)))
      counting: count(frames(global.money > was(global.money)))
    expect: [taken == 1, in_hand == 0, paid == credited, pause > 10, pause <= 30, counting > 1]
  and the screen between:
    id: shown-as-loot
    about: the screen between levels draws the idol once, beside a gem from the same level
    scene: idol-at-exit
    steps:
      - {do: 'instance_create(oPlayer1.x, oPlayer1.y, oRubyBig)'}
      - {wait: 25}
      - {hold: up, wait: 2}
      - {until: instance_exists(oTransition)}
      - {until: oTransition.drawLoot > 0}
    witness: {level: "", listed: number(oTransition) > 0}
    measure:
      idols: number(oSprite, visible and sprite_index == sGoldIdolIco)
      gems: number(oSprite, visible and sprite_index == sRubyBig)
      drawn: count(write(oSprite.sprite_index, it == sGoldIdolIco))
      empty: last(write(oTransition.isLoot))
    expect: [idols == 1, drawn == 1, gems == 1, empty]
  In the second clip:
    id: clip-escape-and-exit
    about: the clip's lift, escape and pay
    clip: golden-idol/exit
    measure:
      area_number: first(when(holding_idol()), global.levelType)
      dropped: first(when(rolling()), oPlayer1.y) - first(when(holding_idol()), oPlayer1.y)
      overhead: least(frames(rolling()), oPlayer1.y - lowest(oBoulder, y))
      paid: last(frames(), global.money) - last(frames(holding_idol()), global.money + global.collect)
      advanced: change(global.currLevel)
    expect: [area_number == 0, dropped > 32, overhead > 16, paid == $2, advanced == 1]
  An idol can also:
    id: can-be-sold
    about: some shop pays for an idol
    like: sale
    expect: across(some(paid > 0))
  Set down not held:
    - id: sale
      about: |
        wherever a shop takes the idol, it does so once he has put it down, with this message, for what the exit would pay
      scene: idol-sold
      each:
        area: [mines, jungle, ice-caves, temple]
      measure:
        sold: count(destroy(oGoldIdol))
        while_held: count(destroy(oGoldIdol, held))
        paid: change(global.money + global.collect)
        full: first(start(), oGoldIdol.value * (global.levelType + 1))
        said: last(frames(global.messageTimer > 0), global.message)
      expect:
        - while_held == 0
        - {sold > 0: paid == full}
        - {sold > 0: said == $3}
    - id: sale-in-every-area
      about: a shop of any area takes an idol that is put down before its idle keeper
      like: sale
      measure:
        sold: count(destroy(oGoldIdol))
        idle: number(oShopkeeper, status == IDLE)
        in_shop: number(oGoldIdol, held or not isInShop(x, y) or abs(x - oShopkeeper.x) > 64) == 0
      expect: [idle == 1, in_shop, sold == 1]
      known: A Temple shop never buys an idol. The sale needs a smooth brick under it (objects/oGoldIdol/step.gml:10), and
        the Temple floors its shops with temple blocks (scripts/scrRoomGen4.gml:465).
      words: a shop's floor
      fix: the floor of a shop outside the Temple
      says: A shop in the Temple does not buy an idol
      finding: temple-shop-sale
    - id: sale-in-temple-shops
      about: over several Temple shops, an idol that falls right before the keeper is bought
      scene: idol-dropped-in-shop
      with: {area: temple, gap: 24}
      seeds: 8
      steps:
        - start
        - {wait: 10}
      measure: {sold: count(destroy(oGoldIdol)), idle: 'number(oShopkeeper, status == IDLE)'}
      expect: [idle == 1, sold == 1]
      known: A Temple shop never buys an idol. The sale needs a smooth brick under it (objects/oGoldIdol/step.gml:10), and
        the Temple floors its shops with temple blocks (scripts/scrRoomGen4.gml:465).
      words: a shop's floor
      fix: the floor of a shop outside the Temple
      says: A shop in the Temple does not buy an idol
      finding: temple-shop-sale
    - id: sale-reach
      about: the least distance from the keeper at which an idol on the shop's floor is not bought
      scene: idol-dropped-in-shop
      steps:
        - start
        - {wait: 8}
      search: {for: gap, from: 8, to: 110, until: sold == 0}
      measure:
        sold: count(destroy(oGoldIdol))
        on_floor: number(oGoldIdol, at(x, y + 4, oBrickSmooth) != noone)
      expect: [gap == $1, on_floor == 1]
    - id: sale-by-first-keeper
      about: with a second keeper put far down the shop, only the distance to one of them counts, by order of creation
      scene: idol-dropped-in-shop
      each:
        near: [1, 2]
      steps:
        - do: |
            own = oShopkeeper.id;
            added = instance_create(own.x + door * 104, own.y, oShopkeeper);
            with (oGoldIdol) x = own.x + door * (8 + 96 * (near - 1));
        - start
        - {wait: 8}
      measure: {sold: count(destroy(oGoldIdol)), idle: 'number(oShopkeeper, status == IDLE)'}
      expect: [idle == 2, 'across(distinct(near, sold > 0)) == string($2)']
    - id: sale-refused
      about: no sale to a keeper who is busy, nor by a thief or a killer, with the keeper set idle before every step
      scene: idol-dropped-in-shop
      each:
        bar: [nothing, busy, thief, killer]
      steps:
        - {do: global.thiefLevel = (bar == "thief"); global.murderer = (bar == "killer")}
        - start
        - wait: 8
          keep: with (oShopkeeper) { status = IDLE; if (bar == "busy") status = FOLLOW; }
      measure: {sold: count(destroy(oGoldIdol))}
      expect:
        - {bar == "nothing": sold == 1}
        - {bar != "nothing": sold == 0}
    - id: sale-after-old-theft
      about: nor by a player who angered a Shopkeeper by theft two levels before
      scene: idol-room
      with: {shop: true}
      steps:
        - {do: with (oPlayer1) scrShopkeeperAnger(0)}
        - {require: global.thiefLevel > 0}
        - {play: make-safe}
        - {play: take-exit}
        - {play: on-to-next-level}
        - {play: make-safe}
        - {play: take-exit}
        - {play: on-to-next-level}
        - {require: number(oShopkeeper) == 1}
        - do: |
            instance_activate_all();
            door = sign(oSign.x - oShopkeeper.x);
            put_player(oShopkeeper.x + door * 32, oShopkeeper.y + 8);
            instance_create(oShopkeeper.x + door * 24, oShopkeeper.y + 10, oGoldIdol);
        - require: at(oShopkeeper.x + door * 24, oShopkeeper.y + 20, oBrickSmooth) != noone
        - start
        - {wait: 8}
      measure: {sold: count(destroy(oGoldIdol))}
      expect: sold == 0
      caveat: A theft is forgotten after two exits, and a shop then buys the idol again
  The code names it:
    id: code-name
    about: the type that the code gives an idol as it is made
    replay: idol-custom-level.txt
    frames: 238..245
    measure: {given: last(write(oGoldIdol.type))}
    expect: given == $1
  and the Crystal Skull:
    - id: skull-is-an-idol
      about: the skull has the idol's type, is heavy and pays by the area, with another value and sprite
      scene: idol-carried-out
      each:
        area: [jungle, graveyard]
      measure:
        prize: first(destroy(oGoldIdol))
        kind: first(destroy(oGoldIdol), type)
        weighty: first(destroy(oGoldIdol), heavy)
        look: first(destroy(oGoldIdol), sprite_index)
        worth: first(destroy(oGoldIdol), value)
        paid: change(global.money)
      expect:
        - {area == "graveyard": prize == "oCrystalSkull"}
        - across(items(distinct(kind))) == 1
        - weighty
        - paid == 2 * worth
        - across(items(distinct(worth))) == 2
        - across(items(distinct(look))) == 2
    - id: skull-is-lifted
      about: lifted, the skull is carried level, arms a trap block in reach and is counted, as the Jungle's idol is
      scene: idol-and-far-block
      each:
        area: [jungle, graveyard]
      steps:
        - {wait: 6}
      measure:
        prize: name(oPlayer1.holdItem)
        lower: last(write(oGoldIdol.y, held), it - oPlayer1.y)
        gone: count(destroy(oTrapBlock, id == far_block))
        counted: change(global.idolsGrabbed)
      expect:
        - {area == "graveyard": prize == "oCrystalSkull"}
        - lower == 0
        - gone == 1
        - counted == 1
    - id: skull-is-sold
      about: a shop buys the skull as it does an idol
      scene: idol-sold
      with: {area: graveyard}
      measure:
        prize: first(destroy(oGoldIdol))
        paid: change(global.money + global.collect)
        worth: first(start(), oGoldIdol.value)
      expect: [prize == "oCrystalSkull", paid == 2 * worth]
  and the Crystal Skull is (optional):
    id: sold-skull-shown-as-idol
    about: the screen between levels shows an idol for a skull that was sold, and a skull for one carried out
    scene: idol-in-shop
    with: {area: graveyard}
    each:
      sell: [true, false]
    steps:
      - {wait: 4}
      - {if: sell, play: set-down}
      - {play: carry-out}
      - {until: oTransition.drawLoot > 0}
    measure:
      prize: first(destroy(oGoldIdol))
      sold: count(destroy(oGoldIdol, not held))
      idols: number(oSprite, visible and sprite_index == sGoldIdolIco)
      skulls: number(oSprite, visible and sprite_index == sCrystalSkullIco)
    expect:
      - prize == "oCrystalSkull" and sold == sell
      - {sell: idols == 1 and skulls == 0}
      - {not sell: idols == 0 and skulls == 1}
  In the Jungle and:
    - id: trigger-stays-on
      about: |
        only in the Jungle and the Ice Caves does the trigger outlast a lift; the count then rises again when the idol is first let go
      scene: idol-lifted-thrice
      each:
        area: [mines, jungle, ice-caves, temple]
      measure:
        live: first(when(holding_idol()), oGoldIdol.trigger)
        in_air: count(write(global.idolsGrabbed, not holding_idol()))
        which: distinct(write(global.idolsGrabbed, not holding_idol()), count(write(oGoldIdol.held, not it)))
      expect:
        - {area == "jungle" or area == "ice-caves": live}
        - {area == "jungle" or area == "ice-caves": in_air == $1}
        - {area == "jungle" or area == "ice-caves": which == string($2)}
        - {area == "mines" or area == "temple": not live and in_air == 0}
    - id: count-only-saved
      about: nothing uses the count but the script that saves the statistics
      measure: {users: readers(global.idolsGrabbed)}
      expect: users == "scripts/scrWriteStats.gml:43"
  In the Jungle and the (optional):
    - id: each-lift-counts
      about: there, every lift adds to the count, with the idol put down between lifts
      like: trigger-stays-on
      measure:
        lifts: count(when(holding_idol()))
        counted: count(write(global.idolsGrabbed, holding_idol()))
      expect: {area == "jungle" or area == "ice-caves": counted == lifts}
      known: Putting the idol down or throwing it leaves it in the air for a moment, which turns the trigger off (objects/oGoldIdol/step.gml:29-33).
        So only the first lift is counted, and the count ends at 2.
      says: Only the first lift is counted, and then the first time that the idol is let go
      words: again on each lift and once more
      fix: once more
      finding: idol-lift-count
    - id: each-lift-counts-after-throws
      about: the same with the idol thrown between lifts
      like: each-lift-counts
      with: {let_go: throw}
      each:
        area: [jungle, ice-caves]
      expect: counted == lifts
      known: Putting the idol down or throwing it leaves it in the air for a moment, which turns the trigger off (objects/oGoldIdol/step.gml:29-33).
        So only the first lift is counted, and the count ends at 2.
      says: Only the first lift is counted, and then the first time that the idol is let go
      words: again on each lift and once more
      fix: once more
      finding: idol-lift-count
  Trivia > In the Jungle and (optional):
    - id: lifts-count-while-live
      about: there, of three lifts, those made with the trigger on are counted and the rest are not
      like: trigger-stays-on
      measure:
        lifts: count(when(holding_idol()))
        live_lifts: count(where(when(holding_idol()), oGoldIdol.trigger))
        counted: count(write(global.idolsGrabbed, holding_idol()))
        switched_off: sites(write(oGoldIdol.trigger, not it))
      expect:
        - area == "jungle" or area == "ice-caves": counted == live_lifts and lifts > live_lifts
        - area == "jungle" or area == "ice-caves": has(switched_off, "objects/oGoldIdol/step.gml")
    - id: count-of-idol-let-go
      about: the least that an idol of those areas adds to the count, once it has been lifted and put down
      like: trigger-stays-on
      measure: {counted: change(global.idolsGrabbed)}
      expect: across(least(counted, area == "jungle" or area == "ice-caves")) == $3
    - id: count-of-idol-carried-out
      about: what an idol of those areas adds to the count when it stays in his hands from its perch to the exit
      scene: idol-lifted
      each:
        area: [jungle, ice-caves]
      steps:
        - {play: carry-out}
      measure: {counted: change(global.idolsGrabbed), cashed: 'count(destroy(oGoldIdol, held))'}
      expect: [cashed == 1, counted >= $3]
      known: The second count needs the idol to be loose in the air (objects/oGoldIdol/step.gml:29-33). One that is held
        all the way to the exit never is, and counts once.
      says: An idol counts only once if it is held all the way to the exit, or if a blast moves it first
      words: each idol counts at least twice
      fix: an idol that is lifted and let go counts twice
      finding: idol-counts-twice
    - id: count-of-idol-blown-off
      about: what the Jungle's idol adds to the count when a blast moves it before it is lifted and put down
      scene: idol-blasted
      measure:
        counted: change(global.idolsGrabbed)
        lifts: count(when(holding_idol()))
        in_hand: holding_idol()
      expect: [lifts == 1, not in_hand, counted >= $3]
      known: The blast counts the idol and turns its trigger off, so neither the lift nor letting go adds to that.
      says: An idol counts only once if it is held all the way to the exit, or if a blast moves it first
      words: each idol counts at least twice
      fix: an idol that is lifted and let go counts twice
      finding: idol-counts-twice
  A Crystal Skull lifted (optional):
    - id: skull-count-in-replay
      about: what the replay's skull adds to the count of idols grabbed, between one lift and being put down
      replay: fidelity/replays/item-seed-213-crystal-skull-sold.txt
      frames: 1000..1850
      measure:
        lifted: list(when(holding_idol()), name(oPlayer1.holdItem))
        crouched: first(after(when(not holding_idol()), when(holding_idol())), oPlayer1.state == oPlayer1.DUCKING)
        counted: change(global.idolsGrabbed)
      expect: [lifted == "oCrystalSkull", crouched, counted == $1]
    - id: skull-count
      about: the same for a skull that is put down where it was found
      scene: idol-lifted
      with: {area: graveyard}
      steps:
        - {play: set-down}
      witness:
        put_down: count(after(when(not holding_idol() and oPlayer1.state == oPlayer1.DUCKING), when(holding_idol()))) > 0
      measure:
        lifted: list(when(holding_idol()), name(oPlayer1.holdItem))
        counted: change(global.idolsGrabbed)
      expect: [lifted == "oCrystalSkull", counted == $1]
  $5,000 in the Mines $10,000:
    - id: faq-value
      about: what the exit pays in each area
      like: value-by-area
      expect:
        - {area == "mines": paid == $1}
        - {area == "jungle": paid == $2}
        - {area == "ice-caves": paid == $3}
        - {area == "temple": paid == $4}
    - id: faq-sale-value
      about: what a shop pays in each area
      like: sale
      expect:
        - {area == "mines": paid == $1}
        - {area == "jungle": paid == $2}
        - {area == "ice-caves": paid == $3}
    - id: faq-sale-value-temple
      about: what a Temple shop pays
      like: sale
      expect: {area == "temple": paid == $4}
      known: The Temple's price is paid at the exit alone, since its shops' floors are not the brick that a sale needs.
      words: or sells it
      fix: or, outside the Temple, sells it
      says: A shop in the Temple does not buy an idol
      finding: temple-shop-sale
  It depends on the:
    id: faq-traps-differ
    about: no two areas answer a lift alike
    like: trap-by-area
    expect: across(items(distinct((boulders > 0) + 2 * (crumbled > 0) + 4 * (lowered > 0)))) == 4
  In the Mines a:
    - id: faq-traps
      about: the boulder, the crumbling floor, the ceiling and doors, and nothing in the Ice Caves
      like: trap-by-area
      measure:
        boulders: count(create(oBoulder, place_meeting(x, y, oGiantTikiHead) and y < idol_y))
        floor_left: number(oTrapBlock)
        crumbled: count(destroy(oTrapBlock))
        lowered: number(oCeilingTrap, y > ystart)
        closed: number(oDoor, y > ystart and status == WAIT)
        shaken: count(write(global.shake, it > 0))
      expect:
        - {area == "mines": boulders == 1}
        - {area == "jungle": crumbled > 0 and floor_left == 0}
        - {area == "temple": lowered > 0 and closed > 1}
        - {area == "ice-caves": boulders + crumbled + lowered + closed + shaken == 0}
    - id: faq-boulder-aims
      about: the boulder sets off towards the player's side
      like: boulder-speed
      expect: launched > 0
  By getting out of:
    - id: faq-boulder-delay
      about: the wait for the boulder, in seconds
      like: boulder-delay
      expect: {area == "mines": 'rounded(waited / rate_of_steps, 2) == $1'}
    - id: faq-boulder-dodged
      about: the boulder rolls the player's way through bricks, and passes him unharmed on a ledge
      like: boulder-breaks-blocks
      measure:
        broken: count(destroy(oBrick, y == ground - 16))
        hurt: change(global.plife)
        beyond: (oBoulder.x - idol_x) * way
      expect: [broken > 0, hurt == 0, beyond > 56]
  A Bomb blows it:
    - id: faq-bomb
      about: a bomb destroys the boulder
      like: bomb-breaks-boulder
      expect: [boulders == 0, blown == 1]
    - id: faq-bomb-rolling
      about: also while it rolls
      like: bomb-breaks-rolling-boulder
  Yes:
    id: faq-can-be-sold
    about: some shop pays for an idol
    like: sale
    expect: across(some(paid > 0))
  Set down on a:
    - id: faq-sale
      about: a shop that takes the idol pays in full, with this message
      like: sale
      expect:
        - {sold > 0: paid == full}
        - {sold > 0: said == $1}
    - id: faq-sale-in-every-area
      about: a shop of any area takes it
      like: sale-in-every-area
      expect: sold == 1
      known: A Temple shop never buys an idol. The sale needs a smooth brick under it (objects/oGoldIdol/step.gml:10), and
        the Temple floors its shops with temple blocks (scripts/scrRoomGen4.gml:465).
      words: a shop's floor
      fix: the floor of a shop outside the Temple
      says: A shop in the Temple does not buy an idol
      finding: temple-shop-sale
    - id: faq-sale-refused
      about: no sale to a busy keeper, nor by a wanted player
      like: sale-refused
      expect:
        - {bar == "nothing": sold == 1}
        - {bar != "nothing": sold == 0}
