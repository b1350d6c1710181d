"""`wikiproof extract`: write and keep a page's claim file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from engine import InputError, suggest, write_atomic
from verifier.claims.accept import accept
from verifier.claims.binding import bind
from verifier.claims.document import Document, read_document
from verifier.claims.schema import ClaimFile
from verifier.cli.options import input_options
from verifier.console import inert
from verifier.extract.entries import claim_file_text
from verifier.extract.extractor import Extractor
from verifier.extract.merging import drop_untouched, merge
from verifier.inputs import Inputs, Options
from verifier.pages import read_page
from verifier.pages.model import Page


@click.command("extract")
@click.argument("page")
@click.option("--accept", "accepting", is_flag=True, help="Accept the page's present wording, and add nothing.")
@click.option("--claim", "only", multiple=True, metavar="ID", help="Accept only the sentences with these claims.")
@input_options
def command(page: str, accepting: bool, only: tuple[str, ...], options: Options) -> None:
    """Write or update a page's claim file, in --claims DIR or ./claims.

    What an editor wrote is kept. After a change of wording the stale claims are shown, and stay stale until --accept.
    """
    if only and not accepting:
        raise click.UsageError("--claim goes with --accept")
    folder = options.claims or Path("claims")
    inputs = Inputs(replace(options, claims=folder if folder.exists() else None))
    read = read_page(page, options.checkout)
    path, document = folder / f"{read.slug}.yaml", inputs.library.claim_file(read.slug)
    if accepting and document is None:
        raise InputError(f"{page}: there is no claim file for {read.slug} to accept; run `wikiproof extract` first")
    # A bundled file is read where it is, and written to the user's folder.
    document = document or read_document(path, ClaimFile, claim_file_text(read.slug, []))
    if accepting:
        _accept(inputs, document, read, only, path)
    else:
        _extract(inputs, document, read, path)


def _extract(inputs: Inputs, document: Document[ClaimFile], page: Page, path: Path) -> None:
    extractor = Extractor(inputs)
    if extractor.lacking:
        raise InputError(f"the rules cannot be applied: {extractor.lacking}")
    merged = merge(document, inputs.library.entries(document), page, extractor)
    entries = inputs.library.entries(read_document(path, ClaimFile, merged.text))
    write_atomic(path, merged.text)
    claims = [claim.spec for entry in entries for claim in entry.claims if claim.spec.extracted]
    drafts = sum(bool(claim.unchecked) for claim in claims)
    click.echo(f"{path}: entries added {merged.added}, renewed {merged.renewed}, kept {merged.kept}")
    click.echo(f"Extracted claims: {len(claims) - drafts}. Drafts: {drafts}.")
    stale = [binding for binding in bind(page, entries) if binding.stale]
    for binding in stale:
        names = ", ".join(claim.spec.id for claim in binding.entry.claims) or "no claim"
        now = "no sentence is like it now" if binding.sentence is None else page.sentences[binding.sentence].text
        click.echo(inert(f"stale  {binding.entry.source}: {names}"))
        click.echo(f"       {inert('not accepted yet' if binding.entry.spec.find else now)}")
    if stale:
        click.echo("Review these, then run the command again with --accept, and --claim ID to choose.")
        raise SystemExit(1)


def _accept(inputs: Inputs, document: Document[ClaimFile], page: Page, only: Sequence[str], path: Path) -> None:
    entries = inputs.library.entries(document)
    known = [claim.spec.id for entry in entries for claim in entry.claims]
    if unknown := [name for name in only if name not in known]:
        raise InputError(*(f"{document.path}: no claim {name!r}{suggest(name, known)}" for name in unknown))
    # A rule read the old words, so its untouched claims are made again from the new ones and not carried over.
    stale = {id(binding.entry.spec) for binding in bind(page, entries) if binding.stale}
    chosen = [n for n, entry in enumerate(entries) if not only or any(claim.spec.id in only for claim in entry.claims)]
    text, dropped = drop_untouched(document, [n for n in chosen if id(entries[n].spec) in stale])
    document = read_document(document.path, ClaimFile, text)
    result = accept(document, inputs.library.entries(document), page, only)
    text = result.text
    if dropped:
        extractor, document = Extractor(inputs), read_document(path, ClaimFile, text)
        if extractor.lacking:
            raise InputError(f"extracted claims cannot be made again: {extractor.lacking}")
        text = merge(document, inputs.library.entries(document), page, extractor).text
    write_atomic(path, text)
    click.echo(f"Accepted {len(result.accepted) + dropped} sentences in {path}")
    for entry in result.gone:
        click.echo(inert(f"{entry.source}: its sentence is gone, so it is now `optional`"))
    if result.refused:
        raise InputError(*result.refused)
