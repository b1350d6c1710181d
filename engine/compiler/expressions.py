"""Compiles an expression to a single Python expression."""

from engine.compiler import operators, variables
from engine.compiler.calls import call
from engine.compiler.scope import Code, Scope, literal
from engine.gml import syntax
from engine.runtime.holder import ROW

_FIRST = Code("0", constant=0.0)


def expression(scope: Scope, node: syntax.Expr) -> Code:
    match node:
        case syntax.Variable():
            return variables.read(scope, place(scope, node))
        case syntax.Number():
            return literal(float(node.value))
        case syntax.Binary():
            return operators.binary(scope, node.op, expression(scope, node.left), expression(scope, node.right))
        case syntax.Call():
            return call(scope, node.name, [expression(scope, argument) for argument in node.arguments])
        case syntax.Unary():
            return operators.unary(node.op, expression(scope, node.operand))
        case _:
            assert isinstance(node, syntax.String)
            return literal(node.value)


def place(scope: Scope, node: syntax.Variable) -> variables.Place:
    base = expression(scope, node.base) if node.base else None
    return variables.locate(scope, base, node.name, _key(scope, node.indices) if node.indices else _FIRST)


def _key(scope: Scope, indices: tuple[syntax.Expr, ...]) -> Code:
    row, column = [literal(0.0), *(expression(scope, index) for index in indices)][-2:]
    known = [round(part.constant) for part in (row, column) if isinstance(part.constant, float)]
    if len(known) == 2 and all(0 <= part < ROW for part in known):
        key = known[0] * ROW + known[1]
        return Code(str(key), constant=float(key))
    return Code(f"element_key({row.text}, {column.text})", pure=row.pure and column.pure)
