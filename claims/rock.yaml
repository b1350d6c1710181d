# Phrases read the Tutorial's Rock, the editor's tile and the exits.
format: 2
page: rock
functions:
  # Whether this block is one that the page gives a roll to; and whether nothing lies or stands on it either.
  far_and_open: |
    return is_open(x, y - 16) and not isInShop(x, y) and distance_to_object(oEntrance) > 32 and distance_to_object(oExit) > 32
      and (number(oGoldIdol) == 0 or distance_to_object(oGoldIdol) >= 64);
  bare_block: |
    return far_and_open() and y > 16 and self.type != "Altar" and at(x, y - 1, oTreasure) == noone and at(x, y - 8, oChest) == noone and at(x, y - 8, oSpikes) == noone;
scenes:
  rock-at-player:
    about: a Rock comes at the player the `way` (-1 or 1), at `tenths` of a pixel a step
    scene: yard
    with: {way: 1, tenths: 60}
    steps: [do: "with (put_near(oRock, -18 * way, -4)) xVel = way * tenths / 10", start, wait: 5]
claims:
  The Rock is a: [carry.lifted, "damage(Caveman, by: rock).lost == $2"]
  infobox > Damage: damage(Snake|Caveman|Shopkeeper|Giant Spider|Tomb Lord|Alien Boss, by: rock).lost == $1
  Kind carryable: carry.lifted
  Found in The Mines: [found-in(place: mines|jungle|ice-caves|temple).found, placed-in.count > 0]
  Effect Thrown hurts monsters / A Rock never breaks:
    - damage(Snake|Bat|Caveman|Yeti|Giant Spider, by: rock).harmed
    - not item-fate(by: explosion|whip).destroyed
    - {scene: yard-holding, steps: [do: "put_near(oSnake, 20, -14); put_near(oBlock, 56, -8); put_near(oBlock, 56, -24)", {hold: X, wait: 1}, wait: 40],
       expect: [dies(oSnake), "moves(oRock, left)", never(goes(oRock))]}
  Level generation scatters Rocks / Lying on the ground: spawn-odds(spot: ground).odds == $1
  Rock thrown at a snake: &kill {clip: snake/thrown-rock, expect: [ever(held(oRock)), 'count(within(write(oSnake.hp), "objects/oItem/step.gml:256-350")) == 1', dies(oSnake)]}
  The player throws a / The clip shows a:
    - *kill
    - &below {clip: snake/thrown-rock, expect: "first(destroy(oSnake), y + 8 - oPlayer1.y) > 0", known: "he hangs from the ledge, and throws along its top",
       says: "In the clip the Snake is above the player, who hangs from the ledge that it walks on.", words: down, finding: rock-clip}
    - {<<: *below, expect: 'last(within(write(oRock.yVel), "scripts/scrUseItem.gml:595-681")) > 0', says: "In the clip the Rock is thrown upward."}
  Crouching over a Rock:
    - {scene: yard, each: {away: [-8, 0, 8]}, steps: [do: "put_near(oRock, away, 4)", play: pick-up], expect: now(held(oRock)), control: {steps: [do: "put_near(oRock, away, 4)", {hold: X, wait: 6}]}}
    - {scene: yard, each: {near: [oRock, oJar, oMattock], far: [oRock, oChest]}, steps: [do: "put_near(far, -7, 0); nearest = put_near(near, 1, 0); put_near(far, 7, 0)", play: pick-up],
       expect: [oPlayer1.holdItem - nearest == 0, "number(oItem, self.held) == 1"]}
  He carries it in:
    {scene: yard-holding, with: {aim: ahead}, each: {way: [-1, 1]}, steps: [play: take-aim, wait: 12],
     expect: ["moves(oRock, sideways)", (piece.x - oPlayer1.x) * way > 0, abs(piece.x - oPlayer1.x) <= 8, abs(piece.y - oPlayer1.y) < 8, now(held(oRock))]}
  and the attack key:
    - carry.flies == $1
    - scene: yard-holding
      each: {way: [-1, 1], aim: [ahead, up, down, air]}
      steps: [play: take-aim, {hold: X, wait: 1}, wait: 2]
      measure: {own: 'way * last(within(write(oRock.xVel), "scripts/scrUseItem.gml:595-681"), oPlayer1.xVel)', given: 'way * last(within(write(oRock.xVel), "scripts/scrUseItem.gml:595-681"))',
                full: 'way * first(within(write(oRock.xVel), "scripts/scrUseItem.gml:595-681"))', rise: '-last(within(write(oRock.yVel), "scripts/scrUseItem.gml:595-681"))'}
      expect: [not now(held(oRock)), {aim == "ahead": own > 0}, {aim != "down": given - own == $1}, {aim == "ahead": rise == $2}, {aim == "up": rise == $3},
               {aim == "down": given / full == $4}, {aim == "down": abs(rise) < 1}, {aim == "air": -rise == $5}]
  For its first:
    {scene: yard-holding, steps: [{hold: X, wait: 1}, {wait: 30, until: hurt(oPlayer1), keep: "with (piece) { x = oPlayer1.x - 5; y = oPlayer1.y - 2; xVel = 5; yVel = 0; }"}],
     expect: ["steps(when(not held(oRock)), when(hurt(oPlayer1))) == $2"]}
  In flight it falls:
    - free-fall.gravity == $1
    - bounce.wall == $3
    - bounce.ground == $4
    - scene: yard
      steps: [do: "piece = put_near(oRock, 40, -128)", wait: 40]
      expect: ["most(changes(frames(), piece.y)) == $2", "first(frames(piece.yVel < 0), -piece.yVel / was(piece.yVel)) == $4"]
    - scene: yard
      each: {way: [-1, 1]}
      steps: [do: "put_near(oBlock, 48 * way - 8, -64); piece = put_near(oRock, 20 * way, -60); with (piece) xVel = 8 * way", start, wait: 6]
      expect: ["first(frames(piece.xVel * way < 0), -piece.xVel / was(piece.xVel)) == $3", "last(changes(frames(), piece.x)) * way < 0"]
    - {scene: yard, steps: [do: "piece = put_near(oRock, 40, 4); with (piece) xVel = 8", start, wait: 3],
       expect: ["first(frames(), 1 - piece.xVel / was(piece.xVel)) == $6", "last(frames(), 1 - piece.xVel / was(piece.xVel)) == $6"]}
    - {scene: yard, steps: [do: "piece = put_near(oRock, 40, 3); with (piece) yVel = tenths / 10", start, wait: 3], search: {for: tenths, from: 10, to: 40, until: bounced}, measure: {bounced: ever(piece.yVel < 0)},
       expect: (tenths - 1) / 10 == $5, known: &soft "a rebound slower than 1 is set to 0 at once, so it takes a landing at 2", says: A Rock bounces only if it lands at 2 pixels a step or more.,
       words: faster than 1, fix: at 2 or faster, finding: bounce-threshold}
    - {scene: yard, steps: [do: "piece = put_near(oRock, 40, 2)", wait: 12], measure: {landing: "most(frames(), piece.yVel)"}, expect: [landing > $5, ever(piece.yVel < 0)],
       known: *soft, says: "A Rock that lands at {landing} does not bounce.", words: faster than 1, fix: at 2 or faster, finding: bounce-threshold}
  It moves only while: [item-range.margin == $1, off-screen.still]
  While it moves faster:
    - hit-threshold(Snake|Caveman, item: rock).speed == $1
    - damage(Snake|Bat|Frog|Caveman|Hawkman|Mantrap|Yeti|Vampire, by: rock).lost == $2
    - damage(Caveman|Hawkman|Mantrap|Yeti|Vampire, by: rock).stunned
    - nearest-hit.nearest
    - scene: yard
      each: {way: [-1, 1]}
      steps: [do: "with (put_near(oRock, 60 - 6 * way, 0)) xVel = 6 * way; far = put_near(oCaveman, 45, -8); near = put_near(oCaveman, 54, -8)", start, wait: 1]
      expect: [-change(near.hp) == $2, change(far.hp) == 0, 'last(within(write(oCaveman.xVel), "objects/oItem/step.gml:256-350")) / oRock.xVel == $3', oRock.xVel * way == 6]
    - {scene: yard, steps: [do: "with (put_near(oRock, 60, -4)) yVel = 3; put_near(oSnake, 52, -8)", start, wait: 2], expect: dies(oSnake)}
  FAQ > 1 hit point to: ["damage(Snake|Caveman, by: rock).lost == $1", "hit-threshold(Snake|Caveman, item: rock).speed == $2"]
  Most monsters have: [health(Alien|Bat|Dead Fish|Fire Frog|Frog|Monkey|Piranha|Scarab|Skeleton|Snake|Spider|UFO|Zombie).hit-points == $1, "damage(Alien|Bat|Dead Fish|Frog|Monkey|Piranha|Skeleton|Snake|Spider|UFO|Zombie, by: rock).dies", "damage(Caveman|Hawkman|Mantrap|Yeti|Vampire, by: rock).stunned"]
  A Damsel it hits:
    scene: shop-level
    with: {kind: 7}
    each: {sold: [0, 1]}
    steps: [require: on_sale(oDamsel) != noone, do: "her = on_sale(oDamsel); go_to(her); if (not sold) { her.forSale = false; her.cost = 0; }", wait: 2, do: "with (instance_create(her.x - 3, her.y, oRock)) xVel = 3", start, wait: 2]
    expect: [-change(her.hp) == $1, "ever(any(oShopkeeper, self.status == self.ATTACK)) - sold == 0"]
  Usage > A Rock flying faster:
    - &fast {scene: rock-at-player, each: {way: [-1, 1]}, search: {for: tenths, from: 30, to: 61, until: struck}, measure: {struck: hurt(oPlayer1)}, expect: (tenths - 1) / 10 == $1}
    - &hit {scene: rock-at-player, each: {way: [-1, 1]}, expect: [-change(global.plife) == $2, change(oPlayer1.x) * way > 0, stunned(oPlayer1)]}
    - hurts-player(by: touch).stun == $3
    - {like: For its first, expect: "steps(when(not held(oRock)), when(hurt(oPlayer1))) > 5"}
  FAQ > A Rock flying faster: [*fast, *hit, carry.safe == $4]
  Level generation in every:
    - spawn-odds(spot: ground).odds == $3
    - scene: plain-level
      with: {shop: true}
      each: {level: [2, 6, 10, 14]}
      seeds: 3
      setup: &always [{force: 'roll("scripts/scrTreasureGen.gml:44")', to: 1}]
      measure: {bare: 'count(line("scripts/scrTreasureGen.gml:27", bare_block()))', rolled: 'count(roll("scripts/scrTreasureGen.gml:44", bare_block()))', stray: 'count(roll("scripts/scrTreasureGen.gml:44", not far_and_open()))',
                rocks: 'count(within(create(oRock, is_open(x, y) and not is_open(x, y + 8)), "scripts/scrTreasureGen.gml:44"))'}
      expect: [bare > 0, rolled - bare == 0, stray == 0, rocks >= rolled / 2]
    - {scene: plain-level, setup: *always, seeds: 6, steps: [require: number(oGoldIdol) > 0],
       measure: {door: 'least(roll("scripts/scrTreasureGen.gml:44"), min(distance_to_object(oEntrance), distance_to_object(oExit)))', idol: 'least(roll("scripts/scrTreasureGen.gml:44"), distance_to_object(oGoldIdol))'},
       expect: [least(door) > $1, least(door) < $1 + 4, least(idol) >= $2, least(idol) < $2 + 8]}
    - about: blocks lie on a grid, so play gives each limit only to a few pixels
      expect: ['literal("scripts/scrTreasureGen.gml:27", 1) == $1', 'literal("scripts/scrTreasureGen.gml:28", 1) == $1', 'literal("scripts/scrTreasureGen.gml:29", 1) == $2']
    - {scene: plain-level, setup: [{force: 'roll("scripts/scrRoomGen.gml:87")', to: 1}], steps: [require: number(oSacAltarLeft) > 0],
       expect: 'count(roll("scripts/scrTreasureGen.gml:44", self.type == "Altar")) > 0', caveat: An altar gets no roll for a Rock.}
  A bomb that blows: [boulder-blast.destroyed, boulder-blast.pieces == $1, boulder-blast.rock-odds == $2, boulder-blast.most-rocks == $1, boulder-blast.least-rocks == 0]
  Thrown from the hands:
    - mitt-boost(Pitcher's Mitt).boost == $1
    - {scene: yard-holding, with: {aim: ahead}, each: {way: [-1, 1]}, steps: [do: global.hasMitt = true, play: take-aim, wait: 12, start, {hold: X, wait: 1}, wait: 5],
       expect: ['most(changes(frames(), piece.x * way)) - way * first(within(write(oRock.xVel), "scripts/scrUseItem.gml:595-681")) == $1', "least(changes(frames(), piece.y)) >= -2", abs(change(piece.y)) < 10, abs(change(piece.x)) > 40]}
  A fast Rock that / With the Pitcher's Mitt:
    - {scene: yard, with: {mitt: true}, steps: [do: "global.hasMitt = mitt; put_near(oRock, 90, 4); put_near(oRock, -200, 4); with (put_near(oRock, -18, -4)) xVel = 6", start, wait: 5],
       expect: ["number(oRock, self.held) == 3", not hurt(oPlayer1)], control: {with: {mitt: false}}}
    - {scene: yard-holding, with: {load: oJar}, steps: [do: "global.hasMitt = true; with (put_near(oRock, -18, -4)) xVel = 6", start, wait: 5], expect: hurt(oPlayer1)}
  An explosion adds:
    scene: yard-blast
    each: {side: [-1, 1], under: [-1, 1]}
    rolls: ['roll("objects/oExplosion/collision_oItem.gml:34-35")']
    measure: {across: 'side * (first(frames(), piece.xVel) - 1)', upright: 'under * (first(frames(), piece.yVel) - first(within(write(oRock.yVel), "objects/oItem/step.gml:84")))'}
    expect: [upright == $1, least(across) == $2.low, most(across) == $2.high, change(piece.x) * side > 0]
  which can be fast:
    {scene: yard, each: {target: [oSnake, oCaveman, oPlayer1]}, with: {load: oRock}, expect: [lost > 0, "never(touches(oExplosion, oEnemy) or touches(oExplosion, oPlayer1))"], control: {with: {load: oGoldBar}},
     steps: [{force: 'roll("objects/oExplosion/collision_oItem.gml:34-35")', to: arg1}, do: 'gap = 64 * (target != "oPlayer1"); if (gap) put_near(target, gap - 8, -8); put_near(load, gap + 26, -28); put_near(oExplosion, gap + 32, -34)', start, wait: 1, do: with (oExplosion) instance_destroy(), wait: 8],
     measure: {lost: "count(frames(hurt(oEnemy) or hurt(oPlayer1)))"}}
  A Rock that touches:
    scene: yard
    steps: [do: "pool = put_near(oLava, 40, -8); piece = put_near(oRock, 46, -24); with (piece) xVel = 0.2", start, {wait: 300, until: goes(oRock)}]
    measure: {sinking: "count(frames(any(oRock, y > was(y) and y - was(y) < 0.1 and x == was(x) and self.xVel == 0)))", sunk: "first(destroy(oRock), self.bbox_top - pool.y)"}
    expect: [sinking > 30, goes(oRock), sunk >= 0, sunk < 4]
  A Rock thrown at:
    - carry.safe == $3
    - {scene: yard-holding, steps: [do: "global.hasMitt = true; for (k = 0; k < 3; k += 1) put_near(oBlock, 72, -8 - 16 * k)", {hold: X, wait: 1}, do: global.hasMitt = false, wait: 3, do: "with (piece) yVel = -4", wait: 20],
       expect: ["first(frames(piece.xVel < 0), -piece.xVel / was(piece.xVel)) == $1", hurt(oPlayer1)]}
  The Rock's own object:
    {scene: yard, steps: [start, do: "put_near(oBoulder, 80, -8); put_near(oExplosion, 80, -12)", {force: 'roll("objects/oExplosion/collision_oBoulder.gml:5", arg0 == 1)', to: 1}, wait: 2],
     expect: ['last(write(oRock.type)) == "Rock"', "highest(oRock, self.collisionBoundsOffsetRightX - self.collisionBoundsOffsetLeftX) == 8", 'distinct(line("objects/oRock/create.gml:2-5")) == "3, 4, 5"']}
  its flight and its:
    scene: yard
    each: {load: [oRock, oMattockHead, oKey]}
    steps: [do: "with (put_near(load, -18, -4)) xVel = 6; put_near(oSnake, 60, -8); with (put_near(load, 56, 0)) xVel = 6", start, wait: 5]
    measure: {shared: 'count(within(write(oSnake.hp), "objects/oItem/step.gml:256-350"))', struck: hurt(oPlayer1), fell: 'count(within(write(oItem.yVel), "objects/oItem/step.gml:84")) > 0'}
    expect: [shared > 0, fell, {load == "oRock": struck}, {load != "oRock": not struck}]
  Bombing the boulder a: [boulder-blast.destroyed, boulder-blast.most-rocks > 0, placed-in.count == $1]
