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
lost: dead or global.plife < 1 or global.thiefLevel > 0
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
  enter: {keys: [up 2, 90 until isLevel(), 2], waits: 4}
  lift:
    to: oGoldIdol
    where: &idol object_index == oGoldIdol
    until: &holding holdItem > 0 and instance_exists(holdItem) and holdItem.type == "Gold Idol"
  lift-with-no-money: {to: oGoldIdol, where: *idol, until: *holding, lost: global.money + global.collect > 0}
  # Nothing else may be waiting to be counted when the idol is paid for.
  pay:
    to: oExit
    where: &exit type == "Exit"
    until: global.idols > 0
    lost: holdItem == 0 or (global.collect > 0 and place_meeting(x, y, oExit))
  pay-with-no-money: {to: oExit, where: *exit, until: global.idols > 0, lost: holdItem == 0 or global.money + global.collect > 0}
  count: {keys: [200 until global.collect == 0, 2]}
  exit:
    to: oExit
    where: *exit
    until: collision_point(x + 3 * xVel, y, oExit, 0, 0) and collision_point(x, y, oExit, 0, 0) and (state == STANDING or state == RUNNING) and not stunned and not whipping
  leave: {keys: [up 200 until sprite_index == sPExit, 60 until instance_exists(oTransition), 2]}
  next:
    keys: &next [up 200 until sprite_index == sPExit, 60 until instance_exists(oTransition), 2, X 2, 200 until oTransition.drawLoot == 2, 2, X 60 until isLevel(), 2]
    waits: 8
  next-with-idol: {keys: *next, waits: 30}

routes:
  idol-level-1:
    about: the idol of level 1 is carried out
    legs: [title, mines-door, enter, lift, pay, exit, leave]
  idol-level-5:
    about: the idol of level 5 is carried out
    legs: [title, upstairs, jungle-door, enter, lift, pay, exit, leave]
  idol-level-9:
    about: the idol of level 9 is carried out
    legs: [title, upstairs, ice-door, enter, lift, pay, exit, leave]
  idol-level-13:
    about: the idol of level 13 is carried out
    legs: [title, upstairs, temple-door, enter, lift, pay, exit, leave]
  first-money:
    about: an idol is the first money of a game, and is counted in at the exit
    legs: [title, mines-door, enter, lift-with-no-money, pay-with-no-money, count]
  idols-mines:
    about: the idols of levels 1 and 4 are carried out
    legs: [title, mines-door, enter, lift, pay, exit, next, exit, next, exit, next-with-idol, lift, pay, exit, leave]
  idols-jungle:
    about: the idols of levels 5 and 8 are carried out
    legs: [title, upstairs, jungle-door, enter, lift, pay, exit, next, exit, next, exit, next-with-idol, lift, pay, exit, leave]
  idols-ice-caves:
    about: the idols of levels 9 and 12 are carried out
    legs: [title, upstairs, ice-door, enter, lift, pay, exit, next, exit, next, exit, next-with-idol, lift, pay, exit, leave]
  idols-temple:
    about: the idols of levels 13 and 15 are carried out
    legs: [title, upstairs, temple-door, enter, lift, pay, exit, next, exit, next-with-idol, lift, pay, exit, leave]

windows:
  - {from: global.idols > 0, before: 1, until: instance_exists(oTransition)}
  - {from: global.idols > 0, before: 1, until: global.collect == 0}
