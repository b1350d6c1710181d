# What `wikiproof seek --route` needs to know to play the game. Conditions are run as the player.
format: 1
player: oPlayer1
# A player who has played before, and has paid for all three shortcuts.
boot: |
  highscore 9000000 "MONEY"
  highscore 8000000 "TIME"
  highscore 7000000 "KILLS"
  highscore 6000000 "SAVES"
  highscore 5000001 "PLAYS"
  highscore 4000000 "WINS"
  highscore 3000000 "DEATHS"
  highscore 2000000 "TUNNEL1"
  highscore 1000000 "TUNNEL2"
  highscore 0 "MINIGAMES"
lost: dead or global.plife < 1
stocks: {global.plife: 8, global.bombs: 5, global.rope: 2}

map:
  solid: oSolid
  ladders: [oLadder, oLadderTop]
  costs: {oSolid: 16, oSpikes: 4, oLava: 40, oWaterSwim: 2, oWeb: 3, oEnemy: 3, oSmashTrap: 12, oSpearTrapBottom: 6}
  jump: 2
  climb: 5
  air: 2

settle:
  - 90 until not stunned and (swimming or (state != FALLING and state != JUMPING))
macros:
  step-left: {keys: [left 3, 2], towards: [-1, 0], cost: 0.6, when: &left 'not collision_point(x - 7, y, oSolid, 0, 0)'}
  step-right: {keys: [right 3, 2], towards: [1, 0], cost: 0.6, when: &right 'not collision_point(x + 7, y, oSolid, 0, 0)'}
  walk-left: {keys: [left 7], towards: [-1, 0], when: *left}
  walk-right: {keys: [right 7], towards: [1, 0], when: *right}
  run-left: {keys: [left shift 11], towards: [-3, 0], cost: 0.6, when: *left}
  run-right: {keys: [right shift 11], towards: [3, 0], cost: 0.6, when: *right}
  hop-left: {keys: [1, left Z 10, left 3], towards: [-1, -1], cost: 0.5}
  hop-right: {keys: [1, right Z 10, right 3], towards: [1, -1], cost: 0.5}
  leap-left: {keys: [left 1, left shift Z 10, left shift 14 until state != FALLING and state != JUMPING], towards: [-4, 0], cost: 1.5}
  leap-right: {keys: [right 1, right shift Z 10, right shift 14 until state != FALLING and state != JUMPING], towards: [4, 0], cost: 1.5}
  ledge-left: {keys: [1, left Z 10, left 10 until state == HANGING, 1, left Z 8, left 4], towards: [-1, -2], cost: 0.5, when: 'collision_point(x - 14, y - 16, oSolid, 0, 0)'}
  ledge-right: {keys: [1, right Z 10, right 10 until state == HANGING, 1, right Z 8, right 4], towards: [1, -2], cost: 0.5, when: 'collision_point(x + 14, y - 16, oSolid, 0, 0)'}
  climb: {keys: [up 24], towards: [0, -2], when: 'place_meeting(x, y, oLadder) or place_meeting(x, y, oLadderTop)'}
  descend: {keys: [down 20], towards: [0, 2], when: 'place_meeting(x, y + 8, oLadder) or place_meeting(x, y + 8, oLadderTop)'}
  let-go: {keys: [1, down Z 3], towards: [0, 2], when: state == HANGING or state == CLIMBING}
  rope: {keys: [S 2, 24, Z 6, up 36], towards: [0, -4], cost: 4, when: 'global.rope > 0 and not collision_line(x, y, x, y - 40, oSolid, 0, 0)'}
  bomb-from-left:
    keys: [down 3, down A 2, left shift 14, 130 until not instance_exists(oBomb), 8, right 14]
    towards: [0, 2]
    cost: 4
    when: &floor 'global.bombs > 0 and collision_point(x, y + 10, oSolid, 0, 0)'
  bomb-from-right:
    keys: [down 3, down A 2, right shift 14, 130 until not instance_exists(oBomb), 8, left 14]
    towards: [0, 2]
    cost: 4
    when: *floor
  bomb-left-wall:
    keys: [down 3, down A 2, right shift 14, 130 until not instance_exists(oBomb), 8, left 20]
    towards: [-2, 0]
    cost: 4
    when: global.bombs > 0 and collision_point(x - 10, y, oSolid, 0, 0)
  bomb-right-wall:
    keys: [down 3, down A 2, left shift 14, 130 until not instance_exists(oBomb), 8, right 20]
    towards: [2, 0]
    cost: 4
    when: global.bombs > 0 and collision_point(x + 10, y, oSolid, 0, 0)
  whip: {keys: [X 2, 12], cost: 1.5, when: holdItem == 0 and distance_to_object(oEnemy) < 32}
  wait: {keys: [20], cost: 3}
  lift: {keys: [down 5, down X 2, 1], cost: -3, when: holdItem == 0 and distance_to_object(oGoldIdol) < 6}

legs:
  title: {keys: [20, X 2, 38, X 2, 200 until room == rTitle, 4, X 2, 600 until instance_exists(oPlayer1) and room == rTitle]}
  upstairs: {keys: [left 200 until x <= 364, 8, up 120 until y <= 103, 4, left Z 6]}
  mines-door: {keys: ['left 200 until collision_point(x - 4, y, oXStart, 0, 0) and instance_nearest(x - 8, y, oXStart).object_index == oXStart', 10]}
  jungle-door: {keys: ['left 200 until collision_point(x - 4, y, oXShortcut5, 0, 0)', 10]}
  ice-door: {keys: ['left 200 until collision_point(x + 4, y, oXShortcut9, 0, 0)', 10]}
  temple-door: {keys: ['left 200 until collision_point(x - 4, y, oXShortcut13, 0, 0)', 10]}
  enter: {keys: [up 2, 90 until isLevel()], waits: 30}
  enter-often: {keys: [up 2, 90 until isLevel()], waits: 120}
  lift:
    to: oGoldIdol
    where: &idol object_index == oGoldIdol and not global.sacrificePit
    until: &holding holdItem > 0 and instance_exists(holdItem) and holdItem.type == "Gold Idol"
  # Nothing else may be waiting to be counted when the idol is paid for.
  pay:
    to: oExit
    where: &exit type == "Exit"
    until: global.idols > 0
    lost: holdItem == 0 or (global.collect > 0 and place_meeting(x, y, oExit))
  count: {keys: [200 until global.collect == 0, 2]}
  exit:
    to: oExit
    where: *exit
    until: collision_point(x + 3 * xVel, y, oExit, 0, 0) and collision_point(x, y, oExit, 0, 0) and (state == STANDING or state == RUNNING) and not stunned and not whipping
  stop:
    to: oExit
    where: *exit
    until: &stopped collision_point(x - 3, y, oExit, 0, 0) and collision_point(x + 3, y, oExit, 0, 0) and state == STANDING and abs(xVel) < 0.2
  # The player draws no random numbers, so waiting gives other levels only where a walking monster is in view.
  busy-exit:
    to: oExit
    where: type == "Exit" and abs(min(distance_to_object(oCaveman), distance_to_object(oHawkman), distance_to_object(oYeti), distance_to_object(oManTrap)) - 70) < 40
    until: *stopped
  leave: {keys: [up 200 until sprite_index == sPExit, 60 until instance_exists(oTransition), 2]}
  ruby: {to: oRubyBig, where: 'not collision_point(x, y, oSolid, 0, 0)', until: global.bigrubies > 0}
  loot: {keys: [900 until oTransition.drawLoot > 0, 2]}
  next:
    keys: &next [up 20 until sprite_index == sPExit, 60 until instance_exists(oTransition), 2, X 2, 200 until oTransition.drawLoot == 2, 2, X 60 until isLevel()]
    waits: 30
    # Waits that differ by one draw often give the same level.
    draws: 4
  next-more: {keys: *next, waits: 60, draws: 4}
  next-most: {keys: *next, waits: 110, draws: 5}
  next-often: {keys: *next, waits: 300, draws: 4}
  # A level can be dark only if the one before took more than 20 seconds.
  linger: {keys: [700 until global.xtime > 21500]}
  stand: {keys: [135]}
  stand-long: {keys: [702]}
  go-left: {keys: [left 5, 110 until instance_exists(oBoulder), 100]}
  go-right: {keys: [right 5, 110 until instance_exists(oBoulder), 100]}
  by-idol:
    to: oGoldIdol
    where: *idol
    until: instance_exists(oGoldIdol) and abs(x - oGoldIdol.x) < 4 and y + 4 == oGoldIdol.y and state == STANDING and abs(xVel) < 0.2
  # A bomb that is put down just before the lift goes off as the boulder starts to roll.
  bomb-left: {keys: [left 1, down 3, down A 1, down 4, down X 2, left 5, &boulder 110 until instance_exists(oBoulder), &blown 40 until not instance_exists(oBoulder), 2]}
  bomb-right: {keys: [right 1, down 3, down A 1, down 4, down X 2, right 5, *boulder, *blown, 2]}
  # These play no frame. They pass over the levels that are of another kind.
  is-pit: {keys: [0 until global.sacrificePit]}
  is-dark: {keys: [0 until global.darkLevel]}
  no-pit: {keys: [0 until not global.sacrificePit]}
  has-trees: {keys: ['0 until collision_rectangle(176, 144, 335, 271, oTree, 0, 0) > 0']}
  idol-far-left: {keys: [&any-idol 0 until instance_exists(oGoldIdol), 0 until oGoldIdol.x < 176]}
  idol-far-right: {keys: [*any-idol, 0 until oGoldIdol.x > 496]}
  # The block under the exit cannot be broken. Where it is raised, a boulder that drops a room can roll into it.
  exit-to-the-left: {keys: [*any-idol, &a-room-down 0 until oGoldIdol.y > 300 and global.exitY < 490, 0 until abs(oGoldIdol.x - global.exitX - 210) < 60]}
  exit-to-the-right: {keys: [*any-idol, *a-room-down, 0 until abs(global.exitX - oGoldIdol.x - 210) < 60]}
  near-idol:
    to: oGoldIdol
    where: *idol
    until: instance_exists(oGoldIdol) and abs(x - oGoldIdol.x) < 40 and y + 4 == oGoldIdol.y and not stunned
    lost: global.bombs < 1
  # The bomb opens the floor after the lift, and before the boulder comes.
  bomb-and-lift: {keys: [left 30 until x - oGoldIdol.x < 7, right 30 until oGoldIdol.x - x < 7, 8, down 3, down A 1, down 30, down X 2]}
  flee-left: {keys: [left shift 16, *boulder, 70 until oBoulder.xVel > 0, 6]}
  flee-right: {keys: [right shift 16, *boulder, 70 until oBoulder.xVel < 0, 6]}

routes:
  idol-level-1:
    about: the idol of level 1 is carried out
    legs: [title, mines-door, enter, lift, pay, exit, leave]
  idol-level-4:
    about: the idol of level 4 is carried out
    begins: &end-of-3 {like: fidelity/replays/mines-seed-5.txt, until: 3426}
    legs: [next, lift, pay, exit, leave]
  idol-level-5:
    about: the idol of level 5 is carried out
    legs: [title, upstairs, jungle-door, enter, lift, pay, exit, leave]
  idol-level-8:
    about: the idol of level 8 is carried out
    begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 2346}
    legs: [next, busy-exit, next-more, lift, pay, exit, leave]
  idol-level-9:
    about: the idol of level 9 is carried out
    legs: [title, upstairs, ice-door, enter, lift, pay, exit, leave]
  idol-level-12:
    about: the idol of level 12 is carried out
    begins: {like: fidelity/replays/ice-seed-2.txt, until: 1765}
    legs: [stop, next-more, lift, pay, exit, leave]
  idol-level-13:
    about: the idol of level 13 is carried out
    legs: [title, upstairs, temple-door, enter, lift, pay, exit, leave]
  level-14-exit:
    about: level 14 is played to an exit with a monster in view
    begins: {like: fidelity/replays/temple-seed-1-gold-door-on-altar.txt, until: 1256}
    legs: [next, busy-exit, next-more]
    most: 1
  idol-level-15:
    about: the idol of level 15 is carried out
    begins: &end-of-14 {like: level-14-exit, until: 1692}
    legs: [next-most, lift, pay, exit, leave]
  idol-counted:
    about: the player waits at the exit while an idol is counted in
    begins: {like: idol-level-1, until: 640}
    legs: [pay, count]
  idol-and-ruby:
    about: a big ruby and an idol are shown as a level's loot
    legs: [title, mines-door, enter, ruby, lift, pay, exit, leave, loot]
  boulder-left:
    about: the boulder rolls to the level's left edge
    legs: [title, mines-door, enter, idol-far-left, lift, go-left]
  boulder-right:
    about: the boulder rolls to the level's right edge
    legs: [title, mines-door, enter, idol-far-right, lift, go-right]
  boulder-stopped-left:
    about: the boulder rolls left into the block under the exit
    legs: [title, mines-door, enter-often, exit-to-the-left, near-idol, bomb-and-lift, flee-left]
  boulder-stopped-right:
    about: the boulder rolls right into the block under the exit
    legs: [title, mines-door, enter-often, exit-to-the-right, near-idol, bomb-and-lift, flee-right]
  boulder-bombed-left:
    about: the boulder rolls left into a bomb's blast
    legs: [title, mines-door, enter, by-idol, bomb-left]
  boulder-bombed-right:
    about: the boulder rolls right into a bomb's blast
    legs: [title, mines-door, enter, by-idol, bomb-right]
  level-1: {about: level 1 is made, legs: [title, mines-door, enter]}
  level-2: {about: level 2 is made, begins: {like: idol-level-1, until: 653}, legs: [next]}
  level-3: {about: level 3 is made, begins: {like: idol-level-1, until: 652}, legs: [stop, next, exit, stop, next]}
  level-4: {about: level 4 is made, begins: *end-of-3, legs: [next]}
  level-5: {about: level 5 is made, legs: [title, upstairs, jungle-door, enter]}
  level-6: {about: level 6 is made, begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 1606}, legs: [next]}
  level-7: {about: level 7 is made, begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 2346}, legs: [next]}
  level-8: {about: level 8 is made, begins: {like: idol-level-8, until: 2788}, legs: [next]}
  level-9: {about: level 9 is made, legs: [title, upstairs, ice-door, enter]}
  level-10: {about: level 10 is made, begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 4443}, legs: [next]}
  level-11: {about: level 11 is made, begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 4888}, legs: [next]}
  level-12: {about: level 12 is made, begins: {like: fidelity/replays/ice-seed-2.txt, until: 1765}, legs: [stop, next]}
  level-13: {about: level 13 is made, legs: [title, upstairs, temple-door, enter]}
  level-14: {about: level 14 is made, begins: {like: fidelity/replays/temple-seed-1-gold-door-on-altar.txt, until: 1256}, legs: [next]}
  level-15: {about: level 15 is made, begins: &busy-14 {like: fidelity/replays/temple-seed-43.txt, until: 1471}, legs: [next-more]}
  level-16: {about: level 16 is made, begins: {like: fidelity/replays/temple-seed-43.txt, until: 1660}, legs: [stop, next]}
  pit: {about: level 13 is made with a sacrifice pit, legs: [title, upstairs, temple-door, enter-often, is-pit]}
  late-level-15: {about: level 15 is made after a slow level 14, begins: *busy-14, legs: [linger, next]}
  trees: {about: level 15 is made with trees, begins: *end-of-14, legs: [next-often, has-trees], most: 2}
  city:
    about: the City is made after a quick level 14
    begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 6675}
    legs: [next]
  late-city:
    about: the City is made after a slow level 14
    begins: &gold-door {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
    legs: [next]
  city-pit: {about: the City is made with a sacrifice pit, begins: *gold-door, legs: [next-often, is-pit], most: 4}
  city-trees: {about: the City is made with trees, begins: *gold-door, legs: [next-often, has-trees], most: 2}
  dark-city: {about: a dark City's messages, begins: *gold-door, legs: [next-often, is-dark, no-pit, stand-long], most: 1}
  dark-city-pit: {about: a dark pit City's messages, begins: *gold-door, legs: [next-often, is-dark, is-pit, stand-long], most: 1}

windows:
  - {for: made, from: isLevel()}
  - {for: watched_30, from: isLevel(), before: -1, after: 30}
  - {for: watched_60, from: isLevel(), before: -1, after: 60}
  - {for: watched_360, from: isLevel(), before: -1, after: 360}
  - {for: watched_700, from: isLevel(), before: -1, after: 700}
  - {for: went_on, from: sprite_index == sPExit, before: 1, until: isLevel() and sprite_index != sPExit}
  - {for: lifted, from: *holding, before: 1, after: 130}
  - {for: put_down, from: *holding, before: 1, until: holdItem == 0, after: 10}
  - {for: left, from: global.idols > 0, before: 1, until: instance_exists(oTransition)}
  - {for: counted, from: global.idols > 0, before: 1, until: global.collect == 0}
  - {for: listed, from: global.idols > 0, before: 1, until: oTransition.drawLoot > 0}
  - {for: set_off, from: instance_exists(oBoulder), before: -1, after: 30, with: {ground: oGoldIdol.ystart + 4}}
  - {for: set_off, from: instance_exists(oBoulder), before: -1, after: 22, with: {ground: oGoldIdol.ystart + 4}}
  - {for: set_off, from: instance_exists(oBoulder), before: -1, after: 45, with: {ground: oGoldIdol.ystart + 4}}
  - {for: turned, from: instance_exists(oBoulder), before: -1, until: oBoulder.xVel * (x - oBoulder.xstart) < 0, after: 5}
  - {for: blown, from: oBoulder.xVel != 0, before: -1, until: not instance_exists(oBoulder)}
