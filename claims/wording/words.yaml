# The words by which a citation's facts are told apart. See docs/extract.md.
format: 2

player: [spelunker]

# Each counts as the first word of its list.
same:
  - [player, you, your, yourself, he, him, his, spelunker]
  - [damage, hurt, harm, deal, dealt, inflict, injure, suffer, wound]
  - [lose, lost, loss, drain, remove, subtract, deduct]
  - [take, took, taken, need, require]
  - [has, have, health, hp]
  - [kill, die, dead, death, slay, defeat, finish, beat]
  - [hit, blow, strike, struck, crack, lash, smack]
  - [price, priced, sell, sold, sale, buy, bought, purchase, ask, sets you back, set you back]
  - [worth, value, earn, score, net, award, reward, bring, fetch, cash, yield, payout]
  - [give, gave, given, get, got, grant, gain, add, receive, provide, restore, contain, hold, increase, raise]
  - [collect, pick, pickup, pick up, picks up, picking up, picked up, grab, lift]
  - [touch, contact, bump, bite, bitten, bit, collide, collision, brush, walk into, walking into, run into, running into]
  - [invincible, invincibility, invulnerable, invulnerability, immune, immunity, untouchable]
  - [blink, flash, flicker]
  - [stun, daze, unconscious, knocked out, out cold]
  - [knock, knockback]
  - [walk, stroll, amble, wander, patrol, plod, shamble]
  - [run, ran, charge, sprint, rush, dash]
  - [fly, flies, flew, flight]
  - [move, travel, movement]
  - [jump, leap, hop]
  - [throw, thrown, threw, toss, hurl, fling]
  - [fire, shoot, shot]
  - [pellet, bullet, projectile, missile]
  - [stomp, jumping on, jump on, landing on]
  - [wake, awake, woke, awaken, wakes up, wake up]
  - [near, close, closer, nearer, within, range, distance, approach]
  - [pause, stop, halt]
  - [start, begin, began, initial, initially, start out, starts out, start off, starts off]
  - [explode, detonate, goes off, go off, blows up, blow up]
  - [chance, odds, probability]
  - [spawn, generate, generation, place]
  - [leave, drop, spill, release, scatter]
  - [break, broke, broken, smash, shatter, snap]
  - [message, text]
  - [show, display, say, read, announce]
  - [come, appear, arrive, shows up, show up]
  - [favour, favor]
  - [most, at most, up to, maximum, max, cap, limit]
  - [least, at least, or more, minimum]
  - [monster, enemy, creature]
  - [upward, upwards]
  - [across, horizontal, horizontally, sideways]
  - [reload, cooldown]
  - [speed, velocity]

# Words that take the code's constant to be meant, and not what a player sees.
constants: [set, code, counter, timer, variable, constant, speed]

# Words that change a value's meaning, unless the result's own sentence has them.
qualifiers: [most, least, more, less, fewer, than, extra, additional, further, plus, minus, times, twice, double, triple,
  half, average, overall, total, altogether, in all, combined, together, both, left, remaining, again, another, other,
  over, under, below, above, until, before, first, second, third, last, next, or, base, faster, slower, longer, rest,
  sometimes, often, rarely, some, many, few, apart, between, difference, bonus, later, per level, each level]
# Words that rule a verdict out.
denials: [not, "n't", no, never, cannot, neither, nor, without, unless, except, but, instead, otherwise, though, although,
  however, would, could, should, might, was, were, used to, meant, commented, comment, unused, clip, replay, version, port,
  false, wrong, untrue, like, unlike, same, versus]
# After one of these, every word must be known.
conditions: [if, when, whenever, while, once, after, with, in, on, at, for, from, by, to, during, against, per, inside, of,
  wearing, using, near]

neutral: [a, an, the, it, its, they, them, their, she, her, this, that, these, which, who, is, are, be, been, being, "'s",
  "'re", "'ll", will, can, do, does, and, then, so, as, there, just, only, exactly, mere, merely, single, one, each, every,
  any, all, always, normally, usually, typically, ordinary, normal, regular, plain, standard, default, full, whole, also,
  player, has, take, give, come, go, goes, make, keep, stay, remain, become, last for, lasts for, up, out, into, onto, about,
  game, worth of, of them, itself, own, fresh, freshly, new, newly, simply, straight, right away, immediately, instantly,
  monster, item, thing, point, time, rate, pace, along, around, away, off, ground, afterwards, afterward, briefly, steady,
  shop, store, inventory, supply, stock, money, gold, dollars, treasure, gem, use, put, down, hefty, cool,
  tough, sturdy, fragile, weak, lowly, humble, little, nice, good, handy, direct, successful, clean]

# More words that point to a result, beside its own.
cues:
  health.hit-points: [start, with, tough]
  trigger-range.range: [notice, spot, detect, sense, trigger]
  hurts-player.hearts: [lose]
  drop-odds.roll: [leave]
  heals.hearts: [rescue]

# Words that do not change what a fact's results mean.
harmless:
  health: [spawn, life, total, base]
  hurts-player: [hit, attack, damage, get, period, window, backward, enjoy, temporary]
  price: [base, pay, charge, cost, find, tag, listed, shopkeeper]
  worth: [base, pay, total, add, carry, exit, counter, bank]
  starting-stocks: [run, adventure, life, pocket, pack, carry, attempt]
  pickup: [extra, more, additional, another, total, count, bomb, rope]
  heals: [extra, additional, health, exit, carry, alive, level, safely]
  trigger-range: [hang, sleep, roost, ceiling, idle, sit, get, start, come, less]
  drop-odds: [break, open, give, hide, inside, find, spawn, pop]
  drops: [kill, break, open, behind, give]
  launch: [upward, air, bounce, send, step, speed, move]
  jump: [speed, air]
  speed: [normal, forward, across, floor, slow, slowly]
  stun-time: [hit, lie, duration, knock, last]
  blows-to-kill: [hit, takes, bring]
  damage: [attack, swing, cause, land, health]
  shot: [blast, spray, spread, trigger, pull]
  reload: [wait, delay]
  ghost-timer: [spend]
  favour: [worth, earn, give, kali, sacrifice, altar, offer]
  shortcut: [pay, charge, dig, open, build, want]
