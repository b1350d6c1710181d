format: 1
about: level 13 is made with an idol room and the first of the two sun rooms
shows:
  - {key: '13d2d5924d61', frames: 347..347, about: temple-idol-odds}
  - {key: 'f727ab36dfc8', frames: 347..347, about: "temple-idol-room, area = temple"}
replay: |
  seed 27
  frames 348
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
  316 press up
  318 release up
