format: 2
page: double-jar-roll
subject: jar
claims:
  The double Jar roll is: ["jar-break(Jar, by: whip).rolls == $1", "drops(Jar, cause: whipped).count <= $2"]
  Every other way of / A thrown shot or: "jar-break(Jar, by: other).rolls == $1"
  Whipping one gives it:
    - jar-break(Jar, by: whip).rolls == $2 + 0
    - jar-break(Jar, by: whip).rolls == $3 + 0
    - jar-break(Jar, by: whip).puffs == $4 + 0
    - jar-break(Jar, by: whip).sounds == $4
    - jar-break(Jar, by: whip).pieces == 3 * $4
    - jar-break(Jar, by: throwing).pieces == 3
    - jar-break(Jar, by: throwing).puffs == 1
    - jar-break(Jar, by: throwing).sounds == 1
  It shatters twice over in the same step:
    - clip: quirks/jar-whip-rolls-twice
      expect: ["count(call(playSound, object_index == oJar)) == $1", count(create(oSmokePuff)) == $2, count(create(oRubbleSmall)) == $3, count(create(oTreasure)) == $5,
               'distinct(create(oTreasure)) == "oEmeraldBig, oGoldChunk"', count(frames(appears(oRubbleSmall) or appears(oTreasure))) == 1]
    - jar-break(Jar, by: throwing).pieces == $4
  A whipped jar pays: {clip: quirks/jar-whip-rolls-twice, expect: count(create(oTreasure)) == $1}
  caption > The player cracks the: {clip: quirks/jar-whip-rolls-twice, expect: [appears(oWhip), goes(oJar)]}
  caption > It shatters twice over:
    - clip: quirks/jar-whip-rolls-twice
      expect: ["count(call(playSound, object_index == oJar)) == $1", count(create(oSmokePuff)) == $2, count(create(oRubbleSmall)) == $3, count(create(oTreasure)) == $4,
               'distinct(create(oTreasure)) == "oEmeraldBig, oGoldChunk"', count(frames(appears(oRubbleSmall) or appears(oTreasure))) == 1]
    - jar-break(Jar, by: other).rolls == $5 + 0
  The Jar's collision with:
    - scene: arena
      steps: [play: sounds-named, {force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}, {force: 'roll("objects/oJar/collision_oWhip.gml:10-15")', to: arg1}, do: "stand(oJar, 14)", {hold: X, wait: 1}, wait: 12]
      rolls: ['roll("objects/oJar/collision_oWhip.gml:9")']
      expect: ['count(within(create(oRubbleSmall), "objects/oJar/collision_oWhip.gml:1-15")) == $1', 'count(within(create(oSmokePuff), "objects/oJar/collision_oWhip.gml:1-15")) == 1',
               'count(within(call(playSound, string(arg0) == "break"), "objects/oJar/collision_oWhip.gml:1-15")) == 1', odds(count(create(oGoldChunk)) > 0) == $2]
    - drops(Jar, cause: whipped).kinds == [Gold Chunk, Gold Nugget, Big Emerald, Big Sapphire, Big Ruby, Spider, Snake]
  Then it destroys the: {clip: quirks/jar-whip-rolls-twice, expect: ['count(within(destroy(oJar), "objects/oJar/collision_oWhip.gml:1-21")) == 1', 'count(before(create(oTreasure), line("objects/oJar/collision_oWhip.gml:21"))) == 1']}
  Nothing in the whip:
    - jar-break(Jar, by: whip).rolls == 2
    - jar-break(Jar, by: whip).pieces == 6
    - jar-break(Jar, by: whip).puffs == 2
    - jar-break(Jar, by: whip).sounds == 2
    - {clip: quirks/jar-whip-rolls-twice, expect: [count(write(oJar.breakPieces)) == 0, "count(destroy(oJar, self.breakPieces)) == 1"]}
    - expect: assigned("objects/oJar/create.gml:6", "breakPieces") == "true"
  Why > The Machete's slash and:
    - jar-break(Jar, by: machete|mattock).rolls == 2
    - jar-break(Jar, by: machete|mattock).pieces == 6
    - {level: "@\n1", keys: wait 1, measure: {heirs: "last(frames(), object_is_ancestor(oSlash, oWhip) + object_is_ancestor(oMattockHit, oWhip))"}, expect: heirs == 2}
  Whip any Jar every / The game counts the: "jar-break(Jar, by: swing).rolls == $1"
  Whether the second roll: {scene: arena, steps: [{force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}, {force: 'roll("objects/oJar/collision_oWhip.gml:9-15")', to: arg1}, do: "stand(oJar, 14)", {hold: X, wait: 1}, wait: 12],
    expect: [goes(oJar), count(create(oTreasure)) + count(create(oEnemy)) == 0]}
  The replay of the:
    replay: fidelity/replays/item-jar-whip-rolls-twice.txt
    expect: [count(destroy(oJar)) == 1, 'distinct(within(create(oTreasure), "objects/oJar/collision_oWhip.gml:1-21")) == "oEmeraldBig, oGoldChunk"', ever(room == rLoadLevel)]
  The spelunky ai port reproduces: {unchecked: "it is about the port and its list of quirks, not about the game"}
  and the oracle's fingerprint: {no-claim: it is about the port's own tests}
  A Jar the Whip breaks:
    - jar-break(Jar, by: whip).rolls == $1
    - drops(Jar, cause: whipped).count <= $2
    - jar-break(Jar, by: other).rolls == $3
