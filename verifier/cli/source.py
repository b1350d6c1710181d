"""`wikiproof source`: print the lines that a citation names."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

import click

from engine import InputError, read_patch, read_project, suggest
from verifier.game.gamefile import require_game
from verifier.support.console import inert

_RANGE = re.compile(r"\s*L?([0-9]{1,9})\s*(?:(?:[-–—]|\.\.)\s*L?([0-9]{1,9})\s*)?")


@click.command("source")
@click.argument("citation", metavar="PATH[:LINES]", required=False)
@click.option("--grep", metavar="PATTERN", help="Print the lines that match this regular expression, in any case.")
@click.option("--game", type=click.Path(path_type=Path), metavar="FILE", help="The game's source.")
@click.option("--patch", type=click.Path(path_type=Path), metavar="DIR", help="GML files to lay over the game's.")
def command(citation: str | None, grep: str | None, game: Path | None, patch: Path | None) -> None:
    """Print the lines that a citation names.

    PATH is scripts/NAME.gml or objects/OBJECT/EVENT.gml, and LINES is like 8, 36-42 or 3,8-10. Lines are numbered
    on a terminal and bare when piped. A folder, such as objects/OBJECT, lists its files. With --grep, PATH is the
    file or folder to search, by default all, and the exit status is 1 if no line matches.
    """
    if citation is None and grep is None:
        raise click.UsageError("give PATH[:LINES], or --grep PATTERN")
    path, colon, ranges = (citation or "").strip().replace("\\", "/").removeprefix("./").partition(":")
    project = read_project(require_game(game), playable=False)
    if patch:
        project = project.patched(read_patch(patch))
    if grep is not None:
        if colon:
            raise click.UsageError("--grep takes a file or a folder, with no lines")
        sys.exit(_search(project.sources, path.rstrip("/"), grep))
    if not colon and (inside := sorted(name for name in project.sources if name.startswith(path.rstrip("/") + "/"))):
        click.echo("\n".join(inside))
        return
    lines = project.source(path).split("\n")[:-1]
    numbers = _chosen(ranges, path, len(lines)) if colon else list(range(1, len(lines) + 1))
    if not sys.stdout.isatty():
        # As bytes, so that the output is the same on every system and can be saved as a patch.
        click.echo("".join(lines[number - 1] + "\n" for number in numbers).encode(), nl=False)
        return
    for number in numbers:
        shown = inert(lines[number - 1].expandtabs(4))
        click.echo(click.style(f"{number:>{len(str(len(lines)))}}  ", dim=True) + shown)


def _search(sources: Mapping[str, str], within: str, pattern: str) -> int:
    try:
        wanted = re.compile(pattern, re.IGNORECASE)
    except re.error as error:
        raise InputError(f"--grep takes a regular expression: {error}; put \\ before ( [ . * + or ?") from None
    paths = sorted(path for path in sources if not within or f"{path}/".startswith(f"{within}/"))
    if not paths:
        raise InputError(f"{within}: the game has no such source file or folder{suggest(within, sources)}")
    lines = ((path, *line) for path in paths for line in enumerate(sources[path].split("\n")[:-1], 1))
    found = [
        inert(f"{path}:{number}  {text.expandtabs(4).strip()}") for path, number, text in lines if wanted.search(text)
    ]
    click.echo("\n".join(found) or "No line matches.", err=not found)
    return int(not found)


def _chosen(ranges: str, path: str, count: int) -> list[int]:
    numbers: list[int] = []
    for part in ranges.split(","):
        if not (match := _RANGE.fullmatch(part)):
            raise InputError(f"{path}:{ranges}: write lines like 8, 36-42 or 3,8-10")
        first, last = int(match[1]), int(match[2] or match[1])
        if first > last:
            raise InputError(f"{path}:{part}: the first line comes after the last")
        if first < 1 or last > count:
            raise InputError(f"{path}:{part}: the file has {f'lines 1 to {count}' if count else 'no lines'}")
        numbers += range(first, last + 1)
    return numbers
