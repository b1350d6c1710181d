"""`audit` tells claims that depend on their cited lines from claims that do not."""

GIVEN = ("audit", "lantern-cave.md", "--game", "game", "--checkout", "port", "--jobs", 1)


def test_the_samples_citations_are_sensitive(cave):
    result = cave.run(*GIVEN)
    assert result.exit_code == 0
    assert "5 of 5 source citations are sensitive (100%)" in result.output
    assert "line 1, 50 to 51: coin-value fails" in result.output
    assert "line 5, 30 to 31: gate-delay fails" in result.output


def test_a_weak_claim_is_listed(cave):
    entry = "claims: [{id: weak, about: pay, scene: walk, measure: {gain: change(global.purse)}, expect: gain > 0}]"
    cave.state("Coins pay.[^1]", ["objects/oCoin/collision_oMiner.gml:1"], entry)
    result = cave.run(*GIVEN)
    assert result.exit_code == 1
    assert "went on passing: weak" in result.output


def test_every_tries_each_change_to_one_footnote(cave):
    output = cave.run(*GIVEN, "--footnote", 5, "--every").output
    assert "(4 of 4 changes tried)" in output
    assert "line 1, the condition reversed: gem-odds fails" in output
    assert "1 of 1 source citation" in output
