# Phrases read the infobox's stats and the stock sentences, so those are not here.
format: 2
page: ghost
scenes:
  ghost-near:
    about: the Ghost is about to touch a player who holds a Rock
    scene: arena
    steps: [do: "stand(oRock, 0)", play: pick-up, wait: 6, do: "instance_create(oPlayer1.x + 14, oPlayer1.y - 12, oGhost)", start]
  overdue:
    about: a level whose clock is put forward by an hour
    scene: plain-level
    steps: [play: sounds-named, wait: 2, do: global.xtime += 3600000, start, wait: 3]
claims:
  A Ghost can't be / Nothing hurts it whips / Nothing can hurt it:
    - not damage.harmed
    - {scene: open-floor, steps: [{hold: right, wait: 1}, do: "instance_create(oPlayer1.x + 18, oPlayer1.y - 8, oGhost); oPlayer1.invincible = 99", start, {hold: X, wait: 1}, wait: 16],
       expect: ["ever(touches(oWhip, oGhost))", change(oGhost.hp) == 0, number(oEnemy) == 0, 'count(line("objects/oEnemy/collision_oWhip.gml:1")) == 0']}
  infobox > Behaviour: &through
    level: "0000000001111111\n0000000001111111\n0000000111111111\n00000001@1111111\n0000000111111111"
    each: {side: [-1, 1], height: [-1, 0, 1]}
    steps: [wait: 2, do: "with (oTreasure) y -= 4000; instance_create(oPlayer1.x - 8 + 90 * side, oPlayer1.y - 8 + 50 * height, oGhost)", start, wait: 50]
    measure: {closing: 'round(-change(point_distance(oGhost.x + 8, oGhost.y + 8, oPlayer1.x, oPlayer1.y)) * 10) / 500', faces: "now(oGhost.sprite_index == sGhostLeft) * 2 - 1"}
    expect: [closing == 1, faces - side == 0, "across(some(ever(touches(oGhost, oSolid))))"]
  The Ghost is a: ["ghost-comes(place: mines|jungle|ice-caves|temple).comes", *through, "hurts-player(by: touch).kills-outright"]
  It flies straight at:
    - speed(gait: flying|flying-diagonally).pace == $1
    - *through
    - {scene: haunted-gem, expect: count(frames(moves(oGhost))) == 40, caveat: "A big gem holds it for the step on which it becomes a Diamond: it moved on {} of 40 steps."}
  Found in The Mines / In the Sun Room:
    - ghost-comes(place: mines|jungle|ice-caves|temple).comes
    - sun-room-score(Ghost).score == $1
  Drops Skull Diamond from: [ghost-touch(big-gem).diamond, {scene: ghost-near, keys: wait 30, expect: count(create(oSkull)) == 1}]
  It comes once he: [ghost-timer.comes-after == $1, "rounded(ghost-timer.comes-after / 30, 2) == $2 * 60 + $3"]
  After the player has spent:
    - ghost-timer.comes-after == $1
    - rounded(ghost-timer.comes-after / 30, 2) == $2 * 60 + $3
    - not ghost-comes(place: first-level|olmecs-lair).comes
    - {fact: "ghost-comes(place: hedjet).comes", <<: &city {known: "the City of Gold is a level of the Temple that only a player with the Hedjet can enter, and the clock spares him",
       words: any level, fix: "any level (unless he has the Hedjet)", finding: ghost-clock-any-level}}
  A Ghost appears halfway:
    scene: arena
    each: {place: [300, 370]}
    steps: [play: sounds-named, do: oPlayer1.x = place, wait: 2, do: global.xtime += 3600000, start, wait: 2]
    measure: {across_view: "first(create(oGhost), (x - view_xview[0]) / view_wview[0])", down_view: "first(create(oGhost), (y - view_yview[0]) / view_hview[0])",
              right_half: "first(create(oGhost), oPlayer1.x > room_width / 2)", wails: 'count(call(playSound, string(arg0) == "ghost"))'}
    expect: [down_view == $1, wails == 1, {right_half: across_view >= 1 and across_view <= 1.1}, {not right_half: across_view <= 0 and across_view >= -0.1}]
  The clip shows a: {unchecked: the checkout lacks the replay that the clip is cut from}
  Every Big Emerald Big / FAQ > A Big Emerald Big / Big gems the Ghost:
    - ghost-touch(big-gem).diamond
    - {scene: haunted-gem, each: {gem: [oEmeraldBig, oSapphireBig, oRubyBig]}, expect: ["count(create(oDiamond, x == 104 and not is_open(x, y))) == 1", count(destroy(oTreasure)) == 1, number(oTreasure) == 1]}
    - {replay: fidelity/replays/item-seed-2-diamond.txt, frames: 8600..8839, expect: ["ever(goes(oSapphireBig) and added(oDiamond, not is_open(x, y)) == 1)", appears(oGhost)]}
  Every step the player:
    - {scene: arena, keys: wait 20, expect: ["least(changes(frames(), global.xtime)) == $1", "most(changes(frames(), global.xtime)) == $1"]}
    - {scene: dead-player, steps: [start, wait: 10], expect: [change(global.xtime) == 0, now(oPlayer1.dead)], control: {scene: arena}}
    - {scene: plain-level, expect: 'last(within(write(global.xtime), "objects/oLevel/create.gml:12-14")) == $3'}
  At 120,000:
    - ghost-timer.warning-clock == $1
    - ghost-timer.warns-after == $2
    - rounded(ghost-timer.warns-after / 30, 2) == $3 * 60 + $4
    - ghost-timer.ghost-clock == $6
    - ghost-timer.comes-after == $7
    - scene: overdue
      keys: wait 5
      measure: {top: 'first(call(draw_text, global.message != "" and string(arg2) == global.message), arg2)', bottom: 'first(call(draw_text, global.message2 != "" and string(arg2) == global.message2), arg2)'}
      expect: ['top + " " + bottom == $5', count(call(SS_SetSoundFreq)) > 2, "last(call(SS_SetSoundFreq), arg1) - last(call(SS_GetSoundFreq)) < 0"]
  The clock stops while:
    replay: fidelity/replays/flow-pause-ghost-timer.txt
    frames: 4950..5650
    expect: [count(frames(oScreen.paused)) > 500, "sum(frames(oScreen.paused), global.xtime - was(global.xtime)) == 0", "sum(frames(not oScreen.paused), global.xtime - was(global.xtime)) > 0"]
  Neither happens on the:
    - not ghost-comes(place: first-level|olmecs-lair|hedjet).comes
    - &quiet {scene: overdue, each: {level: [1, 16]}, expect: [count(create(oGhost)) == 0, 'count(write(global.message, string_pos("CHILL", it) > 0)) == 0'], control: {each: {level: [2]}, with: {hedjet: false}}}
    - {<<: *quiet, each: {level: [2]}, with: {hedjet: true}}
    - {level: "@\n1", steps: [do: global.currLevel = 2; global.xtime += 3600000, wait: 3], expect: [count(create(oGhost)) == 0, 'count(write(global.message, string_pos("CHILL", it) > 0)) == 0'], control: "ghost-comes(place: mines).comes"}
    - &leaving {scene: arena, each: {who: [0, 1]}, steps: [do: "global.isDamsel = who == 1; global.isTunnelMan = who == 2; instance_create(192, 144, oExit)", {hold: up, wait: 2}, do: global.xtime += 3600000, start, wait: 5],
       expect: [count(create(oGhost)) == 0, 'count(write(global.message, string_pos("CHILL", it) > 0)) == 0'], control: {steps: [do: global.xtime += 3600000, start, wait: 5]}}
    - {<<: *leaving, each: {who: [2]}, caveat: "The Tunnel Man is not spared: the warning and the Ghost come while he goes through the exit."}
  When a Ghost touches:
    - hurts-player(by: touch).kills-outright
    - hurts-player(by: touch).vanishes
    - {scene: ghost-near, keys: wait 12, expect: [count(create(oBone)) == $2, count(create(oSkull)) == 1, not now(held(oRock)), "ever(moves(oRock, up) and moves(oRock, sideways))"]}
    - scene: arena
      steps: &bitten [do: "stand(oSnake, 0)", {wait: 5, until: hurt(oPlayer1)}, do: "with (oSnake) y -= 4000; instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oGhost)", {wait: 50, until: appears(oSkull), keep: "oGhost.x = oPlayer1.x - 8; oGhost.y = oPlayer1.y - 8"}]
      expect: steps(when(hurt(oPlayer1)), create(oSkull)) == $1
  The Ghost then fades: {scene: ghost-near, keys: wait 120 until goes(oGhost), expect: ["count(destroy(oGhost, self.sprite_index == sGhostDisappear)) == 1", "steps(create(oSkull), destroy(oGhost)) > 5"]}
  On the game's own:
    - {scene: ghost-near, keys: wait 12, expect: ["change(global.enemyDeaths[23]) == 1", 'literal("scripts/scrWriteStats.gml:139", 1) == 23', 'has(literal("scripts/scrWriteStats.gml:139", 2), "GHOST")']}
    - {level: "0\n0@\n11", steps: [wait: 2, do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oGhost)", wait: 4], expect: [appears(oSkull), count(write(global.enemyDeaths)) == 0]}
  It isn't one of:
    - not damage(by: whip|bomb|pistol|shotgun|rock|jar|arrow).harmed
    - unchecked: the event holds only a comment, which no source query reads
  Its step event has:
    - not damage.harmed
    - {scene: ghost-near, steps: [do: oGhost.hp = 0, wait: 1], expect: 'count(within(destroy(oGhost), "objects/oGhost/step.gml:1-6")) == 1'}
  The only escape is:
    scene: arena
    steps: [do: "instance_create(192, 144, oExit); global.xtime += 3600000", wait: 3, {hold: up, wait: 2}, play: on-to-next-level, wait: 5]
    expect: [count(create(oGhost)) == 1, number(oGhost) == 0, 'last(within(write(global.xtime), "objects/oLevel/create.gml:12-14")) == 0', "last(write(global.ghostExists)) == 0"]
  The clock brings a:
    - {scene: overdue, each: {level: [2, 3, 4, 5, 8, 9, 12, 13, 14, 15]}, expect: count(create(oGhost)) == 1}
    - {<<: *city, fact: "ghost-comes(place: hedjet).comes"}
    - {<<: *city, scene: overdue, with: {level: 15, city: true, hedjet: true}, expect: count(create(oGhost)) == 1, says: The clock brings no Ghost to the City of Gold.}
  The third time the:
    scene: altar-blown-up
    each: {earlier: [1, 2, 3, 6], haunted: [0, 1]}
    measure: {ghosts: count(create(oGhost)), darkened: "count(write(global.darkLevel, it))"}
    expect: [{earlier == 1: ghosts + darkened == 0}, {earlier > 1: darkened == 1 and ghosts + haunted == 1}, "across(least(earlier + 1, ghosts > 0)) == $1"]
  Picking up the Crystal: [idol-trap(area: graveyard).skull, idol-trap(area: graveyard).ghosts == $1]
  The warning comes / A thousand steps before: {scene: arena, steps: [do: global.xtime += 119000, start, {wait: 1100, until: appears(oGhost)}], expect: 'steps(write(global.message, string_pos("CHILL", it) > 0), create(oGhost)) == $1'}
  The player dies at / infobox > Damage: ["hurts-player(by: touch).kills-outright", "hurts-player(by: touch).vanishes", {scene: ghost-near, keys: wait 12, expect: dies(oPlayer1)}]
  A Ghost is slow: speed(gait: flying).pace == $1
  Once the Ghost's touch:
    {scene: ghost-near, keys: wait 12, expect: ['literal("objects/oGhost/collision_oCharacter.gml:1-3", 1) == 0', 'count(line("objects/oGhost/collision_oCharacter.gml:3")) - count(create(oSkull)) == 0', appears(oSkull)]}
  The line in its: {unchecked: "it is about a comment in the code, which no source query reads"}
  Only the second of:
    - {scene: arena, steps: *bitten, expect: "steps(when(hurt(oPlayer1)), create(oSkull)) / 30 == 1"}
    - &ankh {scene: ghost-near, steps: [do: global.hasAnkh = true, wait: 60], expect: ["touches(oGhost, oPlayer1) or appears(oSkull)", now(oPlayer1.dead)], known: "the Ankh saves him from the Ghost as from any death, and he is then invincible for two seconds",
       says: A player who wears the Ankh lives through the Ghost's touch., words: Only the second of invincibility, finding: ghost-ankh}
    - {<<: *ankh, scene: arena, steps: [do: "global.hasAnkh = true; global.plife = 0", wait: 1, do: "stand(oGhost, 64)", {wait: 90, until: appears(oSkull), keep: "oGhost.x = oPlayer1.x - 8; oGhost.y = oPlayer1.y - 8"}],
       expect: "steps(write(global.hasAnkh), create(oSkull)) / 30 == 1", says: "The Ghost's touch does nothing for two seconds after the Ankh revives him."}
