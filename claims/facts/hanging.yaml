# Monsters that hang: which of the Mines' blocks get their roll, and what they do when their block goes.
format: 2

facts:
  ceiling-rolls:
    about: dark levels of the Mines, on which every roll for what hangs is made and lost
    for: [scarab, spider]
    scene: bare-ceilings
    seeds: 4
    variants:
      - {when: {thing: scarab}, set: {line: 62}}
      - {when: {thing: spider}, set: {line: 64}}
    measure:
      suited: count(line("scripts/scrEntityGen.gml:37", y > 16 and suits_hanger(x, y)))
      rolled: count(roll("scripts/scrEntityGen.gml:$line"))
      strays: count(roll("scripts/scrEntityGen.gml:$line", not suits_hanger(x, y)))
      margin: least(roll("scripts/scrEntityGen.gml:$line"), room_height - y - 16)
    results:
      margin:
        unit: pixels
        is: least(margin)
        says: The lowest blocks that get a roll for $a end {} above the level's bottom.
        words: [bottom]
      exact:
        unit: yes/no
        is: rolled > 0 and suited - rolled == 0 and strays == 0
        says: Below the Mines' top two rows, every block that suits $a gets its roll, and no other does.
        says-not: Below the Mines' top two rows, the blocks that get a roll for $a are not just those that suit it.
        control: "found-in($name, place: mines).found"

  top-rows:
    about: levels of the Mines on which the roll for a hanging monster is always won, and those before it lost
    for: [bat, spider]
    scene: plain-level
    seeds: 2
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:$earlier")', to: arg1}
      - {force: 'roll("scripts/scrEntityGen.gml:$line")', to: 1}
    variants:
      - {when: {thing: bat}, set: {earlier: 52-62, line: 63}}
      - {when: {thing: spider}, set: {earlier: 52-63, line: 64}}
    measure:
      suited: count(line("scripts/scrEntityGen.gml:37", y <= 16 and suits_hanger(x, y)))
      hung: count(create($placed, y <= 32))
    results:
      hung:
        unit: yes/no
        is: hung > 0
        when: suited > 0
        says: $a can hang under the Mines' top two rows.
        says-not: $a never hangs under the Mines' top two rows.
        words: [each such block]
        control: "found-in($name, place: mines).found"

  ceiling-gone:
    about: a monster hangs too far from the player to notice him, and then the blocks over it are taken away
    for: [bat, spider]
    scene: open-floor
    set: {way: down, way_words: drops}
    variants:
      - {when: {thing: bat}, set: {way: left, way_words: flies at the player}}
    steps: [do: "hang_up($placed, 176, 128)", start, wait: 8, mark: bared, do: with (oBlock) y -= 4000, wait: 8]
    measure:
      lets_go: count(before(frames(moves($object)), mark("bared"))) == 0 and ever(moves($object, $way))
    results:
      lets-go:
        unit: yes/no
        says: $a that hangs $way_words when its ceiling goes.
        says-not: $a that hangs does not wait for its ceiling to go and then leave it.
        words: [ceiling, block above]
        control: "trigger-range(Bat, reaction: waking).range > 0"
