format: 1
about: level 2 is made
begins: {like: idol-level-1, until: 653}
shows:
  - {key: '49bffefdfe71', frames: 793..793, about: "levels, level = 2"}
  - {key: '8057bfb1ed2f', frames: 793..793, about: "part-of-temple, level = 2"}
replay: |
  frames 794
  725 press up
  726 release up
  758 press X
  760 release X
  793 press X
