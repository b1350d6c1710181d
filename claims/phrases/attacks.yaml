# The names of attacks and hazards, and the tables that say what each does.
format: 2

phrases:
  attack:
    - {say: "[a/the] <thing>", when: {this: [whip, machete, mattock]}, set: {by: "{this}", part: whole}}
    - {say: "[a/the] <thing> <blow>", when: {this: [whip, machete, mattock]}, set: {by: "{this}"}}
    - {say: "[a/the] <thing> [<blow>]", when: {this: [sceptre, boulder]}, set: {by: "{this}"}}
    - {say: "[a] stomp/stomps/stomping [<stomp-way>] [<not-swimming>]", set: {by: stomping}}
    - {say: "stomping/landing/jumping on it/him", set: {by: stomping}}
    - {say: "[a] stomp [<stomp-way>] [,] with/in spike shoes", set: {by: spike-shoes}}
    - {say: "[a/the] <thing> ['s] wind-up", when: {this: [whip, machete, mattock]}, set: {by: "{this}-wind-up"}}
    - {say: "the wind-up of <a-thing>", when: {this: [whip, machete, mattock]}, set: {by: "{this}-wind-up"}}
    - {say: "[a] thrown item/items [<fast-enough>] [<such-as-rock>]", set: {by: rock}, caveats: "damage({who}, by: jar).harmed"}
    - {say: "any/every/each thrown item [<fast-enough>]", set: {by: any thrown}}
    - {say: "[a] thrown <thing>", when: {this: missile}, set: {by: "{this}"}}
    - {say: "[a] thrown (jar or skull / skull or jar) [<own-code>]", set: {by: jar|skull}}
    - {say: "a/another (stunned / stunned or dead) monster thrown into/at it/her/him", set: {by: thrown-monster}}
    - {say: "a thrown [stunned] monster", set: {by: thrown-monster}}
    - {say: "[a] <gun+> ['s] bullet/bullets/pellet/pellets/shot", set: {by: "{gun}"}}
    - {say: "[a] bullet/bullets", set: {by: bullet}}
    - {say: '[a] bullet/bullets (\( <gun+> \) / from <gun+>)', set: {by: "{gun}"}}
    - {say: "<gun>", set: {by: "{gun}"}}
    - {say: "[a/the] sceptre 's [psychic] wave/waves", set: {by: sceptre}}
    - {say: "a rolling boulder", set: {by: boulder}}
    - {say: "([an] arrow [<fast-enough>] [[,] [shot/fired] from a/the bow] / [a/the] bow 's arrow)", set: {by: bow}}
    - {say: "([a] bomb/bombs ['s explosion/blast] / [an] explosion/explosions [, such as a bomb 's])", set: {by: bomb}}
    - {say: "([a] spear trap/traps ['s spears/spear/strike / ' spears] / spears)", set: {by: spear-trap}}
    - {say: "([falling/landing onto/on/into] spikes / spikes , falling onto them)", set: {by: spikes}}
    - {say: "[standing/falling/walking/landing in/into / touching] lava", set: {by: lava}}
    - {say: "(lava over its/her/his head / being under lava / sinking under lava)", set: {by: deep-lava}}
    - {say: "[ending up / being [stuck/caught/crushed]] inside <solid>", set: {by: inside-block}}
    - {say: "(falling/standing/landing/jumping in/into water / water)", set: {by: water}}
    - {say: "[a/the] <thing> [,] or its wind-up [<behind>]", when: {this: [whip, machete, mattock]}, set: {by: "{this}|{this}-wind-up"}}
    - {say: "[a/the] <thing> ['s] wind-up <behind>", when: {this: [whip, machete, mattock]}, set: {by: "{this}-wind-up"}}
    - {say: "an arrow [,] from a bow or a/an [arrow] trap", set: {by: bow|arrow}}
  # A Rock hurts a Caveman, and these do not.
  own-code: [{say: ", (whose own code differs / which has/run (code of their own / their own code))", likely: ["damage(caveman, by: jar|skull).lost == 0", "damage(caveman, by: rock).harmed"]}]
  behind: ["behind (the player ['s back] / him / his back)"]
  solid: ["solid ground/rock", "a [solid] block", "a wall"]
  blow: ["'s crack/slash/hit/swing", hit/hits/crack/slash]
  such-as-rock: [", such as a rock [,]", '\( such as a rock \)']
  gun: [{say: "[a/the] <thing:gun>", when: {gun: [pistol, shotgun]}}]
  stomp-way:
    - \( landing on [top of] it/him/her [from above] [[,] <stomp-width>] \)
    - "(, <stomp-width> / \\( <stomp-width> \\))"
    - {say: '\( landing on it , or jumping up into it \)', means: "stomp({who}, fall: 0).lost > 0"}
  stomp-width: [{say: "within <pixels> of its middle [across]", likely: "stomp-reach({who}).across == {this}"}]
  not-swimming:
    - say: "([,] <only-dry> / \\( <only-dry> \\))"
      when: {who: [alien, bat, dead-fish, fire-frog, frog, megamouth, piranha, skeleton, snake, zombie]}
      likely: "not swimming-stomp({who}).harmed"
    - say: "([,] <only-dry> / \\( <only-dry> \\))"
      unless: {who: [alien, bat, dead-fish, fire-frog, frog, megamouth, piranha, skeleton, snake, zombie]}
      likely: "not stomp-reach({who}, state: swimming).stomps"
  only-dry:
    - (except / but not / not / never) while/when/if <the-player> (is swimming / swims)
    - "[only] (while/when/if <the-player> isn't / unless <the-player> is) swimming"
  # What may follow the attacks of a row. Damage is measured on a spider that has dropped.
  attack-limit:
    - {say: '(\( once [it has] dropped \) / [,] once [it has] dropped)', when: {who: [spider, giant-spider]}}
    - (, <at-top> / \( <at-top> \) / <at-top>)
  at-top:
    - say: "[only] (level with / on / in / at / to / within / hitting) its top <pixels>"
      likely: "swing-height({who}, by: {by}).top == {this}"
  fast-enough:
    - {say: "[moving/flying/going] faster than <speed>", means: "hit-threshold({who}).speed == {this}"}

  while-stunned: ["while/when/if it/he/she is [already] stunned", "while [already] stunned", "to a stunned one", "to one that is [already] stunned"]
  harm:
    - <takes> <harm-more*>
    - {say: "<stomp-rule> <harm-more*>", when: {by: stomping}}
    - <outcome> <harm-more*>
    - <no-harm> <harm-more*>
    - <each-step> <harm-more*>
    - {say: "killed/dies \\( hit points set to 0 \\)", means: "damage({who}, by: {by}).dies"}
  takes:
    - {say: "<hp:lost> [[a/per/each] <a-hit>]", means: "damage({who}, by: {by}).lost == {lost}"}
    # What a weapon does in full is what it does to a Snake.
    - {say: "<hp:lost> , its/the full damage", means: ["damage({who}, by: {by}).lost == {lost}", "damage(snake, by: {by}).lost == {lost}"]}
  a-hit:
    - {say: pellet/bullet, when: {by: [pistol, shotgun, bullet]}}
    - {say: each, when: {by: [pistol, shotgun, bullet]}}
  no-harm:
    - {say: "(no effect/damage / does nothing / <does-not> hurt <same> / unharmed / immune)", likely: "not damage({who}, by: {by}).harmed"}
    - {say: "nothing/none", means: "not damage({who}, by: {by}).harmed"}
  # "2 a step" is read as a speed, unless it names its unit.
  a-step:
    - <hp> (a/per/each / on/for each) step [<in-contact>]
    - {say: "<speed> [<in-contact>]", unless: {this.text: "*p[ix]*"}}
  in-contact: ["of the/its/a strike/thrust/swing [it/she/he is in]", "[that] (it/they / a/the swing/blast/explosion/whip/slash/hit / the slash or the hit) touches/touch/strike/strikes <same>"]
  each-step:
    - say: <a-step> [[,] with no wait/pause [between hits]]
      unless: {who: "*|*"}
      likely: ["damage({who}, by: {by}).lost == 1 * {this}", "damage({who}, by: {by}).in-all > 1 * {this}"]
    # Most of them die of the first hit, so one that lives shows that it repeats.
    - say: <a-step> [[,] with no wait/pause [between hits]]
      when: {who: "*|*"}
      likely: ["damage({who}, by: {by}).lost == 1 * {this}", "damage({lasting}, by: {by}).in-all > 1 * {this}"]
  outcome:
    # A hazard that ends a monster with a body leaves no body, and its hit points are not counted down.
    - {say: "<killing>", unless: {by: [inside-block, boulder, deep-lava]}, means: "damage({who}, by: {by}).dies"}
    - {say: "<killing>", when: {by: [inside-block, boulder]}, unless: {who: [caveman, hawkman, vampire, yeti]}, means: "damage({who}, by: {by}).dies"}
    - {say: "(<killing> / <destroying>)", when: {by: [inside-block, boulder], who: [caveman, hawkman, vampire, yeti]}, likely: "damage({who}, by: {by}).removed"}
    - {say: "(<killing> / <destroying>)", when: {by: deep-lava}, likely: "damage({who}, by: {by}).removed"}
    - {say: <destroying>, unless: {who: stunnable, by: deep-lava}, likely: "damage({who}, by: {by}).dies"}
    - {say: "(removes <same> / removed) [outright / at once]", likely: "damage({who}, by: {by}).removed"}
    - {say: "(drowns [<same>] / drowned)", when: {by: water}, likely: "damage({who}, by: {by}).removed"}
    - {say: "(stuns/stunning <same> / stunned / a stun) [too / as well]", means: "damage({who}, by: {by}).stunned"}
    - {say: <stun-of>, unless: {by: shotgun}, likely: "stun-time({who}, by: {by}).length == {this}"}
    # A Shotgun's pellet is a Pistol's bullet, and a whole shot would kill.
    - {say: <stun-of>, when: {by: [shotgun, pistol]}, likely: "bullet-hit({who}).stun == {this}"}
    - {say: "([only/just] knocks/knocking/pushes <same> / [is] [only/just] knocked) back [a little]", likely: "knock({who}, by: {by}).back"}
    - {say: "[only] hops", when: {who: damsel}, likely: "knock({who}, by: {by}).up"}
    - {say: "(turns <same> into / [it] (turns into / becomes)) [an ordinary / a plain] <a-thing>", when: {by: water}, likely: "in-water({who}).becomes == [{this}]"}
  stun-of: ["(a stun of / stuns/stunning <same> for / stunned for) <amount-of-time> [if it/he (is [still] alive / lives / survives)]"]
  killing: ["(kills/killing <same> / enough to kill <same> / killed / dies) [outright / at once]"]
  destroying: ["(destroys/destroying <same> / destroyed) [outright / at once]", {say: "crushes <same> / crushed", when: {by: [inside-block, boulder]}}]
  harm-joint: [",", "[,] and/which/but", ":/; [and/but]", ", so"]
  harm-more:
    - <harm-joint> [it/he/she] [also] <outcome>
    - {say: ", [the same] as (for / to / from / it does to) <a-thing:other>", when: {other: victim}, likely: "damage({other}, by: {by}).lost == {lost}"}
    - (<harm-joint> <harm-note> / \( <harm-note> \) / <harm-note>)
  harm-note:
    - {say: "(on/for each step) <in-contact>", unless: {who: "*|*"}, likely: "damage({who}, by: {by}).in-all > 1 * {lost}"}
    - {say: "throwing <same> up and away", when: {by: spear-trap}, likely: ["spear-throw({who}).up", "spear-throw({who}).away"]}
    - {say: "with <number:part> the knock", when: {by: [pistol, shotgun]}, likely: ["bullet-hit({who}).along == 1 * {part}", "bullet-hit({who}).up == 4 * {part}", "bullet-hit(snake).up == 4"]}
    - {say: "off its life", when: {who: magma-man}}
    - {say: "<hp> in all", likely: "damage({who}, by: {by}).in-all == {this}"}
    - {say: "([with] no stun / without stunning <same> / [it] <does-not> stun <same>)", means: "not damage({who}, by: {by}).stunned"}
    - {say: "[it] (doesn't count / isn't counted / not counted) [<as-kill>]", likely: "not counts-as-kill({who}, by: {by}).counted"}
    - {say: "(taking nothing / takes nothing / no damage / without hurting <same>)", means: "damage({who}, by: {by}).lost == 0"}
    - {say: "(nothing / no damage / not / never / no effect) <while-stunned>", means: "not damage({who}, by: {by}, state: stunned).harmed"}
    - {say: "(even <while-stunned> / stunned or not)", means: "damage({who}, by: {by}, state: stunned).lost == {lost}"}
    - {say: "(at most once / no more than once / only once / once / at most one hit) every <amount-of-time> [at most] <wind-up-too>", means: "hit-interval({who}, by: {by}).gap == {this}"}
    - {say: "only (level with / on / in / at / to / within / when/if it hits / from a hit on/to) its top <pixels>", likely: "swing-height({who}, by: {by}).top == {this}"}
    - say: on each step they strike it , <number> at most
      when: {by: spear-trap}
      likely: "spear-strike({who}).hits == {this}"
    - say: "twice the <thing:weapon> 's <hp>"
      when: {weapon: "{by}"}
      means: ["damage(snake, by: {by}).lost == {this}", "damage({who}, by: {by}).lost == 2 * {this}"]
    - {say: "[or] <number> times (that / as much) with/in spike shoes", when: {by: stomping}, means: "stomp-rule({who}).factor == {this}"}
    - say: "however far (he / the player) (fell/falls / has fallen)"
      when: {by: stomping}
      likely: "stomp({who}, fall: 16).lost == {lost}"
    - say: "(spike shoes or not / with or without spike shoes / even with/in spike shoes)"
      when: {by: stomping}
      likely: "damage({who}, by: spike-shoes).lost == {lost}"
    - {say: "<number> a swing/crack in play", likely: "damage({who}, by: {by}).in-all == {this}"}
    - {say: "[and] he/it/she is [also] stunned", when: {table: victims}, likely: "damage({who}, by: {by}).stunned"}
  fallen: ["of falling / fallen / (he / the player) (has been falling / fell / has fallen)"]
  stomp-rule:
    - say: <hp:base> [,] plus <hp:extra> for every [whole/full] <steps:fall> <fallen>
      means:
        - stomp-rule({who}).base == {base}
        - stomp-rule({who}).extra == {extra}
        - stomp-rule({who}).rises-at == {fall}
    - say: <hp:base> for every <steps:fall> <fallen> (, rounded up / [,] or part of (them / one) / \( rounded up \))
      means:
        - stomp-rule({who}).base == {base}
        - stomp-rule({who}).extra == {base}
        - stomp-rule({who}).rises-at == {fall} + 1
        - "stomp({who}, fall: 0).lost == 0"

  effect-column: ["damage / effect / result / what happens / what it does"]
  header:
    - {say: "way/attack/weapon/source/cause/hit/hazard | <effect-column> [| (also/then/notes / <effect-column>)]", set: {table: attacks, part: one}}
    - {say: "monster/victim/target/against/what | (<effect-column> / [each/a/the/its] pellet/bullet/arrow/hit/shot/slash)", set: {table: victims, by: "{subject}"}}
    - {say: "monster | [the] crack/hit/slash | [the] wind-up", set: {table: swing, by: "{subject}"}}
  victim:
    - {say: "<a-thing:who>", when: {who: victim}}
    # These are more than half of the monsters.
    - say: most [other] monsters
      unless: {by: [spear-trap, spikes, lava]}
      set: {who: alien|bat|dead-fish|fire-frog|frog|megamouth|monkey|piranha|scarab|skeleton|snake|spider|ufo|zombie, lasting: megamouth, unsure: most}
    - say: most [other] monsters
      when: {by: [spear-trap, lava]}
      set: {who: alien|caveman|fire-frog|frog|hawkman|mantrap|monkey|skeleton|snake|spider|tomb-lord|vampire|yeti|zombie, lasting: tomb-lord, unsure: most}
  row:
    - {say: "<odd-one> <attack+> [<attack-limit>] | <harm> [| (<outcome> / <harm-note>) <harm-more*>]", when: {table: attacks}}
    - {say: "<victim+> | <harm>", when: {table: victims}}
    - {say: "<victim+> | <harm> | <wind-up> <harm>", when: {table: swing}}
    - {say: "<victim+> | <both-parts> <harm> | the same", when: {table: swing}}
    - {say: "<out-of-water> | <dries>", when: {table: attacks}}
  # A Magma Man's hit points are its timer, and what ends it leaves magma.
  odd-one: [{say: "", unless: {subject: magma-man}}, {say: <unsure>, when: {subject: magma-man}}]
  wind-up: [{say: "", set: {by: "{subject}-wind-up"}}]
  both-parts: [{say: "", set: {by: "{subject}|{subject}-wind-up"}}]
  out-of-water: ["(leaving / [being [left] / ending up] out of) [the] water"]
  dries:
    - {say: "(turns it into / [it] turns into / [it] becomes) <a-thing> [at once]", likely: "stranded({who}).becomes == [{this}]"}
    - {say: "kills it , leaving <a-thing>", likely: ["stranded({who}).gone", "stranded({who}).becomes == [{this}]"]}
    - {say: "<a-step>", likely: "stranded({who}).loses == 1 * {this}"}
  wind-up-too:
    # A row that names a weapon speaks for its wind-up as well, unless it names the crack or has a column for each.
    - {say: "", unless: {table: attacks}}
    - {say: "", when: {table: attacks}, unless: {part: whole}}
    - {say: "", when: {table: attacks, part: whole}, likely: "damage({who}, by: {by}-wind-up).in-all <= {lost}"}
