format: 1
about: level 15 is made after a slow level 14
begins: {like: fidelity/replays/temple-seed-43.txt, until: 1471}
shows:
  - {key: 'c1a280e45142', frames: 1889..1889, about: "temple-layouts, city = 0"}
  - {key: '8eb0ac3d118d', frames: 1889..1889, about: "dark-roll, city = 0"}
  - {key: 'e94607d49f36', frames: 1889..1889, about: "side-roll, city = 0"}
  - {key: '9cc4477cc55d', frames: 1889..1889, about: "found-gold-bars, city = 0"}
replay: |
  frames 1890
  1471 release left
  1471 release Z
  1822 press up
  1823 release up
  1856 press X
  1858 release X
  1889 press X
