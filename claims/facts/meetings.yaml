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
    for: [alien, bat, dead-fish, fire-frog, frog, megamouth, piranha, skeleton, snake, zombie]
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
    variants:
      # In water it would be a Frog, so it lies under the water's lowest row.
      - when: {thing: fire-frog}
        steps:
          - wait: 2
          - do: oPlayer1.x += 48; oPlayer1.y += 32; oPlayer1.yVel = 1
          - wait: 4
          - do: oPlayer1.y = 16 * (oPlayer1.y div 16) + 10; with (oWater) if (y > oPlayer1.y) y -= 4000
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
    for: [alien, fire-frog, frog, monkey, skeleton, snake, tomb-lord, vampire, yeti-king, zombie]
    level: |
      0000000000
      0111100000
      01]?10000@
      1111111111
    tiles: {"?": $tile}
    steps: [do: with ($object) hp = 99, start, wait: 45]
    variants:
      - when: {thing: [monkey, tomb-lord, vampire, yeti-king]}
        tiles: {"?": empty}
        steps:
          - do: |
              with (oBrick) if (x > oSpearTrapTop.x and y <= oSpearTrapTop.y and x < oSpearTrapTop.x + 64) y -= 4000;
              victim = instance_create(oSpearTrapTop.x + 16, oSpearTrapTop.y, $object);
              with (victim) { hp = 99; self.spot_x = x; self.spot_y = y; }
              with (oBrick) if (x > oSpearTrapTop.x and place_meeting(x, y, victim)) y -= 4000
          - start
          - {wait: 45, keep: "with (victim) { x = self.spot_x; y = self.spot_y; self.xVel = 0; self.yVel = 0; }"}
    measure: {hits: count(write($object.hp))}
    needs: hits > 0
    results:
      hits: {unit: count, says: "The steps on which one strike of a Spear Trap can hurt $a: {}.", words: [each step, at most]}

  spear-throw:
    about: how a Spear Trap's spears throw a monster that they stun
    for: [caveman, hawkman, mantrap, yeti]
    level: |
      0000000000
      0111100000
      01]?10000@
      1111111111
    tiles: {"?": $tile}
    steps: [do: with ($object) hp = 99, start, {wait: 45, until: stunned($object)}]
    set: {spears: '"objects/oEnemy/step.gml:60-100"'}
    measure:
      up: first(within(write($object.yVel, self.hp < 99), $spears)) < 0
      away: first(within(write($object.xVel, self.hp < 99), $spears), (it > 0) == (x > self.trap.x))
      _hit: ever(stunned($object))
    needs: _hit
    results:
      up: {unit: yes/no, says: "A Spear Trap's spears throw $a upward.", words: [throwing, up]}
      away: {unit: yes/no, says: "A Spear Trap's spears throw $a away from their middle.", words: [throwing, away]}

  in-water:
    about: what becomes of a monster that falls into water
    for: [fire-frog, frog, spider]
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
      drowns: goes($object) and number(oEnemy) == 0
      counted: change(global.kills) + change(global.$tally) + count(create(oBlood)) > 0
      _wet: ever(touches($object, oWater)) or goes($object)
    needs: _wet
    set: {tally: frogs}
    variants:
      - {when: {thing: fire-frog}, set: {tally: firefrogs}}
      - when: {thing: spider}
        tiles: {"?": empty}
        steps: [do: "instance_create(48, 48, oSpider).yVel = 3", start, {wait: 120, until: goes(oSpider)}]
        set: {tally: spiders}
        measure: {drowns: "ever(any(oSpider, sprite_index == sSpiderDrowning)) and goes(oSpider)"}
    results:
      drowns:
        unit: yes/no
        says: $a that falls into water drowns.
        says-not: $a that falls into water does not drown.
        words: [water, drowns]
        control: in-water(Spider).drowns
      counted:
        unit: yes/no
        says: $a that falls into water bleeds, or is counted as a kill.
        says-not: $a that falls into water neither bleeds nor is counted as a kill.
        words: [water, count, kills]
        control: "counts-as-kill(Snake, by: pistol).counted"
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

  while-invincible:
    about: a monster or its shot touches a player who is invincible from an earlier hit
    for: [alien-boss, bat, caveman, fire-frog, frog, giant-spider, magma-man, skeleton, snake, spider, tomb-lord, ufo, vampire,
          yeti-king, zombie]
    parameters:
      by: {choices: {touch: touch, shot: shot}, default: touch}
    scene: arena
    set: {cause: $object}
    steps: [do: "oPlayer1.invincible = 30; stand($cause, 0)", start, wait: 3]
    variants:
      - {when: {by: shot}, unless: {thing: [alien-boss, tomb-lord, ufo]}, skip: it shoots nothing}
      - {when: {by: shot, thing: alien-boss}, set: {cause: oPsychicWave}}
      - {when: {by: shot, thing: tomb-lord}, set: {cause: oFly}}
      - {when: {by: shot, thing: ufo}, set: {cause: oLaser}}
      - {when: {by: shot}, steps: [do: "oPlayer1.invincible = 30; instance_create(oPlayer1.x, oPlayer1.y - 4, $cause)", start, wait: 3]}
    measure:
      hurts: ever(hurt(oPlayer1))
      _met: ever(touches(oPlayer1, $cause) or goes($cause))
    needs: _met
    results:
      hurts:
        unit: yes/no
        says: The $by_words of $a hurts a player who is invincible.
        says-not: The $by_words of $a does not hurt a player who is invincible.
        words: [invincible]
        control: hurts-player(Snake).hearts > 0

  fish-turn:
    about: a fish swims in a pool that has a wall at one end and open air at the other
    for: [piranha, dead-fish]
    parameters:
      end: {choices: {wall: a wall, air: the end of the water}}
    level: |
      @0000000000
      11000000011
      11wwwwwww11
      11wwwwwww11
      11111111111
    set: {edge: ""}
    steps:
      - do: |
          fish = instance_create(find(oWater).x, 0, $object); $edge
          fish.x = lowest(oWater, x) + 52; fish.y = highest(oWater, y) + 4
      - start
      - wait: 200
    variants:
      - {when: {end: air}, set: {edge: "with (oBrick) if (y >= lowest(oWater, y) and y <= highest(oWater, y) and x > 24) y -= 4000;"}}
    measure:
      turns: ever(moves($object, left)) and ever(moves($object, right)) and never(goes($object))
    results:
      turns: {unit: yes/no, says: "$a turns around at $end_words.", words: [turning]}

  touch-from-above:
    about: a monster touches a player who stands higher than its top, on the edge of a block
    for: [caveman, vampire]
    scene: yard
    steps:
      - do: put_near(oBlock, -17, -56); oPlayer1.y -= 64
      - wait: 16
      - do: |
          victim = put_near($object, 0, 0);
          with (victim) { x = oPlayer1.x + 6 - sprite_width / 2; y = oPlayer1.y + 1; self.xVel = 0; self.yVel = 0; }
      - start
      - wait: 1
    measure:
      up: count(write(oPlayer1.yVel, it < 0)) > 0
      _hurt: ever(hurt(oPlayer1))
    needs: _hurt
    results:
      up: {unit: yes/no, says: "$a knocks a player who is above it upward.", words: [upward, above]}
