"""Compiles an expression to a single Python expression."""

from engine.compiler import operators, variables
from engine.compiler.calls import call
from engine.compiler.scope import Code, UnitScope, literal
from engine.gml import syntax

_ZERO = literal(0.0)


def expression(scope: UnitScope, node: syntax.Expr) -> Code:
    match node:
        case syntax.Variable() if scope.subject and scope.subject[0] is node:
            return scope.subject[1]
        case syntax.Variable():
            return variables.read(scope, place(scope, node))
        case syntax.Number():
            return literal(float(node.value))
        case syntax.Binary():
            return operators.binary(scope, node.op, expression(scope, node.left), expression(scope, node.right))
        case syntax.Call():
            # Arguments that are written alike share one Code, by which a call can tell.
            compiled = {argument: expression(scope, argument) for argument in node.arguments}
            return call(scope, node.name, [compiled[argument] for argument in node.arguments], expression)
        case syntax.Unary():
            return operators.unary(node.op, expression(scope, node.operand))
        case _:
            assert isinstance(node, syntax.String)
            return literal(node.value)


def place(scope: UnitScope, node: syntax.Variable) -> variables.VariablePlace:
    base = expression(scope, node.base) if node.base else None
    row, column = [_ZERO, _ZERO, *(expression(scope, index) for index in node.indices)][-2:]
    return variables.locate(scope, base, node.name, row, column)
