from dataclasses import replace

import pytest

from tests.verifier.reports.samples import SUBJECT, claim, outline_of, page_of
from verifier.judge.findings import findings_of
from verifier.pages.model import Clause, Sentence
from verifier.pages.values import find_values
from verifier.reports import print_report
from verifier.verdicts import Check, Report


def said(text):
    return Sentence(text, "0" * 8, tuple(find_values(text)), (Clause(0, len(text), (1,)),))


def judged(text, *observed, name="a", op="==", **more):
    """A claim that compares the sentence's values in turn with these, where None is a value that it leaves out."""
    pairs = [(at, value, seen) for at, (value, seen) in enumerate(zip(said(text).values, observed, strict=False), 1)]
    pairs = [pair for pair in pairs if pair[2] is not None]
    checks = tuple(Check(f"x {op} value{at}", value.value == seen, value.value, seen) for at, value, seen in pairs)
    spans = tuple((value.start, value.end) for _, value, seen in pairs if value.value != seen)
    values = tuple((value.start, value.end) for _, value, _ in pairs)
    return claim(name, "fail" if spans else "pass", 1, sentence=0, checks=checks, spans=spans, values=values, **more)


def report(text, *claims):
    return Report(SUBJECT, (page_of(claims, [said(text)]),))


@pytest.mark.parametrize(
    ("text", "observed", "words", "fix"),
    [
        ("It waits 210 steps (7 seconds) more.", (209, 7), "210 steps", "209 steps"),
        ("It waits 210 steps (7 seconds) more.", (30, 1), "210 steps (7 seconds)", "30 steps (1 second)"),
        ("It waits 210 steps (7 seconds) more.", (30,), "210 steps", None),
        ("It rests 20–50 steps.", (22, 52), "20–50 steps", "22–52 steps"),
        ("It rests 20 to 50 steps.", (20, 52), "20 to 50 steps", "20 to 52 steps"),
        ("It rests 20–50 steps.", (50, 50), "20–50 steps", None),
        ("It costs $500.", (12000,), "$500", "$12,000"),
        ("It takes 1 heart.", (2,), "1 heart", "2 hearts"),
        ("Three bats come.", (4,), "Three", "Four"),
        ("It shows twice.", (3,), "twice", "three times"),
        ("On the 3rd level.", (11,), "3rd", "11th"),
        ("It drops one time in 4.", ("1 in 5",), "one time in 4", "one time in 5"),
        ("It drops 1 in 4.", ("371 in 1000",), "1 in 4", None),
        ('It says "HELLO".', ("BYE!",), '"HELLO"', '"BYE!"'),
        ('It says "HELLO".', ("none",), '"HELLO"', None),
        ("It takes 2 hearts.", (0,), "2 hearts", None),
        ("It moves 2 pixels a step.", (1 / 3,), "2 pixels a step", None),
    ],
)
def test_a_fix_is_in_the_pages_style_or_is_not_given(text, observed, words, fix):
    (finding,) = findings_of(report(text, judged(text, *observed)))
    assert (finding.words, finding.fix) == (words, fix)


TEXT = "Any thrown item takes 2 hit points."


@pytest.mark.parametrize(
    "claims",
    [
        [judged(TEXT, 3, method="sampled")],
        [judged(TEXT, 3, method="enumerated")],
        [judged(TEXT, 3, extracted=True)],
        [judged(TEXT, 1, op=">=")],
        [judged(TEXT, 3), judged(TEXT, 4, name="b")],
        [judged(TEXT, 3), judged(TEXT, 2, name="b")],
    ],
)
def test_no_fix_is_given_unless_every_claim_is_sure_of_it(claims):
    (finding,) = findings_of(report(TEXT, *claims))
    assert (finding.words, finding.fix) == ("2 hit points", None)


def test_the_cases_of_a_statement_are_one_finding_that_names_the_exceptions():
    claims = [
        judged(TEXT, lost, name=by, fact=f"damage(bat, by: {by}).lost", found=f"A {by} takes {lost}.", source="a:1")
        for by, lost in (("rock", 2), ("jar", 1), ("skull", 1), ("gold-idol", 3))
    ]
    (finding,) = findings_of(report(TEXT, *claims))
    assert finding.found == "A jar takes 1. The page is wrong for jar, skull and gold idol."


@pytest.mark.parametrize(
    ("one", "other", "observed", "count"),
    [
        ({"fact": "health(bat).hp"}, {"fact": "health(bat).hp"}, 3, 1),
        ({"fact": "health(bat).hp"}, {"fact": "health(bat).hp"}, 4, 2),
        ({"fact": "health(bat).hp"}, {"fact": "health(rat).hp"}, 3, 2),
        ({"finding": "hp"}, {"finding": "hp"}, 4, 1),
        ({"fact": "health(bat).hp", "finding": "x"}, {"fact": "health(bat).hp", "finding": "y"}, 3, 2),
        ({}, {}, 3, 2),
    ],
)
def test_one_mistake_on_two_pages_is_one_finding(one, other, observed, count):
    first = page_of([judged(TEXT, 3, **one)], [said(TEXT)])
    second = page_of([judged(TEXT, observed, **other)], [said(TEXT)], slug="rope")
    findings = findings_of(Report(SUBJECT, (first, second)))
    assert len({finding.id for finding in findings}) == len(findings) == count
    assert [place.page for finding in findings for place in finding.places] == ["lamp", "rope"]


def test_an_editors_words_are_used_while_they_fit_the_page_and_the_game():
    def corrected(failure):
        (finding,) = findings_of(report(TEXT, failure))
        return finding.words, finding.fix

    whole = claim("a", "fail", 1, sentence=0, spans=((0, len(TEXT)),))
    assert corrected(whole) == (None, None)
    assert corrected(replace(whole, words="any thrown", fix="A thrown")) == ("Any thrown", "A thrown")
    assert corrected(replace(whole, words="every", fix="a")) == (None, None)
    assert corrected(judged(TEXT, 4, words="2 hit points", fix="3 hit points")) == ("2 hit points", "4 hit points")


def test_a_value_that_a_check_names_by_its_place_gets_its_fix():
    failure = replace(judged(TEXT, 3), checks=(Check("lost == $1", False, 2, 3),))
    assert findings_of(report(TEXT, failure))[0].fix == "3 hit points"


def test_an_outline_gives_the_bare_value():
    (finding,) = findings_of(outline_of(report(TEXT, judged(TEXT, 3))))
    assert (finding.words, finding.fix) == ("2", "3")


def test_the_terminal_underlines_the_words_and_gives_the_fix(capsys):
    print_report(report(TEXT, judged(TEXT, 3)))
    assert f"   | {TEXT}\n   | {' ' * TEXT.index('2')}^^^^^^^^^^^^ write: 3 hit points\n" in capsys.readouterr().out


def test_many_findings_fit_in_a_hundred_lines_unless_all_are_asked_for(capsys):
    others = [claim(f"{status}{n}", status, n) for n, status in enumerate(["stale", "unchecked"] * 3, 2)]
    caveat = claim("c", "pass", 1, caveat=True, found="It varies.")
    page = page_of([judged(TEXT, 3), caveat, *others], [said(TEXT)])
    pages = tuple(replace(page, page=replace(page.page, slug=f"p{n}"), warnings=("odd",)) for n in range(150))
    many = Report(SUBJECT, pages, tuple(map(str, range(50))))
    print_report(many)
    text = capsys.readouterr().out
    assert len(text.splitlines()) <= 85 and "150 findings" in text and "more findings" in text
    print_report(many, verbose=True)
    assert capsys.readouterr().out.count("write: 3 hit points") == 150
