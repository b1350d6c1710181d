"""Bad input gets one clear refusal, and costs nothing that was good."""

import re

import pytest
from lxml import etree

CLAIMS = "claims/lantern-cave.yaml"
COIN = "        measure: {gain: change(global.purse)}\n"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (COIN, COIN.replace("measure", "mesure"), "did you mean measure"),
        ("gain == worth\n", "gain == worth\n        expect: gain > 0\n", "line"),
        ("format: 1", "format: 3", "newer than this wikiproof"),
        ("gain == worth", "gain == 50", "no claim compares slot `worth`"),
        ("page: lantern-cave", "page: other", "the file is named for"),
    ],
)
def test_a_malformed_claim_file_is_refused_with_its_line(cave, old, new, message):
    assert cave.verify().exit_code == 0
    cave.edit(CLAIMS, old, new)
    result = cave.verify()
    assert result.exit_code == 2
    assert "lantern-cave.yaml:" in result.stderr
    assert message in result.stderr
    assert not (cave.folder / "wikiproof-report/badge.svg").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("change(global.purse)", "change(global.purse", "in `change(global.purse`"),
        ("gain == worth", "worth == gain", "must stand on the right"),
        ("gain == worth", "gian == worth", "did you mean gain"),
        ("        scene: walk\n" + COIN, "        scene: wlak\n" + COIN, "did you mean walk"),
        (COIN, COIN + "        steps: [do: global.purse = 50]\n", "staging writes global.purse"),
        (COIN, COIN + "        steps: [do: 'with (global) purse = 50']\n", "staging writes global.purse"),
        (COIN, COIN + "        each: {a: [" + "1, " * 40 + "1], b: [" + "1, " * 40 + "1]}\n", "1,000 cases"),
    ],
)
def test_one_broken_claim_does_not_stop_the_others(cave, old, new, message):
    cave.edit(CLAIMS, old, new)
    result = cave.verify()
    assert (result.exit_code, result.statuses[2], result.statuses[3]) == (2, "error", "pass")
    line = cave.claims.read_text("utf-8").splitlines().index("      - id: coin-value") + 1
    assert f"lantern-cave.yaml:{line}: " in result.stderr
    assert message in result.stderr


def test_all_of_a_files_errors_come_at_once(cave):
    cave.edit(CLAIMS, "about: what picking", "abuot: what picking")
    cave.edit(CLAIMS, "rolls:", "seeds: many\n        rolls:")
    lines = cave.verify().stderr.splitlines()
    assert len(lines) == 3
    assert all(line.startswith("error: claims") for line in lines)


def test_staging_may_not_call_the_cited_script(cave):
    entry = "claims: [{id: a, about: b, steps: [do: 'n = dice(1, 1)'], measure: {m: n}, expect: m == 1}]"
    cave.state("Dice are fair.[^1]", ["scripts/dice.gml:2"], entry)
    assert "staging calls dice" in cave.verify().stderr


@pytest.mark.parametrize("content", [None, b"", b"hello", (1234321).to_bytes(4, "little") + b"\x20\x03\0\0cut"])
def test_a_missing_or_wrong_game_gets_one_message(cave, content):
    if content is not None:
        (cave.folder / "game.gmk").write_bytes(content)
    result = cave.verify(given=["lantern-cave.md", "--game", "game.gmk"])
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert "game.gmk" in result.stderr


@pytest.mark.parametrize("given", [["nothing.md"], ["empty"], ["lantern-cave.md", "--live"], ["--claims", "empty"], []])
def test_checking_nothing_is_refused(cave, given):
    (cave.folder / "empty").mkdir()
    assert cave.verify(given=given).exit_code == 2
    assert not (cave.folder / "wikiproof-report/badge.svg").exists()


def test_a_page_with_no_evidence_is_never_exit_0(cave):
    result = cave.verify(given=["lantern-cave.md"])
    assert (result.exit_code, set(result.statuses.values())) == (1, {"unchecked"})


def test_a_malformed_replay_breaks_only_its_footnote(cave):
    cave.edit("port/fidelity/replays/tour.txt", "hold right", "hold rihgt")
    result = cave.verify()
    assert (result.statuses[6], result.statuses[5]) == ("error", "pass")
    assert "tour.txt:5" in result.notes[6]["reason"]


FUNCTIONS = "".join(f"  f{n}: return {' + '.join([f'f{n + 1}()'] * 12)}\n" for n in range(7)) + "  f7: return 0\n"
SCENES = "".join(f"  s{n + 1}: {{steps: [play: s{n}, {{play: s{n}, if: {'a' * 9000}}}]}}\n" for n in range(11))


@pytest.mark.parametrize(
    ("library", "step", "message"),
    [
        (f"functions:\n{FUNCTIONS}", "do: n = f0()", "more than 1,000 calls"),
        ("functions: {f0: return f0()}\n", "do: n = f0()", "calls itself"),
        (f"scenes:\n  s0: {{steps: [wait: 1]}}\n{SCENES}", "play: s10", "50,000,000 characters"),
    ],
    ids=["functions", "recursion", "scenes"],
)
def test_functions_and_scenes_that_multiply_are_refused(cave, library, step, message):
    cave.edit(CLAIMS, "sentences:\n", f"{library}sentences:\n")
    cave.edit(CLAIMS, COIN, f"{COIN}        steps: [{step}]\n")
    result = cave.verify()
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize("kind", ["replay", "clip"])
@pytest.mark.parametrize("name", ["../../tour.txt", "a\\0b\\e[2J", "a" * 5000], ids=["outside", "control", "long"])
def test_a_name_that_is_no_file_of_ours_leaves_its_claim_unchecked(cave, kind, name):
    (cave.folder.parent / "tour.txt").write_bytes((cave.folder / "port/fidelity/replays/tour.txt").read_bytes())
    cave.edit(CLAIMS, "replay: fidelity/replays/tour.txt", f'{kind}: "{name}"')
    result = cave.verify("--no-pictures")
    assert (result.statuses[6], result.statuses[5], "\x1b" in result.output) == ("unchecked", "pass", False)


def test_a_claims_own_words_stay_text_in_every_output(cave, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    words = '"<script>x</script> ![a](b) ##[error] \\e[2J \\0 \\n::warning::"'
    cave.edit(CLAIMS, "the time from the lever's message to the gate's opening", words)
    cave.edit(CLAIMS, "the fuse is set to 30 and the gate goes on the step after it runs out", words)
    shown = [cave.verify().output, cave.run("check", cave.page, 4, "--game", "game").output]
    cave.edit(CLAIMS, "gain == worth", words)
    shown.append(cave.verify().stderr)
    assert [re.search(r"\x1b|\0|^(?!::).*##\[|^\s*::warning::", text, re.M) for text in shown] == [None] * 3
    report = cave.folder / "wikiproof-report"
    assert "<script>x" in "".join(etree.parse(report / "junit.xml").getroot().xpath("//@*|//text()"))
    for name in ("index.html", "page-lantern-cave.html", "summary.md"):
        assert "<script>x" not in (report / name).read_text("utf-8").replace("\\<", "")
