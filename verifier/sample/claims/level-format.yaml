# How the game loads a level, and what its keys are called.
format: 1
level:
  path: level.txt
  columns: 20
  rows: 6
  fill: "."
  entrance: "@"
  footer: $purse
  stocks: {purse: 0}
  most-stock: 1000
  opening: |
    frames 3
    2 hold enter 1
  swap: 2
  tiles: {".": empty, "#": oRock, "@": oMiner, o: oCoin, L: oLever, G: oGate, C: oChest}
actions: {left: left, right: right}
moves:
  stride: right 8
