# Hits that the fact `damage` does not try, and what a hit does besides hurting.
format: 2

groups:
  thrown-alike: [arrow, chest, crate, dice, fish-bone, flare, flare-crate, key, lamp, locked-chest, mattock-head, rock, idol]

facts:
  knock:
    about: whether a swing pushes its victim away from the player
    for: [stunnable]
    parameters:
      by: {choices: {whip: the Whip, whip-wind-up: the Whip's wind-up, machete: a Machete, mattock: a Mattock,
                     mattock-wind-up: a Mattock's wind-up}}
    scene: attack-room
    set: {tool: noone, manner: swing, blow: oWhip}
    steps:
      - do: form = $object; pose = "normal"; way = "$manner"; tool = $tool
      - play: attack-begun
      - start
      - play: attack-by-swing
    variants:
      - {when: {by: whip-wind-up}, set: {manner: wind-up, blow: oWhipPre}}
      - {when: {by: machete}, set: {tool: oMachete, blow: oSlash}}
      - {when: {by: mattock}, set: {tool: oMattock, blow: oMattockHit}}
      - {when: {by: mattock-wind-up}, set: {tool: oMattock, manner: wind-up, blow: oMattockPre}}
    measure:
      back: count(write($object.xVel, it > 0 and place_meeting(x, y, $blow))) > 0
      up: count(write($object.yVel, it < 0 and place_meeting(x, y, $blow))) > 0
      _touched: ever(any($blow, place_meeting(x, y, $object)))
    needs: _touched
    results:
      back:
        unit: yes/no
        says: $by_words knocks $a back.
        says-not: $by_words does not knock $a back.
        words: [knocks, back]
        control: "knock(Caveman, by: $by).back"
      up:
        unit: yes/no
        says: $by_words knocks $a upward.
        says-not: $by_words does not knock $a upward.
        words: [hops, upward]
        control: "knock(Caveman, by: $by).up"

  shove:
    about: what a swing that takes no hit points does to a monster that is close by, on one side of the player
    for: [shopkeeper, yeti]
    parameters:
      by:
        choices: {whip: The Whip, whip-wind-up: The Whip's wind-up, mattock-wind-up: A Mattock's wind-up}
        sets: {whipping: [whip, whip-wind-up]}
        default: whipping
      side: {choices: {left: on the player's left, right: on the player's right}}
    scene: swing-hall
    set: {way: 1, back: 1, pushes: "write(oEnemy.xVel, abs(it) == 1 and self.yVel == -2)"}
    steps:
      - {if: ($way < 0) != $back, hold: left, wait: 2}
      - {if: ($way < 0) == $back, hold: right, wait: 2}
      - wait: 8
      - {hold: X, wait: 1}
      - {if: not $back, wait: 3}
      - do: victim = instance_create(oPlayer1.x - 8 + 17 * $way, oPlayer1.y - 8, $object)
      - start
      - wait: 4
    measure:
      hops: moves($object, up) and first(write($object.yVel, it < 0)) == -2 and count($pushes) > 0 and not hurt($object)
      push: first($pushes, it * $way)
      driven: change(victim.x) * $way > 0
    variants:
      - {when: {side: left}, set: {way: -1}}
      - {when: {by: whip}, set: {back: 0}}
      - {when: {by: mattock-wind-up}, with: {tool: oMattock}, measure: {_armed: held(oMattock)}, needs: _armed}
      - {when: {thing: shopkeeper}, measure: {attacks: "ever(any($object, status == ATTACK))"}}
    control: "shove(Yeti, by: whip, side: left).away"
    results:
      hops: {unit: yes/no, says: "$by_words makes $a $side_words hop, unhurt.", words: [knocks, hops]}
      away:
        unit: yes/no
        is: push == 1
        says: $by_words pushes $a $side_words away from him.
        says-not: $by_words does not push $a $side_words away from him.
        words: [knocks, back]
      driven:
        unit: yes/no
        says: $by_words drives $a $side_words farther from him.
        says-not: $by_words does not drive $a $side_words farther from him.
        words: [back]
      attacks: {unit: yes/no, says: $by_words makes $a $side_words attack., words: [attack]}

  thrown-hit:
    about: what a thrown item takes from each kind of monster that has a rule of its own for it, and from a Snake
    for: [thrown-alike]
    parameters:
      victim: {things: [snake, caveman, shopkeeper, giant-spider, tomb-lord, alien-boss]}
    scene: attack-room
    steps:
      - do: form = $victim_object; pose = "normal"; way = "throw"; tool = $object
      - play: attack-begun
      - start
      - play: attack-by-missile
    measure:
      lost: full - first(write($victim_object.hp, id == victim))
      _hit: count(write($victim_object.hp, id == victim)) > 0
    needs: _hit
    results:
      lost: {unit: hit points, says: "A thrown $name takes {} from $victim_a.", words: [thrown]}

  hold:
    about: where the player holds a thing as he stands, against where he holds a Rock
    for: [throwable]
    scene: arena
    steps:
      - do: stand(oRock, 0)
      - play: pick-up
      - wait: 6
      - do: usual = lowest(oRock, y - oPlayer1.y, self.held)
      - {hold: X, wait: 1}
      - wait: 12
      - do: with (stand($object, 0)) trigger = false
      - start
      - play: pick-up
      - wait: 6
    measure:
      ahead: last(write($object.x, self.held), (it - oPlayer1.x) * (1 - 2 * (oPlayer1.facing == oPlayer1.LEFT))) > 0
      higher: last(write($object.y, self.held), it - oPlayer1.y) < usual
      level: last(write($object.y, self.held), it - oPlayer1.y) == 0
      above: last(write($object.y, self.held), it - oPlayer1.y) < 0
      _held: any($object, self.held)
    needs: _held
    results:
      above:
        unit: yes/no
        says: The player holds $a above his middle.
        says-not: The player does not hold $a above his middle.
        words: [higher, above]
        control: hold(Chest).above
      ahead: {unit: yes/no, says: The player holds $a in front of him., words: [in front]}
      higher:
        unit: yes/no
        says: The player holds $a higher than a Rock.
        says-not: The player holds $a no higher than a Rock.
        words: [higher]
        control: hold(Chest).higher
      level:
        unit: yes/no
        says: The player holds $a level with himself.
        says-not: The player does not hold $a level with himself.
        words: [level with]
        control: hold(Golden Idol).level
