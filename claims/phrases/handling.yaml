# Lifting, throwing, firing and collecting things.
format: 2

phrases:
  statement:
    - <whose> throw is <throw>
    - (<the-player> / the attack key) throws/throw <who> [,] <throw>
    - the bomb key throws a lit <key-thrown> [from the player] <key-throw>
    - the rope key throws a/one [<key-thrown>] [straight] <key-rise>
    - thrown <fast-enough-to-hurt> , <who> <hurts-as-thrown>
    - "<who> <be> <heavy> (: / , so) <the-player> throws/throw it/her/them <throw>"
    - <picking-up> <shows>
    - {say: "each block it breaks has a <odds> chance of breaking (it / the mattock)", when: {subject: mattock}, means: "mattock-wear.breaks == {this}"}
    - {say: "each/a shot (fires/is) <number> pellets/bullets", means: "shot({who}).shots == {this}"}
    - {say: "(each/a shot / the recoil / firing [it]) pushes/knocks <the-player> back at/by <speed>", likely: "shot({who}).recoil == {this}"}
    - {say: "each pellet/bullet [that hits] takes <hearts> [<and-stuns>]", when: {subject: [shop, shopkeeper, shotgun]}, likely: "hurts-player(shopkeeper, by: shot).hearts == {this}"}
    - {say: "(one / <a-thing:who>) that sinks into lava is destroyed", likely: "item-fate({who}, by: lava).destroyed"}
    - {say: "lava it sinks into destroys it", likely: "item-fate({who}, by: lava).destroyed"}
    - say: carried through (an/the / a level 's) exit , <who> <be> in the player 's hands on the next level
      means: "kept({who}, after: exit).has"
    - say: the player sets down a heavy item , <a-thing:who> among them , when he takes an exit , so <same> can't be carried to the next level
      means: ["carry({who}).heavy", "not kept({who}, after: exit).has"]
    - {say: "a new <thing:who> can't/cannot be collected for <amount-of-time>", means: "collect-delay({who}).wait == {this}"}
    - {say: "gold out of the rock has no such wait", likely: "collect-delay(gold-chunk|gold-nugget).at-once"}
    - {say: "on a dark level [,] <who> (glows / lights up the cave around it / lights up a circle around it/itself)", likely: "light-radius({who}).radius > 0"}
  and-stuns: [{say: "and stuns <the-player>", likely: "hurts-player(shopkeeper, by: shot).stuns"}]
  heavy: [{say: "heavy", means: "carry({who}).heavy"}]
  picking-up: ["picking (it/them/one up / up <a-thing:who>)"]
  shows:
    - {say: "shows [the message] <message>", likely: "pickup({who}).whole-message == {this}"}
    - {say: "shows [the messages] <message:top> and <message>", likely: ["pickup({who}).message == {top}", "pickup({who}).second-line == {this}"]}
    - {say: "gives/adds [<the-player>] <number:count> <thing>", when: {this: [bomb, rope]}, means: "pickup({who}).{this}s == {count}"}
  # A throw is measured from a standstill, so it is the part that does not come from the player's own speed.
  own-speed: ["[plus (his [own] / the player 's [own]) speed]"]
  throw: ["<throw-across> <own-speed> [, <throw-rise>] [, or <throw-up>]"]
  throw-across: [{say: "at <amount-of-speed> [across]", likely: "carry({who}).speed == {this}"}]
  throw-rise: [{say: "rising at (<speed> / <number>)", likely: "carry({who}).rise == {this}"}]
  throw-up: [{say: "at (<speed> / <number>) upward", likely: "carry({who}, aim: up).rise == {this}"}]
  key-thrown: [{say: <thing:who>, when: {who: [bomb, rope]}}]
  key-throw: ["<key-across> <own-speed> [, <key-rise>]"]
  key-across: [{say: "at <amount-of-speed> [across]", likely: "key-throw({who}).speed == {this}"}]
  key-rise: [{say: "rising/up/upward at (<speed> / <number>)", likely: "key-throw({who}).rise == {this}"}]
  fast-enough-to-hurt: [{say: "faster than <speed>", means: "hit-threshold(snake, item: rock).speed == {this}"}]
  hurts-as-thrown:
    - {say: "hurts a monster [it hits/touches] [as any thrown item does]", likely: "damage(caveman, by: {who}).lost == 1"}
  does:
    - {say: "can be (picked up / carried / lifted) [and thrown]", likely: "carry({who}).lifted"}
    - {say: "can be collected (at once / as soon as it appears / straight away)", means: "collect-delay({who}).at-once"}
    - {say: "(can't/cannot be collected for [its first] <amount-of-time>)", means: "collect-delay({who}).wait == {this}"}
    - {say: "hangs/unrolls [down] (up to / at most) <length>", when: {who: rope}, likely: "rope-length.length == {this}"}
    - {say: "<be> (destroyed/broken by) <breaker+>", likely: "item-fate({who}, by: {by}).destroyed"}
    - {say: "survives/survive <breaker+>", likely: "not item-fate({who}, by: {by}).destroyed"}
