"""No file of a folder goes unmentioned, and no one file keeps the others from being judged."""

import re

import pytest

GIVEN = ["pages", "--game", "game", "--checkout", "port"]
OTHER = "# Other Cave\n\nCoins shine.[^1]\n\n[^1]: `objects/oCoin/collision_oMiner.gml:1`\n"


@pytest.fixture
def folder(cave):
    cave.write("pages/cave.md", cave.page.read_text())
    return cave.folder / "pages"


def slugs(result):
    return [page["slug"] for page in result.report["pages"]]


def test_each_file_that_is_passed_over_is_named_with_the_reason(cave, folder):
    reasons = {"README.md": "no footnotes", ".old.md": "hidden", "cave.md.bak": "name ends in", "link.md": "link out"}
    for name in ("README.md", ".old.md", "cave.md.bak"):
        cave.write(folder / name, "# Pages\n\nSaved in March.\n")
    (folder / "link.md").symlink_to(cave.page)
    result = cave.verify("--verbose", given=GIVEN)
    assert result.exit_code == 0
    for name, reason in reasons.items():
        assert any(name in note and reason in note for note in result.report["notes"])
        assert name in result.output


@pytest.mark.parametrize(("name", "title"), [("saved.md", "Lantern Cave"), ("lantern-cave.md", "Cave")])
def test_a_claimed_page_that_lost_its_notes_is_an_error(cave, name, title):
    words = re.sub(r"\[\^\d\]", "", cave.page.read_text().partition("## References")[0])
    cave.write(f"pages/{name}", words.replace("Lantern Cave", title))
    cave.write("pages/other.md", OTHER)
    result = cave.verify(given=GIVEN)
    assert (result.exit_code, slugs(result)) == (2, ["other-cave"])
    assert f"{name}: it has no footnotes" in result.stderr


def test_two_files_for_one_page_are_an_error(cave, folder):
    cave.write("pages/copy.md", cave.page.read_text())
    result = cave.verify(given=GIVEN)
    assert (result.exit_code, "copy.md" in result.stderr, "cave.md" in result.stderr) == (2, True, True)


def test_one_file_that_is_given_twice_is_one_page(cave, folder):
    result = cave.verify(given=["./pages/cave.md", *GIVEN])
    assert (result.exit_code, slugs(result)) == (0, ["lantern-cave"])


@pytest.mark.parametrize("broken", ["pages/other.md", "claims/other-cave.yaml"])
def test_the_rest_is_judged_beside_a_broken_file(cave, folder, broken):
    cave.write("pages/other.md", OTHER)
    cave.write(broken, "page: other-cave\nsentences: [\0")
    result = cave.verify(given=GIVEN)
    assert (result.exit_code, slugs(result), result.statuses[2]) == (2, ["lantern-cave"], "pass")
    assert broken in result.stderr
    assert any(broken in note for note in result.report["notes"])


def test_a_link_to_a_page_that_is_gone_is_an_error(cave, folder):
    (folder / "gone.md").symlink_to(folder / "absent.md")
    result = cave.verify(given=GIVEN)
    assert (result.exit_code, "gone.md" in result.stderr) == (2, True)


def test_the_nearest_slug_is_suggested(cave):
    cave.verify("--record")
    result = cave.verify(given=["lantren-cave"])
    assert (result.exit_code, "did you mean lantern-cave?" in result.stderr) == (2, True)
