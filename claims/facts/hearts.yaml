# The player's hearts and stocks: what he starts with, what heals him, what a fall costs, and what he keeps.
format: 2

groups:
  heals-player: [damsel, kissing-parlor, kapala, ankh]

scenes:
  next-level:
    about: the player leaves by the exit, and skips the screen between levels
    steps:
      - play: take-exit
      - wait: 2
      - {hold: X, wait: 2}
      - until: oTransition.drawLoot == 2
      - wait: 2
      - {hold: X, until: isLevel()}
      - wait: 2

  through-tutorial:
    about: the player goes to the Tutorial, as its door takes him there, and leaves it by its exit
    steps:
      - do: global.currLevel = 0; room_goto(rTutorial)
      - wait: 3
      - play: next-level
  new-game:
    about: the player dies and passes the game-over screen, then starts again by the title screen's door
    steps:
      - do: oPlayer1.y = room_height + 64
      - until: oPlayer1.dead
      - {hold: X, wait: 2}
      - wait: 2
      - {hold: X, wait: 2}
      - until: room == rHighscores
      - do: global.titleStart = 1; room_goto(rTitle)
      - wait: 3
      - do: oPlayer1.x = lowest(oXStart, x, object_index == oXStart) + 8
      - wait: 3
      - {hold: up, wait: 2}
      - until: isLevel()

facts:
  starting-stocks:
    about: what a new game starts with, after a death and after the Tutorial
    for: [spelunker, tunnel-man]
    scene: plain-level
    # The title screen sets the hearts itself, so only the way from the Tutorial shows what the reset gives.
    each: {taught: [0, 1]}
    steps:
      - do: global.isTunnelMan = ($object == oTunnelMan)
      - start
      - {if: not taught, play: new-game}
      - {if: taught, play: through-tutorial}
    measure:
      hearts: last(frames(), global.plife)
      bombs: last(frames(), global.bombs)
      ropes: last(frames(), global.rope)
      _first: global.currLevel == 1
    needs: _first
    control: starting-stocks(Spelunker).$result > 0
    results:
      hearts: {unit: hearts, says: "$a starts a game with {}.", words: [starts, start, new game]}
      bombs: {unit: count, says: "$a starts a game with {} bombs.", says-not: $a starts a game with no bombs., words: [bombs]}
      ropes: {unit: count, says: "$a starts a game with {} ropes.", says-not: $a starts a game with no ropes., words: [ropes]}

  most-stocks:
    about: what is left of 5,000 hearts, bombs and ropes once they are cut back and he gets one more of each
    for: [spelunker]
    level: |
      111
      1@1
      111
    steps:
      - do: global.plife = 5000; global.bombs = 5000; global.rope = 5000
      - wait: 1
      - do: global.plife += 1; global.bombs += 1; global.rope += 1
      - start
      - wait: 2
    measure:
      hearts: last(frames(), global.plife)
      bombs: last(frames(), global.bombs)
      ropes: last(frames(), global.rope)
    results:
      hearts: {unit: hearts, says: "The player can have at most {}.", words: [most, limit, maximum, cut back]}
      bombs: {unit: count, says: "The player can have at most {} bombs.", words: [bombs, most, limit]}
      ropes: {unit: count, says: "The player can have at most {} ropes.", words: [ropes, most, limit]}

  bonus-room:
    about: what a bonus room starts with
    for: [spelunker]
    parameters:
      room: {choices: {sun: the Sun Room, moon: the Moon Room, stars: the Stars Room}}
    scene: title
    set: {entered: rSun}
    variants:
      - {when: {room: moon}, set: {entered: rMoon}}
      - {when: {room: stars}, set: {entered: rStars}}
    steps: [do: room_goto($entered), start, wait: 3]
    measure:
      hearts: last(frames(), global.plife)
      holds: kinds(all, object_get_name(object_index))
      _there: room == $entered
    needs: _there
    results:
      hearts: {unit: hearts, says: "The player starts $room_words with {}.", words: [bonus room, sun, moon, stars]}
      holds: {unit: things, says: "At its start, $room_words holds {}.", words: [bonus room, also in]}

  heals:
    about: the hearts that a rescue, a bought kiss, the Kapala or the Ankh gives
    for: [heals-player]
    measure: {hearts: change(global.plife)}
    variants:
      - when: {thing: damsel}
        set: {how: A rescued Damsel's kiss gives the player}
        scene: plain-level
        steps:
          - do: |
              instance_activate_all();
              with (oEnemy) y -= 4000;
              oPlayer1.x = lowest(oExit, x, type == "Exit") + 8; oPlayer1.y = lowest(oExit, y, type == "Exit") + 8;
              with (instance_create(oPlayer1.x, oPlayer1.y, oDamsel)) { forSale = false; cost = 0; }
          - {wait: 120, until: global.damsels > 0}
          - start
          - play: next-level
        measure: {_saved: global.damsels > 0}
        needs: _saved
      - when: {thing: kissing-parlor}
        set: {how: A kiss bought in the Kissing Parlor gives the player}
        scene: shop-level
        with: {kind: 7}
        steps:
          - require: on_sale(oDamsel) != noone
          - do: go_to(on_sale(oDamsel)); global.money = 1000000
          - wait: 4
          - start
          - {hold: P, wait: 1}
          - wait: 1
        measure: {_paid: change(global.money) < 0}
        needs: _paid
      - when: {thing: kapala}
        set: {how: Filling the Kapala gives the player}
        scene: arena
        steps:
          - do: stand(oKapala, 0)
          - wait: 4
          - play: pick-up
          - wait: 2
          - start
          - wait: 1800
            until: global.plife > was(global.plife)
            keep: |
              if (number(oBlood) == 0) instance_create(oPlayer1.x, oPlayer1.y, oBlood);
              with (oBlood) { x = oPlayer1.x; y = oPlayer1.y - 2; xVel = 0; yVel = 0; }
        measure: {drops: "sum(frames(), removed(oBlood))", _worn: global.hasKapala}
        needs: _worn
      - when: {thing: ankh}
        set: {how: The Ankh brings the player back with}
        scene: plain-level
        steps:
          - do: with (oEnemy) y -= 4000; with (instance_create(oPlayer1.x, oPlayer1.y, oAnkh)) { forSale = false; cost = 0; }
          - wait: 8
          - play: pick-up
          - wait: 2
          - do: oPlayer1.y = room_height + 64
          - start
          - wait: 2
          - {wait: 600, until: oPlayer1.invincible == 0}
        measure:
          hearts: first(frames(was(global.hasAnkh) and not global.hasAnkh), global.plife)
          invincible: steps(frames(was(global.hasAnkh) and not global.hasAnkh), frames(oPlayer1.invincible == 0))
          invincible_set: most(write(oPlayer1.invincible))
          _worn: first(start(), global.hasAnkh)
        needs: _worn
    results:
      hearts: {unit: hearts, says: "$how {}.", words: [gives, heals, kiss, back, revives, revival]}
      drops: {unit: count, says: "The Kapala fills with {} drops of blood.", words: [drop, drops, blood]}
      invincibility:
        is: invincible_set
        unit: steps
        says: The Ankh sets the player's invincibility to {}.
        words: [invincible, invincibility]
        in-play: invincible
      invincible: {unit: steps, says: "The player can be hurt again {} after the Ankh revives him.", words: [hurt again]}

  fall:
    about: what a fall from a ledge does to the player
    for: [spelunker]
    parameters:
      tiles:
        choices: {"4": 4 tiles, "7": 7 tiles, "8": 8 tiles, "9": 9 tiles, "10": 10 tiles, "12": 12 tiles, "17": 17 tiles,
                  "18": 18 tiles, "19": 19 tiles, "20": 20 tiles, "27": 27 tiles, "28": 28 tiles, "29": 29 tiles}
        default: "12"
    level: &shaft |
      111111
      1@0001
      110~01
      111111
    repeat: {"~": $tiles rows}
    stocks: {hearts: 99}
    keys: >
      wait 2, right 60 until not grounded(oPlayer1), wait 200 until grounded(oPlayer1), wait 3,
      wait 600 until not oPlayer1.stunned
    measure:
      hearts: -change(global.plife)
      stun: most(frames(), oPlayer1.stunTimer)
      stunned_for: sum(frames(), stunned(oPlayer1))
      falling: most(frames(), oPlayer1.fallTimer)
      _fell: change(oPlayer1.y) > 16 * $tiles - 8
    needs: _fell
    control: "fall(Spelunker, tiles: 29).$result > 0"
    results:
      hearts:
        unit: hearts
        says: A fall of $tiles_words costs the player {}.
        says-not: A fall of $tiles_words costs the player no hearts.
        words: [fall, drop, costs, damage]
      stun:
        unit: steps
        says: A fall of $tiles_words gives the player a stun of {}, which counts down once he lies still.
        says-not: A fall of $tiles_words does not stun the player.
        words: [stun, stuns, stunned]
        in-play: stunned-for
      stunned-for:
        unit: steps
        says: A fall of $tiles_words leaves the player stunned for {} in all.
        says-not: A fall of $tiles_words does not leave the player stunned.
        words: [in all, gets up, recovers]
      falling: {unit: steps, says: "A fall of $tiles_words lasts {}.", words: [falling, lasts]}

  harmful-fall:
    about: the shortest fall from a ledge that hurts
    for: [spelunker]
    level: *shaft
    with: {height: 1}
    repeat: {"~": height rows}
    keys: wait 2, right 60 until not grounded(oPlayer1), wait 200 until grounded(oPlayer1), wait 3
    search: {for: height, from: 1, to: 29, until: harmed}
    measure: {harmed: hurt(oPlayer1)}
    results:
      least: {is: height, unit: tiles, says: "The shortest fall that hurts the player is {}.", words: [hurts, or more, at least]}
      safe: {is: height - 1, unit: tiles, says: "The player can fall {} unhurt.", words: [safe, safely, more than, up to]}

  kept:
    about: whether the player still has a thing that he took, after the exit or in a new game
    for: [equipment, weapon, rock, jar, skull, key, chest, crate, dice, flare, arrow, mattock-head, fish-bone, lamp,
          locked-chest, flare-crate]
    except: [whip]
    parameters:
      after: {choices: {exit: on the next level, new-game: in a new game, tutorial: in the game that follows the Tutorial},
              default: exit}
    scene: plain-level
    set: {has: oPlayer1.holdItem != 0 and name(oPlayer1.holdItem) == "$object", passage: next-level}
    steps:
      - do: |
          instance_activate_all();
          with (oEnemy) y -= 4000;
          with (oItem) y -= 4000;
          with (instance_create(oPlayer1.x, oPlayer1.y, $object)) { forSale = false; cost = 0; }
      - wait: 8
      - play: pick-up
      - wait: 2
      - start
      - play: $passage
    measure:
      has: last(frames(isLevel()), $has)
      _had: first(start(), $has)
    needs: _had
    variants:
      - {when: {after: new-game}, set: {passage: new-game}}
      - {when: {after: new-game}, unless: {thing: [equipment, shotgun]}, skip: one held item stands for all}
      - {when: {after: tutorial}, set: {passage: through-tutorial}}
      - {when: {after: tutorial}, unless: {thing: equipment}, skip: it is tried with what is worn}
      - {when: {thing: ankh, after: new-game}, skip: a death uses it up}
      - {when: {thing: ankh}, set: {has: global.hasAnkh}}
      - {when: {thing: cape}, set: {has: global.hasCape}}
      - {when: {thing: climbing-gloves}, set: {has: global.hasGloves}}
      - {when: {thing: compass}, set: {has: global.hasCompass}}
      - {when: {thing: hedjet}, set: {has: global.hasCrown}}
      - {when: {thing: jetpack}, set: {has: global.hasJetpack}}
      - {when: {thing: jordans}, set: {has: global.hasJordans}}
      - {when: {thing: kapala}, set: {has: global.hasKapala}}
      - {when: {thing: parachute}, set: {has: global.hasParachute}}
      - {when: {thing: paste}, set: {has: global.hasStickyBombs}}
      - {when: {thing: pitchers-mitt}, set: {has: global.hasMitt}}
      - {when: {thing: spectacles}, set: {has: global.hasSpectacles}}
      - {when: {thing: spike-shoes}, set: {has: global.hasSpikeShoes}}
      - {when: {thing: spring-shoes}, set: {has: global.hasSpringShoes}}
      - {when: {thing: udjat-eye}, set: {has: global.hasUdjatEye}}
    results:
      has:
        unit: yes/no
        says: A player who takes $a still has it $after_words.
        says-not: A player who takes $a no longer has it $after_words.
        words: [keeps, kept, until, next level, new game, left behind]
        control: kept(Compass).has

stats:
  ankh.revive: heals(Ankh).hearts
  ankh.revive-invincibility: heals(Ankh).invincibility
  bomb.start: starting-stocks(Spelunker).bombs
  bombs-and-ropes.tunnel-man-bombs: starting-stocks(Tunnel Man).bombs
  bombs-and-ropes.tunnel-man-ropes: starting-stocks(Tunnel Man).ropes
  damage.long-drop-stun: fall(Spelunker).stun
  health.bonus-room: bonus-room(Spelunker).hearts
  health.damsel-heal: heals(Damsel).hearts
  health.kiss-heal: heals(Kissing Parlor).hearts
  health.max: most-stocks(Spelunker).hearts
  health.start: starting-stocks(Spelunker).hearts
  health.tunnel-man-start: starting-stocks(Tunnel Man).hearts
  kapala.heal: heals(Kapala).hearts
  rope.start: starting-stocks(Spelunker).ropes
  spelunker.bombs: starting-stocks(Spelunker).bombs
  spelunker.hearts: starting-stocks(Spelunker).hearts
  spelunker.ropes: starting-stocks(Spelunker).ropes
