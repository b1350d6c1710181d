# Phrases read the infobox, the relations and the rule for its value, so those are not here.
format: 2
page: emerald
claims:
  The Emerald is a:
    - worth(area: mines).gained == $1
    - worth(area: jungle|ice-caves|temple|olmecs-lair).gained > $1
    - &only {expect: 'places(create(oEmerald)) == "objects/oPlayer1/step.gml:587"'}
  It's the cheapest of:
    - drops(Chest).kinds has [Emerald, Sapphire, Ruby]
    - level: "1@01\n1111"
      each: {gem: [oSapphire, oRuby, oEmeraldBig, oSapphireBig, oRubyBig, oDiamond]}
      steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oEmerald)", wait: 24, do: "own = global.money + global.collect; instance_create(oPlayer1.x, oPlayer1.y, object_by_name(gem))", wait: 24]
      id: against-others
      measure: {share: own / (change(global.money + global.collect) - own), small: gem == "oSapphire" or gem == "oRuby"}
      expect: [share < 1, {small: share == $3}]
  Value > The Mines#2: worth(area: mines).gained == $1
  Value > The Jungle: worth(area: jungle).gained == $1
  Value > The Ice Caves: worth(area: ice-caves).gained == $1
  Value > The Temple: worth(area: temple).gained == $1
  Value > Olmec's Lair $400: worth(area: olmecs-lair).gained == $1
  Emeralds come only out / FAQ > Only in Chests: [*only, "drops(Chest).kinds has [Emerald]"]
  Locations > one Chest in twelve:
    - drops(Chest).trap-odds == $1
    - chest-trap(place: level).bomb-alone
    - not chest-trap(place: tutorial).bomb-alone
  Nothing else in the:
    - *only
    - editor-tile(Big Emerald).placed
    - editor-tile(Big Sapphire).placed
    - editor-tile(Big Ruby).placed
    - expect: ['items(places(create(oSapphire))) == 1', 'items(places(create(oRuby))) == 1']
  caption > Chest opened / The player stands at: {clip: chest/open, expect: "count(write(oChest.sprite_index, it == sChestOpen and oPlayer1.kUp and oPlayer1.kAttackPressed)) == 1"}
  The lid opens and:
    clip: chest/open
    expect: [count(create(oTreasure)) == $1, count(create(oRuby)) == $2, count(create(oEmerald)) == 1, count(create(oSapphire)) == 1, count(destroy(oTreasure)) == $1]
  the code all treasure shares:
    - collect-delay.wait == $1
    - {scene: arena, steps: [do: "stand(oEmerald, 0)", wait: 40], expect: goes(oEmerald)}
  Gold out of the rock:
    - collect-delay(Gold Chunk|Gold Nugget).at-once
    - {scene: arena, steps: [do: "stand(oGoldChunk, 0)", wait: 2], expect: goes(oGoldChunk)}
  After that the player:
    - collect.taken
    - not collect(player: stunned|dead).taken
    - {scene: arena, with: {gap: 24}, steps: [do: "stand(oEmerald, gap)", wait: 40], expect: not goes(oEmerald), control: {with: {gap: 0}}}
  He takes one treasure: [gem-queue.rate == $1, gem-queue.nearest-first]
  So a gem fresh: gem-queue.nearest-first
  In the clip a: {clip: chest/open, expect: [count(create(oRuby)) == $1, count(create(oEmerald)) == 1, count(create(oSapphire)) == 1]}
  He stands among them:
    clip: chest/open
    measure: {order: list(destroy(oTreasure))}
    expect: ["steps(create(oEmerald), destroy(oTreasure)) == $1", "3 / steps(destroy(oTreasure), destroy(oEmerald)) == $2", 'order == "oRuby, oSapphire, oRuby, oEmerald"']
  A gem plays its:
    - collect(small-gem|big-gem).gem-sound
    - not collect(small-gem|big-gem).coin
    - collect(Gold Chunk|Gold Nugget|Gold Bar|Gold Bars).coin
    - not collect(Gold Chunk|Gold Nugget|Gold Bar|Gold Bars).gem-sound
  Each kind of gem:
    - scene: loot-shown
      each: {loot: [oEmerald, oSapphire, oRuby, oEmeraldBig, oSapphireBig, oRubyBig]}
      measure:
        peak: most(frames(), global.emeralds + global.sapphires + global.rubies + global.bigemeralds + global.bigsapphires + global.bigrubies)
        left: last(frames(), global.emeralds + global.sapphires + global.rubies + global.bigemeralds + global.bigsapphires + global.bigrubies)
        own: most(frames(), global.emeralds + 2 * global.sapphires + 3 * global.rubies + 4 * global.bigemeralds + 5 * global.bigsapphires + 6 * global.bigrubies)
      expect: [peak == 2, left == 0, across(items(distinct(own))) == 6]
    - measure: {read: readers(global.emeralds)}
      expect: read == "objects/oTransition/alarm_0.gml:29"
  FAQ > the least of the gems:
    - worth(area: mines).gained == $1
    - worth(area: jungle).gained == $2
    - worth(area: ice-caves).gained == $3
    - worth(area: temple).gained == $4
    - worth(area: olmecs-lair).gained == $5
    - {like: against-others, expect: [share < 1, {small: share == $6}]}
  An opened Chest spills:
    - drops(Chest).small-gems >= $1
    - drops(Chest).small-gems <= $2
    - drop-odds(Chest, item: emerald|sapphire|ruby).roll == 1 / 3
    - drops(Chest).trap-odds == $4
  FAQ > A new Emerald can't: [collect-delay.wait == $2, gem-queue.rate == $3 + 0]
  The Big Emerald is:
    - worth(Big Emerald).gained == $2
    - {like: against-others, each: {gem: [oEmeraldBig]}, expect: 1 / share == $1}
    - buried-odds(Big Emerald).odds > 0
    - spawn-odds(Big Emerald, spot: nook).odds > 0
    - drops(Jar).kinds has [Big Emerald]
    - *only
