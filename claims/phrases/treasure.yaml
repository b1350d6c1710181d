# How treasure lies and is collected, and the spots on which loose things are made.
format: 2

phrases:
  # These hold for every treasure, so "it" and "one" can be the page's own where another has been named.
  this-treasure:
    - {say: "it/one/them", when: {subject: loose-treasure}}
    - {say: <a-thing:who>, when: {who: loose-treasure}}
  statement:
    - "[after that ,] <the-player> collects <this-treasure> <by-touch> [; <takes-nearest>]"
    - <takes-one> [, <nearest-one>] [, and <only-when-ready>]
    - <plays-sound> [, where/while <plays-sound>]
    - say: the screen between levels shows/draws each (<named:who> / one) collected [on the level]
      means: loot-icon({who}).icons == 1
    - (a [loose] (one / <named:who>) / loose <named:who>) <falls-loose> [<only-on-screen>]
    - {say: "a <thing> it falls into holds it", when: {this: web}, likely: "loose({who}, spot: web).caught"}
    - a/the ghost that touches <this-treasure> <to-diamond> [<in-place>]
    - say: with <seen-with+> , treasure is drawn in front of the rock/blocks [, so [the] buried gems show through it/them]
      likely: ["shows-through(loose-treasure, wearing: {worn}).in-front", "not shows-through(big-gem, wearing: nothing).in-front"]
    - <value-shows> and <counted-in>
    - say: whatever is left is counted at once when <the-player> leaves the level
      when: {who: loose-treasure}
      means: ["counting({who}, then: leave).counted", "counting({who}, then: leave).most-at-once > 40000", "paid-in-doorway({who}).all"]
    - <uncollectable> <becomes-collectable>
    - <one-chest> [<but-tutorial>] (holds / throws out) a lit bomb [instead / when it 's/is opened]
    - each block of rock in <area+> is a gold vein <vein-odds> [and a rich one [, with more gold showing ,] <rich-odds>]
    - destroyed , <vein> <lets-out> [(; / , and) <vein> (<lets-out> / only the chunks <no-nugget>)]
    - {say: "(it is / <this-treasure> is) collectable from the start", likely: "collect-delay({who}).at-once"}
    - <the-player> takes <nearest-one> [, <each-step-taken>]
  value-shows:
    - say: its value shows as <message> under (his / the player 's) money
      when: {who: loose-treasure}
      likely: "counting({who}).text == {this}"
    - {say: "its value shows under (his / the player 's) money", when: {who: loose-treasure}, likely: "counting({who}).shown"}
  counted-in:
    - {say: "is counted into it after a short pause", likely: ["counting({who}).counted", "counting({who}).pause > 1"]}
    - say: ", after a short pause , is counted into it [<count-rate>]"
      likely: ["counting({who}).counted", "counting({who}).pause > 1"]
  count-rate:
    - {say: "<money> a/per/each step", likely: "counting({who}).most-at-once == {this}"}
    - {say: "a hundred dollars a/per/each step", likely: "counting({who}).most-at-once == 100"}
  seen-with: [{say: <a-thing:worn>, when: {worn: [spectacles, udjat-eye]}}]
  in-place: [{say: ", in the same place", likely: "ghost-touch({who}).in-place"}]
  to-diamond: [{say: "turns it into a diamond", means: "ghost-touch({who}).diamond"}]
  by-touch:
    - say: by touching it/them [<while-well>]
      means: collect({who}).taken
  while-well:
    - say: (while/if he <is-not> / unless he 's/is) (stunned or dead / dead or stunned)
      means: ["not collect({who}, player: stunned).taken", "not collect({who}, player: dead).taken"]
  takes-nearest: ["the one he takes is <nearest-one> [, <each-step-taken>]"]
  nearest-one: [{say: "the one/treasure nearest [to] him", means: "collect-order({who}).nearest"}]
  each-step-taken: [{say: "one a/per/each step", means: "collect-order({who}).each-step == 1"}]
  takes-one:
    - {say: "<the-player> takes/collects <number> treasure a/per/each step", means: "collect-order({who}).each-step == {this}"}
  only-when-ready: [{say: "only if that one can be collected", likely: "collect-delay({who}).wait > 1"}]
  plays-sound:
    - {say: "gold plays the coin ['s] [sound]", means: "collect(gold-chunk|gold-nugget|gold-bar|gold-bars).coin"}
    - say: a gem plays its own [sound]
      means: ["collect(big-gem|small-gem|diamond).gem-sound", "not collect(big-gem|small-gem|diamond).coin"]
  falls-loose: [{say: "falls and comes to rest [like other treasure]", means: "loose({who}).rests"}]
  only-on-screen: [{say: ", moving only while it 's/is on [the] screen", means: "not loose({who}, spot: unseen).falls"}]
  uncollectable:
    - say: "a new <named:who> can't/cannot be collected : the code all treasure shares starts it uncollectable , and"
      means: "not collect-delay({who}).at-once"
    - {say: "it 's/is made uncollectable , and", when: {subject: loose-treasure}, likely: "not collect-delay({who}).at-once"}
  becomes-collectable:
    - say: (its / the gem 's) own alarm makes it collectable <amount-of-time> after it appears
      means: collect-delay({who}).wait == {this}
    - say: its own alarm , set to <amount-of-time> when it 's/is made , makes it collectable
      means: collect-delay({who}).wait == {this}
  one-chest:
    - {say: <share>, when: {this.counted: [chest, chests]}, means: "drops(chest).trap-odds == {this}"}

  loose-spot:
    - say: (a nook / an alcove) [one block high with a wall beside it] [in the mines , [the] jungle , [the] ice caves or [the] temple]
      set: {after: ", area: before-olmec, spot: nook)", order: "treasure-order(mines, spot: nook)"}
    - say: (a gap [one block wide] between two walls / a tunnel)
      set: {after: ", area: before-olmec, spot: tunnel)", order: "treasure-order(mines, spot: tunnel)"}
    - say: open ground/floor
      set: {after: ", area: before-olmec, spot: ground)", order: "treasure-order(mines, spot: open)"}
    - say: the city of gold 's treasure vaults
      set: {after: ", area: temple, spot: vault)", order: "treasure-order(temple, spot: vault)"}
    - say: some of olmec 's lair 's tiles
      set: {after: ", area: olmecs-lair, spot: own-tile)", order: "treasure-order(olmecs-lair, spot: own-tile)"}
    - say: a grave on a [jungle] graveyard level [, in the block under it]
      set: {after: ", area: jungle, spot: grave)", order: "treasure-order(jungle, spot: grave)"}
  lies-loose: [{say: "", set: {before: "spawn-odds(", odds: odds}}]
  in-the-lair:
    - say: on some of its tiles
      set: {after: ", area: olmecs-lair, spot: own-tile)", order: "treasure-order(olmecs-lair, spot: own-tile)"}
  lair-chance: [{say: "a <odds:share> chance <in-the-lair>", means: "{before}{who}{after}.{odds} == {share}"}]
  earlier: [<comes-first> 's <its-odds>]
  after-rolls:
    - {say: "the first of their/its rolls", likely: "across(most({order}.place, {order}.made has [{who}])) == 1"}
  header:
    - {say: "spot/where/place | chance/odds/how", set: {table: spots}}
  lead-in:
    - "(a big gem / gold / <who>) comes/come (late/early/first/last/second/third/next / in the middle) [in it/them] :"
    - "(the / its/their) chance/odds depends/depend on the spot :"
    - "(the / its/their) chance/odds (there / on each spot / for each) :"
  row:
    - {say: "<loose-spot> | <lies-loose> <rolled>", when: {table: spots}}
    - say: "([a] chest [opened] / an opened chest) | <big-gem-in-chest> , and <odds:share> it 's/is <a-thing:who>"
      when: {table: sources, who: big-gem}
      means: "drop-odds(chest, item: {who}).roll == {share}"
    - say: <loose-spot> | (otherwise / whatever is left)
      when: {table: spots, who: gold-bars, after: "*vault*"}
      likely: "across(most({order}.place, {order}.made has [{who}]) - most({order}.place)) == 0"
    - {say: "<loose-spot> | <lies-loose> <rolled> ; otherwise <last-loose>", when: {table: spots, after: "*vault*"}}
  last-loose:
    - {say: <a-thing:other>, likely: "across(most({order}.place, {order}.made has [{other}]) - most({order}.place)) == 0"}
  big-gem-in-chest: [{say: "<odds> a big gem [, with the small ones]", means: "drops(chest).big-gem-odds == {this}"}]
  prose:
    - "level generation , <every-area> : in <loose-spot> , <lies-loose> <rolled>"
    - "olmec 's lair : <lies-loose> <lair-chance> [, <after-rolls>]"
    - "jars : <jar-holds> [, <after-rolls>]"
  jar-holds:
    - say: a broken jar holds one <odds:share> [times]
      set: {before: "drop-odds(jar, item: ", after: ")", odds: roll, order: roll-order(jar)}
      means: "{before}{who}{after}.{odds} == {share}"
  earlier-roll:
    - {say: "its <odds:share> roll for <comes-first>", means: "{before}{other}{after}.{odds} == {share}"}
  but-tutorial:
    - {say: ", outside the tutorial ,", likely: "not chest-trap(place: tutorial).bomb-alone"}
  vein-odds:
    - {say: <odds>, means: "buried-odds(gold-vein, area: {area}).odds == {this}"}
  rich-odds:
    - {say: <odds>, means: "buried-odds(rich-gold-vein, area: {area}).odds == {this}"}
  vein:
    - {say: "a plain [gold] vein/one", set: {vein: gold-vein}}
    - {say: "a rich [gold] vein/one", set: {vein: rich-gold-vein}}
    - {say: "a [gold] vein", set: {vein: gold-vein|rich-gold-vein, unsure: vein}}
  lets-out:
    - (lets out / gives / drops) <vein-gold+>
  vein-gold:
    - {say: "<number> [gold] chunks", means: "vein-gold({vein}).chunks == {this}"}
    - {say: "a [gold] nugget", means: "vein-gold({vein}).nuggets == 1"}
  no-nugget:
    - {say: "", means: ["vein-gold({vein}).nuggets == 0", "vein-gold({vein}).gold-alone"]}
  found-place:
    - {say: '<area> \( in [the rock ''s] [gold] veins \)', when: {entry: places, subject: gold-chunk}, likely: "vein-gold(gold-vein, area: {area}).chunks > 0"}
    - {say: '<area> \( in [the rock ''s] rich [gold] veins \)', when: {entry: places, subject: gold-nugget}, likely: "vein-gold(rich-gold-vein, area: {area}).nuggets > 0"}
  tail:
    - "(; / , and) <plays-sound>"
    - {say: ", and the screen between levels draws each (<subject> / <short-name> / one) collected [on the level]", likely: "loot-icon({subject}).icons == 1"}
