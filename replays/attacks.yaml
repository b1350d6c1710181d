# Any victim meets any attack on a flat floor. The victim is held in its place until it is hit.
#
# The caller sets `form` (the victim's object), `pose` (normal, stunned, hanging, or made:
# the caller has made it), `way` (such as throw or wind-up)
# and `tool` (the object that the player lifts first, or noone). It plays `attack-begun`, then one `attack-by-` scene,
# which sets `victim` (its id) and `full` (its hit points).
format: 1

functions:
  # arg0, or arg1 in the place of `none`.
  or_else: if (is_string(arg0)) return arg1; return arg0;

  is_tall: return arg0 == oTombLord or arg0 == oYetiKing or arg0 == oAlienBoss or arg0 == oJaws;
  is_fish: return arg0 == oPiranha or arg0 == oDeadFish or arg0 == oJaws;
  is_flier: return arg0 == oBat or arg0 == oUFO or arg0 == oGhost or arg0 == oScarab;

  # Makes an arg0 in the pose arg1, on a floor at arg2, with its left edge at arg3 and its middle no lower than arg4.
  make_victim: |
    if (arg1 == "made" or (arg0 == oGiantSpider and instance_exists(arg0))) made = instance_nearest(arg3, arg2, arg0);
    else made = instance_create(arg3, arg2 - 16, arg0);
    with (made) {
      x += arg3 - bbox_left;
      y = arg2 - sprite_height + sprite_yoffset;
      if (arg0 != oMagmaMan and not is_tall(arg0)) y -= max(0, (bbox_top + bbox_bottom) div 2 - arg4);
      self.cost = 0; self.forSale = false; self.xVel = 0;
      if (arg1 == "stunned") { self.status = 98 - 96 * (arg0 == oDamsel); self.counter = 100; }
      if (arg0 == oMonkey) self.status = self.IDLE;
      self.spot_x = x; self.spot_y = y; self.unhurt = self.hp; self.was_down = self.status >= 98; self.pinned = true;
    }
    if (arg1 == "hanging") instance_create(made.x, made.y - 16, oBlock);
    // A fish gets water of the kind that the player does not swim in.
    if (is_fish(arg0)) with (instance_create(arg3 - 96, made.y - 96, oWater)) {
      sprite_index = sWater; image_xscale = 16; image_yscale = 12;
    }
    return made;

  was_hit: |
    if (not instance_exists(arg0)) return true;
    return arg0.hp < arg0.unhurt or (arg0.status >= 98 and not arg0.was_down);

  # A Magma Man's hit points also fall by one a step.
  hold_victim: |
    with (arg0) {
      if (was_hit(arg0) and not is_tall(object_index)) self.pinned = false;
      if (self.pinned) { x = self.spot_x; y = self.spot_y; self.xVel = 0; self.yVel = 0; }
      if (object_index == oMagmaMan) self.unhurt -= 1;
    }

  # Raises the victim arg0 until its shape meets the blade of a Machete's wind-up, which is short and held high.
  raise_to_blade: |
    blade = instance_create(oPlayer1.x + 16, oPlayer1.y, oMachetePre);
    blade.sprite_index = sMachetePreL;
    with (arg0) {
      // It takes a step before the blade strikes, so it must meet it from either side of its place.
      for (nearer = 0; nearer < 8; nearer += 1) for (higher = 6 * is_tall(object_index); higher <= 24; higher += 2)
        if (place_meeting(x - nearer - 1, y - higher, blade) and place_meeting(x - nearer + 2, y - higher, blade)) {
          self.spot_x = x - nearer - 5 * is_tall(object_index); self.spot_y = y - higher; nearer = 8; break;
        }
    }
    with (blade) instance_destroy();

  # Fills arg3 rows of tiles over the floor at arg1 with arg2, around the victim arg0.
  surround: |
    for (column = -1; column < 4; column += 1) for (row = 1; row <= arg3; row += 1)
      instance_create(16 * (arg0.x div 16 + column), arg1 - 16 * row, arg2);

  # Puts the victim arg0 where the player's feet will be after his next step, arg1 pixels to the right of him.
  put_under_player: |
    with (arg0) {
      x = oPlayer1.x + arg1 + sprite_xoffset - sprite_width / 2;
      if (object_index == oJaws) x = oPlayer1.x + arg1 - 8;
      y += round(oPlayer1.y + oPlayer1.yVel) + 3 - bbox_top;
      if (object_index == oMonkey) y = round(oPlayer1.y + oPlayer1.yVel) + 1;
      self.spot_x = x; self.spot_y = y;
      if (object_index == oMagmaMan) instance_create(x, y + 16, oBlock);
      // Only an angry Shopkeeper can be stomped.
      if (object_index == oShopkeeper and self.status < 98) { self.status = 2; self.firing = 99; }
    }
    with (oWater) { x = arg0.x - 96; y = arg0.y - 96; }

scenes:
  attack-room:
    about: an empty hall
    level: |
      0
      0
      0
      0
      0
      0
      0
      000@
      11111111111111111111
      11111111111111111111
    stocks: {hearts: 99}
    steps: [wait: 2]

  attack-begun:
    about: the player has lifted his tool, and stands level with the top of the victim to come
    steps:
      - {force: 'roll("objects/oMagmaMan/step.gml:42")', to: 2}
      # A Giant Spider gets its hit points from its hanging form, which drops at once with nothing to hang from.
      - {if: form == oGiantSpider, do: "instance_create(oPlayer1.x + 112, oPlayer1.y - 24, oGiantSpiderHang)"}
      - {if: form == oGiantSpider, wait: 16}
      - {hold: right, wait: 1}
      - {if: way == "wind-up", hold: left, wait: 2}
      - do: |
          ground = oPlayer1.y + 8; oPlayer1.xVel = 0;
          if (is_tall(form)) { oPlayer1.y -= 16; instance_create(oPlayer1.x - 10, ground - 16, oBlock); }
          lifted = noone;
          if (tool != noone) {
            lifted = instance_create(oPlayer1.x, oPlayer1.y + 2, tool);
            with (lifted) { self.cost = 0; self.forSale = false; self.trigger = false; }
            if (tool == oCaveman) with (lifted) { x -= 8; y -= 10; self.status = 98; self.counter = 100; self.xVel = 0; }
          }
      - {if: tool != noone, play: pick-up}
      - wait: 2

  attack-by-swing:
    steps:
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 13 - 5 * is_tall(form), oPlayer1.y); full = victim.hp
      - {hold: X, wait: 1, keep: hold_victim(victim)}
      - {wait: 24, until: not oPlayer1.whipping, keep: hold_victim(victim)}

  attack-by-raised-blade:
    steps:
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 13 - 5 * is_tall(form), oPlayer1.y); full = victim.hp
      - do: raise_to_blade(victim); oPlayer1.invincible = 30
      - {hold: X, wait: 1, keep: hold_victim(victim)}
      - {wait: 24, until: not oPlayer1.whipping, keep: hold_victim(victim)}

  attack-by-missile:
    steps:
      - {if: tool == oBow, hold: X, wait: 20}
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 18, oPlayer1.y - 4 * (way == "throw")); full = victim.hp
      - {if: tool != oBow, hold: X, wait: 1, keep: hold_victim(victim)}
      - {wait: 10, until: was_hit(victim), keep: hold_victim(victim)}
      - {wait: 2, keep: hold_victim(victim)}

  attack-by-late-missile:
    about: the held item has a step to follow a player who was moved
    steps: [wait: 1, play: attack-by-missile]

  attack-by-thrown-hawkman:
    steps:
      - do: |
          lifted = instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oHawkman);
          with (lifted) { self.status = 98; self.counter = 100; self.xVel = 0; }
      - play: pick-up
      - wait: 2
      - play: attack-by-missile

  attack-by-stomp:
    steps:
      - do: oPlayer1.y = ground - 64; oPlayer1.x += 48
      - wait: 5
      - do: victim = make_victim(form, pose, ground, oPlayer1.x, ground); full = victim.hp; put_under_player(victim, 0)
      - {wait: 2, until: was_hit(victim), keep: hold_victim(victim)}

  attack-by-bomb:
    steps:
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 80, ground - 8); full = victim.hp;
          with (instance_create(oPlayer1.x + 76, ground - 4, oBomb)) { self.armed = true; alarm[1] = 1; }
      - {wait: 10, until: was_hit(victim), keep: hold_victim(victim)}

  attack-by-spears:
    steps:
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8); full = victim.hp;
          top = ground - 16 - 16 * (victim.sprite_height > 16);
          instance_create(16 * (victim.x div 16 - 1), top + 16, oBlock);
          instance_create(16 * (victim.x div 16 - 1), top, oSpearTrapBottom);
          with (victim) { x = 16 * (x div 16) + sprite_xoffset; y = top + sprite_yoffset; self.spot_x = x; self.spot_y = y; }
      - {wait: 6, until: instance_exists(oSpearsLeft), keep: hold_victim(victim)}
      - {wait: 60, until: not instance_exists(oSpearsLeft) or not instance_exists(victim), keep: hold_victim(victim)}

  attack-by-spikes:
    about: it is let fall from two tiles up; one that flies or swims is put among the spikes
    steps:
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8); full = victim.hp; surround(victim, ground, oSpikes, 1);
          if (not is_flier(form) and not is_fish(form)) victim.y -= 32;
      - {wait: 30, until: was_hit(victim), keep: with (victim) x = self.spot_x}

  attack-by-boulder:
    steps:
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8); full = victim.hp;
          with (instance_create(oPlayer1.x + 72, ground - 16, oBoulder)) { self.xVel = 4.5; self.bounced = true; }
      - {wait: 24, until: was_hit(victim)}

  attack-by-filling:
    about: "`depth_in_tiles` rows of `filling` are put around it"
    steps:
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 12); full = victim.hp; surround(victim, ground, filling, depth_in_tiles)
      - {wait: 12, until: was_hit(victim)}

  attack-by-sinking:
    about: it is let fall into one row of `filling`
    steps:
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 32); full = victim.hp; surround(victim, ground, filling, 1)
      - {wait: 30, until: was_hit(victim), keep: with (victim) x = self.spot_x}

  stomp-after-fall:
    about: the player meets a new victim on step `drop` of a fall; with 0, as he rises
    steps:
      - do: with (victim) y -= 4000; with (oBlock) y -= 4000; oPlayer1.y = ground - 80; oPlayer1.yVel = 1 - 6 * (drop == 0)
      - {wait: "abs(drop - 1)", keep: oPlayer1.y = ground - 80}
      - do: victim = make_victim(form, pose, ground, oPlayer1.x, ground); full = victim.hp; put_under_player(victim, 0)
      - wait: 1

  aftermath:
    about: goes on until a victim that has no hit points left is gone or lies dead
    steps:
      - wait: 1
      - wait: 150
        until: 'number(victim, self.hp < 1 and not (variable_local_exists("dead") and self.status == 99)) == 0'
      - wait: 1
