format: 1
about: level 1 is made
shows:
  - {key: '50a096ca2e8b', frames: 186..186, about: "levels, level = 1"}
  - {key: '33c66e3a01f6', frames: 186..186, about: "part-of-temple, level = 1"}
replay: |
  seed 1
  frames 187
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
  145 release left
  155 press up
  157 release up
