"""The wiki's own pages, read in place."""

import csv
import re

import pytest

from tests.verifier.pages.convert import content, to_html, to_markdown
from verifier.pages import parse_page, read_page, read_pages


def identities(page):
    keys = {note.number: note.citation.key for note in page.footnotes}
    return {
        (s.shape, *(v.value for v in s.values), *(frozenset(keys[note] for note in c.notes) for c in s.clauses))
        for s in page.sentences
    }


@pytest.mark.parametrize(
    ("slug", "sentences", "notes", "uncited", "unchanged"),
    [("golden-idol", 51, 34, {1}, 47), ("sacrifice-pit", 63, 43, set(), 59), ("city-of-gold", 73, 59, set(), 61)],
)
def test_the_saved_pages_and_their_newer_sources(shared, slug, sentences, notes, uncited, unchanged):
    page = read_page(str(shared / f"wiki/{slug}.txt"), shared / "port")
    assert (page.slug, len(page.sentences), len(page.footnotes), page.problems) == (slug, sentences, notes, ())
    cited = {note for sentence in page.sentences for clause in sentence.clauses for note in clause.notes}
    assert {note.number for note in page.footnotes} - cited == uncited
    newer = read_page(str(shared / f"port/site/content/wiki/{slug}.mdx"))
    assert len(identities(page) & identities(newer)) == unchanged


def test_each_wrong_edit_changes_one_sentences_values_or_its_shape(shared):
    with (shared / "wiki/wrong-edits.tsv").open(encoding="utf-8") as file:
        edits = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert edits
    for edit in edits:
        text = (shared / f"wiki/{edit['page']}.txt").read_text("utf-8")
        pages = [parse_page(version, "page").sentences for version in (text, text.replace(edit["old"], edit["new"]))]
        [(old, new)] = [pair for pair in zip(*pages, strict=True) if pair[0] != pair[1]]
        values_differ = [value.value for value in old.values] != [value.value for value in new.values]
        assert values_differ == (old.shape == new.shape), edit
        assert values_differ or edit["kind"] in ("negation", "swapped-name"), edit


def test_every_mdx_page_is_read_whole(shared):
    pages = read_pages([str(shared / "port/site/content/wiki")])
    assert len(pages) >= 8
    for page in pages:
        text = (shared / f"port/site/content/wiki/{page.slug}.mdx").read_text("utf-8")
        assert set(re.findall(r'(?:gml|replay|clip|room)="([^"]+)"', text)) <= {
            note.citation.key if note.citation.kind == "gml" else note.citation.target for note in page.footnotes
        }
        assert [problem for problem in page.problems if "the checkout has no wiki/clips" not in problem.message] == []
        assert not any(re.search(r"</?[A-Za-z]|/>|\{|\[\[", sentence.text) for sentence in page.sentences)
        for convert in (to_markdown, to_html):
            assert content(parse_page(convert(page), "converted")) == content(page)
