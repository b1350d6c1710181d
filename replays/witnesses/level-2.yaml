format: 1
about: level 2 is made
begins: {like: fidelity/replays/mines-seed-5.txt, until: 1392}
shows:
  - {key: 'd658f545cdff', frames: 1475..1475, about: mines-altar-odds}
  - {key: 'be7af1cae65a', frames: 1475..1475, about: "mines-altar-levels, later = 1"}
replay: |
  frames 1476
  1392 release right
  1392 release Z
  1392 press X
  1394 release X
  1402 press up
  1405 release up
  1437 press X
  1439 release X
  1475 press X
variants:
  - until: 1402
    shows:
      - {key: 'd658f545cdff', frames: 1481..1481, about: mines-altar-odds}
    replay: |
      frames 1482
      1410 press up
      1411 release up
      1443 press X
      1445 release X
      1481 press X
  - until: 1402
    shows:
      - {key: 'e08834b7fe4e', frames: 1493..1493, about: "mines-idol-in-each-row, row = 2"}
      - {key: 'd658f545cdff', frames: 1493..1493, about: mines-altar-odds}
    replay: |
      frames 1494
      1422 press up
      1423 release up
      1455 press X
      1457 release X
      1493 press X
  - until: 1402
    shows:
      - {key: 'd658f545cdff', frames: 1489..1489, about: mines-altar-odds}
    replay: |
      frames 1490
      1418 press up
      1419 release up
      1451 press X
      1453 release X
      1489 press X
