# The spots on which level generation puts a thing, and the features that it gives a level.
format: 2

phrases:
  statement:
    - "level generation makes/puts/places <thing:who> <made-in> [,] [each] <sited> [, <kept-out>] [, and/but not <not-there+>] [<each-such>] [,/: [with] <spawned> <rolled>]"
    - (for each such block [,] there 's/is / each such block has) <home> <spawned> a <roll-for> [[,] <after-rolls>]
    - each/every [solid] block with open space above it <standing> has <spawned> a <roll-for> on top [, <kept-out>] [, <after-rolls>]
    - <a-level> <gets-feature>
    - <source> makes/gives/holds <a-thing:who> with <rolled>
    - say: from level <number:first> , the ghost comes to a level the player stays on for <amount-of-time>
      means: ghost-timer(ghost).comes-after == {this}
      likely: ["not ghost-comes(ghost, place: first-level).comes", "ghost-comes(ghost, place: mines).comes == ({first} == 2)"]
  standing: [{say: "", set: {spot: ground}}]
  overhead: [{say: "", set: {spot: ceiling}}]
  roll-for:
    - say: <odds:share> chance of (one / <a-thing:who>)
      means: "{before}{who}{after}.{odds} == {share}"
  sited:
    - say: on [top of] (blocks / a block) [with open space above them/it] <standing>
      likely: "spawn-site({who}, area: {area}).stands"
    - say: "[hanging/hovering] under (blocks / a block) <overhead>"
      likely: "spawn-site({who}, area: {area}).hangs"
  # The one area and spot in which the pass over a level's blocks makes a monster.
  home:
    - {say: <doubted>, when: {who: [spider, giant-spider]}, set: {area: mines, spot: ceiling}}
    - {say: <doubted>, when: {who: [mantrap, zombie, vampire]}, set: {area: jungle, spot: ground}}
    - {say: <doubted>, when: {who: [ufo, yeti]}, set: {area: ice-caves, spot: ground}}
    - {say: <doubted>, when: {who: [hawkman, tomb-lord]}, set: {area: temple, spot: ground}}
  kept-out: ["(outside / except in / but not in) <barred+>"]
  barred:
    - {say: "[in] the starting room", likely: "not spawn-site({who}, area: {area}).in-start-room"}
    - {say: "[in] [the] shops", likely: "not spawn-site({who}, area: {area}).in-shop"}
  each-such: [": each such block has <spawned> <rolled>"]

  a-level:
    - {say: "each/every/a/an <thing:area> level", when: {area: area}}
  gets-feature:
    - say: has a <odds> chance of (being allowed one / being one / having one)
      likely: "feature-odds({who}, level: {area}).odds == {this}"
    - say: has a <odds:share> chance of being/having <a-thing>
      likely: "feature-odds({this}, level: {area}).odds == {share}"

  header:
    - {say: "room/feature | chance/odds", set: {table: rooms}}
  lead-in:
    - "[then] the side rooms get their features :"
    - level generation makes/puts/places <subject> [only] in <area> <doubted> <site-remark*> <stop>
  site-remark: [<remark>, "only", "(and/but not / never / except) in/on"]
  # The entries under such a lead-in.
  prose:
    - "<on-spot> ,/: <spawned> <rolled>"
  on-spot:
    - {say: "on (land / dry ground / the ground)", set: {spot: ground}}
    - {say: "under/in water [, where the block has water above it]", set: {spot: water}}
  row:
    - {say: "a shop | from level <first-priced> [\\( below \\)]", when: {table: rooms}, likely: "feature-odds(shop-room, level: 2).possible"}
