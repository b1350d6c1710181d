"""The input options that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from verifier.inputs import Options

PATH = click.Path(path_type=Path)
_OPTIONS = (
    click.option("--game", type=PATH, metavar="FILE", help="The game's source."),
    click.option("--checkout", type=PATH, metavar="DIR", help="A checkout of the port: replays, clips and stats."),
    click.option("--claims", type=PATH, metavar="DIR", help="Claim files, laid over the bundled ones [./claims]."),
    click.option("--patch", type=PATH, metavar="DIR", help="GML files to lay over the game's."),
    click.option("--live", is_flag=True, help="Refuse recorded observations."),
    click.option("--no-cache", is_flag=True, help="Play everything again."),
    click.option("--jobs", type=click.IntRange(1, 1024), metavar="N", help="Processes to play in [all cores]."),
)


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `options`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        options = Options(**{field.name: arguments.pop(field.name) for field in fields(Options)})
        command(options=options, **arguments)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered
