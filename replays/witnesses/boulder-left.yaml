format: 1
about: "the boulder rolls to the level's left edge"
shows:
  - {key: '40119305fa4d', frames: 224..224, about: mines-idol-odds}
  - {key: '032d7fd98824', frames: 224..224, about: "ice-idol-room, area = mines"}
  - {key: 'bcaac25ece7c', frames: 285..416, about: "boulder-delay, area = mines"}
  - {key: '9db85349422b', frames: 387..411, about: "boulder-bounces, way = -1, obstacle = none"}
replay: |
  seed 1
  frames 417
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
  193 press up
  195 release up
  225 press shift
  225 press left
  236 release shift
  237 press shift
  237 press Z
  247 release shift
  247 release Z
  248 press shift
  248 press Z
  258 release Z
  281 release shift
  281 release left
  281 press down
  286 press X
  287 release down
  287 release X
  287 press left
  292 release left
