format: 1
about: level 3 is made
begins: {like: idol-level-1, until: 652}
shows:
  - {key: 'e65ceb883ae2', frames: 1246..1246, about: "mines-altar-levels, later = 2"}
replay: |
  frames 1247
  652 press right
  653 release right
  721 press up
  722 release up
  755 press X
  757 release X
  790 press X
  791 release X
  791 press shift
  791 press left
  802 release shift
  802 release left
  808 press right
  815 release right
  822 press shift
  822 press left
  833 release shift
  833 release left
  841 press right
  848 release right
  848 press shift
  848 press left
  859 release shift
  860 press shift
  860 press Z
  870 release shift
  870 release Z
  871 press shift
  871 press Z
  881 release Z
  888 release shift
  888 release left
  889 press left
  889 press Z
  899 release Z
  902 release left
  903 press right
  917 release right
  922 press left
  929 release left
  930 press down
  930 press Z
  933 release down
  933 release Z
  950 press shift
  950 press left
  961 release shift
  961 release left
  969 press down
  972 press A
  974 release down
  974 release A
  974 press shift
  974 press right
  988 release shift
  988 release right
  1100 press left
  1114 release left
  1114 press down
  1117 press A
  1119 release down
  1119 release A
  1119 press shift
  1119 press left
  1133 release shift
  1133 release left
  1178 press up
  1179 release up
  1212 press X
  1214 release X
  1246 press X
