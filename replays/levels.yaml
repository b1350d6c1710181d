# How a level is entered, and moves that many scenes share.
format: 1

functions:
  # The first level of an area, by the area's name.
  first_level: |
    if (arg0 == "mines") return 1;
    if (arg0 == "jungle") return 5;
    if (arg0 == "ice-caves") return 9;
    if (arg0 == "temple") return 13;
    return 16;

scenes:
  title:
    about: the title screen, with the intro skipped
    steps:
      - wait: 20
      - {hold: X, wait: 2}
      - wait: 38
      - {hold: X, wait: 2}
      - until: room == rTitle

  level:
    about: >
      A generated level, on the frame that it loads. It is entered through the screen between levels, which decides
      whether it may be dark or have a lake. `took` is the seconds spent on the level before: 20 or fewer rule out
      a dark one. `dark` is any, yes or no.
    scene: title
    with: {level: 1, took: 30, dark: any}
    steps:
      - do: |
          global.firstTime = false; global.usedShortcut = false; global.hadDarkLevel = false;
          global.currLevel = level; global.xtime = 1000 * took;
          room_goto(rTransition1);
      - wait: 2
      - {hold: X, wait: 2}
      - until: oTransition.drawLoot == 2
      - wait: 2
      - reseed
      - {if: dark != "any", force: 'roll("scripts/scrInitLevel.gml:169")', to: 1 + (dark == "no")}
      - {hold: X, until: isLevel()}

  temple-level:
    about: a Temple level; `pit` is any, yes or no; `city` makes level 15 the City of Gold, as its door does
    scene: level
    with: {level: 14, pit: any, city: false, hedjet: false}
    witness:
      place: global.currLevel == level and global.cityOfGold == city
      pit: pit == "any" or global.sacrificePit == (pit == "yes")
      dark: dark == "any" or global.darkLevel == (dark == "yes")
    setup:
      - {if: pit != "any", force: 'roll("scripts/scrLevelGen.gml:71")', to: 1 + (pit == "no")}
      - {if: city, do: global.cityOfGold = true}
      - {if: hedjet, do: global.hasCrown = true}

  city:
    about: the City of Gold, entered with the Hedjet that its door asks for
    scene: temple-level
    with: {level: 15, city: true, hedjet: true}

  pick-up:
    about: the player crouches and presses attack; the mark `picked` is the frame before the press
    steps:
      - press: down
      - wait: 4
      - mark: picked
      - {hold: X, wait: 2}
      - release: down

  take-exit:
    about: the player is put before the exit and goes through it, up to the screen between levels
    steps:
      - do: |
          oPlayer1.x = lowest(oExit, x, type == "Exit") + 8;
          oPlayer1.y = lowest(oExit, y, type == "Exit") + 8;
      - wait: 6
      - {hold: up, wait: 2}
      - until: instance_exists(oTransition)
