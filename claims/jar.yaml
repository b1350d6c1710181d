# Phrases read the infobox's damage, the table of contents and the editor's tile, so those are not here.
format: 2
page: jar
scenes:
  jar-room:
    about: an empty room, apart from the player
    level: "@1111111\n11000001\n01000001\n01000001\n01000001\n01111111"
    steps: [wait: 2, {force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}]
  jar-hit:
    about: a Jar flies into a `target`
    scene: jar-room
    with: {target: oSnake, shielded: false, quarters: 20}
    steps:
      - do: |
          victim = instance_create(80, 80, object_by_name(target));
          if (shielded) victim.invincible = true;
          with (instance_create((victim.bbox_left + victim.bbox_right) div 2 - 3, 88, oJar)) myGrav = 0;
          oJar.xVel = quarters / 4
      - start
      - wait: 1
claims:
  Effect Breaks may hold / Drops Gold Chunk Gold:
    - drops(cause: thrown).kinds == [Gold Chunk, Gold Nugget, Big Emerald, Big Sapphire, Big Ruby, Spider, Snake]
    - jar-break(by: throwing).broken
  Kind carryable: carry.lifted
  infobox > Found in The Mines: "found-in(place: before-olmec).found"
  Jar thrown at a / The player picks up / The jar shatters on the / In the clip the:
    clip: jar/throw
    expect: [ever(held(oJar)), ever(held(oJar) and moves(oPlayer1, down)), dies(Snake), 'count(within(write(oSnake.hp), "objects/oJar/step.gml:106-148")) == 1', ever(goes(oJar) and hurt(oSnake))]
  A Jar is picked:
    - {scene: arena, steps: [do: "stand(oJar, 0)", wait: 4, {hold: down, wait: 3}, {hold: down X, wait: 1}, wait: 3], expect: now(held(oJar))}
    - carry.flies == $1
    - carry(aim: up).rise > 3
    - carry(aim: down).rise < 0
    - running-throw.added == $1
  Its own code moves: [free-fall.gravity == $1, free-fall.top == $2, bounce(Jar|Rock).wall == 0.5, bounce(Jar|Rock).ground == 0.5]
  hits a ceiling going:
    scene: jar-room
    each: {way: [0, 90, 180, 270]}
    search: {for: quarters, from: 4, to: 20, until: goes(oJar)}
    steps:
      - do: dx = (way == 0) - (way == 180); dy = (way == 270) - (way == 90)
      - do: with (instance_create(88 + 30 * dx, 64 + 22 * dy, oJar)) myGrav = 0; oJar.xVel = dx * quarters / 4; oJar.yVel = dy * quarters / 4
      - wait: 10
    expect: [{way == 90: (quarters - 1) / 4 == $1}, {way mod 180 == 0: (quarters - 1) / 4 == $2}, {way == 270: (quarters - 1) / 4 == $3}]
  ends up inside a: "jar-break(by: block).broken"
  touches a monster or:
    scene: jar-hit
    each: {target: [oSnake, oCaveman, oDamsel]}
    search: {for: quarters, from: 2, to: 17, until: goes(oJar)}
    expect: (quarters - 1) / 4 == $1
  is hit by the:
    - jar-break(by: whip|machete|mattock|bullet|explosion|lava).broken
    - {about: the blast itself breaks it and not a throw, scene: jar-room, steps: [do: "instance_create(88, 64, oJar); instance_create(88, 64, oExplosion)", wait: 1], expect: goes(oJar)}
  Breaking it shatters into:
    - jar-break(by: other).pieces == $1
    - jar-break(by: other).rolls == $2
    - roll-order(spot: contents).made == [Gold Chunk, Gold Nugget, Big Emerald, Big Sapphire, Big Ruby, Spider, Snake]
    - {fact: "jar-break(by: swing).rolls == 1", caveat: "Broken by the Whip, a Machete or a Mattock, it rolls {}."}
  The Jar's own code decides:
    scene: jar-hit
    expect: ['count(within(write(oSnake.hp), "objects/oJar/step.gml:106-148")) == 1', count(write(oSnake.hp)) == 1]
  It picks the monster: nearest-hit(Jar|Rock).nearest
  and unless that one: {scene: jar-hit, with: {shielded: true}, expect: [goes(oJar), not hurt(oSnake)]}
  Caveman Hawkman Mantrap Yeti / FAQ > A Caveman a Hawkman:
    - damage(Caveman|Hawkman|Mantrap|Yeti|Shopkeeper, by: jar).stunned
    - damage(Caveman|Hawkman|Mantrap|Yeti|Shopkeeper, by: jar, state: normal|stunned).lost == 0
    - not damage(Caveman|Hawkman|Mantrap|Yeti|Shopkeeper, by: jar, state: stunned).stunned
  Any other the Vampire / FAQ > to most and the:
    - damage(Vampire|Magma Man|UFO|Snake|Bat|Spider|Giant Spider|Skeleton|Frog|Fire Frog|Zombie|Monkey|Piranha|Alien|Alien Boss|Yeti King|Tomb Lord|Megamouth, by: jar).lost == $1
    - not damage(Vampire|Magma Man|Giant Spider|Alien Boss|Yeti King|Tomb Lord, by: jar).stunned
  Either way the monster:
    - {scene: jar-hit, each: {target: [oSnake, oCaveman]}, expect: ['last(within(write(oEnemy.xVel), "objects/oJar/step.gml:106-148")) / (quarters / 4) == $1', goes(oJar)]}
    - {like: and unless that one}
  A UFO that loses:
    - {scene: jar-hit, with: {target: oUFO}, keys: wait 2, expect: [count(create(oUFOCrash)) == 1, count(create(oExplosion)) == 0]}
    - scene: jar-room
      each: {shot: [oBullet, oRock]}
      steps: [do: "instance_create(80, 48, oUFO); with (instance_create(83, 56, object_by_name(shot))) { xVel = 5; yVel = 0; }", wait: 3]
      measure: {wrecks: count(create(oUFOCrash)), blasts: count(create(oExplosion))}
      expect: [{'shot == "oBullet"': wrecks == 1 and blasts == 0}, {'shot == "oRock"': blasts > 0}]
  Level generation in every:
    - spawn-odds(spot: ground).odds == $1
    - spawn-odds(Rock, spot: ground).odds == $2
    - unchecked: which blocks get the roll would need a sweep of generated levels in each area
  The Jungle's graveyard room: [tomb-tiles.piles == $1, tomb-tiles.jars == 0, tomb-tiles.jar-meant]
  Jar whipped open / The player cracks the / It shatters into pieces:
    clip: jar/whip
    expect: [appears(oWhip), goes(oJar), appears(oRubbleSmall), 'distinct(destroy(oTreasure)) == "oEmeraldBig, oGoldChunk"', count(create(oTreasure)) == 2]
  The crack breaks a: ["jar-break(by: swing).rolls == $1 + 0", "jar-break(by: whip).rolls == $2 + 0"]
  In the clip one:
    - {clip: jar/whip, expect: [count(destroy(oJar)) == $1, count(create(oSmokePuff)) == $2, count(create(oRubbleSmall)) == $3, 'distinct(create(oTreasure)) == "oEmeraldBig, oGoldChunk"']}
    - {replay: fidelity/replays/item-jar-whip-rolls-twice.txt, frames: 245..344, expect: [count(destroy(oJar)) == $1, count(create(oSmokePuff)) == $2, count(create(oRubbleSmall)) == $3, 'distinct(create(oTreasure)) == "oEmeraldBig, oGoldChunk"']}
  The wind-up behind the: {scene: arena, steps: [do: "oPlayer1.facing = 19; stand(oJar, -14)", {hold: X, wait: 1}, wait: 20], expect: ["ever(touches(oWhipPre, oJar))", not goes(oJar)]}
  A Jar thrown with / He throws a jar:
    clip: quirks/mitt-gravity-one-step
    measure: {light: 'last(frames(number(oJar) > 0), oJar.myGrav)', usual: 'first(frames(), oJar.myGrav)', flat: "most(changes(frames(any(oJar, abs(self.xVel) > 8)), oJar.yVel))"}
    expect: [light - usual < 0, flat - light < 0.001, count(write(oJar.myGrav)) == 1]
  caption > The Pitcher's Mitt's light:
    {clip: quirks/mitt-gravity-one-step, expect: ['count(within(write(oRock.yVel, self.myGrav < 0.2), "objects/oItem/step.gml:84")) == $1', "first(frames(was(oRock.xVel) > 8), oRock.yVel - was(oRock.yVel)) > 0.5"]}
  Most items stop once: [item-range(Rock).margin == $1, off-screen(Rock).still, off-screen.falls, off-screen(out: far).asleep and off-screen.still]
  Carried through a level's:
    scene: arena
    steps: [do: "stand(oJar, 0); instance_create(192, 144, oExit)", play: pick-up, wait: 8, start, {hold: up, wait: 2}, play: on-to-next-level, wait: 2]
    expect: [now(held(oJar)), change(global.currLevel) == 1, 'count(within(destroy(oJar), "objects/oPlayer1/step.gml:842-850")) == 1', 'count(within(create(oRubbleSmall), "objects/oJar/destroy.gml:3-28")) == 0']
  A Jar only stuns: ["damage(Caveman|Hawkman|Mantrap|Yeti, by: jar).lost == 0", "damage(Caveman|Hawkman|Mantrap|Yeti, by: rock).lost == 1"]
  Whipping a Jar gives: ["jar-break(by: whip).rolls == $1 + 0", "jar-break(by: throwing).rolls == $2 + 0"]
  The Jar's movement code:
    - expect: ['literal("objects/oJar/step.gml:92-101", 1) == "Bomb"', 'has(places(create(oExplosion)), "oJar/step.gml:94")', 'literal("objects/oJar/step.gml:143-144", 1) == "Arrow"']
    - unchecked: no source query compares two pieces of code, to show that one is a copy
  A Jar that a bullet:
    replay: fidelity/replays/item-held-jar-shot.txt
    expect: ["count(destroy(oJar, self.held)) > 0", 'count(within(write(oPlayer1.pickupItem), "objects/oJar/destroy.gml:30-34")) == 1',
             'ever(number(oJar) == 0 and any(oPlayer1, self.pickupItemType == "Jar" and self.holdItem == 0))',
             "count(after(call(draw_sprite, arg0 == sJar), destroy(oJar))) > 0", "count(after(create(oJar), after(create(oRopeThrow), after(create(oBomb), destroy(oJar))))) == $1"]
  A broken Jar rolls:
    - jar-break(by: other).rolls == $1
    - drop-odds(item: gold-chunk).roll == $2
    - roll-order(spot: contents).made == [Gold Chunk, Gold Nugget, Big Emerald, Big Sapphire, Big Ruby, Spider, Snake]
  A Jar broken by: "jar-break(by: whip).rolls == $1"
