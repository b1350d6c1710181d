"""`wikiproof migrate`: convert a claim file to format 2."""

from dataclasses import replace
from pathlib import Path

import click

from engine import InputError, read_bytes, write_atomic
from verifier.claims.keyed.lock import MAX_BYTES, SUFFIX, write_lock
from verifier.claims.keyed.migration import migrate
from verifier.claims.saving import SavedFile
from verifier.cli.options import input_options
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page
from verifier.support.console import inert


@click.command("migrate")
@click.argument("pages", nargs=-1, required=True, metavar="PAGE...")
@input_options
def command(pages: tuple[str, ...], options: Options) -> None:
    """Convert a page's claim file from format 1 to format 2, in --claims DIR or ./claims.

    Give each version of the page that the claims were accepted for, oldest first. Nothing is played. The old file, with
    its comments, is kept as SLUG.format-1.
    """
    folder = options.claims or Path("claims")
    library = Workspace(replace(options, claims=folder if folder.exists() else None)).library
    versions = [read_page(page, options.checkout) for page in pages]
    if len(slugs := sorted({page.slug for page in versions})) > 1:
        raise InputError(f"give the versions of one page; these are of {', '.join(slugs)}")
    file = SavedFile(folder / f"{slugs[0]}.yaml")
    document = library.claim_file(slugs[0])
    if document is None or document.model.format > 1:
        raise InputError(f"{pages[0]}: there is no claim file of format 1 for {slugs[0]}")
    migrated = migrate(library, document, versions)
    write_atomic(kept := file.path.with_suffix(".format-1"), read_bytes(document.path, MAX_BYTES))
    write_lock(file.path.with_suffix(SUFFIX), migrated.lock)
    file.replace(document, migrated.document)
    click.echo(inert(f"Wrote {file.path} and its lock. The old file is {kept}"))
    if migrated.dropped:
        click.echo(f"Claims that rules made were left out: {migrated.dropped}")
