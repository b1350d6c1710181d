format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/temple-seed-43.txt, until: 2059}
shows:
  - {key: 'e068524f7fe2', frames: 738..738, about: "levels, level = 13"}
  - {key: 'd8b13ba1a8ef', frames: 738..738, about: "chance, place = level-13"}
  - {key: 'a4f6d645c783', frames: 738..738, about: "part-of-temple, level = 13"}
  - {key: 'f68fc813a2fd', frames: 738..738, about: roll-before-path}
  - {key: 'ca5d0680b259', frames: 738..738, about: path-avoids-pit}
  - {key: 'a60d51c5dbc7', frames: 738..738, about: shaft}
  - {key: '642da5e73fee', frames: 739..798, about: "message, place = level-13"}
  - {key: 'aab16183cf51', frames: 1104..1104, about: "levels, level = 14"}
  - {key: 'b4216c339581', frames: 1104..1104, about: "chance, place = level-14"}
  - {key: 'ce7f0b3ae1cb', frames: 1104..1104, about: "part-of-temple, level = 14"}
  - {key: '54d76e7ce434', frames: 1104..1104, about: bottom-room}
  - {key: 'a8edf7847dfe', frames: 1105..1164, about: "message, place = level-14"}
  - {key: '52314955ae61', frames: 1553..1553, about: "chance, place = level-15"}
  - {key: '28c57ba4dae1', frames: 1553..1553, about: shaft-lining}
  - {key: '98e7c54be47d', frames: 1553..1553, about: pool-edge}
  - {key: '600811f818b7', frames: 1554..1613, about: "message, place = level-15"}
  - {key: 'b73cd223b635', frames: 1986..2058, about: "exit-to-olmec, city = 0"}
