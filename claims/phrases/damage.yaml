# What attacks and hazards do to a monster.
format: 2

phrases:
  infobox:
    - {say: "(health / hit points) | <hp>", means: "health({subject}).hit-points == {this}"}
    - say: health | (can't/cannot be harmed/hurt / invincible)
      means: "not damage({subject}, by: whip|machete|rock|pistol|bomb).harmed"
    - {say: "damage | none/harmless", when: {subject: monster}, likely: "hurts-player({subject}).hearts == 0"}
    - {say: "damage | <hit-points>", unless: {subject: thrown-alike}, means: "damage(snake, by: {subject}).lost == {this}"}
    - {say: "damage | <hit-points> [, thrown / when thrown]", when: {subject: thrown-alike}, means: "thrown-hit({subject}).lost == {this}"}
    - {say: "damage | <hit-points> (a/per/each pellet/bullet/arrow/wave)", when: {subject: [pistol, shotgun, bow, sceptre]}, means: "damage(snake, by: {subject}).lost == {this}"}

  relation:
    - "damaged by : <odd-one> <damaged-by> [\\( <damage-note> \\)]"
    - {say: "damages : <a-thing>", likely: "damage({this}, by: {subject}).harmed"}
  damaged-by:
    # Some monsters can be stomped only in Spike Shoes, and the Whip hurts some only as it winds up.
    - {say: stomping, means: "damage({subject}, by: spike-shoes).harmed"}
    - {say: throwing, set: {by: rock}, means: "damage({subject}, by: {by}).harmed"}
    - {say: <thing:by>, when: {by: [whip, machete, mattock]}, unless: {subject: [yeti-king, magma-man]}, likely: "damage({subject}, by: {by}).harmed"}
    - {say: <thing:by>, when: {by: [machete, mattock], subject: yeti-king}, likely: "damage({subject}, by: {by}).harmed"}
    - {say: <thing:by>, when: {by: whip, subject: [yeti-king, magma-man]}, likely: "damage({subject}, by: whip-wind-up).harmed"}
    - {say: <thing:by>, when: {by: [machete, mattock], subject: magma-man}, likely: "damage({subject}, by: {by}-wind-up).harmed"}
    - {say: <thing:by>, when: {by: [pistol, shotgun, bomb, spear-trap, lava, spikes]}, means: "damage({subject}, by: {by}).harmed"}
    - {say: <thing:by>, when: {by: [bow, sceptre, boulder, water, missile]}, likely: "damage({subject}, by: {by}).harmed"}
  damage-note:
    - {say: "[its/the] bullet/bullets/pellet/pellets", when: {by: [pistol, shotgun]}}
    - {say: "[its/the] explosion/blast", when: {by: bomb}}
    - {say: "[its/the] spears", when: {by: spear-trap}}
    - {say: "[its/the] arrow/arrows", when: {by: bow}}
    - {say: "[its/the] [psychic] wave/waves", when: {by: sceptre}}
    - <unsure> <harm>
    - {say: "[only] [by] its/the wind-up [only]", when: {by: [whip, machete, mattock]}, likely: "damage({subject}, by: {by}-wind-up).harmed"}
    - {say: "[a] thrown item/items", when: {by: rock}}
    - {say: "falling onto them", when: {by: spikes}}
    - {say: "standing in it", when: {by: lava}}
    - {say: "[only] (level with / on / in / at) its top <pixels>", likely: "swing-height({subject}, by: {by}).top == {this}"}

  does:
    - {say: "(has/have / starts/start with) [only/just] (<hit-points> / <number> hp/health) [<frail>]", means: "health({who}).hit-points == {this}"}
    - {say: "takes/take/loses/lose <hp:lost> from/to <attack+>", means: "damage({who}, by: {by}).lost == {lost}"}
    - {say: "(dies/die to/from / <be> killed by) <attack+>", likely: "damage({who}, by: {by}).dies"}
    - {say: "(<be> immune to / <is-not> hurt/harmed by / can't/cannot be hurt/harmed by) <attack+>", means: "not damage({who}, by: {by}).harmed"}
    - {say: "dies/die after/in <number> whip hits", means: "blows-to-kill({who}, by: whip).blows == {this}"}
    - {say: "lies/lie/stays/stay stunned for <amount-of-time>", likely: "stun-time({who}).lying == {this}"}
    - {say: "<does-not> count <as-kill>", likely: "not counts-as-kill({who}).counted"}
    - {say: "dies/die to any damage/hit", likely: ["health({who}).hit-points <= 1", "damage({who}, by: rock|pistol|whip).dies"]}
    - {say: "takes/take <number> whip hits to kill", means: "blows-to-kill({who}, by: whip).blows == {this}"}
    - {say: "(can't be / can never be / is never / isn't) stunned", likely: "not damage({who}, by: whip|machete|mattock|stomping|rock|pistol).stunned"}
    - {say: "loses <a-step> out of [the] water", likely: "stranded({who}).loses == 1 * {this}"}
  frail:
    - say: "[<either-form>] , so (any damage/hit / one hit [of any kind] / anything that hurts (it / monsters)) kills/destroys <same>"
      means: ["health({who}).hit-points <= 1", "last-point({who}).dies", "damage({who}, by: rock|pistol|whip).dies"]
  either-form: [{say: ", hanging or (not / dropped / after it drops)", likely: ["last-point({who}, state: hanging).dies", "damage({who}, by: rock|pistol|whip, state: hanging).dies"]}]

  statement:
    - <own-step> , so <attack+> <spare>
    - <own-step> , [which is] where <shared-hazard+> hurt them/monsters , so (none of those/them <spares> / they <spare>)
    - {say: "a monster <a-thing:by> kills <does-not> count <as-kill>", when: {by: [spikes, lava, spear-trap]}, likely: "not counts-as-kill(snake|caveman, by: {by}).counted"}
    - <attack+> <to-victim>
    - {say: "with [only/just] <hit-points:health> , <who> <does>", means: "health({who}).hit-points == {health}"}
    - <stunning> [<lying> / [,] <stunned-for>]
    - <who> that <meets> <fate>
    - say: for <amount-of-time:gap> after each/a hit from <attack+> , <who> ignores (the next [one] / another)
      likely: "hit-interval({who}, by: {by}).gap == {gap}"
    - {say: "a stunned <named:who> can't/cannot be hurt/harmed by <attack+>", means: "not damage({who}, by: {by}, state: stunned).harmed"}
    - {say: "<who> that (lands/falls/jumps in/into / touches / ends up in) water (turns into / becomes) [an ordinary / a plain] <a-thing>", likely: "in-water({who}).becomes == [{this}]"}
    - {say: "<who> that (leaves / is [left] out of / ends up out of / finds itself out of) [the] water (turns into / becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "out of [the] water , <who> (turns into / becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "out of [the] water , <who> loses <a-step>", likely: "stranded({who}).loses == 1 * {this}"}
    - {say: "in water , <who> (turns into / becomes) <a-thing>", likely: "in-water({who}).becomes == [{this}]"}
    - {say: "<who> whose middle isn't in water (turns into / becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "<who> whose head is out of water loses <a-step>", likely: "stranded({who}).loses == 1 * {this}"}
    - {say: "<who> [left] out of [the] water (turns into / becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "<who> [that is] out of [the] water loses <a-step>", likely: "stranded({who}).loses == 1 * {this}"}
    - {say: "(when/if it / as soon as it) (leaves / is out of / ends up out of) [the] water , <who> (turns into / becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "(when/if it / as soon as it) (lands/falls/jumps in/into / touches) water , <who> (turns into / becomes) [an ordinary / a plain] <a-thing>", likely: "in-water({who}).becomes == [{this}]"}
    - {say: "nothing stuns <who>", likely: "not damage({who}, by: whip|machete|mattock|stomping|rock|pistol).stunned"}
    - {say: "<attack+> <does-not> hurt <who> while it is [already] stunned", means: "not damage({who}, by: {by}, state: stunned).harmed"}
  meets:
    - {say: "falls/lands into/in water", set: {by: water}}
    - {say: "(falls/lands/stands into/in / touches) lava", set: {by: lava}}
    - {say: "lava covers", set: {by: deep-lava}}
    - {say: "falls/lands onto/on spikes", set: {by: spikes}}
    - {say: "ends up inside (solid ground/rock / a [solid] block)", set: {by: inside-block}}
  fate:
    - {say: "(dies / is killed) [at once / outright]", likely: "damage({who}, by: {by}).dies"}
    - {say: "is removed [without dying] [, so it <is-not> counted [either]]", likely: "damage({who}, by: {by}).removed"}
    - {say: drowns, when: {by: water}, likely: "damage({who}, by: {by}).removed"}
    - {say: "(is unharmed / <is-not> hurt/harmed)", likely: "not damage({who}, by: {by}).harmed"}
  # One that is removed has hit points left, and no kill is counted.
  nor-removed: [{say: ", nor does one that (<meets> / <drowns>) [, which is removed [without dying]]", likely: "damage({who}, by: {by}).removed"}]
  drowns: [{say: drowns, set: {by: water}}]
  # A monster that skips the shared code is known by what fails to hurt it.
  own-step:
    - (<whose> / <perhaps-it>) [own] step [event/code] (<does-not> run/runs / replaces) <shared-step>
    - (<who> / <perhaps-it>) runs/has (its own step event / a step event of its own) [,] (in place / instead) of <shared-step>
    - (<who> / <perhaps-it>) doesn't run (the step event/code most monsters share / the shared step event)
  shared-step: ["the (one / step event / code) most monsters share", "the shared one"]
  spare:
    - say: <does-not> affect/hurt/reach <same>
      means: "not damage({who}, by: {by}).harmed"
      likely: "damage(snake, by: spikes|lava|spear-trap).harmed"
  shared-hazard:
    - {say: <thing:by>, when: {by: [spikes, lava, spear-trap]}, means: "damage(snake, by: {by}).harmed"}
  spares: [{say: "affect/affects/hurts/reach/reaches <same>", means: "not damage({who}, by: {by}).harmed"}]
  to-victim:
    - {say: "(does/do/deals/deal <hp:lost> to / takes/take <hp:lost> from/off) <who>", means: "damage({who}, by: {by}).lost == {lost}"}
    - {say: "kills/kill <who> [outright / at once]", likely: "damage({who}, by: {by}).dies"}
    - {say: "stuns/stun <who>", means: "damage({who}, by: {by}).stunned"}
    - {say: "[only] knocks <who> back", likely: "knock({who}, by: {by}).back"}
    - {say: "<does-not> hurt/hurts/harm/harms <who>", likely: "not damage({who}, by: {by}).harmed"}
    - say: "<does-not> hurt/hurts/harm/harms <who> that 's/is [already] stunned"
      means: "not damage({who}, by: {by}, state: stunned).harmed"

  stunning:
    - say: most hits [that hurt it] stun <who> [as well as hurting it/him/her / too / as well] [<stuns-other>]
      likely: ["damage({who}, by: rock|mattock|thrown-monster).stunned", "damage({who}, by: rock|mattock|thrown-monster).harmed"]
  stuns-other:
    - say: ", (as they do / like) <a-thing:other>"
      likely: ["damage({other}, by: rock|mattock|thrown-monster).stunned", "damage({other}, by: rock|mattock|thrown-monster).harmed"]
  lying:
    - "(: / , and) it/he/she [is knocked back and] <lies-for> [<counted-down>] [<gets-up>]"
  lies-for: [{say: "lies (on the ground / stunned [on the ground]) for <amount-of-time:lying>", means: "stun-time({who}).lying == {lying}"}]
  counted-down: [{say: ", counted down while it/he/she 's/is on the ground [or carried]", likely: "stun-time({who}).in-all > 1 * {lying}"}]
  # The time for which it lies ends when it is seen to stand.
  gets-up: [", and then gets up [if it/he/she has hit points left]"]
  stunned-for:
    - {say: "for <amount-of-time>", likely: "stun-time({who}).lying == {this}"}
