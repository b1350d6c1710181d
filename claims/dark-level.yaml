# Phrases read the opening message, the lights' radii and two rows of the Scarab's odds, so those are not here.
format: 2
page: dark-level
scenes:
  in-the-dark:
    about: a dark bare floor with one `light`, `gap` pixels from the player
    scene: arena
    with: {dark: "yes", light: oLamp, gap: 60}
    steps: [do: "with (oLamp) y -= 4000; lantern = stand(object_by_name(light), gap)", wait: 3]
  ceilings:
    about: each spot under a block wins the roll for a Scarab, or in the Mines for a lamp if `lamps`
    scene: plain-level
    with: {lamps: false}
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:61")', to: 2 - lamps}
      - {force: 'roll("scripts/scrEntityGen.gml:62")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:271")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:449")', to: 1}
claims:
  A dark level is a special / Chance 1 / By chance each level ($2, $3):
    - feature-odds(level: 2|3|4|jungle|temple).odds == $1
    - {id: in-turn, scene: level-after-level, expect: ['darks == "2, 5, 13"', 'resets == "1, 5, 9, 13"', items(darks) / 3 == $2],
       measure: {darks: "list(frames(global.darkLevel), turn + 1)", resets: "list(write(global.hadDarkLevel, not it), turn + 1)"}}
  Levels 2:
    id: by-level
    scene: plain-level
    with: {dark: "yes"}
    each: {level: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    measure: {unlit: global.darkLevel, early: global.levelType < 2}
    expect: ["across(least(level, unlit)) == $1.low", "across(most(level, unlit and early)) == $1.high", "across(least(level, unlit and not early)) == $2.low", "across(most(level, unlit)) == $2.high",
             "across(runs(unlit)) == $1.high - $1.low + $2.high - $2.low + 2"]
  Each level makes the:
    - feature-odds(level: 2|3|4|jungle|temple).odds == $1
    - {scene: level-after-level, expect: 'count(roll("scripts/scrInitLevel.gml:169", number(oEntrance) > 0 or global.currLevel == 16)) == 16'}
  A level can't be:
    - {like: by-level, expect: ["across(distinct(level, not unlit)) == \"1, 9, 10, 11, 12, 16\"", "across(least(level, not unlit)) == $1", "across(most(level, not unlit)) == $2"]}
    - {like: in-turn, expect: 'darks == "2, 5, 13"'}
    - not dark-after(took: 5|20).possible
    - miscited: {"scripts/scrClearGlobals.gml:54": "this line sets the odds, which the sentence before gives"}
  The area's dark level:
    {like: in-turn, expect: ["item(resets, 1) == $2", "item(resets, 2) == $3", "item(resets, 3) == $4", "item(resets, 4) == $5", items(resets) == 4, items(darks) == $6, 'darks == "2, 5, 13"', items(darks) / 3 == $7]}
  Too fast is the:
    - &edge {scene: after-a-level-of, search: {for: spent, from: 0, to: 59, until: unlit}, measure: {unlit: global.darkLevel}, expect: spent - 1 == $3}
    - not dark-after(took: 5|20|65|80).possible
    - dark-after(took: 21|59|81).possible
    - unchecked: the engine does not read the code's comments
  So a level that: ["not dark-after(took: 5|65).possible", "dark-after(took: 21).possible"]
  A new game starts:
    - {id: new-game, scene: title-door, each: {door: [oXStart, oXShortcut5, oXShortcut9, oXShortcut13]}, measure: {unlit: "last(write(global.darkLevel))", "off": "last(write(global.noDarkLevel))", reached: "last(write(global.levelType), global.currLevel)"},
       expect: [not unlit, "off", {door == "oXStart": reached == 1}, {door == "oXShortcut5": reached == $2}, {door == "oXShortcut9": reached == $3}, {door == "oXShortcut13": reached == $4}]}
    - {like: new-game, with: {allowed: true}, each: {door: [oXShortcut5, oXShortcut13]}, expect: unlit}
  But a roll that / The Black Market is:
    - scene: plain-level
      with: {level: 6, market: true}
      each: {dark: ["yes", "no"]}
      steps: [{force: 'roll("scripts/scrInitLevel.gml:169")', to: 1}, {wait: 2, keep: "global.currLevel += 1; room_goto(rLevel)"}]
      measure: {market_dark: "last(write(global.darkLevel, global.blackMarket))", later: "ever(global.darkLevel and not global.blackMarket)", markets: "count(write(global.blackMarket, it))"}
      expect: [markets == 1, not market_dark, later == (dark == "no")]
    - replay: fidelity/replays/jungle-seed-9-market-dark-roll.txt
      expect: ['count(roll("scripts/scrInitLevel.gml:169", it == 1 and global.blackMarket)) == 1', never(global.darkLevel), ever(global.currLevel == 8 and isLevel() and global.hadDarkLevel)]
  A special level's own / Any other special level:
    scene: plain-level
    each: {special: [1, 2, 3, 4, 5], dark: ["yes", "no"]}
    setup:
      - do: |
          snakes = special == 1; graveyard = special == 2; flooded = special == 3; pit = special == 4; global.cityOfGold = special == 5;
          global.currLevel = 2 + 4 * (special > 1) + 9 * (special > 3);
    steps: [require: special != 1 or global.snakePit, start, play: emptied, wait: 225]
    measure: {own: "last(call(draw_text, is_message(arg2)), arg2)", opening: "first(call(draw_text, is_message(arg2)), arg2)"}
    expect: [across(items(distinct(own))) == 5, 'has(opening, "SEE A THING") == (dark == "yes")', 'not has(own, "SEE A THING")']
  In the clip level / caption > Level 2 / A crate of flares glows: {unchecked: "the clip's replay, mines-seed-2.txt, is not in the checkout"}
  Each step the screen:
    - id: filled
      scene: in-the-dark
      measure:
        black: count(within(call(draw_rectangle, arg0 <= 0 and arg1 <= 0 and arg2 >= 320 and arg3 >= 240 and not arg4 and last(call(draw_set_color), arg0) == c_black), "objects/oScreen/step_begin.gml:148-240"))
        circles: count(after(call(draw_circle, not arg3), call(draw_rectangle)))
        laid: count(within(call(draw_surface, arg0 == self.darkSurf and last(call(draw_set_blend_mode_ext), arg0) == bm_dest_color), "objects/oScreen/step_begin.gml:148-240"))
        played: count(frames())
      expect: [black == played, laid == played, circles >= 2 * played]
      control: {with: {dark: "no"}}
    - {like: filled, steps: [do: global.plife = 0, wait: 3, start, wait: 3], expect: black == 3, caveat: "Once the player is dead, the screen is not darkened."}
  The player 96:
    - light-radius(Spelunker, form: usual).radius == $3
    - {id: own-light, scene: in-the-dark, each: {gap: [0, 40, 80, 120]}, expect: ["across(most(radius)) == $1", {darkness > 0: "rounded((96 - radius) / darkness, 3) == $2"}],
       measure: {radius: "last(call(draw_circle, object_index == oScreen), arg2)", darkness: oLevel.darkness}}
  The darkness is the:
    - scene: in-the-dark
      each: {light: [oFlare, oLamp, oLampItem, oFlareCrate, oLava, oTikiTorch, oArrowTrapLeftLit, oArrowTrapRightLit, oSpearTrapLit]}
      measure: {darkness: oLevel.darkness, away: "total(oPlayer1, distance_to_object(lantern))", dim: 'light == "oTikiTorch" or string_pos("Trap", light) > 0'}
      expect: [{not dim: "rounded(away / darkness, 3) == $3"}, {dim: "rounded(darkness * 160 - away, 3) == $2"}]
    - {like: own-light, each: {gap: [190, 300]}, expect: darkness == $4}
    - expect: 'literal("objects/oLevel/step.gml:123", 1) == $1'
  So the player's own:
    - {like: own-light, each: {light: [oLamp, oFlare, oFlareCrate, oLampItem], gap: [0, 40, 80]}, expect: [{gap == 0: radius == $1}, "across(least(radius, gap == 40) - most(radius, gap == 80)) > 0", "across(least(radius, gap == 0) - most(radius, gap == 40)) > 0"]}
    - {id: blast, scene: arena, with: {dark: "yes"}, steps: [do: "instance_create(200, 116, oExplosion)", wait: 10], expect: "most(call(draw_circle, object_index == oScreen), arg2) <= $1", words: at its widest, fix: "at its widest but for an explosion's",
       <<: &wider {known: "a young explosion counts as up to 48 pixels nearer than it is, so the darkness falls below 0", says: Near an explosion the player's light is wider than 96 pixels., finding: light-past-96}}
    - {<<: *wider, scene: arena, with: {dark: "yes"}, keys: "down+bomb 1, wait 2, left 14, wait 125", expect: "most(call(draw_circle, object_index == oScreen), arg2) <= $1", words: at its widest, fix: "at its widest but for an explosion's"}
  With the Hedjet the:
    - {like: own-light, with: {hedjet: true}, each: {gap: [40, 300]}, expect: [darkness == $1, radius == $2]}
    - {<<: *wider, like: blast, with: {hedjet: true}, expect: "most(call(draw_circle, object_index == oScreen), arg2) == $2", words: always}
  Made dark later > Defiling one of Kali's:
    scene: arena
    each: {time: [2, 3, 4, 7], dark: ["no", "yes"], haunted: [false, true]}
    steps:
      - {if: haunted, do: global.xtime += 3600000}
      - wait: 2
      - do: global.kaliPunish = time - 1; instance_create(288, 144, oSacAltarLeft); instance_create(304, 144, oSacAltarRight); instance_create(304, 88, oKaliHead); instance_create(280, 144, oExplosion)
      - start
      - wait: 5
    measure: {unlit: "last(frames(), global.darkLevel)", ghosts: number(oGhost), spiders: count(create(oSpider)) > 0}
    expect: ['across(least(time, unlit and dark == "no")) == $2', {time > 2: unlit and ghosts == 1}, {time > 2: 'spiders == (haunted and dark == "yes")'}, {time == 2: ghosts == haunted}]
  The dark level's own:
    id: scarabs
    scene: ceilings
    each: {level: [2, 6, 14], dark: ["yes", "no"]}
    measure: {made: count(create(oScarab)), loose: "count(create(oScarab, is_open(x, y - 16)))", room_below: "least(create(oScarab), is_open(x, y) * (1 + is_open(x, y + 16) * (1 + is_open(x, y + 32))))"}
    expect: [(made > 0) == (dark == "yes"), loose == 0, {made > 0: room_below == $1}]
  Scarab The Mines:
    - spawn-odds(Scarab, area: mines, spot: ceiling).odds == $1
    - spawn-odds(Lamp, area: mines, spot: ceiling).odds == $2
    - {scene: plain-level, with: {dark: "yes"}, setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:52-63")', to: 1 + it mod 2}],
       expect: [count(create(oGiantSpiderHang)) == 1, count(create(oScarab)) > 0, 'count(roll("scripts/scrEntityGen.gml:52-56")) - count(roll("scripts/scrEntityGen.gml:61")) == 1',
                'count(roll("scripts/scrEntityGen.gml:61", it > 1)) - count(roll("scripts/scrEntityGen.gml:62")) == 0', 'count(roll("scripts/scrEntityGen.gml:62", it > 1)) - count(roll("scripts/scrEntityGen.gml:63")) == 0']}
  A Scarab is treasure:
    - {clip: scarab/collect, expect: [always(global.darkLevel and global.levelType == 3), moves(oScarab), "count(call(draw_circle, object_index == oScarab)) > 0", count(destroy(oScarab)) == $1, change(global.scarabs) == 1]}
    - worth(Scarab, area: temple).gained > 0
  On a dark Temple level the player drops down: {clip: scarab/collect, expect: [goes(oScarab), change(global.money + global.collect) == $1]}
  The traps are the:
    - scene: plain-level
      each: {level: [2, 6, 14], dark: ["yes", "no"]}
      seeds: 2
      setup: [{force: 'roll("scripts/scrEntityGen.gml:151")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:239")', to: 1 + it mod 3}, {force: 'roll("scripts/scrEntityGen.gml:420")', to: 1 + it mod 3},
              {force: 'roll("scripts/scrEntityGen.gml:467")', to: 1 + it mod 9}, {force: 'roll("scripts/scrEntityGen.gml:504")', to: 1}, {force: 'roll("scripts/scrRoomGen.gml:327")', to: 1 + it mod 3}, {force: 'roll("scripts/scrRoomGen4.gml:320")', to: 1 + it mod 3}]
      measure:
        lit_left: count(create(oArrowTrapLeftLit))
        lit_right: count(create(oArrowTrapRightLit))
        lit_spears: count(create(oSpearTrapLit))
        lit_smash: count(create(oSmashTrapLit))
        plain: count(within(create(oSolid, it == "oArrowTrapLeft" or it == "oArrowTrapRight" or it == "oSpearTrapTop" or it == "oSmashTrap"), "scripts/scrInitLevel.gml:198"))
      expect: [(plain > 0) == (dark == "no"), (lit_left > 0) == (dark == "yes" and level != 6), (lit_right > 0) == (dark == "yes" and level != 6),
               (lit_spears > 0) == (dark == "yes" and level != 2), (lit_smash > 0) == (dark == "yes" and level == 14)]
    - light-radius(arrow-trap|spear-trap|smash-trap).radius > 0
  In the clip one / He walks back lays:
    {clip: arrow-trap/dark, expect: [always(global.darkLevel), appears(oArrow), ever(hurt(oPlayer1) and goes(oArrow)), change(global.bombs) == -1, "ever(goes(oArrowTrapRightLit) and number(oExplosion) > 0)"]}
  On a dark level a: {clip: arrow-trap/dark, expect: [appears(oArrow), -change(global.plife) == $1]}
  The lit kind isn't / On a dark Temple level the player jumps:
    - {clip: smash-trap/lit, expect: [moves(oSmashTrapLit), "ever(dies(oPlayer1) and any(oPlayer1, collision_point(x, y, oSmashTrapLit, 0, 0)))", "count(frames(hurt(oPlayer1))) == 1"]}
    - scene: arena
      each: {trap: [oSmashTrapLit, oSmashTrap]}
      steps: [do: "block = stand(object_by_name(trap), 13)", {wait: 6, keep: "block.x = 205; block.y = 144; block.status = 0; block.counter = 50"}]
      measure: {harmed: hurt(oPlayer1), thrown: moves(oPlayer1), met: "ever(touches(oPlayer1, block))"}
      expect: [met, harmed == (trap == "oSmashTrap"), thrown == harmed]
  A crate of flares by:
    scene: plain-level
    with: {dark: "yes"}
    each: {chunk: [1, 5, 6, 8], level: [2]}
    setup: [{force: 'roll("scripts/scrRoomGen.gml:55-56")', to: arg0}, {force: 'roll("scripts/scrRoomGen.gml:253")', to: chunk}, {force: 'roll("scripts/scrRoomGen.gml:333")', to: 1}]
    measure: {crates: count(create(oFlareCrate)), side: "first(create(oFlareCrate), (x - 8 - oEntrance.x) / 16)", height: "first(create(oFlareCrate), y - oEntrance.y)",
              left: "is_open(oEntrance.x - 16, oEntrance.y)", right: "is_open(oEntrance.x + 16, oEntrance.y)"}
    expect: [crates == 1, height == 8, {left: side == -1}, {not left and right: side == 1}, {not left and not right: side == 0}]
  It's carried like a / By light the player:
    - carry(Flare Crate).heavy
    - drops(Flare Crate).count == $1
    - {scene: arena, each: {looks_up: [true, false]}, steps: [do: "stand(oFlareCrate, 0)", wait: 2, {if: looks_up, press: up}, {hold: X, wait: 2}],
       measure: {flares: "count(create(oFlare))", flying: "ever(moves(oFlare, up))"}, expect: [{looks_up: flares == $1}, {not looks_up: flares == 0}, flying == looks_up]}
  Flares and the crate:
    scene: arena
    each: {lit: [oFlare, oFlareCrate], wet: [true, false]}
    steps: [{if: wet, do: "instance_create(272, 144, oWaterSwim); instance_create(256, 144, oBlock); instance_create(288, 144, oBlock)"}, do: "instance_create(280, 130, object_by_name(lit))", wait: 20]
    measure: {out: count(destroy(oFlare)) + count(destroy(oFlareCrate))}
    expect: out == wet
  Lamps in the Mines:
    - spawn-odds(Lamp, area: mines, spot: ceiling).odds == $1
    - {scene: ceilings, with: {lamps: true}, each: {dark: ["yes", "no"]}, expect: [across(most(made)) > 0, (made > 0) == (dark == "yes"), fitting == made],
       measure: {made: 'count(within(create(oLamp), "scripts/scrEntityGen.gml:61"))', fitting: 'count(within(create(oLamp, not is_open(x, y - 16) and suits_hanger(x, y - 16)), "scripts/scrEntityGen.gml:61"))'}}
  When the block above:
    scene: arena
    steps: [do: "instance_create(272, 64, oBrick); instance_create(272, 80, oLamp)", wait: 2, start, do: "instance_create(280, 52, oExplosion)", wait: 90, do: "put_player(lowest(oLampItem, x), 152)", play: pick-up]
    expect: [goes(oLamp), count(create(oLampItem)) == $1, "moves(oLampItem, down)", held(oLampItem)]
  Tiki torches in the:
    - spawn-odds(tiki-torch, area: jungle, spot: ground).odds == $1
    - {scene: plain-level, with: {level: 6, dark: "yes"}, setup: [{force: 'roll("scripts/scrEntityGen.gml:235")', to: 1 + it mod 2}], expect: [torches > 0, spots == torches + traps],
       measure: {spots: 'count(roll("scripts/scrEntityGen.gml:235"))', torches: count(create(oTikiTorch)), traps: 'count(roll("scripts/scrEntityGen.gml:239"))'}}
    - not found-in(tiki-torch, place: lit-jungle).found
  Every shop has a:
    scene: straight-path
    with: {dark: "yes"}
    each: {kind: [1, 2, 3, 4, 5, 6, 7], skipped: [0, 1], level: [2, 6, 14]}
    setup: [{force: 'roll("scripts/scrRoomGen.gml:173-204")', to: kind}, {force: 'roll("scripts/scrRoomGen2.gml:160-189")', to: kind}, {force: 'roll("scripts/scrRoomGen4.gml:155-188")', to: kind}]
    steps: [do: "instance_activate_all(); go_to(find(oShopkeeper))", wait: 2]
    measure: {lamps: "count(create(oLamp, at_shop(x, y)))", planned: 'count(within(call(string_char_at, it == "l"), "scripts/scrRoomGen.gml:322"))',
              lights: "count(call(draw_circle, object_is_ancestor(object_index, oLamp) + (object_index == oLamp) > 0 and at_shop(x, y) and arg2 >= 48 and abs(arg0 + view_xview[0] - x) <= 16))"}
    expect: [lamps == 1, lights > 0, planned == (level == 2)]
  Messages stay on screen:
    scene: plain-level
    each: {dark: ["yes", "no"]}
    with: {snakes: true}
    steps: [require: global.snakePit, start, play: emptied, wait: 210]
    measure: {shown: 'count(within(call(draw_text, is_message(arg2)), "objects/oScreen/step_begin.gml:243-259"))', by_level: 'count(within(call(draw_text, is_message(arg2)), "objects/oLevel/draw.gml:11-27"))',
              counted: 'count(within(write(global.messageTimer), "objects/oLevel/draw.gml:11-27"))'}
    expect: [{dark == "yes": shown == $2}, {dark == "no": shown == $3}, 'across(most(shown, dark == "yes") / most(shown, dark == "no")) == $1', (by_level > 0) == (dark == "no"), counted == by_level]
  The light around the:
    scene: in-the-dark
    each: {gap: [0, 60, 300]}
    measure: {colour: "last(call(draw_circle, object_index == oScreen), last(call(draw_set_color), arg0))"}
    expect: [floor(colour / 65536) == 255, "colour - floor(colour / 256) * 256 == floor(colour / 256) - 255 * 256", "across(most(colour, gap == 0) - most(colour, gap == 60)) > 0", "across(most(colour, gap == 60) - most(colour, gap == 300)) > 0"]
  The level's own drawing code / Two commented-out lines sit: {unchecked: the engine does not read the code's comments}
  Level generation draws the:
    {scene: plain-level, expect: [not unlit, bats > 0, lamps == bats, scarabs == bats],
     measure: {unlit: global.darkLevel, lamps: 'count(roll("scripts/scrEntityGen.gml:61"))', scarabs: 'count(roll("scripts/scrEntityGen.gml:62"))', bats: 'count(roll("scripts/scrEntityGen.gml:63"))'}}
  The roll only counts: {<<: *edge, expect: spent - 1 == $1}
  Level generation never makes: {like: by-level, expect: ["across(distinct(level, not unlit)) == \"1, 9, 10, 11, 12, 16\"", "across(least(level, not unlit)) == $1"]}
  Only dark levels have: {like: scarabs, expect: (made > 0) == (dark == "yes")}
  The level opens with: {scene: plain-level, with: {dark: "yes"}, steps: [wait: 14],
    expect: 'last(call(draw_text, is_message(arg2)), arg2) + " " + last(call(draw_text, arg1 == 224), arg2) == $1'}
