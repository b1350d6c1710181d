"""Pages with no claim file, and the file that `extract` writes and keeps."""

import json

import pytest

from verifier.extract.attempts import Trials
from verifier.extract.merging import merge

PAGE = """
    # Crab

    A Crab has 7 hit points.[^1] It is red. Its pinch takes 2 hearts[^2], and it has ten legs.[^1]

    It lives in the Depths, levels 3–4.

    ## References

    [^1]: objects/oCrab/create.gml:1
    [^2]: objects/oCrab/collision_oHero.gml:1-5
"""
FILE = "claims/crab.yaml"


@pytest.fixture
def crab(reef):
    reef.write("crab.md", PAGE)
    return reef


def statuses(reef, page="crab.md"):
    """By the rule that made the claim."""
    return {name.split("-")[0]: one["status"] for name, one in reef.claims(page).items() if "draft" not in name}


def test_a_page_with_no_claim_file_is_judged_but_never_green(crab):
    found = statuses(crab)
    assert (found["health"], found["damage"], found["levels"]) == ("pass", "pass", "pass")
    notes = json.loads(crab.read("wikiproof-report/report.json"))["pages"][0]["footnotes"]
    assert {note["status"] for note in notes} == {"unchecked"}
    crab.edit("crab.md", "7 hit", "8 hit")
    assert crab.run("verify", "crab.md").exit_code == 1


def test_check_reads_only_what_is_asked_and_then_uses_the_cache(crab, monkeypatch):
    name = next(name for name in crab.claims("crab.md") if name.startswith("damage"))
    crab.edit("crab.md", "7 hit", "77 hit")
    monkeypatch.setattr(Trials, "__init__", None)
    assert name in crab.run("check", "crab.md", 2).output
    assert crab.run("check", "crab.md", "--claim", name).exit_code == 0


def test_without_the_game_it_says_so(crab, monkeypatch):
    monkeypatch.setattr("verifier.observe.workspace.find_game", lambda _: None)
    assert "no claims were extracted" in " ".join(crab.run("verify", "crab.md").output.split())
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 2


def test_the_file_gives_the_same_verdicts_and_drafts_name_what_is_missing(crab):
    before = statuses(crab)
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 0
    assert statuses(crab) == {rule: status for rule, status in before.items() if rule != "uncovered"}
    text = crab.read(FILE)
    assert "ten: no rule knows what it counts" in text
    assert "It is red" not in text
    crab.run("extract", "crab.md", "--format", "1")
    assert crab.read(FILE) == text


def test_what_an_editor_wrote_is_kept_and_the_rest_is_renewed(crab):
    crab.run("extract", "crab.md", "--format", "1")
    crab.edit(FILE, "about: the hit points of oCrab", "about: how tough it is  # checked by hand")
    crab.edit(FILE, "sentences:", "# The reef's crab.\nsentences:")
    crab.edit("crab.md", "7 hit", "8 hit")
    crab.edit("crab.md", "2 hearts", "3 hearts")
    crab.edit("crab.md", "A Crab has", "A Pearl is worth $80 in the Depths. A Crab has")
    assert "added 1, renewed 3, kept 1" in crab.run("extract", "crab.md", "--format", "1").output
    text = crab.read(FILE)
    for kept in ("# checked by hand", "# The reef's crab.", "slots: {value1: 7}", "slots: {value1: 3, _value2: ten}"):
        assert kept in text
    assert text.index("worth-") < text.index("health-") < text.index("damage-")


def test_new_wording_is_stale_until_it_is_accepted(crab):
    crab.run("extract", "crab.md", "--format", "1")
    crab.edit(FILE, "about: the hit points of oCrab", "about: how tough it is")
    text = crab.read(FILE)
    crab.edit("crab.md", "A Crab has", "Every Crab has")
    crab.edit("crab.md", "Its pinch", "Its claw")
    result = crab.run("extract", "crab.md", "--format", "1")
    assert result.exit_code == 1
    assert "Every Crab has 7 hit points." in result.output
    assert crab.read(FILE) == text
    name = next(name for name in crab.claims("crab.md") if name.startswith("health"))
    crab.run("extract", "crab.md", "--accept", "--claim", name)
    assert (statuses(crab)["health"], statuses(crab)["damage"]) == ("pass", "stale")
    crab.run("extract", "crab.md", "--accept")
    assert statuses(crab)["damage"] == "pass"
    assert "how tough it is" in crab.read(FILE)


def test_accepting_adds_nothing_and_extracting_keeps_the_files_own_indent(crab):
    crab.write(FILE, "page: crab\nsentences:\n- find: is red\n  no-claim: a matter of taste\nformat: 1\n")
    crab.run("extract", "crab.md", "--accept")
    assert len(crab.read(FILE).splitlines()) == 7
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 0
    assert statuses(crab)["health"] == "pass"
    assert crab.read(FILE).endswith("format: 1\n")


def test_a_stat_names_its_own_lines_and_object(reef):
    stat = {"at": ["objects/oCrab/create.gml:1"], "label": "Health", "unit": "hit points", "value": 7}
    stats = "port/site/content/wiki-data/stats.json"
    reef.write(stats, json.dumps({"entities": {"crab": {"name": "Crab", "object": "oCrab", "stats": {"hp": stat}}}}))
    page = "port/site/content/wiki/reef.mdx"
    reef.write(page, '---\nslug: reef\ntitle: Reef\n---\n\nThe toughest thing here takes <Stat id="crab.hp" />.\n')
    assert statuses(reef, page)["health"] == "pass"
    reef.edit(stats, '"value": 7', '"value": 6')
    assert statuses(reef, page)["health"] == "fail"


def test_what_an_editor_saves_while_the_rules_run_is_kept(crab, monkeypatch):
    def interrupted(*arguments):
        crab.write(FILE, "# mine\n")
        return merge(*arguments)

    monkeypatch.setattr("verifier.cli.extract.merge", interrupted)
    result = crab.run("extract", "crab.md", "--format", "1")
    assert (result.exit_code, crab.read(FILE)) == (2, "# mine\n")
    assert "changed while" in result.output
