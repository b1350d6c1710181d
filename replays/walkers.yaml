# Walking monsters at a ledge, and in the player's hands.
format: 1

scenes:
  ledge-walk:
    about: >
      The `walker` (`who`: caveman, hawkman or yeti) that never stops at random sets off `way` (0 is left) on a platform, stops at its edge, and stands for 18
      steps. `phase` shifts the clock, which decides how its moves are rounded.
    level: "@1\n11\n0\n0\n00000111111\n0\n0\n1111111111111111111"
    with: {who: caveman, way: 0, phase: 0}
    steps:
      - {force: 'roll("objects/oCaveman/step.gml:109")', to: 2}
      - {force: 'roll("objects/oHawkman/step.gml:108")', to: 2}
      - {force: 'roll("objects/oYeti/step.gml:88")', to: 2}
      - {force: 'roll("objects/oCaveman/step.gml:66")', to: way}
      - {force: 'roll("objects/oHawkman/step.gml:65")', to: way}
      - {force: 'roll("objects/oYeti/step.gml:62")', to: way}
      - do: walker = oCaveman; if (who == "hawkman") walker = oHawkman; if (who == "yeti") walker = oYeti
      - wait: 1 + phase
      - do: instance_create(136, 64, walker)
      - wait: 3
      - start
      - {wait: 90, until: "any(walker, self.status == 0)"}
      - mark: stopped
      - wait: 18

  body-thrown:
    about: the player lifts a body (`who` is caveman or mantrap) that is stunned or, with no `life`, dead, and throws it to the right
    scene: open-floor
    with: {who: caveman, life: 1}
    steps:
      - {hold: right, wait: 1}
      - wait: 4
      - do: body = oCaveman; if (who == "mantrap") body = oManTrap
      - do: with (instance_create(oPlayer1.x - 8, oPlayer1.y - 8, body)) { self.xVel = 0; self.hp = life; self.status = 98 * life; self.counter = 99; }
      - do: oPlayer1.invincible = 3
      - start
      - wait: 3
      - play: pick-up
      - wait: 3
      - {hold: X, wait: 1}
      - wait: 12
