format: 1
about: level 9 is made
shows:
  - {key: '8037144f34df', frames: 372..372, about: ice-idol-odds}
replay: |
  seed 2
  frames 373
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
  330 release left
  341 press up
  343 release up
variants:
  - until: 341
    shows:
      - {key: '8037144f34df', frames: 396..396, about: ice-idol-odds}
    replay: |
      seed 1
      frames 397
      367 press up
      369 release up
  - until: 373
    shows:
      - {key: '8790fbc715ce', frames: 372..372, about: ice-side-rooms}
    replay: |
      seed 1
      frames 373
  - until: 341
    shows:
      - {key: '0e497cdc0879', frames: 426..426, about: ice-altar-odds}
    replay: |
      seed 1
      frames 427
      397 press up
      399 release up
  - until: 341
    shows:
      - {key: '8037144f34df', frames: 376..376, about: ice-idol-odds}
    replay: |
      seed 1
      frames 377
      347 press up
      349 release up
