# A monster's meetings with the player, water and spears that the facts on damage, jumps and items leave out.
format: 2

facts:
  jump-aim:
    about: whether a monster jumps toward a player who is near, on either side of it
    for: [fire-frog, frog, giant-spider, monkey, spider, zombie]
    scene: attack-room
    set: {high: 16}
    each: {side: [-1, 1]}
    steps:
      - reseed
      - do: oPlayer1.x = 160; made = instance_create(152 + 56 * side, oPlayer1.y + 8 - $high, $object); made.status = made.BOUNCE
      - start
      - {wait: 90, until: "any($object, yVel <= -0.5)"}
    measure:
      toward: last(frames(), total($object, xVel)) * side < 0
      _jumped: ever(any($object, yVel < 0))
    needs: _jumped
    variants:
      - {when: {thing: giant-spider}, set: {high: 32}}
    results:
      toward:
        unit: yes/no
        says: $a jumps toward the player.
        says-not: $a does not jump toward the player.
        words: [toward, at him, at the player]
        control: jump-aim(Frog).toward

  swimming-stomp:
    about: whether a player who is in water hurts a monster by coming down on it
    for: [bat, dead-fish, frog, piranha, skeleton, snake, zombie]
    level: |
      @000000
      1wwwww1
      1wwwww1
      1wwwww1
      1wwwww1
      1wwwww1
      1111111
    steps:
      - wait: 2
      - do: oPlayer1.x += 48; oPlayer1.y += 32; oPlayer1.yVel = 1
      - wait: 4
      - start
      - do: |
          victim = instance_create(oPlayer1.x - 8, oPlayer1.y + 4, $object); full = victim.hp;
          victim.y += oPlayer1.y + 5 - victim.bbox_top
      - wait: 1
    measure:
      harmed: count(write($object.hp, id == victim and it < full)) > 0
      _met: oPlayer1.swimming and oPlayer1.state == oPlayer1.FALLING and ever(touches(oPlayer1, $object))
    needs: _met
    results:
      harmed:
        unit: yes/no
        says: A swimming player who comes down on $a hurts it.
        says-not: A swimming player who comes down on $a does not hurt it.
        words: [swimming, stomp]
        control: "stomp(Snake).lost > 0"

  spear-strike:
    about: on how many steps one strike of a Spear Trap hurts a monster that has been given enough hit points to live through it
    for: [alien, fire-frog, frog, skeleton, snake, zombie]
    level: |
      0000000000
      0111100000
      01]?10000@
      1111111111
    tiles: {"?": $tile}
    steps: [do: with ($object) hp = 99, start, wait: 45]
    measure: {hits: count(write($object.hp))}
    needs: hits > 0
    results:
      hits: {unit: count, says: "The steps on which one strike of a Spear Trap can hurt $a: {}.", words: [each step, at most]}

  in-water:
    about: the monsters that are made when one falls into water
    for: [fire-frog, frog]
    level: |
      @100
      11?1
      0101
      01w1
      01w1
      0111
    tiles: {"?": $tile}
    steps: [start, wait: 60]
    measure:
      becomes: distinct(create(oEnemy))
      _wet: ever(touches($object, oWater)) or goes($object)
    needs: _wet
    results:
      becomes:
        unit: things
        says: $a that falls into water turns into {}.
        says-not: $a that falls into water turns into no other monster.
        words: [water, turns into]
        control: "in-water(Fire Frog).becomes has [Frog]"

  carry-body:
    about: the player tries to lift and throw a monster that lies stunned or dead
    for: [caveman, hawkman, mantrap, shopkeeper, vampire, yeti]
    parameters:
      body: {choices: {stunned: stunned, dead: dead}}
    scene: arena
    set: {state: status = STUNNED; counter = 200}
    steps:
      - do: with (stand($object, 0)) { $state }
      - start
      - wait: 30
      - play: pick-up
      - wait: 4
      - {hold: X, wait: 2}
    variants:
      - {when: {body: dead}, set: {state: status = STUNNED; counter = 200; hp = 0}}
      - {when: {body: dead, thing: [mantrap, vampire]}, skip: it leaves no body}
      - {when: {body: stunned}, measure: {stays: ""}}
    measure:
      stays: ever(any($object, y > 0 and status == DEAD))
      lifted: ever(any($object, held))
      thrown: ever(any($object, held)) and any($object, y > 0 and not held and abs(xVel) > 2)
    control: "carry-body(Caveman, body: dead).$result"
    results:
      stays: {unit: yes/no, says: $a that dies leaves its body., says-not: $a that dies leaves no body., words: [body]}
      lifted:
        unit: yes/no
        says: The player can pick up a $body $name.
        says-not: The player cannot pick up a $body $name.
        words: [picked up, carried]
      thrown:
        unit: yes/no
        says: The player can throw a $body $name.
        says-not: The player cannot throw a $body $name.
        words: [thrown]
