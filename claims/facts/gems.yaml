# How a gem is taken and counted, and how it moves when loose.
format: 2

facts:
  gem-taken:
    about: whether the player takes a new gem that lies by him, and with what sound
    for: [small-gem, big-gem]
    parameters:
      player:
        choices: {touching: who touches it, apart: who stands a tile and a half away, stunned: who touches it while stunned,
                  dead: who touches it while dead}
        default: touching
    level: "100001\n10@001\n111111"
    set: {gap: 0, ready: "true", state: "1"}
    steps:
      - play: sounds-named
      - do: with (oPlayer1) { if ($state == 2) { stunned = true; stunTimer = 200; } if ($state == 3) global.plife = 0; }
      - wait: 4
      - do: instance_create(oPlayer1.x + $gap, oPlayer1.y + 2, $object)
      - wait: 40
    variants:
      - {when: {player: apart}, set: {gap: 24}}
      - {when: {player: stunned}, set: {state: "2", ready: "oPlayer1.stunned and touches(oPlayer1, $object)"}}
      - {when: {player: dead}, set: {state: "3", ready: "oPlayer1.dead and touches(oPlayer1, $object)"}}
      - when: {player: touching}
        measure:
          gem_sounds: count(call(playSound, string(arg0) == "gem"))
          coin_sounds: count(call(playSound, string(arg0) == "coin"))
    measure:
      taken: ever(goes($object)) and change(global.money + global.collect) > 0
      _ready: now($ready) or ever(goes($object))
    needs: _ready
    results:
      taken:
        unit: yes/no
        says: A player $player_words takes $a.
        says-not: A player $player_words does not take $a.
        words: [collects, touching]
        control: "gem-taken(Big Emerald, player: touching).taken"
      own-sound:
        unit: yes/no
        is: gem_sounds == 1 and coin_sounds == 0
        says: Taking $a plays the sound of a gem, and not that of a coin.
        says-not: Taking $a does not play the sound of a gem alone.
        words: [sound]
        control: "gem-taken(Big Emerald, player: touching).taken"

  gem-queue:
    about: the player touches a Gold Bar and two new gems, which lie nearer to him
    for: [small-gem, big-gem]
    level: "100001\n10@001\n111111"
    steps:
      - wait: 4
      - do: instance_create(oPlayer1.x + 7, oPlayer1.y + 4, oGoldBar); repeat (2) instance_create(oPlayer1.x, oPlayer1.y + 4, $object)
      - wait: 40
    measure:
      at_once: most(frames(), removed(oTreasure))
      span: steps(destroy(oTreasure), nth(destroy(oTreasure), 3))
      nearest_first: count(before(destroy($object), destroy(oGoldBar))) == 2
      early: count(destroy($object, not self.canCollect))
    results:
      rate: {unit: count, is: "at_once * 2 / max(span, 1)", says: "Of several treasures with $a among them, the player takes {} a step.", words: [a step]}
      nearest-first:
        unit: yes/no
        is: nearest_first and early == 0
        says: While $a that is still waiting is the nearest, the player takes no other treasure.
        says-not: The player does not wait for $a that is the nearest treasure.
        words: [nearest]
        control: "gem-taken(Big Emerald, player: touching).taken"

  gem-counted:
    about: the player takes six gems, and either waits or leaves the level at once
    for: [small-gem, big-gem]
    parameters:
      then: {choices: {waits: waits, leaves: leaves the level}}
    scene: arena
    steps:
      - do: stand($object, 0)
      - wait: 80
    set: {rest: 'within(write(global.money), "objects/oPlayer1/other_animation_end.gml:40-52")'}
    variants:
      - when: {then: waits}
        measure:
          pause: steps(destroy($object), write(global.money, it > 0))
          due: most(frames(), global.collect)
          paid: change(global.money)
          shown: first(call(draw_text, global.collect > 0 and string(arg2) == "+" + string(global.collect)), arg1)
          purse: first(call(draw_text, global.money > 0 and string(arg2) == string(global.money)), arg1)
      - when: {then: leaves}
        steps:
          - do: repeat (6) stand($object, 0); instance_create(192, 144, oExit)
          - {wait: 60, until: 'number($object, y > 0) == 0'}
          - {hold: up, wait: 2}
          - do: instance_create(oPlayer1.x, oPlayer1.y, oGoldBar)
          - until: instance_exists(oTransition)
          - until: oTransition.drawLoot == 2
        measure:
          owed: most(frames(), global.collect)
          jump: first(frames(global.money > 0), global.money)
          late: last(frames(global.collect > 0), global.collect)
          settled: last($rest)
          icons: count(write(oSprite.sprite_index, it == $sprite))
          peak: most(frames(), global.$tally)
          remains: last(frames(), global.$tally)
      - {when: {thing: emerald}, set: {sprite: sEmerald, tally: emeralds}}
      - {when: {thing: sapphire}, set: {sprite: sSapphire, tally: sapphires}}
      - {when: {thing: ruby}, set: {sprite: sRuby, tally: rubies}}
      - {when: {thing: big-emerald}, set: {sprite: sEmeraldBig, tally: bigemeralds}}
      - {when: {thing: big-sapphire}, set: {sprite: sSapphireBig, tally: bigsapphires}}
      - {when: {thing: big-ruby}, set: {sprite: sRubyBig, tally: bigrubies}}
    control: "gem-taken(Big Emerald, player: touching).taken"
    results:
      pause: {unit: steps, says: "The value of $a starts to be counted into the money {} after it is taken.", words: [pause]}
      in-full:
        unit: yes/no
        is: shown > purse and paid == due and due > 0
        says: The value of $a is shown under the money, and then all of it is counted in.
        says-not: The value of $a is not shown under the money and then counted in.
        words: [shows, counted]
      on-leaving:
        unit: yes/no
        is: jump == owed and settled == owed + late and late > 0
        says: What is still owed for $a is paid in one step when the player leaves, and so is what he takes in the doorway.
        says-not: What is still owed for $a is not paid in one step when the player leaves.
        words: [leaves, at once]
      icons-each: {unit: count, is: icons / 6, says: "For $a that was taken, the screen between levels shows {}.", words: [screen, shows]}
      tallied:
        unit: yes/no
        is: peak == 6 and remains == 0
        says: $a has a tally, which the screen between levels counts back down.
        says-not: $a has no tally that the screen between levels counts back down.
        words: [tally]

  gem-dropped:
    about: a gem is let go in the air
    for: [small-gem, big-gem]
    parameters:
      over: {choices: {floor: over a floor, web: over a Web, lava: over Lava, off-screen: just off the screen}}
    level: "@10000\n110000\n000000\n001?10\n001?10\n001110"
    tiles: {"?": empty}
    set: {x: 72, time: 60}
    steps: [wait: 2, do: "instance_create($x, 40, $object)", wait: $time]
    variants:
      - {when: {over: web}, tiles: {"?": oWeb}}
      - {when: {over: lava}, tiles: {"?": oLava}, set: {time: 300}}
      - {when: {over: off-screen}, set: {x: "view_xview[0] + view_wview[0] + 24"}}
    measure:
      falls: ever(moves($object, down))
      still: now(stays($object))
      landed: now(grounded($object))
      destroyed: ever(goes($object))
    results:
      falls: {unit: yes/no, says: "$a $over_words falls.", says-not: "$a $over_words does not fall.", words: [falls], control: "gem-taken(Big Emerald).taken"}
      rests: {unit: yes/no, is: still and landed, says: "$a $over_words comes to rest on the floor.", says-not: "$a $over_words does not come to rest on the floor.",
              words: [rest], control: "gem-dropped(Big Emerald, over: floor).falls"}
      hangs: {unit: yes/no, is: still and not landed, says: "$a $over_words ends held in the air.", says-not: "$a $over_words does not end held in the air.",
              words: [holds], control: "gem-dropped(Big Emerald, over: floor).falls"}
      destroyed: {unit: yes/no, says: "$a $over_words is destroyed.", says-not: "$a $over_words is not destroyed.", words: [destroys], control: "gem-dropped(Big Emerald, over: floor).falls"}
