format: 2
things:
  coin: {name: Coin, objects: oCoin}
facts:
  worth:
    about: what picking it up pays
    for: [coin]
    scene: walk
    measure: {paid: change(global.purse)}
    results:
      paid: {unit: dollars, says: "$a pays {}."}
