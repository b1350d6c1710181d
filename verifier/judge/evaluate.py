"""Evaluates expectations. They are GML expressions over numbers and text, and need no game."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from engine import GMLError, syntax
from verifier.claims.expectation import COMPARISONS, CONSTANTS, OVER_RUNS
from verifier.observe.experiment import NONE, Value
from verifier.observe.observation import Row, in_order, joined, shown

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "div": lambda a, b: math.trunc(a / b),
    "mod": math.fmod,
}
_ORDER = {"<": operator.lt, "<=": operator.lt, ">": operator.gt, ">=": operator.gt}


def compare(op: str, left: Value, right: Value) -> bool:
    """Numbers are equal to twelve digits, which forgives only the arithmetic. Text is equal but for white space."""
    if isinstance(left, str) or isinstance(right, str):
        if op not in ("==", "!="):
            return False
        return (" ".join(str(shown(left)).split()) == " ".join(str(shown(right)).split())) == (op == "==")
    if math.isclose(left, right, rel_tol=1e-12, abs_tol=1e-12):
        return op in ("==", "<=", ">=")
    return op == "!=" or (op in _ORDER and bool(_ORDER[op](left, right)))


def holds(node: syntax.Expr, names: Mapping[str, Value]) -> bool:
    value = evaluate(node, names)
    return not isinstance(value, str) and value >= 0.5


def evaluate(node: syntax.Expr, names: Mapping[str, Value], rows: Sequence[Row] = ()) -> Value:
    """Arithmetic on `none` gives `none`: what did not happen equals no number."""
    if isinstance(node, syntax.Number | syntax.String):
        return node.value
    if isinstance(node, syntax.Variable):
        if node.name not in names and node.name not in CONSTANTS:
            raise GMLError(f"`{node.name}` differs from run to run; put it inside a function such as most()")
        return names.get(node.name, CONSTANTS.get(node.name, NONE))
    if isinstance(node, syntax.Call) and node.name in OVER_RUNS:
        return _over_runs(node, rows)
    values = [evaluate(part, names, rows) for part in syntax.children(node) if isinstance(part, syntax.Expr)]
    if isinstance(node, syntax.Call):
        return _call(node.name, values)
    assert isinstance(node, syntax.Unary | syntax.Binary)
    if node.op in COMPARISONS:
        return float(compare(node.op, *values))
    true = [not isinstance(value, str) and value >= 0.5 for value in values]
    if node.op in ("!", "&&", "||", "^^"):
        return float({"!": not true[0], "&&": all(true), "||": any(true), "^^": sum(true) == 1}[node.op])
    if node.op not in _ARITHMETIC:
        raise GMLError(f"an expectation has no operator `{node.op}`")
    if any(isinstance(value, str) for value in values):
        text = node.op == "+" and NONE not in values and all(isinstance(value, str) for value in values)
        return "".join(map(str, values)) if text else NONE
    try:
        return float(_ARITHMETIC[node.op](*([0.0, *values][-2:])))
    except (ZeroDivisionError, ValueError, OverflowError):
        return NONE


def share(node: syntax.Call, rows: Sequence[Row]) -> tuple[float, float]:
    """The hits and trials of odds() or rate(), each run counting by its weight."""
    hits = trials = 0.0
    for row in rows:
        names = row.case | row.values
        if node.name == "rate":
            hit, tried = (evaluate(argument, names) for argument in node.arguments)
            if isinstance(hit, str) or isinstance(tried, str) or not 0 <= hit <= tried:
                raise GMLError(f"rate() counts hits among trials, and a run gave {shown(hit)} of {shown(tried)}")
        else:
            tried = float(all(holds(given, names) for given in node.arguments[1:]))
            hit = tried * holds(node.arguments[0], names)
        hits, trials = hits + hit * row.weight, trials + tried * row.weight
    return hits, trials


def _over_runs(node: syntax.Call, rows: Sequence[Row]) -> Value:
    if node.name in ("odds", "rate"):
        hits, trials = share(node, rows)
        return hits / trials if trials else NONE
    conditions = node.arguments if node.name in ("some", "runs") else node.arguments[1:]
    rows = [row for row in rows if all(holds(condition, row.case | row.values) for condition in conditions)]
    if node.name in ("some", "runs"):
        return float(bool(rows) if node.name == "some" else sum(row.runs for row in rows))
    values = [evaluate(node.arguments[0], row.case | row.values) for row in rows]
    if node.name == "distinct":
        return joined(in_order(values))
    numbers = [value for value in values if not isinstance(value, str)]
    if len(numbers) < len(values):
        return NONE
    if node.name == "sum":
        return float(sum(number * row.runs for number, row in zip(numbers, rows, strict=True)))
    return (min if node.name == "least" else max)(numbers, default=NONE)


def _call(name: str, values: list[Value]) -> Value:
    text = str(shown(values[0]))
    items = [] if text == NONE else text.split(", ")
    if name in ("string", "items", "has"):
        return text if name == "string" else float(len(items) if name == "items" else str(shown(values[1])) in text)
    if name == "item":
        return next((item for number, item in enumerate(items, 1) if number == values[1]), NONE)
    numbers = [value for value in values if not isinstance(value, str) and math.isfinite(value) and abs(value) < 1e15]
    if len(numbers) < len(values):
        return NONE
    if name == "rounded":
        places = Decimal(1).scaleb(-max(0, min(int(numbers[1]), 9)))
        return float(Decimal(f"{numbers[0]:.12g}").quantize(places, ROUND_HALF_UP))
    functions: dict[str, Callable[..., float]] = {"abs": abs, "floor": math.floor, "ceil": math.ceil}
    return float((functions | {"min": min, "max": max})[name](*numbers))
