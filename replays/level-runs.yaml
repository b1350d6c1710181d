# Ways into a game, runs of levels one after another, and a shop on a chosen side of the path.
format: 1

functions:
  # Whether this text is the first line of the message.
  is_message: return global.message != "" and string(arg0) == global.message;
  # Whether the path crosses this room or leaves it downward; whether a room in this column and row can hold a shop.
  on_way: return global.roomPath[arg0, arg1] == 1 or global.roomPath[arg0, arg1] == 2;
  by_way: if (arg0 < 3) return on_way(arg0 + 1, arg1); return on_way(2, arg1);

scenes:
  title-door:
    about: >
      The player dies in a game that has dark levels on, and then takes the title screen's `door`, with every shortcut
      open. The roll for darkness is won. `newcomer` makes it his first game, and `allowed` turns dark levels on again.
    scene: plain-level
    with: {door: oXStart, newcomer: false, allowed: false}
    steps:
      - do: global.plife = 0
      - start
      - wait: 4
      - {hold: X, wait: 2}
      - wait: 2
      - {hold: X, wait: 20, until: not isLevel()}
      - wait: 2
      - do: global.firstTime = newcomer; global.tunnel1 = 0; global.tunnel2 = 0; global.titleStart = 2; room_goto(rTitle)
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 1}
      - wait: 3
      - {if: allowed, do: global.noDarkLevel = false}
      - do: with (object_by_name(door)) if (name(id) == door) { oPlayer1.x = x + 8; oPlayer1.y = y + 8; }
      - wait: 6
      - {hold: up, wait: 2}
      - {wait: 120, until: isLevel()}

  bonus-door:
    about: with high scores that open the Sun Room and the Stars Room, the player holds up at their `door` until the room changes
    scene: title
    steps:
      - do: |
          highscore_clear();
          for (rank = 9; rank > 0; rank -= 1) highscore_add("BEST", 1000000 * rank + 200000 * (rank == 9) + 500 * (rank == 7));
          room_goto(rHighscores)
      - wait: 2
      - do: with (object_by_name(door)) { oPlayer1.x = x + 8; oPlayer1.y = y + 8; }
      - wait: 20
      - {hold: up, wait: 90, until: room != rHighscores}

  level-after-level:
    about: levels 1 to `last_level` are made in turn, one a frame, with each roll for darkness won
    scene: before-levels
    with: {last_level: 16}
    steps:
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 1}
      - do: global.hadDarkLevel = true; global.madeUdjatEye = false
      - start
      - {wait: last_level, keep: "turn += 1; global.currLevel = turn + 1; room_goto(level_room())"}

  won-on-level:
    about: >
      `made_levels` levels are made in turn from `from_level`. The roll for the Udjat Eye's chest or the Black Market's door
      is won on level `won` and after.
    scene: before-levels
    with: {from_level: 1, made_levels: 4}
    steps:
      - {force: 'roll("scripts/scrInitLevel.gml:181-190")', to: 1 + (global.currLevel < won)}
      - do: global.madeUdjatEye = false; global.currLevel = from_level - 1
      - start
      - {wait: made_levels, keep: global.currLevel += 1; room_goto(level_room())}

  after-a-level-of:
    about: the level after one that took `spent` seconds, with the roll for darkness won
    scene: before-levels
    steps:
      - do: global.currLevel = 3; global.xtime = 1000 * spent; room_goto(rTransition1)
      - wait: 2
      - {hold: X, wait: 2}
      - {wait: 200, until: oTransition.drawLoot == 2}
      - wait: 2
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 1}
      - {hold: X, wait: 20, until: isLevel()}

  straight-path:
    about: a level whose path goes straight down the column `path_column`; its shop takes the first place that suits, or the one after `skipped`
    scene: plain-level
    with: {shop: true, path_column: 2, skipped: 0}
    setup:
      - {force: 'roll("scripts/scrLevelGen.gml:25")', to: path_column}
      - {force: 'roll("scripts/scrLevelGen.gml:33")', to: 0}
      - {force: 'roll("scripts/scrLevelGen.gml:92-94")', to: 5}
      - {force: 'roll("scripts/scrLevelGen.gml:278")', to: skipped}
