"""What a sentence's meaning takes from around it is accepted with it."""

import re

import pytest

CLAIMS = "claims/lantern-cave.yaml"
WALKS, COIN = "The miner walks 2 pixels a step.[^1]", "A coin is worth $50.[^2]"
LEVER = 'Touching the lever shows the message "SOMETHING GRINDS...".[^3]'
GATE = "The gate opens 30 steps later.[^4]"


def stale(result):
    return {number for number, status in result.statuses.items() if status == "stale"}


@pytest.mark.parametrize(
    ("old", "new", "notes", "reason"),
    [
        ("## The gate", "## Removed in 1.1\n\n### The gate", {3, 4}, "a heading above"),
        (f"{LEVER} {GATE}", f"{GATE} {LEVER}", {4}, "refers to"),
        (GATE, f"Drop a bomb. {GATE}", {4}, "refers to"),
    ],
)
def test_a_changed_context_is_stale_until_it_is_accepted(cave, old, new, notes, reason):
    cave.edit(cave.page, old, new)
    result = cave.verify()
    assert stale(result) == notes
    assert reason in result.notes[4]["reason"]
    assert cave.accept().exit_code == 0
    assert not stale(cave.verify())


@pytest.mark.parametrize(
    ("accepted", "changed"),
    [
        (f"{WALKS} A coin shines. It is worth $50.[^2]", f"A coin shines. {WALKS} It is worth $50.[^2]"),
        (f"{WALKS}\n\nToday:\n\n- {COIN}", f"{WALKS}\n\nIn the beta:\n\n- {COIN}"),
        (
            f"{WALKS}\n\nToday:\n\n| Item | Worth |\n| - | - |\n| Coin | $50[^2] |",
            f"{WALKS}\n\nIn the beta:\n\n| Item | Worth |\n| - | - |\n| Coin | $50[^2] |",
        ),
    ],
)
def test_a_pronoun_a_list_and_a_table_lean_on_what_is_before_them(cave, accepted, changed):
    cave.edit(cave.page, f"{WALKS} {COIN}", accepted)
    assert cave.accept().exit_code == 0
    assert cave.verify().statuses[2] == "pass"
    cave.edit(cave.page, accepted, changed)
    assert stale(cave.verify()) == {2}


def test_a_sentence_that_leans_on_nothing_moves_freely(cave):
    cave.edit(cave.page, f"{WALKS} {COIN}", f"{COIN}\n\n{WALKS}")
    assert not stale(cave.verify())


def test_a_wrong_value_leaves_the_sentence_after_it_bound(cave):
    cave.edit(cave.page, "SOMETHING GRINDS", "NOTHING GRINDS")
    result = cave.verify()
    assert (result.statuses[3], stale(result)) == ("fail", set())


@pytest.mark.parametrize(("old", "new"), [("title: Lantern Cave", "title: Old Cave"), ("[[coin]]", "[[gem|coin]]")])
def test_the_title_and_links_of_an_mdx_page_are_accepted_with_it(cave, old, new):
    page = "lantern-cave.mdx"
    cite = '<Cite gml="objects/oCoin/collision_oMiner.gml:1" />'
    cave.write(page, f"---\nslug: lantern-cave\ntitle: Lantern Cave\n---\n\nA [[coin]] is worth $50.{cite}\n")
    result = cave.run("extract", page, "--accept", "--game", "game")
    assert result.exit_code == 0, result.output
    given = (page, "--game", "game")
    assert cave.verify(given=given).statuses == {1: "pass"}
    cave.edit(page, old, new)
    assert cave.verify(given=given).statuses == {1: "stale"}


def test_an_entry_with_only_a_place_binds_as_before_until_it_is_accepted(cave):
    current = cave.claims.read_text("utf-8")
    cave.write(CLAIMS, re.sub(r"accepted:\n.*(section-\w+).*", r"place: [\1]", current))
    cave.edit(cave.page, f"{LEVER} {GATE}", f"{GATE} {LEVER}")
    assert not stale(cave.verify())
    cave.edit(cave.page, f"{GATE} {LEVER}", f"{LEVER} {GATE}")
    assert cave.accept().exit_code == 0
    assert cave.claims.read_text("utf-8") == current
