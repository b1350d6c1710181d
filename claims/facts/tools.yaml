# Bombs, ropes and weapons in use.
format: 2

scenes:
  armed:
    about: the player has lifted `weapon`, and faces along a long hall
    level: |
      11111111111111111111111111
      10000000000000000000000001
      10000000000000000000000001
      1?@00000000000000000000001
      11111111111111111111111111
    tiles: {"?": weapon}
    with: {weapon: oPistol}
    keys: left 20, lift, right 12, wait 16, start

facts:
  fuse:
    about: the time from a Bomb's being lit to its explosion
    for: [bomb]
    parameters:
      lit:
        choices: {key: thrown with the bomb key, hands: lit in the hands, chest: out of a Chest,
                  explosion: set off by an explosion}
        default: key
    level: |
      11111111111111
      10000000000001
      10000000000001
      10@00000000001
      11111111111111
    stocks: {hearts: 99}
    keys: right 1, bomb, $to_end
    set:
      to_end: "wait 600 until number(oExplosion) > 0, wait 100 until number(oExplosion) == 0"
      alight: frames(any(oBomb, self.sprite_index == sBombArmed))
      flashing: frames(any(oBomb, self.sprite_index == sBombArmed and self.image_speed >= 1))
      blast: frames(goes(oBomb) and appears(oExplosion))
    variants:
      - {when: {lit: hands}, keys: "item 1, wait 2, attack, wait 2, throw, $to_end"}
      - {when: {lit: [chest, explosion]}, scene: arena, keys: wait 1, measure: {burns: "", lasts: ""}}
      - when: {lit: chest}
        steps:
          - {force: 'roll("objects/oPlayer1/step.gml:568")', to: 1}
          - do: stand(oChest, 0)
          - {hold: up X, wait: 1}
          - {wait: 600, until: number(oExplosion) > 0}
      - when: {lit: explosion}
        rolls: ['roll("objects/oExplosion/collision_oItem.gml:12")']
        # The first explosion is taken away after one touch, since each touch starts the fuse again.
        steps:
          - do: stand(oBomb, 80); instance_create(280, 152, oExplosion)
          - wait: 1
          - do: with (oExplosion) instance_destroy()
          - {wait: 600, until: number(oExplosion) > 0}
    measure:
      burns: steps($alight, $flashing)
      flashes: steps($flashing, $blast)
      flash_set: first(write(oBomb.alarm, arg1 == 1 and it > 0))
      whole: steps($alight, $blast)
      lasts: count(frames(number(oExplosion) > 0))
      _went_off: count($blast) > 0
    needs: _went_off
    results:
      burns: {unit: steps, says: "A Bomb $lit_words burns for {} before it flashes.", words: [burns, burning, fuse]}
      flash-set:
        unit: steps
        says: A Bomb $lit_words is set to flash for {}.
        words: [flashes, flashing]
        in-play: flashes
      flashes: {unit: steps, says: "A Bomb $lit_words flashes for {}.", words: [flashes, flashing]}
      whole: {unit: steps, says: "A Bomb $lit_words explodes after {}.", words: [explodes, later, goes off]}
      lasts: {unit: steps, says: "The explosion of a Bomb $lit_words lasts {}.", words: [explosion, lasts]}

  key-throw:
    about: how the bomb key and the rope key throw, from a player who stands still
    for: [bomb, rope]
    parameters:
      aim:
        choices: {ahead: with no direction held, up: with up held, down: with down held}
        default: ahead
    level: |
      11111111111111
      1~000000000001
      10@00000000001
      11111111111111
    repeat: {"~": 12 rows}
    set: {held: "", given: 'objects/oPlayer1/step.gml:1119-1174'}
    keys: right 1, wait 12, $held$thing 1, wait 4
    variants:
      - {when: {aim: up}, set: {held: up+}}
      - {when: {aim: down}, set: {held: down+}}
      - {when: {thing: rope}, unless: {aim: ahead}, skip: a rope is thrown straight up}
      - {when: {thing: rope}, measure: {speed: ""}}
    measure:
      speed: last(within(write($object.xVel), "$given"))
      rise: -last(within(write($object.yVel), "$given"))
    results:
      speed: {unit: pixels a step, says: "Its key throws $a at {} across, $aim_words.", words: [across, throws]}
      rise: {unit: pixels a step, says: "Its key throws $a at {} upward, $aim_words.", words: [rising, upward, up]}

  rope-length:
    about: a rope let down from a ledge over a deep pit
    for: [rope]
    level: |
      1111111
      1000001
      10@0001
      111~001
      1111111
    repeat: {"~": 24 rows}
    keys: right 1, wait 12, press down, wait 4, rope, wait 60
    measure:
      segments: number(oRope)
      length: highest(oRope, self.bbox_bottom) + 1 - lowest(oRope, self.bbox_top)
      _hung: number(oRopeTop) > 0
    needs: _hung
    results:
      segments: {unit: count, says: "The number of segments in the longest Rope is {}.", words: [segments]}
      length: {unit: pixels, says: "The longest Rope hangs {}.", words: [long, length, hangs]}

  shot:
    about: one shot to the right, from a player who stands still
    for: [pistol, shotgun, web-cannon, bow]
    scene: armed
    with: {weapon: $object}
    keys: attack 1, wait 4
    set: {missile: oBullet}
    variants:
      - {when: {thing: pistol}, rolls: ['roll("scripts/scrUseItem.gml:264")']}
      - {when: {thing: shotgun}, rolls: ['roll("scripts/scrUseItem.gml:582")']}
      - {when: {thing: web-cannon}, set: {missile: oWebBall}, rolls: ['roll("scripts/scrUseItem.gml:385")']}
      - when: {thing: bow}
        set: {missile: oArrow}
        keys: attack 200, wait 4
        measure:
          recoil: ""
          full_draw: most(frames(), oPlayer1.bowStrength)
          draw_rate: most(changes(frames(), oPlayer1.bowStrength))
          draw_time: count(frames(oPlayer1.bowStrength > was(oPlayer1.bowStrength)))
    measure:
      shots: sum(frames(), added($missile))
      speed: first(frames(appears($missile)), lowest($missile, self.xVel, id == find($missile)))
      recoil: -least(frames(), oPlayer1.xVel)
      _fired: ever(appears($missile))
    needs: _fired
    results:
      shots: {unit: count, says: "The number of missiles in one shot of $a is {}.", words: [pellets, bullets, fires]}
      speed: {unit: pixels a step, says: "A shot from $a sets off at {}.", words: [speed, flies, bullet, pellet]}
      recoil: {unit: pixels a step, says: "A shot from $a pushes the player back at {}.", words: [recoil, kick, back]}
      full-draw: {unit: count, says: "The strength of a fully drawn Bow is {}.", words: [full, strength]}
      draw-rate: {unit: count, says: "Each step of drawing adds {} to the Bow's strength.", words: [rate, draw]}
      draw-time: {unit: steps, says: "The Bow is fully drawn after {}.", words: [drawn, draw]}

  reload:
    about: the least time between two presses that both fire
    for: [pistol, shotgun, web-cannon, sceptre]
    scene: armed
    with: {weapon: $object}
    keys: attack 1, wait gap - 1, attack 1, wait 2
    search: {for: gap, from: 2, to: 129, until: volleys > 1}
    set: {missile: oBullet}
    variants:
      - {when: {thing: web-cannon}, set: {missile: oWebBall}}
      - when: {thing: sceptre}
        scene: arena
        set: {missile: oPsychicWaveP}
        keys: wait 1
        steps:
          - do: stand(oSceptre, 0)
          - play: pick-up
          - wait: 6
          - {hold: X, wait: 1}
          - wait: gap - 1
          - {hold: X, wait: 1}
          - wait: 2
    measure: {volleys: count(frames(appears($missile)))}
    needs: volleys > 1
    results:
      interval: {unit: steps, is: gap, says: "$a can fire once every {}.", words: [every, between, reload, again, cooldown]}

  teleport:
    about: how far the Teleporter takes the player along open ground
    for: [teleporter]
    scene: armed
    with: {weapon: oTeleporter}
    keys: attack 1, wait 1
    rolls: ['roll("scripts/scrUseItem.gml:443")']
    measure: {distance: change(oPlayer1.x)}
    results:
      distance: {unit: pixels, says: "The Teleporter moves the player {} ahead.", words: [teleports, ahead, distance]}

  mattock-wear:
    about: whether the Mattock breaks on the block that it digs
    for: [mattock]
    level: |
      1111111
      1000111
      1(@0111
      1111111
    keys: left 20, lift, right 24, attack 1, wait 70
    rolls: ['roll("objects/oMattockHit/other_animation_end.gml:39")']
    measure:
      broke: ever(goes(oMattock))
      head: ever(appears(oMattockHead))
      _dug: ever(goes(oSolid))
    needs: _dug
    results:
      breaks: {unit: odds, is: odds(broke), says: "The odds that the Mattock breaks on a block are {}.", words: [break, breaking]}
      one-in:
        unit: count
        is: runs(true) / runs(broke)
        says: The Mattock breaks on one block in {}.
        words: [average, lasts]
      leaves-head:
        unit: yes/no
        is: head
        when: broke
        says: A Mattock that breaks leaves its head.
        words: [head]

  breaks:
    about: whether a Bomb or a Mattock removes a block or a trap
    for: [bomb, mattock]
    parameters:
      target:
        things: [block, ice, push-block, kalis-altar, moai, arrow-trap, spear-trap, smash-trap, ceiling-trap, trap-block,
                 falling-platform, web, ladder]
    scene: arena
    steps:
      - {force: 'roll("objects/oMattockHit/other_animation_end.gml:39")', to: arg1}
      - do: stand(oMattock, 0)
      - play: pick-up
      - wait: 6
      - do: target = instance_create(208, 144, $target_object)
      - {hold: X, wait: 1}
      - wait: 70
    set: {blow: oMattockHit}
    variants:
      - when: {thing: bomb}
        set: {blow: oExplosion}
        steps:
          - do: "target = instance_create(288, 144, $target_object); with (stand(oBomb, 80)) alarm[1] = 1"
          - wait: 6
      - {when: {thing: mattock, target: [smash-trap, spear-trap, web, moai]}, skip: it would not leave the player to dig}
    measure:
      broken: number(target) == 0
      _struck: ever(appears($blow))
    needs: _struck
    results:
      broken:
        unit: yes/no
        says: $a breaks $target_a.
        says-not: $a does not break $target_a.
        words: [breaks, destroys, destroyed, digs]
        control: "breaks($name, target: block).broken"

stats:
  bomb.fuse: fuse.burns
  bomb.fuse-flash: fuse.flash-set
  rope.throw-speed: key-throw.rise
  rope.segments: rope-length.segments
  "*.cooldown": reload.interval
  pistol.bullet-speed: shot.speed
  shotgun.pellet-speed: shot.speed
  shotgun.pellets: shot.shots
  web-cannon.web-ball-speed: shot.speed
  bow.draw-rate: shot.draw-rate
  bow.max-strength: shot.full-draw
  teleporter.distance: teleport.distance
  mattock.break-chance: mattock-wear.one-in
