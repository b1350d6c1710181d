# How walking monsters set off, pause, and meet walls and ledges.
format: 2

groups:
  pausing-walker: [alien, caveman, hawkman, magma-man, mantrap, snake, vampire, yeti]
  walker: [alien, caveman, hawkman, magma-man, mantrap, skeleton, snake, tomb-lord, vampire, yeti, yeti-king]

facts:
  pause:
    about: how long a walking monster stands still when it stops at random
    for: [pausing-walker]
    scene: pen
    set: {step: objects/$object/step.gml}
    steps:
      - {force: 'roll("$step:$chance")', to: 2}
      - play: stay-a-magma-man
      - do: instance_create(176, 176, $object)
      - wait: 6
      - reseed
      - {force: 'roll("$step:$chance")', to: 1}
      - start
      - wait: 1
      - {force: 'roll("$step:$chance")', to: 2}
      - {wait: 600, until: "any($object, xVel != 0)"}
    rolls: ['roll("$step:$length")']
    measure:
      set: first(write($object.counter))
      lasts: steps(when(any($object, xVel == 0)), when(any($object, xVel != 0 and counter <= 0)))
      _stopped: ever(any($object, status == IDLE))
      _went_on: now(any($object, xVel != 0))
    needs: _stopped and _went_on
    variants: &lines
      - {when: {thing: alien}, set: {way: 35, chance: 69, length: 72}}
      - {when: {thing: caveman}, set: {way: 66, chance: 109, length: 112}}
      - {when: {thing: hawkman}, set: {way: 65, chance: 108, length: 111}}
      - {when: {thing: magma-man}, set: {way: 40, chance: 79, length: 82}, measure: {lasts: ""}}
      - {when: {thing: mantrap}, set: {way: 49, chance: 80, length: 83}}
      - {when: {thing: snake}, set: {way: 35, chance: 66, length: 69}}
      - {when: {thing: vampire}, set: {way: 77, chance: 100, length: 103}}
      - {when: {thing: yeti}, set: {way: 62, chance: 88, length: 91}}
    results:
      set: {unit: steps, says: "When $a stops, the game sets its pause to {}.", words: [code, sets, counter], in-play: lasts}
      lasts: {unit: steps, says: "In play, $a that stops stands still for {}.", words: [stops, stopping, pause, pauses, stand]}

  first-pause:
    about: how long a monster that a tile placed is seen to stand at its first stop, with no roll forced but the length's
    for: [caveman, mantrap, snake]
    scene: pen
    tiles: {"?": $tile}
    keys: wait 3, start, wait until any($object, status == IDLE), wait 60
    rolls: ['roll("objects/$object/step.gml:$length")']
    measure: {lasts: "steps(when(not moves(sideways)), when(moves(sideways)))"}
    variants:
      - {when: {thing: caveman}, set: {length: 112}}
      - {when: {thing: snake}, set: {length: 69}}
      # It moves on only one step in three, so its speed is read.
      - {when: {thing: mantrap}, set: {length: 83}, measure: {lasts: "steps(when(any($object, xVel == 0)), when(any($object, xVel != 0)))"}}
    results:
      lasts: {unit: steps, says: "At its first stop, $a is seen to stand for {}.", words: [first stop]}

  pause-odds:
    about: the chance on each step that a walking monster stops
    for: [pausing-walker]
    scene: pen
    set: {step: objects/$object/step.gml}
    steps:
      - play: stay-a-magma-man
      - do: instance_create(176, 176, $object)
      - {wait: 60, until: "any($object, status == WALK)"}
      - reseed
      - start
      - wait: 1
    rolls: ['roll("$step:$chance")']
    measure:
      stopped: any($object, status == IDLE and xVel == 0)
      _there: number($object)
    needs: _there == 1
    variants: *lines
    results:
      chance:
        unit: odds
        is: odds(stopped)
        says: On each step of its walk, $a has a chance of {} of stopping.
        words: [stopping, stops, pause, each step]

  starts-as:
    about: which way a new walking monster sets off, and when
    for: [pausing-walker]
    scene: pen
    set: {step: objects/$object/step.gml}
    steps:
      - {force: 'roll("$step:$chance")', to: 2}
      - play: stay-a-magma-man
      - do: instance_create(176, 176, $object)
      - start
      - {wait: 60, until: "any($object, status == WALK)"}
      - wait: 1
    rolls: ['roll("$step:$way")']
    measure:
      left: first(frames(any($object, status == WALK and was(status) == WALK)), total($object, xVel)) < 0
      first_step: steps(start(), when(any($object, status == WALK and counter <= 0)))
      _walked: ever(any($object, status == WALK))
    needs: _walked
    variants: *lines
    results:
      random-direction:
        unit: yes/no
        is: some(left) and some(not left)
        says: When it is made, $a sets off in a random direction.
        says-not: When it is made, $a always sets off the same way.
        words: [random, direction, new, made]
        control: starts-as(Snake).random-direction
      leftward: {unit: odds, is: odds(left), says: "When it is made, $a has a chance of {} of setting off to the left.", words: [left, right]}
      first-step: {unit: steps, says: "$a sets off {} after it is made.", words: [first step, as soon as]}

  after-pause:
    about: which way a walking monster sets off when its pause ends
    for: [pausing-walker]
    scene: pen
    set: {step: objects/$object/step.gml}
    seeds: 16
    steps:
      - {force: 'roll("$step:$chance")', to: 2}
      - play: stay-a-magma-man
      - do: instance_create(176, 176, $object)
      - wait: 4
      - start
      - wait: 1
      - {force: 'roll("$step:$chance")', to: 1}
      - wait: 1
      - {force: 'roll("$step:$chance")', to: 2}
      - {wait: 600, until: "any($object, xVel != 0)"}
    measure:
      was_left: first(frames(), total($object, xVel)) < 0
      left: last(frames(), total($object, xVel)) < 0
      _stopped: ever(any($object, status == IDLE))
      _went_on: now(any($object, xVel != 0))
    needs: _stopped and _went_on
    variants: *lines
    results:
      random-direction:
        unit: yes/no
        is: some(left) and some(not left) and some(left == was_left) and some(left != was_left)
        says: After a pause, $a sets off in a random direction.
        says-not: After a pause, the way that $a sets off is not random.
        words: [random, direction, again, ends]
        control: after-pause(Snake).random-direction

  animation:
    about: how fast a walking monster's picture changes while it stands, against while it walks
    for: [alien, caveman, hawkman, mantrap, snake, vampire, yeti]
    scene: pen
    tiles: {"?": $tile}
    keys: wait 4, start, wait 900 until any($object, xVel == 0), wait 200 until any($object, xVel != 0), wait 4
    measure:
      still: last(frames(any($object, xVel == 0)), total($object, image_speed))
      walking: last(frames(any($object, xVel != 0)), total($object, image_speed))
      _both: ever(any($object, xVel == 0)) and ever(any($object, xVel != 0))
    needs: _both
    results:
      standing:
        unit: times
        is: still / walking
        says: While $a stands still, its animation runs at {} its walking rate.
        words: [animation]

  at-obstacle:
    about: what a monster does at a wall, at a ledge, or with no room on either side
    for: [walker]
    except: [magma-man]
    parameters:
      obstacle:
        choices:
          wall: at a wall
          ledge: at the edge of a ledge
          platform: on a platform one block wide
          gap: between walls one block apart
          wall-and-drop: on one block with a wall on one side and a drop on the other
        sets: {both-sides: [platform, gap, wall-and-drop]}
      gait: {choices: {walking: Walking, charging: Charging}, default: walking}
    tiles: {"?": $tile, "*": empty, "(": empty, ")": empty}
    seeds: 3
    set: {walking: status == WALK and was(status) == WALK, fallen: "any($object, bbox_bottom > 176)"}
    keys: wait 200 until $fallen
    measure:
      turned: ever(any($object, facing != was(facing) and $walking))
      fell: ever($fallen)
      _met: ever($met)
    needs: _met
    variants:
      - when: {obstacle: wall}
        level: |
          @1
          11
          0
          0
          0
          0
          000000010001
          00000001*001
          000000010?01
          000000011111
        set: {met: "any($object, in_box(bbox_left - 4, y + 8, bbox_right + 4, y + 8, oSolid))"}
        measure: {fell: ""}
      - when: {obstacle: ledge}
        level: |
          @1
          11
          0
          0
          0
          0
          0
          00000000*00
          000000000?0
          00000000111
          0
          0
          1111111111111111111
        set: {met: "any($object, x <= 144 or x + sprite_width >= 192)"}
        measure:
          stopped: |
            ever(any($object, status == IDLE and was(status) == WALK and (x <= 144 or x + sprite_width >= 192)))
            and never(any($object, facing != was(facing) and $walking))
      - when: {obstacle: both-sides}
        level: |
          @1
          11
          0
          0
          0
          0
          00000000(0)
          00000000(0)
          00000000(?)
          00000000(1)
          0
          0
          1111111111111111111
        seeds: 2
        # A new monster starts with a push to the right, so it is given time to settle.
        keys: wait 80, start, wait 90
        set: {met: "any($object, true)"}
        measure: {turned: "", still: "never(any($object, x != was(x) or (y != was(y) and xVel != 0))) and never($fallen)"}
      - {when: {obstacle: [gap, wall-and-drop]}, tiles: {"(": "1"}}
      - {when: {obstacle: gap}, tiles: {")": "1"}, measure: {hopped: "ever(any($object, y < was(y) - 2))"}}
      - {when: {obstacle: wall, thing: mantrap}, keys: wait 450}
      - {when: {gait: charging}, unless: {thing: [caveman, hawkman]}, skip: it does not charge along the ground}
      - {when: {gait: charging, obstacle: both-sides}, skip: it has no room to charge}
      - when: {gait: charging}
        set: {walking: status == ATTACK}
        keys: wait 1
        steps: [do: with ($object) status = ATTACK, start, {wait: 60, until: $fallen}]
      - {when: {thing: [tomb-lord, yeti-king]}, tiles: {"?": empty, "*": $tile}, set: {walking: "true"}}
      - {when: {thing: [tomb-lord, yeti-king], obstacle: both-sides}, skip: it is two blocks wide}
    results:
      turns:
        unit: yes/no
        is: some(turned)
        says: $gait_words, $a turns round $obstacle_words.
        says-not: $gait_words, $a does not turn round $obstacle_words.
        words: [turns, turning, around]
        control: "at-obstacle(Snake, obstacle: $obstacle, gait: walking).turns"
      falls:
        unit: yes/no
        is: some(fell)
        says: $gait_words, $a can fall off $obstacle_words.
        says-not: $gait_words, $a does not fall off $obstacle_words.
        words: [walks off, slides off, falls]
        control: "at-obstacle(Skeleton, obstacle: ledge).falls"
      stops:
        unit: yes/no
        is: some(stopped)
        says: $gait_words, $a stops to stand $obstacle_words.
        says-not: $gait_words, $a does not stop to stand $obstacle_words.
        words: [stops, stop]
        control: "at-obstacle(Caveman, obstacle: ledge).stops"
      hops:
        unit: yes/no
        is: some(hopped)
        says: $a hops when it stands beside a wall.
        says-not: $a does not hop when it stands beside a wall.
        words: [hops, hop]
        control: "at-obstacle(Caveman, obstacle: gap).hops"
      stands-still:
        unit: yes/no
        is: not some(not still)
        says: $a stands still $obstacle_words.
        says-not: $a does not stand still $obstacle_words.
        words: [stands still, both sides]
        control: "at-obstacle(Snake, obstacle: platform).stands-still"

  acts-off-screen:
    about: how far outside the screen a monster still acts
    for: [monster, shopkeeper]
    except: [ghost, olmec, magma-man, megamouth, piranha, dead-fish, scarab]
    parameters:
      side: {choices: {left: to the left of, right: to the right of, top: above, bottom: below}}
    # It is made in mid-air, where one that acts falls, flies off, drops or dries out.
    scene: mid-room
    steps:
      - do: |
          made = instance_create(oPlayer1.x + 48, oPlayer1.y - 48, $object);
          $place;
      - start
      - wait: 8
    search: {for: gap, from: -40, to: 87, until: not acted}
    measure:
      acted: moves($object) or goes($object)
    needs: gap == none or gap > -40
    variants:
      - {when: {side: left}, set: {place: "made.x = view_xview[0] - gap - made.sprite_width"}}
      - {when: {side: right}, set: {place: "made.x = view_xview[0] + view_wview[0] + gap"}}
      - {when: {side: top}, set: {place: "made.y = view_yview[0] - gap - made.sprite_height"}}
      - {when: {side: bottom}, set: {place: "made.y = view_yview[0] + view_hview[0] + gap"}}
    results:
      margin:
        unit: pixels
        is: gap
        says: $a stops acting once it is {} $side_words the screen.
        words: [screen, off it]
      idle:
        unit: yes/no
        is: gap != none and gap <= 32
        says: $a does nothing while it is well $side_words the screen.
        says-not: $a still acts while it is well $side_words the screen.
        words: [only acts, on screen, off screen]
        control: "acts-off-screen(Snake, side: $side).idle"

scenes:
  stay-a-magma-man:
    about: a Magma Man that sets off does not turn back into magma
    steps:
      - {force: 'roll("objects/oMagmaMan/step.gml:42")', to: 2}

  mid-room:
    about: the player stands in the middle of an empty room, so that there is space on every side of the screen
    level: |
      ~
      0000000000000000000@
      00000000000000000001
    repeat: {"~": 16 rows}
    steps: [wait: 30, reseed]

stats:
  "*.pause": pause.set
  "*.pause-chance": pause-odds.chance
