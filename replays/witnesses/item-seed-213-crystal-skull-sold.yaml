format: 1
about: "a replay of the port's"
begins: {like: fidelity/replays/item-seed-213-crystal-skull-sold.txt, until: 2076}
shows:
  - {key: 'da66ee4d6a23', frames: 1021..1852, about: skull-count}
  - {key: '31aef3dd6cb9', frames: 2075..2075, about: jungle-idol-odds}
  - {key: '43c6f946999e', frames: 2075..2075, about: jungle-side-rooms}
