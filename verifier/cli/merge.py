"""`wikiproof merge`: one report from the shards of a verification."""

import sys
from pathlib import Path

import click

from verifier.cli.options import PATH, input_options
from verifier.cli.output import Output, output_options
from verifier.inputs import Inputs, Options
from verifier.shards import merge, merged_options, read_shards
from verifier.verification import Verification


@click.command("merge")
@click.argument("folders", nargs=-1, required=True, type=PATH, metavar="SHARD...")
@click.option("--page", "pages", multiple=True, metavar="PAGE|FOLDER", help="Where the pages are here; repeatable.")
@input_options
@output_options
def command(folders: tuple[Path, ...], pages: tuple[str, ...], options: Options, output: Output) -> None:
    """Write the report from the folders of `verify --shard`.

    The pages, the game and the other files are looked for where the shards had them, unless they are given.
    """
    shards = read_shards(folders)
    verification = Verification.of(Inputs(merged_options(shards[0], options)), pages or shards[0].pages)
    sys.exit(output.publish(verification, verification.conclude(*merge(verification, shards))))
