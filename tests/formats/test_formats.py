"""What users stored with a release must open in every later one. Each numbered folder is frozen: never edit it."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from verifier.claims import recording
from verifier.cli import main

RECORDING = Path("claims/recorded/lantern-cave.json")


@pytest.fixture(params=sorted(path.name for path in Path(__file__).parent.glob("[0-9]*")))
def stored(request, tmp_path, monkeypatch):
    """A text project, page, replay, profile, claim file, scene file, recording and report. Gives the verdicts."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "stored"))
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)
    return claims(Path("report.json"))


def claims(path):
    keys = ("id", "footnotes", "status", "expected", "observed", "method", "acknowledged")
    return [[claim[key] for key in keys] for claim in json.loads(path.read_text("utf-8"))["pages"][0]["claims"]]


def verified(*arguments):
    result = CliRunner().invoke(main, ["verify", *arguments, "--since", "report.json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert not any(json.loads(Path("wikiproof-report/report.json").read_text("utf-8"))["since"].values())
    return claims(Path("wikiproof-report/report.json"))


def test_stored_claims_give_the_stored_verdicts(stored):
    assert verified("lantern-cave.md", "--game", "game", "--checkout", "port", "--live", "--jobs", "1") == stored


def test_a_stored_recording_gives_them_too(stored, monkeypatch):
    """Whatever the engine's behaviour is called by now: this is about the format and its digests."""
    monkeypatch.setattr(recording, "behaviour", lambda: recording.read_recording(RECORDING).behaviour)
    # Since format 2, a page's words give claims of their own, and an outline has no words.
    if Path("outline-report.json").exists():
        stored = claims(Path("outline-report.json").replace("report.json"))
    assert verified() == stored
