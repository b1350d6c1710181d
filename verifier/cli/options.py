"""The input options that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from verifier.observe.workspace import PORT_TIMEOUT, Options
from verifier.pipeline.config import Config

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
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
rules_option = click.option(
    "--rules/--no-rules", default=True, help="Compare unclaimed values with the facts that they cite."
)


def sentences_for_rules(rules: bool) -> Callable[..., bool] | None:
    """What `Verification.of` takes as `wanted`: every sentence, or none."""
    return None if rules else lambda *_: False


def current_config() -> Config | None:
    return click.get_current_context().find_object(Config)


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `options`. A wikiproof.toml fills in its `page` or `pages`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        if config := current_config():
            arguments |= _wiki_pages(config, arguments)
        options = Options(
            **{field.name: arguments.pop(field.name) for field in fields(Options) if field.name in arguments}
        )
        if "page" in arguments or (arguments.get("pages") and "folders" not in arguments):  # a merge has the shards'
            options = options.for_pages(arguments.get("pages") or [arguments["page"]])
        command(options=options, **arguments)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered


def _wiki_pages(config: Config, arguments: dict[str, Any]) -> dict[str, Any]:
    """A slug stands for the wiki's page, and no page for all of them."""
    if "page" in arguments and not arguments.get("cites"):
        return {"page": config.page_source(arguments["page"])}
    if arguments.get("pages"):
        return {"pages": tuple(map(config.page_source, arguments["pages"]))}
    name = click.get_current_context().command.name
    if name == "audit" or arguments.get("record"):  # they work on written claims
        claimed = [
            file for slug, file in config.page_files().items() if (config.claims_folder / f"{slug}.yaml").exists()
        ]
        return {"pages": tuple(map(str, claimed or config.pages))}
    return {"pages": tuple(map(str, config.pages))} if name == "verify" else {}


def port_options(command: Callable[..., None]) -> Callable[..., None]:
    """Goes below `input_options`, which gathers these into `options` too."""
    for option in reversed(_PORT_OPTIONS):
        command = option(command)
    return command
