format: 1
about: the idol of level 15 is carried out
begins: {like: fidelity/replays/temple-seed-43.txt, until: 1471}
shows:
  - {key: '17e140a6632d', frames: 1484..1551, about: "infobox-level, gold = 0"}
  - {key: '4755cd05e8ea', frames: 1551..1551, about: "jungle-idol-room, area = pit"}
  - {key: 'c2a80704a042', frames: 1551..1551, about: "ice-idol-room, area = pit"}
  - {key: '46a664891602', frames: 1551..1551, about: "temple-idol-room, area = pit"}
  - {key: 'c38a72154e7e', frames: 1551..1551, about: "pit-idol, area = pit"}
  - {key: 'cf6736a26190', frames: 1551..1551, about: "levels, level = 15"}
  - {key: '5abc8301e9ba', frames: 1551..1551, about: levels-city}
  - {key: '52314955ae61', frames: 1551..1551, about: "chance, place = level-15"}
  - {key: '8e0d5c15609b', frames: 1551..1551, about: "part-of-temple, level = 15"}
  - {key: 'a390c4d2ccb5', frames: 1551..1551, about: part-of-temple-rooms}
  - {key: 'f68fc813a2fd', frames: 1551..1551, about: roll-before-path}
  - {key: 'ca5d0680b259', frames: 1551..1551, about: path-avoids-pit}
  - {key: '493ef9120045', frames: 1551..1551, about: layouts}
  - {key: 'a60d51c5dbc7', frames: 1551..1551, about: shaft}
  - {key: '28c57ba4dae1', frames: 1551..1551, about: shaft-lining}
  - {key: '54d76e7ce434', frames: 1551..1551, about: bottom-room}
  - {key: '98e7c54be47d', frames: 1551..1551, about: pool-edge}
  - {key: 'fb8bfc7abafa', frames: 1551..1551, about: sure-roll}
  - {key: 'a61f883ff71c', frames: 1551..1551, about: sure-roll-count}
  - {key: 'a9616abeaa85', frames: 1551..1551, about: "room-grid, city = 0"}
  - {key: '83c946b42e57', frames: 1551..1551, about: "no-altar-or-idol-room, city = 0"}
  - {key: '03dd1da1972b', frames: 1551..1551, about: gold-only-in-city}
  - {key: '51925fa4d1de', frames: 1551..1551, about: "earth-as-in-temple, city = 0"}
  - {key: 'bf553baf3ad0', frames: 1551..1551, about: "hazards, city = 0"}
replay: |
  frames 1552
  1471 release left
  1471 release Z
  1485 press up
  1486 release up
  1518 press X
  1520 release X
  1551 press X
