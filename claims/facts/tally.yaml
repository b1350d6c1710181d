# What the screen between levels draws for kills and for loot.
format: 2

functions:
  # Whether the sprite arg0 is a picture of the object arg1, going by their names.
  pictures: |
    shown = string_delete(sprite_get_name(arg0), 1, 1);
    shown = string_replace(string_replace(string_replace(string_replace(shown, "Left", ""), "Ico", ""), "Disp", ""), "Draw", "");
    if (arg1 == oHawkman) return shown == "Hawk";
    if (arg1 == oJaws) return shown == "MegaMouth";
    if (arg1 == oShopkeeper) return shown == "Shop";
    return "o" + shown == object_get_name(arg1);

facts:
  tally-icon:
    about: what the screen between levels draws after two are killed
    for: [victim]
    except: [ghost, magma-man]
    scene: arena
    steps:
      - do: form = $object; pose = "made"; way = "shot"; tool = oPistol
      - play: attack-begun
      - do: if (form != oGiantSpider) instance_create(oPlayer1.x + 64, ground - 32, form); with (form) hp = 1
      - start
      - play: attack-by-missile
      - play: aftermath
      - do: |
          killed = number(victim, self.hp >= 1) == 0; with (victim) instance_destroy();
          instance_create(oPlayer1.x + 96, ground - 32, form).hp = 1;
          victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8);
          with (instance_create(victim.bbox_left - 4, (victim.bbox_top + victim.bbox_bottom) div 2, oBullet)) { self.xVel = 4; self.yVel = 0; }
      - {wait: 10, until: was_hit(victim), keep: hold_victim(victim)}
      - play: aftermath
      - do: killed = killed and number(victim, self.hp >= 1) == 0; room_goto(rTransition1)
      - wait: 2
      - {wait: 400, until: oTransition.drawLoot == 2}
    measure:
      icons: count(write(oSprite.sprite_index, pictures(it, $object))) / 2
      of_any_kind: count(write(oSprite.sprite_index)) / 2
      _shown: killed and oTransition.drawLoot == 2
    needs: _shown
    results:
      icons:
        unit: count
        says: "The icons of $a that the screen between levels draws for each one killed: {}."
        says-not: The screen between levels draws no icon of $a for one that was killed.
        words: [icon, draws, screen between levels]
        control: tally-icon(Snake).icons > 0
      of-any-kind:
        unit: count
        says: "The icons of any kind that the screen between levels draws for each $name killed: {}."
        says-not: The screen between levels draws no icon at all for $a that was killed.
        words: [no icon, any kind]
        control: tally-icon(Snake).of-any-kind > 0

  loot-icon:
    about: what the screen between levels draws after two of a treasure are collected
    for: [loose-treasure]
    scene: arena
    steps:
      - do: stand($object, 0); stand($object, 0)
      - {wait: 200, until: 'number($object, y > 0) == 0'}
      - do: room_goto(rTransition1)
      - wait: 2
      - {wait: 400, until: oTransition.drawLoot == 2}
    measure:
      icons: count(write(oSprite.sprite_index, pictures(it, $object))) / 2
      _shown: oTransition.drawLoot == 2
    needs: _shown
    results:
      icons:
        unit: count
        says: "The icons of $a that the screen between levels draws for each one collected: {}."
        says-not: The screen between levels draws no icon of $a for one that was collected.
        control: loot-icon(Gold Bar).icons > 0
