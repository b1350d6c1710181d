# Where things are found.
format: 2

phrases:
  infobox:
    - <found-in> | <found-place+>
    - {say: "levels | <number>", means: "levels({subject}).numbers == {this}"}
    - {say: "part of | <has-feature+>"}
  found-in: [{say: found in, set: {entry: places}}]
  # Seeds can show that a thing is there, but not that it never is.
  found-place:
    - {say: <place>, when: {entry: places}, unless: {place: tutorial}, likely: "found-in({subject}, place: {place}).found"}
    - {say: "[the] tutorial", when: {entry: places}, likely: "placed-in({subject}, room: tutorial).count > 0"}
  has-feature: [{say: <area>, likely: "some(feature-odds({subject}, level: {area}).possible)"}]
  relation:
    - "<found-in> : <found-place>"

  editor-tile:
    - {say: "[the level editor 's] (tile <character> / <character> tile)", means: "editor-tile({who}).code == {this.quoted}"}
  statement:
    - in custom levels , <who> <be> <editor-tile>
    - custom levels can have/hold (them / it / one / <thing:who>) , as <editor-tile>
    - <who> <be> <editor-tile> [in custom levels]
    - {say: "[in custom levels ,] the level editor 's (tile <character:code> / <character:code> tile) (is/makes/places) (one / <a-thing:who>)", means: "editor-tile({who}).code == {code.quoted}"}
    - {say: "the tutorial has <number> [<thing:who>]", means: "placed-in({who}, room: tutorial).count == {this}"}
    - {say: "<area> is/are levels <number>", means: "levels({area}).numbers == {this}"}
    - say: shops are made from level <number> on
      means:
        - "feature-odds(shop-room, level: 1).possible == ({this} <= 1)"
        - "feature-odds(shop-room, level: 2).possible == ({this} <= 2)"
        - "feature-odds(shop-room, level: 3).possible == ({this} <= 3)"
    - level generation makes/puts/places <thing:who> <made-in>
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
  prose:
    - "[custom levels , as] <editor-tile>"
    - {say: "the tutorial , which has <number>", means: "placed-in({who}, room: tutorial).count == {this}"}
  lead-in:
    - "<who> [also] [can] [also] (appear/appears/come/comes / <be> [also] found / be found) [from/in / wherever these are / in these places] :"
