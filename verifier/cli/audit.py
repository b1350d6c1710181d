"""`wikiproof audit`: the check on the checks."""

import sys
from collections import Counter
from dataclasses import replace

import click

from engine import InputError
from verifier.cli.options import input_options, json_option
from verifier.cli.output import words_aside
from verifier.game.gamefile import NO_GAME
from verifier.observe.bound import notes_of
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.audit.survey import TRIES, Audited, audit
from verifier.pipeline.verification import Verification
from verifier.reports.json_report import print_json
from verifier.reports.wording import plural
from verifier.support.console import Console, bold, coloured, dim
from verifier.verdicts import Status

_WORDS: dict[str, tuple[str, Status]] = {
    "fails": ("sensitive", "pass"),
    "breaks": ("breaks", "stale"),
    "unnoticed": ("unnoticed", "fail"),
}


@click.command("audit")
@click.argument("pages", nargs=-1, metavar="[PAGE|FOLDER]...")
@input_options
@click.option("--footnote", "notes", type=int, multiple=True, metavar="N", help="Audit only this one; repeatable.")
@click.option("--tries", type=click.IntRange(1), default=TRIES, metavar="N", help="Changes to try on a citation [12].")
@click.option("--every", is_flag=True, help="Try every change on every claim, and do not stop at the first noticed.")
@click.option("--at-least", type=click.IntRange(0, 100), default=90, metavar="PERCENT", help="The pass mark [90].")
@json_option
def command(
    pages: tuple[str, ...],
    options: Options,
    notes: tuple[int, ...],
    tries: int,
    every: bool,
    at_least: int,
    as_json: bool,
) -> None:
    """Change the cited lines, play again, and list the claims that go on passing.

    Numbers, strings and conditions are changed, and statements dropped, one at a time. The exit status is 1 when too
    few citations are sensitive: when a change to them makes one of their claims fail.
    """
    workspace = Workspace(options)
    if workspace.game is None:
        raise InputError(NO_GAME)
    whole = Verification.of(workspace, pages)
    bound = whole.pages
    if notes:
        bound = tuple(
            replace(page, only=frozenset(n for n, s in page.sentences.items() if {*notes} & {*notes_of(s)}))
            for page in bound
        )
    found: list[Audited] = []
    for one in audit(Verification(workspace, bound), notes, None if every else tries, every):
        console = Console()
        if not found or found[-1].page != one.page:
            console.line(bold(one.page))
        _show(console, one)
        with words_aside(as_json):
            console.print()
        found.append(one)
    console = Console()
    counts = Counter(one.effect for one in found)
    share = 100 * counts["fails"] // max(len(found), 1)
    console.line(
        f"{counts['fails']} of {plural(len(found), 'source citation')} are sensitive ({share}%). ",
        f"Changes only break the runs of {counts['breaks']}, and go unnoticed in {counts['unnoticed']}.",
    )
    for note in whole.passed_over:
        console.line(dim(note))
    with words_aside(as_json):
        console.print()
    if as_json:
        print_json({"citations": list(map(_data, found)), "sensitive_percent": share})
    if whole.problems:
        raise InputError(*whole.problems)
    sys.exit(int(not found or share < at_least))


def _data(one: Audited) -> dict[str, object]:
    return {
        "page": one.page,
        "footnote": one.note.number,
        "cites": one.note.citation.key,
        "result": _WORDS[one.effect][0],
        "possible": one.possible,
        "changes": [{"line": r.mutant.line, "what": r.mutant.what, "claims": dict(r.effects)} for r in one.results],
        "obstacle": one.obstacle or None,
    }


def _show(console: Console, one: Audited) -> None:
    word, colour = _WORDS[one.effect]
    tried = dim(f"  ({len(one.results)} of {plural(one.possible, 'change')} tried)")
    console.line(f"{one.note.number:>4}  ", coloured(f"{word:<9}", colour), f"  {one.note.citation.key}", tried)
    for result in one.results:
        noticed = [f"{claim} {effect}" for claim, effect in result.effects.items() if effect != "unnoticed"]
        unnoticed = "unnoticed" if result.effects else "no run reaches it"
        console.line(" " * 8, f"line {result.mutant.line}, {result.mutant.what}: {', '.join(noticed) or unnoticed}")
    if one.unmoved or one.obstacle:
        console.line(" " * 8, one.obstacle or f"went on passing: {', '.join(one.unmoved)}")
