# The finer points of a monster's walk and charge.
format: 2

facts:
  stride:
    about: how a walk's speed becomes a move, over the steps on which it walks on
    for: [caveman, hawkman, mantrap, vampire, yeti]
    scene: pen
    tiles: {"?": $tile}
    steps: [wait: 4, start, wait: 120]
    set:
      walks: any($object, self.status == self.WALK and self.xVel != 0 and was(self.xVel) == self.xVel)
      moved: changes(frames(), total($object, x))
    measure:
      kept: most(frames($walks), highest($object, abs(self.xVel)))
      taken: >-
        most(write($object.xVel, self.status == self.WALK), abs(it)) - most(frames($walks), highest($object, abs(self.xVel)))
      whole: count(write($object.x, it != floor(it))) == 0 and count(write($object.x)) > 0
      longest: most(where($moved, $walks), abs(it))
      _seen: count(frames($walks))
    needs: _seen > 9
    results:
      kept: {unit: pixels a step, says: "Friction leaves a walking $name with a speed of {}.", words: [friction]}
      taken: {unit: pixels a step, says: "Friction takes {} off the speed of a walking $name.", words: [friction, off]}
      whole: {unit: yes/no, says: $a moves in whole pixels., words: [whole]}
      longest: {unit: pixels, says: "The longest move of a walking $name in one step is {}.", words: [longest]}

  charge:
    about: a monster that has seen the player goes on with him out of its reach, behind it
    for: [caveman, hawkman]
    parameters:
      then: {choices: {alone: left alone, stunned: once it has been stunned}, default: alone}
    scene: pen-with-player
    tiles: {"?": $tile}
    set: {charging: "any($object, self.status == self.ATTACK)"}
    steps:
      - {wait: 300, until: $charging}
      - do: oPlayer1.y -= 64; instance_create(oPlayer1.x - 8, oPlayer1.y + 8, oBlock)
      - start
      - {if: '"$then" == "stunned"', do: "with (instance_create($object.x + 8, $object.y + 8, oRock)) self.xVel = 3"}
      - wait: 240
    measure:
      goes_on: always($charging)
      turns_back: ever(turns($object) and not any($object, x < 32 or x > 208))
      _passed: highest($object, self.hp) > 0 and ever(moves($object))
    needs: _passed
    variants:
      - {when: {then: stunned}, measure: {turns_back: ""}}
    results:
      goes-on:
        unit: yes/no
        says: A charging $name goes on charging, $then_words.
        says-not: A charging $name does not go on charging, $then_words.
        words: [keeps charging]
        control: "charge(Caveman, then: alone).goes-on"
      turns-back:
        unit: yes/no
        says: A charging $name turns toward a player behind it.
        says-not: A charging $name turns only at walls, and not toward a player behind it.
        words: [behind]
        control: "at-obstacle(Caveman, obstacle: wall, gait: charging).turns"

  hop:
    about: how a monster that sits still jumps at a player who is near, in the open or at a wall or a low ceiling
    for: [frog, fire-frog, zombie]
    parameters:
      way: {choices: {open: in the open, wall: at a wall, ceiling: under a low ceiling}, default: open}
    scene: open-floor
    set:
      also: ""
      flying: any($object, self.status == self.RECOVER and was(self.status) == self.RECOVER and not self.colBot)
    steps:
      - {force: 'roll("objects/oZombie/step.gml:70")', to: 1}
      - do: oPlayer1.x += 160; oPlayer1.invincible = 999
      - wait: 30
      - do: made = beside_player($object, 40, 16); $also
      - start
      - {wait: 20, until: "any($object, self.status == self.RECOVER)"}
      - {wait: 60, until: "any($object, self.status == self.IDLE)"}
    variants:
      - when: {way: wall}
        set: {also: "for (k = 0; k < 4; k += 1) instance_create(made.x - 24, made.y - 16 * k, oBlock)"}
        measure: {steady: "", stops: "", gravity: "", sounds: "", rebound: "most(write($object.xVel))"}
      - when: {way: ceiling}
        set: {also: "for (k = -3; k < 2; k += 1) instance_create(made.x + 16 * k, made.y - 20, oBlock)"}
        measure: {steady: "", stops: "", gravity: "", sounds: "", turned_down: "count(write($object.yVel, it == 1 and isCollisionTop(1))) > 0"}
    measure:
      steady: most(frames($flying), total($object, self.xVel)) == least(frames($flying), total($object, self.xVel))
      stops: last(write($object.xVel)) == 0
      gravity: most(where(changes(frames(), total($object, self.yVel)), $flying))
      sounds: count(call(playSound, object_index == $object)) > 0
      _jumped: ever($flying) and any($object, self.status == self.IDLE)
    needs: _jumped
    results:
      steady: {unit: yes/no, says: $a keeps its speed across until it lands., words: [keeps]}
      stops: {unit: yes/no, says: $a stops dead when it lands., words: [stops]}
      gravity: {unit: pixels a step, says: "Gravity adds {} to the fall of $a on each step.", words: [gravity]}
      sounds: {unit: yes/no, says: $a makes a sound as it jumps., words: [croaks, groans]}
      rebound: {unit: pixels a step, says: "A wall sends a jumping $name back at {}.", words: [wall, back]}
      turned-down: {unit: yes/no, says: A ceiling stops a jumping $name from rising., words: [ceiling]}

  walking-sight:
    about: the unseen check of a monster that is walking, with a wall ahead of it
    for: [caveman, hawkman, yeti]
    scene: pen
    tiles: {"?": $tile}
    steps: [{wait: 60, until: "any($object, self.status == self.WALK)"}, start, wait: 40]
    set: {sent: "create(oEnemySight, any($object, self.status == self.WALK))"}
    measure:
      period: steps(nth($sent, 1), nth($sent, 2))
      blocked: count(destroy(oEnemySight, place_meeting(x, y, oSolid))) > 0
    results:
      period: {unit: steps, says: "While it walks, $a looks ahead every {}.", words: [every, sight, walks]}
      blocked: {unit: yes/no, says: The look of $a ends at a block., words: [block]}
