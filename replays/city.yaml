# The gold door, the City of Gold, and what can be done to its blocks.
format: 1

functions:
  room_column: return floor((arg0 - 16) / 160);
  room_row: return floor((arg0 - 16) / 128);
  # One room is watched where every layout is tried. It never holds a door or the statue.
  in_watched_room: return room_column(x) == 1 and room_row(y) == 1;
  # The outer walls count with the room next to them.
  room_kind: return global.roomPath[max(0, min(room_column(x), 3)), max(0, min(room_row(y), 3))];
  in_tile: return x >= arg0 and x < arg0 + 16 and y >= arg1 and y < arg1 + 16;
  solid_at: return collision_point(arg0, arg1, oSolid, 0, 0) != noone;
  # Tells layouts apart without keeping the game's text.
  layout_code: |
    code = 0;
    for (i = 1; i <= string_length(arg0); i += 1) code = (code * 131 + ord(string_char_at(arg0, i))) mod 1000003;
    return code;
  is_box: return object_index == oChest or object_index == oCrate;
  buried_in: return collision_point(x, y, arg0, 0, 0) != noone;
  within_statue: return x >= arg0 and x < arg0 + 80 and y >= arg1 and y < arg1 + 96;
  plain_blocks: |
    return number(oTemple, not looks_gold()) + number(oBlock, not looks_gold()) + number(oPushBlock, not looks_gold());
  looks_gold: |
    look = sprite_get_name(sprite_index);
    return string_pos("sGTemple", look) == 1 or look == "sGoldBlock";
  # The third row's room that leads down is marked 2, unless the statue took it.
  statue_took_the_drop: |
    for (i = 0; i < 4; i += 1) if (global.roomPath[i, 2] == 2) return false;
    return true;
  open_from_entrance: return reaches(lowest(oEntrance, x) + 8, lowest(oEntrance, y) + 8, arg0 + 8, arg1 + 8, oSolid);
  open_to: return reaches(arg0 + 8, arg1 + 8, lowest(arg2, x) + 8, lowest(arg2, y) + 8, oSolid);
  way_to: return open_from_entrance(lowest(arg0, x), lowest(arg0, y));
  can_stand_in: |
    return not solid_at(arg0 + 8, arg1 + 8) and solid_at(arg0 + 8, arg1 + 24)
      and collision_point(arg0 + 8, arg1 + 8, oLava, 0, 0) == noone;
  move_player_to: |
    oPlayer1.x = arg0 + 8; oPlayer1.y = arg1 + 8;
    view_xview[0] = max(0, min(arg0 - 160, room_width - 320));
    view_yview[0] = max(0, min(arg1 - 120, room_height - 240));
  drop_lit_bomb: with (instance_create(arg0 + 8, arg1 + 8, oBomb)) { armed = true; alarm[1] = 2; }

scenes:
  make-safe:
    about: the whole level is woken, its monsters are taken away and the player cannot be hurt
    steps:
      - do: |
          instance_activate_all();
          with (oEnemy) instance_destroy();
          oPlayer1.invincible = 9999; global.plife = 99;

  on-to-next-level:
    about: from an exit that the player has entered, through the screen between levels, until the next level loads
    steps:
      - until: instance_exists(oTransition)
      - wait: 2
      - {hold: X, wait: 2}
      - until: oTransition.drawLoot == 2
      - wait: 2
      - {hold: X, until: isLevel()}

  at-gold-door:
    about: the player stands at level 14's gold door; `sceptre` is held, loose or none
    scene: temple-level
    with: {pit: "no", dark: "no", hedjet: true, sceptre: held}
    steps:
      - play: make-safe
      - require: can_stand_in(oGoldDoor.x, oGoldDoor.y)
      - {if: sceptre == "held", do: with (oPlayer1) scrHoldItem("Sceptre")}
      - {if: sceptre == "loose", do: "instance_create(oGoldDoor.x + 8, oGoldDoor.y + 8, oSceptre)"}
      - do: move_player_to(oGoldDoor.x, oGoldDoor.y)
      - start
      - wait: 8
      - {hold: up, wait: 2}

  past-gold-door:
    about: the player leaves level 14 by the gold door if `gold`, or else by its exit, and the next level loads
    scene: temple-level
    with: {pit: "no", dark: "no", hedjet: true, gold: true}
    witness:
      place: first(start(), global.currLevel == level and (at(oPlayer1.x, oPlayer1.y, oXGold) != noone) == gold)
      pit: ""
      dark: ""
      went_on: count(create(oEntrance, isLevel())) == 1
    steps:
      - play: make-safe
      - require: can_stand_in(oGoldDoor.x, oGoldDoor.y)
      - do: with (oPlayer1) scrHoldItem("Sceptre")
      - start
      - {if: gold, do: "move_player_to(oGoldDoor.x, oGoldDoor.y)"}
      - {if: gold, wait: 8}
      - {if: gold, hold: up, wait: 2}
      - {if: not gold, play: take-exit}
      - play: on-to-next-level

  leave-level-15:
    about: the player takes level 15's exit, the City's unless `city` is false, and the next level loads
    scene: city
    with: {pit: "no", dark: "no"}
    witness:
      place: first(start(), global.currLevel == level and (number(oXocBlock) > 0) == city)
      pit: ""
      dark: ""
      went_on: ever(instance_exists(oTransition)) and isLevel()
    steps: [play: make-safe, start, play: take-exit, play: on-to-next-level]

  door-on:
    about: level 14, where the gold door's roll is won by the first block of the kind `support` and by no other
    scene: temple-level
    with: {support: oTemple, pit: "no", dark: "no"}
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:402", arg1 > 1)', to: 1 + (name(id) != support or invincible)}
      - {force: 'roll("scripts/scrEntityGen.gml:503-506")', to: 1}
      - {if: support == "oSacAltarLeft", force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}

  bomb-by-door:
    about: >
      A bomb goes off at the gold door; `under` is the block that the door stood on. A stone block is one that
      generation then made into an Arrow Trap.
    scene: door-on
    steps:
      - play: make-safe
      - do: under = at(oGoldDoor.x + 8, oGoldDoor.y + 24, oSolid); bx = oGoldDoor.x; by = oGoldDoor.y
      - {if: support == "oBlock", require: 'string_pos("oArrowTrap", name(under)) == 1'}
      - {if: support != "oBlock", require: name(under) == support}
      - do: move_player_to(bx, by); drop_lit_bomb(bx, by)
      - start
      - wait: 15

  swing-mattock:
    about: the player stands in the tile `bx`, `by` and swings a Mattock to the right; the Tunnel Man has his own
    steps:
      - do: move_player_to(bx, by); with (oPlayer1) facing = RIGHT
      - {if: not global.isTunnelMan, do: with (oPlayer1) scrHoldItem("Mattock")}
      - wait: 4
      - {hold: X, wait: 2}
      - wait: 20

  dig-to-door:
    about: level 14's gold door is sealed behind one block, and the player swings a Mattock at that
    scene: temple-level
    with: {pit: "no", dark: "no"}
    steps:
      - require: not way_to(oGoldDoor)
      - play: make-safe
      - do: |
          wall = find(oTemple, not invincible and can_stand_in(x - 16, y) and not solid_at(x + 24, y + 8)
            and open_to(x + 16, y, oGoldDoor) and open_from_entrance(x - 16, y));
      - require: wall != noone
      - do: bx = wall.x - 16; by = wall.y
      - start
      - play: swing-mattock

  dig-altar-by-door:
    about: >
      The gold door stands on `under`, the altar's half `support`. The player swings a Mattock down at the half that is
      `struck`: door or other.
    scene: door-on
    setup: [{force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}]
    steps:
      - play: make-safe
      - do: under = at(oGoldDoor.x + 8, oGoldDoor.y + 24, oSolid)
      - require: name(under) == support
      - do: wall = find(oSacAltarLeft, (id == under) == (struck == "door")); bx = wall.x - 16; by = wall.y - 16
      - require: can_stand_in(bx, by)
      - start
      - play: swing-mattock

  dig-below-statue:
    about: the statue's room has cut the exit off, and the player swings a Mattock at its floor
    scene: city
    with: {pit: "no", dark: "no"}
    steps:
      - require: statue_took_the_drop() and not way_to(oExit)
      - play: make-safe
      - do: |
          wall = find(oTemple, room_kind() == 6 and not solid_at(x + 8, y - 8) and can_stand_in(x - 16, y - 16)
            and open_to(x, y + 16, oExit) and open_from_entrance(x - 16, y - 16));
      - require: wall != noone
      - do: bx = wall.x - 16; by = wall.y - 16
      - start
      - play: swing-mattock

  walk-round-statue:
    about: >
      The statue has the room where the path drops, with a side room to its left and the path under that. The player
      starts on the statue's floor, which he can reach from the entrance, and walks left.
    scene: city
    with: {pit: "no", dark: "no"}
    setup: [{force: 'roll("scripts/scrRoomGen4.gml:68")', to: 4}, {force: 'roll("scripts/scrRoomGen4.gml:72")', to: 5}]
    steps:
      - do: bx = lowest(oXocBlock, x) - 16; by = highest(oXocBlock, y); beside = max(0, room_column(bx) - 1)
      - require: statue_took_the_drop() and global.roomPath[beside, 2] == 0 and global.roomPath[beside, 3] == 1
      - require: open_from_entrance(bx, by)
      - play: make-safe
      - do: move_player_to(bx, by)
      - start
      - {hold: left, wait: 40}
      - wait: 20

  break-block:
    about: >
      A block of the kind `kind`, at `tx`, `ty`, is broken with the `tool` bomb or mattock. With `marked` false it loses
      the mark that generation gave it.
    scene: city
    with: {kind: oTemple, tool: bomb, marked: true, pit: "no", dark: "no"}
    steps:
      - play: make-safe
      - do: |
          wall = find(oSolid, name(id) == kind and not invincible and not shopWall and treasure == ""
            and can_stand_in(x - 16, y) and solid_at(x + 8, y + 24));
      - require: wall != noone
      - do: tx = wall.x; ty = wall.y; bx = tx - 16; by = ty
      - {if: not marked, do: wall.cleanDeath = false}
      - start
      - {if: tool == "mattock", play: swing-mattock}
      - {if: tool == "bomb", do: "move_player_to(bx, by); drop_lit_bomb(bx, by)"}
      - {if: tool == "bomb", wait: 12}

  bomb-statue:
    about: >
      Bombs break the whole statue, whose top left is `tx`, `ty`. With `ended`, the level has stopped counting as the
      City before that.
    scene: city
    with: {ended: false, pit: "no", dark: "no"}
    steps:
      - play: make-safe
      - do: tx = lowest(oXocBlock, x); ty = lowest(oXocBlock, y); move_player_to(tx - 32, ty + 80)
      - {if: ended, do: global.cityOfGold = false}
      - start
      - do: for (i = 0; i < 6; i += 1) drop_lit_bomb(tx + 8 + 48 * (i mod 2), ty + 8 + 32 * (i div 2))
      - wait: 12

  bomb-pit-floor:
    about: bombs break the floor under the lava of a City that is a sacrifice pit; `ty` is the floor's row
    scene: city
    with: {pit: "yes", dark: "no"}
    steps:
      - play: make-safe
      - do: tx = lowest(oTrapBlock, x); ty = highest(oLava, y, room_kind() == 9) + 16; move_player_to(tx, ty - 96)
      - start
      - do: for (i = -1; i < 5; i += 2) drop_lit_bomb(tx + 16 * i + 8, ty)
      - wait: 12

  city-vaults:
    about: a City whose side rooms all get the roll `vault`
    scene: city
    with: {vault: 13, pit: "no", dark: "no"}
    setup: [{force: 'roll("scripts/scrRoomGen4.gml:72")', to: vault}]
    witness: {vault: 'count(roll("scripts/scrRoomGen4.gml:72", it == vault)) > 0'}
    steps: [require: 'number(oGoldBars) + number(oCrate) > 0']

  side-room:
    about: level 15, where the watched room is a side room, and no room has won the altar or taken the idol
    scene: city
    with: {pit: "no", dark: "no"}
    setup:
      - {force: 'roll("scripts/scrRoomGen4.gml:68")', to: 4}
      - {force: 'roll("scripts/scrRoomGen4.gml:72-86")', to: 2}
    witness: {side_room: "global.roomPath[1, 1] == 0"}
    steps: [require: "global.roomPath[1, 1] == 0"]

  path-room:
    about: level 15, where the path goes across the watched room (`way` 1), drops out of it (2) or lands in it (3)
    scene: city
    with: {way: 1, pit: "no", dark: "no"}
    setup: [{force: 'roll("scripts/scrEntityGen.gml:385")', to: 2}]
    steps: [require: "global.roomPath[1, 1] == way"]

  kill-tomb-lords:
    about: a Temple level with a Tomb Lord from each source that it has; the player visits each, and it dies
    scene: temple-level
    with: {pit: "no", dark: "no"}
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:385")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:457-460")', to: 1}
      - {force: 'nth(roll("scripts/scrRoomGen4.gml:122"), 1)', to: 11}
      - {force: 'nth(roll("scripts/scrRoomGen4.gml:122"), 2)', to: 12}
    steps:
      - require: number(oTombLord) > 0
      - do: oPlayer1.invincible = 9999
      - until: number(oTombLord) == 0
        keep: |
          instance_activate_object(oTombLord);
          lord = find(oTombLord); move_player_to(lord.x, lord.y + 16); lord.hp = 0;

  bomb-altar:
    about: the player bombs the level's altar to Kali
    steps:
      - play: make-safe
      - require: number(oSacAltarLeft) > 0
      - do: bx = lowest(oSacAltarLeft, x); by = lowest(oSacAltarLeft, y) - 16
      - do: move_player_to(bx - 48, by); drop_lit_bomb(bx, by)
      - wait: 12

  leave-altar:
    about: the player is rid of any ball and chain, takes the exit, and the next level loads
    steps:
      - do: instance_activate_all(); with (oChain) instance_destroy(); with (oBall) instance_destroy()
      - until: not oPlayer1.stunned
      - play: take-exit
      - play: on-to-next-level
