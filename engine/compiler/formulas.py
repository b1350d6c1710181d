"""Scripts that are only a formula, such as a roll of dice. A call with constant arguments is worked out in place."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from engine.gml import syntax

_OPERATORS = ("+", "-", "*")
_FUNCTIONS = ("abs", "floor", "random")
"""None of these can fail on a real, so no error has to name the script's line."""


class Formula(NamedTuple):
    """Assignments to plain variables of self, then a result."""

    stores: tuple[tuple[str, syntax.Expr], ...]
    result: syntax.Expr

    def applied(
        self, arguments: Sequence[float], value_of: Callable[[syntax.Expr], object]
    ) -> tuple[list[tuple[str, float]], syntax.Expr] | None:
        """The constants that it stores, and its result with no variable left in it; None if it needs the game's."""
        known = {f"argument{number}": value for number, value in enumerate(arguments)}

        def filled(node: syntax.Node) -> syntax.Node | None:
            return syntax.Number(known[node.name]) if isinstance(node, syntax.Variable) and node.name in known else None

        stores = []
        for name, expression in self.stores:
            value = value_of(syntax.transform(expression, filled))
            if not isinstance(value, float):
                return None
            known[name] = value
            stores.append((name, value))
        result = syntax.transform(self.result, filled)
        return None if any(isinstance(node, syntax.Variable) for node in syntax.walk(result)) else (stores, result)


def formula_of(script: syntax.Node, plain: Container[str]) -> Formula | None:
    """`plain` has the plain variables that it assigns to."""
    if (
        not isinstance(script, syntax.Block)
        or not script.body
        or not isinstance(last := script.body[-1], syntax.Return)
    ):
        return None
    stores = []
    for statement in script.body[:-1]:
        match statement:
            case syntax.Assign("=", syntax.Variable(None, name, ()), value) if name in plain:
                stores.append((name, value))
            case _:
                return None
    nodes = [node for whole in (*(value for _, value in stores), last.value) for node in syntax.walk(whole)]
    return Formula(tuple(stores), last.value) if all(map(_is_simple, nodes)) else None


def _is_simple(node: syntax.Node) -> bool:
    match node:
        case syntax.Binary(op):
            return op in _OPERATORS
        case syntax.Call(name, (_,)):
            return name in _FUNCTIONS
        case syntax.Number() | syntax.Variable(None, _, ()):
            return True
    return False
