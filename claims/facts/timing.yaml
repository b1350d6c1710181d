# How long monsters and traps wait, and how often they shoot.
format: 2

facts:
  state-time:
    about: how long a monster or trap stays in one state
    for: [damsel, fire-frog, frog, giant-spider, monkey, olmec, skeleton, smash-trap, spider, spring-trap, zombie]
    parameters:
      state:
        choices:
          resting: rests
          starting: stands before it first walks
          waiting: waits before a leap
          hovering: hangs in the air before a slam
          clinging: clings to the player
          silent: is silent between cries for help
    scene: open-floor
    set:
      step: objects/$object/step.gml
      high: 16
      make: made = beside_player($object, 56, $high); made.status = made.RECOVER
      begins: any($object, status == IDLE)
      ends: any($object, yVel < 0)
    steps: [reseed, do: $make, start, {wait: 500, until: $begins}, {wait: 500, until: $ends}]
    measure:
      set: most(write($object.counter))
      lasts: steps(when($begins), when($ends))
      _began: ever($begins)
    needs: _began
    variants:
      - {when: {state: resting}, unless: {thing: [fire-frog, frog, olmec, smash-trap, spring-trap, zombie]}, skip: it does not rest}
      - {when: {state: starting}, unless: {thing: skeleton}, skip: it starts at once}
      - {when: {state: waiting}, unless: {thing: [spider, giant-spider]}, skip: it does not leap}
      - {when: {state: hovering}, unless: {thing: olmec}, skip: it does not slam}
      - {when: {state: clinging}, unless: {thing: monkey}, skip: it does not cling}
      - {when: {state: silent}, unless: {thing: damsel}, skip: it does not cry for help}
      - {when: {thing: [frog, fire-frog]}, rolls: ['roll("$step:55")']}
      - {when: {thing: zombie}, rolls: ['roll("$step:63")']}
      - when: {state: waiting}
        set: {make: "made = beside_player($object, 56, $high)", begins: "any($object, status == RECOVER)"}
        rolls: ['roll("$step:42")']
        measure: {set: "most(write($object.alarm))", lasts: "steps(when($begins), when(any($object, status != RECOVER)))"}
      - {when: {thing: giant-spider}, set: {high: 32}, rolls: ['roll("$step:69")']}
      - when: {thing: [skeleton, damsel]}
        level: |
          1000000001
          1@1000?001
          1111111111
        tiles: {"?": $tile}
        set: {begins: "any($object, status == IDLE)", ends: "any($object, status == YELL)"}
      - when: {thing: skeleton}
        tiles: {"?": empty}
        set: {ends: "any($object, status == WALK)"}
        steps: [do: "instance_create(112, 32, $object)", start, {wait: 500, until: $ends}]
        measure: {set: "", lasts: "steps(start(), when($ends and any($object, counter <= 0)))"}
      - when: {thing: damsel}
        tiles: {"?": empty}
        steps: [do: "instance_create(120, 40, $object)", start, {wait: 900, until: $ends}]
        measure: {set: "first(frames(), total($object, was(counter)))", lasts: "steps(start(), when($ends and any($object, counter <= 0)))"}
      - when: {thing: monkey}
        set:
          make: made = instance_create(oPlayer1.x - 8, oPlayer1.y - 8, $object)
          begins: any($object, status == GRAB)
          ends: any($object, status != GRAB)
        rolls: ['roll("objects/oMonkey/collision_oCharacter.gml:22")']
        measure: {set: "first(write($object.counter, status == GRAB))"}
      - when: {thing: smash-trap}
        level: |
          1000001
          1?00@01
          1111111
        tiles: {"?": $tile}
        stocks: {hearts: 99}
        keys: jump 6
        set: {begins: "any($object, status == IDLE and was(status) == ATTACK)", ends: "any($object, counter < 1)"}
        steps: [{wait: 200, until: $begins}, {wait: 500, until: $ends}]
      - when: {thing: spring-trap}
        level: |
          0
          0@
          0?
          111
        tiles: {"?": $tile}
        set: {begins: "any($object, counter > 0)", ends: "any($object, counter == 0)"}
        steps: [{wait: 60, until: $begins}, {wait: 200, until: $ends}]
        measure: {lasts: ""}
      - when: {thing: olmec}
        set: {make: "made = instance_create(160, 144, $object); made.status = made.RECOVER; $follow", follow: "view_object[0] = oPlayer1"}
      - {when: {thing: olmec, state: resting}, rolls: ['roll("$step:100")']}
      - when: {state: hovering}
        set:
          make: made = instance_create(oPlayer1.x - 32, 48, $object); made.status = made.RECOVER; $follow
          begins: any($object, status == PREPARE)
          ends: any($object, status == SLAM)
    results:
      set: {unit: steps, says: "The game sets the time for which $a $state_words to {}.", words: [code, sets, counter], in-play: lasts}
      lasts: {unit: steps, says: "In play, $a $state_words for {}.", words: [waits, rests, stands, pauses]}

  emit-interval:
    about: the time between one attack at a distance and the next
    for: [alien-boss, giant-spider, lava, shopkeeper, spear-trap, tomb-lord, yeti-king]
    scene: open-floor
    set: {high: 32, gap: 40, also: "", keep: oPlayer1.invincible = 0; oPlayer1.stunned = false, time: 260}
    steps:
      - do: made = beside_player($object, $gap, $high); $also
      - start
      - {wait: $time, keep: $keep}
    measure:
      set: most(write($object.$timer))
      gap: steps(nth(when($fires), 1), nth(when($fires), 2))
      _fired: ever($fires)
    needs: _fired
    variants:
      - {when: {thing: alien-boss}, set: {timer: psychicRecover, fires: appears(oPsychicWave), act: waves, time: 400}}
      - when: {thing: spear-trap}
        set: {timer: fired, fires: appears(oSpearsLeft), act: thrusts, high: 16, gap: 32}
      - when: {thing: shopkeeper}
        set:
          timer: firing
          fires: appears(oBullet)
          act: shots
          high: 16
          also: made.status = made.ATTACK
          time: 130
          keep: made.x = oPlayer1.x + 64; made.facing = made.LEFT; with (oBullet) instance_destroy()
      # Its timer is held until an attack ends, so the gap runs from the end of one to the start of the next.
      - when: {thing: [tomb-lord, yeti-king]}
        set:
          timer: attackTimer
          fires: any($object, status == ATTACK)
          act: attacks
          time: 400
          keep: made.x = oPlayer1.x + 160; with (oFly) instance_destroy()
        measure: {gap: "steps(when(any($object, status != ATTACK and was(status) == ATTACK)), when($fires))"}
      - when: {thing: giant-spider}
        set: {act: webs}
        each: {longest: [0, 1]}
        steps:
          - {force: 'roll("objects/oGiantSpider/create.gml:17")', to: arg0 + longest * (arg1 - arg0)}
          - start
          - do: made = beside_player($object, 100, 32)
          - wait: 1
        measure: {set: "first(frames(), total($object, was(squirtTimer)))", gap: "", _fired: number($object)}
      - when: {thing: lava}
        set: {act: spurts}
        each: {longest: [0, 1]}
        steps:
          - {force: 'roll("objects/oLava/create.gml:4")', to: arg0 + longest * (arg1 - arg0)}
          - start
          - do: made = instance_create(160, 192, $object)
          - wait: 1
        measure: {set: "total($object, spurtTime)", gap: "", _fired: number($object)}
    results:
      set: {unit: steps, says: "The game sets the time between the $act of $a to {}.", words: [code, sets, timer], in-play: gap}
      gap: {unit: steps, says: "In play, the $act of $a come {} apart.", words: [every, between, again]}

stats:
  "*.rest": "state-time(state: resting).set"
  olmec.rest-time: "state-time(state: resting).set"
  olmec.hover-time: "state-time(state: hovering).set"
  skeleton.start-delay: "state-time(state: starting).lasts"
  monkey.grab-time: "state-time(state: clinging).set"
  damsel.yell-wait: "state-time(state: silent).set"
  spring-trap.reset: "state-time(state: resting).set"
  alien-boss.psychic-cooldown: emit-interval.set
  giant-spider.web-timer: emit-interval.set
  lava.spurt-time: emit-interval.set
  shopkeeper.reload: emit-interval.set
  spear-trap.reload: emit-interval.set
  tomb-lord.attack-cooldown: emit-interval.set
  yeti-king.yell-cooldown: emit-interval.set
