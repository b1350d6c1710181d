import pytest

from engine import InputError, write_atomic
from tests.verifier.pages.samples import MDX, STATS, cited_text
from verifier.pages import parse_page
from verifier.pages.stats import StatError, print_stat


@pytest.fixture
def read(moth_checkout):
    return lambda body, head="": parse_page(f"---\nslug: a\n{head}---\n{body}", "page", moth_checkout)


@pytest.mark.parametrize(
    ("name", "options", "text"),
    [
        ("moth.clock", {}, "150,000"),
        ("moth.value", {"at": "1"}, "$5,000"),
        ("moth.value", {"at": "1", "bare": True}, "5,000"),
        ("moth.bite", {}, "1 heart"),
        ("moth.hp", {}, "2 hit points"),
        ("moth.rest", {}, "20–50 steps"),
        ("moth.rest", {"shown_as": "seconds"}, "0.67–1.67 seconds"),
        ("moth.speed", {}, "4.5 pixels per step"),
        ("moth.speed", {"shown_as": "per-second"}, "135 per second"),
        ("moth.rise", {}, "3–6 pixels per step, up"),
        ("moth.turn", {}, "1 in 100 per step"),
        ("moth.drag", {}, "0.2 per step"),
        ("oMoth.phase", {}, "less than 2"),
        ("oMoth.wings", {}, "0–2"),
    ],
)
def test_stats_print_as_on_the_wiki(name, options, text):
    assert print_stat(STATS, name, **options).text == text


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("moht.hp", {}, "did you mean moth"),
        ("moth.sped", {}, "did you mean speed"),
        ("moth.value", {}, "one of 1, 0"),
        ("moth.hp", {"at": "1"}, "no table"),
        ("moth.hp", {"shown_as": "seconds"}, "needs a stat in steps"),
        ("moth.rest", {"shown_as": "hours"}, "neither"),
        ("moth.sum", {}, "no number"),
        ("oMoth.type", {}, "no number"),
        ("oMoth.state", {}, "changes"),
    ],
)
def test_stats_that_the_wiki_refuses(name, options, cause):
    with pytest.raises(StatError, match=cause):
        print_stat(STATS, name, **options)


def test_a_value_knows_its_stat(read):
    [sentence] = read('Has <Stat id="moth.hp" bare /> of 3, <Stat id="moth.value" at="0" />.').sentences
    assert [(v.value, v.stat, v.stat_at, v.stat_lines) for v in sentence.values] == [
        (2, "moth.hp", "", ("objects/oMoth/create.gml:3",)),
        (3, "", "", ()),
        (1, "moth.value", "0", ()),
    ]


def test_without_a_checkout_stats_and_captions_are_unknown_and_the_page_says_so():
    page = parse_page(MDX, "page")
    assert (page.sentences[0].text, page.sentences[0].values) == ("The Moth is a monster worth (unknown stat).", ())
    assert [(problem.line, "--checkout" in problem.message) for problem in page.problems] == [(6, True), (32, True)]


def test_notes_are_numbered_in_the_order_that_the_wiki_shows_them(read):
    head = """\
relations:
  related: [{ slug: bat, cite: "a.gml:7" }, rat]
  found_in: [cellar, { slug: light, note: Near it, cite: "a.gml:4" }]
FAQ: [{ Q: "Why?", A: 'So <Cite gml="a.gml:6" />.' }]
infobox: { size: { text: Small, cite: "a.gml:3" }, colour: Grey }
lede: Lede <Cite gml="a.gml:2" />.
hatnote: Hat <Cite gml="a.gml:1" />.
clips: [moth/lamp]
"""
    page = read('Body <Cite gml="a.gml:5" /> <Cite gml="a.gml:1" />.', head)
    assert [note.citation.first for note in page.footnotes] == [1, 2, 3, 4, 5, 6, 7]
    assert [(sentence.section, cited_text(sentence)) for sentence in page.sentences] == [
        ("", "Hat.[1]"),
        ("", "Lede.[2]"),
        ("", "Size | Small[3]"),
        ("", "Colour | Grey"),
        ("", "Found in | Cellar, Lamp (Near it)[4]"),
        ("", "Body.[5][1]"),
        ("Gallery", "Moth and lamp."),
        ("Gallery", "The moth circles twice."),
        ("FAQ", "So.[6]"),
        ("See also", "Related: Bat[7]"),
    ]


def test_a_quirk_page_cites_its_own_rows_in_one_note(read):
    page = read('A <Cite quirk="1" />. B <Cite quirk="1" row="Two." />.', "quirk: { rows: [One., Two.] }\n")
    assert [note.citation.row for note in page.footnotes] == ["One.\nTwo.", "Two."]
    assert [cited_text(sentence) for sentence in page.sentences] == ["A.[1]", "B.[2]"]


@pytest.mark.parametrize(
    "bad",
    [
        '<Cite gml="a.gml:9 />',
        '<Cite gml="a.gml:9"',
        "<Cite gml=a.gml:9 />",
        "<Cite gml={open('x')} />",
        '<Cite gml="a.gml:9" gml="a.gml:8" />',
        '<Cite gml="a.gml:9" room="rA" />',
        '<Cite glm="a.gml:9" />',
        '<Cyte gml="a.gml:9" />',
        "<Cite />",
        "<Cite",
    ],
)
def test_a_malformed_cite_is_a_warning_and_the_next_two_are_read(read, bad):
    page = read(f'It flies {bad} far <Cite gml="a.gml:1" /> <Cite gml="a.gml:2" />.')
    assert [cited_text(sentence) for sentence in page.sentences] == ["It flies far.[1][2]"]
    assert [(problem.line, problem.note) for problem in page.problems] == [(4, None)]


def test_a_cite_without_lines_fails_its_note(read):
    assert [problem.note for problem in read('It flies <Cite gml="a.gml" />.').problems] == [1]


def test_a_lone_cite_after_a_blank_line_hides_nothing(read):
    page = read('It flies.\n\n<Cite gml="a.gml:1" />\nIt lands *twice* <Cite gml=“a.gml:2” />.')
    assert [cited_text(sentence) for sentence in page.sentences] == ["It flies.", "[1]It lands twice.[2]"]


def test_tags_in_code_are_text(read):
    page = read('Write `<Cite gml="a.gml:1" /> {/* [[a]] */}`.')
    assert (page.sentences[0].text, page.footnotes) == ('Write <Cite gml="a.gml:1" /> {/* [[a]] */}.', ())


def test_expressions_and_imports_are_never_run(read):
    page = read('import X from "x"\n\nIt has {6 * 7} legs.')
    assert [sentence.text for sentence in page.sentences] == ["It has {6 * 7} legs."]
    assert [problem.line for problem in page.problems] == [4, 6]


def test_links_and_clips_cannot_leave_the_checkout(read, moth_checkout):
    (moth_checkout / "site/content/secret.mdx").write_text("---\ntitle: Leaked\n---\n")
    page = read('See [[../secret]].\n\n<Clip id="../clips/moth/lamp" />')
    assert [sentence.text for sentence in page.sentences] == ["See ../Secret."]
    assert "ENTITY/MOVE" in page.problems[0].message


def test_front_matter_of_the_wrong_form_is_refused_all_at_once(read):
    with pytest.raises(InputError) as refusal:
        read("", "lede: [a]\nfaq: [why]\n")
    assert refusal.value.problems == (
        "page:3: lede must hold text; put it in quotes",
        "page:4: faq must hold fields, written NAME: VALUE",
    )


def test_a_misspelt_field_is_a_warning(read):
    assert "did you mean infobox" in read("", "infbox: { a: b }\n").problems[0].message


def test_markdown_with_front_matter_keeps_its_numbers(read):
    page = read('A[^7]. B <Cite room="rA" />.\n\n[^7]: a.gml:1\n')
    assert [(note.number, note.citation.key) for note in page.footnotes] == [(1, "room:rA"), (7, "a.gml:1")]


@pytest.mark.parametrize(("stats", "cause"), [("{", "not valid JSON"), ('{"format": 2}', "not format 1")])
def test_stats_that_cannot_be_read_are_refused(tmp_path, stats, cause):
    write_atomic(tmp_path / "site/content/wiki-data/stats.json", stats)
    with pytest.raises(InputError, match=cause):
        parse_page(MDX, "page", tmp_path)
