# Lantern Cave: a miner walks right, past a coin, a lever and a gate, to a chest.
format: 1
sprites:
  sRock: {size: [16, 16], colour: "#5b4636"}
  sMiner: {size: [8, 16], colour: "#ffcc66"}
  sCoin: {size: [6, 6], origin: [-4, -8], colour: "#ffe600"}
  sLever: {size: [2, 12], origin: [-6, -4], colour: "#d04040"}
  sGate: {size: [4, 16], colour: "#9aa5b1"}
  sChest: {size: [14, 10], origin: [0, -6], colour: "#a0622d"}
  sGem: {size: [6, 6], origin: [-4, 2], colour: "#40e0d0"}
objects:
  oRock: {sprite: sRock}
  oGate: {sprite: sGate, parent: oRock}
  oMiner: {sprite: sMiner, depth: -1}
  oCoin: {sprite: sCoin}
  oLever: {sprite: sLever}
  oChest: {sprite: sChest}
  oGem: {sprite: sGem}
rooms:
  rCave:
    colour: "#101828"
    legend: {"#": oRock, "@": oMiner, o: oCoin, L: oLever, G: oGate, C: oChest}
    grid: |
      ############
      #@.o.L.G..C#
      ############
