"""`wikiproof seek`."""

from engine import read_replay

PEARL = "number(oBlackPearl) == 1"


def seeds(result):
    return [int(line.split()[1]) for line in result.output.splitlines() if line.startswith("seed ")]


def holds(reef, keys, condition):
    reef.write("reef.md", "# Reef\n\nIt is there. So is this.[^1]\n\n[^1]: scripts/dice.gml:1\n")
    claim = f"{{id: there, about: it is there, {keys}, measure: {{met: '{condition}'}}, expect: met}}"
    reef.write("claims/reef.yaml", f"page: reef\nsentences:\n  - find: there\n    claims: [{claim}]\n")
    accepted = reef.run("extract", "reef.md", "--accept")
    assert accepted.exit_code == 0, accepted.output
    return reef.claims("reef.md")["there"]["status"] == "pass"


def test_the_scene_that_is_written_meets_the_condition(reef):
    result = reef.run("seek", PEARL, "--scene", "floor", "--with", "level=3", "--name", "black")
    assert len(set(seeds(result))) == 3
    assert holds(reef, "scene: black", f"{PEARL} and global.zone == 1")


def test_a_scene_of_key_presses_gives_a_replay(reef):
    (seed,) = seeds(reef.run("seek", PEARL, "--scene", "plain", "--count", 1, "--name", "black"))
    assert read_replay(reef.folder / "replays/black.txt").seed == seed
    assert holds(reef, "replay: black.txt", PEARL)


def test_finding_nothing_writes_nothing(reef):
    assert reef.run("seek", "number(oPearl) > 1", "--scene", "floor", "--seeds", 25).exit_code == 1
    assert [path.name for path in (reef.folder / "replays").iterdir()] == ["reef.yaml"]


def test_bad_input_is_refused(reef):
    before = reef.read("replays/reef.yaml")
    for arguments, message in [
        (["true", "--name", "reef"], "already"),
        (["true", "--with", "depth=3"], "no variable `depth`"),
        (["true", "--with", "level"], "NAME=VALUE"),
        (["true", "--scene", "flor"], "floor"),
        (["number("], "expected a value"),
        (['"yes"'], "true or false"),
        (["global.nothing"], "nothing"),
    ]:
        result = reef.run("seek", "--scene", "floor", *arguments)
        assert result.exit_code == 2
        assert message in result.output
    assert reef.read("replays/reef.yaml") == before
