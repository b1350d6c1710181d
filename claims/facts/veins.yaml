# The gold that a block of rock lets out.
format: 2

facts:
  vein-gold:
    about: a generated block is moved into the open and blown up
    for: [gold-vein, rich-gold-vein]
    parameters:
      area: {things: [area]}
    scene: plain-level
    set: {look: "s${rock}Gold"}
    steps:
      - play: emptied
      - do: "instance_activate_all(); block = find(o$rock, sprite_index == $look and not self.invincible); block.x = 280; block.y = 80"
      - start
      - do: instance_create(288, 88, oExplosion)
      - wait: 2
    variants:
      - {when: {area: mines}, set: {rock: Brick}}
      - {when: {area: jungle}, with: {level: 6}, set: {rock: Lush}}
      - {when: {area: ice-caves}, with: {level: 10}, set: {rock: Dark}}
      - {when: {area: temple}, with: {level: 14}, set: {rock: Temple}}
      - {when: {area: olmecs-lair}, with: {level: 16}, set: {rock: Temple}}
      - {when: {thing: rich-gold-vein}, set: {look: "s${rock}GoldBig"}}
    measure:
      chunks: count(create(oGoldChunk))
      nuggets: count(create(oGoldNugget))
      others: count(create(oTreasure, it != "oGoldChunk" and it != "oGoldNugget")) + count(create(oItem))
      _broken: count(destroy(oSolid)) == 1
    needs: _broken
    control: "vein-gold(rich-gold-vein, area: $area).nuggets > 0"
    results:
      chunks: {unit: count, says: "In $area_words, the number of Gold Chunks from $a is {}.", words: [chunks]}
      nuggets:
        unit: count
        says: In $area_words, the number of Gold Nuggets from $a is {}.
        says-not: In $area_words, $a lets out no Gold Nugget.
        words: [nugget]
      gold-alone:
        unit: yes/no
        is: chunks > 0 and others == 0
        says: In $area_words, $a lets out nothing but its gold.
        says-not: In $area_words, $a lets out something besides gold.
