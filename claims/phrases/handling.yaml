# Lifting, throwing, firing and collecting things.
format: 2

phrases:
  statement:
    - the bomb key throws a lit <key-thrown> [from the player] <key-throw>
    - the rope key throws a/one [<key-thrown>] [straight] <key-rise>
    - {say: "each block it breaks has a <odds> chance of breaking (it / the mattock)", when: {subject: mattock}, means: "mattock-wear.breaks == {this}"}
    - {say: "each/a shot (fires/is) <number> pellets/bullets", means: "shot({who}).shots == {this}"}
    - {say: "(each/a shot / the recoil / firing [it]) pushes/knocks <the-player> back at/by <speed>", likely: "shot({who}).recoil == {this}"}
    - {say: "each pellet/bullet [that hits] takes <hearts> [<and-stuns>]", when: {subject: [shop, shopkeeper, shotgun]}, likely: "hurts-player(shopkeeper, by: shot).hearts == {this}"}
    - {say: "(one / <a-thing:who>) that sinks into lava is destroyed", likely: "item-fate({who}, by: lava).destroyed"}
    - {say: "lava it sinks into destroys it", likely: "item-fate({who}, by: lava).destroyed"}
    - say: carried through (an/the / a level 's) exit , <who> <be> in the player 's hands on the next level [<as-another-is>]
      means: "kept({who}, after: exit).has"
    - say: the player sets down a heavy item , <a-thing:who> among them , when he takes an exit , so <same> can't be carried to the next level
      means: ["carry({who}).heavy", "not kept({who}, after: exit).has"]
    - {say: "a new <named:who> can't/cannot be collected for <amount-of-time>", means: "collect-delay({who}).wait == {this}"}
    - {say: "gold out of the rock has no such wait", likely: "collect-delay(gold-chunk|gold-nugget).at-once"}
    - {say: "on a dark level [,] <who> (glows / lights up the cave around it / lights up a circle around it/itself)", likely: "light-radius({who}).radius > 0"}
    - {say: "on a dark level [,] <who> lights up a small circle around it/itself", likely: ["light-radius({who}).radius > 0", "light-radius({who}).radius <= 32"]}
    - {say: "on a dark level [,] <who> lights [up] a circle (of / with a radius of) <length> [in radius] [around it/itself]", likely: "light-radius({who}).radius == {this}"}
    - <whose> throw is <throw>
    - (<the-player> / the attack key) <handles> <handles-more*>
    - thrown <fast-enough-to-hurt> , <who> <hurts-as-thrown>
    - (<who> / a thrown <named:who>) (flying/moving/thrown) <fast-enough-to-hurt> [that touches/hits a monster] <hurts-as-thrown>
    - {say: "crouching over <who> with empty hands and <pressing-attack> (lifts it / picks it up)", likely: "carry({who}).lifted"}
    - {say: "<who> can be picked up and thrown <as-any-item>", likely: ["carry({who}).lifted", "not carry({who}).heavy"]}
    - {say: "<who> that (sinks/falls into / touches) lava is destroyed", likely: "item-fate({who}, by: lava).destroyed"}
    - {say: "<who> is picked up <as-any-item> [, <by-crouching>]", when: {who: weapon}, likely: "pickup({who}).in-hands"}
    - {say: "<who> is picked up <as-any-item> [, <by-crouching>]", when: {who: throwable}, likely: "carry({who}).lifted"}
    - {say: "<who> hurts like any [other] thrown item", likely: "thrown-hit({who}).lost == 1"}
    - holding up throws it <aimed-up>
    - say: holding down tosses it low along the floor at <number> of the speed if he is on the ground
      likely: "carry({who}, aim: down).speed == {thrown} * {this}"
  as-any-item: ["like any [other] item"]
  by-crouching: ["[by] crouching over it and <pressing-attack>"]
  pressing-attack: [pressing the attack key]
  and-stuns: [{say: "and stuns <the-player>", likely: "hurts-player(shopkeeper, by: shot).stuns"}]
  # A throw is measured from a standstill, so it is the part that does not come from the player's own speed.
  own-speed: ["[plus (his [own] / the player 's [own]) speed]"]
  throw: ["<throw-across> <own-speed> [, <throw-rise>] [, or <throw-up>] [<other-aims>]"]
  throw-across: [{say: "at <amount-of-speed:thrown> [across]", likely: "carry({who}).speed == {thrown}"}]
  throw-rise: [{say: "rising at (<speed> / <number>)", likely: "carry({who}).rise == {this}"}]
  throw-up: [{say: "at (<speed> / <number>) upward", likely: "carry({who}, aim: up).rise == {this}"}]
  key-thrown: [{say: <named:who>, when: {who: [bomb, rope]}}]
  key-throw: ["<key-across> <own-speed> [, <key-rise>]"]
  key-across: [{say: "at <amount-of-speed> [across]", likely: "key-throw({who}).speed == {this}"}]
  key-rise: [{say: "rising/up/upward at (<speed> / <number>)", likely: "key-throw({who}).rise == {this}"}]
  fast-enough-to-hurt: [{say: "faster than <speed>", means: "hit-threshold(snake, item: rock).speed == {this}"}]
  hurts-as-thrown:
    - {say: "hurts (a monster / monsters / it) [it hits/touches] [[,] (as any thrown item does / as a [thrown] rock does / like any thrown item)]", likely: "thrown-hit({who}).lost == 1"}
    - {say: "takes <hp> from a monster [it hits/touches]", likely: "thrown-hit({who}).lost == {this}"}
  does:
    - {say: "can be (picked up / carried / lifted) [and thrown]", likely: "carry({who}).lifted"}
    - {say: "can be collected (at once / as soon as it (appears / is made) / straight away)", means: "collect-delay({who}).at-once"}
    - {say: "(can't/cannot be collected for [its first] <amount-of-time>)", means: "collect-delay({who}).wait == {this}"}
    - {say: "hangs/unrolls [down] (up to / at most) <length>", when: {who: rope}, likely: "rope-length.length == {this}"}
    - {say: "<be> (destroyed/broken by) <breaker+>", likely: "item-fate({who}, by: {by}).destroyed"}
    - {say: "survives/survive <breaker+>", likely: "not item-fate({who}, by: {by}).destroyed"}
  handles:
    - throws <handled-thing> [,] <throw>
    - {say: "carries/holds <handled-thing> in front of him", likely: "hold({who}).ahead"}
    - {say: "carries/holds <handled-thing> higher than (other / most / light) items", likely: "hold({who}).higher"}
    - {say: "carries/holds <handled-thing> level with himself", likely: "hold({who}).level"}
    - {say: "can (pick up / lift / carry) <handled-thing>", likely: "carry({who}).lifted"}
  handled-thing:
    - <who>
    - {say: it/her/them, when: {pronoun: subject}}
  handles-more:
    - "[,] and [he] <handles>"
    - ", <handles>"
  other-aims:
    - {say: ", or up , or low along the floor", likely: ["carry({who}, aim: up).rise > 0", "carry({who}, aim: down).rise < 0"]}
  infobox:
    - {say: "effect | fires <number> bullet/pellet", means: "shot({subject}).shots == {this}"}
    - {say: "effect | fires (a [single] bullet)", when: {subject: pistol}, means: "shot({subject}).shots == 1"}
