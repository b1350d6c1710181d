"""The variables and other names that a piece of a claim's GML sets and reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine import syntax
from verifier.language import gml


@dataclass(slots=True)
class Uses:
    """An owner is `global`, a bare name as spelt, or empty. `line` counts from the start of the code.

    `reads` leaves out a read that only feeds the variable's own next value.
    """

    reads: set[str] = field(default_factory=set)
    declared: set[str] = field(default_factory=set)
    # (name, line): a bare variable outside any `with`, set to something other than a call's result
    own_writes: list[tuple[str, int]] = field(default_factory=list)
    # (owner, name, line, whether the name is bare inside a `with`)
    writes: list[tuple[str, str, int, bool]] = field(default_factory=list)
    # (owner, name, line)
    owned_reads: list[tuple[str, str, int]] = field(default_factory=list)
    # (kind, name, line): names that give `none` or false, and no error, when they are misspelt
    looked_up: list[tuple[str, str, int]] = field(default_factory=list)


@gml.once_a_node
def uses(whole: syntax.Node) -> Uses:
    found = Uses(declared=set(gml.declared(whole)))

    def visit(node: syntax.Node, within: str | None, updated: syntax.Variable | None) -> None:
        parts = syntax.children(node)
        if isinstance(node, syntax.Assign):
            target = updated = node.target
            parts = [*syntax.children(target), node.value]
            if target.base:
                found.writes.append((gml.bare(target.base), target.name, node.line, False))
            elif within is not None:
                found.writes.append((within, target.name, node.line, True))
            elif not isinstance(node.value, syntax.Call):
                found.own_writes.append((target.name, node.line))
        elif isinstance(node, syntax.With):
            visit(node.target, within, None)
            within, parts = gml.bare(node.target), [node.body]
        elif isinstance(node, syntax.Variable) and node != updated:
            found.reads.add(node.name)
            if node.base:
                found.owned_reads.append((gml.bare(node.base), node.name, node.line))
        found.looked_up += _looked_up(node)
        for part in parts:
            visit(part, within, updated)

    visit(whole, None, None)
    return found


def _looked_up(node: syntax.Node) -> Iterator[tuple[str, str, int]]:
    if isinstance(node, syntax.Binary):
        for side, text in _compared(node):
            if isinstance(side, syntax.Call) and side.name == "name":
                yield "object", text, node.line
    if not (isinstance(node, syntax.Call) and node.arguments):
        return
    first = node.arguments[0]
    if node.name in ("create", "destroy"):
        for part in syntax.walk(node):
            yield from (("object", text, node.line) for side, text in _compared(part) if gml.bare(side) == "it")
    elif node.name == "readers" and gml.bare(first):
        yield "word", gml.bare(first), node.line
    elif node.name == "assigned" and isinstance(node.arguments[-1], syntax.String):
        yield "word", node.arguments[-1].value, node.line
    elif node.name == "places" and isinstance(first, syntax.Call) and first.arguments:
        name, kind = gml.bare(first.arguments[0]), "object" if first.name in ("create", "destroy") else "word"
        if name:
            yield kind, name, node.line


def _compared(node: syntax.Node) -> Iterator[tuple[syntax.Node, str]]:
    """What is tested for being a given text, other than `none`, and the text."""
    if isinstance(node, syntax.Binary) and node.op in ("==", "!="):
        for side, text in (node.left, node.right), (node.right, node.left):
            if isinstance(text, syntax.String) and text.value != "none":
                yield side, text.value
