# Phrases read the table of numbers and the stock sentences, so most of those are not here.
format: 2
page: health
scenes:
  game-over:
    about: the player dies and leaves the game-over screen, which resets the game; with `digger`, as the Tunnel Man
    scene: arena
    with: {digger: 0}
    steps: [do: global.isTunnelMan = digger; global.plife = 0, wait: 3, start, {hold: X, wait: 2}, wait: 2, {hold: X, wait: 2}, {wait: 300, until: room == rHighscores}]
claims:
  The hearts are the: {scene: open-floor, stocks: {hearts: 7, bombs: 8, ropes: 9}, keys: wait 1,
    expect: ['last(call(draw_text, string(arg2) == "7"), arg0) - least(call(draw_text, arg1 < 16), arg0) + 1 == $1', 'last(call(draw_text, string(arg2) == "7"), arg1) < 16']}
  A new game sets it:
    - starting-stocks(Spelunker).hearts == $1
    - starting-stocks(Tunnel Man).hearts == $2
    - {scene: game-over, each: {digger: [0, 1]}, measure: &reset {reset: 'last(within(write(global.plife), "scripts/scrClearGlobals.gml:103-114"))'}, expect: [{digger == 0: reset == $1}, {digger == 1: reset == $2}]}
  At the start of a game / Health in Spelunky Classic / FAQ > 4 hearts: [starting-stocks(Spelunker).hearts == $1, {scene: game-over, measure: *reset, expect: reset == $1}]
  At the start as the: [starting-stocks(Tunnel Man).hearts == $1, {scene: game-over, with: {digger: 1}, measure: *reset, expect: reset == $1}]
  The game keeps the:
    scene: open-floor
    each: {hearts: [7, 1, 0, -1, -5]}
    steps: [do: global.plife = hearts, start, wait: 1]
    measure:
      shown: first(within(call(draw_text), "scripts/scrDrawHUD.gml:32-35"), arg2)
      beside: first(within(call(draw_text), "scripts/scrDrawHUD.gml:32-35"), arg0 + 1000 * arg1) - first(call(draw_sprite, arg0 == sHeart), arg2 + 1000 * arg3)
    expect: [{hearts >= 0: shown - hearts == 0}, {hearts < 0: shown == $2}, "across(most(hearts + 1, shown - hearts > 0)) == $3", beside > 8, beside <= 24]
  On the title screen:
    scene: title
    each: {scores: [0, 1], digger: [0, 1]}
    steps: [{if: scores, do: room_goto(rHighscores)}, wait: 3, {wait: 900, until: instance_exists(oPlayer1)}, do: global.isTunnelMan = digger, start, {wait: 10, keep: global.plife = -3}]
    expect: [count(write(global.plife)) == 10, "least(write(global.plife)) + 2 * digger == 4", "most(write(global.plife)) + 2 * digger == 4", never(oPlayer1.dead)]
  A custom level from / At the start of a custom: &custom
    level: "@\n1"
    stocks: {hearts: given}
    each: {given: [0, 1, 2, 37, 99]}
    keys: wait 1
    measure: {hearts: "first(frames(), global.plife)"}
    expect: [{given > 0: hearts - given == 0}, across(least(hearts)) == $1.low, across(most(hearts)) == $1.high, 'literal("scripts/scrLoadLevel.gml:142", 2) == $1.high']
  and each of the: bonus-room(Spelunker).hearts == $2
  At the start of each:
    - most-stocks(Spelunker).hearts == $2
    - most-stocks(Spelunker).bombs == $2
    - most-stocks(Spelunker).ropes == $2
    - &limit {scene: open-floor, search: {for: hearts, from: 1, to: 200, until: cut}, steps: [do: global.plife = hearts, start, wait: 1], measure: {cut: change(global.plife) < 0}, expect: hearts - 1 == $1}
  Numbers > Most / FAQ > 99 hearts / Anything above that is: [most-stocks(Spelunker).hearts == $1, *limit]
  Most monster touches only:
    - scene: arena
      each: {biter: [oSnake, oSpider, oFrog, oBat], hearts: [0, 1]}
      steps: [do: "global.plife = hearts; instance_create(oPlayer1.x - 8, oPlayer1.y - 8, object_by_name(biter))", start, wait: 2]
      expect: ['count(within(write(global.plife), "objects/oEnemy/collision_oCharacter.gml:23-25")) - hearts == 0', 'count(line("objects/oEnemy/collision_oCharacter.gml:23")) > 0']
    - scene: arena
      each: {hazard: [oExplosion, oLava, oSpikes, oBlock], hearts: [0, 1]}
      steps:
        - do: |
            global.plife = hearts; oPlayer1.y -= 32; oPlayer1.fallTimer = 9; oPlayer1.yVel = 1;
            instance_create(oPlayer1.x - 8, oPlayer1.y - 4, object_by_name(hazard))
        - start
        - wait: 1
      expect: least(write(global.plife)) < 0
  On a level or:
    {scene: title, each: {bonus: [0, 1]}, search: {for: halves, from: -4, to: 8, until: not died}, measure: {died: ever(oPlayer1.dead)}, expect: halves / 2 == $1,
     steps: [{if: bonus, do: room_goto(rMoon)}, {if: not bonus, do: global.currLevel = 1; room_goto(rLevel)}, wait: 3, do: global.plife = halves / 2, start, wait: 1]}
  If he wears the:
    - heals(Ankh).hearts == $1
    - heals(Ankh).invincibility == $3
    - scene: plain-level
      each: {level: [2, 12, 16]}
      steps: [wait: 2, do: global.hasAnkh = true; global.plife = 0, start, wait: 1]
      expect: [last(write(global.hasAnkh)) == 0, {level == 2: 'count(within(write(oPlayer1.x, it == oEntrance.x + 8), "objects/oPlayer1/step.gml:1849-1921")) == 1'},
               {level == 12: "any(oMoai, abs(x + 24 - oPlayer1.x) + abs(y + 24 - oPlayer1.y) < 4)"}, {level == 16: "last(write(oPlayer1.x)) < 48"}]
  Otherwise his hearts are:
    scene: arena
    steps: [do: global.plife = -3; global.money = 777000, start, wait: 3]
    expect: [last(write(global.plife)) == $1, dies(oPlayer1), "count(call(draw_sprite, arg0 == sHeart)) == 1", "count(call(highscore_add, arg1 == 9777000)) == 1"]
  What can still hurt:
    - {scene: dead-player, steps: [do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 4, oLava)", start, wait: 4], expect: ["least(frames(), was(global.plife) - global.plife) == $1", "most(frames(), was(global.plife) - global.plife) == $1"]}
    - {scene: dead-player, steps: [do: "instance_create(oPlayer1.x, oPlayer1.y, oExplosion)", start, wait: 1], expect: change(global.plife) < 0}
  and once they're below / Below this the body:
    scene: dead-player
    search: {for: debt, from: 0, to: 400, until: burst}
    steps: [do: global.plife = -debt, start, wait: 2]
    measure: {burst: count(create(oBlood)) > 0 and not oPlayer1.visible}
    expect: 1 - debt == $1
  Bringing one to a:
    {scene: damsel-lifted, keys: "right+up 90 until global.damsels > 0, wait 60 until instance_exists(oTransition)",
     expect: ['count(within(write(global.damsels), "objects/oPlayer1/step.gml:782-789")) == 1', change(global.damsels) == 1, count(create(oDamselKiss)) == 1]}
  carried onto it which:
    {scene: damsel-lifted, keys: "right 90 until global.damsels > 0, wait 60", expect: [change(global.damsels) == 1, change(global.xdamsels) == 1, goes(oDamsel), count(frames(isLevel())) - count(frames()) == 0]}
  or walking in by: {scene: damsel-runs-out, expect: [change(global.damsels) == 1, change(global.xdamsels) == 1, "moves(oDamsel, left)"]}
  How it works > On the screen between:
    clip: damsel/rescue
    expect: [count(create(oDamselKiss)) == 1, never(moves(oDamselKiss)), "ever(any(oDamselKiss, sprite_index == sDamselKissL and was(sprite_index) != sDamselKissL and abs(x - oPDummy.x) < 20))",
             count(create(oHeart)) == 1, "moves(oHeart, up)"]
  and when that screen: [heals(Damsel).hearts == $1, {clip: damsel/rescue, expect: ["steps(create(oHeart), write(global.plife)) > 0", change(global.plife) == $1]}]
  The screen makes one: &two {clip: quirks/two-damsels-one-heart, expect: [count(create(oDamselKiss)) == $1, change(global.damsels) == $2, change(global.plife) == $4]}
  Paying its Damsel gives:
    - bought-kiss(Kissing Parlor).hearts == $1
    - "bought-kiss(Kissing Parlor, player: spelunker).message == $2"
    - 'bought-kiss(Kissing Parlor, player: damsel).message == "NOW AIN''T " + $3 + " SWEET!"'
  A kiss costs:
    - "price(Kissing Parlor, level: 2).paid == $1"
    - kiss-rise(Kissing Parlor).more == $3
    - across(least(kiss-rise(Kissing Parlor).from-level)) == $2
  How it works > Every ninth drop of / The Kapala every ninth: [heals(Kapala).drops == $1, heals(Kapala).hearts == $2]
  One of her gifts: ["kali-reply(Kali, mood: full-satchel|later-gift).hearts == $2", "kali-reply(Kali, mood: full-satchel|later-gift).reply == $3"]
  The player carries a Damsel out:
    clip: damsel/rescue
    expect: ["first(frames(held(oDamsel)), global.currLevel) == $1", count(create(oDamselKiss)) == 1, "moves(oHeart, up)", "last(frames(isLevel()), global.currLevel) == $2", "last(frames(isLevel()), global.plife) == $3"]
  caption > In the screen between: {clip: damsel/rescue, expect: [count(create(oDamselKiss)) == 1, "moves(oHeart, up)", "first(after(frames(isLevel()), create(oHeart)), global.plife) == $1"]}
  caption > The player carries two: {<<: *two, expect: ["count(when(held(oDamsel))) == $1", change(global.damsels) == $1, count(create(oTransition)) == 1]}
  caption > The screen between levels shows: {<<: *two, expect: ["count(write(oSprite.sprite_index, it == sDamselLeft)) == 2", count(create(oDamselKiss)) == $1, count(create(oHeart)) == $2, "moves(oHeart, up)"]}
  Two Damsels rescued on / caption > Two Damsels saved one ($1, $2, $2): {<<: *two, expect: [change(global.damsels) == $1, change(global.plife) == $3]}
  Quirks > The screen between levels: {<<: *two, expect: ["count(write(oSprite.sprite_index, it == sDamselLeft)) == 2", count(create(oDamselKiss)) == $1]}
  A level the game:
    - {<<: *two, expect: ["count(when(held(oDamsel))) == $3", change(global.damsels) == $2, change(global.plife) == $4]}
    - {scene: plain-level, with: {shop: true}, each: {level: [2, 6, 10, 14]}, seeds: 3, setup: [{force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: 1}], expect: most(count(create(oDamsel))) == $1}
    - {scene: shop-level, with: {level: 14, pit: true}, seeds: 4, setup: [{force: 'roll("scripts/scrRoomGen4.gml:159-177")', to: arg1}, {force: 'roll("scripts/scrTreasureGen.gml:73-75")', to: 1}], expect: most(count(create(oDamsel))) == $1}
  The Tunnel Man starts: [starting-stocks(Tunnel Man).hearts == $1, {<<: *custom, expect: [across(least(hearts)) == $2.low, across(most(hearts)) == $2.high]}]
  By rescuing a Damsel: [heals(Damsel).hearts == $1, heals(Kissing Parlor).hearts > 0, heals(Kapala).hearts > 0, "kali-reply(Kali, mood: full-satchel|later-gift).hearts == $2"]
  The player dies and: heals(Ankh).hearts == $1
