format: 1
about: the City is made after a slow level 14
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
shows:
  - {key: 'c3139ce7191c', frames: 7292..7292, about: "vault-box, vault = 12"}
replay: |
  frames 7293
  7226 press up
  7227 release up
  7259 press X
  7261 release X
  7292 press X
variants:
  - until: 7226
    shows:
      - {key: 'e172ae033804', frames: 7297..7297, about: "vault-box, vault = 14"}
    replay: |
      frames 7298
      7230 press up
      7231 release up
      7264 press X
      7266 release X
      7297 press X
