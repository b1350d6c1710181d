# A Mantrap that is landed on, and one that is fed.
format: 1

functions:
  # Makes a Mantrap in the state arg1 that stays where it is, with its middle arg0 pixels to the right of the player's.
  plant: |
    made = instance_create(oPlayer1.x - 8 + arg0, oPlayer1.y - 8, oManTrap);
    made.xVel = 0; made.counter = 99; made.status = arg1;
    return made;

scenes:
  mantrap-stomped:
    about: the player lands on a Mantrap in the `state` on step `drop` of a fall, with or without `shoes`
    scene: open-floor
    with: {drop: 1, shoes: false, state: 0}
    steps:
      - do: global.hasSpikeShoes = shoes; oPlayer1.y = 120; oPlayer1.yVel = 1
      - {wait: drop - 1, keep: oPlayer1.y = 120}
      - do: with (plant(0, state)) y = round(oPlayer1.y + oPlayer1.yVel) + 2
      - start
      - wait: 1

  mantrap-with-meal:
    about: a Mantrap and its `meal` are put together, away from the player; no frame has been played
    scene: pen
    with: {meal: caveman}
    steps:
      - do: |
          food = oCaveman; if (meal == "damsel") food = oDamsel; if (meal == "shopkeeper") food = oShopkeeper; if (meal == "snake") food = oSnake;
          instance_create(176, 176, oManTrap);
          with (instance_create(176 + 8 * (food == oDamsel), 176 + 8 * (food == oDamsel), food)) if (meal == "stunned" or meal == "dead") { status = 98; counter = 99; xVel = 0; hp = meal != "dead"; }
