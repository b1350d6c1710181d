"""A fingerprint: hashes of a whole run, and of its state so far at some frames."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from engine.errors import InputError
from engine.files import read_text


class Checkpoint(NamedTuple):
    frame: int
    room: str
    hash: str


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """Hashes are 16 hex digits. `trace` covers every frame; `host`, the files and high scores at the end."""

    frames: int
    trace: str
    host: str
    checkpoints: tuple[Checkpoint, ...]


def read_fingerprint(path: Path) -> Fingerprint:
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: a fingerprint must be JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}:1: too deep or too large to be a fingerprint") from None
    if not isinstance(data, dict):
        raise InputError(f"{path}:1: a fingerprint must be a JSON object")
    rules = (
        ("frames", type(data.get("frames")) is int, "a whole number"),
        ("trace", _is_hash(data.get("trace")), "16 hex digits"),
        ("host", _is_hash(data.get("host")), "16 hex digits"),
        (
            "checkpoints",
            _are_checkpoints(data.get("checkpoints")),
            "a list of [frame, room, hash], rising from frame 0",
        ),
    )
    if problems := [f"{path}:1: the fingerprint's {key!r} must be {form}" for key, good, form in rules if not good]:
        raise InputError(*problems)
    checkpoints = tuple(Checkpoint(frame, room, value.lower()) for frame, room, value in data["checkpoints"])
    return Fingerprint(data["frames"], data["trace"].lower(), data["host"].lower(), checkpoints)


def _is_hash(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[0-9a-fA-F]{16}", value))


def _are_checkpoints(rows: Any) -> bool:
    if not (isinstance(rows, list) and rows):
        return False
    if not all(isinstance(row, list) and list(map(type, row)) == [int, str, str] and _is_hash(row[2]) for row in rows):
        return False
    frames = [row[0] for row in rows]
    return bool(frames[0] == 0 and frames == sorted(set(frames)))
