format: 1
about: the idol of level 13 is carried out
shows:
  - {key: 'ad5e0b5383c0', frames: 368..368, about: "jungle-idol-room, area = temple"}
  - {key: '29d72235e1bb', frames: 368..368, about: "ice-idol-room, area = temple"}
  - {key: '13d2d5924d61', frames: 368..368, about: temple-idol-odds}
  - {key: 'c4a55d967fcd', frames: 368..368, about: temple-side-rooms}
  - {key: 'b827f5f9d16c', frames: 368..368, about: "temple-idol-in-each-row, row = 1"}
  - {key: '73d62962b6db', frames: 368..368, about: no-idol-room-in-city}
  - {key: 'f727ab36dfc8', frames: 368..368, about: "temple-idol-room, area = temple"}
  - {key: '21a9c24006b1', frames: 368..368, about: "pit-idol, area = temple"}
  - {key: '1bf3391bd48e', frames: 478..609, about: "boulder-delay, area = temple"}
  - {key: '92eea20c4ff9', frames: 751..788, about: "infobox-value, area = temple, later = 0"}
replay: |
  seed 2
  frames 789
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
  337 press up
  339 release up
  369 press shift
  369 press right
  402 release shift
  402 release right
  402 press left
  409 release left
  410 press down
  410 press Z
  413 release down
  413 release Z
  430 press shift
  430 press left
  441 release shift
  442 press shift
  442 press Z
  452 release Z
  474 release shift
  474 release left
  474 press down
  479 press X
  481 release down
  481 release X
  482 press down
  485 press A
  487 release down
  487 release A
  487 press shift
  487 press right
  501 release shift
  501 release right
  613 press left
  627 release left
  630 press left
  633 release left
  635 press left
  638 release left
  640 press shift
  640 press right
  651 release right
  651 press left
  662 release shift
  662 release left
  667 press shift
  667 press left
  689 release shift
  690 press shift
  690 press Z
  700 release Z
  705 release shift
  706 press shift
  706 press Z
  716 release Z
  732 release shift
  732 release left
  733 press shift
  733 press left
  744 release shift
  744 release left
  755 press right
  758 release right
  758 press up
  759 release up
