"""Keeps pages and their claims in the cache. It also holds the game's compiled code, so a pickle adds no risk."""

import io
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from engine import DiskCache, cache_folder
from verifier.support.cache import code_digest, digest

_PARSERS = ("lxml", "markdown_it", "mdit_py_plugins", "yaml")


def key_of(*inputs: Any) -> str:
    """A name for what the code that reads and binds pages makes of these JSON values."""
    return digest(_code(), *inputs)


def load(key: str) -> Any:
    """The value, or None when it is absent or damaged."""
    body = DiskCache(cache_folder()).get(key)
    return pickle.loads(body) if body else None


def store(key: str, value: object) -> None:
    with suppress(RecursionError):  # a claim's expression may be too deep to keep
        _Pickler(file := io.BytesIO()).dump(value)
        DiskCache(cache_folder()).put(key, file.getvalue())


@cache
def _code() -> str:
    """Each parser states its version in its first file, which is quicker to read than to import."""
    files = [Path(spec.origin) for spec in map(find_spec, _PARSERS) if spec and spec.origin]
    ours = code_digest("claims", "extract", "observe", "pages", "pipeline")
    return digest(ours, sys.version, [file.read_text("latin-1") for file in files])


class _Pickler(pickle.Pickler):
    """Left to itself, a dataclass with slots lists its fields again for each instance, at most of a load's cost."""

    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        if names := _slots(kind):
            return _rebuilt, (kind, *(getattr(value, name) for name in names))
        return NotImplemented


@cache
def _slots(kind: type) -> list[str]:
    return [field.name for field in fields(kind)] if is_dataclass(kind) and "__slots__" in vars(kind) else []


@cache
def _setters(kind: type) -> list[Callable[[object, object], None]]:
    return [getattr(kind, name).__set__ for name in _slots(kind)]


def _rebuilt(kind: type, *values: object) -> object:
    made: object = object.__new__(kind)
    for setter, value in zip(_setters(kind), values, strict=True):
        setter(made, value)
    return made
