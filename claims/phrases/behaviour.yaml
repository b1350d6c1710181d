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

  does: [<moves>]
  moves:
    - {say: "flies/fly/drifts/drift/floats/float [straight] toward/at the player at <amount-of-speed:pace> [<chase-range>]", likely: "speed({who}, gait: flying).pace == {pace}"}
    - say: <keeps-still> until <player-is> within <length:range> [of it] [<between-edges>] [, [and] then <reacts>]
      when: {who: [frog, fire-frog, zombie]}
      likely: "trigger-range({who}, reaction: jumping).range == {range}"
    - {say: "darts/dart [off] at <amount-of-speed>", likely: "speed({who}, gait: darting).set == {this}"}
    - {say: "flies/fly at <amount-of-speed:pace> [straight] toward/at the player <chase-range>", means: "speed({who}, gait: flying).pace == {pace}"}
    - {say: "drops/drop when/once/if <player-is> [below it ,] <under+>", when: {who: [spider, giant-spider]}}
    - {say: "waits/wait [for] <amount-of-time> [between jumps/leaps/hops] <after-wait>", likely: "state-time({who}, state: waiting).lasts == {this}"}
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
    - jumps/jump/leaps/leap/hops/hop [<aimed>] <leap-kind> <leaping+> [[,] <aimed>]
    - {say: "charges/charge/runs/run at <amount-of-speed> [the way it faces] , turning [only] at walls", likely: ["speed({who}, gait: charging).pace == {this}", "at-obstacle({who}, obstacle: wall, gait: charging).turns", "not at-obstacle({who}, obstacle: ledge, gait: charging).turns"]}
  keeps-still: ["(sits/sit/stands/stand/stays/stay still / <does-not> move/moves)"]
  # It is how the range of a monster that jumps is measured.
  between-edges: [", (counting/counted/measured from/between (the edges of the two / their edges) / edge to edge)"]
  after-wait: [{say: "", set: {leap: first}}]
  leap-kind:
    - {say: "", when: {leap: first}}
    - {say: "", unless: {leap: first}, set: {leap: usual}}
  aimed: [{say: "at/toward/towards/after (<the-player> / <near-player>)", likely: "jump-aim({who}).toward"}]
  near-player: [{say: a nearby player, likely: "trigger-range({who}, reaction: jumping).range > 0"}]
  leaping:
    - {say: "(up/upward at <amount-of-speed> / [at] <amount-of-speed> [,] up/upward)", likely: "jump({who}, leap: {leap}).up == {this}"}
    - {say: "(across/sideways at <amount-of-speed> / [at] <amount-of-speed> across/sideways)", likely: "jump({who}, leap: {leap}).across == {this}"}
  jumps-again:
    - say: jumps/leaps/hops [<aimed>] again each time it lands [, <leap-kind> <leaping+>] [, <waits-instead>]
      when: {who: [spider, giant-spider]}
      likely: "trigger-range({who}, reaction: jumping).range == {range}"
  waits-instead: [{say: "with a <odds> chance [each time] of (stopping to wait / waiting) [again] instead", likely: "jump-odds({who}).chance == {this}"}]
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
    - {say: "(charges/charge [<the-player>] / starts/start charging)", set: {reaction: charging}}
    - {say: "darts/dart [straight] away [from <the-player>]", set: {reaction: fleeing}}
    - {say: "(jumps/jump/leaps/leap/hops/hop / starts/start jumping/hopping) [at/toward <the-player>]", set: {reaction: jumping}}
    - {say: "attacks/attack [<the-player>]", set: {reaction: attacking}}
    - {say: "flees/flee", set: {reaction: fleeing}}

  statement:
    - {say: "awake , <who> <does>", when: {who: bat}}
    - <perhaps-it> <moves> <moves-more*>
    - "(when/once/while/if) <player-is> within <length:range> [of it] , <mover> (<reacts> / <jumps-again>)"
    - within <length:range> of <the-player> , <mover> <reacts>
    - <like-most> <mover> <idle>
    - each jump/leap/hop (starts [from the ground] / leaves the ground / goes) <leap-kind> <leaping+> [[,] <aimed>]
    - {say: "(when it lands / after each jump/leap/hop/landing / between jumps/leaps/hops) , <mover> rests/waits [for] <amount-of-time>", likely: "state-time({who}, state: resting).lasts == {this}"}
    - say: every <amount-of-time:period> [while it stands or walks] , <mover> sends <sight-check>
      likely: "sight({who}).period == {period}"
    - {say: "<hemmed-in> , <who> stands still", means: "at-obstacle({who}, obstacle: both-sides).stands-still"}
    - {say: "standing beside a wall , <who> hops", means: "at-obstacle({who}, obstacle: any).hops"}
    - {say: "(<whose> / <perhaps-it>) code sets its speed to <speed>", when: {who: walker}, likely: "speed({who}, gait: walking).set == {this}"}
    - {say: "when the/its pause ends , <who> sets off in a random direction [<as-new>]", means: "after-pause({who}).random-direction"}
    - {say: "<whose> animation runs at <number> speed while it stands still", means: "animation({who}).standing == {this}"}
    - {say: "a charging <thing:who> runs at <amount-of-speed> [the way it faces]", means: "speed({who}, gait: charging).pace == {this}"}
  as-new: [{say: ", as a new <thing> does on its first step", when: {this: "{who}"}, means: "starts-as({who}).random-direction"}]
  # Fourteen are more than half of the monsters.
  like-most:
    - say: like most/other monsters ,
      likely: "acts-off-screen(alien|bat|caveman|fire-frog|frog|hawkman|mantrap|monkey|skeleton|snake|spider|vampire|yeti|zombie, side: left).idle"
  reacts: [{say: <reaction>, likely: "trigger-range({who}, reaction: {reaction}).range == {range}"}]
  mover: [<who>, <perhaps-it>]
  moves-more: ["(<joint> / [,] but) [it/they] <moves>"]
  sight-check: ["a/an [invisible] sight check [flying] ahead [of it] [<sight-speed>] [<sight-blocked>]"]
  sight-speed: [{say: "at <amount-of-speed>", likely: "sight({who}).flight == {this}"}]
  sight-blocked: [{say: ", which stops at the first block [in its way]", likely: "not sight({who}, view: blocked).charges"}]
  idle:
    - {say: "only acts/moves while it 's/is on [the] screen [<just-off>]", means: "acts-off-screen({who}).idle"}
