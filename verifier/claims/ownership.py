"""Tells our YAML files, broken ones included, from other programs' files in the same folders."""

import re
from pathlib import Path
from typing import Literal

from engine import InputError, parse_yaml, read_text, suggest

Kind = Literal["claim file", "scene file", "profile"]

# For each kind: the keys that mark a file as ours, and those that other programs use too.
_KEYS: dict[Kind, tuple[set[str], set[str]]] = {
    "claim file": ({"sentences", "scenes"}, {"format", "page", "functions", "words"}),
    "scene file": ({"scenes"}, {"format", "functions", "words"}),
    "profile": (
        {"checksum", "steps-per-second", "shipped", "clip-scene", "vocabulary"},
        {"format", "name", "version", "notice", "download", "tile", "rolls", "held", "levels"},
    ),
}
_FORMAT = re.compile(r"^format *: *\d+ *(#.*)?$", re.MULTILINE | re.IGNORECASE)
_KEY = re.compile(r"""(?:^|[{,])[ \t"']*+([\w-]++)["' ]*+:""", re.MULTILINE)


def is_ours(path: Path, kind: Kind) -> bool:
    """Judged by its keys. A file that is empty or cannot be read counts as ours, so that its fault is reported."""
    try:
        text = read_text(path)
    except InputError:
        return True
    if _FORMAT.search(text):
        return True
    try:
        data = parse_yaml(text, str(path)).data
    except InputError:
        data = dict.fromkeys(_KEY.findall(text))
    if isinstance(data, list):
        return any(isinstance(item, dict) and item.keys() & {"find", "sentence", "steps"} for item in data)
    keys = {str(key).lower() for key in data} if isinstance(data, dict) else set()
    marks, common = _KEYS[kind]
    if any(_misspells(key, marks) for key in keys):
        return True
    if kind == "profile":
        return not keys or {"name", "version"} <= keys <= common or {"name", "rolls"} <= keys
    return keys <= common or (kind == "claim file" and data.get("page") == path.stem)


def _misspells(key: str, names: set[str]) -> bool:
    """Whether it is one of them, or nearly."""
    return any(key[:1] == name[0] and abs(len(key) - len(name)) <= 1 and suggest(key, [name]) for name in names)
