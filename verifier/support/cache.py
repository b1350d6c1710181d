"""Results kept between runs, each under a digest of everything that it depends on."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import engine
from engine import InputError, read_bytes, write_atomic

MAX_ENTRY_BYTES = 256 << 20
# The import check keeps `runs` and the layers below it from using any other code that could change an observation.
_PLAYING = ("support", "game", "language", "runs")


def digest(*parts: Any) -> str:
    """A name for JSON values. The order of a mapping's keys does not count."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"), default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()


@cache
def code_digest(*folders: str) -> str:
    """A name for the code that plays the game, and for these folders of the verifier besides.

    No result then outlives the release, or the edit, that would give another.
    """
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in digested_files(*folders))).hexdigest()


def digested_files(*folders: str) -> list[Path]:
    verifier = Path(__file__).parents[1]
    packages = [Path(engine.__file__).parent, *(verifier / folder for folder in (*_PLAYING, *folders))]
    return [verifier / "verdicts.py", *(path for package in packages for path in sorted(package.rglob("*.py")))]


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} is not a JSON value")


class Cache:
    """A file for each entry, replaced in one step. An entry's first line is a checksum of its key and its value."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> Any:
        """The value, or None when it is absent or damaged."""
        try:
            checksum, _, body = read_bytes(self._path(key), MAX_ENTRY_BYTES).partition(b"\n")
        except InputError:
            return None
        return json.loads(body) if checksum == _checksum(key, body) else None

    def put(self, key: str, value: Any) -> None:
        body = json.dumps(value, separators=(",", ":")).encode()
        # A full or read-only disk costs the next run some time; it is no reason to lose this one.
        with suppress(OSError):
            write_atomic(self._path(key), _checksum(key, body) + b"\n" + body)

    def _path(self, key: str) -> Path:
        name = digest(key)
        return self.folder / name[:2] / name[2:]


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(digest(key).encode() + body).hexdigest().encode()
