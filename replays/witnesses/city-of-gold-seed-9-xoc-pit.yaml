format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt, until: 7276}
shows:
  - {key: '493ef9120045', frames: 7275..7275, about: layouts}
  - {key: 'bcbe5ba8cc0c', frames: 7275..7275, about: "room-grid, city = 1"}
  - {key: '8cd86bea47ed', frames: 7275..7275, about: "no-altar-or-idol-room, city = 1"}
  - {key: '09b953787b05', frames: 7275..7275, about: "earth-as-in-temple, city = 1"}
  - {key: 'c6c2119e1e64', frames: 7275..7275, about: "monster-terms, city = 1"}
