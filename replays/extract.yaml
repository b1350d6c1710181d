# General stagings, which claim files and `wikiproof seek` can start from.
format: 1

scenes:
  first-level:
    about: level 1, reached by key presses alone, so that `wikiproof seek` can write a replay of it
    replay: first-level.txt
    steps:
      - until: instance_exists(oPlayer1) and room == rTitle
      - {hold: left, until: "oPlayer1.x <= lowest(oXStart, x, object_index == oXStart) + 14"}
      - wait: 10
      - {hold: up, wait: 2}
      - until: isLevel()

  made:
    about: the thing is made at a distance, and left alone
    steps: [start, do: "thing = stand(kind, 112)"]

  beside:
    about: the thing is put on the floor, `gap` pixels to the player's right
    steps: [do: "thing = stand(kind, gap)", start]

  overhead:
    about: the thing hangs from a block, `gap` pixels above the player
    steps:
      - do: thing = stand(kind, 0); thing.x = 192; thing.y -= gap; instance_create(192, thing.y - 16, oBlock)
      - start

  approached:
    about: the thing is made near the player, who stands still
    steps: [start, do: "thing = stand(kind, 40)"]

  touched:
    about: the thing appears where the player stands
    steps: [do: "thing = stand(kind, 0)", start]

  lifted:
    about: the player picks the thing up
    steps: [do: "thing = stand(kind, 0)", wait: 4, start, play: pick-up]

  opened:
    about: the player holds up and presses attack before the thing
    steps: [do: "thing = stand(kind, 0)", press: up, wait: 4, start, {hold: X, wait: 2}, release: up]

  used:
    about: the player picks the thing up, and presses attack
    steps: [do: "thing = stand(kind, 0)", wait: 4, play: pick-up, wait: 4, start, {hold: X, wait: 2}]

  stolen:
    about: the player picks the thing up as a ware that is not paid for, outside any shop
    steps: [do: "thing = stand(kind, 0); thing.cost = 1", wait: 4, start, play: pick-up]

  carried-out:
    about: the player picks the thing up, with any trap of its own turned off, and an exit appears where he stands
    steps:
      - do: thing = stand(kind, 0); thing.trigger = false
      - wait: 4
      - play: pick-up
      - start
      - do: instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)

  bought:
    about: the player, with money enough, takes a generated shop's ware and pays for it
    steps:
      - do: thing = find(kind, forSale and cost > 0 and isInShop(x, y))
      - require: thing != noone
      - do: oPlayer1.x = thing.x; oPlayer1.y = thing.y; global.money = 1000000
      - wait: 12
      - play: pick-up
      - require: oPlayer1.holdItem == thing
      - start
      - {hold: P, wait: 2}

  struck:
    about: the player turns right and attacks the thing with what he holds; it is put in reach as the blow lands
    steps:
      - {hold: right, wait: 1}
      - wait: 4
      - {hold: X, wait: 5}
      - do: thing = stand(kind, 20)
      - start

  struck-with:
    about: the player picks up `weapon`, and strikes
    steps: [do: "stand(weapon, 0)", wait: 4, play: pick-up, wait: 2, play: struck]

  shot-with:
    about: the player picks up `weapon`, turns right and shoots or throws it at the thing
    steps:
      - do: stand(weapon, 0)
      - wait: 4
      - play: pick-up
      - {hold: right, wait: 1}
      - wait: 4
      - do: thing = stand(kind, 20)
      - start
      - {hold: X, wait: 2}

  stomped:
    about: the player drops a short way onto the thing
    steps:
      - do: oPlayer1.y -= 40
      - until: oPlayer1.y > 126
      - do: thing = stand(kind, 0)
      - start

  blown-up:
    about: an explosion goes off at the thing
    steps: [do: "thing = stand(kind, 112)", start, do: "instance_create(312, 140, oExplosion)"]

  killed:
    about: the thing is left with no hit points
    steps: [do: "thing = stand(kind, 112); thing.hp = 0", start]

  flung:
    about: the thing flies at the player
    steps: [do: "thing = stand(kind, -32); thing.y -= 8; thing.xVel = 8", start]
