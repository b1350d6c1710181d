format: 1
about: "the City is made with Tomb Lords, with earth on its first tile, or with trees"
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
shows:
  - {key: 'ad705ac7df25', frames: 7362..7362, about: "tomb-lord-layouts, city = 1"}
replay: |
  frames 7363
  7296 press up
  7297 release up
  7329 press X
  7331 release X
  7362 press X
variants:
  - until: 7296
    shows:
      - {key: 'c7274a4c8330', frames: 7890..7890, about: earth-odds}
    replay: |
      frames 7891
      7824 press up
      7825 release up
      7857 press X
      7859 release X
      7890 press X
  - until: 7296
    shows:
      - {key: '86cf024bb82f', frames: 7927..7927, about: tomb-lord-layouts-roll-won}
    replay: |
      frames 7928
      7860 press up
      7861 release up
      7894 press X
      7896 release X
      7927 press X
  - until: 7296
    shows:
      - {key: 'bcbe5ba8cc0c', frames: 9077..9077, about: "room-grid, city = 1"}
      - {key: '5d2481d26bb7', frames: 9077..9077, about: "temple-layouts, city = 1"}
      - {key: 'a8dfa0745441', frames: 9077..9077, about: earth-beyond-the-roll}
      - {key: 'bbff26489987', frames: 9077..9077, about: "hazards, city = 1"}
    replay: |
      frames 9078
      9010 press up
      9011 release up
      9044 press X
      9046 release X
      9077 press X
