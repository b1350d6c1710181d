# Phrases read the infobox, most rows of monsters and the Ghost's time, so those are not here.
format: 2
page: mines
functions:
  # How many tiles are open in a row from this block, in the direction arg0, up to four.
  open_run: |
    var run;
    for (run = 0; run < 4; run += 1) if (not is_open(x + 16 * arg0 * (run + 1), y)) return run;
    return 4;
  plan_at: return planned_room(16 + 160 * arg0, 16 + 128 * arg1);
  walls: return (not is_open(x - 16, y - 16)) + (not is_open(x + 16, y - 16));
  in_nook: return walls() > 0 and not is_open(x, y - 32);
scenes:
  first-levels:
    about: level 1, which has no locked chest, is made six times
    scene: before-levels
    steps: [start, {wait: 6, keep: "global.currLevel = 1; room_goto(rLevel)"}]
claims:
  The Mines are the first: [levels.numbers == $2, "not feature-odds(shop-room, level: 1).possible", "found-in(Snake|Bat|Spider|Arrow Trap|Ladder|Shopkeeper, place: mines).found"]
  The Mines are levels / FAQ > Levels: levels.numbers == $1
  A new game's first:
    {id: start-door, scene: title-door, each: {newcomer: [false, true]}, measure: {reached: room_get_name(room), number: "last(write(global.levelType), global.currLevel)", no_longer_new: "count(write(global.firstTime, not it))"},
     expect: [{not newcomer: reached == "rLevel" and number == 1}, {newcomer: reached == "rTutorial"}, no_longer_new == newcomer]}
  Every new game starts: [{like: start-door, expect: {not newcomer: number == $1}}, "across(most(levels.numbers)) == $2"]
  In the first clip / On the title screen the ($1, $1):
    {clip: mines/start, expect: ["ever(room == rTitle and moves(oPlayer1, left))", "ever(touches(oPlayer1, oXStart) and oPlayer1.sprite_index == sPExit)", "last(frames(room == rLevel), global.currLevel) == $2"]}
  A level is a:
    - scene: plain-level
      each: {level: [1, 4]}
      steps: [do: "put_player(24, 24); oPlayer1.invincible = 99; instance_create(16, 16, oExplosion)", wait: 2]
      measure:
        columns: kinds(oRoom, x)
        rows: kinds(oRoom, y)
        wide: distinct(within(create(oSolid, x >= 16 and x < 176), "scripts/scrRoomGen.gml:325-340"), x)
        high: distinct(within(create(oSolid, y >= 400 and y < 528), "scripts/scrRoomGen.gml:325-340"), y)
        pitch_x: lowest(oRoom, x, x > 16) - lowest(oRoom, x)
        pitch_y: lowest(oRoom, y, y > 16) - lowest(oRoom, y)
        tile: highest(oBrick, sprite_width)
        border: number(oBrick, self.invincible and x <= 656 and (x == 0 or x == 656 or y == 0 or y == 528))
      expect: [items(columns) == $1, items(rows) == $2, pitch_x / tile == $3.exact, pitch_y / tile == $4, tile == $5.exact,
               items(wide) == $3.exact, items(high) == $4, border == 2 * 42 + 2 * 32]
    - unchecked: the first of its citations is a comment, which the engine does not read
  First a path is:
    - scene: plain-level
      rolls: roll("scripts/scrLevelGen.gml:25")
      measure: {column: (oEntrance.x - 16) div 160, row: (oEntrance.y - 16) div 128, begun: 'first(line("scripts/scrLevelGen.gml:91"), roomX + 4 * roomY)'}
      expect: ['distinct(column) == "0, 1, 2, 3"', row == 0, begun == column]
    - scene: plain-level
      seeds: 12
      measure:
        lefts: count(line("scripts/scrLevelGen.gml:131", roomX == prevX - 1 and roomY == prevY))
        rights: count(line("scripts/scrLevelGen.gml:131", roomX == prevX + 1 and roomY == prevY))
        drops: count(line("scripts/scrLevelGen.gml:131", roomX == prevX and roomY == prevY + 1))
        leaps: count(line("scripts/scrLevelGen.gml:131", abs(roomX - prevX) + abs(roomY - prevY) > 1 or roomY < prevY))
        rooms: number(oRoom, planned_room(x, y) >= 1 and planned_room(x, y) <= 3)
        ended: last(line("scripts/scrLevelGen.gml:131"), roomX) + 12
        exit_room: room_with(oExit)
      expect: [some(lefts > 0), some(rights > 0), drops == 4, leaps == 0, rooms == lefts + rights + drops, items(distinct(rooms)) > 2, exit_room == ended]
  The rest are side:
    scene: plain-level
    with: {level: 1}
    seeds: 4
    measure:
      spare: number(oRoom, planned_room(x, y) == 0)
      built: count(line("scripts/scrRoomGen.gml:103", planned_room(x, y) == 0))
      on_path: count(line("scripts/scrRoomGen.gml:103", planned_room(x, y) != 0))
      cut_off: number(oRoom, planned_room(x, y) == 0 and is_open(x + 72, y + 56) and not reaches(oEntrance.x + 8, oEntrance.y + 8, x + 72, y + 56, oSolid))
    expect: [built > 0, built == spare, on_path == 0, some(cut_off > 0)]
  Each layout has slots:
    - scene: first-levels
      measure:
        widths: distinct(within(call(string_insert), "scripts/scrRoomGen.gml:242-315"), string_length(arg0))
        rows: count(within(call(string_insert), "scripts/scrRoomGen.gml:242-315")) / count(roll("scripts/scrRoomGen.gml:242-315"))
        chunks: distinct(line("scripts/scrRoomGen.gml:306"), strObs1 + strObs2 + strObs3)
        spiked: count(within(call(string_insert, string_pos("7", arg0) > 0), "scripts/scrRoomGen.gml:242-315"))
      expect: [widths == $2, rows == $3, items(chunks) > 20, spiked > 0]
    - {scene: plain-level, measure: {slotted: 'distinct(roll("scripts/scrRoomGen.gml:242-315"), id)'}, expect: items(slotted) == 16,
       <<: &slots {known: "many layouts are written out in full, with no slot in them", says: Some room layouts have no slot for a chunk., words: Each layout has, fix: Many layouts have, finding: layout-slots}}
    - {<<: *slots, scene: straight-path, setup: [{force: 'roll("scripts/scrRoomGen.gml:87-98")', to: 6}], expect: 'count(roll("scripts/scrRoomGen.gml:242-315", planned_room(x, y) == 0)) > 0'}
  Then every tile is:
    - spawn-odds(Block, area: mines, spot: rock-tile).odds == $1
    - scene: first-levels
      measure:
        sides: most(roll("scripts/scrRoomGen.gml:335"), arg1)
        wins: distinct(within(create(oBlock), "scripts/scrRoomGen.gml:335"), last(roll("scripts/scrRoomGen.gml:335")))
        lost: count(roll("scripts/scrRoomGen.gml:327", it > 1)) + count(roll("scripts/scrRoomGen.gml:335", it > 1))
        bricks: count(within(create(oBrick), "scripts/scrRoomGen.gml:325-340"))
      expect: [items(wins) / sides == $1, bricks == lost]
  Then the side rooms:
    - room-site(kalis-altar|golden-idol, area: mines).side-room
    - {scene: idol-level, expect: ['count(roll("scripts/scrRoomGen.gml:85-121", side_room())) > 0', 'count(after(create(oBrick), create(oGoldIdol))) == 0'],
       caveat: "A side room's feature is part of its layout, which is chosen before its tiles are made."}
  Generation > Kali's altar:
    - spawn-odds(kalis-altar, area: mines, spot: side-room).odds == $1
    - {id: altars, scene: plain-level, each: {level: [1, 2, 3, 4]}, setup: [{force: 'roll("scripts/scrRoomGen.gml:87")', to: 1}], expect: ["across(least(level, altars > 0)) == $2", {level > 1: altars == $3}, rolled == spare],
       measure: {altars: 'count(create(oSacAltarLeft, it == "oSacAltarLeft"))', rolled: 'count(roll("scripts/scrRoomGen.gml:87"))', spare: "number(oRoom, side_room())"}}
  Kali's altars from level / Level generation fills them: {like: altars, expect: "across(least(level, altars > 0)) == $1"}
  Golden Idol room with:
    - spawn-odds(Golden Idol, area: mines, spot: side-room).odds == $1
    - scene: straight-path
      with: {shop: false}
      each: {side: [1, 10], altar: [1, 2]}
      setup: [{force: 'roll("scripts/scrRoomGen.gml:98")', to: side}, {force: 'roll("scripts/scrRoomGen.gml:87")', to: altar}]
      measure: {idols: count(create(oGoldIdol)), heads: count(create(oGiantTikiHead)), rolled: 'count(roll("scripts/scrRoomGen.gml:98"))', low: 'count(roll("scripts/scrRoomGen.gml:98", y >= 400))',
                spare: "number(oRoom, side_room() and y < 400) - number(oKaliHead, y < 400)"}
      expect: [{side == 10: idols == $2}, heads == idols, low == 0, {side == 1: rolled == spare}]
    - &boulder {scene: idol-lifted, steps: [{wait: 130, until: appears(oBoulder)}, wait: 10], expect: [appears(oBoulder), "moves(oBoulder, down)"]}
  The Boulder of an: *boulder
  Three side rooms one:
    - feature-odds(snake-pit, level: mines).odds == $4
    - scene: plain-level
      with: {level: 1, snakes: true}
      seeds: 24
      measure:
        fits: count(roll("scripts/scrLevelGen.gml:148", plan_at(i, j) + plan_at(i, j + 1) + plan_at(i, j + 2) == 0))
        free_below: count(roll("scripts/scrLevelGen.gml:148", j == 0 and plan_at(i, 0) + plan_at(i, 1) + plan_at(i, 2) + plan_at(i, 3) == 0))
        pits: number(oRoom, planned_room(x, y) == 7)
        depth: number(oRoom, planned_room(x, y) >= 7)
        top: total(oRoom, (y + 112) / 128, planned_room(x, y) == 7)
        bottoms: number(oRoom, planned_room(x, y) == 9)
      expect: [pits == fits, bottoms == pits, most(pits) == $5, "most(top) == $3", "least(top, pits > 0) == 1", {pits > 0 and free_below: depth == $6}, {pits > 0 and not free_below: depth == $1}]
  From level 2 a level may be:
    - feature-odds(dark-level, level: 2|3|4).odds == $2
    - {scene: level-after-level, with: {last_level: 4}, expect: ["first(frames(global.darkLevel), turn + 1) == $1", "count(frames(global.darkLevel)) == $3"]}
    - {scene: title-door, each: {door: [oXStart, oXShortcut5]}, expect: [now(isLevel()), 'count(roll("scripts/scrInitLevel.gml:169", it == 1)) == 1', not last(write(global.darkLevel))]}
    - {scene: after-a-level-of, search: {for: spent, from: 0, to: 59, until: unlit}, measure: {unlit: global.darkLevel}, expect: spent - 1 == $6.exact}
    - not dark-after(took: 65|80).possible
  Taking a level's exit / Every game starts in:
    scene: arena
    each: {level: [1, 2, 3, 4]}
    steps: [do: "stand(oGoldBar, 0); instance_create(192, 144, oExit)", wait: 4, {hold: up, wait: 2}, {wait: 90, until: instance_exists(oTransition)}, {wait: 300, until: oTransition.drawLoot == 2 and oTransition.moneyCount == global.xmoney},
            do: with (oTunnelMan) talk = 3, {hold: X, wait: 20, until: isLevel()}]
    measure: {screen: "first(call(room_goto), room_get_name(arg0))", bars: "count(write(oSprite.sprite_index, it == sGoldBarDraw))", next: "last(write(global.levelType), global.currLevel)", area: global.levelType}
    expect: [{level < 4: screen == "rTransition1"}, {level == 4: screen == "rTransition1x"}, bars == 1, next == level + 1, area == (level == 4)]
  In the second clip / In the Mines' first / The screen between levels counts: {unchecked: "the clip's replay, mines-seed-2.txt, is not in the checkout"}
  Level generation goes over:
    - spawn-spots(Snake|Caveman, area: mines).every-spot
    - spawn-spots(Snake|Caveman|Bat, area: mines).only-there
    - id: hanging
      scene: straight-path
      setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 2}, {force: 'roll("scripts/scrEntityGen.gml:63")', to: 1}, {force: 'roll("scripts/scrRoomGen.gml:94")', to: 8}]
      measure: {spots: 'count(line("scripts/scrEntityGen.gml:37", y > 16 and suits_hanger(x, y) and not collision_point(x, y + 16, oEnemy, 0, 0)))', bats: count(create(oBat)),
                room_below: "least(create(oBat), is_open(x, y) * (1 + is_open(x, y + 16) * (1 + is_open(x, y + 32))))"}
      expect: [bats == spots, room_below == $1.exact]
    - {like: hanging, expect: ['count(line("scripts/scrEntityGen.gml:47", y == 480 and is_open(x, 496) and is_open(x, 512))) > 0', "count(create(oBat, y == 496)) > 0"], caveat: Nothing is hung under a block in the lowest three rows of tiles.}
  Scarab Hanging:
    - spawn-odds(Scarab, area: mines, spot: ceiling).odds == $1
    - spawn-site(Scarab, area: mines).hangs
    - not found-in(Scarab, place: lit-mines).found
    - {scene: plain-level, with: {dark: "yes"}, setup: [{force: 'roll("scripts/scrEntityGen.gml:61-62")', to: 1 + it mod 2}],
       expect: [count(create(oLamp)) > 1, count(create(oScarab)) > 0, 'count(roll("scripts/scrEntityGen.gml:61", it > 1)) - count(roll("scripts/scrEntityGen.gml:62")) == 0']}
  Giant Spider Hanging where:
    - spawn-odds(Giant Spider, area: mines, spot: ceiling).odds == $3
    - feature-odds(giant-spider, level: mines).odds == $4
    - {scene: plain-level, seeds: 8, setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:52-56")', to: 1}], expect: [spiders == $5, across_open == $1.exact, down_open == $2, hangs],
       measure: {spiders: count(create(oGiantSpiderHang)), across_open: "first(create(oGiantSpiderHang), is_open(x, y) + is_open(x + 16, y))", hangs: "first(create(oGiantSpiderHang), not is_open(x, y - 16))",
                 down_open: "first(create(oGiantSpiderHang), is_open(x + 16, y) + is_open(x + 16, y + 16) * is_open(x, y + 16))"}}
  Snakes Bats Spiders and rarely: ["found-in(Snake|Bat|Spider|Caveman, place: mines).found", "feature-odds(giant-spider, level: mines).odds == $1"]
  The Mines are the only: ["found-in(Snake|Spider|Giant Spider, place: mines).found", "not found-in(Snake|Spider|Giant Spider, place: jungle|ice-caves|temple|olmecs-lair).found"]
  Hazards > One stone block in:
    - spawn-odds(Arrow Trap, area: mines, spot: stone-block).odds == $1
    - scene: plain-level
      with: {shop: true}
      seeds: 8
      setup: [{force: 'roll("scripts/scrEntityGen.gml:151")', to: 1}, {force: 'roll("scripts/scrRoomGen.gml:325-340")', to: 1}]
      measure:
        nearest: least(line("scripts/scrEntityGen.gml:155"), point_distance(x, y, oEntrance.x, oEntrance.y))
        in_row: distinct(line("scripts/scrEntityGen.gml:155", y == oEntrance.y and abs(x - oEntrance.x) <= 144), abs(x - oEntrance.x))
        in_shop: count(line("scripts/scrEntityGen.gml:155", at_shop(x, y)))
        left: least(create(oArrowTrapLeft), open_run(-1))
        right: least(create(oArrowTrapRight), open_run(1))
        backed: count(create(oArrowTrapLeft, open_run(1) == 0)) + count(create(oArrowTrapRight, open_run(-1) == 0))
        traps: count(create(oArrowTrapLeft)) + count(create(oArrowTrapRight))
        fitting: count(line("scripts/scrEntityGen.gml:155", (open_run(1) == 0 and open_run(-1) >= 2) or (open_run(-1) == 0 and open_run(1) >= 3)))
      expect: [least(nearest) > $2.exact, least(nearest) < $2.exact + 3, {items(in_row) > 0: in_row == $3.exact}, in_shop == 0, least(left) == $4.exact, least(right) == $6, backed == traps, traps == fitting]
  FAQ > One stone block in: ["spawn-odds(Arrow Trap, area: mines, spot: stone-block).odds == $1", "found-in(Spikes|Web|Boulder, place: mines).found"]
  Spikes come with the:
    - spawn-odds(Spikes, area: mines, spot: own-tile).odds == $1
    - scene: plain-level
      each: {chunk: [4, 5, 6, 7, 8, 14, 15, 16]}
      setup: [{force: 'roll("scripts/scrRoomGen.gml:267")', to: chunk}, {force: 'roll("scripts/scrRoomGen.gml:343")', to: 1}]
      measure: {spikes: count(create(oSpikes)), pit_tiles: 'sum(within(call(string_insert), "scripts/scrRoomGen.gml:304-314"), string_count("7", arg0))'}
      expect: [across(most(spikes)) > 0, spikes == pit_tiles, 'across(distinct(chunk, spikes > 0)) == "5, 6, 7, 15, 16"']
  One holds the player:
    - {id: in-web, level: "1@1\n101\n1w1\n101\n101\n101\n111", tiles: {w: oWeb}, keys: wait 40, measure: {fallen: change(oPlayer1.y), stuck: now(touches(oPlayer1, oWeb))}, expect: [stuck, fallen < 48]}
    - {like: in-web, keys: "wait 16, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 2, hop, wait 40",
       level: "1@1\n1w1\n101\n101\n101\n111", expect: ["ever(touches(oPlayer1, oWeb) and moves(oPlayer1, up))", goes(oWeb), now(grounded(oPlayer1))]}
    - {id: webbed, scene: arena, each: {thing: [oRock, oSnake, oCaveman], webbed: [true, false]}, measure: {fallen: change(victim.y)}, expect: [{webbed: fallen < 16}, {not webbed: fallen > 48}],
       steps: [{if: webbed, do: "instance_create(272, 64, oWeb)"}, do: "victim = instance_create(272 + 6 * (thing == \"oRock\"), 62, object_by_name(thing)); victim.yVel = 3; victim.xVel = 2", start, wait: 20]}
    - {like: webbed, each: {thing: [oSpider], webbed: [true]}, expect: fallen < 16, caveat: A Web does not stop a Spider.}
  From level 2 a level may have / Yes from level ($1, $2, $5, $4, $7):
    - "not feature-odds(shop-room, level: 1).possible"
    - "feature-odds(shop-room, level: 2).odds == 1"
    - "feature-odds(shop-room, level: 3).odds == $3"
    - "feature-odds(shop-room, level: 4).odds == $5"
  It goes in a:
    - scene: plain-level
      seeds: 20
      measure:
        suiting: number(oRoom, (planned_room(x, y) == 0 or at_shop(x, y)) and by_way((x - 16) div 160, (y - 16) div 128))
        choices: sum(roll("scripts/scrLevelGen.gml:278"), arg1 - arg0 + 1)
        shops: number(oShopkeeper)
        placed: number(oShopkeeper, by_way((x - 16) div 160, (y - 16) div 128))
      expect: [choices == suiting, shops == (suiting > 0), placed == shops, some(shops > 0)]
    - &columns {scene: straight-path, each: {path_column: [0, 1, 2]}, measure: {choices: 'sum(roll("scripts/scrLevelGen.gml:278"), arg1 - arg0 + 1)', shops: number(oShopkeeper)},
       expect: [choices == 3 * path_column, shops == (path_column > 0)]}
  So a level whose:
    - *columns
    - replay: fidelity/replays/mines-seed-5.txt
      expect: ['first(roll("scripts/scrLevelGen.gml:240", global.currLevel > 1), global.currLevel) == $2', 'count(create(oShopkeeper, global.currLevel == 2)) == 0',
               'count(line("scripts/scrLevelGen.gml:254", global.currLevel == 2 and j > 0 and on_way(max(0, j - 1), k))) > 0']
  Its kind is one / The shop is one: "shop-kind(shop, place: mines).odds == 1 / $2"
  Level generation scatters loose:
    - loot-spots(mines|jungle|ice-caves|temple).every-spot
    - loot-spots(mines|jungle|ice-caves|temple).only-there
    - not found-in(Jar, place: olmecs-lair).found
    - scene: idol-level
      seeds: 8
      steps: [require: number(oGoldIdol) > 0]
      measure: {entrance: 'least(line("scripts/scrTreasureGen.gml:31"), distance_to_object(oEntrance))', way_out: 'least(line("scripts/scrTreasureGen.gml:31"), distance_to_object(oExit))',
                idol: 'least(line("scripts/scrTreasureGen.gml:31"), distance_to_object(oGoldIdol))'}
      expect: [least(entrance) >= $1.exact, least(entrance) < $1.exact + 4, least(way_out) >= $1.exact, least(way_out) < $1.exact + 4, least(idol) >= $2, least(idol) < $2 + 8]
    - about: blocks lie on a grid, so play gives each limit only to a few pixels
      expect: ['literal("scripts/scrTreasureGen.gml:27", 1) == $1.exact', 'literal("scripts/scrTreasureGen.gml:28", 1) == $1.exact', 'literal("scripts/scrTreasureGen.gml:29", 1) == $2']
    - {scene: level, with: {level: 2}, seed: 83668, setup: [{force: 'roll("scripts/scrTreasureGen.gml:44")', to: arg1}, {force: 'roll("scripts/scrTreasureGen.gml:45")', to: 1}], expect: nearest >= $2,
       measure: {nearest: 'least(within(create(oJar), "scripts/scrTreasureGen.gml:45"), point_distance(x, y, x_of_idol(), y_of_idol()))'},
       <<: &near {known: "The limit is measured to the block, and loot on a block below the idol lies nearer.", says: "The distance is kept to the block under the loot, so the loot itself can lie a few pixels nearer.",
         words: keeping them, fix: keeping off the blocks within, finding: loot-distance}}
    - {<<: *near, scene: level, with: {level: 2}, seed: 83668, expect: 'least(within(create(oTreasure), "scripts/scrTreasureGen.gml:44-130"), point_distance(x, y, x_of_idol(), y_of_idol())) >= $2'}
    - {fact: "found-in(Web, place: ice-caves).found", <<: &webs {known: the rolls for a web leave out the Ice Caves, says: Generation scatters no Webs in the Ice Caves.,
       words: the same in every area, fix: "the same, but for the Ice Caves' lack of webs, in every area", finding: ice-no-webs}}
    - {<<: *webs, scene: plain-level, each: {level: [2, 6, 10, 14]}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:55")', to: 1}], expect: 'count(within(create(oWeb), "scripts/scrTreasureGen.gml:55")) > 0'}
  Any block with room:
    - spawn-odds(Rock, area: mines, spot: ground).odds == $1
    - spawn-odds(Jar, area: mines, spot: ground).odds == $2
    - loot-spots(mines).every-spot
    - {scene: first-levels, expect: [count(create(oRock)) > 0, 'count(roll("scripts/scrTreasureGen.gml:44", it > 1)) - count(roll("scripts/scrTreasureGen.gml:45")) == 0']}
  A nook rock above:
    - spawn-odds(Web, area: mines, spot: nook).odds == $2
    - spawn-odds(Crate, area: mines, spot: nook).odds == $3
    - spawn-odds(Chest, area: mines, spot: nook).odds == $4
    - spawn-odds(Damsel, area: mines, spot: nook).odds == $5
    - spawn-odds(gold-bar, area: mines, spot: nook).odds == $7
    - {scene: plain-level, with: {level: 1}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:73")', to: 1}], expect: count(create(oDamsel)) == $6}
    - {scene: first-levels, measure: {nooks: 'count(roll("scripts/scrTreasureGen.gml:45", it > 1 and in_nook()))', rolled: 'count(roll("scripts/scrTreasureGen.gml:55"))', fitting: 'count(roll("scripts/scrTreasureGen.gml:55", in_nook()))'},
       expect: [nooks > 0, rolled == nooks, fitting == nooks]}
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [Web])) == 1
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [Crate])) == 3
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [Chest])) == 4
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [Damsel])) == 5
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [bones])) == 6
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [gold-bar])) == 7
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [gold-bars])) == 8
    - across(most(treasure-order(mines, spot: nook).place, treasure-order(mines, spot: nook).made has [Big Emerald])) == 9
  A tunnel rock on:
    - spawn-odds(Web, area: mines, spot: tunnel).odds == $1
    - spawn-odds(gold-bar, area: mines, spot: tunnel).odds == $2
    - spawn-odds(gold-bars, area: mines, spot: tunnel).odds == $3
    - {scene: first-levels, measure: {gaps: 'count(roll("scripts/scrTreasureGen.gml:45", it > 1 and walls() == 2 and not in_nook()))', rolled: 'count(roll("scripts/scrTreasureGen.gml:100"))'}, expect: [gaps > 0, rolled == gaps]}
    - across(most(treasure-order(mines, spot: tunnel).place, treasure-order(mines, spot: tunnel).made has [Web])) == 1
    - across(most(treasure-order(mines, spot: tunnel).place, treasure-order(mines, spot: tunnel).made has [gold-bar])) == 2
    - across(most(treasure-order(mines, spot: tunnel).place, treasure-order(mines, spot: tunnel).made has [gold-bars])) == 3
    - across(most(treasure-order(mines, spot: tunnel).place, treasure-order(mines, spot: tunnel).made has [bones])) == 4
    - across(most(treasure-order(mines, spot: tunnel).place, treasure-order(mines, spot: tunnel).made has [Big Emerald])) == 5
  Open ground A Gold:
    - spawn-odds(gold-bar, area: mines, spot: ground).odds == $1
    - spawn-odds(gold-bars, area: mines, spot: ground).odds == $2
    - bones-odds(bones, level: 1, spot: ground).odds > 0
    - {scene: first-levels, expect: ['count(roll("scripts/scrTreasureGen.gml:122")) > 0', 'count(roll("scripts/scrTreasureGen.gml:122", not self.colStuff)) - count(roll("scripts/scrTreasureGen.gml:45", it > 1 and walls() < 2 and not in_nook())) == 0',
       'count(roll("scripts/scrTreasureGen.gml:122", it > 1)) - count(roll("scripts/scrTreasureGen.gml:123")) == 0', 'count(roll("scripts/scrTreasureGen.gml:123", it > 1)) - count(roll("scripts/scrTreasureGen.gml:124")) == 0']}
  The webs' odds are:
    - expect: ['1 / assigned("scripts/scrTreasureGen.gml:52", "n") == $1', '1 / assigned("scripts/scrTreasureGen.gml:98", "n") == $1']
    - {scene: first-levels, measure: {nook: 'distinct(roll("scripts/scrTreasureGen.gml:55"), arg1)', gap: 'distinct(roll("scripts/scrTreasureGen.gml:100"), arg1)', far: 'count(roll("scripts/scrTreasureGen.gml:55", not global.giantSpider))'},
       expect: [far > 0, nook == 5, gap == 10]}
  The bones' odds grow:
    - {scene: plain-level, each: {level: [1, 2, 3, 4]}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:58")', to: 1}], measure: {sides: 'most(roll("scripts/scrTreasureGen.gml:80"), arg1)'},
       expect: ["across(most(sides, level == 1) - most(sides, level == 2)) > 0", "across(most(sides, level == 2) - most(sides, level == 3)) > 0", "across(most(sides, level == 3) - most(sides, level == 4)) > 0"]}
    - bones-odds(bones, level: 1|4, spot: nook).odds > 0
    - {scene: first-levels, setup: [{force: 'roll("scripts/scrTreasureGen.gml:80")', to: 1}], expect: [items(wins) / sides == $1, piles == rolled],
       measure: {sides: 'most(roll("scripts/scrTreasureGen.gml:82"), arg1)', wins: 'distinct(within(create(oFakeBones), "scripts/scrTreasureGen.gml:80-88"), last(roll("scripts/scrTreasureGen.gml:82")))',
                 piles: 'count(within(create(oBones), "scripts/scrTreasureGen.gml:80-88")) + count(within(create(oFakeBones), "scripts/scrTreasureGen.gml:80-88"))', rolled: 'count(roll("scripts/scrTreasureGen.gml:82"))'}}
  About one in five:
    - buried-odds(gold-vein, area: mines).odds >= $1 - 0.02
    - buried-odds(gold-vein, area: mines).odds <= $1 + 0.02
    - vein-gold(gold-vein, area: mines).chunks == $2
    - buried-odds(rich-gold-vein, area: mines).odds == $3
    - vein-gold(rich-gold-vein, area: mines).nuggets == 1
    - {scene: first-levels, measure: {veins: "sum(frames(), number(oBrick, sprite_index == sBrickGold))", bricks: "sum(frames(), number(oBrick, not self.invincible))"}, expect: veins / bricks >= $1 - 0.04,
       <<: &edges {known: "that is the roll; a brick with open space above or below it is then given an edge's picture, and loses its vein", says: A block with open space above or below it is never a vein.,
         words: About one in five, fix: "Of those with rock above and below, about one in five", finding: exposed-veins}}
    - {<<: *edges, scene: plain-level, setup: [{force: 'roll("objects/oBrick/create.gml:7")', to: 1}], expect: ["number(oBrick, sprite_index == sBrickGold) > 0", "number(oBrick, not self.invincible and sprite_index != sBrickGold) == 0"]}
  Of the rest:
    - buried-odds(Big Sapphire, area: mines).odds == $1
    - buried-odds(Big Emerald|Big Ruby|buried-item, area: mines).odds < $1
    - buried-odds(Big Emerald|Big Ruby|buried-item, area: mines).odds > 0
    - {scene: first-levels, expect: ['count(roll("objects/oBrick/create.gml:12")) > 0', 'count(roll("objects/oBrick/create.gml:12", sprite_index == sBrickGold or sprite_index == sBrickGoldBig)) == 0']}
    - miscited: {"objects/oBrick/destroy.gml:9-29": "these lines let out a vein's gold, which the sentence before describes"}
  The Udjat Eye one:
    scene: won-on-level
    with: {made_levels: 5}
    each: {won: [2, 3, 4]}
    measure: {chests: count(create(oLockedChest)), keys: count(create(oKey)), where: "1 + count(before(frames(), create(oLockedChest)))", key_at: "1 + count(before(frames(), create(oKey)))"}
    expect: [chests == $1, keys == $1, key_at == where, where == won, across(least(where)) == $2.low, across(most(where)) == $2.high]
  The snake pit's bottom:
    - room-contents(Big Ruby, place: snake-pit).count > 1
    - {scene: plain-level, with: {snakes: true}, steps: [require: global.snakePit], expect: ['count(within(create(oRubyBig, planned_room(x, y) == 9), "scripts/scrRoomGen.gml:471-481")) > 1',
       'number(oMattock, planned_room(x, y) == 9 and self.cost == 0 and not self.forSale) == 1', 'count(within(call(string_char_at, it == "M" and self.roomPath == 9), "scripts/scrRoomGen.gml:322")) == 1']}
  In the screen after:
    - {scene: arena, each: {level: [3, 4], early: [0, 1]}, measure: {asks: count(create(oTunnelMan))}, expect: ["across(distinct(level, asks > 0)) == $1", asks == (level == 4 and early == 0)],
       steps: [do: "global.tunnel1 = global.tunnel1Max + early; instance_create(192, 144, oExit)", wait: 2, {hold: up, wait: 2}, {wait: 90, until: instance_exists(oTransition)}]}
    - shortcut(Tunnel Man, level: 5).price > 0
    - {scene: title-door, with: {door: oXShortcut5}, expect: now(isLevel() and global.levelType == 1)}
  The room script's header / and its comment explains / The path script's own: {unchecked: the engine does not read the code's comments}
  A roll to move:
    - &turning {scene: plain-level, seeds: 12, expect: [some(turned > 0), stuck_inside == 0, some(stuck > 0)], measure: {
       turned: 'count(line("scripts/scrLevelGen.gml:131", roomX != prevX and (n < 3 or n > 5) == (roomX > prevX)))', stuck: 'count(line("scripts/scrLevelGen.gml:131", roomX == prevX and roomY == prevY))',
       stuck_inside: 'count(line("scripts/scrLevelGen.gml:131", roomX == prevX and roomY == prevY and roomX > 0 and roomX < 3))'}}
  The code's indentation pairs:
    - *turning
    - {replay: fidelity/replays/mines-seed-1.txt, expect: 'count(line("scripts/scrLevelGen.gml:131", roomX != prevX and (n < 3 or n > 5) == (roomX > prevX))) > 0'}
    - unchecked: the engine does not read how the code is indented
