# Phrases read the infobox's stats and the stock sentences on where it is found and what it costs.
format: 2
page: shotgun
scenes:
  shotgun-held: {scene: yard-holding, with: {load: oShotgun, aim: ahead, way: 1}}
  shot-at:
    about: one pellet of a shot is left, and flies at `victim`, a `target` that is given hit points to spare
    scene: shotgun-held
    steps:
      - {if: target == "oGiantSpider", do: "put_near(oGiantSpiderHang, 48, -24)"}
      - {if: target == "oGiantSpider", wait: 12}
      - {hold: X, wait: 1}
      - do: |
          pellet = find(oBullet); with (oBullet) if (id != pellet) instance_destroy();
          if (target == "oGiantSpider") victim = find(oGiantSpider); else victim = put_near(target, 40, -8);
          with (victim) { y = 192 - sprite_height + sprite_yoffset; hp += 20; x += pellet.x + 8 - bbox_left; }
          pellet.y = (victim.bbox_top + victim.bbox_bottom) div 2; pellet.x += 4;
      - start
      - {wait: 6, until: goes(oBullet)}
      - wait: 2
claims:
  The Shotgun is a: [shot.shots == $1, "damage(Shopkeeper|Yeti, by: shotgun).lost == $2", price.paid == $3]
  Sold in Weapon Shop: ["shop-stock(Weapon Shop).wares has [Shotgun]", "prize-order(Dice House).made has [Shotgun]"]
  Each pellet takes: [&every "damage(Alien|Alien Boss|Bat|Caveman|Dead Fish|Fire Frog|Frog|Giant Spider|Hawkman|Mantrap|Megamouth|Monkey|Piranha|Scarab|Skeleton|Snake|Spider|Tomb Lord|UFO|Vampire|Yeti|Yeti King|Zombie|Shopkeeper, by: shotgun).lost == $1",
    {clip: shotgun/shopkeeper, expect: "-least(changes(frames(), oShopkeeper.hp)) == $2"}]
  It waits: [reload.interval == $1, shot.recoil > 0]
  starts the wait of:
    - reload.interval == $1
    - {scene: shotgun-held, keys: "attack 1, wait 50", expect: "steps(create(oBullet), write(oPlayer1.firing, it == 0)) == $1"}
  caption > The player picks up a shop's:
    {clip: shotgun/shopkeeper, expect: ["first(frames(held(oShotgun)), isInShop(oPlayer1.x, oPlayer1.y))", count(create(oShotgunBlastLeft)) == $1, count(create(oShotgunBlastRight)) == $2,
       "count(before(create(oSmokePuff), create(oShotgunBlastRight))) > 0", "steps(create(oShotgunBlastRight), write(oShopkeeper.hp)) < 3"]}
  All six pellets hit him: {clip: shotgun/shopkeeper, expect: [count(write(oShopkeeper.hp)) == $1, "-least(changes(frames(), oShopkeeper.hp)) == $2", dies(oShopkeeper), appears(oShotgun)]}
  From beside a Shopkeeper: {clip: shotgun/shopkeeper, expect: [count(write(oShopkeeper.hp)) == $1, "first(frames(), oShopkeeper.hp) == $2", "-least(changes(frames(), oShopkeeper.hp)) >= $2", dies(oShopkeeper), appears(oShotgun)]}
  While it's held the:
    - {scene: shotgun-held, each: {way: [-1, 1], aloft: [0, 1]}, steps: [play: take-aim, {if: aloft, hold: Z, wait: 4}, {hold: X, wait: 1}, wait: 1],
       expect: [appears(oBullet), now(held(oShotgun)), "first(create(oBullet), x - oPlayer1.x) * way > 0", "first(create(oBullet), oPlayer1.y < 184) - aloft == 0"]}
    - &climbing {level: "0\n000L\n000L\n0=@L\n11111", keys: "left 8, wait 4, lift, right 30 until oPlayer1.x >= 68, up 14, wait 6, start, attack 1, wait 3", expect: [appears(oBullet), "always(oPlayer1.state == oPlayer1.CLIMBING)", stays(oPlayer1)]}
    - &hanging {level: "0\n0\n0001\n0=@1\n11111", keys: "left 8, wait 4, lift, right 16, right+jump 12, right 30 until oPlayer1.state == oPlayer1.HANGING, wait 2, start, attack 1, wait 3",
       expect: [count(create(oBullet)) > 0, "always(oPlayer1.state == oPlayer1.HANGING)", stays(oPlayer1)]}
    - {scene: shotgun-held, each: {way: [-1, 1]}, steps: [play: take-aim, wait: 10, play: pick-up, wait: 15],
       expect: [not now(held(oShotgun)), (piece.x - oPlayer1.x) * way > 0, abs(piece.x - oPlayer1.x) < 32, count(create(oBullet)) == 0, "count(write(oShotgun.held, not it)) == 1"]}
  Usage > fires 6:
    - shot.shots == $1
    - {scene: shotgun-held, each: {way: [-1, 1], side: [6, 7, 8]}, steps: [{force: 'roll("scripts/scrUseItem.gml:564-582")', to: arg0 + side - 6}, play: take-aim, {hold: X, wait: 1}],
       measure: {own: "first(create(oBullet), oPlayer1.xVel)", pace: "lowest(oBullet, self.xVel)", top: 'most(roll("scripts/scrUseItem.gml:564-582"), arg1)'},
       expect: [own * way > 0, across(least((pace - own) * way)) == $2.low, across(most((pace - own) * way)) == $2.high, top == $2.high]}
    - {scene: shotgun-held, each: {way: [-1, 1]}, steps: [play: take-aim, {force: 'roll("scripts/scrUseItem.gml:564-582")', to: arg0}, do: oPlayer1.xVel = -3 * way, {hold: X, wait: 1}],
       expect: ["lowest(oBullet, self.xVel * way) == $3", "highest(oBullet, abs(self.yVel)) < $4", "highest(oBullet, self.yVel) - lowest(oBullet, self.yVel) > 0.2"]}
  knocks the player 3:
    - shot.recoil == $1
    - {scene: shotgun-held, each: {way: [-1, 1]}, steps: [play: take-aim, wait: 20, start, {hold: X, wait: 1}],
       expect: ['-way * last(within(write(oPlayer1.xVel), "scripts/scrUseItem.gml:529-594")) == $1', '-last(within(write(oPlayer1.yVel), "scripts/scrUseItem.gml:529-594")) == $2']}
    - *climbing
    - *hanging
  Tips > Each shot pushes the: shot.recoil == $1
  A pellet flies in:
    - scene: shotgun-held
      steps: [do: "for (k = 0; k < 3; k += 1) put_near(oBlock, 104, -8 - 16 * k)", {hold: X, wait: 1}, do: "pellet = find(oBullet, abs(self.yVel) == lowest(oBullet, abs(self.yVel)))", start, wait: 8, mark: flown, wait: 12]
      measure: {bend: 'most(changes(before(frames(), mark("flown")), pellet.y)) - least(changes(before(frames(), mark("flown")), pellet.y))', drift: 'first(changes(frames(number(pellet) > 0), pellet.y)) - first(frames(), pellet.yVel)',
                lag: 'last(changes(before(frames(), mark("flown")), pellet.x)) - first(frames(), pellet.xVel)'}
      expect: [abs(bend) < 0.001, abs(drift) < 0.001, abs(lag) < 0.001, number(oBullet) == 0, "most(destroy(oBullet), x) < 464", "count(destroy(oBullet)) - count(create(oSmokePuff)) == 0", count(destroy(oBullet)) > 0]
    - {scene: shot-at, each: {target: [oSnake, oDamsel]}, expect: [goes(oBullet), change(victim.hp) < 0]}
    - &shot {scene: yard, steps: [do: "with (put_near(oShopkeeper, 64, -8)) { status = ATTACK; facing = LEFT; }", start, {wait: 60, until: hurt(oPlayer1)}], expect: ['count(within(destroy(oBullet), "objects/oBullet/collision_oCharacter.gml:1-21")) > 0', hurt(oPlayer1)]}
  In the clip the:
    clip: shotgun/shopkeeper
    expect: [count(create(oShotgunBlastLeft)) == $1, count(create(oShotgunBlastRight)) == $2, count(create(oSmokePuff)) > 0, count(write(oShopkeeper.hp)) == $3, "first(frames(hurt(oShopkeeper)), total(oShopkeeper, was(self.hp))) == $4",
             "first(frames(hurt(oShopkeeper)), oShopkeeper.hp) == $5", count(create(oShotgun)) == 1, dies(oShopkeeper)]
  He drops it when:
    - {scene: shotgun-held, steps: [do: "put_near(oBullet, 0, 0)", wait: 3], expect: [stunned(oPlayer1), not now(held(oShotgun)), oPlayer1.holdItem == 0, number(oShotgun) == 1]}
    - {scene: shotgun-held, with: {edge: -19}, steps: [do: "put_near(oBlock, edge, -24); oPlayer1.y -= 32", start, wait: 45],
       expect: [ever(oPlayer1.sprite_index == sWhoaLeft), "count(frames(held(oShotgun))) > 20", not now(held(oShotgun)), oPlayer1.holdItem == 0], control: {with: {edge: -8}}}
  The pellets' code is:
    - *every
    - "damage(Caveman|Hawkman|Mantrap|Vampire|Yeti|Shopkeeper, by: pistol, state: stunned).lost == $1"
    - {scene: shot-at, with: {target: oMagmaMan}, expect: 'last(before(write(oMagmaMan.hp), destroy(oBullet)), -it) + last(before(within(write(oMagmaMan.hp), "objects/oMagmaMan/step.gml:1-95"), destroy(oBullet))) == $1'}
    - {scene: shotgun-held, each: {target: [oYetiKing, oTombLord, oShopkeeper]}, steps: [do: "victim = put_near(target, 16, -8); with (victim) { y = 192 - sprite_height; hp += 20; }", start, {hold: X, wait: 1}, wait: 3],
       expect: [count(destroy(oBullet)) > 3, "-change(victim.hp) / count(destroy(oBullet)) == $1"]}
  Every monster 4:
    - *every
    - {scene: shot-at, each: {target: [oCaveman, oHawkman, oManTrap, oYeti, oShopkeeper, oVampire, oSnake, oSkeleton, oZombie, oFrog]},
       expect: ['first(within(write(oEnemy.xVel), "objects/oBullet/collision_oEnemy.gml:1-36")) >= 6', change(victim.y) < 0]}
    - {scene: shot-at, each: {target: [oCaveman, oHawkman, oYeti, oShopkeeper]}, expect: change(victim.x) > 4}
    - &unmoved {scene: shot-at, with: {target: oAlienBoss}, expect: [change(victim.hp) < 0, change(victim.y) < 0], known: "the pellet sets speeds that this monster's own code does not move it by",
       says: A pellet hurts the Alien Boss without moving it., words: Every monster, fix: Most monsters, finding: pellet-knock}
    - {<<: *unmoved, with: {target: oJaws}, says: A pellet hurts Megamouth without lifting it.}
  Caveman Yeti Hawkman Shopkeeper:
    - "damage(Caveman|Yeti|Hawkman|Shopkeeper, by: shotgun).lost == $1"
    - "stun-time(Yeti|Shopkeeper, by: pistol).length == $2"
    - {scene: shot-at, each: {target: [oCaveman, oYeti, oHawkman, oShopkeeper]}, expect: [stunned(victim), "first(write(oEnemy.counter, self.status == 98)) == $2"], control: {each: {target: [oVampire]}}}
  Yeti King Tomb Lord:
    - "damage(Yeti King|Tomb Lord, by: shotgun).lost == $1"
    - {scene: shot-at, each: {target: [oYetiKing, oTombLord, oYeti]}, measure: {along: 'first(within(write(oEnemy.xVel), "objects/oBullet/collision_oEnemy.gml:1-36"), it / pellet.xVel)', up: '-first(within(write(oEnemy.yVel), "objects/oBullet/collision_oEnemy.gml:1-36"))'},
       expect: [{target == "oYeti": along == 1 and up == 4}, {target != "oYeti": along == $2}, {target != "oYeti": up / 4 == $2}]}
  The player 4:
    - {scene: yard, steps: [do: "put_near(oBullet, 0, 0)", start, wait: 3], expect: [-change(global.plife) == $1, now(stunned(oPlayer1))]}
    - {<<: *shot, expect: ['-change(global.plife) / count(within(destroy(oBullet), "objects/oBullet/collision_oCharacter.gml:1-21")) == $1', stunned(oPlayer1)]}
  Damsels: ["damage(Damsel, by: shotgun).lost == $1", {scene: shot-at, with: {target: oDamsel}, expect: [-change(victim.hp) == $1, stunned(victim)]}]
  The Ghost isn't a: "not damage(Ghost, by: shotgun).harmed"
  Spreading the pellets of: {clip: shotgun/spiders, expect: ["most(frames(), removed(oSpider)) == $2", 'count(within(write(oSpider.hp), "objects/oBullet/collision_oEnemy.gml:1-36")) >= $5', "most(changes(frames(), global.spiders)) == $5"]}
  The spread of pellets: {clip: shotgun/spiders, expect: ["most(changes(frames(), global.spiders)) == $1", not hurt(oPlayer1)]}
  A Shopkeeper His gun / Kill or stun an:
    - &disarmed {scene: shot-at, with: {target: oShopkeeper}, expect: [stunned(victim), count(create(oShotgun)) == 1, "last(write(oShotgun.cost)) == 0"]}
    - {scene: yard, each: {cause: [oBlock, oExplosion]}, steps: [do: "put_near(oShopkeeper, 72, -8); put_near(cause, 72, -8)", start, wait: 8], expect: [global.murderer or dies(oShopkeeper), count(create(oShotgun)) == 1]}
  Obtaining > The Mines: [price(level: 2).paid == $1, price(level: 3).paid == $2, price(level: 4).paid == $3]
  Obtaining > The Jungle: [price(level: 5).paid == $1, price(level: 6).paid == $2, price(level: 7).paid == $3, price(level: 8).paid == $4]
  Obtaining > The Ice Caves: [price(level: 9).paid == $1, price(level: 10).paid == $2, price(level: 11).paid == $3, price(level: 12).paid == $4]
  Obtaining > The Temple: [price(level: 13).paid == $1, price(level: 14).paid == $2, price(level: 15).paid == $3]
  A graveyard level's graves:
    - {replay: fidelity/replays/item-seed-420-ash-graves.txt, frames: 775..783, measure: {ash: "number(oGrave, self.sprite_index == sGraveAsh)", armed: "number(oGrave, self.sprite_index == sGraveAsh and at(x + 8, y + 24, oShotgun) != noone)"},
       expect: [ash > 1, armed - ash == 0]}
    - {scene: plain-level, with: {level: 6, graveyard: true}, seeds: 4, setup: [{force: 'roll("scripts/scrEntityGen.gml:188")', to: 1}], expect: 'some(number(oGrave, self.sprite_index == sGraveAsh and y < 0 and at(x + 8, y + 24, oShotgun) != noone) > 0)'}
  A Mantrap that eats:
    {scene: mantrap-with-meal, with: {meal: shopkeeper, gun: true}, steps: [do: oShopkeeper.hasGun = gun, start, wait: 3],
     expect: [goes(oShopkeeper), 'count(within(create(oShotgun), "objects/oManTrap/collision_oShopkeeper.gml:1-23")) == 1'], control: {with: {gun: false}}}
  The Stars bonus room's: {replay: fidelity/replays/bonus-stars-shotgun.txt, frames: 880..1050, expect: [always(room == rStars), held(oShotgun), appears(oBullet), change(oStarsRoom.kills) > 0]}
  Paying for one or:
    - "angers(Shopkeeper, act: stealing).angry"
    - "handover(way: paying).whole-message == $3"
    - handover.in-hands
    - {fact: "handover(way: stealing).whole-message == $3", known: &unseen "the Shopkeeper's shout replaces the message in the same step, before it is drawn",
       says: &shout "A stolen Shotgun shows the Shopkeeper's shout, and never its own message.", finding: stolen-ware-message}
    - {scene: yard, steps: [do: "mark_shop(2, 2); put_near(oShopkeeper, 110, -8); with (instance_create(oPlayer1.x, oPlayer1.y, oShotgun)) forSale = true", play: pick-up, wait: 6, start, {hold: left, wait: 20}],
       expect: [global.thiefLevel > 0, 'count(call(draw_text, string_pos("YOU GOT", string(arg2)) > 0)) > 0'], known: *unseen, says: *shout, finding: stolen-ware-message}
  An angry Shopkeeper with:
    - &grabs {scene: yard, with: {mood: 2, gun: false}, steps: [do: "put_near(oShotgun, 72, 2); with (put_near(oShopkeeper, 64, -8)) { status = mood; hasGun = gun; }", start, wait: 2],
       expect: [goes(oShotgun), last(write(oShopkeeper.hasGun)) == 1], control: {with: {mood: 0}}}
    - {<<: *grabs, control: {with: {gun: true}}}
    - {scene: shotgun-held, steps: [do: "with (put_near(oShopkeeper, 6, -8)) { status = ATTACK; hasGun = false; }", start, wait: 1], expect: [goes(oShotgun), last(write(oShopkeeper.hasGun)) == 1, oPlayer1.holdItem == 0]}
  Shot he's stunned for: ["stun-time(Shopkeeper, by: pistol).length == $1", *disarmed]
  A pellet breaks either:
    {scene: shotgun-held, each: {target: [oJar, oSkull]}, steps: [do: "victim = put_near(target, 24, -2)", start, {hold: X, wait: 1}, wait: 4],
     expect: [number(victim) == 0, "count(create(oRubbleSmall)) + count(create(oBone)) > 0", {target == "oJar": count(destroy(oJar)) == 1}, {target == "oSkull": count(destroy(oSkull)) == 1}]}
  The Shotgun the Pistol:
    - {scene: yard-holding, each: {load: [oShotgun, oPistol]}, steps: [{hold: X, wait: 1}, do: "with (oBullet) { x = oPlayer1.x - 6; y = oPlayer1.y; }", wait: 2],
       expect: [appears(oBullet), 'count(within(write(oBullet.safe, not it), "objects/oBullet/create.gml:1-4")) > 0', hurt(oPlayer1)]}
    - &his {scene: yard, with: {target: oCaveman}, steps: [do: "with (put_near(oShopkeeper, 60, -8)) { status = ATTACK; facing = LEFT; }", start, {wait: 60, until: appears(oBullet)},
         do: "with (find(oBullet)) instance_create(x - 20, y - 8, object_by_name(target))", wait: 3],
       expect: ['count(line("objects/oBullet/collision_oEnemy.gml:1", other.object_index != oShopkeeper)) > 0', 'count(within(write(oEnemy.hp), "objects/oBullet/collision_oEnemy.gml:1-36")) > 0'],
       known: "a Shopkeeper marks his pellets `safe`, and the pellet's code tests that mark before it hurts a monster", says: "A Shopkeeper's pellets pass through monsters; the player's hurt them.",
       words: whose code never asks who fired it, finding: shopkeeper-pellets}
    - {<<: *his, with: {target: oSnake}}
  The pellet's 5-step:
    - {scene: shotgun-held, steps: [do: "put_near(oCaveman, 6, -8)", start, {hold: X, wait: 1}], expect: [count(create(oBullet)) > 0, hurt(oCaveman)]}
    - unchecked: the cited line is a comment, which neither a run nor a source query can read
  FAQ > 4 hit points for:
    - *every
    - shot.shots == $2
    - health(Alien|Alien Boss|Bat|Caveman|Dead Fish|Fire Frog|Frog|Giant Spider|Hawkman|Mantrap|Monkey|Piranha|Scarab|Skeleton|Snake|Spider|Tomb Lord|UFO|Vampire|Yeti|Zombie|Shopkeeper).hit-points < $3
    - health(Yeti King|Megamouth|Magma Man).hit-points >= $3
    - {clip: shotgun/shopkeeper, expect: "-least(changes(frames(), oShopkeeper.hp)) == $3"}
  Once every: [reload.interval == $2, reload(Pistol).interval == $2 / 2]
  Free ones also come: ["drop-odds(Crate, item: shotgun).roll == $1", "buried-odds(area: mines).share > 0", "spawn-odds(spot: grave).odds > 0"]
  FAQ > the first with shops: [price(level: 2).paid == $1, price(level: 15).paid == $5, price(level: first).paid == $1, price-rise.percent == $4]
  and level: {scene: level, each: {level: [16]}, seeds: 4, measure: {lair: count(create(oOlmec)) == 1}, expect: [lair, count(create(oShopkeeper)) == 0, "across(most(level, lair)) == $1"]}
