# How monsters move, wait and notice the player.
format: 2

phrases:
  infobox:
    - {say: "speed | <speed>", when: {this.stat: ["{subject}.speed", "{subject}.*-speed"]}, means: "{this.measured} == {this}"}
    - {say: "speed | <covers>", when: {subject: walker}}

  gait:
    - {say: "walks/walk/patrols [along the ground] [the way it faces]", set: {gait: walking}}
    - {say: "flies/fly", set: {gait: flying, unsure: gait}}
    - {say: "crawls/crawl", set: {gait: crawling}}
    - {say: "swims/swim", set: {gait: swimming, unsure: gait}}
  # A walk that friction slows is given as whole pixels over several steps.
  covers:
    - say: <pixels:far> every/in <steps:time> [<covers-a-second>]
      means: "rounded(speed({who}, gait: walking).pace, 1) == rounded({far} / {time}, 1)"
  slowed:
    - {say: "friction takes <per-step> off [it/that] [each step] [before it moves]", likely: "stride({who}).taken == {this}"}
    - {say: "friction [then] cuts that/it to <per-step> [each step]", likely: "stride({who}).kept == {this}"}
    - {say: "the game moves it in whole pixels [, <by-turns>]", likely: "stride({who}).whole"}
  by-turns:
    - say: <speed:base> and <number:more> more every <ordinal> step
      likely: ["rounded(speed({who}, gait: walking).pace, 1) == rounded({base} + {more} / {this}, 1)", "stride({who}).longest == {base} + {more}"]
  per-step: [<number>, <speed>]
  covers-a-second: [{say: '\( <per-second> \)', means: "speed({who}, gait: walking).pace == {this}"}]

  does: [<not-charging> <moves>, <while-charging>]
  not-charging: [{say: "", unless: {gait: charging}}]
  moves:
    - {say: "flies/fly/drifts/drift/floats/float [straight] toward/at <the-player> at <amount-of-speed:pace> [<chase-range>]", likely: "speed({who}, gait: flying).pace == {pace}"}
    - say: <keeps-still> until <player-is> within <length:range> [of it] [<between-edges>] [(, [and] then / ; then) [it] [<croaks> and] <reacts> [, <leap-kind> <leaping+>]]
      when: {who: [frog, fire-frog, zombie, "*|frog"]}
      likely: "trigger-range({who}, reaction: jumping).range == {range}"
    - {say: "darts/dart [off] at <amount-of-speed>", likely: "speed({who}, gait: darting).set == {this}"}
    - {say: "flies/fly at <amount-of-speed:pace> [straight] toward/at the player <chase-range>", means: "speed({who}, gait: flying).pace == {pace}"}
    - {say: "drops/drop when/once/if <player-is> [below it ,] <under+>", when: {who: [spider, giant-spider]}}
    - {say: "waits/wait [for] <amount-of-time> [between jumps/leaps/hops] <after-wait>", likely: "state-time({who}, state: waiting).lasts == {this}"}
    - {say: "stands/stand for <amount-of-time>", likely: "state-time({who}, state: starting).lasts == {this}"}
    - {say: "<gait> [at] [a speed of] [a steady] <amount-of-speed> [<turning>]", means: "speed({who}, gait: {gait}).pace == {this}"}
    - covers/cover <covers>
    - turns/turn [<round>] <at-obstacle+> [, so it <never-falls>]
    - <never-falls>
    - {say: "stands/stand still <hemmed-in>", means: "at-obstacle({who}, obstacle: both-sides).stands-still"}
    - {say: "(sets/set off [walking] / starts walking) in a random direction <when-made> [<turning>]", means: "starts-as({who}).random-direction"}
    - {say: "(stops to stand / pauses/pause / stands still) for <amount-of-time>", means: "pause({who}).lasts == {this}"}
    - say: has/have a <odds:odds> chance (each / on each / every / a / per) step of stopping/pausing [<pausing-for>]
      means: pause-odds({who}).chance == {odds}
    - {say: "sets/set off (again in a random direction / in a random direction again)", means: "after-pause({who}).random-direction"}
    - say: "(only acts/act/moves/move / acts/act/moves/move only) [while/when (it/she/he/they <be>)] on [the] screen [<just-off>]"
      means: acts-off-screen({who}).idle
    - {say: "<does-not> move/act (off [the] screen / while it 's/is off [the] screen)", means: "acts-off-screen({who}).idle"}
    - {say: "<reaction> when/once/while/if <player-is> within <length> [of it [ 's middle] / of its middle]", likely: "trigger-range({who}, reaction: {reaction}).range == {this}"}
    - {say: "<reaction> within <length> [of <the-player>]", unless: {who: [zombie, monkey, vampire, shopkeeper]}, means: "trigger-range({who}, reaction: {reaction}).range == {this}"}
    - {say: "waits/wait/rests/rest [for] <amount-of-time> [between jumps/leaps/hops]", likely: "state-time({who}, state: resting).lasts == {this}"}
    - jumps/jump/leaps/leap/hops/hop [<aimed>] <leap-kind> <leaping+> [[,] <aimed>]
    - <charges>
    - {say: "(walks/runs/falls [straight] off ledges / doesn't turn [<round>] at ledges)", likely: "at-obstacle({who}, obstacle: ledge).falls"}
    - {say: "stops [dead] at (ledges / the edge/edges of (a ledge / ledges))", likely: "at-obstacle({who}, obstacle: ledge).stops"}
    - {say: "hops (when it stands / standing) beside a wall", means: "at-obstacle({who}, obstacle: any).hops"}
    - {say: "(swims [straight] at/toward/after / heads [straight] for/at/toward / chases / charges [at]) (<the-player> / a swimming player) at <amount-of-speed>", when: {subject: [piranha, dead-fish, megamouth]}, likely: "speed({who}, gait: attacking).pace == {this}"}
    - {say: "swims/patrols <to-and-fro> [in/through the/its water] at <amount-of-speed:pace> [, turning [<round>] where <fish-turn+>]", likely: "speed({who}, gait: swimming).pace == {pace}"}
    - {say: "sets off walking in a random direction [<walk-pace>] [<turning>]", likely: "starts-as({who}).random-direction"}
    - {say: "rests for <amount-of-time> before it jumps again", likely: "state-time({who}, state: resting).lasts == {this}"}
    - {say: "walks/paces/patrols <to-and-fro> at <amount-of-speed> [<turning>]", likely: "speed({who}, gait: walking).pace == {this}"}
    - {say: "clings (to <the-player> / on) for <amount-of-time>", likely: "state-time({who}, state: clinging).lasts == {this}"}
    - {say: "hovers for <amount-of-time>", likely: "state-time({who}, state: hovering).lasts == {this}"}
    - stops [to stand] <pausing-for> [, and then <sets-off>] [,] with <pause-odds> [and <stops-at-ledge>]
    - say: walks (a random way / in a random direction / left or right at random) [<walk-pace>] [<turning>]
      likely: ["starts-as({who}).random-direction", "after-pause({who}).random-direction"]
    - {say: "(sets off [walking] / starts walking) in a random direction <when-made> [,] [and walks] <walk-pace> [<turning>]", means: "starts-as({who}).random-direction"}
    - {say: "walks <to-and-fro> <turning>", likely: "speed({who}, gait: walking).pace > 0"}
    - {say: "(sits/stands still / sits/stands) for <amount-of-time> [between jumps/leaps/hops]", when: {subject: [frog, fire-frog, zombie]}, likely: "state-time({who}, state: resting).lasts == {this}"}
    - {say: "(jumps/leaps/hops/moves in / makes) <two-leaps>", when: {who: zombie}}
    - {say: "<emits> (at most / no more than) [once] every <amount-of-time>", likely: "emit-interval({who}).gap == {this}"}
    - {say: "can <emit> (at most / only) once every <amount-of-time>", likely: "emit-interval({who}).gap == {this}"}
    - {say: "can't <emit> again for <amount-of-time>", likely: "emit-interval({who}).gap == {this}"}
  fish-turn:
    - {say: the water ends, means: "fish-turn({who}, end: air).turns"}
    - {say: a wall is in its way, means: "fish-turn({who}, end: wall).turns"}
  to-and-fro: [back and forth, left and right, to and fro, from side to side]
  walk-pace: [{say: "at <amount-of-speed>", means: "speed({who}, gait: walking).pace == {this}"}]
  emits:
    - {say: "(sends [out] / fires/shoots) a psychic wave", when: {who: alien-boss}}
    - {say: "spits [a swarm/stream of] flies", when: {who: tomb-lord}}
    - {say: roars/yells, when: {who: yeti-king}}
  emit:
    - {say: "(attack / fire / send another)", when: {who: alien-boss}}
    - {say: attack/spit, when: {who: tomb-lord}}
    - {say: roar/yell, when: {who: yeti-king}}
  # A Zombie has a short jump and a long one.
  two-leaps:
    - <short-leap> (, or / , but / ; / , and) [,] <long-odds> [,] [it makes / it 's] <long-leap>
    - <short-leap> , or <long-leap> [,] <long-odds>
  short-leap: ["[a] short/small/low/little hop/hops/jump/jumps [<aimed>] [,/:/of] <short> <leaping+> [[,] <aimed>]"]
  long-leap: ["a (leap / long/big/bigger/longer/higher leap/jump/hop/one) [,/:/of] <long> <leaping+> [[,] <aimed>]"]
  short: [{say: "", set: {leap: short}}]
  long: [{say: "", set: {leap: long}}]
  long-odds: [{say: "(with a <odds> chance / <odds>)", likely: "jump-odds({who}).chance == {this}"}]
  charges:
    - {say: "charges/charge/runs/run at <amount-of-speed> [the way it faces] <charging> [<charge-turns>]", likely: "speed({who}, gait: {gait}).pace == {this}"}
    - {say: "charges/runs the way it faces [,] at <amount-of-speed> <charging> [<charge-turns>]", likely: "speed({who}, gait: {gait}).pace == {this}"}
  charging: [{say: "", set: {gait: charging}}]
  charge-turns:
    - {say: ", turning [<round>] at walls", likely: "at-obstacle({who}, obstacle: wall, gait: charging).turns"}
    - say: ", turning [<round>] only at walls"
      likely: ["at-obstacle({who}, obstacle: wall, gait: charging).turns", "not at-obstacle({who}, obstacle: ledge, gait: charging).turns"]
  keeps-still: ["(sits/sit/stands/stand/stays/stay still / <does-not> move/moves)"]
  # It is how the range of a monster that jumps is measured.
  between-edges: [", <edge-to-edge>", '\( <edge-to-edge> \)']
  edge-to-edge: ["counting/counted/measured from/between (the edges of the two / their edges)", "[counted/measured] [from] edge to edge"]
  after-wait: [{say: "", set: {leap: first}}]
  leap-kind:
    - {say: "", when: {leap: first}}
    - {say: "", unless: {leap: first}, set: {leap: usual}}
  aimed: [{say: "at/toward/towards/after (<the-player> / <near-player>)", likely: "jump-aim({who}).toward"}]
  near-player: [{say: a nearby player, likely: "trigger-range({who}, reaction: jumping).range > 0"}]
  leaping:
    - {say: "(up/upward at <amount-of-speed> / [at] <amount-of-speed> [,] up/upward)", likely: "jump({who}, leap: {leap}).up == {this}"}
    - {say: "[at] <number> across", likely: "jump({who}, leap: {leap}).across == {this}"}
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
  pause-odds: [{say: "a <odds> chance [on] each/every/per step", means: "pause-odds({who}).chance == {this}"}]
  stops-at-ledge: [{say: "(when/whenever it reaches / at) [the edge of] a ledge", means: "at-obstacle({who}, obstacle: ledge).stops"}]
  pausing-for: [{say: "for <amount-of-time>", means: "pause({who}).lasts == {this}"}]
  when-made: ["as soon as it 's/is made", "when it 's/is made", "on its first step"]
  turning: [", turning [<round>] <at-obstacle+>"]
  at-obstacle:
    - {say: "([at] walls / at a wall / when it walks into a wall)", means: "at-obstacle({who}, obstacle: wall).turns"}
    - say: "([at] [the edges of] ledges / at the edges of its ledge / [when it] reaches [the edge of] a ledge / at [the edge of] a ledge)"
      means: "at-obstacle({who}, obstacle: ledge).turns"
  never-falls:
    - {say: "<does-not> walk/walks/fall/falls/step/steps off (one / ledges / a ledge)", means: "not at-obstacle({who}, obstacle: ledge).falls"}
  hemmed-in: ["where it has <wall-or-drop> on both sides [<on-platform>]"]
  wall-or-drop: [a wall or a drop]
  on-platform: [{say: ", as on a platform <tiles> wide", likely: "at-obstacle({who}, obstacle: platform).stands-still == ({this} == 1)"}]
  just-off:
    - {say: "[,] or just off it", likely: ["acts-off-screen({who}).margin <= 32"]}
    - {say: "or less than <pixels> off it", likely: "acts-off-screen({who}).margin == {this}"}
  player-is: ["<the-player> (is/'s/are / comes/come/gets/get)"]
  reaction:
    - {say: "wakes/wake [up]", unless: {who: [frog, fire-frog, zombie, "*|frog"]}, set: {reaction: waking}}
    # One that sits still wakes by jumping.
    - {say: "wakes/wake [up]", when: {who: [frog, fire-frog, zombie, "*|frog"]}, set: {reaction: jumping}}
    - {say: "chases/chase <the-player>", set: {reaction: chasing}}
    - {say: "(charges/charge [<the-player>] / starts/start charging)", set: {reaction: charging}}
    - {say: "darts/dart [straight] away [from <the-player>]", set: {reaction: fleeing}}
    - {say: "(jumps/jump/leaps/leap/hops/hop / starts/start jumping/hopping) [at/toward <the-player>]", set: {reaction: jumping}}
    - {say: "attacks/attack [<the-player>]", set: {reaction: attacking}}
    - {say: "flees/flee", set: {reaction: fleeing}}

  statement:
    - {say: "awake , <who> <does>", when: {who: bat}}
    - <perhaps-it> <not-charging> <moves> <moves-more*>
    - "(when/once/while/if) <player-is> within <length:range> [of it] , <mover> (<reacts> / <jumps-again>)"
    - within <length:range> of <the-player> , <mover> <reacts>
    - <like-most> <mover> <idle>
    - each jump/leap/hop (starts [from the ground] / leaves the ground / goes) <leap-kind> <leaping+> [[,] <aimed>] [, and <keeps-speed>]
    - {say: "(when/after it lands / on landing / after each jump/leap/hop/landing / between jumps/leaps/hops) [,] <mover> [<stops-dead> and] rests/waits/sits/stands [still] [for] <amount-of-time:rest> [before it jumps again] [<jumps-if-near>]", means: "state-time({who}, state: resting).lasts == {rest}"}
    - say: every <amount-of-time:period> [while it (stands or walks / walks or stands)] , <mover> sends [out] <looks>
      likely: ["sight({who}).period == {period}", "walking-sight({who}).period == {period}"]
    - {say: "(each jump/hop is / most of its jumps are / its jumps are) <two-leaps>", when: {who: zombie}}
    - (charging / while/when/once (charging / it charges / it is charging)) , <mover> <charges> <moves-more*>
    - {say: "at (a ledge / ledges / the edge of a ledge) [,] <mover> stops [dead]", likely: "at-obstacle({who}, obstacle: ledge).stops"}
    - {say: "with <pause-odds> , <mover> stops [to stand] <pausing-for> <moves-more*>"}
    - (when/once/while/if) <player-is> within <length:range> [of it] <between-edges> , <mover> [<croaks> and] <reacts>
    - say: when/while/if/once <the-player> (is swimming / swims) within <length:range> [of it / of its middle] , <mover> attacks [him] <moves-more*>
      when: {subject: [piranha, dead-fish]}
      likely: "trigger-range({who}, reaction: attacking).range == {range}"
    - say: when/while/if/once a swimming player is/comes within <length:range> [of it / of its middle] , <mover> (attacks [him] / <moves>) <moves-more*>
      when: {subject: [piranha, dead-fish]}
      likely: "trigger-range({who}, reaction: attacking).range == {range}"
    - say: when/while/if/once <player-is> within <length:range> [of it] , <mover> <emits> <moves-more*>
      when: {who: alien-boss}
      likely: "trigger-range({who}, reaction: attacking).range == {range}"
    - {say: "<hemmed-in> , <who> stands still", means: "at-obstacle({who}, obstacle: both-sides).stands-still"}
    - {say: "(standing / when it stands / stopped) beside/against a wall , <mover> hops", means: "at-obstacle({who}, obstacle: any).hops"}
    - {say: "(<whose> / <perhaps-it>) code sets its (speed / walk / walking speed) to <speed>", when: {who: walker}, likely: "speed({who}, gait: walking).set == {this}"}
    - {say: "when the/its pause ends , <who> sets off in a random direction [<as-new>]", means: "after-pause({who}).random-direction"}
    - {say: "<whose> animation <plays-at> <at-rest>", means: "animation({who}).standing == {rate}"}
    - <slowed>
    - {say: "on the ground , <who> <not-charging> <moves> <moves-more*>", when: {subject: walker}}
    - a charging <named:who> <charges>
    - (left alone / until it sees the player) , <mover> <moves> <moves-more*>
    - {say: "<wall-it-hits> <rebounds> at <amount-of-speed>", when: {pronoun: subject}, likely: "hop({who}, way: wall).rebound == {this}"}
    - {say: "a ceiling stops it rising", when: {pronoun: subject}, likely: "hop({who}, way: ceiling).turned-down"}
    - {say: "gravity adds <speed> to its fall every step", when: {pronoun: subject}, likely: "hop({who}).gravity == {this}"}
    - say: when (one / a check / a sight check) reaches the player , (every <chargers+> within <length> of him [that isn't stunned] starts charging / it sets off (the/every) <chargers+> within <length> of him)
      when: {who: [caveman, hawkman]}
      likely: ["trigger-range({who}, reaction: charging).range == {this}", "sight({who}).charges"]
    - say: when/while/if <the-player> (is swimming / swims) within <length:range> [of it] , <mover> <moves>
      when: {who: [piranha, dead-fish]}
      likely: "trigger-range({who}, reaction: attacking).range == {range}"
    - {say: "as a bat [,] <mover> <moves>", when: {who: vampire}}
    - {say: "unlike a caveman , <mover> stops [dead] at (a ledge / ledges / [the] edge/edges of (a ledge / ledges)) [, so it <never-falls>]", likely: ["at-obstacle({who}, obstacle: ledge).stops", "not at-obstacle({who}, obstacle: ledge).falls", "at-obstacle(caveman, obstacle: ledge).falls"]}
  chargers: [<named:who>]
  as-new: [{say: ", as a new <thing> does on its first step", when: {this: "{who}"}, means: "starts-as({who}).random-direction"}]
  # Fourteen are more than half of the monsters.
  like-most:
    - say: (like most [other] monsters / like other monsters / as most monsters do) ,
      likely: "acts-off-screen(alien|bat|caveman|fire-frog|frog|hawkman|mantrap|monkey|skeleton|snake|spider|vampire|yeti|zombie, side: left).idle"
  reacts: [{say: <reaction>, likely: "trigger-range({who}, reaction: {reaction}).range == {range}"}]
  plays-at: ["runs at <number:rate> speed"]
  at-rest: [while it stands still]
  wall-it-hits: [a wall it hits]
  rebounds: ["sends it back [the other way]"]
  mover: [<who>, <perhaps-it>]
  moves-more:
    - "(<joint> / [,] but / , so [in play]) [it/they] (<not-charging> <moves> / <while-charging>)"
    - "(<joint> / [,] but) [it/they] <both> <not-charging> <moves> <as-peer>"
  looks:
    - <sight-check>
    - <both> <sight-check> <peer-looks> <as-peer>
  peer-looks: [{say: "", likely: "sight({who}).period == {period}"}]
  sight-check: ["a/an [invisible] sight check [flying] ahead [of it] [<sight-speed>] [<sight-blocked>]"]
  sight-speed: [{say: "at <amount-of-speed>", likely: "sight({who}).flight == {this}"}]
  sight-blocked: [{say: ", which stops at the first block [in its way]", likely: "walking-sight({who}).blocked"}]
  idle:
    - {say: "(only acts/moves / acts/moves only) while/when it/he is on [the] screen [<just-off>]", means: "acts-off-screen({who}).idle"}
  croaks:
    - {say: croaks/groans/moans, likely: "hop({who}).sounds"}
  keeps-speed:
    - {say: "[it] keeps that/its speed across until it lands", likely: "hop({who}).steady"}
  stops-dead:
    - {say: "stops [dead]", likely: "hop({who}).stops"}
  jumps-if-near:
    - say: "; if the player is still in range when the rest is over , it jumps again [, and if not , it sits where it landed]"
      likely: "trigger-range({who}, reaction: jumping).range > 0"
  while-charging:
    - {say: "(runs/falls off ledges)", when: {gait: charging}, likely: "at-obstacle({who}, obstacle: ledge, gait: charging).falls"}
    - {say: "(keeps charging / doesn't stop) until (something stuns it / it is stunned)", when: {gait: charging}, likely: ["charge({who}).goes-on", "not charge({who}, then: stunned).goes-on"]}
    - {say: "doesn't turn toward a player behind it", when: {gait: charging}, likely: "not charge({who}).turns-back"}
    - {say: "doesn't stop at ledges", when: {gait: charging}, likely: "not at-obstacle({who}, obstacle: ledge, gait: charging).stops"}
