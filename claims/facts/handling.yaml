# Picking things up, throwing them, and what destroys them.
format: 2

groups:
  throwable: [arrow, ball-and-chain, chest, crate, dice, fish-bone, flare, flare-crate, jar, key, lamp, locked-chest,
              mattock-head, rock, skull, golden-idol, crystal-skull, damsel]
  supply: [bomb-bag, bomb-box, rope-pile]

facts:
  carry:
    about: the player lifts a thing and throws it, standing still; ahead, he throws it to each side
    for: [throwable]
    parameters:
      aim:
        choices: {ahead: ahead, up: with up held, down: with down held}
        default: ahead
      hand:
        choices: {bare: bare-handed, mitt: with the Pitcher's Mitt}
        default: bare
    scene: arena
    set: {buttons: X, throw: 'scripts/scrUseItem.gml:595-681', gear: ""}
    each: {side: [1]}
    steps:
      - {if: side < 0, hold: left, wait: 2}
      - {if: side < 0, do: oPlayer1.x = 200; oPlayer1.xVel = 0}
      - do: with (stand($object, 0)) trigger = false
      - {if: '"$hand" == "mitt"', do: global.hasMitt = true}
      - play: pick-up
      - wait: 6
      - mark: thrown
      - {hold: $buttons, wait: 1}
      - wait: 24
    variants:
      - {when: {aim: ahead}, each: {side: [-1, 1]}}
      - {when: {aim: up}, set: {buttons: up X}}
      - {when: {aim: down}, set: {buttons: down X}}
      - {when: {hand: mitt}, set: {gear: " with the Pitcher's Mitt"}}
      - {when: {thing: [chest, crate, flare-crate], aim: up}, skip: that opens it}
      - {unless: {aim: ahead, hand: bare}, measure: {lifted: "", heavy: "", safe: ""}}
    measure:
      lifted: ever(held($object))
      heavy: ever(any($object, self.held and self.heavy))
      speed: last(within(write($object.xVel), "$throw"), it * side)
      rise: -last(within(write($object.yVel), "$throw"))
      flies: most(changes(after(frames(number($object, y > 0) > 0), mark("thrown")), highest($object, x * side, y > 0)))
      safe: count(frames(any($object, y > 0 and self.safe)))
      _thrown: ever(held($object)) and not any($object, self.held)
    needs: _thrown
    results:
      lifted: {unit: yes/no, says: The player can lift $a., words: [lift, lifts, picked, carry, carried, carryable]}
      heavy:
        unit: yes/no
        says: $a is heavy.
        says-not: $a is not heavy.
        words: [heavy]
        control: carry(Chest).heavy
      speed:
        unit: pixels a step
        says: Thrown $aim_words$gear, $a is given {} across.
        words: [throws, thrown, across, speed]
        in-play: flies
      flies:
        unit: pixels a step
        says: Thrown $aim_words$gear, $a moves across at up to {}.
        words: [flies, moves]
      rise:
        unit: pixels a step
        says: Thrown $aim_words$gear, $a is given {} upward.
        words: [rising, upward, up]
      safe:
        unit: steps
        says: Once thrown, $a is marked as harmless to the player for {}.
        words: [safe, hurt]

  mitt-boost:
    about: how much faster a Rock is thrown once the Pitcher's Mitt is on
    for: [pitchers-mitt]
    scene: arena
    steps:
      - do: stand(oRock, 0)
      - play: pick-up
      - wait: 6
      - {hold: X, wait: 1}
      - wait: 10
      - do: stand(oMitt, 0)
      - play: pick-up
      - wait: 6
      - do: stand(oRock, 0)
      - play: pick-up
      - wait: 6
      - mark: again
      - {hold: X, wait: 1}
      - wait: 2
    set: {given: 'within(write(oRock.xVel), "scripts/scrUseItem.gml:595-681")'}
    measure:
      boost: last(after($given, mark("again"))) - last(before($given, mark("again")))
    results:
      boost: {unit: pixels a step, says: "The Pitcher's Mitt adds {} to a throw.", words: [faster, adds, boost]}

  pickup:
    about: what a free item gives to a player who walks into it, or lifts it
    for: [supply, equipment, weapon]
    except: [whip]
    parameters:
      way:
        choices: {lift: goes to lift, touch: walks into}
        default: lift
    level: |
      11111
      10001
      10@?1
      11111
    tiles: {"?": $tile}
    keys: right 20, lift
    variants:
      - {when: {way: touch}, keys: right 20}
      - when: {thing: [ankh, hedjet, jordans, kapala, udjat-eye, sceptre]}
        scene: arena
        keys: wait 1
        steps: [{do: "stand($object, 0)"}, {if: '"$way" == "lift"', play: pick-up}, wait: 4]
      - {unless: {thing: supply}, measure: {bombs: "", ropes: ""}}
      - {when: {thing: bow}, measure: {arrows: change(global.arrows)}}
    measure:
      bombs: change(global.bombs)
      ropes: change(global.rope)
      taken: ever(goes($object))
      in_hands: any($object, self.held)
      message: first(frames(goes($object)), global.message)
      second_line: first(frames(goes($object)), global.message2)
      whole_message: first(frames(goes($object)), global.message + string_copy(" ", 1, global.message2 != "") + global.message2)
      _near: ever(touches(oPlayer1, $object) or goes($object))
    needs: _near
    results:
      bombs:
        unit: count
        says: When the player $way_words $a, his bombs go up by {}.
        words: [bombs]
        control: pickup(Bomb Bag).bombs > 0
      ropes:
        unit: count
        says: When the player $way_words $a, his ropes go up by {}.
        words: [ropes]
        control: pickup(Rope Pile).ropes > 0
      arrows: {unit: count, says: "When the player $way_words $a, his arrows go up by {}.", words: [arrows],
               control: "pickup(Bow, way: lift).arrows > 0"}
      taken:
        unit: yes/no
        says: When the player $way_words $a, he takes it and it disappears.
        says-not: When the player $way_words $a, it does not disappear.
        words: [puts it on, disappears, collected, picked up]
        control: pickup(Compass).taken
      in-hands:
        unit: yes/no
        says: When the player $way_words $a, it stays in his hands.
        says-not: When the player $way_words $a, it is not left in his hands.
        words: [hands, holds]
        control: pickup(Machete).in-hands
      message:
        unit: message
        says: When the player $way_words $a, the message begins {}.
        says-not: When the player $way_words $a, it is not taken with a message.
        words: [message, shows]
        control: pickup(Compass).taken
      second-line:
        unit: message
        says: When the player $way_words $a, the message's second line is {}.
        says-not: When the player $way_words $a, there is no second line of a message.
        words: [second line]
        control: pickup(Compass).taken
      whole-message:
        unit: message
        says: When the player $way_words $a, the two lines of the message read {}.
        says-not: When the player $way_words $a, it is not taken with a message.
        words: [message, shows]
        control: pickup(Compass).taken

  item-fate:
    about: what a hazard does to a loose item or treasure
    for: [item, weapon, equipment, treasure]
    except: [whip, rope, ball-and-chain]
    parameters:
      by:
        choices: {explosion: An explosion, lava: Lava, whip: The Whip}
    scene: arena
    set: {hazard: oExplosion}
    steps:
      - do: stand($object, 80); instance_create(280, 152, oExplosion)
      - wait: 3
    variants:
      - when: {by: lava}
        set: {hazard: oLava}
        steps: [{do: "stand($object, 80); instance_create(272, 144, oLava); instance_create(272, 128, oLava)"}, wait: 6]
      - when: {by: whip}
        set: {hazard: oWhip}
        steps: [{do: "stand($object, 18)"}, {hold: X, wait: 1}, wait: 16]
      - {when: {by: whip}, unless: {thing: [jar, skull, rock, chest, crate]}, skip: it is tried on containers and Skulls}
      - {when: {by: explosion}, measure: {thrown: 'ever(any($object, y > 0 and x != was(x)))'}}
    measure:
      destroyed: ever(goes($object))
      _met: ever(touches($hazard, $object) or goes($object))
    needs: _met
    results:
      destroyed:
        unit: yes/no
        says: $by_words destroys $a.
        says-not: $by_words does not destroy $a at once.
        words: [destroys, destroyed, breaks, broken, survives]
        control: "item-fate(Jar, by: $by).destroyed"
      thrown:
        unit: yes/no
        says: $by_words throws $a aside.
        says-not: $by_words does not throw $a aside.
        words: [throws, thrown, knocked]
        control: "item-fate(Rock, by: $by).thrown"

  chain-reach:
    about: the least gap between the player and the ball at which the chain drags it
    for: [ball-and-chain]
    scene: arena
    search: {for: away, from: 10, to: 120, until: dragged}
    steps:
      - do: ball = stand(oBall, away); apart = ball.bbox_left - oPlayer1.bbox_right
      - wait: 4
    measure: {dragged: "ever(moves(oBall, sideways))", reach: apart}
    needs: dragged
    results:
      reach: {unit: pixels, says: "The ball is dragged once it is {} from the player.", words: [chain, reach, drags]}

stats:
  throwing.speed: carry(Rock).speed
  throwing.heavy-speed: carry(Chest).speed
  throwing.lift: carry(Rock).rise
  throwing.up-lift: "carry(Rock, aim: up).rise"
  throwing.safe: carry(Rock).safe
  pitchers-mitt.throw-boost: mitt-boost.boost
  bow.arrows: pickup(Bow).arrows
  ball-and-chain.reach: chain-reach.reach
