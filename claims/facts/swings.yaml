# The swing of the Whip and of the Mattock: where its two parts are, and where they count.
format: 2

facts:
  swing:
    about: one swing to each side, by a player who stands still
    for: [whip, mattock]
    scene: swing-hall
    each: {leftward: [0, 1]}
    keys: attack 1, wait 20
    set: {front: oWhip, back: oWhipPre, side: (1 - 2 * leftward)}
    variants:
      - {when: {thing: mattock}, with: {tool: oMattock}, set: {front: oMattockHit, back: oMattockPre}}
    measure:
      ahead: first(create($front), (x - oPlayer1.x) * $side)
      behind: first(create($back), (oPlayer1.x - x) * $side)
      frame: first(create($front), floor(oPlayer1.image_index) + 1)
      delay: steps(create($back), create($front))
      lasts: sum(frames(), number($front))
      wind_up: steps(create($back), destroy($back))
      wind_ups: count(create($back))
    results:
      ahead: {unit: pixels, says: "The hit of $a is made {} in front of the player.", words: [in front, ahead]}
      behind: {unit: pixels, says: "The wind-up of $a is made {} behind the player.", words: [behind]}
      frame: {unit: count, says: "The hit of $a is made once the swing is into its frame number {}.", words: [frame]}
      delay: {unit: steps, says: "The hit of $a comes {} after its wind-up.", words: [after]}
      lasts: {unit: steps, says: "The hit of $a lasts {}.", words: [crack, hit, lasts]}
      wind-up: {unit: steps, says: "A wind-up of $a lasts {}.", words: [wind-up, lasts]}
      wind-ups: {unit: count, says: "The number of wind-ups in a swing of $a is {}.", words: [twice, made]}

  swing-height:
    about: how far below its top a swing from the front stops hurting it
    for: [tomb-lord, yeti-king]
    parameters:
      by: {choices: {whip: the Whip, machete: a Machete, mattock: a Mattock}}
    scene: swung-at
    with: {target: $object}
    search: {for: raised, from: 0, to: 15, until: hits == 0}
    set: {blow: oWhip}
    variants:
      - {when: {by: mattock}, with: {weapon: mattock}, set: {blow: oMattockHit}}
      - when: {by: machete}
        scene: attack-room
        set: {blow: oSlash}
        steps:
          - do: form = $object; pose = "normal"; way = "swing"; tool = oMachete
          - play: attack-begun
          - do: victim = make_victim(form, pose, ground, oPlayer1.x + 8, oPlayer1.y); victim.spot_y -= raised
          - start
          - {hold: X, wait: 1, keep: hold_victim(victim)}
          - {wait: 24, until: not oPlayer1.whipping, keep: hold_victim(victim)}
      - {when: {by: whip, thing: yeti-king}, skip: the Whip's crack does it no harm}
    measure:
      hits: count(write($object.hp, id == victim))
      offset: first(frames(appears($blow)), $blow.y - victim.y)
      _touched: ever(any($blow, place_meeting(x, y, $object)))
    needs: _touched and raised > 0
    results:
      top: {unit: pixels, is: offset + hits, says: "$by_words hurts $a only level with its top {}.", words: [top, level with]}
