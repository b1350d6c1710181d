format: 1
about: level 11 is made
begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 4888}
shows:
  - {key: '123cbaca5780', frames: 4967..4967, about: "levels, level = 11"}
  - {key: 'e8c30517b396', frames: 4967..4967, about: "part-of-temple, level = 11"}
replay: |
  frames 4968
  4888 release right
  4900 press up
  4901 release up
  4934 press X
  4936 release X
  4967 press X
