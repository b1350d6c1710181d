"""Finds the user's copy of the game, and the folders in which we keep things for that user."""

import os
from pathlib import Path

from engine import InputError, project_checksum, read_gmk_bytes, write_atomic, zipped_projects
from engine import cache_folder as cache_folder
from verifier.game.profile import Profile, load_profile

NO_GAME = (
    "no game is given. Give its source, a .gmk file or a zip that holds one, with --game FILE or WIKIPROOF_GAME, "
    "or once and for all with: wikiproof game FILE"
)
NO_SETTINGS = (
    "it is played on the game's settings program, which was not given. Give the zip that holds both projects, "
    "with --game or: wikiproof game ZIP"
)


def config_folder() -> Path:
    if override := os.environ.get("WIKIPROOF_CONFIG"):
        return Path(override).expanduser()
    from platformdirs import user_config_path

    return user_config_path("wikiproof", appauthor=False)


def remembered_game() -> Path:
    """Where our own copy is kept, whether or not there is one."""
    return config_folder() / "game.gmk"


def _remembered_settings() -> Path:
    return config_folder() / "settings.gmk"


def remember_game(path: Path, settings: Path | None = None) -> None:
    """Keeps a copy of the game and of its settings program, since a download tends to be moved or deleted."""
    game, program = read_gmk_bytes(path), read_gmk_bytes(settings) if settings else None
    _remembered_settings().unlink(missing_ok=True)
    write_atomic(remembered_game(), game)
    if program:
        write_atomic(_remembered_settings(), program)


def forget_game() -> None:
    for path in (_remembered_settings(), remembered_game()):
        path.unlink(missing_ok=True)


def find_game(option: Path | None = None) -> Path | None:
    """From --game, then WIKIPROOF_GAME, then the remembered one. A game that is named but absent is an error.

    It may be a zip of several projects: `game_project` picks the game.
    """
    for named, origin in ((option, ""), (os.environ.get("WIKIPROOF_GAME"), " (from WIKIPROOF_GAME)")):
        if named:
            path = Path(os.path.expanduser(named))
            if not (path.exists() or path.parent.is_file()):
                raise InputError(f"{path}: no such game file{origin}")
            return path
    return remembered_game() if remembered_game().is_file() else None


def require_game(option: Path | None = None) -> Path:
    """The project to play, by the bundled profile."""
    if path := find_game(option):
        return game_project(path, load_profile())
    raise InputError(NO_GAME)


def game_project(path: Path, profile: Profile) -> Path:
    """`path` or, in a zip of several projects, the one with the name or else the checksum that the profile gives."""
    projects = zipped_projects(path)
    if len(projects) < 2:
        return path
    return _pick(projects, profile.project, profile.checksum) or path


def settings_project(game: Path, profile: Profile) -> Path | None:
    """The settings program that came with this result of `game_project`: in its zip, or remembered with it.

    The settings program may also be given in the game's place.
    """
    if game == remembered_game():
        return _remembered_settings() if _remembered_settings().is_file() else None
    projects = zipped_projects(game.parent) or [game]
    return _pick(projects, profile.settings_project, profile.settings_checksum)


def _pick(projects: list[Path], name: str, checksum: str) -> Path | None:
    named = next((path for path in projects if path.name.lower() == name.lower()), None)
    return named or next((path for path in projects if checksum and project_checksum(path) == checksum), None)
