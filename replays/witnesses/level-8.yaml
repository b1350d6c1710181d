format: 1
about: the idol of level 8 is carried out
begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 3040}
shows:
  - {key: '31aef3dd6cb9', frames: 3112..3112, about: jungle-idol-odds}
  - {key: '43c6f946999e', frames: 3112..3112, about: jungle-side-rooms}
replay: |
  frames 3113
  3040 release right
  3041 press up
  3042 release up
  3075 press X
  3077 release X
  3112 press X
