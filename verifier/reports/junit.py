"""junit.xml: a suite for each page, with a case for each footnote and for each claim that has none."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from verifier.console import inert
from verifier.reports import wording
from verifier.reports.evidence import PageEvidence
from verifier.reports.folder import named_pages
from verifier.verdicts import PageVerdict, Release, Report, Verdict

_OUTCOMES = {"fail": "failure", "stale": "failure", "error": "error", "unchecked": "skipped"}


def junit_report(report: Report) -> str:
    root = Element("testsuites", name=inert(f"wikiproof: {wording.subject_text(report)}"))
    root.extend([_page_suite(name, page) for name, page in named_pages(report).items()])
    if report.subject.release is not None:
        root.append(_release_suite(report.subject.release))
    for element in (root, *root):
        tags = Counter(child.tag for child in element.iter())
        for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            element.set(name, str(tags[tag]))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _page_suite(name: str, page: PageVerdict) -> Element:
    suite, evidence = Element("testsuite", name=name), PageEvidence(page)
    # A case's name holds its page's too, since GitLab keeps only the first of two cases with one name.
    for note in page.footnotes:
        _case(suite, f"{name} footnote {note.number}: {note.cites}", note, evidence.claims_of(note))
    for claim in page.claims:
        if not claim.footnotes:
            _case(suite, f"{name} claim {claim.id}", claim, [claim])
    return suite


def _case(suite: Element, name: str, judged: wording.Judged, claims: Sequence[Verdict]) -> None:
    case = SubElement(suite, "testcase", classname=suite.attrib["name"], name=inert(name))
    if judged.status == "pass":
        return
    message = inert(f"{wording.status_text(judged)}: {judged.reason}")
    outcome = SubElement(case, _OUTCOMES[judged.status], message=message, type=judged.status)
    lines = (
        line
        for claim in claims
        if claim.status != "pass"
        for line in (f"{claim.id}: {claim.status}: {claim.reason}", claim.acknowledged, claim.source, claim.command)
    )
    outcome.text = "\n".join(inert(line) for line in lines if line)


def _release_suite(release: Release) -> Element:
    suite = Element("testsuite", name="port release")
    for replay in sorted(release.replays, key=lambda replay: replay.replay):
        case = SubElement(suite, "testcase", classname="port release", name=inert(f"replay {replay.replay}"))
        if replay.problem:
            status = "error" if replay.broke else "fail"
            SubElement(case, _OUTCOMES[status], message=inert(wording.disagreement_text(replay)), type=status)
    return suite
