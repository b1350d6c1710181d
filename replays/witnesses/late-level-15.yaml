format: 1
about: level 15 is made after a slow level 14
begins: {like: level-14-exit, until: 1692}
shows:
  - {key: '8eb0ac3d118d', frames: 2176..2176, about: "dark-roll, city = 0"}
  - {key: '73d62962b6db', frames: 2176..2176, about: no-idol-room-in-city}
replay: |
  frames 2177
  2109 press up
  2110 release up
  2143 press X
  2145 release X
  2176 press X
