# When monsters and traps notice the player.
format: 2

facts:
  trigger-range:
    about: how near the player must be for a monster or trap to react, found by search
    for: [alien-boss, bat, caveman, dead-fish, fire-frog, frog, giant-spider, hawkman, monkey, piranha, scarab, shopkeeper,
          skeleton, smash-trap, spear-trap, spider, ufo, vampire, zombie]
    parameters:
      reaction:
        choices:
          waking: wakes
          chasing: flies at the player
          dropping: drops
          jumping: jumps at the player
          charging: charges
          attacking: attacks
          fleeing: flees
          rising: rises from its bones
          climbing: flies higher
      axis:
        choices: {distance: in a straight line, across: across, height: in height}
        default: distance
    scene: open-floor
    set:
      high: 16
      time: 1
      also: ""
      make: made = beside_player($object, gap, $high)
      how: measured between their nearest edges
    steps: [do: $make; $also, start, wait: $time]
    search: {for: gap, from: 24, to: 215, until: not reacted}
    measure: {reacted: "ever(any($object, status == BOUNCE))"}
    needs: gap != none and gap > 24
    variants:
      - {when: {reaction: waking}, unless: {thing: bat}, skip: it does not sleep}
      - {when: {reaction: chasing}, unless: {thing: [bat, vampire]}, skip: it does not fly at the player}
      - {when: {reaction: dropping}, unless: {thing: [spider, giant-spider]}, skip: it does not hang}
      - {when: {reaction: jumping}, unless: {thing: [frog, fire-frog, zombie, monkey, spider, giant-spider]}, skip: it does not jump}
      - {when: {reaction: charging}, unless: {thing: [caveman, hawkman, vampire, shopkeeper]}, skip: it does not charge}
      - when: {reaction: attacking}
        unless: {thing: [alien-boss, dead-fish, piranha, shopkeeper, smash-trap, spear-trap]}
        skip: it has no attack at a distance
      - {when: {reaction: fleeing}, unless: {thing: scarab}, skip: it does not flee}
      - {when: {reaction: rising}, unless: {thing: skeleton}, skip: it has no pile of bones}
      - {when: {reaction: climbing}, unless: {thing: ufo}, skip: it does not hover}
      - {when: {axis: across}, unless: {reaction: [dropping, rising]}, skip: it has no limit across}
      - {when: {axis: height}, unless: {thing: [skeleton, spear-trap, smash-trap]}, skip: it has no limit in height}

      - {when: {thing: giant-spider}, set: {high: 32}}
      - {when: {thing: monkey}, set: {also: made.status = made.IDLE}}
      - when: {thing: [spider, giant-spider], reaction: jumping}
        set: {also: made.status = made.BOUNCE, reaction_words: jumps again as it lands}
        measure: {reacted: "count(write($object.yVel, it <= -1)) > 0"}
      - when: {reaction: [waking, dropping, climbing]}
        search: {for: gap, from: 24, to: 120, until: not reacted}
      - when: {reaction: waking}
        set: {make: "made = hang_up($object, oPlayer1.x - 8, oPlayer1.y - 8 - gap)", how: measured between their middles, time: 5}
        measure: {reacted: moves($object)}
      - when: {reaction: chasing}
        set: {make: "made = instance_create(oPlayer1.x - 8 + gap, oPlayer1.y - 8, $object)", how: measured between their middles, time: 2}
        measure: {reacted: "ever(any($object, xVel < -0.01))"}
      - when: {reaction: dropping}
        set:
          make: |
            made = instance_create(0, 0, $placed);
            made.x = oPlayer1.x - made.sprite_width / 2 + $aside;
            made.y += oPlayer1.bbox_top - $above - made.bbox_bottom;
            instance_create(made.x, made.y - 16, oBlock)
          aside: 0
          above: gap
        measure: {reacted: appears($object)}
      - {when: {reaction: dropping, axis: across}, set: {aside: gap, above: 48, how: measured between their middles}}
      - when: {reaction: climbing}
        set: {make: "made = instance_create(oPlayer1.x + 32, oPlayer1.y - gap, $object)", how: measured from its top down to his middle}
        measure: {reacted: "ever(any($object, yVel < 0))"}
      - when: {reaction: charging}
        measure: {reacted: "ever(any(made, self.status == self.ATTACK))"}
      # Another one, behind the player, does the seeing. The one that is measured faces away.
      - when: {thing: [caveman, hawkman]}
        set:
          also: made.counter = 99; spotter = beside_player($object, -44, 16); spotter.counter = 99
          time: 8
          reaction_words: that another alerts charges
      - when: {thing: vampire}
        set:
          make: made = beside_player($object, gap - 8 - (oPlayer1.bbox_right - oPlayer1.x), 16)
          how: measured from its nearest edge to the top left of his tile
      - {when: {thing: vampire, reaction: chasing}, set: {also: made.status = made.FLY, time: 1}}
      - {when: {thing: shopkeeper, reaction: charging}, set: {also: made.status = made.PATROL, reaction_words: on patrol charges}}
      - when: {thing: shopkeeper, reaction: attacking}
        set: {also: made.status = made.ATTACK, reaction_words: fires}
        measure: {reacted: appears(oBullet)}
      - when: {thing: alien-boss}
        set: {high: 32, also: made.psychicRecover = 0}
        measure: {reacted: appears(oPsychicWave)}
      - when: {thing: [piranha, dead-fish]}
        scene: tank
        tiles: {"(": empty, ")": "@"}
        search: {for: gap, from: 24, to: 190, until: not reacted}
        set: {make: "made = instance_create(oPlayer1.x + gap - 4, oPlayer1.y - 4, $object)", how: measured between their middles}
        measure: {reacted: "ever(any($object, status == ATTACK))"}
      - when: {thing: dead-fish}
        set: {make: "made = instance_create(oPlayer1.x + gap, oPlayer1.y, $object)", how: measured from its top left corner to his middle}
      - when: {thing: scarab}
        steps:
          - {force: 'roll("objects/oScarab/step.gml:40")', to: 180}
          - do: made = instance_create(oPlayer1.x - 8 + gap, oPlayer1.y - 8, $object); made.counter = 0
          - start
          - wait: 1
        set: {how: measured between their middles}
        measure: {reacted: "ever(any($object, xVel > 0))"}
      - when: {thing: [skeleton, spear-trap, smash-trap]}
        set:
          make: |
            instance_create(oPlayer1.x - 8 + $aside, oPlayer1.y + 8 - $above, oBlock);
            made = instance_create(oPlayer1.x - 8 + $aside, oPlayer1.y - 8 - $above, $object)
          aside: gap
          above: 0
          how: measured between their middles
      - {when: {axis: height}, set: {aside: 40, above: gap}}
      - when: {thing: skeleton}
        set:
          make: |
            instance_create(oPlayer1.x - 8 + $aside, oPlayer1.y + 8 - $above, oBlock);
            made = instance_create(oPlayer1.x - 8 + $aside, oPlayer1.y - 8 - $above, oFakeBones)
        measure: {reacted: "ever(any(oFakeBones, sprite_index != was(sprite_index)))"}
      - {when: {thing: spear-trap}, measure: {reacted: appears(oSpearsLeft)}}
      - {when: {thing: smash-trap}, measure: {reacted: "ever(any($object, status == ATTACK))"}}
      - when: {thing: smash-trap, axis: distance}
        set: {aside: gap + 8, how: measured from its top left corner to his middle}
      - when: {axis: [across, height]}
        unless: {thing: skeleton, axis: across}
        search: {for: gap, from: 0, to: 31, until: not reacted}
        needs: gap != none and gap > 0
      - {when: {axis: across}, set: {how: "across, measured between their middles"}}
      - {when: {axis: height}, set: {how: "in height, measured between their middles"}}
    results:
      range:
        unit: pixels
        is: gap
        says: $a $reaction_words when the player is nearer than {}, $how.
        words: [within, range, wakes, near]

  wake-depth:
    about: how far below a hanging monster the player must be for it to wake
    for: [bat, spider]
    scene: open-floor
    steps: [do: "hang_up($object, oPlayer1.x + 32, oPlayer1.y - 9 - gap)", start, wait: 1]
    search: {for: gap, from: 0, to: 40, until: woke}
    measure: {woke: "ever(any($object, status != HANG))"}
    needs: gap != none and gap > 0
    variants:
      # The search starts with the Spider well under the player's floor.
      - when: {thing: spider}
        steps: [do: "hang_up($placed, oPlayer1.x - 8, oPlayer1.y - 9 - gap)", start, wait: 1]
        search: {for: gap, from: -49, to: 47, until: woke}
        measure: {woke: appears(oSpider)}
        needs: gap != none
    results:
      below: {unit: pixels, is: gap + 8, says: "$a wakes only for a player who is more than {} below its top.", words: [below]}

  sight:
    about: the unseen check that a monster sends ahead of it to look for the player
    for: [caveman, hawkman, yeti, mantrap]
    parameters:
      view: {choices: {clear: with nothing in the way, blocked: behind a block, behind: behind it}, default: clear}
    scene: open-floor
    set: {also: ""}
    steps:
      - do: made = beside_player($object, 56, 16); made.facing = made.LEFT; made.counter = 99; $also
      - start
      - wait: 30
    measure:
      period: steps(nth(frames(added(oEnemySight) > 0), 1), nth(frames(added(oEnemySight) > 0), 2))
      flight: most(frames(any(oEnemySight, true)), highest(oEnemySight, abs(x - was(x))))
      charges: ever(any($object, status == ATTACK))
      _there: number($object)
    needs: _there == 1
    variants:
      - {when: {view: blocked}, set: {also: "instance_create(oPlayer1.x + 20, oPlayer1.y - 8, oBlock)"}}
      - {when: {view: behind}, set: {also: made.facing = made.RIGHT}}
      - {unless: {view: clear}, measure: {period: "", flight: ""}}
      - {when: {view: clear}, set: {also: made.x += 24}}
      - {when: {thing: mantrap}, measure: {period: "", flight: ""}}
    results:
      period: {unit: steps, says: "$a looks ahead every {}.", words: [every, sight]}
      flight: {unit: pixels a step, says: "The look of $a travels at {}.", words: [sight, check]}
      charges:
        unit: yes/no
        says: $a charges at a player who is near, $view_words.
        says-not: $a does not charge at a player who is near, $view_words.
        words: [sees, charges, block]
        control: "sight(Caveman, view: clear).charges"

stats:
  alien-boss.psychic-range: "trigger-range(reaction: attacking).range"
  bat.wake-range: "trigger-range(reaction: waking).range"
  "*.chase-range": "trigger-range(reaction: chasing).range"
  "*.attack-range": "trigger-range(reaction: attacking).range"
  "*.jump-range": "trigger-range(reaction: jumping).range"
  "*.sight-range": "trigger-range(reaction: charging).range"
  fire-frog.wake-range: "trigger-range(reaction: jumping).range"
  frog.wake-range: "trigger-range(reaction: jumping).range"
  zombie.wake-range: "trigger-range(reaction: jumping).range"
  scarab.flee-range: "trigger-range(reaction: fleeing).range"
  shopkeeper.shot-range: "trigger-range(reaction: attacking).range"
  smash-trap.range: "trigger-range(reaction: attacking).range"
  spear-trap.range: "trigger-range(reaction: attacking).range"
  spider.drop-range: "trigger-range(reaction: dropping).range"
  ufo.hover-height: "trigger-range(reaction: climbing).range"
