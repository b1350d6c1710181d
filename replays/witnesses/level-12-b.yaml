format: 1
about: level 12 is made
begins: {like: fidelity/replays/ice-seed-2.txt, until: 1765}
shows:
  - {key: 'a30e44ac33f8', frames: 2148..2148, about: "levels, level = 12"}
  - {key: 'd5a54d6ba520', frames: 2148..2148, about: "part-of-temple, level = 12"}
replay: |
  frames 2149
  1765 release Z
  1772 release left
  1772 press right
  1782 release right
  1784 press right
  1787 release right
  1789 press right
  1792 release right
  2079 press up
  2080 release up
  2113 press X
  2115 release X
  2148 press X
