# How a loose thing is thrown, falls and bounces, and which monster it hits.
format: 2

facts:
  running-throw:
    about: the player throws a thing ahead as he walks, to each side
    for: [chest, crate, jar, rock]
    scene: arena
    each: {way: [-1, 1]}
    steps:
      - do: stand($object, 0)
      - play: pick-up
      - wait: 8
      - {if: way < 0, hold: left, wait: 6}
      - {if: way > 0, hold: right, wait: 6}
      - {if: way < 0, hold: left X, wait: 1}
      - {if: way > 0, hold: right X, wait: 1}
    set: {thrown: 'within(write($object.xVel), "scripts/scrUseItem.gml:595-681")'}
    measure:
      own: way * last($thrown, oPlayer1.xVel)
      given: way * last($thrown)
    needs: own > 0
    results:
      added: {unit: pixels a step, is: given - own, says: "$a is thrown at {} plus the player's own speed.", words: [plus, own speed]}

  free-fall:
    about: a thing falls from high up, and has not yet landed
    for: [jar, rock]
    scene: yard
    steps: [do: "put_near($object, 40, -128)", start, wait: 18]
    measure:
      gravity: most(changes(frames(), $object.yVel))
      top: last(frames(), $object.yVel)
      level_at: most(frames($object.yVel < was($object.yVel) + 0.01), $object.yVel)
    results:
      gravity: {unit: pixels a step, says: "In a long fall, $a gains {} each step.", words: [falls, faster]}
      top:
        unit: pixels a step
        is: floor(level_at + 0.001) + (top - level_at)
        says: $a stops gaining speed once it falls at {} or more.
        words: [until, at most]

  bounce:
    about: a thing that is too slow to break meets a wall on each side, and then the floor
    for: [jar, rock]
    scene: yard
    each: {way: [-1, 1]}
    steps: [do: "put_near(oBlock, 48 * way - 8, -8); piece = put_near($object, 28 * way, -4); piece.xVel = 2 * way", start, wait: 20]
    set: {rebound: "write($object.yVel, it < 0)"}
    measure:
      wall: first(frames(piece.xVel * way < 0), -piece.xVel / was(piece.xVel))
      ground: -first($rebound) / last(before(write($object.yVel, it > 0), $rebound))
    results:
      wall: {unit: times, says: "$a comes off a wall at {} its speed.", words: [bounces, wall]}
      ground: {unit: times, says: "$a comes off the floor at {} its speed.", words: [bounces, floor]}

  nearest-hit:
    about: a thing flies into one Snake, while another that it does not touch is nearer
    for: [jar, rock]
    scene: yard
    steps:
      - {force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}
      - do: |
          put_near(oSnake, 60, -8); nearest = put_near(oSnake, 78, -8);
          with (put_near($object, 67, 0)) xVel = 4;
          with (oSnake) { xVel = 0; status = 0; counter = 50; }
      - start
      - wait: 1
    measure: {struck: "first(write(oSnake.hp), id == nearest)"}
    results:
      nearest:
        unit: yes/no
        is: struck == 1
        says: $a hurts the monster that is nearest to it, even when it touches another.
        says-not: $a does not hurt the monster that is nearest to it when it touches another.
        words: [nearest]
