"""`wikiproof game`: remember the game for this user."""

from pathlib import Path

import click

from engine import InputError, project_checksum, read_project
from verifier.game.gamefile import (
    NO_GAME,
    find_game,
    forget_game,
    game_project,
    remember_game,
    remembered_game,
    settings_project,
)
from verifier.game.profile import load_profile


@click.command("game")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--forget", is_flag=True, help="Delete the remembered copy.")
def command(file: Path | None, forget: bool) -> None:
    """Remember the game for this user.

    FILE is the game's source: a .gmk file, or the author's zip. Without it, says which game is in use.
    """
    if forget:
        if file:
            raise click.UsageError("give FILE or --forget, not both")
        forget_game()
        click.echo("No game is remembered now.")
        return
    profile = load_profile()
    path = find_game(file)
    if path is None:
        raise InputError(f"{NO_GAME}. {profile.name}'s source is {profile.download}")
    if file and path.is_dir():
        read_project(path)
        raise InputError(f"{path}: a text project is not remembered; give it with --game or WIKIPROOF_GAME")
    path = game_project(path, profile)
    settings = settings_project(path, profile)
    checksum = read_project(path).checksum if file else project_checksum(path)
    if checksum == profile.checksum:
        click.echo(f"{path} is {profile.name} {profile.version}: its checksum matches.")
    else:
        click.echo(f"{path} is not {profile.name} {profile.version}: its SHA-256 is {checksum}.")
        click.echo('It will be played live and labelled "modified".')
    if settings:
        click.echo(f"Its settings program is {settings}.")
    if file:
        remember_game(path, settings)
        click.echo(f"Remembered, as a copy in {remembered_game()}")
