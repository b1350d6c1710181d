format: 1
about: the miner walks to a coin with $7 in his purse
begins: {like: poor, until: 10}
replay: |
  frames 40
  file level.txt "#@.o.#..............\n....................\n....................\n....................\n....................\n....................\n7"
shows:
  - {key: 'a7baca200b13', frames: 3..22}
