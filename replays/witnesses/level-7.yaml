format: 1
about: level 7 is made
begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 2346}
shows:
  - {key: 'bec8d1928213', frames: 2492..2492, about: "levels, level = 7"}
  - {key: 'db9c63c2770d', frames: 2492..2492, about: "part-of-temple, level = 7"}
replay: |
  frames 2493
  2346 release up
  2422 press up
  2423 release up
  2456 press X
  2458 release X
  2492 press X
