format: 1
about: "the boulder rolls right over open ground, with the player up a rope"
shows:
  - {key: '428c100b0de8', frames: 404..433, with: {ground: 128}, about: "boulder-speed, way = 1"}
  - {key: '003af740a26a', frames: 404..440, about: "boulder-strides, way = 1"}
replay: |
  seed 1736
  frames 441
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
  187 press right
  190 release right
  192 press right
  195 release right
  198 press left
  198 press Z
  208 release Z
  211 release left
  213 press right
  214 press shift
  214 press Z
  224 release Z
  233 release shift
  234 press shift
  234 press Z
  244 release Z
  249 release shift
  250 press shift
  250 press Z
  260 release Z
  271 release shift
  271 release right
  276 press shift
  276 press right
  298 release shift
  298 release right
  298 press down
  303 press X
  304 release down
  304 release X
  304 press right
  325 release right
  339 press S
  341 release S
  361 press Z
  369 release Z
  369 press up
  399 release up
variants:
  - until: 303
    shows:
      - {key: '003af740a26a', frames: 406..447, about: "boulder-strides, way = 1"}
    replay: |
      frames 448
      305 press X
      306 release down
      306 release X
      306 press right
      327 release right
      341 press S
      343 release S
      363 press Z
      371 release Z
      371 press up
      401 release up
