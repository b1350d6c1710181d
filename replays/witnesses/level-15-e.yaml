format: 1
about: level 15 is made
begins: {like: fidelity/replays/temple-seed-43.txt, until: 1471}
shows:
  - {key: 'c1a280e45142', frames: 1828..1828, about: "temple-layouts, city = 0"}
  - {key: 'e94607d49f36', frames: 1828..1828, about: "side-roll, city = 0"}
  - {key: '9cc4477cc55d', frames: 1828..1828, about: "found-gold-bars, city = 0"}
replay: |
  frames 1829
  1471 release left
  1471 release Z
  1761 press up
  1762 release up
  1795 press X
  1797 release X
  1828 press X
variants:
  - until: 1761
    shows:
      - {key: '8eb0ac3d118d', frames: 2548..2548, about: "dark-roll, city = 0"}
      - {key: '7b88ea4cf17f', frames: 2548..2548, about: "monster-terms, city = 0"}
      - {key: 'e1f4bec62386', frames: 2548..2548, about: "tomb-lord-layouts, city = 0"}
      - {key: 'bf553baf3ad0', frames: 2548..2548, about: "hazards, city = 0"}
    replay: |
      frames 2549
      2481 press up
      2482 release up
      2515 press X
      2517 release X
      2548 press X
