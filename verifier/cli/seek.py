"""`wikiproof seek`: find seeds whose level meets a condition, or the keys that play a route."""

import re
import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine import InputError, write_atomic
from verifier.claims.schema import MAX_SEEDS
from verifier.cli.options import PATH, current_config, input_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.seek import SeedSearch

if TYPE_CHECKING:
    from verifier.pipeline.routes.seeking import Limits


@click.command("seek")
@click.argument("condition", metavar="CONDITION|PAGE")
@click.option("--scene", default="level", metavar="NAME", help="The scene that is played on each seed [level].")
@click.option("--with", "given", multiple=True, metavar="NAME=VALUE", help="A variable of the scene.")
@click.option("--count", type=click.IntRange(1, MAX_SEEDS), default=3, metavar="N", help="Seeds to find [3].")
@click.option("--seeds", type=click.IntRange(1, MAX_SEEDS), metavar="N", help="Seeds to try [2000; for a route, 8].")
@click.option(
    "--route",
    metavar="NAME",
    help="Find witnesses for PAGE: by a route of replays/routes, or in a replay of the checkout.",
)
@click.option("--claim", metavar="ID", help="With --route: the claim that the witness must show [any].")
@click.option("--seconds", type=click.IntRange(1), metavar="N", help="With --route: CPU time on each core [120].")
@click.option("--memory", type=click.IntRange(1), metavar="MB", help="With --route: for all the snapshots [1000].")
@click.option("--name", metavar="NAME", help="What the scene or replay is called [seed-N].")
@click.option("--out", type=PATH, metavar="FILE", help="Where it is written, or - [replays/NAME.yaml or .txt].")
@input_options
def command(
    condition: str,
    scene: str,
    given: tuple[str, ...],
    count: int,
    seeds: int | None,
    route: str | None,
    claim: str | None,
    seconds: int | None,
    memory: int | None,
    name: str | None,
    out: Path | None,
    options: Options,
) -> None:
    """Find seeds on which a GML condition holds when a scene ends, and write a scene for the first.

    A scene that is only key presses, such as first-level, gives a replay instead. The exit status is 1 if no seed does.

    With --route, search for the keys that play that route, and write them as a witness of the page's claims. A
    replay's path in the checkout is a route too. Only what the witnesses that are there already lack is kept.
    """
    if bad := [pair for pair in given if not re.fullmatch(r"[A-Za-z_]\w*=.+", pair)]:
        raise click.UsageError(f"--with takes NAME=VALUE, not {bad[0][:100]!r}")
    if name is not None and not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,99}", name):
        raise click.UsageError("--name takes lower-case letters, digits and hyphens")
    if route is not None:
        from verifier.pipeline.routes.seeking import Limits

        if given or (scene, count) != ("level", 3):
            raise click.UsageError("--scene, --with and --count do not go with --route")
        limits = Limits(seeds or 8, seconds or 120, memory or 1_000)
        _route(
            options,
            condition,
            route,
            claim,
            limits,
            out or _folder(options) / "witnesses" / f"{name or Path(route).stem}.yaml",
        )
        return
    if claim or seconds or memory:
        raise click.UsageError("--claim, --seconds and --memory go with --route")
    seeds = seeds or 2_000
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
    out = out or _folder(options) / (name + (".txt" if search.replayable else ".yaml"))
    if out.exists() and out.read_bytes() != text.encode():
        raise InputError(f"{out}: there is a file of that name already; give another --name or --out")
    write_atomic(out, text)
    click.echo(f"Wrote the {'replay' if search.replayable else f'scene `{name}` to'} {out}")


def _folder(options: Options) -> Path:
    config = current_config()
    return (options.claims or (config.claims_folder if config else Path("claims"))).parent / "replays"


def _route(options: Options, page: str, route: str, claim: str | None, limits: "Limits", out: Path) -> None:
    from verifier.pipeline.routes.seeking import WitnessSeeker

    piped = str(out) == "-"
    if out.exists() and not piped:
        raise InputError(f"{out}: there is a file of that name already; give another --name or --out")
    found = WitnessSeeker(Workspace(options.for_pages([page])), [page], claim).seek(route, limits)
    if found.unplayed:
        click.echo(f"Not reached: {', '.join(found.unplayed)}. More --seeds or --seconds may help.", err=piped)
    for one in found.cases:
        click.echo(f"Frames {one.span.first}..{one.span.last} show {one.about}", err=piped)
    if not found.text:
        click.echo(f"No witness was found{f' for `{claim}`' if claim else ''} that adds to those there are.", err=piped)
        sys.exit(1)
    if piped:
        click.echo(found.text, nl=False)
    else:
        write_atomic(out, found.text)
        click.echo(f"Wrote the witness {out}")
