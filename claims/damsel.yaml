# Phrases read the infobox's stats and most relations, so those are not here.
format: 2
page: damsel
scenes:
  damsel-struck:
    about: a `shot` is put where she stands, and she comes down again
    scene: damsel-alone
    steps: [do: "with (instance_create(her.x, her.y, object_by_name(shot))) { xVel = 1; yVel = 0; }", {wait: 5, until: hurt(oDamsel)}, wait: 45]
  scores-room:
    about: the high scores room, with a best of `saves` Damsels
    scene: title
    with: {saves: 8}
    steps: [do: 'highscore_clear(); for (rank = 9; rank > 0; rank -= 1) highscore_add("BEST", 1000000 * rank + saves * (rank == 6)); room_goto(rHighscores)', start, wait: 2]
  game-saving:
    about: a game ends with `saves` Damsels saved, after a best of `earlier`, and the high scores room is shown
    scene: arena
    with: {earlier: 0}
    steps: [do: 'highscore_clear(); for (rank = 9; rank > 0; rank -= 1) highscore_add("BEST", 1000000 * rank + earlier * (rank == 6)); global.damsels = saves; global.plife = 0',
            wait: 3, start, {hold: X, wait: 2}, wait: 2, {hold: X, wait: 2}, {wait: 300, until: room == rHighscores}, wait: 2]
claims:
  The game counts every:
    - {scene: damsel-lifted, tiles: {X: empty}, keys: "throw, wait 40", steps: [{wait: 150, until: not stunned(oDamsel)}, {wait: 300, until: stunned(oDamsel)}], expect: [count(when(stunned(oDamsel))) == 2, change(global.damselsGrabbed) == 1]}
    - {scene: damsel-runs-out, expect: [change(global.damsels) == 1, change(global.damselsSavedTotal) == 1]}
    - {scene: parlor, keys: "lift, pay 1, wait 1", expect: change(global.damselsBought) == 1}
    - {scene: damsel-perils, with: {peril: oBlock}, expect: change(global.damselsKilledTotal) == 1}
    - {scene: arena, steps: [do: "global.damselsGrabbed = 701; global.damselsBought = 702; global.damselsSavedTotal = 703; global.damselsKilledTotal = 704; game_end()", wait: 1],
       expect: 'count(call(file_text_write_string, arg1 == "701" or arg1 == "702" or arg1 == "703" or arg1 == "704")) == 4'}
  In a Kissing Parlor: [favour.gained == $1, price.paid > 0, price(Kissing Parlor).paid > 0]
  caption > He picks her up / Behaviour > In the clip the:
    {clip: damsel/throw, expect: [not hurt(oDamsel), held(oDamsel), "count(after(frames(oDamsel.counter == was(oDamsel.counter) - 1), when(was(held(oDamsel)) and not held(oDamsel)))) == $1", now(oDamsel.status == oDamsel.RUN)]}
  Left alone a Damsel:
    - state-time(state: silent).set == $1
    - scene: damsel-near
      steps: [do: 'global.sndDamsel = "cry"', {wait: 300, until: appears(oYellHelp)}, start, {wait: 300, until: appears(oYellHelp)}, wait: 12]
      expect: ["steps(when(oDamsel.status == oDamsel.IDLE), when(oDamsel.counter == 0)) == $1", 'count(call(playSound, string(arg0) == "cry")) == 1',
               "count(create(oYellHelp, x == oDamsel.x and y < oDamsel.y - 8)) == 1", "moves(oYellHelp, up)", stays(oDamsel)]
  Thrown or falling faster:
    {scene: damsel-alone, search: {for: fall, from: 0, to: 60, until: down}, steps: [do: her.y -= 48; her.yVel = fall / 10; her.myGrav = 0, wait: 1], measure: {down: stunned(oDamsel)}, expect: (fall - 1) / 10 == $1}
  Once she's on the:
    - scene: damsel-lifted
      tiles: {X: empty}
      keys: start, throw, wait 200 until oDamsel.status == oDamsel.RUN, wait 300 until oDamsel.y > 100
      measure: {counted: "count(frames(oDamsel.counter == was(oDamsel.counter) - 1))", aloft: "count(frames(oDamsel.counter == was(oDamsel.counter) - 1 and oDamsel.y < 53))"}
      expect: [counted == $1, aloft == 0, "ever(turns(oDamsel) and oDamsel.x > 212)", "now(oDamsel.y > 100 and oDamsel.x < 64)"]
    - speed(gait: charging).pace == $2
    - {scene: damsel-runs-out, expect: ['steps(within(write(oDamsel.status), "objects/oDamsel/step.gml:145-150"), when(moves(oDamsel, sideways))) > 120']}
  Cracking the Whip at / Whip None she hops:
    scene: damsel-near
    steps: [do: 'global.sndDamsel = "cry"; oDamsel.x = oPlayer1.x + 22', wait: 6, start, {hold: X, wait: 1}, wait: 20]
    expect: ["touches(oWhip, oDamsel)", not hurt(oDamsel), "moves(oDamsel, up)", 'count(within(call(playSound, string(arg0) == "cry"), "objects/oDamsel/collision_oWhip.gml:13-18")) == 1']
  The hop's fall is:
    - stun-time(by: usual).length == $1
    - clip: quirks/damsel-whip-hop-thrown
      measure: &lying {left_over: "first(when(stunned(oDamsel)), oDamsel.counter)", lying: "steps(when(stunned(oDamsel)), when(not stunned(oDamsel)))"}
      expect: &hop [lying - left_over >= 0, lying - left_over <= 4, lying > $1, "first(when(stunned(oDamsel)), was(oDamsel.counter) - oDamsel.counter) <= 1", change(global.damselsGrabbed) == 1]
    - {replay: fidelity/replays/damsel-whip-hop-thrown.txt, frames: 241..500, measure: *lying, expect: *hop}
    - {clip: damsel/throw, expect: ["first(when(stunned(oDamsel)), oDamsel.counter) > $1", "steps(when(stunned(oDamsel)), when(held(oDamsel))) > 0", change(global.damselsGrabbed) == 1]}
  In water she sinks:
    level: "@100000\n11w1000\n01w1000\n01w1000\n01w1000\n0111111"
    steps: [do: "wet = instance_create(56, 44, oDamsel); dry = instance_create(104, 44, oDamsel)", wait: 1, start, wait: 6]
    expect: [change(dry.yVel) / change(wet.yVel) == 1 / $1, change(wet.y) > 0, change(dry.y) - change(wet.y) > 0]
  caption > In the screen between: {clip: damsel/rescue, expect: [count(create(oDamselKiss)) == 1, "moves(oHeart, up)", "last(frames(isLevel()), global.plife) == $1"]}
  The player picks a:
    - carry.lifted
    - scene: damsel-lifted
      tiles: {X: empty}
      each: {side: [-1, 1]}
      steps: [{if: side < 0, hold: left, wait: 2}, wait: 9, mark: carried, {hold: X, wait: 1}, wait: 20, do: "instance_create(oPlayer1.x, oPlayer1.y + 4, oRock)", wait: 3, play: pick-up, wait: 6, {hold: X, wait: 1}, wait: 3]
      measure: {ahead: 'first(mark("carried"), side * (oDamsel.x - oPlayer1.x) * oDamsel.held)', hers: 'most(after(frames(), mark("carried")), side * (oDamsel.x - was(oDamsel.x)))', light: "last(frames(), side * total(oRock, x - was(x)))"}
      expect: [ahead > 0, "any(oDamsel, self.heavy)", hers / light == $1]
  Touching a level's exit:
    scene: damsel-lifted
    each: {upward: [0, 1]}
    steps: [{if: upward, press: up}, {hold: right, wait: 90, until: global.damsels > 0}, wait: 1]
    expect: [change(global.damsels) == 1, not now(held(oDamsel)), "now(any(oDamsel, x == oExit.x + 8 and (sprite_index == sDamselExit or sprite_index == sDamselExit2)))",
             'count(within(write(global.damsels), "objects/oPlayer1/step.gml:782-806")) - upward == 0']
  A dead Damsel carried:
    scene: damsel-lifted
    steps: [do: oDamsel.hp = 0; oDamsel.status = oDamsel.DEAD; oDamsel.dead = true, {hold: right, wait: 90, until: oPlayer1.x > oExit.x}, wait: 2, start, {hold: up, wait: 6}]
    expect: ["first(start(), oDamsel.held)", "last(write(oDamsel.held)) == 0", not now(held(oDamsel)), count(write(global.damsels)) == 0, now(oPlayer1.sprite_index == sPExit)]
  A Damsel running free / A Damsel who is:
    {scene: damsel-runs-out, expect: [change(global.damsels) == 1, change(global.xdamsels) == 1, "moves(oDamsel, left)", "now(any(oDamsel, x == oExit.x + 8 and sprite_index == sDamselExit2))"]}
  In the screen between levels the:
    clip: damsel/rescue
    expect: [count(create(oDamselKiss)) == 1, "ever(any(oDamselKiss, sprite_index == sDamselKissL and abs(x - oPDummy.x) < 20))", "moves(oHeart, up)", "count(write(oSprite.sprite_index, it == sDamselLeft)) == 1"]
  Leaving that screen adds / Carried out of a: [heals.hearts == $1, {clip: damsel/rescue, expect: ["steps(create(oHeart), write(global.plife)) > 0", change(global.plife) == $1]}]
  Rescuing her > In the clip the: {clip: damsel/rescue, expect: [held(oDamsel), appears(oHeart), "last(frames(isLevel()), global.currLevel) == $1", "last(frames(isLevel()), global.plife) == $2"]}
  A Kissing Parlor's Damsel: &for-sale
    scene: shop-level
    with: {kind: 7}
    steps: [require: number(oShopkeeper) > 0]
    expect: ['count(create(oDamsel, at_shop(x, y))) == 1', "any(oDamsel, self.forSale and self.cost > 0 and self.status == self.SLAVE and abs(x - lowest(oShopkeeper, x)) < 64 and abs(y - lowest(oShopkeeper, y)) < 16)"]
  A kiss costs:
    - "price(Kissing Parlor, level: 2).paid == $1"
    - "price(Kissing Parlor, level: 15).paid == $4"
    - kiss-rise(Kissing Parlor).more == $3
    - across(least(kiss-rise(Kissing Parlor).from-level)) == $2
    - across(most(kiss-rise(Kissing Parlor).to-level)) == $5
    - "bought-kiss(Kissing Parlor, player: spelunker).hearts == 1"
    - "bought-kiss(Kissing Parlor, player: spelunker).message == $7"
  The Damsel herself sells:
    - {scene: parlor, each: {level: [2, 7]}, keys: "pay 1, wait 1, lift, pay 1, wait 2", measure: {<<: &said {said: 'last(call(draw_text, global.message != "" and string(arg2) == global.message), arg2)'}, kiss: "first(frames(), was(global.money) - global.money)", spent: -change(global.money)}, expect: [(spent - kiss) / kiss == $1, said == $2]}
    - {scene: parlor, keys: "lift, pay 1, wait 2", steps: [do: "go_to(find(oExit)); oPlayer1.x += 8", wait: 4], expect: [change(global.damsels) == 1, change(global.thiefLevel) == 0]}
  Carried out unpaid she's:
    scene: parlor
    each: {backward: [0, 1]}
    keys: lift
    steps: [do: "way = 1 - 2 * (planned_room(oPlayer1.x, oPlayer1.y) == 5); oPlayer1.invincible = 99",
            {wait: 120, until: global.thiefLevel > 0, keep: "oPlayer1.facing = oPlayer1.LEFT + ((way > 0) != backward); oPlayer1.x += way"}]
    expect: [change(global.thiefLevel) > 0, change(global.damselsBought) - backward == 0, change(global.itemsStolen) + backward == 1]
  Hurting her angers the:
    scene: parlor
    each: {harm: [whip, rock, death]}
    steps:
      - {if: harm == "whip", do: "her = on_sale(oDamsel); way = sign(her.x - lowest(oShopkeeper, x)); oPlayer1.x = her.x - 16 * way; oPlayer1.facing = oPlayer1.LEFT + (way > 0)"}
      - {if: harm == "whip", hold: X, wait: 14, until: global.thiefLevel > 0}
      - {if: harm == "rock", do: "her = on_sale(oDamsel); with (instance_create(her.x, her.y - 2, oRock)) { yVel = 3; safe = true; }"}
      - {if: harm == "death", do: with (on_sale(oDamsel)) hp = 0}
      - wait: 2
    measure: {<<: *said, cause: 'sites(call(scrShopkeeperAnger, arg0 == 3))'}
    expect: [said == $1, "ever(any(oShopkeeper, self.status == self.ATTACK))", {harm == "whip": 'has(cause, "collision_oWhip")'}, {harm == "rock": 'has(cause, "oItem/step")'}, {harm == "death": 'has(cause, "oDamsel/step")'}]
  Most hits take some:
    - {scene: damsel-struck, each: {shot: [oFly, oLaser]}, expect: [hurt(oDamsel), "moves(oDamsel, up)", now(stunned(oDamsel))]}
    - damage(by: rock, state: normal).stunned
    - {scene: damsel-struck, with: {shot: oBullet}, expect: ["steps(when(hurt(oDamsel)), when(her.dead)) > 10", "first(when(her.dead), her.y) >= 150", now(her.status == her.DEAD)]}
  Machete:
    - damage(by: machete, state: normal).lost == $1
    - {scene: arena, steps: [{hold: right, wait: 1}, do: "stand(oMachete, 0)", wait: 4, play: pick-up, wait: 6, do: "with (stand(oDamsel, 20)) hp = 99", start, {hold: X, wait: 1},
       {wait: 40, keep: "with (oPlayer1) image_index = min(image_index, 6); with (oSlash) if (image_index >= 2) image_speed = 0"}],
       expect: "steps(nth(write(oDamsel.hp), 1), nth(write(oDamsel.hp), 2)) == $3"}
  A thrown item faster:
    - hit-threshold.speed == $1
    - "damage(by: any thrown, state: normal).lost == $2"
    - stun-time(by: rock).length == $3
  A bullet Shotgun: "damage(by: pistol|shotgun, state: normal).lost == $1"
  A Tomb Lord's fly: {scene: damsel-struck, with: {shot: oFly}, expect: -change(her.hp) == $1}
  A UFO's laser a:
    {scene: damsel-struck, each: {shot: [oLaser, oPsychicWave, oPsychicWaveP]}, expect: [-change(her.hp) == $1, "first(when(hurt(oDamsel)), her.yVel) < -2", "first(when(hurt(oDamsel)), her.status) == 0", "first(when(stunned(oDamsel)), her.yVel) > 0"]}
  A Spear Trap:
    - damage(by: spear-trap, state: normal).lost == $1
    - &speared
      level: "@1\n11\n0\n0\n01]D000\n0111111"
      with: {lift: 0}
      steps: [do: oDamsel.hp = 99, start, {wait: 45, keep: "oDamsel.x = 72; oDamsel.y = 88 - lift; oDamsel.xVel = 0; oDamsel.yVel = 0"}]
      measure: {lost: -change(oDamsel.hp), inside: 'count(line("objects/oDamsel/step.gml:121", any(oSpearsLeft, image_index >= 19 and image_index < 28) and collision_rectangle(x - 3, y - 3, x + 3, y + 3, oSpearsLeft, 0, 0)))'}
      expect: [lost / inside == $1, inside > 1]
    - {<<: [*speared, &aloft {known: spears pass through a Damsel who is stunned and off the ground, words: each step of its strike she's in, fix: "each step of its strike she's in, unless she's stunned and in the air",
        says: "Once the first step has thrown her, the spears do no more harm while she is off the ground.", finding: damsel-spears-in-air}], with: {lift: 3}}
    - {<<: [*speared, *aloft], with: {}, level: "@1\n11\n0\n01111\n01]D1\n01111", steps: [do: oDamsel.hp = 99, start, wait: 45], expect: lost / inside == $1}
  A Bomb's explosion:
    {scene: damsel-struck, with: {shot: oExplosion}, expect: ["first(start(), her.hp) - first(write(oDamsel.hp)) == $1", dies(oDamsel), "count(within(create(oBurn), \"objects/oDamsel/step.gml:73\")) > 0"]}
  Spikes falling onto them:
    - damage(by: spikes, state: normal).dies
    - impale-speed.speed == $1
  Hurting her > Lava Killed: damage(by: lava, state: normal).dies
  A block inside one:
    - {scene: damsel-perils, with: {peril: oBlock}, expect: [dies(oDamsel), goes(oDamsel)]}
    - {scene: damsel-lifted, steps: [wait: 9, do: "instance_create(oPlayer1.x + 4, oPlayer1.y - 8, oBlock)", start, wait: 4], expect: ["count(frames(any(oDamsel, self.held and not is_open(x, y)))) == 4", not hurt(oDamsel)]}
  A Mantrap Eaten / Damaged by Mantrap Eats / A Mantrap eats her:
    {level: "@1\n11\n01D0M1\n011111", keys: wait 300 until goes(oDamsel), expect: ["ever(goes(oDamsel) and oManTrap.sprite_index == sManTrapEatDamselL)", count(destroy(oDamsel)) == 1]}
  A stunned or dead:
    - "favour(body: stunned|dead).wait == $2"
    - "favour(body: stunned|dead).message == $3"
    - "favour(body: stunned|dead).gained == $4"
    - "favour(Shopkeeper, body: dead).gained == $5"
    - "kali-threshold(Kali, of: devouring).devours == $6"
    - {clip: damsel/sacrifice, expect: [ever(goes(oDamsel) and appears(oFlame)), 'count(call(draw_text, string(arg2) == global.message and string_pos("KALI ACCEPTS", global.message) > 0)) > 0']}
  The favor can earn: {clip: damsel/sacrifice, expect: [held(oDamsel), ever(goes(oDamsel) and appears(oCompass))]}
  A best of:
    - "trophy(Spelunker, record: saves, metal: bronze).least == $1"
    - "trophy(Spelunker, record: saves, metal: silver).least == $2"
    - "trophy(Spelunker, record: saves, metal: gold).least == $3"
    - {scene: scores-room, search: {for: saves, from: 0, to: 31, until: door}, measure: {door: "count(create(oXChange, point_distance(x, y, oTrophy.x, oTrophy.y) <= 16)) > 0"}, expect: saves == $3}
  The high scores room keeps:
    {scene: game-saving, each: {earlier: [0, 5], saves: [3, 7]}, expect: 'last(call(draw_text, string_pos("SAVES:", string(arg2)) > 0), real(string_char_at(arg2, string_length(arg2)))) - max(earlier, saves) == 0'}
  FAQ > Save 8: {scene: game-saving, search: {for: saves, from: 0, to: 15, until: door}, measure: {door: count(create(oXChange)) > 0}, expect: saves == $1}
  Going through it switches:
    scene: scores-room
    each: {twice: [0, 1]}
    steps: [do: oPlayer1.x = oXChange.x + 8; oPlayer1.y = oXChange.y + 8; global.bombs = 1; global.rope = 1, wait: 3, start, {hold: up, wait: 2}, wait: 40, {if: twice, hold: up, wait: 2}, wait: 40]
    expect: ["last(write(global.isDamsel)) + twice == 1", 'now(oPlayer1.sprite_index == sDamselLeft) + twice == 1',
             'last(within(write(global.plife), "objects/oPlayer1/other_animation_end.gml:173-191")) == $1', last(write(global.bombs)) == $2, last(write(global.rope)) == $3]
  The playable Damsel moves:
    - &played
      level: "0\n0\n0\n0@0000000n1\n11111111111"
      each: {swapped: [0, 1]}
      steps: [do: global.isDamsel = swapped, {hold: right Z, wait: 12}, {hold: right shift, wait: 14}, wait: 9, {hold: X, wait: 1}, wait: 20]
      expect: ["across(items(distinct(sum(frames(), oPlayer1.x * 1000 + oPlayer1.y)))) == 1", "across(items(distinct(steps(start(), create(oWhip))))) == 1", appears(oWhip), "ever(oPlayer1.sprite_index == sDamselRunL) - swapped == 0"]
    - {<<: *played, measure: {crack: "sum(frames(), number(oWhip))"}, expect: across(most(crack) - least(crack)) == 0, caveat: "The length of her whip's crack differs from his by {} step."}
    - scene: title
      steps: [{wait: 900, until: instance_exists(oPlayer1)}, wait: 30, do: "global.isDamsel = true; oPlayer1.x = lowest(oRope, (bbox_left + bbox_right) div 2, y < 32); oPlayer1.y = 48", {hold: up, wait: 60, until: appears(oPDummy5)}, wait: 2]
      expect: ["ever(any(oPlayer1, sprite_index == sDamselClimb2 or sprite_index == sDamselClimb or sprite_index == sDamselClimb3))", "last(write(oPDummy5.sprite_index), it == sClimbUp2)", "now(any(oPDummy5, sprite_index == sClimbUp2))"]
  The Tunnel Man's door:
    {scene: title, search: {for: saves, from: 0, to: 31, until: door}, measure: {door: count(create(oXChange2)) > 0}, expect: saves == $1,
     steps: [do: 'highscore_clear(); for (rank = 9; rank > 0; rank -= 1) highscore_add("BEST", 1000000 * rank + saves * (rank == 6) + 200 * (rank > 6) + 300000 * (rank == 9)); room_goto(rTitle)', start, wait: 2]}
  She hops unhurt but: [stun-time(by: usual).length == $1, {clip: quirks/damsel-whip-hop-thrown, expect: [not hurt(oDamsel), "moves(oDamsel, up)", "steps(when(stunned(oDamsel)), when(not stunned(oDamsel))) > 120"]}]
  A nook in the:
    - spawn-odds(area: before-olmec, spot: nook).odds == $1
    - "across(least(treasure-order(Mines, spot: nook).place, treasure-order(Mines, spot: nook).made has [Damsel])) == 5"
    - {scene: plain-level, with: {level: 4}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:58")', to: arg1}], steps: [require: number(oLockedChest) > 0], expect: 'count(before(roll("scripts/scrTreasureGen.gml:73-75"), create(oLockedChest))) > 0',
       <<: &locked {known: "a nook that loses the locked chest's roll gets nothing; a Damsel is rolled only once the chest is placed", says: A nook whose roll for the locked chest fails gets no roll for a Damsel.,
       words: the Udjat Eye's locked chest, finding: nook-after-locked-chest}}
    - {<<: *locked, scene: plain-level, with: {level: 4}, setup: [{force: 'roll("scripts/scrTreasureGen.gml:55-69")', to: arg1}, {force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: 1}],
       expect: {"count(roll(\"scripts/scrTreasureGen.gml:58\", it > 1)) > 0": 'first(create(oDamsel), x - 8 + 1000 * (y + 8)) - first(roll("scripts/scrTreasureGen.gml:58"), x + 1000 * y) == 0'}}
    - {scene: plain-level, each: {level: [2, 6, 10, 14]}, setup: &won [{force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: 1}], expect: count(create(oDamsel)) == $2}
    - {scene: plain-level, with: {level: 6, flooded: true}, seeds: 3, setup: [{force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: "1 + is_dry(x + 8, y - 8)"}],
       expect: [count(create(oDamsel)) == 0, 'some(count(roll("scripts/scrTreasureGen.gml:73-75", it == 1)) > 0)']}
    - {scene: shop-level, with: {kind: 7}, each: {level: [2, 6, 10, 14]}, setup: *won, steps: [require: number(oShopkeeper) > 0], expect: [count(create(oDamsel)) == 1, 'count(create(oDamsel, at_shop(x, y))) == 1']}
    - {scene: plain-level, with: {level: 14, pit: true}, setup: *won, expect: [count(create(oDamsel)) == 1, 'count(create(oDamsel, planned_room(x, y) == 7)) == 1', 'count(within(write(oGame.damsel), "scripts/scrLevelGen.gml:84-86")) == 1']}
  A Kissing Parlor in:
    - {<<: *for-sale, each: {level: [2, 6, 10, 14]}, steps: &left-shop [require: "number(oShopkeeper, planned_room(x, y) == 4) > 0"]}
    - {<<: *for-sale, with: {level: 10, yetis: true}, setup: [{force: 'roll("scripts/scrRoomGenYeti.gml:154")', to: 7}], steps: *left-shop}
  The Sacrifice Pit Free:
    {scene: plain-level, with: {level: 14, pit: true}, expect: ['count(create(oDamsel, planned_room(x, y) == 7 and y < 144)) == 1', "any(oDamsel, self.cost == 0 and not self.forSale and any(oGoldIdol, abs(x - other.x) <= 16 and abs(y - other.y) < 8))"]}
  The Sun Room Placed: {scene: title, steps: [do: room_goto(rSun), wait: 2], expect: [number(oDamsel) == 1, room == rSun]}
  The level editor Tile: [editor-tile.code == "D", editor-tile.placed]
  When the player is the:
    - {scene: parlor, with: {swapped: true}, keys: "pay 1, wait 2", measure: *said, expect: [said == $3, "first(start(), any(oDamsel, sprite_index == sStandLeft))"]}
    - {scene: parlor, with: {swapped: true}, keys: "lift, wait 2", expect: ['last(call(draw_text, global.message != "" and string(arg2) == global.message), string_copy(arg2, 1, 27)) + "..." == $2']}
  Her sacrifice has a:
    - expect: ['literal("objects/oDamsel/step.gml:331", 2) == 1 + $1', 'literal("objects/oDamsel/step.gml:331", 2) * assigned("objects/oDamsel/create.gml:18", "favor") == $2', 'literal("objects/oDamsel/step.gml:331", 1) == 98']
    - scene: damsel-alone
      each: {before: [-4, 0]}
      steps: [do: "global.favor = before; global.kaliGift = 1; her.y -= 48; instance_create(272, 144, oSacAltarLeft); instance_create(288, 144, oSacAltarRight)", start, {wait: 120, until: goes(oDamsel)}]
      expect: [change(global.favor) < $2, change(global.favor) > 0, stunned(oDamsel), count(write(oDamsel.status, it == 98)) == 0]
  A Damsel killed by:
    scene: damsel-perils
    each: {peril: [oLava, oSpikes, oBlock, oBullet]}
    expect: [change(global.damselsKilledTotal) == 1, {peril == "oLava" or peril == "oSpikes": change(global.damselsKilled) + change(global.kills) == 0},
             {peril == "oBlock" or peril == "oBullet": change(global.damselsKilled) == 1 and change(global.kills) == 1}]
  In a staged scene:
    {replay: fidelity/replays/damsel-spikes-not-a-kill.txt, frames: 241..360, expect: [held(oDamsel), "ever(dies(oDamsel) and touches(oDamsel, oSpikes))", change(global.damselsKilledTotal) == 1, change(global.damselsKilled) + change(global.kills) == 0]}
  Two Damsels saved on: &two {clip: quirks/two-damsels-one-heart, expect: [change(global.damsels) == $1, change(global.plife) == $3, count(create(oDamselKiss)) == $4]}
  Only a custom level:
    - {<<: *two, expect: [change(global.damsels) == $1, count(create(oDamselKiss)) == 1]}
    - {scene: plain-level, with: {shop: true}, each: {level: [2, 6, 10, 14]}, seeds: 3, setup: *won, expect: [most(count(create(oDamsel))) < $1, some(count(create(oDamsel)) > 0)]}
    - {scene: shop-level, with: {level: 14, pit: true}, seeds: 4, setup: [{force: 'roll("scripts/scrRoomGen4.gml:159-177")', to: arg1}, {force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: 1}], expect: count(create(oDamsel)) == 1}
  A comment explains why: {unchecked: "it quotes a comment in the code, which no source query reads"}
  She has 4: [health.hit-points == $1, "damage(by: pistol|bomb|lava|spikes|inside-block, state: normal).dies"]
  Kali accepts her and: [favour.gained == $1, "kali-threshold(Kali, of: devouring).devours == $2"]
  The altar takes her: favour.wait == $1
