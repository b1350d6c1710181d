format: 1
about: level 15 is made with the path through the watched room
begins: {like: level-14-exit, until: 1692}
shows:
  - {key: 'e1f4bec62386', frames: 2478..2478, about: "tomb-lord-layouts, city = 0"}
replay: |
  frames 2479
  2129 press left
  2130 release left
  2133 press Z
  2139 release Z
  2139 press A
  2140 release A
  2267 press left
  2268 release left
  2271 press Z
  2280 release Z
  2280 press A
  2281 release A
  2412 press up
  2413 release up
  2445 press X
  2447 release X
  2478 press X
