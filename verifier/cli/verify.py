"""`wikiproof verify`: judge whole pages, and write the report."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import click

from verifier.api import make_observer, verify_pages
from verifier.cli.options import input_options, port_options, rules_option, sentences_for_rules
from verifier.cli.output import Output, output_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification
from verifier.reports import Changes, print_report
from verifier.reports.wording import plural
from verifier.support.console import inert
from verifier.verdicts import Report

MAX_SHARDS = 1024


@click.command("verify")
@click.argument("pages", nargs=-1, metavar="[PAGE|FOLDER]...")
@input_options
@port_options
@output_options
@rules_option
@click.option("--changed", metavar="REF", help="Check only what differs from this git revision.")
@click.option("--record", is_flag=True, help="Keep the observations beside the claims.")
@click.option("--shard", metavar="I/N", help="Play only this share, and write it to --out for `wikiproof merge`.")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
def command(
    pages: tuple[str, ...],
    options: Options,
    output: Output,
    rules: bool,
    changed: str | None,
    record: bool,
    shard: str | None,
    scheduler: str | None,
) -> None:
    """Give each footnote of the pages a verdict.

    A page is a file, a folder, a URL or - for standard input. With none, those that wikiproof.toml names are
    checked, or else the recorded ones.
    """
    if record and (shard is not None or options.release):
        raise click.UsageError("--record keeps the engine's observations, so it takes no --shard or port")
    if changed is not None:
        if record or shard is not None or options.release or output.badges:
            raise click.UsageError(
                "--changed checks a part of the wiki, so it takes no --record, --shard, --badges or port"
            )
        sys.exit(_verify_change(pages, options, output, rules, changed, scheduler))
    if shard is not None:
        _play_shard(pages, options, rules, shard, scheduler, output.out)
        return
    report, recordings = verify_pages(pages, options, output.publisher, rules, scheduler, record)
    for path in recordings:
        click.echo(f"Recorded {path}", err=output.as_json)
    sys.exit(report.exit_status(output.strict))


def _verify_change(
    pages: tuple[str, ...], options: Options, output: Output, rules: bool, revision: str, scheduler: str | None
) -> int:
    """The files hold the whole of each page that was touched; the terminal, only what is new on it."""
    from verifier.pipeline.changed import exit_status, find_change, only_new

    workspace, wanted = Workspace(options), sentences_for_rules(rules)
    change = find_change(workspace, pages, revision, wanted)
    verification = Verification.of(workspace, change.sources, wanted) if change.sources else Verification(workspace, ())
    report = verification.report(make_observer(workspace, scheduler))
    before = change.before or replace(report, pages=())
    new = only_new(report, before)

    def show(_: Report, changes: Changes | None) -> None:
        click.echo(f"Checked {plural(len(report.pages), 'page')} that the change from {inert(revision)} touches.")
        if new.verdicts:
            print_report(new, changes and replace(changes, new=()), output.verbose, output.out)
        else:
            click.echo("No verdict is different.")

    (output.publisher if output.as_json else output.publisher.printing(show)).publish(verification, report, before)
    return exit_status(new, output.strict)


def _play_shard(
    pages: tuple[str, ...], options: Options, rules: bool, share: str, scheduler: str | None, out: Path
) -> None:
    from verifier.pipeline.shards import play_shard, shard_file

    match = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", share.strip())
    if not (match and 1 <= int(match[1]) <= int(match[2]) <= MAX_SHARDS):
        raise click.UsageError(f"--shard takes I/N, such as 1/4, with I from 1 to N and N at most {MAX_SHARDS:,}")
    number, count = int(match[1]), int(match[2])
    shard_file(out, number, count).unlink(missing_ok=True)  # a run that breaks must leave nothing to merge
    workspace = Workspace(options)
    verification = Verification.of(workspace, pages, sentences_for_rules(rules))
    click.echo(play_shard(verification, pages, number, count, make_observer(workspace, scheduler), out))
