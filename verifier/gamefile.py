"""Finds the user's copy of the game, and the folders in which we keep things for that user."""

import os
from pathlib import Path

from engine import InputError, read_gmk_bytes, write_atomic
from engine import cache_folder as cache_folder

NO_GAME = (
    "no game is given. Give its source, a .gmk file or a zip that holds one, with --game FILE or WIKIPROOF_GAME, "
    "or once and for all with: wikiproof game FILE"
)


def config_folder() -> Path:
    if override := os.environ.get("WIKIPROOF_CONFIG"):
        return Path(override).expanduser()
    from platformdirs import user_config_path

    return user_config_path("wikiproof", appauthor=False)


def remembered_game() -> Path:
    """Where our own copy is kept, whether or not there is one."""
    return config_folder() / "game.gmk"


def remember_game(path: Path) -> None:
    """Keeps a copy, since a download tends to be moved or deleted."""
    write_atomic(remembered_game(), read_gmk_bytes(path))


def find_game(option: Path | None = None) -> Path | None:
    """From --game, then WIKIPROOF_GAME, then the remembered one. A game that is named but absent is an error."""
    for named, origin in ((option, ""), (os.environ.get("WIKIPROOF_GAME"), " (from WIKIPROOF_GAME)")):
        if named:
            path = Path(os.path.expanduser(named))
            if not path.exists():
                raise InputError(f"{path}: no such game file{origin}")
            return path
    return remembered_game() if remembered_game().is_file() else None


def require_game(option: Path | None = None) -> Path:
    if path := find_game(option):
        return path
    raise InputError(NO_GAME)
