# How monsters move, wait and notice the player.
format: 2

phrases:
  infobox:
    - {say: "speed | <speed>", when: {this.stat: ["{subject}.speed", "{subject}.*-speed"]}, means: "{this.measured} == {this}"}
    - {say: "speed | <covers>", when: {subject: walker}}

  gait:
    - {say: "walks/walk/patrols [the way it faces]", set: {gait: walking}}
    - {say: "charges/charge", set: {gait: charging}}
    - {say: "flies/fly", set: {gait: flying}}
    - {say: "crawls/crawl", set: {gait: crawling}}
    - {say: "swims/swim", set: {gait: swimming}}
  # A walk that friction slows is given as whole pixels over several steps.
  covers:
    - say: <pixels:far> every/in <steps:time> [<covers-a-second>]
      means: "rounded(speed({who}, gait: walking).pace, 1) == rounded({far} / {time}, 1)"
  covers-a-second: [{say: '\( <per-second> \)', means: "speed({who}, gait: walking).pace == {this}"}]

  does:
    - {say: "flies/fly at <amount-of-speed:pace> [straight] toward/at the player <chase-range>", means: "speed({who}, gait: flying).pace == {pace}"}
    - {say: "drops/drop when/once/if <player-is> [below it ,] <under+>", when: {who: [spider, giant-spider]}}
    - {say: "waits/wait [for] <amount-of-time> [between jumps/leaps/hops]", likely: "state-time({who}, state: waiting).lasts == {this}"}
    - {say: "stands/stand for <amount-of-time>", likely: "state-time({who}, state: starting).lasts == {this}"}
    - stops/stop to stand <pausing-for> , and then <sets-off> , with <pause-odds> [and <stops-at-ledge>]
    - {say: "<gait> [at] [a speed of] <amount-of-speed> [<turning>]", means: "speed({who}, gait: {gait}).pace == {this}"}
    - covers/cover <covers>
    - turns/turn [<round>] <at-obstacle+> [, so it <never-falls>]
    - <never-falls>
    - {say: "stands/stand still <hemmed-in>", means: "at-obstacle({who}, obstacle: both-sides).stands-still"}
    - {say: "sets/set off [walking] in a random direction <when-made> [<turning>]", means: "starts-as({who}).random-direction"}
    - {say: "(stops to stand / pauses/pause / stands still) for <amount-of-time>", means: "pause({who}).lasts == {this}"}
    - say: has/have a <odds:odds> chance (each / on each / every / a / per) step of stopping/pausing [<pausing-for>]
      means: pause-odds({who}).chance == {odds}
    - {say: "sets/set off (again in a random direction / in a random direction again)", means: "after-pause({who}).random-direction"}
    - say: "(only acts/act/moves/move / acts/act/moves/move only) while/when (it/she/they <be>) on [the] screen [<just-off>]"
      means: acts-off-screen({who}).idle
    - {say: "<does-not> move/act (off [the] screen / while it 's/is off [the] screen)", means: "acts-off-screen({who}).idle"}
    - {say: "<reaction> when/once/while/if <player-is> within <length> [of it [ 's middle] / of its middle]", likely: "trigger-range({who}, reaction: {reaction}).range == {this}"}
    - {say: "waits/wait/rests/rest [for] <amount-of-time> [between jumps/leaps/hops]", likely: "state-time({who}, state: resting).lasts == {this}"}
    - jumps/jump/leaps/leap/hops/hop <leaping+>
  leaping:
    - {say: "(up/upward at <amount-of-speed> / at <amount-of-speed> up/upward)", likely: "jump({who}, leap: usual).up == {this}"}
    - {say: "(across/sideways at <amount-of-speed> / at <amount-of-speed> across/sideways)", likely: "jump({who}, leap: usual).across == {this}"}
  chase-range: [{say: "while <player-is> within <length>", likely: "trigger-range({who}, reaction: chasing).range == {this}"}]
  under:
    - {say: "within <length> of its middle across", likely: "trigger-range({who}, reaction: dropping, axis: across).range == {this}"}
    - {say: "within <length> of it", likely: "trigger-range({who}, reaction: dropping).range == {this}"}
  sets-off: [{say: "sets/set off again in a random direction", means: "after-pause({who}).random-direction"}]
  pause-odds: [{say: "a <odds> chance each/every/per step", means: "pause-odds({who}).chance == {this}"}]
  stops-at-ledge: [{say: "when it reaches [the edge of] a ledge", means: "at-obstacle({who}, obstacle: ledge).stops"}]
  pausing-for: [{say: "for <amount-of-time>", means: "pause({who}).lasts == {this}"}]
  when-made: ["as soon as it 's/is made", "when it 's/is made", "on its first step"]
  turning: [", turning [<round>] <at-obstacle+>"]
  at-obstacle:
    - {say: "([at] walls / at a wall / when it walks into a wall)", means: "at-obstacle({who}, obstacle: wall).turns"}
    - say: "([at] [the edges of] ledges / [when it] reaches [the edge of] a ledge / at [the edge of] a ledge)"
      means: "at-obstacle({who}, obstacle: ledge).turns"
  never-falls:
    - {say: "<does-not> walk/walks/fall/falls off (one / ledges / a ledge)", means: "not at-obstacle({who}, obstacle: ledge).falls"}
  hemmed-in: ["where it has a wall or a drop on both sides [<on-platform>]"]
  on-platform: [{say: ", as on a platform <tiles> wide", likely: "at-obstacle({who}, obstacle: platform).stands-still == ({this} == 1)"}]
  just-off:
    - {say: "or just off it", likely: ["acts-off-screen({who}).margin <= 32"]}
    - {say: "or less than <pixels> off it", likely: "acts-off-screen({who}).margin == {this}"}
  player-is: ["<the-player> (is/'s/are / comes/come/gets/get)"]
  reaction:
    - {say: "wakes/wake [up]", set: {reaction: waking}}
    - {say: "chases/chase <the-player>", set: {reaction: chasing}}
    - {say: "jumps/jump/leaps/leap/hops/hop [at/toward <the-player>]", set: {reaction: jumping}}
    - {say: "attacks/attack [<the-player>]", set: {reaction: attacking}}
    - {say: "flees/flee", set: {reaction: fleeing}}

  statement:
    - {say: "awake , <who> <does>", when: {who: bat}}
    - {say: "<like-most> it <idle-perhaps>", when: {pronoun: unclear, subject: monster}}
    - "(when/once/while/if) <player-is> within <length:range> [of it] , <who> <reacts>"
    - <like-most> <who> <idle>
    - {say: "<hemmed-in> , <who> stands still", means: "at-obstacle({who}, obstacle: both-sides).stands-still"}
    - {say: "standing beside a wall , <who> hops", means: "at-obstacle({who}, obstacle: any).hops"}
    - {say: "<whose> code sets its speed to <speed>", when: {who: walker}, likely: "speed({who}, gait: walking).set == {this}"}
    - {say: "when the/its pause ends , <who> sets off in a random direction [<as-new>]", means: "after-pause({who}).random-direction"}
    - {say: "<whose> animation runs at <number> speed while it stands still", means: "animation({who}).standing == {this}"}
    - {say: "a charging <thing:who> runs at <amount-of-speed> [the way it faces]", means: "speed({who}, gait: charging).pace == {this}"}
  as-new: [{say: ", as a new <thing> does on its first step", when: {this: "{who}"}, means: "starts-as({who}).random-direction"}]
  # Fourteen are more than half of the monsters.
  like-most:
    - say: like most/other monsters ,
      likely: "acts-off-screen(alien|bat|caveman|fire-frog|frog|hawkman|mantrap|monkey|skeleton|snake|spider|vampire|yeti|zombie, side: left).idle"
  reacts: [{say: <reaction>, likely: "trigger-range({who}, reaction: {reaction}).range == {range}"}]
  idle-perhaps:
    - {say: "only acts while it 's/is on [the] screen [<just-off>]", likely: "acts-off-screen({who}).idle"}
  idle:
    - {say: "only acts while it 's/is on [the] screen [<just-off>]", means: "acts-off-screen({who}).idle"}
