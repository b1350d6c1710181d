# The joints of a sentence, and the names of things.
format: 2

pronouns: [it, they, its, their, one, she, her]
never-it: [spelunker, shop-room, area, place, shop, block, water, web]
qualifiers: [but, unless, except, only, though, although, however, if, when, while, until, instead, otherwise, not,
  never, "isn't", "doesn't", "was", "were", would, used, version, false, wrong, untrue, once, stunned, dead]

synonyms:
  is: ["are/'s/'re"]
  has: [have]
  "isn't": ["aren't", "is/are/'s/'re not"]
  "doesn't": ["don't", does/do not]
  "can't": [cannot, can not]
  each: [every]
  every: [each]
  toward: [towards]
  around: [round]
  upward: [upwards]
  across: [sideways/horizontally]
  outright: [instantly]
  favour: [favor]
  hurt: [harm/harmed/damaged]
  hurts: [harms/damages/hurt/harm]
  kills: [kill]
  stuns: [stun]
  takes: [take]
  leaves: [leave]
  makes: [make]
  shows: [show/displays]
  gives: [give]
  adds: [add]
  destroys: [destroy]
  breaks: [break]
  throws: [throw]
  knocks: [knock]
  fail: [fails]
  removes: [remove]
  draws: [shows]
  picked: [chosen]

phrases:
  stop: ["[<see>] [./:/;]"]
  # A pointer to another page or section states nothing.
  see: ['\( [see] ([the] <link> / below/above/trivia/throwing) \)']
  pause: [", and/so/as/which/where", ";", ":", <see>, {say: ",", when: {entry: places}}]
  list-joint: [",", "[,] and/or"]
  joint: ["[,] and [then]", ",", "; [and]", ":", ", then"]
  a: ["[a/an/the]", "a pair of"]
  a-thing: ["<a> <named>"]
  named: [<thing>, {say: <short-name>, set: {this: "{subject}"}}]
  # What a page calls its own thing.
  short-name:
    - {say: bar, when: {subject: gold-bar}}
    - {say: "stack [of [gold] bars]", when: {subject: gold-bars}}
    - {say: chunk/chunks, when: {subject: gold-chunk}}
    - {say: bag, when: {subject: bomb-bag}}
    - {say: box, when: {subject: bomb-box}}
    - {say: pile, when: {subject: rope-pile}}
    - {say: shoes, when: {subject: [spike-shoes, spring-shoes, jordans]}}
    - {say: pair, when: {subject: [spike-shoes, spring-shoes, jordans, spectacles, climbing-gloves]}}
    - {say: cannon, when: {subject: web-cannon}}
    - {say: eye, when: {subject: udjat-eye}}
    - {say: king, when: {subject: yeti-king}}
    - {say: boss, when: {subject: alien-boss}}
    - {say: fish, when: {subject: [piranha, dead-fish]}}
    - {say: bone, when: {subject: fish-bone}}
    - {say: pack, when: {subject: [parachute, jetpack]}}
    - {say: gun, when: {subject: [pistol, shotgun]}}
    - {say: gem, when: {subject: [big-gem, small-gem]}}
    - {say: store, when: {subject: general-store}}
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
    - {say: "[a/an/the/each] <named>", set: {who: "{this}"}}
    - {say: "a pair of <thing>", set: {who: "{this}"}}
    - <own-pronoun>
  # Once the sentence has turned to another thing, a pronoun is not the page's.
  own-pronoun: [{say: <it>, when: {who: "{subject}"}}]
  whose:
    - {say: "[a/an/the] <named> ('s / ')", set: {who: "{this}"}}
    - <own-pronoun>
  # An unclear pronoun is tried as the page's monster, for statements that only the monster's own lines carry.
  perhaps-it: ["<guessed> it/its/they/their"]
  guessed: [{say: "", when: {pronoun: unclear, subject: monster}, set: {who: "{subject}", doubt: pronoun}}]
  doubted: [{say: "", set: {doubt: words}}]
  unsure: [{say: "", set: {unsure: words}}]
  same:
    - it/them/her/him/one/they/she/he
    - {say: <a-thing>, when: {this: "{who}"}}

  area: [{say: "[the] <thing:area>", when: {area: area}}]
  place:
    - {say: "[a/the] <thing:place>", when: {place: [area, place]}}

  prose: ["[but/so [,] <unsure>] <statement> <further*> [<see>]"]
  further: ["[<see>] (, and/but/so/though / ; [and/but] / : / and) <statement>"]
  statement:
    - <who> [also] <does> <does-more*>
  does-more: ["(<joint> / [,] but / , so [in play] / , but in play) [it/they] [also] <does>"]

