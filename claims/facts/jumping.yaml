# How monsters jump, and how a Spring Trap throws what lands on it.
format: 2

facts:
  jump:
    about: the speeds with which a monster leaves the ground
    for: [fire-frog, frog, giant-spider, monkey, olmec, spider, zombie]
    parameters:
      leap:
        choices: {usual: jumps, first: first leaps after a wait, long: makes a long hop, short: makes a short hop}
    scene: open-floor
    set: {step: objects/$object/step.gml, high: 16, also: made.status = made.BOUNCE, side: 2}
    steps:
      - reseed
      - {force: 'roll("objects/oZombie/step.gml:70")', to: $side}
      - {force: 'roll("objects/oSpider/step.gml:63")', to: 2}
      - {force: 'roll("objects/oGiantSpider/step.gml:110")', to: 2}
      - do: made = beside_player($object, 56, $high); $also
      - start
      - {wait: 90, until: "any($object, yVel <= -0.5)"}
    rolls: ['roll("$step:$line")']
    measure:
      up: -least(write($object.yVel))
      across: last(frames(), total($object, abs(xVel)))
      _jumped: ever(any($object, yVel < 0))
    needs: _jumped
    variants:
      - {when: {leap: first}, unless: {thing: [spider, giant-spider]}, skip: its jumps are all alike}
      - {when: {leap: [long, short]}, unless: {thing: zombie}, skip: it has no long and short hops}
      - {when: {leap: usual, thing: zombie}, skip: its hops are long or short}
      - {when: {thing: [frog, fire-frog]}, set: {line: 62}}
      - {when: {thing: monkey}, set: {line: 117}}
      - {when: {thing: spider}, set: {line: 53}}
      - {when: {thing: giant-spider}, set: {line: 99, high: 32}}
      - {when: {leap: long}, set: {line: 72, side: 1}}
      - {when: {leap: short}, set: {line: 86}}
      - {when: {leap: first}, set: {step: objects/$object/alarm_0.gml, line: 4, also: ""}}
      - {when: {leap: first, thing: giant-spider}, set: {line: 8}}
      - {when: {thing: olmec}, set: {high: 64}, rolls: [], measure: {across: ""}}
    results:
      up: {unit: pixels a step, says: "When $a $leap_words, it leaves the ground at {} upward.", words: [up, upward, higher]}
      across: {unit: pixels a step, says: "When $a $leap_words, its speed across is set to {}.", words: [across, toward]}

  jump-odds:
    about: the chance that a monster does something other than its usual jump
    for: [giant-spider, spider, zombie]
    scene: open-floor
    set: {high: 16, instead: stops to wait instead of jumping again}
    steps: [reseed, do: "made = beside_player($object, 56, $high); made.status = made.BOUNCE", start, wait: 1]
    rolls: ['roll("objects/$object/step.gml:$line")']
    measure: {differs: "any($object, status == IDLE and yVel == 0)", _there: number($object)}
    needs: _there == 1
    variants:
      - {when: {thing: spider}, set: {line: 63}}
      - {when: {thing: giant-spider}, set: {line: 110, high: 32}}
      - {when: {thing: zombie}, set: {line: 70, instead: makes a long hop}, measure: {differs: "any($object, abs(xVel) > 1)"}}
    results:
      chance: {unit: odds, is: odds(differs), says: "With a chance of {}, $a $instead.", words: [instead, each time, long]}

  slam:
    about: how Olmec moves in the air
    for: [olmec]
    scene: open-floor
    steps:
      - do: made = instance_create(150, 144, $object); made.status = made.IDLE; view_object[0] = oPlayer1
      - start
      - wait: 4
      - {wait: 60, until: "any($object, status == IDLE)"}
      - do: made.x = oPlayer1.x - 32; made.y = 48; made.xVel = 0; made.status = made.RECOVER
      - {wait: 200, until: "any($object, status == SLAM)"}
    measure:
      drift: most(frames(), total($object, abs(xVel)))
      down: last(write($object.yVel))
      _slammed: ever(any($object, status == SLAM))
    needs: _slammed
    results:
      drift: {unit: pixels a step, says: "In a hop, the speed of $a across is set to at most {}.", words: [across, drifts]}
      down: {unit: pixels a step, says: "$a starts a slam at {}.", words: [slam, slams, down]}

  launch:
    about: the speed with which a Spring Trap throws what lands on it
    for: [spring-trap]
    parameters:
      rider: {choices: {player: the player, monster: a monster}}
    level: |
      0
      0
      0
      0
      00(0
      0)?0
      1111
    tiles: {"?": $tile, "(": "@", ")": empty}
    set: {who: oPlayer1}
    keys: wait 60 until any($who, yVel < -1)
    measure: {up: "-least(write($who.yVel))", _sprung: "ever(any($object, status != IDLE))"}
    needs: _sprung
    variants:
      - when: {rider: monster}
        level: |
          @100
          1100
          0000
          000f
          000?
          1111
        set: {who: oFrog}
    results:
      up: {unit: pixels a step, says: "$a throws $rider_words up at {}.", words: [launches, throws, up]}

stats:
  "*.jump-speed": "jump(leap: usual).across"
  "*.jump-height": "jump(leap: usual).up"
  zombie.hop-speed: "jump(leap: long).across"
  olmec.hop-speed: "jump(leap: usual).up"
  olmec.drift-speed: slam.drift
  olmec.slam-speed: slam.down
  spring-trap.launch-speed: "launch(rider: player).up"
  spring-trap.monster-launch-speed: "launch(rider: monster).up"
