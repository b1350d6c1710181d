# The tables of an area or a special level: its monsters, its side rooms and the levels that it may have.
format: 2

phrases:
  header:
    - {say: "level/place | chance/odds", set: {table: levels}}
  lead-in:
    - "<layout-share> [, and] (one of those / which) may be :"
    - "a level may [also] be/hold/have <something-special> [, each with its own message [as it starts]] :"
  something-special: ["a special level/place [instead]", "one of the area 's special places/levels"]
  statement:
    - <layout-share> [[,] and (one of those / which) may be]
    - {say: "on a dark level , (it / the message) comes [<late-by>] after (the dark level 's / its / their) [own] message", when: {subject: place}, likely: "level-message({subject}, light: dark).gap > 0"}
    - {say: "<place> is/are never dark", likely: "not feature-odds(dark-level, level: {place}).possible"}
    - {say: "(it / [level] generation) makes no <thing> there", when: {subject: area, this: [trap, monster]}, likely: "not found-in({this}, place: {subject}).found"}
    - <own-place> has no <absent+>
    - <own-place> holds/has <present>
  own-place: [{say: <who>, when: {who: [area, place]}}]
  absent: [{say: <thing>, when: {this: [monster, trap]}, likely: "not found-in({this}, place: {who}).found"}]
  present: [{say: <a-thing>, when: {this: monster, who: place}, likely: "room-contents({this}, place: {who}).count > 0"}]
  late-by: [{say: <amount-of-time>, likely: "level-message({subject}, light: dark).gap == {this}"}]
  layout-share:
    - {say: "<share> get/gets a side room 's layout", when: {this.counted: [side room, side rooms]}, means: "side-layout({subject}).odds == {this}"}
  side-room:
    - {say: "kali 's altar", set: {who: kalis-altar}}
    - {say: "[the/a] [golden] idol ['s] room", set: {who: golden-idol}}
  room-roll:
    - {say: "<odds:share> [for each side room]", means: "spawn-odds({who}, area: {subject}, spot: side-room).odds == {share}"}
  room-limit:
    - {say: ", (once / one) a level [at most]", when: {who: "*"}, likely: "across(most(side-rooms({who}, area: {subject}).made)) == 1"}
    - {say: ", <number> a level [at most]", likely: "across(most(side-rooms({who}, area: {subject}).made)) == {this}"}
    - {say: ", once the altar 's roll fails", when: {who: golden-idol}, likely: "side-rooms(golden-idol, area: {subject}).after-altar"}
  row:
    - {say: "<side-room> | <room-roll> <room-limit*>", when: {table: rooms, subject: [jungle, ice-caves, temple]}}
    - say: "<a-thing:feature> [level] | <odds:share> [for each level]"
      when: {table: levels, subject: area, feature: [restless-dead, sacrifice-pit, dark-level]}
      likely: "feature-odds({feature}, level: {subject}).odds == {share}"
  own-area:
    - {say: "", when: {subject: [restless-dead, flooded-level]}, set: {area: jungle, unsure: place}, likely: "found-in({who}, place: {subject}).found"}
    - {say: "", when: {subject: yeti-lair}, set: {area: ice-caves, unsure: place}, likely: "found-in({who}, place: {subject}).found"}
  spot:
    - {say: "on (a block / blocks / the ground) , with no water above [it]", set: {spot: ground}, likely: "not spawn-site({who}, area: {area}).in-water"}
    - {say: "on (a block / blocks)", set: {spot: ground}}
    - {say: "on (top of a block / a block / blocks / the ground) [,] <kept-out>", set: {spot: ground}}
  after-rolls:
    - {say: "once those [rolls] fail", when: {table: inhabitants}, likely: "across(most({order}.place, {order}.made has [{who}])) > 1"}
  infobox:
    - {say: "chance | <odds:share> [for each level]", when: {subject: [restless-dead, flooded-level]}, likely: "feature-odds({subject}, level: jungle).odds == {share}"}
    - {say: "chance | <odds:share> [for each level]", when: {subject: sacrifice-pit}, likely: "feature-odds({subject}, level: temple).odds == {share}"}
