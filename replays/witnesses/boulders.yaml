format: 1
about: "the boulder rolls each way, into blocks, walls and blasts"
shows:
  - {key: '1721aab57bd6', frames: 634..645, about: "bomb-breaks-rolling-boulder, way = -1"}
replay: |
  seed 2
  frames 646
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
  203 press up
  205 release up
  235 press shift
  235 press left
  246 release shift
  247 press shift
  247 press Z
  257 release Z
  272 release shift
  272 release left
  279 press down
  282 press A
  284 release down
  284 release A
  284 press shift
  284 press left
  298 release shift
  298 release left
  410 press right
  424 release right
  499 press shift
  499 press right
  510 release shift
  517 release right
  517 press down
  522 press X
  523 release down
  523 release X
  523 press left
  525 press A
  526 release A
  529 release left
variants:
  - until: 516
    shows:
      - {key: '9f57b173ca36', frames: 634..643, about: bomb-breaks-boulder}
    replay: |
      frames 644
      516 press up
      516 press A
      517 release up
      517 release right
      517 release A
      517 press down
      522 press X
      523 release down
      523 release X
      523 press left
      531 release left
  - until: 523
    shows:
      - {key: '9fc382545790', frames: 623..670, about: "boulder-bounces, way = 1, obstacle = none"}
    replay: |
      frames 671
      523 release down
      523 release X
      523 press right
      528 release right
  - until: 523
    shows:
      - {key: '9f57b173ca36', frames: 635..643, about: bomb-breaks-boulder}
      - {key: '79d9feada005', frames: 635..643, about: "bomb-breaks-rolling-boulder, way = 1"}
    replay: |
      frames 644
      523 release down
      523 release X
      523 press right
      524 press A
      525 release A
      527 release right
  - until: 155
    shows:
      - {key: '973b781f6d5d', frames: 408..437, with: {ground: 256}, about: "boulder-breaks-blocks, way = 1"}
    replay: |
      seed 10
      frames 438
      155 press up
      157 release up
      188 press left
      188 press Z
      198 release Z
      201 release left
      201 press right
      202 press shift
      202 press Z
      212 release Z
      215 release shift
      216 press shift
      216 press Z
      226 release Z
      227 release shift
      230 release right
      232 press right
      235 release right
      237 press left
      244 release left
      245 press down
      245 press Z
      248 release down
      248 release Z
      264 press right
      265 press shift
      265 press Z
      275 release Z
      288 release shift
      302 release right
      302 press down
      307 press X
      308 release down
      308 release X
      308 press right
      313 release right
  - until: 173
    shows:
      - {key: '18125761e175', frames: 353..382, with: {ground: 128}, about: "boulder-breaks-blocks, way = -1"}
    replay: |
      seed 17
      frames 383
      173 press up
      175 release up
      205 press shift
      205 press right
      216 release shift
      216 release right
      222 press right
      223 press shift
      223 press Z
      233 release Z
      240 release shift
      247 release right
      247 press down
      252 press X
      253 release down
      253 release X
      253 press left
      258 release left
