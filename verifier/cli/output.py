"""The options and the ending that `verify` and `merge` share."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from engine import InputError
from verifier.cli.options import PATH
from verifier.pipeline.verification import Verification
from verifier.reports import clear_reports, compare, print_report, read_report, write_reports
from verifier.reports.lock import folder_lock
from verifier.verdicts import Report

_OPTIONS = (
    click.option("--out", type=PATH, default="wikiproof-report", metavar="DIR", help="[wikiproof-report]"),
    click.option("--strict", is_flag=True, help="Also fail on known mistakes and unchecked claims."),
    click.option("--since", type=PATH, metavar="REPORT.json", help="List what changed since an earlier report."),
    click.option("--no-pictures", is_flag=True, help="Draw no pictures for the HTML report."),
)


class Output:
    """Making one clears the folder, so that a run which breaks leaves no earlier badge."""

    def __init__(self, out: Path, strict: bool, since: Path | None, no_pictures: bool) -> None:
        self.out, self._strict, self._draws = out, strict, not no_pictures
        self._started = time.perf_counter()
        try:
            self._earlier = read_report(since) if since else None
        finally:
            clear_reports(out)

    def publish(self, verification: Verification, report: Report) -> int:
        """Writes and prints the report, and gives the exit status."""
        text, pictures, judged = verification.workspace.text, None, time.perf_counter()
        if self._draws and text:
            from verifier.pipeline.pictures import draw_pictures

            pictures = draw_pictures(verification, report)
        now = time.perf_counter()
        report = replace(report, timings={"total": now - self._started, "pictures": now - judged})
        changes = None if self._earlier is None else compare(self._earlier, report)
        try:
            write_reports(report, self.out, text.sources if text else None, pictures, changes, verification.unread)
        except OSError as error:
            raise InputError(f"{self.out}: {error.strerror}; give --out another folder for the report") from None
        finally:
            print_report(report, changes)
        if verification.problems:
            raise InputError(*verification.problems)
        return report.exit_status(self._strict)


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `output`. It has the folder to itself while it runs."""

    @wraps(command)
    def gathered(out: Path, strict: bool, since: Path | None, no_pictures: bool, **arguments: Any) -> None:
        with folder_lock(out):
            command(output=Output(out, strict, since, no_pictures), **arguments)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered
