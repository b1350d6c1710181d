# A swing that stays on its victim.
format: 2

facts:
  repeated-hits:
    about: a swing, and then a wind-up, stays on Megamouth, which has no wait between hits
    for: [whip, mattock]
    scene: swung-at
    with: {target: oJaws}
    each: {way: [swing, wind-up]}
    set: {front: oWhip, back: oWhipPre, unseen: 0}
    variants:
      # `unseen` allows for one hit that no frame shows as a touch.
      - {when: {thing: mattock}, with: {weapon: mattock}, set: {front: oMattockHit, back: oMattockPre, unseen: 1}}
    measure:
      touching: sum(frames(), number($front, place_meeting(x, y, oJaws)) + number($back, place_meeting(x, y, oJaws)))
      hits: count(write(oJaws.hp, id == victim))
      lost: full - least(write(oJaws.hp, id == victim))
    results:
      every-step:
        unit: yes/no
        is: hits > 2 and hits - touching >= 0 and hits - touching <= $unseen
        says: Megamouth is hurt on every step that $a touches it.
        says-not: Megamouth is not hurt on every step that $a touches it.
        words: [every step, each step]
        control: "damage(Megamouth, by: whip).harmed"
      each-hit: {unit: hit points, is: lost / hits, says: "Each hit of $a that stays on Megamouth takes {}.", words: [each hit]}
