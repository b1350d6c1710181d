# The spots on which level generation puts a thing, and the features that it gives a level.
format: 2

phrases:
  statement:
    - <generates> <placing> <placing-more*>
    - <named:who> is (made/found/generated) <placing> <placing-more*>
    - (for each such block [,] there is / each such block has) <home> <spawned> <every-spot> a <roll-for> <roll-limit*>
    - each <spot-for> <both-kept-out> [,] has <spawned> <every-spot> a <roll-for> <roll-limit*>
    - "[in <area> ,] each <spot-for> has <spawned> <every-spot> a <roll-for> [[,] <after-rolls>] <both-kept-out> <roll-limit*>"
    - (in <area> / <special-home>) , each <spot-for> <both-kept-out> [,] has <spawned> <every-spot> a <roll-for> <roll-limit*>
    - <a-level> <gets-feature>
    - <source> makes/gives/holds <a-thing:who> with <rolled> <when-whipped>
    - say: from level <number:first> , the ghost comes to a level the player stays on for <amount-of-time>
      means: ghost-timer(ghost).comes-after == {this}
      likely: ["not ghost-comes(ghost, place: first-level).comes", "ghost-comes(ghost, place: mines).comes == ({first} == 2)"]
    - each <own-tile> has <spawned> <every-spot> a <roll-for> <roll-limit*>
    - each <water-tile> <home> has <spawned> <every-spot> a <roll-for> <roll-limit*>
    - on top of each block with open space above it <both-kept-out> , <graveyard-makes>
    - on top of each block with open space above it <nothing-there> <both-kept-out> , <graveyard-makes>
    - each <water-tile> has a <odds:share> chance of a monster , which <fish-kind+>
    - each <water-tile> gets <fish> with a <odds:share> chance <fish-odds> [, or <fish-kind>]
  fish: [{say: <a-thing:fish>, when: {fish: [piranha, dead-fish]}}]
  fish-odds:
    - {say: "", when: {tiles: open}, means: "spawn-odds({fish}, area: jungle, spot: water).odds == {share}", likely: "tile-spots({fish}).every-spot"}
  fish-kind:
    - {say: "on a graveyard level [is] <fish> <fish-odds>", likely: "found-in({fish}, place: restless-dead).found"}
    - {say: "on any other jungle level [is] <fish> <fish-odds>", likely: ["found-in({fish}, place: jungle).found", "not found-in({fish}, place: restless-dead).found"]}
  graveyard-makes: ["a graveyard level makes <risen> [, or (failing that / else) <risen> <after-first>]"]
  risen:
    - say: <a-thing:who> with a <odds> chance
      when: {who: [zombie, vampire]}
      means: "spawn-odds({who}, area: jungle, spot: ground).odds == {this}"
      likely: ["spawn-spots({who}, area: jungle).every-spot", "spawn-spots({who}, area: jungle).only-there"]
  after-first: [{say: "", likely: "across(most(roll-order(jungle, spot: graveyard).place, roll-order(jungle, spot: graveyard).made has [{who}])) > 1"}]
  nothing-there:
    - say: \( no [block ,] [monster or] spikes there \)
      when: {subject: [zombie, vampire]}
      set: {area: jungle}
      means: "not spawn-spots({subject}, area: {area}).on-spikes"
  standing: [{say: "", set: {spot: ground}}]
  overhead: [{say: "", set: {spot: ceiling}}]
  generates: ["level generation makes/puts/places/generates [a/an] <named:who>", "level generation makes/puts/places (them/one/it)"]
  placing:
    - <made-in>
    - "[only] <special-home>"
    - <home> <sited>
  placing-more:
    - "[,] <made-in>"
    - {say: "[,] on [its/the] vines <home>", when: {spot: vine}, likely: "spawn-odds({who}, area: {area}, spot: {spot}).odds > 0"}
    - "[,] [each] [only] <special-home>"
    - "[,] [each] <home> <sited>"
    - "[,] [and] <kept-out>"
    - "[,] and/but (not/never) <not-there+>"
    - "(, / : / , with / with) <home> <spawned> <chance> <roll-limit*>"
    - "(, [and] / : / ;) each such block has <home> <spawned> <every-spot> <chance> <roll-limit*>"
  roll-for:
    - say: <odds:share> chance [of [holding/having/getting/making] (one / <a-thing:who>) [on [top [of] ] [it] / in it]]
      means: "{before}{who}{after}.{odds} == {share}"
  roll-limit:
    - "[,] <after-rolls>"
    - ", <kept-out>"
    - ", and/but not/never <not-there+>"
    - {say: ", except on a graveyard level , where it is a dead fish instead", when: {who: piranha}, likely: ["not found-in(piranha, place: restless-dead).found", "found-in(dead-fish, place: restless-dead).found"]}
  special-home:
    - say: on (a [jungle] graveyard level / [the jungle 's] graveyard levels / a restless dead level) [in/of the jungle] [<how-often>]
      when: {who: [zombie, vampire, dead-fish]}
      set: {area: jungle}
      likely: ["found-in({who}, place: restless-dead).found", "not found-in({who}, place: mines|ice-caves|temple).found", "not roll-order({area}, spot: ground).made has [{who}]"]
    - say: on (a dark level / dark levels)
      likely: ["found-in({who}, place: dark-mines).found", "not found-in({who}, place: lit).found"]
  how-often:
    - {say: ", which <odds> (levels of the jungle / jungle levels) is", likely: "feature-odds(restless-dead, level: jungle).odds == {this}"}
  sited:
    - say: on [top of] [solid] (blocks / a block) [(with / that has) open space above them/it] <standing>
      likely: "spawn-site({who}, area: {area}).stands"
    - say: "[hanging/hovering] under (blocks / a block) <overhead>"
      likely: "spawn-site({who}, area: {area}).hangs"
    - {say: "in [the/its] water", when: {who: [piranha, dead-fish]}, likely: "spawn-site({who}, area: {area}).in-water"}
  spot-for:
    - "[solid] block with open space above it [in <area>] <home> <standing>"
  # The area and spot of a monster that level generation makes on only one kind of spot. Others need their area named.
  home:
    - {say: "", when: {area: "*"}, unless: {who: [piranha, dead-fish, monkey]}}
    - {say: "", when: {who: [piranha, dead-fish]}, unless: {area: [mines, ice-caves, temple, olmecs-lair]}, set: {area: jungle, spot: water}}
    - {say: "", when: {who: monkey}, unless: {area: [mines, ice-caves, temple, olmecs-lair]}, set: {area: jungle, spot: vine}}
    - <only-home> <unsure>
  only-home:
    - {say: <no-area>, when: {who: [spider, giant-spider]}, set: {area: mines, spot: ceiling}}
    - {say: <no-area>, when: {who: snake}, set: {area: mines, spot: ground}}
    - {say: <no-area>, when: {who: [mantrap, zombie, vampire]}, set: {area: jungle, spot: ground}}
    - {say: <no-area>, when: {who: [ufo, yeti, spring-trap]}, set: {area: ice-caves, spot: ground}}
    - {say: <no-area>, when: {who: [hawkman, tomb-lord, smash-trap]}, set: {area: temple, spot: ground}}
  no-area: [{say: "", unless: {area: "*"}}]
  kept-out: ["[,] (outside / except in / but not in) <barred+>"]
  # "Each block" is too many unless both of the places that get no roll are left out.
  both-kept-out:
    - say: "[,] (outside / except in / but not in) (the starting room and/or [in] [the] shops / [the] shops and/or [in] the starting room)"
      likely: ["not spawn-site({who}, area: {area}).in-start-room", "not spawn-site({who}, area: {area}).in-shop"]
  barred:
    - {say: "[in] the starting room", likely: "not spawn-site({who}, area: {area}).in-start-room"}
    - {say: "[in] ([the] shops / a shop)", likely: "not spawn-site({who}, area: {area}).in-shop"}

  a-level:
    - {say: "each/every/a/an <thing:area> level", when: {area: area}}
    - each level of <area> [<area-levels> [,]]
  gets-feature:
    - say: has a <odds> chance of (being allowed one / being one / having one)
      likely: "feature-odds({who}, level: {area}).odds == {this}"
    - {say: has a <odds> chance of being flooded, likely: "feature-odds(flooded-level, level: {area}).odds == {this}"}
    - say: has a <odds:share> chance of being/having <a-thing>
      likely: "feature-odds({this}, level: {area}).odds == {share}"

  header:
    - {say: "room/feature | chance/odds", set: {table: rooms}}
  lead-in:
    - "[then] <side-rooms> <furnished> :"
    - level generation makes/puts/places <subject> [only] in <area> <doubted> <site-remark*> <stop>
    - <generates> <placing> <placing-more*> <unsure> <site*> <stop>
  side-rooms: [the side rooms]
  furnished: [get their features]
  site-remark: [<remark>, "only", "(and/but not / never / except) in/on"]
  # The entries under such a lead-in.
  prose:
    - "<on-spot> ,/: <spawned> <rolled>"
    - "<special-home> ,/: <home> <spawned> <rolled>"
  on-spot:
    - {say: "on (land / dry ground / the ground)", set: {spot: ground}}
    - {say: "under/in water [, where the block has water above it]", set: {spot: water}}
  row:
    - {say: "a shop | from level <first-priced> [\\( below \\)]", when: {table: rooms}, likely: "feature-odds(shop-room, level: 2).possible"}
  when-whipped:
    - {say: "", unless: {order: "roll-order(jar)"}}
    - {say: "", when: {order: "roll-order(jar)"}, likely: "across(some(drops(jar, cause: whipped).kinds has [{who}]))"}
