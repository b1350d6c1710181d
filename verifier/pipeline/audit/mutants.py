"""Single changes to a range of source lines. None moves a line, so citations and claims still point where they did."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from engine import Project, syntax
from verifier.language.gml import bare
from verifier.language.observation import shown
from verifier.pages.model import Citation

_KINDS = ("condition", "string", "number")
_OPPOSITES = {"true": "false", "false": "true"}


@dataclass(frozen=True, slots=True)
class Mutant:
    """The characters `start:end` of the file become `text`."""

    path: str
    line: int
    kind: str
    what: str
    start: int
    end: int
    text: str

    def applied(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def mutants(project: Project, citation: Citation, likely: Collection[int] = ()) -> list[Mutant]:
    """Those on the `likely` lines come first, and the kinds take turns, so that the first few are a fair sample."""
    source = project.source(citation.target)
    nodes = [
        node for node in syntax.walk(project.tree(citation.target)) if citation.first <= node.line <= citation.last
    ]
    found = [Mutant(citation.target, node.line, *change) for node in nodes for change in _changes(node, source)]
    ordered: list[Mutant] = []
    for wanted in (True, False):
        kinds = [[m for m in found if m.kind == kind and (m.line in likely) == wanted] for kind in _KINDS]
        ordered += [mutant for turn in zip_longest(*kinds) for mutant in turn if mutant]
    return ordered


def _changes(node: syntax.Node, source: str) -> Iterator[tuple[str, str, int, int, str]]:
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


def _shifted(literal: str) -> str:
    """Of the same length where it can be, since a string may be a table that is read by position."""
    inner = literal[1:-1]
    turned = inner[-1:] + inner[:-1]
    return literal[0] + (turned if turned != inner else inner + "?") + literal[-1]
