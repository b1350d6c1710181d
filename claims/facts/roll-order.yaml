# Which of a chain of rolls comes first.
format: 2

facts:
  roll-order:
    about: >
      the order of the rolls for one spot, or for what a container holds. In each case the first rolls are lost and all
      the others would be won, so the thing that is made is the one whose roll keeps the later ones from being made.
    for: [crate, jar, mines, jungle, ice-caves, temple]
    parameters:
      spot:
        choices: {contents: its contents, ceiling: a spot under a block, ground: a spot on a block, buried: a block of rock,
                  water: a spot on a block under water, graveyard: a spot on a block of a Restless Dead level}
    scene: before-levels
    set: {r2: $r1, r3: $r1, r4: $r1, r5: $r1, r6: $r1, r7: $r1, r8: $r1, r9: $r1,
      r10: $r1, r11: $r1, r12: $r1, r13: $r1, r14: $r1, r15: $r1, r16: $r1, r17: $r1, r18: $r1,
      graves: 2}
    only-with: chain
    setup:
      - {force: 'roll("$file:$chain")', to: 1}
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
      - {if: won > 13, force: 'roll("$file:$r13")', to: arg1}
      - {if: won > 14, force: 'roll("$file:$r14")', to: arg1}
      - {if: won > 15, force: 'roll("$file:$r15")', to: arg1}
      - {if: won > 16, force: 'roll("$file:$r16")', to: arg1}
      - {if: won > 17, force: 'roll("$file:$r17")', to: arg1}
      - {if: won > 18, force: 'roll("$file:$r18")', to: arg1}
    steps:
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 1}
      - {force: 'roll("scripts/scrInitLevel.gml:148")', to: $graves}
      - {force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:385")', to: 1}
      - start
      - wait: 1
        keep: |
          global.currLevel = first_level("$thing") + 1;
          global.hadDarkLevel = false;
          global.noDarkLevel = false;
          global.TombLord = false;
          room_goto(level_room());
    variants:
      - when: {thing: crate, spot: contents}
        set: {file: objects/oPlayer1/step.gml, chain: 617-635, r1: 617, r2: 618, r3: 619, r4: 620, r5: 621, r6: 622,
              r7: 623, r8: 624, r9: 625, r10: 626, r11: 627, r12: 628, r13: 629, r14: 630, r15: 631,
              r16: 632, r17: 633, r18: 634}
        each: {won: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
        scene: arena
        steps: [do: "stand(oCrate, 0)", {hold: up X, wait: 1}]
      - when: {thing: jar, spot: contents}
        set: {file: objects/oJar/destroy.gml, chain: 17-28, r1: 17, r2: 18, r3: 19, r4: 20, r5: 21, r6: 22, r7: 23}
        each: {won: [1, 2, 3, 4, 5, 6, 7]}
        scene: arena
        steps: [do: "stand(oJar, 40)", wait: 2, do: with (oJar) instance_destroy(), wait: 1]
      - when: {thing: mines, spot: ceiling}
        set: {file: scripts/scrEntityGen.gml, chain: 52-64, r1: 52-58, r2: 61, r3: 62, r4: 63, r5: 64}
        each: {won: [1, 2, 3, 4, 5]}
        # Neither a hanging lamp nor a Spring Trap is an oDrawnSprite. A Giant Spider makes its own webs.
        measure: &any-object {made: 'distinct(within(call(instance_create, arg2 != oWeb), "$file:$chain"), object_get_name(arg2))'}
      - when: {thing: mines, spot: ground}
        set: {file: scripts/scrEntityGen.gml, chain: 69-70, r1: 69, r2: 70}
        each: {won: [1, 2]}
      - when: {thing: jungle, spot: ceiling}
        set: {file: scripts/scrEntityGen.gml, chain: 271-272, r1: 271, r2: 272}
        each: {won: [1, 2]}
      - when: {thing: jungle, spot: ground}
        set: {file: scripts/scrEntityGen.gml, chain: 289-292, r1: 289, r2: 290, r3: 291, r4: 292}
        each: {won: [1, 2, 3, 4]}
      - when: {thing: jungle, spot: water}
        set: {file: scripts/scrEntityGen.gml, chain: 294-295, r1: 294, r2: 295}
        each: {won: [1, 2]}
      - when: {thing: jungle, spot: graveyard}
        set: {file: scripts/scrEntityGen.gml, chain: 282-283, r1: 282, r2: 283, graves: 1}
        each: {won: [1, 2]}
      - when: {thing: ice-caves, spot: ground}
        set: {file: scripts/scrEntityGen.gml, chain: 369-370, r1: 369, r2: 370}
        each: {won: [1, 2]}
        measure: *any-object
      - when: {thing: temple, spot: ground}
        set: {file: scripts/scrEntityGen.gml, chain: 457-466, r1: 457-462, r2: 465, r3: 466}
        each: {won: [1, 2, 3]}
      - when: {thing: mines, spot: buried}
        set: {file: objects/oBrick/create.gml, chain: 12-14, r1: 12, r2: 13, r3: 14}
        each: {won: [1, 2, 3]}
      - when: {thing: jungle, spot: buried}
        set: {file: objects/oLush/create.gml, chain: 11-13, r1: 11, r2: 12, r3: 13}
        each: {won: [1, 2, 3]}
      - when: {thing: ice-caves, spot: buried}
        set: {file: objects/oDark/create.gml, chain: 11-13, r1: 11, r2: 12, r3: 13}
        each: {won: [1, 2, 3]}
      - when: {thing: temple, spot: buried}
        set: {file: objects/oTemple/create.gml, chain: 12-14, r1: 12, r2: 13, r3: 14}
        each: {won: [1, 2, 3]}
    measure:
      made: distinct(within(create(oDrawnSprite), "$file:$chain"))
    results:
      made:
        unit: things
        says: "For $spot_words, $a has rolls for {}."
      place:
        unit: count
        is: won
        says: "For $spot_words, the rolls of $a that were tried in turn are numbers {}."
