# What a stomp does, by how long the player has fallen.
format: 2

facts:
  stomp:
    about: one stomp after so many steps of falling
    for: [victim]
    except: [damsel, ghost, magma-man, scarab]
    parameters:
      fall:
        choices: {"0": while rising, "1": after 1 step of falling, "15": after 15 steps of falling,
          "16": after 16 steps of falling, "17": after 17 steps of falling, "31": after 31 steps of falling,
          "32": after 32 steps of falling, "33": after 33 steps of falling, "47": after 47 steps of falling}
        sets: {rising: ["0"], short: ["1"]}
        default: "1"
      shoes:
        choices: {none: A stomp, spike-shoes: A stomp in Spike Shoes}
        default: none
    scene: attack-room
    steps:
      - do: |
          form = $object; pose = "normal"; drop = $fall; victim = noone; ground = oPlayer1.y + 8;
          global.hasSpikeShoes = "$shoes" == "spike-shoes";
      - start
      - play: stomp-after-fall
    measure:
      lost: full - or_else(first(write($object.hp, id == victim)), full)
      _bounced: oPlayer1.yVel <= -5 and count(write($object.hp, id == victim)) > 0
    needs: _bounced
    variants:
      - when: {fall: ["15", "17", "31", "32", "33", "47"]}
        unless: {thing: [snake, caveman, yeti, yeti-king, shopkeeper, monkey]}
        skip: "`stomp-rule` gives the fall at which its damage rises"
      - {when: {thing: mantrap, shoes: none}, skip: it eats a player who has no Spike Shoes}
    results:
      lost:
        unit: hit points
        says: $shoes_words $fall_words takes {} from $a.
        says-not: $shoes_words $fall_words takes nothing from $a.
        words: [stomp, falling, fall, rising]
        control: "stomp(Caveman, fall: $fall, shoes: $shoes).lost > 0"

  stomp-rule:
    about: how a stomp's damage grows with the fall, and with Spike Shoes
    for: [victim]
    except: [damsel, ghost, magma-man, scarab, monkey, mantrap]
    scene: attack-room
    steps:
      - do: |
          form = $object; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 1; turn = 1;
      - start
      - play: stomp-after-fall
      - do: drop = rises_at; turn = 2
      - play: stomp-after-fall
      - do: drop = 1; turn = 3; global.hasSpikeShoes = true
      - play: stomp-after-fall
    search: {for: rises_at, from: 2, to: 33, until: longer > base}
    set: {hits: "write($object.hp, id == victim and turn"}
    measure:
      base: first($hits == 1), full - it)
      longer: first($hits == 2), full - it)
      shod: first($hits == 3), full - it)
    variants:
      # The staging would use the same Giant Spider again, so each is taken away.
      - when: {thing: giant-spider}
        steps:
          - do: form = $object; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 1; turn = 1
          - start
          - play: stomp-after-fall
          - do: with (victim) instance_destroy(); drop = rises_at; turn = 2
          - play: stomp-after-fall
          - do: with (victim) instance_destroy(); drop = 1; turn = 3; global.hasSpikeShoes = true
          - play: stomp-after-fall
    results:
      base:
        unit: hit points
        says: A stomp from a short drop takes {} from $a.
        words: [stomp, short, hop]
      extra:
        unit: hit points
        is: longer - base
        says: A long enough fall makes a stomp take {} more from $a.
        words: [plus, more]
      rises-at:
        unit: steps
        says: A stomp on $a first does more damage after {} of falling.
        words: [every, falling]
      factor:
        unit: times
        is: shod / base
        says: Spike Shoes make a stomp on $a do {} its damage.
        words: [times, spike shoes, triple]

  stomp-bounce:
    about: how a stomp throws the player up
    for: [snake, caveman, yeti, giant-spider]
    scene: attack-room
    steps:
      - do: form = $object; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 2; turn = 1
      - start
      - play: stomp-after-fall
      - do: drop = 6; turn = 2
      - play: stomp-after-fall
    # Two stomps at different speeds give the part of the bounce that is fixed, and the part that is not.
    measure:
      slow: last(write(oPlayer1.yVel, turn == 1 and it > 0))
      fast: last(write(oPlayer1.yVel, turn == 2 and it > 0))
      low: -last(write(oPlayer1.yVel, turn == 1))
      high: -last(write(oPlayer1.yVel, turn == 2))
    needs: low > 0 and high > 0 and fast > slow
    results:
      speed:
        unit: pixels a step
        is: rounded(low - slow * (high - low) / (fast - slow), 4)
        says: A stomp on $a sends the player up at {}, plus a share of his falling speed.
        words: [bounce, bounces, up]
      share:
        unit: odds
        is: rounded((high - low) / (fast - slow), 4)
        says: A stomp on $a adds {} of the player's falling speed to his bounce.
        words: [falling speed]

stats:
  stomping.bounce: stomp-bounce(Snake).speed
