format: 1
about: the miner walks to a coin with $0 in his purse
replay: |
  frames 40
  file level.txt "#@.o.#..............\n....................\n....................\n....................\n....................\n....................\n0"
  2 hold enter 1
  3 press right
shows:
  - {key: 'dac07b547b3d', frames: 3..22}
