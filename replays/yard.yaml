# An open floor on which to carry, throw and blow up things.
format: 1

functions:
  # Makes a free arg0 (an object or its name), arg1 pixels to the right of the player and arg2 below him.
  put_near: |
    var kind, placed;
    kind = arg0;
    if (is_string(kind)) kind = object_by_name(kind);
    placed = instance_create(oPlayer1.x + arg1, oPlayer1.y + arg2, kind);
    with (placed) { self.cost = 0; self.forSale = false; }
    return placed;

  # Makes the columns of rooms from arg0 to arg1 a shop, and no others.
  mark_shop: |
    for (column = 0; column < 4; column += 1) for (row = 0; row < 4; row += 1)
      global.roomPath[column, row] = 1 + 3 * (column >= arg0 and column <= arg1);

scenes:
  yard:
    about: the player stands at (344, 184), facing right, on a floor as wide as the level and with nothing buried in it
    level: "0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n00000000000000000000@\n1111111111111111111111111111111111111111\n1111111111111111111111111111111111111111"
    stocks: {hearts: 99}
    steps:
      - do: instance_activate_all(); with (oItem) instance_destroy(); with (oTreasure) instance_destroy()
      - do: with (oPlayer1) facing = RIGHT
      - wait: 12
      - start

  yard-holding:
    about: he has lifted `piece`, which is a `load`
    scene: yard
    with: {load: oRock}
    steps: [do: "piece = put_near(load, 0, 0)", play: pick-up, wait: 6, start]

  seen-through:
    about: "`piece`, a `load`, lies in the block `cover`; the player then puts on a `gear`"
    scene: yard
    with: {load: oGloves, gear: oSpectacles, rock: oBrick}
    steps: [do: "cover = put_near(rock, 56, -8); piece = put_near(load, 64, 0); put_near(gear, 0, 0)", start, wait: 2, play: pick-up, wait: 2]

  take-aim:
    about: he walks the `way` (-1 or 1), and holds the keys for an `aim` (ahead, up, down, or down in the `air`)
    steps:
      - {if: way < 0, hold: left, wait: 6}
      - {if: way > 0, hold: right, wait: 6}
      - {if: aim == "air", hold: Z, wait: 3}
      - {if: aim == "up", press: up}
      - {if: aim == "down" or aim == "air", press: down}

  yard-blast:
    about: >
      For one step, an explosion touches `piece`, a `load` that drifts right at 1 in the air. The piece is on the
      explosion's `side` (-1 left, 1 right) and `under` it (1) or over it (-1).
    scene: yard
    with: {load: oRock, side: 1, under: -1}
    steps:
      - do: piece = put_near(load, 80, -64); with (piece) xVel = 1; put_near(oExplosion, 81 - 6 * side, -64 - 6 * under)
      - start
      - wait: 1
      - do: with (oExplosion) instance_destroy()
      - wait: 2

  monkey-theft:
    about: a Monkey clings to the player, and takes a rope if `takes_rope`, or else a bomb
    steps:
      - {force: 'roll("objects/oMonkey/step.gml:200")', to: 2}
      - {force: 'roll("objects/oMonkey/step.gml:244")', to: 2 - takes_rope}
      - do: put_near(oMonkey, -8, -8)
      - {wait: 200, until: appears(oItem)}
      - do: with (oMonkey) y -= 4000

  leave-here:
    about: an exit is put where the player stands, and he steps into it
    steps: [do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)", {hold: up, wait: 3}]
