"""junit.xml: a suite for each page, with a case for each footnote and for each claim that has none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.evidence import PageEvidence
from verifier.reports.folder import named_pages
from verifier.reports.location import Locations
from verifier.support.console import inert
from verifier.verdicts import PageVerdict, Release, Report, Verdict

_OUTCOMES = {"fail": "failure", "stale": "failure", "error": "error", "unchecked": "skipped"}


def junit_report(report: Report, unread: Sequence[str] = ()) -> str:
    root = Element("testsuites", name=inert(f"wikiproof: {wording.subject_text(report)}"))
    findings = wording.by_claim(findings_of(report))
    for name, page in named_pages(report).items():
        failed = [claim.id for claim in page.claims if claim.status == "fail"]
        root.append(
            _page_suite(name, page, {one: wording.finding_text(*findings[page.page.slug, one]) for one in failed})
        )
    if report.subject.release is not None:
        root.append(suite := _release_suite(report.subject.release))
        SubElement(suite, "system-out").text = wording.shown_text(wording.all_footnotes(report))
    if unread:
        root.append(_unread_suite(unread))
    # Claims share their runs, so no case has a time of its own. Equal shares add up to the true total.
    cases = list(root.iter("testcase"))
    share = report.timings.get("total", 0) / max(len(cases), 1)
    for case in cases:
        case.attrib = {"time": f"{share:.6f}", **case.attrib}
    for element in (root, *root):
        tags = Counter(child.tag for child in element.iter())
        for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            element.set(name, str(tags[tag]))
        element.set("time", f"{share * tags['testcase']:.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _page_suite(name: str, page: PageVerdict, found: Mapping[str, str]) -> Element:
    """`found` has the words of each failing claim's finding."""
    suite, evidence = Element("testsuite", name=name), PageEvidence(page)
    locations = Locations(page)
    # A case's name holds its page's too, since GitLab keeps only the first of two cases with one name.
    for note in page.footnotes:
        claims = wording.faults_first(evidence.claims_of(note))
        place = locations.of(evidence.line_of(claims[0]) if claims else None, claims)
        _case(suite, f"{name} footnote {note.number}: {note.cites}", place, note, claims, found)
    for claim in page.claims:
        if not claim.footnotes:
            _case(
                suite,
                f"{name} claim {claim.id}",
                locations.of(evidence.line_of(claim), [claim]),
                claim,
                [claim],
                found,
            )
    return suite


def _case(
    suite: Element,
    name: str,
    place: dict[str, str],
    judged: wording.Judged,
    claims: Sequence[Verdict],
    found: Mapping[str, str],
) -> None:
    case = SubElement(suite, "testcase", place, classname=suite.attrib["name"], name=inert(name))
    if judged.status == "pass":
        if judged.release and judged.release.missing:
            SubElement(case, "system-out").text = inert(f"On the engine alone: {'; '.join(judged.release.missing)}")
        return
    said = dict.fromkeys(found[claim.id] for claim in claims if claim.id in found and judged.status == "fail")
    message = inert(f"{wording.status_text(judged)}: {' '.join(said) or judged.reason}")
    outcome = SubElement(case, _OUTCOMES[judged.status], message=message, type=judged.status)
    lines = (
        line
        for claim in claims
        if claim.status != "pass"
        for line in (f"{claim.id}: {claim.status}: {claim.reason}", claim.acknowledged, claim.source, claim.command)
    )
    outcome.text = "\n".join(inert(line) for line in lines if line)


def _unread_suite(problems: Sequence[str]) -> Element:
    suite = Element("testsuite", name="pages not judged")
    for problem in problems:
        case = SubElement(suite, "testcase", classname="pages not judged", name=inert(problem))
        SubElement(case, "error", message=inert(problem), type="error")
    return suite


def _release_suite(release: Release) -> Element:
    suite = Element("testsuite", name="port release")
    for replay in sorted(release.replays, key=lambda replay: replay.replay):
        place = {"file": inert(replay.replay), "line": "1"} if replay.replay.endswith(".txt") else {}
        case = SubElement(suite, "testcase", place, classname="port release", name=inert(f"replay {replay.replay}"))
        if replay.problem:
            status = "error" if replay.broke else "fail"
            SubElement(case, _OUTCOMES[status], message=inert(wording.disagreement_text(replay)), type=status)
    return suite
