# Using a weapon, holding an item, and how a loose one moves.
format: 2

phrases:
  own-item: [{say: <who>, when: {who: [item, weapon, equipment]}}]
  that-item: [{say: it/them/one, when: {pronoun: subject}}, <own-item>]
  the-key: ["the [attack] key"]
  statement:
    - "[while <own-item> is held , / held ,] <the-key> <wields> [<no-recoil>]"
    - (crouching / while/when he crouches) , <the-key> <sets-down>
    - <the-player> drops <that-item> <losing-hold+>
    - (a/each shot / firing [it]) <shot-does> <shot-more*>
    - <a-bullet> <flies-on> [[,] until it hits <bullet-stop+>]
    - <own-item> that (touches / falls/lands in/into) lava <in-lava> <in-lava-more*>
    - <shown-held>
    - "<own-item> <lifted-as-any> [<see>] [: <lifting>]"
    - <lifting>
    - {say: "a damsel (it / <own-item>) hits loses <hp>", likely: "damage(damsel, by: {who}).lost == {this}"}
    - {say: "a stunned player doesn't take <a-thing:who> [he is lying on] [until he gets up]", means: "not supply-touch({who}, state: stunned).taken"}
    - {say: "<own-item> buried in a block isn't taken [until the block is broken]", means: "not supply-touch({who}, state: buried).taken"}
    - (<whose> / <its>) <labelled> <labelled-more*>
    - {say: "<whose> code never sets its type [string] [<keeps-type>]", means: "not label({who}).sets-type"}
    - {say: "a new game (takes <that-item> away / clears <that-item>) [if it is still unused/unopened]", likely: "not kept({who}, after: new-game|tutorial).has"}
    - <unstocked>
    - {say: "shops (call it/them / sell it/them as) <message>", likely: "label({subject}).shop-name == {this}"}
    - {say: "the shop sells it/them as <message>", likely: "label({subject}).shop-name == {this}"}
    - {say: "on a dark level [,] (the game lights a circle of <length:radius> around (each/a <named:who>) / each/a <named:who> lights the dark within <length:radius> of it)", likely: "light-radius({who}).radius == {radius}"}
    - {say: "a/the pellet/bullet breaks <a-thing>", when: {subject: [pistol, shotgun], this: jar}, means: "jar-break({this}, by: bullet).broken"}
  its: [{say: its/their, when: {pronoun: unclear, subject: [equipment, weapon]}, set: {who: "{subject}", unsure: pronoun}}]

  wields:
    - <uses> <that-item> [,] <posed+>
    - {say: "<uses> <that-item> [,] only (on / while <the-player> stands/is on) the ground", means: ["wield({who}, pose: ground).used", "not wield({who}, pose: air|hanging|climbing).used"]}
  uses:
    - uses
    - {say: fires/shoots, when: {subject: [pistol, shotgun, web-cannon, sceptre]}}
    - {say: swings/slashes, when: {subject: [machete, mattock]}}
  posed: [{say: <pose>, means: "wield({who}, pose: {pose}).used"}]
  pose:
    - {say: on the ground, set: {pose: ground}}
    - {say: in the air, set: {pose: air}}
    - {say: "[while] hanging", set: {pose: hanging}}
    - {say: "[while] climbing", set: {pose: climbing}}
  no-recoil: [{say: ", (without knocking/pushing <the-player> back / with no recoil)", means: "not wield({who}, pose: ground).recoils"}]
  sets-down:
    - say: puts/sets <that-item> down [in front of <the-player>] [instead]
      means: ["wield({who}, pose: crouching).put-down", "not wield({who}, pose: crouching).used"]
  losing-hold:
    - {say: "when/if he is stunned", means: "lets-go({who}, cause: stun).dropped"}
    - {say: "[when/if he] teeters too long at/on (a ledge 's edge / the edge of a ledge / an edge)", means: "lets-go({who}, cause: teeter).dropped"}
  out-of-hands: [{say: "knocks <same> out of (the player 's / his) hands", means: "lets-go({who}, cause: explosion).dropped"}]

  lead-in:
    - {say: "a/each shot :", when: {subject: wielded}, set: {list: shot}}
  prose:
    - {say: "[and] <shot-does> <shot-more*>", when: {list: shot}}
  shot-does:
    - {say: "starts a/the wait of <amount-of-time> before the next [one/shot]", means: ["reload({subject}).interval == {this}", "shot-wait({subject}).lasts == {this}"]}
    - {say: "fires <number:count> pellets/bullets/bullet [<each-at>]", means: "shot({subject}).shots == {count}"}
    - {say: "knocks/pushes <the-player> (back at <speed> / <speed> back)", likely: "shot({subject}).recoil == {this}"}
  each-at: [{say: "[,] [each] at <amount-of-speed>", likely: "shot({subject}).speed == {this}"}]
  shot-more: ["(, / [,] and) <shot-does>"]
  a-bullet: [{say: "a/the/each pellet/bullet", when: {subject: [pistol, shotgun]}}]
  flies-on: [{say: "flies (in a straight line / straight) [, without falling]", means: "bullet-flight({subject}).straight"}]
  bullet-stop:
    - {say: "a block/wall", means: "bullet-flight({subject}).stopped"}
    - {say: 'a block/wall \( [in] a puff of smoke \)', means: ["bullet-flight({subject}).stopped", "bullet-flight({subject}).puffs"]}
    - {say: a monster, means: "damage(snake, by: {subject}).harmed"}
    - {say: a damsel, means: "damage(damsel, by: {subject}).harmed"}
    - {say: a/the player, means: "hurts-player(shopkeeper, by: shot).hearts > 0"}

  in-lava:
    - {say: "(stops and sinks / sinks slowly)", likely: "sinks({who}).slowly"}
    - {say: "is destroyed once (it is under the surface / [the] lava covers it)", likely: "sinks({who}).destroyed-under"}
  in-lava-more: ["[,] and <in-lava>"]
  does:
    - {say: "(moves only / only moves) while it is within <length> of the screen", likely: "item-range({who}).margin == {this}"}
    - {say: "falls <speed> faster each step", likely: "item-fall({who}).gravity == {this}"}
    - {say: "isn't thrown", likely: "wield({who}, pose: ground).kept"}
  shown-held:
    - say: while (<the-player> holds <shown-item> / it is held) [,] the hud shows it in the box for the held item
      means: "held-shown({who}).in-box"
    - {say: "<the-player> is drawn holding <shown-item> on the screen between levels", means: "held-shown({who}).between-levels"}
  # Each item has its own line in the code that draws it, so a pronoun that is not clear can be tried as the page's.
  shown-item: [<that-item>, {say: it, when: {pronoun: unclear, subject: item}, set: {who: "{subject}", unsure: pronoun}}]
  as-another-is: [{say: ", as <a-thing> is", likely: "kept({this}, after: exit).has"}]
  lifted-as-any:
    - {say: "is picked up and thrown (as any [other] item is / like any [other] item)", likely: ["carry({who}).lifted", "not carry({who}).heavy"]}
  lifting:
    - {say: "crouching over <that-item> with empty hands , <the-key> (lifts it / picks it up)", likely: "carry({who}).lifted"}

  labelled:
    - {say: "type [string] [is] [just] <message>", means: "label({who}).type == {this}"}
    - {say: "shop message [is] [the plain] <message> [<never-shown>]", means: "label({who}).offer == {this}"}
    - {say: "price [is] <money>", likely: "label({who}).cost == {this}"}
  labelled-more:
    - "(, / [,] and / ;) its/their <labelled>"
    - {say: ", with a price of <money>", likely: "label({who}).cost == {this}"}
    - {say: "(; / , and/but/though) shops (call it/them / sell it/them as) <message>", likely: "label({who}).shop-name == {this}"}
  keeps-type: [{say: ", so it keeps the parent object 's <message>", means: "label({who}).type == {this}"}]
  never-shown: [", which no shop ever shows <not-stocked>"]
  unstocked: ["(no shop / none) stocks/sells it/them <not-stocked>"]
  not-stocked:
    - say: ""
      when: {subject: [item, weapon, equipment]}
      unless: {subject: ankh}
      likely: ["not shop-stock(ware-shop).wares has [{subject}]", "not prize-order(dice-house).made has [{subject}]"]
