"""Runs the commands that the README and the tutorial show, and looks for the output that they show."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from verifier.cli import COMMANDS, main

ROOT = Path(__file__).resolve().parents[1]
DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(path, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / path).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def run(script, folder, **variables):
    """As a new user: no remembered game, and an empty cache."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    settings = {"WIKIPROOF_CONFIG": str(folder / "config"), "WIKIPROOF_CACHE": str(folder / "cache"), **variables}
    environment = {**os.environ, "WIKIPROOF_GAME": "", "PYTHONPATH": str(ROOT), **settings}
    script = f'set -e\nwikiproof() {{ {shlex.quote(sys.executable)} -m verifier "$@"; }}\n{script}'
    done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_shows(output, shown):
    for line in "".join(shown).splitlines():
        assert line in output
        output = output[output.index(line) + len(line) :]


def test_the_tutorial(tmp_path):
    output = run("".join(blocks("docs/tutorial.md", "sh")), tmp_path)
    assert_shows(output, blocks("docs/tutorial.md", "text"))


def test_the_readmes_first_command(tmp_path):
    """Its install is left to `.ci/run`, which runs the whole line."""
    first, second = blocks("README.md", "sh")[:2]
    assert all(command.strip() in (ROOT / ".ci/run").read_text("utf-8") for command in (first, second))
    output = run(first[first.index(".venv/bin/wikiproof") :].replace(".venv/bin/", ""), tmp_path)
    assert_shows(output, ["Lantern Cave\n", *blocks("README.md", "text")[:1]])
    assert len(output.splitlines()) <= 100


def test_the_readmes_commands_for_a_current_page(tmp_path, real_game, shared):
    shutil.copy(real_game, tmp_path / "spelunky.gmk")
    shutil.copy(shared / "wiki/golden-idol.txt", tmp_path)
    (tmp_path / "port").symlink_to(shared / "port")
    output = run(blocks("README.md", "sh")[2], tmp_path)
    assert "Golden Idol, footnote 17: pass" in output
    assert "209 steps after the first" in output


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_in_the_command_reference(name):
    reference = (ROOT / "docs/cli.md").read_text("utf-8")
    options = [word for option in main.get_command(None, name).params for word in option.opts if word.startswith("--")]
    assert [word for word in [f"wikiproof {name}", *options] if not re.search(rf"{word}(?![\w-])", reference)] == []


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = path.parent / file if file else path
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
