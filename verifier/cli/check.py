"""`wikiproof check`: one page, footnote or claim, explained."""

import io
import sys
from contextlib import nullcontext, redirect_stdout
from dataclasses import replace
from functools import partial

import click

from engine import InputError
from verifier.cli.options import input_options, json_option, port_options
from verifier.extract.tags import CITATION_CLAIM_ID
from verifier.observe.bound import BoundPage, notes_of
from verifier.observe.workspace import Options, Workspace
from verifier.pages.model import Sentence
from verifier.pipeline.verification import Verification
from verifier.reports import explain
from verifier.reports.json_report import print_json, report_data
from verifier.support.console import inert
from verifier.verdicts import Report

MOST_FACTS = 4
MOST_RESULTS = 3


@click.command("check")
@click.argument("page", metavar="PAGE|SENTENCE")
@click.argument("footnote", type=int, required=False)
@click.option("--claim", metavar="ID", help="Explain this claim.")
@click.option("--cite", "cites", multiple=True, metavar="PATH:LINES", help="Check a sentence that cites these lines.")
@input_options
@port_options
@click.option("--strict", is_flag=True, help="Also fail on known mistakes and unchecked claims.")
@click.option("--watch", is_flag=True, help="Then show the run that decided it in a window.")
@json_option
def command(
    page: str,
    footnote: int | None,
    claim: str | None,
    cites: tuple[str, ...],
    options: Options,
    strict: bool,
    watch: bool,
    as_json: bool,
) -> None:
    """Explain a page's verdicts, or those of one footnote or claim.

    With --cite, the argument is a sentence. The exit status is then 0 if all its values pass, 1 if one fails, and 3 if
    that cannot be told.
    """
    if cites and (footnote is not None or claim is not None):
        raise click.UsageError("--cite takes one sentence, in quotes, and no footnote or --claim")
    if footnote is not None and claim is not None:
        raise click.UsageError("give a footnote or --claim, not both")
    workspace = Workspace(options)
    if cites:
        sys.exit(_check_sentence(workspace, cites, page, watch, as_json))
    whole = Verification.of(workspace, [page], partial(_is_asked_about, footnote, claim))
    verification = replace(whole, pages=tuple(_narrowed(bound, footnote, claim) for bound in whole.pages))
    report = verification.report()
    with redirect_stdout(io.StringIO()) if as_json else nullcontext():  # it also refuses an unknown footnote or claim
        explain(report, footnote, claim, workspace.text.sources if workspace.text else None)
    asked = _asked(report, footnote, claim)
    if as_json:
        print_json(report_data(asked))
    if verification.problems:
        raise InputError(*verification.problems)
    if watch:
        from verifier.pipeline.showing import watch_run

        watch_run(verification, asked)
    sys.exit(asked.exit_status(strict))


def _check_sentence(workspace: Workspace, cites: tuple[str, ...], sentence: str, watch: bool, as_json: bool) -> int:
    from verifier.cli.fact_output import print_listings
    from verifier.pipeline.fact_listing import about_lines
    from verifier.pipeline.lone_sentence import CANNOT_TELL, conclusion, lone_sentence, read_cites, without_commands

    citations = read_cites(workspace, cites)
    verification = lone_sentence(workspace, citations, sentence)
    report = without_commands(verification.report())
    status, reason = conclusion(report)
    if as_json:
        print_json(report_data(report) | {"conclusion": reason})
    else:
        explain(report, None, None, workspace.text.sources if workspace.text else None)
        if status == CANNOT_TELL and (listings := about_lines(workspace.fact_index, citations, sentence)):
            click.echo("These lines carry:")
            print_listings(workspace, listings[:MOST_FACTS], MOST_RESULTS)
        click.echo(inert(reason))
    if watch:
        from verifier.pipeline.showing import watch_run

        watch_run(verification, report)
    return status


def _is_asked_about(footnote: int | None, claim: str | None, sentence: Sentence, tag: str) -> bool:
    if footnote is not None:
        return footnote in notes_of(sentence)
    named = CITATION_CLAIM_ID.fullmatch(claim or "")
    return named is None or named[1] == tag


def _narrowed(bound: BoundPage, footnote: int | None, claim: str | None) -> BoundPage:
    """Only the sentences that were asked about are played. What belongs to no sentence needs the whole page."""
    only = {index for index, sentence in bound.sentences.items() if footnote in notes_of(sentence)}
    for binding in bound.bindings:
        if binding.sentence is not None and any(one.spec.id == claim for one in binding.entry.claims):
            only.add(binding.sentence)
    if footnote is not None and footnote not in bound.citations and not only:
        known = (
            f"its footnotes are {min(bound.citations)} to {max(bound.citations)}" if bound.citations else "it has none"
        )
        raise InputError(f"{bound.page.origin}: the page has no footnote {footnote}: {known}")
    return replace(bound, only=frozenset(only) or None)


def _asked(report: Report, footnote: int | None, claim: str | None) -> Report:
    pages = []
    for page in report.pages:
        claims = tuple(c for c in page.claims if footnote in (None, *c.footnotes) and claim in (None, c.id))
        notes = tuple(n for n in page.footnotes if footnote in (None, n.number) and claim in (None, *n.claims))
        pages.append(replace(page, claims=claims, footnotes=notes))
    return replace(report, pages=tuple(pages))
