# Runs that generate one level on each frame. Facts that differ only in their measures share one such run.
format: 1

functions:
  # The room in which the game plays the present level.
  level_room: |
    if (global.currLevel == 16) return rOlmec;
    if (global.currLevel >= 9 and global.currLevel <= 12) return rLevel2;
    if (global.lake) return rLevel3;
    return rLevel;
  # Folds the roll arg0, from arg1 to arg2, into its twelve lowest sides if it has more than fifteen.
  low_side: |
    if (arg2 - arg1 < 15) return arg0;
    return arg1 + arg0 mod 12;
  # What the path's plan calls the room at a point, or -1 outside the grid of rooms.
  planned_room: |
    if (arg0 < 16 or arg0 >= 656 or arg1 < 16 or arg1 >= 528) return -1;
    return global.roomPath[(arg0 - 16) div 160, (arg1 - 16) div 128];
  # Whether a point is in a shop's room; in the room of the entrance.
  at_shop: return planned_room(arg0, arg1) == 4 or planned_room(arg0, arg1) == 5;
  at_start: return max(0, arg0 - 16) div 160 == global.startRoomX and max(0, arg1 - 16) div 128 == global.startRoomY;
  is_open: return not collision_point(arg0, arg1, oSolid, 0, 0);
  is_dry: return not collision_point(arg0, arg1, oWater, 0, 0);
  # Whether a block at this point suits a monster that stands on it; one that hangs from it.
  suits_walker: return arg1 > 0 and is_open(arg0, arg1 - 16) and not at_shop(arg0, arg1) and not at_start(arg0, arg1 - 16);
  suits_hanger: |
    return is_open(arg0, arg1 + 16) and is_open(arg0, arg1 + 32) and is_dry(arg0, arg1 + 16) and is_dry(arg0, arg1 + 32)
      and arg1 < room_height - 64 and not at_shop(arg0, arg1) and not at_start(arg0, arg1 - 16);

scenes:
  before-levels:
    about: level 2 has been played, so the game's variables are all set; `turn` counts the levels made after it, from 0
    scene: level
    with: {level: 2, dark: "no"}
    steps:
      - do: turn = -1; market_sides = global.marketChance; door_sides = global.goldChance
      - reseed

  survey:
    about: >
      48 levels of an `area` (16 of Olmec's Lair), which take turns at being each special kind, and have a shop wherever
      one fits. On half of them, rolls with many sides fall on their lowest twelve, so that rare things are seen too.
    scene: before-levels
    with: {area: mines}
    steps:
      - {force: 'roll("scripts/scrInitLevel.gml:169")', to: 2 - unlit}
      - {force: 'roll("scripts/scrInitLevel.gml:148")', to: 2 - (turn mod 3 == 1)}
      - {force: 'roll("scripts/scrLevelGen.gml:148")', to: 2 - (turn mod 5 < 3)}
      - {force: 'roll("scripts/scrLevelGen.gml:71")', to: 2 - (turn mod 5 == 1)}
      - {force: 'roll("scripts/scrLevelGen.gml:215-217")', to: 1}
      - {force: 'roll("scripts/scrLevelGen.gml:222")', to: 2 - (turn mod 5 == 1)}
      - {force: 'roll("scripts/scrLevelGen.gml:234")', to: 2 - (turn mod 5 == 2 or turn mod 5 == 4)}
      - {force: 'roll("scripts/scrLevelGen.gml:240")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:385")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:52-70", rare)', to: &low "low_side(it, arg0, arg1)"}
      - {force: 'roll("scripts/scrEntityGen.gml:181-188", rare)', to: *low}
      - {force: 'roll("scripts/scrEntityGen.gml:218-370", rare)', to: *low}
      - {force: 'roll("scripts/scrEntityGen.gml:402-467", rare)', to: *low}
      - {force: 'roll("scripts/scrTreasureGen.gml:44-45", rare)', to: *low}
      - {force: 'roll("scripts/scrRoomGen4.gml:366-368", rare)', to: *low}
      - {force: 'roll("objects/oBrick/create.gml:12-15", rich)', to: *low}
      - {force: 'roll("objects/oLush/create.gml:11-14", rich)', to: *low}
      - {force: 'roll("objects/oDark/create.gml:11-14", rare)', to: *low}
      - {force: 'roll("objects/oTemple/create.gml:12-15", rich)', to: *low}
      - start
      - wait: 48 - 32 * (area == "olmecs-lair")
        keep: |
          turn += 1;
          rare = (turn div 12) mod 2;
          rich = rare and turn mod 2;
          unlit = (turn div 4) mod 3 == 1;
          global.currLevel = first_level(area);
          if (area == "temple") global.currLevel += turn mod 3;
          else if (area != "olmecs-lair") global.currLevel += turn mod 4;
          global.hadDarkLevel = false; global.noDarkLevel = false;
          global.madeUdjatEye = turn mod 8 < 4; global.madeMarketEntrance = turn mod 8 < 4;
          global.marketChance = market_sides; global.goldChance = door_sides;
          global.lake = area == "jungle" and turn mod 5 == 1;
          global.genBlackMarket = area == "jungle" and global.currLevel > 5 and turn mod 5 >= 3;
          global.madeBlackMarket = false;
          global.madeMoai = global.currLevel > 9 and turn mod 5 != 3;
          golden = global.currLevel == 15 and (turn div 3) mod 4 != 0; global.cityOfGold = golden;
          room_goto(level_room());

  every-side:
    about: >
      Level `made_level` is made 16 times, and each roll for what a level has takes its sides in turn. The path goes straight
      down the right-hand column, which leaves room for everything. `moai` says whether the Moai is still to come.
    scene: before-levels
    with: {made_level: 2, moai: false}
    steps:
      - {force: 'roll("scripts/scrLevelGen.gml:25")', to: arg1}
      - {force: 'roll("scripts/scrLevelGen.gml:33")', to: arg0}
      - {force: 'roll("scripts/scrLevelGen.gml:92-94")', to: 5}
      - {force: 'roll("scripts/scrLevelGen.gml:71")', to: &side "arg0 + turn mod (arg1 - arg0 + 1)"}
      - {force: 'roll("scripts/scrLevelGen.gml:148")', to: *side}
      - {force: 'roll("scripts/scrLevelGen.gml:215-217")', to: *side}
      - {force: 'roll("scripts/scrLevelGen.gml:222")', to: *side}
      - {force: 'roll("scripts/scrLevelGen.gml:234-240")', to: *side}
      - {force: 'roll("scripts/scrInitLevel.gml:148-190")', to: *side}
      - {force: 'roll("scripts/scrEntityGen.gml:34")', to: *side}
      - {force: 'roll("scripts/scrEntityGen.gml:385")', to: *side}
      - {force: 'roll("scripts/scrEntityGen.gml:52-56")', to: *low}
      - {force: 'roll("scripts/scrEntityGen.gml:457-460")', to: *low}
      - {force: 'roll("scripts/scrTreasureGen.gml:80")', to: "min(arg1, arg0 + it mod 4)"}
      - {force: 'roll("scripts/scrTreasureGen.gml:103")', to: "min(arg1, arg0 + it mod 4)"}
      - {force: 'roll("scripts/scrTreasureGen.gml:124")', to: *low}
      - start
      - wait: 16
        keep: |
          turn += 1;
          global.currLevel = made_level;
          global.hadDarkLevel = false; global.noDarkLevel = false; global.madeMoai = made_level > 9 and not moai;
          global.madeUdjatEye = false; global.madeMarketEntrance = false;
          global.marketChance = market_sides; global.goldChance = door_sides;
          room_goto(level_room());

  burials:
    about: >
      Six levels of an `area`. On every other one, the rolls for buried gems fall on their lowest twelve sides, and the
      roll for a buried item on its lowest three.
    scene: before-levels
    with: {area: mines}
    steps:
      - {force: 'roll("objects/oBrick/create.gml:12-14", turn mod 2)', to: *low}
      - {force: 'roll("objects/oLush/create.gml:11-13", turn mod 2)', to: *low}
      - {force: 'roll("objects/oDark/create.gml:11-13", turn mod 2)', to: *low}
      - {force: 'roll("objects/oTemple/create.gml:12-14", turn mod 2)', to: *low}
      - {force: 'roll("objects/oBrick/create.gml:15", turn mod 2)', to: &lowest "min(arg1, arg0 + it mod 3)"}
      - {force: 'roll("objects/oLush/create.gml:14", turn mod 2)', to: *lowest}
      - {force: 'roll("objects/oDark/create.gml:14", turn mod 2)', to: *lowest}
      - {force: 'roll("objects/oTemple/create.gml:15", turn mod 2)', to: *lowest}
      - start
      - wait: 6
        keep: turn += 1; global.currLevel = first_level(area); room_goto(level_room())
