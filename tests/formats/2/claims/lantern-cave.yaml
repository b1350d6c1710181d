format: 2
page: lantern-cave
subject: coin
claims:
  The miner walks:
    scene: walk
    expect: most(changes(frames(), oMiner.x)) == $1
  A coin is worth:
    - worth.paid == $1
    - {steps: [wait: 5], expect: change(global.purse) == $1, caveat: "A miner who stands gets ${}"}
  Touching the lever: {scene: walk, expect: first(write(global.notice)) == $1}
  The gate opens:
    - {scene: walk, expect: steps(write(global.notice), destroy(oGate)) == $1, known: it is a step late,
       words: 30 steps, fix: 31 steps, finding: late}
  A chest holds:
    scene: walk
    rolls: roll("objects/oChest/collision_oMiner.gml:1")
    expect: odds(count(create(oGem)) > 0) == $1
  In the replay:
    replay: fidelity/replays/tour.txt
    expect: count(after(destroy(oChest), destroy(oGate))) > 0
