"""`wikiproof witnesses`: say which footnotes a release could be tried on, with no port."""

import sys
from dataclasses import replace

import click

from verifier.cli.options import input_options
from verifier.observe.observer import Observer
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification
from verifier.port.release import ReleaseCheck
from verifier.reports.wording import engine_alone, shown_text
from verifier.support.console import Console


@click.command("witnesses")
@click.argument("pages", nargs=-1, metavar="[PAGE|FOLDER]...")
@input_options
def command(pages: tuple[str, ...], options: Options) -> None:
    """Check the witnesses, and list the footnotes that a release could not show.

    No port is run. The exit status is 1 if a witness no longer shows its claim.
    """
    workspace = Workspace(replace(options, live=True))
    verification, observer = Verification.of(workspace, pages), Observer(workspace)
    check = ReleaseCheck(workspace, (request.experiment for request in verification.requests), rehearsal=True)
    report = verification.conclude(
        observer.observe(verification.requests), check.port_runs(check.jobs, observer), check
    )
    assert report.subject.release
    lapsed, console = report.subject.release.lapsed, Console()
    for line in (*engine_alone(report), *lapsed):
        console.line(line)
    for page in report.pages:
        console.line(f"{page.page.slug}, with a port that agrees with the engine: {shown_text(page.footnotes)}")
    console.print()
    sys.exit(bool(lapsed))
