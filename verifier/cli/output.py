"""The options and the ending that `verify` and `merge` share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from verifier.cli.options import PATH
from verifier.pipeline.publishing import Publisher
from verifier.pipeline.verification import Verification
from verifier.reports.lock import folder_lock
from verifier.verdicts import Report

_OPTIONS = (
    click.option("--out", type=PATH, default="wikiproof-report", metavar="DIR", help="[wikiproof-report]"),
    click.option("--strict", is_flag=True, help="Also fail on known mistakes and unchecked claims."),
    click.option("--since", type=PATH, metavar="REPORT.json", help="List what changed since an earlier report."),
    click.option("--no-pictures", is_flag=True, help="Draw no pictures for the HTML report."),
    click.option("--badges", type=PATH, metavar="DIR", help="Also write the badges here, for the site to serve."),
)


@dataclass(frozen=True, slots=True)
class Output:
    out: Path
    strict: bool
    publisher: Publisher

    def publish(self, verification: Verification, report: Report) -> int:
        """Writes and prints the report, and gives the exit status."""
        return self.publisher.publish(verification, report).exit_status(self.strict)


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `output`. It has the folder to itself while it runs."""

    @wraps(command)
    def gathered(
        out: Path, strict: bool, since: Path | None, no_pictures: bool, badges: Path | None, **arguments: Any
    ) -> None:
        with folder_lock(out):
            command(
                output=Output(out, strict, Publisher(out, since, draws=not no_pictures, prints=True, badges=badges)),
                **arguments,
            )

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered
