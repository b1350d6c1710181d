"""GML's values, and the operators that are too long to compile in line."""

from collections.abc import Callable
from math import isfinite
from typing import Any, NoReturn

from engine.errors import GMLError

Value = float | str

EPSILON = 1e-13
"""Reals that are closer than this compare equal."""
ROUNDER = 1.5 * 2**52
"""Adding this and taking it away again rounds half to even, for anything under 2**51."""
WHITE = 0xFFFFFF
SELF, OTHER, ALL, NOONE, GLOBAL = -1.0, -2.0, -3.0, -4.0, -5.0


class LeaveAction(Exception):
    """`exit` in an action that has others after it."""


def fail(cause: str) -> NoReturn:
    raise GMLError(cause)


def to_value(result: object) -> Value:
    """What our own Python handed to the game, as a value that the game can hold."""
    if isinstance(result, str):
        return result
    if isinstance(result, int | float):
        return float(result)
    if result is None:
        return 0.0
    raise GMLError(f"a {type(result).__name__} is not a GML value")


def rounded(value: float) -> float:
    return float(round(value)) if isfinite(value) else value


def difference(left: Any, right: Any) -> float:
    """What a comparison tests against zero."""
    if left.__class__ is str and right.__class__ is str:
        return 0.0 if left == right else -1.0 if left < right else 1.0
    gap: float = left - right
    return gap


def divide_whole(left: float, right: float) -> float:
    return float(int(left / right))


def modulo(left: float, right: float) -> float:
    return left - int(left / right) * right


def _int32(value: float) -> int:
    return (round(value) + 2**31) % 2**32 - 2**31


def _bitwise(operate: Callable[[int, int], int]) -> Callable[[float, float], float]:
    return lambda left, right: float(_int32(operate(_int32(left), _int32(right))))


def complement(value: float) -> float:
    return float(~_int32(value))


OPERATORS: dict[str, tuple[str, Callable[[float, float], float]]] = {
    "div": ("divide_whole", divide_whole),
    "mod": ("modulo", modulo),
    "&": ("bit_and", _bitwise(lambda left, right: left & right)),
    "|": ("bit_or", _bitwise(lambda left, right: left | right)),
    "^": ("bit_xor", _bitwise(lambda left, right: left ^ right)),
    "<<": ("shift_left", _bitwise(lambda left, right: left << (right & 31))),
    ">>": ("shift_right", _bitwise(lambda left, right: left >> (right & 31))),
}
"""For each operator that is a call: the name that compiled code knows it by, and the function."""
