# What can be measured of the things in Lantern Cave. See docs/facts.md.
format: 2

things:
  miner: {name: Miner, objects: oMiner, a: the miner}
  coin: {name: Coin, objects: oCoin, tile: o, is: find}
  chest: {name: Chest, objects: oChest, tile: C, is: find}
  gem: {name: Gem, objects: oGem}
  gate: {name: Gate, objects: oGate, tile: G, a: the gate}

stats:
  "*.worth": worth.gained
  miner.speed: speed.pace
  gate.delay: opening.set
  chest.gem-chance: loot.odds

facts:
  speed:
    about: how far the miner walks in a step
    for: miner
    parameters:
      way: {choices: {left: left, right: right}}
    level: "#....@....#"
    keys: $way 8
    measure: {pace: "most(changes(frames(), oMiner.x), abs(it))"}
    results:
      pace: {unit: pixels a step, says: "The miner walks $way at {}.", words: [walks, speed]}

  worth:
    about: the money that touching a find gives
    for: find
    level: "#@?.#"
    tiles: {"?": $tile}
    keys: right 16
    measure: {gained: change(global.purse), _taken: number($object) == 0}
    needs: _taken
    results:
      gained:
        unit: dollars
        says: $a is worth {}.
        says-not: $a pays nothing.
        words: [worth, pays]
        control: worth(Coin).gained > 0

  loot:
    about: what a chest leaves, over every side of its roll
    for: chest
    level: "#@C.#"
    keys: right 16
    rolls: roll("objects/oChest/collision_oMiner.gml:1")
    measure: {gems: number(oGem)}
    results:
      odds: {unit: odds, is: odds(gems > 0), says: "$a holds a gem with odds of {}.", words: [holds, gem]}
      gems: {unit: count, says: "$a leaves {} gems.", words: [leaves]}

  opening:
    about: the time from pulling the lever to the opening of the gate
    for: gate
    level: "#@L.G#"
    keys: right 8, wait 100 until number(oGate) == 0
    measure:
      set: first(write(oGate.fuse, it > 0))
      lasts: steps(when(oLever.pulled), when(number(oGate) == 0))
    results:
      set: {unit: steps, says: "The gate's fuse is set to {}.", words: [fuse, set], in-play: lasts}
      lasts: {unit: steps, says: "The gate opens {} after the lever is pulled.", words: [opens, later]}
