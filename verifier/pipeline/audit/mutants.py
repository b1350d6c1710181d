"""Single changes to a range of source lines. None moves a line, so citations and claims still point where they did."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine import Project, syntax
from verifier.language.gml import bare
from verifier.language.observation import shown
from verifier.pages.model import Citation

_KINDS = ("number", "string", "condition", "statement")
_OPPOSITES = {"true": "false", "false": "true"}


@dataclass(frozen=True, slots=True)
class Mutant:
    """The characters `start:end` of the file become `text`. It has an effect only if the line `reach` runs."""

    path: str
    line: int
    reach: int
    kind: str
    what: str
    start: int
    end: int
    text: str

    def applied(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def mutants(project: Project, citation: Citation, likely: Sequence[Collection[int]] = ()) -> list[Mutant]:
    """Those on `likely` lines come first. Sets, lines and kinds take turns, so the first few are a fair sample."""
    source = project.source(citation.target)
    found = [
        Mutant(citation.target, node.line, reach, *change)
        for node, reach, alone in _nodes(project.tree(citation.target), 1)
        if citation.first <= node.line <= citation.last
        for change in _changes(node, source, alone)
    ]
    groups: list[list[Mutant]] = []
    for lines in (*likely, range(citation.first, citation.last + 1)):
        mixed = _in_turns([m for m in found if m.kind == kind and m.line in lines] for kind in _KINDS)
        groups.append(_in_turns([m for m in mixed if m.line == line] for line in dict.fromkeys(m.line for m in mixed)))
        found = [mutant for mutant in found if mutant.line not in lines]
    return _in_turns(groups[:-1]) + groups[-1]


def _in_turns(groups: Iterable[list[Mutant]]) -> list[Mutant]:
    return [mutant for turn in zip_longest(*groups) for mutant in turn if mutant]


def _nodes(node: syntax.Node, reach: int, alone: bool = True) -> Iterator[tuple[syntax.Node, int, bool]]:
    """Each node, the line on which its statement starts, and whether it is no part of a `for`'s head."""
    if isinstance(node, syntax.Statement) and not isinstance(node, syntax.Case):
        reach = node.line
    yield node, reach, alone
    for child in syntax.children(node):
        yield from _nodes(child, reach, not isinstance(node, syntax.For) or child is node.body)


def _changes(node: syntax.Node, source: str, alone: bool) -> Iterator[tuple[str, str, int, int, str]]:
    text = source[node.start : node.end]
    if isinstance(node, syntax.Number) and node.value < 2**31:
        new = str(shown(node.value + 1))
        yield "number", f"{text} to {new}", node.start, node.end, new
    elif bare(node) in _OPPOSITES:
        yield "number", f"{text} to {_OPPOSITES[bare(node)]}", node.start, node.end, _OPPOSITES[bare(node)]
    elif isinstance(node, syntax.String):
        yield "string", "a string's characters shifted", node.start, node.end, _shifted(text)
    elif isinstance(node, syntax.If):
        test = source[node.test.start : node.test.end]
        yield "condition", "the condition reversed", node.test.start, node.test.end, f"(!({test}))"
    elif isinstance(node, syntax.Assign | syntax.Run | syntax.Exit) and alone and text:
        yield "statement", "the statement dropped", node.start, node.end, "{" + "\n" * text.count("\n") + "}"


def _shifted(literal: str) -> str:
    """Of the same length where it can be, since a string may be a table that is read by position."""
    inner = literal[1:-1]
    turned = inner[-1:] + inner[:-1]
    return literal[0] + (turned if turned != inner else inner + "?") + literal[-1]
