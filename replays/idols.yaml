# Idol rooms, lifting an idol, its traps, and cashing it in.
format: 1

functions:
  # The number of the room that holds a point.
  room_number: return scrGetRoomX(arg0) + 4 * scrGetRoomY(arg1);
  # The number of the room that holds the object's first instance, or -1.
  room_with: |
    if (number(arg0) == 0) return -1;
    return room_number(lowest(arg0, x), lowest(arg0, y));
  # Puts the player at a point with the view on him, so that what is there wakes up at once.
  put_player: |
    instance_activate_all();
    with (oPlayer1) { x = arg0; y = arg1; xVel = 0; yVel = 0; fallTimer = 0; }
    view_xview[0] = median(0, arg0 - view_wview[0] / 2, room_width - view_wview[0]);
    view_yview[0] = median(0, arg1 - view_hview[0] / 2, room_height - view_hview[0]);

scenes:
  idol-level:
    about: >
      A level of `area`, `later` levels after the area's first. Beside the four areas, `area` can be graveyard, pit,
      city or city-pit. `build` sends every side room's rolls towards an idol room, and `shop` asks for a shop.
    scene: level
    with: {level: 2, dark: "no", area: mines, later: 1, build: true, shop: false}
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
    steps:
      - wait: 2
      - do: put_player(lowest(oExit, x, type == "Exit") + 8, lowest(oExit, y, type == "Exit") + 8)
      - start

  idol-carried-out:
    about: he goes through the exit with it, up to the screen between levels
    scene: idol-at-exit
    steps:
      - wait: 4
      - {hold: up, wait: 2}
      - until: instance_exists(oTransition)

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
      Measuring starts before the boulder comes, and the scene ends as it appears.
    scene: idol-lifted
    with: {way: 1, obstacle: none}
    steps:
      - require: idol_x > 160 and idol_x < 496
      - do: |
          instance_activate_all();
          ground = idol_y + 4;
          with (oSolid) if (not invincible and y <= ground and y > ground - 112) { cleanDeath = true; instance_destroy(); }
          for (column = 16; column < 656; column += 16) instance_create(column, ground, oBrick);
          if (obstacle == "bricks") for (column = 0; column < 3; column += 1)
            instance_create(idol_x - 8 + way * (104 + 16 * column), ground - 16, oBrick);
          if (obstacle == "hard") with (instance_create(idol_x - 8 + way * 104, ground - 16, oBrick)) invincible = true;
          instance_create(idol_x - 8 + way * 56, ground - 64, oBrick);
          put_player(idol_x + way * 56, ground - 72);
      - start
      - until: instance_exists(oBoulder)
