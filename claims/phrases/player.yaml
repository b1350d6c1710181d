# What monsters and traps do to the player.
format: 2

phrases:
  infobox:
    - {say: "damage | <hearts>", unless: {this.stat: "*-damage"}, means: "hurts-player({subject}).hearts == {this}"}
    - {say: "damage | <hearts>", when: {this.stat: "{subject}.*-damage"}, means: "{this.measured} == {this}"}
    - say: damage | (kills the player [outright] / crushes the player [\( every heart \)] / instant death)
      means: hurts-player({subject}).kills-outright
    - say: damage | <hearts> (a / per / each) step [of its thrust]
      means: ["hurts-player({subject}).hearts == {this}", "hurts-player({subject}).repeats"]

  statement:
    - when/if <the-player> touches/touch <who> [<not-stunned>] [[,] without stomping [on] it/him] , <the-player> <suffers+>
    - when/if <who> touches <the-player> , <the-player> <suffers+>
    - (touching <who> / <whose> touch/bite) <costs>
  not-stunned: ["that <is-not> stunned"]
  suffers:
    - {say: "loses/lose <hearts>", means: "hurts-player({who}).hearts == {this}"}
    - {say: "is/are knocked away [from it/him]", means: "hurts-player({who}).knocked-away"}
    - {say: "is/are (stunned / knocked out)", means: "hurts-player({who}).stuns"}
    - {say: "dies/die (at once / outright)", means: "hurts-player({who}).kills-outright"}
    - say: blinks/blink , invincible , for <amount-of-time>
      means: ["hurts-player({who}).invincible == {this}", "hurts-player({who}).blinks == {this}"]
    - {say: "is/are invincible for <amount-of-time>", means: "hurts-player({who}).invincible == {this}"}
  costs:
    - {say: "(costs/takes [<the-player>] <hearts> / takes <hearts> from <the-player>)", means: "hurts-player({who}).hearts == {this}"}
    - {say: "kills <the-player> [outright]", means: "hurts-player({who}).kills-outright"}
  does:
    - {say: "kills/kill the player outright", likely: "hurts-player({who}).kills-outright"}
    - {say: "(does/do/deals/deal <hearts> [of damage] [to <the-player>] / costs/cost <the-player> <hearts>)", likely: "hurts-player({who}).hearts == {this}"}
