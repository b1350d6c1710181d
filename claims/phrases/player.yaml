# What monsters and traps do to the player.
format: 2

phrases:
  infobox:
    - {say: "damage | <hearts>", when: {this.stat: "{subject}.damage"}, means: "hurts-player({subject}).hearts == {this}"}
    - {say: "damage | <hearts>", unless: {this.stat: ["*-damage", "{subject}.damage"]}, likely: "hurts-player({subject}).hearts == {this}"}
    - {say: "damage | <hearts>", when: {this.stat: "{subject}.*-damage"}, means: "{this.measured} == {this}"}
    - say: damage | (kills the player [outright] / crushes the player [\( every heart \)] / instant death / every heart)
      means: hurts-player({subject}).kills-outright
    - {say: "damage | <unsure> <to-player> <to-player-more> <to-player-more*>", unless: {subject: arrow-trap}}
    - {say: "damage | <hearts> <repeating>", means: "hurts-player({subject}).hearts == {this}"}
    - {say: "damage | <hearts> (a/per/each/on touch/bite/contact / by touch)", means: "hurts-player({subject}, by: touch).hearts == {this}"}

  statement:
    - {say: "a new game (sets it / starts him) (to/with) <hearts:own> , or <hearts> for the tunnel man", means: ["starting-stocks(spelunker).hearts == {own}", "starting-stocks(tunnel-man).hearts == {this}"]}
    - when/if <the-player> touches/touch (<who> / <dropped-spider>) [<not-stunned>] [<touch-width> [and]] [[,] <no-stomp>] [<not-blinking>] , <the-player> <suffers+> [<no-second-bite> / <like-most-touch>]
    - when/if <who> touches/bites <the-player> , <the-player> <suffers+>
    - (touching <who> [<no-stomp>] / <whose> touch/bite) <costs> <to-player-more*>
    - {say: "<who> kills the player (outright / at once) on touch/contact", means: "hurts-player({who}).kills-outright"}
    - {say: "while <who> [still] hangs , touching it costs <hearts> [instead] [<as-most>]", means: "hurts-player({who}, by: hanging).hearts == {this}"}
    - a new game (starts <the-player> with / gives <the-player>) <starting+>
    - <the-player> starts/start [a/the/each [new] game] with <starting+>
    - {say: "<the-player> can carry/hold/have <number> at most", when: {subject: [bomb, rope]}, means: "most-stocks.{subject}s == {this}"}
    - {say: "<the-player> can carry/hold/have (at most / up to) <number:most> <thing>", when: {this: [bomb, rope]}, means: "most-stocks.{this}s == {most}"}
    - {say: "<the-player> can have (at most / up to) <hearts>", means: "most-stocks.hearts == {this}"}
    - <shot-by> [that hits/touches [the player / him]] <to-player> <to-player-more*>
    - say: when/if <the-player> touches <who> [<not-stunned>] [[,] <no-stomp>] , <same> throws him [,] <thrown-by+>
      when: {who: throws-player}
    - say: (with a block right above it / under a low ceiling) , <who> can't lift/throw <the-player> , (and/so the/its touch / and/so it / and) <by-touch> <bite> <bite-more*>
      when: {subject: throws-player}
      likely: "not hurts-player({who}).stuns"
    - {say: "<the-player> can carry/hold/have <number:most> <thing> at most", when: {this: [bomb, rope]}, means: "most-stocks.{this}s == {most}"}
  starting:
    - {say: <hearts>, means: "starting-stocks(spelunker).hearts == {this}"}
    - {say: "<number:count> <thing>", when: {this: [bomb, rope]}, means: "starting-stocks(spelunker).{this}s == {count}"}
    - {say: "<number>", when: {subject: [bomb, rope]}, means: "starting-stocks(spelunker).{subject}s == {this}"}
    - {say: "the tunnel man with none", when: {subject: [bomb, rope]}, means: "starting-stocks(tunnel-man).{subject}s == 0"}
  not-blinking:
    - {say: ", (and isn't / unless he is) invincible", likely: "not while-invincible({who}).hurts"}
  no-stomp: ["without (stomping [on] / landing on) it/him"]
  # One check of the distance comes before both the stomp and the touch, so the stomp's reach is the touch's.
  touch-width:
    - say: "[,] within <pixels> of its middle [across]"
      when: {who: [caveman, giant-spider, hawkman, tomb-lord, vampire, yeti, yeti-king]}
      likely: "stomp-reach({who}).across == {this}"
  like-most-touch:
    - say: ", as with most monsters"
      likely: ["hurts-player({who}).hearts == 1", "hurts-player(alien|bat|caveman|dead-fish|fire-frog|frog|megamouth|piranha|skeleton|snake|spider|ufo|vampire|zombie).hearts == 1"]
  by-touch: [{say: "", set: {who: "{who}, by: touch"}}]
  bite:
    - {say: "costs him <hearts> [instead]", means: "hurts-player({who}).hearts == {this}"}
    - {say: "knocks him away", means: "hurts-player({who}).knocked-away"}
    - {say: "makes him invincible for <amount-of-time>", means: "hurts-player({who}).invincible == {this}"}
  bite-more: ["(, / [,] and) <bite>"]
  no-second-bite: [{say: ", so <same> can't bite/hurt [him] again (straight away / at once)", means: "hurts-player({who}).invincible > 1"}]

  header: [{say: "[what/when/source] [|] hearts", set: {table: hearts}}]
  row:
    - {say: "the player | <unsure> <striker> <to-player> <to-player-more*>", when: {table: victims}, unless: {by: whip}}
    - {say: "<hurt-by> | <to-player> <to-player-more*>", when: {table: attacks, subject: monster}}
    - {say: "touching it [[,] <no-stomp>] | <unsure> <to-player> <to-player-more*> <like-most-touch>", when: {table: attacks, subject: monster}}
    - {say: "<hearts-of> | <count-of-hearts>", when: {table: hearts}, means: "{result} == {this}"}
    - {say: "<healer> | [+] <count-of-hearts>", when: {table: hearts}, means: "{result} == {this}"}
  hurt-by:
    - <unsure> (touching it [[,] <no-stomp>] / its touch/bite)
    - <shot-by>
  to-player:
    - {say: "(knocks <the-player> / [is] knocked) back", likely: "hurts-player({who}).knock > 0"}
    - {say: "[loses/takes/costs [him]] <hearts> [<repeating>]", means: "hurts-player({who}).hearts == {this}"}
    - {say: "(kills him / killed / he dies / dies) [outright / at once]", means: "hurts-player({who}).kills-outright"}
    - {say: "(stuns him / [is] stunned / a stun)", means: "hurts-player({who}).stuns"}
    - {say: "(stuns him for / [is] stunned for / a stun of) <amount-of-time>", likely: "hurts-player({who}).stun == {this}"}
    - {say: "(sets him / [is] set) (burning / on fire / alight)", means: "hurts-player({who}).burns"}
    - {say: "(knocks/throws him / [is] knocked/thrown) away [from it]", likely: "hurts-player({who}).knocked-away"}
    - {say: "(makes him / [is]) invincible for <amount-of-time>", means: "hurts-player({who}).invincible == {this}"}
  to-player-more:
    - "(, / [,] and/which / ; / :) [he/it / the player] <to-player>"
    - {say: ", without making him invincible", likely: "hurts-player({who}).invincible == 0"}
    - {say: ", even (while/if the player is / while/if he is / through) invincible/invincibility", likely: "while-invincible({who}).hurts"}
  repeating: [{say: "(a/per/each / on each) step [of its/the thrust/strike]", likely: "hurts-player({who}).repeats"}]
  count-of-hearts: [<number>, <hearts>]
  hearts-of:
    - {say: "at the start [of a game]", set: {result: starting-stocks(spelunker).hearts}}
    - {say: "at the start [of a game] [,] as the tunnel man", set: {result: starting-stocks(tunnel-man).hearts}}
    - {say: "in a bonus room", set: {result: bonus-room.hearts}}
    - {say: "most/maximum", set: {result: most-stocks.hearts}}
    - {say: "the ankh 's revival", set: {result: heals(ankh).hearts}}
  healer:
    - {say: "a [rescued] damsel 's kiss", set: {result: heals(damsel).hearts}}
    - {say: "a kiss in the/a kissing parlor", set: {result: heals(kissing-parlor).hearts}}
    - {say: "kali 's gift", set: {result: "kali-reply(mood: later-gift).hearts"}}

  dropped-spider: [{say: "a dropped <named:who>", when: {who: [spider, giant-spider]}}]
  as-most: [{say: ", through the touch code most monsters share", likely: "hurts-player(snake).hearts == {this}"}]
  not-stunned: ["that <is-not> (stunned [or dead] / dead [or stunned])"]
  suffers:
    - {say: "loses/lose <hearts>", means: "hurts-player({who}).hearts == {this}"}
    - {say: "is/are knocked away [from it/him] [<and-upward>]", means: "hurts-player({who}).knocked-away"}
    - {say: "is/are (stunned / knocked out)", means: "hurts-player({who}).stuns"}
    - {say: "dies/die (at once / outright)", means: "hurts-player({who}).kills-outright"}
    - say: blinks/blink , invincible , for <amount-of-time>
      means: ["hurts-player({who}).invincible == {this}", "hurts-player({who}).blinks == {this}"]
    - {say: "is/are invincible for <amount-of-time>", means: "hurts-player({who}).invincible == {this}"}
    - {say: "is stunned for <amount-of-time>", likely: "hurts-player({who}).stun == {this}"}
    - {say: "(is set (burning / on fire / alight) / catches fire)", means: "hurts-player({who}).burns"}
    - {say: "is (thrown/knocked) up/upward", likely: "hurts-player({who}).knock-up > 0"}
    - {say: "is knocked back", likely: "hurts-player({who}).knock > 0"}
  and-upward:
    - {say: '\( and upward \)', likely: "hurts-player({who}).knock-up > 0"}
    - {say: '\( and upward , if he is above it \)', when: {who: [caveman, vampire]}, likely: "touch-from-above({who}).up"}
    # Only a player on the ground beside them is measured, so these words cannot pass.
    - {say: '\( and upward , if he is above it \)', unless: {who: [caveman, vampire]}, likely: "hurts-player({who}).knock-up > 0"}
  costs:
    - {say: "(costs/takes [<the-player>] <hearts> / takes <hearts> from <the-player>)", means: "hurts-player({who}).hearts == {this}"}
    - {say: "kills <the-player> [outright]", means: "hurts-player({who}).kills-outright"}
  does:
    - say: (stays/stay on / is worn / is kept / lasts/last) [from level to level] [,] until a new game [starts/begins] [, which clears it/them]
      means: ["kept({who}, after: exit).has", "not kept({who}, after: new-game|tutorial).has"]
    - {say: "can be carried (through an/the exit / to the next level)", means: "kept({who}, after: exit).has"}
    - {say: "can't/cannot be carried (through an/the exit / to the next level)", means: "not kept({who}, after: exit).has"}
    - {say: "kills/kill the player outright", likely: "hurts-player({who}).kills-outright"}
    - {say: "(does/do/deals/deal <hearts> [of damage] [to <the-player>] / costs/cost <the-player> <hearts>)", likely: "hurts-player({who}).hearts == {this}"}
  striker:
    - {say: "", unless: {subject: [pistol, shotgun, arrow-trap]}}
    - {say: "", when: {subject: [pistol, shotgun]}, set: {who: "shopkeeper, by: shot"}}
    - {say: "", when: {subject: arrow-trap}, set: {who: arrow}}
  own-shot:
    - {say: fly/flies, when: {subject: tomb-lord}}
    - {say: "laser [bolt/beam/shot]", when: {subject: ufo}}
    - {say: "[psychic] wave", when: {subject: alien-boss}}
    - {say: "blob [of magma]", when: {subject: magma-man}}
    - {say: pellet/bullet, when: {subject: shopkeeper}}
  shot-by:
    - {say: "a/each/the/its <own-shot>", set: {who: "{subject}, by: shot", unsure: shot}}
  thrown-by:
    - {say: "(at <speed> [across] / <speed> across)", likely: "hurts-player({who}, by: throw).knock == {this}"}
    - {say: "[at] (<speed> / <number>) up/upward", likely: "hurts-player({who}, by: throw).knock-up == {this}"}
    - {say: "(stunned / stunning him / stuns him)", likely: "hurts-player({who}, by: throw).stuns"}
