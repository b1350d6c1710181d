# What things cost, are worth, leave behind and show.
format: 2

phrases:
  infobox:
    - {say: "value | <money>", means: "worth({subject}).gained == {this}"}
    - {say: "price | <money>", means: "price({subject}).paid == {this}"}
    - drops | <dropped+>
  dropped:
    - {say: '<a-thing:item> [\( when (it dies / killed) \)]', likely: "across(some(drops({subject}).kinds has [{item}]))"}
    - {say: '<a-thing:item> \( always [one] [<costs-nothing>] \)', likely: "(drops({subject}).kinds has [{item}])"}
    - {say: '<a-thing:item> \( <number> [of them] \)', when: {item: crate}, likely: "remains({subject}).crates == {this}"}
  relation:
    - "drops : <dropped>"
    - {say: "dropped by : <a-thing>", likely: "across(some(drops({this}).kinds has [{subject}]))"}
    - {say: "sold in/at/by : <a-thing>", means: "across(some(shop-stock({this}).wares has [{subject}]))"}
    - {say: "sells : <a-thing>", means: "across(some(shop-stock({subject}).wares has [{this}]))"}

  header:
    - {say: "area | value/worth", set: {table: worth}}
    - {say: "light | radius", set: {table: lights}}
  row:
    - {say: "<area+> | <money>", when: {table: worth}, means: "worth({who}, area: {area}).gained == {this}"}
    - say: <a-thing:shop> | each of its wares is one of its <number:count> items or <a-thing:other>
      when: {table: sources}
      means:
        - across(some(shop-stock({shop}).wares has [{subject}]))
        - across(some(shop-stock({shop}).wares has [{other}]))
      # Each run favours one side of the pick, and so stocks one item and what stands in for a repeat.
      likely:
        - shop-stock({shop}).wares has [{other}]
        - items(shop-stock({shop}).wares) == 2
        - across(items(distinct(shop-stock({shop}).wares))) == 2 * {count}
    - {say: "<light+> | <length>", when: {table: lights}, means: "light-radius({who}).radius == {this}"}
  light:
    - <a-thing:who>
    - {say: 'a lamp \( hanging or carried \)', set: {who: lamp}}
    - {say: "a lit trap", set: {who: arrow-trap|spear-trap|smash-trap}}
  lead-in:
    - "[each step ,] the screen is [<blacked-out> and then] <lit-in-circles> :"
  blacked-out: [filled with black]
  lit-in-circles: [lit in circles]

  statement:
    - <whose> base value is <base-value> [, and it 's/is <worth-more>]
    - {say: "<whose> [base] price is <money>", means: "price({who}).paid == {this}"}
    - {say: "a lit bomb burns for <amount-of-time:first> , then flashes for <amount-of-time> and explodes", means: ["fuse.burns == {first}", "fuse.flashes == {this}"]}
    - {say: "the explosion lasts <amount-of-time>", when: {subject: bomb}, means: "fuse.lasts == {this}"}
    - {say: "<breaker+> destroys/breaks <who> [<as-it-does>]", likely: "item-fate({who}, by: {by}).destroyed"}
    - {say: "<breaker+> <does-not> destroys/breaks <who>", likely: "not item-fate({who}, by: {by}).destroyed"}
    - say: <breaker> throws <who> (away [from it] / aside) [without breaking/destroying it] [<as-most-items>] [[,] and <out-of-hands>]
      means: ["item-fate({who}, by: {by}).thrown", "not item-fate({who}, by: {by}).destroyed"]
    - say: <opened-place> opens/starts with [the messages] <message:top> and <message:next> [<with-hedjet>]
      likely: ["level-message({place}).message == {top}", "level-message({place}).second-line == {next}"]
    - {say: "<opened-place> opens/starts with [the message] <message> [<after-dark>]", likely: "level-message({place}).message == {this}"}
    - {say: "<only-so-many> ghost <comes-to-level>", means: "ghost-comes(place: mines).ghosts == {limit}"}
    - say: <steps:delay> after the level starts , (the player says / the game shows / it shows) [the message] <message>
      when: {subject: place}
      likely: ["level-message({subject}).delay == {delay}", "level-message({subject}).message == {this}"]
  only-so-many: ["only <number:limit>"]
  comes-to-level: [comes to a level]
  as-it-does: [", as it does <destroyed-too+>"]
  destroyed-too: [{say: <a-thing:other>, likely: "item-fate({other}, by: {by}).destroyed"}]
  # These are more than half of the items.
  as-most-items:
    - say: ", as it does most items"
      likely: "item-fate(bomb-bag|bomb-box|chest|crate|dice|flare|flare-crate|key|locked-chest|mattock-head|rock|rope-pile, by: {by}).thrown"
  with-hedjet: [{say: ", or , if the player wears the hedjet , <message>", likely: "level-message({place}, light: hedjet).message == {this}"}]
  breaker:
    - {say: "(an explosion / explosions / a bomb 's blast/explosion)", set: {by: explosion}}
    - {say: lava, set: {by: lava}}
    - {say: "(the whip ['s crack] / a crack of the whip)", set: {by: whip}}
  base-value: [{say: <money:base>, means: "worth({who}, area: mines).gained == {base}"}]
  worth-more:
    - say: worth [a] <number:part> of that more for each area past/after the mines [<lair-counts>]
      means:
        - "worth({who}, area: jungle).gained == {base} * (1 + {part})"
        - "worth({who}, area: ice-caves).gained == {base} * (1 + 2 * {part})"
        - "worth({who}, area: temple).gained == {base} * (1 + 3 * {part})"
  lair-counts:
    - say: ", the code counting olmec 's lair as an area of its own"
      means: "worth({who}, area: olmecs-lair).gained == {base} * (1 + 4 * {part})"
  worth-there: [{say: "<money:paid> in <area>", means: "worth({who}, area: {area}).gained == {paid}"}]

  does:
    - <be> worth <worth-there+>
    - {say: "<be> worth <money>", unless: {area: "*"}, likely: "worth({who}).gained == {this}"}
    - {say: "costs/cost <money:paid> on level <number>", means: "price({who}, level: {this.number}).paid == {paid}"}
    - {say: "costs/cost <money>", likely: "price({who}).paid == {this}"}
    - {say: "can be collected <amount-of-time> after it appears", means: "collect-delay({who}).wait == {this}"}
    - {say: "fires/fire <number> pellets/bullets [at a time / at once]", means: "shot({who}).shots == {this}"}
    - {say: "(fires/fire / can fire) [at most] once every <amount-of-time>", means: "reload({who}).interval == {this}"}
    - {say: "<be> thrown at <amount-of-speed>", likely: "carry({who}).flies == {this}"}
    - {say: "<be> light", likely: "not carry({who}).heavy"}
    - {say: "<be> heavy", means: "carry({who}).heavy"}
    - {say: "<is-not> heavy", means: "not carry({who}).heavy"}
  opened-place:
    - "<place> [level]"
    - {say: "(the / such a / its) level", when: {subject: place}, set: {place: "{subject}", unsure: level}}
  after-dark:
    - {say: ", after <message> on a dark level", likely: "level-message({place}, light: dark).message == {this}"}
