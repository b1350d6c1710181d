"""Parses a claim's GML, and answers simple questions about the parsed code."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from engine import GMLError, InputError, parse_code, parse_expression, syntax
from verifier.language.experiment import Step, Value

Found = TypeVar("Found")

MAX_KEPT = 8192
STAGING = "<staging>"
EVENT_VARIABLES = ("it", "arg0", "arg1", "arg2", "arg3", "arg4", "arg5", "arg6", "arg7")
NOONE = -4.0


@dataclass(frozen=True, slots=True)
class SourcePlace:
    path: str
    first: int
    last: int


def expression(text: str) -> syntax.Expr:
    return _parsed(text, False)  # type: ignore[return-value]


def code(text: str) -> syntax.Block:
    return _parsed(text, True)  # type: ignore[return-value]


@lru_cache(MAX_KEPT)
def _parsed(text: str, statements: bool) -> syntax.Node:
    try:
        return parse_code(text, STAGING) if statements else parse_expression(text, STAGING)
    except InputError as error:
        cause = re.sub(rf"^{STAGING}:\d+: ", "", error.problems[0])
        raise InputError(f"{cause}, in `{' '.join(text.split())[:80]}`") from None


def step_code(step: Step) -> Iterator[syntax.Node]:
    """All the GML of a step."""
    if step.verb == "do" or step.keep:
        yield code(step.keep or step.text)
    text = step.text if step.verb in ("time", "force", "require") else ""
    yield from (expression(part) for part in (text, step.condition, step.until, step.to) if part)


def conditions(step: Step) -> list[str]:
    """A step's `if`, `until` and `require`."""
    return [text for text in (step.condition, step.until, step.text if step.verb == "require" else "") if text]


def place(node: syntax.Node) -> SourcePlace:
    match = isinstance(node, syntax.String) and re.fullmatch(r"([^:]+):(\d{1,7})(?:-(\d{1,7}))?", node.value)
    if not match:
        raise InputError('a place is written "PATH:LINE" or "PATH:FIRST-LAST"')
    return SourcePlace(match[1], int(match[2]), int(match[3] or match[2]))


def bare(node: syntax.Node | None) -> str:
    """The name, if the node is nothing more than one."""
    return node.name if isinstance(node, syntax.Variable) and node.base is None and not node.indices else ""


def calls(nodes: Iterable[syntax.Node]) -> set[str]:
    return set().union(*map(_calls, nodes))


def once_a_node(function: Callable[[syntax.Node], Found]) -> Callable[[syntax.Node], Found]:
    """Most claims share their scenes' parsed code. It is known by identity, since hashing a tree walks it too."""
    kept: dict[int, tuple[syntax.Node, Found]] = {}

    def remembered(node: syntax.Node) -> Found:
        if id(node) not in kept:
            if len(kept) >= MAX_KEPT:
                kept.clear()
            kept[id(node)] = node, function(node)
        return kept[id(node)][1]

    return remembered


@once_a_node
def _calls(node: syntax.Node) -> frozenset[str]:
    return frozenset(part.name for part in syntax.walk(node) if isinstance(part, syntax.Call))


@once_a_node
def declared(block: syntax.Node) -> tuple[str, ...]:
    """The variables that staging code makes: those that it names in `var`, or assigns outside any `with`."""
    return tuple(_declared(block, False))


def _declared(block: syntax.Node, inside_with: bool) -> Iterator[str]:
    if isinstance(block, syntax.Declare) and not block.is_global:
        yield from block.names
    elif isinstance(block, syntax.Assign) and not inside_with and bare(block.target):
        yield block.target.name
    for child in syntax.children(block):
        if isinstance(child, syntax.Statement):
            yield from _declared(child, inside_with or isinstance(block, syntax.With))


def written(node: syntax.Node) -> str:
    """Text that parses to this expression."""
    if isinstance(node, syntax.Number):
        # Game Maker reads 0.75 as 0.7500000000000001, so the digits to write are those that it reads back the same.
        texts = [f"{Decimal(f'{node.value:.{digits}g}'):f}" for digits in range(1, 18)]
        return next((text for text in texts if expression(text) == node), texts[-1])
    if isinstance(node, syntax.String):
        return f"'{node.value}'" if '"' in node.value else f'"{node.value}"'
    if isinstance(node, syntax.Call):
        return f"{node.name}({', '.join(map(written, node.arguments))})"
    if isinstance(node, syntax.Variable):
        owner = ""
        if node.base:
            owner = f"{written(node.base)}." if isinstance(node.base, syntax.Variable) else f"({written(node.base)})."
        return owner + node.name + (f"[{', '.join(map(written, node.indices))}]" if node.indices else "")
    assert isinstance(node, syntax.Unary | syntax.Binary)
    parts = [
        f"({written(part)})" if isinstance(part, syntax.Unary | syntax.Binary) else written(part)
        for part in syntax.children(node)
    ]
    return node.op + parts[0] if isinstance(node, syntax.Unary) else f" {node.op} ".join(parts)


def real(value: Value) -> float:
    if isinstance(value, str):
        raise GMLError(f"expected a number, and got the text {value[:60]!r}")
    return value


def truth(value: Value) -> bool:
    return real(value) >= 0.5
