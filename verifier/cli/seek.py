"""`wikiproof seek`: find seeds whose level meets a condition."""

import re
import sys
from itertools import islice
from pathlib import Path

import click

from engine import InputError, write_atomic
from verifier.claims.schema import MAX_SEEDS
from verifier.cli.options import PATH, current_config, input_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.seek import SeedSearch


@click.command("seek")
@click.argument("condition")
@click.option("--scene", default="level", metavar="NAME", help="The scene that is played on each seed [level].")
@click.option("--with", "given", multiple=True, metavar="NAME=VALUE", help="A variable of the scene.")
@click.option("--count", type=click.IntRange(1, MAX_SEEDS), default=3, metavar="N", help="Seeds to find [3].")
@click.option("--seeds", type=click.IntRange(1, MAX_SEEDS), default=2_000, metavar="N", help="Seeds to try [2000].")
@click.option("--name", metavar="NAME", help="What the scene or replay is called [seed-N].")
@click.option("--out", type=PATH, metavar="FILE", help="Where it is written, or - [replays/NAME.yaml or .txt].")
@input_options
def command(
    condition: str,
    scene: str,
    given: tuple[str, ...],
    count: int,
    seeds: int,
    name: str | None,
    out: Path | None,
    options: Options,
) -> None:
    """Find seeds on which a GML condition holds when a scene ends, and write a scene for the first.

    A scene that is only key presses, such as first-level, gives a replay instead. The exit status is 1 if no seed does.
    """
    if bad := [pair for pair in given if not re.fullmatch(r"[A-Za-z_]\w*=.+", pair)]:
        raise click.UsageError(f"--with takes NAME=VALUE, not {bad[0][:100]!r}")
    if name is not None and not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,99}", name):
        raise click.UsageError("--name takes lower-case letters, digits and hyphens")
    search = SeedSearch(Workspace(options), condition, scene, dict(pair.split("=", 1) for pair in given))
    piped = str(out) == "-"
    found = []
    for seed in islice(search.seeds(seeds), count):
        found.append(seed)
        click.echo(f"seed {seed}", err=piped)
    if not found:
        click.echo(f"None of {seeds:,} seeds meets the condition.", err=piped)
        sys.exit(1)
    name = name or f"seed-{found[0]}".replace("--", "-minus-")
    text = search.replay_text(found[0]) if search.replayable else search.scene_text(name, found[0])
    if piped:
        click.echo(text, nl=False)
        return
    config = current_config()
    folder = (options.claims or (config.claims_folder if config else Path("claims"))).parent / "replays"
    out = out or folder / (name + (".txt" if search.replayable else ".yaml"))
    if out.exists() and out.read_bytes() != text.encode():
        raise InputError(f"{out}: there is a file of that name already; give another --name or --out")
    write_atomic(out, text)
    click.echo(f"Wrote the {'replay' if search.replayable else f'scene `{name}` to'} {out}")
