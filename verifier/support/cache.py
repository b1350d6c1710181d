"""Results kept between runs, each under a digest of everything that it depends on."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

import engine
from engine import DiskCache

# The import check keeps `runs` and the layers below it from using any other code that could change an observation.
_PLAYING = ("support", "game", "language", "runs")
_VERIFIER = Path(__file__).parents[1]


def digest(*parts: Any) -> str:
    """A name for JSON values. The order of a mapping's keys does not count, and a dataclass is a list."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"), default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()


@cache
def code_digest(*folders: str) -> str:
    """A name for the code that plays the game, and for these folders of the verifier besides.

    No result then outlives the release, or the edit, that would give another.
    """
    files = _python_files(_VERIFIER / folder for folder in folders) if folders else digested_files()
    sources = [code_digest().encode() if folders else b"", *(path.read_bytes() for path in files)]
    return hashlib.sha256(b"\0".join(sources)).hexdigest()


def digested_files() -> list[Path]:
    """The code that plays the game."""
    packages = [Path(engine.__file__).parent, *(_VERIFIER / folder for folder in _PLAYING)]
    return [_VERIFIER / "verdicts.py", *_python_files(packages)]


def _python_files(packages: Iterable[Path]) -> list[Path]:
    return [path for package in packages for path in sorted(package.rglob("*.py"), key=str)]


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    raise TypeError(f"a {type(value).__name__} is not a JSON value")


class Cache:
    """JSON values in the disk cache."""

    def __init__(self, folder: Path) -> None:
        self._disk = DiskCache(folder)

    def get(self, key: str) -> Any:
        """The value, or None when it is absent or damaged."""
        body = self._disk.get(key)
        return None if body is None else json.loads(body)

    def put(self, key: str, value: Any) -> None:
        self._disk.put(key, json.dumps(value, separators=(",", ":")).encode())
