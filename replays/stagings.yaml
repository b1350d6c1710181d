# Stagings that many facts and claims share: a plain generated level, and one that is emptied.
format: 1

functions:
  # Makes an object stand on the arena's floor, its middle arg1 pixels to the right of where the player starts.
  stand: |
    made = instance_create(200 + arg1, 144, arg0);
    made.x += 200 + arg1 - (made.bbox_left + made.bbox_right + 1) div 2;
    made.y += 159 - made.bbox_bottom;
    with (made) if (variable_local_exists("forSale")) { forSale = false; cost = 0; }
    return made;

scenes:
  plain-level:
    about: a generated level that is special only in the ways that its variables ask for
    scene: level
    with:
      level: 2
      dark: "no"
      snakes: false
      graveyard: false
      flooded: false
      market: false
      yetis: false
      aliens: false
      pit: false
      city: false
      hedjet: false
      shop: false
    setup:
      - {force: 'roll("scripts/scrLevelGen.gml:148")', to: 2 - snakes}
      - {force: 'roll("scripts/scrInitLevel.gml:148")', to: 2 - graveyard}
      - {force: 'roll("objects/oTransition/step.gml:22")', to: 2 - flooded}
      - {force: 'roll("scripts/scrLevelGen.gml:222")', to: 2 - aliens}
      - {force: 'roll("scripts/scrLevelGen.gml:234")', to: 2 - yetis}
      - {force: 'roll("scripts/scrLevelGen.gml:71")', to: 2 - pit}
      - {if: shop, force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
      # A market leaves the row under its rooms as the levels before it set it.
      - {if: market, do: "global.genBlackMarket = true; for (k = 0; k < 4; k += 1) global.roomPath[k, 4] = 0"}
      - {if: yetis or aliens, do: global.madeMoai = true}
      - {if: city, do: global.cityOfGold = true}
      - {if: hedjet, do: global.hasCrown = true}

  emptied:
    about: >
      The level's contents are moved out of play, and the player stands on a bare floor. They are not destroyed,
      since that would run their own code.
    steps:
      - do: |
          instance_activate_all();
          with (oDrawnSprite) if (object_index != oPlayer1) y -= 4000;
          with (oWeb) y -= 4000;
          with (oOlmec) instance_destroy();
          for (column = 1; column < 41; column += 1) instance_create(16 * column, 160, oBlock);
          with (oPlayer1) { x = 200; y = 152; active = true; }
          view_object[0] = oPlayer1; view_hborder[0] = 160; view_vborder[0] = 96;
      - wait: 3

  arena:
    about: a bare floor, and hearts to spare; `stand` puts an object on it
    scene: plain-level
    steps: [play: emptied, do: global.plife = 50, wait: 12, reseed, start]

  loot-shown:
    about: the player collects `taken` of a `loot`, and the screen between levels draws them
    scene: arena
    with: {taken: 2}
    steps:
      - do: repeat (taken) stand(object_by_name(loot), 0)
      - wait: 24
      - do: room_goto(rTransition1)
      - wait: 2
      - {wait: 400, until: oTransition.drawLoot == 2}

  sun-room:
    about: the Sun Room sends its next danger to a player who has `points_had` points
    scene: title
    with: {points_had: 0}
    steps: [do: room_goto(rSun), wait: 3, do: "with (oSunRoom) { points = points_had; alarm[0] = 1; }", start, wait: 4]
