# What attacks and hazards do to a monster.
format: 2

phrases:
  attack:
    - {say: "[a/the] whip ['s crack / hit/crack]", set: {by: whip}}
    - {say: "[a/the] <thing> ['s slash/hit]", when: {this: [machete, mattock, sceptre, boulder]}, set: {by: "{this}"}}
    - {say: "[a] stomp/stomps [<stomp-way>] [<not-swimming>]", set: {by: stomping}}
    - {say: "(stomping [on it] / landing/jumping on it)", set: {by: stomping}}
    - {say: "[a] stomp [<stomp-way>] [,] with/in spike shoes", set: {by: spike-shoes}}
    - {say: "[a/the] <thing> 's wind-up", when: {this: [whip, machete, mattock]}, set: {by: "{this}-wind-up"}}
    - {say: "[a] thrown item/items [<fast-enough>] [(, such as a rock / \\( such as a rock \\))]", set: {by: rock}, caveats: "damage({who}, by: jar).harmed"}
    - {say: "any/every/each thrown item [<fast-enough>]", set: {by: any thrown}}
    - {say: "[a] thrown <thing>", when: {this: missile}, set: {by: "{this}"}}
    - {say: "a/another (stunned / stunned or dead) monster thrown into/at it/her/him", set: {by: thrown-monster}}
    - {say: "[a] <gun+> ['s] bullet/bullets/pellet/pellets/shot", set: {by: "{gun}"}}
    - {say: "[a] bullet/bullets", set: {by: bullet}}
    - {say: '[a] bullet/bullets (\( <gun+> \) / from <gun+>)', set: {by: "{gun}"}}
    - {say: "[a/the] sceptre 's [psychic] wave/waves", set: {by: sceptre}}
    - {say: "a rolling boulder", set: {by: boulder}}
    - {say: "(an arrow from a bow)", set: {by: bow}}
    - {say: "([a] bomb/bombs ['s explosion/blast] / [an] explosion/explosions)", set: {by: bomb}}
    - {say: "[a] spear trap/traps ['s spears/spear/strike]", set: {by: spear-trap}}
    - {say: "[falling/landing onto/on] spikes", set: {by: spikes}}
    - {say: "[standing/falling in/into / touching] lava", set: {by: lava}}
    - {say: "(lava over its/her/his head / being under lava)", set: {by: deep-lava}}
    - {say: "[ending up / being [stuck/caught]] inside (solid ground/rock / a [solid] block)", set: {by: inside-block}}
    - {say: "(falling/standing/landing in/into water / water)", set: {by: water}}
    - {say: "[a] bow 's arrow", set: {by: bow}}
  gun: [{say: "[a] <thing:gun>", when: {gun: [pistol, shotgun]}}]
  stomp-way:
    - \( landing on it/him/her \)
    - {say: '\( landing on it , or jumping up into it \)', means: "stomp({who}, fall: 0).lost > 0"}
  not-swimming:
    - {say: "[,] (except / but not / not) while/when <the-player> (is/'s swimming / swims)", likely: "not swimming-stomp({who}).harmed"}
  # Damage is measured on a spider that has dropped.
  once-dropped: [{say: '(\( once [it has] dropped \) / [,] once [it has] dropped)', when: {who: [spider, giant-spider]}}]
  fast-enough:
    - {say: "[moving/flying] faster than <speed>", means: "hit-threshold({who}).speed == {this}"}

  while-stunned: ["while/when/if (it/he/she 's/is) [already] stunned", "while stunned"]
  takes:
    - {say: <hp:lost>, means: "damage({who}, by: {by}).lost == {lost}"}
  harm:
    - {say: "destroyed/removed", likely: "damage({who}, by: {by}).removed"}
    - <takes> <harm-more*>
    - {say: "<stomp-rule> <harm-more*>", when: {by: stomping}}
    - <outcome> <harm-more*>
    - <each-step> [, with no wait/pause]
    - {say: "(destroys/destroy <same> [outright / at once])", unless: {who: stunnable}, likely: "damage({who}, by: {by}).dies"}
    - {say: "(destroys/destroy <same> [outright / at once])", when: {who: stunnable}, likely: "damage({who}, by: {by}).removed"}
    - {say: "(drowns [<same>] / drowned)", when: {by: water}, likely: "damage({who}, by: {by}).removed"}
    - {say: "(no effect/damage / does nothing / <does-not> hurt/harm <same>)", likely: "not damage({who}, by: {by}).harmed"}
    - {say: "killed/dies [\\( hit points set to 0 \\)]", means: "damage({who}, by: {by}).dies"}
    - {say: "nothing/none", means: "not damage({who}, by: {by}).harmed"}
  # "2 a step" is read as a speed, unless it names its unit.
  a-step: ["<hit-points> (a/per/each / on each/every) step [of the/its strike]", {say: <speed>, unless: {this.text: "*p[ix]*"}}]
  each-step:
    - say: <a-step>
      means: "damage({who}, by: {by}).lost == 1 * {this}"
      likely: "damage({who}, by: {by}).in-all > damage.lost"
  outcome:
    - {say: "kills/kill <same> [outright / at once]", means: "damage({who}, by: {by}).dies"}
    - {say: "removes/remove <same>", means: "damage({who}, by: {by}).removed"}
    - {say: "stuns/stun <same>", means: "damage({who}, by: {by}).stunned"}
  harm-more:
    - {say: ", and <hp> in all", likely: "damage({who}, by: {by}).in-all == {this}"}
    - "([,] and/which / :/; / , so it) <outcome>"
    - {say: "(: / , and/so) it/he/she dies", means: "damage({who}, by: {by}).dies"}
    - {say: ", (enough to kill / killing) <same>", means: "damage({who}, by: {by}).dies"}
    - {say: ", stunning <same>", means: "damage({who}, by: {by}).stunned"}
    - {say: "[,] and (a stun of / stuns <same> for) <amount-of-time>", likely: "stun-time({who}, by: {by}).length == {this}"}
    - {say: ", (and / with / but) no stun", means: "not damage({who}, by: {by}).stunned"}
    - {say: "[,] (without stunning / (and/but <does-not>) stun) <same>", means: "not damage({who}, by: {by}).stunned"}
    - {say: ", taking nothing", means: "damage({who}, by: {by}).lost == 0"}
    - {say: ";/, [but] nothing <while-stunned>", means: "not damage({who}, by: {by}, state: stunned).harmed"}
    - {say: "[,] even <while-stunned>", means: "damage({who}, by: {by}, state: stunned).lost == {lost}"}
    - {say: ",/; at most once every <amount-of-time>", means: "hit-interval({who}, by: {by}).gap == {this}"}
    - say: on each step they strike it , <number> at most
      when: {by: spear-trap}
      likely: "spear-strike({who}).hits == {this}"
    - say: ", twice the <thing:weapon> 's <hp>"
      when: {weapon: "{by}"}
      means: ["damage(snake, by: {by}).lost == {this}", "damage({who}, by: {by}).lost == 2 * {this}"]
    - say: "(,/; [and/or] <number> times (that / as much) with/in spike shoes / \\( <number> times that with/in spike shoes \\))"
      when: {by: stomping}
      means: "stomp-rule({who}).factor == {this}"
  stomp-rule:
    - say: <hp:base> , plus <hp:extra> for every/each <steps:fall> (of falling / fallen / the player has been falling)
      means:
        - stomp-rule({who}).base == {base}
        - stomp-rule({who}).extra == {extra}
        - stomp-rule({who}).rises-at == {fall}

  header:
    - {say: "way/attack/weapon/source/cause/hit/hazard | (damage / effect / what happens / what it does)", set: {table: attacks}}
    - {say: "monster/victim/target | (damage / effect / what it does / what happens)", set: {table: victims, by: "{subject}"}}
    - {say: "monster | crack/hit/slash | wind-up", set: {table: swing, by: "{subject}"}}
  victim:
    - {say: "<a-thing:who>", when: {who: victim}}
  row:
    - {say: "<attack+> [<once-dropped>] | <harm>", when: {table: attacks}}
    - {say: "<victim+> | <harm>", when: {table: victims, by: [whip, machete, mattock, pistol, shotgun, bomb, spear-trap, missile]}}
    - {say: "<victim+> | <harm> | <wind-up> <harm>", when: {table: swing}}
    - {say: "<victim+> | <both-parts> <harm> | the same", when: {table: swing}}
  wind-up: [{say: "", set: {by: "{subject}-wind-up"}}]
  both-parts: [{say: "", set: {by: "{subject}|{subject}-wind-up"}}]

  infobox:
    - {say: "(health / hit points) | <hp>", means: "health({subject}).hit-points == {this}"}
    - say: health | (can't/cannot be harmed/hurt / invincible)
      means: "not damage({subject}, by: whip|machete|rock|pistol|bomb).harmed"
    - {say: "damage | none/harmless", when: {subject: monster}, likely: "hurts-player({subject}).hearts == 0"}
    - {say: "damage | <hit-points>", means: "damage(snake, by: {subject}).lost == {this}"}

  relation:
    - "damaged by : <damaged-by>"
    - {say: 'damaged by : <thing> \( its/the bullet/bullets/pellet/pellets \)', when: {this: [pistol, shotgun]}, means: "damage({subject}, by: {this}).harmed"}
    - {say: 'damaged by : <thing> \( its/the explosion/blast \)', when: {this: bomb}, means: "damage({subject}, by: bomb).harmed"}
    - {say: 'damaged by : <thing> \( its/the spears \)', when: {this: spear-trap}, means: "damage({subject}, by: spear-trap).harmed"}
    - {say: "damages : <a-thing>", likely: "damage({this}, by: {subject}).harmed"}
  damaged-by:
    # Some monsters can be stomped only in Spike Shoes, and the Whip hurts some only as it winds up.
    - {say: stomping, means: "damage({subject}, by: spike-shoes).harmed"}
    - {say: throwing, means: "damage({subject}, by: rock).harmed"}
    - {say: <thing>, when: {this: [whip, machete, mattock]}, likely: "damage({subject}, by: {this}).harmed"}
    - {say: <thing>, unless: {this: [whip, machete, mattock]}, means: "damage({subject}, by: {this}).harmed"}

  does:
    - {say: "(has/have / starts/start with) [only/just] (<hit-points> / <number> hp/health) [<frail>]", means: "health({who}).hit-points == {this}"}
    - {say: "takes/take/loses/lose <hp:lost> from/to <attack+>", means: "damage({who}, by: {by}).lost == {lost}"}
    - {say: "(dies/die to/from / <be> killed by) <attack+>", likely: "damage({who}, by: {by}).dies"}
    - {say: "(<be> immune to / <is-not> hurt/harmed by / can't/cannot be hurt/harmed by) <attack+>", means: "not damage({who}, by: {by}).harmed"}
    - {say: "dies/die after/in <number> whip hits", means: "blows-to-kill({who}, by: whip).blows == {this}"}
    - {say: "lies/lie/stays/stay stunned for <amount-of-time>", likely: "stun-time({who}).lying == {this}"}
    - {say: "<does-not> count <as-kill>", likely: "not counts-as-kill({who}).counted"}
    - {say: "takes/take <number> whip hits to kill", means: "blows-to-kill({who}, by: whip).blows == {this}"}
  frail:
    - say: "[<either-form>] , so (any damage/hit / anything that hurts (it / monsters)) kills/destroys <same>"
      means: ["health({who}).hit-points <= 1", "damage({who}, by: rock|pistol|whip).dies"]
  either-form: [{say: ", hanging or (not / dropped / after it drops)", likely: "damage({who}, by: rock|pistol|whip, state: hanging).dies"}]

  statement:
    - <own-step> , so <attack+> <spare>
    - <own-step> , which is where <shared-hazard+> hurt/harm them , so none of those <spares>
    - {say: "a monster <a-thing:by> kills <does-not> count <as-kill>", when: {by: [spikes, lava, spear-trap]}, likely: "not counts-as-kill(snake|caveman, by: {by}).counted"}
    - <attack+> <to-victim>
    - <stunning> <lying>
    - <kill-credit> [<nor-removed>]
    - <who> that <meets> <fate>
    - when (<mover> (dies / is killed) / (<whose> / <perhaps-it>) hit points run out) , it leaves/drops <left+>
    - <who> that dies leaves/drops <left+>
    - say: when (<whose> / <perhaps-it>) hit points run out , <who> dies and leaves its/a body [, which <like-a-body> <handled-dead>]
      likely: "carry-body({who}, body: dead).stays"
    - a <body+> <thing:who> <handled> [<like-a-body>] [, and one <sacrificed>]
    - say: for <amount-of-time:gap> after each/a hit from <attack+> , <who> ignores (the next [one] / another)
      likely: "hit-interval({who}, by: {by}).gap == {gap}"
    - {say: "a stunned <thing:who> can't/cannot be hurt/harmed by <attack+>", means: "not damage({who}, by: {by}, state: stunned).harmed"}
    - {say: "<who> that lands/falls in/into water turns into <a-thing>", likely: "in-water({who}).becomes == [{this}]"}
  handled: [{say: "can be (picked up / carried) and thrown", likely: ["carry-body({who}, body: {body}).lifted", "carry-body({who}, body: {body}).thrown"]}]
  handled-dead: ["<dead-body> <handled>"]
  dead-body: [{say: "", set: {body: dead}}]
  like-a-body:
    - ""
    - {say: "[,] like a stunned <thing> [,]", likely: ["carry-body({this}, body: stunned).lifted", "carry-body({this}, body: stunned).thrown"]}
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
    - (<whose> / <perhaps-it>) [own] step event (<does-not> run/runs / replaces) the one most monsters share
    - (<who> / <perhaps-it>) runs/has its own step event (in place / instead) of the one most monsters share
  spare: [{say: "<does-not> affect/hurt/harm <same>", means: "not damage({who}, by: {by}).harmed"}]
  shared-hazard:
    - {say: <thing:by>, when: {by: [spikes, lava, spear-trap]}, means: "damage(snake, by: {by}).harmed"}
  spares: [{say: "affect/hurt/harm <same>", means: "not damage({who}, by: {by}).harmed"}]
  to-victim:
    - {say: "(does/do/deals/deal <hp:lost> to / takes/take <hp:lost> from/off) <who>", means: "damage({who}, by: {by}).lost == {lost}"}
    - {say: "kills/kill <who> [outright / at once]", likely: "damage({who}, by: {by}).dies"}
    - {say: "stuns/stun <who>", means: "damage({who}, by: {by}).stunned"}
    - {say: "<does-not> hurt/hurts/harm/harms <who>", likely: "not damage({who}, by: {by}).harmed"}
    - say: "<does-not> hurt/hurts/harm/harms <who> that 's/is [already] stunned"
      means: "not damage({who}, by: {by}, state: stunned).harmed"

  stunning:
    - say: most hits stun <who> as well as hurting it/him/her
      likely: ["damage({who}, by: rock|mattock|spear-trap).stunned", "damage({who}, by: rock|mattock|spear-trap).harmed"]
  lying:
    - ": it/he/she 's/is knocked back and <lies-for> [<counted-down>] [<gets-up>]"
  lies-for: [{say: "lies (on the ground / stunned) for <amount-of-time>", means: "stun-time({who}).lying == {this}"}]
  counted-down: [{say: ", counted down while it/he/she 's/is on the ground [or carried]", likely: "stun-time({who}).in-all > stun-time.lying"}]
  # The time for which it lies ends when it is seen to stand.
  gets-up: [", and then gets up [if it/he/she has hit points left]"]

  kill-credit:
    - {say: "<thing:who> killed <counts>", means: "counts-as-kill({who}).counted"}
    - {say: "killing <who> <counts>", means: "counts-as-kill({who}).counted"}
    - {say: "<who> [that] <killer+> killed/kills <does-not> count [<as-kill>]", means: "not counts-as-kill({who}, by: {by}).counted"}
    - {say: "<who> killed by <killer+> <does-not> count [<as-kill>]", means: "not counts-as-kill({who}, by: {by}).counted"}
    - say: the screen between levels draws/shows <a> <thing> [icon] for each [one] [killed]
      when: {this: "{who}"}
      means: tally-icon({who}).icons == 1
    - {say: "<who> killed by <the-player> <counts>", means: "counts-as-kill({who}).counted"}
    - say: (the screen between levels (draws/shows/has no icon / <does-not> draw/show an icon) for <same>)
      likely: tally-icon({who}).icons == 0
    - {say: "killing <who> <does-not> count <as-kill>", likely: "not counts-as-kill({who}).counted"}
    - {say: "<who> <counts> when killed", means: "counts-as-kill({who}).counted"}
  counts: ["count/counts <as-kill>"]
  as-kill: ["toward/towards the player 's kills", "as (a / the player 's) kill/kills"]
  killer: [{say: <a-thing:by>, when: {by: [spikes, lava, spear-trap]}}]

  lead-in:
    - "monsters with code of their own :"
    - "(these/this [all] hurt/hurts/kill/kills/damage/damages/harm/harms / what hurts/kills/harms) <who> :"
    - "<who> (can be (hurt/killed/damaged/harmed/defeated) (by / in these ways) / takes damage (from / as follows)) [these] :"
    - "<who> (dies/die to / <be> hurt/harmed/killed by / can be hurt/harmed/killed) [by] [any of] these [ways] :"
    - <prose> , and <ignores-blows> [; <ignores-blows>] <stop>
    # A sentence on its hit points or its stun, before a table of attacks.
    - (<who> / <perhaps-it>) has/have [only/just] <hp> <doubted> <toughness-remark*> <stop>
    - (most/all hits / every/any hit / a stunned <subject> can't/cannot/doesn't / <attack+> <does-not> hurt/harm <who>) <doubted> <toughness-remark*> <stop>
    - say: (<who> / <perhaps-it>) (ignores/survives/takes / is/isn't/can/can't [be] hurt/harmed/killed) <doubted> <toughness-remark*> <stop>
      when: {who: victim}
  toughness-remark: [<remark>, "but/not/never/isn't/doesn't/until", "if it/he/she has hit points left", "when it/he/she lands/dies",
    "lies/stays/is/be stunned for", "can't be stunned", "never stunned"]
  ignores-blows:
    - for <steps> after each hit [from <attack+>] , it ignores the next [one]
    - it ignores them for its first <steps> [after dropping] [too]

  # What a dead monster leaves.
  left:
    - {say: "<number:count> big gems [, each <big-kind+> [at random]]", means: "drops({who}).big-gems == {count}"}
    - {say: "<number> gold nuggets", means: "drops({who}).gold-nuggets == {this}"}
  big-kind: [{say: <a-thing>, when: {this: big-gem}, means: "some(drops({who}).kinds has [{this}])"}]
