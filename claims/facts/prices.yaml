# What shops charge.
format: 2

groups:
  ware: [bomb-bag, bomb-box, rope-pile, parachute, paste, pistol, machete, bow, shotgun, web-cannon, mattock, teleporter,
         spring-shoes, spike-shoes, compass, spectacles, jetpack, climbing-gloves, pitchers-mitt, cape]

facts:
  price:
    about: >
      the money that the pay key takes in a generated shop: for a ware, a Damsel, a kiss in the Kissing Parlor or a bet
      in the Dice House
    for: [ware, ankh, damsel, kissing-parlor, dice-house]
    parameters:
      level:
        choices: {first: on the first level that sells it,
                  "2": on level 2, "3": on level 3, "4": on level 4, "5": on level 5, "6": on level 6,
                  "7": on level 7, "8": on level 8, "9": on level 9, "10": on level 10, "11": on level 11,
                  "12": on level 12, "13": on level 13, "14": on level 14, "15": on level 15}
        default: first
    scene: shop-level
    set: {what: $a, sold: $object, pick: 1, hit: 0}
    setup: &stocking
      - {force: 'roll("scripts/scrShopItemsGen.gml:24-177")', to: arg1}
      - {force: 'roll("scripts/scrShopItemsGen.gml:41")', to: $pick}
      - {force: 'roll("scripts/scrShopItemsGen.gml:107")', to: $pick}
      - {force: 'roll("scripts/scrShopItemsGen.gml:160")', to: $pick}
      - {force: 'roll("scripts/scrShopItemsGen.gml:28")', to: 2 - ($hit == 1 and not instance_exists(oPaste))}
      - {force: 'roll("scripts/scrShopItemsGen.gml:32")', to: 2 - ($hit == 2)}
      - {force: 'roll("scripts/scrShopItemsGen.gml:47")', to: 2 - ($hit == 3)}
    steps:
      - require: on_sale($sold) != noone
      - do: go_to(on_sale($sold)); global.money = 1000000
      - wait: 4
      - start
      - play: pick-up
      - wait: 2
      - {hold: P, wait: 1}
      - wait: 1
    variants:
      - {when: {level: "3"}, with: {level: 3}}
      - {when: {level: "4"}, with: {level: 4}}
      - {when: {level: "5"}, with: {level: 5}}
      - {when: {level: "6"}, with: {level: 6}}
      - {when: {level: "7"}, with: {level: 7}}
      - {when: {level: "8"}, with: {level: 8}}
      - {when: {level: "9"}, with: {level: 9}}
      - {when: {level: "10"}, with: {level: 10}}
      - {when: {level: "11"}, with: {level: 11}}
      - {when: {level: "12"}, with: {level: 12}}
      - {when: {level: "13"}, with: {level: 13}}
      - {when: {level: "14"}, with: {level: 14}}
      - {when: {level: "15"}, with: {level: 15}}
      - &bomb-bag {when: {thing: bomb-bag}, with: {kind: 1}, set: {pick: 1}}
      - &rope-pile {when: {thing: rope-pile}, with: {kind: 1}, set: {pick: 2}}
      - &parachute {when: {thing: parachute}, with: {kind: 1}, set: {pick: 3}}
      - &pistol {when: {thing: pistol}, with: {kind: 3}, set: {pick: 1}}
      - &machete {when: {thing: machete}, with: {kind: 3}, set: {pick: 2}}
      - &bow {when: {thing: bow}, with: {kind: 3}, set: {pick: 4}}
      - &spring-shoes {when: {thing: spring-shoes}, with: {kind: 4}, set: {pick: 1}}
      - &compass {when: {thing: compass}, with: {kind: 4}, set: {pick: 2}}
      - &mattock {when: {thing: mattock}, with: {kind: 4}, set: {pick: 3}}
      - &spectacles {when: {thing: spectacles}, with: {kind: 4}, set: {pick: 4}}
      - &jetpack {when: {thing: jetpack}, with: {kind: 4}, set: {pick: 5}}
      - &climbing-gloves {when: {thing: climbing-gloves}, with: {kind: 4}, set: {pick: 6}}
      - &pitchers-mitt {when: {thing: pitchers-mitt}, with: {kind: 4}, set: {pick: 7}}
      - &web-cannon {when: {thing: web-cannon}, with: {kind: 4}, set: {pick: 8}}
      - &cape {when: {thing: cape}, with: {kind: 4}, set: {pick: 9}}
      - &teleporter {when: {thing: teleporter}, with: {kind: 4}, set: {pick: 10}}
      - &spike-shoes {when: {thing: spike-shoes}, with: {kind: 4}, set: {pick: 11}}
      - &paste {when: {thing: paste}, with: {kind: 2}, set: {hit: 1}}
      - &bomb-box {when: {thing: bomb-box}, with: {kind: 2}, set: {hit: 2}}
      - &shotgun {when: {thing: shotgun}, with: {kind: 3}, set: {hit: 3}}
      - {when: {thing: [damsel, kissing-parlor]}, with: {kind: 7}}
      - {when: {thing: dice-house}, with: {kind: 6}, set: {what: a bet in the Dice House, sold: oDice}}
      - {when: {thing: kissing-parlor}, set: {what: a kiss, sold: oDamsel}}
      - when: {thing: [kissing-parlor, dice-house]}
        steps:
          - require: on_sale($sold) != noone
          - do: go_to(on_sale($sold)); global.money = 1000000
          - wait: 4
          - start
          - {hold: P, wait: 1}
          - wait: 1
        measure: {offer: ""}
      - {when: {thing: [bomb-bag, bomb-box], level: first}, measure: {bombs: change(global.bombs)}}
      - {when: {thing: rope-pile, level: first}, measure: {ropes: change(global.rope)}}
      - {when: {thing: ankh}, with: {market: true, shop: false}}
      - {when: {thing: ankh, level: first}, with: {level: 6}}
      - {when: {thing: ankh, level: ["2", "3", "4", "5", "9", "10", "11", "12", "13", "14", "15"]},
         skip: only the Black Market sells it}
    measure:
      paid: -change(global.money)
      offer: last(frames(any($sold, self.held and self.cost > 0)), global.message)
      _fair: global.thiefLevel == 0 and global.collect == 0
    needs: _fair
    results:
      paid:
        unit: dollars
        says: The player pays {} for $what $level_words.
        words: [price, cost, costs, sell, sells, pays]
      offer:
        unit: message
        says: The Shopkeeper offers $what $level_words with {}.
        words: [calls, offers, reads, message]
      bombs: {unit: count, says: "Buying $what adds {} to the player's bombs.", words: [bombs]}
      ropes: {unit: count, says: "Buying $what adds {} to the player's ropes.", words: [ropes]}

  price-rise:
    about: the price asked on two later levels, against the first price that the ware is given
    for: [ware]
    scene: shop-level
    set: {pick: 1, hit: 0}
    each: {level: [3, 7]}
    setup: *stocking
    steps:
      - require: on_sale($object) != noone
      - do: go_to(on_sale($object))
      - wait: 4
      - play: pick-up
      - wait: 2
    variants: [
      *bomb-bag, *rope-pile, *parachute, *pistol, *machete, *bow, *spring-shoes, *compass, *mattock, *spectacles,
      *jetpack, *climbing-gloves, *pitchers-mitt, *web-cannon, *cape, *teleporter, *spike-shoes, *paste, *bomb-box,
      *shotgun]
    measure:
      percent: >-
        100 * (total($object, self.cost * self.held) / first(write($object.cost, it > 0)) - 1) / (level - 2)
      _asked: any($object, self.held and self.cost > 0)
    needs: _asked
    results:
      percent:
        unit: count
        says: Each level after the second adds {} percent of its base price to the price of $a.
        words: [base price, each level, percent]

  later-offer:
    about: what a ware's offer is made from, on a level after the second
    for: [ware]
    scene: shop-level
    with: {level: 3}
    set: {pick: 1, hit: 0}
    setup: *stocking
    steps:
      - require: on_sale($object) != noone
    variants: [
      *bomb-bag, *rope-pile, *parachute, *pistol, *machete, *bow, *spring-shoes, *compass, *mattock, *spectacles,
      *jetpack, *climbing-gloves, *pitchers-mitt, *web-cannon, *cape, *teleporter, *spike-shoes, *paste, *bomb-box,
      *shotgun]
    measure:
      repriced: last(write($object.buyMessage, self.forSale), string_pos(string(self.cost), it)) > 0
      by_type: last(write($object.buyMessage, self.forSale), string_pos("A " + string_upper(self.type), it)) == 1
    results:
      repriced: {unit: yes/no, says: "After level 2, the offer of $a is written again with its new price.", words: [rebuilt]}
      by-type:
        unit: yes/no
        says: After level 2, $a is offered as "A" and the name of its type.
        says-not: After level 2, $a is offered under a shop name of its own.
        words: [shop name]
        control: later-offer(Compass).by-type

  handover:
    about: what the player gets, and is shown, when he pays for a ware or takes it out of its shop
    for: [ware]
    except: [supply]
    parameters:
      way: {choices: {paying: pays for, stealing: steals}}
    scene: shop-level
    set: {pick: 1, hit: 0}
    setup: *stocking
    steps:
      - require: on_sale($object) != noone
      - do: go_to(on_sale($object)); global.money = 1000000
      - wait: 4
      - play: pick-up
      - wait: 2
      - do: lifted = any($object, self.held and self.cost > 0)
      - start
      - {if: '"$way" == "paying"', hold: P, wait: 1}
      - if: '"$way" == "stealing"'
        do: oPlayer1.x = lowest(oEntrance, x) + 8; oPlayer1.y = lowest(oEntrance, y) + 8
      - wait: 2
    variants: [
      *parachute, *pistol, *machete, *bow, *spring-shoes, *compass, *mattock, *spectacles, *jetpack, *climbing-gloves,
      *pitchers-mitt, *web-cannon, *cape, *teleporter, *spike-shoes, *paste, *shotgun]
    measure:
      taken: ever(goes($object))
      in_hands: any($object, self.held)
      message: last(frames(), global.message)
      second_line: last(frames(), global.message2)
      whole_message: last(frames(), global.message + string_copy(" ", 1, global.message2 != "") + global.message2)
      _lifted: lifted
    needs: _lifted
    results:
      taken:
        unit: yes/no
        says: When the player $way_words $a, he takes it and it disappears.
        says-not: When the player $way_words $a, it does not disappear.
        control: "handover(Compass, way: paying).taken"
      in-hands:
        unit: yes/no
        says: When the player $way_words $a, it stays in his hands.
        says-not: When the player $way_words $a, it is not left in his hands.
        control: "handover(Machete, way: paying).in-hands"
      message: {unit: message, says: "When the player $way_words $a, the message begins {}."}
      second-line:
        unit: message
        says: When the player $way_words $a, the message's second line is {}.
        says-not: When the player $way_words $a, there is no second line of a message.
        control: "handover(Compass, way: paying).taken"
      whole-message: {unit: message, says: "When the player $way_words $a, the message reads {}."}

  carried-out:
    about: the player stands on the edge of a shop's room with a ware in front of him, and only one of the two is outside
    for: [ware]
    except: [supply]
    parameters:
      first: {choices: {ware: the ware, player: the player}}
    scene: shop-level
    set: {pick: 1, hit: 0, out: -1}
    setup: *stocking
    steps:
      - require: on_sale($object) != noone
      - do: go_to(on_sale($object))
      - wait: 4
      - play: pick-up
      - wait: 2
      - do: |
          lifted = any($object, self.held and self.cost > 0);
          column = scrGetRoomX(oPlayer1.x); side = 1 - 2 * (column == 3); edge = 176 + 160 * min(column, 2);
          with (oSolid) if (abs(x + 8 - edge) < 32 and abs(y + 8 - oPlayer1.y) < 16) y -= 4000;
          with (oPlayer1) { x = edge + 2 * side * $out; if (side * $out < 0) facing = RIGHT; else facing = LEFT; }
          with ($object) if (self.held) x = edge - 2 * side * $out
      - start
      - wait: 2
    variants: [
      *parachute, *pistol, *machete, *bow, *spring-shoes, *compass, *mattock, *spectacles, *jetpack, *climbing-gloves,
      *pitchers-mitt, *web-cannon, *cape, *teleporter, *spike-shoes, *paste, *shotgun,
      {when: {first: player}, set: {out: 1}}]
    measure:
      handed_over: count(call(scrStealItem)) > 0
      taken: ever(goes($object))
      freed: count(within(write($object.cost, it == 0 and self.held), "objects/oItem/step.gml:18-34")) > 0
      _lifted: lifted
    needs: _lifted
    results:
      handed-over:
        unit: yes/no
        says: When $first_words leaves the shop first, $a is handed over as if it were bought.
        says-not: When $first_words leaves the shop first, $a is not handed over, so its own message is not shown.
        control: "carried-out($name, first: player).handed-over"
      taken:
        unit: yes/no
        says: When $first_words leaves the shop first, $a is put on at once.
        says-not: When $first_words leaves the shop first, $a is not put on.
        control: "carried-out(Cape, first: player).taken"
      freed:
        unit: yes/no
        says: When $first_words leaves the shop first, the check in $a's own code makes it free.
        says-not: When $first_words leaves the shop first, it is not the check in $a's own code that makes it free.
        control: "carried-out($name, first: ware).freed"

  bought-kiss:
    about: what the pay key gives and shows beside a Kissing Parlor's Damsel
    for: [kissing-parlor]
    parameters:
      player: {choices: {spelunker: the Spelunker, damsel: the Damsel}}
    scene: parlor
    variants:
      - {when: {player: damsel}, with: {swapped: true}}
    keys: pay 1, wait 2
    measure:
      hearts: change(global.plife)
      message: last(call(draw_text, global.message != "" and string(arg2) == global.message), arg2)
    results:
      hearts: {unit: hearts, says: "A bought kiss gives {} to a player who plays as $player_words.", words: [playing as]}
      message: {unit: message, says: "A bought kiss shows a player who plays as $player_words {}", words: [kiss, message]}

  kiss-rise:
    about: a kiss is bought on each level from 2 to 14, and another once the level's number has gone up by one
    for: [kissing-parlor]
    scene: parlor
    each: {later: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
    steps: [do: global.currLevel = later, {hold: P, wait: 1}, wait: 1, do: global.currLevel += 1, {hold: P, wait: 1}]
    measure:
      cheaper: first(frames(), was(global.money) - global.money)
      dearer: last(frames(), was(global.money) - global.money)
    results:
      more: {is: dearer - cheaper, unit: dollars, says: "A kiss costs {} more on each later level.", words: [more, each level]}
      from-level: {is: later * (cheaper > 0), unit: level, says: "The cheaper of two kisses is paid for on level {}."}
      to-level: {is: (later + 1) * (dearer > 0), unit: level, says: "The dearer of two kisses is paid for on level {}."}

stats:
  "*.bombs": price.bombs
  rope-pile.ropes: price.ropes
  "*.price": price.paid
  "*.price-by-level": "price(level: $at).paid"
  damsel.kiss-price: "price(Kissing Parlor, level: $at).paid"
  shopkeeper.bet: "price(Dice House, level: $at).paid"
