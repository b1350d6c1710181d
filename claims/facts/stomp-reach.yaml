# Where, and in what state, a touch is a stomp.
format: 2

functions:
  # Puts the victim arg2 back in the air, healed and in status arg3,
  # and the falling player arg0 to the right of its middle and arg1 under its top.
  meet_victim: |
    with (arg2) {
      x = self.spot_x; y = self.spot_y; self.xVel = 0; self.yVel = 0; self.hp = 50; self.counter = 50;
      self.status = arg3; self.firing = 99;
    }
    with (oPlayer1) {
      x = arg2.x + arg2.sprite_width / 2 + arg0; y = arg2.y + arg1;
      self.xVel = 0; self.yVel = 0.1; self.invincible = 9; self.state = self.FALLING;
    }

facts:
  stomp-reach:
    about: >
      where a falling player stomps it. He is put at each height over its middle, and then at each distance across, at
      the lowest height that was a stomp.
    for: [snake, caveman, vampire, hawkman, yeti, shopkeeper, yeti-king, giant-spider, tomb-lord, alien-boss, mantrap, monkey]
    parameters:
      state:
        choices: {normal: as it comes, stunned: that is stunned, dazed: while he is stunned, swimming: while he swims,
                  calm: who is calm, barefoot: without Spike Shoes, eating: that is eating, clinging: that clings to him}
        default: normal
    scene: attack-room
    set: {stance: victim.status, shod: "false", extra: ""}
    steps:
      - do: form = $object; pose = "normal"; way = "stomp"; tool = noone; global.hasSpikeShoes = $shod
      - play: attack-begun
      - do: |
          victim = make_victim(form, pose, ground, oPlayer1.x + 64, ground); victim.spot_y -= 32;
          stance = $stance; down = -6; deepest = 0; aside = -27; victim.hp = 50;
          if ("$state" == "swimming") with (instance_create(victim.x - 48, victim.spot_y - 48, oWaterSwim)) { image_xscale = 8; image_yscale = 6; }
      - start
      - {wait: 26, keep: "if (victim.hp < 50) deepest = down; down += 1; meet_victim(0, down, victim, stance); $extra"}
      - {wait: 53, keep: "aside += 1; meet_victim(aside, deepest, victim, stance); $extra"}
    variants:
      - {when: {state: stunned}, unless: {thing: [caveman, vampire, hawkman]}, skip: it is not tried}
      - {when: {state: dazed}, unless: {thing: [hawkman, yeti]}, skip: it is not tried}
      - {when: {state: calm}, unless: {thing: shopkeeper}, skip: it is never calm}
      - {when: {state: [barefoot, eating]}, unless: {thing: mantrap}, skip: only a Mantrap eats}
      - {when: {state: clinging}, unless: {thing: monkey}, skip: only a Monkey clings}
      - {when: {thing: shopkeeper}, unless: {state: calm}, set: {stance: victim.ATTACK}}
      - {when: {thing: mantrap}, unless: {state: [barefoot, eating]}, set: {shod: "true"}}
      - {when: {state: stunned}, set: {stance: "98"}}
      - {when: {state: eating}, set: {stance: victim.EATING}}
      - {when: {state: clinging}, set: {stance: victim.GRAB, extra: "victim.grabX = -8; victim.grabY = 2"}}
      - {when: {state: dazed}, set: {extra: "oPlayer1.stunned = true; oPlayer1.stunTimer = 9"}}
      - {unless: {state: normal}, measure: {across: "", below: "", touching: ""}}
    measure:
      stomps: count(write($object.hp, id == victim)) > 0
      across: most(write($object.hp, id == victim), abs(aside * (aside > -27) + self.spot_x - x))
      below: most(write($object.hp, id == victim), floor(last(write(oPlayer1.y)) - y)) + 1
      touching: most(frames(aside > -27 and any(victim, place_meeting(x, y, oPlayer1))), abs(aside + total(victim, self.spot_x - x)))
      _met: ever(any(victim, place_meeting(x, y, oPlayer1)))
    needs: _met
    results:
      across: {unit: pixels, says: "A stomp on $a reaches {} across from its middle.", words: [across]}
      below: {unit: pixels, says: "To stomp $a, the player's middle must be above a point {} below its top.", words: [below, top]}
      beyond:
        unit: pixels
        is: touching - across
        says: The player can touch $a from {} further across than he can stomp it.
        says-not: The player can stomp $a from as far across as he can touch it.
        words: [anywhere]
        control: stomp-reach(Monkey).beyond > 0
      stomps:
        unit: yes/no
        says: The player can stomp $a $state_words.
        says-not: The player cannot stomp $a $state_words.
        words: [stomped]
        control: stomp-reach($name).stomps
