"""Changes one number of stats.json, and nothing else in the file."""

import json
import re
from typing import Any

from verifier.pages.model import Value
from verifier.pipeline.page_edits import EditedFile, NotEditable

Keys = tuple[str | int, ...]
_BETWEEN = re.compile(r"[\s,:]*")


def set_stat(file: EditedFile, value: Value, number: float, end: str) -> None:
    """`value` is as a page printed it. `end` is `min` or `max` for an end of a range, and otherwise `value`."""
    owner, _, name = value.stat.partition(".")
    start, text = file.text.index("{"), file.text
    stats = json.loads(file.before[start:])
    group, kind = ("entities", "stats") if owner in stats.get("entities", {}) else ("objects", "init")
    keys: Keys = (group, owner, kind, name)
    if isinstance(table := _at(stats, keys).get("table"), list):
        keys += "table", next(at for at, row in enumerate(table) if str(row.get("at")) == value.stat_at)
    keys += ("range", end) if end != "value" and "range" in _at(stats, keys) else (end,)
    if _at(stats, keys[:-1]).get(keys[-1]) != value.value:
        raise NotEditable(f"the page does not print the stat {value.stat} as stats.json has it")
    first, last = _span(text, start, keys)
    if json.loads(text[first:last]) not in (value.value, number):
        raise NotEditable(f"claims want different values for the stat {value.stat}")
    file.text = text[:first] + json.dumps(number) + text[last:]


def _at(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = data[key]
    return data


def _span(text: str, at: int, keys: Keys) -> tuple[int, int]:
    """Where the value with these keys is written, within the value that starts at `at`."""
    decode = json.JSONDecoder().raw_decode

    def following(position: int) -> int:
        gap = _BETWEEN.match(text, position)
        return gap.end() if gap else position

    for key in keys:
        at, count = following(at + 1), 0
        while True:
            name: object = count
            if isinstance(key, str):
                name, end = decode(text, at)
                at = following(end)
            if name == key:
                break
            at, count = following(decode(text, at)[1]), count + 1
    return at, decode(text, at)[1]
