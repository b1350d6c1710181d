"""summary.md, for a job's summary or a pull request: the counts, then only what needs reading."""

import re
from collections.abc import Iterator

from verifier.judge.finding import Finding
from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.changes import Changes
from verifier.reports.folder import MARK
from verifier.reports.wording import Tally
from verifier.support.console import inert
from verifier.verdicts import WORST_FIRST, Report, Verdict

# GitHub drops a summary of over 1 MiB without failing the job.
MAX_SUMMARY_BYTES = 1_000_000
MAX_TEXT_LENGTH = 2_000

_MARKUP = re.compile(r"[\\`*\[\]<>|~&$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//|\w+:)|(?<=www)\.")
_LIST_START = re.compile(r"^(\d+(?=[.)] )|(?=[-+=]))")


def markdown_summary(report: Report, changes: Changes | None = None) -> str:
    lines, size = [], 0
    for line in _lines(report, changes):
        size += len(line.encode()) + 1
        if size > MAX_SUMMARY_BYTES:
            lines += ["", "The summary is cut short here. The full report has the rest."]
            break
        lines.append(line)
    return "\n".join(lines).rstrip() + "\n"


def _lines(report: Report, changes: Changes | None) -> Iterator[str]:
    yield from (MARK, "", f"## wikiproof: {markdown_text(wording.subject_text(report))}", "")
    yield from (f"**{wording.outcome_text(report)}** {Tally.of(wording.all_footnotes(report)).text('footnote')}.", "")
    yield from _table(report)
    for note in report.notes:
        yield from (markdown_text(note), "")
    disagreements = [
        f"**{wording.disagreement_word(one).capitalize()}:** {markdown_text(wording.disagreement_text(one))}"
        for one in wording.disagreements(report)
    ]
    yield from _section("The port's release", [*map(markdown_text, wording.release_lines(report)), *disagreements])
    claims = [(page.page.slug, claim) for page in report.pages for claim in wording.faults_first(page.claims)]
    findings = findings_of(report)
    faults = [_claim(slug, claim) for slug, claim in claims if claim.status in ("error", "stale")]
    yield from _section("Needs attention", [*(finding_item(one) for one in findings if not one.known), *faults])
    if changes is not None:
        yield from (f"### {changes.text}", "")
        yield from (f"- **{name}** {markdown_text(change.text)}" for name, group in changes.groups for change in group)
        yield ""
    yield from _section("Known mistakes of the wiki", [finding_item(one) for one in findings if one.known])
    yield from _section("Caveats", list(map(markdown_text, wording.caveats(report))))
    yield from _section(
        "Warnings", [markdown_text(f"{p.page.slug}: {text}") for p in report.pages for text in p.warnings]
    )
    unchecked = [
        f"{page.page.slug}, footnote {note.number}: {note.reason}"
        for page in report.pages
        for note in page.footnotes
        if note.status == "unchecked"
    ]
    yield from _section("Footnotes not checked", list(map(markdown_text, unchecked)))
    yield from _section("Not shown on the release", list(map(markdown_text, wording.engine_alone(report))))


def _table(report: Report) -> Iterator[str]:
    statuses = WORST_FIRST[::-1]
    yield f"| Page | Footnotes | {' | '.join(statuses)} | Known mistakes |"
    yield "| --- |" + " ---: |" * (len(statuses) + 2)
    for page in report.pages:
        tally = Tally.of(page.footnotes)
        counts = [tally.total, *(tally.counts[status] for status in statuses), tally.known]
        yield f"| {markdown_text(page.page.title or page.page.slug)} | {' | '.join(map(str, counts))} |"
    yield ""


def _section(title: str, items: list[str]) -> list[str]:
    return [f"### {title}", "", *(f"- {item}" for item in items), ""] if items else []


def finding_item(finding: Finding) -> str:
    """What the game does, and then a line for each place."""
    lines = [markdown_text(finding.found)]
    for place in finding.places:
        changes = wording.changes_at(finding, place)
        lines.append(
            markdown_text(f"{place.page}, {wording.notes_text(place.footnotes)}" + (f": {changes}" if changes else ""))
        )
    return "\n  - ".join(lines)


def _claim(slug: str, claim: Verdict) -> str:
    where = f"{slug}, {wording.notes_text(claim.footnotes)}, {claim.id}"
    lines = [f"**{claim.status}** {markdown_text(where)}: {markdown_text(claim.reason)}"]
    lines += [_code(claim.command)] if claim.command else []
    return "\\\n  ".join(lines)


def markdown_text(text: str) -> str:
    text = inert(text).strip()
    text = text[:MAX_TEXT_LENGTH] + ("…" if len(text) > MAX_TEXT_LENGTH else "")
    return _LIST_START.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", text))


def _code(text: str) -> str:
    text = inert(text)[:MAX_TEXT_LENGTH]
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
