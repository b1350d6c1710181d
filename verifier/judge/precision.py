"""Rounds a value of the game to the precision with which the page gives its own."""

import re
from decimal import ROUND_HALF_UP, Decimal

from verifier.language.expectation import Expectation
from verifier.pages.model import Value

# "About 200" is true of 205, and not of 240, though both round to it.
ROUGH_SHARE = 0.05
_LARGEST = 1e15


def as_printed(number: float, slot: Value, expectation: Expectation) -> float:
    """Odds are rounded as the page writes them: by the N of "1 in N", or as a percentage."""
    figures = re.findall(r"\d[\d,]*(?:\.(\d+))?", slot.text)
    places = max(len(figures[-1]) if figures else 0, expectation.places or 0)
    if isinstance(slot.value, str) or not 0 < abs(number) < _LARGEST:
        return number
    if expectation.places == 0 and not places and abs(number - slot.value) <= ROUGH_SHARE * abs(slot.value):
        return slot.value
    if not expectation.odds:
        return _rounded(number, places)
    if "%" in slot.text:
        return _rounded(number * 100, places) / 100
    return 1 / _rounded(1 / number, places) if 1 / _LARGEST < number <= 1 else number


def _rounded(number: float, places: int) -> float:
    return float(Decimal(f"{number:.12g}").quantize(Decimal(1).scaleb(-min(places, 9)), ROUND_HALF_UP))
