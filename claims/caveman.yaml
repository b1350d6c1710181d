format: 2
page: caveman
claims:
  infobox > Behaviour / A Caveman wanders until / caption > Caveman charge / A caveman spots the / The clip shows a Caveman spotting:
    {clip: caveman/charge, expect: ["ever(any(oCaveman, status == WALK) and moves(sideways))", "ever(any(oCaveman, status == ATTACK) and moves(left))", ever(touches(oPlayer1) and hurt(oPlayer1))]}
  lead > it survives most / FAQ > It has 3: [health.hit-points == $1, "damage(by: whip|stomping|rock, state: normal).stunned"]
  A Caveman sets off: [at-obstacle(obstacle: wall).turns, starts-as.random-direction, &sets-off {scene: pen, each: {height: [176, 144]},
    steps: [{force: 'roll("objects/oCaveman/step.gml:109")', to: 2}, {force: 'roll("objects/oCaveman/step.gml:66")', to: 0}, do: "instance_create(176, height, oCaveman)", start, wait: 3], expect: moves(left)}]
  Its code sets its:
    - speed(gait: walking).set == $1
    - speed(gait: walking).pace == $2 / $3
    - speed(gait: walking).pace == $4
    - scene: pen
      each: {way: [0, 1]}
      steps: [{force: 'roll("objects/oCaveman/step.gml:109")', to: 2}, {force: 'roll("objects/oCaveman/step.gml:66")', to: way}, do: "instance_create(176, 176, oCaveman)", wait: 4, start, wait: 30]
      measure:
        friction: most(write(oCaveman.xVel), abs(it)) - most(call(moveTo, object_index == oCaveman), abs(arg0))
        short: least(changes(frames(), total(oCaveman, x)), abs(it))
        long: most(changes(frames(), total(oCaveman, x)), abs(it))
        longer: count(frames(any(oCaveman, abs(x - was(x)) > 1)))
      expect: [friction == $5, short == $6, long - short == $7, 30 / longer == $8]
  It stops to stand:
    - {fact: pause.lasts == $1, <<: &pause {known: "the counter is set to 20–50, and it stands for one step more",
       words: 20–50 steps (0.67–1.67 seconds), fix: 21–51 steps (0.7–1.7 seconds), finding: caveman-pause}}
    - {<<: *pause, fact: first-pause.lasts == $1, says: "In play, a Caveman that stops stands still for 21–51 steps."}
    - after-pause.random-direction
    - pause-odds.chance == $2
    - {scene: ledge-walk, each: {way: [0, 1]}, expect: "ever(any(oCaveman, status == IDLE and (x <= 96 or x >= 176)))"}
  At a ledge though:
    - &slides-off {clip: caveman/ledge, expect: ["ever(any(oCaveman, status == IDLE) and moves(sideways))", change(total(oCaveman, y)) > 32]}
    - scene: ledge-walk
      each: {way: [0, 1]}
      measure: {kept: "first(frames(any(oCaveman, status == IDLE)), any(oCaveman, xVel == was(xVel)))", slowing: "count(frames(any(oCaveman, abs(xVel) < abs(was(xVel)))))"}
      expect: [kept, slowing > 2, "total(oCaveman, xVel) == 0"]
  Caveman off a ledge / A caveman walking along / The clip shows a Caveman stopping: *slides-off
  Behaviour > Every 6:
    - scene: pen
      each: {rest: [0, 99], way: [0, 1]}
      steps: [{force: 'roll("objects/oCaveman/step.gml:109")', to: 2}, {force: 'roll("objects/oCaveman/step.gml:66")', to: way},
              do: "with (instance_create(176, 176, oCaveman)) { counter = rest; facing = way; xVel = 0; }", wait: 2, start, wait: 30]
      measure: {ahead: "most(frames(), total(oEnemySight, (x - was(x)) * (2 * way - 1), id == find(oEnemySight)))"}
      expect: ["steps(nth(create(oEnemySight), 1), nth(create(oEnemySight), 2)) == $1", ahead == $2, "never(any(oEnemySight, visible or x < 16 or x > 320))", count(destroy(oEnemySight)) > 0]
    - not sight(view: blocked).charges
  Behaviour > When one reaches the / One Caveman seeing the:
    - trigger-range(reaction: charging).range == $2
    - id: alerted
      scene: open-floor
      with: {hawk: false}
      each: {down: [0, 1]}
      steps: [do: "second = oCaveman; if (hawk) second = oHawkman; made = beside_player(second, 40, 16); made.counter = 99; made.status = 98 * down; with (beside_player(oCaveman, -44, 16)) counter = 99", start, wait: 9]
      measure: {charged: "ever(any(made, self.status == 2 and x > was(x)))"}
      expect: [{down == 0: charged}, {down == 1: not charged}]
  FAQ > Every: [sight(view: clear).period == $1, trigger-range(reaction: charging).range == $3]
  A charging Caveman runs:
    - speed(gait: charging).pace == $1
    - &wall at-obstacle(obstacle: wall, gait: charging).turns
    - at-obstacle(obstacle: ledge, gait: charging).falls
    - &away {scene: open-floor, steps: [do: "made = beside_player(oCaveman, 16, 16); made.status = made.ATTACK", wait: 1, start, wait: 40], expect: always(moves(right))}
    - {scene: pen, steps: [do: "with (instance_create(176, 176, oCaveman)) status = ATTACK", start, wait: 450], expect: "always(any(oCaveman, status == ATTACK)) and moves(left)"}
  A charging Caveman only: [*wall, *away]
  A Caveman only acts: [acts-off-screen.margin <= 32, acts-off-screen.idle, *sets-off]
  When the player touches:
    - hurts-player.hearts == $1
    - hurts-player.invincible == $2
    - hurts-player.blinks == $2
    - hurts-player(side: right).knocked-away
    - {fact: "hurts-player(side: left).knocked-away", <<: &knock {known: "the code compares him with its left edge, which he is never left of when it hurts him",
       words: knocked away from it, fix: knocked to the right, finding: knocked-right}}
    - {<<: *knock, level: "100001\n1@00h1\n111111", keys: wait 300 until hurt(oPlayer1), steps: [start, wait: 2], expect: "moves(oPlayer1, left)", says: A Caveman that charges from the player's right knocks him to the right.}
    - level: "00L0\n00L0\n00L0\n0@L0\n1111"
      keys: right until oPlayer1.x >= 54, up 14, wait 6
      steps: [do: "with (instance_create(oPlayer1.x - 8, oPlayer1.y + 2, oCaveman)) xVel = 0", start, wait: 4]
      expect: [hurt(oPlayer1), "moves(oPlayer1, up)"]
    - level: "0\n0\n0\n00@\n001"
      caveat: A player who is standing above it is not lifted.
      steps: [wait: 5, do: "oPlayer1.x += 7; with (instance_create(oPlayer1.x - 3, oPlayer1.y + 2, oCaveman)) xVel = 0", start, wait: 4]
      expect: [hurt(oPlayer1), "moves(oPlayer1, up)"]
  Damage > A stunned or dead: &harmless
    scene: open-floor
    each: {lying: [98, 99]}
    steps: [do: "with (instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oCaveman)) { status = lying; counter = 99; xVel = 0; hp = lying < 99; }", start, wait: 9]
    expect: touches(oPlayer1) and not hurt(oPlayer1)
    control: {each: {lying: [0]}}
  Caveman stunned / The player whips a: {clip: caveman/stun, expect: "ever(stunned(Caveman) and oPlayer1.whipping and any(oCaveman, was(status) == ATTACK))"}
  About eight seconds later it / The clip shows the Whip:
    {clip: caveman/stun, expect: ["steps(when(stunned(Caveman)), when(not stunned(Caveman))) == $1", "count(when(any(oCaveman, status == ATTACK))) == 2", hurt(oPlayer1)]}
  The Whip a stomp: not damage(by: whip|stomping|rock, state: stunned).harmed
  When its hit points run: [carry-body(body: stunned|dead).lifted, carry-body(body: stunned|dead).thrown, carry-body(body: dead).stays,
    {scene: pen, each: {left: [0, 1]}, steps: [do: "with (instance_create(176, 176, oCaveman)) hp = left", start, wait: 40], expect: "number(oCaveman, dead) + left == 1"}]
  Level generation makes Cavemen: spawn-spots(area: mines|jungle|temple).only-there
  The Jungle a:
    - spawn-odds(area: jungle, spot: ground).odds == $1
    - spawn-spots(area: jungle).every-spot
    - spawn-spots(area: jungle).only-there
    - not found-in(place: restless-dead).found
    - roll-order(Jungle, spot: ground).made has [Mantrap, Caveman]
  Breaking the ice around:
    level: "@1\n11\n000000i\n0000011111"
    steps: [do: "instance_create(112, 48, oFrozenCaveman)", wait: 2, do: "instance_create(120, 36, oExplosion)", start, wait: 6]
    expect: [goes(oIce), count(create(oCaveman)) == 1, now(stunned(Caveman))]
  The Cavemen bowing to:
    scene: plain-level
    with: {level: 16}
    steps: [start, {wait: 900, until: appears(Caveman)}, wait: 4]
    measure: {delay: "steps(write(oOlmec.status, it == BOUNCE), create(oCaveman))", bowing: "first(frames(), number(oCavemanWorship))"}
    expect: [delay < 30, moves(oOlmec), count(create(oCaveman)) - bowing == 0, "number(oCaveman, status == ATTACK and xVel > 2) - bowing == 0", number(oCavemanWorship) == 0]
  The Whip can't hurt: [not damage(by: whip, state: stunned).harmed, blows-to-kill(by: whip).blows == $1]
  One bullet kills it: blows-to-kill(by: pistol).blows == $1
  Tips > A stunned Caveman can: [favour(body: stunned).gained == $1, favour(body: dead).gained == 1]
  The same sight check: [trigger-range(Hawkman, reaction: charging).range == 100, trigger-range(reaction: charging).range == 100, {like: alerted, with: {hawk: true}}]
  FAQ > per touch: hurts-player.hearts == $1
  FAQ > A Caveman that isn't: [hurts-player.hearts == $1, hurts-player.invincible == $2, *harmless]
  A Whip hit a:
    - damage(by: whip|stomping|rock, state: normal).lost == $1
    - {fact: "damage(by: jar, state: normal).lost == $1", caveat: A thrown Jar stuns it but takes no hit point.}
    - not damage(by: whip|stomping|rock, state: stunned).harmed
    - blows-to-kill(by: whip).blows == $2
  A Machete keeps cutting: [damage(by: machete, state: stunned).harmed, blows-to-kill(by: pistol).blows == $1, damage(by: bomb, state: normal).dies]
  FAQ > counted while it lies: stun-time.length == $1
