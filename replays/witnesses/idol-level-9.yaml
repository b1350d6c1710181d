format: 1
about: the idol of level 9 is carried out
shows:
  - {key: '8dde164379ab', frames: 410..410, about: "jungle-idol-room, area = ice-caves"}
  - {key: '8037144f34df', frames: 410..410, about: ice-idol-odds}
  - {key: '8790fbc715ce', frames: 410..410, about: ice-side-rooms}
  - {key: 'd062350cdff5', frames: 410..410, about: "ice-idol-in-each-row, row = 2"}
  - {key: '04da3c65e408', frames: 410..410, about: "ice-idol-room, area = ice-caves"}
  - {key: '9216bdf2fb37', frames: 410..410, about: "temple-idol-room, area = ice-caves"}
  - {key: '8b6387f4e7e7', frames: 410..410, about: "pit-idol, area = ice-caves"}
  - {key: '8d87ded026a2', frames: 539..670, about: "boulder-delay, area = ice-caves"}
  - {key: 'b24d92f0028e', frames: 768..800, about: "infobox-value, area = ice-caves, later = 0"}
replay: |
  seed 3
  frames 801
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
  330 release left
  379 press up
  381 release up
  411 press shift
  411 press right
  422 release shift
  423 press shift
  423 press Z
  433 release Z
  437 release shift
  444 release right
  463 press right
  470 release right
  471 press right
  471 press Z
  481 release Z
  484 release right
  485 press left
  499 release left
  503 press right
  510 release right
  510 press left
  517 release left
  518 press right
  518 press Z
  528 release Z
  531 release right
  535 press down
  540 press X
  542 release down
  542 release X
  543 press left
  546 release left
  548 press left
  555 press shift
  566 release shift
  566 release left
  567 press left
  567 press Z
  577 release Z
  580 release left
  580 press right
  590 release right
  593 press left
  593 press Z
  603 release Z
  613 release left
  614 press left
  614 press Z
  622 release Z
  626 release left
  631 press right
  632 press shift
  632 press Z
  642 release Z
  646 release shift
  647 press shift
  647 press Z
  657 release Z
  658 release shift
  658 release right
  658 press left
  665 press shift
  676 release shift
  677 press shift
  677 press Z
  687 release Z
  688 release shift
  695 release left
  721 press shift
  721 press right
  732 release shift
  732 release right
  748 press right
  748 press Z
  758 release Z
  761 release right
  767 press left
  770 release left
  770 press up
  771 release up
