import shlex
import sys
from pathlib import Path

import pytest

from engine import write_atomic
from tests.toy import wikiproof

WALK = "# story: coins=1@5..5\nframes 120\n5 hold C 1\n"
CLIP = (
    'title = "A"\ndescription = "B"\nreplay = "fidelity/replays/walk.txt"\nfrom = 0\nto = 99\nposter = 9\nstory = "%s"'
)


@pytest.fixture(autouse=True)
def port(toy):
    write_atomic(Path("port/fidelity/replays/walk.txt"), WALK)
    write_atomic(Path("port/wiki/clips/hero/coin.toml"), CLIP % "+oCoin")
    write_atomic(Path("port/notes.txt"), "not a replay")
    write_atomic(Path("à b.txt"), WALK)


def test_a_checkout_stands_for_its_replays_and_clips():
    result = wikiproof("replay", "port")
    assert result.exit_code == 0
    assert result.stdout.replace("\\", "/").splitlines() == [
        "pass  port/fidelity/replays/walk.txt  120 frames, 1 of 1 facts hold",
        "pass  port/wiki/clips/hero/coin.toml  100 frames, 1 of 1 facts hold",
        "2 of 2 pass; 2 of 2 stories hold",
    ]


def test_a_patch_that_breaks_the_story_gives_status_1():
    write_atomic(Path("patch/objects/oHero/step.gml"), "x = 1")
    assert wikiproof("replay", "à b.txt").exit_code == 0
    result = wikiproof("replay", "à b.txt", "--patch", "patch")
    assert result.exit_code == 1
    assert "coins=1@5..5 does not hold" in result.stdout


def test_a_run_that_breaks_gives_status_1_and_its_trace_so_far():
    Path("a.txt").write_text("3 hold B 1")
    result = wikiproof("replay", "a.txt", "--trace", "a.jsonl")
    assert result.exit_code == 1
    assert "frame 3, objects/oHero/step.gml:9" in result.stdout
    assert len(Path("a.jsonl").read_text().splitlines()) == 3


def test_a_bad_file_does_not_stop_the_others():
    result = wikiproof("replay", "port/notes.txt", "absent.txt", "à b.txt")
    assert (result.exit_code, result.stdout[:4], len(result.stderr.splitlines())) == (2, "pass", 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give a replay"),
        ("folder", "holds no replay"),
        ("empty.txt", "no frames to play"),
        ("port/fidelity/replays --fingerprints folder", "no fingerprint walk.json"),
        ("port --fingerprints absent", "no such folder"),
        ("stray.toml", "is in no fidelity/replays folder"),
        ("port/long.toml", "has only 120 frames"),
        ("port --trace a.jsonl", "takes one replay"),
        ("'à b.txt' --fields", "--fields goes with --trace"),
        ("'à b.txt' --trace 'à b.txt'", "a name of its own"),
        ("'à b.txt' --watch --picture a.png", "cannot be combined"),
        ("'à b.txt' --picture a.jpg", "end its name in .png"),
        ("'à b.txt' --picture a.png --at 120", "past its last frame, 119"),
        ("'à b.txt' --clip a.webp --from 9 --to 8", "cannot go from 9 to 8"),
        ("--capture 'à b.txt'", "never replaces one"),
    ],
)
def test_bad_usage_gives_status_2(arguments, cause):
    Path("folder").mkdir()
    Path("empty.txt").touch()
    Path("stray.toml").write_text(CLIP % "+oCoin")
    Path("port/long.toml").write_text(CLIP.replace("99", "120") % "+oCoin")
    result = wikiproof("replay", *shlex.split(arguments))
    assert result.exit_code == 2
    assert cause in result.stderr
    assert Path("à b.txt").read_text() == WALK


def test_the_benchmark_prints_a_row_for_each_measurement(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    Path("a.txt").write_text("frames 9\n3 hold N 1")
    Path("baseline.py").write_text(
        "import sys; open(sys.argv[1]); print('level loads: 40 ms (9 things), 60 ms\\nrestore: 50 ms')"
    )
    baseline = f'"{sys.executable}" baseline.py {{replay}}'
    levels = "--level-room", "rYard", "--baseline-levels", baseline
    result = wikiproof("bench", "a.txt", "--rounds", 1, "--baseline", baseline, "--probe", "write:roll", *levels)
    assert result.exit_code == 0
    plain, longer, probed, levels = result.stdout.splitlines()[5:]
    assert "as fast" in plain and "10 times as long" in longer and "line coverage" in probed
    assert "over 1 levels" in levels and float(levels.split("baseline: ")[1].split()[0]) >= 10

    result = wikiproof("bench", "a.txt", "--baseline", f'"{sys.executable}" absent.py')
    assert (result.exit_code, "exit status 2" in result.stderr) == (2, True)
