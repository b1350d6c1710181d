# The few words in which an infobox sums up a monster's behaviour.
format: 2

phrases:
  infobox:
    - {say: "behaviour/behavior | <habit> <habit-more*>", when: {subject: monster}}
  habit-more: ["(<joint> / ; then) <habit>"]
  habit:
    - {say: "(walks / patrols [the ground] / paces) [<turning>]", likely: "speed({who}, gait: walking).pace > 0"}
    - {say: "wanders [about/around / back and forth] [<slowly>] [<turning>]", likely: ["speed({who}, gait: walking).pace > 0", "after-pause({who}).random-direction"]}
    - {say: "charges [straight ahead] (on seeing the player / on sight / when it sees the player)", likely: "sight({who}).charges"}
    - {say: "sits/stands still", when: {who: [frog, fire-frog, zombie]}, likely: "trigger-range({who}, reaction: jumping).range > 0"}
    - leaps/hops/jumps <aimed>
    - <goes-like> <alone>
    - {say: "drops from (the ceiling / ceilings)", likely: "trigger-range({who}, reaction: dropping).range > 0"}
    - {say: "hangs from (the ceiling / ceilings)", likely: "spawn-site({who}, area: mines).hangs"}
    - {say: "flies [straight] at/toward the player", likely: "trigger-range({who}, reaction: chasing).range > 0"}
    - {say: "rises from [its] bones", likely: "trigger-range({who}, reaction: rising, axis: across).range > 0"}
    - {say: "darts [about]", likely: "speed({who}, gait: darting).set > 0"}
    - {say: "[flees/darts] away from a nearby player", likely: "trigger-range({who}, reaction: fleeing).range > 0"}
    - {say: "swims [about]", likely: "speed({who}, gait: swimming).pace > 0"}
    - {say: "[then] walks (back and forth / about) [<turning>]", likely: "at-obstacle({who}, obstacle: wall).turns"}
    - {say: "charges [at] (the / a nearby) player", likely: "trigger-range({who}, reaction: charging).range > 0"}
    - {say: "[grabs and] throws (the/a player / him) [it touches / who touches it / on contact / on touch]", when: {who: throws-player}, likely: "hurts-player({who}, by: throw).stuns"}
    - {say: "(charges / charges/swims at) a swimming player", when: {who: [megamouth, piranha, dead-fish]}, likely: "speed({who}, gait: attacking).pace > 0"}
    - {say: "patrols (the/its lake/water/pool)", likely: "speed({who}, gait: swimming).pace > 0"}
    - {say: "charges on foot", likely: "speed({who}, gait: charging).pace > 0"}
    - {say: "flies as a bat [to reach the player]", when: {who: vampire}, likely: "trigger-range({who}, reaction: chasing).range > 0"}
    - {say: "(roars/yells)", when: {who: yeti-king}, likely: "emit-interval({who}).gap > 0"}
    - {say: "(bursts into / leaves / drops) <left+> when (it dies / killed)"}
    - {say: "swims back and forth", likely: "speed({who}, gait: swimming).pace > 0"}
    - {say: "(attacks/bites/chases / swims at) (a swimming player / swimmers / a player in the water)", likely: "speed({who}, gait: attacking).pace > 0"}
    - {say: "clings [on] to (him / the player)", likely: "state-time({who}, state: clinging).lasts > 0"}
    - {say: "spits [swarms/streams of] flies", when: {who: tomb-lord}, likely: "emit-interval({who}).gap > 0"}
    - {say: "spits webs", when: {who: giant-spider}, likely: "emit-interval({who}).set > 0"}
    - {say: "(sends/fires/shoots) psychic waves [at (the / a nearby) player]", when: {who: alien-boss}, likely: ["emit-interval({who}).gap > 0", "trigger-range({who}, reaction: attacking).range > 0"]}
    - {say: "hops/leaps/jumps [about]", likely: "jump({who}).up > 0"}
    - {say: "(attacks / swims at) a nearby swimming player", when: {who: [piranha, dead-fish]}, likely: "trigger-range({who}, reaction: attacking).range > 0"}
  slowly: [{say: slowly, likely: "speed({who}, gait: walking).pace < 1"}]
