# What is paid as the player goes through the exit.
format: 2

facts:
  paid-in-doorway:
    about: the player takes six of a treasure, starts through the exit at once, and takes a Gold Bar on his way in
    for: [loose-treasure]
    scene: arena
    steps:
      - do: repeat (6) stand($object, 0); instance_create(192, 144, oExit)
      - {wait: 60, until: 'number($object, y > 0) == 0'}
      - {hold: up, wait: 2}
      - do: instance_create(oPlayer1.x, oPlayer1.y, oGoldBar)
      - {wait: 120, until: instance_exists(oTransition)}
    measure:
      owed: most(before(frames(), frames(global.money > 0)), global.collect)
      jump: first(frames(global.money > 0), global.money)
      late: last(frames(global.collect > 0), global.collect)
      settled: last(write(global.money))
      _left: number(oTransition) > 0
    needs: _left
    results:
      all:
        unit: yes/no
        is: jump == owed and settled == owed + late and late > 0
        says: What is still owed for $a is paid in one step when the player leaves, and so is what he takes in the doorway.
        says-not: Not all that is owed for $a and for what the player takes in the doorway is paid when he leaves.
        words: [leaves, at once]
        control: "counting($name, then: leave).counted"
