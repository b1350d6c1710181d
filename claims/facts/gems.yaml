# How a new gem is taken.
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
