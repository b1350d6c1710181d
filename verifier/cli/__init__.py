"""The `wikiproof` command. Each subcommand is `command` in the module of its name, imported when it is used."""

import atexit
import gc
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from engine import InputError, suggest

COMMANDS = ("verify", "check", "extract", "replay", "source", "game", "seek", "audit", "merge", "bench", "demo")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if find_spec(f"{__name__}.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(f"no command {cmd_name!r}{suggest(cmd_name, COMMANDS)}", ctx)
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Searching for garbage while modules load, and again at exit, is a fifth of a short command's time.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except InputError as error:
            problems = error.problems
        except BrokenPipeError:
            raise
        except OSError as error:
            problems = (f"{error.filename}: {error.strerror}" if error.filename else str(error),)
        for problem in problems:
            click.echo("error: " + "".join(c if c.isprintable() else repr(c)[1:-1] for c in problem), err=True)
        sys.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wikiproof")
def main() -> None:
    """Checks a game wiki's facts by playing the game."""
