# What one break of a Jar makes.
format: 2

facts:
  jar-break:
    about: a Jar is broken, and each roll for its contents is made to give a Gold Chunk
    for: [jar]
    parameters:
      by:
        choices: {whip: the Whip, machete: a Machete, mattock: a Mattock, throwing: a throw at a wall, bullet: a bullet,
                  explosion: an explosion, lava: Lava, block: a block round it}
        sets: {swing: [whip, machete, mattock], other: [throwing, bullet, explosion, lava, block]}
    scene: arena
    set: {gap: 14, weapon: oPistol}
    steps:
      - {force: 'roll("objects/oJar/destroy.gml:17")', to: 1}
      - {force: 'roll("objects/oJar/collision_oWhip.gml:9")', to: 1}
      - {if: '"$by" == "machete" or "$by" == "mattock" or "$by" == "bullet"', do: "stand($weapon, 0)"}
      - {if: '"$by" == "throwing"', do: "stand(oJar, 0); instance_create(240, 144, oBlock); instance_create(240, 128, oBlock)"}
      - play: sounds-named
      - play: pick-up
      - wait: 20
      - {if: '"$by" != "throwing"', do: "stand(oJar, $gap)"}
      - {if: '"$by" == "explosion"', do: "with (oJar) if (y > 0) y = 100; instance_create(280, 100, oExplosion)"}
      - {if: '"$by" == "lava"', do: "instance_create(272, 144, oLava); instance_create(272, 128, oLava)"}
      - {if: '"$by" == "block"', do: "instance_create(272, 144, oBlock)"}
      - start
      - {if: $gap < 80, hold: X, wait: 1}
      - {wait: 90, until: 'number(oJar, y > 0) == 0'}
    variants:
      - {when: {by: machete}, set: {weapon: oMachete}}
      - {when: {by: mattock}, set: {weapon: oMattock}}
      - {when: {by: bullet}, set: {gap: 60}}
      - {when: {by: [explosion, lava, block]}, set: {gap: 80}}
    measure:
      broken: count(destroy(oJar)) == 1
      rolls: count(create(oGoldChunk))
      pieces: count(create(oRubbleSmall))
      puffs: count(create(oSmokePuff))
      sounds: count(call(playSound, string(arg0) == "break"))
    control: "item-fate(Jar, by: explosion).destroyed"
    results:
      broken: {unit: yes/no, says: A Jar is broken by $by_words., says-not: A Jar is not broken by $by_words., words: [breaks]}
      rolls: {unit: times, says: "Broken by $by_words, a Jar rolls for its contents {}.", words: [rolls, chances]}
      pieces: {unit: count, says: "Broken by $by_words, a Jar makes this many pieces: {}.", words: [pieces]}
      puffs: {unit: count, says: "Broken by $by_words, a Jar makes this many puffs of smoke: {}.", words: [smoke]}
      sounds: {unit: times, says: "Broken by $by_words, a Jar plays its sound {}.", words: [sound]}

  crack-odds:
    about: the Whip cracks a Jar, and of the rolls that the crack itself makes, all but one thing's are lost
    for: [jar]
    parameters:
      item: {things: [gold-chunk, gold-nugget, big-emerald, big-sapphire, big-ruby, spider, snake]}
    scene: jar-cracked
    with: {open_line: $line}
    set: {file: objects/oJar/collision_oWhip.gml}
    rolls: ['roll("$file:$line")']
    variants:
      - {when: {item: gold-chunk}, set: {line: 9}}
      - {when: {item: gold-nugget}, set: {line: 10}}
      - {when: {item: big-emerald}, set: {line: 11}}
      - {when: {item: big-sapphire}, set: {line: 12}}
      - {when: {item: big-ruby}, set: {line: 13}}
      - {when: {item: spider}, set: {line: 14}}
      - {when: {item: snake}, set: {line: 15}}
    measure:
      made: distinct(within(create(oDrawnSprite), "$file:9-15"))
      others: count(within(create(oDrawnSprite, it != "$item_object"), "$file:9-15"))
      broken: count(destroy(oJar)) == 1
    results:
      roll: {unit: odds, is: 'odds(made == "$item_object")', says: "The crack's own roll for $item_a has odds of {}.", words: [whip, crack]}
      gives:
        unit: yes/no
        is: some(made == "$item_object") and not some(others > 0 or not broken)
        says: The crack breaks a Jar, and its roll for $item_a can give that and nothing else.
        says-not: The crack does not break a Jar and give just $item_a by that roll.
        words: [whip, crack, let out]
