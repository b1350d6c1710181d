# How the player moves, and what equipment and the ground change.
format: 2

facts:
  player-motion:
    about: the player's top speed in each way of moving
    for: [spelunker]
    parameters:
      move:
        choices: {walk: walks, run: runs, crawl: crawls, climb: climbs a Ladder, fall: falls}
        default: walk
    level: |
      1111111111111111111111111111111111111111
      1000000000000000000000000000000000000001
      1@00000000000000000000000000000000000001
      1111111111111111111111111111111111111111
    set: {held: right, axis: x}
    keys: wait 2, $held 40, start, $held 30
    measure: {speed: abs(change(oPlayer1.$axis)) / 30}
    variants:
      - when: {move: run}
        keys: wait 2, run+right 80, run+left 80
        measure: {speed: "most(frames(), abs(oPlayer1.x - was(oPlayer1.x)))"}
      - {when: {move: crawl}, set: {held: down+right}, keys: "wait 2, down 4, $held 40, start, $held 30"}
      - when: {move: climb}
        level: |
          1111
          10L1
          1~L1
          1@L1
          1111
        repeat: {"~": 16 rows}
        set: {axis: y}
        keys: wait 2, right 30, up 20, start, up 30
      - when: {move: fall}
        level: |
          111
          1@1
          1~1
          111
        repeat: {"~": 29 rows}
        keys: wait 20, start, wait 10
        measure: {speed: change(oPlayer1.y) / 10}
    results:
      speed: {unit: pixels a step, says: "The player $move_words at up to {}.", words: [speed, walks, runs, crawls, climbs, falls]}

  player-jump:
    about: a standing jump with the key held, before and after taking something
    for: [spelunker, spring-shoes, jordans]
    level: |
      11111
      1~001
      10@01
      11111
    repeat: {"~": 24 rows}
    set: {who: With $a the player, rise: was(oPlayer1.y) - oPlayer1.y}
    steps:
      - wait: 2
      - {hold: Z, wait: 2}
      - {hold: Z, wait: 200, until: grounded(oPlayer1)}
      - wait: 4
      - {if: $object != oPlayer1, do: "with (instance_create(oPlayer1.x, oPlayer1.y, $object)) { forSale = false; cost = 0; }"}
      - wait: 8
      - play: pick-up
      - wait: 8
      - mark: again
      - {hold: Z, wait: 2}
      - {hold: Z, wait: 200, until: grounded(oPlayer1)}
    measure:
      height: sum(after(frames(), mark("again")), max(0, $rise))
      take_off: most(after(frames(), mark("again")), $rise)
      boost: most(after(frames(), mark("again")), $rise) / most(before(frames(), mark("again")), $rise)
    variants:
      - {when: {thing: spelunker}, set: {who: The player}, measure: {boost: ""}}
    results:
      height: {unit: pixels, says: "$who jumps {} high.", words: [high, height, jumps]}
      take-off: {unit: pixels a step, says: "$who leaves the ground at {}.", words: [jump, speed, leaves]}
      boost: {unit: times, says: "$who leaves the ground {} as fast.", words: [boost, times, jump]}

  slide:
    about: how the player slows once he lets go of the key
    for: [spelunker, ice]
    level: |
      1111111111111111111111111111111111111111
      1000000000000000000000000000000000000001
      1@00000000000000000000000000000000000001
      1??????????????????????????????????????1
      1111111111111111111111111111111111111111
    tiles: {"?": $floor}
    set: {floor: oBrick, ground: ordinary ground}
    keys: wait 2, right 20, start, wait 2, wait 400 until abs(oPlayer1.xVel) < 0.1
    measure:
      kept: last(nth(frames(), 2), oPlayer1.xVel / was(oPlayer1.xVel))
      distance: change(oPlayer1.x)
    variants:
      - {when: {thing: ice}, set: {floor: oIce, ground: Ice}}
    results:
      kept: {unit: times, says: "On $ground, each step leaves the player's speed {} what it was.", words: [friction, keeps, kept]}
      distance: {unit: pixels, says: "On $ground, a walking player slides {} before he stops.", words: [slides, stops]}

  jetpack-flight:
    about: how long the Jetpack thrusts before it must land
    for: [jetpack]
    level: |
      11111
      1~001
      1@J11
      11111
    repeat: {"~": 28 rows}
    keys: wait 2, right 20, lift, wait 4, jump 4, wait 1, start, jump 300 until oPlayer1.yVel > 2
    measure:
      fuel: sum(frames(), oPlayer1.jetpackFuel < was(oPlayer1.jetpackFuel))
      _worn: global.hasJetpack
    needs: _worn
    results:
      fuel: {unit: steps, says: "The Jetpack thrusts for {} between landings.", words: [fuel, thrust, flies]}

  ladder-jump:
    about: jumping sideways off a Ladder
    for: [ladder]
    level: |
      11111111
      10000001
      1L000001
      1L000001
      1L000001
      1L@00001
      11111111
    keys: wait 2, left 30, up 16, start, right+jump 1, wait 1
    measure:
      speed: most(write(oPlayer1.xVel))
      moved: first(frames(), oPlayer1.x - was(oPlayer1.x))
      _climbing: first(start(), oPlayer1.state == oPlayer1.CLIMBING)
    needs: _climbing
    results:
      speed:
        unit: pixels a step
        says: Jumping off a Ladder sets the player's sideways speed to {}.
        words: [jump, jumping, sideways]
        in-play: moved
      moved: {unit: pixels a step, says: "Jumping off a Ladder moves the player sideways at {}.", words: [moves]}

  ladder-reach:
    about: how near a Ladder's middle the player must be to take hold
    for: [ladder]
    level: |
      1111111
      100L001
      100L001
      1@0L001
      1111111
    with: {gap: 0}
    steps: [wait: 2, do: oPlayer1.x = oLadderOrange.x + 8 + gap, start, {hold: up, wait: 8}]
    search: {for: gap, from: 0, to: 24, until: missed}
    measure: {missed: never(oPlayer1.state == oPlayer1.CLIMBING)}
    results:
      within: {is: gap, unit: pixels, says: "The player takes hold of a Ladder from less than {} off its middle.", words: [reach, within, hold]}

  swimming:
    about: the bubbles of a player under water
    for: [water]
    level: |
      111
      1@1
      1w1
      1w1
      111
    keys: wait 100
    measure:
      counter: most(frames(), oPlayer1.bubbleTimer)
      interval: steps(nth(frames(appears(oBubble)), 1), nth(frames(appears(oBubble)), 2))
    results:
      counter: {unit: steps, says: "The timer of a swimming player's bubbles is set to {}.", words: [bubble, bubbles], in-play: interval}
      interval: {unit: steps, says: "A swimming player lets out a bubble every {}.", words: [every, bubble]}

stats:
  ice.friction: slide(Ice).kept
  ice.ground-friction: slide(Spelunker).kept
  jetpack.fuel: jetpack-flight(Jetpack).fuel
  ladder.grab-range: ladder-reach(Ladder).within
  ladder.jump-off-speed: ladder-jump(Ladder).speed
  spelunker.run-speed: "player-motion(Spelunker, move: run).speed"
  spelunker.walk-speed: "player-motion(Spelunker, move: walk).speed"
  spring-shoes.jump: player-jump(Spring Shoes).boost
  water.bubble-interval: swimming(Water).counter
