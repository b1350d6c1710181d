"""Phrases, on a fact and a grammar written for the sample game."""

import pytest

from verifier.extract.phrases.reader import PhraseReader
from verifier.observe.workspace import Options, Workspace
from verifier.pages.sources import read_page

FACTS = """\
format: 2
things:
  mole: {name: Mole, objects: oPlayer}
  newt: {name: Newt, objects: oPlayer}
  toad: {name: Toad}
facts:
  timer:
    about: a stand-in that gives each thing its own time
    for: [mole, newt]
    set: {time: 30}
    variants: [{when: {thing: newt}, set: {time: 45}}]
    steps: [{wait: 50}]
    measure: {rest: "min(count(frames(true)), $time)"}
    results:
      rest: {unit: steps, says: "$a rests for {}."}
"""
PHRASES = """\
format: 2
pronouns: [it]
qualifiers: [unless]
pointers: [these]
synonyms: {rests: [dozes, has a rest]}
phrases:
  stop: ['[\\( <link> \\)] [.]']
  pause: [", and"]
  list-joint: [",", "[,] and/or"]
  heading: [habits]
  lead-in: ["these rest :", {say: "<plain*> .", set: {unsure: lead-in}}]
  header: [{say: "animal | rest", set: {table: rests}}]
  who: [{say: "([a/the] <thing> / <it>)", set: {who: "{this}"}}]
  time: [<steps>, <seconds>]
  row:
    - {say: "<who+> | <time>", when: {table: rests}, means: "timer({who}).rest == {this}"}
  prose:
    - {say: "<who> rests for <time>", means: "timer({who}).rest == {this}"}
    - {say: "<who> rests for <time:rest> near <who>", means: "timer(mole).rest == {rest}"}
    - {say: "<who> idles for <time>", likely: "timer({who}).rest == {this}"}
    - {say: "<who> naps for <time>", means: "timer({who}).rest == {this}"}
    - {say: "<who> naps for <time>", means: "timer({who}).rest <= {this}"}
"""
TABLE = "{}\n\n| Animal | {} |\n| --- | --- |\n| {} | 30 steps[^1] |"


@pytest.fixture
def page(cave):
    cave.write("own/facts/timer.yaml", FACTS)
    cave.write("own/phrases/rest.yaml", PHRASES)
    for name in ("profile.yaml", "level-format.yaml"):
        cave.write(f"own/{name}", (cave.folder / "claims" / name).read_text("utf-8"))

    def write(text, heading="Habits"):
        cave.write(
            "mole.md", f"# Mole\n\n## {heading}\n\n{text}\n\n## References\n\n[^1]: objects/oPlayer/step.gml:1\n"
        )
        return cave.run("phrases", "mole.md", "--claims", "own")

    return write


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A Newt rests for 30 steps (1 second).[^1]", "timer(newt).rest == $1"),
        ("It rests for 2 seconds.[^1]", "timer(mole).rest == $1"),
        ("A Mole digs. It rests for 30 steps.[^1]", "timer(mole).rest == $1"),
        ("It rests for 30 steps[^1], and then it digs.", "timer(mole).rest == $1"),
        (TABLE.format("These rest:", "Rest", "Mole or Newt"), "timer(mole).rest == $1\n    timer(newt).rest == $1"),
        ("A Mole never rests for 30 steps.[^1]", "not read: no phrase reads on from `never rests"),
        ("A Mole rests for 30 pixels.[^1]", "not read"),
        ("A Mole rests for 30 steps or more.[^1]", "not read"),
        ("A Newt fears a Mole. It rests for 30 steps.[^1]", "not read"),
        ("It rests for 30 steps[^1], and digs, unless it is wet.", "not read"),
        ("A Toad rests for 30 steps.[^1]", "not read: its words were read, but `timer` is not measured for a Toad"),
        ("A Mole rests for 30 steps near a Newt.[^1]", "not read: no statement uses"),
        ("A Newt digs. It fears a Toad. It rests for 30 steps.[^1]", "not read"),
        ("A Newt dozes for 30 steps.[^1]", "timer(newt).rest == $1"),
        ("A Newt has a rest for 30 steps.[^1]", "timer(newt).rest == $1"),
        ("A Newt rests for 30 steps ([Long Rests](/wiki/long-rests)).[^1]", "timer(newt).rest == $1"),
        ("A Newt rests for 30 steps ([or never](/wiki/long-rests)).[^1]", "not read"),
        (TABLE.format("These are old.", "Rest", "Mole"), "not read: in its lead-in"),
        (TABLE.format("These used to rest:", "Rest", "Mole"), "not read: in its lead-in"),
        (TABLE.format("These rest:", "Old rest", "Mole"), "not read: in its header"),
        (TABLE.format("These rest:", "Rest", "Mole or Toad"), "not read"),
    ],
)
def test_what_is_read(page, text, shown):
    assert f"\n    {shown}" in page(text).output


def test_an_unknown_heading_prevents_reading(page):
    assert "not read: in its heading" in page("A Mole rests for 30 steps.[^1]", "Removed in 1.1").output


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("A Newt rests for 45 steps.[^1]", "pass"),
        ("A Newt rests for 30 steps.[^1]", "fail"),
        ("A Newt rests for 45 steps (9 seconds).[^1]", "fail"),
        ("A Newt idles for 45 steps.[^1]", "pass"),
        ("A Newt idles for 30 steps.[^1]", "unchecked"),
        ("A Mole digs. It rests for 45 steps.[^1]", "fail"),
        ("A Mole fears a Newt. It rests for 30 steps.[^1]", "pass"),
        ("A Mole fears a Newt. It rests for 45 steps.[^1]", "unchecked"),
        ("It fears a Newt. It rests for 45 steps.[^1]", "unchecked"),
        (TABLE.format("Digging is slow.", "Rest", "Mole"), "pass"),
        (TABLE.format("Digging is slow.", "Rest", "Newt"), "unchecked"),
        ("A Newt naps for 45 steps.[^1]", "pass pass"),
        ("A Newt naps for 50 steps.[^1]", "unchecked pass"),
    ],
)
def test_a_page_with_no_claim_file_gets_verdicts(cave, page, text, status):
    page(text)
    result = cave.verify("--no-pictures", given=("mole.md", "--game", "game", "--claims", "own"))
    assert [claim["status"] for name, claim in result.claims.items() if name.startswith("says-")] == status.split()


@pytest.mark.parametrize(
    ("way", "problem"),
    [("<whoo> digs", "no phrase is called `whoo`"), ("(a / b", "lacks a `)`"), ("<prose> again", "starts with itself")],
)
def test_a_faulty_phrase_is_named(cave, page, way, problem):
    cave.write("own/phrases/more.yaml", f'format: 2\nphrases:\n  prose: ["{way}"]\n')
    result = page("A Mole rests for 30 steps.[^1]")
    assert result.exit_code == 2
    assert problem in result.output


def test_the_sample_game_has_phrases_for_its_page(cave):
    library = Workspace(Options()).library
    reader = PhraseReader(library, read_page("lantern-cave.md", None))
    said = [claim.spec.about for binding in reader.bindings() for claim in binding.entry.claims]
    assert [text.split("(")[0] for text in said] == ["speed", "speed", "worth", "loot"]
