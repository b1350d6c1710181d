"""`wikiproof phrases`: what the phrases read on a page, and where they stop."""

from pathlib import Path

import click

from engine import InputError
from verifier.claims.library import Library
from verifier.extract.phrases.reader import PhraseReader
from verifier.pipeline.gathering import gather_pages
from verifier.support.console import inert


@click.command("phrases")
@click.argument("source", metavar="PAGE")
@click.argument("footnote", type=int, required=False)
@click.option("--checkout", type=click.Path(exists=True, file_okay=False, path_type=Path), help="The port's checkout.")
@click.option("--claims", type=click.Path(exists=True, file_okay=False, path_type=Path), help="A folder of claims.")
def command(source: str, footnote: int | None, checkout: Path | None, claims: Path | None) -> None:
    """Show what phrases make of each cited clause, or why they do not read it."""
    library = Library.open(claims)
    found = gather_pages([source], library, checkout)
    if found.problems or not found.pages:
        raise InputError(*found.problems or [f"{source}: no page with footnotes"])
    for page in found.pages:
        if footnote is not None and all(note.number != footnote for note in page.footnotes):
            raise InputError(f"{page.origin}: the page has no footnote {footnote}")
        reader = PhraseReader(library, page)
        for index, sentence in enumerate(page.sentences):
            for at, clause in enumerate(sentence.clauses):
                if clause.notes and footnote in (None, *clause.notes):
                    reading, markers = reader.reading(index), "".join(f"[{note}]" for note in clause.notes)
                    click.echo(inert(f"{page.slug} {markers} {sentence.text[clause.start : clause.end].strip()}"))
                    statements = [claim.spec.about for claim in reading.claims if claim.clause == at]
                    for line in statements or [f"not read: {reading.why or 'its words state nothing'}"]:
                        click.echo(inert(f"    {line}"))
