"""What `verify` prints: a line for each footnote, the reasons for whatever does not pass, and a summary."""

import os

import click

from verifier.reports import wording
from verifier.reports.annotations import annotations
from verifier.reports.changes import Changes
from verifier.reports.evidence import PageEvidence
from verifier.reports.wording import Tally
from verifier.support.console import Console, Styled, bold, coloured, dim, echo
from verifier.verdicts import PageVerdict, Report, Verdict

_INDENT = " " * 8


def status_word(judged: wording.Judged, width: int = 0) -> Styled:
    word = judged.status.ljust(width)
    return Styled(click.style(word, fg="red")) if wording.is_known(judged) else coloured(word, judged.status)


def print_report(report: Report, changes: Changes | None = None) -> None:
    console = Console()
    for page in report.pages:
        _page(console, page)
    if changes is not None:
        _changes(console, changes)
    _summary(console, report)
    console.print()
    if os.environ.get("GITHUB_ACTIONS") and (commands := annotations(report)):
        echo("\n".join(commands))


def _page(console: Console, page: PageVerdict) -> None:
    evidence = PageEvidence(page)
    origin = f"as of {page.page.date}" * bool(page.page.date) if page.outline else page.page.origin
    console.line(bold(page.page.title or page.page.slug), dim(f"  {origin}" * bool(origin)))
    for warning in page.warnings:
        console.line("  ", coloured("warning", "stale"), f": {warning}")
    told: set[str] = set()
    for note in page.footnotes:
        claims = evidence.claims_of(note)
        console.line(
            f"{note.number:>4}  ", status_word(note, 9), f"  {note.cites}", _tags(wording.remark(note), claims)
        )
        open_claims = wording.faults_first(claim for claim in claims if claim.status != "pass")
        if note.status != "pass" and not any(claim.reason in note.reason for claim in open_claims):
            console.line(_INDENT, note.reason)
        for claim in open_claims:
            console.line(_INDENT, f"{claim.id}: {claim.reason}")
            if claim.id not in told:
                told.add(claim.id)
                _advice(console, claim)
    uncited = [claim for claim in page.claims if claim.status != "pass" and claim.id not in told]
    if uncited:
        console.line("  With no footnote:")
    for claim in wording.faults_first(uncited):
        console.line("      ", status_word(claim, 9), f"  {claim.id}", _tags(wording.remark(claim), [claim]))
        console.line(_INDENT, claim.reason)
        _advice(console, claim)
    console.line("  ", Tally.of(page.footnotes).text("footnote"))
    console.line()


def _tags(remark: str, claims: list[Verdict]) -> str:
    tags = [remark] * bool(remark) + sorted({claim.evidence or "live" for claim in claims} - {"live"})
    return dim(f"  ({', '.join(tags)})") if tags else ""


def _advice(console: Console, claim: Verdict) -> None:
    if wording.is_known(claim):
        console.line(_INDENT, f"  known mistake of the wiki: {claim.acknowledged}")
    elif claim.status in wording.WRONG and claim.source:
        console.line(_INDENT, dim(f"  the claim is at {claim.source}"))
    if claim.status in wording.WRONG and claim.command:
        console.line(_INDENT, dim(f"  $ {claim.command}"))


def _changes(console: Console, changes: Changes) -> None:
    console.line(bold(changes.text))
    for name, group in changes.groups:
        for change in group:
            console.line("  ", coloured(f"{name:<8}", change.after or "unchecked"), change.text)
    console.line()


def _summary(console: Console, report: Report) -> None:
    console.line(bold(wording.subject_text(report)))
    for line in (*wording.engine_alone(report), *wording.release_lines(report)):
        console.line("  ", line)
    for replay in wording.disagreements(report):
        console.line(
            "  ", coloured(wording.disagreement_word(replay), "fail"), f"  {wording.disagreement_text(replay)}"
        )
    console.line("  ", Tally.of(wording.all_footnotes(report)).text("footnote"))
    console.line("  ", Tally.of(report.verdicts).text("claim"))
    console.line(coloured(wording.outcome_text(report), "fail" if report.exit_status() else "pass"))
    for note in report.notes:
        console.line(note)
