"""Comparing a roll with a constant. A roll never falls as its draw rises, so the draw alone can be compared."""

from collections.abc import Callable
from functools import lru_cache
from math import isfinite

from engine.gml import syntax
from engine.runtime.dice import SEEDS
from engine.runtime.values import EPSILON

RAISED_DRAW = "(pop_draw() if draws else refill())"
"""1 + the next draw."""

Rising = Callable[[float], float]


def draw_test(roll: syntax.Expr, op: str, constant: float) -> str | None:
    """The Python for `roll op constant`, if the roll is one `random` that is scaled, shifted and rounded down."""
    edges = _edges(roll, constant)
    if edges is None:
        return None
    low, high = edges
    if op in ("==", "!="):
        inside = f"{RAISED_DRAW} < {high!r}" if low == 1.0 else f"{low!r} <= {RAISED_DRAW} < {high!r}"
        return inside if op == "==" else f"not {inside}"
    return f"{RAISED_DRAW} {'<' if op in ('<', '<=') else '>='} {low if op in ('<', '>=') else high!r}"


@lru_cache(maxsize=1024)
def _edges(roll: syntax.Expr, constant: float) -> tuple[float, float] | None:
    """1 + the first draw whose roll is not less than the constant, and the same for the first that is greater."""
    value = _rising(roll)
    if value is None or not all(map(isfinite, (value(0.0), value(1.0), constant))):
        return None
    low = _first_draw(lambda draw: value(draw) - constant > -EPSILON)
    return 1.0 + low, 1.0 + _first_draw(lambda draw: value(draw) - constant >= EPSILON)


def _first_draw(is_enough: Callable[[float], bool]) -> float:
    """1 if there is none. `bisect` cannot count this far on a 32-bit Python."""
    low, high = 0, SEEDS
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(middle / SEEDS) else (middle + 1, high)
    return low / SEEDS


def _rising(node: syntax.Expr) -> Rising | None:
    """Its value by its draw, with the arithmetic that compiled code would do."""
    match node:
        case syntax.Call("random", (syntax.Number(bound),)) if bound > 0:
            return lambda draw: draw * bound
        case syntax.Call("floor", (inner,)) if rounded := _rising(inner):
            return lambda draw: rounded(draw) // 1.0
        case syntax.Binary("+", inner, syntax.Number(term)) | syntax.Binary("+", syntax.Number(term), inner):
            shifted = _rising(inner)
            return None if shifted is None else lambda draw: shifted(draw) + term
    return None
