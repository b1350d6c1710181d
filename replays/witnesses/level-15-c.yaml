format: 1
about: level 15 is made
begins: {like: level-14-exit, until: 1692}
shows:
  - {key: 'c1a280e45142', frames: 1846..1846, about: "temple-layouts, city = 0"}
  - {key: '83c946b42e57', frames: 1846..1846, about: "no-altar-or-idol-room, city = 0"}
  - {key: 'f6d87812f1dc', frames: 1846..1846, about: "earth-under-trees, city = 0"}
  - {key: '6d9e06fc0e01', frames: 1846..1846, about: "earth-same-look, city = 0, vein = 1"}
  - {key: 'e94607d49f36', frames: 1846..1846, about: "side-roll, city = 0"}
  - {key: 'c4a55d967fcd', frames: 1846..1846, about: temple-side-rooms}
  - {key: '73d62962b6db', frames: 1846..1846, about: no-idol-room-in-city}
  - {key: '9cc4477cc55d', frames: 1846..1846, about: "found-gold-bars, city = 0"}
replay: |
  frames 1847
  1779 press up
  1780 release up
  1813 press X
  1815 release X
  1846 press X
variants:
  - until: 1779
    shows:
      - {key: '9d3ea0a6e386', frames: 2153..2153, about: "earth-same-look, city = 0, vein = 100"}
      - {key: '8eb0ac3d118d', frames: 2153..2153, about: "dark-roll, city = 0"}
      - {key: 'c4a55d967fcd', frames: 2153..2153, about: temple-side-rooms}
      - {key: '73d62962b6db', frames: 2153..2153, about: no-idol-room-in-city}
    replay: |
      frames 2154
      2086 press up
      2087 release up
      2120 press X
      2122 release X
      2153 press X
