# The way into the Tutorial.
format: 1

scenes:
  in-tutorial:
    about: the player goes through the title screen's door to the Tutorial
    scene: title
    steps:
      - until: instance_exists(oPlayer1)
      - {hold: up, wait: 700, until: room == rTutorial, keep: "with (oXTutorial) { oPlayer1.x = x + 8; if (abs(oPlayer1.y - y - 8) > 12) oPlayer1.y = y + 4; }"}
      - wait: 6
