format: 2
page: arrow-trap-sensor-left-wider
subject: arrow-trap
scenes:
  far-from-trap:
    about: the player jumps on the spot, `away` tiles before the trap
    scene: before-arrow-trap
    steps: [do: oPlayer1.x = 216 + 16 * side * away, wait: 2, {hold: Z, wait: 3}]
claims:
  Arrow traps seeing farther ($1, $3) / FAQ > To the first block ($2, $3):
    - arrow-sight(Arrow Trap, facing: left).reach == $1
    - arrow-sight(Arrow Trap, facing: right).reach == $2
  With nothing in the:
    - arrow-sight(Arrow Trap, facing: left).reach == $2
    - arrow-sight(Arrow Trap, facing: right).reach == $2 - 1
  The player stands midway#1 / caption > The player stands midway:
    clip: quirks/arrow-trap-sensor-left-wider
    expect: ["first(frames(), number(oArrowTrapLeft) + number(oArrowTrapRight)) == $1", "first(frames(), (oArrowTrapLeft.x - oPlayer1.x) - (oPlayer1.x - oArrowTrapRight.x - 16)) == 0"]
  He turns round and / He turns around and:
    - clip: quirks/arrow-trap-sensor-left-wider
      expect: ["first(create(oArrow), x - oArrowTrapLeft.x) == -2", "count(frames(oArrowTrapLeft.fired and not oArrowTrapRight.fired)) > 20", "highest(oArrow, x) - oPlayer1.x > 0", "never(touches(oArrow, oPlayer1) and oArrowTrapRight.fired == 0)"]
    - {<<: &no-turn {known: "he starts out facing right, and the replay's first key is right", says: "The player does not turn before the first trap fires: he already faces it, and starts toward it.", finding: sensor-clip-no-turn},
       clip: quirks/arrow-trap-sensor-left-wider, expect: &turned "count(frames(turns(oPlayer1) and not was(oArrowTrapLeft.fired))) == 1"}
    - {<<: *no-turn, replay: fidelity/replays/trap-arrow-sensor-left-wider.txt, frames: 243..270, expect: "first(create(oArrow), oPlayer1.image_xscale) - first(start(), oPlayer1.image_xscale) != 0"}
  He takes two steps#1 / caption > He takes two steps:
    clip: quirks/arrow-trap-sensor-left-wider
    expect: ["count(frames(moves(oPlayer1, left) and not was(oArrowTrapRight.fired))) == $1", "last(create(oArrow), x - oArrowTrapRight.x) == 18"]
  A step after it's:
    - scene: before-arrow-trap
      each: {side: [-1, 1]}
      expect: ["steps(start(), create(oArrowTrapTest)) == 1", "number(oArrowTrapTest, not visible and y == trap.y and (x - trap.x) * side > 0) == 1"]
    - scene: crossing-arrow-trap
      each: {side: [-1, 1], comer: [oPlayer1, oSnake, oRock, oGoldBar, oPushBlock, oBoulder]}
      expect: count(create(oArrow)) == 1
    - {scene: far-from-trap, with: {away: 3}, each: {side: [-1, 1]}, expect: ["first(create(oArrow), oPlayer1.yVel) < 0", count(create(oArrow)) == 1]}
  To size it the:
    scene: before-arrow-trap
    each: {side: [-1, 1]}
    expect: "most(call(collision_point, id == trap), abs(arg0 - x)) == $1"
  In the open the:
    - {scene: before-arrow-trap, expect: ["last(call(collision_point, id == trap), x - arg0) == $1", "last(call(ceil, id == trap), arg0) == $2 / $3"]}
    - arrow-sight(Arrow Trap, facing: left).reach == $4
  The right-facing trap's code:
    scene: before-arrow-trap
    with: {side: 1}
    expect: ["last(call(collision_point, id == trap), arg0 - x) == 97", "last(call(collision_point, id == trap), arg0 - x) - last(write(oArrowTrapRight.xAct)) == $1", oArrowTrapTest.x - trap.x == 16]
  That's ceil:
    - {scene: before-arrow-trap, with: {side: 1}, expect: "last(call(ceil, id == trap), arg0) == $1 / $2"}
    - arrow-sight(Arrow Trap, facing: right).reach == $3
  With a block within:
    scene: before-arrow-trap
    each: {side: [-1, 1], wall: [1, 2, 3, 4, 5, 6, 7]}
    measure: {short: wall - oArrowTrapTest.sprite_width / 16, long: oArrowTrapTest.sprite_width / 16}
    expect: ["across(least(wall, short != 0) - 1) == $1", "across(most(long, side < 0) - most(long, side > 0)) == 1"]
  Stand 6:
    scene: far-from-trap
    each: {side: [-1, 1], away: [4, 5, 6, 7]}
    measure: {shots: count(create(oArrow))}
    expect: ["across(least(away, side > 0 and shots == 0)) == $1", "across(most(away, side < 0 and shots == 1)) >= $1"]
  Play reaches it at:
    scene: before-arrow-trap
    each: {side: [-1, 1], wall: [4, 5, 6, 7]}
    measure: {long: oArrowTrapTest.sprite_width / 16}
    expect: ["across(most(long, side > 0)) == $1", {side < 0 and wall > 5: long > $1}]
  The replay of the:
    - replay: fidelity/replays/trap-arrow-sensor-left-wider.txt
      frames: 251..360
      expect: ["number(oArrowTrapLeft) + number(oArrowTrapRight) == $1", "(oArrowTrapLeft.x - oArrowTrapRight.x) / 16 - 1 == $2",
               "first(frames(), oArrowTrapLeft.x + oArrowTrapRight.x + 16 - 2 * oPlayer1.x) == 0", "first(create(oArrow), x - oArrowTrapLeft.x) == -2",
               "last(create(oArrow), x - oArrowTrapRight.x) == 18", "last(create(oArrow), oPlayer1.xVel) < 0"]
    - {<<: *no-turn, replay: fidelity/replays/trap-arrow-sensor-left-wider.txt, frames: 243..270, expect: *turned, words: turns round, fix: starts to the right}
  The spelunky ai port / and the oracle's fingerprint: {unchecked: "it speaks of the port and its notes, not of the game"}
  In front of a right-facing: arrow-sight(Arrow Trap, facing: right).reach == $1
  In front of a left-facing: {scene: far-from-trap, each: {away: [4, 5, 6, 7, 8]}, measure: {shots: count(create(oArrow))}, expect: "across(most(away, shots == 1)) >= $2"}
  The two kinds of:
    - expect: [items(places(create(oArrowTrapTest))) == $1, items(places(create(oArrowTrapTest))) == $2, 'has(places(create(oArrowTrapTest)), "oArrowTrapLeft/")', 'has(places(create(oArrowTrapTest)), "oArrowTrapRight/")']
    - {scene: before-arrow-trap, each: {side: [-1, 1]}, measure: {long: oArrowTrapTest.sprite_width / 16}, expect: "across(most(long, side < 0) - most(long, side > 0)) == 1"}
