format: 1
scenes:
  walk:
    about: the miner walks right to the end of the cave
    steps:
      - {hold: right, wait: 200}
  placed:
    about: the miner is put at `place`
    seed: 5
    with: {place: 16}
    steps:
      - reseed
      - {if: place < 0, force: 'roll("objects/oChest/collision_oMiner.gml:1")', to: 1}
      - do: oMiner.x = place
      - require: number(oMiner) == 1
      - mark: put
      - start
      - press: up
      - {until: "false", wait: 1, keep: n = 0}
      - release: up
functions:
  gems: return number(oGem);
