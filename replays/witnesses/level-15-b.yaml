format: 1
about: the idol of level 15 is carried out
begins: {like: fidelity/replays/temple-seed-43.txt, until: 1471}
shows:
  - {key: '52314955ae61', frames: 1551..1551, about: "chance, place = level-15"}
  - {key: '28c57ba4dae1', frames: 1551..1551, about: shaft-lining}
  - {key: '98e7c54be47d', frames: 1551..1551, about: pool-edge}
replay: |
  frames 1552
  1471 release left
  1471 release Z
  1485 press up
  1486 release up
  1518 press X
  1520 release X
  1551 press X
