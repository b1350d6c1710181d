# Idol rooms, lifting an idol, its traps, and cashing it in.
format: 1

functions:
  # The number of the room that holds a point.
  room_number: return scrGetRoomX(arg0) + 4 * scrGetRoomY(arg1);
  # The number of the room that holds the object's first instance, or -1.
  room_with: |
    if (number(arg0) == 0) return -1;
    return room_number(lowest(arg0, x), lowest(arg0, y));
  # Whether the room that is being built lies off the path.
  side_room: |
    if (scrGetRoomX(x) == global.startRoomX and scrGetRoomY(y) == global.startRoomY) return false;
    return global.roomPath[scrGetRoomX(x), scrGetRoomY(y)] == 0;
  # Where the level's idol is, or 0.
  x_of_idol: return total(oGoldIdol, x);
  y_of_idol: return total(oGoldIdol, y);
  holding_idol: return number(oGoldIdol, held) > 0;
  # The level that the scene idol-level builds for an area and its `later`.
  idol_level: |
    if (arg0 == "city" or arg0 == "city-pit") return 15;
    if (arg0 == "graveyard") return first_level("jungle") + arg1;
    if (arg0 == "pit") return min(first_level("temple") + arg1, 15);
    return min(first_level(arg0) + arg1, 15);
  # The level that is being played, as the scene idol-level names it.
  idol_area: |
    if (global.levelType == 0) return "mines";
    if (global.levelType == 1 and global.cemetary) return "graveyard";
    if (global.levelType == 1) return "jungle";
    if (global.levelType == 2) return "ice-caves";
    if (global.levelType != 3) return "";
    if (global.cityOfGold and global.sacrificePit) return "city-pit";
    if (global.cityOfGold) return "city";
    if (global.sacrificePit) return "pit";
    return "temple";
  rolling: return number(oBoulder, xVel != 0) > 0;
  # Puts the player at a point with the view on him, so that what is there wakes up at once.
  put_player: |
    instance_activate_all();
    with (oPlayer1) { x = arg0; y = arg1; xVel = 0; yVel = 0; fallTimer = 0; }
    with (oItem) if (held) { x = arg0; y = arg1; }
    view_xview[0] = max(0, min(arg0 - view_wview[0] / 2, room_width - view_wview[0]));
    view_yview[0] = max(0, min(arg1 - view_hview[0] / 2, room_height - view_hview[0]));

scenes:
  idol-level:
    about: >
      A level of `area`, `later` levels after the area's first. Beside the four areas, `area` can be graveyard, pit,
      city or city-pit. `build` sends every side room's rolls towards an idol room, and `shop` asks for a shop.
    scene: level
    with: {level: 2, dark: "no", area: mines, later: 1, build: true, shop: false}
    witness: {area: ever(isLevel() and not global.customLevel and idol_area() == area)}
    setup:
      - do: |
          home = area;
          if (area == "graveyard") home = "jungle";
          if (area == "pit" or area == "city" or area == "city-pit") home = "temple";
          global.currLevel = min(first_level(home) + later, 15);
          if (area == "city" or area == "city-pit") { global.currLevel = 15; global.cityOfGold = true; }
      - {force: 'roll("scripts/scrLevelGen.gml:71")', to: 2 - (area == "pit" or area == "city-pit")}
      - {force: 'roll("scripts/scrInitLevel.gml:148")', to: 2 - (area == "graveyard")}
      - {if: shop, force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
      - {if: build, play: idol-rolls}

  idol-rolls:
    about: each side room is built as one, misses the altar's roll and makes the idol's
    steps:
      - {force: 'roll("scripts/scrRoomGen.gml:87-98")', to: arg1}
      - {force: 'roll("scripts/scrRoomGen2.gml:79")', to: 1}
      - {force: 'roll("scripts/scrRoomGen2.gml:81-92")', to: arg1}
      - {force: 'roll("scripts/scrRoomGen3.gml:68")', to: 1}
      - {force: 'roll("scripts/scrRoomGen3.gml:70-81")', to: arg1}
      - {force: 'roll("scripts/scrRoomGen4.gml:68")', to: arg1}
      - {force: 'roll("scripts/scrRoomGen4.gml:75-86")', to: arg1}

  idol-in-row:
    about: a level that has a side room in the row of rooms `row`, counted from 0
    scene: idol-level
    with: {row: 0}
    witness: {made: count(create(oEntrance)) == 1}
    steps:
      - require: not global.yetiLair and number(oRoom, scrGetRoomY(y) == row and side_room()) > 0

  idol-planted:
    about: a Mines level with no idol room is generated around an idol that waits at (`gap`, 328), beside the left wall
    scene: idol-level
    with: {gap: 48}
    setup:
      - {force: 'roll("scripts/scrRoomGen.gml:98")', to: 1}
      - do: with (instance_create(gap, 328, oGoldIdol)) persistent = true

  idol-room:
    about: the player stands over the level's own idol, at (`idol_x`, `idol_y`); monsters and other loot are taken away
    scene: idol-level
    steps:
      - require: number(oGoldIdol) > 0 and number(oShopkeeper) == shop
      - do: |
          instance_activate_all();
          with (oEnemy) if (object_index != oShopkeeper) instance_destroy();
          with (oItem) if (type != "Gold Idol" and cost == 0) { breakPieces = false; instance_destroy(); }
          with (oTreasure) instance_destroy();
          with (oArrowTrapTest) instance_destroy();
          with (oSmashTrap) instance_destroy();
          with (oFakeBones) instance_destroy();
          with (oWeb) instance_destroy();
          idol_x = oGoldIdol.x; idol_y = oGoldIdol.y;
          put_player(idol_x, idol_y - 4);
      - wait: 2

  idol-lifted:
    about: the player lifts the level's idol; measuring starts just before
    scene: idol-room
    steps: [start, play: pick-up]

  idol-at-exit:
    about: the player, holding the level's idol, is put before the exit; measuring starts there
    scene: idol-lifted
    witness:
      level: first(start(), isLevel() and global.currLevel == idol_level(area, later))
      holding: first(start(), holding_idol() and not global.customLevel)
    steps:
      - wait: 2
      - do: put_player(lowest(oExit, x, type == "Exit") + 8, lowest(oExit, y, type == "Exit") + 8)
      - start

  idol-carried-out:
    about: he goes through the exit with it, up to the screen between levels
    scene: idol-at-exit
    witness: {left: number(oTransition) > 0}
    steps:
      - wait: 4
      - {hold: up, wait: 2}
      - until: instance_exists(oTransition)

  carry-out:
    about: the player is put before the exit with what he holds, and goes through it, up to the screen between levels
    steps:
      - wait: 2
      - do: put_player(lowest(oExit, x, type == "Exit") + 8, lowest(oExit, y, type == "Exit") + 8)
      - wait: 4
      - {hold: up, wait: 2}
      - until: instance_exists(oTransition)

  idol-blasted:
    about: >
      An explosion that breaks no block throws the Jungle's idol about while the player hangs above it. He goes to
      where it lands, lifts it and puts it down. Measuring starts before the explosion.
    scene: idol-room
    with: {area: jungle}
    steps:
      - do: with (oSolid) invincible = true
      - start
      - do: instance_create(idol_x + 8, idol_y + 8, oExplosion)
      - {wait: 90, keep: "put_player(idol_x, idol_y - 72)"}
      - do: put_player(oGoldIdol.x, oGoldIdol.y - 4)
      - wait: 2
      - play: pick-up
      - play: set-down

  set-down:
    about: the player crouches and presses attack, which puts down what he holds
    steps:
      - press: down
      - wait: 4
      - {hold: X, wait: 2}
      - release: down
      - wait: 10

  idol-in-shop:
    about: >
      The player holds the level's idol in its shop, `gap` pixels from the Shopkeeper towards the door, which is on
      the side `door` (1 or -1). The goods are taken away. Measuring starts there.
    scene: idol-lifted
    with: {shop: true, gap: 48}
    steps:
      - do: |
          instance_activate_all();
          with (oItem) if (not held) instance_destroy();
          door = sign(oSign.x - oShopkeeper.x);
          put_player(oShopkeeper.x + door * gap, oShopkeeper.y + 8);
      - wait: 4
      - start

  idol-sold:
    about: he puts it down there
    scene: idol-in-shop
    steps: [wait: 4, play: set-down]

  idol-dropped-in-shop:
    about: the idol is let fall on the shop's floor exactly `gap` pixels from the Shopkeeper, with the player beside him
    scene: idol-lifted
    with: {shop: true, gap: 48}
    steps:
      - do: |
          instance_activate_all();
          with (oItem) if (not held) instance_destroy();
          door = sign(oSign.x - oShopkeeper.x);
          put_player(oShopkeeper.x + door * 32, oShopkeeper.y + 8);
          oPlayer1.holdItem = 0;
          with (oGoldIdol) { held = false; x = oShopkeeper.x + door * gap; y = oShopkeeper.y + 10; }

  boulder-run:
    about: >
      The Mines' idol is lifted in a room opened into a level corridor from wall to wall. The player then hangs out of
      harm's way on the side `way` (1 or -1). `obstacle` is none, bricks, or one block that cannot be broken (hard).
      Measuring starts as the boulder appears.
    scene: idol-lifted
    with: {way: 1, obstacle: none}
    witness: {way: 'first(frames(rolling()), sign(oPlayer1.x - oBoulder.xstart)) == way'}
    steps:
      - require: idol_x > 160 and idol_x < 496
      - do: |
          instance_activate_all();
          ground = idol_y + 4;
          with (oSolid)
            if (not invincible and y <= ground and y > ground - 112) { cleanDeath = true; instance_destroy(); }
          for (column = 16; column < 656; column += 16) instance_create(column, ground, oBrick);
          if (obstacle == "bricks") for (column = 0; column < 3; column += 1)
            instance_create(idol_x - 8 + way * (104 + 16 * column), ground - 16, oBrick);
          if (obstacle == "hard") with (instance_create(idol_x - 8 + way * 104, ground - 16, oBrick)) invincible = true;
          instance_create(idol_x - 8 + way * 56, ground - 64, oBrick);
          put_player(idol_x + way * 56, ground - 72);
      - until: instance_exists(oBoulder)
      - start

  boulder-bombed:
    about: a lit bomb goes off beside the boulder as it falls; of its rolls for rocks, all but the first miss
    scene: boulder-run
    witness: {way: "", blown: count(create(oExplosion)) + number(oExplosion) > 0}
    steps:
      - {force: 'roll("objects/oExplosion/collision_oBoulder.gml:5", arg0 == 1)', to: arg1}
      - do: |
          with (oSolid) invincible = true;
          with (instance_create(oBoulder.x - 20, oBoulder.y + 16, oBomb)) { armed = true; alarm[1] = 3; }
      - start
      - wait: 8

  idol-in-hand:
    about: the player stands on a long floor and holds `thing`, an idol or a rock; he has first picked up `worn`
    level: |
      1000000000000000000000001
      10000000000@W0T0000000001
      1111111111111111111111111
    tiles: {W: worn, T: thing}
    stocks: {bombs: stock}
    with: {thing: oGoldIdol, worn: empty, stock: 4}
    keys: right until oPlayer1.x >= oEntrance.x + 20, wait 8, lift, right until oPlayer1.x >= oEntrance.x + 52, wait 8, lift, wait 10

  idol-and-far-block:
    about: >
      the idol is lifted with one more trap block, `far_block`, level with the player and `gap` pixels towards the
      level's middle
    scene: idol-room
    with: {gap: 48}
    steps:
      - do: far_block = instance_create(idol_x - 8 + gap * sign(room_width / 2 - idol_x), idol_y - 12, oTrapBlock)
      - start
      - play: pick-up

  idol-among-doors:
    about: the Temple's idol is lifted with its doors replaced by a `layout` (row or column) of doors one pixel apart
    scene: idol-room
    with: {area: temple, layout: row}
    steps:
      - press: down
      - wait: 4
      - do: |
          with (oDoor) instance_destroy();
          for (offset = -128; offset <= 128; offset += 1)
            if (layout == "row") instance_create(idol_x + offset, idol_y - 80, oDoor);
            else instance_create(idol_x + 24, idol_y + offset, oDoor);
      - start
      - {hold: X, wait: 2}

  let-go-and-lift:
    about: >
      the player lets go of the idol (`let_go` is set-down or throw), waits for it to land, steps up to it and lifts
      it
    with: {let_go: set-down}
    steps:
      - {if: let_go == "set-down", press: down}
      - wait: 4
      - {hold: X, wait: 2}
      - release: down
      - until: oGoldIdol.colBot and oGoldIdol.yVel == 0 and abs(oGoldIdol.xVel) < 1
      - do: put_player(oGoldIdol.x, oGoldIdol.y - 4)
      - play: pick-up

  idol-lifted-thrice:
    about: the level's idol is lifted three times, on a floor of bricks that outlasts its trap
    scene: idol-room
    steps:
      - do: for (offset = -88; offset < 88; offset += 16) instance_create(idol_x + offset, idol_y + 4, oBrick)
      - start
      - play: pick-up
      - play: let-go-and-lift
      - play: let-go-and-lift
