"""A page's claims come from the cache, or from a recording's outline, as they do from the files and the words."""

import json
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.verifier.extract.test_phrases import FACTS, PHRASES
from verifier.claims import recording
from verifier.pipeline import page_binding

PAGE = """\
# Mole

## Habits

A Newt rests for 45 steps (1.5 seconds).[^1] A Mole rests for 31 steps.[^2] A Newt idles for 9 steps.[^3]

## References

[^1]: objects/oPlayer/step.gml:1
[^2]: objects/oPlayer/step.gml:2
[^3]: objects/oPlayer/step.gml:3
"""
STORED = Path(__file__).parents[2] / "formats/phrased-1/mole.json"
OWN = ("--claims", "own", "--game", "game")


@pytest.fixture
def mole(cave):
    cave.write("own/facts/timer.yaml", FACTS)
    cave.write("own/phrases/rest.yaml", PHRASES)
    cave.write("own/mole.yaml", "format: 2\npage: mole\n")
    for name in ("profile.yaml", "level-format.yaml"):
        cave.write(f"own/{name}", (cave.folder / "claims" / name).read_text("utf-8"))
    cave.write("mole.md", PAGE)
    return cave


def phrased(result):
    return {name: (one["status"], one["observed"]) for name, one in result.claims.items() if name.startswith("says")}


def test_an_outline_has_the_claims_that_phrases_made(mole):
    live = phrased(mole.verify("--record", given=("mole.md", *OWN)))
    assert [status for status, _ in live.values()] == ["pass", "fail", "unchecked"]
    assert "rests" not in (mole.folder / "own/recorded/mole.json").read_text("utf-8")
    assert phrased(mole.verify(given=("--claims", "own"))) == live


def test_a_stored_recording_with_phrased_statements_still_opens(mole, monkeypatch):
    mole.write("own/recorded/mole.json", STORED.read_text("utf-8"))
    monkeypatch.setattr(recording, "behaviour", lambda: recording.read_recording(STORED).behaviour)
    found = phrased(mole.verify(given=("--claims", "own")))
    assert [status for status, _ in found.values()] == ["pass", "fail", "unchecked"]


def test_an_outline_passes_over_a_statement_whose_fact_has_gone(mole):
    mole.verify("--record", given=("mole.md", *OWN))
    mole.edit("own/facts/timer.yaml", "  timer:", "  clock:")
    result = mole.verify(given=("--claims", "own"))
    assert (phrased(result), "error:" in result.output) == ({}, False)


@pytest.mark.parametrize("damage", [{"sentence": 9}, {"sentence": -1}, {"clause": 3}, {"amounts": [{"slots": 1}]}])
def test_a_damaged_statement_is_refused(mole, damage):
    mole.verify("--record", given=("mole.md", *OWN))
    path = mole.folder / "own/recorded/mole.json"
    data = json.loads(path.read_text("utf-8"))
    data["phrased"][0] |= damage
    path.write_text(json.dumps(data), "utf-8")
    result = mole.run("verify", "--claims", "own")
    assert (result.exit_code, "this recording is damaged" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("mole.md", "45 steps (1.5 seconds)", "60 steps (2 seconds)"),
        ("own/facts/timer.yaml", "time: 45", "time: 44"),
        (
            "own/phrases/rest.yaml",
            'rests for <time>", means: "timer({who}).rest ==',
            'rests for <time>", means: "timer({who}).rest >',
        ),
    ],
)
def test_an_edit_is_seen_past_the_cache(mole, path, old, new):
    def first():
        return next(iter(phrased(mole.verify(given=("mole.md", *OWN))).values()))[0]

    assert (first(), first()) == ("pass", "pass")
    mole.edit(path, old, new)
    assert first() == "fail"


def test_no_cache_binds_again_and_keeps_the_claims_for_the_next_run(mole, monkeypatch):
    monkeypatch.setattr(page_binding, "_written_and_read", binder := Mock(wraps=page_binding._written_and_read))
    pages = [mole.verify(*more, given=("mole.md", *OWN)).report["pages"] for more in (["--no-cache"],) * 2 + ([],)]
    assert (binder.call_count, pages[2]) == (2, pages[0])
