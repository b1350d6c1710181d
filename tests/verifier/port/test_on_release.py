"""Which footnotes a release shows: levels as replays, witnesses, and measures taken from the port's trace."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import LEVER, OPTIONS, badge, claims, patched, report, stand_in

pytestmark = pytest.mark.usefixtures("cave")

COIN = "objects/oCoin/collision_oMiner.gml"
CHEST = "objects/oChest/collision_oMiner.gml"
CASES = {
    "coin": ("A coin pays $50.", f"{COIN}:1", '"$50"', "level: '#@.o.#', keys: right 20", "first(write(global.purse))"),
    "gate": (
        "The gate takes 31 steps.",
        f"{LEVER}:5",
        "31",
        "level: '#@.L.G#', keys: 'right 20, wait until number(oGate) == 0, wait 1'",
        'steps(when(global.notice != ""), destroy(oGate))',
    ),
    "gem": (
        "A chest has a gem one time in 4.",
        f"{CHEST}:1",
        "one time in 4",
        f"""level: '#@.C.#', keys: right 20, rolls: 'roll("{CHEST}:1")', expect: odds(it_is > 0) == value""",
        "count(create(oGem))",
    ),
    "walk": (
        "The coin is 9 steps away.",
        "objects/oMiner/step.gml:1-2",
        "9",
        "level: '#@.o.#', keys: right n, search: {for: n, from: 1, to: 20, until: it_is > 16}, expect: n == value",
        "change(oMiner.x)",
    ),
    "staged": (
        "Any coin pays $50.",
        f"{COIN}:1",
        '"$50"',
        "steps: [do: 'global.purse = had; instance_create(oMiner.x, oMiner.y, oCoin)', start, wait: 2], "
        "each: {had: [0, 7]}, witness: {purse: 'first(start(), global.purse) == had'}",
        "change(global.purse)",
    ),
    "source": ("The code has 50.", f"{COIN}:1", "50", "seeds: 0", f'literal("{COIN}:1", 1)'),
}


def page(*names):
    text, notes, entries = "# Tour\n\n", "\n", []
    for number, name in enumerate(names, 1):
        sentence, cites, value, run, measure = CASES[name]
        text, notes = f"{text}{sentence}[^{number}]\n\n", f"{notes}[^{number}]: `{cites}`\n"
        run += "" if "expect" in run else ", expect: it_is == value"
        claim = f"{{id: {name}, about: {name}, {run}, measure: {{it_is: '{measure}'}}}}"
        entries.append(f"  - {{find: {' '.join(sentence.split()[:3])}, slots: {{value: {value}}}, claims: [{claim}]}}")
    Path("tour.md").write_text(text + notes)
    Path("claims/tour.yaml").write_text("format: 1\npage: tour\nsentences:\n" + "\n".join(entries) + "\n")
    done = wikiproof("extract", "tour.md", "--accept", "--game", "game")
    assert done.exit_code == 0, done.output


def release(*port, more=()):
    options = ["--out", "out", "--no-pictures", "--port", stand_in(*port), "--port-version", "v2", *more]
    return wikiproof("verify", "tour.md", *OPTIONS, *options)


def notes():
    return [(note["status"], note["on_release"]) for note in report()["pages"][0]["footnotes"]]


def witness(name, key, purse, frames="3..22", begins=""):
    level = json.dumps("\n".join(["#@.o.#".ljust(20, "."), *["." * 20] * 5, str(purse)]))
    keys = "" if begins else "  2 hold enter 1\n  3 press right\n"
    Path("replays/witnesses").mkdir(exist_ok=True)
    Path(f"replays/witnesses/{name}.yaml").write_text(
        f"{begins}\nreplay: |\n  frames 200\n  file level.txt {level}\n{keys}"
        f"shows:\n  - {{key: '{key}', frames: {frames}}}\n"
    )


def witness_keys():
    return re.findall(r"no witness \((\w+)\)", wikiproof("witnesses", "tour.md", *OPTIONS).output)


def witnessed_page():
    """Gives the key of the second case."""
    page("staged")
    poor, rich = witness_keys()
    witness("poor", poor, 0)
    witness("rich", rich, 7)
    return rich


def test_the_badge_counts_only_what_the_release_showed():
    page("coin", "staged", "source")
    done = release(more=["--badges", "port/site/public/badges"])
    assert (done.exit_code, notes()) == (0, [("pass", True), ("pass", False), ("pass", False)])
    assert badge() == ("verified against v2", "1/3 footnotes pass, 2 more on the engine alone", "yellow")
    assert badge("port/site/public/badges") == badge() and Path("port/site/public/badges/badge-tour.svg").exists()
    for text in (done.output, *(Path("out", name).read_text() for name in ("summary.md", "index.html", "junit.xml"))):
        text = " ".join(text.replace("\\", "").split())
        assert "1 shown on the release (in 1 run) and 2 on the engine alone" in text
        assert "had = 7: it is staged, and has no witness" in text and "about no release" in text


def test_a_roll_needs_a_run_each_way_and_a_search_one_on_each_side():
    page("gem", "walk")
    assert (release().exit_code, notes()) == (0, [("pass", True)] * 2)
    assert [claims()[name]["release_runs"] for name in ("gem", "walk")] == [2, 2]
    assert len(report()["subject"]["release"]["replays"]) == 3  # the shorter walk is the start of the longer


def test_one_bug_fails_its_footnote_with_both_values_and_leaves_the_others():
    page("coin", "gate", "walk")
    assert release("--patch", patched(COIN, "50", "40")).exit_code == 1
    assert notes() == [("fail", True), ("pass", True), ("pass", True)]
    assert (claims()["coin"]["expected"], claims()["coin"]["observed"], claims()["coin"]["evidence"]) == (
        50,
        40,
        "port",
    )


@pytest.mark.parametrize(("fuse", "found"), [(20, ("fail", 21)), (40, ("fail", 41)), (90, ("pass", 31))])
def test_a_last_wait_ends_when_it_does_on_the_port(fuse, found):
    page("gate")
    assert release("--patch", patched(LEVER, "30", str(fuse))).exit_code == 1
    assert (claims()["gate"]["status"], claims()["gate"]["observed"]) == found
    assert claims()["gate"]["on_release"] == (found[0] == "fail")


def test_a_search_whose_edge_has_moved_fails():
    page("walk")
    release("--patch", patched("objects/oMiner/step.gml", "x += 2 * way", "x += way"))
    assert (claims()["walk"]["status"], claims()["walk"]["observed"]) == ("fail", "more than 9")


def test_a_roll_that_falls_another_way_is_not_on_the_release():
    page("gem")
    assert release("--patch", patched(CHEST, "== 1", "== 5")).exit_code == 1
    assert notes() == [("pass", False)]


@pytest.mark.parametrize("events", [f'roll("{CHEST}:1")', f'line("{CHEST}:1")', "call(instance_create)"])
def test_events_that_no_trace_shows_leave_a_differing_port_unmeasured(events, monkeypatch):
    *start, measure = CASES["gem"]
    monkeypatch.setitem(CASES, "gem", (*start, f"{measure} * count({events})"))
    page("gem")
    assert release("--patch", patched(CHEST, "== 1", "== 5")).exit_code == 1
    assert notes() == [("pass", False)]
    assert "cannot be read from a trace" in claims()["gem"]["release_lacks"][0]


def test_a_bug_in_the_cited_lines_that_no_claim_measures_leaves_only_their_footnote_off_the_release():
    page("coin", "walk")
    assert release("--patch", patched(COIN, "50;", "50; global.spare = 1;")).exit_code == 1
    assert notes() == [("pass", False), ("pass", True)]
    assert f"which runs {COIN}:1" in claims()["coin"]["release_lacks"][0]


@pytest.mark.parametrize(
    ("more", "lacks"),
    [
        ("if (global.purse > 55) global.rich = 1;", "enters the body of"),
        ("if (global.purse < 55) global.poor = 1;", "finds the condition false at"),
        ("repeat (global.purse - 50) global.rich = 1;", "enters the body of"),
    ],
)
def test_a_cited_line_must_fall_on_the_release_as_it_does_in_the_claim(more, lacks, monkeypatch):
    *start, run, measure = CASES["staged"]
    run = run.replace("[0, 7]", "[7]").replace("== had'", ">= 0'")
    monkeypatch.setitem(CASES, "staged", (*start, run, measure))
    coin = Path("game", COIN)
    coin.write_text(coin.read_text().replace("50;", f"50; {more}"))
    page("staged")
    witness("poor", key := witness_keys()[0], 0)
    assert (release().exit_code, notes()) == (0, [("pass", False)])
    assert claims()["staged"]["release_lacks"] == [f"none of its replays {lacks} {COIN}:1"]
    witness("rich", key, 7)
    assert (release().exit_code, notes()) == (0, [("pass", True)])


def test_a_cited_line_that_runs_in_every_frame_is_suspected_where_it_first_falls_another_way():
    step = Path("game", path := "objects/oMiner/step.gml")
    step.write_text(step.read_text().replace("x += 2 * way", "{ x += 2 * way; if (x > xstart + 8) far = 1 }"))
    page("walk")
    assert release("--patch", patched(path, "far = 1", "far = 2")).exit_code == 1
    assert notes() == [("pass", False)]
    assert f"which runs {path}:2" in claims()["walk"]["release_lacks"][0]


def test_a_witness_that_agrees_does_not_make_up_for_one_that_cannot_be_measured():
    rich = witnessed_page()
    witness("late", rich, 7, frames="6..22")
    assert (release().exit_code, notes()) == (0, [("pass", True)])
    slow_start = "if (global.purse == 7 and x == xstart) x += 1; x += 2 * way"
    assert release("--patch", patched("objects/oMiner/step.gml", "x += 2 * way", slow_start)).exit_code == 1
    assert notes() == [("pass", False)]


def test_a_witness_that_a_longer_one_begins_with_is_not_played_again():
    rich = witnessed_page()
    witness("longer", rich, 7, frames="3..30")
    assert (release().exit_code, notes()) == (0, [("pass", True)])
    assert (len(report()["subject"]["release"]["replays"]), claims()["staged"]["release_runs"]) == (2, 3)


def test_each_case_needs_a_witness_that_meets_the_scenes_conditions():
    page("staged")
    poor, rich = witness_keys()
    witness("poor", poor, 0)
    witness("rich", rich, 0)
    done = wikiproof("witnesses", "tour.md", *OPTIONS)
    assert (done.exit_code, "condition `purse` does not hold" in " ".join(done.output.split())) == (1, True)
    witness("rich", rich, 7, frames="3..4")
    assert (release().exit_code, notes()) == (0, [("pass", False)])
    assert "it measures it_is = 0, and the claim it_is = 50" in report()["subject"]["release"]["lapsed_witnesses"][0]
    witness("rich", rich, 7, begins="begins: {like: poor, until: 10}")
    assert (release().exit_code, notes()) == (0, [("pass", True)])
    assert report()["subject"]["release"]["frames_agreed"] == 2 * 23  # each stops at its last needed frame
    assert release("--patch", patched(COIN, "50", "50 - global.purse")).exit_code == 1
    assert (claims()["staged"]["status"], claims()["staged"]["observed"]) == ("fail", 43)


@pytest.mark.parametrize(("pay", "expected"), [("60", ("pass", "live")), ("40", ("fail", "port"))])
def test_with_a_case_that_the_port_never_played_only_a_failure_is_the_ports(pay, expected, monkeypatch):
    *start, run, measure = CASES["staged"]
    monkeypatch.setitem(CASES, "staged", (*start, f"{run}, expect: it_is >= value", measure))
    page("staged")
    witness("poor", witness_keys()[0], 0)
    release("--patch", patched(COIN, "50", pay))
    assert (claims()["staged"]["status"], claims()["staged"]["evidence"]) == expected


def test_a_witness_whose_route_went_wrong_on_the_port_fails_nothing():
    page("staged")
    for purse, key in zip((0, 7), witness_keys(), strict=True):
        witness(f"had-{purse}", key, purse, frames="5..22")
    assert release("--patch", patched("objects/oMiner/step.gml", "x += 2 * way", "x -= way")).exit_code == 1
    assert notes() == [("pass", False)]


def test_a_second_run_needs_no_engine_and_still_sees_a_bug(monkeypatch):
    page("coin")
    assert release().exit_code == 0
    first = report()
    with monkeypatch.context() as patch:
        patch.setattr("verifier.runs.player.TaskPlayer.loaded", None)
        assert (release().exit_code, report()) == (0, first)
    assert (release("--patch", patched(COIN, "50", "40")).exit_code, notes()) == (1, [("fail", True)])


def test_the_files_that_the_game_wrote_are_compared():
    page("coin")
    writes = 'file_text_close(file_text_open_write("found.txt")); instance_destroy();'
    done = release("--patch", patched(COIN, "instance_destroy();", writes))
    assert done.exit_code == 1
    (replay,) = report()["subject"]["release"]["replays"]
    assert (replay["files_compared"], replay["problem"]) == (True, "the file found.txt was written only on the port")


@pytest.mark.parametrize(("names", "version"), [(("coin",), "v2"), (("coin", "staged"), "v1")])
def test_fix_moves_verified_only_if_every_footnote_is_on_the_release(names, version):
    page(*names)
    body = "\n\n".join(f'{CASES[name][0]}<Cite gml="{CASES[name][1]}" />' for name in names)
    Path("tour.mdx").write_text(f"---\ntitle: Tour\nverified: {{ port: v1, date: 2020-01-01 }}\n---\n\n{body}\n")
    done = wikiproof("fix", "tour.mdx", "--apply", *OPTIONS, "--port", stand_in(), "--port-version", "v2")
    assert (done.exit_code, f"port: {version}," in Path("tour.mdx").read_text()) == (0, True), done.output


def test_witnesses_of_format_1_keep_their_keys_and_shards_carry_them():
    page("coin", "staged")
    shutil.copytree(Path(__file__).parents[2] / "formats/witnesses-1", "replays/witnesses")
    assert (release().exit_code, notes()) == (0, [("pass", True)] * 2)
    for number in (1, 2):
        assert release(more=["--shard", f"{number}/2", "--out", f"s{number}"]).exit_code == 0
    assert wikiproof("merge", "s1", "s2", "--out", "merged", "--no-pictures").exit_code == 0
    assert report("merged") == report()
