# Which blocks get a monster's roll. The roll is always won and those before it lost, so each such block gets the monster.
format: 2

groups:
  on-every-spot: [snake, caveman, mantrap, bat, spider, frog, fire-frog, zombie, vampire, hawkman]

facts:
  spawn-spots:
    about: >
      whether the blocks that get a monster's roll are those with open space on its side, outside the starting room and
      shops; in the Jungle, that space is dry
    for: [on-every-spot]
    parameters:
      area: {things: [mines, jungle, temple]}
    scene: plain-level
    with: {shop: true}
    seeds: 3
    set: {file: scripts/scrEntityGen.gml, suits: suits_walker, below: 16, dry: "true", free: "true"}
    only-with: roll
    setup:
      - {force: 'roll("$file:$earlier")', to: arg1}
      - {force: 'roll("$file:$roll")', to: 1}
    variants:
      - {when: {area: mines}, set: {loop: 37, lines: 35-74}}
      - {when: {area: jungle}, with: {level: 6}, set: {loop: 255, lines: 207-300}}
      - {when: {area: temple}, with: {level: 14}, set: {loop: 445, lines: 445-470}}
      - {when: {thing: snake, area: mines}, set: {earlier: 52-64, roll: 69}}
      - {when: {thing: caveman, area: mines}, set: {earlier: 52-69, roll: 70}}
      - {when: {thing: mantrap, area: jungle}, set: {earlier: 271-272, roll: 289}}
      - {when: {thing: caveman, area: jungle}, set: {earlier: 271-289, roll: 290}}
      - {when: {thing: [mantrap, caveman], area: jungle}, set: {dry: "is_dry(x, y)", free: "is_dry(x, y - 16)"}}
      - {when: {thing: caveman, area: temple}, set: {earlier: 449-460, roll: 465}}
      - {when: {thing: bat, area: mines}, set: {earlier: 52-62, roll: 63}}
      - {when: {thing: bat, area: jungle}, set: {earlier: 271, roll: 272}}
      - {when: {thing: spider, area: mines}, set: {earlier: 52-63, roll: 64}}
      - {when: {thing: fire-frog, area: jungle}, set: {earlier: 271-290, roll: 291}}
      - {when: {thing: frog, area: jungle}, set: {earlier: 271-291, roll: 292}}
      - {when: {thing: [frog, fire-frog], area: jungle}, set: {dry: "is_dry(x, y)", free: "is_dry(x, y - 16)"}}
      - {when: {thing: zombie, area: jungle}, with: {graveyard: true}, set: {earlier: 271-272, roll: 282}}
      - {when: {thing: vampire, area: jungle}, with: {graveyard: true}, set: {earlier: 271-282, roll: 283}}
      - {when: {thing: hawkman, area: temple}, set: {earlier: 449-465, roll: 466}}
      - {when: {thing: [bat, spider]}, set: {suits: suits_hanger, below: -16, free: "not collision_point(x, y + 16, oEnemy, 0, 0)"}}
    measure:
      spots: count(line("$file:$loop", $suits(x, y) and $free))
      fitting: count(within(create($placed, $suits(x, y + $below) and not is_open(x, y + $below) and $dry), "$file:$lines"))
      made: count(within(create($placed), "$file:$lines"))
      shops: number(oShopkeeper)
      spiked: count(within(create($placed, collision_point(x + 8, y + 15, oSpikes, 0, 0)), "$file:$lines"))
    control: "spawn-spots(Snake, area: mines).$result"
    results:
      every-spot:
        unit: yes/no
        is: some(spots > 0) and not some(fitting < spots)
        says: In $area_words, every block that suits $a gets its roll.
        says-not: In $area_words, some blocks that suit $a get no roll for one.
        words: [each block, each such block]
      only-there:
        unit: yes/no
        is: some(shops > 0 and made > 0) and not some(fitting < made)
        says: In $area_words, generation puts $a only by blocks that suit it, outside the starting room and shops.
        says-not: In $area_words, generation also puts $a where it is not said to go.
        words: [outside, starting room, shops]
      on-spikes:
        unit: yes/no
        is: some(spiked > 0)
        says: In $area_words, generation also puts $a in tiles that hold Spikes.
        says-not: In $area_words, generation was not seen to put $a in a tile that holds Spikes.

  tile-spots:
    about: whether each tile of vine, or of water with no block in it, gets a monster's roll
    for: [monkey, piranha, dead-fish]
    scene: plain-level
    with: {level: 6, flooded: true}
    seeds: 2
    set: {roll: 330, tiles: "number(oWater, is_open(x, y))"}
    variants:
      - {when: {thing: monkey}, set: {roll: 323, tiles: number(oVine)}}
      - {when: {thing: dead-fish}, with: {graveyard: true}}
    measure:
      spots: $tiles
      rolled: count(roll("scripts/scrEntityGen.gml:$roll"))
    control: "tile-spots(Monkey).every-spot"
    results:
      every-spot:
        unit: yes/no
        is: some(spots > 0) and not some(rolled != spots)
        says: In the Jungle, every tile that suits $a gets its roll.
        says-not: In the Jungle, the rolls for $a are not one for each tile that suits it.
        words: [each tile, each block]
