"""A claim's work is limited as a whole, and a long run says how far it is."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest

from engine import Game
from verifier.cli import audit
from verifier.pipeline.audit.trying import Auditor
from verifier.runs import work
from verifier.support import workers
from verifier.support.cache import digested_files

CLAIMS = "claims/lantern-cave.yaml"
COIN = "        measure: {gain: change(global.purse)}\n"
ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def frames(monkeypatch):
    """A limit of about four runs of the scene, and a list that grows with each frame played."""
    played, step = [], Game.step
    monkeypatch.setattr(work, "MAX_WORK", 300_000)
    monkeypatch.setattr("verifier.runs.player._loaded_games", {})
    monkeypatch.setattr(Game, "step", lambda game, *inputs: (played.append(1), step(game, *inputs))[1])
    return played


@pytest.mark.parametrize(
    "keys",
    [
        "seeds: 100000",
        "seeds: 5",
        "steps: [wait: 190000]",
        "steps: [wait: 190000, reseed, start]",
        "steps: [{wait: 1000, keep: 'repeat (900000) {}'}]",
        "steps: [{wait: 1000, keep: 'n = tiles(0, 0, 300, 300, \"#\", oGate)'}]",
        "each: {n: [" + ", ".join(map(str, range(500))) + "]}\n        steps: [wait: n]",
    ],
    ids=["sweep", "just over", "wait", "opening", "turns", "looks", "cases"],
)
def test_a_claim_with_too_much_work_stops_early_and_alone(cave, frames, keys):
    cave.edit(CLAIMS, COIN, f"{COIN}        {keys}\n")
    result = cave.verify("--no-pictures")
    assert [number for number, status in result.statuses.items() if status == "error"] == [2]
    assert "fewer `seeds`" in result.claims["coin-value"]["reason"]
    assert len(frames) < 5_000


def test_a_costly_measure_does_not_stop_a_claim_that_shares_its_run(cave, frames):
    cave.edit(CLAIMS, "sentences:\n", "functions: {slow: 'repeat (50000) {} return 0'}\nsentences:\n")
    cave.edit(CLAIMS, "change(global.purse)}", "change(global.purse) + count(frames(slow()))}")
    result = cave.verify("--no-pictures")
    assert (result.statuses[1], result.statuses[2], result.statuses[3]) == ("pass", "error", "pass")


def test_a_large_sweep_does_not_stop_a_small_one_that_shares_its_runs(cave, frames):
    cave.edit(CLAIMS, COIN, f"{COIN}        seeds: 100000\n")
    cave.edit(CLAIMS, "        expect: said", "        seeds: 3\n        expect: said")
    result = cave.verify("--no-pictures")
    assert (result.statuses[2], result.statuses[3]) == ("error", "pass")


def test_a_log_gets_a_line_while_a_job_runs(monkeypatch):
    lines, printed = [], threading.Event()
    monkeypatch.setattr(workers, "PROGRESS_SECONDS", 0.01)
    monkeypatch.setattr(workers, "echo", lambda text, err: (lines.append((text, err)), printed.set()))
    assert list(workers.run_jobs(printed.wait, [60], 1)) == [(0, True)]
    assert (lines[0][0].startswith("Playing: 0 of 1 done"), lines[0][1]) == (True, True)


def test_a_short_run_prints_no_progress(capsys):
    assert dict(workers.run_jobs(abs, [-1], 1)) == {0: 1}
    assert capsys.readouterr().err == ""


def test_the_audit_prints_a_footnote_before_it_starts_the_next(cave, monkeypatch):
    order, call, show = [], Auditor.__call__, audit.Console.print
    monkeypatch.setattr(Auditor, "__call__", lambda *given: (order.append("try"), call(*given))[1])
    monkeypatch.setattr(audit.Console, "print", lambda console: (order.append("print"), show(console)))
    cave.run("audit", cave.page, "--game", "game", "--jobs", 1, "--footnote", 1, "--footnote", 2)
    assert order == ["try", "print", "try", "print", "print"]


def test_the_code_digest_covers_all_that_playing_imports(cave):
    script = """
import sys
import importlib, pkgutil, verifier.runs
for module in pkgutil.walk_packages(verifier.runs.__path__, "verifier.runs."):
    importlib.import_module(module.name)
print(*(m.__file__ for name, m in sys.modules.items() if name.split(".")[0] in ("engine", "verifier")), sep="\\n")
"""
    command = [sys.executable, "-X", "utf8", "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{script}"]
    imported = set(map(Path, subprocess.check_output(command, encoding="utf-8").splitlines()))
    assert ROOT / "verifier/language/evaluate.py" in imported
    assert imported - set(digested_files()) == {ROOT / "verifier/__init__.py"}
