"""A checkout of the port. Pages name its files, so no look-up may lead out of it."""

import os
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from engine import InputError, read_text
from verifier.profile import Profile, load_profile

if TYPE_CHECKING:
    from engine import Fingerprint, Replay
    from verifier.clips import Clip

REPLAYS = "fidelity/replays"
FINGERPRINTS = "fidelity/fingerprints"
QUIRKS = "docs/quirks.md"


class Checkout:
    """Each look-up gives None for a file that is absent, and raises InputError for one that is malformed."""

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
        return None if path is None else read_replay(path)

    def fingerprint(self, replay_relative: str) -> "Fingerprint | None":
        from engine import read_fingerprint

        replay = PurePosixPath(replay_relative.replace("\\", "/"))
        path = self.find(f"{FINGERPRINTS}/{replay.parent.name}/{replay.stem}.json")
        return None if path is None else read_fingerprint(path)

    def clip(self, clip_id: str) -> "Clip | None":
        from verifier.clips import read_clip

        self._profile = self._profile or load_profile()
        return read_clip(self.folder, clip_id, self._profile)

    def quirks(self) -> str | None:
        path = self.find(QUIRKS)
        return None if path is None else read_text(path)
