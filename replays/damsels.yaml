# A Damsel in danger, in the player's hands, at an exit, and for sale.
format: 1

scenes:
  damsel-near:
    about: a Damsel stands by the player on a floor that has a ledge to the left, and an exit and a wall to the right
    level: |
      0
      0
      0000@D000X0001
      00011111111111
      0
      0
      11111111111111
    keys: wait 3, right 30 until oPlayer1.x >= oDamsel.x - 8

  damsel-alone:
    about: a Damsel stands on the floor, far from the player
    scene: arena
    steps: [do: "her = stand(oDamsel, 80)", wait: 3, start]

  damsel-perils:
    about: she meets a `peril`; she is put just over Spikes with a `fall` in tenths of a pixel a step
    scene: damsel-alone
    with: {fall: 40}
    steps:
      - {if: peril == "oSpikes", do: "her.y -= 32; her.yVel = fall / 10; her.myGrav = 0"}
      - do: instance_create(her.x - 8, her.y - 2, object_by_name(peril)); with (oBullet) { x = her.x; xVel = 1; yVel = 0; }
      - wait: 1 + 50 * (peril == "oBullet")

  damsel-lifted:
    about: the player has picked her up
    scene: damsel-near
    keys: lift

  damsel-runs-out:
    about: a Damsel falls, lies stunned, and then runs into the exit, while the player is shut away
    level: |
      @100000D01
      1100000001
      0000000001
      00X0000001
      1111111111
    keys: wait 400 until global.damsels > 0, wait 2

  parlor:
    about: the player stands by a Kissing Parlor's Damsel with money to spare; with `swapped`, he plays as the Damsel
    scene: shop-level
    with: {kind: 7, swapped: false}
    setup: [do: global.isDamsel = swapped]
    steps:
      - require: on_sale(oDamsel) != noone
      - do: go_to(on_sale(oDamsel)); global.money = 1000000; with (oEnemy) if (object_index != oShopkeeper) y -= 4000
      - wait: 4
      - start
