"""`wikiproof verify`: judge whole pages, and write the report."""

import sys
import time
from dataclasses import replace
from pathlib import Path

import click

from engine import InputError
from verifier.cli.options import PATH, input_options
from verifier.inputs import Inputs, Options
from verifier.reports import clear_reports, compare, print_report, read_report, write_reports
from verifier.verification import Verification


@click.command("verify")
@click.argument("pages", nargs=-1, metavar="[PAGE|FOLDER]...")
@input_options
@click.option("--out", type=PATH, default="wikiproof-report", metavar="DIR", help="[wikiproof-report]")
@click.option("--strict", is_flag=True, help="Also fail on known mistakes and unchecked claims.")
@click.option("--since", type=PATH, metavar="REPORT.json", help="List what changed since an earlier report.")
@click.option("--record", is_flag=True, help="Play, and keep the observations beside the claims.")
def command(
    pages: tuple[str, ...], options: Options, out: Path, strict: bool, since: Path | None, record: bool
) -> None:
    """Give each footnote of the pages a verdict.

    A page is a file, a folder, a URL or - for standard input. With none, the recorded pages are checked.
    """
    started = time.perf_counter()
    try:
        earlier = read_report(since) if since else None
    finally:
        clear_reports(out)
    inputs = Inputs(replace(options, live=options.live or record))
    if record and inputs.modified:
        raise InputError("a modified game cannot be recorded")
    verification = Verification.of(inputs, pages)
    observations = verification.observe()
    report = replace(verification.judge(observations), timings={"total": time.perf_counter() - started})
    changes = compare(earlier, report) if earlier else None
    write_reports(report, out, inputs.text.sources if inputs.text else None, changes=changes)
    print_report(report, changes)
    if verification.problems:
        raise InputError(*verification.problems)
    for path in verification.record(observations) if record else ():
        click.echo(f"Recorded {path}")
    sys.exit(report.exit_status(strict))
