"""Gathers a report's failing claims into findings."""

from verifier.judge.finding import Correction, Finding, Place
from verifier.verdicts import Report


def findings_of(report: Report) -> tuple[Finding, ...]:
    """New mistakes first, then the known ones, each in the order of the pages."""
    findings = []
    for page in report.pages:
        for claim in (claim for claim in page.claims if claim.status == "fail"):
            sentence = None if claim.sentence is None else page.page.sentences[claim.sentence]
            text = sentence.text if sentence else ""
            marked = tuple(Correction(start, end, text[start:end] or None) for start, end in claim.spans)
            line = sentence.line if sentence else None
            place = Place(page.page.slug, claim.footnotes, line, (claim.id,), claim.sentence, marked)
            words = marked[0].words if marked else None
            name, found = f"{page.page.slug}-{claim.id}", claim.found or claim.reason
            findings.append(Finding(name, bool(claim.acknowledged), (place,), found, words))
    return tuple(sorted(findings, key=lambda finding: finding.known))
