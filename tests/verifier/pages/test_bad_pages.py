"""A page's own faults are problems. What cannot be read is refused, and nothing else is ever raised."""

import random
from contextlib import suppress

import pytest

from engine import InputError
from tests.verifier.pages.samples import FORMATS, HTML, MARKDOWN, MDX
from verifier.pages import parse_page

DEFINITIONS = {
    "markdown": ("[^5]: Quirk", "[^{}]: Quirk"),
    "flattened": ("[^5]: Quirk", "[^{}]: Quirk"),
    "browser": ("5. Quirk", "{}. Quirk"),
    "html": ('id="cite-5"', 'id="cite-{}"'),
}
SCRAPS = [
    *"\"'`*|#[](){}<>:-.\\&\t\n\0İſ²\ufdd0\ufdd1\ufdd2\ud800",
    *("\n\n", "[^9]", "[^1]:", "[9]", "[[", "]]", "---\n", "```", "## ", "<Cite ", "<Stat ", "/>", "{/*", "<table>"),
    *("</div>", "<li>", "&#xFDD0;", "&#xFDD4;", "9" * 30, "ſix", "fırst", "1 in 0", "twenty-", " thirds"),
]


def renumbered(name, number):
    old, new = DEFINITIONS[name]
    text = FORMATS[name].replace(old, new.format(number))
    return parse_page(text, "page"), text.split("\n")


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_note_defined_twice_names_both_lines(name):
    page, rows = renumbered(name, 4)
    first, second = (next(n for n, row in enumerate(rows, 1) if word in row) for word in ("attic.txt", "quirks.md"))
    [problem] = [problem for problem in page.problems if problem.note == 4]
    assert f"on line {first} as replay:fidelity/replays/attic.txt, and on line {second} as quirk:1" in problem.message


@pytest.mark.parametrize("name", DEFINITIONS)
def test_an_undefined_marker_is_a_problem_and_an_uncited_note_is_kept(name):
    page, rows = renumbered(name, 9)
    assert [note.number for note in page.footnotes] == [1, 2, 3, 4, 9]
    [problem] = page.problems
    assert (problem.note, "swim" in rows[problem.line - 1]) == (5, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a wiki page"),
        ("Milk, eggs and 2 lamps.", "not a wiki page"),
        ("<!doctype html>", "not a wiki page"),
        ("<html><h1>Not found</h1></html>", "not a wiki page"),
        (MARKDOWN.partition("## References")[0], "no references"),
        (MDX.replace("\n---\n", "\n"), "page:1: the front matter has no end"),
        (MDX.replace("title: Moth", "title: Moth\ntitle: Bat"), "lines 3 and 4"),
        (MDX.replace("[oMoth]", "[" * 100 + "]" * 100), "nested"),
        (MARKDOWN + "\n" + "> " * 100 + "Deep.", "page:46: .* nested"),
        (HTML.replace("<ul>", "<div>" * 5000), "page:22: .* nested"),
        (MARKDOWN + "a" * 1_000_000, "1,000,000 characters"),
        (MARKDOWN + "[" * 50_000, "50,000 brackets"),
        (HTML + " " * (4 << 20), "4,194,304 bytes"),
    ],
    ids=lambda value: str(len(value)),
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_page(text, "page")


def test_the_number_of_sentences_is_limited(monkeypatch):
    monkeypatch.setattr("verifier.pages.builder.MAX_SENTENCES", 5)
    with pytest.raises(InputError, match="page:20: more than the limit of 5 sentences"):
        parse_page(MARKDOWN, "page")


@pytest.mark.parametrize("marker", ["\ufdd01\ufdd1", "&#xFDD0;1&#xFDD1;"])
@pytest.mark.parametrize("name", FORMATS)
def test_a_page_cannot_forge_a_marker(name, marker):
    page = parse_page(FORMATS[name].replace("bites", f"bites{marker}"), "page")
    assert [clause.notes for s in page.sentences if "bites" in s.text for clause in s.clauses] == [()]


def damaged(text, rng):
    for _ in range(rng.randint(1, 6)):
        at, other = rng.randrange(len(text)), rng.randrange(len(text))
        scrap = rng.choice([rng.choice(SCRAPS), rng.choice(SCRAPS), text[other : other + rng.randrange(60)]])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 5, 80]) :]
    return text


@pytest.mark.parametrize("name", FORMATS)
def test_a_damaged_page_is_read_or_refused(name, moth_checkout):
    rng, read = random.Random(name), 0
    for _ in range(200):
        text = damaged(FORMATS[name], rng)
        with suppress(InputError):
            for sentence in parse_page(text, "page", moth_checkout).sentences:
                assert all(sentence.text[value.start : value.end] == value.text for value in sentence.values)
                assert "".join(sentence.text[c.start : c.end] for c in sentence.clauses) == sentence.text
                assert 1 <= sentence.line <= text.count("\n") + 1
            read += 1
    assert read > 50
