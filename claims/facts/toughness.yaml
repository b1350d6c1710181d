# How much a victim can take: its hit points, the blows that kill it, the blows that count, and how long it is stunned.
format: 2

scenes:
  next-blow:
    about: once the victim is up again, it is put back and attacked
    steps:
      - {wait: 400, until: not stunned(victim), keep: with (victim) x = self.spot_x}
      - do: with (victim) { self.pinned = true; self.unhurt = self.hp; }
      - {hold: X, wait: 1, keep: hold_victim(victim); oPlayer1.x = home}
      - {wait: 24, keep: hold_victim(victim); oPlayer1.x = home}

facts:
  health:
    about: the hit points that it starts with
    for: [victim]
    except: [ghost]
    level: |
      1111111111111111
      1000001~~~?~~~~1
      1000001~~~~~~~~1
      10@0001~~~~~~~~1
      1111111111111111
    tiles: {"?": $tile, "~": empty}
    keys: wait 1
    measure:
      hit_points: total($placed, self.hp)
      _one: number($placed)
    needs: _one == 1
    variants:
      - {when: {thing: [piranha, megamouth, dead-fish]}, tiles: {"~": oWaterSwim}}
      - when: {thing: [dead-fish, magma-man, scarab]}
        tiles: {"?": empty}
        steps: [do: "instance_create(176, 64, $object)"]
    results:
      hit-points:
        unit: hit points
        says: $a has {}.
        words: [health, has, hp]

  last-point:
    about: what becomes of it with exactly no hit points left, when nothing strikes it again
    for: [victim]
    except: [ghost, magma-man, damsel, shopkeeper]
    parameters:
      state: {choices: {normal: as it comes, hanging: hanging}, default: normal}
    scene: attack-room
    set: {form: $object, who: $a}
    steps:
      - do: form = $form; pose = "$state"; way = "none"; tool = noone
      - play: attack-begun
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 96, ground - 8); victim.hp = 0
      - start
      - play: aftermath
    measure:
      dies: count(destroy($form, id == victim)) > 0 or any(victim, self.status == 99)
    variants:
      - {when: {state: hanging}, unless: {thing: spider}, skip: "it has no hanging form, or drops when it is hurt"}
      - {when: {state: hanging}, set: {form: $placed, who: a hanging $name}}
    results:
      dies:
        unit: yes/no
        says: $who dies once it has no hit points left.
        says-not: $who lives on with no hit points left.
        words: [run out, no hit points]
        control: last-point(Snake).dies

  blows-to-kill:
    about: how many blows kill it, when each waits for it to get up
    for: [victim]
    except: [ghost, magma-man]
    parameters:
      by:
        choices: {whip: the Whip, machete: a Machete, pistol: a Pistol}
        sets: {bullet: [pistol]}
    scene: attack-room
    steps:
      - do: form = $object; pose = "normal"; way = "swing"; tool = $tool
      - play: attack-begun
      - do: home = oPlayer1.x; victim = make_victim(form, pose, ground, home + $gap, oPlayer1.y)
      - start
      - &blow {if: "any(victim, self.hp >= 1)", play: next-blow}
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
      - *blow
    set: {tool: $by_object, gap: "13"}
    measure:
      blows: count(create($blow))
      landed: count(write($object.hp))
      _dead: count(write($object.hp, it < 1)) > 0
    needs: _dead
    variants:
      - {when: {by: whip}, set: {tool: noone, blow: oWhipPre}}
      - {when: {by: machete}, set: {blow: oMachetePre}}
      - {when: {by: pistol}, set: {blow: oBullet, gap: "18"}}
      - {when: {by: whip, thing: [yeti, yeti-king, damsel, shopkeeper]}, skip: the Whip's crack does it no harm}
      - {when: {by: [whip, machete], thing: [tomb-lord, yeti-king, shopkeeper]}, skip: it would fight back first}
      - {when: {by: [whip, machete], thing: [alien-boss, megamouth]}, skip: a swing hits it on each step that it is in reach}
      - {when: {by: [whip, machete]}, measure: {blows: "count(when(oPlayer1.whipping))"}}
    results:
      blows:
        unit: count
        is: min(blows, landed)
        says: "The hits of $by_words that it takes to kill $a: {}."
        words: [hits, kills, takes, rounds, bullets, cuts]

  hit-interval:
    about: the least time between two blows that count, when it is struck on every step
    for: [giant-spider, tomb-lord, yeti-king, megamouth, alien-boss, yeti, damsel]
    parameters:
      by:
        choices: {whip: the Whip, machete: a Machete, mattock: a Mattock, rock: a thrown item}
        sets: {throwing: [rock]}
    scene: attack-room
    set: {tool: $by_object}
    steps:
      - do: form = $object; pose = "normal"; way = "swing"; tool = $tool
      - play: attack-begun
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 13 - 5 * is_tall(form), oPlayer1.y)
      - start
      - {if: '"$by" != "rock"', hold: X, wait: 1, keep: hold_victim(victim)}
      - {wait: 50, keep: "with (victim) { x = self.spot_x; y = self.spot_y; } $again"}
    measure:
      gap: steps(nth(write($object.hp), 1), nth(write($object.hp), 2))
    variants:
      - {when: {by: [whip, rock]}, set: {tool: noone}}
      # The swing is held at its crack.
      - {set: {again: "with (oPlayer1) image_index = min(image_index, 6); with (oSlash) if (image_index >= 2) image_speed = 0"}}
      - when: {by: rock}
        set:
          again: >-
            with (oRock) instance_destroy();
            with (victim) with (instance_create(x + 8, bbox_bottom - 8, oRock)) { self.xVel = 3; self.safe = true; }
      - {when: {by: whip, thing: yeti-king}, skip: the Whip's crack does it no harm}
      - {when: {thing: yeti, by: [whip, rock]}, skip: "one does no harm, and the other none while it is stunned"}
      - {when: {thing: damsel}, unless: {by: machete}, skip: only a Machete's swing hurts her}
    results:
      gap:
        unit: steps
        says: $by_words hurts $a at most once every {}.
        words: [once every, at most, cooldown, wait]

  hit-threshold:
    about: the speed that a thrown item must exceed to hit it
    for: [victim]
    except: [ghost, magma-man]
    parameters:
      item: {things: [rock, jar, skull, dice, arrow], default: rock}
    scene: attack-room
    steps:
      - do: form = $object; pose = "normal"; way = "throw"; tool = noone
      - play: attack-begun
      - do: victim = make_victim(form, pose, ground, oPlayer1.x + 80, ground - 24)
      - start
      - do: |
          with (instance_create((victim.bbox_left + victim.bbox_right) div 2 - 2,
                                (victim.bbox_top + victim.bbox_bottom) div 2, $item_object)) self.xVel = tenths / 10;
      - {wait: 1, keep: hold_victim(victim)}
    search: {for: tenths, from: 1, to: 64, until: struck}
    measure:
      struck: count(write($object.hp)) + count(write($object.status, it == 98)) + count(destroy($object)) > 0
    variants:
      - {when: {item: [jar, skull, dice, arrow]}, unless: {thing: [caveman, snake]}, skip: the item alone sets the speed}
    results:
      speed:
        unit: pixels a step
        is: (tenths - 1) / 10
        says: $item_a must move faster than {} to hit $a.
        words: [faster than, moving]

  stun-time:
    about: how long it stays stunned
    for: [stunnable]
    parameters:
      by:
        choices: {usual: a blow, whip: the Whip, stomping: a stomp, rock: a thrown item, pistol: a bullet}
        sets: {throwing: [rock], bullet: [pistol]}
        default: usual
    scene: attack-room
    set: {tool: noone, manner: $way, down: "98", lying: grounded($object)}
    steps:
      - do: form = $object; pose = "normal"; way = "$manner"; tool = $tool
      - play: attack-begun
      - start
      - play: attack-by-$way
      - {do: "with (oRock) instance_destroy(); oPlayer1.x = 24; oPlayer1.y = ground - 8; oPlayer1.yVel = 0"}
      - {wait: 600, until: not stunned($object)}
    measure:
      length: first(after(write($object.counter), write($object.status, it == $down)))
      lying: count(frames(stunned($object) and $lying and any($object, was(self.status) == $down)))
      in_all: count(frames(stunned($object)))
      _up: ever(stunned($object)) and number($object, self.hp >= 1 and self.status != $down) == 1
    needs: _up
    variants:
      - {when: {by: [usual, stomping]}, set: {way: stomp}}
      - {when: {by: whip}, set: {way: swing}}
      - {when: {by: usual, thing: mantrap}, set: {way: swing}}
      - {when: {by: rock}, set: {way: missile, manner: throw, tool: oRock}}
      - {when: {by: pistol}, set: {way: missile, tool: oPistol}}
      - {when: {thing: damsel}, set: {down: "2", lying: "any($object, in_box(x - 4, y + 8, x + 3, y + 9, oSolid))"}}
      - when: {thing: damsel, by: usual}
        set: {way: throw}
        steps:
          - do: form = $object; pose = "normal"; way = "throw"; tool = $object
          - play: attack-begun
          - start
          - {hold: X, wait: 2}
          - {wait: 600, until: not stunned($object)}
      - {when: {by: pistol}, unless: {thing: [yeti, shopkeeper]}, skip: a bullet kills it or does not stun it}
      - {when: {by: whip, thing: [yeti, shopkeeper, damsel]}, skip: the Whip does not stun it}
      - {when: {by: stomping, thing: [mantrap, damsel]}, skip: it cannot be stomped}
      - {when: {by: rock, thing: shopkeeper}, skip: a thrown item does not stun him}
    results:
      length:
        unit: steps
        says: The game sets the stun of $a by $by_words to {}.
        words: [stun time, stun length]
        in-play: lying
      lying:
        unit: steps
        says: After $by_words, $a lies stunned on the ground for {}.
        words: [lies, stunned, ground, down]
      in-all:
        unit: steps
        says: After $by_words, $a is stunned for {} in all, its flight included.
        words: [gets up, later, in all]

stats:
  "*.hp": health.hit-points
  "*.stun-time": stun-time.length
  giant-spider.whip-cooldown: "hit-interval(by: whip).gap"
  tomb-lord.whip-cooldown: "hit-interval(by: whip).gap"
  yeti-king.whip-cooldown: "hit-interval(by: machete).gap"
