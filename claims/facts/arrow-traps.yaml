# How far an Arrow Trap sees.
format: 2

facts:
  arrow-sight:
    about: the farthest tile before an Arrow Trap, with nothing in the way, in which a falling Rock sets it off
    for: [arrow-trap]
    parameters:
      facing: {choices: {left: left, right: right}}
    level: |
      @
      1
      00r~
      000~<
    repeat: {"~": gap}
    keys: wait 16
    variants:
      - when: {facing: right}
        level: |
          @
          1
          000~r
          00>~
    search: {for: gap, from: 0, to: 9, until: shots == 0}
    measure: {shots: count(create(oArrow))}
    results:
      reach:
        is: gap + shots
        unit: tiles
        says: In the open, an Arrow Trap that faces $facing_words sees {}.
        words: [sees, sensor, strip, farther]
