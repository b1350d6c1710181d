# Sacrifices to Kali, her answers and her punishment.
format: 2

groups:
  first-gift: [cape, climbing-gloves, spectacles, pitchers-mitt, spring-shoes, spike-shoes, paste, compass]
  sacrificed: [caveman, damsel, hawkman, mantrap, shopkeeper, vampire, yeti]

functions:
  # Sets an altar on the arena's floor, and lays a stunned or dead body on it.
  offer: |
    instance_create(256, 144, oSacAltarLeft);
    instance_create(272, 144, oSacAltarRight);
    with (stand(arg0, 64)) {
      status = 98; counter = 1000; xVel = 0; yVel = 0;
      if (object_index == oDamsel) { status = THROWN; y = 136; } else y = 128;
      if (arg1) { hp = 0; status = 99; }
    }

scenes:
  sacrifice:
    about: >
      A Damsel is sacrificed. `before` is Kali's favour until then, `gifts` how many she has given,
      and `satchel` the player's bombs.
    scene: arena
    with: {before: 0, gifts: 0, satchel: 4}
    steps:
      - do: global.favor = before; global.kaliGift = gifts; global.bombs = satchel; offer(oDamsel, false)
      - start
      - {wait: 200, until: goes(oDamsel)}
      - wait: 1

facts:
  favour:
    about: the favour that one sacrifice earns, and how long the body lies first
    for: [sacrificed]
    parameters:
      body: {choices: {stunned: stunned, dead: dead}, default: stunned}
    scene: arena
    steps:
      - do: offer($object, "$body" == "dead")
      - start
      - {wait: 200, until: goes($object)}
    measure:
      gained: change(global.favor)
      wait: sum(frames(), any($object, xVel == 0 and yVel == 0 and self.sacCount < was(self.sacCount)))
      message: last(frames(), global.message)
      _burnt: goes($object)
    needs: _burnt
    variants:
      - {when: {thing: [mantrap, vampire], body: dead}, skip: it leaves no body}
    results:
      gained: {unit: count, says: "Sacrificing $a that is $body_words adds {} to Kali's favour.", words: [favour, favor, adds]}
      wait:
        unit: steps
        says: $a that is $body_words lies still on the altar for {}, and burns on the next.
        words: [lying, lies, still, altar]
      message: {unit: message, says: "Sacrificing $a shows {}.", words: [accepts]}

  kali-reply:
    about: Kali's answer to a Damsel's sacrifice, by the favour that it brings the player to
    for: [kali]
    parameters:
      mood:
        choices:
          very-angry: she is very angry
          pleased: it is too small for a gift
          first-gift: it earns her first gift
          happy: she has given her first gift
          second-gift: it earns her second gift
          very-happy: she has given her second gift
          third-gift: it earns her third gift
          full-satchel: it earns her third gift and his bombs are full
          ecstatic: she has given her third gift
          later-gift: it earns a later gift
    scene: sacrifice
    measure:
      message: last(frames(), global.message)
      reply: last(frames(), global.message2)
      _burnt: goes(oDamsel)
    needs: _burnt
    variants:
      - {when: {mood: very-angry}, with: {before: -16}}
      - {when: {mood: pleased}, with: {before: -4}}
      - when: {mood: first-gift}
        with: {before: 4}
        rolls: ['roll("scripts/scrGetFavorMsg.gml:85")']
        measure: {gift: first(create(oItem))}
      - {when: {mood: happy}, with: {before: 4, gifts: 1}}
      - {when: {mood: second-gift}, with: {before: 16, gifts: 1}, measure: {gift: first(create(oItem))}}
      - {when: {mood: very-happy}, with: {before: 16, gifts: 2}}
      - {when: {mood: third-gift}, with: {before: 32, gifts: 2}, measure: {bombs: "last(frames(), global.bombs)"}}
      - when: {mood: full-satchel}
        with: {before: 32, gifts: 2, satchel: 99}
        rolls: ['roll("scripts/scrGetFavorMsg.gml:49")']
        measure: {hearts: change(global.plife)}
      - {when: {mood: ecstatic}, with: {before: 32, gifts: 3}}
      - when: {mood: later-gift}
        with: {before: 64, gifts: 3}
        rolls: ['roll("scripts/scrGetFavorMsg.gml:33")']
        measure: {hearts: change(global.plife)}
    results:
      message: {unit: message, says: "A Damsel's sacrifice shows {} when $mood_words.", words: [accepts, devours]}
      reply: {unit: message, says: "Kali answers {} when $mood_words.", words: [message, says]}
      gifts: {is: distinct(gift), unit: things, says: "When $mood_words, Kali gives one of: {}.", words: [gift, gives]}
      bombs: {unit: count, says: "The player has {} bombs when $mood_words.", words: [bombs, satchel]}
      hearts: {unit: hearts, says: "Kali gives {} when $mood_words.", words: [gift, invigorated, at once]}

  gift-odds:
    about: the odds that Kali's first gift is this one
    for: [first-gift]
    parameters:
      owned:
        choices: {none: none of her gifts, same: one already, previous: the gift that comes before it}
        default: none
    scene: arena
    set: {flag: hasCape, earlier: hasCompass}
    rolls: ['roll("scripts/scrGetFavorMsg.gml:85")']
    steps:
      - do: |
          global.$flag = "$owned" == "same"; global.$earlier = "$owned" == "previous";
          global.favor = 4; offer(oDamsel, false);
      - {wait: 200, until: goes(oDamsel)}
    variants:
      - {when: {thing: climbing-gloves}, set: {flag: hasGloves, earlier: hasCape}}
      - {when: {thing: spectacles}, set: {flag: hasSpectacles, earlier: hasGloves}}
      - {when: {thing: pitchers-mitt}, set: {flag: hasMitt, earlier: hasSpectacles}}
      - {when: {thing: spring-shoes}, set: {flag: hasSpringShoes, earlier: hasMitt}}
      - {when: {thing: spike-shoes}, set: {flag: hasSpikeShoes, earlier: hasSpringShoes}}
      - {when: {thing: paste}, set: {flag: hasStickyBombs, earlier: hasSpikeShoes}}
      - {when: {thing: compass}, set: {flag: hasCompass, earlier: hasStickyBombs}}
    measure:
      got: first(within(create(oItem), "scripts/scrGetFavorMsg.gml:67-110"))
    results:
      odds:
        unit: odds
        is: odds(got == "$object")
        says: For a player who has $owned_words, the odds that Kali's first gift is $a are {}.
        says-not: Kali's first gift to a player who has $owned_words is never $a.
        words: [gift]
        control: "kali-reply(Kali, mood: first-gift).gifts has [$name]"

  kali-threshold:
    about: the favour at which Kali's answer changes
    for: [kali]
    parameters:
      of:
        choices:
          first-gift: her first gift
          second-gift: her second gift
          third-gift: her third gift
          fourth-gift: her fourth gift
          devouring: devouring
          hearts: hearts in place of bombs
    scene: sacrifice
    search: {for: before, from: -7, to: 120, until: given}
    measure:
      given: count(create(oItem)) + change(global.bombs) + change(global.plife) > 0
      favour: last(frames(), global.favor)
    variants:
      - {when: {of: second-gift}, with: {gifts: 1}}
      - {when: {of: third-gift}, with: {gifts: 2}}
      - {when: {of: fourth-gift}, with: {gifts: 3}}
      - when: {of: devouring}
        search: {for: before, from: -64, to: 0, until: given}
        measure: {given: change(global.favor) > 0, favour: "", highest_devoured: before - 1}
      - when: {of: hearts}
        with: {before: 64, gifts: 2}
        search: {for: satchel, from: 0, to: 99, until: given}
        measure: {given: change(global.plife) > 0, favour: ""}
    results:
      favour: {unit: count, says: "Kali gives $of_words once her favour reaches {}.", words: [favour, favor, gift]}
      devours:
        is: highest_devoured + 0 * given
        unit: count
        says: Kali devours a sacrifice, and gives nothing for it, while her favour is {} or less.
        words: [devours, or less, unless]
      bombs:
        is: satchel + 0 * given
        unit: count
        says: Kali's third gift is hearts for a player who has {} bombs or more.
        words: [bombs]

  defile:
    about: what blowing up Kali's altar brings
    for: [kali, kalis-altar]
    parameters:
      time: {choices: {first: first, second: second, third: third}, default: first}
    scene: arena
    set: {earlier: 0}
    steps:
      - do: |
          global.kaliPunish = $earlier;
          instance_create(288, 144, oSacAltarLeft); instance_create(304, 144, oSacAltarRight);
          instance_create(304, 88, oKaliHead);
          instance_create(280, 144, oExplosion);
      - start
      - wait: 6
    measure:
      lost: -change(global.favor)
      message: last(frames(), global.message)
      spiders: sum(frames(), added(oSpider))
      ball: appears(oBall)
      ghost: appears(oGhost)
      _broken: goes(oSacAltarLeft)
    needs: _broken
    variants:
      - {when: {time: second}, set: {earlier: 1}}
      - {when: {time: third}, set: {earlier: 2}}
    results:
      lost: {unit: count, says: "Breaking an altar costs {} of Kali's favour.", words: [favour, favor, costs]}
      message: {unit: message, says: "Breaking an altar shows {}.", words: [defile]}
      spiders:
        unit: count
        says: The $time altar that is broken lets out {} Spiders.
        says-not: The $time altar that is broken lets out no Spiders.
        words: [spiders]
        control: "defile(Kali, time: first).spiders > 0"
      ball:
        unit: yes/no
        says: The $time altar that is broken brings the Ball and Chain.
        says-not: The $time altar that is broken does not bring the Ball and Chain.
        words: [ball, chain]
        control: "defile(Kali, time: second).ball"
      ghost:
        unit: yes/no
        says: The $time altar that is broken brings the Ghost.
        says-not: The $time altar that is broken does not bring the Ghost.
        words: [ghost]
        control: "defile(Kali, time: third).ghost"

stats:
  "*.favor": favour.gained
  bombs-and-ropes.kali-bombs: "kali-reply(Kali, mood: third-gift).bombs"
  bombs-and-ropes.kali-bombs-below: "kali-threshold(Kali, of: hearts).bombs"
  health.kali-heal: "kali-reply(Kali, mood: full-satchel|later-gift).hearts"
  kali.devour: "kali-threshold(Kali, of: devouring).devours"
  kali.gift-1: "kali-threshold(Kali, of: first-gift).favour"
  kali.gift-2: "kali-threshold(Kali, of: second-gift).favour"
  kali.gift-3: "kali-threshold(Kali, of: third-gift).favour"
  kali.spiders: defile(Kali).spiders
  sacrifice.wait: favour(Caveman).wait
