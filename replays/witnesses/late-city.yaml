format: 1
about: the City is made after a slow level 14
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
shows:
  - {key: '310095fb1985', frames: 7272..7272, about: "dark-roll-skipped, city = 1"}
replay: |
  frames 7273
  7206 press up
  7207 release up
  7239 press X
  7241 release X
  7272 press X
variants:
  - until: 7206
    shows:
      - {key: 'db35c20cb8ca', frames: 7277..7277, about: "ice-idol-room, area = city"}
      - {key: '93fda5cee1e5', frames: 7277..7277, about: no-idol-room-in-city}
      - {key: 'd3b82b353f20', frames: 7277..7277, about: "vault-box, vault = 13"}
    replay: |
      frames 7278
      7210 press up
      7211 release up
      7244 press X
      7246 release X
      7277 press X
  - until: 7206
    shows:
      - {key: '93fda5cee1e5', frames: 7284..7284, about: no-idol-room-in-city}
      - {key: 'ad705ac7df25', frames: 7284..7284, about: "tomb-lord-layouts, city = 1"}
      - {key: 'e172ae033804', frames: 7284..7284, about: "vault-box, vault = 14"}
    replay: |
      frames 7285
      7218 press up
      7219 release up
      7251 press X
      7253 release X
      7284 press X
  - until: 7206
    shows:
      - {key: '5d2481d26bb7', frames: 7289..7289, about: "temple-layouts, city = 1"}
      - {key: '8cd86bea47ed', frames: 7289..7289, about: "no-altar-or-idol-room, city = 1"}
      - {key: 'bcbe5ba8cc0c', frames: 7289..7289, about: "room-grid, city = 1"}
      - {key: '14f39f2b1b94', frames: 7289..7289, about: side-room-odds}
      - {key: '41dfabaddfb2', frames: 7289..7289, about: vault-contents}
      - {key: 'be64cfdc67b1', frames: 7289..7289, about: "side-roll, city = 1"}
      - {key: '0b007270ed00', frames: 7289..7289, about: "found-gold-bars, city = 1"}
    replay: |
      frames 7290
      7222 press up
      7223 release up
      7256 press X
      7258 release X
      7289 press X
  - until: 7206
    shows:
      - {key: '704a7a374e13', frames: 7367..7367, about: statue-placed}
    replay: |
      frames 7368
      7300 press up
      7301 release up
      7334 press X
      7336 release X
      7367 press X
  - until: 7206
    shows:
      - {key: '398e47ba5092', frames: 7399..7399, about: "dark-roll, city = 1"}
      - {key: 'c6c2119e1e64', frames: 7399..7399, about: "monster-terms, city = 1"}
      - {key: 'bbff26489987', frames: 7399..7399, about: "hazards, city = 1"}
    replay: |
      frames 7400
      7332 press up
      7333 release up
      7366 press X
      7368 release X
      7399 press X
  - until: 7206
    shows:
      - {key: '5d2481d26bb7', frames: 7430..7430, about: "temple-layouts, city = 1"}
      - {key: '8cd86bea47ed', frames: 7430..7430, about: "no-altar-or-idol-room, city = 1"}
      - {key: 'bcbe5ba8cc0c', frames: 7430..7430, about: "room-grid, city = 1"}
      - {key: '398e47ba5092', frames: 7430..7430, about: "dark-roll, city = 1"}
      - {key: '41dfabaddfb2', frames: 7430..7430, about: vault-contents}
      - {key: 'be64cfdc67b1', frames: 7430..7430, about: "side-roll, city = 1"}
      - {key: '0b007270ed00', frames: 7430..7430, about: "found-gold-bars, city = 1"}
    replay: |
      frames 7431
      7363 press up
      7364 release up
      7397 press X
      7399 release X
      7430 press X
  - until: 7206
    shows:
      - {key: '93fda5cee1e5', frames: 7454..7454, about: no-idol-room-in-city}
      - {key: '5d2481d26bb7', frames: 7454..7454, about: "temple-layouts, city = 1"}
      - {key: '8cd86bea47ed', frames: 7454..7454, about: "no-altar-or-idol-room, city = 1"}
      - {key: 'bcbe5ba8cc0c', frames: 7454..7454, about: "room-grid, city = 1"}
      - {key: '41dfabaddfb2', frames: 7454..7454, about: vault-contents}
      - {key: 'be64cfdc67b1', frames: 7454..7454, about: "side-roll, city = 1"}
      - {key: '0b007270ed00', frames: 7454..7454, about: "found-gold-bars, city = 1"}
      - {key: 'c3139ce7191c', frames: 7454..7454, about: "vault-box, vault = 12"}
    replay: |
      frames 7455
      7388 press up
      7389 release up
      7421 press X
      7423 release X
      7454 press X
