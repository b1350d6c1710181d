"""The options and the ending that `verify` and `merge` share."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from verifier.cli.options import PATH, json_option
from verifier.pipeline.publishing import Publisher
from verifier.pipeline.verification import Verification
from verifier.reports import print_report
from verifier.reports.json_report import print_json_report
from verifier.reports.lock import folder_lock
from verifier.verdicts import Report

_OPTIONS = (
    click.option("--out", type=PATH, default="wikiproof-report", metavar="DIR", help="[wikiproof-report]"),
    click.option("--strict", is_flag=True, help="Also fail on known mistakes and unchecked claims."),
    click.option("--since", type=PATH, metavar="REPORT.json", help="List what changed since an earlier report."),
    click.option("--no-pictures", is_flag=True, help="Draw no pictures for the HTML report."),
    click.option("--badges", type=PATH, metavar="DIR", help="Also write the badges here, for the site to serve."),
    click.option("--verbose", "-v", is_flag=True, help="Print every finding, and a row for each footnote."),
    json_option,
)


def words_aside(as_json: bool) -> AbstractContextManager[object]:
    """With --json, what is meant for people goes to standard error."""
    return redirect_stdout(sys.stderr) if as_json else nullcontext()


@dataclass(frozen=True, slots=True)
class Output:
    out: Path
    strict: bool
    publisher: Publisher
    as_json: bool = False
    verbose: bool = False
    badges: Path | None = None

    def publish(self, verification: Verification, report: Report) -> int:
        """Writes and prints the report, and gives the exit status."""
        return self.publisher.publish(verification, report).exit_status(self.strict)


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `output`. It has the folder to itself while it runs."""

    @wraps(command)
    def gathered(
        out: Path, strict: bool, since: Path | None, no_pictures: bool, badges: Path | None, **arguments: Any
    ) -> None:
        as_json, verbose = arguments.pop("as_json"), arguments.pop("verbose")
        prints = print_json_report if as_json else partial(print_report, verbose=verbose, out=out)
        with folder_lock(out):
            command(
                output=Output(
                    out,
                    strict,
                    Publisher(out, since, draws=not no_pictures, prints=prints, badges=badges),
                    as_json,
                    verbose,
                    badges,
                ),
                **arguments,
            )

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered
