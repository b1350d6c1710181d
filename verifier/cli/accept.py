"""`wikiproof accept`: accept the present wording of a page's new and stale keys."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from engine import InputError, suggest
from verifier.claims.keyed.accepting import Pending, pending
from verifier.claims.keyed.binding import KeyedPage
from verifier.claims.keyed.lock import SUFFIX
from verifier.claims.keyed.targets import plain
from verifier.claims.saving import SavedFile
from verifier.cli.options import input_options, json_option
from verifier.cli.output import words_aside
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page
from verifier.pages.model import Page
from verifier.pipeline.accepting import accept_and_play
from verifier.pipeline.earlier_wording import PageVersions, with_citations, word_diff
from verifier.reports.json_report import print_json, report_data
from verifier.support.console import Console, bold, coloured, inert
from verifier.support.document import ValidatedFile
from verifier.verdicts import Report


@click.command("accept")
@click.argument("page")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--all", "everything", is_flag=True, help="Accept every new and stale key, and audit what lacks an audit."
)
@click.option(
    "--again", is_flag=True, help="Also play the keys that are accepted already, and audit what lacks an audit."
)
@click.option("--no-audit", is_flag=True, help="Do not try changes in the cited lines.")
@input_options
@json_option
def command(
    page: str, names: tuple[str, ...], everything: bool, again: bool, no_audit: bool, options: Options, as_json: bool
) -> None:
    """Accept that claims fit the page as it is worded now, and then play and audit them.

    A NAME is a key's words or a claim's id. With none and no --all, it asks about each key on a terminal, and
    elsewhere only lists them. It writes the page's lock, in --claims DIR or ./claims.
    """
    if names and everything:
        raise click.UsageError("give names or --all, not both")
    folder = options.claims or Path("claims")
    workspace = Workspace(replace(options, claims=folder if folder.exists() else None))
    read = read_page(page, options.checkout)
    file = SavedFile(folder / f"{read.slug}.yaml")
    document = workspace.library.claim_file(read.slug)
    if document is None:
        raise InputError(f"{page}: there is no claim file for {read.slug} to accept; run `wikiproof extract` first")
    if document.model.format > 1:
        sys.exit(
            accept_keys(
                workspace, document, read, folder, names, everything, as_json=as_json, audit=not no_audit, again=again
            )
        )
    if not (names or everything):
        raise InputError(f"{document.path} is of format 1; give claims' ids or --all, or run `wikiproof migrate`")
    from verifier.cli.extract import accept_entries

    with words_aside(as_json):
        accept_entries(workspace, document, read, names, file)
    if as_json:
        print_json({"file": str(file.path)})


def accept_keys(
    workspace: Workspace,
    document: ValidatedFile[Any],
    page: Page,
    folder: Path,
    names: Sequence[str],
    everything: bool,
    judging: bool = True,
    as_json: bool = False,
    audit: bool = False,
    again: bool = False,
) -> int:
    """The exit status. Without `judging`, only known mistakes are played, and no verdict is shown."""
    keyed = workspace.library.keyed(document, page, workspace)
    history, waiting, chosen = PageVersions(page, workspace.options.checkout), pending(keyed), _named(keyed, names)
    asking = not (names or everything or as_json) and sys.stdin.isatty()
    for one in waiting:
        if names and one.found.target.name not in chosen:
            continue
        if not as_json and (not everything or one.found.changed or one.found.new):
            _show(keyed, one, history)
        if everything or (asking and click.confirm("Accept it?")):
            chosen.add(one.found.target.name)
    known = {one.target.name for one in keyed.found if any(c.remarks and c.remarks.known for c in one.claims)}
    chosen |= known if everything else set()
    path = folder / f"{page.slug}{SUFFIX}"
    played = chosen if judging else chosen & known
    if again:
        played = played | ({one.target.name for one in keyed.found} - {one.found.target.name for one in waiting})
    outcome = accept_and_play(workspace, keyed, chosen, played, path, audit, whole_page=everything or again)
    left = [one for one in waiting if one.found.target.name not in chosen]
    if as_json:
        keys = {
            "accepted": [one.found.target.name for one in waiting if one.found.target.name in chosen],
            "waiting": [{"key": one.found.target.name, "why": one.why} for one in left],
        }
        judged = outcome.report and report_data(outcome.report)
        print_json({"file": str(path), **keys, "notes": list(outcome.notes), "report": judged})
    else:
        if outcome.report and judging:
            print_verdicts(outcome.report)
        for note in outcome.notes:
            click.echo(inert(note))
        click.echo(inert(f"Accepted {len(waiting) - len(left)} keys in {path}"))
        if left:
            click.echo(f"Keys that still wait: {len(left)}. Give their words, or --all.")
    if outcome.problems:
        raise InputError(*dict.fromkeys(outcome.problems))
    verdicts = outcome.report.verdicts if outcome.report else []
    wrong = any(one.status in ("error", "fail", "stale") and not one.acknowledged for one in verdicts)
    return int(wrong or bool(left and not names))


def print_verdicts(report: Report) -> None:
    console = Console()
    for verdict in report.verdicts:
        notes = "".join(f"[{number}]" for number in verdict.footnotes)
        status = "known" if verdict.acknowledged else "caveat" if verdict.caveat else verdict.status
        said = verdict.reason if verdict.found in verdict.reason else f"{verdict.reason.rstrip('.')}. {verdict.found}"
        name = " ".join(filter(None, [verdict.id, notes]))
        console.line(coloured(f"{status:<10}", verdict.status), bold(name), f": {said}")
    for warning in (warning for page in report.pages for warning in page.warnings):
        console.line(f"warning: {warning}")
    console.print()


def _named(keyed: KeyedPage, names: Sequence[str]) -> set[str]:
    keys: dict[str, set[str]] = {}
    for found in keyed.found:
        ids = [keyed.items.name(item, found.target) for item in keyed.items.by_key[found.target.key]]
        for name in (found.target.name, found.target.key, *ids, *(claim.spec.id for claim in found.claims)):
            keys.setdefault(plain(name), set()).add(found.target.name)
    path = keyed.items.document.path
    if unknown := [name for name in names if plain(name) not in keys]:
        raise InputError(*(f"{path}: no key or claim {name!r}{suggest(plain(name), keys)}" for name in unknown))
    return {key for name in names for key in keys[plain(name)]}


def _show(keyed: KeyedPage, one: Pending, history: PageVersions) -> None:
    found, console = one.found, Console()
    console.line(bold(found.target.name), f"  {keyed.items.source(found.target)}: {one.why}")
    now = with_citations(keyed.page.sentences[found.spot[0]], [], keyed.page) if found.spot else ""
    earlier = keyed.accepted[found.target.name][-1:] if found.changed or found.new else []
    old = history.text_of(earlier[0]) if earlier else ""
    if old or now:
        console.line("    ", word_diff(old, now) if old else now)
    if found.spot and found.changed and found.spot not in keyed.clauses.matching(found.target):
        console.line("    The key's words do not pick this clause; to accept it for another, change them first.")
    console.print()
