# An Arrow Trap, and what moves in front of it.
format: 1

scenes:
  before-arrow-trap:
    about: >
      An Arrow Trap is made on the floor, facing to one `side` (-1 or 1). With `wall` above 0, a block stands in its row
      beyond that many open tiles. Measuring starts before its first step.
    scene: attack-room
    with: {side: -1, wall: 0}
    steps:
      - do: |
          if (side < 0) trap = instance_create(208, 128, oArrowTrapLeft); else trap = instance_create(208, 128, oArrowTrapRight);
          if (wall > 0) instance_create(208 + 16 * side * (wall + 1), 128, oBlock);
          global.sndArrowTrap = "twang";
      - start
      - wait: 2

  crossing-arrow-trap:
    about: a `comer` drops into the trap's row, three tiles before it; with `drop` 0 it is put down there at rest
    scene: before-arrow-trap
    with: {comer: oPlayer1, drop: 24}
    steps:
      - do: |
          if (comer == "oPlayer1") mover = oPlayer1.id; else mover = instance_create(0, 0, monster_named(comer));
          mover.x = 216 + 48 * side + mover.sprite_xoffset - mover.sprite_width / 2;
          mover.y = 144 - drop + mover.sprite_yoffset - mover.sprite_height;
          if (comer == "oBoulder") mover.bounced = true;
      - {wait: 16, until: appears(oArrow)}
