# What monsters, traps and shots do to the player. He starts with 99 hearts, so that every loss shows whole.
format: 2

groups:
  throws-player: [yeti, hawkman, shopkeeper]
  shoots-player: [ufo, alien-boss, tomb-lord, shopkeeper, magma-man]
  harms-player: [arrow, rock, bomb, arrow-trap, boulder, ceiling-trap, lava, smash-trap, spear-trap, spikes]

facts:
  hurts-player:
    about: what one hit takes from the player, and how it leaves him
    for: [monster, shopkeeper, harms-player]
    except: [olmec]
    parameters:
      by:
        choices: {touch: touch, throw: throw, shot: shot, hanging: touch while it hangs}
        sets: {contact: [touch, throw]}
        default: contact
      side:
        choices: {left: from its left, right: from its right}
    set:
      hit: frames(hurt(oPlayer1))
      again: nth(frames(hurt(oPlayer1)), 2)
      reeling: was(global.plife) < 99
      struck: global.plife < 99
      recovered: oPlayer1.dead or (oPlayer1.invincible == 0 and not oPlayer1.stunned)
      blow: Touching $a $side_words
      toward: right
      sign: 1
      on_left: empty
      on_right: $tile
      meet: $toward 90 until $struck, wait 600 until $struck
      recover: wait 600 until hurt(oPlayer1) or $recovered
    level: |
      1111111111111
      100(00@00)001
      1111111111111
    tiles: {"(": $on_left, ")": $on_right}
    stocks: {hearts: 99}
    keys: $meet, wait 1, $recover
    measure:
      hearts: first($hit, was(global.plife) - global.plife)
      kills_outright: first($hit, global.plife < 1)
      invincible: sum(before(frames(), $again), oPlayer1.invincible > 0)
      blinks: sum(before(frames(), $again), oPlayer1.blink > 0)
      knock: first($hit, abs(oPlayer1.xVel))
      knock_moved: most(frames($reeling), abs(oPlayer1.x - was(oPlayer1.x)))
      rises: most(frames($reeling), max(0, was(oPlayer1.y) - oPlayer1.y))
      knocked_away: first($hit, oPlayer1.xVel * $sign < 0)
      knock_up: first($hit, max(0, -oPlayer1.yVel))
      stuns: ever(stunned(oPlayer1))
      burns: ever(oPlayer1.burning > 0)
      _struck: ever(hurt(oPlayer1))
    needs: _struck
    variants:
      - {when: {side: right}, set: {toward: left, sign: -1, on_left: $tile, on_right: empty}}
      - {when: {by: throw}, unless: {thing: throws-player}, skip: it does not throw him}
      - {when: {by: shot}, unless: {thing: shoots-player}, skip: it shoots nothing}
      - {when: {by: hanging}, unless: {thing: giant-spider}, skip: it has no other touch while it hangs}
      - {when: {by: [shot, hanging], side: right}, skip: it is tried from one side}
      - when: {thing: [arrow-trap, boulder, ceiling-trap, lava, megamouth, spikes, smash-trap], side: right}
        skip: it is tried from one side

      # Monsters that need more room, water, or have no tile.
      - when: {thing: [piranha, dead-fish, megamouth]}
        level: |
          111111111111111
          1000000@0000001
          1wwwwwwwwwwwww1
          1wwwwwwwwwwwww1
          1wwwwwwwwwwwww1
          111111111111111
        keys: wait 40
        steps:
          - do: instance_create(oPlayer1.x + 56 * $sign - 8, oPlayer1.y - 4 - 20 * ($object == oJaws), $object)
          - {hold: $toward, wait: 300, until: $struck}
          - wait: 1
          - {wait: 600, until: hurt(oPlayer1) or $recovered}
      - when: {thing: [alien-boss, ghost, giant-spider, magma-man, scarab, tomb-lord, yeti-king], by: touch}
        scene: arena
        keys: wait 1
        steps:
          - do: global.plife = 99; stand($object, 28 * $sign)
          - start
          - {hold: $toward, wait: 90, until: "$struck or goes($object)"}
          - do: with ($object) y -= 4000; with (oFly) y -= 4000; with (oPsychicWave) y -= 4000
          - wait: 1
          - {wait: 600, until: $recovered}
      - when: {thing: throws-player, by: touch}
        set: {blow: "Touching $a $side_words, under a low ceiling,"}
      - when: {by: hanging}
        set: {blow: Touching $a $side_words while it hangs}
      - when: {by: throw}
        set: {blow: Being thrown by $a that he meets $side_words, thrown: when(stunned(oPlayer1)), reeling: was(oPlayer1.stunned)}
        scene: arena
        keys: wait 1
        steps:
          - do: global.plife = 99; stand($object, 28 * $sign); with (oShopkeeper) { hasGun = false; status = ATTACK; }
          - start
          - {hold: $toward, wait: 200, until: oPlayer1.stunned or $struck}
          - do: with ($object) y -= 4000
          - {wait: 200, until: $struck}
          - {wait: 600, until: $recovered}
        measure:
          knock: first($thrown, abs(oPlayer1.xVel))
          knocked_away: first($thrown, oPlayer1.xVel * $sign < 0)
          knock_up: first($thrown, max(0, -oPlayer1.yVel))
      - when: {thing: shopkeeper, by: touch}
        keys: wait 0
        steps:
          - do: oShopkeeper.hasGun = false; with (oBullet) y -= 4000
          - {hold: $toward, wait: 300, until: $struck}
          - wait: 1
          - {wait: 600, until: hurt(oPlayer1) or $recovered}

      # Those that do no harm by touch.
      - when: {thing: monkey}
        keys: $toward 20, wait 600 until oMonkey.status == oMonkey.GRAB, wait 20
      - when: {thing: [monkey, scarab]}
        needs: _met
        measure:
          _met: ever(touches(oPlayer1, $object) or goes($object))
          hearts: -change(global.plife)
          kills_outright: dies(oPlayer1)
          knock: ""
          knock_moved: ""
          rises: ""
          knocked_away: ""
          knock_up: ""
          stuns: ""

      # Shots. The shooter is moved away after the first hit, so that the stun runs its course.
      - when: {by: shot}
        scene: arena
        keys: wait 1
        set: {blow: A shot from $a, place: "stand($object, 64)", shot: oBullet}
        steps:
          - do: global.plife = 99; $place
          - start
          - {wait: 900, until: $struck, keep: $keep}
          - do: with ($object) y -= 4000; with ($shot) y -= 4000
          - wait: 1
          - {wait: 900, until: $recovered}
        # Several can strike on one step, so the loss is that of the first write.
        measure: {knocked_away: "", hearts: "first(start(), global.plife) - first(write(global.plife))"}
      - {when: {by: shot}, set: {keep: with ($object) x = 256}}
      - when: {by: shot, thing: ufo}
        set: {blow: The laser of $a, shot: oLaser, place: "instance_create(192, 88, oUFO)", keep: with (oUFO) x = 192}
      - {when: {by: shot, thing: alien-boss}, set: {blow: A psychic wave from $a, shot: oPsychicWave}}
      - when: {by: shot, thing: tomb-lord}
        set: {blow: A fly from $a, shot: oFly, keep: "with (oTombLord) { x = 224; facing = LEFT; }"}
      - when: {by: shot, thing: shopkeeper}
        set: {blow: One pellet from $a, place: "stand($object, 64); with ($object) status = ATTACK"}
      - when: {by: shot, thing: magma-man}
        set: {blow: A blob of magma, shot: oMagma, place: "instance_create(204, 146, oMagma)", keep: with (oMagma) x = 204}

      # Items and traps.
      - when: {thing: [arrow, rock]}
        scene: arena
        set: {blow: "Being hit by $a at 8 pixels a step"}
        keys: wait 1
        steps:
          - do: global.plife = 99; flying = instance_create(200 + 28 * $sign, 148, $object); flying.xVel = -8 * $sign
          - start
          - {wait: 30, until: $struck}
          - wait: 1
          - {wait: 900, until: $recovered}
      - when: {thing: arrow-trap}
        set: {blow: The arrow of $a}
        level: |
          11111111111111111111
          10000000000000000001
          10000000000000000001
          10000000000000@000<1
          11111111111111111111
      - when: {thing: bomb}
        set: {blow: The blast of $a, recover: wait 900 until $recovered}
        level: |
          1111111111111111111111111111111
          1000000000000000000000000000001
          1000000000000000000000000000001
          1000000000000000000000000000001
          1000000000000000000000000000001
          100000000000000@000000000000001
          1111111111111111111111111111111
          1111111111111111111111111111111
          1111111111111111111111111111111
          1111111111111111111111111111111
        keys: >
          wait 2, $toward 2, wait 8, down 4, down+bomb 1, down 4, wait 600 until $struck, wait 1, $recover
        rolls: ['roll("objects/oPlayer1/step.gml:1619-1620")']
        measure:
          knocked_away: first($hit, oPlayer1.xVel * (oPlayer1.x - oExplosion.x) > 0)
      - when: {thing: spear-trap}
        set: {blow: One step in the spears of $a, meet: "$toward 60 until $struck, wait 200 until $struck"}
        level: |
          1111111111111
          1000000000001
          1000000000001
          1000000000001
          1000(0@0)0001
          1111111111111
        keys: $meet, wait 12
        rolls: ['roll("objects/oPlayer1/step.gml:1639-1640")']
      - when: {thing: smash-trap}
        set: {blow: One step against $a}
        keys: wait 300 until $struck, wait 12
        rolls: ['roll("objects/oPlayer1/step.gml:1655-1656")']
      - when: {thing: [spikes, lava]}
        set: {blow: Falling onto $a}
        level: |
          111111
          1@0001
          110001
          110001
          110001
          11)))1
          111111
        keys: right 60 until not grounded(oPlayer1), wait 90 until $struck, wait 2
      - when: {thing: boulder}
        scene: arena
        set: {blow: Being run over by $a}
        keys: wait 1
        steps:
          - do: |
              global.plife = 99;
              instance_create(240, 128, oBoulder);
          - start
          - {wait: 200, until: $struck}
          - wait: 2
      - when: {thing: ceiling-trap}
        scene: arena
        set: {blow: One step under $a}
        keys: wait 1
        steps:
          - do: global.plife = 99; lowering = instance_create(192, 120, oCeilingTrap); lowering.status = lowering.DROP
          - start
          - {wait: 300, until: $struck}
          - wait: 12

      # What acts on every step, what stuns, and what leaves nothing to measure afterwards.
      - when: {thing: [bomb, spear-trap, ceiling-trap]}
        measure: {repeats: 'steps(start(), $again) - steps(start(), $hit) == 1'}
      - when: {thing: [arrow, rock, bomb, arrow-trap, magma-man]}
        measure: &stun
          stun: most(frames(), oPlayer1.stunTimer)
          stunned_for: count(frames(stunned(oPlayer1)))
      - {when: {by: shot}, measure: *stun}
      - when: {thing: [ghost, mantrap, spikes, lava, boulder]}
        measure:
          invincible: ""
          blinks: ""
          knock: ""
          knock_moved: ""
          rises: ""
          knocked_away: ""
          knock_up: ""
          stuns: ""
          vanishes: ever(not oPlayer1.visible)
      - when: {thing: [ghost, mantrap]}
        measure: {hearts: "", hearts_left: "first($hit, global.plife)"}
    results:
      hearts:
        unit: hearts
        says: $blow costs the player {}.
        says-not: $blow costs the player no hearts.
        words: [damage, costs, loses, takes, bites, hurts, touch, contact]
        control: hurts-player(Snake).hearts > 0
      repeats:
        unit: yes/no
        says: $a hurts the player again on the very next step.
        says-not: $a does not hurt the player again on the very next step.
        words: [each step, every step, again]
        control: hurts-player(Bomb).repeats
      hearts-left:
        unit: hearts
        says: $blow sets the player's health to {}.
        words: [set, sets]
      kills-outright:
        unit: yes/no
        says: $blow kills the player, however many hearts he has.
        says-not: $blow does not kill a player who has hearts to spare.
        words: [kills, outright, instantly, dies, crushes]
        control: hurts-player(Mantrap).kills-outright
      vanishes:
        unit: yes/no
        says: $blow leaves no body.
        says-not: $blow leaves the player's body in sight.
        words: [vanishes, disappears, body]
        control: hurts-player(Mantrap).vanishes
      invincible:
        unit: steps
        says: $blow leaves the player invincible for {}.
        says-not: $blow does not make the player invincible.
        words: [invincible, invincibility, invulnerable]
        control: hurts-player(Snake).invincible > 0
      blinks:
        unit: steps
        says: $blow makes the player blink for {}.
        says-not: $blow does not make the player blink.
        words: [blinks, blinking, flashes]
        control: hurts-player(Snake).blinks > 0
      knock:
        unit: pixels a step
        says: $blow sets the player's sideways speed to {}.
        says-not: $blow does not knock the player sideways.
        words: [knocked, knockback, away, back, sideways]
        in-play: knock-moved
        control: hurts-player(Snake).knock > 0
      knock-moved:
        unit: pixels a step
        says: $blow moves the player sideways at up to {}.
        says-not: $blow does not move the player sideways.
        words: [moves, pushed]
        control: hurts-player(Snake).knock-moved > 0
      knocked-away:
        unit: yes/no
        says: $blow knocks the player away from it.
        says-not: $blow does not knock the player away from it.
        words: [knocked, away, back]
        control: hurts-player(Snake).knocked-away
      knock-up:
        unit: pixels a step
        says: $blow sets the player's upward speed to {}.
        says-not: $blow gives the player no upward speed.
        words: [up, upward]
        in-play: rises
        control: hurts-player(Arrow).knock-up > 0
      rises:
        unit: pixels a step
        says: $blow lifts a player who stands on the ground at up to {}.
        says-not: $blow does not lift a player who stands on the ground.
        words: [rises, lifts]
        control: "hurts-player(Yeti, by: throw).rises > 0"
      stuns:
        unit: yes/no
        says: $blow stuns the player.
        says-not: $blow does not stun the player.
        words: [stuns, stunned]
        control: hurts-player(Arrow).stuns
      stun:
        unit: steps
        says: $blow gives the player a stun of {}, which counts down once he lies still.
        words: [stun, stuns, stunned]
        in-play: stunned-for
      stunned-for:
        unit: steps
        says: $blow leaves the player stunned for {} in all on open ground, with his flight.
        words: [in all, gets up, recovers]
      burns:
        unit: yes/no
        says: $blow sets the player burning.
        says-not: $blow does not set the player burning.
        words: [burning, burns, fire]
        control: hurts-player(Bomb).burns

stats:
  alien-boss.psychic-damage: "hurts-player(Alien Boss, by: shot).hearts"
  arrow.player-damage: hurts-player(Arrow).hearts
  bomb.player-damage: hurts-player(Bomb).hearts
  damage.arrow-stun: hurts-player(Arrow).stun
  damage.explosion-stun: hurts-player(Bomb).stun
  damage.invincibility: hurts-player(Snake).invincible
  damage.knockback: hurts-player(Snake).knock
  hawkman.throw-damage: "hurts-player(Hawkman, by: throw).hearts"
  magma-man.blob-damage: "hurts-player(Magma Man, by: shot).hearts"
  tomb-lord.fly-damage: "hurts-player(Tomb Lord, by: shot).hearts"
  ufo.laser-damage: "hurts-player(UFO, by: shot).hearts"
  yeti.throw-damage: "hurts-player(Yeti, by: throw).hearts"
  alien.damage: "hurts-player(alien, by: touch).hearts"
  alien-boss.damage: "hurts-player(alien-boss, by: touch).hearts"
  bat.damage: "hurts-player(bat, by: touch).hearts"
  caveman.damage: "hurts-player(caveman, by: touch).hearts"
  dead-fish.damage: "hurts-player(dead-fish, by: touch).hearts"
  fire-frog.damage: "hurts-player(fire-frog, by: touch).hearts"
  frog.damage: "hurts-player(frog, by: touch).hearts"
  giant-spider.damage: "hurts-player(giant-spider, by: touch).hearts"
  hawkman.damage: "hurts-player(hawkman, by: touch).hearts"
  magma-man.damage: "hurts-player(magma-man, by: touch).hearts"
  megamouth.damage: "hurts-player(megamouth, by: touch).hearts"
  piranha.damage: "hurts-player(piranha, by: touch).hearts"
  skeleton.damage: "hurts-player(skeleton, by: touch).hearts"
  snake.damage: "hurts-player(snake, by: touch).hearts"
  spider.damage: "hurts-player(spider, by: touch).hearts"
  tomb-lord.damage: "hurts-player(tomb-lord, by: touch).hearts"
  ufo.damage: "hurts-player(ufo, by: touch).hearts"
  vampire.damage: "hurts-player(vampire, by: touch).hearts"
  yeti.damage: "hurts-player(yeti, by: touch).hearts"
  yeti-king.damage: "hurts-player(yeti-king, by: touch).hearts"
  zombie.damage: "hurts-player(zombie, by: touch).hearts"
