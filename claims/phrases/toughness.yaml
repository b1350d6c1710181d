# The lead-in of a table of attacks.
format: 2

phrases:
  lead-in:
    - "monsters with (code / rules) of their own :"
    - "(these/this [all] hurts/kills / what hurts/kills) <who> :"
    - "<who> (can be (hurt/killed/defeated) (by / in these ways) / takes damage (from / as follows)) [these] :"
    - "<who> (dies/die to / <be> hurt/killed by / can be hurt/killed) [by] [any of] these [ways] :"
    - {say: <unsure> <toughness-word> <toughness-word*> <stop>, when: {subject: victim}}
    - <toughness> <doubted> <toughness-remark*> <stop>
  # How a sentence on its hit points or its stun begins.
  toughness:
    - <tough-one> has [only/just] <hp>
    - with [only/just] <hp> , <tough-one>
    - (most/all hits / every/any hit / a stunned <subject> can't/doesn't / <attack+> <does-not> hurt <tough-one>)
    - {say: "<tough-one> (ignores/survives/takes / is/isn't/can/can't [be] hurt/killed/stunned / is never stunned)", when: {who: victim}}
    - nothing stuns <tough-one>
  tough-one: [<subject-named>, "it/he/she"]
  subject-named: ["[a/an/the] (<subject> / <short-name>)"]
  # Words on how tough it is. None of them can make the table one for a special case, or for another thing.
  toughness-word:
    - ",/;/:/and/or/but/so/which/that/though/too/also/either/nor/neither/not/no/never/can/can't/doesn't/isn't/rather/instead"
    - a/an/the/it/its/itself/he/him/his/she/her/any/anything/nothing/every/most/all/other/others/one/own/same/there/what/how
    - more/many/much/few/fewer/less/several/enough/only/just/even/still/well/both/way/ways/each/per/between/far/almost/else
    - hit/hits/blow/blows/damage/hurt/hurts/hurting/kills/killed/killing/destroys/destroyed/stun/stuns/dies/death/harder
    - monster/monsters/weapon/weapons/thrown/item/items/bullet/bullets/pellet/pellets/stomp/stomps/stomped/explosion/explosions
    - crack/wind-up/blade/blades/slash/swing/shot/shots/attack/attacks/whips/whipped/hazard/hazards/health/kind/kinds/usual
    - knocks/knocked/back/lies/ground/gets/up/down/out/off/away/apart/pause/wait/code/shared/share/shares/game/event/step
    - tough/tougher/toughest/hard/easy/easily/frail/weak/strong/strongest/reach/reaches/bones/blood/bleeds
    - brings/bursts/falls/breaks/blows/sets/turns/leaves/drops/passes/pass/through/bounces/counts/count/matters/depends/differ
    - player/ordinary/plain/full/single/twice/times/small/large/big/long/short/limit/cooldown/invincible/invincibility/recovers
    - "'s"
    - \( / \)
    - <hp>
    - <amount-of-time>
    - <pixels>
    - <subject>
    - <short-name>
    - <link>
    - {say: <thing>, unless: {this: [victim, equipment, area, place, terrain]}}
    # These cannot end it, as they would if the table went on with the sentence.
    - (is/be/has/does/takes/ignores/survives/of/to/from/by/for/at/on/into/with/as/than) <toughness-word>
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
    - for [its first] <amount-of-time> after (dropping / <toughness-word>)
    - after (a/each hit / a thrown item) [from <attack+>] [,] (for <amount-of-time> / for <number> / it ignores (the next [one] / another))
  toughness-remark: [<remark>, "but/not/never/isn't/doesn't/until", "if it/he/she has hit points left", "when it/he/she lands/dies",
    "lies/stays/is/be stunned for", "can't be stunned", "never stunned"]
