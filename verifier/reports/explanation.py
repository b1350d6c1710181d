"""What `check` prints: one footnote or claim with all of its evidence, legible without colour."""

import re
import shutil
import textwrap
from collections.abc import Mapping, Sequence

from engine import InputError, suggest
from verifier.judge.findings import findings_of
from verifier.pages.model import Citation
from verifier.reports import wording
from verifier.reports.evidence import PageEvidence, SentencePart
from verifier.reports.terminal import status_word
from verifier.reports.wording import shown
from verifier.support.console import Console, Styled, bold, coloured, dim, inert
from verifier.verdicts import FootnoteVerdict, PageVerdict, Report, Status, Verdict

MAX_MOMENTS = 8
MAX_CHECKS = 12

_MARKS: dict[str, tuple[Status, str]] = {
    "^": ("fail", "at fault"),
    "!": ("error", "the run broke"),
    "?": ("stale", "changed since it was accepted"),
    "~": ("unchecked", "not checked"),
}
_HOLDS = {True: "holds", False: "FAILS", None: "unsure"}
_MARK_OF: dict[Status, str] = {status: mark for mark, (status, _) in _MARKS.items() if status != "fail"}


def explain(
    report: Report, footnote: int | None, claim_id: str | None, sources: Mapping[str, str] | None = None
) -> None:
    """With neither a footnote nor a claim, explains every footnote and every claim that has none."""
    console = _Explanation(report)
    found = [console.page(page, footnote, claim_id, sources) for page in report.pages]
    if not any(found) and claim_id is not None:
        raise InputError(f"no claim {claim_id!r}{suggest(claim_id, (claim.id for claim in report.verdicts))}")
    if not any(found) and footnote is not None:
        numbers = [note.number for note in wording.all_footnotes(report)]
        known = f"its footnotes are {min(numbers)} to {max(numbers)}" if numbers else "it has none"
        raise InputError(f"the page has no footnote {footnote}: {known}")
    console.line(dim(wording.subject_text(report)))
    for line in [
        *wording.engine_alone(report),
        *wording.release_lines(report),
        *map(wording.disagreement_text, wording.disagreements(report)),
    ]:
        console.line(line)
    if console.shows_code and report.subject.notice:
        console.line(dim(report.subject.notice))
    for note in report.notes:
        console.line(note)
    console.print()


class _Explanation(Console):
    def __init__(self, report: Report) -> None:
        super().__init__()
        self._findings = wording.by_claim(findings_of(report))
        self.shows_code = False
        self._width = max(40, min(shutil.get_terminal_size((100, 24)).columns, 110)) - 4

    def page(
        self, page: PageVerdict, number: int | None, claim_id: str | None, sources: Mapping[str, str] | None
    ) -> bool:
        evidence = PageEvidence(page, sources)
        if claim_id is not None:
            notes, claims = [], [claim for claim in page.claims if claim.id == claim_id]
        elif number is not None:
            notes, claims = [note for note in page.footnotes if note.number == number], []
        else:
            notes, claims = list(page.footnotes), [claim for claim in page.claims if not claim.footnotes]
        for note in notes:
            self._footnote(evidence, note)
        for claim in claims:
            self._heading(evidence, f"claim {claim.id} ({wording.notes_text(claim.footnotes)})", claim)
            if claim.sentence is not None:
                self._sentence(evidence, claim.sentence)
            for cited in claim.footnotes:
                self._citation(evidence, evidence.citations.get(cited), [claim])
            self._claim(evidence, claim)
        return bool(notes or claims)

    def _heading(self, evidence: PageEvidence, what: str, judged: wording.Judged) -> None:
        title, remark = evidence.page.title or evidence.page.slug, wording.remark(judged)
        self.line(
            bold((f"{title}, " if title else "") + f"{what}: "), status_word(judged), (f" ({remark})" if remark else "")
        )
        self.line()

    def _footnote(self, evidence: PageEvidence, note: FootnoteVerdict) -> None:
        claims = evidence.claims_of(note)
        self._heading(evidence, f"footnote {note.number}", note)
        for index in evidence.citing[note.number]:
            self._sentence(evidence, index)
        self._citation(evidence, evidence.citations.get(note.number), claims)
        if audit := wording.audit_text(note):
            self.line("  ", audit)
            self.line()
        if note.reason and not any(claim.reason in note.reason for claim in claims):
            self.line("  ", note.reason)
            self.line()
        for claim in wording.faults_first(claims):
            self._claim(evidence, claim)

    def _sentence(self, evidence: PageEvidence, index: int) -> None:
        cells = [cell for words in evidence.words(index) for cell in _cells(words)]
        text, marks = "".join(cell[0] for cell in cells), "".join(cell[1] for cell in cells)
        if not text.strip():
            return
        start = 0
        for row in textwrap.wrap(text, self._width, drop_whitespace=False, break_on_hyphens=False):
            under = "".join(mark * wording.columns(c) for c, mark in zip(row, marks[start:], strict=False))
            start += len(row)
            self.line("  ", row)
            if under.strip():
                self.line("  ", Styled(re.sub(r"(\S)\1*", lambda run: coloured(run[0], _MARKS[run[1]][0]), under)))
        if legend := [f"{mark * 3} {meaning}" for mark, (_, meaning) in _MARKS.items() if mark in marks]:
            self.line(dim(f"  ({', '.join(legend)})"))
        self.line()

    def _citation(self, evidence: PageEvidence, citation: Citation | None, claims: Sequence[Verdict]) -> None:
        if citation is None:
            return
        cited = evidence.cited_lines(citation, claims)
        self.line(
            "  Cites ", bold(citation.key), dim("  (> marks the lines that ran)" if cited.lines and cited.ran else "")
        )
        for line in cited.lines:
            self.shows_code = True
            text = f"  {'>' if line.ran else ' '} {line.number:>4} | {line.text}"
            self.line(text if line.ran or not cited.ran else dim(text))
        if cited.left_out:
            self.line(dim(f"    and {wording.plural(cited.left_out, 'more line')}"))
        if cited.ran and not cited.lines:
            self.line(f"    Lines that ran: {', '.join(map(str, cited.ran))}. Give --game to see them.")
        self.line()

    def _claim(self, evidence: PageEvidence, claim: Verdict) -> None:
        self.line("  ", status_word(claim), "  ", bold(claim.id), (f": {claim.about}" if claim.about else ""))
        self.line("    ", claim.reason)
        checks = sorted(claim.checks, key=lambda check: check.holds is True)
        moments = [f"frame {one.frame}: {one.what}" + (f" ({one.at})" if one.at else "") for one in claim.timeline]
        finding = self._findings.get((evidence.page.slug, claim.id))
        fields = {
            "finding": [wording.finding_text(*finding) if finding else ""],
            "caveat": [(claim.found or claim.reason) * claim.caveat],
            "page": [shown(claim.expected)],
            "game": [shown(claim.observed)],
            "known": [(f"a known mistake of the wiki: {claim.acknowledged}" if wording.is_known(claim) else "")],
            "checks": _shortened([f"{_HOLDS[one.holds]:<7}{wording.check_text(one)}" for one in checks], MAX_CHECKS),
            "method": [wording.method_text(claim)],
            "timeline": _shortened(moments, MAX_MOMENTS),
            "claim": [claim.source],
            "watch": [f"{claim.command} --watch" if claim.deciding_run and claim.command else ""],
        }
        for name, values in fields.items():
            for index, value in enumerate(filter(None, values)):
                self.line(dim(f"    {'' if index else name:<10}"), value)
        self.line()


def _cells(words: SentencePart) -> list[tuple[str, str]]:
    """Each character as it is printed, with the mark that goes under it."""
    mark = "^" if words.at_fault else _MARK_OF.get(words.status or "pass", " ")
    text = inert(words.text)
    inner = range(len(text) - len(text.lstrip()), len(text.rstrip()))
    cells = [(character, mark if index in inner else " ") for index, character in enumerate(text)]
    return cells + [(character, " ") for number in words.notes for character in f"[{number}]"]


def _shortened(lines: list[str], limit: int) -> list[str]:
    """Keeps both ends, since a timeline's last entry is often the deciding one."""
    if len(lines) <= limit:
        return lines
    return [*lines[: limit - 3], f"... {len(lines) - limit + 1} more ...", *lines[-2:]]
