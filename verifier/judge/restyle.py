"""Writes the game's value in the style in which the page wrote its own. None where that style is not understood."""

import re

from verifier.language.experiment import NONE
from verifier.pages.model import Value
from verifier.verdicts import Shown

MAX_PLACES = 4
MAX_NUMERATOR = 20
_CARDINALS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MULTIPLES = ("", "once", "twice", "thrice")
_COUNTED = re.compile(r"^( (?:time|step|second|minute|frame|pixel|heart|hit point|tile|block))s?\b")


def restyled(value: Value, observed: Shown) -> str | None:
    """A game that gave nothing, or 0, calls for other words and not for another value."""
    if value.kind == "message":
        quotable = (
            isinstance(observed, str) and observed != NONE and re.fullmatch(r'[^"\s](?:[^"\n]*[^"\s])?', observed)
        )
        return f'"{observed}"' if quotable else None
    if isinstance(value.value, str) or not observed:
        return None
    if isinstance(observed, str):
        return _odds(value.text, observed) if value.kind == "odds" else None
    if value.kind == "odds" or (observed < 0) != (value.value < 0):
        return None
    return _ordinal(value.text, observed) if value.kind == "ordinal" else number_like(value.text, abs(observed))


def ratio_of(observed: Shown) -> tuple[int, int] | None:
    """The two numbers of odds, if they are such as a page would give."""
    odds = re.fullmatch(r"(\d+) in (\d+)", str(observed))
    return (int(odds[1]), int(odds[2])) if odds and 0 < int(odds[1]) <= min(MAX_NUMERATOR, int(odds[2]) - 1) else None


def number_like(old: str, number: float) -> str | None:
    if not abs(number) < 1e15 or round(number, MAX_PLACES) != number:
        return None
    whole, word = number == int(number), old.lower()
    if figures := re.fullmatch(r"([-–$]{0,2})([\d,]*)(?:\.\d+)?", old):
        comma = "," if "," in old or len(figures[2]) < 4 else ""
        return figures[1] + f"{number:{comma}.{MAX_PLACES}f}".rstrip("0").rstrip(".")
    if word in _CARDINALS:
        return _cased(old, _CARDINALS[int(number)]) if whole and number < len(_CARDINALS) else number_like("1", number)
    if word in _MULTIPLES and whole:
        return _cased(old, _MULTIPLES[int(number)] if number < 3 else f"{number_like('one', number)} times")
    return None


def agreeing(unit: str, number: Shown) -> str:
    """The words after a number, with their unit singular or plural as that number needs."""
    return _COUNTED.sub(r"\1" if number == 1 else r"\1s", unit)


def _ordinal(old: str, number: float) -> str | None:
    if not 0 < number < 1e15 or number != (count := int(number)):
        return None
    if old.isalpha() and count < len(_ORDINALS):
        return _cased(old, _ORDINALS[count])
    suffix = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count:,}{suffix}"


def _odds(old: str, observed: str) -> str | None:
    parts = re.fullmatch(r"([\w,.]+)((?: (?:time|chance)s?)?[-– ](?:in|out of)[-– ])([\w,.]+)", old, re.IGNORECASE)
    if not parts or not (ratio := ratio_of(observed)):
        return None
    hits, trials = number_like(parts[1], ratio[0]), number_like(parts[3], ratio[1])
    between = re.sub(r"(time|chance)s?", r"\1" if ratio[0] == 1 else r"\1s", parts[2])
    return hits and trials and hits + between + trials


def _cased(old: str, new: str) -> str:
    return new.capitalize() if old[:1].isupper() else new
