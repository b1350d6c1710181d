"""The shell behind the GitHub action and the release workflow."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.verifier.reports.samples import lamp_report
from verifier.cli import main
from verifier.pipeline.init.workflow import workflow_text
from verifier.reports import write_reports

GITHUB = Path(__file__).resolve().parents[3] / ".github"
ACTION = GITHUB / "actions" / "verify"

needs_bash = pytest.mark.skipif(os.name == "nt" or not shutil.which("git"), reason="needs bash and git")


def steps(path):
    data = yaml.safe_load(path.read_text())
    return [step for job in data.get("jobs", {"": data.get("runs")}).values() for step in job["steps"]]


def run_action(folder, **inputs):
    """Runs the action's step as GitHub would, with a stand-in that prints its arguments and exits 1."""
    declared = yaml.safe_load((ACTION / "action.yml").read_text())["inputs"]
    values = {name: inputs.get(name.replace("-", "_"), about.get("default")) for name, about in declared.items()}
    step = steps(ACTION / "action.yml")[-1]
    environment = {name: values[text.strip("${ }").removeprefix("inputs.")] for name, text in step["env"].items()}
    command = folder / "stand-in"
    command.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\nexit 1\n')
    command.chmod(0o755)
    environment |= {"GITHUB_ACTION_PATH": ACTION, "GITHUB_STEP_SUMMARY": "step.md", "WIKIPROOF_COMMAND": command}
    run = ["bash", "-c", step["run"]]
    return subprocess.run(run, cwd=folder, env={**os.environ, **environment}, capture_output=True, text=True)


def test_no_expression_is_pasted_into_a_shell():
    scripts = [step["run"] for path in GITHUB.rglob("*.yml") for step in steps(path) if "run" in step]
    assert scripts and not [script for script in scripts if "${{" in script]


def test_no_workflow_or_example_uses_node_20_or_the_latest_ubuntu():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    files = [*GITHUB.rglob("*.yml"), GITHUB.parent / "docs/ci.md"]
    text = "".join(path.read_text("utf-8") for path in files) + workflow_text("", "", True)
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", text)
    assert used and [(name, major) for name, major in used if int(major) < first_on_node_24[name]] == []
    assert "ubuntu-latest" not in text


@needs_bash
def test_the_action_leaves_to_wikiproof_toml_what_it_is_not_given(tmp_path):
    (tmp_path / "wikiproof.toml").touch()
    assert run_action(tmp_path).stdout.split() == ["verify", "--live", "--out=wikiproof-report", "--"]
    done = run_action(tmp_path, claims="our claims", live="false")
    assert done.stdout.splitlines() == ["verify", "--out=wikiproof-report", "--claims=our claims", "--"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on the PATH")
def test_the_workflows_pass_actionlint(tmp_path):
    (tmp_path / "a.yml").write_text(workflow_text("", "", True))
    (tmp_path / "b.yml").write_text(workflow_text("owner/name", "v1", False))
    assert (
        subprocess.run(["actionlint", *GITHUB.glob("workflows/*.yml"), *tmp_path.iterdir()], check=False).returncode
        == 0
    )


@needs_bash
def test_each_input_stays_one_argument_and_a_failure_still_gets_its_summary(tmp_path):
    write_reports(lamp_report(), tmp_path / "wikiproof-report")
    pages, version = "wiki/a b.mdx\n\n--record\n*\n", 'v1"; echo $(pwd)'
    done = run_action(tmp_path, game="my game.gmk", pages=pages, port_command="run --fast", version=version, since="no")
    options = ["--game=my game.gmk", "--out=wikiproof-report", "--checkout=.", "--port=run --fast"]
    expected = ["verify", "--live", *options, f"--port-version={version}", "--", "wiki/a b.mdx", "--record", "*"]
    assert (done.returncode, done.stdout.splitlines()) == (1, expected)
    assert "Needs attention" in (tmp_path / "step.md").read_text()


@needs_bash
def test_wikiproof_takes_what_the_action_gives_it_for_a_shard_and_for_a_merge(tmp_path):
    (tmp_path / "shards" / "one").mkdir(parents=True)
    (tmp_path / "old.json").touch()
    given = {"game": "g", "port_command": "run", "version": "v1", "strict": "true", "since": "old.json"}
    for job in ({"shard": "1/2"}, {"merge": "shards"}):
        name, *arguments = run_action(tmp_path, **given, **job).stdout.splitlines()
        parsed = main.get_command(None, name).make_context(name, arguments).params
        assert parsed.get("shard") == "1/2" if "shard" in job else parsed["folders"] == (Path("shards/one"),)


@needs_bash
def test_badges_are_published_and_then_withdrawn_by_a_run_that_broke(tmp_path):
    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=tmp_path, text=True, stderr=subprocess.DEVNULL)

    def publish(version, report):
        git("clone", "--sparse", "origin", version)
        environment = {**os.environ, "REPORT": f"../{report}", "BRANCH": "badges", "VERSION": version}
        subprocess.run(["bash", GITHUB / "publish-badges.sh"], cwd=tmp_path / version, env=environment, check=True)
        return set(git("-C", "origin", "ls-tree", "-r", "--name-only", "badges").split())

    git("init", "--bare", "origin")
    write_reports(lamp_report(), tmp_path / "report")
    names = ["badge.svg", "badge.json", "badge-lamp.svg", "badge-lamp.json", "report.json"]
    assert publish("v1", "report") == {f"{folder}/{name}" for folder in ("v1", "latest") for name in names}
    for trial in ("v2.0.0-rc1", "dev-1a2b3c4", "main"):
        assert publish(trial, "missing") == {f"{folder}/{name}" for folder in ("v1", "latest") for name in names}
    assert publish("v2", "missing") == {f"v1/{name}" for name in names}
    assert publish("v3.0.0-rc1", "report") == {f"{folder}/{name}" for folder in ("v1", "v3.0.0-rc1") for name in names}
