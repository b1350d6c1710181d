"""`wikiproof try` and `wikiproof migrate`, on the sample game."""

PLAY = ("--game", "game", "--checkout", "port", "--jobs", 1)


def test_a_level_is_played_and_told(cave):
    asked = ("--expect", "goes(oCoin) and change(global.purse) == 60", "--measure", "change(global.purse)")
    result = cave.run("try", "@..o.... ########", "--keys", "right 40", *asked, "--picture", "end.png", *PLAY)
    assert result.exit_code == 1, result.output
    for part in ("frame 25    Coin goes", "global.purse 0 -> 50", "Miner moved from", "change(global.purse) = 50"):
        assert part in result.output
    assert "pass      goes(oCoin)" in result.output
    assert "fail      change(global.purse) == 60: the game gave 50" in result.output
    assert (cave.folder / "end.png").read_bytes().startswith(b"\x89PNG")


def test_one_claim_is_played_and_told(cave):
    result = cave.run("try", cave.page, "--claim", "lever-message", *PLAY)
    assert (result.exit_code, '-> "SOMETHING GRINDS..."' in result.output) == (0, True), result.output
    assert "did you mean lever message" in cave.run("try", cave.page, "--claim", "lever-mesage", *PLAY).stderr


def test_a_migrated_file_gives_the_same_verdicts(cave):
    def verdicts():
        keys = ("status", "footnotes", "expected", "observed", "acknowledged")
        return {name: [claim[key] for key in keys] for name, claim in cave.verify().claims.items()}

    before, old = verdicts(), cave.claims.read_bytes()
    assert cave.run("migrate", cave.page).exit_code == 0
    assert "expect: waited == $1" in cave.claims.read_text("utf-8")
    assert (verdicts(), cave.claims.with_suffix(".format-1").read_bytes()) == (before, old)


def test_a_stale_file_is_not_migrated(cave):
    cave.edit(cave.page, "The miner walks", "The miner runs")
    old, result = cave.claims.read_bytes(), cave.run("migrate", cave.page)
    assert (result.exit_code, "accept it first" in result.stderr, cave.claims.read_bytes()) == (2, True, old)
