# Something two tiles wide is struck by what breaks blocks.
format: 1

scenes:
  wrecking:
    about: >
      A `target` (altar, boulder or blocks) stands at x = 144 to 175, on a floor that cannot be broken. It is struck at
      one `side` (-1 or 1) `by` a blast, mattock, laser or boulder, or loses the floor under that side. The half of an
      altar on the side `marked` has the mark that the City of Gold's door gives.
    scene: attack-room
    with: {target: altar, by: blast, side: -1, marked: 0}
    steps:
      - do: |
          with (oSolid) invincible = true;
          if (target == "boulder") instance_create(160, 128, oBoulder).bounced = true;
          if (target == "blocks") { instance_create(144, 128, oBlock); instance_create(160, 128, oBlock); }
          if (target == "altar") {
            instance_create(144, 128, oSacAltarLeft).invincible = marked < 0;
            instance_create(160, 128, oSacAltarRight).invincible = marked > 0;
          }
      - {if: by == "mattock", do: "oPlayer1.x = 160 + 26 * side; instance_create(oPlayer1.x, 138, oMattock).cost = 0"}
      - {if: by == "mattock", play: pick-up}
      - {if: by == "mattock" and side < 0, hold: right, wait: 4}
      - {if: by == "mattock" and side > 0, hold: left, wait: 4}
      - do: |
          if (by == "blast") instance_create(160 + 28 * side, 136, oExplosion);
          if (by == "laser") instance_create(160 + 8 * side, 114, oLaser);
          if (by == "boulder") with (instance_create(160 + 36 * side, 128, oBoulder)) { xVel = -3 * side; bounced = true; }
          if (by == "floor") with (instance_position(160 + 8 * side, 152, oSolid)) y -= 4000;
      - start
      - {if: by == "mattock", hold: X, wait: 1}
      - {wait: 14 + 20 * (by == "mattock")}
