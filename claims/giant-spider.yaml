# Phrases read the infobox's stats, the table of attacks and the stock sentences, so those are not here.
format: 2
page: giant-spider
scenes:
  spider-hung:
    level: "@100000000000\n1100000011000\n00000000S0000\n0\n0\n0\n1111111111111111"
  web-ball:
    about: a ball of web is let go in an empty room
    scene: open-floor
    steps: [reseed, do: "instance_create(160, 100, oWebBall)"]
claims:
  infobox > Behaviour:
    - trigger-range(reaction: dropping).range > 0
    - jump(leap: usual).across > 0
    - {clip: giant-spider/web, expect: 'count(within(create(oWebBall), "objects/oGiantSpider/step.gml:62-117")) > 0'}
  The Giant Spider is a: ["hurts-player(by: touch).hearts == $2"]
  A Giant Spider is:
    - {scene: spider-hung, keys: wait 1, expect: "total(oGiantSpiderHang, sprite_width) / 16 == $1"}
    - &only-one {scene: plain-level, seeds: 3, setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:52-58")', to: 1}], expect: count(create(oGiantSpiderHang)) == $2}
  infobox > Found in The Mines / Level generation makes Giant: ["found-in(place: mines).found", "not found-in(place: jungle|ice-caves|temple|olmecs-lair).found"]
  Drops Big Emerald Big: drops.kinds == [Big Emerald, Big Sapphire, Big Ruby, Paste]
  lead > It has: [health.hit-points == $1, "hit-interval(by: whip).gap > 1", "damage(by: bomb).dies", "drops.kinds has [Paste, Big Ruby]"]
  Giant spider drop / A giant spider hanging from the ceiling drops:
    {clip: giant-spider/drop, expect: [appears(oGiantSpider), "moves(oGiantSpider, up)", ever(touches(oPlayer1, oGiantSpider) and hurt(oPlayer1)), change(global.plife) == -2]}
  A Giant Spider starts / lead > It hangs from a / FAQ > It hangs from a:
    - {scene: spider-hung, keys: wait 20, expect: ["last(frames(), number(oWeb, y == oGiantSpiderHang.y + 16 and x >= oGiantSpiderHang.x and x < oGiantSpiderHang.x + 32)) == $1", "count(frames(number(oGiantSpiderHang) == 1)) == 20"]}
    - {scene: open-floor, steps: [do: "hang_up(oGiantSpiderHang, 200, 64)", wait: 2], expect: number(oWeb) == $1}
    - spawn-site(area: mines).hangs
  It drops when it's:
    - trigger-range(reaction: dropping, axis: across).range == $1
    - trigger-range(reaction: dropping).range == $2
    - {scene: spider-hung, steps: [wait: 2, do: with (oGiantSpiderHang) hp -= 1, wait: 2], expect: appears(oGiantSpider), control: {steps: [wait: 4]}}
    - {scene: spider-hung, steps: [wait: 2, do: "with (at(152, 40, oSolid)) instance_destroy()", wait: 2], expect: appears(oGiantSpider)}
    - {level: "0\n000@\n00111\n00S00\n0\n0\n111111", keys: "wait 5, right 2, wait 10", expect: not appears(oGiantSpider), control: {level: "0\n0\n00111\n00S00\n0\n000@\n111111", keys: "wait 5, left 12, wait 10"}}
  The clip shows one: {clip: giant-spider/drop, expect: [appears(oGiantSpider), -change(global.plife) == $2, "first(frames(), global.plife) == $3"]}
  Behaviour > It waits:
    - state-time(state: waiting).lasts == $1
    - jump(leap: first).up == $2
    - jump(leap: first).across == $3
    - &toward
      scene: pen-over-player
      each: {side: [-1, 1]}
      steps: [do: "instance_create(oPlayer1.x - 16 + 50 * side, 96, oGiantSpider)", {wait: 60, until: "moves(oGiantSpider, sideways)"}]
      expect: ["last(frames(), oGiantSpider.x - was(oGiantSpider.x)) * side < 0", "moves(oGiantSpider, sideways)"]
  While he's within:
    - trigger-range(reaction: jumping).range == $1
    - jump(leap: usual).up == $2
    - jump-odds.chance == $3
    - {<<: *toward, steps: [do: "instance_create(oPlayer1.x - 16 + 50 * side, 96, oGiantSpider)", {force: 'roll("objects/oGiantSpider/step.gml:110")', to: 2}, wait: 150],
       expect: ['count(roll("objects/oGiantSpider/step.gml:99")) > 1', 'most(within(write(oGiantSpider.xVel), "objects/oGiantSpider/step.gml:93-111"), it * (x + 16 - oPlayer1.x)) <= 0']}
  Farther away it makes:
    - &afar
      scene: open-floor
      each: {side: [-1, 1]}
      steps: [{force: 'roll("objects/oGiantSpider/step.gml:69")', to: 12}, do: "oPlayer1.x = 160 - 100 * side; with (instance_create(144 + 100 * side, 176, oGiantSpider)) squirtTimer = 999", start, {wait: 150, keep: oGiantSpider.x = 144 + 100 * side}]
      measure: {leaps: count(when(oGiantSpider.yVel < -1)), waited: 'count(within(write(oGiantSpider.yVel), "objects/oGiantSpider/alarm_0.gml:8"))'}
      expect: [leaps > 2, leaps - waited == 0, "most(frames(oGiantSpider.yVel < -1), oGiantSpider.xVel * side) < 0", "steps(when(oGiantSpider.yVel < -1), when(oGiantSpider.status == oGiantSpider.RECOVER)) < 3"]
    - {<<: *afar, each: {side: [1]}, measure: {leaps: count(when(oGiantSpider.yVel < -1)), waits: 'count(line("objects/oGiantSpider/alarm_0.gml:1"))'}, expect: waits - leaps == 0, caveat: "A wait starts as it leaves the ground, and one that ends in the air brings no leap: {waits} waits gave {leaps} leaps here."}
  In a tunnel too:
    - speed(gait: crawling).pace == $1
    - level: "0\n0\n0000111111\n0000000001\n1111111111\n0\n0\n0@\n1111111111"
      each: {side: [-1, 1]}
      steps: [do: "oPlayer1.x = 128 + 30 * side; instance_create(112, 48, oGiantSpider)", {wait: 150, until: oGiantSpider.status != oGiantSpider.CRAWL and oGiantSpider.x < 100}]
      expect: ["first(frames(moves(oGiantSpider, sideways)), oGiantSpider.x - was(oGiantSpider.x)) * side == $1", "last(frames(), was(oGiantSpider.x) - oGiantSpider.x) == $1",
               "last(frames(), oGiantSpider.bbox_right) < 84", "now(oGiantSpider.status != oGiantSpider.CRAWL)", "ever(oGiantSpider.sprite_index == sGiantSpiderCrawl)"]
  Giant spider web shot / A giant spider below / The clip shows a web:
    {clip: giant-spider/web, expect: ["moves(oWebBall, up)", "moves(oWebBall, down)", "moves(oWebBall, sideways)", ever(goes(oWebBall) and appears(oWeb))]}
  A timer of:
    - emit-interval.set == $1
    - scene: pen
      steps: [do: "with (instance_create(160, 160, oGiantSpider)) squirtTimer = 30", start, {wait: 300, until: appears(oWebBall)}]
      expect: [appears(oWebBall), "steps(start(), frames(oGiantSpider.squirtTimer == 0)) == 30", "count(before(create(oWebBall), frames(oGiantSpider.squirtTimer == 0))) == 0"]
    - scene: pen
      each: {long: [0, 1]}
      steps: [{force: 'roll("objects/oGiantSpider/step.gml:86")', to: arg0 + long * (arg1 - arg0)}, do: "with (instance_create(160, 160, oGiantSpider)) squirtTimer = 1", start, {wait: 90, until: appears(oWebBall)}]
      expect: [{long == 0: "last(write(oGiantSpider.squirtTimer)) == $1.low"}, {long == 1: "last(write(oGiantSpider.squirtTimer)) == $1.high"}]
    - {scene: pen, steps: [do: "with (instance_create(400, 160, oGiantSpider)) squirtTimer = 30", start, wait: 9], expect: change(oGiantSpider.squirtTimer) == 0,
       control: {steps: [do: "with (instance_create(160, 160, oGiantSpider)) squirtTimer = 30", start, wait: 9]}}
    - scene: pen-over-player
      each: {pausing: [0, 1]}
      steps: [{force: 'roll("objects/oGiantSpider/step.gml:110")', to: 2 - pausing}, do: "with (instance_create(120, 96, oGiantSpider)) { status = BOUNCE; squirtTimer = 5; }", start, wait: 100]
      expect: [count(create(oWebBall)) - pausing == 0, ever(oGiantSpider.squirtTimer == 0)]
  The ball of web:
    - scene: web-ball
      keys: wait 1, start, wait 20
      rolls: ['roll("objects/oWebBall/create.gml:4")', 'roll("objects/oWebBall/create.gml:5")']
      measure: {pace: "abs(first(changes(frames(), oWebBall.x)))", leftward: "moves(oWebBall, left)", rise: "first(frames(), oWebBall.y) - 100", arcs: "last(frames(), oWebBall.yVel) - first(frames(), oWebBall.yVel)"}
      expect: [least(pace) == $1.low, most(pace) == $1.high, odds(leftward) == 1 / 2, rise < 0, arcs > 0]
  When it hits a:
    - scene: open-floor
      each: {target: [oBlock, oRock, oWaterSwim, oWeb, oSnake]}
      steps: [do: "made = instance_create(160, 100, object_by_name(target)); with (instance_create((made.bbox_left + made.bbox_right) div 2, (made.bbox_top + made.bbox_bottom) div 2, oWebBall)) life = 99", start, {wait: 19, until: goes(oWebBall)}]
      expect: "count(create(oWeb, point_distance(x + 8, y + 8, oWebBall.x, oWebBall.y) < 1 and point_distance(x, y, 160, 100) < 24)) == 1"
      control: {each: {target: [oGiantSpider]}}
    - scene: open-floor
      each: {long: [0, 1]}
      steps: [{force: 'roll("objects/oWebBall/create.gml:6")', to: arg0 + long * (arg1 - arg0)}, do: "instance_create(160, 100, oWebBall)", start,
              {wait: 140, until: goes(oWebBall), keep: "with (oWebBall) { x = 160; y = 100; }"}]
      measure: {flight: "count(frames(any(oWebBall, self.sprite_index != sWebCreate)))"}
      expect: [{long == 0: flight == $1.low}, {long == 1: flight == $1.high}, appears(oWeb)]
  A web holds items:
    - level: "@1\n11\n000&\n0\n0\n111111"
      each: {caught: [oRock, oSnake, oCaveman]}
      steps: [do: "thing = instance_create(68, 48, object_by_name(caught))", wait: 3, start, wait: 20]
      expect: change(thing.y) == 0
      control: {"&": "0"}
    - {level: "0\n1@&&&&0\n1111111", keys: right 30, expect: ["change(oPlayer1.x) < 45", "moves(oPlayer1, right)"], control: {"&": "0"}}
  one made this way:
    scene: open-floor
    steps: [do: "instance_create(160, 206, oWebBall)", {wait: 700, until: goes(oWeb)}]
    measure: {lasts: "steps(create(oWeb), destroy(oWeb))"}
    expect: ["rounded(lasts / 10, 0) * 10 == $2.exact", "rounded(lasts / 30, 0) == $2.restated", "least(frames(number(oWeb) > 0), oWeb.image_alpha) < 0.1"]
  When the player touches a:
    - hurts-player(by: touch).hearts == $1
    - hurts-player(by: touch).invincible == $2
    - hurts-player(by: touch).blinks == $2
    - hurts-player(by: touch, side: right).knocked-away
    - {fact: "hurts-player(by: touch, side: left).knocked-away", <<: &knock {known: "the code compares him with its left edge, which he is never left of when it hurts him",
       words: knocked away from it, fix: knocked to the right, finding: knocked-right}}
    - {<<: *knock, scene: open-floor, steps: [do: "instance_create(oPlayer1.x - 4, 176, oGiantSpider)", start, wait: 3], expect: "moves(oPlayer1, left)", says: A Giant Spider on the player's right knocks him to the right.}
    - level: "00L0\n00L0\n00L0\n00L0\n00L0\n0@L0\n1111"
      keys: right until oPlayer1.x >= 54, up 30, wait 6
      steps: [do: "instance_create(oPlayer1.x - 16, oPlayer1.y + 1, oGiantSpider)", start, wait: 4]
      expect: [hurt(oPlayer1), "moves(oPlayer1, up)"]
  and for:
    - hit-interval(by: whip|rock).gap == $1
    - {scene: pen, steps: [do: "instance_create(160, 160, oGiantSpider); oGiantSpider.hp = 10", start, {wait: 14, keep: "with (oRock) instance_destroy(); with (instance_create(oGiantSpider.x + 13, oGiantSpider.y + 24, oRock)) xVel = 3"}],
       expect: "count(before(frames(), write(oGiantSpider.hp))) == $4"}
    - {fact: "damage(by: whip-wind-up).in-all == 1", <<: &wind-up {known: "the wind-up behind the player goes through the code that most monsters share, which has no pause between hits",
       says: "The Whip's wind-up hurts a Giant Spider on every step that it touches it.", words: after each hit from a whip, fix: after each hit from a whip's crack, finding: giant-spider-wind-up}}
    - {<<: *wind-up, clip: giant-spider/wind-up, expect: "steps(nth(frames(hurt(oGiantSpider)), 1), nth(frames(hurt(oGiantSpider)), 2)) == $1"}
  Whip or Machete 1:
    - damage(by: whip|machete, state: normal).lost == $1
    - hit-interval(by: whip|machete).gap == $3
    - {<<: *wind-up, fact: "damage(by: whip-wind-up|machete-wind-up, state: normal).in-all == $1", words: Whip or Machete, fix: A Whip's or Machete's forward stroke}
  Still hanging it takes:
    - damage(by: whip, state: hanging).lost == 1
    - damage(by: machete, state: hanging).lost == 2
    - {level: "0\n00011\n01@S\n1111", keys: "right 1, whip", stocks: {hearts: 20}, expect: ['count(within(write(oGiantSpiderHang.hp), "objects/oEnemy/collision_oWhip.gml:1")) == 1', appears(oGiantSpider)]}
  Its step event doesn't:
    - not damage(by: spikes|lava|deep-lava|spear-trap|water).harmed
    - damage(Snake, by: spikes|lava|spear-trap, state: normal).dies
    - {scene: pen, steps: [do: "instance_create(160, 160, oGiantSpider); instance_create(64, 176, oSnake)", wait: 3],
       expect: ['count(line("objects/oEnemy/step.gml:34-128", object_index == oGiantSpider)) == 0', 'count(line("objects/oEnemy/step.gml:34-128", object_index == oSnake)) > 0']}
  Giant spider bombed / The player places a / The explosion kills it:
    {clip: giant-spider/bomb, expect: [appears(oBomb), dies(oGiantSpiderHang), appears(oPaste), appears(oSapphireBig)]}
  When it dies hanging / FAQ > 1 3 big gems:
    - drops.big-gems == $1
    - drop-odds(item: big-emerald|big-sapphire|big-ruby).roll == 1 / 3
    - {scene: pen, steps: [do: "with (instance_create(160, 160, oGiantSpider)) hp = 0", wait: 2], expect: [count(create(oPaste)) == 1, "any(oPaste, self.cost == 0 and not self.forSale)"]}
    - scene: spider-hung
      steps: [do: with (oGiantSpiderHang) hp = 0, wait: 2]
      rolls: ['roll("objects/oGiantSpiderHang/step.gml:11")', 'roll("objects/oGiantSpiderHang/step.gml:13")']
      measure: {gems: count(create(oTreasure)), kind: first(create(oTreasure))}
      expect: [least(gems) == $1.low, most(gems) == $1.high, 'odds(kind == "oRubyBig") == 1 / 3', 'odds(kind == "oEmeraldBig") == 1 / 3', 'odds(kind == "oSapphireBig") == 1 / 3',
               count(create(oPaste)) == 1, "any(oPaste, self.cost == 0 and not self.forSale)"]
  The clip shows a Bomb:
    clip: giant-spider/bomb
    expect: [dies(oGiantSpiderHang), "now(touches(oPaste, oWeb) and touches(oSapphireBig, oWeb) and stays(oPaste) and stays(oSapphireBig))",
             'count(within(write(oPaste.yVel), "objects/oWeb/collision_oItem.gml:1-5")) > 0', 'count(within(write(oSapphireBig.yVel), "objects/oWeb/collision_oTreasure.gml:1-2")) > 0']
  On such a level:
    - spawn-odds(area: mines, spot: ceiling).odds == $4
    - "across(least(roll-order(Mines, spot: ceiling).place, roll-order(Mines, spot: ceiling).made has [Giant Spider])) == 1"
    - {<<: *only-one, expect: count(create(oGiantSpiderHang)) == $5}
    - scene: bare-ceilings
      seeds: 4
      expect: ['count(line("scripts/scrEntityGen.gml:37", y > 16 and suits_wide_hanger(x, y))) - count(roll("scripts/scrEntityGen.gml:52-58", suits_wide_hanger(x, y))) == 0',
               'least(least(roll("scripts/scrEntityGen.gml:52-58"), room_height - y - 16)) == $3']
    - scene: plain-level
      seeds: 12
      setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:52-58")', to: 1 + (suits_wide_hanger(x, y) and x + y < 700)}]
      expect: "count(create(oGiantSpiderHang, suits_wide_hanger(x, y - 16) and not is_open(x, y - 16))) - count(create(oGiantSpiderHang)) == 0"
      control: "found-in(place: mines).found"
    - {scene: bare-ceilings, seeds: 4, expect: 'count(line("scripts/scrEntityGen.gml:37", suits_wide_hanger(x, y))) - count(roll("scripts/scrEntityGen.gml:52-58", suits_wide_hanger(x, y))) == 0', control: "found-in(place: mines).found",
       <<: &top {known: the pass over the Mines' blocks leaves out the top two rows, words: each block,
       says: "In the Mines, the level's roof and the row under it get no roll for a Giant Spider.", finding: mines-top-rows}}
    - {<<: *top, scene: plain-level, seeds: 2, setup: [{force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}, {force: 'roll("scripts/scrEntityGen.gml:52-58")', to: 1 + (y > 16)}],
       expect: {"count(line(\"scripts/scrEntityGen.gml:37\", y <= 16 and suits_wide_hanger(x, y))) > 0": "count(create(oGiantSpiderHang)) > 0"}}
  Whipping it faster than: ["hit-interval(by: whip).gap == $2", "damage(by: bomb).lost == 30", health.hit-points == 10]
  Its code names a:
    - expect: ['assigned("objects/oGiantSpider/create.gml:24", "DROWNED") == 4', 'readers(oGiantSpider.DROWNED) == "objects/oGiantSpider/step.gml:113"']
    - unchecked: the alarm's line is a comment, which no source query reads
  2 hearts per bite: ["hurts-player(by: touch).hearts == $1", "hurts-player(Spider, by: touch).hearts == $1 / $2"]
  A bite also knocks:
    - hurts-player(by: touch).invincible == $1
    - hurts-player(by: touch, side: right).knocked-away
    - {<<: *knock, fact: "hurts-player(by: touch, side: left).knocked-away", words: knocks the player back, fix: knocks the player to the right}
  FAQ > It has: health.hit-points == $1
  FAQ > A Whip or a: ["damage(by: whip|rock).lost == $1", "hit-interval(by: whip|rock).gap == $3", health.hit-points == $4 * $1, "damage(by: bomb).lost == $5", "damage(by: bomb).dies", "damage(by: pistol).lost >= 10 / $6"]
  Only in the Mines and: ["feature-odds(level: 1|2|3|4).odds == $1", "not found-in(place: jungle|ice-caves|temple|olmecs-lair).found", *only-one]
  Every 100: emit-interval.set == $1
