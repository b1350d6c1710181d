format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/enemy-yeti-king-seed-14.txt, until: 1035}
shows:
  - {key: '8037144f34df', frames: 760..760, about: ice-idol-odds}
  - {key: '8790fbc715ce', frames: 760..760, about: ice-side-rooms}
  - {key: 'd0b49df537af', frames: 1034..1034, about: yeti-lair-idol}
