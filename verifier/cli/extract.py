"""`wikiproof extract`: write and keep a page's claim file."""

import click

from engine import InputError, write_atomic
from verifier.claims.accept import accept
from verifier.cli.options import input_options
from verifier.inputs import Inputs, Options
from verifier.pages import read_page


@click.command("extract")
@click.argument("page")
@click.option("--accept", "accepting", is_flag=True, help="Accept the page's present wording.")
@input_options
def command(page: str, accepting: bool, options: Options) -> None:
    """Write or update a page's claim file."""
    inputs = Inputs(options)
    read = read_page(page, options.checkout)
    document = inputs.library.claim_file(read.slug)
    if document is None:
        raise InputError(f"{page}: there is no claim file for {read.slug}")
    if accepting:
        result = accept(document, inputs.library.entries(document), read)
        write_atomic(document.path, result.text)
        click.echo(f"Accepted {len(result.accepted)} sentences in {document.path}")
        if result.refused:
            raise InputError(*result.refused)
