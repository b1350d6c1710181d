format: 1
about: level 10 is made
begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 4443}
shows:
  - {key: 'b40b80f21870', frames: 4937..4937, about: "levels, level = 10"}
  - {key: '514ae907f15f', frames: 4937..4937, about: "part-of-temple, level = 10"}
replay: |
  frames 4938
  4443 release right
  4869 press up
  4870 release up
  4903 press X
  4905 release X
  4937 press X
