# One swing of the Whip or of a held weapon.
format: 1

functions:
  # The object whose name is arg0, since a case's variables hold text.
  monster_named: |
    for (object = 0; object < 1000; object += 1) if (object_exists(object)) if (object_get_name(object) == arg0) return object;
    return noone;

scenes:
  swing-hall:
    about: the player has lifted `tool`, if it is not empty, and faces left if `leftward` is 1
    level: |
      1111111111111111
      1000000000000001
      1000000000000001
      1000000000000001
      1000000000000001
      1000000T00000001
      1000000@00000001
      1111111111111111
    tiles: {T: tool}
    with: {tool: empty, leftward: 0}
    keys: wait 20, lift, right 1, wait 4, left 2 * leftward, wait 10, start

  swung-at:
    about: >
      One swing of a `weapon` (whip or mattock) at a `target` that is held in place, `raised` pixels above the floor.
      `way` is swing or wind-up.
    scene: attack-room
    with: {weapon: whip, way: swing, raised: 0, pose: normal}
    steps:
      - do: form = monster_named(target); tool = noone; if (weapon == "mattock") tool = oMattock
      - play: attack-begun
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 13 - 5 * is_tall(form), oPlayer1.y);
          victim.spot_y -= raised; full = victim.hp; oPlayer1.invincible = 60;
      - start
      - {hold: X, wait: 1, keep: hold_victim(victim)}
      - {wait: 24, until: not oPlayer1.whipping, keep: hold_victim(victim)}

  jar-cracked:
    about: >
      The Whip cracks a Jar. Every roll for its contents is lost but the one on line `open_line` of the Jar's whip event,
      which is won if `wins`, and is otherwise left to chance.
    level: "111111\n100001\n10@j01\n111111"
    with: {wins: false}
    steps:
      - {hold: right, wait: 1}
      - wait: 4
      - reseed
      - {force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}
      - {if: wins, force: 'roll("objects/oJar/collision_oWhip.gml:9-15")', to: 1}
      - {if: open_line != 9, force: 'roll("objects/oJar/collision_oWhip.gml:9")', to: arg1}
      - {if: open_line != 10, force: 'roll("objects/oJar/collision_oWhip.gml:10")', to: arg1}
      - {if: open_line != 11, force: 'roll("objects/oJar/collision_oWhip.gml:11")', to: arg1}
      - {if: open_line != 12, force: 'roll("objects/oJar/collision_oWhip.gml:12")', to: arg1}
      - {if: open_line != 13, force: 'roll("objects/oJar/collision_oWhip.gml:13")', to: arg1}
      - {if: open_line != 14, force: 'roll("objects/oJar/collision_oWhip.gml:14")', to: arg1}
      - {if: open_line != 15, force: 'roll("objects/oJar/collision_oWhip.gml:15")', to: arg1}
      - {hold: X, wait: 1}
      - wait: 15
