format: 1
about: the City is made after a slow level 14
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
shows:
  - {key: 'd3b82b353f20', frames: 7277..7277, about: "vault-box, vault = 13"}
replay: |
  frames 7278
  7210 press up
  7211 release up
  7244 press X
  7246 release X
  7277 press X
variants:
  - until: 7210
    shows:
      - {key: 'e172ae033804', frames: 7284..7284, about: "vault-box, vault = 14"}
    replay: |
      frames 7285
      7218 press up
      7219 release up
      7251 press X
      7253 release X
      7284 press X
  - until: 7210
    shows:
      - {key: 'c3139ce7191c', frames: 7292..7292, about: "vault-box, vault = 12"}
    replay: |
      frames 7293
      7226 press up
      7227 release up
      7259 press X
      7261 release X
      7292 press X
  - until: 7210
    shows:
      - {key: 'e172ae033804', frames: 7297..7297, about: "vault-box, vault = 14"}
    replay: |
      frames 7298
      7230 press up
      7231 release up
      7264 press X
      7266 release X
      7297 press X
  - until: 7210
    shows:
      - {key: 'c3139ce7191c', frames: 7454..7454, about: "vault-box, vault = 12"}
    replay: |
      frames 7455
      7388 press up
      7389 release up
      7421 press X
      7423 release X
      7454 press X
