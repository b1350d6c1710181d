format: 1
about: level 15 is made
begins: {like: level-14-exit, until: 1692}
shows:
  - {key: '7b88ea4cf17f', frames: 1758..1758, about: "monster-terms, city = 0"}
replay: |
  frames 1759
  1692 press up
  1693 release up
  1725 press X
  1727 release X
  1758 press X
variants:
  - until: 1692
    shows:
      - {key: '9cc4477cc55d', frames: 1846..1846, about: "found-gold-bars, city = 0"}
      - {key: '73d62962b6db', frames: 1846..1846, about: no-idol-room-in-city}
      - {key: 'c1a280e45142', frames: 1846..1846, about: "temple-layouts, city = 0"}
      - {key: 'e94607d49f36', frames: 1846..1846, about: "side-roll, city = 0"}
    replay: |
      frames 1847
      1779 press up
      1780 release up
      1813 press X
      1815 release X
      1846 press X
  - until: 1692
    shows:
      - {key: '73d62962b6db', frames: 2153..2153, about: no-idol-room-in-city}
      - {key: '8eb0ac3d118d', frames: 2153..2153, about: "dark-roll, city = 0"}
    replay: |
      frames 2154
      2086 press up
      2087 release up
      2120 press X
      2122 release X
      2153 press X
