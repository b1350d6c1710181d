# Aimed throws, and the notes in brackets that follow an entry.
format: 2

phrases:
  aimed-up:
    - {say: "at (<speed> / <number>) upward", unless: {who: [bomb, rope]}, likely: "carry({who}, aim: up).rise == {this}"}
    - {say: "at (<speed> / <number>) upward", when: {who: bomb}, likely: "key-throw(bomb, aim: up).rise == {this}"}
  statement:
    - say: carried through (an/the / a level 's) exit , it 's/is in the player 's hands on the next level [<as-another-is>]
      when: {pronoun: unclear}
      likely: "kept({subject}, after: exit).has"
    - say: <who> goes with the player through (an/the / a level 's) exit if he 's/is holding it [, and is in his hands on the next level]
      means: "kept({who}, after: exit).has"
    - say: for its first <amount-of-time> it can't/cannot hurt <the-player>
      when: {pronoun: subject}
      likely: "carry({who}).safe == {this}"
    - say: <whose> base value is <base-value> , multiplied by the area 's number [, as an idol 's is]
      when: {who: idol}
      means:
        - "worth({who}, area: jungle).gained == 2 * {base}"
        - "worth({who}, area: ice-caves).gained == 3 * {base}"
        - "worth({who}, area: temple).gained == 4 * {base}"

  infobox:
    - say: damage | <hearts> , and a stun
      when: {subject: arrow-trap}
      means: ["hurts-player(arrow, by: touch).hearts == {this}", "hurts-player(arrow, by: touch).stuns"]
    - {say: "effect | fires [a spread of] <number> pellets/bullets", means: "shot({subject}).shots == {this}"}
