"""The input options that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from verifier.inputs import PORT_TIMEOUT, Options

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
_PORT_OPTIONS = (
    click.option("--port", metavar="COMMAND", help="The port's runner, run as COMMAND --fields REPLAY OUT.jsonl."),
    click.option("--port-version", metavar="V", help="The release that is tried; needs --port or --checkout."),
    click.option(
        "--port-timeout",
        type=click.FloatRange(0, 86_400, min_open=True),
        default=PORT_TIMEOUT,
        metavar="SECONDS",
        help=f"The longest wait for the runner's next frame [{PORT_TIMEOUT:g}].",
    ),
)


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `options`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        options = Options(
            **{field.name: arguments.pop(field.name) for field in fields(Options) if field.name in arguments}
        )
        command(options=options, **arguments)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered


def port_options(command: Callable[..., None]) -> Callable[..., None]:
    """Goes below `input_options`, which gathers these into `options` too."""
    for option in reversed(_PORT_OPTIONS):
        command = option(command)
    return command
