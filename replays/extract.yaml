# The stagings that extracted claims use. ../claims/vocabulary.yaml says which words and conditions call for each.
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
  first-level:
    about: level 1, reached by key presses alone, so that `wikiproof seek` can write a replay of it
    replay: first-level.txt
    steps:
      - until: instance_exists(oPlayer1) and room == rTitle
      - {hold: left, until: "oPlayer1.x <= lowest(oXStart, x, object_index == oXStart) + 14"}
      - wait: 10
      - {hold: up, wait: 2}
      - until: isLevel()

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
    about: a bare floor, and hearts to spare; the scenes below put the object `kind` on it, as `thing`
    scene: plain-level
    steps: [play: emptied, do: global.plife = 50, wait: 12, reseed, start]

  made:
    about: the thing is made at a distance, and left alone
    steps: [start, do: "thing = stand(kind, 112)"]

  beside:
    about: the thing is put on the floor, `gap` pixels to the player's right
    steps: [do: "thing = stand(kind, gap)", start]

  overhead:
    about: the thing hangs from a block, `gap` pixels above the player
    steps:
      - do: thing = stand(kind, 0); thing.x = 192; thing.y -= gap; instance_create(192, thing.y - 16, oBlock)
      - start

  approached:
    about: the thing is made near the player, who stands still
    steps: [start, do: "thing = stand(kind, 40)"]

  touched:
    about: the thing appears where the player stands
    steps: [do: "thing = stand(kind, 0)", start]

  lifted:
    about: the player picks the thing up
    steps: [do: "thing = stand(kind, 0)", wait: 4, start, play: pick-up]

  opened:
    about: the player holds up and presses attack before the thing
    steps: [do: "thing = stand(kind, 0)", press: up, wait: 4, start, {hold: X, wait: 2}, release: up]

  used:
    about: the player picks the thing up, and presses attack
    steps: [do: "thing = stand(kind, 0)", wait: 4, play: pick-up, wait: 4, start, {hold: X, wait: 2}]

  stolen:
    about: the player picks the thing up as a ware that is not paid for, outside any shop
    steps: [do: "thing = stand(kind, 0); thing.cost = 1", wait: 4, start, play: pick-up]

  carried-out:
    about: the player picks the thing up, with any trap of its own turned off, and an exit appears where he stands
    steps:
      - do: thing = stand(kind, 0); thing.trigger = false
      - wait: 4
      - play: pick-up
      - start
      - do: instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)

  bought:
    about: the player, with money enough, takes a generated shop's ware and pays for it
    steps:
      - do: thing = find(kind, forSale and cost > 0 and isInShop(x, y))
      - require: thing != noone
      - do: oPlayer1.x = thing.x; oPlayer1.y = thing.y; global.money = 1000000
      - wait: 12
      - play: pick-up
      - require: oPlayer1.holdItem == thing
      - start
      - {hold: P, wait: 2}

  struck:
    about: the player turns right and attacks the thing with what he holds; it is put in reach as the blow lands
    steps:
      - {hold: right, wait: 1}
      - wait: 4
      - {hold: X, wait: 5}
      - do: thing = stand(kind, 20)
      - start

  struck-with:
    about: the player picks up `weapon`, and strikes
    steps: [do: "stand(weapon, 0)", wait: 4, play: pick-up, wait: 2, play: struck]

  shot-with:
    about: the player picks up `weapon`, turns right and shoots or throws it at the thing
    steps:
      - do: stand(weapon, 0)
      - wait: 4
      - play: pick-up
      - {hold: right, wait: 1}
      - wait: 4
      - do: thing = stand(kind, 20)
      - start
      - {hold: X, wait: 2}

  stomped:
    about: the player drops a short way onto the thing
    steps:
      - do: oPlayer1.y -= 40
      - until: oPlayer1.y > 126
      - do: thing = stand(kind, 0)
      - start

  blown-up:
    about: an explosion goes off at the thing
    steps: [do: "thing = stand(kind, 112)", start, do: "instance_create(312, 140, oExplosion)"]

  killed:
    about: the thing is left with no hit points
    steps: [do: "thing = stand(kind, 112); thing.hp = 0", start]

  flung:
    about: the thing flies at the player
    steps: [do: "thing = stand(kind, -32); thing.y -= 8; thing.xVel = 8", start]
