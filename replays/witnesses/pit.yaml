format: 1
about: level 13 is made with a sacrifice pit
shows:
  - {key: 'd8b13ba1a8ef', frames: 448..448, about: "chance, place = level-13"}
replay: |
  seed 1
  frames 449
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
  417 press up
  419 release up
