"""Strings, whose characters are bytes, and conversions to and from reals. Positions count from 1."""

import re
import string as letters
from math import frexp

from engine.builtins.registry import fallible_query, query
from engine.runtime.limits import MAX_STRING, exceeded
from engine.runtime.values import Value, fail
from engine.runtime.world import World

_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_TO_LOWER = str.maketrans(letters.ascii_uppercase, letters.ascii_lowercase)
_TO_UPPER = str.maketrans(letters.ascii_lowercase, letters.ascii_uppercase)
_LEADING_DIGITS, _SIGNIFICANT_DIGITS = 18, 10


@query
def is_real(value: Value) -> float:
    return 0.0 if isinstance(value, str) else 1.0


@query
def is_string(value: Value) -> float:
    return 1.0 if isinstance(value, str) else 0.0


@query
def string(value: Value) -> str:
    if isinstance(value, str):
        return value
    if value == int(value):
        return str(int(value))
    # The runner estimates the digits before the point from the binary exponent, and may fall one short.
    whole_digits = ((frexp(value)[1] - 1) * 19728 >> 16) + 1
    if whole_digits < -3:
        return "0.00"
    leading = abs(value) * 10.0 ** (_LEADING_DIGITS - whole_digits)
    if leading >= 10.0**_LEADING_DIGITS:
        leading, whole_digits = leading / 10, whole_digits + 1
    kept = min(_SIGNIFICANT_DIGITS, whole_digits + 2)
    hundredths = (int(leading) // 10 ** (_LEADING_DIGITS - 1 - kept) + 5) // 10 * 10 ** (whole_digits + 2 - kept)
    return f"{'-' if value < 0 < hundredths else ''}{hundredths // 100}.{hundredths % 100:02}"


@fallible_query
def real(value: Value) -> float:
    if not isinstance(value, str):
        return value
    text = value.strip() or "0"
    return float(text) if _NUMBER.fullmatch(text) else fail(f"{text[:40]!r} is not a number")


@query
def ord_(text: str) -> float:
    return float(ord(text[0])) if text else 0.0


@query
def chr_(code: float) -> str:
    return chr(round(code) & 0xFF)


@query
def string_length(text: str) -> float:
    return float(len(text))


@query
def string_char_at(text: str, position: float) -> str:
    at = position.__round__()  # Hot, and `round` takes longer to find this than to run it.
    try:
        return text[at - 1] if at > 0 else text[0]
    except IndexError:
        return ""


@query
def string_pos(world: World, part: str, text: str) -> float:
    return world.budget.string(text).find(part) + 1.0 if part else 0.0


@query
def string_count(world: World, part: str, text: str) -> float:
    return float(world.budget.string(text).count(part)) if part else 0.0


@fallible_query
def string_copy(world: World, text: str, position: float, count: float) -> str:
    start = max(round(position) - 1, 0)
    return world.budget.string(text[start : start + max(round(count), 0)])


@fallible_query
def string_delete(world: World, text: str, position: float, count: float) -> str:
    start, length = round(position) - 1, round(count)
    return world.budget.string(text[:start] + text[start + length :]) if start >= 0 and length > 0 else text


@fallible_query
def string_insert(world: World, part: str, text: str, position: float) -> str:
    at = max(round(position) - 1, 0)
    return world.budget.string(text[:at] + part + text[at:])


@fallible_query
def string_replace(world: World, text: str, old: str, new: str) -> str:
    return world.budget.string(text.replace(old, new, 1)) if old else text


@fallible_query
def string_replace_all(world: World, text: str, old: str, new: str) -> str:
    if old and text.count(old) * len(new) > MAX_STRING:
        exceeded(MAX_STRING, "characters in a string")
    return world.budget.string(text.replace(old, new)) if old else text


@fallible_query
def string_lower(world: World, text: str) -> str:
    return world.budget.string(text.translate(_TO_LOWER))


@fallible_query
def string_upper(world: World, text: str) -> str:
    return world.budget.string(text.translate(_TO_UPPER))
