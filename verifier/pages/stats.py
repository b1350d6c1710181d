"""Printing a stat from the checkout's stats.json as the wiki prints it."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from engine import suggest
from verifier.game.profile import load_profile
from verifier.pages.typography import clean

_LARGEST = 1e15
_COUNTED_UNITS = ("steps", "times", "seconds")
_UNITS = {
    "": "{}",
    "$": "{}",
    "px": "{} pixel{s}",
    "px/step": "{} pixel{s} per step",
    "1 in": "1 in {}",
    "1 in N per step": "1 in {} per step",
}
# For each `as`: the unit that it needs, the unit that it gives, and the power of the room speed between them.
_CONVERSIONS = {"seconds": ("steps", "seconds", -1), "per-second": ("px/step", "per second", 1)}


class StatError(Exception):
    """Why a stat cannot be printed."""


@dataclass(frozen=True, slots=True)
class Stat:
    text: str
    lines: tuple[str, ...]


def print_stat(stats: dict[str, Any], name: str, at: str = "", shown_as: str = "", *, bare: bool = False) -> Stat:
    entry = _entry(stats, name)
    numbers = _numbers(entry, at)
    unit, comma, tail = clean(str(entry.get("unit") or "")).partition(",")
    if shown_as:
        if shown_as not in _CONVERSIONS:
            raise StatError(f'as="{shown_as}" is neither "seconds" nor "per-second"')
        needed, given, power = _CONVERSIONS[shown_as]
        speed = _number(stats.get("room_speed"))
        if unit != needed or speed < 1:
            raise StatError(f'as="{shown_as}" needs a stat in {needed}, and a room_speed')
        numbers = [(n * speed if power > 0 else n / speed) for n in numbers]
        numbers, unit = [(n * 100).to_integral_value(ROUND_HALF_UP) / 100 for n in numbers], given
    sign = "$" if unit == "$" and not bare else ""
    numbers = list(dict.fromkeys(numbers))
    texts = [f"{number.normalize():,f}" for number in numbers]
    continuous = _part(entry, "range").get("integer") is False and numbers[0] == 0 != numbers[-1]
    text = f"less than {sign}{texts[-1]}" if continuous else sign + "–".join(texts)
    if not bare:
        pattern = unit_patterns().get(unit)
        text = (pattern.format(text, s="" if numbers == [1] else "s") if pattern else f"{text} {unit}") + comma + tail
    lines = entry.get("at") or []
    return Stat(text, tuple(map(str, lines if isinstance(lines, list) else [lines])))


@cache
def unit_patterns() -> dict[str, str]:
    """How each unit is printed. The bundled profile decides, so that a page reads alike under any claims."""
    counted = (*_COUNTED_UNITS, *load_profile().counted_units)
    return _UNITS | {unit: f"{{}} {unit[:-1]}{{s}}" for unit in counted}


def _part(table: dict[str, Any], key: str) -> dict[str, Any]:
    part = table.get(key)
    return part if isinstance(part, dict) else {}


def _entry(stats: dict[str, Any], name: str) -> dict[str, Any]:
    owner, _, field = name.partition(".")
    group, kind = ("objects", "init") if owner[:1] == "o" and owner[1:2].isupper() else ("entities", "stats")
    owners = _part(stats, group)
    entries = _part(_part(owners, owner), kind)
    if not entries:
        raise StatError(f"stats.json has no {owner}{suggest(owner, owners)}")
    if not (entry := _part(entries, field)):
        raise StatError(f"{owner} has no stat {field}{suggest(field, entries)}")
    if entry.get("changed_later"):
        raise StatError("the game changes this variable after it is first set")
    return entry


def _numbers(entry: dict[str, Any], at: str) -> list[Decimal]:
    if isinstance(table := entry.get("table"), list):
        rows = {str(row.get("at")): row for row in table if isinstance(row, dict)}
        if at not in rows:
            raise StatError(f"it is a table; pick a row with at=, one of {', '.join(list(rows)[:20])}")
        entry = rows[at]
    elif at:
        raise StatError("it is no table; remove at=")
    if "value" in entry:
        return [_number(entry["value"])]
    bounds = _part(entry, "range") or entry
    return [_number(bounds.get("min")), _number(bounds.get("max"))]


def _number(value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _LARGEST:
        raise StatError("it has no number to print")
    return Decimal(repr(value))
