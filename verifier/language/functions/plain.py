"""The functions of expectations that work on numbers and text."""

import math
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal

from verifier.language.experiment import NONE, Value
from verifier.language.observation import shown
from verifier.language.registry import PLAIN, Argument


@PLAIN.function()
def abs_(number: Argument) -> Value:
    """The number without its sign."""
    return _of_numbers(abs, number)


@PLAIN.function()
def floor(number: Argument) -> Value:
    """The number, rounded down."""
    return _of_numbers(math.floor, number)


@PLAIN.function()
def ceil(number: Argument) -> Value:
    """The number, rounded up."""
    return _of_numbers(math.ceil, number)


@PLAIN.function()
def rounded(number: Argument, places: Argument) -> Value:
    """The number to so many decimal places. A half is rounded away from zero."""

    def to_places(value: float, digits: float) -> Decimal:
        return Decimal(f"{value:.12g}").quantize(Decimal(1).scaleb(-max(0, min(int(digits), 9))), ROUND_HALF_UP)

    return _of_numbers(to_places, number, places)


@PLAIN.function()
def min_(a: Argument, b: Argument, *more: Argument) -> Value:
    """The least of the numbers."""
    return _of_numbers(min, a, b, *more)


@PLAIN.function()
def max_(a: Argument, b: Argument, *more: Argument) -> Value:
    """The greatest of the numbers."""
    return _of_numbers(max, a, b, *more)


@PLAIN.function()
def string(value: Argument) -> str:
    """The value as text, as reports show it."""
    return str(shown(value))


@PLAIN.function()
def has(text: Argument, part: Argument) -> Value:
    """Whether the part is in the text."""
    return float(string(part) in string(text))


@PLAIN.function()
def any_of(list_: Argument, wanted: Argument) -> Value:
    """Whether the list has one of the wanted items."""
    return float(not {*_split(list_)}.isdisjoint(_split(wanted)))


@PLAIN.function()
def only_of(list_: Argument, allowed: Argument) -> Value:
    """Whether the list has nothing but allowed items."""
    return float({*_split(list_)} - {NONE} <= {*_split(allowed)})


@PLAIN.function()
def items(list_: Argument) -> Value:
    """How many items the list has."""
    return float(len(_split(list_)))


@PLAIN.function()
def item(list_: Argument, n: Argument) -> Value:
    """Its Nth item."""
    return next((one for number, one in enumerate(_split(list_), 1) if number == n), NONE)


def _split(listed: Value) -> list[str]:
    return [] if listed == NONE else string(listed).split(", ")


def _of_numbers(function: Callable[..., float | Decimal], *values: Value) -> Value:
    if any(isinstance(value, str) or not abs(value) < 1e15 for value in values):
        return NONE
    return float(function(*values))
