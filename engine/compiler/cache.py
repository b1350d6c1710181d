"""Keeps compiled games in the disk cache."""

import hashlib
import sys
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from engine.cache import DiskCache

_SHAPING = ("builtins", "compiler", "gml", "project", "runtime")
"""The packages that decide what a game compiles to."""


@cache
def _compiler_digest() -> bytes:
    root = Path(__file__).parents[1]
    sources = [path.read_bytes() for package in _SHAPING for path in sorted((root / package).glob("*.py"))]
    return hashlib.sha256(b"\0".join([MAGIC_NUMBER, sys.implementation.name.encode(), *sources])).digest()


class GameCache:
    """The entries of one game, for this Python and this compiler."""

    def __init__(self, folder: Path, checksum: str) -> None:
        self._disk = DiskCache(folder)
        self._key = hashlib.sha256(_compiler_digest() + checksum.encode()).hexdigest()[:32]

    def get(self, part: str) -> bytes | None:
        """None when it is absent or damaged."""
        return self._disk.get(f"{self._key}-{part}")

    def put(self, part: str, body: bytes) -> None:
        self._disk.put(f"{self._key}-{part}", body)
