# The spots on which level generation puts a thing, and the features that it gives a level.
format: 2

phrases:
  statement:
    - level generation makes/puts/places <thing:who> <made-in> [,] [each] <sited> [, <kept-out>] [<each-such>]
    - each/every [solid] block with open space above it <standing> has <spawned> a <roll-for> on top [, <kept-out>] [, <after-rolls>]
    - <a-level> <gets-feature>
    - <source> makes/gives/holds <a-thing:who> with <rolled>
    - say: from level <number:first> , the ghost comes to a level the player stays on for <amount-of-time>
      means: ghost-timer(ghost).comes-after == {this}
      likely: ["not ghost-comes(ghost, place: first-level).comes", "ghost-comes(ghost, place: mines).comes == ({first} == 2)"]
  standing: [{say: "", set: {spot: ground}}]
  roll-for:
    - say: <odds:share> chance of (one / <a-thing:who>)
      means: "{before}{who}{after}.{odds} == {share}"
  sited:
    - say: on top of (blocks / a block) [with open space above them/it]
      set: {spot: ground}
      likely: "spawn-site({who}, area: {area}).stands"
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
  lead-in: ["[then] the side rooms get their features :"]
  row:
    - {say: "a shop | from level <first-priced> [\\( below \\)]", when: {table: rooms}, likely: "feature-odds(shop-room, level: 2).possible"}
