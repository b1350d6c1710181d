format: 1
scenes:
  walk:
    about: the miner walks right to the end of the cave
    steps:
      - {hold: right, wait: 200}
