# Where things are found.
format: 2

phrases:
  infobox:
    - {say: "chance | <odds>", when: {this.stat: "level-generation.*", this.measured: "feature-odds({subject},*"}, means: "{this.measured} == {this}"}
    - <found-in> | <found-place+>
    - {say: "levels | <number>", means: "levels({subject}).numbers == {this}"}
    - {say: "part of | <has-feature+>"}
    - {say: "chance | <odds:share> (for each / on each / of [the]) <thing:area> level/levels", when: {area: area}, likely: "feature-odds({subject}, level: {area}).odds == {share}"}
    - {say: "chance | <odds:share> for each place (one fits / where one fits)", when: {subject: snake-pit}, likely: "feature-odds({subject}, level: mines).odds == {share}"}
    - {say: "levels | <number>", when: {subject: snake-pit}, likely: ["levels(mines).numbers == {this}", "feature-odds({subject}, level: mines).possible"]}
    - {say: "levels | <number>", when: {subject: [restless-dead, flooded-level]}, likely: ["levels(jungle).numbers == {this}", "feature-odds({subject}, level: jungle).possible"]}
  found-in: [{say: found in, set: {entry: places}}]
  # Seeds can show that a thing is there, but not that it never is.
  found-place:
    - say: <place> \( in [its] <thing:holder> \)
      when: {entry: places, holder: [chest, crate, jar]}
      unless: {place: tutorial}
      likely: ["found-in({holder}, place: {place}).found", "across(some(drops({holder}).kinds has [{subject}]))"]
    - say: "[the] tutorial \\( in [its] <thing:holder> \\)"
      when: {entry: places, holder: chest, subject: small-gem}
      likely: ["placed-in({holder}, room: tutorial).count > 0", "some(drops({holder}).kinds has [{subject}])"]
    - say: "[the] city of gold \\( in its treasure vaults \\)"
      when: {entry: places}
      likely: "across(some(treasure-order(temple, spot: vault).made has [{subject}]))"
    - {say: <place>, when: {entry: places}, unless: {place: tutorial}, likely: "found-in({subject}, place: {place}).found"}
    - {say: "[the] tutorial", when: {entry: places}, likely: "placed-in({subject}, room: tutorial).count > 0"}
  has-feature: [{say: <second-level>, likely: "feature-odds({subject}, level: {level}).possible"}]
  second-level:
    - {say: <area>, when: {area: mines}, set: {level: "2"}}
    - {say: <area>, when: {area: jungle}, set: {level: "6"}}
    - {say: <area>, when: {area: ice-caves}, set: {level: "10"}}
    - {say: <area>, when: {area: temple}, set: {level: "14"}}
  relation:
    - "<found-in> : <found-place>"

  editor-tile:
    - {say: "<tile> [<as-placed>]", means: "editor-tile({who}).code == {code.quoted}"}
  tile: ["[the [level] editor 's / its / the] (tile <character:code> / <character:code> tile)"]
  as-placed:
    - {say: ", a hanging <subject>", when: {who: [spider, giant-spider]}}
    - {say: ", (a / which makes a) <subject>"}
  statement:
    # A tile makes one thing only, so a pronoun that is not clear can be the subject's if the tile is.
    - say: (in custom levels , it/they/she/he is <tile> / custom levels can have (them/it/one) [,] as <tile> / <tile> (is/makes/places) one)
      when: {pronoun: unclear}
      likely: editor-tile({subject}).code == {code.quoted}
    - {say: "the tutorial has (a/an <named:who>)", likely: "placed-in({who}, room: tutorial).count > 0"}
    - {say: "<who> is also in the tutorial", likely: "placed-in({who}, room: tutorial).count > 0"}
    - {say: "the tutorial has none", likely: "placed-in({who}, room: tutorial).count == 0"}
    - {say: "there 's/is/are <number> [<named:who>] in the tutorial", means: "placed-in({who}, room: tutorial).count == {this}"}
    - {say: "the tutorial has <number> [<named:who> / of them]", means: "placed-in({who}, room: tutorial).count == {this}"}
    - {say: "<area> is/are levels <number>", means: "levels({area}).numbers == {this}"}
    - {say: "the level editor has no tile for (one/it/them / <a-thing:who>)", likely: "not editor-tile({who}).placed"}
    - in (custom levels / a custom level / the level editor) [,] <who> (is / comes as / can be placed as/with) <editor-tile>
    - custom levels can [also] have/hold/use <a-ware> [too] [,] (as/with/through) <editor-tile>
    - <who> is [also] <editor-tile> [in custom levels]
    - <who> (is / appears/appear / can be placed) [also] in custom levels [too] [,] (as/with) <editor-tile>
    - {say: "[in custom levels [,]] <tile> (is/makes/places/puts) <a-ware> [in custom levels / in a custom level]", means: "editor-tile({who}).code == {code.quoted}"}
    - the level editor (has/places/makes/offers) <a-ware> [,] (as/with) <editor-tile>

  made-in:
    - in <area-made+>
    - only in <only-area> [<area-levels>]
    - in <only-area> only [<area-levels>]
    - in <area-made> <area-levels>
  area-made: [{say: <area>, likely: "found-in({who}, place: {area}).found"}]
  only-area:
    - {say: <area>, when: {area: mines}, likely: ["found-in({who}, place: mines).found", "not found-in({who}, place: jungle|ice-caves|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: jungle}, likely: ["found-in({who}, place: jungle).found", "not found-in({who}, place: mines|ice-caves|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: ice-caves}, likely: ["found-in({who}, place: ice-caves).found", "not found-in({who}, place: mines|jungle|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: temple}, likely: ["found-in({who}, place: temple).found", "not found-in({who}, place: mines|jungle|ice-caves|olmecs-lair).found"]}
  area-levels: [{say: "(, levels <number> / \\( levels <number> \\))", means: "levels({area}).numbers == {this}"}]

  # The entries of a list of places.
  hatcher: ["olmec 's yellow balls [, which]"]
  may-become: ["can [also] (turn into / become)"]
  hatched: [{say: "<a-thing:kind>", when: {kind: monster}}]
  hits-ground: ["when/as (they hit/reach / it hits/reaches) the ground", "when (they land / it lands)"]
  prose:
    - {say: "<hatcher> turn into <hatched+> [<hits-ground>]", means: "hatches(olmec).kinds == [{kind,}]"}
    - {say: "[one of] <hatcher> <may-become> <hatched+> [<hits-ground>]", means: "hatches(olmec).kinds has [{kind,}]"}
    - "[[in] (custom levels / the level editor) [,/:] [as/with]] <editor-tile>"
    - {say: "[in] the tutorial (, which has / :) <number> [of them]", means: "placed-in({who}, room: tutorial).count == {this}"}
  lead-in:
    - "<who> [also] [can] [also] (appear/appears/come/comes / <be> [also] [found] / be found) [from/in / wherever these are / in these places] :"
    - "<who> (comes/come from / <be> [also] made by) [<number> things] [only] <unsure> :"
  row:
    - {say: "(the level editor / custom levels) | <editor-tile>", when: {table: [sources, spots]}}
  tail:
    - ", and <tile> (is/makes/places) one <subject-tile>"
    - ", and in custom levels [,] as <tile> <subject-tile>"
  subject-tile:
    - {say: "", likely: "editor-tile({subject}).code == {code.quoted}"}
