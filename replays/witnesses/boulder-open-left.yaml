format: 1
about: "the boulder rolls left over open ground, with the player up a rope"
shows:
  - {key: 'c7dcdf46c129', frames: 334..363, with: {ground: 128}, about: "boulder-speed, way = -1"}
  - {key: '16bd8985bfdb', frames: 334..370, about: "boulder-strides, way = -1"}
replay: |
  seed 1491
  frames 371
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
  187 press shift
  187 press left
  209 release shift
  212 release left
  214 press down
  233 press X
  234 release down
  234 release X
  234 press left
  259 release left
  273 press S
  275 release S
  295 press Z
  303 release Z
  303 press up
  333 release up
variants:
  - until: 219
    shows:
      - {key: '16bd8985bfdb', frames: 320..361, about: "boulder-strides, way = -1"}
    replay: |
      frames 362
      219 press X
      220 release down
      220 release X
      220 press left
      239 release left
      253 press S
      255 release S
      275 press Z
      283 release Z
      283 press up
      313 release up
