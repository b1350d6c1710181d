format: 1
about: level 13 is made with a sacrifice pit
shows:
  - {key: '28c57ba4dae1', frames: 386..386, about: shaft-lining}
  - {key: '98e7c54be47d', frames: 386..386, about: pool-edge}
replay: |
  seed 1
  frames 387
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
  355 press up
  357 release up
variants:
  - until: 355
    shows:
      - {key: 'd8b13ba1a8ef', frames: 448..448, about: "chance, place = level-13"}
    replay: |
      frames 449
      417 press up
      419 release up
  - until: 321
    shows:
      - {key: '28c57ba4dae1', frames: 351..351, about: shaft-lining}
      - {key: '98e7c54be47d', frames: 351..351, about: pool-edge}
    replay: |
      frames 352
      321 press up
      323 release up
  - until: 327
    shows:
      - {key: '98e7c54be47d', frames: 358..358, about: pool-edge}
    replay: |
      frames 359
      327 press up
      329 release up
