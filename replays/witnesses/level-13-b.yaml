format: 1
about: level 13 is made
shows:
  - {key: '13d2d5924d61', frames: 382..382, about: temple-idol-odds}
replay: |
  seed 1
  frames 383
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
  306 release left
  353 press up
  355 release up
variants:
  - until: 316
    shows:
      - {key: 'c4a55d967fcd', frames: 347..347, about: temple-side-rooms}
      - {key: 'f583defa701c', frames: 347..347, about: temple-altar-odds}
      - {key: '73d62962b6db', frames: 347..347, about: no-idol-room-in-city}
    replay: |
      frames 348
      316 press up
      318 release up
  - until: 333
    shows:
      - {key: 'c4a55d967fcd', frames: 362..362, about: temple-side-rooms}
    replay: |
      frames 363
      333 press up
      335 release up
  - until: 343
    shows:
      - {key: '73d62962b6db', frames: 372..372, about: no-idol-room-in-city}
    replay: |
      frames 373
      343 press up
      345 release up
  - until: 353
    shows:
      - {key: 'd8b13ba1a8ef', frames: 388..388, about: "chance, place = level-13"}
    replay: |
      seed 2
      frames 389
      357 press up
      359 release up
  - until: 353
    shows:
      - {key: '13d2d5924d61', frames: 388..388, about: temple-idol-odds}
    replay: |
      frames 389
      357 press up
      359 release up
  - until: 321
    shows:
      - {key: 'd8b13ba1a8ef', frames: 351..351, about: "chance, place = level-13"}
    replay: |
      seed 2
      frames 352
      321 press up
      323 release up
  - until: 353
    shows:
      - {key: 'f583defa701c', frames: 396..396, about: temple-altar-odds}
    replay: |
      frames 397
      365 press up
      367 release up
