"""report.json, which other programs read. Within a format version, keys are only ever added."""

import json
import math
from typing import TYPE_CHECKING, Any

from verifier.judge.finding import Finding
from verifier.judge.findings import findings_of
from verifier.reports.evidence import PageEvidence
from verifier.reports.wording import Tally, all_footnotes, is_known, standing
from verifier.support.console import echo
from verifier.verdicts import WORST_FIRST, Check, PageVerdict, Release, ReleaseEvidence, Report, Shown, Verdict

if TYPE_CHECKING:
    from verifier.reports.changes import Changes

FORMAT = 1


def json_report(report: Report, changes: "Changes | None" = None) -> str:
    data = report_data(report)
    if changes is not None:
        data["since"] = {
            heading: [
                {"page": c.page, "kind": c.kind, "name": c.name, "before": c.before, "after": c.after} for c in group
            ]
            for heading, group in changes.groups
        }
    return _laid_out(data) + "\n"


def print_json_report(report: Report, changes: "Changes | None" = None) -> None:
    echo(json_report(report, changes).rstrip())


def print_json(data: dict[str, Any]) -> None:
    """What a command's `--json` prints, when that is no report of pages."""
    echo(_laid_out({"format": FORMAT, **data}))


def _laid_out(value: Any, depth: int = 0) -> str:
    """A line for each claim and footnote: good to grep and to diff, and much faster than `indent`."""
    if depth == 4 or not value or not isinstance(value, dict | list):
        return json.dumps(value, allow_nan=False)
    if isinstance(value, dict):
        ends, items = "{}", [f'"{key}": {_laid_out(item, depth + 1)}' for key, item in value.items()]
    else:
        ends, items = "[]", [_laid_out(item, depth + 1) for item in value]
    margin = "\n" + "  " * depth
    return f"{ends[0]}{margin}  " + f",{margin}  ".join(items) + margin + ends[1]


def report_data(report: Report) -> dict[str, Any]:
    subject = report.subject
    return {
        "format": FORMAT,
        "subject": {
            "name": subject.name,
            "version": subject.version,
            "modified": subject.modified,
            "recorded": report.recorded,
            "standing": standing(report),
            "release": subject.release and _release(subject.release, report),
        },
        "summary": {"footnotes": _tally(Tally.of(all_footnotes(report))), "claims": _tally(Tally.of(report.verdicts))},
        "notes": list(report.notes),
        "findings": [finding_data(finding) for finding in findings_of(report)],
        "pages": [_page(page) for page in report.pages],
        "timings": {name: round(seconds, 3) for name, seconds in sorted(report.timings.items())},
    }


def finding_data(finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.id,
        "kind": finding.kind,
        "known": finding.known,
        "places": [
            {
                "page": place.page,
                "footnotes": list(place.footnotes),
                "line": place.line,
                "claims": list(place.claims),
                "corrections": [
                    {"span": [one.start, one.end], "words": one.words, "fix": one.fix} for one in place.corrections
                ],
            }
            for place in finding.places
        ],
        "words": finding.words,
        "found": finding.found,
        "fix": finding.fix,
    }


def _tally(tally: Tally) -> dict[str, int]:
    counts: dict[str, int] = {status: tally.counts[status] for status in reversed(WORST_FIRST)}
    return {"total": tally.total, **counts, "known_mistakes": tally.known}


def _release(release: Release, report: Report) -> dict[str, Any]:
    passing = [note.on_release for note in all_footnotes(report) if note.status == "pass"]
    return {
        "version": release.version or None,
        "version_named_by": "caller" if release.version else None,
        "basis": release.basis,
        "agreed": release.agreed,
        "frames_agreed": sum(replay.frames for replay in release.replays if not replay.problem),
        "replays": [
            {"replay": one.replay, "frames": one.frames, "problem": one.problem, "first_frame": one.first_frame}
            | {"status": "error" if one.broke else "fail" if one.problem else "pass", "files_compared": one.files}
            for one in sorted(release.replays, key=lambda one: one.replay)
        ],
        "left_out": list(release.left_out),
        "footnotes_on_release": passing.count(True),
        "footnotes_on_engine_alone": len(passing) - passing.count(True),
        "lapsed_witnesses": list(release.lapsed),
    }


def _page(verdicts: PageVerdict) -> dict[str, Any]:
    page, evidence = verdicts.page, PageEvidence(verdicts)
    return {
        "slug": page.slug,
        "title": page.title,
        "date": page.date,
        "outline": verdicts.outline,
        "summary": {"footnotes": _tally(Tally.of(verdicts.footnotes)), "claims": _tally(Tally.of(verdicts.claims))},
        "warnings": list(verdicts.warnings),
        "footnotes": [
            {
                "number": note.number,
                "cites": note.cites,
                "status": note.status,
                "claims": list(note.claims),
                "reason": note.reason,
                "acknowledged": is_known(note),
                "values_pass": note.values_pass,
                "caveats": list(note.caveats),
                "audit": note.audit,
            }
            | _on_release(note.release)
            for note in verdicts.footnotes
        ],
        "claims": [_claim(claim, evidence) for claim in verdicts.claims],
    }


def _claim(claim: Verdict, evidence: PageEvidence) -> dict[str, Any]:
    sentence, deciding_run = evidence.sentence_of(claim), claim.deciding_run
    return {
        "id": claim.id,
        "footnotes": list(claim.footnotes),
        "status": claim.status,
        "expected": _value(claim.expected),
        "observed": _value(claim.observed),
        "method": claim.method,
        "evidence": claim.evidence,
        "reason": claim.reason,
        "found": claim.found or None,
        "caveat": claim.caveat,
        "about": claim.about,
        "acknowledged": claim.acknowledged or None,
        "extracted": claim.extracted,
        "sentence": (sentence.text or None) if sentence else None,
        "line": evidence.line_of(claim),
        "spans": claim.spans,
        "checks": [_check(check) for check in claim.checks],
        "timeline": [{"frame": moment.frame, "what": moment.what, "at": moment.at} for moment in claim.timeline],
        "lines_run": sorted(set(claim.lines_run), key=lambda place: (place.rpartition(":")[0], len(place), place)),
        "witness": deciding_run
        and {
            "case": {name: _value(value) for name, value in deciding_run.case},
            "seed": deciding_run.seed,
            "forced": deciding_run.forced,
            "frame": deciding_run.frame,
            "layout": deciding_run.layout,
        },
        "source": claim.source,
        "command": claim.command,
    } | _on_release(claim.release)


def _on_release(evidence: ReleaseEvidence | None) -> dict[str, Any]:
    if evidence is None:
        return {}
    return {"on_release": not evidence.missing, "release_runs": evidence.runs, "release_lacks": evidence.missing}


def _check(check: Check) -> dict[str, Any]:
    sample = check.sample
    return {
        "text": check.text,
        "case": check.case,
        "holds": check.holds,
        "expected": _value(check.expected),
        "observed": _value(check.observed),
        "sample": sample and {"hits": sample.hits, "trials": sample.trials, "low": sample.low, "high": sample.high},
    }


def _value(value: Shown) -> Shown:
    """GML has only reals: 209.0 is written 209. JSON has no infinity, so that is written as text."""
    if not isinstance(value, float):
        return value
    if not math.isfinite(value):
        return str(value)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value
