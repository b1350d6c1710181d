# Phrases read the infobox's stats and the stock sentences, so those are not here.
format: 2
page: scarab
scenes:
  scarab-alone:
    about: a Scarab far from the player, which darts along `heading`
    scene: pen
    with: {heading: 0}
    steps: [reseed, {force: 'roll("objects/oScarab/step.gml:40")', to: heading}, do: "instance_create(160, 112, oScarab)", start]
  scarab-caught:
    about: the player touches a Scarab, and its value is counted
    scene: arena
    steps: [do: "stand(oScarab, 0)", wait: 2, {wait: 200, until: global.collect == 0}]
claims:
  The Scarab is a: ["worth(area: temple).gained == $1", "worth(area: mines|jungle).gained < $1"]
  infobox > Damage / A Scarab never hurts / Touching it collects it:
    {scene: scarab-caught, expect: [not hurt(oPlayer1), 'count(within(destroy(oScarab), "objects/oScarab/collision_oCharacter.gml:1-6")) == 1', change(global.money) > 0]}
  infobox > Found in / Scarabs live only on / Only dark levels have / Only on dark levels of:
    ["found-in(place: dark-level).found", "not found-in(place: lit).found", "not found-in(place: ice-caves|olmecs-lair).found", light-radius.radius > 0]
  A Scarab hovers in: {scene: scarab-alone, keys: wait 100, expect: [never(moves(down)), moves(right)]}
  It waits 10:
    - {scene: scarab-alone, keys: wait 40 until moves(Scarab), rolls: ['roll("objects/oScarab/create.gml:11")'], expect: count(frames(not moves(Scarab))) == $1}
    - scene: scarab-alone
      keys: wait 40 until moves(Scarab), wait 12
      expect: ["first(frames(moves(Scarab)), oScarab.x - was(oScarab.x)) == $2", "first(frames(moves(Scarab)), was(oScarab.xVel) - oScarab.xVel) == $3", not now(moves(Scarab))]
    - scene: scarab-alone
      keys: wait 40 until moves(Scarab), wait 12 until oScarab.xVel == 0, start, wait 40 until moves(Scarab)
      rolls: ['roll("objects/oScarab/step.gml:44")']
      expect: count(frames()) == $1
  Behaviour > Within / A Scarab flees a / It darts away from a:
    - trigger-range(reaction: fleeing).range == $1
    - scene: open-floor
      each: {aside: [-20, 0, 20, 50]}
      steps: [do: "with (instance_create(oPlayer1.x - 8 + aside, 160, oScarab)) counter = 0", start, wait: 1]
      expect: "any(oScarab, xVel * xVel + yVel * yVel > 1 and abs(point_direction(0, 0, xVel, yVel) - point_direction(oPlayer1.x, oPlayer1.y, x + 8, y + 8)) < 1)"
    - {scene: scarab-alone, each: {heading: [0, 90, 180, 270]}, keys: wait 40 until moves(Scarab), expect: ["round(now(point_direction(160, 112, oScarab.x, oScarab.y))) - heading == 0", moves(Scarab)]}
  It bounces off walls:
    miscited: {"objects/oScarab/create.gml:11": "this line sets its first wait, which an earlier sentence describes"}
    scene: scarab-alone
    each: {heading: [0, 90, 180, 270]}
    steps: [do: "across_by = round(cos(degtorad(heading))); down_by = -round(sin(degtorad(heading))); instance_create(160 + 18 * across_by, 112 + 18 * down_by, oBlock)", {wait: 40, until: moves(Scarab)}, wait: 8]
    measure: {along: "list(frames(), sign(round((oScarab.x - was(oScarab.x)) * across_by + (oScarab.y - was(oScarab.y)) * down_by)))"}
    expect: ['has(along, " 1, -1, -1")', touches(oBlock)]
  It only moves while: view-edge.only-near
  On a dark level it: [light-radius.radius > 8, light-radius.radius <= 24]
  caption > On a dark Temple / The clip shows the:
    {clip: scarab/collect, expect: ["ever(goes(Scarab) and moves(oPlayer1, down))", always(global.darkLevel and global.levelType == 3), change(global.money) > 0, "last(frames(goes(Scarab)), global.collect + global.money - was(global.collect) - was(global.money)) == $1"]}
  When the player touches:
    scene: scarab-caught
    measure: {worth: "first(destroy(oScarab), self.value)", counting: count(frames(global.money > was(global.money)))}
    expect: [change(global.money) - worth == 0, counting > 10, 'count(call(draw_text, string(arg2) == "+" + string(global.collect))) > 10', change(global.scarabs) == 1,
             'count(within(create(oFlareSpark, point_distance(x, y, oPlayer1.x, oPlayer1.y) < 24), "objects/oScarab/destroy.gml:1-4")) > 1', number(oScarab) == 0]
  Its value depends on:
    - {scene: arena, each: {level: [2, 6, 14]}, steps: [do: "instance_create(280, 100, oScarab)", wait: 1], measure: {worth: last(write(oScarab.value))}, expect: [worth > 0, across(items(distinct(worth))) == 3]}
    - {scene: scarab-caught, each: {level: [2, 6, 14]}, expect: ["across(items(distinct(change(global.money)))) == 3", change(global.money) > 0]}
  The Mines $4,000: "worth(area: mines).gained == $1"
  The Jungle $8,000: "worth(area: jungle).gained == $1"
  The Temple $12,000: "worth(area: temple).gained == $1"
  $4,000 in the Mines: ["worth(area: mines).gained == $1", "worth(area: jungle).gained == $2", "worth(area: temple).gained == $3"]
  Defeating > It has:
    - health.hit-points == $1
    - damage(by: whip|machete|mattock|rock|pistol|shotgun|bomb).dies
    - &shot
      scene: arena
      each: {blow: [oExplosion, oBullet]}
      steps: [do: "made = stand(oScarab, 80); made.y -= 40; with (instance_create(made.x + 8, made.y + 8, object_by_name(blow))) { xVel = 1; yVel = 0; }", wait: 30]
      expect: ['count(within(destroy(oScarab), "objects/oScarab/step.gml:6-16")) == 1', change(global.money) + change(global.collect) + change(global.kills) + change(global.scarabs) == 0]
  A thrown item moving: [hit-threshold.speed == $1, "damage(by: any thrown).dies"]
  Whipping a Scarab destroys / Whipping or bombing it: ["damage(by: whip|bomb).dies", *shot]
  Level generation makes Scarabs:
    - not found-in(place: lit).found
    - spawn-site(area: mines|jungle|temple).hangs
    - spawn-odds(area: mines|jungle|temple, spot: ceiling).odds == $2
    - &each-block
      scene: bare-ceilings
      each: {level: [2, 6, 14]}
      seeds: 3
      measure:
        blocks: count(line("scripts/scrEntityGen.gml:37", open_under(x, y) and not at_start(x, y - 16))) + count(roll("scripts/scrEntityGen.gml:210", open_under(x, y))) + count(roll("scripts/scrEntityGen.gml:394", open_under(x, y)))
        rolled: count(roll("scripts/scrEntityGen.gml:62")) + count(roll("scripts/scrEntityGen.gml:271")) + count(roll("scripts/scrEntityGen.gml:449"))
      expect: blocks - rolled == 0
      control: "found-in(place: dark-level).found"
      <<: &left-out {known: "no roll is made in shops, over water or near the level's bottom, nor in the Jungle's starting room or the Mines' top two rows",
        says: Some blocks with two open spaces under them get no roll for a Scarab., words: each such block, fix: most such blocks, finding: scarab-each-block}
    - {<<: *left-out, scene: plain-level, with: {level: 6, dark: "yes"}, setup: [{force: 'roll("scripts/scrEntityGen.gml:271")', to: 1}],
       expect: {"count(roll(\"scripts/scrEntityGen.gml:210\", open_under(x, y) and at_start(x, y - 16))) > 0": "count(create(oScarab, at_start(x, y - 32))) > 0"}}
  The Mines outside the:
    - spawn-odds(area: mines, spot: ceiling).odds == 1 / 40
    - "across(least(roll-order(Mines, spot: ceiling).place, roll-order(Mines, spot: ceiling).made has [Scarab])) == 3"
    - ceiling-rolls.exact
    - not found-in(place: lit-mines).found
    - {<<: *each-block, each: {level: [2]}}
  Locations > The Jungle:
    - spawn-odds(area: jungle, spot: ceiling).odds == 1 / 40
    - {scene: bare-ceilings, with: {level: 6}, seeds: 3, expect: ['count(roll("scripts/scrEntityGen.gml:210", suits_hanger(x, y))) - count(roll("scripts/scrEntityGen.gml:271")) == 0', 'count(roll("scripts/scrEntityGen.gml:271")) > 0']}
    - spawn-site(area: jungle).hangs
    - not found-in(place: lit-jungle).found
    - {<<: *each-block, each: {level: [6]}}
  Locations > The Temple:
    - spawn-odds(area: temple, spot: ceiling).odds == 1 / 40
    - {scene: bare-ceilings, with: {level: 14}, seeds: 3, expect: ['count(roll("scripts/scrEntityGen.gml:449")) > 0',
       'count(roll("scripts/scrEntityGen.gml:394", open_under(x, y) and is_dry(x, y + 16) and is_dry(x, y + 32) and y < room_height - 64 and not at_shop(x, y))) - count(roll("scripts/scrEntityGen.gml:449")) == 0']}
    - spawn-site(area: temple).hangs
    - not found-in(place: lit-temple).found
    - {<<: *each-block, each: {level: [14]}}
  The Ice Caves have / FAQ > No Ice Caves level:
    - {scene: plain-level, with: {dark: "yes"}, each: {level: [9, 10, 11, 12]}, expect: ['count(line("scripts/scrEntityGen.gml:354")) > 0', count(create(oScarab)) == 0, not global.darkLevel, 'count(line("scripts/scrInitLevel.gml:169")) == 1']}
    - not feature-odds(dark-level, level: ice-caves).possible
    - expect: ['literal("scripts/scrEntityGen.gml:354", 2) == 40', 'literal("scripts/scrEntityGen.gml:354", 3) == 1', 'has(places(create(oScarab)), "scrEntityGen.gml:354")']
    - {scene: altar-blown-up, with: {level: 10, earlier: 2}, expect: ["last(write(global.darkLevel)) == 1", count(create(oScarab)) == 0]}
  Its code sets no:
    - {scene: arena, each: {level: [2, 6, 10, 14]}, steps: [do: "instance_create(280, 100, oScarab)", wait: 1],
       expect: [{level == 10: count(write(oScarab.value)) == 0}, {level != 10: count(write(oScarab.value)) == 1}]}
    - not found-in(place: ice-caves).found
  The screen between levels:
    scene: loot-shown
    each: {loot: [oScarab], taken: [1, 3]}
    expect: ["count(write(oSprite.sprite_index, it == sScarabDisp)) - taken == 0", "any(oSprite, sprite_index == sScarabDisp)"]
