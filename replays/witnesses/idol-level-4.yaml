format: 1
about: the idol of level 4 is carried out
begins: {like: fidelity/replays/mines-seed-5.txt, until: 3426}
shows:
  - {key: '40119305fa4d', frames: 3510..3510, about: mines-idol-odds}
  - {key: 'b8cf2edf6be1', frames: 3510..3510, about: "mines-idol-in-each-row, row = 0"}
  - {key: '37c0d6fdb04e', frames: 3510..3510, about: mines-idol-room}
  - {key: '09e49e811278', frames: 3510..3510, about: "jungle-idol-room, area = mines"}
  - {key: '032d7fd98824', frames: 3510..3510, about: "ice-idol-room, area = mines"}
  - {key: 'b0a3bbf879f2', frames: 3510..3510, about: "temple-idol-room, area = mines"}
  - {key: 'a4a04dbdde41', frames: 3510..3510, about: "pit-idol, area = mines"}
  - {key: '54182dfeecf9', frames: 3888..3922, about: "infobox-value, area = mines, later = 3"}
replay: |
  frames 3923
  3426 release left
  3436 press up
  3437 release up
  3469 press X
  3471 release X
  3510 press X
  3511 release X
  3511 press shift
  3511 press right
  3533 release shift
  3540 release right
  3540 press down
  3545 press X
  3547 release down
  3547 release X
  3548 press shift
  3548 press left
  3570 release shift
  3584 release left
  3599 press shift
  3599 press right
  3610 release shift
  3617 release right
  3617 press down
  3620 press A
  3622 release down
  3622 release A
  3622 press shift
  3622 press left
  3636 release shift
  3636 release left
  3748 press right
  3762 release right
  3765 press left
  3772 release left
  3785 press shift
  3785 press right
  3796 release shift
  3803 release right
  3817 press left
  3818 press shift
  3818 press Z
  3828 release shift
  3828 release Z
  3829 press shift
  3829 press Z
  3839 release Z
  3840 release shift
  3840 release left
  3841 press left
  3841 press Z
  3851 release Z
  3854 release left
  3855 press left
  3855 press Z
  3865 release Z
  3868 release left
  3869 press left
  3869 press Z
  3879 release Z
  3889 release left
  3892 press up
  3893 release up
