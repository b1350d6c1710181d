"""`wikiproof extract`: write and keep a page's claim file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from engine import InputError, suggest
from verifier.claims.accept import accept, is_chosen
from verifier.claims.binding import bind, covered_clauses
from verifier.claims.keyed.draft import Likely, open_clauses, with_open_keys, yaml_key
from verifier.claims.library import read_claim_file
from verifier.claims.saving import Edits, SavedFile
from verifier.claims.schema import ClaimFile
from verifier.cli.options import input_options
from verifier.extract.citation.reader import CitationReader
from verifier.extract.entries import empty_claim_file
from verifier.extract.merging import drop_untouched, with_drafts
from verifier.extract.phrases.reader import PhraseReader
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page
from verifier.pages.model import Page
from verifier.pipeline.page_binding import automatic_bindings, bind_page
from verifier.pipeline.verification import Verification
from verifier.support.console import inert
from verifier.support.document import ValidatedFile, read_document


@click.command("extract")
@click.argument("page")
@click.option("--accept", "accepting", is_flag=True, help="Accept the page's present wording, and add nothing.")
@click.option("--claim", "only", multiple=True, metavar="ID", help="Accept only the sentences with these claims.")
@click.option("--list", "listing", is_flag=True, help="Print the clauses that have no claim, and write nothing.")
@click.option("--format", "version", type=click.IntRange(1, 2), default=2, help="The format of a new file [2].")
@input_options
def command(page: str, accepting: bool, only: tuple[str, ...], listing: bool, version: int, options: Options) -> None:
    """Write or update a page's claim file, in --claims DIR or ./claims.

    It adds a key for each clause that has none, and keeps what an editor wrote. To a file of format 1 it adds a
    draft for each sentence that has a value, and it shows the entries that are stale.
    """
    if only and not accepting:
        raise click.UsageError("--claim goes with --accept")
    folder = options.claims or Path("claims")
    workspace = Workspace(replace(options, claims=folder if folder.exists() else None))
    read = read_page(page, options.checkout)
    file = SavedFile(folder / f"{read.slug}.yaml")
    document = workspace.library.claim_file(read.slug)
    if listing:
        _list(workspace, read)
        return
    if accepting and document is None:
        raise InputError(f"{page}: there is no claim file for {read.slug} to accept; run `wikiproof extract` first")
    if accepting and document and document.model.format > 1:
        from verifier.cli.accept import accept_keys

        accept_keys(workspace, document, read, folder, only, everything=not only, judging=False)
        return
    if (document.model.format if document else version) > 1:
        _draft(workspace, document, read, file)
        return
    # A bundled file is read where it is, and written to the user's folder.
    document = document or read_document(Path(file.path.name), ClaimFile, empty_claim_file(read.slug))
    if accepting:
        accept_entries(workspace, document, read, only, file)
    else:
        _extract(workspace, document, read, file)


def _list(workspace: Workspace, page: Page) -> None:
    bindings = bind_page(workspace, page, lambda *_: False).bindings
    found = list(open_clauses(page, covered_clauses(page, bindings), _likely(workspace, page)))
    for one in found:
        notes = "".join(f"[{number}]" for number in one.notes)
        click.echo(inert(f"{yaml_key(one.key)}:"))
        click.echo(inert(f"    {one.section} > {one.text} {notes}".rstrip()))
        if one.comment:
            click.echo(inert(f"    {one.comment}"))
    click.echo(f"Clauses with no claim: {len(found)}. With a footnote: {sum(bool(one.notes) for one in found)}.")


def _draft(workspace: Workspace, document: ValidatedFile[Any] | None, page: Page, file: SavedFile) -> None:
    document = document or read_claim_file(Path(file.path.name), f"format: 2\npage: {page.slug}\nclaims:\n")
    bindings = workspace.library.bind(document, page)
    covered = covered_clauses(page, [*bindings, *automatic_bindings(workspace, page, bindings)])
    text, added = with_open_keys(document, page, covered, _likely(workspace, page))
    file.replace(document, read_claim_file(file.path, text))
    click.echo(inert(f"{file.path}: keys added {added}. Write their items, then run: wikiproof accept PAGE"))


def _extract(workspace: Workspace, document: ValidatedFile[ClaimFile], page: Page, file: SavedFile) -> None:
    edited, added = _with_drafts(workspace, document, page, file)
    entries = workspace.library.entries(edited)
    file.replace(document, edited)
    click.echo(f"{file.path}: drafts added {added}, entries kept {len(entries) - added}")
    stale = [binding for binding in bind(page, entries) if binding.stale]
    for binding in stale:
        names = ", ".join(claim.spec.id for claim in binding.entry.claims) or "no claim"
        now = "no sentence is like it now" if binding.sentence is None else page.sentences[binding.sentence].text
        click.echo(inert(f"stale  {binding.entry.source}: {names}"))
        click.echo(f"       {inert('not accepted yet' if binding.entry.spec.find else now)}")
    if stale:
        click.echo("Review these, then run the command again with --accept, and --claim ID to choose.")
        raise SystemExit(1)


def _with_drafts(
    workspace: Workspace, document: ValidatedFile[ClaimFile], page: Page, file: SavedFile
) -> tuple[ValidatedFile[ClaimFile], int]:
    tags = PhraseReader(workspace.library, page).tags
    text, added = with_drafts(document, workspace.library.entries(document), page, tags)
    return read_document(file.path, ClaimFile, text), added


def _likely(workspace: Workspace, page: Page) -> Likely:
    return CitationReader(workspace.fact_index, PhraseReader(workspace.library, page)).likely


def accept_entries(
    workspace: Workspace, document: ValidatedFile[ClaimFile], page: Page, only: Sequence[str], file: SavedFile
) -> None:
    entries = workspace.library.entries(document)
    known = [claim.spec.id for entry in entries for claim in entry.claims]
    if unknown := [name for name in only if name not in known]:
        raise InputError(*(f"{document.path}: no claim {name!r}{suggest(name, known)}" for name in unknown))
    # No editor has read the untouched claims that a tool made for the old words, so drafts take their place.
    stale = {one.entry.number for one in bind(page, entries) if one.stale and is_chosen(one.entry, only)}
    text, dropped = drop_untouched(document, stale)
    edited = read_document(document.path, ClaimFile, text)
    result = accept(edited, workspace.library.entries(edited), page, only)
    edited, notes = _without_lapsed(workspace, result.document, page, only)
    if dropped:
        edited, _ = _with_drafts(workspace, edited, page, file)
    workspace.library.entries(edited)  # raises, before anything is written, if the edits left a fault
    file.replace(document, edited)
    click.echo(f"Accepted {result.accepted + dropped} sentences in {file.path}")
    for note in [*result.notes, *notes]:
        click.echo(inert(note))
    if result.refused:
        raise InputError(*result.refused)


def _without_lapsed(
    workspace: Workspace, document: ValidatedFile[ClaimFile], page: Page, only: Sequence[str]
) -> tuple[ValidatedFile[ClaimFile], list[str]]:
    """Judges the sentences that have acknowledgements, and removes those that no longer apply. Says what it did."""
    entries = workspace.library.entries(document)
    bindings = bind(page, entries)
    sentences = frozenset(
        binding.sentence
        for binding in bindings
        if binding.sentence is not None and is_chosen(binding.entry, only)
        if binding.entry.spec.miscited or any(claim.spec.acknowledged for claim in binding.entry.claims)
    )
    if not sentences:
        return document, []
    bound = replace(bind_page(workspace, page), bindings=tuple(bindings), only=sentences)
    verification = Verification(workspace, (bound,))
    (verdicts,) = verification.judge(verification.observe()).pages
    edits, notes = Edits(document), []
    miscited = {entry.number: dict(entry.spec.miscited) for entry in entries}
    for mistake in verdicts.known_mistakes:
        path = ("sentences", mistake.entry)
        if mistake.applies or not is_chosen(entries[mistake.entry], only):
            continue
        if mistake.applies is None or workspace.modified:
            lacking = "the game is a modified one" if workspace.modified else "there is no evidence to judge it by"
            notes.append(f"{mistake.source}: kept {mistake.name}, since {lacking}; check --game and --checkout")
            continue
        if mistake.claim:
            index = [claim.spec.id for claim in entries[mistake.entry].claims].index(mistake.claim)
            edits.set((*path, "claims", index), {"acknowledged": None})
        else:
            del miscited[mistake.entry][mistake.citation]
            edits.set(path, {"miscited": miscited[mistake.entry]})
        notes.append(f"{mistake.source}: removed {mistake.name}, which no longer applies")
    return edits.apply(), notes
