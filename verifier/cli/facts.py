"""`wikiproof facts`: say what the game does."""

import sys
from dataclasses import replace

import click

from verifier.cli.options import input_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.fact_sheet import answers, record
from verifier.support.console import inert


@click.command("facts")
@click.argument("thing")
@click.argument("names", nargs=-1, metavar="[FACT]...")
@click.option("--only", metavar="TEXT", multiple=True, help="Only results whose statement holds this text.")
@click.option("--lines", is_flag=True, help="Also print the lines that carry each result.")
@click.option("--record", "recording", is_flag=True, help="With `all` for THING: play these facts and record them.")
@input_options
def command(
    thing: str, names: tuple[str, ...], only: tuple[str, ...], lines: bool, recording: bool, options: Options
) -> None:
    """Say what the game does, with no sentence to check.

    THING is a name that the wiki uses, an object, or `all`.
    """
    if recording and (thing != "all" or only):
        raise click.UsageError("a fact is recorded whole: `wikiproof facts all FACT --record`")
    workspace = Workspace(replace(options, live=True) if recording else options)
    facts = workspace.library.facts
    slug = "" if thing == "all" else facts.things.named(thing).slug
    problems = False
    for name in names or facts.names:
        wanted = (one for one in facts.measurements(name, slug) if all(text in str(one.results[0]) for text in only))
        found = answers(workspace, wanted)
        if recording:
            click.echo(f"Recorded {len(found):,} results in {record(workspace, name, found)}")
            continue
        for answer in found:
            problems |= bool(answer.problem)
            click.echo(inert(f"{answer.result}  {answer.sentence or 'Not measured: ' + answer.problem}"))
            if lines:
                carriers = answer.observed.observation.carriers.items()
                click.echo("    " + " ".join(f"{path}:{numbers}" for path, numbers in carriers))
    sys.exit(int(problems))
