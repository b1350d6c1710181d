"""`verifier.verify`, and what importing our packages costs other projects."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import verifier
from engine import InputError
from verifier.cli import main
from verifier.reports.json_report import report_data

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def sample(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "verifier/sample", tmp_path / "sample"))
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    return {"game": "game", "checkout": "port", "claims": "claims", "jobs": 1}


def test_verify_returns_the_report_that_the_command_writes(sample, capsys):
    before = set(Path().rglob("*"))
    report = verifier.verify(Path("lantern-cave.md"), **sample)
    assert (capsys.readouterr().out, set(Path().rglob("*"))) == ("", before)
    verifier.verify(["lantern-cave.md"], **sample, out="api", no_pictures=True)
    options = [f"--{name}={value}" for name, value in sample.items()]
    done = CliRunner().invoke(main, ["verify", "lantern-cave.md", *options, "--out=command", "--no-pictures"])
    assert report.verdicts and report.exit_status() == done.exit_code
    returned = json.loads(json.dumps(report_data(report))) | {"timings": {}}
    for folder in "api", "command":
        assert json.loads(Path(folder, "report.json").read_text("utf-8")) | {"timings": {}} == returned


def test_a_page_that_cannot_be_read_is_raised_though_others_can(sample):
    with pytest.raises(InputError, match="absent"):
        verifier.verify(["lantern-cave.md", "absent.md"], **sample)


def test_importing_the_package_loads_nothing_else():
    code = "import sys, verifier; print([name for name in sys.modules if name.startswith(('verifier', 'engine'))])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "['verifier']"


def test_the_plugin_leaves_a_project_with_its_own_verifier_alone(tmp_path):
    plugin = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]["pytest11"]
    for name in "verifier", "engine":
        (tmp_path / f"{name}.py").write_text("OWN = True")
    (tmp_path / "test_own.py").write_text("import engine, verifier\ndef test_own(): assert verifier.OWN and engine.OWN")
    (tmp_path / "claims").mkdir()
    (tmp_path / "claims/insurance.yaml").write_text("amount: 3")
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", plugin["wikiproof"]]
    assert "1 passed" in subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
