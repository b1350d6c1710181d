"""The same page gives the same sentences, whatever its format and however it was saved."""

import codecs
import re
import textwrap

import pytest

from tests.verifier.pages.convert import content, to_html, to_markdown
from tests.verifier.pages.samples import BROWSER_TEXT, FLATTENED, FORMATS, HTML, MARKDOWN, cited_text, meaning
from verifier.pages import parse_page, read_page

PAGES = ["golden-idol", "sacrifice-pit", "city-of-gold"]

SAVED = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "tabs": lambda text: re.sub(r"(?<=[a-z]) (?=[a-z])", "\t", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines above": lambda text: f"\n\n{text}".encode(),
    "curly quotes": lambda text: re.sub(r'(?<![=\w.!])"([^"<>]*)"', r"“\1”", text).replace("'", "’").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "hyphens": lambda text: text.replace("–", "-").encode(),
    "no thousands commas": lambda text: re.sub(r"(\$\d+),(\d{3})", r"\1\2", text).encode(),
}


@pytest.fixture(params=[*FORMATS, *PAGES])
def source(request, moth_checkout):
    """A page's text and its checkout."""
    if request.param in FORMATS:
        return FORMATS[request.param], moth_checkout
    shared = request.getfixturevalue("shared")
    return (shared / "wiki" / f"{request.param}.txt").read_text("utf-8"), shared / "port"


def test_the_sample_is_read(moth_checkout):
    page = parse_page(MARKDOWN, "page", moth_checkout)
    assert (page.slug, page.title, page.port_version, page.date) == ("moth", "Moth", "v0.2.1", "2026-03-03")
    assert [(s.line, s.kind, s.section, cited_text(s)) for s in page.sentences] == [
        (5, "prose", "", "The Moth is a monster worth $5,000."),
        (7, "picture", "", "A grey moth"),
        (11, "infobox", "", "Health | 2 hit points[1]"),
        (15, "prose", "Flight", 'It rests for 20–50 steps[2], then says "NO LAMP... NO FUN!" and flies.[3][2]'),
        (15, "prose", "Flight", "It's drawn to the Lamp one time in 8."),
        (20, "row", "Flight", "The Attic | 1 in 10 for each beam[4]"),
        (21, "row", "Flight", "The Cellar | Never[4]"),
        (23, "caption", "Flight", "Moth and lamp."),
        (23, "caption", "Flight", "The moth circles twice."),
        (25, "prose", "Flight", "It can't swim.[5]"),
        (26, "prose", "Flight", "The third one bites."),
        (32, "prose", "FAQ", "Yes."),
        (32, "prose", "FAQ", "It flies at 4.5 pixels per step."),
    ]
    assert [note.line for note in page.footnotes] == [36, 37, 38, 39, 40]
    assert {s.context for s in page.sentences} == {"", "Area | Chance", "Is it fast?"}


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_each_format_gives_the_same_page(text, moth_checkout):
    page, expected = parse_page(text, "page", moth_checkout), parse_page(MARKDOWN, "page")
    assert [cited_text(s) for s in page.sentences if s.kind != "picture"] == [
        cited_text(s) for s in expected.sentences if s.kind != "picture"
    ]
    assert meaning(page) == meaning(expected)
    assert (page.title, page.port_version, page.problems) == ("Moth", "v0.2.1", ())


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_lines_are_the_files_own(text, moth_checkout):
    page, rows = parse_page(text, "page", moth_checkout), text.split("\n")
    for words in ("It rests", "drawn to", "Never", "third one", "It flies"):
        [sentence] = [sentence for sentence in page.sentences if words in sentence.text]
        assert words in rows[sentence.line - 1]


@pytest.mark.parametrize("convert", [to_markdown, to_html])
def test_a_converted_page_is_identical(source, convert):
    page = parse_page(source[0], "page", source[1])
    assert content(parse_page(convert(page), "converted")) == content(page)


def test_pages_as_people_save_them(source, tmp_path):
    text, checkout = source
    expected, path = meaning(parse_page(text, "page", checkout)), tmp_path / "ma pagé.txt"
    for way, save in SAVED.items():
        path.write_bytes(save(text))
        assert meaning(read_page(str(path), checkout)) == expected, way


@pytest.mark.parametrize("source", ["flattened", "browser", *PAGES], indirect=True)
@pytest.mark.parametrize("width", [40, 72, 100])
@pytest.mark.parametrize("separator", ["\n", "\n\n"], ids=["each line", "each block"])
def test_wrapping_changes_nothing(source, width, separator):
    text, checkout = source
    wrapped = separator.join(textwrap.fill(part, width, break_long_words=False) for part in text.split(separator))
    assert meaning(parse_page(wrapped, "page", checkout)) == meaning(parse_page(text, "page", checkout))


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        (r"(?m)^  \d\. ", ""),
        (r"\n\n#\n", "#\n"),
        (r"(Area|Attic|Cellar)(?=\w)", "\\1\t"),
        (r"Moth\nHealth|\n+", "\n"),
        (r"(rests|20–50)", r"**\1**"),
    ],
    ids=["no list numbers", "anchor beside its heading", "tabs between cells", "no blank lines", "typed emphasis"],
)
def test_other_browsers_copies(pattern, new, moth_checkout):
    text = BROWSER_TEXT.replace("Moth\nHealth2 hit points[1]\n\n", "")
    copy = parse_page(re.sub(pattern, new, text), "page", moth_checkout)
    assert meaning(copy) == meaning(parse_page(text, "page", moth_checkout))


def test_a_lone_hash_is_an_anchor_or_a_tile():
    page = parse_page(BROWSER_TEXT.replace("The third one bites.", "It's the editor's\n#\ntile."), "page")
    assert [(s.section, s.text) for s in page.sentences if "#" in s.text] == [("Flight", "It's the editor's # tile.")]


def test_in_flattened_text_a_marker_before_a_colon_defines_nothing():
    page = parse_page(FLATTENED.replace("time in 8.", "time in 8 [^4]:"), "page")
    assert "It's drawn to the Lamp one time in 8:[4]" in map(cited_text, page.sentences)
    assert page.problems == ()


def test_flattened_text_with_line_ends_put_back_before_its_headings():
    assert meaning(parse_page(FLATTENED.replace(" ##", "\n\n##"), "page")) == meaning(parse_page(FLATTENED, "page"))


def test_a_relations_marker_may_follow_its_comma():
    text = MARKDOWN.replace("## References", "## See also\n\n- Eats: Wool (at night)[^4], Silk\n\n## References")
    assert meaning(parse_page(text.replace("[^4],", ",[^4]"), "page")) == meaning(parse_page(text, "page"))


def test_in_flattened_text_a_dash_after_a_full_stop_is_a_bullet():
    assert meaning(parse_page(FLATTENED.replace(" - ", " – "), "page")) == meaning(parse_page(FLATTENED, "page"))


def test_html_gives_a_stats_lines_and_a_quirks_row():
    page = parse_page(HTML, "page")
    assert page.sentences[0].values[0].stat_lines == ("objects/oMoth/create.gml:4", "objects/oMoth/create.gml:5")
    assert (page.footnotes[4].citation.row, page.date) == ("Moths sink, if x > 1.", "2026-03-03")


def test_html_is_judged_on_what_it_shows():
    assert parse_page(HTML.replace("$5,000<", "$6,000<"), "page").sentences[0].values[0].value == 6000


@pytest.mark.parametrize(
    "entries",
    [
        "<ul><li><b>Found here:</b> <a>Bat</a>, <a>Rat</a> (In 2 nests){}</li></ul>",
        "<dl><dt>Found here</dt><dd><ul><li><a>Bat</a></li><li><a>Rat</a> (In 2 nests){}</li></ul></dd></dl>",
    ],
)
def test_html_relations(entries):
    section = "<h2>See also</h2>" + entries.format('<sup class="cite">[4]</sup>')
    last = parse_page(HTML.replace("<section>", f"{section}<section>"), "page").sentences[-1]
    assert (last.kind, cited_text(last)) == ("relation", "Found here: Rat (In 2 nests)[4]")


@pytest.mark.parametrize(
    ("name", "before", "excerpt"),
    [
        ("markdown", "## FAQ", "```gml a.gml:2-3\nif (a < b) {\n  x = 1; }\n```\n\n"),
        ("flattened", "## FAQ", "```gml a.gml:2-3 if (a < b) { x = 1; } ``` "),
        ("mdx", "- The third", "  ```gml a.gml:2-3\n  if (a < b) {\n    x = 1; }\n  ```\n\n"),
        (
            "html",
            "<ul>",
            '<figure class="gml"><pre><code>if (a &lt; b) {\n<span>x = 1;</span> }</code></pre>'
            "<figcaption><a>a.gml:2-3</a>, from the game</figcaption></figure>",
        ),
    ],
)
def test_an_excerpt_is_code_and_no_sentence(name, before, excerpt, moth_checkout):
    page = parse_page(FORMATS[name].replace(before, excerpt + before), "page", moth_checkout)
    assert [(e.citation.key, " ".join(e.text.split())) for e in page.excerpts] == [
        ("a.gml:2-3", "if (a < b) { x = 1; }")
    ]
    assert meaning(page) == meaning(parse_page(MARKDOWN, "page"))
