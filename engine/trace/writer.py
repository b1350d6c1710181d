"""Writes a JSON-lines trace."""

import gzip
import json
import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from engine.trace.reader import TraceLine

_encode = json.JSONEncoder(separators=(",", ":")).encode


@contextmanager
def write_trace(path: Path) -> Iterator[Callable[[TraceLine], object]]:
    """Gives a function that writes a line. The file, gzipped if its name ends in .gz, appears whole or not at all."""
    is_stream = path.exists() and not path.is_file()  # a pipe cannot be replaced
    if not is_stream:
        path = Path(os.path.realpath(path))
        path.parent.mkdir(parents=True, exist_ok=True)
    part = path if is_stream else path.with_name(f".{path.name}.{uuid.uuid4().hex}.part")
    try:
        with ExitStack() as stack:
            file: Any = stack.enter_context(part.open("wb"))
            if path.suffix.lower() == ".gz":
                file = stack.enter_context(gzip.GzipFile("", "wb", 1, file, mtime=0))
            formatter = _Formatter()
            yield lambda line: file.write(formatter.format(line).encode())
        if not is_stream:
            os.replace(part, path)
    finally:
        if not is_stream:
            part.unlink(missing_ok=True)


class _Formatter:
    """Reuses the text of each object that was also in the line before."""

    def __init__(self) -> None:
        # The object is kept beside its text, so that its id cannot pass to another.
        self._before: dict[int, tuple[Any, str]] = {}
        self._now: dict[int, tuple[Any, str]] = {}

    def format(self, line: TraceLine) -> str:
        self._before, self._now = self._now, {}
        members = (f'"{key}":{self._member(key, value)}' for key, value in line.items())
        return "{" + ",".join(members) + "}\n"

    def _member(self, key: str, value: Any) -> str:
        if key in ("instances", "deactivated"):
            return "[" + ",".join(map(self._text, value)) + "]"
        return self._text(value)

    def _text(self, value: Any) -> str:
        known = self._now[id(value)] = self._before.get(id(value)) or (value, _encode(value))
        return known[1]
