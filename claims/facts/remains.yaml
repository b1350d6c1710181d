# What is left of a monster that dies, or that is out of its water.
format: 2

facts:
  remains:
    about: what a monster leaves when its hit points run out, apart from treasure
    for: [victim]
    except: [ghost]
    scene: attack-room
    steps:
      - do: form = $object; pose = "normal"; way = "swing"; tool = noone
      - play: attack-begun
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8); global.currLevel = $number
      - wait: 1
      - start
      - do: victim.hp = 0
      - wait: 12
    set: {number: global.currLevel}
    measure:
      bones: count(create(oBone, number($object) > 0))
      skulls: count(create(oSkull))
      crates: count(create(oCrate))
      tossed: least(frames(number(oSkull) > 0), lowest(oSkull, y - was(y))) < 0
      gone: count(destroy($object)) > 0
      free: count(create(oItem)) > 0 and not any(oItem, self.cost > 0)
      _dead: number($object, self.hp >= 1) == 0
    needs: _dead
    variants:
      - {unless: {thing: [skeleton, zombie, vampire]}, measure: {tossed: ""}}
      - {when: {thing: mantrap}, measure: {leaves: count(create(oLeaf)) > 0 and number(oEnemy) == 0}}
    results:
      bones:
        unit: count
        says: The bones that $a leaves when it dies number {}.
        says-not: $a leaves no bones.
        words: [bones]
        control: remains(Skeleton).bones > 0
      skulls:
        unit: count
        says: The Skulls that $a leaves when it dies number {}.
        says-not: $a leaves no Skull.
        words: [skull]
        control: remains(Skeleton).skulls > 0
      crates:
        unit: count
        says: The Crates that $a leaves when it dies number {}.
        says-not: $a leaves no Crate.
        words: [crates]
        control: remains(Megamouth).crates > 0
      leaves: {unit: yes/no, says: "$a that dies bursts into leaves, and no monster is left.", words: [leaves, bursts]}
      tossed: {unit: yes/no, says: The Skull that $a leaves is thrown upward., words: [upward]}
      gone:
        unit: yes/no
        says: $a that dies leaves no body.
        says-not: $a that dies leaves its body.
        words: [body, gone]
        control: remains(Snake).gone
      free:
        unit: yes/no
        says: The items that $a leaves cost nothing.
        says-not: $a leaves no free item.
        words: [free]
        control: remains(Vampire).free

  bleeds:
    about: whether a monster that runs out of hit points bursts into blood
    for: [megamouth, tomb-lord, yeti-king, zombie, vampire, piranha, giant-spider, frog, snake, bat]
    scene: attack-room
    steps:
      - do: form = $object; pose = "normal"; way = "swing"; tool = noone
      - play: attack-begun
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8)
      - wait: 1
      - start
      - do: victim.hp = 0
      - wait: 12
    measure:
      blood: count(create(oBlood)) > 0
      _dead: number($object, self.hp >= 1) == 0
    needs: _dead
    results:
      blood:
        unit: yes/no
        says: $a bleeds as it dies.
        says-not: $a does not bleed as it dies.
        words: [blood]
        control: bleeds(Snake).blood

  stranded:
    about: a fish is made on a dry floor
    for: [piranha, dead-fish, megamouth]
    scene: attack-room
    steps:
      - do: victim = instance_create(oPlayer1.x + 96, oPlayer1.y - 24, $object)
      - start
      - wait: 4
    variants:
      - {when: {thing: megamouth}, measure: {becomes: "", loses: "-most(changes(frames(), total($object, hp)))"}}
    measure:
      becomes: distinct(create(oItem, number($object) > 0))
      gone: goes($object)
    results:
      becomes: {unit: things, says: "Out of water, $a turns into {}.", words: [out of water, turns into]}
      gone:
        unit: yes/no
        says: Out of water, $a is gone at once.
        says-not: Out of water, $a lives on for a while.
        words: [out of water]
        control: stranded(Piranha).gone
      loses: {unit: hit points, says: "Out of water, $a loses {} on each step.", words: [out of water]}
