# Trophies, the ending's bonus, and the Tunnel Man's shortcuts.
format: 2

functions:
  # The game keeps each record in the table of high scores, above a million of its own.
  set_records: |
    highscore_clear();
    highscore_add("MONEY", 9000000 + arg0); highscore_add("TIME", 8000000 + arg1);
    highscore_add("KILLS", 7000000 + arg2); highscore_add("SAVES", 6000000 + arg3);
    for (rank = 5; rank > 0; rank -= 1) highscore_add("OTHER", 1000000 * rank);

scenes:
  meet-tunnel-man:
    about: the screen `passage` is passed once, and on the second visit the Tunnel Man asks for money
    steps:
      - do: global.currLevel = 5; global.money = 900000; room_goto(passage)
      - wait: 2
      - do: room_goto(passage)
      - wait: 2
      - until: oTunnelMan.talk == 1
      - {hold: X, wait: 1}
      - wait: 2

  pay-tunnel-man:
    about: the player raises his donation until it stops, and gives it
    steps:
      - {hold: up, wait: 200}
      - {hold: up, wait: 1200, until: oTunnelMan.donate == was(oTunnelMan.donate)}
      - wait: 1
      - {hold: X, wait: 1}
      - wait: 2

facts:
  trophy:
    about: the record that earns a trophy in the high scores room
    for: [spelunker]
    parameters:
      record: {choices: {money: money, time: time, kills: kills, saves: Damsels saved}}
      metal: {choices: {bronze: bronze, silver: silver, gold: gold}}
    scene: title
    with: {best: 0}
    set: {won: "number(oTrophy) > 0"}
    steps: [do: "set_records($records); room_goto(rHighscores)", start, wait: 2]
    measure: {reached: "last(frames(), $won)"}
    variants:
      - {when: {metal: silver}, set: {won: "any(oTrophy, sprite_index == sSilverTrophy or sprite_index == sGoldTrophy)"}}
      - {when: {metal: gold}, set: {won: "any(oTrophy, sprite_index == sGoldTrophy)"}}
      - when: {record: money}
        set: {records: "best, 0, 0, 0"}
        search: {for: best, from: 0, to: 999999, until: reached}
        measure: {money: best}
      - when: {record: kills}
        set: {records: "0, 0, best, 0"}
        search: {for: best, from: 0, to: 1000, until: reached}
        measure: {tally: best}
      - when: {record: saves}
        set: {records: "0, 0, 0, best"}
        search: {for: best, from: 0, to: 60, until: reached}
        measure: {tally: best}
      - when: {record: time}
        set: {records: "0, best, 0, 0"}
        search: {for: best, from: 1, to: 4000, until: not reached}
        measure: {seconds: best}
    results:
      money: {unit: dollars, says: "A $metal trophy takes {} in one game.", words: [trophy, money]}
      least: {is: tally, unit: count, says: "A $metal trophy takes {} $record_words in one game.", words: [trophy, kills, saves]}
      under: {is: seconds, unit: count, says: "A $metal trophy takes a win in under {} seconds.", words: [trophy, under]}
      at-most: {is: seconds - 1, unit: count, says: "A $metal trophy takes a win in at most {} seconds.", words: [trophy, at most]}

  ending:
    about: what the ending adds to the player's money
    for: [spelunker]
    scene: title
    steps: [do: room_goto(rEnd3), wait: 2, start, {until: oEnd3.drawStatus >= 4}]
    measure: {bonus: change(global.money)}
    results:
      bonus: {unit: dollars, says: "Winning adds {} to the final score.", words: [bonus, treasure, final score]}

  shortcut:
    about: what the Tunnel Man takes for a shortcut, when he is offered all that he will accept
    for: [tunnel-man]
    parameters:
      level: {choices: {"5": level 5, "9": level 9, "13": level 13}}
    scene: title
    steps:
      - do: passage = rTransition1x
      - {if: $level > 5, play: meet-tunnel-man}
      - {if: $level > 5, play: pay-tunnel-man}
      - {if: $level > 5, do: passage = rTransition2x}
      - {if: $level > 9, play: meet-tunnel-man}
      - {if: $level > 9, play: pay-tunnel-man}
      - {if: $level > 9, do: passage = rTransition3x}
      - play: meet-tunnel-man
      - start
      - play: pay-tunnel-man
    measure: {price: -change(global.money), _paid: oTunnelMan.talk == 5}
    needs: _paid
    results:
      price: {unit: dollars, says: "The Tunnel Man digs the shortcut to $level_words for {}.", words: [shortcut, price, costs]}

  donation:
    about: how the up key raises a donation to the Tunnel Man
    for: [tunnel-man]
    scene: title
    set: {rise: oTunnelMan.donate - was(oTunnelMan.donate), later: was(oTunnelMan.upHeld) > 0}
    steps:
      - do: passage = rTransition1x
      - play: meet-tunnel-man
      - start
      - {hold: up, wait: 300}
    measure:
      press: first(frames(), $rise)
      delay: first(frames($later and $rise > 0), oTunnelMan.upCounter)
      slow: first(frames($later and $rise > 0), $rise)
      fast: most(frames(), $rise)
      fast_after: steps(start(), nth(where(changes(frames(), $rise), it > 0), 2)) - 1
    results:
      press: {unit: dollars, says: "One press of up raises a donation by {}.", words: [press]}
      delay: {unit: steps, says: "Up is held for {} before a donation rises by itself.", words: [held, before]}
      slow: {unit: dollars, says: "With up held, a donation first rises by {} a step.", words: [held, a step]}
      fast: {unit: dollars, says: "With up held long, a donation rises by {} a step.", words: [faster, longer]}
      fast-after: {unit: steps, says: "Up is held for {} before a donation rises faster.", words: [faster]}

stats:
  endings.bonus: ending(Spelunker).bonus
  tunnel-man.shortcut-1: "shortcut(Tunnel Man, level: 5).price"
  tunnel-man.shortcut-2: "shortcut(Tunnel Man, level: 9).price"
  tunnel-man.shortcut-3: "shortcut(Tunnel Man, level: 13).price"
  tunnel-man-shortcuts.fast-after: donation(Tunnel Man).fast-after
  tunnel-man-shortcuts.fast-step: donation(Tunnel Man).fast
  tunnel-man-shortcuts.hold-delay: donation(Tunnel Man).delay
  tunnel-man-shortcuts.hold-step: donation(Tunnel Man).slow
  tunnel-man-shortcuts.press: donation(Tunnel Man).press
  scoring.kills-bronze: "trophy(Spelunker, record: kills, metal: bronze).least"
  scoring.kills-silver: "trophy(Spelunker, record: kills, metal: silver).least"
  scoring.kills-gold: "trophy(Spelunker, record: kills, metal: gold).least"
  scoring.money-bronze: "trophy(Spelunker, record: money, metal: bronze).money"
  scoring.money-silver: "trophy(Spelunker, record: money, metal: silver).money"
  scoring.money-gold: "trophy(Spelunker, record: money, metal: gold).money"
  scoring.saves-bronze: "trophy(Spelunker, record: saves, metal: bronze).least"
  scoring.saves-silver: "trophy(Spelunker, record: saves, metal: silver).least"
  scoring.saves-gold: "trophy(Spelunker, record: saves, metal: gold).least"
  scoring.time-bronze: "trophy(Spelunker, record: time, metal: bronze).under"
  scoring.time-silver: "trophy(Spelunker, record: time, metal: silver).at-most"
  scoring.time-gold: "trophy(Spelunker, record: time, metal: gold).at-most"
