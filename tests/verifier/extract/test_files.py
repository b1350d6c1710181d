"""Pages with no claim file, and the file that `extract` writes and keeps."""

import json

import pytest

from verifier.extract.merging import with_drafts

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
    """Of the claims that were made for values."""
    return [one["status"] for name, one in reef.claims(page).items() if name.startswith("value-")]


def test_a_page_with_no_claim_file_is_judged_but_never_green(crab):
    assert statuses(crab) == ["pass", "unchecked", "unchecked"]
    notes = json.loads(crab.read("wikiproof-report/report.json"))["pages"][0]["footnotes"]
    assert {note["status"] for note in notes} == {"unchecked"}
    name = next(name for name in crab.claims("crab.md") if name.startswith("value-"))
    crab.edit("crab.md", "7 hit", "8 hit")
    assert crab.run("verify", "crab.md").exit_code == 1
    assert crab.run("check", "crab.md", "--claim", name).exit_code == 1


def test_a_file_of_format_1_gets_drafts_and_keeps_what_it_has(crab):
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 0
    assert "nothing measures 2, ten" in crab.read(FILE)
    assert "It is red" not in crab.read(FILE)
    crab.edit(FILE, "nothing measures 7", "too hard  # says the editor")
    crab.edit("crab.md", "It is red.", "It has 2 claws.")
    assert "added 1, entries kept 3" in crab.run("extract", "crab.md", "--format", "1").output
    text = crab.read(FILE)
    assert text.index("says the editor") < text.index("nothing measures 2") < text.index("2, ten")


def test_new_wording_is_stale_until_it_is_accepted(crab):
    crab.run("extract", "crab.md", "--format", "1")
    crab.edit(FILE, "nothing measures 7", "too hard")
    text = crab.read(FILE)
    crab.edit("crab.md", "A Crab has", "Every Crab has")
    crab.edit("crab.md", "Its pinch", "Its claw")
    result = crab.run("extract", "crab.md", "--format", "1")
    assert (result.exit_code, crab.read(FILE)) == (1, text)
    assert "Every Crab has 7 hit points." in result.output
    crab.run("extract", "crab.md", "--accept")
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 0
    assert "too hard" in crab.read(FILE)


def test_accepting_adds_nothing_and_extracting_keeps_the_files_own_indent(crab):
    crab.write(FILE, "page: crab\nsentences:\n- find: is red\n  no-claim: a matter of taste\nformat: 1\n")
    crab.run("extract", "crab.md", "--accept")
    assert len(crab.read(FILE).splitlines()) == 7
    assert crab.run("extract", "crab.md", "--format", "1").exit_code == 0
    assert sum(name.startswith("draft-") for name in crab.claims("crab.md")) == 3
    assert crab.read(FILE).endswith("format: 1\n")


def test_a_stat_names_its_own_result(reef):
    stat = {"at": ["objects/oCrab/create.gml:1"], "label": "Health", "unit": "hit points", "value": 7}
    stats = "port/site/content/wiki-data/stats.json"
    reef.write(stats, json.dumps({"entities": {"crab": {"name": "Crab", "object": "oCrab", "stats": {"hp": stat}}}}))
    page = "port/site/content/wiki/reef.mdx"
    reef.write(page, '---\nslug: reef\ntitle: Reef\n---\n\nThe toughest thing here takes <Stat id="crab.hp" />.\n')
    assert statuses(reef, page) == ["pass"]
    reef.edit(stats, '"value": 7', '"value": 6')
    assert statuses(reef, page) == ["fail"]


def test_what_an_editor_saves_meanwhile_is_kept(crab, monkeypatch):
    def interrupted(*arguments):
        crab.write(FILE, "# mine\n")
        return with_drafts(*arguments)

    monkeypatch.setattr("verifier.cli.extract.with_drafts", interrupted)
    result = crab.run("extract", "crab.md", "--format", "1")
    assert (result.exit_code, crab.read(FILE)) == (2, "# mine\n")
    assert "changed while" in result.output
