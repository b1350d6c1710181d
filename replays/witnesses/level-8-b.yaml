format: 1
about: level 8 is made
begins: {like: idol-level-8, until: 2788}
shows:
  - {key: '6132ac958ae5', frames: 2894..2894, about: "levels, level = 8"}
  - {key: 'befaeb384b7a', frames: 2894..2894, about: "part-of-temple, level = 8"}
replay: |
  frames 2895
  2828 press up
  2829 release up
  2861 press X
  2863 release X
  2894 press X
