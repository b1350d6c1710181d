# Where a ware comes from, and what happens when the player gets it.
format: 2

phrases:
  source:
    - say: (<dice-house> 's prize / a/the prize in/of <dice-house>)
      set: {before: "prize-roll(", after: ")", odds: roll, order: prize-order(dice-house)}
      means: across(some(prize-order(dice-house).made has [{who}]))
    - say: <a-thing>
      when: {this: [general-store, weapon-shop, bomb-shop]}
      set: {before: "ware-odds(", after: ", shop: {this})", odds: roll, order: "ware-order({this})"}
  stocked:
    - say: ""
      when: {subject: [general-store, weapon-shop, bomb-shop]}
      set: {before: "ware-odds(", after: ", shop: {subject})", odds: roll, order: "ware-order({subject})"}
  dice-house: [{say: <a-thing>, when: {this: dice-house}}]
  after-rolls:
    - {say: "rolled first", likely: "across(most({order}.place, {order}.made has [{who}])) == 1"}
    - after [the/its] roll/rolls for <earlier+>
    - "once/if the rolls before it \\( <earlier+> \\) <fail>"
    - once/if <earlier-roll> and <earlier-roll> <fail>

  row:
    - {say: "<first-gift> | <gift-chance> [, <or-the-next>]", when: {table: sources}}
    - say: <a-thing:who> | otherwise
      when: {table: contents, subject: crate}
      likely: "across(some(drops(crate).kinds has [{who}] and link == 20))"
    - say: "an ash grave [on a graveyard level] | <odds> for each grave [, in the block under it]"
      when: {table: sources}
      means: "spawn-odds({who}, area: jungle, spot: grave).odds == {this}"
  first-gift: ["kali 's first gift"]
  gift-chance: [{say: <odds>, means: "gift-odds({who}).odds == {this}"}]
  or-the-next:
    - say: or the next of the <number> [that] <the-player> <has-not-got>
      means:
        - "items(kali-reply(kali, mood: first-gift).gifts) == {this}"
        - "gift-odds({who}, owned: same).odds == 0"
        - "gift-odds({who}, owned: previous).odds == 2 / {this}"
  has-not-got: ["hasn't/haven't got", "doesn't/don't have"]
  lead-in:
    - "(the item / what 's inside / what it holds) (comes from / is) one roll down this/the list/table [, each roll [is] made only if the ones before it fail] :"
    - "(each ware 's own page has its price on every level / its price on each/every level) :"

  statement:
    - <first-gift> [, <on-favour> ,] is <one-of-the-gifts>
    - <prize-put-up> [, and <prize-won>]
    - <prize-won>
    - <seller> stocks <a-ware> <only-new> , <though-worn>
    - <named-seller> stocks <a-ware> <only-new-there> [, <though-worn>]
    - <getting+> <puts-on> [<put-on>]
    - <getting+> [, which <theft-angers> ,] <got-message> [, and <kept-in-hands>]
    - <stealing-it> <theft-angers> [, as with any ware]
    - on level <number:level> [,] (it 's/is called / they 're/are called / a/the shop/shopkeeper offers it/them as) <offer>
  a-ware: ["one / a pair / it / them / <a-thing:who>"]
  on-favour:
    - say: (when/once the player 's favour/favor [with her] reaches <number> [at one of her altars] / at <number> favour/favor)
      means: "kali-threshold(kali, of: first-gift).favour == {this}"
  one-of-the-gifts:
    - say: one of <number:count> pieces of equipment [that] <the-player> <has-not-got> , <a-thing:who> among them
      means:
        - "items(kali-reply(kali, mood: first-gift).gifts) == {count}"
        - "kali-reply(kali, mood: first-gift).gifts has [{who}]"
        - "gift-odds({who}, owned: same).odds == 0"
  prize-put-up:
    - say: <dice-house> puts (its prize up / up its prize) from the same set [of rare items]
      likely: across(some(prize-order(dice-house).made has [{subject}]))
  prize-won: ["<dice-total> <gives-prize> [and <puts-up-another>]"]
  dice-total: ["(a roll of / rolling [a]) <number:total>"]
  gives-prize:
    - say: (gives (it / the prize) away / wins (it / the prize))
      means: "dice-roll(dice-house, total: {total.number}).given == ({total} > 0)"
  puts-up-another:
    - {say: "puts (up another / another up)", means: "dice-roll(dice-house, total: {total.number}).replaced"}
  named-seller: [{say: <a-thing:shop>, when: {shop: ware-shop}, set: {seller: shop}}]
  only-new-there:
    - say: only if the level <has-not-got> one [already]
      when: {seller: shop}
      likely: ["across(some(shop-stock({shop}).wares has [{who}]))", "not shop-stock({shop}).repeated has [{who}]"]
  though-worn:
    - say: even for a player who [already] wears/has/owns (one / a pair / it / them) [already]
      likely: stocked-again({who}).stocked

  # `{got}` is the call that measures one way of getting a ware.
  getting:
    - {say: "picking (it/them/one up / up (a free one/pair / a pair / [a] [free] <thing:who>))", set: {got: "pickup({who})"}}
    - {say: "(paying for / buying) <a-ware>", set: {got: "handover({who}, way: paying)"}}
    - {say: "carrying <a-ware> out of a/the shop [without paying / unpaid]", set: {got: "handover({who}, way: stealing)"}}
  stealing-it: ["carrying/taking <a-ware> out of a/the shop (without paying / unpaid)"]
  theft-angers:
    - {say: "angers the/its shopkeeper", means: "angers(shopkeeper, act: stealing).angry"}
  puts-on: [{say: "puts it/them on", when: {who: equipment}, means: "{got}.taken"}]
  put-on:
    - ": <on-putting-on+>"
  on-putting-on:
    - the message <whole-message> shows
    - {say: "(the pair / it / <worn>) disappears/disappear/vanishes", means: "{got}.taken"}
    - {say: "an icon of it/them joins the row under the hearts", likely: "worn-icon({who}).joins"}
  worn: [{say: <a-thing>, when: {this: "{who}"}}, {say: the eye, when: {who: udjat-eye}}]
  got-message:
    - {say: "shows [the message] <whole-message>", unless: {got: "pickup*"}}
    - say: shows [the messages] <message:top> and <message>
      unless: {got: "pickup*"}
      means: ["{got}.message == {top}", "{got}.second-line == {this}"]
  # A page may quote only the first of two lines. The shout at a thief has one line, so there that is no doubt.
  whole-message:
    - {say: <all-ways> <message>, unless: {ways: "*stealing*"}, likely: "{got}.whole-message == {this}"}
    - {say: <all-ways> <message>, when: {ways: "*stealing*"}, means: "{got}.whole-message == {this}"}
  all-ways: [{say: "", set: {ways: "{got,}"}}]
  kept-in-hands: [{say: "it stays in (his / the player 's) hands", means: "{got}.in-hands"}]
