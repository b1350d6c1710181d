"""What `verify` prints: a summary, then the findings with their words underlined, and what else needs reading."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from verifier.judge.finding import Correction, Finding
from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.annotations import annotations
from verifier.reports.changes import Changes
from verifier.reports.evidence import PageEvidence
from verifier.reports.wording import Tally, plural
from verifier.support.console import Console, Styled, bold, coloured, dim, echo, inert
from verifier.verdicts import Agreement, PageVerdict, Report, Verdict

Line = tuple[str, ...]
Block = list[Line]

# Without --verbose, each part has at most this many lines, so that the whole fits in 90.
FINDING_LINES, FAULT_LINES, BRIEF_LINES = 48, 9, 4
MAX_PLACES = 3
CONTEXT = 36
_INDENT = " " * 8


def status_word(judged: wording.Judged, width: int = 0) -> Styled:
    word = judged.status.ljust(width)
    return Styled(click.style(word, fg="red")) if wording.is_known(judged) else coloured(word, judged.status)


def print_report(
    report: Report, changes: Changes | None = None, verbose: bool = False, out: Path | None = None
) -> None:
    """`out` is the folder that has the whole report, if one was written."""
    console, findings = Console(), findings_of(report)

    def part(blocks: Iterable[Block], limit: int, noun: str) -> None:
        blocks, used = list(blocks), 0
        for shown, block in enumerate(blocks):
            used += len(block)
            if used > limit and shown and not verbose:
                console.line(dim(f"... and {plural(len(blocks) - shown, f'more {noun}')}"))
                break
            for line in block:
                console.line(*line)

    _summary(console, report, findings)
    part(([_disagreement(one)] for one in wording.disagreements(report)), BRIEF_LINES, "replay")
    console.line()
    pages = {page.page.slug: page for page in report.pages}
    part((_finding(one, pages, verbose) for one in findings), FINDING_LINES, "finding")
    if verbose:
        for page in report.pages:
            _page(console, page)
    else:
        part(_faults(report), FAULT_LINES, "stale or broken claim")
        part(_unchecked(report), BRIEF_LINES - 1, "unchecked footnote")
    part(([(coloured("caveat", "stale"), f" {text}")] for text in wording.caveats(report)), BRIEF_LINES - 1, "caveat")
    warnings = [(page.page.slug, text) for page in report.pages for text in page.warnings]
    part(([(coloured("warning", "stale"), f" {slug}: {text}")] for slug, text in warnings), BRIEF_LINES, "warning")
    if changes is not None:
        _changes(console, changes)
    part(([(note,)] for note in report.notes), BRIEF_LINES + 1, "note")
    if not verbose:
        whole = f"The whole report is {out / 'index.html'}. " if out and (out / "index.html").exists() else ""
        console.line(dim(f"{whole}`wikiproof verify --verbose` lists every finding and footnote."))
    console.print()
    if os.environ.get("GITHUB_ACTIONS") and (commands := annotations(report)):
        echo("\n".join(commands))


def _summary(console: Console, report: Report, findings: Sequence[Finding]) -> None:
    console.line(bold(wording.subject_text(report)), dim(f"  {plural(len(report.pages), 'page')}"))
    console.line("  ", Tally.of(wording.all_footnotes(report)).text("footnote"))
    console.line("  ", Tally.of(report.verdicts).text("claim"))
    if findings:
        console.line("  ", wording.findings_text(findings))
    for line in (*wording.engine_alone(report), *wording.release_lines(report)):
        console.line("  ", line)
    console.line(coloured(wording.outcome_text(report), "fail" if report.exit_status() else "pass"))


def _disagreement(replay: Agreement) -> Line:
    return "  ", coloured(wording.disagreement_word(replay), "fail"), f"  {wording.disagreement_text(replay)}"


def _finding(finding: Finding, pages: dict[str, PageVerdict], verbose: bool) -> Block:
    label = Styled(click.style("known mistake", fg="red")) if finding.known else coloured("mistake", "fail")
    block: Block = [(label, ": ", bold(finding.found))]
    places = finding.places if verbose else finding.places[:MAX_PLACES]
    for place in places:
        page = pages[place.page]
        sentences = page.page.sentences if place.sentence is not None else ()
        text = "".join(one.text for one in sentences[place.sentence or 0 :][:1])
        where = place.page if page.outline else page.page.origin + (f":{place.line}" if place.line else "")
        head = dim("  --> "), f"{where}, {wording.notes_text(place.footnotes)}"
        if finding.kind == "citation" or not text:
            changes = wording.changes_at(finding, place)
            block.append((*head, (f": {changes}" if changes else "")))
            continue
        block.append(head)
        for correction in place.corrections[: None if verbose else MAX_PLACES]:
            block += _underlined(text, correction)
        if not place.corrections:
            spans = [span for claim in page.claims if claim.id in place.claims for span in claim.spans]
            clause = text[min(spans)[0] : max(spans)[1]].strip(" ,;:") if spans else text
            block.append((dim("   | "), clause[: 3 * CONTEXT] + ("..." if len(clause) > 3 * CONTEXT else "")))
    if more := len(finding.places) - len(places):
        block.append((dim(f"  --> and {plural(more, 'more place')}"),))
    failing = (claim for place in finding.places for claim in pages[place.page].claims if claim.id in place.claims)
    if (new := next((claim for claim in failing if not claim.acknowledged), None)) and new.command:
        block.append((dim(f"   $ {new.command}"),))
    return [*block, ()]


def _underlined(text: str, correction: Correction) -> Block:
    before, words, after = map(inert, (text[: correction.start], correction.words or "", text[correction.end :]))
    if len(before) > CONTEXT:
        before = "..." + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + "..."
    marks = coloured("^" * wording.columns(words), "fail")
    fix = "" if correction.fix is None else f" write: {correction.fix}" if correction.fix else " take these out"
    return [
        (dim("   | "), before + words + after),
        (dim("   | "), " " * wording.columns(before), marks, coloured(fix, "pass")),
    ]


def _faults(report: Report) -> Iterator[Block]:
    """Stale and broken claims. Those of one sentence that have one reason are told once."""
    for page in report.pages:
        told = set()
        for claim in wording.faults_first(claim for claim in page.claims if claim.status in ("error", "stale")):
            if (key := (claim.sentence, claim.reason)) not in told:
                told.add(key)
                where = f" {page.page.slug}, {wording.notes_text(claim.footnotes)}, {claim.id}: {claim.reason}"
                yield [(status_word(claim), where, dim(f"  (at {claim.source})" if claim.source else ""))]


def _unchecked(report: Report) -> Iterator[Block]:
    for page in report.pages:
        for note in (note for note in page.footnotes if note.status == "unchecked"):
            remark = f" ({wording.remark(note)})" if wording.remark(note) else ""
            yield [(status_word(note), f"{remark} {page.page.slug}, footnote {note.number}: {note.reason}")]


def _page(console: Console, page: PageVerdict) -> None:
    evidence = PageEvidence(page)
    origin = (f"as of {page.page.date}" if page.page.date else "") if page.outline else page.page.origin
    console.line(bold(page.page.title or page.page.slug), dim(f"  {origin}" if origin else ""))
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
    tags = ([remark] if remark else []) + sorted({claim.evidence or "live" for claim in claims} - {"live"})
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
