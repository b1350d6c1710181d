"""The pytest plugin, in a pytest of its own."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from junitparser import JUnitXml

from tests.verifier.port.cave import verify

pytestmark = pytest.mark.usefixtures("cave")

ROOT = Path(__file__).resolve().parents[3]
PLUGIN = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["pytest11"]["wikiproof"]
LIVE = ["--wikiproof-game=game", "--wikiproof-checkout=port", "--wikiproof-page=tour.md"]


def run_pytest(*options):
    """Its exit status, its output, and each test's outcome and line."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    words = [sys.executable, "-m", "pytest", "-p", PLUGIN, "--junitxml=j.xml", "-o", "junit_family=xunit1", *options]
    done = subprocess.run(words, env=environment, capture_output=True, text=True, check=False)
    cases = [case for suite in JUnitXml.fromfile("j.xml") for case in suite]
    outcomes = {case.name: (case.result[0].type or "failed") if case.result else "passed" for case in cases}
    return done.returncode, done.stdout, outcomes, {case.name: case._elem.get("line") for case in cases}


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text().replace(old, new))


@pytest.mark.parametrize("spread", [[], ["-p", "xdist.plugin", "-n", "2"]])
def test_each_claim_is_a_test_and_no_other_yaml_is(spread):
    Path("claims/notes.yaml").write_text("page: notes\n")
    Path("elsewhere.yaml").write_text(Path("claims/tour.yaml").read_text())
    edit("tour.md", "$50", "$60")
    edit("tour.md", "speaks", "shouts")
    edit("port/fidelity/replays/tour.txt", "purse=50", "purse=51")
    status, output, outcomes, lines = run_pytest(*LIVE, "--wikiproof-page=lantern-cave.md", *spread)
    failed = {name for name, outcome in outcomes.items() if outcome == "failed"}
    assert (status, failed) == (1, {"coin", "lever", "chest", "tour"})  # a value, a stale one, and a citation twice
    assert (outcomes["gate"], outcomes["gate-delay"], len(outcomes)) == ("passed", "pytest.xfail", 13)
    assert "the page says $60; the game gave 50" in output and "Traceback" not in output
    assert Path("claims/tour.yaml").read_text().splitlines()[int(lines["coin"])].endswith("id: coin")


def test_a_recording_stands_for_the_page_and_a_file_with_neither_fails():
    assert verify("--record").exit_code == 0
    _, output, outcomes, _ = run_pytest("--wikiproof-game=game", "-k", "coin")
    assert outcomes == {"coin": "passed", "coin-value": "failed"} and "--wikiproof-page" in output


def test_what_is_unchecked_is_skipped_unless_strict():
    options = ["claims/tour.yaml::chest", LIVE[0], LIVE[2]]
    assert run_pytest(*options)[2] == {"chest": "pytest.skip"}
    assert run_pytest(*options, "--wikiproof-strict")[2] == {"chest": "failed"}


def test_a_bad_claim_file_is_a_collection_error_with_its_line():
    edit("claims/tour.yaml", "expect: gain == worth", "expect: gain == worth\n        expect: gain > 0")
    status, output, _, _ = run_pytest("claims/tour.yaml")
    assert status == 2 and "tour.yaml:" in output and "Traceback" not in output


def test_it_costs_nothing_when_unused():
    code = (
        f"import sys, {PLUGIN}; print(sorted(m for m in sys.modules if m.startswith(('verifier', 'engine', 'yaml'))))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"
