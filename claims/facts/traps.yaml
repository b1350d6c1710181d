# The idol's traps, the Boulder and Spikes.
format: 2

facts:
  idol-trap:
    about: what lifting a generated level's idol sets off
    for: [golden-idol]
    parameters:
      area:
        choices: {mines: the Mines, jungle: the Jungle, graveyard: a graveyard level, ice-caves: the Ice Caves,
                  temple: the Temple, pit: a sacrifice pit}
    scene: idol-lifted
    with: {area: $area}
    steps: [wait: 50, mark: soon, wait: 52]
    measure:
      boulders: count(create(oBoulder))
      ghosts: count(create(oGhost))
      crumbles: count(before(destroy(oTrapBlock, point_distance(x, y, idol_x, idol_y) < 90), mark("soon"))) > 0
      lowers: count(before(frames(moves(oCeilingTrap, down)), mark("soon"))) > 0
    variants:
      - when: {area: graveyard}
        measure:
          ghosts: count(before(create(oGhost), mark("soon")))
          skull: ever(held(oCrystalSkull)) and number(oGoldIdol) == number(oCrystalSkull)
    results:
      boulders:
        unit: count
        says: "The Boulders that come when the idol of $area_words is lifted: {}."
        says-not: No Boulder comes when the idol of $area_words is lifted.
        words: [boulder]
        control: "idol-trap(area: mines).boulders > 0"
      ghosts:
        unit: count
        says: "The Ghosts that come when the idol of $area_words is lifted: {}."
        says-not: No Ghost comes when the idol of $area_words is lifted.
        words: [ghost]
        control: "idol-trap(area: graveyard).ghosts > 0"
      crumbles:
        unit: yes/no
        says: The floor round the idol of $area_words crumbles when it is lifted.
        says-not: The floor round the idol of $area_words does not crumble when it is lifted.
        words: [floor, crumbles]
        control: "idol-trap(area: jungle).crumbles"
      lowers:
        unit: yes/no
        says: A Ceiling Trap comes down when the idol of $area_words is lifted.
        says-not: No Ceiling Trap comes down when the idol of $area_words is lifted.
        words: [ceiling]
        control: "idol-trap(area: temple).lowers"
      skull: {unit: yes/no, says: The only idol of $area_words is the Crystal Skull., words: [skull]}

  boulder-blast:
    about: a Bomb goes off beside a Boulder
    for: [boulder]
    parameters:
      luck: {choices: {first: only the first roll left to chance, won: every roll won, lost: every roll lost}}
    scene: attack-room
    set: {file: objects/oExplosion/collision_oBoulder.gml, rock: 'roll("$file:5", arg0 == 1)'}
    steps:
      - {force: $rock, to: $side}
      - do: instance_create(200, 128, oBoulder).bounced = true; instance_create(176, 140, oBomb).alarm[1] = 1
      - start
      - wait: 10
    measure:
      destroyed: count(destroy(oBoulder)) == 1
      pieces: count(within(create(oRubble), "$file:1-13"))
    variants:
      - {when: {luck: first}, scene: boulder-bombed, steps: [], rolls: [$rock], measure: {rock: count(create(oRock)) > 0}}
      - {when: {luck: won}, set: {side: 1}, measure: {most_rocks: count(create(oRock))}}
      - {when: {luck: lost}, set: {side: 2}, measure: {least_rocks: count(create(oRock))}}
    results:
      destroyed: {unit: yes/no, says: "With $luck_words for Rocks, a Bomb destroys a Boulder.", words: [destroys]}
      pieces: {unit: count, says: "With $luck_words for Rocks, a Boulder that is blown up leaves {} large pieces.", words: [pieces]}
      rock-odds: {unit: odds, is: odds(rock), says: "The odds that a piece of a Boulder brings a Rock are {}.", words: [rock]}
      most-rocks: {unit: count, says: "A Boulder that is blown up leaves at most {} Rocks.", words: [rocks, up to]}
      least-rocks:
        unit: count
        says: A Boulder that is blown up leaves at least {} Rocks.
        says-not: A Boulder that is blown up may leave no Rock.
        control: boulder-blast.most-rocks > 0

  boulder-smash:
    about: a Boulder rolls each way into a block that has Spikes on it
    for: [boulder]
    scene: rolling
    with: {ahead: brick, span: 0}
    each: {way: [-1, 1]}
    steps: [do: "instance_create(block.x, 112, oSpikes)", wait: 3]
    measure:
      block_goes: count(destroy(oBrick)) == 1 and number(block) == 0
      spikes_go: count(within(destroy(oSpikes), "objects/oBoulder/collision_oSolid.gml:16-23")) == 1 and number(oSpikes) == 0
      loss: first(destroy(oBrick), abs(oBoulder.xVel)) - first(after(write(oBoulder.xVel), destroy(oBrick)), abs(it))
    results:
      takes-spikes:
        unit: yes/no
        is: block_goes and spikes_go
        says: A rolling Boulder breaks a block, and the Spikes on it.
        says-not: A rolling Boulder does not break both a block and the Spikes on it.
        words: [smashes, spikes]
      loss: {unit: pixels a step, is: "rounded(loss, 6)", says: "A Boulder loses {} for each block that it breaks.", words: [loses]}

  death-row:
    about: a trap kills the player, and the game then writes its table of deaths, in which only the rows above 0 have names
    for: [boulder, spikes]
    set: {named: 'within(call(file_text_write_string), "scripts/scrWriteStats.gml:157-168")'}
    measure:
      rows: list($named, string_copy(arg1, 2, 10))
      shown: first(after(call(file_text_write_string), $named), arg1)
      times: count(write(global.miscDeaths))
      kills: dies(oPlayer1) and count(write(global.plife, it > 0)) == 0
    variants:
      - when: {thing: boulder}
        scene: arena
        each: {falls: [0, 1]}
        steps:
          - do: global.plife = 99; instance_create(240 - 40 * falls, 128 - 48 * falls, oBoulder)
          - start
          - {wait: 90, until: dies(oPlayer1)}
          - wait: 1
          - do: game_end()
          - wait: 1
        measure: {inside: "first(write(global.plife), collision_point(oPlayer1.x, oPlayer1.y, oBoulder, 0, 0) > 0)"}
      - when: {thing: spikes}
        scene: plain-level
        steps:
          - wait: 8
          - do: global.plife = 99; row = oPlayer1.y - 7; instance_create(oPlayer1.x - 8, row, oSpikes)
          - start
          - {wait: 12, until: dies(oPlayer1), keep: oPlayer1.y = row}
          - wait: 1
          - do: game_end()
          - wait: 1
    results:
      rows: {unit: text, says: "A death by $a is counted in the statistics under {}.", words: [statistics, row]}
      kills:
        unit: yes/no
        says: One blow of $a kills a player who has 99 hearts.
        says-not: One blow of $a does not kill a player who has 99 hearts.
        words: [kills, every heart]
      once:
        unit: yes/no
        is: kills and times == 1 and shown == "1"
        says: A death by $a is counted once.
        says-not: A death by $a is not counted just once.
        words: [counted]
      inside: {unit: yes/no, is: inside == 1, says: The player's middle is inside $a when it kills him., words: [middle, inside]}

  impale-speed:
    about: the speed of a fall at which Spikes kill it, found by search
    for: [caveman, damsel, snake]
    scene: attack-room
    steps: [do: "instance_create(160, 64, oSpikes); instance_create(160, 60, $object).yVel = fall / 10", start, wait: 1]
    search: {for: fall, from: 1, to: 64, until: struck}
    measure: {struck: count(write(oEnemy.hp)) > 0, left: first(write(oEnemy.hp))}
    variants:
      - when: {thing: damsel}
        scene: damsel-perils
        with: {peril: oSpikes}
        steps: []
        search: {for: fall, from: 0, to: 60, until: struck}
        measure: {struck: dies(oDamsel), left: ""}
    results:
      speed: {unit: pixels a step, is: (fall - 1) / 10, says: "Spikes kill $a that falls faster than {}.", words: [faster than, falling]}
      left:
        unit: hit points
        says: Spikes leave $a with {}.
        says-not: Spikes leave $a with no hit points.
        words: [set to]
        control: health($name).hit-points > 0

  spikes-cleared:
    about: a block is broken on a level with two Spikes, of which one then has nothing under it
    for: [spikes]
    parameters:
      by: {choices: {mattock: A Mattock's dig, bomb: A Bomb's blast, support: The loss of their own block}}
    level: |
      111111111111
      10000000^001
      100000000001
      1(@0100000^1
      111111111111
    measure:
      removed: count(within(destroy(oSpikes), "$lines"))
      left: number(oSpikes) == 1 and any(oSpikes, not is_open(x + 8, y + 24))
    variants:
      - when: {by: mattock}
        keys: left 20, lift, right 24, start, attack 1, wait 16
        set: {lines: "objects/oMattockHit/other_animation_end.gml:30-36"}
      - when: {by: bomb}
        stocks: {hearts: 99}
        keys: start, down+bomb 1, wait 125
        set: {lines: "objects/oExplosion/collision_oSolid.gml:22-28"}
      - when: {by: support}
        level: |
          111111111111
          100000000001
          1@00^00000^1
          111111111111
          111111111111
        steps: [do: "instance_create(lowest(oSpikes, x) + 8, lowest(oSpikes, y) + 24, oExplosion)", start, wait: 2]
        set: {lines: "objects/oSolid/destroy.gml:9-13"}
    results:
      only-loose:
        unit: yes/no
        is: removed == 1 and left
        says: $by_words removes the Spikes that have nothing under them, and no others.
        says-not: $by_words does not remove just the Spikes that have nothing under them.
        words: [spikes, nothing under]
