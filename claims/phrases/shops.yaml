# What shops stock and charge, and what angers a Shopkeeper.
format: 2

phrases:
  further:
    - {say: "[<see>] , and it adds <mark-up>", when: {seller: shop}}
    - ", and <offers>"
  statement:
    - <seller> stocks (one / a pair / <a-thing:who>) <only-new>
    - {say: <seller> adds <mark-up>, when: {seller: shop}}
    - shops add <mark-up>
    - <whose> price rises/grows by <mark-up>
    - on level <number:level> , a/the shop/shopkeeper calls it/them <offer>
    - (the / a/each) (shop / <subject> / <short-name>) has <slots>
    - "[past/after level <first-priced> ,] the/its message is rebuilt <rebuilt>"
    - <by-type> it reads <offers+>
    - (it is / a shop is) <subject-named> <kind-odds>
    - <a-kind> is <subject-named> [<everywhere>]
    - shops are made from level <first-priced> on [, and <shopless>]
    - a ware costs its base price on level <first-priced> , and <every-ware> <mark-up>
    - a kiss costs <kiss-price> [, and <kiss-rise>]
    - <provoking> <angers>
    - say: <short-of-money> is told <message>
      means: "angers(shopkeeper, act: short).message == {this}"
  seller: [{say: "a/the/each shop", set: {seller: shop}}]
  every-ware: [{say: "", set: {who: ware}}]
  mark-up:
    - say: <percent:percent> of (the/its base price / that) [more] for each/every level past/after (the second / it)
      means: price-rise({who}).percent == {percent}
  first-priced:
    - {say: <number>, when: {this.number: "1"}, means: "feature-odds(shop-room, level: 1).possible == ({this} == 1)"}
    - say: <number>
      unless: {this.number: "1"}
      means: ["not feature-odds(shop-room, level: 1).possible", "feature-odds(shop-room, level: 2).possible == ({this} == 2)"]
  shopless:
    - say: level <number:level> [, <names-level> ,] has (none / no shop/shops)
      means: "not feature-odds(shop-room, level: {level.number}).possible"
  names-level:
    - say: <area>
      when: {area: olmecs-lair, level.number: "16"}
      means: "not feature-odds(shop-room, level: {area}).possible"
  slots: [{say: "<number> wares [for sale]", means: "shop-stock({subject}).slots == {this}"}]
  only-new:
    - say: only if the level (hasn't got / doesn't have) one [already]
      when: {seller: shop}
      likely: "not shop-stock(ware-shop).repeated has [{who}]"
  offer: [{say: <message>, means: "price({who}, level: {level.number}).offer == {this}"}]
  kiss-price:
    - say: <money:paid> on level <number:level>
      means: "price(kissing-parlor, level: {level.number}).paid == {paid}"
  kiss-rise:
    - say: <money> more for each level after [it/that]
      when: {level.number: "2"}
      means: ["price(kissing-parlor, level: 3).paid == {paid} + {this}", "price(kissing-parlor, level: 15).paid == {paid} + 13 * {this}"]

  the-keeper: [him, a/the shopkeeper]
  short-of-money: [a player without the money]
  provoking:
    - {say: "(carrying/taking (one / a pair / a ware / it) out of a/the shop without paying / stealing (one / a ware / it))", set: {act: stealing}}
    - {say: "(a ware leaves the shop ['s room] unpaid)", set: {act: stealing}}
    - {say: "(destroying/breaking a block of a/the shop / a block of the shop ['s walls or floor] destroyed)", set: {act: vandalism}}
    - {say: "whipping <the-keeper>", set: {act: whip}}
  angers:
    - {say: "angers <the-keeper> [too]", means: "angers(shopkeeper, act: {act}).angry"}
  header:
    - {say: "what/cause/act | shout/message", set: {table: shouts}}
    - {say: "level/ware/item | [base] price", set: {table: prices}}
  lead-in: ["these anger <the-keeper> [, <with-shouts>] :"]
  with-shouts: [each with its own shout]
  row:
    - say: <provoking> | <message>
      when: {table: shouts}
      means: ["angers(shopkeeper, act: {act}).angry", "angers(shopkeeper, act: {act}).message == {this}"]
    - say: "[level] <number:level> | <money>"
      when: {table: prices}
      means: "price({who}, level: {level.number}).paid == {this}"
    - {say: "<a-thing:who> | <money>", when: {table: prices}, means: "price({who}).paid == {this}"}
  rebuilt:
    - {say: "with the new price [from the item 's name]", likely: "later-offer({who}).repriced"}
  by-type:
    - {say: "as <same> has no shop name of its/their own [,]", likely: "later-offer({who}).by-type"}
    - ""
  offers:
    - {say: "<message:offer> on level <number:level>", likely: "price({who}, level: {level.number}).offer == {offer}"}
  kind-odds:
    - <in-every-area> [and on a yeti lair level [too] <in-yeti-lair>] [, and <on-pit-level>]
  in-every-area:
    - {say: "<odds:share> [,] [in every area]", means: "shop-kind({subject}, place: any area).odds == {share}"}
  in-yeti-lair:
    - {say: "", means: "shop-kind({subject}, place: yeti-lair).odds == {share}"}
  on-pit-level:
    - {say: "<odds> on a [temple] sacrifice pit level [<no-parlor>]", means: "shop-kind({subject}, place: sacrifice-pit).odds == {this}"}
  no-parlor:
    - say: ", which has a damsel of its own and never a kissing parlor"
      likely: ["room-contents(damsel, place: sacrifice-pit).count > 0", "shop-kind(kissing-parlor, place: sacrifice-pit).built == 0"]
  a-kind:
    - {say: <share>, when: {this.counted: [shop, shops]}, means: "shop-kind({subject}, place: any area).odds == {this}"}
  everywhere:
    - ", in every area"
  infobox:
    - {say: "chance | <odds:share> [of [the] shops [<shop-levels>] / for each shop]", when: {subject: shop}, means: "shop-kind({subject}, place: any area).odds == {share}"}
  shop-levels:
    - say: "[on] levels <number> [build]"
      when: {this.text: 2–15}
      likely: ["feature-odds(shop-room, level: 2|15).possible == ({this}.low == 2)", "not feature-odds(shop-room, level: 1|16).possible"]
  found-place:
    - {say: <place>, when: {entry: places, subject: shop}, likely: "some(shop-kind({subject}, place: {place}).built > 0)"}
  tail:
    - {say: ", and it/shops adds <mark-up>", when: {subject: ware}}
