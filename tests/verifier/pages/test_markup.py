"""Markup that changes what a page says, markup that does not, and words outside the run of its text."""

import pytest

from tests.verifier.pages.samples import cited_text
from verifier.pages import parse_page
from verifier.pages.stats import print_stat

PAGES = {
    "markdown": ("# Moth\n\nIt flies.[^1]\n\n{}\n\n## References\n\n[^1]: `a.gml:1`\n", "[^1]"),
    "mdx": ('---\nslug: moth\ntitle: Moth\n---\nIt flies.<Cite gml="a.gml:1" />\n\n{}\n', '<Cite gml="a.gml:1" />'),
    "html": (
        '<!doctype html><html><body><article><h1>Moth</h1><p>It flies.<sup class="cite">[1]</sup></p><div>{}</div>'
        '<ol class="references"><li id="cite-1"><code>a.gml:1</code></li></ol></article></body></html>',
        '<sup class="cite"><a href="#cite-1">[1]</a></sup>',
    ),
}
WORTH = "A moth is worth $50.@"
every_format = pytest.mark.parametrize("form", PAGES)


def read(form, body):
    """`@` stands for a marker."""
    page, marker = PAGES[form]
    return parse_page(page.format(body.replace("@", marker)), "page")


def said(page):
    return [(sentence.shape, [value.value for value in sentence.values]) for sentence in page.sentences]


def texts(page):
    return [cited_text(sentence) for sentence in page.sentences]


@every_format
@pytest.mark.parametrize(
    "body",
    [
        "<!-- {} -->",
        "<!--\n\n{}\n\n-->",
        "<span hidden>{}</span>",
        '<span style="DISPLAY: none">{}</span>',
        '<div style="visibility:hidden">\n\n{}\n\n</div>',
        '<span class="visually-hidden"><b>{}</b></span>',
        '<style>.old {{ display: none }}</style>\n\n<span class="old">{}</span>',
        "<template>{}</template>",
    ],
)
def test_hidden_words_are_not_read(form, body):
    assert texts(read(form, body.format(WORTH) + "\n\nIt rests.")) == ["It flies.[1]", "It rests."]


@pytest.mark.parametrize("body", ["{/* @@ */}", '<span style={{display: "none"}}>@@</span>'])
def test_words_that_jsx_hides_are_not_read(body):
    assert texts(read("mdx", body.replace("@@", WORTH))) == ["It flies.[1]"]


@every_format
@pytest.mark.parametrize("tag", ["del", "s", "strike", 'span style="text-decoration: line-through"'])
def test_no_struck_sentence_is_the_sentence_that_it_was(form, tag):
    body = f"It bites. {WORTH} It rests."
    plain, struck = read(form, body), read(form, f"<{tag}>{body}</{tag.split()[0]}>")
    assert len(struck.sentences) == 4
    assert [sentence for sentence in said(struck) if sentence in said(plain)] == said(plain)[:1]


@pytest.mark.parametrize("form", ["markdown", "mdx"])
@pytest.mark.parametrize("tildes", ["~", "~~"])
def test_tildes_strike_out_a_sentence_between_two_others(form, tildes):
    struck = read(form, f"{tildes}It bites. {WORTH} It rests.{tildes}")
    assert said(read(form, WORTH))[1] not in said(struck)


@every_format
@pytest.mark.parametrize("value", ["$5<sup>0</sup>", "$5<sub>0</sub>", "$5<del>0</del>", "$5<span hidden>0</span>"])
def test_a_digit_set_apart_is_no_part_of_its_number(form, value):
    assert 50 not in said(read(form, WORTH.replace("$50", value)))[1][1]


@every_format
@pytest.mark.parametrize("value", ["$<b>5</b>0", "<!-- $70 -->$50", "<span hidden>$70 or </span>$50"])
def test_markup_that_changes_nothing_for_a_reader_changes_nothing(form, value):
    assert said(read(form, WORTH.replace("$50", value))) == said(read(form, WORTH))


@pytest.mark.parametrize("form", ["markdown", "mdx"])
@pytest.mark.parametrize("body", ["> [!NOTE]\n> {}", ":::tip\n{}\n:::", "!!! warning\n    {}"])
def test_a_call_out_is_only_markup(form, body):
    assert said(read(form, body.format(WORTH))) == said(read(form, WORTH))


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        ("markdown", "BODY", "## Moths are cursed"),
        ("markdown", "BODY", "## Moths are cursed\n\n## Rest\n\nIt rests."),
        ("markdown", "# Moth\n", "Moths are cursed\n\n# Moth\n"),
        ("markdown", "## References\n", "## References\n\nMoths are cursed\n"),
        ("markdown", "`a.gml:1`", "`a.gml:1` Moths are cursed"),
        ("markdown", "`a.gml:1`", "`a.gml:1`\n\n    Moths are cursed"),
        ("markdown", "BODY", "| A | B |\n| - | - |\n| 1 | 2 | Moths are cursed |"),
        ("markdown", "BODY", ":::tip Moths are cursed\nIt rests.\n:::"),
        ("markdown", "BODY", "```\nMoths are cursed\n```"),
        ("markdown", "BODY", "[Moths are cursed](/wiki/moth)"),
        ("mdx", "BODY", "## Moths are cursed"),
        ("mdx", "BODY", "| A | B |\n| - | - |\n| 1 | 2 | Moths are cursed |"),
        ("html", "BODY", "<h2>Moths are cursed</h2>"),
        ("html", "<h1>", "<p>Moths are cursed</p><h1>"),
        ("html", "</article>", "</article><p>Moths are cursed</p>"),
        ("html", "</code>", "</code> Moths are cursed"),
        ("html", "</ol>", "</ol><p>Moths are cursed</p>"),
        ("html", "BODY", "<table><caption>Moths are cursed</caption><tr><td>1</td></tr></table>"),
    ],
)
@pytest.mark.parametrize("words", ["Moths are cursed", "Moths may not be sold", "Moths link here"])
def test_words_outside_the_run_of_the_text_are_sentences(form, old, new, words):
    text = PAGES[form][0].format("BODY").replace(old, new.replace("Moths are cursed", words)).replace("BODY", "")
    page = parse_page(text, "page")
    assert {"It flies.[1]", words} <= set(texts(page))
    assert [note.citation.key for note in page.footnotes] == ["a.gml:1"]


def test_a_hidden_header_is_no_part_of_its_table():
    table = "<table><tr><th>Way</th><th>{}</th></tr><tr><td>Net</td><td>@</td></tr></table>"
    row = read("html", table.format('<span class="visually-hidden">Sources</span>')).sentences[1]
    assert (cited_text(row), row.context) == ("Net[1]", "Way")


def test_a_second_citation_in_a_note_is_warned_of():
    [problem] = parse_page("# A\n\nB.[^1]\n\n[^1]: `a.gml:1`\n\n    - `b.gml:9`\n", "page").problems
    assert (problem.line, "also cites b.gml:9" in problem.message) == (7, True)


def test_a_named_note_takes_the_number_that_is_free():
    page = parse_page("# A\n\nB.[^1] C.[^c] D.[^3]\n\n[^1]: b.gml:1\n[^c]: c.gml:1\n[^3]: d.gml:1\n", "page")
    assert texts(page) == ["B.[1]", "C.[2]", "D.[3]"]


@pytest.mark.parametrize(
    ("entry", "key", "row"),
    [
        ("`rAttic`, as the room editor placed it", "room:rAttic", ""),
        ("[docs/quirks.md §2, Odd things](https://example.org)", "quirk:2", ""),
        ("“One.” “Two.”, docs/quirks.md §2", "quirk:2", "One.\nTwo."),
        ("<q>One.</q> <q>Two.</q>, docs/quirks.md §2", "quirk:2", "One.\nTwo."),
    ],
)
def test_the_forms_of_a_reference_leave_no_words_over(entry, key, row):
    page = parse_page(f"# A\n\nB.[^1]\n\n[^1]: {entry}\n", "page")
    assert ([(note.citation.key, note.citation.row) for note in page.footnotes], texts(page)) == (
        [(key, row)],
        ["B.[1]"],
    )


@every_format
@pytest.mark.parametrize("money", ["$500–$1,000", "$500–1,000", "$500-$1,000"])
def test_a_money_range_is_its_two_ends(form, money):
    assert said(read(form, WORTH.replace("$50", money)))[1][1] == [500, 1000]


@pytest.mark.parametrize(("most", "text"), [(1000, "$500–1,000"), (500, "$500")])
def test_a_money_range_prints_with_one_sign(most, text):
    stats = {"entities": {"moth": {"stats": {"value": {"min": 500, "max": most, "unit": "$"}}}}}
    assert print_stat(stats, "moth.value").text == text
