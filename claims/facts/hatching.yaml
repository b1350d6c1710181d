# What Olmec's yellow balls turn into.
format: 2

facts:
  hatches:
    about: what a yellow ball becomes when it falls to the ground, over every side of its rolls
    for: [olmec]
    scene: open-floor
    steps:
      - reseed
      - do: with (instance_create(160, 168, oYellowBall)) { xVel = 0; yVel = 2; }
      - {wait: 30, until: goes(oYellowBall)}
    rolls: ['roll("objects/oYellowBall/step.gml:9", arg1 == 2)', 'roll("objects/oYellowBall/step.gml:9-10", arg1 > 2)']
    measure:
      kinds: distinct(create(oEnemy))
      _landed: last(destroy(oYellowBall), y) > 184
    needs: _landed
    results:
      kinds:
        unit: things
        says: A yellow ball of Olmec's that hits the ground can turn into {}.
        words: [yellow ball, yellow balls, turn into]
