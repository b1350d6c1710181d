format: 1
page: lantern-cave
sentences:
  - sentence: [061db74a9a96/1]
    accepted:
      - 061db74a9a96 claims-413638 headings-none lead-none links-none section-e3b91f title-19f5b7
    cites: [objects/oMiner/step.gml:1-2]
    slots: {pace: 2}
    claims:
      - id: walking-speed
        about: how far the miner goes in a step
        scene: walk
        measure: {fastest: "most(changes(frames(), oMiner.x))"}
        expect: fastest == pace
  - sentence: [0a67ade391a4/1]
    accepted:
      - 0a67ade391a4 claims-9e4ae1 headings-none lead-none links-none section-e3b91f title-19f5b7
    cites: [objects/oCoin/collision_oMiner.gml:1]
    slots: {worth: "$50"}
    claims:
      - id: coin-value
        about: what picking up the coin pays
        scene: walk
        measure: {gain: change(global.purse)}
        expect: gain == worth
  - sentence: [455c4f9444c3/1]
    accepted:
      - 455c4f9444c3 claims-dd2568 headings-none lead-none links-none section-7b2213 title-19f5b7
    section: The gate
    cites: [objects/oLever/collision_oMiner.gml:4]
    slots: {words: '"SOMETHING GRINDS..."'}
    claims:
      - id: lever-message
        about: the lever's message
        scene: walk
        measure: {said: first(write(global.notice))}
        expect: said == words
  - sentence: [61e35067300d/1]
    accepted:
      - 61e35067300d claims-d2cccb before-345a50.5917 headings-none lead-none links-none section-7b2213 title-19f5b7
    section: The gate
    cites: [objects/oLever/collision_oMiner.gml:5]
    slots: {delay: 30}
    claims:
      - id: gate-delay
        about: the time from the lever's message to the gate's opening
        scene: walk
        measure: {waited: "steps(write(global.notice), destroy(oGate))"}
        expect: waited == delay
        acknowledged: {why: the fuse is set to 30 and the gate goes on the step after it runs out, expected: 30, observed: 31}
  - sentence: [5906f26e32dc/1]
    accepted:
      - 5906f26e32dc claims-5f471c headings-none lead-none links-none section-59b0fd title-19f5b7
    section: The chest
    cites: [objects/oChest/collision_oMiner.gml:1]
    slots: {chance: one time in 4}
    claims:
      - id: gem-odds
        about: how often a chest leaves a gem
        scene: walk
        rolls: roll("objects/oChest/collision_oMiner.gml:1")
        measure: {gems: count(create(oGem))}
        expect: odds(gems > 0) == chance
  - sentence: [3e0156f74ddd]
    accepted:
      - 3e0156f74ddd claims-63a150 headings-none lead-none links-none section-59b0fd title-19f5b7
    section: The chest
    cites: [replay:fidelity/replays/tour.txt]
    claims:
      - id: tour
        about: the replay passes the gate and then opens the chest
        replay: fidelity/replays/tour.txt
        measure: {opened: "count(after(destroy(oChest), destroy(oGate)))"}
        expect: opened == 1
