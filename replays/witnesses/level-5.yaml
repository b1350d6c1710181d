format: 1
about: level 5 is made
shows:
  - {key: 'ba71f163af57', frames: 398..398, about: "jungle-idol-room, area = graveyard"}
  - {key: '412318642c3c', frames: 398..398, about: "ice-idol-room, area = graveyard"}
  - {key: 'bae4add66b77', frames: 398..398, about: "temple-idol-room, area = graveyard"}
  - {key: '2188e6d3449a', frames: 398..398, about: "pit-idol, area = graveyard"}
replay: |
  seed 1
  frames 399
  highscore 9000000 "MONEY"
  highscore 8000000 "TIME"
  highscore 7000000 "KILLS"
  highscore 6000000 "SAVES"
  highscore 5000001 "PLAYS"
  highscore 4000000 "WINS"
  highscore 3000000 "DEATHS"
  highscore 2000000 "TUNNEL1"
  highscore 1000000 "TUNNEL2"
  highscore 0 "MINIGAMES"
  20 press X
  22 release X
  60 press X
  62 release X
  75 press X
  77 release X
  77 press left
  158 release left
  166 press up
  249 release up
  253 press left
  253 press Z
  259 release Z
  349 release left
  367 press up
  369 release up
variants:
  - until: 367
    shows:
      - {key: 'f776f4bbde18', frames: 405..405, about: "levels, level = 5"}
      - {key: '1966bb48312b', frames: 405..405, about: "part-of-temple, level = 5"}
    replay: |
      frames 406
      375 press up
      377 release up
  - until: 367
    shows:
      - {key: '62e1c7615b7f', frames: 408..408, about: "jungle-idol-in-each-row, row = 2"}
    replay: |
      frames 409
      377 press up
      379 release up
  - until: 367
    shows:
      - {key: '76e091705db9', frames: 410..410, about: "jungle-idol-in-each-row, row = 3"}
      - {key: '6c5ca75b0cdc', frames: 410..410, about: jungle-altar-odds}
    replay: |
      frames 411
      379 press up
      381 release up
  - until: 367
    shows:
      - {key: '2188e6d3449a', frames: 415..415, about: "pit-idol, area = graveyard"}
    replay: |
      frames 416
      385 press up
      387 release up
  - until: 367
    shows:
      - {key: '31aef3dd6cb9', frames: 400..400, about: jungle-idol-odds}
    replay: |
      seed 2
      frames 401
      369 press up
      371 release up
  - until: 365
    shows:
      - {key: '43c6f946999e', frames: 395..395, about: jungle-side-rooms}
    replay: |
      frames 396
      365 press up
      367 release up
  - until: 359
    shows:
      - {key: '43c6f946999e', frames: 390..390, about: jungle-side-rooms}
    replay: |
      frames 391
      359 press up
      361 release up
  - until: 367
    shows:
      - {key: '31aef3dd6cb9', frames: 413..413, about: jungle-idol-odds}
    replay: |
      seed 2
      frames 414
      383 press up
      385 release up
  - until: 367
    shows:
      - {key: '6c5ca75b0cdc', frames: 428..428, about: jungle-altar-odds}
    replay: |
      frames 429
      397 press up
      399 release up
