# The odds of a roll, and the rolls that come before it. `{before}THING{after}` is the call that measures a thing's roll,
# and `{order}` the one that measures which roll comes first.
format: 2

phrases:
  chance:
    - {say: "[a] <odds> [chance] [<for-each>]", means: "{before}{who}{after}.{odds} == {this}"}
  for-each: ["for each [such] [block/spot/one]"]
  rolled: ["<chance> [[,] <after-rolls>] [, <after-rolls>] [, but not <not-there+>]"]
  not-there:
    - {say: "on a graveyard level", likely: "not found-in({who}, place: restless-dead).found"}
    - {say: "in/under/on water", likely: "not spawn-site({who}, area: {area}).in-water"}
  after-rolls:
    - once/if [a/the/its] roll/rolls for <earlier+> <fail>
    - once/if <earlier-roll+> <fail>
    - "once/if the rolls before it <fail> : <earlier+> [and , on a dark level , <in-the-dark+>]"
    - once/if the rolls before it , from <earlier-roll> to <earlier-roll> , <fail>
    - after <earlier-roll>
    - before <comes-later> 's [roll]
    - after a dark level 's roll for <comes-first>
    - {say: "its/the first roll", likely: "across(most({order}.place, {order}.made has [{who}])) == 1"}
  fail: ["fail/fails", "has/have [all] failed"]
  earlier:
    - <comes-first> [\( <its-odds> \)]
  in-the-dark: [{say: <comes-first>, likely: "found-in({other}, place: dark-{area}).found"}]
  earlier-thing:
    - <a-thing:other>
    - {say: gold, when: {order: "roll-order(jar)"}, set: {other: gold-nugget}}
    - {say: gems, when: {order: "roll-order(jar)"}, set: {other: big-ruby}}
  comes-first:
    - say: <earlier-thing>
      likely: across(most({order}.place, {order}.made has [{who}]) - most({order}.place, {order}.made has [{other}])) > 0
  comes-later:
    - say: <a-thing:other>
      likely: across(most({order}.place, {order}.made has [{who}]) - most({order}.place, {order}.made has [{other}])) < 0
  its-odds: [{say: <odds>, means: "{before}{other}{after}.{odds} == {this}"}]
  earlier-roll:
    - <comes-first> ('s / ') [<its-odds>] [roll]
    - {say: "a/the <odds:share> roll for <comes-first>", means: "{before}{other}{after}.{odds} == {share}"}

  source:
    - {say: "([a] crate [opened] / an opened crate)", set: {before: "drop-odds(crate, item: ", after: ")", odds: roll, order: roll-order(crate)}}
    - {say: "[a] (jar [broken] / broken jar)", set: {before: "drop-odds(jar, item: ", after: ")", odds: roll, order: roll-order(jar)}}
    - {say: "<a-thing>", when: {this: ware-shop}, set: {before: "ware-odds(", after: ", shop: {this})", odds: roll}}
  spawned:
    - {say: "", set: {before: "spawn-odds(", after: ", area: {area}, spot: {spot})", odds: odds, order: "roll-order({area}, spot: {spot})"}}
  buried:
    - {say: "", set: {before: "buried-odds(", after: ", area: {area})", odds: odds, order: "roll-order({area}, spot: buried)"}}
  contained:
    - {say: "", set: {before: "drop-odds({subject}, item: ", after: ")", odds: roll, order: "roll-order({subject})"}}
  stocked:
    - {say: "", when: {subject: ware-shop}, set: {before: "ware-odds(", after: ", shop: {subject})", odds: roll}}
  if-none: [{say: ", if the level has none", likely: "not shop-stock({subject}).repeated has [{who}]"}]
  spot:
    - {say: "(hanging [under a block] / under a block / hanging from the ceiling)", set: {spot: ceiling}}
    - {say: "hanging , on a dark level only", set: {spot: ceiling}, likely: "not found-in({who}, place: lit).found"}
    - {say: "on (top [of blocks / of a block] / the ground)", set: {spot: ground}}
  own-area: [{say: "", when: {subject: area}, set: {area: "{subject}"}}]

  header:
    - {say: "source | chance/odds/roll", set: {table: sources}}
    - {say: "contents/content/item/what | chance/odds/roll", set: {table: contents}}
    - {say: "ware/item | roll/chance", set: {table: wares}}
    - {say: "area | chance/odds [for each [such] block]", set: {table: areas}}
    - {say: "monster | where | chance/odds", set: {table: inhabitants}}
    - {say: "monster | area | chance/odds", set: {table: monster-areas}}
  heading:
    - {say: in the rock, set: {spot: buried}}
  row:
    - say: a <thing:holder> killed | <number:count> big gems , each <a-thing:who> <odds>
      when: {table: sources}
      means: ["drops({holder}).big-gems == {count}", "drop-odds({holder}, item: {who}).roll == {this}"]
    - say: a dead <thing:holder> | <odds:share> for each of the <number> things it leaves
      when: {table: sources}
      means: ["drop-odds({holder}, item: {who}).roll == {share}", "drops({holder}).count == {this}"]
    - {say: "<source> | <rolled>", when: {table: sources}}
    - {say: "<source> | <chance> for each ware [, <after-rolls>]", when: {table: sources, before: "ware-odds*"}}
    - {say: "buried in a block | <odds> of the items buried in blocks", when: {table: sources}, means: "buried-odds({who}).share == {this}"}
    - {say: "<a-thing:who> | <contained> [otherwise] <rolled>", when: {table: contents}}
    - {say: "<a-thing:who> | <stocked> [otherwise] <rolled> [<if-none>]", when: {table: wares}}
    - {say: "<area+> | <buried> <rolled>", when: {table: areas, spot: buried}}
    - {say: "<area+> | <spawned> <rolled>", when: {table: areas}, unless: {spot: buried}}
    - {say: "<a-thing:who> | <own-area> <spot> | <spawned> <rolled>", when: {table: inhabitants}}
    - {say: "<a-thing:who> | <area> | <spawned> <rolled>", when: {table: monster-areas}}
  prose:
    - "<area> : <spawned> <rolled>"
    - "<area> : <spawned> <chance> , or <on-graveyard> [, <after-rolls>]"
  on-graveyard: [{say: "<odds> on a graveyard level", means: "spawn-odds({who}, area: {area}, spot: graveyard).odds == {this}"}]

  statement:
    - "[opened ,] a chest that isn't a trap spills/holds <small-gems>"
    - <rock-block> <hides-item> [<one-of-many>]
  small-gems: [{say: "<number:count> small gems [, each <gem+> , <gem-odds>]", means: "drops(chest).small-gems == {count}"}]
  gem: [{say: <a-thing:gem>, when: {gem: small-gem}}]
  gem-odds: [{say: <odds>, means: "drop-odds(chest, item: {gem}).roll == {this}"}]
  rock-block: ["every/each block of rock [away from the level 's edges] [that <is-not> gold and holds no gem]"]
  hides-item: [{say: "has a <odds> chance of hiding an item", means: "buried-odds(buried-item).odds == {this}"}]
  one-of-many: [{say: ", <number:one> of <number> at random", means: "buried-odds({subject}).share == {one} / {this}"}]

  # These lead-ins say which blocks are rolled for. The entries under them give the roll for such a block.
  lead-in:
    - "the dark level 's own monster is <who> , made only on a dark level , <where-hung> <site*> :"
    - "a block qualifies if <site*> :"
    - "level generation makes/puts/places <thing:who> [in <number> areas] [, each] <spot> <site*> :"
    - "level generation goes over every block <site*> :"
    - "<whose> roll comes first/last [, once <named-roll+> <fail>] :"
    - "(breaking / opened) , it [shatters into <number> pieces and] rolls [once] for what 's inside [, each roll made only if the ones before it fail] :"
    - "level generation makes/puts/places <thing:who> [only] in <area+> [, each] [,] <spot> <site*> :"
    - "<opening> <rolls-in-turn> [; <rolls-again>] :"
  where-hung: [{say: "in the spots where monsters hang under a block", set: {spot: ceiling}}]
  opening: ["[(opened / opening it / when it 's/is opened) ,]"]
  rolls-in-turn:
    - the rolls go down the table until one hits
    - (it / the game / the code) rolls (down the table / for each item in turn / for its contents) [until one hits] [, each roll made only if the ones before it fail]
    - each roll is made only if the ones before it fail
  rolls-again: ["a hit on <a-thing+> when the level already has one rolls again [from the top]"]
  named-roll: ["<a-thing> 's"]
  site:
    - ",/and/or/with/that/has/no/a/the/of/it/them/its/in/is/are/there/right/every/if/one/two/may/'s"
    - \( / \)
    - block/blocks/tiles/open/space/above/below/under/outside/starting/room/rooms/shop/shops/water/monster/level
    - away/from/exit/solid/wide/deep/high/each
    - bottom/top/row/entrance/hang/stand/on
    - at/edge/drop/least/side/ground/isn't/column/more/than/wall/beside
    - <pixels>
