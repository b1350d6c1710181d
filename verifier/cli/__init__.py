"""The `wikiproof` command. Each subcommand is `command` in the module of its name, imported when it is used."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Any

import click

from engine import InputError, suggest
from verifier.pipeline.config import find_config
from verifier.support.console import Console

COMMANDS = (
    "init",
    "verify",
    "check",
    "fix",
    "facts",
    "phrases",
    "extract",
    "accept",
    "migrate",
    "try",
    "replay",
    "source",
    "game",
    "seek",
    "witnesses",
    "audit",
    "merge",
    "bench",
    "demo",
)
INTERRUPTED = 130  # as a shell reports it; click would give 1, which says that a claim failed


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(f"no command {cmd_name!r}{suggest(cmd_name, COMMANDS)}", ctx)
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Searching for garbage while modules load, and again at exit, is a fifth of a short command's time.
        # A wiki's claims and verdicts are a million objects, which a lower threshold would search again and again.
        gc.set_threshold(250_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except InputError as error:
            problems = error.problems
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            sys.exit(INTERRUPTED)
        except BrokenPipeError:
            raise
        except OSError as error:
            problems = (f"{error.filename}: {error.strerror}" if error.filename else str(error),)
        console = Console()
        for problem in problems:
            console.line(f"error: {problem}")
        console.print(err=True)
        sys.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wikiproof")
@click.pass_context
def main(context: click.Context) -> None:
    """Checks a game wiki's facts by playing the game.

    Commands take their defaults from the nearest wikiproof.toml, which `wikiproof init` writes.
    """
    name = context.invoked_subcommand
    if name is None or name in ("init", "demo") or (config := find_config()) is None:
        return
    claims = config.claims_folder if name in ("extract", "accept", "migrate") else config.default_claims
    paths = {"game": config.default_game, "checkout": config.checkout, "claims": claims}
    if name == "merge":  # the shards' own paths come first
        paths = {}
    context.obj = config
    context.default_map = {name: {"rules": config.rules} | {key: path for key, path in paths.items() if path}}
