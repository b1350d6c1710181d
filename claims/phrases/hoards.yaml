# Where treasure comes from and goes to, apart from the odds of its own rolls.
format: 2

phrases:
  statement:
    - {say: "the tutorial 's bricks <rolls-as-mines>", when: {subject: big-gem}}
    - in the temple , <earth-share> [, and <stone-share>]
    - {say: "the city of gold 's [temple] blocks <golden+>", when: {subject: big-gem}}
    - <chest-pending> , <bare-nook> rolls for the chest and nothing else
    - <chest-level> , level generation [then] <makes-key>
    - <ghost-code> [, so <ghost-passes>]
    - <ghost-passes>
    - "<only-maker> [: <big-makers+> make only the big gems]"
    - <own-tally> [, <tally-read>] [, <tally-down>]
    - level generation [, <every-area> ,] gives <loot-block> [,] a roll for what lies on it [, <every-area>] [, <loose-first>]
    - "level generation , <every-area> : <loot-block> [,] has <loose-chance> [, <loose-first>]"

  rolls-as-mines:
    - say: roll (as the mines ' do / at the mines ' odds)
      means: ["gem-rolls({subject}, place: tutorial).counted", "across(items(distinct(gem-rolls({subject}, place: tutorial).sides))) == 1"]
  earth-share:
    - {say: "<share:share> is the jungle 's earth [<earth-rolls>]", when: {share.counted: [block, block of rock]}, means: "temple-rock(temple).earth == {share}"}
  earth-rolls: [{say: ", which rolls at the jungle 's odds", means: "temple-rock(temple).earth-rolls"}]
  stone-share: [{say: "<odds:share> [is] a stone block [<bare-stone>]", means: "spawn-odds(block, area: temple, spot: rock-tile).odds == {share}"}]
  bare-stone: [{say: ", which holds no gem", means: "temple-rock(temple).bare-stone"}]
  golden:
    - {say: "are gold [instead]", means: "gem-rolls({subject}, place: city-of-gold).gold"}
    - {say: "don't roll for gems", means: "not gem-rolls(big-gem, place: city-of-gold).rolled"}

  the-chest: ["the [udjat eye 's] [locked] chest"]
  chest-pending: ["on a [mines] level that (is still / has yet) to place <the-chest>"]
  bare-nook: [{say: "a nook (that gets / with) no web", means: "chest-nooks(locked-chest).alone"}]
  chest-level: ["on a/the level with <the-chest>"]
  makes-key:
    - {say: "turns <number:count> treasure <in-the-open> [<at-random>] into (the chest 's / its) key", means: ["key-swap(key).replaced == {count}", "key-swap(key).keys == {count}"]}
  in-the-open: ["that isn't inside rock", "[lying] in the open"]
  at-random: [{say: ", picked/chosen at random ,", means: "key-swap(key).random"}]

  statue: ["the lady xoc statue [, in the city of gold] [<see>]"]
  row:
    - say: "<statue> | <number:blocks> of its blocks , [each] dropping <number> when it is destroyed"
      when: {table: sources}
      means: ["statue-gems({subject}).blocks == {blocks}", "statue-gems({subject}).each == {this}"]

  ghost-code:
    - say: only the <number> big gems have code for a/the ghost 's touch
      likely: ["ghost-touch(big-gem).diamond", "across(runs(ghost-kinds(ghost).changed)) == {this}"]
  ghost-passes: ["a/the ghost passes over <untouched+> [and leaves them as they are]"]
  untouched:
    - {say: "[the] small gems", means: "not ghost-passes(small-gem).changed"}
    - {say: gold, means: "not ghost-passes(gold-bar|gold-bars|gold-chunk|gold-nugget).changed"}
    - {say: <a-thing>, means: "not ghost-passes({this}).changed"}

  only-maker: [{say: "nothing else [in the game] makes one", when: {subject: small-gem}, likely: "makers({subject}).chest-alone"}]
  big-makers:
    - {say: level generation, likely: "found-in(big-gem, place: mines).found"}
    - {say: "[the] monsters", likely: "drops(giant-spider).big-gems > 0"}
    - {say: the level editor, likely: "editor-tile(big-gem).placed"}
  own-tally:
    - say: each kind of gem [collected] is counted in a tally of its own [<tally-name>]
      when: {subject: [small-gem, big-gem]}
      means: "gem-tally(small-gem|big-gem).own"
  tally-name:
    - {say: '\( global . <thing:tally> for the <subject> \)', when: {tally: "{subject}", subject: small-gem}}
  tally-read: [{say: "which only the screen between levels reads", means: "gem-tally({subject}).read-once"}]
  tally-down: [{say: "counting it [back] down [as it draws the level 's loot]", means: "gem-tally({subject}).counted-down"}]

  every-area:
    - {say: in every area, means: "loot-pass(area).made"}
    - {say: "in every area but olmec 's lair", means: ["loot-pass(mines|jungle|ice-caves|temple).made", "not loot-pass(olmecs-lair).made"]}
  loot-block:
    - say: each block <loot-limit+>
      when: {subject: [treasure, rock, jar]}
      means: "loot-spots(mines|jungle|ice-caves|temple).only-there"
      likely: "loot-spots(mines|jungle|ice-caves|temple).every-spot"
  loot-limit: ["outside (a shop / [the] shops) with open space above it , away from the entrance , the exit and a [golden] idol"]
  loose-chance: [{say: "a <odds:share> chance of <a-thing:who> [on it]", means: "spawn-odds({who}, area: before-olmec, spot: ground).odds == {share}"}]
  loose-first: ["once its/the roll/rolls for <first-loose+> <fail>"]
  first-loose:
    - {say: '<a-thing:other> \( <odds> \)', when: {other: [rock, jar]}, means: "spawn-odds({other}, area: before-olmec, spot: ground).odds == {this}"}
