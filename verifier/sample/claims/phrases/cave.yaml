# Ways of saying the facts of Lantern Cave. See docs/phrases.md.
format: 2

phrases:
  stop: ["[.]"]
  heading: ["the gate/chest"]
  who: [{say: "a/the <thing:who>"}]
  prose: [<who> <does>]
  does:
    - {say: "walks [at] <speed>", means: "speed({who}).pace == {this}"}
    - {say: "is worth <money>", means: "worth({who}).gained == {this}"}
    - {say: "holds a gem <odds>", means: "loot({who}).odds == {this}"}
