format: 2
page: mantrap
scenes:
  mantrap-fed: {scene: mantrap-with-meal, steps: [start, wait: 3]}
claims:
  infobox > Behaviour:
    - speed(gait: walking).pace < 0.5
    - after-pause.random-direction
    - &eats {scene: mantrap-fed, each: {meal: [caveman, stunned, dead, damsel, shopkeeper]}, expect: [goes(food), "ever(any(oManTrap, status == EATING))"]}
    - {scene: mantrap-fed, with: {meal: snake}, expect: goes(food), caveat: "It eats only the player, Cavemen, Damsels and Shopkeepers, and passes a Snake by."}
  lead > it survives most: [health.hit-points == $1, "damage(by: whip|rock, state: normal).stunned", blows-to-kill(by: machete).blows == $2]
  Its code sets its:
    - speed(gait: walking).set == $1
    - speed(gait: walking).pace == $3 / $4
    - speed(gait: walking).pace == $5
    - {scene: pen, tiles: {"?": oManTrap}, keys: "wait 4, start, wait 30", expect: ["most(call(moveTo, object_index == oManTrap), abs(arg0)) == $2", "most(changes(frames(), total(oManTrap, x)), abs(it)) == $3"]}
  It moves 1 pixel: speed(gait: walking).pace == $1 / $2
  chance each step of stopping:
    - pause-odds.chance == $1
    - after-pause.random-direction
    - {fact: pause.lasts == $2, <<: &pause {known: "the counter is set to 20–50, and it stands for one step more",
       words: 20–50 steps (0.67–1.67 seconds), fix: 21–51 steps (0.7–1.7 seconds), finding: mantrap-pause}}
    - {<<: *pause, fact: first-pause.lasts == $2, says: "In play, a Mantrap that stops stands still for 21–51 steps."}
  Mantrap eats the player / The player drops onto / Without Spike Shoes that / The clip shows the player:
    &eaten {clip: mantrap/eat, expect: ["ever(hurt(oPlayer1) and moves(oPlayer1, down) and any(oManTrap, status == EATING))", dies(oPlayer1), not hurt(Mantrap)]}
  infobox > Damage: [hurts-player.kills-outright, *eaten]
  When the player touches:
    - hurts-player.hearts-left == $2
    - hurts-player.vanishes
    - {scene: open-floor, each: {side: [-1, 1]}, steps: [do: "plant(side * gap, 0)", start, wait: 2], search: {for: gap, from: 0, to: 15, until: not dies(oPlayer1)}, expect: gap - 1 == $1}
  Whatever he was holding:
    scene: open-floor
    each: {side: [-1, 1]}
    steps: [do: "instance_create(oPlayer1.x, oPlayer1.y + 4, oRock)", play: pick-up, wait: 4, do: "plant(side * 4, 0)", start, wait: 6]
    expect: [dies(oPlayer1), now(not held(oRock)), "moves(oRock, up)", abs(change(total(oRock, x))) > 6]
  It eats the same:
    - *eats
    - {id: keeper-eaten, scene: mantrap-fed, with: {meal: shopkeeper}, expect: [appears(oShotgun), "moves(oShotgun, sideways)"]}
    - scene: open-floor
      steps: [do: "with (instance_create(oPlayer1.x, oPlayer1.y, oDamsel)) cost = 0", play: pick-up, wait: 2, start, wait: 1, do: "oPlayer1.invincible = 30; plant(4, 0)", wait: 2]
      expect: [ever(held(oDamsel)), goes(oDamsel), "last(frames(), oPlayer1.holdItem) == 0"]
  When its eating animation:
    - scene: mantrap-fed
      steps: [{force: 'roll("objects/oManTrap/step.gml:158")', to: 1}, {until: "any(oManTrap, status == WALK)"}]
      measure: {timer: 'first(within(write(oManTrap.counter), "objects/oManTrap/other_animation_end.gml:1-11"))'}
      expect: ["ever(any(oManTrap, sprite_index == sManTrapSleepL and was(status) == EATING))", count(create(oBone)) > 0, "timer / total(oManTrap, stunTime) == $2"]
    - &nap {scene: mantrap-fed, steps: [{until: "any(oManTrap, status == WALK)"}], expect: count(frames(stunned(Mantrap))) == $1,
            says: "After its sleep, a Mantrap lies stunned for 401 steps.", known: "the counter is set to 400, and it gets up on the step after that runs out", words: 400 steps (13.33 seconds), fix: 401 steps (13.37 seconds), finding: mantrap-sleep}
    - {<<: *nap, with: {meal: damsel}, expect: "steps(when(any(oManTrap, sprite_index == sManTrapStunL)), when(any(oManTrap, sprite_index == sManTrapLeft))) == $1"}
  After eating it sleeps: {scene: mantrap-fed, steps: [{until: "any(oManTrap, status == WALK)"}], expect: count(frames(stunned(Mantrap))) / 30 > $1}
  A Mantrap kills the / A Mantrap that touches:
    - hurts-player.hearts-left == $1
    - hurts-player.kills-outright
    - {scene: open-floor, steps: [do: "plant(4, 0)", start, wait: 9], expect: "dies(oPlayer1) and never(moves(oPlayer1, sideways))"}
  It can't eat him / It can't while it's:
    scene: open-floor
    each: {state: [97, 98, 0]}
    steps: [do: "plant(0, state); oPlayer1.invincible = 30 * (state == 0)", start, wait: 3]
    expect: touches(oPlayer1) and not hurt(oPlayer1)
    control: {each: {state: [1]}}
  Landing on a Mantrap is / FAQ > Only with Spike Shoes / A Mantrap can't be / Landing on one is no:
    - *eaten
    - scene: mantrap-stomped
      each: {shoes: [0, 1], state: [0, 97]}
      measure: {stomped: count(write(oManTrap.hp)) > 0, bitten: hurt(oPlayer1)}
      expect: [{shoes + state > 0: stomped and not bitten}, {shoes + state == 0: bitten and not stomped}]
  Mantrap whipped / The player whips a: {clip: mantrap/whip, expect: ever(stunned(Mantrap) and oPlayer1.whipping)}
  About seven seconds later it / The clip shows the Whip:
    {clip: mantrap/whip, expect: ["steps(when(stunned(Mantrap)), when(not stunned(Mantrap))) / 30 >= $1 - 0.5", "steps(when(stunned(Mantrap)), when(not stunned(Mantrap))) / 30 < $1 + 0.5", "any(oManTrap, status == WALK)"]}
  Defeating > A stunned Mantrap can't:
    - not damage(by: whip|rock, state: stunned).harmed
    - {scene: mantrap-stomped, with: {shoes: true, state: 98}, steps: [wait: 3], <<: &shoes {expect: touches(oPlayer1) and not hurt(Mantrap), words: a stomp,
       known: its stomp code does not ask whether it is stunned, says: A stomp with Spike Shoes hurts a stunned Mantrap., finding: mantrap-stunned-stomp}}
    - {<<: *shoes, scene: open-floor, keys: jump 8, steps: [do: "global.hasSpikeShoes = true; with (plant(0, 98)) y = 192", start, wait: 30]}
  Stomp only with Spike:
    - scene: mantrap-stomped
      each: {shoes: [0, 1], drop: [1, 16]}
      with: {state: 97}
      measure: {lost: 3 - first(write(oManTrap.hp)), down: "any(oManTrap, status == STUNNED)"}
      expect: [down, {shoes == 0 and drop == 1: lost == $1}, {shoes == 0 and drop == 16: lost == $1 + $2}, {shoes == 1 and drop == 1: lost == $1 * $4}, {shoes == 1 and drop == 16: lost == ($1 + $2) * $4}]
    - {scene: mantrap-stomped, with: {state: 97}, measure: {more: first(write(oManTrap.hp)) < 2}, search: {for: drop, from: 1, to: 32, until: more}, expect: drop == $3}
    - {scene: mantrap-stomped, expect: hurt(oPlayer1) and not hurt(Mantrap)}
  A Mantrap that ends:
    {scene: open-floor, steps: [do: "instance_create(160, 192, oBlock); instance_create(160, 192, oManTrap)", start, wait: 20], expect: [moves(up), "any(oManTrap, hp == 3 and y <= 176)"]}
  When its hit points / As it leaves no: [remains.leaves, remains.gone]
  If it had swallowed / A Shopkeeper it ate:
    like: keeper-eaten
    each: {killed: [0, 1]}
    steps: [do: with (oShotgun) y -= 4000, {if: killed, do: oManTrap.hp = 0}, start, {wait: 600, until: goes(Mantrap)}]
    expect: [goes(Mantrap), count(create(oShopkeeper)) == 1, "any(oShopkeeper, not hasGun and hp > 0)", {killed == 0: "last(destroy(oManTrap), status == STUNNED and counter == 0)"}]
  Level generation makes Mantraps / FAQ > On the ground in ($2):
    - spawn-odds(area: jungle, spot: ground).odds == $1
    - spawn-spots(area: jungle).every-spot
    - spawn-spots(area: jungle).only-there
    - not found-in(place: mines|ice-caves|temple|olmecs-lair|restless-dead).found
  In the Black Market:
    - scene: plain-level
      with: {level: 6, market: true}
      setup: [{force: 'roll("scripts/scrEntityGen.gml:289")', to: 1}]
      measure: {highest_row: 'least(roll("scripts/scrEntityGen.gml:290"), y) / 16', spared: 'distinct(roll("scripts/scrEntityGen.gml:290"), y)', grown: "distinct(create(oManTrap), y + 16)"}
      expect: ["item(spared, 1) == $1", "item(spared, 2) == 2 * $1", "item(spared, 3) == 3 * $1", highest_row == $2, "items(grown) > 4", "not any_of(grown, spared)"]
    - unchecked: the reason is a comment in the code, which no source query reads
  Tips > One Machete cut kills: [blows-to-kill(by: machete).blows == $1, "damage(by: pistol|bomb, state: normal).dies", blows-to-kill(by: whip).blows == $2]
  Its eating animation has:
    scene: open-floor
    each: {who: [0, 1, 2]}
    steps: [do: "global.isDamsel = who == 1; global.isTunnelMan = who == 2; plant(4, 0)", start, wait: 2]
    expect: [{who == 0: "any(oManTrap, sprite_index == sManTrapEatL)"}, {who == 1: "any(oManTrap, sprite_index == sManTrapEatDamselL)"}, {who == 2: "any(oManTrap, sprite_index == sManTrapEatTunnelL)"}]
  Its code names an:
    - expect: ['assigned("objects/oManTrap/create.gml:14-21", "ATTACK") == 2', items(readers(oManTrap.ATTACK)) == 0]
    - {scene: mantrap-fed, steps: [{until: "any(oManTrap, status == WALK)"}, wait: 100], expect: ['distinct(write(oManTrap.status)) == "0, 1, 96, 97, 98"']}
    - not sight.charges
  FAQ > It has 3:
    - health.hit-points == $1
    - blows-to-kill(by: machete).blows == $2
    - damage(by: machete, state: normal).lost == 2 * $3
    - blows-to-kill(by: pistol).blows == $4
    - damage(by: bomb, state: normal).dies
    - damage(by: whip|rock, state: normal).lost == $5
    - not damage(by: whip|rock, state: stunned).harmed
