"""GitHub Actions' annotations, which put each fault on its line of the page."""

from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.evidence import PageEvidence
from verifier.reports.location import Locations
from verifier.support.console import inert
from verifier.verdicts import Report

# GitHub shows this many of each level for a step, and drops the rest in silence.
SHOWN_PER_LEVEL = 10


def annotations(report: Report) -> list[str]:
    """Errors for what is newly wrong, and warnings for the wiki's known mistakes."""
    levels: dict[str, list[tuple[dict[str, str], str]]] = {"error": [], "warning": []}
    if replays := wording.disagreements(report):
        text = "\n".join(inert(wording.disagreement_text(replay)) for replay in replays)
        levels["error"].append(({"title": "The port and the engine disagree"}, text))
    findings = wording.by_claim(findings_of(report))
    for page in report.pages:
        evidence, locations, told = PageEvidence(page), Locations(page), set()
        for claim in wording.faults_first(claim for claim in page.claims if claim.status in wording.WRONG):
            notes, text = claim.footnotes, f"{claim.id}: {claim.reason}"
            if claim.status == "fail":
                finding, place = findings[page.page.slug, claim.id]
                if (finding.id, place) in told:
                    continue
                told.add((finding.id, place))
                notes, text = place.footnotes, wording.finding_text(finding, place)
            title = f"{page.page.slug}, {wording.notes_text(notes)}: {wording.status_text(claim)}"
            lines = filter(None, [text, claim.command])
            properties = {**locations.of(evidence.line_of(claim), [claim]), "title": title}
            levels["warning" if wording.is_known(claim) else "error"].append((properties, "\n".join(map(inert, lines))))
    commands = []
    for level, found in levels.items():
        if len(found) > SHOWN_PER_LEVEL:
            more = len(found) - SHOWN_PER_LEVEL + 1
            found[SHOWN_PER_LEVEL - 1 :] = [({"title": "wikiproof"}, f"{more} more are in the log and the report")]
        commands += [_command(level, properties, message) for properties, message in found]
    return commands


def _command(level: str, properties: dict[str, str], message: str) -> str:
    escaped = {name: _escape(inert(text)) for name, text in properties.items()}
    listed = ",".join(f"{name}={text.replace(':', '%3A').replace(',', '%2C')}" for name, text in escaped.items())
    return f"::{level} {listed}::{_escape(message)}"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")
