# A generated level with a shop of a chosen kind.
format: 1

functions:
  # One of this object in a shop.
  on_sale: return find(arg0, isInShop(x, y) and not collision_point(x, y, oSolid, 0, 0));

  # Puts the player, and the view, on the floor where this instance lies.
  go_to: |
    instance_activate_all();
    oPlayer1.x = arg0.x; oPlayer1.y = 16 * (arg0.y div 16) + 8;
    view_xview[0] = max(0, min(oPlayer1.x - 160, room_width - 320));
    view_yview[0] = max(0, min(oPlayer1.y - 120, room_height - 240));

scenes:
  shop-level:
    about: >
      A plain level that rolls for a shop. `kind` is 1 for a General Store, 2 for bombs, 3 for weapons, 4 for a Rare
      Shop, 5 for clothing, 6 for dice and 7 for kisses. The shop may find no room, so `require` what it should hold.
    scene: plain-level
    with: {shop: true, kind: 1}
    setup:
      - {force: 'roll("scripts/scrRoomGen.gml:176")', to: kind}
      - {force: 'roll("scripts/scrRoomGen.gml:192")', to: kind}
      - {force: 'roll("scripts/scrRoomGen2.gml:164")', to: kind}
      - {force: 'roll("scripts/scrRoomGen2.gml:179")', to: kind}
      - {force: 'roll("scripts/scrRoomGen3.gml:126")', to: kind}
      - {force: 'roll("scripts/scrRoomGen3.gml:142")', to: kind}
      - {force: 'roll("scripts/scrRoomGen4.gml:159-160")', to: kind}
      - {force: 'roll("scripts/scrRoomGen4.gml:176-177")', to: kind}
