"""Every form that a report takes, one module a format. Each is imported when it is written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from verifier.reports.changes import Changes, compare, read_report
from verifier.reports.evidence import Picture
from verifier.reports.explanation import explain
from verifier.reports.folder import clear_reports, write_files
from verifier.reports.terminal import print_report
from verifier.verdicts import Report

__all__ = [
    "Changes",
    "Picture",
    "clear_reports",
    "compare",
    "explain",
    "print_report",
    "read_report",
    "write_reports",
]


def write_reports(
    report: Report,
    out: Path,
    sources: Mapping[str, str] | None = None,
    pictures: Mapping[tuple[str, str], Picture] | None = None,
    changes: Changes | None = None,
    unread: Sequence[str] = (),
) -> None:
    """`sources` is the game's code by path, if it is at hand; `pictures` are keyed by page slug and claim id.

    `unread` are the errors that kept pages out of the report.
    """
    from verifier.reports.badge import badge_files
    from verifier.reports.html import html_files
    from verifier.reports.json_report import json_report
    from verifier.reports.junit import junit_report
    from verifier.reports.markdown import markdown_summary

    write_files(
        out,
        {
            "report.json": json_report(report, changes),
            "junit.xml": junit_report(report, unread),
            "summary.md": markdown_summary(report, changes),
            **html_files(report, sources, pictures, changes),
            # Last, so that a badge is only ever found beside a whole report.
            **badge_files(report, bool(unread)),
        },
    )
