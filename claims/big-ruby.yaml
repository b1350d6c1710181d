# Phrases read the infobox's value, the rule for it, most rows of odds and how it is collected, so those are not here.
format: 2
page: big-ruby
scenes:
  pit-floor: {scene: plain-level, with: {level: 14, pit: true}, steps: [require: global.sacrificePit]}
claims:
  The Big Ruby is a gem:
    - worth(area: mines).gained == $1
    - worth(area: jungle|ice-caves|temple|olmecs-lair).gained > $1
    - buried-odds.odds > 0
    - spawn-odds(spot: nook).odds > 0
    - room-contents(place: snake-pit).count > 0
    - &pit {scene: pit-floor, expect: ['count(write(oTemple.treasure, string(it) == "Big Ruby" and planned_room(x, y) == 9)) > 0',
                                       'count(within(call(string_char_at, it == "R" and self.roomPath == 9), "scripts/scrRoomGen4.gml:314")) > 0']}
  Found in The Mines: ["found-in(place: any area).found", "found-in(place: city-of-gold|restless-dead|snake-pit).found", *pit]
  infobox > Tutorial: placed-in.count > 0
  The Mines $1,600: worth(area: mines).gained == $1
  The Jungle $2,000: worth(area: jungle).gained == $1
  The Ice Caves $2,400: worth(area: ice-caves).gained == $1
  The Temple $2,800: worth(area: temple).gained == $1
  Olmec's Lair $3,200: worth(area: olmecs-lair).gained == $1
  It's the most valuable:
    id: against-others
    level: "1@01\n1111"
    each: {gem: [oRuby, oEmeraldBig, oSapphireBig, oEmerald, oSapphire]}
    steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oRubyBig)", wait: 24, do: "own = global.money + global.collect; instance_create(oPlayer1.x, oPlayer1.y, object_by_name(gem))", wait: 24]
    measure: {ratio: own / (change(global.money + global.collect) - own)}
    expect: [ratio > 1, {'gem == "oRuby"': ratio == $2}]
  Besides the rock and:
    - &built {scene: plain-level, with: {snakes: true, graveyard: true, flooded: true, aliens: true, pit: true}, each: {level: [2, 6, 10, 14]}, steps: [require: level != 2 or global.snakePit],
       measure: {loose: sites(create(oRubyBig)), held: 'sites(write(oSolid.treasure, string(it) == "Big Ruby"))'}, expect: 'across(runs(has(loose, "scrRoomGen") or has(held, "scrRoomGen"))) == $1'}
    - {scene: plain-level, with: {level: 15, city: true}, expect: 'count(write(oXocBlock.treasure, string(it) == "Ruby")) == 0', caveat: "A third room is built with Big Rubies: a block of the City of Gold's Lady Xoc statue holds them."}
  The player collects one: [collect.taken, ghost-touch.diamond]
  Spectacles reveal buried treasure / A big ruby from: {no-claim: the clip's title}
  caption > The player picks up: {clip: spectacles/reveal, expect: [goes(oSpectacles), change(global.hasSpectacles) == 1]}
  At once climbing gloves:
    clip: spectacles/reveal
    expect: ["last(frames(), number(oTreasure, depth < oBrick.depth and collision_point(x, y, oSolid, 0, 0))) == $1", "last(frames(), number(oGloves, depth < oBrick.depth)) == 1"]
  In the clip the:
    clip: spectacles/reveal
    expect: [goes(oSpectacles), "last(frames(), number(oRubyBig, depth < oBrick.depth and collision_point(x, y, oSolid, 0, 0))) == $1",
             "last(before(frames(), destroy(oSpectacles)), number(oRubyBig, depth < oBrick.depth)) == 0"]
  Each block of rock:
    scene: burials
    measure: {sides: 'most(roll("objects/oBrick/create.gml:7"), arg1)', plain: 'distinct(roll("objects/oBrick/create.gml:12"), last(roll("objects/oBrick/create.gml:7")))',
              on_edge: 'count(roll("objects/oBrick/create.gml:12", x == 0 or y == 0 or x >= 656 or y >= 528))'}
    expect: [items(plain) / sides == $1, on_edge == 0]
  The Temple and Olmec's:
    - buried-odds(area: temple).odds == $1
    - buried-odds(Big Sapphire, area: temple).odds == $2
    - buried-odds(Big Emerald, area: temple).odds == $3
    - scene: burials
      each: {area: [temple, olmecs-lair]}
      measure: {ruby: 'most(roll("objects/oTemple/create.gml:14"), arg1)', emerald: 'most(roll("objects/oTemple/create.gml:13"), arg1)', sapphire: 'most(roll("objects/oTemple/create.gml:12"), arg1)',
                wins: 'distinct(within(create(oRubyBig), "objects/oTemple/create.gml:5-14"), last(roll("objects/oTemple/create.gml:14")))',
                spare: 'count(roll("objects/oTemple/create.gml:13", it > 1)) - count(roll("objects/oTemple/create.gml:14"))',
                early: 'count(roll("objects/oTemple/create.gml:12", it > 1)) - count(roll("objects/oTemple/create.gml:13"))'}
      expect: [items(wins) / ruby == $1, 1 / sapphire == $2, 1 / emerald == $3, spare == 0, early == 0]
  The Tutorial's bricks roll:
    scene: title
    each: {place: [tutorial, mines]}
    steps: [{force: 'roll("objects/oBrick/create.gml:12-14")', to: 1 + it mod 3}, do: 'global.gameStart = true; global.currLevel = place == "mines"; if (place == "mines") room_goto(rLevel); else room_goto(rTutorial)', start, wait: 1]
    measure:
      sides: string(most(roll("objects/oBrick/create.gml:12"), arg1)) + " " + string(most(roll("objects/oBrick/create.gml:13"), arg1)) + " " + string(most(roll("objects/oBrick/create.gml:14"), arg1))
      rubies: count(within(create(oRubyBig), "objects/oBrick/create.gml:14"))
      counts: count(within(call(isLevel, it), "objects/oBrick/create.gml:10"))
    expect: [rubies > 0, counts > 0, across(items(distinct(sides))) == 1]
  In the Temple one:
    - spawn-odds(Block, area: temple, spot: rock-tile).odds == $2
    - scene: burials
      with: {area: temple}
      measure:
        sides: most(roll("scripts/scrRoomGen4.gml:319"), arg1)
        wins: distinct(within(create(oLush), "scripts/scrRoomGen4.gml:317-322"), last(roll("scripts/scrRoomGen4.gml:319")))
        earth_rolls: count(roll("objects/oLush/create.gml:11"))
        stones: count(line("objects/oBlock/create.gml:1-4"))
        in_stone: count(within(create(oTreasure), "scripts/scrRoomGen4.gml:320"))
      expect: [items(wins) / sides == $1, earth_rolls > 0, stones > 0, in_stone == 0]
    - expect: ['not has(places(create(oTreasure)), "objects/oBlock/create")', 'has(places(create(oTreasure)), "objects/oLush/create")']
  The City of Gold's temple:
    scene: plain-level
    with: {level: 15, city: true}
    expect: ['count(within(write(oTemple.sprite_index, it == sGTemple), "objects/oTemple/create.gml:7-10")) - count(create(oTemple)) == 0', 'count(create(oTemple)) > 0', 'count(roll("objects/oTemple/create.gml:12-14")) == 0']
  but its blocks of: {scene: plain-level, with: {level: 15, city: true}, setup: [{force: 'roll("objects/oLush/create.gml:5")', to: arg1}, {force: 'roll("objects/oLush/create.gml:11")', to: 1}],
    expect: 'count(within(create(oTreasure), "objects/oLush/create.gml:5-13")) > 0'}
  A snake pit a:
    - room-contents(place: snake-pit).count == $1
    - found-in(Snake, place: snake-pit).found
    - {scene: plain-level, with: {snakes: true}, steps: [require: global.snakePit], expect: ['count(within(create(oRubyBig, planned_room(x, y) == 9), "scripts/scrRoomGen.gml:471-474")) == $1',
       'count(within(call(string_char_at, it == "T" and self.roomPath == 9), "scripts/scrRoomGen.gml:322")) == $1']}
  The sacrifice pit a:
    scene: pit-floor
    steps:
      - do: instance_activate_all(); spot = find(oTemple, self.treasure == "Big Ruby"); if (spot != noone) put_player(spot.x + 40, spot.y - 100); oPlayer1.invincible = 99
      - do: with (oTemple) if (self.treasure == "Big Ruby") instance_create(x + 8, y + 8, oExplosion)
      - wait: 2
    expect: ['count(write(oTemple.treasure, string(it) == "Big Ruby" and planned_room(x, y) == 9 and (y - 16) mod 128 == 96)) == $1.exact',
             'count(within(call(string_char_at, it == "R" and self.roomPath == 9), "scripts/scrRoomGen4.gml:314")) == $1.exact',
             'count(within(create(oRubyBig), "objects/oTemple/destroy.gml:34-37")) / count(write(oTemple.treasure, string(it) == "Big Ruby")) == $2',
             'count(write(oTemple.treasure, string(it) == "Big Ruby" and collision_point(x + 8, y - 8, oLava, 0, 0))) >= 4']
  Level generation gives each:
    - spawn-odds(Rock, spot: ground).odds == $1
    - spawn-odds(Jar, spot: ground).odds == $2
    - loot-spots(mines|jungle|ice-caves|temple).every-spot
    - loot-spots(mines|jungle|ice-caves|temple).only-there
    - {scene: burials, expect: ['count(roll("scripts/scrTreasureGen.gml:44", it > 1)) - count(roll("scripts/scrTreasureGen.gml:45")) == 0', 'count(line("scripts/scrTreasureGen.gml:48")) > 0',
       'count(roll("scripts/scrTreasureGen.gml:45", it > 1)) - count(roll("scripts/scrTreasureGen.gml:55")) - count(roll("scripts/scrTreasureGen.gml:100")) - count(roll("scripts/scrTreasureGen.gml:122", not self.colStuff)) == 0']}
    - {scene: burials, with: {area: olmecs-lair}, expect: 'count(roll("scripts/scrTreasureGen.gml:44-133")) > 0', <<: &lair {known: the pass that scatters loose things has no branch for Olmec's Lair,
       says: No block of Olmec's Lair is rolled for what lies on it., words: in every area, fix: in every area but Olmec's Lair, finding: lair-no-scatter}}
    - {<<: *lair, fact: "found-in(Jar, place: olmecs-lair).found"}
  The City of Gold's treasure:
    - spawn-odds(area: temple, spot: vault).odds == $1
    - {scene: plain-level, with: {level: 15, city: true}, setup: [{force: 'roll("scripts/scrRoomGen4.gml:72")', to: 13}, {force: 'roll("scripts/scrRoomGen4.gml:364-370")', to: 1}],
       expect: 'count(roll("scripts/scrRoomGen4.gml:364-370")) / count(within(create(oRubyBig), "scripts/scrRoomGen4.gml:364-370")) == $2'}
  On a Mines level:
    scene: plain-level
    with: {level: 4}
    seeds: 3
    setup: [{force: 'roll("scripts/scrTreasureGen.gml:58")', to: 1 + (global.lockedChestChance > 6)}]
    measure:
      nooks: count(roll("scripts/scrTreasureGen.gml:55", it > 1 and not global.LockedChest))
      rolled: count(roll("scripts/scrTreasureGen.gml:58"))
      others: count(roll("scripts/scrTreasureGen.gml:65-93", not global.LockedChest))
      chests: count(within(create(oLockedChest), "scripts/scrTreasureGen.gml:56-64"))
    expect: [nooks > 1, rolled == nooks, others == 0, chests == 1]
  On a level with:
    scene: plain-level
    with: {level: 4}
    seeds: 8
    measure:
      keys: count(create(oKey))
      replaced: count(within(destroy(oTreasure, is_open(x, y) and distance_to_object(oKey) == 0), "scripts/scrEntityGen.gml:108-141"))
      gone: count(within(destroy(oTreasure), "scripts/scrEntityGen.gml:108-141"))
      passed_over: count(roll("scripts/scrEntityGen.gml:116", is_open(x, y)))
    expect: [keys == $1, replaced == $1, gone == $1, items(distinct(passed_over)) > 2]
  The Tutorial has one:
    - placed-in.count == $1
    - {scene: in-tutorial, expect: "last(frames(), number(oRubyBig, not collision_point(x, y, oSolid, 0, 0) and y < room_height / 2)) == $1"}
  and the level editor's: [editor-tile.placed, 'editor-tile.code == "7"']
  The Lady Xoc statue:
    scene: plain-level
    with: {level: 15, city: true}
    steps:
      - do: instance_activate_all(); spot = find(oXocBlock, self.treasure == "Ruby"); put_player(spot.x, spot.y - 70); instance_create(spot.x + 8, spot.y + 8, oExplosion)
      - wait: 2
    expect: ['count(write(oXocBlock.treasure, string(it) == "Ruby")) == $1', 'count(within(create(oRubyBig), "objects/oXocBlock/destroy.gml:24-27")) == $2']
  The player opens a / An emerald a sapphire / In the clip a:
    {clip: big-ruby/chest, expect: ['distinct(create(oTreasure)) == "oEmerald, oRuby, oRubyBig, oSapphire"', always(room == rTutorial)]}
  He stands among them / He collects nothing for:
    clip: big-ruby/chest
    expect: ["steps(create(oRubyBig), destroy(oTreasure)) == $1", 'first(destroy(oTreasure)) == "oRubyBig"', "first(destroy(oRuby), y) - first(create(oRuby), y) > 16"]
  It's made uncollectable: [collect-delay.wait == $1, {scene: arena, steps: [do: "stand(oRubyBig, 0)", wait: 40], expect: ["not within(2, goes(oRubyBig))", goes(oRubyBig)]}]
  so one fresh out:
    - {scene: yard, each: {source: [oJar, oGiantSpider]}, expect: "steps(create(oRubyBig), destroy(oRubyBig)) > 1",
       steps: [{force: 'roll("objects/oJar/destroy.gml:17-20")', to: 2}, {force: 'roll("objects/oJar/destroy.gml:21")', to: 1}, {force: 'roll("objects/oGiantSpider/step.gml:18-20")', to: 3},
               do: "put_near(source, 64, -40); put_near(oExplosion, 72, -32)", {wait: 40, until: goes(oRubyBig), keep: "with (oRubyBig) { x = oPlayer1.x; y = oPlayer1.y; }"}]}
    - {clip: big-ruby/chest, expect: "count(frames(touches(oRubyBig, oPlayer1))) > 1 and goes(oRubyBig)"}
  The Ghost drifts through:
    - {replay: fidelity/replays/item-seed-2-diamond.txt, expect: "count(create(oDiamond, not is_open(x, y) and distance_to_object(oGhost) < 8)) > 0"}
    - &buried {scene: haunted-gem, with: {gem: oRubyBig}, expect: ["count(create(oDiamond, not is_open(x, y))) == 1", count(destroy(oRubyBig)) == 1]}
  Only the three big:
    - ghost-touch(big-gem).diamond
    - expect: ['has(places(create(oDiamond)), "oRubyBig/collision_oGhost")']
    - scene: arena
      each: {loot: [oRubyBig, oEmeraldBig, oSapphireBig, oEmerald, oSapphire, oRuby, oDiamond, oGoldBar, oGoldBars, oGoldChunk, oGoldNugget]}
      steps: [do: "gem = stand(object_by_name(loot), 96); instance_create(gem.x - 12, gem.y - 12, oGhost)", wait: 3]
      measure: {changed: count(destroy(oTreasure)) + count(create(oTreasure)) > 0, met: "ever(touches(oGhost, oTreasure))"}
      expect: [met, 'changed == has(loot, "Big")', across(runs(changed)) == $1]
  $1,600 in the Mines $2,000:
    - worth(area: mines).gained == $1
    - worth(area: jungle).gained == $2
    - worth(area: ice-caves).gained == $3
    - worth(area: temple).gained == $4
    - worth(area: olmecs-lair).gained == $5
    - {like: against-others, expect: [ratio > 1, {'gem == "oRuby"': ratio == $6}]}
    - worth(Diamond).gained > $1
  The bottom of a:
    - room-contents(place: snake-pit).count == $1
    - {scene: pit-floor, expect: 'count(write(oTemple.treasure, string(it) == "Big Ruby")) == $2'}
    - drops(Giant Spider|Alien Boss).big-gems > 0
  A Big Ruby is worth $1,600: [worth.gained == $1, worth(Big Sapphire).gained == $2, worth(Big Emerald).gained == $3]
  It becomes a Diamond: [worth(Diamond).gained == $1, worth.gained == $2, *buried]
