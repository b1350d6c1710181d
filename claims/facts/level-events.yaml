# What a level shows as it is played: its opening messages, its lights, the Ghost, and what the Sun Room sends.
format: 2

things:
  explosion: {name: explosion, objects: oExplosion}

facts:
  level-message:
    about: the messages with which a special level opens
    for: [dark-level, special-level, special-room]
    parameters:
      light:
        choices: {lit: as it comes, dark: dark as well, hedjet: dark and with the Hedjet worn}
        default: lit
    scene: plain-level
    steps: [require: $built, start, play: emptied, wait: 240]
    set:
      drawn: call(draw_text, global.message != "" and string(arg2) == global.message)
      set: write(global.message, it != "")
      kind: a level with $a$also
      also: ""
    variants:
      - {when: {thing: snake-pit}, with: {snakes: true}, set: {built: global.snakePit}}
      - {when: {thing: restless-dead}, with: {level: 6, graveyard: true}, set: {built: global.cemetary}}
      - {when: {thing: flooded-level}, with: {level: 6, flooded: true}, set: {built: global.lake}}
      - {when: {thing: black-market}, with: {level: 6, market: true}, set: {built: global.blackMarket}}
      - {when: {thing: yeti-lair}, with: {level: 10, yetis: true}, set: {built: global.yetiLair}}
      - {when: {thing: mothership}, with: {level: 10, aliens: true}, set: {built: global.alienCraft}}
      - {when: {thing: sacrifice-pit}, with: {level: 14, pit: true}, set: {built: global.sacrificePit}}
      - {when: {thing: city-of-gold}, with: {level: 15, city: true}, set: {built: global.cityOfGold}}
      - {when: {thing: special-level}, set: {kind: $a$also}}
      - {when: {thing: dark-level}, with: {dark: "yes"}, set: {built: global.darkLevel, kind: $a}}
      - {when: {thing: dark-level, light: hedjet}, set: {kind: "$a, with the Hedjet worn,"}}
      - {when: {thing: dark-level, light: dark}, skip: it is dark already}
      - {when: {thing: [black-market, yeti-lair, mothership]}, unless: {light: lit}, skip: it is never dark}
      - {when: {light: [dark, hedjet]}, with: {dark: "yes"}, set: {also: ", when $light_words,"}}
      - {when: {light: hedjet}, with: {hedjet: true}}
      - when: {light: [dark, hedjet]}
        unless: {thing: dark-level}
        measure:
          next: first(after($drawn, nth($set, 2)), arg2)
          gap: steps(nth($set, 1), nth($set, 2))
      - when: {thing: dark-level, light: lit}
        measure:
          second_line: first(call(draw_text, global.message2 != "" and string(arg2) == global.message2), arg2)
    measure:
      message: first($drawn, arg2)
      delay: steps(start(), $set)
      shown: count(before(frames(global.messageTimer > 0), nth($set, 2)))
    results:
      message: {unit: message, says: "$kind opens with {}", words: [opens, message, says]}
      second-line: {unit: message, says: "The second line of the message that opens $kind is {}", words: [and, second line]}
      delay: {unit: steps, says: "$kind shows its first message {} after it starts.", words: [after, starts]}
      shown: {unit: steps, says: "$kind shows its first message for {}.", words: [lasts, stays, screen]}
      next: {unit: message, says: "The second message of $kind is {}", words: [then, second, after]}
      gap: {unit: steps, says: "$kind shows its second message {} after the first.", words: [later, second]}

  light-radius:
    about: the circle that is lit round a thing on a dark level
    for: [spelunker, hedjet, flare, flare-crate, lamp, explosion, ghost, arrow-trap, spear-trap, smash-trap, tiki-torch,
      fire-frog, lava, scarab]
    parameters:
      form:
        choices: {usual: as generated, loose: that has come loose, right: that faces right, by-a-flare: who stands on a Flare}
        sets: {any: [usual, loose, right]}
        default: any
    scene: arena
    with: {dark: "yes"}
    steps: [do: "thing = stand($lit, $gap)", wait: 3]
    set: {lit: $object, gap: 96, whose: id == thing, what: $a}
    variants:
      - {unless: {form: usual}, set: {what: $a $form_words}}
      - {when: {form: loose}, unless: {thing: lamp}, skip: only a lamp comes loose}
      - {when: {form: right}, unless: {thing: arrow-trap}, skip: only an Arrow Trap has two sides}
      - {when: {form: by-a-flare}, unless: {thing: spelunker}, skip: only the player's light changes}
      - {when: {thing: lamp, form: usual}, set: {lit: oLamp}}
      - {when: {thing: arrow-trap}, set: {lit: oArrowTrapLeftLit}}
      - {when: {form: right}, set: {lit: oArrowTrapRightLit}}
      - {when: {thing: spear-trap}, set: {lit: oSpearTrapLit}}
      - {when: {thing: smash-trap}, set: {lit: oSmashTrapLit}}
      - when: {thing: [spelunker, hedjet]}
        steps: [do: "with (oLamp) y -= 4000; with (oTikiTorch) y -= 4000", wait: 3]
        set: {whose: object_index == oScreen}
      - {when: {thing: spelunker}, set: {what: "the player, far from any light,"}}
      - {when: {thing: hedjet}, with: {hedjet: true}, set: {what: a player who wears the Hedjet}}
      - {when: {form: by-a-flare}, steps: [do: "stand(oFlare, 0)", wait: 20], set: {what: $a $form_words}}
    measure:
      radius: last(call(draw_circle, $whose), arg2)
    results:
      radius:
        unit: pixels
        says: On a dark level, the light round $what has a radius of {}.
        words: [light, radius, glows, lights, dark]

  ghost-timer:
    about: how long the player can stay on a level before the warning, and before the Ghost
    for: [ghost]
    scene: plain-level
    steps: [start, play: emptied, {wait: 12000, until: instance_exists(oGhost)}]
    set: {warned: 'write(global.message, it != "")'}
    measure:
      comes_after: count(before(frames(), create(oGhost)))
      warns_after: count(before(frames(), $warned))
      ghost_clock: last(before(frames(), create(oGhost)), global.xtime)
      warning_clock: last(before(frames(), $warned), global.xtime)
      warning: first(call(draw_text, global.message != "" and string(arg2) == global.message), arg2)
      warning_second_line: first(call(draw_text, global.message2 != "" and string(arg2) == global.message2), arg2)
      came: count(create(oGhost))
      warned: count($warned)
    results:
      comes-after:
        unit: steps
        is: comes_after * min(came, 1)
        says: The Ghost comes once the player has spent {} on a level.
        words: [ghost, comes, stays]
      warns-after:
        unit: steps
        is: warns_after * min(warned, 1)
        says: The warning of the Ghost comes once the player has spent {} on a level.
        words: [warning, chill, music]
      ghost-clock:
        unit: count
        is: ghost_clock * min(came, 1)
        says: The Ghost comes when the level's clock passes {}.
        words: [ghost, clock]
      warning-clock:
        unit: count
        is: warning_clock * min(warned, 1)
        says: The warning of the Ghost comes when the level's clock passes {}.
        words: [warning, clock]
      warning: {unit: message, says: "The warning of the Ghost says {}", words: [warning, message]}
      warning-second-line: {unit: message, says: "The second line of the warning of the Ghost says {}", words: [warning, and]}

  ghost-comes:
    about: whether the Ghost comes to a level whose clock has been put forward by an hour
    for: [ghost]
    parameters:
      place:
        choices: {first-level: level 1, mines: the Mines after level 1, hedjet: a player who wears the Hedjet}
        things: [jungle, ice-caves, temple, olmecs-lair]
    scene: plain-level
    steps: [start, do: global.xtime += 3600000, wait: 10]
    variants:
      - {when: {place: first-level}, with: {level: 1}}
      - {when: {place: jungle}, with: {level: 5}}
      - {when: {place: ice-caves}, with: {level: 9}}
      - {when: {place: temple}, with: {level: 13}}
      - {when: {place: olmecs-lair}, with: {level: 16}}
      - {when: {place: hedjet}, with: {hedjet: true}}
    measure: {ghosts: count(create(oGhost))}
    control: "ghost-comes(place: mines).comes"
    results:
      comes:
        unit: yes/no
        is: ghosts > 0
        says: In time the Ghost comes to $place_words.
        says-not: The Ghost does not come to $place_words, even after an hour.
        words: [comes, never, found]
      ghosts:
        unit: count
        says: "This many Ghosts come to $place_words: {}."
        says-not: No Ghost comes to $place_words, even after an hour.
        words: [only one]

  sun-room-score:
    about: the score at which the Sun Room stops dropping Bombs, or sends the Ghost, found by search
    for: [bomb, ghost]
    scene: sun-room
    variants:
      - when: {thing: bomb}
        set: {change: stops dropping Bombs}
        search: {for: points_had, from: 0, to: 64, until: spared}
        measure: {spared: count(create(oBomb)) == 0}
      - when: {thing: ghost}
        set: {change: sends the Ghost}
        search: {for: points_had, from: 60, to: 100, until: came}
        measure: {came: count(create(oGhost)) > 0}
    results:
      score: {is: points_had, unit: count, says: "The Sun Room $change at {} points.", words: [sun room, points]}

stats:
  "*.light": light-radius.radius
  ghost-timer.ghost: ghost-timer(ghost).ghost-clock
  ghost-timer.warning: ghost-timer(ghost).warning-clock
