# Levels in which a monster is watched. `?` is a small monster's tile, and `*` that of one two tiles high.
format: 1

functions:
  # Makes an object on the player's floor, with its box arg1 pixels to the right of his. arg2 is its height.
  beside_player: |
    made = instance_create(oPlayer1.x, oPlayer1.y + 8 - arg2, arg0);
    made.x += oPlayer1.bbox_right + arg1 - made.bbox_left;
    with (made) if (variable_local_exists("xVel")) xVel = 0;
    return made;
  # Makes an object under a row of blocks.
  hang_up: |
    instance_create(arg1, arg2 - 16, oBlock);
    instance_create(arg1 + 16, arg2 - 16, oBlock);
    return instance_create(arg1, arg2, arg0);

scenes:
  pen:
    about: a walled floor, all on screen, with the player shut away far above it
    level: |
      @100000000000000001
      1100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000000000001
      0100000000*00000001
      0100000000?00000001
      0111111111111111111
    tiles: {"?": empty, "*": empty}

  pen-with-player:
    about: a walled floor that the player shares, with hearts to spare
    level: |
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000*00001
      100000@000?00001
      1111111111111111
    tiles: {"?": empty, "*": empty}
    stocks: {hearts: 99}

  pen-over-player:
    about: a walled floor with the player shut in just under it, near but out of reach
    level: |
      1111111111111111
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000*00001
      1000000000?00001
      1111111111111111
      0000001@10000000
      0000001110000000
    tiles: {"?": empty, "*": empty}

  open-floor:
    about: the player stands at the left of a long floor, with room above
    level: |
      0
      0
      0
      0
      0
      0
      0
      0
      0
      0
      0
      00@
      11111111111111111111111
    stocks: {hearts: 99}
    keys: wait 5

  at-view-edge:
    about: >
      The view is held still, and a `form` is made in the air, `beyond` pixels past one `edge` of it (left, right, top or
      bottom). It is `made`, and no frame has been played.
    scene: open-floor
    steps:
      - do: view_object[0] = noone; view_xview[0] = 64; view_yview[0] = 64; oPlayer1.x = 200
      - do: |
          made = instance_create(280, 140, object_by_name(form));
          if (edge == "left") made.x = 48 - beyond; if (edge == "right") made.x = 384 + beyond;
          if (edge == "top") made.y = 48 - beyond; if (edge == "bottom") made.y = 304 + beyond
      - start

  tank:
    about: a long pool; `(` is the entrance for a player who stays dry, and `)` for one who swims
    level: |
      (000)00000000000000
      1wwwwwwwwwwwwwwwww1
      1wwwwwwwwwwwwwwwww1
      1wwwwwwwwwwwwwwwww1
      1wwwwwwwwwwwwwwwww1
      1111111111111111111
    tiles: {"(": "@", ")": empty}
    stocks: {hearts: 99}
    keys: wait 120 until grounded(oPlayer1), wait 2
