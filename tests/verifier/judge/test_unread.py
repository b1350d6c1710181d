"""A file that cannot be read is reported by every command that judges the rest of its folder."""

import json
import shutil

import pytest


@pytest.fixture
def given(cave):
    cave.write("wiki/bad.mdx", "---\ntitle: [\n---\n")
    shutil.copy(cave.page, "wiki")
    return "wiki", "--game", "game", "--checkout", "port"


def test_the_badge_and_junit_show_it(cave, given):
    assert cave.verify("--no-pictures", given=given).exit_code == 2
    badge = json.loads((cave.folder / "wikiproof-report/badge.json").read_text("utf-8"))
    assert (badge["color"], "some pages not judged" in badge["message"]) == ("red", True)
    assert "bad.mdx" in (cave.folder / "wikiproof-report/junit.xml").read_text("utf-8")


@pytest.mark.parametrize(("command", "judged"), [(["check"], "Lantern Cave"), (["audit", "--footnote", 2], "1 of 1")])
def test_other_commands_name_it_too(cave, given, command, judged):
    result = cave.run(*command, *given, "--jobs", 1)
    assert (result.exit_code, "bad.mdx" in result.output, judged in result.output) == (2, True, True)
