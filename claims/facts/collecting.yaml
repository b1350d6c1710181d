# How treasure lies, is collected and is shown.
format: 2

groups:
  loose-treasure: [big-gem, small-gem, diamond, gold-bar, gold-bars, gold-chunk, gold-nugget]

facts:
  collect:
    about: a treasure that is ready to be collected lies on the player
    for: [loose-treasure]
    parameters:
      player: {choices: {well: who is well, stunned: who is stunned, dead: who is dead}, default: well}
    scene: arena
    steps:
      # With no sound files, all the sounds have one number.
      - do: gem = stand($object, 64); global.sndCoin = -101; global.sndGem = -102
      - wait: 22
      - if: '"$player" == "stunned"'
        do: oPlayer1.stunned = true; oPlayer1.stunTimer = 100
      - if: '"$player" == "dead"'
        do: oPlayer1.dead = true
      - do: gem.x = oPlayer1.x
      - wait: 3
    variants:
      - {unless: {player: well}, measure: {coin: "", gem_sound: ""}}
    measure:
      taken: ever(goes($object))
      coin: count(call(playSound, arg0 == -101)) > 0
      gem_sound: count(call(playSound, arg0 == -102)) > 0
      _met: ever(touches(oPlayer1, $object) or goes($object))
    needs: _met
    results:
      taken:
        unit: yes/no
        says: A player $player_words collects $a that he touches.
        says-not: A player $player_words does not collect $a that he touches.
        words: [collects, touching]
        control: collect(Gold Bar).taken
      coin:
        unit: yes/no
        says: Collecting $a plays the coin's sound.
        says-not: Collecting $a does not play the coin's sound.
        words: [sound]
        control: collect(Gold Bar).coin
      gem-sound:
        unit: yes/no
        says: Collecting $a plays the gem's sound.
        says-not: Collecting $a does not play the gem's sound.
        words: [sound]
        control: collect(Big Ruby).gem-sound

  collect-order:
    about: three of a treasure lie on the player, and the nearest was made second
    for: [loose-treasure]
    scene: arena
    steps:
      - do: far = stand($object, 48); near = stand($object, 72); farthest = stand($object, 96)
      - wait: 22
      - do: far.x = oPlayer1.x + 4; near.x = oPlayer1.x + 1; farthest.x = oPlayer1.x - 7
      - wait: 5
    measure:
      nearest: first(destroy($object), id) == near
      each_step: most(frames(), removed($object))
      _all: number($object, y > 0) == 0
    needs: _all
    results:
      nearest: {unit: yes/no, says: "Of several, the player first collects the $name nearest him.", words: [nearest]}
      each-step: {unit: count, says: "The most of $a that the player collects in a step is {}.", words: [a step]}

  loose:
    about: a treasure is let go in the air
    for: [loose-treasure]
    parameters:
      spot: {choices: {air: in the air, unseen: off the screen, web: above a Web}, default: air}
    scene: arena
    set: {at: "264"}
    steps:
      - if: '"$spot" == "web"'
        do: instance_create(256, 128, oWeb)
      - do: gem = instance_create($at, 104, $object)
      - wait: 30
    variants:
      - {when: {spot: unseen}, set: {at: "view_xview[0] + view_wview[0] + 24"}}
    measure:
      falls: gem.y > 104
      rests: gem.y > 104 and gem.yVel == 0 and gem.bbox_bottom >= 158
      caught: gem.y > 104 and gem.bbox_bottom < 144
    results:
      falls:
        unit: yes/no
        says: Let go $spot_words, $a falls.
        says-not: Let go $spot_words, $a does not move.
        control: loose($name).falls
      rests:
        unit: yes/no
        says: Let go $spot_words, $a comes to rest on the floor.
        says-not: Let go $spot_words, $a does not reach the floor.
        control: loose($name).rests
      caught:
        unit: yes/no
        says: Let go $spot_words, $a is held on its way down.
        says-not: Let go $spot_words, $a is not held on its way down.
        control: "loose(Big Ruby, spot: web).caught"

  worn-icon:
    about: the row of icons under the hearts, before and after equipment is picked up
    for: [equipment]
    except: [jordans, paste]  # these have no icon of their own in the row
    scene: arena
    set: {icon: 'within(call(draw_sprite, arg3 == 24), "scripts/scrDrawHUD.gml:99-180")'}
    steps:
      - wait: 2
      - mark: bare
      - do: stand($object, 0)
      - play: pick-up
      - wait: 3
    measure:
      joins: count(before($icon, mark("bare"))) == 0 and count($icon) > 0
    results:
      joins: {unit: yes/no, says: "Picking up $a adds an icon to the row under the hearts.", words: [icon]}

  counting:
    about: how a collected treasure's value reaches the player's money
    for: [loose-treasure]
    parameters:
      then: {choices: {stay: stays, leave: leaves the level with much still to count}, default: stay}
    scene: arena
    steps:
      - do: stand($object, 0)
      - {wait: 200, until: 'number($object, y > 0) == 0'}
      - {wait: 120, until: global.collect == 0}
    variants:
      - when: {then: leave}
        steps:
          - do: global.collect = 50000; instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oExit)
          - start
          - do: stand($object, 0)
          - {wait: 200, until: 'number($object, y > 0) == 0'}
          - {hold: up, wait: 3}
          - {wait: 120, until: global.collect == 0}
        measure: {shown: "", text: "", pause: ""}
    measure:
      shown: count(call(draw_text, arg0 == 176 and arg1 > 8 and arg2 == "+" + string(global.collect))) > 0
      text: first(call(draw_text, arg0 == 176 and arg1 > 8), arg2)
      pause: steps(frames(goes($object)), frames(global.money > was(global.money)))
      counted: last(write(global.collect)) == 0 and change(global.money) >= most(write(global.collect))
      most_at_once: most(changes(frames(), global.money))
    results:
      shown: {unit: yes/no, says: "The value of $a is shown under the player's money."}
      text: {unit: message, says: "In the Mines, $a is first shown under the player's money as {}."}
      pause: {unit: steps, says: "The value of $a starts to be counted {} after it is collected."}
      counted: {unit: yes/no, says: "All the value of $a is counted into the money of a player who $then_words."}
      most-at-once: {unit: dollars, says: "After $a, the most that is counted in a step for a player who $then_words is {}."}

  ghost-touch:
    about: what the Ghost's touch makes of a gem
    for: [big-gem, small-gem]
    scene: arena
    steps:
      - do: gem = stand($object, 96); instance_create(gem.x - 12, gem.y - 12, oGhost)
      - wait: 2
    measure:
      diamond: ever(goes($object)) and count(create(oDiamond)) == 1
      in_place: count(create(oDiamond, x == 296 and y >= 152)) == 1
      _met: ever(touches(oGhost, $object) or goes($object))
    needs: _met
    results:
      diamond:
        unit: yes/no
        says: The Ghost turns $a into a Diamond.
        says-not: The Ghost does not turn $a into a Diamond.
        words: [diamond, turns]
        control: ghost-touch(Big Ruby).diamond
      in-place:
        unit: yes/no
        says: The Ghost leaves a Diamond where $a lay.
        says-not: The Ghost leaves no Diamond where $a lay.
        control: ghost-touch(Big Ruby).in-place

  shows-through:
    about: whether a buried treasure is drawn in front of its block
    for: [loose-treasure]
    parameters:
      wearing: {choices: {nothing: nothing, spectacles: the Spectacles, udjat-eye: the Udjat Eye}}
    scene: arena
    steps:
      - do: |
          global.hasSpectacles = "$wearing" == "spectacles"; global.hasUdjatEye = "$wearing" == "udjat-eye";
          rock = instance_create(256, 144, oBrick); gem = instance_create(264, 152, $object);
      - wait: 2
    measure:
      in_front: gem.depth < rock.depth
    results:
      in-front:
        unit: yes/no
        says: For a player who wears $wearing_words, $a is drawn in front of the rock.
        says-not: For a player who wears $wearing_words, $a is drawn behind the rock.
        control: "shows-through($name, wearing: spectacles).in-front"
