format: 1
player: oMiner
map: {solid: oRock, costs: {oRock: 10}}
macros:
  left: {keys: [left 4], towards: [-1, 0]}
  right: {keys: [right 4], towards: [1, 0]}
  wait: {keys: [12], cost: 1}
legs:
  coin: {to: oCoin, until: not instance_exists(oCoin)}
  chest: {to: oChest, until: not instance_exists(oChest)}
routes:
  to-the-chest: {about: the miner takes the coin and opens the chest, legs: [coin, chest]}
windows:
  - {from: not instance_exists(oCoin), before: 1, after: 1}
  - {from: not instance_exists(oChest), before: 1}
