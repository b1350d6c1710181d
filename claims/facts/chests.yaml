# A Chest whose roll for a trap is won.
format: 2

facts:
  chest-trap:
    about: the player opens a Chest, and its roll for a trap is made to win
    for: [chest]
    parameters:
      place: {choices: {level: on a level, tutorial: in the Tutorial}}
    scene: arena
    steps:
      - {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1}
      - do: instance_create(oPlayer1.x, oPlayer1.y, oChest)
      - start
      - {hold: up X, wait: 1}
      - wait: 1
    variants:
      - {when: {place: tutorial}, scene: in-tutorial}
    measure:
      bombs: count(create(oBomb))
      gems: count(create(oTreasure))
      lit: any(oBomb, self.sprite_index == sBombArmed)
      _opened: any(oChest, self.sprite_index == sChestOpen)
    needs: _opened
    results:
      bomb-alone:
        unit: yes/no
        is: bombs == 1 and lit and gems == 0
        says: A Chest $place_words can hold a lit Bomb and nothing else.
        says-not: A Chest $place_words is no trap, even when its roll is won.
        words: [trap, tutorial]
        control: drops(Chest).kinds has [Bomb]
