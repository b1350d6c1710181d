# Where things are found.
format: 2

phrases:
  infobox:
    - {say: "chance | <odds>", when: {this.stat: "level-generation.*", this.measured: "feature-odds({subject},*"}, means: "{this.measured} == {this}"}
    - <found-in> | <found-place+>
    - {say: "levels | <number>", means: "levels({subject}).numbers == {this}"}
    - {say: "part of | <has-feature+>"}
  found-in: [{say: found in, set: {entry: places}}]
  # Seeds can show that a thing is there, but not that it never is.
  found-place:
    - say: <place> \( in [its] <thing:holder> \)
      when: {entry: places, holder: [chest, crate, jar]}
      unless: {place: tutorial}
      likely: ["found-in({holder}, place: {place}).found", "some(drops({holder}).kinds has [{subject}])"]
    - say: "[the] tutorial \\( in [its] <thing:holder> \\)"
      when: {entry: places, holder: chest, subject: small-gem}
      likely: ["placed-in({holder}, room: tutorial).count > 0", "some(drops({holder}).kinds has [{subject}])"]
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
    - {say: "[the level editor 's] (tile <character> / <character> tile)", means: "editor-tile({who}).code == {this.quoted}"}
  statement:
    # A tile makes one thing only, so a pronoun that is not clear can be the subject's if the tile is.
    - say: in custom levels , it/they/she <be> [the level editor 's] (tile <character> / <character> tile)
      when: {pronoun: unclear}
      likely: editor-tile({subject}).code == {this.quoted}
    - {say: "the tutorial has (a/an <thing:who>)", likely: "placed-in({who}, room: tutorial).count > 0"}
    - {say: "the tutorial has none", likely: "placed-in({who}, room: tutorial).count == 0"}
    - {say: "there 's/is/are <number> [<thing:who>] in the tutorial", means: "placed-in({who}, room: tutorial).count == {this}"}
    - "[the level editor 's] (tile <character:code> / <character:code> tile) makes/places <tiled> in custom levels"
    - in custom levels , <who> <be> <editor-tile>
    - custom levels can have/hold (them / it / one / <thing:who>) , as <editor-tile>
    - <who> <be> <editor-tile> [in custom levels]
    - {say: "[in custom levels ,] the level editor 's (tile <character:code> / <character:code> tile) (is/makes/places) (one / <a-thing:who>)", means: "editor-tile({who}).code == {code.quoted}"}
    - {say: "the tutorial has <number> [<thing:who>]", means: "placed-in({who}, room: tutorial).count == {this}"}
    - {say: "<area> is/are levels <number>", means: "levels({area}).numbers == {this}"}
    - level generation makes/puts/places <thing:who> <made-in>
  tiled: [{say: "(one / <a-thing:who>)", means: "editor-tile({who}).code == {code.quoted}"}]
  made-in:
    - in <area-made+>
    - only in <only-area> [<area-levels>]
  area-made: [{say: <area>, likely: "found-in({who}, place: {area}).found"}]
  only-area:
    - {say: <area>, when: {area: mines}, likely: ["found-in({who}, place: mines).found", "not found-in({who}, place: jungle|ice-caves|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: jungle}, likely: ["found-in({who}, place: jungle).found", "not found-in({who}, place: mines|ice-caves|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: ice-caves}, likely: ["found-in({who}, place: ice-caves).found", "not found-in({who}, place: mines|jungle|temple|olmecs-lair).found"]}
    - {say: <area>, when: {area: temple}, likely: ["found-in({who}, place: temple).found", "not found-in({who}, place: mines|jungle|ice-caves|olmecs-lair).found"]}
  area-levels: [{say: ", levels <number>", means: "levels({area}).numbers == {this}"}]

  # The entries of a list of places.
  hatched: [{say: "<a-thing:kind>", when: {kind: monster}}]
  hits-ground: ["when/as (they hit/reach / it hits/reaches) the ground", "when (they land / it lands)"]
  prose:
    - {say: "olmec 's yellow balls [, which] turn into <hatched+> [<hits-ground>]", means: "hatches(olmec).kinds == [{kind,}]"}
    - {say: "[one of] olmec 's yellow balls [, which] can [also] (turn into / become) <hatched+> [<hits-ground>]", means: "hatches(olmec).kinds has [{kind,}]"}
    - "[[in] custom levels [,] as] <editor-tile>"
    - {say: "the tutorial , which has <number>", means: "placed-in({who}, room: tutorial).count == {this}"}
  lead-in:
    - "<who> [also] [can] [also] (appear/appears/come/comes / <be> [also] found / be found) [from/in / wherever these are / in these places] :"
