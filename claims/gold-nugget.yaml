# Phrases read the rule for its value, the Jar's roll and how it is collected, so those are not here.
format: 2
page: gold-nugget
scenes:
  city-block:
    about: a generated block of the City of Gold is moved into the open and blown up
    scene: plain-level
    with: {level: 15, city: true}
    steps:
      - play: emptied
      - do: instance_activate_all(); block = find(object_by_name(kind), object_index == object_by_name(kind) and y < 0 and not self.invincible); block.x = 280; block.y = 80
      - start
      - do: instance_create(288, 88, oExplosion)
      - wait: 2
  robbed:
    about: a Monkey clings to the player until it has taken something; a nugget that it throws is kept on him
    scene: arena
    with: {side: 1}
    steps:
      - do: global.money = 10000; monkey = stand(oMonkey, 0)
      - {force: 'roll("objects/oMonkey/step.gml:200")', to: arg1}
      - {force: 'roll("objects/oMonkey/step.gml:230")', to: side}
      - start
      - {wait: 200, until: global.money + global.rope + global.bombs < 10008, keep: "if (monkey.status != monkey.GRAB) { monkey.x = oPlayer1.x - 8; monkey.y = oPlayer1.y - 8; }"}
      - do: monkey.y -= 4000; monkey.status = monkey.IDLE
      - {wait: 30, keep: "with (oGoldNugget) if (y > 0) { x = oPlayer1.x; y = oPlayer1.y; xVel = 0; yVel = 0; }"}
claims:
  The Gold Nugget is:
    - worth(area: mines).gained == $1
    - worth(area: jungle|ice-caves|temple|olmecs-lair).gained > $1
    - vein-gold(rich-gold-vein).nuggets > 0
    - drops(Jar).kinds has [Gold Nugget]
    - spawn-odds(area: jungle, spot: grave).odds > 0
  Found in The Mines: vein-gold(rich-gold-vein, area: mines).nuggets > 0
  infobox > The Jungle The Ice: vein-gold(rich-gold-vein, area: jungle|ice-caves).nuggets > 0
  The Temple In the: vein-gold(rich-gold-vein, area: temple).nuggets > 0
  Olmec's Lair In the:
    - vein-gold(rich-gold-vein, area: olmecs-lair).nuggets > 0
    - {scene: plain-level, with: {level: 16}, seeds: 3, setup: [{force: 'roll("objects/oTemple/create.gml:5")', to: 25}],
       expect: 'sum(count(within(write(oTemple.sprite_index, it == sTempleGoldBig), "scripts/scrRoomGen5.gml:186-189"))) > 0'}
  City of Gold In:
    - {id: city-gold, scene: city-block, each: {kind: [oTemple, oPushBlock]}, expect: [nuggets == 1, all == chunks + nuggets, broken == 1],
       measure: {chunks: count(create(oGoldChunk)), nuggets: count(create(oGoldNugget)), all: count(create(oTreasure)), broken: count(destroy(oSolid))}}
    - {like: city-gold, each: {kind: [oBlock]}, expect: [broken == 1, nuggets == 1], words: every block, fix: most blocks,
       <<: &stone {known: generation marks the stone blocks to leave nothing, says: The gold stone blocks break into nothing., finding: stone-block-gold}}
  infobox > Restless Dead: spawn-odds(area: jungle, spot: grave).odds > 0
  It's the bigger of:
    id: against-others
    level: "1@01\n1111"
    each: {gold: [oGoldChunk, oGoldBar]}
    steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oGoldNugget)", wait: 4, do: "own = global.money + global.collect; instance_create(oPlayer1.x, oPlayer1.y, object_by_name(gold))", wait: 4]
    measure: {ratio: own / (change(global.money + global.collect) - own)}
    expect: [{gold == "oGoldChunk": ratio == $2}, {gold == "oGoldBar": ratio == 1}]
  Many come out of:
    - vein-gold(rich-gold-vein).chunks == $1
    - vein-gold(rich-gold-vein).nuggets == $2
    - scene: arena
      each: {tool: [mattock, boulder]}
      steps:
        - {if: tool == "mattock", do: "stand(oMattock, 0)"}
        - {if: tool == "mattock", play: pick-up}
        - do: instance_activate_all(); block = find(oBrick, sprite_index == sBrickGoldBig); block.x = 208 + 64 * (tool == "boulder"); block.y = 144
        - {if: tool == "boulder", do: "with (instance_create(240, 144, oBoulder)) { xVel = 4.5; bounced = true; }"}
        - wait: 2
        - {hold: X, wait: 30, until: goes(oBrick)}
      expect: [count(create(oGoldChunk)) == $1, count(create(oGoldNugget)) == $2]
  The Mines $500: worth(area: mines).gained == $1
  The Jungle $625: worth(area: jungle).gained == $1
  The Ice Caves $750: worth(area: ice-caves).gained == $1
  The Temple $875: worth(area: temple).gained == $1
  Olmec's Lair $1,000: worth(area: olmecs-lair).gained == $1
  Each block of rock:
    - buried-odds(gold-vein).odds == $1
    - buried-odds(rich-gold-vein).odds == $3
    - {scene: burials, with: {area: olmecs-lair}, measure: {side: 'most(roll("objects/oTemple/create.gml:5"), arg1)',
       plain: 'distinct(write(oTemple.sprite_index, it == sTempleGold), last(roll("objects/oTemple/create.gml:5")))',
       rich: 'distinct(write(oTemple.sprite_index, it == sTempleGoldBig), last(roll("objects/oTemple/create.gml:5")))'},
       expect: [items(plain) / side == $1, items(rich) / side == $3]}
    - {scene: plain-level, with: {level: 2}, setup: [{force: 'roll("objects/oBrick/create.gml:7")', to: 25}],
       measure: {bare: "number(oBrick, not self.invincible and sprite_index != sBrickGoldBig)", veins: "number(oBrick, sprite_index == sBrickGoldBig)"}, expect: [veins > 0, bare == 0],
       <<: &edges {known: "after the roll, a block with open space above or below it is given an edge's picture, and only the picture marks a vein",
         says: A block with open space above or below it is never a vein., words: Each block of rock, fix: Each block with rock above and below it, finding: exposed-veins}}
    - {<<: *edges, scene: plain-level, each: {level: [2, 6, 10, 14]},
       measure: {exposed: "number(oSolid, y > 16 and is_open(x, y - 16) and string_pos(\"Gold\", sprite_get_name(sprite_index)) > 0)"}, expect: exposed > 0}
  Destroyed a rich vein:
    - vein-gold(rich-gold-vein).chunks == $1
    - vein-gold(rich-gold-vein).nuggets == 1
    - vein-gold(gold-vein).chunks == $1
    - vein-gold(gold-vein).nuggets == 0
    - vein-gold(gold-vein|rich-gold-vein).gold-alone
  The City of Gold its:
    - {like: city-gold, expect: [chunks == $1, nuggets == 1, all == chunks + nuggets]}
    - {<<: *stone, like: city-gold, each: {kind: [oBlock]}, expect: [broken == 1, chunks == $1], words: each one destroyed, fix: most of them}
    - {<<: *stone, replay: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, frames: 7840..7850, words: each one destroyed, fix: most of them,
       expect: count(create(oGoldChunk)) / (count(destroy(oTemple)) + count(destroy(oBlock))) == $1}
    - miscited: {"objects/oBlock/destroy.gml:13-24": "generation marks every stone block of the City to leave nothing, so these lines never run there"}
  On a Jungle graveyard:
    - spawn-odds(area: jungle, spot: grave).odds == $1
    - scene: plain-level
      with: {level: 6, graveyard: true}
      setup: [{force: 'roll("scripts/scrEntityGen.gml:184")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:188")', to: 1 + it mod 4}, {force: 'roll("objects/oLush/create.gml:11")', to: 1 + it mod 3}]
      measure:
        graves: count(create(oGrave))
        ash: count(write(oGrave.sprite_index, it == sGraveAsh))
        filled: count(roll("scripts/scrEntityGen.gml:188", it > 1 and collision_point(x + 8, y + 8, oTreasure, 0, 0)))
        rolled: count(roll("scripts/scrEntityGen.gml:198"))
        won: count(roll("scripts/scrEntityGen.gml:198", it == 1))
        beneath: count(create(oGoldNugget, collision_point(x, y - 16, oGrave, 0, 0) and collision_point(x, y, oLush, 0, 0)))
      expect: [ash > 0, filled > 0, rolled == graves - ash - filled, won > 0, beneath == won]
  A Shopkeeper's death one:
    - drops(Shopkeeper, cause: killed).gold-nuggets == $2
    - {replay: fidelity/replays/bonus-stars-shotgun.txt, expect: ["count(write(oStarsRoom.kills, it > 0)) > 0", count(create(oGoldNugget)) == 0]}
    - {scene: arena, steps: [do: "stand(oShopkeeper, 80); instance_create(272, 144, oBlock)", wait: 10], expect: [change(global.shopkeepers) == 1, count(create(oGoldNugget)) > 0],
       caveat: A Shopkeeper who is crushed inside a block leaves no nuggets.}
  A Monkey clinging to:
    id: monkey
    scene: robbed
    each: {level: [2, 6, 14]}
    measure: {taken: "10000 - least(frames(), global.money)", back: "most(frames(), global.collect)", thrown: count(create(oGoldNugget)), wait: "steps(create(oGoldNugget), destroy(oGoldNugget))"}
    unit: steps
    expect: [thrown == 1, taken > 0, taken == back, wait == $2]
    control: {with: {side: 10}, expect: [count(create(oGoldNugget)) == 0, change(global.rope + global.bombs) == -1]}
  The level editor has:
    - expect: ['not has(places(create(oGoldNugget)), "scrCreateTileObj")', 'has(places(create(oGoldBar)), "scrCreateTileObj")']
    - level: "@????????????????\n1????????????????\n0????????????????\n0????????????????\n0????????????????"
      tiles: {"?": rock}
      each: {rock: ["1", "2", "3", "4"]}
      keys: wait 1
      measure: {won: "number(oSolid, x > 16 and y > 16 and y < 80 and variable_local_exists(\"n\") and self.n < 30)", veins: "number(oSolid, string_pos(\"Gold\", sprite_get_name(sprite_index)) > 0)",
                plain: "number(oBrick, sprite_index == sBrick)"}
      expect: [won > 0, veins == 0, {rock == "1": plain >= 48}]
  Shopkeeper's gold nuggets: {no-claim: the clip's title}
  caption > A bomb the player: {clip: gold-nugget/shopkeeper, expect: [appears(oExplosion), dies(oShopkeeper), change(global.plife) == -1]}
  The shopkeeper leaves four / In the clip a:
    {clip: gold-nugget/shopkeeper, expect: [appears(oExplosion), dies(oShopkeeper), count(create(oGoldNugget)) == $1, count(destroy(oGoldNugget)) == $2, change(global.money) == $3]}
  The gold veins' code:
    - expect: ['items(places(create(oGoldBig))) == 0', 'has(places(create(oGoldNugget)), "objects/oGoldBig/destroy.gml:1")', 'has(places(create(oGoldChunk)), "objects/oGoldBig/destroy.gml:7")']
    - {scene: arena, steps: [do: "with (instance_create(280, 104, oGoldBig)) instance_destroy()", wait: 1],
       expect: ["number(oGoldNugget, y > 0) == 1", "number(oGoldChunk, y > 0) > 1"]}
  A nugget's own create:
    - collect-delay.at-once
    - {level: "1@01\n1111", steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oGoldNugget)", wait: 1], expect: goes(oGoldNugget)}
    - {like: monkey, expect: wait == $1}
  $500 in the Mines $625:
    - worth(area: mines).gained == $1
    - worth(area: jungle).gained == $2
    - worth(area: ice-caves).gained == $3
    - worth(area: temple).gained == $4
    - worth(area: olmecs-lair).gained == $5
    - worth(area: olmecs-lair).gained == $1 * (1 + 4 * $6)
  Inside rock one block:
    - buried-odds(rich-gold-vein).odds == $1
    - vein-gold(rich-gold-vein).chunks == $2
    - vein-gold(rich-gold-vein).nuggets == 1
    - {like: city-gold, expect: [chunks == $2, nuggets == 1]}
  Jars hold them graves: ["drops(Jar).kinds has [Gold Nugget]", "spawn-odds(area: jungle, spot: grave).odds > 0", "drops(Shopkeeper, cause: killed).gold-nuggets == $1"]
  The nugget is worth:
    - worth.gained == $2
    - worth(Gold Chunk).gained == $3
    - {like: against-others, expect: {gold == "oGoldChunk": ratio == $1}}
  A rich gold vein holds: [vein-gold(rich-gold-vein).chunks == $1, vein-gold(rich-gold-vein).nuggets == 1]
  A Shopkeeper who dies: drops(Shopkeeper, cause: killed).gold-nuggets == $1
