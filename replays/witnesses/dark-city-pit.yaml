format: 1
about: "a dark pit City's messages"
begins: {like: fidelity/replays/city-of-gold-seed-9-sacrifice-pit.txt, until: 7200}
shows:
  - {key: 'c550cb0138fd', frames: 7880..8579, about: "city-messages, dark = yes"}
replay: |
  frames 8580
  7812 press up
  7813 release up
  7846 press X
  7848 release X
  7879 press X
  7880 release X
