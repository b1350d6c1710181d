"""The words and counts that every format shares, so that no two of them disagree."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from verifier.judge.finding import Finding, Place
from verifier.verdicts import WORST_FIRST, Agreement, Check, FootnoteVerdict, Report, Sample, Shown, Status, Verdict

Judged = Verdict | FootnoteVerdict

WRONG: tuple[Status, ...] = ("error", "fail", "stale")
MAX_LISTED = 20

AUDITS = {
    "noticed": "Audited: its claims noticed a change to these lines.",
    "nothing-to-change": "Audited: these lines hold nothing to change.",
    "missing": "Not audited: its present claims have not been tried against a change to these lines.",
}
METHODS = {
    "played": "played from key presses alone",
    "staged": "played in a staged scene",
    "enumerated": "proved by trying every case",
    "sampled": "sampled over many seeds",
    "source": "read from the source",
}
EVIDENCE = {"live": "live, on the engine", "recorded": "from a recorded observation", "port": "on the port's runner"}


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def shown(value: Shown) -> str:
    if value is None:
        return ""
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def sample_text(sample: Sample) -> str:
    interval = f"{100 * sample.low:.3g}% to {100 * sample.high:.3g}%"
    return f"{sample.hits:,} of {sample.trials:,}; the true share lies in {interval}"


def check_text(check: Check) -> str:
    pairs = (("page", shown(check.expected)), ("game", shown(check.observed)))
    values = [f"{who} {value}" for who, value in pairs if value] + ([sample_text(check.sample)] if check.sample else [])
    return (f"{check.case}: " if check.case else "") + check.text + (f" ({', '.join(values)})" if values else "")


def is_known(judged: Judged) -> bool:
    """A failure that the claim file acknowledges: a known mistake of the wiki."""
    return judged.status == "fail" and bool(judged.acknowledged)


def is_new_fault(judged: Judged) -> bool:
    return judged.status in WRONG and not is_known(judged)


def remark(judged: Judged) -> str:
    """What qualifies a status."""
    if is_known(judged):
        return "known mistake"
    return "values pass" if isinstance(judged, FootnoteVerdict) and judged.values_pass else ""


def audit_text(note: FootnoteVerdict) -> str:
    """How far a passing footnote was shown to depend on the lines that it cites."""
    return AUDITS.get(note.audit, "") if note.audit and note.status == "pass" else ""


def status_text(judged: Judged) -> str:
    return f"{judged.status} ({remark(judged)})" if remark(judged) else judged.status


def method_text(claim: Verdict) -> str:
    parts = [METHODS.get(claim.method or ""), EVIDENCE.get(claim.evidence or "")]
    return "; ".join(filter(None, [*parts, ("extracted by rule" if claim.extracted else "")]))


def notes_text(numbers: Sequence[int]) -> str:
    if not numbers:
        return "no footnote"
    return f"{'footnotes' if len(numbers) > 1 else 'footnote'} {', '.join(map(str, numbers))}"


def columns(text: str) -> int:
    """How wide it is on a terminal."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def findings_text(findings: Sequence[Finding]) -> str:
    known, fixes = sum(one.known for one in findings), sum(one.fix is not None for one in findings)
    parts = [f"{len(findings) - known:,} new", f"{known:,} known", (f"{fixes:,} with a fix" if fixes else "")]
    return f"{plural(len(findings), 'finding')}: {', '.join(filter(None, parts))}"


def changes_at(finding: Finding, place: Place) -> str:
    """What to change in one place. Empty if the words at fault are not known."""
    pairs = [(one.words, one.fix) for one in place.corrections]
    return "; ".join(
        f'"{words}" is at fault' if fix is None else f'change "{words}" to "{fix}"' if fix else f'take out "{words}"'
        for words, fix in ([(finding.words, finding.fix)] if finding.kind == "citation" else pairs)
        if words
    )


def finding_text(finding: Finding, place: Place) -> str:
    changes = changes_at(finding, place)
    return finding.found + (f" {changes[:1].upper()}{changes[1:]}." if changes else "")


def by_claim(findings: Iterable[Finding]) -> dict[tuple[str, str], tuple[Finding, Place]]:
    """The finding of each failing claim, by its page's slug and its id."""
    return {(place.page, name): (one, place) for one in findings for place in one.places for name in place.claims}


def caveats(report: Report) -> list[str]:
    measured = [(page.page.slug, claim) for page in report.pages for claim in page.claims if claim.caveat]
    return list(dict.fromkeys(f"{slug}, {notes_text(c.footnotes)}: {c.found or c.reason}" for slug, c in measured))


def faults_first(claims: Iterable[Verdict]) -> list[Verdict]:
    """Worst first, with known mistakes after the faults that are news."""
    return sorted(claims, key=lambda claim: (not is_new_fault(claim), WORST_FIRST.index(claim.status)))


@dataclass(frozen=True, slots=True)
class Tally:
    """Known mistakes are counted among the failures."""

    counts: Counter[Status]
    known: int

    @classmethod
    def of(cls, judged: Sequence[Judged]) -> "Tally":
        return cls(Counter(one.status for one in judged), sum(map(is_known, judged)))

    @property
    def total(self) -> int:
        return self.counts.total()

    def text(self, noun: str) -> str:
        known = f" ({plural(self.known, 'known mistake')} of the wiki)" if self.known else ""
        parts = [
            f"{self.counts[status]:,} {status}" + (known if status == "fail" else "")
            for status in ("pass", "fail", "stale", "error", "unchecked")
            if self.counts[status]
        ]
        return plural(self.total, noun) + (f": {', '.join(parts)}" if parts else "")


def all_footnotes(report: Report) -> list[FootnoteVerdict]:
    return [note for page in report.pages for note in page.footnotes]


def game_text(report: Report) -> str:
    subject = report.subject
    return f"{subject.name} {subject.version}".strip() + (" (modified)" if subject.modified else "")


def version_text(version: str) -> str:
    return f"v{version}" if re.match(r"\d+\.\d", version) else version or "the port"


def standing(report: Report) -> str:
    """The most that may be said of what the pages were checked against."""
    release = report.subject.release
    if release is None or not (release.version and release.agreed) or report.subject.modified or report.recorded:
        return game_text(report)
    version = version_text(release.version)
    return f"verified against {version}" if release.basis == "runner" else f"matches {version}'s recordings"


def subject_text(report: Report) -> str:
    """The game, where the observations came from, and what the release earned."""
    earned = standing(report)
    parts = [
        game_text(report),
        ("recorded observations" if report.recorded else ""),
        earned if earned != game_text(report) else "",
    ]
    return ", ".join(filter(None, parts))


def release_lines(report: Report) -> list[str]:
    """The evidence from the port's release, in sentences. Its disagreements are `disagreements`."""
    release = report.subject.release
    if release is None:
        return []
    agreed = [replay for replay in release.replays if not replay.problem]
    extent = f"{len(agreed):,} of {plural(len(release.replays), 'replay')}"
    extent += f" ({plural(sum(replay.frames for replay in agreed), 'frame')})"
    if release.basis == "runner":
        files = sum(replay.files for replay in release.replays)
        lines = [
            f"The port's runner was run, and agreed with the engine on {extent}.",
            f"The files that the game wrote were compared for {files:,} of the replays."
            if files
            else "The files that the game wrote were not compared.",
        ]
    else:
        lines = [
            f"The engine matched the checkout's fingerprints on {extent}.",
            "The port itself was not run, so every claim was judged on the engine.",
        ]
    lines.append(shown_text(all_footnotes(report)))
    lines += [f"Witness {text}." for text in release.lapsed[:MAX_LISTED]]
    if len(release.lapsed) > MAX_LISTED:
        lines.append(f"`wikiproof witnesses` lists all {len(release.lapsed):,} witnesses that no longer count.")
    if release.left_out:
        lines.append(f"Left out, since they could not be compared: {', '.join(release.left_out)}.")
    if release.version:
        return [*lines, f"The caller named the version, {release.version}; wikiproof cannot confirm it."]
    return [*lines, "No version was named: give --port-version for a badge that names one."]


def shown_text(notes: Sequence[FootnoteVerdict]) -> str:
    passing = [note for note in notes if note.status == "pass"]
    on_release = [note.release for note in passing if note.release and note.on_release]
    runs, alone = plural(sum(evidence.runs for evidence in on_release), "run"), len(passing) - len(on_release)
    return (
        f"Of {plural(len(passing), 'passing footnote')}, {len(on_release):,} shown on the release (in {runs}) "
        f"and {alone:,} on the engine alone."
    )


def release_gap(note: FootnoteVerdict) -> str:
    """What a footnote that passes lacks to be on the release. Empty for any other."""
    return "; ".join(note.release.missing) if note.release and note.status == "pass" else ""


def engine_alone(report: Report) -> list[str]:
    """A line for each footnote that passes on the engine alone."""
    return [
        f"{page.page.slug}, footnote {note.number}, on the engine alone: {gap}"
        for page in report.pages
        for note in page.footnotes
        if (gap := release_gap(note))
    ]


def disagreements(report: Report) -> list[Agreement]:
    """The first few, cited replays before made ones, since one bug may show in thousands."""
    release = report.subject.release
    problems = [replay for replay in release.replays if replay.problem] if release else []
    return sorted(problems, key=lambda replay: (replay.replay.startswith(("level ", "keys ")), replay.replay))[
        :MAX_LISTED
    ]


def disagreement_word(replay: Agreement) -> str:
    return "error" if replay.broke else "disagrees"


def disagreement_text(replay: Agreement) -> str:
    named = replay.first_frame is None or re.search(rf"\bframe {replay.first_frame}\b", replay.problem)
    return f"{replay.replay}: {replay.problem}" + ("" if named else f" (first at frame {replay.first_frame})")


def outcome_text(report: Report) -> str:
    """The report in one sentence."""
    verdicts = report.verdicts
    faults, known = sum(map(is_new_fault, verdicts)), sum(map(is_known, verdicts))
    release = report.subject.release
    if release is not None and not release.agreed:
        return "The port and the engine were not shown to agree."
    if faults:
        return f"{plural(faults, 'claim')} {'needs' if faults == 1 else 'need'} attention."
    if not any(claim.status in ("pass", "fail") for claim in verdicts):
        return "Nothing was checked."
    if known:
        return f"Nothing new is wrong; known mistakes of the wiki fail {plural(known, 'claim')}."
    if any(claim.status != "pass" for claim in verdicts) or any(
        note.status != "pass" for note in all_footnotes(report)
    ):
        return "Nothing that was checked is wrong."
    return "Every claim passes."
