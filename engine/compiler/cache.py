"""Keeps compiled games in the user's cache folder. An entry's first line is a checksum of its name and its content."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from engine.errors import InputError
from engine.files import read_bytes, write_atomic

MAX_FOLDER_BYTES = 256 << 20
_SHAPING = ("builtins", "compiler", "gml", "project", "runtime")
"""The packages that decide what a game compiles to."""


def cache_folder() -> Path:
    if override := os.environ.get("WIKIPROOF_CACHE"):
        return Path(override).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("wikiproof", appauthor=False)


@cache
def _compiler_digest() -> bytes:
    root = Path(__file__).parents[1]
    sources = [path.read_bytes() for package in _SHAPING for path in sorted((root / package).glob("*.py"))]
    return hashlib.sha256(b"\0".join([MAGIC_NUMBER, sys.implementation.name.encode(), *sources])).digest()


class GameCache:
    """The entries of one game, for this Python and this compiler."""

    def __init__(self, folder: Path, checksum: str) -> None:
        self._folder = folder / "compiled"
        self._key = hashlib.sha256(_compiler_digest() + checksum.encode()).hexdigest()[:32]

    def get(self, part: str) -> bytes | None:
        """None when it is absent or damaged."""
        path = self._path(part)
        try:
            checksum, _, body = read_bytes(path, MAX_FOLDER_BYTES).partition(b"\n")
        except InputError:
            return None
        with suppress(OSError):
            path.touch()
        return body if checksum == _checksum(path, body) else None

    def put(self, part: str, body: bytes) -> None:
        path = self._path(part)
        # A full or read-only disk costs the next run some time; it is no reason to lose this one.
        with suppress(OSError):
            write_atomic(path, _checksum(path, body) + b"\n" + body)
            self._drop_least_used()

    def _path(self, part: str) -> Path:
        return self._folder / f"{self._key}-{part}.bin"

    def _drop_least_used(self) -> None:
        size = 0
        entries = [(path.stat(), path) for path in self._folder.glob("*.bin")]
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size += status.st_size
            if size > MAX_FOLDER_BYTES:
                path.unlink()


def _checksum(path: Path, body: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + body).hexdigest().encode()
