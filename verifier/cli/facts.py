"""`wikiproof facts`: say what the game does."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace

import click

from engine import InputError
from verifier.cli.fact_output import answer_json, fact_json, print_fact, print_listings
from verifier.cli.options import input_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.fact_listing import FactListing, about_lines, about_thing, usual_first
from verifier.pipeline.fact_sheet import answers, record
from verifier.pipeline.lone_sentence import read_cites
from verifier.support.console import inert

MOST_RESULTS = 4
MOST_FACTS = 8


@click.command("facts")
@click.argument("thing", required=False)
@click.argument("names", nargs=-1, metavar="[FACT]...")
@click.option("--cite", "cites", multiple=True, metavar="PATH:LINES", help="The facts that these lines carry.")
@click.option("--only", metavar="TEXT", multiple=True, help="Only results whose full name holds this text.")
@click.option("--lines", is_flag=True, help="Print every line that carries each result.")
@click.option("--json", "as_json", is_flag=True, help="Print every result as JSON.")
@click.option("--record", "recording", is_flag=True, help="With `all` for THING: play these facts and record them.")
@input_options
def command(
    thing: str | None,
    names: tuple[str, ...],
    cites: tuple[str, ...],
    only: tuple[str, ...],
    lines: bool,
    as_json: bool,
    recording: bool,
    options: Options,
) -> None:
    """Say what the game does, with no sentence to check.

    THING is a name that the wiki uses, an object, or `all`. With no THING and no --cite, the facts are listed.
    """
    if recording and (thing != "all" or only or cites):
        raise click.UsageError("a fact is recorded whole: `wikiproof facts all FACT --record`")
    workspace = Workspace(replace(options, live=True) if recording else options)
    facts = workspace.library.facts
    chosen = [facts.named(name) for name in names or facts.names]
    if recording:
        for name in names or facts.names:
            found = answers(workspace, facts.measurements(name))
            click.echo(f"Recorded {len(found):,} results in {record(workspace, name, found)}")
        return
    if thing is None and not cites:
        if as_json:
            click.echo(json.dumps({"facts": list(map(fact_json, chosen))}, indent=1))
        for fact in () if as_json else chosen:
            print_fact(fact)
        return
    slug = "" if thing in (None, "all") else facts.things.named(thing or "").slug
    if cites:
        listings = [
            one for one in about_lines(workspace.fact_index, read_cites(workspace, cites)) if one.fact in chosen
        ]
    else:
        listings = [about_thing(fact, slug) for fact in chosen]
    listings = [one for one in (_narrowed(one, slug, only) for one in listings) if one.names]
    if names and not listings and not cites:
        measured_for = f"; `{names[0]}` is for {', '.join(chosen[0].spec.for_)}"
        raise InputError(f"no result of {', '.join(names)} fits {thing}{'' if only else measured_for}")
    # Playing a whole fact is slow, so that has to be asked for.
    played = bool(names) or workspace.live
    skipped = [one.fact.name for one in listings if not played and one.fact.name not in workspace.fact_index.recorded]
    listings = [one for one in listings if one.fact.name not in skipped]
    if as_json:
        measured = _print_json(workspace, listings, skipped, lines)
    elif names or only:
        measured = print_listings(workspace, listings, None, lines)
    else:
        measured = _print_summary(workspace, listings, slug, bool(cites), lines)
    if skipped and not as_json:
        click.echo(inert(f"Not recorded, and played when named: {', '.join(skipped)}"))
    if not (listings or skipped or as_json):
        click.echo("These lines carry no such recorded fact." if cites else "No fact is about that.")
    sys.exit(int(not measured))


def _narrowed(listing: FactListing, thing: str, only: Sequence[str]) -> FactListing:
    names = (name for name in listing.names if thing in ("", name.call.thing, *dict(name.call.choices).values()))
    return replace(listing, names=tuple(name for name in names if all(text in str(name) for text in only)))


def _print_summary(workspace: Workspace, listings: Sequence[FactListing], thing: str, cited: bool, lines: bool) -> bool:
    shown = listings[:MOST_FACTS] if cited else [usual_first(listing, thing) for listing in listings]
    measured = print_listings(workspace, shown, MOST_RESULTS, lines)
    if rest := listings[len(shown) :]:
        click.echo(inert(f"Less specific to these lines: {', '.join(one.fact.name for one in rest)}"))
    if listings:
        click.echo(f"For all of one fact: wikiproof facts {thing or 'all'} FACT{' --cite PATH:LINES' if cited else ''}")
    return measured


def _print_json(workspace: Workspace, listings: Sequence[FactListing], skipped: Sequence[str], lines: bool) -> bool:
    results = [
        answer_json(workspace, listing.fact, answer, lines)
        for listing in listings
        for answer in answers(workspace, listing.measurements())
    ]
    click.echo(json.dumps({"results": results, "not_recorded": list(skipped)}, indent=1))
    return not any(result["problem"] for result in results)
