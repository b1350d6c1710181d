"""The end of a verification: drawing its pictures, and writing and printing its report."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine import InputError
from verifier.pipeline.verification import Verification
from verifier.reports import Changes, clear_reports, compare, read_report, write_reports
from verifier.reports.badge import write_badges
from verifier.reports.changes import entries_of
from verifier.verdicts import Report

Printer = Callable[[Report, Changes | None], None]


class Publisher:
    """Making one clears `out`, so that a run which breaks leaves no earlier badge. With no `out`, none is written."""

    def __init__(
        self, out: Path | None, since: Path | None, draws: bool, prints: Printer | None, badges: Path | None = None
    ) -> None:
        self._badges = badges
        self._out, self._draws, self._prints = out, draws, prints
        self._started = time.perf_counter()
        try:
            self._earlier = read_report(since) if since else None
        finally:
            if out:
                clear_reports(out)

    def printing(self, prints: Printer) -> "Publisher":
        self._prints = prints
        return self

    def publish(self, verification: Verification, report: Report, before: Report | None = None) -> Report:
        """Returns the report with its timings. Faults in single pages and claims are raised once it is written.

        `before` is the report of the same pages before a change, which is then compared with in the place of `since`.
        """
        text, pictures, judged = verification.workspace.text, None, time.perf_counter()
        if self._out and self._draws and text:
            from verifier.pipeline.pictures import draw_pictures

            pictures = draw_pictures(verification, report)
        now = time.perf_counter()
        report = replace(report, timings={"total": now - self._started, "pictures": now - judged})
        earlier = self._earlier if before is None else entries_of(before)
        changes = None if earlier is None else compare(earlier, report)
        try:
            if self._out:
                write_reports(report, self._out, text.sources if text else None, pictures, changes, verification.unread)
        except OSError as error:
            raise InputError(f"{self._out}: {error.strerror}; give --out another folder for the report") from None
        finally:
            if self._prints:
                self._prints(report, changes)
        if self._badges:
            write_badges(report, self._badges, partial=bool(verification.unread))
        if verification.problems:
            raise InputError(*verification.problems)
        return report
