format: 1
about: the idol of level 8 is carried out
begins: {like: fidelity/replays/jungle-seed-9-market-dark-roll.txt, until: 2346}
shows:
  - {key: '31aef3dd6cb9', frames: 2438..2438, about: jungle-idol-odds}
  - {key: '43c6f946999e', frames: 2438..2438, about: jungle-side-rooms}
  - {key: '91a5b39b9d92', frames: 2438..2438, about: "jungle-idol-in-each-row, row = 0"}
  - {key: '6c5ca75b0cdc', frames: 2438..2438, about: jungle-altar-odds}
  - {key: '3c00b730e778', frames: 2438..2438, about: "jungle-idol-room, area = jungle"}
  - {key: '3f9f2917b351', frames: 2438..2438, about: "ice-idol-room, area = jungle"}
  - {key: '83261739abf0', frames: 2438..2438, about: "temple-idol-room, area = jungle"}
  - {key: '7f3a625b0c3f', frames: 2438..2438, about: "pit-idol, area = jungle"}
  - {key: 'b97a9ee44831', frames: 2854..2854, about: "jungle-idol-in-each-row, row = 1"}
  - {key: '7f3a625b0c3f', frames: 2854..2854, about: "pit-idol, area = jungle"}
  - {key: '4b5c64f3665f', frames: 2894..3025, about: "boulder-delay, area = jungle"}
  - {key: '0b58c5837532', frames: 3121..3153, about: "infobox-value, area = jungle, later = 3"}
replay: |
  frames 3154
  2346 release up
  2370 press up
  2371 release up
  2402 press X
  2404 release X
  2438 press X
  2439 release X
  2439 press right
  2453 release right
  2458 press left
  2465 release left
  2465 press down
  2468 press A
  2470 release down
  2470 release A
  2470 press shift
  2470 press right
  2484 release shift
  2484 release right
  2596 press left
  2610 release left
  2689 press shift
  2689 press right
  2711 release shift
  2711 release right
  2750 press right
  2750 press Z
  2760 release Z
  2763 release right
  2788 press up
  2789 release up
  2821 press X
  2823 release X
  2854 press X
  2855 release X
  2855 press right
  2862 press shift
  2873 release shift
  2873 release right
  2876 press shift
  2876 press right
  2887 release shift
  2887 release right
  2890 press down
  2895 press X
  2897 release down
  2897 release X
  2898 press shift
  2898 press left
  2920 release shift
  2920 release left
  2931 press right
  2932 press shift
  2932 press Z
  2942 release Z
  2946 release shift
  2946 release right
  2947 press down
  2947 press Z
  2950 release down
  2950 release Z
  2961 press right
  2962 press shift
  2962 press Z
  2972 release Z
  2983 release shift
  2983 release right
  2984 press right
  2984 press Z
  2994 release Z
  2997 release right
  2998 press right
  2998 press Z
  3008 release Z
  3011 release right
  3012 press right
  3012 press Z
  3022 release Z
  3032 release right
  3042 press left
  3049 release left
  3064 press left
  3065 press shift
  3065 press Z
  3075 release Z
  3086 release shift
  3093 release left
  3094 press left
  3094 press Z
  3104 release Z
  3107 release left
  3110 press left
  3110 press Z
  3120 release Z
  3123 release left
  3124 press up
  3125 release up
