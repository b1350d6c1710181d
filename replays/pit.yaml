# Temple levels with a sacrifice pit. Columns and rows are tiles, counted from the pit's top left corner.
format: 1

functions:
  # The level that is being played, as the scene temple-place names it.
  temple_place: |
    if (global.cityOfGold) return "city";
    return "level-" + string(global.currLevel);
  # The column of rooms that holds the pit, or -1.
  pit_column: |
    var k;
    for (k = 0; k < 4; k += 1) if (global.roomPath[k, 0] == 7) return k;
    return -1;
  pit_left: return 16 + 160 * pit_column();
  # Whether an x lies in the pit's column.
  in_pit: |
    if (arg0 < 16 or arg0 >= 656) return false;
    return global.roomPath[(arg0 - 16) div 160, 0] == 7;
  # Whether an object is at a column and row. It sees only active instances, which is all of them as a level loads.
  pit_has: return collision_point(pit_left() + 16 * arg0 + 8, 16 + 16 * arg1 + 8, arg2, 0, 0) > 0;
  # The open tiles of a row.
  pit_width: |
    var k, open;
    for (k = 0; k < 10; k += 1) open += 1 - pit_has(k, arg0, oSolid);
    return open;
  # The blocks from the left edge (arg1 = 0) or the right edge (9) of a row to its first open tile.
  pit_wall: |
    var k;
    while (k < 10 and pit_has(abs(arg1 - k), arg0, oSolid)) k += 1;
    return k;
  # The thinnest wall, and the narrowest and widest opening, from row arg0 to row arg1.
  pit_thinnest: |
    var r, found;
    found = 10;
    for (r = arg0; r <= arg1; r += 1) found = min(found, pit_wall(r, 0), pit_wall(r, 9));
    return found;
  pit_narrowest: |
    var r, found;
    found = 10;
    for (r = arg0; r <= arg1; r += 1) found = min(found, pit_width(r));
    return found;
  pit_widest: |
    var r, found;
    for (r = arg0; r <= arg1; r += 1) found = max(found, pit_width(r));
    return found;
  # How many rooms, from the top, the drop under the trap door goes through.
  pit_depth: |
    var r;
    r = 8;
    while (r < 32 and not pit_has(4, r, oSolid) and not pit_has(5, r, oSolid)) r += 1;
    return ceil(r / 8);
  # Whether the block at an x and y has no block on top of it.
  pit_floor: return not collision_point(arg0, arg1 - 16, oSolid, 0, 0);
  # How many instances of an object stand on a trap block.
  on_trap_blocks: return number(arg0, at(x, y + 10, oTrapBlock) != noone);
  # From the middle of the tile at an x to the middle of its room, in pixels.
  off_pit_middle: return abs((arg0 - 16) mod 160 - 72);
  pit_has_statue: return number(oXocBlock, in_pit(x)) > 0;
  # A row, next to the middle rooms' wall at column arg0, where the player can stand; or -1.
  pit_ledge: |
    var r;
    for (r = 9; r < 23; r += 1) if (not pit_has(arg0, r, oSolid) and pit_has(arg0, r + 1, oSolid)) return r;
    return -1;
  # Whether a point is inside the shaft, between the trap door and the pool.
  in_shaft: return arg0 >= pit_left() + 32 and arg0 < pit_left() + 128 and arg1 >= 144 and arg1 < 448;

scenes:
  temple-place:
    about: >
      A Temple level, by one variable: `place` is level-13, level-14, level-15 or city. With any, each seed picks
      one of the four, so that a sweep covers them all and never lays the same rooms twice.
    scene: temple-level
    with: {place: level-15}
    witness: {place: global.levelType == 3 and (place == "any" or place == temple_place())}
    setup:
      - do: |
          which = (place == "level-14") + 2 * (place == "level-15") + 3 * (place == "city");
          if (place == "any") which = abs(seed) mod 4;
          global.currLevel = min(13 + which, 15);
          if (which == 3) { global.cityOfGold = true; global.hasCrown = true; }

  pit-level:
    about: a Temple level whose roll for a sacrifice pit passes, on the frame that it loads
    scene: temple-place
    with: {pit: "yes"}

  quiet-pit:
    about: >
      A sacrifice pit level whose rolls for monsters and traps all miss. In the City, `statue` is the pit's room
      (pit) or another (away).
    scene: pit-level
    with: {dark: "no", statue: away}
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:420")', to: 2}
      - {force: 'roll("scripts/scrEntityGen.gml:457-467")', to: 2}
      - {force: 'roll("scripts/scrEntityGen.gml:503-506")', to: 2}
      - {force: 'roll("scripts/scrLevelGen.gml:136")', to: (pit_column() + 4 + 2 * (statue == "away")) mod 4}

  tempted-temple:
    about: >
      A Temple level where every roll that could bring an altar, an idol room, a Kissing Parlor or a Damsel comes
      out that way if it can. `shop` decides the roll for a shop.
    scene: temple-place
    with: {shop: true}
    setup:
      - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 3 - 2 * shop}
      - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}
      - {force: 'roll("scripts/scrRoomGen4.gml:72")', to: 12}
      - {force: 'roll("scripts/scrRoomGen4.gml:80-88")', to: arg1}
      - {force: 'roll("scripts/scrRoomGen4.gml:155-188")', to: arg1}
      - {force: 'roll("scripts/scrTreasureGen.gml:73")', to: 1}

  straight-temple:
    about: >
      A Temple level whose path goes straight down from the entrance's column, `entrance`, with side rooms all round
      it; the pit, if any, is in the first column
    scene: temple-place
    with: {entrance: 2}
    setup:
      - {force: 'roll("scripts/scrLevelGen.gml:25")', to: entrance}
      - {force: 'roll("scripts/scrLevelGen.gml:33")', to: 0}
      - {force: 'roll("scripts/scrLevelGen.gml:92-94")', to: 5}

  pit-top:
    about: the player stands at the pit's idol
    scene: quiet-pit
    steps:
      - do: oPlayer1.x = lowest(oGoldIdol, x); oPlayer1.y = lowest(oGoldIdol, y) - 4
      - wait: 12

  pit-lift:
    about: the player lifts the pit's idol
    scene: pit-top
    steps: [start, play: pick-up]

  pit-fall:
    about: the player lifts the pit's idol, and all that falls has time to land and burn
    scene: pit-lift
    steps: [wait: 130]

  pit-lift-far-block:
    about: the player lifts the pit's idol with one outer trap block moved to `gap` pixels from him
    scene: pit-top
    with: {gap: 120}
    steps:
      - press: down
      - wait: 4
      - do: |
          moved = find(oTrapBlock, x == pit_left() + 48);
          moved.x = oPlayer1.bbox_right + gap; moved.y = oPlayer1.y - 8
      - start
      - {hold: X, wait: 2}

  pit-bombed:
    about: a bomb goes off `height` pixels over the pit's idol, while the player waits on the edge of the mound
    scene: quiet-pit
    with: {height: 0}
    steps:
      - require: not pit_has(0, 6, oSolid)
      - do: oPlayer1.x = pit_left() + 8; oPlayer1.y = 120
      - wait: 12
      - do: |
          lit = instance_create(lowest(oGoldIdol, x), lowest(oGoldIdol, y) - height, oBomb);
          lit.armed = true; lit.alarm[1] = 1;
      - wait: 15

  pit-pool:
    about: >
      The player hangs in the shaft, `gap` pixels over the tile `spout` of the pool's surface. Tiles that spurt do
      so as often as the game allows.
    scene: quiet-pit
    with: {gap: 100}
    setup:
      - {force: 'roll("objects/oLava/create.gml:4")', to: arg0}
    steps:
      - do: spout = find(oLava, x == pit_left() + 80 and y == lowest(oLava, y, in_pit(x)))
      - do: hang_x = pit_left() + 80; hang_y = lowest(oLava, y, in_pit(x)) - gap

  pit-hang:
    about: >
      Holds the player at `hang_x`, `hang_y` for `hang` frames, with no weight. The view looks down, since the game
      stops everything far enough outside the view, and that would hide the lava's own range.
    with: {hang: 120}
    steps:
      - wait: hang
        keep: |
          oPlayer1.x = hang_x; oPlayer1.y = hang_y;
          oPlayer1.yVel = 0; oPlayer1.grav = 0; oPlayer1.gravityIntensity = 0;
          view_yview[0] = min(hang_y - 32, room_height - view_hview[0]);

  pit-magma:
    about: every tile of the pool's surface spurts one blob of magma, and the blobs have time to land
    scene: pit-pool
    with: {hang: 200}
    setup:
      - {force: 'roll("scripts/scrSetupWalls.gml:413")', to: 2 - in_pit(x)}
      - {force: 'roll("objects/oLava/step.gml:12")', to: 1}
    steps: [play: pit-hang]

  pit-damsel-held:
    about: the player has picked up the level's Damsel; with `pit` no, she is an ordinary one. The level has an altar
    scene: quiet-pit
    setup:
      - {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}
      - {force: 'roll("scripts/scrTreasureGen.gml:73")', to: 1}
    steps:
      - require: number(oDamsel, not forSale) == 1 and number(oSacAltarRight) == 1
      - do: oPlayer1.x = lowest(oDamsel, x); oPlayer1.y = lowest(oDamsel, y)
      - wait: 12
      - start
      - play: pick-up

  pit-next-level:
    about: from the screen between levels on to the next level
    steps:
      - wait: 2
      - {hold: X, wait: 2}
      - until: oTransition.drawLoot == 2
      - wait: 2
      - {hold: X, until: isLevel()}
