"""`verify --changed`, in a git checkout that is made of the sample."""

import json
import shutil
import subprocess

import pytest

WIKI = "site/content/wiki"
CAVE, COIN = f"{WIKI}/lantern-cave.md", f"{WIKI}/coin.md"
STATS = "site/content/wiki-data/stats.json"


def git(*arguments):
    identity = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Edit")


@pytest.fixture
def wiki(cave):
    shutil.move(cave.folder / "port/fidelity", cave.folder / "fidelity")
    cave.write(CAVE, cave.page.read_text("utf-8"))
    cave.write(COIN, "# Coin\n\nIt shines.[^1]\n\n[^1]: `objects/oCoin/collision_oMiner.gml:1`\n")
    stat = {"at": ["objects/oCoin/collision_oMiner.gml:1"], "label": "Value", "unit": "$", "value": 50}
    cave.write(STATS, json.dumps({"entities": {"coin": {"name": "Coin", "stats": {"worth": stat}}}}))
    cave.write(".gitignore", "wikiproof-report*\n")
    git("init")
    commit()
    return cave


def changed(wiki, revision="HEAD"):
    result = wiki.run("verify", WIKI, "--changed", revision, "--game", "game", "--jobs", 1, "--no-pictures")
    path = wiki.folder / "wikiproof-report/report.json"
    result.slugs = [page["slug"] for page in json.loads(path.read_text("utf-8"))["pages"]] if path.exists() else None
    return result


def test_with_no_change_nothing_is_checked(wiki):
    result = changed(wiki)
    assert (result.exit_code, result.slugs) == (0, [])


def test_one_sentence_checks_its_page_alone_and_shows_only_what_broke(wiki):
    wiki.edit(CAVE, "$50", "$60")
    result = changed(wiki)
    assert (result.exit_code, result.slugs) == (1, ["lantern-cave"])
    assert "$60" in result.output and "30 steps" not in result.output


def test_a_mistake_that_was_there_before_does_not_fail_another_change(wiki):
    wiki.edit(CAVE, "$50", "$60")
    commit()
    wiki.edit(CAVE, "30 steps", "31 steps")
    result = changed(wiki)
    assert (result.exit_code, "mended" in result.output, "$60" in result.output) == (0, True, False)
    wiki.edit(CAVE, "$60", "$70")
    assert changed(wiki).exit_code == 1


@pytest.mark.parametrize(
    ("path", "old", "new", "slugs", "status"),
    [
        (STATS, "50", "55", ["stats"], 1),
        ("fidelity/replays/tour.txt", "right", "left", ["lantern-cave"], 1),
        ("claims/lantern-cave.yaml", "gain == worth", "gain + 1 == worth", ["lantern-cave"], 1),
        ("replays/cave.yaml", "wait: 200", "wait: 201", ["coin", "lantern-cave"], 0),
    ],
)
def test_other_files_touch_the_pages_that_use_them(wiki, path, old, new, slugs, status):
    file = wiki.folder / path
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    result = changed(wiki)
    assert (result.slugs, result.exit_code) == (slugs, status)


def test_a_new_page_is_checked(wiki):
    wiki.write(f"{WIKI}/gem.md", "# Gem\n\nIt glows.[^1]\n\n[^1]: `objects/oGem/step.gml:1`\n")
    result = changed(wiki)
    assert (result.slugs, result.exit_code) == (["gem"], 1)


def test_a_page_that_lost_its_notes_is_an_error(wiki):
    wiki.write(CAVE, "# Lantern Cave\n\nA coin is worth $60.\n")
    assert changed(wiki).exit_code == 2


@pytest.mark.parametrize("revision", ["no-such-branch", "--output=x"])
def test_an_unknown_revision_is_named(wiki, revision):
    result = changed(wiki, revision)
    assert (result.exit_code, f"no revision `{revision}`" in result.stderr) == (2, True)
