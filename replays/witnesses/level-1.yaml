format: 1
about: level 1 is made
shows:
  - {key: 'd71b3dfea71c', frames: 186..186, about: mines-rooms-that-roll}
  - {key: '09e49e811278', frames: 186..186, about: "jungle-idol-room, area = mines"}
  - {key: '032d7fd98824', frames: 186..186, about: "ice-idol-room, area = mines"}
  - {key: 'b0a3bbf879f2', frames: 186..186, about: "temple-idol-room, area = mines"}
  - {key: 'a4a04dbdde41', frames: 186..186, about: "pit-idol, area = mines"}
replay: |
  seed 1
  frames 187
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
variants:
  - until: 155
    shows:
      - {key: 'd71b3dfea71c', frames: 189..189, about: mines-rooms-that-roll}
    replay: |
      frames 190
      159 press up
      161 release up
  - until: 155
    shows:
      - {key: 'b5ffc1c6d4cb', frames: 196..196, about: "mines-idol-in-each-row, row = 1"}
    replay: |
      frames 197
      165 press up
      167 release up
  - until: 155
    shows:
      - {key: 'ca9357fa38d7', frames: 206..206, about: "mines-altar-levels, later = 0"}
    replay: |
      frames 207
      175 press up
      177 release up
  - until: 155
    shows:
      - {key: '40119305fa4d', frames: 201..201, about: mines-idol-odds}
    replay: |
      frames 202
      171 press up
      173 release up
  - until: 155
    shows:
      - {key: '40119305fa4d', frames: 194..194, about: mines-idol-odds}
    replay: |
      frames 195
      163 press up
      165 release up
