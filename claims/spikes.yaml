# Phrases read where they are found, so that is not here.
format: 2
page: spikes
scenes:
  over-spikes:
    about: the player is held among the points of Spikes that hang in the air, as he falls or rises
    scene: attack-room
    with: {dazed: 0, rising: 0}
    steps:
      - do: instance_create(96, 64, oSpikes); oPlayer1.x = 104; oPlayer1.y = 66; oPlayer1.stunned = dazed; oPlayer1.stunTimer = 60 * dazed
      - start
      - {wait: 12, until: dies(oPlayer1), keep: "oPlayer1.y = 66; if (rising) oPlayer1.yVel = -3"}
  spike-pit:
    about: the player walks off a ledge and falls one block onto Spikes
    level: "111111\n100001\n1@0001\n11^^^1\n111111"
    stocks: {hearts: 99}
    keys: right 40 until dies(oPlayer1)
claims:
  infobox > Damage: [hurts-player(by: touch).kills-outright, death-row.kills]
  Spikes are a trap / Trigger Falling onto them:
    - hurts-player(by: touch).kills-outright
    - &walk {level: "11111111\n10000001\n1@0^^001\n11111111", keys: right 40, expect: ["ever(touches(oPlayer1, oSpikes))", change(oPlayer1.x) > 64, not hurt(oPlayer1)]}
  The player dies on / Landing on Spikes after:
    - {scene: over-spikes, expect: [dies(oPlayer1), "count(before(frames(oPlayer1.fallTimer > 0), write(global.plife))) == $1"]}
    - &dazed {scene: over-spikes, with: {dazed: 1}, expect: "within(3, dies(oPlayer1))", control: {with: {dazed: 1, rising: 1}}}
    - *walk
  caption > The player walks across / The clip shows both:
    {clip: spikes/fall, expect: ["first(start(), number(oSpikes, y == oPlayer1.y - 8)) == $1", "count(frames(touches(oPlayer1, oSpikes) and grounded(oPlayer1) and not oPlayer1.dead)) > 8", dies(oPlayer1)]}
  A player who dies:
    - &impaled
      level: "111111\n1@0001\n11~001\n11^^^1\n111111"
      repeat: {"~": 2 rows}
      keys: right 40 until dies(oPlayer1), wait 2, start, wait 160
      expect: ["always(touches(oPlayer1, oSpikes))", change(oPlayer1.x) == 0, change(oPlayer1.y) > 0,
               'count(within(write(oPlayer1.y), "objects/oPlayer1/step.gml:1685-1691")) > 0', 'count(within(create(oBlood), "objects/oPlayer1/step.gml:1810-1813")) > 0']
    - {<<: [*impaled, &sinks {known: "the Spikes turn off his own gravity, but a dead player falls by a fixed one (objects/oPlayer1/step.gml:349-350)", words: sinking slowly into the points,
       fix: dropping to the floor among the points, says: "His body falls through the points at up to {} pixels a step.", finding: spikes-body-sinks}], expect: ["most(changes(frames(), oPlayer1.y)) < 1", change(oPlayer1.y) > 0]}
    - {<<: *sinks, clip: spikes/fall, expect: "most(changes(frames(oPlayer1.dead), oPlayer1.y)) < 1"}
  The Spikes he dies: {scene: spike-pit, steps: [wait: 10], expect: ["number(oSpikes, sprite_index == sSpikesBlood) == 1", "any(oSpikes, sprite_index == sSpikesBlood and abs(x + 8 - oPlayer1.x) < 16)", "count(write(oSpikes.sprite_index)) > 0"]}
  The player Loses:
    - {scene: spike-pit, expect: ["99 - first(write(global.plife)) == $1", dies(oPlayer1)]}
    - most-stocks(Spelunker).hearts == $1
    - {scene: over-spikes, expect: "count(before(frames(oPlayer1.fallTimer > 0), write(global.plife))) == $2"}
    - *dazed
  Most monsters Killed hit:
    - damage(Snake|Caveman|Frog|Zombie|Skeleton|Yeti|Hawkman|Mantrap, by: spikes).dies
    - impale-speed(Snake|Caveman).left == $1
    - impale-speed(Snake|Caveman).speed == $2
  A Damsel Killed if:
    - damage(Damsel, by: spikes).dies
    - impale-speed(Damsel).speed == $1
  A death on Spikes: [death-row.rows == "SPIKES", death-row.once]
  A monster killed on: [not counts-as-kill(Snake|Caveman|Frog|Yeti, by: spikes).counted, counts-as-kill(Snake).counted]
  except a Shopkeeper who:
    - counts-as-kill(Shopkeeper, by: spikes).counted
    - {clip: quirks/shopkeeper-spikes-murderer, expect: &murder ['count(within(write(oShopkeeper.hp), "objects/oEnemy/step.gml:108-128")) == 1', change(global.shopkeepers) == 1, change(global.murderer) == 1]}
    - {replay: fidelity/replays/shop-seed-35-spikes-murderer.txt, frames: 1920..1935, expect: *murder}
  Most of these tiles: ['spawn-odds(area: mines|jungle, spot: own-tile).odds == $1']
  The Mines 1: 'spawn-odds(area: mines, spot: own-tile).odds == $1'
  The Jungle 1:
    - 'spawn-odds(area: jungle, spot: own-tile).odds == $1'
    - scene: plain-level
      with: {level: 6}
      seeds: 12
      setup: [{force: 'roll("scripts/scrRoomGen2.gml:351")', to: arg1}]
      measure: {tiles: 'count(line("scripts/scrRoomGen2.gml:351", tile == "s"))', made: 'count(within(create(oSpikes), "scripts/scrRoomGen2.gml:351-352"))'}
      expect: [made - tiles == 0, made mod 8 == 0, some(made > 0)]
  The Black Market Always:
    - scene: plain-level
      with: {level: 6, market: true}
      seeds: 8
      measure: {tiles: 'count(line("scripts/scrRoomGenMarket.gml:266", tile == "s" or tile == "7"))', made: count(create(oSpikes)), chanced: 'count(roll("scripts/scrRoomGenMarket.gml:266", tile == "7"))'}
      expect: [made - tiles == 0, made mod 8 == 0, chanced == 0, some(made > 0), 'has(literal("scripts/scrRoomGenMarket.gml:87", 2), "ssssssss")']
    - {replay: fidelity/replays/jungle-seed-9-market-no-shop.txt, frames: 1670..1675, expect: ['count(within(create(oSpikes), "scripts/scrRoomGenMarket.gml:267")) > 0', count(create(oSpikes)) mod 8 == 0]}
  The Ice Caves Always:
    like: The Black Market Always
    with: {level: 10, market: false}
    measure: {tiles: 'count(line("scripts/scrRoomGen3.gml:306", tile == "7"))', made: 'count(within(create(oSpikes), "scripts/scrRoomGen3.gml:307"))'}
    expect: [made - tiles == 0, across(sum(made)) > 4]
  A Yeti lair:
    - 'spawn-odds(area: ice-caves, spot: yeti-lair).odds == $1'
    - like: The Ice Caves Always
      with: {yetis: true}
      measure: {tiles: 'count(line("scripts/scrRoomGenYeti.gml:317", tile == "s"))', made: 'count(within(create(oSpikes), "scripts/scrRoomGenYeti.gml:423-426"))'}
      expect: [made - tiles == 0, some(made > 0)]
  They're also in the: bonus-room(room: moon).holds has [Spikes]
  and in custom levels: editor-tile.code == "^"
  Jumping onto them or walking:
    - {scene: spike-pit, expect: [dies(oPlayer1), "first(write(global.plife), oPlayer1.fallTimer) > $1"]}
    - {level: "11111111\n10000001\n10000001\n10000001\n1@^^^^^1\n11111111", keys: "right 12, jump, wait 30", expect: [dies(oPlayer1), "first(write(global.plife), oPlayer1.fallTimer) > $1"]}
  Spikes are destroyed with: spikes-cleared(by: support).only-loose
  and a Bomb's blast: spikes-cleared(by: bomb|mattock).only-loose
  Boulders destroy the Spikes: boulder-smash.takes-spikes
  Level generation doesn't put:
    scene: plain-level
    each: {level: [2, 6, 10]}
    seeds: 6
    setup: [{force: 'roll("scripts/scrRoomGen.gml:343")', to: 1}, {force: 'roll("scripts/scrRoomGen2.gml:351")', to: 1}]
    measure: {spiked: 'count(call(scrTreasureGen, collision_point(x, y - 8, oSpikes, 0, 0)))', made: 'count(within(create(oTreasure), "scripts/scrTreasureGen.gml:31-140"))',
              among: 'count(within(create(oTreasure, collision_point(x - 8, y - 4, oSpikes, 0, 0)), "scripts/scrTreasureGen.gml:31-140"))'}
    expect: [among == 0, across(sum(spiked)) > 50, made > 0]
  and the locked chest:
    - scene: plain-level
      with: {level: 4}
      seeds: 6
      each: {in_alcove: [0, 1]}
      setup: [{force: 'roll("scripts/scrRoomGen.gml:343")', to: 1}, {if: not in_alcove, force: 'roll("scripts/scrTreasureGen.gml:55")', to: 1}]
      measure: &chest {chests: count(create(oLockedChest)), among: "count(create(oLockedChest, collision_point(x, y, oSpikes, 0, 0)))"}
      expect: [chests == 1, among == 0]
    - about: with Spikes set beforehand in every third column, the chest that falls back on the exit keeps off those at its left
      like: and the locked chest
      seeds: 2
      each: {column: [0, 1, 2]}
      setup: [{force: 'roll("scripts/scrTreasureGen.gml:55")', to: 1}, do: "for (k = 16 * column; k < 656; k += 48) for (row = 400; row < 528; row += 16) instance_create(k, row, oSpikes).persistent = true"]
      measure: {<<: *chest, beside: "first(create(oLockedChest), number(oExit, collision_point(x - 8, y + 8, oSpikes, 0, 0) and not collision_point(x - 8, y, oSolid, 0, 0)))"}
      expect: {beside > 0: chests == 1 and among == 0}
  Spikes have no code:
    - {expect: 'assigned("objects/oSpikes/create.gml:1-3", "invincible") == "false"'}
    - unchecked: no source query lists an object's events
  Level generation once lined: {unchecked: "the line is a comment in the code, which no source query reads"}
