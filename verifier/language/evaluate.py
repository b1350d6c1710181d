"""Evaluates expectations. They are GML expressions over numbers and text, and need no game."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine import GMLError, syntax
from verifier.language.experiment import NONE, Value
from verifier.language.observation import Row, shown
from verifier.language.registry import OVER_RUNS, PLAIN

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
CONSTANTS: dict[str, Value] = {"true": 1.0, "false": 0.0, "none": NONE}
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
    if isinstance(node, syntax.Call) and node.name in OVER_RUNS.functions:
        total: Value = OVER_RUNS.functions[node.name].run(rows, *node.arguments)
        return total
    values = [evaluate(part, names, rows) for part in syntax.children(node) if isinstance(part, syntax.Expr)]
    if isinstance(node, syntax.Call):
        result: Value = PLAIN.functions[node.name].run(*values)
        return result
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
