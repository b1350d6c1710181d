"""`wikiproof merge`: one report from the shards of a verification."""

import os
import sys
from dataclasses import replace
from pathlib import Path

import click

from verifier.cli.options import PATH, current_config, input_options, rules_option, sentences_for_rules
from verifier.cli.output import Output, output_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.shards import merge, merged_options, read_shards
from verifier.pipeline.verification import Verification


@click.command("merge")
@click.argument("folders", nargs=-1, required=True, type=PATH, metavar="SHARD...")
@click.option("--page", "pages", multiple=True, metavar="PAGE|FOLDER", help="Where the pages are here; repeatable.")
@input_options
@output_options
@rules_option
def command(folders: tuple[Path, ...], pages: tuple[str, ...], options: Options, output: Output, rules: bool) -> None:
    """Write the report from the folders of `verify --shard`.

    The pages, the game and the other files are looked for where the shards had them, unless they are given. If
    the pages are not there, wikiproof.toml says where they all are.
    """
    shards = read_shards(folders)
    if (config := current_config()) and not any(map(_is_here, shards[0].pages or ["."])):
        pages = pages or tuple(map(str, config.pages))
        options = replace(
            options,
            game=options.game or config.default_game,
            checkout=options.checkout or config.checkout,
            claims=options.claims or config.default_claims,
        )
    workspace = Workspace(merged_options(shards[0], options))
    verification = Verification.of(workspace, pages or shards[0].pages, sentences_for_rules(rules))
    sys.exit(output.publish(verification, verification.conclude(*merge(verification, shards))))


def _is_here(page: str) -> bool:
    return "://" in page or os.path.exists(page)
