"""Reads a JSON-lines trace, plain or gzipped, a frame at a time."""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator
from io import BufferedIOBase, BufferedReader
from pathlib import Path
from typing import Any

from engine.errors import InputError

VERSION = 1
MAX_LINE_BYTES = 32 << 20
MAX_BLANK_LINES = 1000

TraceLine = dict[str, Any]

_LISTS = ("instances", "deactivated")
_MEMBER = re.compile(r'[ \t]*"([a-z_]+)"[ \t]*:[ \t]*')
_AFTER = re.compile(r"[ \t]*([,\]}])[ \t]*")
_OPENING = 24
"""An instance's first characters, which in practice hold its id."""
_decode = json.JSONDecoder().raw_decode


def read_trace(
    source: Path | BufferedReader, name: str | None = None, skip: Callable[[bytes], bool] | None = None
) -> Iterator[TraceLine]:
    """Yields each frame. Parts that did not change are the same objects as in the frame before, so leave them as is.

    `source` may be an open pipe, which `name` then stands for in messages. A header line is checked and passed over.
    A line for whose bytes `skip` is true is passed over without being parsed.
    """
    name, number = name or str(source), 1
    try:
        with source.open("rb") if isinstance(source, Path) else source as file:
            stream: BufferedIOBase = gzip.GzipFile(fileobj=file) if file.peek(1)[:1] == b"\x1f" else file
            parser, blanks, is_first = _LineParser(), 0, True
            while data := stream.readline(MAX_LINE_BYTES + 1):
                if len(data) > MAX_LINE_BYTES:
                    raise ValueError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes")
                if skip and skip(data):
                    is_first = False
                elif text := data.decode("utf-8-sig").strip():
                    line = parser.parse(text)
                    if is_first and isinstance(line, dict) and "format" in line:
                        _check_header(line)
                    else:
                        yield _frame(line)
                    is_first = False
                elif (blanks := blanks + 1) > MAX_BLANK_LINES:
                    raise ValueError(f"more than {MAX_BLANK_LINES:,} blank lines")
                number += 1
    except json.JSONDecodeError as error:
        raise InputError(f"{name}:{number}: not a line of JSON ({error.msg}, column {error.colno})") from None
    except UnicodeDecodeError:
        raise InputError(f"{name}:{number}: a trace must be UTF-8 text, plain or gzipped") from None
    except RecursionError:
        raise InputError(f"{name}:{number}: nested too deeply to be a trace") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{name}:{number}: the gzipped trace is cut short or damaged") from None
    except ValueError as error:
        raise InputError(f"{name}:{number}: {error}") from None
    except OSError as error:
        raise InputError(f"{name}: {error.strerror or error}") from None


def _check_header(header: dict[str, Any]) -> None:
    if header.get("version", VERSION) != VERSION:
        raise ValueError(f"the trace is of version {header['version']!r:.20}, and only version {VERSION} can be read")
    # What was dropped would read as absent from the game, or as not written by that runner and so not compared.
    if rules := _filter_rules(header.get("filter")):
        raise ValueError(f"the trace has a filter ({rules:.200}), so it shows nothing of what that left out")


def _filter_rules(recorded: Any) -> str:
    """A filter's lists that are not empty, as text."""
    if isinstance(recorded, dict):
        return ", ".join(f"{key}: {json.dumps(globs)}" for key, globs in recorded.items() if globs)
    return json.dumps(recorded) if recorded else ""


def _frame(line: Any) -> TraceLine:
    if not isinstance(line, dict) or type(line.get("frame")) is not int:
        raise ValueError('each line of a trace must be a JSON object with a whole-number "frame"')
    return line


class _LineParser:
    """Most of a line repeats the one before, and matching text is many times as fast as parsing it."""

    def __init__(self) -> None:
        self._members: dict[str, tuple[str, Any]] = {}
        self._instances: dict[str, dict[str, tuple[str, Any]]] = {key: {} for key in _LISTS}

    def parse(self, text: str) -> Any:
        try:
            return self._object(text)
        except ValueError:
            return json.loads(text)  # either laid out in a way that we do not follow, or wrong: it has the last word

    def _object(self, text: str) -> Any:
        members: dict[str, tuple[str, Any]] = {}
        at, mark = 1, "," if text[0] == "{" else ""
        while mark == "," and (member := _MEMBER.match(text, at)):
            key, at = member[1], member.end()
            known = self._members.get(key)
            if not (known and known[0][-1] in "]}" and text.startswith(known[0], at)):
                listed = key in _LISTS and text.startswith("[{", at)
                value, end = self._list(key, text, at) if listed else _decode(text, at)
                known = text[at:end], value
            members[key] = known
            mark, at = _mark(text, at + len(known[0]))
        if mark != "}" or at != len(text):
            raise ValueError
        self._members = members
        return {key: value for key, (_, value) in members.items()}

    def _list(self, key: str, text: str, at: int) -> tuple[list[Any], int]:
        before, now, items = self._instances[key], {}, []
        at, mark = at + 1, ","
        while mark == ",":
            opening = text[at : at + _OPENING]
            known = before.get(opening)
            if not (known and text.startswith(known[0], at)):
                value, end = _decode(text, at)
                if not isinstance(value, dict):
                    raise ValueError
                known = text[at:end], value
            now[opening] = known
            items.append(known[1])
            at += len(known[0])
            mark, at = (",", at + 1) if text.startswith(",{", at) else _mark(text, at)
        if mark != "]":
            raise ValueError
        self._instances[key] = now
        return items, text.rindex("]", 0, at) + 1


def _mark(text: str, at: int) -> tuple[str, int]:
    if not (after := _AFTER.match(text, at)):
        raise ValueError
    return after[1], after.end()
