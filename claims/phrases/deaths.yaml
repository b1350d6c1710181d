# What a death counts for, and what it leaves.
format: 2

phrases:
  kill-credit:
    - {say: "[a/an/each] <named:who> killed/destroyed <counts>", means: "counts-as-kill({who}).counted"}
    - {say: "killing <who> <counts>", means: "counts-as-kill({who}).counted"}
    - {say: "<who> [that] <killer+> killed/kills/destroyed <does-not> count [<as-kill>]", means: "not counts-as-kill({who}, by: {by}).counted"}
    - {say: "<who> killed by <killer+> <does-not> count [<as-kill>]", means: "not counts-as-kill({who}, by: {by}).counted"}
    - say: the screen between levels draws/shows (<same> [icon] / an/its icon) for (each [one] [killed] [on the level] / it)
      means: tally-icon({who}).icons == 1
    - {say: "<who> killed by <the-player> <counts>", means: "counts-as-kill({who}).counted"}
    - say: (the screen between levels (draws/shows/has no icon / <does-not> draw/show an icon) for <same>)
      likely: tally-icon({who}).of-any-kind == 0
    - {say: "killing <who> <does-not> count <as-kill>", likely: "not counts-as-kill({who}).counted"}
    - {say: "<who> <counts> when killed", means: "counts-as-kill({who}).counted"}
    - {say: "a kill <counts>", likely: "counts-as-kill({who}).counted"}
    - {say: "(killing it/one / <who> 's death) <counts>", likely: "counts-as-kill({who}).counted"}
    - {say: "<who> <counts> , (however it dies / whatever kills/killed it)", likely: "counts-as-kill({who}, by: player|hazard).counted"}
    - {say: "(one / <a-thing:who>) (the player kills / killed by the player) <counts>", means: "counts-as-kill({who}).counted"}
    - {say: the screen between levels draws its icon, means: "tally-icon({who}).icons == 1"}
  counts: ["count/counts <as-kill>"]
  as-kill: ["toward (the player 's / his) kills", "as (a / the player 's) kill/kills"]
  killer: [{say: "<a-thing:by> ['s spears]", when: {by: [spikes, lava, spear-trap]}}]

  # What a dead monster leaves.
  big-kind: [{say: <a-thing>, when: {this: big-gem}, means: "some(drops({who}).kinds has [{this}])"}]
  handled: [{say: "can be (picked up / carried) and thrown", likely: ["carry-body({who}, body: {body}).lifted", "carry-body({who}, body: {body}).thrown"]}]
  handled-dead: ["<dead-body> <handled>"]
  dead-body: [{say: "", set: {body: dead}}]
  like-a-body:
    - ""
    - {say: "[,] like a stunned <thing> [,]", likely: ["carry-body({this}, body: stunned).lifted", "carry-body({this}, body: stunned).thrown"]}
  statement:
    - <kill-credit> [<nor-removed>]
    - when <mover> (dies / is killed/destroyed) [<either-way>] , <same> <on-death> <on-death-more*>
    - <mover> <no-body> <on-death-more*>
    - when (<whose> / <perhaps-it>) hit points run out , it [dies and] <on-death> <on-death-more*>
    - (when its/his hit points run out / when it/he dies / killed / dead) , <subject-named> [dies [where it is] and] <on-death> <on-death-more*>
    - <who> (that dies / that is killed / killed / whose hit points run out) [dies and] <on-death> <on-death-more*>
    - a dead <named:who> <on-death> <on-death-more*>
    - (killed / when killed / dying) , <who> <on-death> <on-death-more*>
    - a <body+> <named:who> <handled> [<like-a-body>] [, and one <sacrificed>]
  either-way:
    - {say: ", hanging or not", when: {who: giant-spider}, likely: "damage({who}, by: bomb, state: hanging).dies"}
  no-body: [{say: leaves no body, likely: "remains({who}).gone"}]
  on-death:
    - (leaves/drops / (bursts/falls/breaks/crumbles/collapses) [apart] (into / in a spray of) / spills / lets out / throws out / flings out / scatters) <left+> [behind]
    - {say: "leaves its/his/a body [, which <like-a-body> <handled-dead>]", likely: "carry-body({who}, body: dead).stays"}
    - {say: "(is gone / vanishes / disappears / leaves no body)", likely: "remains({who}).gone"}
  on-death-more:
    - "([,] and / : / ; / ,) [it] [also] <on-death>"
    - ", and <left+> (fly/flies/burst/bursts/fall/falls/spill/spills out [of it])"
    - {say: ", (leaving / with) no body", likely: "remains({who}).gone"}
    - ", leaving/dropping <left+>"
  left:
    - {say: "<number:count> big gems [, each <big-kind+> [[,] [chosen/picked] at random]]", means: "drops({who}).big-gems == {count}"}
    - {say: "<number> [gold] nuggets", means: "drops({who}).gold-nuggets == {this}"}
    - {say: "<number> bones", means: "remains({who}).bones == {this}"}
    - {say: bones, likely: "remains({who}).bones > 1"}
    - {say: "<number> crates", means: "remains({who}).crates == {this}"}
    - {say: "a skull", likely: "remains({who}).skulls == 1"}
    - {say: "a skull [,] [which is] thrown/tossed (up/upward / into the air)", likely: ["remains({who}).skulls == 1", "remains({who}).tossed"]}
    - {say: "(a/an/the/its/his) <thing:item> [<costs-nothing>]", unless: {item: [skull, sceptre]}, likely: "(drops({who}).kinds has [{item}])"}
    - {say: "[,] on level <number:level> [,] the sceptre", when: {who: tomb-lord, level.number: "13"}, likely: ["(drops({who}).kinds has [sceptre])", "feature-odds(tomb-lord, level: {level.number}).possible == ({level} > 0)"]}
    - {say: "a free <thing:item>", likely: ["(drops({who}).kinds has [{item}])", "remains({who}).free"]}
    - {say: blood, likely: "bleeds({who}).blood"}
  costs-nothing:
    - {say: "(that costs nothing / , which costs nothing / , free [to take / to pick up] / , for free)", likely: "remains({who}).free"}
