# Phrases read what a thrown Chest does, the Tutorial's Chest and the editor's tile, so those are not here.
format: 2
page: chest
scenes:
  chest-box:
    level: "1000000001\n1000000001\n1000000001\n1000@00001\n1111111111"
    steps: [wait: 4, play: sounds-named, do: "instance_create(oPlayer1.x, oPlayer1.y, oChest)", reseed, start]
    with: {trap: false}
  chest-opened:
    scene: chest-box
    steps: [{force: 'roll("objects/oPlayer1/step.gml:568")', to: 2 - trap}, {hold: up X, wait: 1}, wait: 1]
claims:
  The Chest is a: [carry.lifted, drops.small-gems >= $1, drops.small-gems <= $2, drops.trap-odds == $3]
  Effect Opens into gems / Drops Emerald Sapphire Ruby:
    - drops.kinds == [Emerald, Sapphire, Ruby, Big Emerald, Big Sapphire, Big Ruby, Bomb]
    - chest-trap(place: level).bomb-alone
  Kind carryable: carry.lifted
  Found in The Mines:
    - found-in(place: any area).found
    - found-in(place: city-of-gold).found
    - placed-in.count > 0
    - spawn-odds(area: temple, spot: vault).odds > 0
  Opened it spills out: [worth(Emerald).gained == $1, worth(Sapphire|Ruby).gained > $1, "drops.kinds has [Big Emerald, Bomb]"]
  caption > Chest opened / caption > The player stands at: {clip: chest/open, expect: "count(write(oChest.sprite_index, it == sChestOpen and oPlayer1.kUp and oPlayer1.kAttackPressed)) == 1"}
  The lid opens and / In the clip a:
    clip: chest/open
    expect: [count(create(oTreasure)) == $1, count(create(oRuby)) == $2, count(create(oEmerald)) == 1, count(create(oSapphire)) == 1, count(destroy(oTreasure)) == $1]
  Pressing up and the / An open Chest stays:
    - scene: chest-opened
      keys: wait 100, open, wait 5, open, wait 100
      expect: ["count(write(oChest.sprite_index, it == sChestOpen)) == 1", "always(any(oChest, self.sprite_index == sChestOpen))", stays(oChest), "count(create(oTreasure)) <= 5"]
    - {scene: chest-box, keys: "up 3, wait 2, whip", expect: "always(any(oChest, self.sprite_index == sChest))", control: {keys: open}}
  What comes out is:
    - scene: chest-box
      each: {trap: [0, 1]}
      seeds: 40
      steps: [{force: 'roll("objects/oPlayer1/step.gml:568")', to: 2 - trap}, {force: 'roll("objects/oPlayer1/step.gml:594")', to: 1}, {hold: up X, wait: 1}]
      measure:
        slowest: -most(within(write(oDrawnSprite.yVel, it != 0), "objects/oPlayer1/step.gml:568-605"))
        fastest: -least(within(write(oDrawnSprite.yVel, it != 0), "objects/oPlayer1/step.gml:568-605"))
        unthrown: count(create(oTreasure)) + count(create(oBomb)) - count(within(write(oDrawnSprite.yVel, it != 0), "objects/oPlayer1/step.gml:568-605"))
        rightward: most(within(write(oDrawnSprite.xVel), "objects/oPlayer1/step.gml:568-605"))
        leftward: -least(within(write(oDrawnSprite.xVel), "objects/oPlayer1/step.gml:568-605"))
      expect: [slowest == $1, fastest == $1, unthrown == 0, across(most(rightward)) == $2, across(most(leftward)) == $2]
  A lit Bomb which / With a 1 ($3, $1):
    - fuse(Bomb, lit: chest).whole == $1
    - drops.trap-odds == $2
    - chest-trap(place: level).bomb-alone
    - not chest-trap(place: tutorial).bomb-alone
  Usage > 3 4 small gems: [drops.small-gems == $1, "drop-odds(item: emerald|sapphire|ruby).roll == $2"]
  And a big gem: ["drop-odds(item: big-emerald|big-sapphire|big-ruby).roll == $1", drops.big-gem-odds == $2, drops.big-gems <= 1]
  The bomb's test is:
    - {scene: in-tutorial, expect: 'last(within(write(global.currLevel), "objects/oPlayer1/other_animation_end.gml:87-94")) == $2'}
    - scene: chest-box
      search: {for: stage, from: -2, to: 4, until: appears(oBomb)}
      steps: [do: global.currLevel = stage, {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1}, {hold: up X, wait: 1}]
      expect: stage - 1 == $1
  A Chest is heavy:
    - carry.heavy
    - carry.flies == $1
    - carry.rise == $2
    - hold.above
    - not hold(Rock|Jar|Golden Idol).above
    - {scene: chest-opened, keys: "lift, wait 4, up+attack 1, wait 3", expect: '-last(within(write(oChest.yVel), "scripts/scrUseItem.gml:595-681")) == $3'}
    - running-throw.added == $1
  Level generation in every:
    - spawn-odds(spot: nook).odds == $2
    - spawn-odds(Crate, spot: nook).odds == $4
    - nook-spots.every-nook
    - {fact: "nook-spots(level: locked).every-nook", <<: &locked {known: "a nook that loses the locked chest's roll gets nothing; Chests are rolled only once it is placed",
       says: "A nook whose roll for the locked chest fails gets no roll for a Chest.", words: the Udjat Eye's locked chest, finding: nook-after-locked-chest}}
    - {<<: *locked, scene: plain-level, with: {level: 4}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:55-65")', to: arg1}], steps: [require: number(oLockedChest) > 0],
       expect: 'count(before(roll("scripts/scrTreasureGen.gml:69"), create(oLockedChest))) > 0'}
    - "across(most(treasure-order(Mines, spot: nook).place, treasure-order(Mines, spot: nook).made has [Chest]) - most(treasure-order(Mines, spot: nook).place, treasure-order(Mines, spot: nook).made has [Crate])) > 0"
  treasure vaults side rooms:
    - spawn-odds(Chest|Crate, area: temple, spot: vault).odds == $1
    - scene: plain-level
      with: {level: 15}
      each: {city: [0, 1]}
      seeds: 5
      measure: {spots: 'count(roll("scripts/scrRoomGen4.gml:361"))', off_path: 'count(roll("scripts/scrRoomGen4.gml:361", planned_room(xpos, ypos) == 0))', picks: 'count(roll("scripts/scrRoomGen4.gml:72"))'}
      expect: [spots - off_path == 0, {picks == 0: spots == 0}, {city == 0: picks == 0}, {city == 1: some(spots > 0)}]
  Olmec's Lair a:
    - spawn-odds(area: olmecs-lair, spot: own-tile).odds == $1
    - "across(most(treasure-order(Olmec's Lair, spot: own-tile).place, treasure-order.made has [Chest])) == 1"
  An explosion throws a:
    - not item-fate(by: explosion).destroyed
    - {scene: yard-blast, with: {load: oChest}, each: {side: [-1, 1]}, expect: [change(piece.x) * side > 0, always(piece.sprite_index == sChest), "moves(oChest, sideways)"]}
  The player sets down:
    - carry.heavy
    - "not kept(after: exit).has"
    - {scene: arena, steps: [do: "stand(oChest, 0)", play: pick-up, wait: 6, start, wait: 1, play: leave-here], expect: [held(oChest), not goes(oChest), "not any(oChest, self.held)"]}
  A trap's lit bomb:
    - angers(Shopkeeper, act: bomb).angry
    - scene: shop-level
      with: {arm: false}
      steps: [require: number(oShopkeeper) > 0, do: "go_to(find(oShopkeeper))", wait: 4, {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1},
              do: "instance_create(oPlayer1.x, oPlayer1.y, oChest)", start, {hold: up X, wait: 1}, {if: arm, do: with (oBomb) armed = true}, wait: 30]
      expect: [count(create(oBomb)) == 1, "count(write(oBomb.armed, it)) == 0", "ever(any(oBomb, self.sprite_index == sBombArmed))", "count(call(scrShopkeeperAnger)) == 0", 'count(line("objects/oBomb/step.gml:6")) > 0']
      control: {with: {arm: true}, expect: count(call(scrShopkeeperAnger)) > 0}
  A Chest that turns: fuse(Bomb, lit: chest).whole == $1
  The lifetime count of:
    scene: arena
    steps: [do: "stand(oChest, 0)", start, {hold: up X, wait: 1}, wait: 2, {hold: up X, wait: 1}, wait: 2, {hold: up X, wait: 1}]
    expect: change(global.totalChests) == 3
  It's only written to:
    - {like: The lifetime count of, expect: [change(global.totalChests) == 3, 'count(line("objects/oGame/draw.gml:137")) > 0', 'count(line("objects/oGame/draw.gml:139-155")) == 0']}
    - expect: 'readers(global.totalChests) == "scripts/scrWriteStats.gml:39"'
  A trap Chest plays:
    scene: chest-opened
    each: {trap: [0, 1]}
    measure: {snaps: 'count(call(playSound, string(arg0) == "trap"))', creaks: 'count(call(playSound, string(arg0) == "chest"))'}
    expect: [snaps - trap == 0, creaks + trap == 1]
  FAQ > 3 4 small gems: [drops.small-gems == $1, drops.big-gem-odds == $2, "drops.kinds has [Emerald, Sapphire, Ruby]"]
  FAQ > One Chest in twelve: [drops.trap-odds == $1, "not chest-trap(place: tutorial).bomb-alone"]
  A Chest holds gems:
    - drops(Crate).count == $1
    - drops(Crate).kinds has [Bomb Bag, Rope Pile]
    - {level: "1@C1\n1111", keys: "right 20, open, wait 2", expect: goes(oCrate)}
    - {like: Pressing up and the}
