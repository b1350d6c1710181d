# Phrases read the table of odds, the Tutorial's Crate, the editor's tile and the explosion.
format: 2
page: crate
scenes:
  crate-opened:
    about: the player opens `box`, a Crate that lies a little to his right; `side` is what each roll for its item gives
    scene: yard
    with: {side: 1}
    steps: [{force: 'roll("objects/oPlayer1/step.gml:617-635")', to: side}, do: "box = put_near(oCrate, 3, 0)", wait: 2, start, {hold: up X, wait: 1}]
claims:
  The Crate is a / Each Crate holds one / FAQ > One item: drops.count == $1
  Kind carryable: carry.lifted
  Found in The Mines: [found-in(place: any area).found, placed-in.count > 0]
  Drops Jetpack Cape Shotgun: &all
    drops.kinds == [Jetpack, Cape, Shotgun, Mattock, Teleporter, Climbing Gloves, Spectacles, Web Cannon, Pistol, Pitcher's Mitt, Paste, Spring Shoes, Spike Shoes, Machete, Bomb Box, Bow, Compass, Parachute, Rope Pile, Bomb Bag]
  Effect Opens into a / Pressing up and the / Stand on it and:
    - scene: crate-opened
      expect: [goes(oCrate), count(create(oItem)) == 1, "first(create(oItem), x) - first(destroy(oCrate), x) == 0", "first(create(oItem), y) - first(destroy(oCrate), y) == 0",
               "count(create(oPoof, x == 347)) == 1", last(write(oJetpack.cost)) == 0]
    - {scene: yard, each: {keyed: [up, attack]}, steps: [do: "put_near(oCrate, 0, 0)", {if: keyed == "up", hold: up, wait: 3}, {if: keyed == "attack", hold: X, wait: 3}],
       expect: never(goes(oCrate)), control: {steps: [do: "put_near(oCrate, 0, 0)", {hold: up X, wait: 3}]}}
    - {scene: yard, with: {away: 24}, steps: [do: "put_near(oCrate, away, 0)", {hold: up X, wait: 3}], expect: never(goes(oCrate)), control: {with: {away: 0}}}
  It's heavy so it's:
    - carry.heavy
    - &lower {scene: yard-holding, with: {load: oCrate}, keys: "wait 1, mark crate, throw, wait 30", steps: [do: "rock = put_near(oRock, 0, 0)", play: pick-up, wait: 6],
       measure: {higher: 'rock.y - last(before(frames(), mark("crate")), oCrate.y)'}, expect: higher < 0,
       known: &low "a heavy item is held above the others, as the page says further on", says: "A Crate is held {higher} pixels higher than a Rock.", words: carried low, fix: carried high, finding: crate-carried-low}
    - {clip: crate/open, expect: "last(frames(held(oCrate)), oCrate.y - oPlayer1.y) > 0", known: *low, says: A Crate is held above the player's middle., words: carried low, fix: carried high, finding: crate-carried-low}
  On the game's own:
    - {scene: arena, steps: [do: "stand(oCrate, 0)", start, {hold: up X, wait: 2}], expect: [goes(oCrate), change(global.totalCrates) == 1]}
    - {scene: crate-opened, expect: [goes(oCrate), change(global.totalCrates) == 0]}
    - {scene: in-tutorial, steps: [do: "put_near(oCrate, 0, 0)", start, {hold: up X, wait: 2}], expect: change(global.totalCrates) == 1, caveat: A Crate opened in the Tutorial is not counted.}
  In the clip the / caption > Crate opened / The player picks up / It vanishes in a:
    clip: crate/open
    expect: ["count(frames(goes(oCrate) and was(oPlayer1.holdItem) > 0 and oPlayer1.holdItem == 0 and appears(oMitt) and appears(oPoof))) == 1", goes(oMitt), change(global.hasMitt) == 1]
  The item comes from:
    - drops.count == $1
    - roll-order(spot: contents).made has [Jetpack, Cape, Shotgun, Mattock, Teleporter, Climbing Gloves, Spectacles, Web Cannon, Pistol, Pitcher's Mitt, Paste, Spring Shoes, Spike Shoes, Machete, Bomb Box, Bow, Compass, Parachute, Rope Pile]
    - {scene: crate-opened, each: {side: [1, 2]}, measure: {rolled: 'count(roll("objects/oPlayer1/step.gml:616-636"))', made: first(create(oItem))},
       expect: [{side == 1: rolled == 1 and made == "oJetpack"}, {side == 2: rolled == 19 and made == "oBombBag"}]}
  The Crate in the:
    {scene: in-tutorial, each: {side: [1, 2]}, steps: [{force: 'roll("objects/oPlayer1/step.gml:617-635")', to: side}, do: go_to(find(oCrate)), wait: 4, start, {hold: up X, wait: 2}],
     expect: [goes(oCrate), 'list(create(oItem)) == "oBombBag"']}
  The player stands on the:
    - {scene: crate-opened, with: {side: 2}, expect: [count(create(oBombBag)) == 1, count(destroy(oBombBag)) == 1, change(global.bombs) > 0]}
    - pickup(Bomb Bag|Rope Pile, way: touch).taken
    - {clip: crate/rope, expect: ["first(frames(goes(oCrate)), global.rope - was(global.rope)) == $2", count(destroy(oRopePile)) == 1]}
  Crate opened into ropes / The player walks onto: {clip: crate/rope, expect: ["moves(oPlayer1, right)", goes(oCrate), count(create(oRopePile)) == 1]}
  It holds a pile: {clip: crate/rope, expect: ["first(frames(goes(oCrate)), was(global.rope)) == $1.low", "first(frames(goes(oCrate)), global.rope) == $1.high"]}
  A Crate is heavy:
    - carry.heavy
    - carry.flies == $1
    - hold.higher
    - scene: yard-holding
      with: {load: oCrate, aim: ahead}
      each: {way: [-1, 1]}
      steps: [play: take-aim, {hold: X, wait: 1}, wait: 2]
      measure: {own: 'way * last(within(write(oCrate.xVel), "scripts/scrUseItem.gml:595-681"), oPlayer1.xVel)', given: 'way * last(within(write(oCrate.xVel), "scripts/scrUseItem.gml:595-681"))',
                rise: '-last(within(write(oCrate.yVel), "scripts/scrUseItem.gml:595-681"))'}
      expect: [own > 0, given - own == $1, rise == $2]
    - &upward {scene: yard-holding, with: {load: oCrate}, keys: "up+attack 1, wait 2", expect: '-last(within(write(oCrate.yVel), "scripts/scrUseItem.gml:595-681")) == $3',
       known: "up and the attack key open a held Crate before it can be thrown", says: "With up held, the attack key opens the Crate in his hands and throws nothing.", words: or at 4 upward, finding: crate-thrown-up}
    - {<<: *upward, keys: "right+run 14, right+run+jump 4, right+run+up+attack 1, wait 2"}
  Level generation in every:
    - spawn-odds(spot: nook).odds == $2
    - nook-spots.every-nook
    - not nook-spots(level: webbed).every-nook
    - {fact: "nook-spots(level: locked).every-nook",
       known: "a nook that loses the locked chest's roll gets nothing; Crates are rolled only once the chest is placed", says: "A nook whose roll for the locked chest fails gets no roll for a Crate.",
       words: the Udjat Eye's locked chest fail, finding: nook-after-locked-chest}
    - {scene: plain-level, with: {level: 4}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:58")', to: arg1}], steps: [require: number(oLockedChest) > 0],
       expect: 'count(before(roll("scripts/scrTreasureGen.gml:65"), create(oLockedChest))) > 0', known: "no nook before the one that gets the chest is rolled for a Crate",
       says: "A nook whose roll for the locked chest fails gets no roll for a Crate.", words: the Udjat Eye's locked chest fail, finding: nook-after-locked-chest}
  The Temple some of:
    - spawn-odds(Crate|Chest, area: temple, spot: vault).odds == $1
    - &vaults {scene: plain-level, with: {level: 14}, seeds: 8, expect: 'some(count(roll("scripts/scrRoomGen4.gml:361")) > 0)', caveat: "Only the City of Gold's rooms were seen to have that tile."}
  Olmec's Lair a:
    - spawn-odds(area: olmecs-lair, spot: own-tile).odds == $1
    - treasure-order(Olmec's Lair, spot: own-tile).made == [Chest, Gold Bars, Big Emerald, Big Sapphire, Big Ruby, Crate]
  The Megamouth four Crates / A Megamouth lets out:
    {scene: yard, steps: [do: "put_near(oJaws, 64, -40); put_near(oExplosion, 72, -24)", {wait: 30, until: goes(oJaws)}, wait: 2],
     expect: [goes(oJaws), count(create(oCrate)) == $1, "count(create(oCrate, point_distance(x, y, oJaws.x + 16, oJaws.y + 16) < 16)) == $1", "count(write(oCrate.yVel, it <= -1 and y == ystart)) >= $1"]}
  The player can open a:
    - {scene: yard-holding, with: {load: oCrate}, steps: [{force: 'roll("objects/oPlayer1/step.gml:617")', to: 1}, {hold: up X, wait: 1}],
       expect: [goes(oCrate), last(write(oPlayer1.holdItem)) == 0, 'last(write(oPlayer1.pickupItemType)) == ""']}
    - {clip: crate/open, expect: "count(frames(goes(oCrate) and was(oPlayer1.holdItem) > 0 and oPlayer1.holdItem == 0)) == 1"}
  A Crate's item is free / It vanishes and leaves:
    scene: shop-level
    steps: [require: on_sale(oItem) != noone, do: go_to(on_sale(oItem)), wait: 4, {force: 'roll("objects/oPlayer1/step.gml:617")', to: 1}, do: "put_near(oCrate, 0, 0)", start, {hold: up X, wait: 1}, wait: 2]
    expect: [goes(oCrate), "any(oJetpack, isInShop(x, y))", "most(write(oJetpack.cost)) > 0", "last(write(oJetpack.cost)) == 0"]
  Most Crates hold a:
    scene: crate-opened
    with: {side: 2}
    # The product of the chances of failing, by the series for its logarithm.
    measure: {share: 'power(2.718282, -sum(roll("objects/oPlayer1/step.gml:617-634"), 1 / arg1 + 1 / (2 * arg1 * arg1) + 1 / (3 * arg1 * arg1 * arg1)))'}
    expect: [share == $1, 'first(roll("objects/oPlayer1/step.gml:617"), 1 - 1 / arg1) == $2', 'first(roll("objects/oPlayer1/step.gml:618"), 1 - 1 / arg1) == $3']
  The player sets down:
    - carry.heavy
    - "not kept(after: exit).has"
    - {scene: arena, steps: [do: "stand(oCrate, 0)", play: pick-up, wait: 6, start, wait: 1, play: leave-here], expect: [held(oCrate), not goes(oCrate), "not any(oCrate, self.held)"]}
  The code that opens:
    {about: the variable holds another Chest at first, scene: yard, each: {kind: [oCrate, oChest]}, expect: 'count(write(oPlayer1.chest, it == box)) == 1',
     steps: [do: "oPlayer1.chest = put_near(oChest, 48, 0); box = put_near(object_by_name(kind), 0, 0)", start, {hold: up X, wait: 1}]}
  A Crate rolls down: [drop-odds(item: jetpack).roll == $1, drop-odds(item: parachute).roll == $2, drop-odds(item: rope-pile).roll == $3, *all]
  In every area in nooks:
    - {scene: plain-level, each: {level: [2, 6, 10, 14]}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:65")', to: 1}], expect: 'most(within(create(oCrate), "scripts/scrTreasureGen.gml:67"), 1 + is_open(x, y - 16) + is_open(x, y + 16)) == $1'}
    - "spawn-odds(area: temple, spot: vault).odds > 0"
    - *vaults
    - "found-in(place: any area).found"
