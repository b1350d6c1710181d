format: 2
page: kalis-altar
functions:
  # A coordinate of the point that is arg2 pixels outside the middle of the view's edge arg0: x where arg1 is 0, else y.
  beyond: |
    if (arg1 == 0) return view_xview[0] + 160 + (160 + arg2) * ((arg0 == "right") - (arg0 == "left"));
    return view_yview[0] + 120 + (120 + arg2) * ((arg0 == "bottom") - (arg0 == "top"));
  # Sets an altar and Kali's head on the arena's floor, and a blast beside them.
  blow_up: "instance_create(288, 144, oSacAltarLeft); instance_create(304, 144, oSacAltarRight); with (oKaliHead) y -= 4000; instance_create(304, 88, oKaliHead); instance_create(280, 144, oExplosion)"
  # Sets an altar on the arena's floor, and lays an arg0 on it: dead if arg1, else stunned.
  lay_on_altar: |
    instance_create(256, 144, oSacAltarLeft); instance_create(272, 144, oSacAltarRight);
    with (stand(arg0, 64)) {
      status = 98; counter = 1000; xVel = 0; y = 128;
      if (arg0 == oDamsel) { status = THROWN; y = 136; }
      if (arg1) { hp = 0; status = 99; }
    }
scenes:
  offering:
    about: a Damsel is sacrificed, with the favour at `before` and `gifts` given
    scene: arena
    with: {before: 0, gifts: 0}
    steps: [do: "global.favor = before; global.kaliGift = gifts; lay_on_altar(oDamsel, false)", start, {wait: 90, until: goes(oDamsel)}, wait: 1]
  altar-level:
    about: a level with a side room, whose rolls all favour an altar
    scene: plain-level
    setup: [{force: 'roll("scripts/scrRoomGen.gml:87")', to: 1}, {force: 'roll("scripts/scrRoomGen2.gml:79-81")', to: 1}, {force: 'roll("scripts/scrRoomGen3.gml:68-70")', to: 1},
            {force: 'roll("scripts/scrRoomGen4.gml:68")', to: arg1}, {force: 'roll("scripts/scrRoomGen4.gml:75")', to: 1}]
    steps: [require: "level == 16 or market or yetis or number(oRoom, side_room()) > 0"]
  mid-room: {about: the view is far from the room's edges, level: "~\n0000000000000000000@\n00000000000000000001", repeat: {"~": 15 rows}, keys: wait 4}
  defiling:
    about: an altar is blown up, after `earlier` others
    scene: arena
    with: {earlier: 0, haunted: 0}
    steps: [do: with (oSolid) invincible = true, {if: earlier > 0, do: blow_up()}, wait: 12, {if: earlier > 1, do: blow_up()}, wait: 12, {if: earlier > 2, do: blow_up()}, wait: 12,
            {if: haunted, do: "instance_create(40, 40, oGhost); global.ghostExists = true"}, do: blow_up(), start, wait: 8]
claims:
  Levels 2:
    - &levels {scene: altar-level, each: {level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}, measure: {altars: count(create(oSacAltarRight))},
       expect: ["across(least(level, altars > 0)) == $1.low", "across(most(level, altars > 0)) == $1.high", {level > 1 and level < 16: altars > 0}, {altars > 0: "count(write(oGame.altar, it)) > 0"}]}
    - &city {scene: altar-level, with: {level: 15, city: true}, rolls: ['roll("scripts/scrRoomGen4.gml:72")'], expect: [count(create(oSacAltarLeft)) == 0, 'count(roll("scripts/scrRoomGen4.gml:72")) > 0']}
  Chance ($1, $2, $3) / In a side room off ($3, $4, $1):
    - 'spawn-odds(area: mines, spot: side-room).odds == $1'
    - 'spawn-odds(area: jungle|ice-caves|temple, spot: side-room).odds == $2'
    - &one {scene: altar-level, each: {level: [2, 6, 10, 13]}, seeds: 3, expect: [count(create(oSacAltarRight)) == $3, &several "some(number(oRoom, side_room()) > 1)", in_first == 1],
       measure: &first {in_first: "count(create(oSacAltarRight, room_number(x, y) == room_number(find(oRoom, side_room()).x, find(oRoom, side_room()).y)))"}}
    - {scene: altar-level, with: {level: 10}, rolls: ['roll("scripts/scrRoomGen3.gml:68", side_room())', 'roll("scripts/scrRoomGen3.gml:70")'], measure: *first, expect: odds(in_first == 1) == $2,
       caveat: "Outside the Mines only some side rooms roll: in the Ice Caves, a side room's odds are {}."}
  Drops Cape Climbing Gloves:
    - 'kali-reply(Kali, mood: first-gift).gifts == [Cape, Climbing Gloves, Spectacles, Mitt, Spring Shoes, Spike Shoes, Paste, Compass]'
    - &spares {scene: arena, each: {flier: [0, 1]}, measure: {gift: distinct(create(oItem))}, expect: [{not flier: gift == "oJetpack"}, {flier: gift == "oBombBox"}], steps: [do: "global.hasCape = not flier; global.hasJetpack = flier;
       global.hasGloves = true; global.hasSpectacles = true; global.hasMitt = true; global.hasSpringShoes = true; global.hasSpikeShoes = true; global.hasStickyBombs = true; global.hasCompass = true; lay_on_altar(oDamsel, false)", {wait: 90, until: goes(oDamsel)}]}
    - 'kali-reply(Kali, mood: second-gift).gifts == [Kapala]'
    - 'defile(time: second).ball'
    - 'defile(time: third).ghost'
    - &spiders {scene: defiling, expect: "count(create(oSpider, x == 304 and y == 88)) > 0"}
  The altar is two blocks / The altar is two solid:
    - {scene: altar-level, each: {level: [2, 6, 10, 13]}, expect: ["number(oSacAltarLeft, sprite_width == 16 and object_is_ancestor(object_index, oSolid)) == $1", "highest(oSacAltarLeft, x) - lowest(oSacAltarLeft, x) == 16"]}
    - &solid {scene: attack-room, each: {side: [-1, 1]}, steps: [do: "instance_create(144, 128, oSacAltarLeft); instance_create(160, 128, oSacAltarRight); oPlayer1.x = 160 + 10 * side; oPlayer1.y = 100", start, wait: 20],
       expect: ["last(frames(), stands_on(oPlayer1, oSacAltarLeft))", change(oPlayer1.y) == 20, 'number(oSacAltarLeft, type == "Altar" and not invincible) == 2']}
  A level has one: {<<: *one, expect: [count(create(oSacAltarRight)) == $1, *several, in_first == 1]}
  The blast destroys the: {clip: kalis-altar/defile, expect: ['first(frames(goes(oSacAltarLeft)), global.message + " " + global.message2) == $1', count(create(oSpider)) == $2]}
  Each area's room script / Once a side room ($1, $1):
    {<<: *one, setup: [{force: 'roll("scripts/scrRoomGen.gml:98")', to: arg1}, {force: 'roll("scripts/scrRoomGen2.gml:92")', to: arg1}, {force: 'roll("scripts/scrRoomGen3.gml:81")', to: arg1}, {force: 'roll("scripts/scrRoomGen4.gml:86")', to: arg1}],
     expect: [count(create(oSacAltarRight)) == $2, *several, in_first == 1, "first(write(oGame.altar)) == 0"]}
  Generation > The Mines from level:
    - {<<: *levels, each: {level: [1, 2, 3, 4]}, expect: "across(least(level, altars > 0)) == $1"}
    - {<<: *one, each: {level: [2]}, seeds: 12, expect: in_first == 1}
    - 'spawn-odds(area: mines, spot: side-room).odds == $2'
  The Jungle Two in:
    - &share {scene: altar-level, with: {level: 6}, rolls: ['roll("scripts/scrRoomGen2.gml:79", side_room())'], measure: *first, expect: odds(in_first == 1) == $1}
    - 'spawn-odds(area: jungle, spot: side-room).odds == $2'
  The Ice Caves One: [{<<: *share, with: {level: 10}, rolls: ['roll("scripts/scrRoomGen3.gml:68", side_room())']}, 'spawn-odds(area: ice-caves, spot: side-room).odds == $2']
  The Temple Three in: [{<<: *share, with: {level: 13}, rolls: ['roll("scripts/scrRoomGen4.gml:68", side_room())']}, 'spawn-odds(area: temple, spot: side-room).odds == $2']
  The City of Gold's side: [*city, {scene: altar-level, with: {level: 15}, expect: count(create(oSacAltarRight)) == 1}]
  The Black Market and:
    - {scene: altar-level, with: {level: 6, market: true}, expect: [count(call(scrRoomGenMarket)) > 0, count(call(scrRoomGen2)) == 0, count(create(oSacAltarLeft)) == 0]}
    - {scene: altar-level, with: {level: 10, yetis: true}, seeds: 3, expect: [count(call(scrRoomGenYeti)) > 0, count(call(scrRoomGen3)) == 0, count(create(oSacAltarLeft)) == 0]}
    - {scene: altar-level, with: {level: 16}, expect: ["room == rOlmec", count(call(scrRoomGen5)) > 0, count(create(oSacAltarLeft)) == 0]}
    - expect: ['not has(places(create(oSacAltarLeft)), "Market")', 'not has(places(create(oSacAltarLeft)), "Yeti")', 'not has(places(create(oSacAltarLeft)), "Gen5")', 'has(places(create(oSacAltarLeft)), "Gen4")']
  The other special levels:
    - {scene: altar-level, with: {level: 2, snakes: true}, steps: [require: global.snakePit], expect: &kept "count(create(oSacAltarRight, side_room())) == $1"}
    - {scene: altar-level, with: {level: 6, graveyard: true}, each: {flooded: [0, 1]}, expect: *kept}
    - {scene: altar-level, with: {level: 10, aliens: true}, expect: *kept}
    - {scene: altar-level, with: {level: 13, pit: true}, seeds: 3, expect: [*kept, count(create(oSacAltarRight)) == 1, global.sacrificePit]}
    - {replay: fidelity/replays/temple-seed-43.txt, frames: 1550..1556, expect: [global.currLevel == $3, global.sacrificePit, *kept]}
  The altar room is:
    - scene: altar-level
      each: {level: [2, 6, 10, 13], face: [1, 2]}
      setup: [{force: 'roll("scripts/scrRoomGen.gml:333")', to: face}, {force: 'roll("scripts/scrRoomGen2.gml:331")', to: face}, {force: 'roll("scripts/scrRoomGen3.gml:300")', to: face}, {force: 'roll("scripts/scrRoomGen4.gml:323")', to: face}]
      measure: {plan: 'first(line("scripts/scrInitLevel.gml:167"), tiles(oSacAltarRight.x - 80, oSacAltarRight.y - 80, 10, 8, "A", oSacAltarLeft, "#", oSolid))', place: "first(create(oSacAltarRight), (x - 16) mod 160)"}
      expect: [place == 80, {face == 2: 'plan == "........../........../........../........../........../....AA..../...####.../##########"'},
               {face == 1 and level != 10: 'plan == "##......##/........../........../........../........../....AA..../.########./##########"'},
               {face == 1 and level == 10: 'plan == "........../........../........../........../........../....AA..../.########./##########"'}]
    - &corner {scene: altar-level, rolls: ['roll("scripts/scrRoomGen.gml:333", oGame.altar)'], expect: "odds(first(line(\"scripts/scrInitLevel.gml:167\"), at(oSacAltarRight.x - 72, oSacAltarRight.y - 72, oSolid) != noone)) == $1"}
    - {<<: *corner, with: {level: 6}, rolls: ['roll("scripts/scrRoomGen2.gml:331", oGame.altar)']}
    - {<<: *corner, with: {level: 13}, rolls: ['roll("scripts/scrRoomGen4.gml:323", oGame.altar)']}
  Behind it the room:
    scene: altar-level
    each: {level: [2, 6, 10, 13]}
    rolls: ['roll("objects/oKaliHead/create.gml:1")']
    measure: {face: "first(write(oKaliHead.sprite_index), sprite_get_name(it))", behind: "count(call(tile_add, arg0 == bgKaliBody and arg5 + arg3 / 2 == oSacAltarRight.x and arg6 + arg4 == oSacAltarRight.y + 16 and arg7 > oSacAltarRight.depth))"}
    expect: [behind == 1, "count(create(oKaliHead, x == oSacAltarRight.x and y < oSacAltarRight.y - 48 and y > oSacAltarRight.y - 80)) == $1", items(distinct(face)) == $2]
  Level generation puts no:
    - scene: altar-level
      each: {level: [2, 6, 10, 13]}
      setup: [{force: 'roll("scripts/scrTreasureGen.gml:44")', to: 1}]
      expect: ["count(create(oItem, collision_point(x, y + 8, oSacAltarLeft, 0, 0))) == 0", 'count(call(scrTreasureGen, type == "Altar")) == 0', "count(create(oRock, room_number(x, y) == room_with(oSacAltarRight))) > 0"]
    - {scene: altar-level, with: {level: 13}, setup: [{force: 'roll("scripts/scrEntityGen.gml:420")', to: 1}], expect: [number(oSacAltarLeft) == 2, "count(create(oSpearTrapBottom, collision_point(x, y, oSacAltarLeft, 0, 0))) == 0", count(create(oSpearTrapBottom)) > 0]}
  The main clip shows / In the main clip:
    {clip: kalis-altar/defile, expect: ["first(start(), global.levelType + global.kaliPunish) == 0", count(create(oBomb)) == 1, 'count(within(destroy(oSacAltarLeft), "objects/oExplosion/collision_oSolid.gml:1-15")) == 2', not hurt(oPlayer1), count(create(oSpider)) > 0]}
  The altar's halves are:
    - *solid
    - &each-way {scene: wrecking, each: {by: [blast, mattock, laser, boulder], side: [-1, 1]}, expect: [count(destroy(oSacAltarLeft)) >= 2, number(oSacAltarLeft) == 0]}
    - &spared {scene: wrecking, with: {marked: -1}, each: {by: [blast, mattock, laser, boulder]}, expect: stays(oSacAltarLeft) and number(oSacAltarLeft) == 2, control: {with: {marked: 0}}}
  An explosion a Bomb's:
    - {<<: *each-way, each: {side: [-1, 1]}}
    - &range
      scene: mid-room
      each: {edge: [left, right]}
      steps: [do: "spot = beyond(edge, 0, gap); instance_create(spot - 8, 272, oBlock).invincible = true; instance_create(spot - 8, 256, oSacAltarLeft); instance_create(spot, 264, oExplosion)", start, wait: 4]
      search: {for: gap, from: 0, to: 160, until: broken == 0}
      measure: {broken: count(destroy(oSacAltarLeft))}
      expect: gap + broken == $1
      <<: &unlimited {known: "the test's first half, isLevel(\"rTutorial\"), holds on every level, so the margin never applies", says: "A blast breaks the altar wherever the level is active, which is at least 96 pixels past the view.",
           words: within 16 pixels of the view, fix: on the screen or off it, finding: blast-view-margin}
    - {<<: *unlimited, scene: arena, each: {gap: [8, 24, 48]}, steps: [do: "spot = beyond(\"right\", 0, gap); instance_create(spot - 8, 144, oSacAltarLeft); instance_create(spot, 136, oExplosion)", start, wait: 4],
       measure: {broken: count(destroy(oSacAltarLeft))}, expect: "across(most(gap, broken > 0)) <= $1"}
  A Mattock's swing: {<<: *each-way, with: {by: mattock}, each: {side: [-1, 1]}}
  A UFO's laser#1: {<<: *each-way, with: {by: laser}, each: {side: [-1, 1]}}
  A Boulder rolling into: {<<: *each-way, with: {by: boulder}, each: {side: [-1, 1]}}
  The floor under it:
    - &crumbles {<<: *each-way, with: {by: floor}, each: {side: [-1, 1]}}
    - scene: mid-room
      each: {edge: [left, top, right, bottom]}
      steps: [do: "instance_create(beyond(edge, 0, gap), beyond(edge, 1, gap), oSacAltarLeft)", start, wait: 1]
      search: {for: gap, from: 0, to: 64, until: broken == 0}
      measure: {broken: count(destroy(oSacAltarLeft))}
      expect: [{edge == "left" or edge == "top": gap + broken == $2}, {edge == "right" or edge == "bottom": gap + broken == $3}]
  Destroying either half destroys:
    scene: wrecking
    each: {by: [blast, mattock, laser, boulder, floor], side: [-1, 1]}
    measure: {first_line: 'last(call(draw_text, string_pos("DARE", string(arg2)) > 0), arg2)', second_line: 'last(call(draw_text, string_pos("WILL", string(arg2)) > 0), arg2)'}
    expect: [number(oSacAltarLeft) == 0, first_line == $2, second_line == $3, "count(frames(view_yview[0] != was(view_yview[0]))) > 1", -change(global.favor) == $4]
  Kali's punishment grows with:
    scene: defiling
    each: {earlier: [0, 1, 2]}
    measure: {spiders: count(create(oSpider)), balls: count(create(oBall)), ghosts: count(create(oGhost))}
    expect: [{earlier == 0: spiders > 0 and balls + ghosts == 0}, {earlier == 1: balls == 1 and spiders + ghosts == 0}, {earlier == 2: ghosts == 1 and spiders + balls == 0}]
  The first 6: [defile.spiders == $2, {<<: *spiders, expect: "count(create(oSpider, x == 304 and y == 88)) == $2"}]
  The second A ball:
    - {scene: defiling, with: {earlier: 1}, expect: ["count(create(oBall, point_distance(x, y, oPlayer1.x, oPlayer1.y) < 8)) == 1", "items(kinds(oChain, linkVal)) == 4"]}
    - {scene: defiling, with: {earlier: 1}, steps: [do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)", {hold: up, wait: 2}, {wait: 90, until: instance_exists(oTransition)}, wait: 2, {hold: X, wait: 2}, {wait: 300, until: oTransition.drawLoot == 2}, wait: 2, {hold: X, wait: 9, until: isLevel()}, wait: 2],
       expect: [change(global.currLevel) == 1, number(oBall) == 1, number(oChain) == 4]}
  Any after The level:
    - &later {scene: defiling, with: {earlier: 2}, each: {haunted: [0, 1]}, measure: {spiders: count(create(oSpider)), ghosts: count(create(oGhost))},
       expect: [ghosts + haunted == 1, spiders == 0, change(global.darkLevel) == 1, oLevel.darkness > 0]}
    - {<<: *later, with: {earlier: 2, dark: "yes"}, expect: [ghosts + haunted == 1, {haunted: spiders == $2}, {not haunted: spiders == 0}]}
    - {<<: *later, with: {earlier: 3}, each: {haunted: [0]}, expect: [ghosts == 0, spiders == $2]}
  Below a Bomb takes / caption > On a dark level: &absent {unchecked: the checkout lacks the replay that the clip is cut from}
  caption > Six more spiders / caption > Six spiders spill out of her head: [{<<: *later, with: {earlier: 3}, each: {haunted: [0]}, measure: {}, expect: count(create(oSpider)) == $1}, *absent]
  A stunned or dead:
    - favour(sacrificed, body: stunned|dead).wait == $2
    - &burns {scene: arena, each: {body: [oCaveman, oDamsel], corpse: [0, 1], shift: [0, 16]}, steps: [do: "lay_on_altar(monster_named(body), corpse); victim = instance_nearest(264, 136, monster_named(body)); victim.x += shift; worth = victim.favor", start, {wait: 90, until: goes(victim)}],
       measure: {gained: change(global.favor) / worth}, expect: ["count(create(oFlame, abs(x - 264 - shift) < 9)) == 1", {body == "oDamsel" or not corpse: gained == 1}, gained > 0]}
    - {scene: offering, with: {before: -8}, expect: change(global.favor) > 0, caveat: "While the favour is -8 or less, Kali devours the body and nothing is added."}
  The first time a sacrifice:
    - &marks {scene: arena, each: {earlier: [0, 1, 2], given: [0, 1]}, steps: [do: "global.favor = 8 * power(2, earlier) - 8; global.kaliGift = earlier + given; lay_on_altar(oDamsel, false)", start, {wait: 90, until: goes(oDamsel)}, wait: 1],
       measure: {items_made: count(create(oItem)), gifts: count(create(oItem)) + (change(global.bombs) > 0), free: "number(oItem, y > 0 and cost == 0 and not forSale and abs(y - 136) < 8 and abs(x - 272) < 16)"},
       expect: [gifts + given == 1, across(sum(gifts)) == $2, free - items_made == 0]}
    - &centred {<<: [&middle {expect: "first(create(oItem), x - oSacAltarRight.x) > 0", known: "the gift's middle is put at the right half's left edge, where the halves meet",
       says: "The gift appears in the middle of the altar, as much on one half as on the other.", words: on the altar's right half, fix: in the middle of the altar, finding: kali-gift-place}, *marks], each: {earlier: [0, 1], given: [0]}, measure: {}}
    - &centred-clip {<<: *middle, clip: kalis-favour/kapala, expect: "first(create(oKapala), x - oSacAltarRight.x) > 0"}
    - {<<: *marks, each: {earlier: [2], given: [0]}, measure: {}, expect: count(create(oItem)) == 1, caveat: "The third gift does not appear on the altar: it goes straight into the player's stocks."}
  8 A piece of:
    - kali-threshold(Kali, of: first-gift).favour == $1
    - 'kali-reply(Kali, mood: first-gift).gifts == [Cape, Climbing Gloves, Spectacles, Mitt, Spring Shoes, Spike Shoes, Paste, Compass]'
    - 'gift-odds(first-gift, owned: same).odds == 0'
    - {scene: offering, expect: "count(create(oPoof, x == oSacAltarRight.x)) == $2"}
    - *spares
  16 The Kapala: [kali-threshold(Kali, of: second-gift).favour == $1, 'kali-reply(Kali, mood: second-gift).gifts == [Kapala]']
  32 99 bombs or:
    - kali-threshold(Kali, of: third-gift).favour == $1
    - kali-reply(Kali, mood: third-gift).bombs == $2
    - kali-reply(Kali, mood: full-satchel|later-gift).hearts == $3
    - kali-threshold(Kali, of: hearts).bombs == $4
    - {scene: offering, each: {gifts: [3, 4]}, search: {for: before, from: 24, to: 87, until: healed}, measure: {healed: change(global.plife) > 0}, expect: healed * (last(write(global.favor)) - 32) / (gifts - 2) == $5}
  Each is given once: [{<<: *marks, expect: [{given: gifts == 0}, {not given: gifts == $1}, free - items_made == 0]}, {scene: offering, with: {before: 12}, expect: ['distinct(create(oItem)) == "oKapala"', last(write(global.kaliGift)) >= 2]}]
  In the clip a:
    {clip: damsel/sacrifice, expect: [global.levelType == 2, "ever(held(oDamsel))", "count(destroy(oDamsel, collision_point(x, y + 8, oSacAltarLeft, 0, 0))) == 1", count(create(oFlame)) > 0, count(create(oCompass)) == 1]}
  The Kapala comes from:
    - expect: [items(places(create(oKapala))) == 1, 'has(places(create(oKapala)), "scrGetFavorMsg")']
    - 'kali-reply(Kali, mood: second-gift).gifts == [Kapala]'
  In the clip below:
    - {clip: kalis-favour/kapala, expect: &kapala ["first(create(oKapala), global.favor) == $1", "count(destroy(oYeti, status == 98)) == 1", 'count(within(destroy(oSacAltarLeft), "objects/oLaser/collision_oSolid.gml:1-16")) > 0', count(create(oSpider)) > 0]}
    - {replay: fidelity/replays/item-seed-11-kapala.txt, frames: 1730..1839, expect: *kapala}
  caption > Then a UFO's laser: {clip: kalis-favour/kapala, expect: ['count(within(destroy(oSacAltarLeft), "objects/oLaser/collision_oSolid.gml:1-16")) > 0', count(create(oSpider)) == $1]}
  A Damsel's sacrifice has:
    - favour(Damsel, body: stunned|dead).gained == $3
    - {scene: offering, each: {before: [-4, 4]}, expect: [change(global.favor) == $3, 'first(destroy(oDamsel), status) - literal("objects/oDamsel/step.gml:337", 1) != 0',
       'literal("objects/oDamsel/step.gml:331", 2) - 1 == $2', 'literal("objects/oDamsel/step.gml:337", 2) - 1 == $2']}
    - {replay: fidelity/replays/terrain-kali-sacrifice.txt, frames: 1070..1090, expect: [change(global.favor) == $3, "count(destroy(oDamsel, hp > 0)) == 1"]}
  On level 14 the roll:
    - &door {scene: altar-level, with: {level: 14}, setup: [{force: 'roll("scripts/scrEntityGen.gml:402")', to: 'max(1, arg1 * (type != "Altar"))'}], steps: [require: "number(oGoldDoor, at(x + 8, y + 24, oSacAltarLeft) != noone) > 0"],
       expect: "first(create(oGoldDoor), floor(level)) == $1"}
  The block under the:
    - {<<: *door, expect: ["count(write(oSacAltarLeft.invincible, it)) == 1", "number(oSacAltarLeft, invincible and x == lowest(oGoldDoor, x)) == 1"]}
    - {scene: altar-level, with: {level: 14}, setup: [do: global.goldChance = 9999, {force: 'roll("scripts/scrEntityGen.gml:402")', to: 2}],
       expect: ['count(within(create(oGoldDoor), "scripts/scrEntityGen.gml:483-494")) == 1', 'count(within(write(oSolid.invincible, it and collision_point(x + 8, y - 8, oGoldDoor, 0, 0)), "scripts/scrEntityGen.gml:483-494")) == 1']}
    - *spared
    - {<<: *each-way, with: {marked: -1, side: 1}, each: {by: [blast, mattock, laser, boulder]}}
    - {<<: *crumbles, with: {marked: -1, by: floor}}
  It happens on about:
    - {clip: quirks/gold-door-on-altar, expect: &stands [global.currLevel == 14, "number(oSacAltarLeft, invincible and x == lowest(oGoldDoor, x) and y == lowest(oGoldDoor, y) + 16) == 1"]}
    - {replay: fidelity/replays/temple-seed-1-gold-door-on-altar.txt, frames: 1325..1335, expect: *stands}
    - unchecked: odds of one in 77 would need thousands of generated levels to measure
  caption > Level 14: {clip: quirks/gold-door-on-altar, expect: [global.currLevel == $1, "oGoldDoor.x - lowest(oSacAltarLeft, x) == 0", "oGoldDoor.y + 16 - oSacAltarRight.y == 0"]}
  Gifts from Kali for: [kali-threshold(Kali, of: first-gift).favour == $1, kali-threshold(Kali, of: second-gift).favour == $2, kali-threshold(Kali, of: third-gift).favour == $3]
  Each appears on the: [*centred, *centred-clip]
  Kali takes it as: {<<: *each-way, expect: 'last(frames(), global.message + " " + global.message2) == $1'}
  Her favour falls by: [defile.lost == $1, defile.spiders == $2, 'defile(time: second).ball', 'defile(time: third).ghost']
