import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from tests.verifier.reports.samples import (
    DISAGREED,
    claim,
    lamp_page,
    lamp_report,
    nasty_report,
    outline_of,
    page_of,
    released,
    report_of,
)
from verifier.reports import compare, print_report
from verifier.reports.annotations import annotations
from verifier.reports.badge import badge_files
from verifier.reports.junit import junit_report
from verifier.reports.markdown import markdown_summary

GOOD = claim("good", "pass", 1)


def cases(report):
    suites = JUnitXml.fromstring(junit_report(report).encode())
    return [(case.name, [type(one).__name__ for one in case.result]) for suite in suites for case in suite]


def badge(report, name="badge"):
    files = badge_files(report)
    shields = json.loads(files[f"{name}.json"])
    assert set(shields) == {"schemaVersion", "label", "message", "color"} and shields["schemaVersion"] == 1
    drawn = list(ElementTree.fromstring(files[f"{name}.svg"].encode()).itertext())
    assert shields["label"] in drawn and shields["message"] in drawn
    return shields["label"], shields["message"], shields["color"]


def test_junit_passes_only_what_passes():
    outcomes = [outcome for _, outcome in cases(lamp_report(release=released(replays=DISAGREED)))]
    assert outcomes == [["Skipped"], [], ["Failure"], [], ["Failure"], ["Error"], ["Failure"], ["Failure"], []]
    root = ElementTree.fromstring(junit_report(lamp_report()).encode())
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["7", "3", "1", "1"]


def test_a_junit_case_has_the_pages_file_and_line_and_a_share_of_the_time(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    (tmp_path / "lamp.md").touch()
    page = lamp_page()
    report = replace(lamp_report(), pages=(replace(page, page=replace(page.page, origin=str(tmp_path / "lamp.md"))),))
    root = ElementTree.fromstring(junit_report(report).encode())
    found = list(root.iter("testcase"))[1:]
    assert [(case.get("file"), case.get("line")) for case in found] == [
        ("lamp.md", str(line)) for line in (7, 7, 11, 18, 19, 14)
    ]
    assert sum(float(case.get("time")) for case in root.iter("testcase")) == pytest.approx(1.23456, abs=1e-4)
    assert root.get("time") == root[0].get("time") == "1.235"


def test_a_page_that_could_not_be_judged_is_red_overall_and_a_junit_error():
    files = badge_files(report_of(GOOD), partial=True)
    assert [json.loads(files[f"{name}.json"])["color"] for name in ("badge", "badge-lamp")] == ["red", "brightgreen"]
    assert ElementTree.fromstring(junit_report(report_of(GOOD), ["a.md: not text"]).encode()).get("errors") == "1"


def test_note_1_failing_on_two_pages_is_two_junit_cases():
    pages = tuple(page_of([claim("a", "fail", 1)], slug=slug) for slug in ("lamp", "rope", "rope"))
    assert len({name for name, _ in cases(replace(report_of(), pages=pages))}) == 3


def test_junit_and_badges_are_legal_xml_whatever_the_text():
    assert "<script>" in cases(nasty_report())[0][0]
    assert "<script>" in badge(nasty_report())[0]


@pytest.mark.parametrize(
    ("report", "label", "message", "colour"),
    [
        (report_of(GOOD, release=released()), "verified against v0.3.1", "", "brightgreen"),
        (report_of(GOOD, release=released(version="0.3.1")), "verified against v0.3.1", "", "brightgreen"),
        (report_of(GOOD, release=released("fingerprints")), "matches v0.3.1's recordings", "", "brightgreen"),
        (report_of(GOOD), "Lantern Cave 2.0", "", "brightgreen"),
        (report_of(GOOD, release=released(version="")), "Lantern Cave 2.0", "", "brightgreen"),
        (report_of(GOOD, release=released(replays=DISAGREED)), "Lantern Cave 2.0", ", v0.3.1 disagrees", "red"),
        (report_of(GOOD, release=released(replays=())), "Lantern Cave 2.0", ", v0.3.1 not compared", "red"),
        (report_of(GOOD, release=released(), modified=True), "Lantern Cave 2.0 (modified)", "", "grey"),
        (outline_of(report_of(GOOD, release=released())), "Lantern Cave 2.0", ", recorded", "brightgreen"),
        (report_of(GOOD, claim("b", "unchecked")), "Lantern Cave 2.0", ", 1 uncited statement unchecked", "yellow"),
        (report_of(GOOD, claim("b", "stale")), "Lantern Cave 2.0", ", 1 uncited claim failing", "red"),
        (
            report_of(GOOD, claim("b", "fail", acknowledged="x")),
            "Lantern Cave 2.0",
            ", 1 uncited claim failing",
            "orange",
        ),
    ],
)
def test_a_badge_says_no_more_than_its_evidence(report, label, message, colour):
    assert badge(report) == (label, f"1/1 footnotes pass{message}", colour)


def test_one_footnote_short_of_a_thousand_is_not_green():
    claims = [claim(f"c{number}", "pass" if number > 1 else "unchecked", number) for number in range(1, 1001)]
    assert badge(report_of(*claims))[1:] == ("999/1000 footnotes pass", "yellow")


def test_checking_nothing_is_not_green():
    assert badge(replace(report_of(), pages=()))[1:] == ("no footnotes", "grey")


def test_each_page_has_its_own_badge():
    report = replace(report_of(), pages=(lamp_page(), page_of([GOOD], slug="rope")))
    assert [badge(report, name)[2] for name in ("badge", "badge-lamp", "badge-rope")] == ["red", "red", "brightgreen"]


def test_the_summary_has_the_counts_the_faults_and_the_changes():
    text = markdown_summary(lamp_report(), compare({}, lamp_report()))
    assert "| Lamp | 6 | 2 | 1 | 1 | 1 | 1 | 1 |" in text
    news, known = text.split("### Known mistakes of the wiki")
    assert "the game asked" in news and "Since the earlier report: 12 new" in news
    assert "The alarm is counted down" in known


@pytest.mark.parametrize("text", [None, "1. a", "- a", "# a", "![a](b) _c_ ~~d~~ www.e.org", "```", "a\\"])
def test_page_text_stays_text_in_markdown(text):
    def structure(report):
        tokens = MarkdownIt("js-default", {"html": True}).parse(markdown_summary(report))
        return [one.type for token in tokens for one in (token, *(token.children or ())) if one.type != "text"]

    assert structure(nasty_report(text) if text else nasty_report()) == structure(nasty_report("plain"))


def test_the_summary_stays_under_githubs_limit():
    text = markdown_summary(report_of(*(claim(f"c{index}", "fail", reason="é" * 3000) for index in range(400))))
    assert len(text.encode()) < 1 << 20
    assert text.endswith("The full report has the rest.\n")


def test_annotations_are_on_the_pages_line_and_only_on_github(tmp_path, monkeypatch, capsys):
    (tmp_path / "a,b.md").write_text("")
    page = lamp_page()
    report = replace(lamp_report(), pages=(replace(page, page=replace(page.page, origin=str(tmp_path / "a,b.md"))),))
    print_report(report)
    assert "::" not in capsys.readouterr().out
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    print_report(report)
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("::")]
    places = [("error", 19), ("error", 14), ("error", 18), ("warning", 7)]
    assert [line.split(",title")[0] for line in lines] == [f"::{level} file=a%2Cb.md,line={n}" for level, n in places]


def test_an_outline_is_annotated_on_the_claims_line():
    assert annotations(outline_of(lamp_report()))[-1].startswith("::warning file=claims/lamp.yaml,line=12,")


def test_annotations_are_escaped_and_say_what_github_would_drop():
    for command in annotations(nasty_report()):
        assert command.isprintable() and "100%25" in command
        assert ":" not in command.split("::")[1]
    many = annotations(report_of(*(claim(f"c{index}", "fail") for index in range(14))))
    assert len(many) == 10 and many[-1].endswith("5 more are in the log and the report")
