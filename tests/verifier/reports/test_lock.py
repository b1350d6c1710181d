"""Two runs into one output folder."""

import subprocess
import sys
from pathlib import Path

from tests.verifier.reports.samples import lamp_report
from verifier.cli.demo import SAMPLE
from verifier.reports import write_reports
from verifier.reports.lock import LOCK

ROOT = Path(__file__).resolve().parents[3]
HOLD = """
import pathlib, sys
from verifier.reports.lock import folder_lock
with folder_lock(pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    input()
"""


def test_the_second_run_touches_nothing_until_the_first_is_gone_even_if_it_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    out, pipes = tmp_path / "out", dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    write_reports(lamp_report(), out)
    given = [SAMPLE / "lantern-cave.md", "--game", SAMPLE / "game", "--claims", SAMPLE / "claims", "--out", out]
    verify = [sys.executable, "-m", "verifier", "verify", *given, "--jobs", "1", "--no-pictures"]
    with subprocess.Popen([sys.executable, "-c", HOLD, out], cwd=ROOT, text=True, **pipes) as first:
        assert first.stdout.readline() == "held\n"
        with subprocess.Popen(verify, cwd=ROOT, text=True, **pipes) as second:
            said, kept = second.stderr.readline(), (out / "badge-lamp.svg").exists()
            first.kill()
            second.communicate()
    assert "Waiting for another run" in said and kept and second.returncode == 0
    assert [path.name for path in out.glob("badge-*.svg")] == ["badge-lantern-cave.svg"]
    assert not (out / LOCK).exists()
