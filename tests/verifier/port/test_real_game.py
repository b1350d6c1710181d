"""The protocol and the fingerprints, on the real game's shortest replay."""

import json
import shutil
from pathlib import Path

import pytest

from engine import write_atomic
from tests.toy import wikiproof
from tests.verifier.port.cave import badge, command, report

NAME = "config-volumes-top-notches"
PAGE = """\
# Short

The game starts.[^1] It goes on.[^2]

[^1]: Replay `fidelity/replays/config-volumes-top-notches.txt`
[^2]: Replay `fidelity/replays/absent.txt`
"""
CLAIMS = f"""\
format: 1
page: short
sentences:
  - find: game starts
    claims:
      - id: starts
        about: frames are played
        replay: fidelity/replays/{NAME}.txt
        measure: {{played: count(frames())}}
        expect: played > 0
"""
FINGERPRINT = Path(f"port/fidelity/fingerprints/replays/{NAME}.json")


@pytest.fixture
def verify(shared, real_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in (FINGERPRINT, Path(f"port/fidelity/replays/{NAME}.txt")):
        path.parent.mkdir(parents=True)
        shutil.copyfile(shared / path, path)
    Path("claims").mkdir()
    Path("short.md").write_text(PAGE)
    Path("claims/short.yaml").write_text(CLAIMS)
    assert wikiproof("extract", "short.md", "--accept").exit_code == 0
    options = [
        "--game",
        real_game,
        "--checkout=port",
        "--out=out",
        "--port-version=v0.1.10",
        "--no-pictures",
        "--jobs=1",
    ]
    return lambda *more: wikiproof("verify", "short.md", *options, *more)


def test_fingerprints_alone_earn_the_weaker_words(verify):
    done = verify()
    assert (done.exit_code, *badge()) == (0, "matches v0.1.10's recordings", "1/2 footnotes pass", "yellow")
    assert report()["subject"]["release"]["left_out"] == ["fidelity/replays/absent.txt"]
    assert not [path.name for path in Path("out").iterdir() if "verified against" in path.read_text("utf-8")]


def test_an_altered_fingerprint_fails_the_release_even_after_a_good_run(verify):
    assert verify().exit_code == 0
    FINGERPRINT.write_text(json.dumps(json.loads(FINGERPRINT.read_text()) | {"trace": "0" * 16}))
    done = verify()
    assert (done.exit_code, badge()[0], "the trace hash is" in done.output) == (1, "Spelunky Classic 1.1", True)


def test_a_separate_runner_speaks_the_protocol_and_is_given_a_staged_clips_replay(verify, shared):
    clip = 'title = "Stand"\ndescription = "He stands."\nfrom = 0\nto = 89\nposter = 1\nstory = "oPlayer1.x>50"\n'
    write_atomic(
        Path("port/wiki/clips/short/stand.toml"),
        clip + '[scene]\nlevel = """\n0@\n111\n"""\ninputs = "20 hold right 20"\n',
    )
    Path("short.md").write_text(PAGE.replace("Replay `fidelity/replays/absent.txt`", "Clip `short/stand`"))
    done = verify("--port", command(shared / "yardstick" / "replay-run"))
    assert (done.exit_code, *badge()) == (0, "verified against v0.1.10", "1/2 footnotes pass", "yellow")
    compared = {one["replay"]: one["frames"] for one in report()["subject"]["release"]["replays"]}
    assert compared == {"clip short/stand": 331, f"fidelity/replays/{NAME}.txt": 10}
