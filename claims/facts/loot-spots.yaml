# Which blocks get the rolls for a loose thing.
format: 2

functions:
  # Whether this block is outside the shops, with nothing on it; whether it is also well away from the doors and the idol.
  bare_top: |
    return is_open(x, y - 16) and not at_shop(x, y) and not collision_point(x, y - 8, oSpikes, 0, 0);
  suits_loot: |
    return y > 16 and bare_top() and self.type != "Altar" and not collision_point(x, y - 1, oTreasure, 0, 0)
      and not collision_point(x, y - 8, oChest, 0, 0) and distance_to_object(oEntrance) >= 32
      and distance_to_object(oExit) >= 32 and distance_to_object(oGoldIdol) >= 64;

facts:
  loot-spots:
    about: whether the blocks that are rolled for a loose thing are those with open space above, away from shops, doors and idols
    for: [mines, jungle, ice-caves, temple]
    scene: plain-level
    with: {shop: true}
    seeds: 3
    set: {rolled: 'roll("scripts/scrTreasureGen.gml:44"'}
    setup:
      - play: idol-rolls
      # A trap takes its block's place or stands on it, and the Black Market's door is an exit that comes late.
      - {force: 'roll("scripts/scrEntityGen.gml:239")', to: arg1}
      - {force: 'roll("scripts/scrEntityGen.gml:420")', to: arg1}
      - {force: 'roll("scripts/scrEntityGen.gml:467")', to: arg1}
      - do: global.madeMarketEntrance = true
    variants:
      - {when: {thing: mines}, set: {loop: 37}}
      - {when: {thing: jungle}, with: {level: 6}, set: {loop: 212}}
      - {when: {thing: ice-caves}, with: {level: 10}, set: {loop: 342}}
      - {when: {thing: temple}, with: {level: 13}, set: {loop: 396}}
    measure:
      spots: count(line("scripts/scrEntityGen.gml:$loop", suits_loot()))
      fitting: count($rolled, suits_loot()))
      strays: count($rolled, y > 16 and not suits_loot()))
      shops: number(oShopkeeper)
    control: "loot-spots(mines).$result"
    results:
      every-spot:
        unit: yes/no
        is: some(spots > 0) and not some(fitting < spots)
        says: In $a, every block with open space above it, away from shops, doors and idols, is rolled for a loose thing.
        says-not: In $a, some blocks that suit a loose thing get no roll for one.
        words: [each block, every block]
      only-there:
        unit: yes/no
        is: some(shops > 0 and fitting > 0) and not some(strays > 0)
        says: In $a, no block in a shop, under another, or near a door or an idol is rolled for a loose thing.
        says-not: In $a, loose things are also rolled for where they are not said to go.
        words: [outside, shops, away]
