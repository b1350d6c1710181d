"""What accepting changes in a claim file, and what it keeps."""

from dataclasses import replace

import pytest

from verifier.claims.binding import bind
from verifier.cli import extract
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page

CLAIMS = "claims/lantern-cave.yaml"


def test_an_old_wording_is_stale_once_its_claim_is_rewritten(cave):
    cave.edit(cave.page, "A coin is worth $50.", "A coin is worth over $40.")
    cave.edit(CLAIMS, "expect: gain == worth", "expect: gain > worth")
    assert cave.accept().exit_code == 0
    assert cave.verify().statuses[2] == "pass"
    cave.edit(cave.page, "over $40", "$40")
    assert cave.verify().statuses[2] == "stale"


def test_an_old_wording_binds_until_its_claim_is_rewritten(cave):
    cave.edit(cave.page, "is worth", "pays")
    assert cave.accept().exit_code == 0
    cave.edit(cave.page, "pays", "is worth")
    assert cave.verify().statuses[2] == "pass"
    cave.edit(CLAIMS, "expect: gain == worth", "expect: gain >= worth")
    assert cave.verify().statuses[2] == "stale"


def test_an_acknowledgement_goes_with_its_mistake(cave):
    assert cave.accept().exit_code == 0
    assert "acknowledged" in cave.claims.read_text("utf-8")
    cave.edit(cave.page, "30 steps", "31 steps")
    result = cave.verify()
    assert result.exit_code == 0
    assert "no longer applies" in " ".join(result.output.split())
    assert cave.verify("--strict").exit_code == 1
    assert "removed the acknowledgement" in cave.accept().output
    assert cave.verify("--strict").exit_code == 0
    cave.edit(cave.page, "31 steps", "30 steps")
    assert cave.verify().exit_code == 1


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_comments_and_line_ends_are_kept(cave, ending):
    cave.edit(CLAIMS, 'slots: {worth: "$50"}', 'slots:  # one\n      # two\n      worth: "$50"  # three')
    cave.edit(CLAIMS, "[0a67ade391a4/1]", "[0a67ade391a4/1]  # four\n    # five")
    cave.claims.write_bytes(cave.claims.read_text("utf-8").replace("\n", ending).encode())
    cave.edit(cave.page, "is worth $50", "pays $60")
    assert cave.accept().exit_code == 0
    text = cave.claims.read_bytes().decode()
    assert all(f"# {word}{ending}" in text for word in ("one", "two", "three", "four", "five"))
    assert text.count(ending) == text.count("\n")
    assert '"$60"' in text
    assert cave.verify().statuses[2] == "fail"


def test_an_edit_that_does_not_read_back_is_not_written(cave, monkeypatch):
    monkeypatch.setattr("verifier.claims.saving.with_data", lambda text, old, new: text + "\n  - [")
    before = cave.claims.read_bytes()
    cave.edit(cave.page, "is worth", "pays")
    assert cave.accept().exit_code == 2
    assert cave.claims.read_bytes() == before


def test_what_an_editor_saves_meanwhile_is_kept(cave, monkeypatch):
    theirs, work = cave.claims.read_bytes() + b"# mine\n", extract.accept

    def interrupted(*arguments):
        cave.claims.write_bytes(theirs)
        return work(*arguments)

    monkeypatch.setattr(extract, "accept", interrupted)
    cave.edit(cave.page, "is worth", "pays")
    result = cave.accept()
    assert (result.exit_code, cave.claims.read_bytes()) == (2, theirs)
    assert "changed while" in result.output


def test_a_number_with_several_readings_is_unchecked(cave):
    cave.edit(cave.page, "$50", "$1.200")
    assert cave.accept().exit_code == 0
    result = cave.verify()
    assert result.statuses[2] == "unchecked"
    assert "$1.200" in result.notes[2]["reason"]


def test_a_caption_is_no_new_wording_of_an_optional_sentence(cave):
    cave.edit(CLAIMS, '    slots: {worth: "$50"}\n', '    slots: {worth: "$50"}\n    optional: true\n')
    cave.edit(cave.page, "A coin is worth $50.[^2]", "The miner finds $50.")
    page, library = read_page(str(cave.page), None), Workspace(Options(claims=cave.claims.parent)).library
    first, second, *rest = page.sentences
    page = replace(page, sentences=(first, replace(second, kind="caption", clip="finding"), *rest))
    assert not any(one.stale for one in bind(page, library.entries(library.claim_file(page.slug))))
