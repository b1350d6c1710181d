# Which of the rolls for a loose thing comes first.
format: 2

facts:
  treasure-order:
    about: >
      the order of the rolls for what lies on one spot. In each case the first rolls are lost and all the others would
      be won.
    for: [mines, jungle, temple, olmecs-lair]
    parameters:
      spot:
        choices: {ground: open ground, nook: a nook, tunnel: a gap between two walls, grave: the block under a grave,
                  own-tile: a tile that is kept for treasure, open: open ground that has no Rock or Jar,
                  vault: a treasure vault}
    scene: before-levels
    set: {r2: $r1, r3: $r1, r4: $r1, r5: $r1, r6: $r1, r7: $r1, r8: $r1, r9: $r1, r10: $r1, r11: $r1, r12: $r1,
      level: 2, chest_until: 0}
    setup:
      - {force: 'roll("$file:$chain")', to: 1}
      - {force: 'roll("scripts/scrTreasureGen.gml:82")', to: arg1}
      - {force: 'roll("scripts/scrTreasureGen.gml:105")', to: arg1}
      - {if: won > 1, force: 'roll("$file:$r1")', to: arg1}
      - {if: won > 2, force: 'roll("$file:$r2")', to: arg1}
      - {if: won > 3, force: 'roll("$file:$r3")', to: arg1}
      - {if: won > 4, force: 'roll("$file:$r4")', to: arg1}
      - {if: won > 5, force: 'roll("$file:$r5")', to: arg1}
      - {if: won > 6, force: 'roll("$file:$r6")', to: arg1}
      - {if: won > 7, force: 'roll("$file:$r7")', to: arg1}
      - {if: won > 8, force: 'roll("$file:$r8")', to: arg1}
      - {if: won > 9, force: 'roll("$file:$r9")', to: arg1}
      - {if: won > 10, force: 'roll("$file:$r10")', to: arg1}
      - {if: won > 11, force: 'roll("$file:$r11")', to: arg1}
      - {if: won > 12, force: 'roll("$file:$r12")', to: arg1}
    steps:
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 2}
      - {force: 'roll("scripts/scrInitLevel.gml:148")', to: 1}
      - {force: 'roll("scripts/scrInitLevel.gml:181")', to: 1 + (won > $chest_until)}
      - start
      - wait: 1
        keep: global.currLevel = $level; global.madeUdjatEye = false; room_goto(level_room());
    variants:
      - {when: {thing: mines, spot: [grave, own-tile, vault]}, skip: it has no such spot}
      - {when: {thing: jungle}, unless: {spot: grave}, skip: its other spots are rolled as in the Mines}
      - {when: {thing: olmecs-lair}, unless: {spot: own-tile}, skip: it has no such spot}
      - {when: {thing: temple}, unless: {spot: vault}, skip: its other spots are rolled as in the Mines}
      - when: {spot: open}
        set: {file: scripts/scrTreasureGen.gml, chain: 116-133, r1: 122, r2: 123}
        each: {won: [1, 2]}
      - when: {spot: vault}
        set: {file: scripts/scrRoomGen4.gml, chain: 366-369, r1: 366, r2: 367, r3: 368}
        each: {won: [1, 2, 3, 4]}
        steps:
          - {force: 'roll("scripts/scrRoomGen4.gml:72")', to: 14}
          - start
          - wait: 1
            keep: global.currLevel = 15; global.cityOfGold = true; room_goto(level_room());
      - when: {spot: ground}
        set: {file: scripts/scrTreasureGen.gml, chain: 44-45,
              r1: 44}
        each: {won: [1, 2]}
      - when: {spot: nook}
        set: {file: scripts/scrTreasureGen.gml, chain: 55-93, chest_until: 2,
              r1: 55, r2: 58, r3: 65, r4: 69, r5: 73, r6: 80, r7: 89, r8: 90, r9: 91, r10: 92}
        each: {won: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
      - when: {spot: tunnel}
        set: {file: scripts/scrTreasureGen.gml, chain: 100-114,
              r1: 100, r2: 101, r3: 102, r4: 103, r5: 112, r6: 113}
        each: {won: [1, 2, 3, 4, 5, 6, 7]}
      - when: {spot: grave}
        set: {file: scripts/scrEntityGen.gml, chain: 198-201, level: 6,
              r1: 198, r2: 199, r3: 200}
        each: {won: [1, 2, 3, 4]}
      - when: {spot: own-tile}
        set: {file: scripts/scrRoomGen5.gml, chain: 179-184, level: 16,
              r1: 179, r2: 180, r3: 181, r4: 182, r5: 183}
        each: {won: [1, 2, 3, 4, 5, 6]}
    measure:
      made: distinct(within(call(instance_create), "$file:$chain"), object_get_name(arg2))
    results:
      made: {unit: things, says: "For $spot_words, $a has rolls for {}."}
      place: {unit: count, is: won, says: "For $spot_words, the rolls of $a that were tried in turn are numbers {}."}
