# Tables of what hurts the player, and what breaks a block or a trap.
format: 2

phrases:
  header:
    - {say: "source/cause/what | hearts | also/effect", set: {table: harms}}
  lead-in:
    - "what (each thing / it) does to <the-player> [, from <some-code> to <some-code>] :"
  some-code: [the code most monsters share, "[the checks in] his/its own step/code"]
  row:
    - {say: "<harmer+> | <unsure> <hearts-lost> [| <to-player> <to-player-more*>]", when: {table: harms}}
  harmer:
    - {say: "<a-thing> 's touch", when: {this: monster}, set: {who: "{this}, by: touch"}}
    - {say: "<a-thing>", when: {this: [ghost, mantrap, smash-trap, lava, boulder]}, set: {who: "{this}"}}
    - {say: "<a-thing> 's fly", when: {this: tomb-lord}, set: {who: "{this}, by: shot"}}
    - {say: "<a-thing> 's laser", when: {this: ufo}, set: {who: "{this}, by: shot"}}
    - {say: "<a-thing> 's [psychic] wave", when: {this: alien-boss}, set: {who: "{this}, by: shot"}}
    - {say: "a blob of [its] magma", set: {who: "magma-man, by: shot"}}
    - {say: "a bullet [, such as an angry shopkeeper 's [from his shotgun]]", set: {who: "shopkeeper, by: shot"}}
    - {say: "(an explosion [, such as a bomb 's] / a bomb 's blast/explosion)", set: {who: bomb}}
    - {say: "a spear trap ['s spears]", set: {who: spear-trap}}
    - {say: "a ceiling trap [coming down]", set: {who: ceiling-trap}}
    - {say: "[falling onto] spikes", set: {who: spikes}}
  hearts-lost:
    - {say: "<count-of-hearts> [[,] <each-step-in-it>]", means: "hurts-player({who}).hearts == {this}"}
    - {say: "all [: he dies]", means: "hurts-player({who}).kills-outright"}
  each-step-in-it:
    - {say: "[on] each step [he is in it / he touches it / they strike him]", likely: "hurts-player({who}).repeats"}

  infobox:
    - {say: "(destroyed/broken by) | <breaks-it+>", when: {subject: [terrain, trap]}}
  relation:
    - {say: "(destroyed/broken by) : <breaks-it>", when: {subject: [terrain, trap]}}
  breaks-it: [{say: <digger>, likely: "breaks({digger}, target: {who}).broken"}]
  digger:
    - {say: "([a] bomb/bombs ['s blast/explosion] / [an] explosion/explosions)", set: {digger: bomb}}
    - {say: "[a/the] mattock ['s hit]", set: {digger: mattock}}
  does:
    - {say: "(breaks [like any block] [,] to / (is / can be) destroyed/broken by) <breaks-it+>", when: {who: [terrain, trap]}}
    - {say: "can't be destroyed/broken", when: {who: [terrain, trap]}, likely: "not breaks(bomb, target: {who}).broken"}
  statement:
    - {say: "<digger+> destroys/breaks <who> [like a/any block]", when: {who: [terrain, trap]}, likely: "breaks({digger}, target: {who}).broken"}
