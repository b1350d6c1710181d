format: 1
about: "the boulder rolls to the level's right edge"
shows:
  - {key: 'ca9357fa38d7', frames: 219..219, about: "mines-altar-levels, later = 0"}
  - {key: '40119305fa4d', frames: 219..219, about: mines-idol-odds}
replay: |
  seed 2
  frames 220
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
  189 press up
  191 release up
