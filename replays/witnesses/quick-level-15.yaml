format: 1
about: level 15 wins the roll for the dark after a quick level 14
begins: {like: level-14-exit, until: 1692}
shows:
  - {key: '5ec143df581b', frames: 1781..1781, about: "dark-roll-skipped, city = 0"}
replay: |
  frames 1782
  1714 press up
  1715 release up
  1748 press X
  1750 release X
  1781 press X
