# The lead-in of a table of attacks.
format: 2

phrases:
  lead-in:
    - "monsters <with-own-code> :"
    - "(these/this [all] hurts/kills / what hurts/kills) <who> :"
    - "<who> (can be (hurt/killed/defeated) (by / in these ways) / takes damage (from / as follows)) [these] :"
    - "<who> (dies/die to / <be> hurt/killed by / can be hurt/killed) [by] [any of] these [ways] :"
    - what (each attack/weapon/hit does / attacks/weapons do) to <tough-one> <stop>
    - {say: "[(like / unlike) <a-thing> ,] <toughness> <unsure> <toughness-word*> <stop>", when: {subject: victim}}
    - <toughness> <doubted> <toughness-remark*> <stop>
  with-own-code: [with code/rules of their own]
  # How a sentence on its hit points or its stun begins.
  toughness:
    - <tough-one> [on its feet] has [only/just] <hp>
    - <usual-harm> (does nothing to / doesn't hurt) <tough-one>
    - (with [only/just] / its) <hp>
    - (most/all hits / every/any hit / a stunned <subject> can't/doesn't / <attack+> <does-not> hurt <tough-one>)
    - {say: "<tough-one> (ignores/survives / is/isn't/can/can't [be] hurt/killed/stunned / is never stunned)", when: {who: victim}}
    - nothing stuns <tough-one>
    - <attack+> (stuns / only knocks) <tough-one>
    - any of these kills/destroys <tough-one>
  usual-harm: ["(most of what / what) kills/hurts [other] monsters"]
  tough-one: [<subject-named>, "it/he/she"]
  subject-named: ["[a/an/the] (<subject> / <short-name>)"]
  # Words on how tough it is. None of them can make the table one for a special case, or for another thing.
  toughness-word:
    - ",/;/:/and/or/but/so/which/that/though/too/also/either/nor/neither/not/no/never/can/can't/doesn't/isn't/rather/instead"
    - a/an/the/it/its/itself/he/him/his/she/her/any/anything/nothing/every/most/all/other/others/one/own/same/there/what/how
    - many/much/few/several/little/lot/enough/only/just/even/still/well/both/way/ways/each/per/between/far/almost/else
    - hit/hits/blow/blows/hurt/hurts/hurting/kills/killed/killing/destroys/destroyed/stun/stuns/dies/death/harder
    - monster/monsters/weapon/weapons/thrown/item/items/bullet/bullets/pellet/pellets/stomp/stomps/stomped/explosion/explosions
    - crack/blade/blades/slash/swing/shot/shots/attack/attacks/whips/whipped/hazard/hazards/health/kind/kinds/usual
    - knocks/knocked/back/lies/ground/gets/up/down/out/off/away/apart/pause/wait/code/shared/share/shares/game/event/step
    - tough/tougher/toughest/hard/easy/easily/frail/weak/strong/strongest/reach/reaches/bones/blood/bleeds
    - brings/bursts/falls/breaks/blows/sets/turns/leaves/drops/passes/pass/through/bounces/counts/count/matters/depends/differ
    - ordinary/plain/full/single/small/large/big/long/short/limit/cooldown/invincible/invincibility/recovers
    - something/touches/touch/makes/cuts/cut/stake/stakes/lit/target/seat/moves/sits/stands/walks/keeps/goes/comes/needs/lasts
    - them/they/their/whatever/whichever/quickly/quick/slowly/soon/long/again/always/very/quite/fast/best/good/useless/safe
    - explodes/crashes/wreck/crumbles/vanishes/lives/life/timer/immune/proof/resists/shrugs/flinches/pushes/pushed
    - "'s"
    - no (hit / pause between (them / hits))
    - stops/stop/leaving/exploding/crumble/undead/rotten/fragile/flimsy/nearly/simple/simply/whip/will/do/enough/given
    - (any/all/each of these / the (exploding / burning) body)
    - (any/no/all/its/full/takes/of) damage
    - (its / the) body (is / leaves / falls)
    - (more / less / fewer) (than / <hp> / hit points / hits)
    - (monster/monsters / the most) in <a-thing>
    - (reaches/reach) it under water
    - neither <attack> nor <attack> can [hurt <same>] while it is stunned
    - \( / \)
    - <hit-points>
    - {say: <number>, when: {this.text: "[0-9]*"}}
    - <amount-of-time>
    - <pixels>
    - <subject>
    - <short-name>
    - <link>
    - {say: <thing>, unless: {this: [victim, equipment, area, place, terrain]}}
    # These cannot end it, as they would if the table went on with the sentence.
    - (is/be/has/does/takes/ignores/survives/of/to/from/by/for/at/on/into/with/as/than/wind-up) <toughness-word>
    - (like / unlike / as / than / but / except / after / as many as / as much as) <a-thing>
    - (its top <pixels> / no body)
    - as well as
    - in (the game / all / turn / one hit/blow / a row)
    - at once
    - (can't / can never) be stunned
    - (isn't / is never) stunned
    - (lies/stays stunned / stunned) for <amount-of-time>
    - hurt <same> [again] (that is [already] stunned / while it is [already] stunned / until it is up)
    - a stunned <subject> <does-not>
    - that is already stunned
    - if it has hit points left
    - (when it dies / when its hit points run out)
    - ignores (the next [one] / another / them / more [hits])
    - (for [its first] <amount-of-time> / or <number>) after (dropping / <toughness-word>)
    - after (a/each hit / a thrown item) [from <attack+>] [,] (for <amount-of-time> / for <number> / it ignores (the next [one] / another))
  toughness-remark: [<remark>, "but/not/never/isn't/doesn't/until", "if it/he/she has hit points left", "when it/he/she lands/dies",
    "lies/stays/is/be stunned for", "can't be stunned", "never stunned"]
