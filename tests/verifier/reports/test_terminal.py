import io
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from engine import InputError
from tests.verifier.reports.samples import (
    DISAGREED,
    PATH,
    SOURCES,
    claim,
    lamp_report,
    nasty_report,
    outline_of,
    page_of,
    released,
    report_of,
    sentence,
)
from verifier.reports import compare, explain, print_report
from verifier.reports.evidence import PageEvidence, mark_words


@pytest.fixture
def printed(capsys):
    def run(function, *arguments):
        function(*arguments)
        return capsys.readouterr().out

    return run


def marked(text, mark):
    """The words that stand over a mark."""
    lines = text.splitlines()
    pairs = [(above, line) for above, line in pairwise(lines) if line and set(line) <= set(" ^~?!")]
    return " ".join("".join(c for c, m in zip(*pair, strict=False) if m == mark) for pair in pairs).strip()


def test_verbose_gives_a_line_for_each_footnote_and_the_reasons(printed):
    text = printed(print_report, lamp_report(), None, True)
    rows = [line.split()[:2] for line in text.splitlines() if line[:4].strip().isdigit() and line[4] == " "]
    assert [status for _, status in rows] == ["unchecked", "pass", "fail", "pass", "stale", "error"]
    for part in (
        "the game took 59",
        "known mistake of the wiki: the alarm",
        "$ wikiproof check lamp.md 3",
        "the game asked $200",
        "6 footnotes: 2 pass, 1 fail (1 known mistake of the wiki), 1 stale, 1 error, 1 unchecked",
        "3 claims need attention.",
        "Played on two cores.",
    ):
        assert part in text
    assert "\x1b" not in text


def test_recorded_verdicts_say_so(printed):
    text = printed(print_report, outline_of(lamp_report()), None, True)
    assert f"{PATH}:1-2  (recorded)" in text
    assert "as of 2026-01-05" in text


def test_the_release_and_the_changes_are_told(printed):
    report = report_of(claim("a", "pass", 1, evidence="port"), claim("b"), release=released(replays=DISAGREED))
    text = printed(print_report, report, compare({}, report))
    assert "burn.txt: oLamp.x differs (first at frame 212)" in text
    assert "1 of 2 replays (900 frames)" in text
    assert "on the engine alone" in text
    assert "The caller named the version" in text
    assert "lamp: claim b (pass)" in text
    assert "verified" not in text


def test_checking_nothing_is_said(printed):
    assert "Nothing was checked." in printed(print_report, report_of(claim("a", "unchecked", 1)))


def test_check_underlines_the_words_at_fault_and_shows_the_evidence(printed):
    text = printed(explain, lamp_report(), 3, None, SOURCES)
    assert marked(text, "^") == "60"
    assert [line.split()[1] for line in text.splitlines() if line.startswith("  >")] == ["1", "3", "4"]
    for part in ("6 | else glow = 0;", "page      60", "game      59", "staged", "frame 359", "--watch", "copyright"):
        assert part in text


@pytest.mark.parametrize("columns", [44, 100])
def test_check_marks_the_unchecked_words_at_any_width(printed, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    text = printed(explain, lamp_report(), 4, None, SOURCES)
    assert marked(text, "~").split() == [",", "always", "near", "the", "door."]
    assert "248 of 2,000; the true share lies in 10.4% to 14.6%" in text


def test_check_works_on_an_outline_without_the_game(printed):
    text = printed(explain, outline_of(lamp_report()), 3, None, None)
    assert "the wait before the dark" in text
    assert "Lines that ran: 1, 3, 4." in text
    assert "copyright" not in text


def test_check_explains_a_claim_or_the_whole_page(printed):
    assert marked(printed(explain, lamp_report(), None, "price", SOURCES), "^") == "$250"
    whole = printed(explain, lamp_report(), None, None, SOURCES)
    assert all(f"footnote {number}:" in whole for number in range(1, 7)) and "claim price" in whole


def test_check_refuses_what_is_not_there():
    with pytest.raises(InputError, match="no footnote 9: its footnotes are 1 to 6"):
        explain(lamp_report(), 9, None)
    with pytest.raises(InputError, match="did you mean price"):
        explain(lamp_report(), None, "prices")


@pytest.mark.parametrize(("status", "rest"), [("pass", "unchecked"), ("fail", "unchecked")])
def test_an_extracted_claim_speaks_for_its_values_only(status, rest):
    words = mark_words(sentence(("Costs 5 coins", 1)), [claim("a", status, 1, spans=((6, 7),), extracted=True)])
    assert [(one.text, one.status) for one in words] == [("Costs ", rest), ("5", status), (" coins", rest)]


def test_only_compared_values_stand_out_and_a_broken_citation_leaves_no_word_green():
    page = page_of([], [sentence(("The lamp lights the cave", 1), ".")])
    whole = claim("a", "pass", 1, sentence=0, spans=((0, 24),), values=((4, 8),))
    words = PageEvidence(replace(page, claims=(whole,))).words(0)
    assert [one.text for one in words if one.compared] == ["lamp"] and {one.status for one in words[:-1]} == {"pass"}
    words = PageEvidence(replace(page, claims=(whole, claim("citation", "fail", 1)))).words(0)
    assert {one.status for one in words[:-1]} == {"fail"}


def test_a_failure_with_no_value_puts_its_whole_clause_at_fault():
    words = mark_words(sentence(("Only bats fly", 1), (" at night", 2)), [claim("a", "fail", 1), claim("b", "pass", 2)])
    assert [(one.text, one.at_fault) for one in words] == [("Only bats fly", True), (" at night", False)]


@pytest.mark.parametrize("text", ["::error::x", " ::stop-commands::x", None])
def test_page_text_is_inert(printed, text):
    report = nasty_report(text) if text else nasty_report()
    output = printed(print_report, report) + printed(explain, report, None, None, SOURCES)
    assert all(line.isprintable() and not line.lstrip().startswith("::") for line in output.split("\n"))
    assert "##[" not in output
    assert text or "<script>alert(1)</script> [x](http://a.b)" in output


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_refused(monkeypatch, no_color, coloured):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    print_report(lamp_report(), verbose=True)
    assert ("\x1b[32mpass" in terminal.getvalue()) == coloured


def test_a_pipe_that_lacks_a_character_gets_its_escape(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    print_report(replace(lamp_report(), pages=(page_of([], title="灯"),)), verbose=True)
    assert rb"\u706f" in pipe.buffer.getvalue()


def test_the_terminal_imports_no_heavy_library():
    code = "import sys, verifier.reports; print({'jinja2', 'rich', 'pygame', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
