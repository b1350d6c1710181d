format: 1
about: the City is made after a quick level 14
begins: {like: fidelity/replays/city-of-gold-seed-9.txt, until: 6675}
shows:
  - {key: '5d2481d26bb7', frames: 6758..6758, about: "temple-layouts, city = 1"}
  - {key: '8cd86bea47ed', frames: 6758..6758, about: "no-altar-or-idol-room, city = 1"}
  - {key: 'bcbe5ba8cc0c', frames: 6758..6758, about: "room-grid, city = 1"}
  - {key: '41dfabaddfb2', frames: 6758..6758, about: vault-contents}
replay: |
  frames 6759
  6691 press up
  6692 release up
  6725 press X
  6727 release X
  6758 press X
