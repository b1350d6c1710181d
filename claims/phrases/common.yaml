# The joints of a sentence, the names of things, and the words that may stand above a sentence.
format: 2

pronouns: [it, they, its, their, one, she, her]
never-it: [spelunker, shop-room, area, place, shop, block, water, web]
qualifiers: [but, unless, except, only, though, although, however, if, when, while, until, instead, otherwise, not,
  never, "isn't", "doesn't", "was", "were", would, used, version, false, wrong, untrue, once, stunned, dead]

phrases:
  stop: ["[./:/;]"]
  pause: [", and/so/as", ";", {say: ",", when: {entry: places}}]
  list-joint: [",", "[,] and/or"]
  joint: ["[,] and [then]", ",", "; [and]", ":", ", then"]
  a: ["[a/an/the]", "a pair of"]
  a-thing: ["<a> <thing>"]
  amount-of-time: [<steps>, <seconds>, <minutes>]
  amount-of-speed: [<speed>, <per-second>]
  length: [<pixels>, <tiles>]
  hp: [<hit-points>, <number>, "<number> damage/hp", "<number> point/points of damage"]
  the-player: ["the player/spelunker", he, him, you]
  round: [round/around/back]
  is-not: ["isn't/aren't", "is/are/'s/'re not"]
  does-not: ["doesn't/don't/never/can't/cannot/won't", "does/do/can/will not"]
  be: [is/are/'s/'re]

  # The thing that a sentence is about.
  who:
    - {say: "[a/an/the/each/every] <thing>", set: {who: "{this}"}}
    - {say: "a pair of <thing>", set: {who: "{this}"}}
    - {say: <it>, set: {who: "{this}"}}
  whose:
    - {say: "[a/an/the] <thing> ('s / ')", set: {who: "{this}"}}
    - {say: <it>, set: {who: "{this}"}}
  # An unclear pronoun is tried as the page's monster, for statements that only the monster's own lines carry.
  perhaps-it: ["<guessed> it/its/they/their"]
  guessed: [{say: "", when: {pronoun: unclear, subject: monster}, set: {who: "{subject}", doubt: pronoun}}]
  doubted: [{say: "", set: {doubt: words}}]
  same:
    - it/them/her/him/one/they/she/he
    - {say: <a-thing>, when: {this: "{who}"}}

  area: [{say: "[the] <thing:area>", when: {area: area}}]
  place:
    - {say: "[a/the] <thing:place>", when: {place: [area, place]}}

  prose: ["<statement> <further*>"]
  further: [", and/but <statement>", "; <statement>"]
  statement:
    - <who> <does> <does-more*>
  does-more: ["(<joint> / [,] but) [it/they] <does>"]

  # A heading that is not listed may say that its section is about something other than the game as it plays.
  heading:
    - behaviour/behavior/damage/defeating/locations/location/usage/value/collecting/obtaining/effect/effects/interactions
    - generation/inhabitants/hazards/stock/prices/price/avoiding/numbers/tips/trivia/examples/quirks/secrets/overview
    - shops/treasure/items/monsters/traps/movement/attacks/contents/drops/dropped/health/stomping/throwing/digging/sources
    - carrying/rescuing/sacrifice/sacrifices/sacrificing/favour/gifts/shopkeeper/stealing/buying/firing/stats/description
    - jumping/hanging/collection/uses/use/odds/chances/rescue/value/worth/found/bought/shooting/recoil/opening/trigger
    - in the hands
    - what 's inside
    - how to avoid it/them
    - where it 's/is found
    - opening/firing/finding/getting/buying it/one
    - see also
    - how it works
    - items and shops
    - on the ground
    - in special rooms
    - in shops
    - the roll/darkness/explosion
    - throwing/carrying/using it
    - hurting/killing/defeating/fighting it/him/her/them/one
    - thrown at monsters
    - appearance/spawning/rewards/loot/hits/weapons/climbing/dying/death/healing/selling/ammunition/shooting

  # A lead-in is judged as a sentence of its own. Here it only has to leave its list or table about the same thing.
  lead-in:
    - <prose> <stop>
    - (the / the first/second/last) clip shows ... .
    - in the [first/second/last] clip , ... .
  # The end of a lead-in that is passed over. It limits nothing, and names no other victim but to compare with it.
  remark:
    - <word>
    - <subject>
    - {say: <thing>, unless: {this: victim}}
    - like/unlike/as/than <a-thing>
