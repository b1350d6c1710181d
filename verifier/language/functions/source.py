"""Queries on the source's text, for statements that are about the code and not about play.

Each returns its answer, and the statements that it read for it.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING

from engine import InputError, syntax
from verifier.language import gml
from verifier.language.experiment import NONE, Value
from verifier.language.observation import in_order, joined
from verifier.language.registry import SOURCE, Events, Lines, Ordinal, Text, Variable
from verifier.language.watcher import source_of

if TYPE_CHECKING:
    from verifier.language.index import Index, Site

Answer = tuple[Value, "list[Site]"]


@SOURCE.function()
def literal(index: "Index", rolls: Collection[str], lines: Lines, n: Ordinal) -> Answer:
    """The Nth number or string in these lines."""
    sites = index.within(lines)
    nodes = [node for site in sites for part in site.parts for node in syntax.walk(part)]
    literals = [
        node
        for node in nodes
        if isinstance(node, syntax.Number | syntax.String) and lines.first <= node.line <= lines.last
    ]
    literals.sort(key=lambda node: (node.line, node.start))
    return next((node.value for number, node in enumerate(literals, 1) if number == n), NONE), sites


@SOURCE.function()
def assigned(index: "Index", rolls: Collection[str], lines: Lines, name: Text) -> Answer:
    """The literal that these lines assign to the variable, whose name is written in quotes."""
    sites = index.within(lines)
    assignments = [site.node for site in sites if isinstance(site.node, syntax.Assign)]
    values = [node.value for node in assignments if node.target.name == name]
    return next((value for node in values if (value := _literal(node)) is not None), NONE), sites


@SOURCE.function()
def places(index: "Index", rolls: Collection[str], events: Events) -> Answer:
    """Every line of the source that could make the events."""
    if source_of(events) != events:
        raise InputError("places() reads the source, so its events take no filter")
    sites = index.producers(events, rolls)
    return joined(in_order(map(str, sites))), [part for site in sites for part in (site, *site.guards)]


@SOURCE.function()
def readers(index: "Index", rolls: Collection[str], variable: Variable) -> Answer:
    """Every line that uses the value of `global.NAME` or `OBJECT.NAME`, other than to assign to it."""
    sites = index.readers(index.ref(variable))
    return joined(in_order(map(str, sites))), sites


def _literal(node: syntax.Expr) -> Value | None:
    if isinstance(node, syntax.Unary) and node.op == "-" and isinstance(node.operand, syntax.Number):
        return -node.operand.value
    return node.value if isinstance(node, syntax.Number | syntax.String) else gml.bare(node) or None
