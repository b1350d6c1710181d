"""No wrong edit of a clause that phrases pass is passed too. Everything is judged from the facts' recordings."""

import re
from dataclasses import replace
from functools import cache

import pytest

from verifier.extract.phrases.mentions import things_at
from verifier.extract.phrases.patterns import tokens_of
from verifier.extract.phrases.reader import PhraseReader
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Options, Workspace
from verifier.pages.sources import read_page
from verifier.pages.values import find_values
from verifier.pipeline.verification import Verification

UNITS = {"step": "second", "second": "step", "pixel": "tile", "heart": "hit point", "hit point": "heart"}
OPPOSITES = {"doesn't": "does", "isn't": "is", "can't": "can", "never": "always", "nothing": "1", "without": "while"}


@cache
def workspace_of(shared):
    """One for all the tests, since reading the facts takes longer than most of them."""
    return Workspace(Options(checkout=shared / "port"))


def edits(sentence, things):
    """The kind of each edit, the span that it replaces, and its words."""
    text, tokens = sentence.text, tokens_of(sentence.text)
    for value in sentence.values:
        more = re.sub(r"\d[\d,]*(?=[^\d]*$|\.)", lambda n: str(int(n[0].replace(",", "")) + 1), value.text, count=1)
        yield "value", value.start, value.end, more if more != value.text else "seventeen"
    for found in re.finditer("|".join(UNITS), text):
        yield "unit", *found.span(), UNITS[found[0]]
    for at, token in enumerate(tokens):
        if token.word in OPPOSITES:
            yield "negation", token.start, token.end, OPPOSITES[token.word]
        elif token.word.endswith("s") and token.word.isalpha():
            yield "negation", token.start, token.start, "never "
        for slug, end in things_at(things, tokens, at):
            yield "name", token.start, tokens[end - 1].end, "Yeti" if slug != "yeti" else "Bat"


def edited(sentence, start, end, words):
    text, shift = sentence.text[:start] + words + sentence.text[end:], len(words) - (end - start)
    values = list(find_values(text))
    if len(values) == len(sentence.values):
        values = [
            replace(new, stat=old.stat, stat_at=old.stat_at) for new, old in zip(values, sentence.values, strict=True)
        ]
    clauses = [
        replace(c, start=c.start + shift * (c.start > start), end=c.end + shift * (c.end > start))
        for c in sentence.clauses
    ]
    return replace(sentence, text=text, values=tuple(values), clauses=tuple(clauses))


def passing(workspace, page, index):
    """The statements of each clause of a sentence whose claims all pass, whichever lines carry them."""
    bindings = PhraseReader(workspace.library, page).bindings(lambda sentence, _: sentence == index)
    if not bindings:
        return {}
    report = Verification(workspace, (BoundPage(page, tuple(bindings), only=frozenset([index])),)).report()
    statuses = {verdict.id: verdict.status for verdict in report.pages[0].claims}
    clauses = {}
    for claim in bindings[0].entry.claims:
        clauses.setdefault(claim.clause, []).append(claim)
    return {
        at: [claim.spec.about for claim in claims]
        for at, claims in clauses.items()
        if all(statuses[claim.spec.id] == "pass" for claim in claims)
    }


# For each page, words that pick the sentences to edit. Each kind of clause is tried once, to keep the test short.
PICKED = {
    "snake": "",
    "emerald": "",
    "shotgun": "^While|^He drops|^Caveman",
    "bat": "Awake",
    "frog": "Stomp|spears|yellow|On land",
    "spider": "waits 5|again each",
    "giant-spider": "chance|hangs|tile",
    "mantrap": "Whip|generation",
    "mattock": "price|Shops",
    "dark-level": "opens with|Jungle",
    "health": "kiss costs|start",
    "big-ruby": "killed|^In the Temple",
    "general-store": "^Chance",
    "caveman": "A charging",
}


@pytest.mark.parametrize("slug", PICKED)
def test_no_wrong_edit_passes(shared, no_game, slug):
    workspace = workspace_of(shared)
    page = read_page(str(shared / f"port/site/content/wiki/{slug}.mdx"), shared / "port")
    tried, wrong = 0, []
    for index, sentence in enumerate(page.sentences):
        before = passing(workspace, page, index) if re.search(PICKED[slug], sentence.text) else {}
        for kind, start, end, words in edits(sentence, workspace.library.facts.things) if before else ():
            at = next(at for at, clause in enumerate(sentence.clauses) if start < clause.end)
            if at in before:
                tried += 1
                changed = edited(sentence, start, end, words)
                sentences = (*page.sentences[:index], changed, *page.sentences[index + 1 :])
                after = passing(workspace, replace(page, sentences=sentences), index)
                # Another name can make a true sentence, but then other statements must have been checked.
                if at in after and (kind != "name" or after[at] == before[at]):
                    wrong.append(changed.text)
    assert tried
    assert not wrong


@pytest.mark.parametrize(
    ("lead_in", "lost", "status"),
    [
        ("A Snake has 1 hit point:", 1, "pass"),
        ("A Snake has 1 hit point:", 2, "fail"),
        ("A Snake has 1 hit point, so it is an easy target:", 1, "pass"),
        ("A Snake has 1 hit point, so it is an easy target:", 2, "unchecked"),
        ("A Snake has a thin skin.", 1, "pass"),
        ("A Snake has a thin skin.", 2, "unchecked"),
        ("A Snake has 1 hit point, and a thin skin:", 1, "unchecked"),
        ("A Snake has 1 hit point, and once stunned takes these:", 1, "unchecked"),
        ("A Snake has 1 hit point, and a Caveman takes these:", 1, "unchecked"),
        ("A Snake has 1 hit point, and does the same damage to the player:", 1, "unchecked"),
        ("A Snake has 1 hit point, and takes twice the damage:", 1, "unchecked"),
        ("The damage of the wind-up:", 1, "unchecked"),
        ("A Caveman has a thin skin.", 1, "unchecked"),
        ("Once stunned, a Snake is tougher.", 1, "unchecked"),
        ("The table is out of date.", 1, "unchecked"),
    ],
)
def test_a_row_is_judged_by_how_well_its_lead_in_is_read(shared, no_game, lead_in, lost, status):
    workspace = workspace_of(shared)
    page = read_page(str(shared / "port/site/content/wiki/snake.mdx"), shared / "port")
    sentences = list(page.sentences)
    index = next(at for at, one in enumerate(sentences) if one.kind == "row" and one.text.startswith("Whip"))
    for at, text in ((sentences[index].lead_in, lead_in), (index, f"Whip | {lost}")):
        sentences[at] = edited(sentences[at], 0, len(sentences[at].text), text)
    page = replace(page, sentences=tuple(sentences))
    bindings = PhraseReader(workspace.library, page).bindings(lambda sentence, _: sentence == index)
    report = Verification(workspace, (BoundPage(page, tuple(bindings), only=frozenset([index])),)).report()
    assert [footnote.status for footnote in report.pages[0].footnotes] == [status]


def statuses_with(shared, slug, find, old="", new=""):
    """The statuses of the footnotes of the first cited sentence that holds `find`, with `new` in the place of `old`."""
    workspace = workspace_of(shared)
    page = read_page(str(shared / f"port/site/content/wiki/{slug}.mdx"), shared / "port")
    sentences = list(page.sentences)
    index = next(at for at, one in enumerate(sentences) if find in one.text and one.clauses[0].notes)
    if old:
        start = sentences[index].text.index(old)
        sentences[index] = edited(sentences[index], start, start + len(old), new)
    page = replace(page, sentences=tuple(sentences))
    bindings = PhraseReader(workspace.library, page).bindings(lambda sentence, _: sentence == index)
    report = Verification(workspace, (BoundPage(page, tuple(bindings), only=frozenset([index])),)).report()
    return [footnote.status for footnote in report.pages[0].footnotes]


@pytest.mark.parametrize(
    ("slug", "find", "old", "new", "status"),
    [
        # The Mines' top rows get no roll for a monster that hangs. The Jungle's do.
        ("bat", "The Mines:", "", "", "unchecked"),
        ("bat", "The Mines:", " for each such block", "", "pass"),
        ("bat", "The Jungle:", "", "", "pass"),
        ("spider", "For each such block", "", "", "unchecked"),
    ],
)
def test_each_block_is_checked_apart_from_the_odds(shared, no_game, slug, find, old, new, status):
    assert statuses_with(shared, slug, find, old, new) == [status]


@pytest.mark.parametrize(("odds", "status"), [("one time in 80", "pass"), ("one level in 80", "unchecked")])
def test_odds_that_count_something_else_are_not_read(shared, no_game, odds, status):
    assert statuses_with(shared, "bat", "The Jungle:", "1 in 80", odds) == [status]


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("", "", "pass"),
        ("^", "L", "unchecked"),
        ("They're", "Bats are", "unchecked"),
        ("They're", "If they're", "unchecked"),
    ],
)
def test_a_last_clause_that_stands_by_itself_passes_after_unread_words(shared, no_game, old, new, status):
    assert statuses_with(shared, "spikes", "editor's tile", old, new) == ["unchecked", status]
