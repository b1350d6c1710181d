# What the player does with a thing in his hands, and how a loose one moves.
format: 2

groups:
  wielded: [bow, machete, mattock, pistol, sceptre, shotgun, teleporter, web-cannon]
  light-item: [arrow, dice, fish-bone, flare, jar, key, mattock-head, rock, skull]

facts:
  wield:
    about: the player holds a weapon and presses the attack key
    for: [wielded]
    except: [bow]
    parameters:
      pose: {choices: {ground: on the ground, air: in the air, hanging: hanging from a ledge, climbing: on a Ladder,
                       crouching: crouching}}
    scene: yard-holding
    with: {load: $object}
    set:
      use: count(create($missile)) > 0
      missile: oBullet
      posed: oPlayer1.state == oPlayer1.STANDING
    steps: [{do: ready = $posed}, {hold: X, wait: 1}, wait: 20]
    variants:
      - {when: {thing: web-cannon}, set: {missile: oWebBall}}
      - {when: {thing: sceptre}, set: {missile: oPsychicWaveP}}
      - {when: {thing: machete}, set: {missile: oSlash}}
      - {when: {thing: mattock}, set: {missile: oMattockHit}}
      - {when: {thing: teleporter}, set: {use: "most(changes(frames(), oPlayer1.x), abs(it)) > 32 or abs(change(oPlayer1.x)) > 32"}}
      - when: {pose: air}
        steps: [{hold: Z, wait: 4}, {do: ready = oPlayer1.y < 180}, {hold: X, wait: 1}, wait: 20]
      - when: {pose: hanging}
        steps:
          - do: put_near(oBlock, 8, -8); put_near(oBlock, 8, -24)
          - {hold: right Z, wait: 12}
          - {hold: right, wait: 30, until: oPlayer1.state == oPlayer1.HANGING}
          - wait: 2
          - do: ready = oPlayer1.state == oPlayer1.HANGING; with (oPlayer1) facing = RIGHT
          - {hold: X, wait: 1}
          - wait: 20
      - when: {pose: climbing}
        steps:
          - do: for (k = 0; k < 4; k += 1) put_near(oLadderOrange, -8, -8 - 16 * k)
          - {hold: up, wait: 14}
          - wait: 4
          - do: ready = oPlayer1.state == oPlayer1.CLIMBING
          - {hold: X, wait: 1}
          - wait: 20
      - when: {pose: crouching}
        steps: [press: down, wait: 4, {do: ready = oPlayer1.state == oPlayer1.DUCKING}, {hold: X, wait: 2}, release: down, wait: 18]
      - {unless: {pose: crouching}, measure: {put_down: ""}}
      - {unless: {pose: ground}, measure: {kept: "", recoils: ""}}
      - {when: {thing: teleporter}, measure: {recoils: ""}}
    measure:
      used: $use
      put_down: count(write($object.held, not it)) == 1 and oPlayer1.holdItem == 0 and piece.x > oPlayer1.x and piece.x < oPlayer1.x + 32
      kept: now(held($object))
      recoils: least(frames(), oPlayer1.xVel) < 0
      _ready: ready
    needs: _ready
    results:
      used:
        unit: yes/no
        says: A player who is $pose_words can use $a.
        says-not: A player who is $pose_words does not use $a with the attack key.
        words: [fires, swings, attack key]
        control: "wield($name, pose: ground).used"
      put-down: {unit: yes/no, says: "Crouching, the attack key puts $a down in front of the player.", words: [puts it down]}
      kept: {unit: yes/no, says: "The attack key does not throw $a.", words: [thrown]}
      recoils:
        unit: yes/no
        says: Using $a pushes the player back.
        says-not: Using $a does not push the player back.
        words: [recoil]
        control: "wield(Shotgun, pose: ground).recoils"

  shot-wait:
    about: the wait that a shot starts
    for: [pistol, shotgun, web-cannon, sceptre]
    scene: yard-holding
    with: {load: $object}
    set: {missile: oBullet}
    variants:
      - {when: {thing: web-cannon}, set: {missile: oWebBall}}
      - {when: {thing: sceptre}, set: {missile: oPsychicWaveP}}
    steps: [{hold: X, wait: 1}, {wait: 130, until: oPlayer1.firing == 0}]
    measure: {lasts: "steps(create($missile), write(oPlayer1.firing, it == 0))"}
    results:
      lasts: {unit: steps, says: "The wait that a shot of $a starts runs out after {}.", words: [wait]}

  lets-go:
    about: whether the player loses hold of what he carries
    for: [wielded, light-item, supply]
    parameters:
      cause: {choices: {stun: is stunned, teeter: teeters at the edge of a ledge, explosion: has an explosion touch it}}
    scene: yard-holding
    with: {load: $object}
    steps: [do: "put_near(oBullet, 0, 0)", wait: 3]
    set: {met: ever(stunned(oPlayer1))}
    variants:
      - {when: {thing: supply}, unless: {cause: explosion}, skip: he holds one only in a shop}
      - {when: {cause: explosion}, unless: {thing: supply}, skip: it is tried on what he holds only in a shop}
      - when: {cause: teeter}
        set: {met: ever(oPlayer1.sprite_index == sWhoaLeft) and count(frames(held($object))) > 20}
        steps: [do: "put_near(oBlock, -19, -24); oPlayer1.y -= 32", start, wait: 45]
      # A free one would be used up, so it is put in his hands as a ware is.
      - when: {cause: explosion}
        scene: yard
        set: {met: "ever(touches(oExplosion, $object))"}
        steps:
          - do: piece = put_near($object, 4, 2); piece.held = true; oPlayer1.holdItem = piece
          - wait: 2
          - start
          - do: with (put_near(oExplosion, 48, 0)) while (not place_meeting(x, y, $object)) x -= 1
          - wait: 1
    measure:
      dropped: count(write($object.held, not it)) > 0 and count(write(oPlayer1.holdItem, it == 0)) > 0
      _met: $met
    needs: _met
    results:
      dropped: {unit: yes/no, says: "A player who $cause_words drops $a.", words: [drops, hands]}

  held-shown:
    about: where a thing in the player's hands is drawn, on the level and after he has carried it out
    for: [wielded, light-item]
    scene: arena
    steps:
      - wait: 2
      - mark: bare
      - do: stand($object, 0)
      - play: pick-up
      - wait: 4
      - mark: leaving
      - do: instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)
      - {hold: up, wait: 3}
      - {wait: 200, until: instance_exists(oTransition)}
      - wait: 4
    set:
      icon: 'within(call(draw_sprite, arg2 == 16 and arg3 == 32), "scripts/scrDrawHUD.gml:80-98")'
      carried: 'within(call(draw_sprite, arg2 == x + 4 and arg3 == y + 2), "objects/oPDummy/draw.gml:18-36")'
    measure:
      in_box: count(before($icon, mark("bare"))) == 0 and count(before($icon, mark("leaving"))) > 0
      between_levels: count($carried) > 0
      _left: ever(held($object)) and instance_exists(oTransition)
    needs: _left
    results:
      in-box:
        unit: yes/no
        says: While the player holds $a, the box for the held item shows it.
        says-not: While the player holds $a, the box for the held item is empty.
        words: [HUD, box]
        control: held-shown(Rock).in-box
      between-levels:
        unit: yes/no
        says: The screen between levels draws the player with $a that he carried to the exit.
        says-not: The screen between levels does not draw the player with $a that he carried to the exit.
        control: held-shown(Rock).between-levels

  sinks:
    about: a thing falls into one tile of Lava
    for: [light-item, wielded, chest, crate, lamp]
    scene: yard
    steps:
      - do: pool = put_near(oLava, 40, -8); piece = put_near($object, 46, -24); with (piece) xVel = 0.2
      - start
      - {wait: 300, until: goes($object)}
    measure:
      slowly: count(frames(any($object, y > was(y) and y - was(y) < 0.11 and x == was(x) and self.xVel == 0))) > 20
      destroyed_under: count(destroy($object, y >= pool.y + 4)) > 0
      _met: ever(touches($object, oLava))
    needs: _met
    results:
      slowly:
        unit: yes/no
        says: $a that falls into Lava stops and sinks slowly.
        says-not: $a that falls into Lava does not sink slowly.
        words: [sinks, lava]
        control: sinks(Rock).slowly
      destroyed-under:
        unit: yes/no
        says: $a is destroyed once it has sunk under the surface of Lava.
        says-not: $a is not destroyed under the surface of Lava.
        words: [destroyed, surface]
        control: sinks(Rock).destroyed-under

  item-range:
    about: how far outside each edge of the screen a loose thing stops moving
    for: [light-item]
    except: [jar, skull]  # they never stop
    scene: yard
    each: {edge: [left, right, top, bottom]}
    search: {for: away, from: 0, to: 31, until: frozen}
    steps:
      - do: |
          instance_create(view_xview[0] + 160 + (160 + away) * ((edge == "right") - (edge == "left")),
            view_yview[0] + 120 + (120 + away) * ((edge == "bottom") - (edge == "top")), $object)
      - wait: 5
    measure: {frozen: never(moves($object))}
    needs: frozen
    results:
      margin: {unit: pixels, is: away, says: "$a does not move once it is {} off the screen.", words: [screen, within]}

  item-fall:
    about: a thing is let go in the air
    for: [light-item]
    scene: yard
    steps: [do: "piece = put_near($object, 48, -100)", wait: 3, start, wait: 5]
    measure:
      gravity: last(changes(frames(), piece.yVel))
    results:
      gravity: {unit: pixels a step, says: "Each step, $a falls {} faster.", words: [falls, faster, gravity]}

  supply-touch:
    about: a free bag, box or pile lies on the player
    for: [supply]
    parameters:
      state: {choices: {well: he is well, stunned: he is stunned, dead: he is dead, buried: it is inside a block}}
    scene: yard
    set: {first: "", at: "0"}
    steps: [do: "$first; piece = put_near($object, $at, 0)", wait: 2]
    variants:
      - {when: {state: stunned}, set: {first: oPlayer1.stunned = true; oPlayer1.stunTimer = 100}}
      - {when: {state: dead}, set: {first: oPlayer1.dead = true}}
      - {when: {state: buried}, set: {first: "put_near(oBlock, 6, -8)", at: "8"}}
    measure:
      taken: ever(goes($object))
      _met: ever(touches(oPlayer1, $object) or goes($object))
    needs: _met
    results:
      taken:
        unit: yes/no
        says: The player takes $a that he touches while $state_words.
        says-not: The player does not take $a that he touches while $state_words.
        control: "supply-touch($name, state: well).taken"

  label:
    about: the texts and the price that the code gives a new thing
    for: [equipment, weapon, supply, light-item, monster]
    except: [whip, olmec, ghost]
    scene: yard
    steps: [do: "piece = instance_create(oPlayer1.x + 96, oPlayer1.y - 24, $object)", start, wait: 1]
    variants:
      - {when: {thing: [monster, light-item]}, measure: {offer: "", cost: "", shop_name: ""}}
      - {unless: {thing: monster}, measure: {typed: ""}}
    measure:
      type: piece.type
      offer: piece.buyMessage
      cost: first(start(), piece.cost)
      shop_name: piece.shopDesc
      typed: places(write($object.type))
    results:
      type: {unit: message, says: "The type of $a is {}.", words: [type]}
      offer: {unit: message, says: "The shop message that $a is made with is {}.", words: [shop message]}
      cost:
        unit: dollars
        says: The price that $a is made with is {}.
        says-not: $a is made with no price.
        control: label(Cape).cost > 0
      shop-name:
        unit: message
        says: The shop name of $a is {}.
        says-not: $a has no shop name of its own.
        control: label(Cape).cost > 0
      sets-type:
        unit: yes/no
        is: has(typed, "objects/$object/")
        says: The code of $a sets its type.
        says-not: The code of $a never sets its type.
        control: label(Snake).sets-type

  bullet-hit:
    about: one bullet flies at a monster that has been given hit points to spare
    for: [caveman, hawkman, yeti, shopkeeper, yeti-king, tomb-lord, snake]
    scene: yard
    steps:
      - do: |
          victim = put_near($object, 64, -8);
          with (victim) { y = 192 - sprite_height + sprite_yoffset; hp += 20; }
          with (instance_create(victim.bbox_left - 8, (victim.bbox_top + victim.bbox_bottom) div 2, oBullet)) xVel = 8
      - start
      - {wait: 6, until: goes(oBullet)}
      - {wait: 100, until: not stunned(victim)}
    set: {hit: '"objects/oBullet/collision_oEnemy.gml:1-36"'}
    measure:
      along: first(within(write(oEnemy.xVel), $hit)) / 8
      up: -first(within(write(oEnemy.yVel), $hit))
      stun: first(within(write(oEnemy.counter), $hit))
      _hit: ever(goes(oBullet)) and change(victim.hp) < 0
    needs: _hit
    variants:
      - {when: {thing: [yeti-king, tomb-lord, snake]}, measure: {stun: ""}}
    results:
      along: {unit: times, says: "A bullet gives $a {} its own speed across.", words: [knock, along]}
      up: {unit: pixels a step, says: "A bullet gives $a {} upward.", words: [knock, up]}
      stun: {unit: steps, says: "A bullet gives $a that lives through it a stun of {}.", words: [stuns]}

  bullet-flight:
    about: a shot flies along a hall and into a wall
    for: [pistol, shotgun]
    scene: yard-holding
    with: {load: $object}
    steps:
      - do: for (k = 0; k < 3; k += 1) put_near(oBlock, 104, -8 - 16 * k)
      - {hold: X, wait: 1}
      - do: pellet = find(oBullet, abs(self.yVel) == lowest(oBullet, abs(self.yVel)))
      - start
      - wait: 8
      - mark: flown
      - wait: 12
    set: {flying: 'before(frames(), mark("flown"))'}
    measure:
      straight: >-
        most(changes($flying, pellet.y)) - least(changes($flying, pellet.y)) < 0.001
        and most(changes($flying, pellet.x)) - least(changes($flying, pellet.x)) < 0.001 and least(changes($flying, pellet.x)) > 0
      stopped: number(oBullet) == 0 and most(destroy(oBullet), x) < 464
      puffs: count(destroy(oBullet)) > 0 and count(create(oSmokePuff)) == count(destroy(oBullet))
    results:
      straight: {unit: yes/no, says: "What $a fires flies in a straight line.", words: [straight, falling]}
      stopped: {unit: yes/no, says: "A block stops what $a fires.", words: [block, wall]}
      puffs: {unit: yes/no, says: "What $a fires leaves a puff of smoke on a block.", words: [smoke]}
