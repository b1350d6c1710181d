# The words that may stand above a sentence: its headings, and the lead-in of its list or table.
format: 2

pointers: [these, those, this, here, below, following, follows, follow, table, tables, list, row, rows, column, figures,
  numbers, values, next, such, wrong, false, untrue, invented, version, versions, sequel, remake, hd, beta, formerly]

phrases:
  # A heading that is not listed may say that its section is about something other than the game as it plays.
  heading:
    - <topic> [(and / , / &) <topic> [and <topic>]]
    - how (it/they works/work/moves/move/attacks / to avoid/get/use/kill/beat/find it/them/one)
    - where (it is found / to find/get it/one/them / it comes from / they come from)
    - what 's inside
    - see also
    - in (the dark / the hands / special rooms / shops / crates / chests)
    - on the ground
    - thrown at monsters
    - {say: "[the] <thing>", when: {this: [terrain, trap, shop, item, scenery, "{subject}"]}, set: {unsure: heading}}
  topic:
    - "[the/its] <topic-noun>"
    - <topic-verb> [it/one/them/him/her] [up/down/in/out/on]
    - buried treasure/items/gems/gold
    - <topic-verb> (to/at/on/in/into/off/from) walls/monsters/blocks/ledges/ice
  topic-noun:
    - behaviour/behavior/damage/locations/location/usage/value/effect/effects/interactions/generation/inhabitants/hazards
    - stock/prices/price/numbers/tips/trivia/examples/quirks/secrets/overview/shops/treasure/items/monsters/traps/movement
    - attack/attacks/contents/drops/dropped/health/sources/sacrifice/sacrifices/favour/gifts/shopkeeper/stats/description
    - collection/uses/use/odds/chances/chance/rescue/worth/found/bought/recoil/trigger/appearance/rewards/loot/hits/weapons
    - death/ammunition/roll/rolls/darkness/explosion/layout/message/messages/wares/prize/prizes/bet/bets/kiss/kisses/throw
    - shot/shots/swing/slash/touch/bite/charge/flight/light/speed/range/reach/cost/remains/combat/features/rooms/notes
    - layout/layouts/room/level/levels/stun/swarm/flies/laser/wave/waves/bullet/bullets/pellets/arrows/webs/jump/jumps/leap/leaps
    - bounce/launch/chain/ball/message/glow/purpose/placement/spawns/origin/chase/touches/invincibility/sight/yell/roar/crack
  topic-verb:
    - defeating/collecting/obtaining/avoiding/stomping/throwing/digging/carrying/rescuing/sacrificing/stealing/buying
    - firing/jumping/hanging/shooting/opening/finding/getting/using/hurting/killing/fighting/spawning/climbing/dying
    - flying/gliding/catching/reloading/aiming/teleporting/sticking/slashing/touching/swimming/charging
    - healing/selling/lifting/cashing/swinging/wearing/picking/breaking/attacking/moving/walking/paying/betting/holding
    - falling/sinking/draining/pushing/melting/bouncing/launching/crushing/landing/leaping/lighting/waking/chasing/dropping

  # A lead-in is judged as a sentence of its own. Here it only has to leave its list or table about the same thing.
  lead-in:
    - <prose> <stop>
    - (the / the first/second/last) clip shows ... .
    - in the [first/second/last] clip , ... .
    # A whole sentence that does not point at what follows, open with a condition or turn to a rival of the page's thing.
    - (<own-name> <later-word*> / (<first-word> / <other-kind>) <opening-word*> [<own-name> <later-word*>]) . <unsure>
  first-word: ["a/an/the/each/every/most/all/any/no/nothing/some/both/level/there/that/so/he/his/like/unlike/as/for/thrown/shops"]
  own-name: [<subject>, <short-name>, <it>]
  opening-word: [<plain>, <other-kind>]
  other-kind:
    - {say: <thing>, when: {subject: victim}, unless: {this: victim}}
    - {say: <thing>, when: {this: [spelunker, shop-room, terrain, scenery, victim, gold-vein, rich-gold-vein]}, unless: {subject: victim}}
    - {say: <thing>, when: {this: [item, weapon], subject: [treasure, trap, area, place, shop]}}
  later-word: [<plain>, <thing>]
  # The end of a lead-in that is passed over. It limits nothing, and names no other victim but to compare with it.
  remark:
    - <word>
    - <subject>
    - {say: <thing>, unless: {this: victim}}
    - like/unlike/as/than <a-thing>
