format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/city-of-gold-seed-9-xoc-pit.txt, until: 7276}
shows:
  - {key: 'c6c2119e1e64', frames: 7275..7275, about: "monster-terms, city = 1"}
