format: 1
about: level 3 is made
begins: {like: fidelity/replays/mines-seed-5.txt, until: 2327}
shows:
  - {key: '3421052a9d06', frames: 2404..2404, about: "levels, level = 3"}
  - {key: 'ea1d732076a2', frames: 2404..2404, about: "part-of-temple, level = 3"}
replay: |
  frames 2405
  2330 release right
  2331 press up
  2332 release up
  2365 press X
  2367 release X
  2404 press X
