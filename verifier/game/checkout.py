"""A checkout of the port. Pages name its files, so no look-up may lead out of it."""

import os
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from engine import InputError, read_text, zipped_projects
from verifier.game.profile import Profile, load_profile

if TYPE_CHECKING:
    from engine import Fingerprint, Replay
    from verifier.game.clips import Clip

REPLAYS = "fidelity/replays"
SETTINGS = "fidelity/settings"
FINGERPRINTS = "fidelity/fingerprints"
QUIRKS = "docs/quirks.md"
_PARTS = (REPLAYS, SETTINGS, FINGERPRINTS, QUIRKS, "wiki/clips", "site/content/wiki", "site/content/wiki-data")


class Checkout:
    """The port's files. A look-up gives None for one that is absent, and raises InputError if it is malformed."""

    def __init__(self, folder: Path, profile: Profile | None = None) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder; give the top folder of a checkout of the port")
        self.folder, self._profile = folder, profile
        self._root = Path(os.path.realpath(folder))

    def find(self, relative: str) -> Path | None:
        """A plain file that lies inside the checkout, also once links are followed."""
        named = PureWindowsPath(relative)  # takes either slash, and knows drives and shares
        if named.anchor or ".." in named.parts or ":" in relative:
            return None
        path = self.folder.joinpath(*named.parts)
        try:
            real = Path(os.path.realpath(path, strict=True))
            return path if real.is_relative_to(self._root) and real.is_file() else None
        except (OSError, ValueError):
            return None

    def replay(self, relative: str) -> "Replay | None":
        from engine import read_replay

        path = self.find(relative)
        return None if path is None else read_replay(path, strict=True)

    def fingerprint(self, replay_relative: str) -> "Fingerprint | None":
        from engine import read_fingerprint

        replay = PurePosixPath(replay_relative.replace("\\", "/"))
        path = self.find(f"{FINGERPRINTS}/{replay.parent.name}/{replay.stem}.json")
        return None if path is None else read_fingerprint(path)

    def clip(self, clip_id: str) -> "Clip | None":
        from verifier.game.clips import read_clip

        self._profile = self._profile or load_profile()
        return read_clip(self.folder, clip_id, self._profile)

    def game(self) -> Path | None:
        """The author's zip, which the port keeps for reference."""
        zips = [self.find(f"reference/{path.name}") for path in sorted(self.folder.glob("reference/*.zip"))]
        return next((path for path in zips if path and zipped_projects(path)), None)

    def quirks(self) -> str | None:
        path = self.find(QUIRKS)
        return None if path is None else read_text(path)


def is_of_settings(replay: str) -> bool:
    """Whether the replay at this path in a checkout is one of the settings program, and not of the game."""
    return PureWindowsPath(replay).is_relative_to(SETTINGS)


def is_checkout(folder: Path) -> bool:
    """Whether it has any part of the port's repository that we read. A sparse checkout lacks the others."""
    return any(os.path.exists(folder / part) for part in _PARTS)


def checkout_around(path: Path) -> Path | None:
    """The nearest checkout that holds this file or folder, or is it."""
    path = Path(os.path.abspath(path))
    return next(filter(is_checkout, (path, *path.parents)), None)


def open_checkout(folder: Path, profile: Profile) -> Checkout:
    """The checkout that a user named. Any other folder is refused, since all that pages cite would be missing."""
    checkout = Checkout(folder, profile)
    if not is_checkout(folder):
        near = checkout_around(folder) or next(filter(is_checkout, sorted(folder.glob("*"))), None)
        advice = f"did you mean {near}?" if near else f"it has none of {', '.join(_PARTS)}"
        raise InputError(f"{folder}: not the top folder of a checkout of the port; {advice}")
    return checkout
