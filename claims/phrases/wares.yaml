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

  row:
    - {say: "<first-gift> | <gift-chance> [, <or-the-next>]", when: {table: sources}}
    - say: <a-thing:who> | otherwise
      when: {table: contents, subject: crate}
      likely: "across(some(drops(crate).kinds has [{who}] and link == 20))"
    - say: "an ash grave [on a graveyard level] | <odds> for each grave [, in the block under it]"
      when: {table: sources}
      means: "spawn-odds({who}, area: jungle, spot: grave).odds == {this}"
    - say: "[a] crate [opened] | (otherwise / whatever is left / the last) [,] [once/if/when (every other roll / all the other rolls / the rolls before it / every roll before it) <fail>]"
      when: {table: sources}
      likely: "across(some(drops(crate).kinds has [{who}] and link == 20))"
    - {say: "<a-thing:who> | <stocked> otherwise", when: {table: wares, subject: bomb-shop, who: bomb-bag}, likely: "across(most({order}.place, {order}.made has [{who}]) - most({order}.place)) == 0"}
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
    - <getting+> [, which <theft-angers> ,] [,] <on-getting> <on-getting-more*>
    - <stealing-it> <theft-angers> [<any-ware>]
    - <stealing-it> <stolen> <on-getting> and <theft-angers> <any-ware>
    - {say: "<the-player> (collects / picks up) (a free one / it / one / [a] [free] <named:who>) by (touching it / touch)", when: {who: supply}, likely: "pickup({who}, way: touch).taken"}
    - on level <number:level> [,] (it 's/is called / they 're/are called / a/the shop/shopkeeper offers it/them as) <offer>
    - whether (it/they goes/go on / it is taken) at once depends on <who-leaves-first>
    - "a stolen (one / <named:who>) that is out of the shop before the player <freed-quietly>"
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
    - say: <dice-house> puts (its prize up / up its prize) from (the same set [of rare items] / a set of rare items)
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
    - {say: "picking (it/them/one up / a free one/pair up / up (one / a free one/pair / a pair / [a] [free] <named:who>))", set: {got: "pickup({who})"}}
    - {say: "(touching / walking into) (it/one / a free one / a [free] <named:who>)", when: {who: supply}, set: {got: "pickup({who}, way: touch)"}}
    - {say: "(paying for / buying) <a-ware>", unless: {who: supply}, set: {got: "handover({who}, way: paying)"}}
    - {say: "(paying for / buying) <a-ware>", when: {who: supply}, set: {got: "price({who})"}}
    - {say: "(carrying <a-ware> out of a/the/its shop [without paying / unpaid] / stealing <a-ware>)", set: {got: "handover({who}, way: stealing)"}}
  stealing-it: ["carrying/taking <a-ware> out of a/the shop (without paying / unpaid)"]
  who-leaves-first:
    - say: whether the player or <same> leaves the shop ['s room] first
      when: {who: equipment}
      means: ["carried-out({who}, first: player).taken", "not carried-out({who}, first: ware).taken"]
  freed-quietly:
    - {say: "is made free [by its own check] [<no-message>]", means: "carried-out({who}, first: ware).freed"}
  # The Shopkeeper still shouts, so the message meant is the ware's own.
  no-message: [{say: ", with no message", likely: "not carried-out({who}, first: ware).handed-over"}]
  any-ware: [', as with any ware [\( general store \)]']
  stolen: [{say: "", set: {got: "handover({who}, way: stealing)"}}]
  theft-angers:
    - {say: "angers the/its shopkeeper", means: "angers(shopkeeper, act: stealing).angry"}
  on-getting:
    - {say: "(puts it/them on / takes it)", when: {who: equipment}, means: "{got}.taken"}
    - shows [the message] <whole-message>
    - the message <whole-message> shows
    - {say: "(shows [the messages] <message:top> and <message> / the messages <message:top> and <message> show)", means: ["{got}.message == {top}", "{got}.second-line == {this}"]}
    - {say: "(the pair / it/they / <worn>) disappears/disappear/vanishes", means: "{got}.taken"}
    - {say: "(an icon of it/them / its/their icon) joins the row under the hearts", likely: "worn-icon({who}).joins"}
    - {say: "(it stays / keeps/puts it) in (his / the player 's) hands", means: "{got}.in-hands"}
    - {say: "gives/adds [<the-player>] <number:count> [more] <thing> [to (his / the player 's) count/stock]", when: {this: [bomb, rope, arrow]}, means: "{got}.{this}s == {count}"}
    - {say: <theft-angers>, when: {got: "*stealing*"}}
    - {say: "adds its <thing>", when: {this: [bomb, rope], who: supply}, likely: ["{got}.taken", "pickup({who}).{this}s > 0"]}
  on-getting-more: ["(, / [,] and / :) <on-getting>"]
  worn: [{say: <a-thing>, when: {this: "{who}"}}]
  # A page may quote only the first of two lines. The shout at a thief has one line, so there that is no doubt.
  whole-message:
    - {say: <all-ways> <message>, unless: {ways: "*stealing*"}, likely: "{got}.whole-message == {this}"}
    - {say: <all-ways> <message>, when: {ways: "*stealing*"}, means: "{got}.whole-message == {this}"}
  all-ways: [{say: "", set: {ways: "{got,}"}}]
  infobox:
    - {say: "effect | [adds/gives / +] <number:count> [more] <thing>", when: {this: [bomb, rope], subject: supply}, means: "pickup({subject}).{this}s == {count}"}
