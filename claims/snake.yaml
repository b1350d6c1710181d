# Phrases read the infobox's stats, the table of attacks and the stock sentences, so those are not here.
format: 2
page: snake
claims:
  The Snake is a / FAQ > per bite / has no poison: hurts-player.hearts == $1
  infobox > Behaviour: [at-obstacle(obstacle: wall|ledge).turns, speed(gait: walking).pace > 0]
  lead > it dies to any / FAQ > A Snake has:
    - health.hit-points == $1
    - damage(by: whip|stomping|rock|pistol|shotgun|bomb, state: normal).dies
  A Snake walks along: speed(gait: walking).pace == $1
  Where it has a: at-obstacle(obstacle: both-sides).stands-still
  While walking it has:
    - pause-odds.chance == $1
    - {fact: pause.lasts == $2, <<: &pause {known: "the counter is set to 20–50, and it stands for two steps more",
       words: 20–50 steps (0.67–1.67 seconds), fix: 22–52 steps (0.73–1.73 seconds), finding: snake-pause}}
    - {<<: *pause, fact: first-pause.lasts == $2, says: "In play, a Snake that stops stands still for 22–52 steps."}
  When the pause ends: after-pause.random-direction
  as a new Snake: [starts-as.random-direction, starts-as.first-step == $1]
  A Snake only acts: [acts-off-screen.margin == $1, acts-off-screen.idle]
  caption > Snake bite / A snake slithers up: {clip: snake/bite, expect: [ever(moves(left) and not touches(oPlayer1)), ever(touches(oPlayer1) and hurt(oPlayer1)), change(global.plife) == -1]}
  The clip shows a: {clip: snake/bite, expect: ["first(frames(), global.plife) == $1", "last(frames(touches(oPlayer1)), global.plife) == $2"]}
  The first clip shows / caption > Snake stomp / caption > The player drops onto:
    {clip: snake/stomp, expect: ["ever(dies(Snake) and was(oPlayer1.yVel) != 0)", 'count(within(write(oSnake.hp), "objects/oEnemy/collision_oCharacter.gml:6-13")) > 0']}
  The second shows a / Rock thrown at a / The player throws a:
    {clip: snake/thrown-rock, expect: [ever(held(oRock)), dies(Snake), 'count(within(write(oSnake.hp), "objects/oItem/step.gml:256-344")) > 0']}
  A Spear Trap's spears:
    - damage(by: spear-trap, state: normal).lost == $1
    # A Snake dies at the first step, so one is given more hit points to show all the steps of a strike.
    - {level: "@1\n11\n01]n1\n01111", steps: [do: oSnake.hp = 9, start, wait: 45], expect: count(write(oSnake.hp)) == $2}
  A Snake that Spikes:
    - not counts-as-kill(by: hazard).counted
    - counts-as-kill(by: player).counted
    - unchecked: the quotation is a comment in the code, which no source query reads
  and one that lava:
    - {level: "@1l1\n1101\n0111", steps: [do: "instance_create(48, 32, oSnake)", wait: 3], expect: [goes(Snake), count(create(oBlood)) == 0, change(global.kills) == 0]}
    - {level: "@1l1\n11l1\n0111", steps: [do: "instance_create(48, 32, oSnake)", wait: 3], expect: [goes(Snake), count(create(oBlood)) == 0],
       caveat: "With lava at its feet as well, it also dies and bleeds on the step on which it is removed."}
  Each solid block with:
    - spawn-odds(area: mines, spot: ground).odds == $1
    - spawn-spots(area: mines).every-spot
    - spawn-spots(area: mines).only-there
  A Mines level may:
    - feature-odds(snake-pit, level: mines).odds == $2
    - scene: plain-level
      with: {snakes: true}
      seeds: 12
      measure:
        fits: count(roll("scripts/scrLevelGen.gml:148", global.roomPath[i, j] + global.roomPath[i, j + 1] + global.roomPath[i, j + 2] == 0))
        rooms: list(within(write(global.roomPath), "scripts/scrLevelGen.gml:138-185"))
        pits: count(write(global.roomPath, it == 7))
      expect: [most(pits) == $1, {pits > 0: 'fits > 0 and (rooms == "7, 8, 9" or rooms == "7, 8, 8, 9")'}]
  Each snake tile in:
    - spawn-odds(area: mines, spot: snake-pit).odds == $1
    - room-contents(Big Ruby, place: snake-pit).count == $3
    - scene: plain-level
      with: {snakes: true}
      setup: [{force: 'roll("scripts/scrRoomGen.gml:464")', to: arg1}]
      steps: [require: global.snakePit]
      expect: ['count(within(create(oSnake, planned_room(x, y) == 9), "scripts/scrInitLevel.gml:150-164")) == $2', 'count(roll("scripts/scrRoomGen.gml:464", planned_room(x, y) == 8)) > 0']
  Such a level opens:
    - level-message(snake-pit).message == $1
    - level-message(snake-pit, light: dark).message == $2
    - level-message(snake-pit, light: dark).next == $1
  A broken Jar makes:
    - drop-odds(Jar, item: snake).roll == $1
    - scene: jar-cracked
      with: {open_line: 15}
      rolls: ['roll("objects/oJar/collision_oWhip.gml:15")']
      expect: odds(count(create(oSnake)) > 0) == $1
    - drops(Jar, cause: thrown|whipped).kinds == [Gold Chunk, Gold Nugget, Big Emerald, Big Sapphire, Big Ruby, Spider, Snake]
  yellow balls which: hatches(Olmec).kinds == [Bat, Spider, Snake, Frog, Fire Frog]
  A Snake never walks:
    - not at-obstacle(obstacle: ledge).falls
    - {level: "@1\n11\n000n\n0001", steps: [wait: 9], expect: stays(Snake), control: {level: "@1\n11\n000n\n00111"}, <<: &shift {words: never moves,
       known: "a new Snake starts with a push to the right, and then walks back", says: A new Snake shifts a few pixels before it settles., finding: snake-first-push}}
    - {<<: *shift, scene: open-floor, steps: [do: "instance_create(160, 112, oBlock); instance_create(160, 96, oSnake)", wait: 9], expect: stays(Snake), control: "speed(gait: walking).pace > 0"}
  After a bite the: hurts-player.invincible == $1
  A Snake off screen: acts-off-screen.idle
  The Snake uses its:
    miscited: {"objects/oSnake/step.gml:88-96": these lines are the comment that the sentence before describes}
    scene: pen
    tiles: {"?": oSnake}
    keys: wait 400 until moves(left), wait 2, wait 400 until moves(right), wait 2
    expect: ['distinct(call(draw_sprite_ext, object_index == oSnake), arg0 == sSnakeWalkL and arg4 == 1 - 2 * (facing == RIGHT)) == "1"', moves(left), moves(right)]
  Touching a Snake costs: [hurts-player.hearts == $1, hurts-player.knocked-away, hurts-player.invincible == $2]
  Mostly in the Mines levels: [levels(Mines).numbers == $1, found-in(place: mines|snake-pit).found, not found-in(place: jungle|ice-caves|temple|olmecs-lair).found]
  FAQ > The Tutorial has: placed-in(room: tutorial).count == $1
  Hit it once with: [blows-to-kill(by: whip|machete|pistol).blows == $1, "damage(by: stomping|rock|bomb, state: normal).dies"]
  Anywhere else one can: ["drops(Jar, cause: thrown|whipped).kinds has [Snake]", "hatches(Olmec).kinds has [Snake]"]
