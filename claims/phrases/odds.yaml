# The odds of a roll, and the rolls that come before it. `{before}THING{after}` is the call that measures a thing's roll,
# and `{order}` the one that measures which roll comes first.
format: 2

phrases:
  chance:
    - {say: "[a] <odds> [chance/roll] [<for-each>]", means: "{before}{who}{after}.{odds} == {this}"}
  for-each: ["(for/on/in each [such] [block/spot/one/tile] [of them] / for each <own-tile> / per block/spot/tile / each) <every-spot>"]
  # That each block gets a spawn roll is a claim of its own: the Mines' top two rows get none.
  every-spot:
    - {say: "", unless: {before: "spawn-odds*"}}
    - {say: "", when: {before: "spawn-odds*", who: on-every-spot, spot: [ground, ceiling]}, likely: "spawn-spots({who}, area: {area}).every-spot"}
    - {say: "", when: {before: "spawn-odds*", who: monkey}, likely: "tile-spots(monkey).every-spot"}
    - {say: "", when: {before: "spawn-odds*", who: [piranha, dead-fish], tiles: open}, likely: "tile-spots({who}).every-spot"}
    - {say: <doubted>, when: {before: "spawn-odds*"}, unless: {who: [on-every-spot, monkey], tiles: open}}
    - {say: <doubted>, when: {before: "spawn-odds*", who: on-every-spot}, unless: {spot: [ground, ceiling]}}
  as-headed: [{say: "", unless: {blocks: each}}, {say: <every-spot>, when: {blocks: each}}]
  rolled: ["<chance> [[,] <after-rolls>] [, <after-rolls>] [, but not <not-there+>]"]
  not-there:
    - {say: "on a graveyard level", likely: "not found-in({who}, place: restless-dead).found"}
    - {say: "in/under/on water", likely: "not spawn-site({who}, area: {area}).in-water"}
  after-rolls:
    - once/if/after/when [a/the/its] roll/rolls for <earlier+> <fail>
    # The roll is measured once those before it have failed, whichever they are.
    - {say: "once/if/when [all] (the rolls before it / the earlier rolls / every roll before it / the rolls above [it]) <fail>", likely: "across(most({order}.place, {order}.made has [{who}])) > 1"}
    - {say: "once/if [all] the <number> rolls before it <fail>", likely: "across(most({order}.place, {order}.made has [{who}])) == {this} + 1"}
    - once/if <earlier-roll+> <fail>
    - "once/if the rolls before it <fail> : <earlier+> [[and] , on a dark level [,] <in-the-dark+> [, and <earlier+>]]"
    - once/if the rolls before it , from <earlier-roll> to <earlier-roll> , <fail>
    - after <earlier-roll>
    - before <comes-later> 's [roll]
    - after a dark level 's roll for <comes-first>
    - {say: "its/the first roll", likely: "across(most({order}.place, {order}.made has [{who}])) == 1"}
    - once/if the rolls before it , for <earlier+> , <fail>
    - {say: "(a/the crate 's / the set 's) first roll", when: {order: ["*crate*", "prize*"]}, likely: "across(most({order}.place, {order}.made has [{who}])) == 1"}
    - once/if every other item 's roll , from <earlier-roll> to <earlier-roll> , <fail>
  fail: ["[all/both] fail/miss", "has [all/both] failed/missed"]
  earlier:
    - <comes-first> [\( <its-odds> \)]
    - {say: "a <odds:share> chance of <comes-first>", means: "{before}{other}{after}.{odds} == {share}"}
    - <comes-first+> \( <each-odds> \)
  in-the-dark: [{say: <comes-first>, likely: "found-in({other}, place: dark-{area}).found"}]
  earlier-thing:
    # A nook whose roll for the locked chest fails gets no later roll.
    - {say: <a-thing:other>, unless: {other: locked-chest}}
    - {say: gold, when: {order: "roll-order(jar)"}, set: {other: gold-nugget}}
    - {say: gems, when: {order: "roll-order(jar)"}, set: {other: big-ruby}}
  comes-first:
    - say: <earlier-thing>
      likely: across(most({order}.place, {order}.made has [{who}]) - most({order}.place, {order}.made has [{other}])) > 0
  comes-later:
    - say: <a-thing:other>
      likely: across(most({order}.place, {order}.made has [{who}]) - most({order}.place, {order}.made has [{other}])) < 0
  each-odds: [{say: <odds> each, means: "{before}{other}{after}.{odds} == {this}"}]
  its-odds: [{say: <odds>, means: "{before}{other}{after}.{odds} == {this}"}]
  earlier-roll:
    - <comes-first> ('s / ') [<its-odds>] [roll]
    - {say: "a/the <odds:share> roll for <comes-first>", means: "{before}{other}{after}.{odds} == {share}"}

  source:
    - {say: "([a] crate [opened] / an opened crate)", set: {before: "drop-odds(crate, item: ", after: ")", odds: roll, order: roll-order(crate)}}
    - {say: "[a] (jar [broken] / broken jar)", set: {before: "drop-odds(jar, item: ", after: ")", odds: roll, order: roll-order(jar)}}
    - {say: "<a-thing>", when: {this: ware-shop}, set: {before: "ware-odds(", after: ", shop: {this})", odds: roll}}
  # Where no words have said on which kind of spot it is made, it is the one that the thing is made on.
  usual-spot:
    - {say: "", when: {spot: "*"}}
    - {say: <unsure>, when: {who: [bat, spider, giant-spider, scarab, lamp]}, unless: {spot: "*"}, set: {spot: ceiling}}
    - {say: <unsure>, when: {who: arrow-trap}, unless: {spot: "*"}, set: {spot: stone-block}}
    - say: <unsure>
      when: {who: [snake, caveman, hawkman, mantrap, yeti, ufo, zombie, vampire, tomb-lord, frog, fire-frog, spear-trap, smash-trap, spring-trap]}
      unless: {spot: "*"}
      set: {spot: ground}
  spawned: [<usual-spot> <spawn-roll>]
  spawn-roll:
    - say: ""
      when: {who: [zombie, vampire], spot: ground}
      set: {before: "spawn-odds(", after: ", area: {area}, spot: ground)", odds: odds, order: "roll-order({area}, spot: graveyard)"}
    - say: ""
      when: {who: bat, subject: restless-dead}
      set: {before: "spawn-odds(", after: ", area: {area}, spot: graveyard)", odds: odds, order: "roll-order({area}, spot: {spot})"}
    - say: ""
      when: {who: ufo, subject: yeti-lair}
      set: {before: "spawn-odds(", after: ", area: {area}, spot: yeti-lair)", odds: odds, order: "roll-order({area}, spot: {spot})"}
    - {say: "", unless: {who: [zombie, vampire], subject: [restless-dead, yeti-lair]}, set: {before: "spawn-odds(", after: ", area: {area}, spot: {spot})", odds: odds, order: "roll-order({area}, spot: {spot})"}}
    - {say: "", when: {subject: [restless-dead, yeti-lair]}, unless: {who: [zombie, vampire, bat, ufo]}, set: {before: "spawn-odds(", after: ", area: {area}, spot: {spot})", odds: odds, order: "roll-order({area}, spot: {spot})"}}
  buried-in:
    - {say: <area>, unless: {area: olmecs-lair}, set: {before: "buried-odds(", after: ", area: {area})", odds: odds, order: "roll-order({area}, spot: buried)"}}
    # Its blocks are the Temple's, so their rolls have the Temple's order.
    - {say: <area>, when: {area: olmecs-lair}, set: {before: "gem-rolls(", after: ", place: {area})", odds: odds, order: "roll-order(temple, spot: buried)"}}
  contained:
    - {say: "", set: {before: "drop-odds({subject}, item: ", after: ")", odds: roll, order: "roll-order({subject})"}}
  stocked:
    - {say: "", when: {subject: ware-shop}, set: {before: "ware-odds(", after: ", shop: {subject})", odds: roll}}
  if-none: [{say: ", if the level has none", likely: "not shop-stock({subject}).repeated has [{who}]"}]
  spot:
    - {say: "(hanging [under a block] / under a block / hanging from the ceiling)", set: {spot: ceiling}}
    - {say: "hanging , on a dark level only", set: {spot: ceiling}, likely: "not found-in({who}, place: lit).found"}
    - {say: "on (top [of blocks / of a block] / the ground)", set: {spot: ground}}
    - {say: "(in [the] water / swimming)", when: {who: [piranha, dead-fish]}, set: {spot: water}}
    - {say: "on (a vine / [the] vines)", set: {spot: vine}}
    - {say: "on top , (out of / not in/under) water", set: {spot: ground}, likely: "not spawn-site({who}, area: {area}).in-water"}
  own-area: [{say: "", when: {subject: area}, set: {area: "{subject}"}}]

  header:
    - {say: "source/from | chance/odds/roll/how", set: {table: sources}}
    - {say: "contents/content/item/what | chance/odds/roll", set: {table: contents}}
    - {say: "ware/item | roll/chance", set: {table: wares}}
    - {say: "area | chance/odds", set: {table: areas}}
    - {say: "area | chance/odds for each [such] block", set: {table: areas, blocks: each}}
    - {say: "monster | where | chance/odds", set: {table: inhabitants}}
    - {say: "monster | area | chance/odds", set: {table: monster-areas}}
  heading:
    - {say: in the rock, set: {spot: buried}}
  row:
    - {say: "<source> | <rolled>", when: {table: sources}, unless: {before: "ware-odds*"}}
    # With no word of the rolls before it, a ware's chance may be its overall share.
    - {say: "<source> | <unsure> <chance> [<each-ware>] [<if-none-there>]", when: {table: sources, before: "ware-odds*"}}
    - {say: "<source> | <chance> [<each-ware>] [,] <after-rolls> [<if-none-there>]", when: {table: sources, before: "ware-odds*"}}
    - {say: "buried in a block | <odds> of the items buried in blocks", when: {table: sources}, means: "buried-odds({who}).share == {this}"}
    - {say: "<a-thing:who> | <contained> [otherwise] <rolled>", when: {table: contents}}
    - {say: "<a-thing:who> | <stocked> [otherwise] <rolled> [<if-none>]", when: {table: wares}}
    - {say: "<buried-in+> | <rolled>", when: {table: areas, spot: buried}}
    - {say: "<area+> | <spawned> <as-headed> <rolled>", when: {table: areas}, unless: {spot: buried}}
    - {say: "<a-thing:who> | <own-area> <spot> [, <special-home> [only]] | <spawned> (<rolled> [<or-on-graveyard>] / <chance> <or-on-graveyard> [, <after-rolls>])", when: {table: inhabitants}}
    - {say: "<a-thing:who> | <area> | <spawned> <rolled>", when: {table: monster-areas}}
    - {say: "<killed> | (always [one] [, when it dies] / every one killed leaves one) [<costs-nothing-to>]", when: {table: sources}, likely: "(drops({holder}).kinds has [{who}])"}
    - {say: "<killed> | <odds:share> for each of (its / the) <number> (drops / things/items it leaves) [, once/if the rolls before it <fail>]", when: {table: sources}, likely: ["drop-odds({holder}, item: {who}).roll == {share}", "drops({holder}).count == {this}"]}
    - {say: "<killed> | <number:count> big gems , each <a-thing:who> <odds>", when: {table: sources}, means: ["drops({holder}).big-gems == {count}", "drop-odds({holder}, item: {who}).roll == {this}"]}
    - {say: "<place> | always [one]", when: {table: sources}, likely: "room-contents({who}, place: {place}).count > 0"}
  prose:
    - "([in] <area> ,/: / in <area>) <spawned> <rolled>"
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
    - "level generation makes/puts/places <named:who> [in <number> areas] [, each] <spot> <site*> :"
    - "level generation goes over every block <site*> :"
    - "<whose> roll comes once <named-roll+> [roll] <fail> :"
    - "<whose> chance/odds depends/depend on the spot :"
    - "<rolls-again> [, and after <number> such tries the ware is <a-thing>] <unsure> :"
    - "<whose> roll comes first/second/last [, (once <named-roll+> [roll] <fail> / before/after <named-roll+> [and before <named-roll+>])] :"
    - "(breaking / opened) , it [shatters into <number> pieces and] rolls [once] for what 's inside [, each roll made only if the ones before it fail] :"
    - "level generation makes/puts/places <named:who> [only] in <area+> [, each] [,] <spot> <site*> :"
    - "(level generation / each block / every block / the chance/roll / its chance/roll) <unsure> <roll-word*> :"
    - "<opening> <rolls-in-turn> [; <rolls-again>] :"
  where-hung: [{say: "in the spots where monsters hang under a block", set: {spot: ceiling}}]
  opening: ["[(opened / opening it / when it 's/is opened) ,]"]
  rolls-in-turn:
    - the rolls go down the table until one hits
    - (it / the game / the code) rolls (down the table / for each item in turn / for its contents) [until one hits] [, each roll made only if the ones before it fail]
    - each roll is made only if the ones before it fail
  rolls-again: ["a hit on (<a-thing+> when the level already has one / a weapon/ware/piece the level already has) rolls again [from the top]"]
  named-roll: ["<a-thing> 's"]
  site:
    - ",/and/or/with/that/has/no/a/the/of/it/them/its/in/is/are/there/right/every/if/one/two/may/'s"
    - \( / \)
    - block/blocks/tiles/open/space/above/below/under/outside/starting/room/rooms/shop/shops/water/monster/level
    - away/from/exit/solid/wide/deep/high/each
    - bottom/top/row/entrance/hang/stand/on
    - at/edge/drop/least/side/ground/isn't/column/more/than/wall/beside/within/not/nor/but/near/directly/already/free/clear
    - spaces/beneath/over/tile/spikes/lava/nothing/other/another/first/rows/height/width/by/for/up/to/three/four/where
    - <subject>
    - <pixels>
  killed:
    - "[a/an/the] (dead <thing:holder> / <thing:holder> (killed / , killed / 's death))"
    - killing <a-thing:holder>
    - {say: <a-thing:holder>, when: {holder: monster}}
  costs-nothing-to:
    - {say: ", free", likely: "remains({holder}).free"}
  if-none-there:
    - {say: ", if the level (has none / hasn't got one [already])", likely: "not shop-stock(ware-shop).repeated has [{who}]"}
  or-on-graveyard:
    - "(; / , or / ,) <on-graveyard>"
    - \( <on-graveyard> \)
  own-tile:
    - {say: "(tile/block of water / water tile)", when: {spot: water}}
    - {say: "(tile/piece/segment of vine / vine tile/segment)", when: {spot: vine}}
    - {say: "vine block", when: {spot: vine}}
    - {say: <water-tile>, when: {spot: water}}
  roll-word:
    - <site>
    - makes/puts/places/rolls/roll/rolled/turns/tries/gives/goes/hangs/stands/fills/depends/comes/made/may/can/some/into/any/all
    - area/areas/chance/chances/odds/spot/spots/order/turn/before/after/fail/failed/ones/first/last/else/everything/placed/plain/walls/own/as/this
    - once (the / its) [earlier] rolls
  each-ware:
    - for each [of its] ware/wares
    - a/per ware
  water-tile:
    - {say: "(tile/block of water / water tile/block) (with no [solid] block in it / not inside a block / outside a block [of earth])", set: {tiles: open}}
