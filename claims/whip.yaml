# Phrases read the infobox's damage and the plainer rows of the table, so those are not here.
format: 2
page: whip
claims:
  The Whip is the / 1 hit point for / Most monsters run the:
    - damage(Snake|Megamouth, by: whip|whip-wind-up).lost == $1
    - repeated-hits.every-step
    - repeated-hits.each-hit == $1
  Effect Hits in front: [swing.ahead > 0, swing.behind > 0, damage(Snake, by: whip|whip-wind-up).dies]
  Two snakes close in on / The clip shows both:
    - {clip: whip/crack, expect: [count(destroy(oSnake)) == $1, "first(start(), lowest(oSnake, x) < oPlayer1.x - 8 and highest(oSnake, x) > oPlayer1.x)"]}
    - &both {clip: whip/crack, expect: [count(create(oWhip)) == 1, "first(destroy(oSnake), x + 8 < oPlayer1.x and number(oWhipPre) == 1)",
             "last(destroy(oSnake), x > oPlayer1.x and number(oWhip) == 1)"]}
  One swing of the: *both
  Pressing the attack key:
    - scene: swing-hall
      each: {doing: [standing, walking, jumping, falling]}
      keys: right 4 * (doing == "walking"), jump 3 * (doing == "jumping") + 14 * (doing == "falling")
      steps: [{if: doing == "walking", press: right}, {hold: X, wait: 1}, wait: 8]
      expect: [count(create(oWhipPre)) == 1, count(create(oWhip)) == 1]
    - {scene: swing-hall, keys: "press down, wait 6, attack 1, wait 8", expect: count(create(oWhipPre)) == 0, control: {keys: "wait 6, attack 1, wait 8"}}
  with anything in his:
    - level: "111111111\n100000001\n1T@000001\n111111111"
      tiles: {T: tool}
      each: {tool: [oRock, oJar, oSkull, oChest, oCrate, oGoldIdol, oPistol, oShotgun, oWebCannon, oMachete, oMattock]}
      keys: left 20, lift, right 12, start, attack 1, wait 14
      measure: {used: "ever(any(oItem, not self.held and was(self.held))) or count(create(oBullet)) + count(create(oWebBall)) + count(create(oSlash)) + count(create(oMattockHit)) > 0"}
      expect: ["first(start(), oPlayer1.holdItem != 0)", used, count(call(scrUseItem)) == 1, 'count(create(oWhip, it == "oWhip")) + count(create(oWhipPre, it == "oWhipPre")) == 0']
  The wind-up 16:
    - swing.behind == $1
    - swing.wind-up == $3
    - &at-once {scene: swing-hall, each: {leftward: [0, 1]}, keys: "attack 1, wait 4", expect: "within(2, appears(oWhipPre))"}
  The crack 16:
    - swing.ahead == $1
    - swing.frame == $2
    - {scene: swing-hall, each: {leftward: [0, 1]}, keys: "attack 1, wait 20", expect: [count(destroy(oWhip)) == 1, "steps(write(oPlayer1.whipping, not it), destroy(oWhip)) <= 1"]}
  Both follow the player:
    scene: swing-hall
    each: {leftward: [0, 1]}
    steps: [{if: leftward, press: left}, {if: not leftward, press: right}, {hold: Z, wait: 2}, {hold: Z X, wait: 12}]
    measure: {crack: "most(frames(number(oWhip) > 0), abs(abs(oWhip.x - oPlayer1.x) - 16) + abs(oWhip.y - oPlayer1.y))",
              back: "most(frames(number(oWhipPre) > 0), abs(abs(oWhipPre.x - oPlayer1.x) - 16) + abs(oWhipPre.y - oPlayer1.y))"}
    expect: [crack < 1, back < 1, "ever(moves(oWhip, sideways))", "ever(moves(oWhipPre, sideways))", "ever(moves(oWhip, up) or moves(oWhip, down))", "ever(moves(oWhipPre, up))"]
  In play the wind-up: [*at-once, swing.delay == $1, swing.lasts == $2]
  A new swing can't:
    scene: swing-hall
    each: {gap: [2, 6, 10, 11, 12, 13, 16]}
    keys: attack 1, wait gap - 1, mark again, attack 1, wait 20
    measure: {busy: 'first(mark("again"), oPlayer1.whipping)', swings: count(create(oWhipPre)), ended: "count(write(oPlayer1.whipping, not it and image_index < 1))"}
    expect: [{busy: swings == 1}, {not busy: swings == 2}, ended - swings == 0]
  A crack that stays on a Megamouth: [swing.lasts == $1, damage(Megamouth, by: whip).in-all == $2]
  Tomb Lord 1:
    - damage(Tomb Lord, by: whip).lost == $1
    - hit-interval(Tomb Lord, by: whip).gap == $3
    - swing-height(Tomb Lord, by: whip).top == $4
    - {scene: swung-at, with: {target: oTombLord, way: wind-up}, each: {raised: [0, 8, 16]},
       expect: ["count(write(oTombLord.hp)) == 3", "(full - least(write(oTombLord.hp))) / 3 == $5"]}
  Yeti Nothing it knocks:
    - damage(Yeti, by: whip|whip-wind-up).lost == 0
    - shove(Yeti).hops
    - shove(Yeti, by: whip).away
    - shove(Yeti, by: whip-wind-up, side: left).away
    - {fact: "shove(Yeti, by: whip-wind-up, side: right).away", caveat: "The wind-up pushes a Yeti that is close on the player's right toward him."}
    - {fact: shove(Yeti).driven, caveat: "A walking Yeti only hops: its next step replaces the push with its own speed."}
  Magma Man Nothing:
    - damage(Magma Man, by: whip).lost == 0
    - {scene: swung-at, with: {target: oMagmaMan, way: wind-up}, expect: ["count(where(changes(frames(), victim.hp), it < -1)) == 3", "-least(changes(frames(), victim.hp)) - 1 == $1"]}
    - {scene: swung-at, with: {target: oMagmaMan}, expect: ['count(line("objects/oMagmaMan/collision_oWhip.gml:1-6")) > 0', "least(changes(frames(), victim.hp)) == -1"]}
  The wind-up hurts the:
    - {scene: swung-at, with: {way: wind-up}, each: {target: [oGiantSpider, oTombLord, oYetiKing, oMagmaMan]},
       expect: 'count(within(write(oEnemy.hp), "objects/oEnemy/collision_oWhipPre.gml:1")) == 3'}
    - {clip: giant-spider/wind-up, expect: ["most(frames(), total(oGiantSpider, hp)) - least(write(oGiantSpider.hp)) == $1",
       "most(frames(), total(oGiantSpider, hp)) == 10", "steps(write(oGiantSpider.hp, it == 9), write(oGiantSpider.hp, it == 7)) == 2"]}
  caption > With his back to:
    - {clip: giant-spider/wind-up, expect: ["most(frames(), total(oGiantSpider, hp)) - least(write(oGiantSpider.hp)) == $1",
       "most(frames(), total(oGiantSpider, hp)) == $2", "count(frames(hurt(oGiantSpider) and number(oWhipPre) > 0)) == $4"]}
    - damage(Giant Spider, by: whip-wind-up).lost == $3
    - hit-interval(Giant Spider, by: whip).gap == $5
  The crack or the wind-up doesn't:
    - damage(Shopkeeper, by: whip|whip-wind-up).lost == 0
    - shove(Shopkeeper).hops and shove.attacks
    - shove(Shopkeeper, side: left).away
    - {fact: "shove(Shopkeeper, side: right).away", caveat: "A Shopkeeper who is close on the player's right is pushed toward him."}
    - {replay: fidelity/replays/shop-seed-11-whip.txt, frames: 1280..1299, expect: [count(create(oWhip)) == 1, "ever(any(oShopkeeper, status == ATTACK and was(status) != ATTACK))", not hurt(oShopkeeper)]}
  A crack breaks one: crack-odds(Jar).gives
  The crack or the wind-up makes:
    - scene: swung-at
      with: {target: oDamsel}
      each: {way: [swing, wind-up]}
      steps: [{wait: 20}]
      expect: [least(write(oDamsel.yVel)) < 0, count(write(oDamsel.hp)) == 0]
    - {level: "1111111111\n1000000001\n1000000001\n10000@0001\n1111111111", each: {back: [0, 1]}, steps: [{if: back, hold: left, wait: 2}, {if: not back, hold: right, wait: 2}, wait: 8,
       do: "victim = instance_create(oPlayer1.x + 16, oPlayer1.y, oDamsel); victim.forSale = false; victim.cost = 0", wait: 2, start, {hold: X, wait: 1}, wait: 30],
       expect: ["ever(moves(oDamsel, up))", "ever(any(oDamsel, status == THROWN))", not hurt(oDamsel)]}
    - scene: shop-level
      with: {kind: 7}
      each: {back: [0, 1]}
      steps: [require: on_sale(oDamsel) != noone, do: "go_to(on_sale(oDamsel)); side = sign(oPlayer1.x - oShopkeeper.x); oPlayer1.x += 14 * side; oPlayer1.facing = oPlayer1.RIGHT - ((side > 0) != back)",
              wait: 2, start, {hold: X, wait: 1}, wait: 12]
      expect: [count(call(scrShopkeeperAnger)) > 0, "ever(any(oShopkeeper, status == ATTACK))", "never(touches(oWhip, oShopkeeper) or touches(oWhipPre, oShopkeeper))"]
  A Caveman a Hawkman: [damage(Caveman|Hawkman|Vampire, by: whip).in-all == $1, damage(Caveman|Hawkman|Vampire, by: whip).stunned]
  As the Tunnel Man:
    scene: swing-hall
    each: {leftward: [0, 1]}
    steps: [do: global.isTunnelMan = true, {hold: X, wait: 1}, wait: 20]
    expect: [count(create(oMattockHit)) > 0, 'count(create(oWhip, it == "oWhip")) == 0']
  The wind-up and the:
    - {scene: swing-hall, keys: "attack 1, wait 12", expect: ["first(frames(appears(oWhipPre)), oWhipPre.type) == $1", "first(frames(appears(oWhip)), oWhip.type) == $1"]}
    - {scene: swing-hall, each: {tool: [oMachete, oMattock]}, keys: "attack 1, wait 14", measure: {front: "first(frames(number(oWhip) > 0), oWhip.type)", back: "first(frames(number(oWhipPre) > 0), oWhipPre.type)"},
       expect: [{tool == "oMachete": front == $2}, {tool == "oMachete": back == $2}, {tool == "oMattock": front != $2}, {tool == "oMattock": back != $2}]}
    - 'damage(Caveman, by: machete, state: stunned).lost > 0'
    - 'damage(Caveman, by: whip|mattock, state: stunned).lost == 0'
  The player whips a: {clip: quirks/whip-hits-every-step, expect: count(create(oWhip)) == $1}
  A swing has no:
    {clip: quirks/whip-hits-every-step, measure: {second: "count(before(after(frames(hurt(oJaws)), nth(create(oWhip), 2)), nth(create(oWhipPre), 3)))",
     lost: "-sum(before(after(changes(frames(), oJaws.hp), nth(create(oWhip), 2)), nth(create(oWhipPre), 3)))"}, expect: [second == $3, lost == $4]}
  Most monsters have 1: [health(Snake|Bat|Spider|Frog|Skeleton|Zombie|Piranha|Monkey|Alien).hit-points == $1, damage(Snake|Bat|Spider|Frog|Skeleton|Zombie|Piranha|Monkey|Alien, by: whip).dies, damage(Megamouth, by: whip).in-all == $4]
  Each swing starts with: [swing.behind == $1, damage(Megamouth, by: whip-wind-up).lost == $2, swing.wind-up == $3]
  A swing has two: {scene: swing-hall, each: {leftward: [0, 1]}, keys: "attack 1, wait 20", expect: [count(create(oWhipPre)) + count(create(oWhip)) == $1, "steps(create(oWhipPre), create(oWhip)) > 0"]}
