# How fast monsters and traps move.
format: 2

facts:
  speed:
    about: the speed that the game sets, and the distance really covered
    for: [monster, shopkeeper, damsel, boulder, smash-trap]
    parameters:
      gait:
        choices:
          walking: walks
          charging: charges
          crawling: crawls
          flying: flies
          flying-diagonally: flies on a diagonal
          swimming: swims
          attacking: swims at the player
          darting: darts
          rolling: starts to roll
        sets: {running: [charging]}
    # Moves are in whole pixels, so the pace is that of the best stretch of `span` steps: one with no stop or turn.
    set: {span: 30, state: self.status == self.WALK, time: 300}
    scene: pen
    tiles: {"?": $tile}
    steps: [wait: 4, start, wait: $time]
    measure:
      set: most(write($object.xVel, $state), abs(it))
      pace: |
        most(where(changes(frames(oGame.time mod $span == 0), total($object, x)), any($object, $state)), abs(it)) / $span
      _seen: count(frames(any($object, $state)))
    needs: _seen > 0
    variants:
      - {when: {thing: [alien-boss, fire-frog, frog, olmec, spider, zombie]}, skip: it only jumps or stays put}
      - when: {gait: walking}
        unless: {thing: [alien, caveman, hawkman, magma-man, mantrap, monkey, shopkeeper, skeleton, snake, tomb-lord, vampire, yeti, yeti-king]}
        skip: it does not walk
      - {when: {gait: charging}, unless: {thing: [caveman, hawkman, vampire, shopkeeper, damsel, smash-trap]}, skip: it does not charge}
      - {when: {gait: crawling}, unless: {thing: giant-spider}, skip: it does not crawl}
      - {when: {gait: flying}, unless: {thing: [bat, ghost, ufo, vampire]}, skip: it does not fly}
      - {when: {gait: flying-diagonally}, unless: {thing: [bat, ghost]}, skip: it is measured in straight flight only}
      - {when: {gait: [swimming, attacking]}, unless: {thing: [piranha, dead-fish, megamouth]}, skip: it does not swim}
      - {when: {gait: darting}, unless: {thing: scarab}, skip: it does not dart}
      - {when: {gait: rolling}, unless: {thing: boulder}, skip: it does not roll}

      - {when: {thing: [tomb-lord, yeti-king]}, tiles: {"?": empty, "*": $tile}}
      - when: {thing: magma-man}
        tiles: {"?": empty}
        steps:
          - {force: 'roll("objects/oMagmaMan/step.gml:42")', to: 2}
          - do: instance_create(176, 176, $object)
          - start
          - wait: 180
      # A Monkey lets go of its vine only when the player is near, so this one is set down on the floor.
      - when: {thing: monkey}
        steps: [do: with ($object) status = IDLE, start, wait: $time]
      # On patrol he takes one step and slides to a stop, so he has no steady pace.
      - {when: {thing: shopkeeper, gait: walking}, set: {state: "true"}, measure: {pace: ""}}

      - when: {gait: charging}
        scene: pen-with-player
        tiles: {"?": $tile}
        set: {span: 6, state: self.status == self.ATTACK}
      - {when: {gait: charging, thing: vampire}, scene: pen-over-player, tiles: {"?": $tile}, set: {time: 120}}
      - when: {thing: damsel}
        scene: pen-with-player
        tiles: {"?": $tile}
        set: {span: 30, state: self.status == self.RUN, gait_words: runs}
        keys: right until oPlayer1.x >= $object.x - 2, wait 8, lift, drop, wait 400 until any($object, $state)
      - when: {thing: smash-trap}
        level: |
          1000000000000001
          10?000@000000001
          1111111111111111
        tiles: {"?": $tile}
        set: {span: 2}
        steps: [wait: 24]
        measure: {set: "most(write($object.xv), abs(it))"}
      - when: {gait: crawling}
        level: |
          1111111111111111
          1000000000000001
          1111111111111111
          00000000@
          000000001
        set: {state: self.status == self.CRAWL}
        steps: [do: "instance_create(160, 16, $object)", start, wait: $time]
      - when: {gait: rolling}
        scene: open-floor
        set: {span: 2, state: "true"}
        steps: [do: "instance_create(260, 190, $object)", start, wait: 20]
        # Its moves differ from step to step, and it slows all the time.
        measure: {pace: ""}

      - when: {gait: [flying, flying-diagonally]}
        level: |
          001111111
          000?00*00
          0
          0
          000@
          0001
        tiles: {"?": $tile, "*": empty}
        set: {state: "x != was(x) or y != was(y)", span: 30}
        steps: [{wait: 20, until: moves($object)}, wait: 1, start, wait: $span]
        measure:
          set: round(1000 * most(frames(), total($object, point_distance(0, 0, xVel, yVel)))) / 1000
          pace: round(1000 * point_distance(0, 0, change(total($object, x)), change(total($object, y))) / $span) / 1000
      - {when: {gait: flying-diagonally}, tiles: {"?": empty, "*": $tile}}
      - when: {thing: ghost}
        tiles: {"?": empty, "*": empty}
        steps: [do: "instance_create(oPlayer1.x + 80, oPlayer1.y - $above, $object)", wait: 2, start, wait: $span]
        set: {above: 8}
        measure: {set: ""}
      - {when: {thing: ghost, gait: flying-diagonally}, set: {above: 96}}
      - when: {thing: vampire, gait: flying}
        scene: open-floor
        set: {span: 12, state: self.status == self.FLY}
        steps: [do: "made = instance_create(oPlayer1.x - 8, oPlayer1.y - 100, $object); made.xVel = 0; made.status = made.FLY", wait: 2, start, wait: $span]
      - when: {thing: ufo}
        scene: pen-over-player
        tiles: {"*": $tile}
        steps: [wait: 120]
        measure:
          set: most(write($object.xVel), abs(it))
          pace: most(changes(frames(oGame.time mod 6 == 0), total($object, x)), abs(it)) / 6
      - when: {gait: darting}
        scene: pen
        set: {state: "true"}
        steps: [do: "instance_create(176, 112, $object)", start, wait: 90]
        measure:
          set: round(1000 * most(frames(), total($object, point_distance(0, 0, xVel, yVel)))) / 1000
          pace: ""

      - when: {gait: [swimming, attacking]}
        scene: tank
        set: {span: 6, state: self.status == self.IDLE, make: "instance_create(200, 84, $object)", time: 240}
        steps: [do: $make, wait: 2, start, wait: $time]
        measure:
          set: round(1000 * most(call(moveTo, object_index == $object and $state), point_distance(0, 0, arg0, arg1))) / 1000
      - {when: {thing: megamouth}, set: {make: "instance_create(200, 56, $object)"}}
      - {when: {gait: attacking}, tiles: {"(": empty, ")": "@"}, set: {state: self.status == self.ATTACK, time: 30}}
      - {when: {gait: attacking, thing: [piranha, dead-fish]}, set: {make: "instance_create(oPlayer1.x + 64, oPlayer1.y - $above, $object)"}}
      - {when: {thing: piranha}, set: {above: 4}}
      - {when: {thing: dead-fish}, set: {above: 0}}
      - {when: {gait: attacking, thing: megamouth}, set: {make: "instance_create(200, oPlayer1.y - 24, $object)"}}
      # It jumps 48 pixels as it turns round, so the run ends before it does.
      - {when: {thing: megamouth}, set: {time: 24}}
    results:
      set:
        unit: pixels a step
        says: When $a $gait_words, the game sets its speed to {}.
        words: [code, sets, set]
        in-play: pace
      pace:
        unit: pixels a step
        says: In play, $a $gait_words at {}.
        words: [covers, moves, walks, runs, charges, flies, swims, crawls, rolls, slithers]

stats:
  "*.walk-speed": "speed(gait: walking).set"
  "*.charge-speed": "speed(gait: charging).set"
  "*.flight-speed": "speed(gait: flying).set"
  boulder.roll-speed: "speed(gait: rolling).set"
  damsel.run-speed: "speed(gait: charging).set"
  dead-fish.attack-speed: "speed(gait: attacking).set"
  ghost.speed: "speed(gait: flying).pace"
  megamouth.attack-speed: "speed(gait: attacking).set"
  megamouth.swim-speed: "speed(gait: swimming).set"
  piranha.attack-speed: "speed(gait: attacking).set"
  scarab.dart-speed: "speed(gait: darting).set"
  shopkeeper.attack-speed: "speed(gait: charging).set"
  smash-trap.top-speed: "speed(gait: charging).set"
