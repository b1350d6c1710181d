format: 1
about: level 4 is made
begins: {like: fidelity/replays/mines-seed-5.txt, until: 3426}
shows:
  - {key: 'e02023575fb9', frames: 3501..3501, about: "levels, level = 4"}
  - {key: 'f5aa62d848fb', frames: 3501..3501, about: "part-of-temple, level = 4"}
replay: |
  frames 3502
  3426 release left
  3426 press up
  3427 release up
  3460 press X
  3462 release X
  3501 press X
variants:
  - until: 3426
    shows:
      - {key: '532315ae7a06', frames: 3517..3517, about: "mines-altar-levels, later = 3"}
    replay: |
      frames 3518
      3426 release left
      3442 press up
      3443 release up
      3476 press X
      3478 release X
      3517 press X
