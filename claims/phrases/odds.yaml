# The odds of a roll, and the rolls that come before it. `{before}THING{after}` is the call that measures a thing's roll.
format: 2

phrases:
  chance:
    - {say: "[a] <odds> [chance] [<for-each>]", means: "{before}{who}{after}.{odds} == {this}"}
  for-each: ["for each [such] [block/spot]"]
  rolled: ["<chance> [[,] <after-rolls>]"]
  after-rolls:
    - once/if [a/the/its] roll/rolls for <earlier+> <fail>
    - once/if <earlier-roll+> <fail>
    - "once/if the rolls before it <fail> : <earlier+>"
    - once/if the rolls before it , from <earlier-roll> to <earlier-roll> , <fail>
    - after <earlier-roll>
    - {say: "its/the first roll", means: "{before}{who}{after}.earlier == []"}
  fail: ["fail/fails", "has/have [all] failed"]
  earlier:
    - <comes-first> [\( <its-odds> \)]
  comes-first: [{say: "<a-thing:other>", likely: "{before}{who}{after}.earlier has [{other}]"}]
  its-odds: [{say: <odds>, means: "{before}{other}{after}.{odds} == {this}"}]
  earlier-roll:
    - <comes-first> ('s / ') [<its-odds>] [roll]
    - {say: "a/the <odds:share> roll for <comes-first>", means: "{before}{other}{after}.{odds} == {share}"}

  source:
    - {say: "[a] crate [opened]", set: {before: "drop-odds(crate, item: ", after: ")", odds: roll}}
    - {say: "[a] (jar [broken] / broken jar)", set: {before: "drop-odds(jar, item: ", after: ")", odds: roll}}
    - {say: "<a-thing>", when: {this: ware-shop}, set: {before: "ware-odds(", after: ", shop: {this})", odds: roll}}
  spawned:
    - {say: "", set: {before: "spawn-odds(", after: ", area: {area}, spot: {spot})", odds: odds}}
  buried:
    - {say: "", set: {before: "buried-odds(", after: ", area: {area})", odds: odds}}
  contained:
    - {say: "", set: {before: "drop-odds({subject}, item: ", after: ")", odds: roll}}
  spot:
    - {say: "(hanging [under a block] / under a block / hanging from the ceiling)", set: {spot: ceiling}}
    - {say: "on (top [of blocks / of a block] / the ground)", set: {spot: ground}}
  own-area: [{say: "", when: {subject: area}, set: {area: "{subject}"}}]

  header:
    - {say: "source | chance/odds/roll", set: {table: sources}}
    - {say: "contents/item | chance/odds/roll", set: {table: contents}}
    - {say: "ware/item | roll/chance", set: {table: wares}}
    - {say: "area | chance/odds [for each [such] block]", set: {table: areas}}
    - {say: "monster | where | chance/odds", set: {table: inhabitants}}
    - {say: "monster | area | chance/odds", set: {table: monster-areas}}
  heading:
    - {say: in the rock, set: {spot: buried}}
  row:
    - {say: "<source> | <rolled>", when: {table: sources}}
    - {say: "<source> | <chance> for each ware [, <after-rolls>]", when: {table: sources, before: "ware-odds*"}}
    - {say: "buried in a block | <odds> of the items buried in blocks", when: {table: sources}, means: "buried-odds({who}).share == {this}"}
    - {say: "<a-thing:who> | <contained> <rolled>", when: {table: contents}}
    - {say: "<area+> | <buried> <rolled>", when: {table: areas, spot: buried}}
    - {say: "<area+> | <spawned> <rolled>", when: {table: areas}}
    - {say: "<a-thing:who> | <own-area> <spot> | <spawned> <rolled>", when: {table: inhabitants}}
    - {say: "<a-thing:who> | <area> | <spawned> <rolled>", when: {table: monster-areas}}
  prose:
    - "<area> : <spawned> <rolled>"

  statement:
    - <rock-block> <hides-item> [<one-of-many>]
  rock-block: ["every/each block of rock [away from the level 's edges] [that <is-not> gold and holds no gem]"]
  hides-item: [{say: "has a <odds> chance of hiding an item", means: "buried-odds(buried-item).odds == {this}"}]
  one-of-many: [{say: ", <number:one> of <number> at random", means: "buried-odds({subject}).share == {one} / {this}"}]

  # These lead-ins say which blocks are rolled for. The entries under them give the roll for such a block.
  lead-in:
    - "level generation makes/puts/places <thing:who> [in <number> areas] [, each] <spot> <site*> :"
    - "level generation goes over every block <site*> :"
    - "<whose> roll comes first/last [, once <named-roll+> <fail>] :"
    - "(breaking / opened) , it [shatters into <number> pieces and] rolls [once] for what 's inside [, each roll made only if the ones before it fail] :"
  named-roll: ["<a-thing> 's"]
  site:
    - ",/and/or/with/that/has/no/a/the/of/it/them/its/in/is/are/there/right/every/if/one/two/may/'s"
    - \( / \)
    - block/blocks/tiles/open/space/above/below/under/outside/starting/room/rooms/shop/shops/water/monster/level
    - bottom/top/row/entrance/hang/stand/on
    - <pixels>
