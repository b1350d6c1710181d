"""GML's operators in Python.

Values are Python's own floats and strings, and each form here raises TypeError where GML refuses to mix the two. So
what is inferred of a type only picks a cheaper form: it is never trusted across statements, files or snippets.
"""

from collections.abc import Callable
from math import inf, isfinite, nextafter
from operator import add, mul, sub, truediv

from engine.compiler.scope import Code, UnitScope, literal
from engine.runtime.values import EPSILON, OPERATORS

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {"+": add, "-": sub, "*": mul, "/": truediv}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_SHORT = 80
"""An operand this short may be written out twice."""


def condition(code: Code) -> str:
    return code.test or f"({code.text} >= 0.5)"


def real(code: Code) -> str:
    return code.text if code.type is float else f"(+{code.text})"


def boolean(test: str, pure: bool) -> Code:
    return Code(f"(1.0 if ({test}) else 0.0)", float, pure, test=f"({test})")


def unary(op: str, operand: Code) -> Code:
    if op == "!":
        return boolean(f"not {condition(operand)}", operand.pure)
    if op == "-" and isinstance(operand.constant, float):
        return literal(-operand.constant)
    text = {"-": f"(-{operand.text})", "+": real(operand), "~": f"complement({operand.text})"}[op]
    return Code(text, float, operand.pure)


def binary(scope: UnitScope, op: str, left: Code, right: Code) -> Code:
    pure = left.pure and right.pure
    if op in ("&&", "||", "^^"):
        # GML evaluates both sides, which only shows if the right one does something.
        if op == "&&" and not right.pure and (right.effect or len(condition(right)) <= _SHORT):
            unneeded = right.effect or condition(right)  # Jumps beat `&`.
            return boolean(f"{condition(right)} if {condition(left)} else {unneeded} is None", pure)
        skipping, both = {"&&": ("and", "&"), "||": ("or", "|"), "^^": ("^", "^")}[op]
        return boolean(f"{condition(left)} {skipping if right.pure else both} {condition(right)}", pure)
    if op in _MIRRORED:
        effect = left.effect if isinstance(right.constant, float) else None
        return boolean(_comparison(scope, op, left, right), pure)._replace(effect=effect)
    if op in OPERATORS:
        return Code(f"{OPERATORS[op][0]}({left.text}, {right.text})", float, pure)
    operate = _ARITHMETIC[op]
    if isinstance(left.constant, float) and isinstance(right.constant, float) and right.constant:
        folded = operate(left.constant, right.constant)
        if isfinite(folded):
            return literal(folded)
    result = f"{left.text} {op} {right.text}"
    if op != "+" or float in (left.type, right.type):
        return Code(f"({result})", float, pure)
    if str in (left.type, right.type):
        return Code(f"built({result})", str, pure)
    total = scope.temporary()
    return Code(f"({total} if ({total} := {result}).__class__ is float else built({total}))", None, pure)


def _comparison(scope: UnitScope, op: str, left: Code, right: Code) -> str:
    if left.constant is not None and right.constant is None:
        op, left, right = _MIRRORED[op], right, left
    if left.compared and isinstance(right.constant, float):
        test = left.compared(op, right.constant, lambda text: _comparison(scope, op, Code(text), right))
        if test:
            return test
    if str in (left.type, right.type):
        first, second = (code.text if code.type is str else f"{code.text} + ''" for code in (left, right))
        return f"{first} {op} {second}"
    below, above = -EPSILON, EPSILON
    if isinstance(right.constant, float) and (right.constant == 0.0 or 0.001 <= abs(right.constant) <= 1e15):
        gap, below, above = left.text, _edge(right.constant, -1.0), _edge(right.constant, 1.0)
    elif float in (left.type, right.type):
        gap = f"{left.text} - {right.text}"
    elif len(right.text) <= _SHORT:
        held = scope.temporary()
        is_real = f"({held} := {left.text}).__class__ is float"
        gap = f"({held} - {right.text} if {is_real} else difference({held}, {right.text}))"
    else:
        gap = f"difference({left.text}, {right.text})"
    if op in ("==", "!="):
        held = scope.temporary()  # Cheaper than a chained comparison.
        return f"{'not ' if op == '!=' else ''}(({held} := {gap}) < {above!r} and {held} > {below!r})"
    less, greater = f"{gap} <= {below!r}", f"{gap} >= {above!r}"
    return {"<": less, ">": greater, ">=": f"not {less}", "<=": f"not {greater}"}[op]


def _edge(constant: float, side: float) -> float:
    """The nearest real on that side that does not equal the constant. Comparing with it saves a subtraction."""
    edge = nextafter(constant + side * EPSILON, -side * inf)
    while side * (edge - constant) < EPSILON:
        edge = nextafter(edge, side * inf)
    return edge
