"""Compiles a whole file, or a snippet, to one function."""

from typing import NamedTuple

from engine.compiler.expressions import expression
from engine.compiler.facts import Facts, summarise
from engine.compiler.scope import Probing, Staging, UnitScope
from engine.compiler.statements import Statements
from engine.compiler.unit import Listing, Unit
from engine.gml import syntax
from engine.runtime.limits import allow_deep_stacks


class CompiledSnippet(NamedTuple):
    """The unit takes its variables and its functions after self and other. `names` are the variables that it uses."""

    unit: Unit
    names: frozenset[str]


def compile_file(facts: Facts, path: str, probing: Probing, first_block: int | None) -> Unit:
    """Coverage is marked if there is a `first_block`."""
    allow_deep_stacks()
    summary, actions = facts.summaries[path], facts.project.actions(path)
    scope = UnitScope(facts, Listing(path, first_block), probing, indexed=summary.arrays)
    if path.startswith("scripts/"):
        _script(scope, actions[0])
    else:
        _event(scope, actions)
    if scope.calls > 1:  # Calls that each make more calls can take as long as any loop.
        scope.listing.insert(0, "next(fuel)")
    return scope.listing.unit(["me0", "other"], summary.arity)


def compile_snippet(facts: Facts, node: syntax.Node, path: str, staging: Staging, probed: bool) -> CompiledSnippet:
    allow_deep_stacks()
    summary = summarise([node], facts.constants)
    scope = UnitScope(facts, Listing(path, None), Probing(writes=probed), staging, indexed=summary.arrays)
    if isinstance(node, syntax.Expr):
        scope.listing.line = node.line
        with Statements(scope, "", False).as_self():
            scope.listing.add(f"return {expression(scope, node).text}")
    else:
        assert isinstance(node, syntax.Statement)
        _script(scope, node)
    unit = scope.listing.unit(["me0", "other", "variables", "outside"], summary.arity)
    return CompiledSnippet(unit, summary.variables)


def _script(scope: UnitScope, body: syntax.Statement) -> None:
    falls_through = not _returns(body) or any(isinstance(node, _LEAVING) for node in syntax.walk(body))
    statements = Statements(scope, "return result", falls_through)
    if falls_through:
        scope.listing.add("result = 0.0")
    with statements.as_self():
        _action(statements, body)
    scope.listing.add("return result")


_LEAVING = syntax.Exit | syntax.Break | syntax.Continue


def _returns(node: syntax.Statement | None) -> bool:
    """Whether its end cannot be reached."""
    if isinstance(node, syntax.Block):
        return any(_returns(inner) for inner in node.body)
    if isinstance(node, syntax.If):
        return _returns(node.then) and _returns(node.otherwise)
    return isinstance(node, syntax.Return)


def _event(scope: UnitScope, actions: tuple[syntax.Block, ...]) -> None:
    out = scope.listing
    actions = tuple(action for action in actions if action.body)
    with Statements(scope, "", False).as_self():
        for scope.action, action in enumerate(actions):
            is_last = scope.action == len(actions) - 1
            statements = Statements(scope, "return" if is_last else "raise LeaveAction", False)
            if scope.action:
                out.add("if world.pending is not None: return")
                out.block = None
            if not is_last and any(isinstance(node, _LEAVING | syntax.Return) for node in syntax.walk(action)):
                with statements.indented("try:"):
                    _action(statements, action)
                out.add("except LeaveAction: pass")
            else:
                _action(statements, action)
    out.add("return")


def _action(statements: Statements, body: syntax.Statement) -> None:
    scope, start = statements.scope, len(statements.out.rows)
    scope.locals = set()
    statements.statement(body)
    if scope.locals & scope.indexed:
        scope.listing.insert(start, f"arrays{scope.action} = Holder()")
