# What each attack and hazard does to a monster, a Damsel or a Shopkeeper. The stagings are in replays/attacks.yaml.
format: 2

groups:
  victim: [alien, alien-boss, bat, caveman, dead-fish, fire-frog, frog, ghost, giant-spider, hawkman, magma-man, mantrap,
    megamouth, monkey, piranha, scarab, skeleton, snake, spider, tomb-lord, ufo, vampire, yeti, yeti-king, zombie, damsel,
    shopkeeper]
  stunnable: [caveman, hawkman, mantrap, vampire, yeti, damsel, shopkeeper]
  missile: [rock, jar, skull, dice, arrow, fish-bone, chest, crate, flare, key, lamp, golden-idol]

facts:
  damage:
    about: what one attack or hazard does to a victim that has all its hit points
    for: [victim]
    parameters:
      by:
        things: [missile]
        choices:
          whip: the Whip
          machete: a Machete
          mattock: a Mattock
          whip-wind-up: the Whip's wind-up
          machete-wind-up: a Machete's wind-up
          mattock-wind-up: a Mattock's wind-up
          stomping: a stomp from a short drop
          spike-shoes: a stomp in Spike Shoes from a short drop
          thrown-monster: a stunned monster thrown into it
          pistol: a Pistol's bullet
          shotgun: a Shotgun's pellet
          bow: an arrow from a Bow
          sceptre: the Sceptre's wave
          bomb: a Bomb's explosion
          spear-trap: a Spear Trap's spears
          spikes: a fall onto Spikes
          lava: standing in Lava
          deep-lava: Lava over its head
          water: Water over its head
          inside-block: being inside solid ground
          boulder: a rolling Boulder
        sets:
          any thrown: [missile]
          throwing: [rock]
          bullet: [pistol, shotgun]
          wind-up: [whip-wind-up, machete-wind-up, mattock-wind-up]
      state:
        choices: {normal: as it comes, stunned: stunned, hanging: hanging}
        default: normal
    scene: attack-room
    set:
      form: $object
      tool: noone
      manner: $way
      extra: ""
      who: $a
      attack: $by_words
      hits: write($form.hp, id == victim)
      down: "98"
      tried_on: "damage(Snake, by: $by)"
      gone: destroy($form, id == victim)
      spent: destroy($blow, distance_to_object(victim) < 4)
      # A hanging spider that drops is replaced by its other form.
      vanished: (or_else(first($gone, self.hp), 0) >= 1 and $stays_itself)
      stays_itself: "true"
      killed: >-
        (or_else(least($hits), full) < 1 and (or_else(first($gone, self.hp), 1) < 1 or any(victim, self.status >= 98)))
        or (count($gone) > 0 and change(global.kills) > 0)
    steps:
      - do: form = $form; pose = "$state"; way = "$manner"; tool = $tool; $extra
      - play: attack-begun
      # It needs a tile of room to drop into.
      - if: form == oGiantSpiderHang
        do: ground -= 16; oPlayer1.y -= 16; instance_create(oPlayer1.x - 10, ground, oBlock)
      - start
      - play: attack-by-$way
      - play: aftermath
    measure:
      lost: full - or_else(first($hits), full)
      in_all: full - or_else(least($hits), full)
      harmed: or_else(least($hits), full) < full or $vanished
      dies: $killed
      removed: $vanished and change(global.kills) == 0
      stunned: count(write($form.status, id == victim and it == $down)) > 0 and ever(stunned(victim))
      _touched: ever(touches($form, $blow)) or count($spent) > 0
      _changed: count($gone) > 0 or or_else(least($hits), full) < full
    needs: _touched or _changed
    variants:
      - {when: {state: stunned}, unless: {thing: stunnable}, skip: it is never stunned}
      - {when: {state: stunned, by: [spike-shoes, shotgun, bow, sceptre, spikes, lava, deep-lava, water, boulder]},
         skip: it is measured on one that is not stunned}
      - {when: {state: hanging}, unless: {thing: [spider, giant-spider]}, skip: it has no hanging form}
      - {when: {state: hanging}, unless: {by: [whip, machete, rock, bullet, bomb, inside-block]}, skip: it would drop first}
      - {when: {by: [crate, flare, key, lamp, golden-idol]}, unless: {thing: caveman, state: normal}, skip: "it hits as a Rock, an Arrow or a Chest does"}
      - {when: {thing: magma-man, by: spikes}, skip: it turns into magma as soon as it leaves the ground}
      - {when: {thing: scarab, by: [stomping, spike-shoes]}, skip: a touch collects it}
      - {when: {thing: shopkeeper, state: stunned, by: [machete-wind-up, dice]}, skip: its staging is not reliable}
      - {when: {thing: ghost, by: spear-trap}, skip: it does not set the trap off}
      - {when: {state: hanging}, set: {form: $placed, stays_itself: count(create($object)) == 0}}
      - {unless: {state: normal}, set: {who: a $state $name}}
      - {when: {thing: damsel}, set: {down: "2"}}
      - {when: {by: any thrown}, set: {way: missile, manner: throw, tool: $by_object, blow: $by_object, attack: "a thrown $by_name"}}
      - {when: {thing: giant-spider, state: hanging, by: any thrown}, set: {way: late-missile}}
      - {when: {by: whip}, set: {way: swing, blow: oWhip}}
      - {when: {by: machete}, set: {way: swing, tool: oMachete, blow: oSlash}}
      - {when: {by: mattock}, set: {way: swing, tool: oMattock, blow: oMattockHit}}
      - {when: {by: whip-wind-up}, set: {way: swing, manner: wind-up, blow: oWhipPre}}
      - {when: {by: machete-wind-up}, set: {way: raised-blade, manner: wind-up, tool: oMachete, blow: oMachetePre}}
      - {when: {by: mattock-wind-up}, set: {way: swing, manner: wind-up, tool: oMattock, blow: oMattockPre}}
      - {when: {by: [stomping, spike-shoes]}, set: {way: stomp, blow: oPlayer1}}
      - {when: {by: spike-shoes}, set: {extra: global.hasSpikeShoes = true}}
      - {when: {by: thrown-monster}, set: {way: missile, manner: throw, tool: oCaveman, blow: lifted}}
      # It would eat a Caveman.
      - {when: {by: thrown-monster, thing: mantrap}, set: {way: thrown-hawkman, tool: noone}}
      - {when: {by: bullet}, set: {way: missile, tool: $by_object, blow: oBullet}}
      - {when: {by: bow}, set: {way: missile, tool: oBow, blow: oArrow}}
      - {when: {by: sceptre}, set: {way: missile, tool: oSceptre, blow: oPsychicWaveP}}
      - {when: {by: bomb}, set: {way: bomb, blow: oExplosion}}
      - {when: {by: spear-trap}, set: {way: spears, blow: oSpearsLeft}}
      - {when: {by: spikes}, set: {way: spikes, blow: oSpikes}}
      - {when: {by: boulder}, set: {way: boulder, blow: oBoulder}}
      - {when: {by: [lava, deep-lava, water, inside-block]}, set: {way: filling, extra: filling = $blow; depth_in_tiles = $rows}}
      - {when: {by: lava}, set: {blow: oLava, rows: "1"}}
      # One tile of it is over her head already.
      - {when: {by: lava, thing: damsel, state: normal}, set: {way: sinking}}
      - {when: {by: deep-lava}, set: {blow: oLava, rows: "3", tried_on: "damage(Snake, by: lava)"}}
      - {when: {by: water}, set: {blow: oWaterSwim, rows: "3", tried_on: "damage(Snake, by: lava)"}}
      - {when: {by: inside-block}, set: {blow: oBlock, rows: "2"}}
      - {when: {by: [stomping, spike-shoes, thrown-monster]}, set: {spent: "destroy(oPlayer1)"}}
      # A swing that only grazes the victim's box may miss its shape.
      - when: {by: [whip, machete, mattock, wind-up]}
        measure: {_touched: "ever(any($blow, place_meeting(x, y, $form)))"}
      # Only the first pellet counts.
      - {when: {by: shotgun}, measure: {dies: "or_else(first($hits), full) < 1 and ($killed)"}}
      - when: {by: shotgun, thing: [yeti, shopkeeper]}
        measure: {stunned: "count(write($form.status, id == victim and it == $down)) > 0 and first($hits) >= 1"}
      # She has the stunned status while she falls.
      - {when: {thing: damsel, by: [spikes, lava]}, measure: {stunned: ""}}
      # These set its hit points, sometimes far below 0.
      - {when: {by: [inside-block, boulder]}, measure: {lost: "full - max(0, or_else(first($hits), full))"}}
      # One that is destroyed outright loses all that it had.
      - when: {thing: [stunnable], by: [inside-block, boulder]}
        measure: &outright {lost: "full - max(0, or_else(first($hits), full * (1 - $vanished)))"}
      # An arrow takes its hit points from a Vampire in two parts.
      - {when: {by: [arrow, bow]}, measure: {lost: "full - or_else(least($hits), full)"}}
      - {when: {thing: ufo, by: [any thrown, bow, thrown-monster]}, measure: *outright}
      - {when: {by: [any thrown, bow, thrown-monster, stomping, spike-shoes, bullet, bomb, spikes, lava, deep-lava, water, inside-block, boulder, sceptre]},
         measure: {in_all: ""}}
      # Its hit points are also its timer, and fall by one a step.
      - when: {thing: magma-man}
        set:
          blows: where(changes(frames(number(victim) > 0), total(victim, self.hp)), it < -1)
          fades: any(victim, self.status == 99)
        measure:
          lost: -or_else(first($blows), -1) - 1
          in_all: ""
          harmed: count($blows) > 0 or count($gone) > 0 or $fades
          dies: ever($fades)
          _changed: count($blows) > 0 or count($gone) > 0
      # All the pellets strike in one step. The others end it without a blow.
      - {when: {thing: magma-man, by: [shotgun, bomb, inside-block, boulder]}, measure: {lost: ""}}
    results:
      lost:
        unit: hit points
        says: One hit of $attack takes {} from $who.
        says-not: $attack takes no hit points from $who.
        words: [damage, takes, loses, hit, each]
        control: "$tried_on.lost > 0"
      in-all:
        unit: hit points
        says: One whole strike of $attack takes {} in all from $who.
        says-not: A whole strike of $attack takes no hit points from $who.
        words: [swing, in all, at most, up to]
        control: "$tried_on.in-all > 0"
      harmed:
        unit: yes/no
        says: $who is harmed by $attack.
        says-not: $who is not harmed by $attack.
        words: [hurt, hurts, harm, damaged, nothing]
        control: "$tried_on.harmed"
      dies:
        unit: yes/no
        says: $who is killed at once by $attack.
        says-not: $who is not killed at once by $attack.
        words: [kills, killed, dies, survives]
        control: "damage(Snake, by: whip).dies"
      removed:
        unit: yes/no
        says: $who is removed by $attack, with hit points left and no kill counted.
        says-not: $who is not removed alive by $attack.
        words: [removes, removed, vanishes, destroyed]
        control: "damage(Snake, by: deep-lava).removed"
      stunned:
        unit: yes/no
        says: $who is stunned by $attack.
        says-not: $who is not stunned by $attack.
        words: [stuns, stunned, stunning]
        control: "damage(Caveman, by: whip).stunned"

stats:
  whip.damage: "damage(Caveman, by: whip).lost"
  whip.wind-up-damage: "damage(Caveman, by: whip-wind-up).lost"
  machete.damage: "damage(Caveman, by: machete).lost"
  machete.wind-up-damage: "damage(Caveman, by: machete-wind-up).lost"
  mattock.damage: "damage(Caveman, by: mattock).lost"
  mattock.wind-up-damage: "damage(Caveman, by: mattock-wind-up).lost"
  pistol.damage: "damage(Shopkeeper, by: pistol).lost"
  shotgun.damage: "damage(Shopkeeper, by: shotgun).lost"
  sceptre.damage: "damage(Shopkeeper, by: sceptre).lost"
  bomb.damage: "damage(Megamouth, by: bomb).lost"
  arrow.damage: "damage(Caveman, by: arrow).lost"
  fish-bone.damage: "damage(Caveman, by: fish-bone).lost"
  flare.damage: "damage(Caveman, by: flare).lost"
  lamp.damage: "damage(Caveman, by: lamp).lost"
  rock.damage: "damage(Caveman, by: rock).lost"
  jar.damage: "damage(Vampire, by: jar).lost"
  skull.damage: "damage(Vampire, by: skull).lost"
