"""Queries on the source's text, for statements that are about the code and not about play."""

from collections.abc import Iterable

from engine import InputError, syntax
from verifier.observe import language
from verifier.observe.events import source_of
from verifier.observe.experiment import NONE, Value
from verifier.observe.index import Index
from verifier.observe.observation import in_order, joined


def answer(index: Index, query: syntax.Call, rolls: Iterable[str]) -> Value:
    if query.name == "places":
        events = query.arguments[0]
        if source_of(events) != events:
            raise InputError("places() reads the source, so its events take no filter")
        return joined(in_order(map(str, index.producers(source_of(events), rolls))))
    if isinstance(variable := query.arguments[0], syntax.Variable):
        return joined(in_order(map(str, index.readers(index.ref(variable)))))
    lines, which = language.place(query.arguments[0]), query.arguments[1]
    sites = index.within(lines)
    if isinstance(which, syntax.String):
        assignments = [site.node for site in sites if isinstance(site.node, syntax.Assign)]
        values = [node.value for node in assignments if node.target.name == which.value]
        return next((value for node in values if (value := _literal(node)) is not None), NONE)
    nodes = [node for site in sites for part in site.parts for node in syntax.walk(part)]
    literals = [
        n for n in nodes if isinstance(n, syntax.Number | syntax.String) and lines.first <= n.line <= lines.last
    ]
    literals.sort(key=lambda node: (node.line, node.start))
    return next((node.value for n, node in enumerate(literals, 1) if syntax.Number(n) == which), NONE)


def _literal(node: syntax.Expr) -> Value | None:
    if isinstance(node, syntax.Unary) and node.op == "-" and isinstance(node.operand, syntax.Number):
        return -node.operand.value
    return node.value if isinstance(node, syntax.Number | syntax.String) else language.bare(node) or None
