format: 1
about: "the boulder drops through a bombed floor, and rolls left into the block under the exit"
shows:
  - {key: '0e0251d813c1', frames: 571..625, about: "boulder-bounces, way = -1, obstacle = hard"}
replay: |
  seed 1587
  frames 626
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
  187 press left
  194 release left
  194 press down
  217 press A
  219 release down
  219 release A
  219 press shift
  219 press right
  233 release shift
  233 release right
  345 press left
  359 release left
  370 press right
  377 release right
  383 press right
  390 release right
  398 press shift
  398 press left
  420 release shift
  431 release left
  439 press left
  440 release left
  440 press down
  443 press A
  444 release A
  470 press X
  472 release down
  472 release X
  472 press shift
  472 press left
  488 release shift
  488 release left
