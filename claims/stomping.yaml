format: 2
page: stomping
claims:
  The stomp is part / Otherwise the monster bites:
    - stomp-reach(Snake).stomps
    - &touch
      level: "111111\n100001\n100001\n100001\n1@0n01\n111111"
      each: {shield: [0, 60]}
      steps: [do: oPlayer1.invincible = shield, {hold: right, wait: 30, until: "hurt(oPlayer1)"}]
      measure: {bitten: hurt(oPlayer1), met: "count(line(\"objects/oEnemy/collision_oCharacter.gml:6\")) > 0"}
      expect: [met, not hurt(oSnake), {shield == 0: bitten}, {shield > 0: not bitten}]
  Nothing happens unless the:
    - stomp-reach(Snake).across == $1
    - {<<: *touch, each: {shield: [0]}, measure: {}, expect: "first(write(global.plife), abs(oPlayer1.x - oSnake.x - 8)) <= $1"}
  It's a stomp if: [stomp-reach(Snake).below == $1, 'not stomp-reach(Snake, state: swimming).stomps', not swimming-stomp(Frog|Piranha).harmed, 'stomp(Snake, fall: 0|1).lost > 0']
  The monster loses:
    - stomp-rule(Snake).base == $1
    - stomp-rule(Snake).extra == $2
    - stomp-rule(Snake).rises-at == $3
    - stomp-rule(Snake).factor == $4
    - stomp(Snake, fall: 32).lost == $1 + 2 * $2
    - &blood
      scene: attack-room
      each: {shod: [0, 1]}
      steps: [do: 'form = oSnake; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 1; global.hasSpikeShoes = shod', start, play: stomp-after-fall, {wait: 1, keep: hold_victim(victim)}]
      measure: {drops: 'count(within(create(oBlood), "objects/oEnemy/collision_oCharacter.gml:1-14"))'}
      expect: [{shod: drops > 0}, {not shod: drops == 0}]
  His step counts the:
    level: &shaft "1111\n1@01\n11~1\n1111"
    repeat: {"~": 22 rows}
    keys: right 30 until oPlayer1.yVel > 0, wait 2, start, wait 20
    expect: ["least(changes(frames(), oPlayer1.fallTimer)) == $1", "most(changes(frames(), oPlayer1.fallTimer)) == $1", "count(frames(moves(oPlayer1, down))) == 20"]
  He's sent up at:
    - stomp-bounce(Snake).speed == $1
    - stomp-bounce(Snake).share == $2 * 1
    - {scene: attack-room, steps: [do: 'form = oSnake; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 31', play: stomp-after-fall, {wait: 1, keep: hold_victim(victim)}, wait: 44],
       expect: ["last(write(oPlayer1.fallTimer, was(oPlayer1.fallTimer) > 16)) == 0", dies(oSnake), oPlayer1.state < oPlayer1.CLIMBING, not hurt(oPlayer1)]}
  The monster's own step:
    <<: *blood
    steps: [do: 'form = oSnake; pose = "normal"; victim = noone; ground = oPlayer1.y + 8; drop = 1; global.hasSpikeShoes = shod', start, play: stomp-after-fall, {wait: 1, keep: hold_victim(victim)}, wait: 1]
    measure: {}
    expect: ['count(within(destroy(oSnake), "objects/oSnake/step.gml:16-26")) == 1', "steps(write(oSnake.hp, it < 1), destroy(oSnake)) == 1"]
  A stomp while the / Jumping is enough so a:
    - replay: fidelity/replays/enemy-mines-seed-1-kills.txt
      frames: 1070..1078
      expect: ["first(write(oBat.hp), was(oPlayer1.yVel) < 0 and oPlayer1.yVel < -4)", 'count(within(write(oBat.hp), "objects/oEnemy/collision_oCharacter.gml:6-13")) == 1', count(destroy(oBat)) == 1]
    - 'stomp(Bat|Snake, fall: 0).lost > 0'
  Most such as the:
    [stomp-reach(Snake).across == $1, stomp-reach(Snake).below == $2, stomp-rule(Snake|Bat|Zombie).base == $3, stomp-rule(Snake|Bat|Zombie).extra == $4, stomp-rule(Snake|Bat|Zombie).rises-at == $5]
  Caveman Vampire:
    - stomp-reach(Caveman|Vampire).across == $1
    - stomp-reach(Caveman|Vampire).below == $2
    - stomp-rule(Caveman|Vampire).base == 1
    - stomp-rule(Caveman|Vampire).extra == 1
    - stomp-rule(Caveman|Vampire).rises-at == 16
    - damage(Caveman|Vampire, by: stomping).stunned
    - not stomp-reach(Caveman|Vampire, state: stunned).stomps
  Hawkman 8 across:
    [stomp-reach(Hawkman).across == $1, stomp-reach(Hawkman).below == $2, 'not stomp-reach(Hawkman, state: stunned|dazed).stomps', stomp-rule(Hawkman).base == 1,
     stomp-rule(Hawkman).extra == 1, stomp-rule(Hawkman).rises-at == 16, 'damage(Hawkman, by: stomping).stunned']
  Yeti 8:
    [stomp-reach(Yeti).across == $1, stomp-reach(Yeti).below == $2, 'not stomp-reach(Yeti, state: dazed).stomps', stomp-rule(Yeti).base == $3,
     stomp-rule(Yeti).extra == $3, stomp-rule(Yeti).rises-at - 1 == $4, 'damage(Yeti, by: stomping).stunned']
  Shopkeeper 8:
    [stomp-reach(Shopkeeper).across == $1, stomp-reach(Shopkeeper).below == $2, 'not stomp-reach(Shopkeeper, state: calm).stomps', stomp-rule(Shopkeeper).base == 1,
     stomp-rule(Shopkeeper).extra == 1, stomp-rule(Shopkeeper).rises-at == 17, 'damage(Shopkeeper, by: stomping).stunned']
  Yeti King 16:
    [stomp-reach(Yeti King).across == $1, stomp-reach(Yeti King).below == $2, stomp-rule(Yeti King).base == 1, stomp-rule(Yeti King).extra == 1, stomp-rule(Yeti King).rises-at == 17]
  Giant Spider Tomb Lord:
    [stomp-reach(Giant Spider|Tomb Lord).across == $1, stomp-reach(Giant Spider).below == $2, stomp-reach(Tomb Lord).below == $3,
     stomp-rule(Giant Spider|Tomb Lord).base == 1, stomp-rule(Giant Spider|Tomb Lord).extra == 1, stomp-rule(Giant Spider|Tomb Lord).rises-at == 16]
  Alien Boss Anywhere across:
    [stomp-reach(Alien Boss).beyond == 0, stomp-reach(Alien Boss).below == $1, stomp-rule(Alien Boss).base == 1, stomp-rule(Alien Boss).extra == 1, stomp-rule(Alien Boss).rises-at == 16]
  Mantrap 8:
    [stomp-reach(Mantrap).across == $1, stomp-reach(Mantrap).below == $2, 'not stomp-reach(Mantrap, state: barefoot).stomps', 'stomp-reach(Mantrap, state: eating).stomps',
     'stomp(Mantrap, fall: 1, shoes: spike-shoes).lost == 3', 'stomp(Mantrap, fall: 16, shoes: spike-shoes).lost == 6',
     {scene: mantrap-stomped, with: {state: 97}, each: {drop: [15, 16]}, steps: [wait: 1], expect: ["3 - first(write(oManTrap.hp)) - drop == -14", stunned(oManTrap)]}]
  Monkey 4:
    [stomp-reach(Monkey).across == $1, stomp-reach(Monkey).below == $2, 'not stomp-reach(Monkey, state: clinging).stomps', 'stomp(Monkey, fall: 1|16|47, shoes: none|spike-shoes).lost == $3']
  The Monkey always takes: 'stomp(Monkey, fall: 1|16|47, shoes: none|spike-shoes).lost == $1'
  Magma Man None its:
    - damage(Magma Man, by: stomping|spike-shoes).lost == 0
    - hurts-player(Magma Man, by: touch).burns
  Ghost None its touch:
    - damage(Ghost, by: stomping|spike-shoes).lost == 0
    - hurts-player(Ghost, by: touch).kills-outright
    - {scene: open-floor, steps: [do: "oPlayer1.y -= 64; instance_create(oPlayer1.x - 12, oPlayer1.y + 24, oGhost)", start, wait: 15], expect: dies(oPlayer1)}
  Damage of a stomp: [stomp-rule(Snake).rises-at == 16, stomp-rule(Yeti|Yeti King|Shopkeeper).rises-at == 17, stomp-rule(Snake|Yeti).factor == 3, stomp-rule(Snake|Yeti).base == 1]
  0 rising 1 3:
    ['stomp(Snake, fall: 0).lost == $2', 'stomp(Snake, fall: 0, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 0).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 0, shoes: spike-shoes).lost == $5']
  1 15 1 3:
    ['stomp(Snake, fall: 1|15).lost == $2', 'stomp(Snake, fall: 1|15, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 1|15).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 1|15, shoes: spike-shoes).lost == $5']
  16 2 6 1:
    ['stomp(Snake, fall: 16).lost == $2', 'stomp(Snake, fall: 16, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 16).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 16, shoes: spike-shoes).lost == $5']
  17 31 2 6:
    ['stomp(Snake, fall: 17|31).lost == $2', 'stomp(Snake, fall: 17|31, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 17|31).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 17|31, shoes: spike-shoes).lost == $5']
  32 3 9 2:
    ['stomp(Snake, fall: 32).lost == $2', 'stomp(Snake, fall: 32, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 32).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 32, shoes: spike-shoes).lost == $5']
  33 47 3 9:
    ['stomp(Snake, fall: 33|47).lost == $2', 'stomp(Snake, fall: 33|47, shoes: spike-shoes).lost == $3',
     'stomp(Yeti|Yeti King|Shopkeeper, fall: 33|47).lost == $4', 'stomp(Yeti|Yeti King|Shopkeeper, fall: 33|47, shoes: spike-shoes).lost == $5']
  The player falls:
    level: *shaft
    repeat: {"~": 22 rows}
    keys: right 30 until oPlayer1.yVel > 0, start, wait 20
    expect: ["distinct(changes(frames(oPlayer1.yVel < 8), oPlayer1.yVel)) == $1", "most(changes(frames(), oPlayer1.y)) == $2"]
  so from a standing:
    level: *shaft
    repeat: {"~": 22 rows}
    keys: wait 4, start, right 30 until oPlayer1.yVel > 0, wait 34
    unit: tiles
    expect: ["(last(nth(frames(moves(oPlayer1, down)), 16), oPlayer1.y) - first(start(), oPlayer1.y)) / 16 == $2", "(last(nth(frames(moves(oPlayer1, down)), 32), oPlayer1.y) - first(start(), oPlayer1.y)) / 16 == $4"]
  caption > The player walks off:
    &height {clip: stomping/caveman, expect: ["most(frames(), oPlayer1.fallTimer) == $1", "-change(total(oCaveman, hp)) == $2", dies(oCaveman), not hurt(oPlayer1), "first(frames(dies(oCaveman)), oPlayer1.yVel) < 0"]}
  The player walks off#2:
    - *height
    - {clip: stomping/caveman, expect: ["first(frames(), total(oCaveman, hp)) == $3", "last(frames(), global.plife) == $4"]}
    - {level: *shaft, repeat: {"~": 19 rows}, keys: "right 30 until oPlayer1.yVel > 0, wait 45", expect: ["most(write(oPlayer1.fallTimer)) > 32", "-change(global.plife) == $5"]}
  Landing on a Yeti:
    replay: fidelity/replays/enemy-yeti-stomp-sixteen-steps.txt
    frames: 250..360
    expect: ["first(write(oYeti.hp), oPlayer1.fallTimer) == $1", "-change(total(oYeti, hp)) == $2", "first(write(oCaveman.hp), oPlayer1.fallTimer) == $1", "-change(total(oCaveman, hp)) == $3"]
  Examples > On the 16th step: {like: Landing on a Yeti, expect: ["first(write(oYeti.hp), oPlayer1.fallTimer) == $1", "first(write(oCaveman.hp), oPlayer1.fallTimer) == $1"]}
  A stomp from a:
    - replay: fidelity/replays/item-seed-7-spike-stomp.txt
      frames: 1515..1535
      expect: ["first(write(oCaveman.hp), was(oCaveman.hp) - it) == $1", "first(write(oCaveman.hp), was(oCaveman.hp)) == $5", "first(write(oCaveman.hp), global.hasSpikeShoes)", dies(oCaveman)]
    - stomp-rule(Caveman).factor == $2
    - stomp-rule(Caveman).base == $4
  Stomping a Yeti the:
    - 'stomp(Yeti|Yeti King|Shopkeeper, fall: 0).lost == 0'
    - 'stomp(Snake|Caveman, fall: 0).lost == $1'
    - {replay: fidelity/replays/enemy-yeti-stomp-rising.txt, frames: 300..320, expect: [stunned(oYeti), not hurt(oYeti), "first(write(oYeti.hp), was(oPlayer1.yVel)) < 0"]}
  FAQ > 1 hit point plus: [stomp-rule(Snake|Caveman).base == $1, stomp-rule(Snake|Caveman).extra == $2, stomp-rule(Snake|Caveman).rises-at == $3, 'damage(Caveman, by: stomping).stunned']
