"""The tree that GML parses to. Nodes compare by content: where they stand in a file is left out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast


@dataclass(frozen=True, slots=True)
class Node:
    """`start` and `end` are offsets into the parsed text, and `line` is the line of `start`."""

    line: int = field(default=1, kw_only=True, compare=False, repr=False)
    start: int = field(default=0, kw_only=True, compare=False, repr=False)
    end: int = field(default=0, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Expr(Node):
    pass


@dataclass(frozen=True, slots=True)
class Number(Expr):
    value: float


@dataclass(frozen=True, slots=True)
class String(Expr):
    value: str


@dataclass(frozen=True, slots=True)
class Variable(Expr):
    """`base.name[indices]`. Constants and resources (`self`, `global`, an object's name) are bare variables too."""

    base: Expr | None
    name: str
    indices: tuple[Expr, ...] = ()


@dataclass(frozen=True, slots=True)
class Call(Expr):
    name: str
    arguments: tuple[Expr, ...] = ()


@dataclass(frozen=True, slots=True)
class Unary(Expr):
    """`op` is one of `! - + ~`."""

    op: str
    operand: Expr


@dataclass(frozen=True, slots=True)
class Binary(Expr):
    """`op` is one of `&& || ^^ == != < <= > >= & | ^ << >> + - * / div mod`, however the source spells it."""

    op: str
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Statement(Node):
    """A statement ends before the semicolons that follow it."""

    last_line: int = field(default=1, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Block(Statement):
    body: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Assign(Statement):
    """`op` is one of `= += -= *= /= |= &= ^=`."""

    op: str
    target: Variable
    value: Expr


@dataclass(frozen=True, slots=True)
class Run(Statement):
    call: Call


@dataclass(frozen=True, slots=True)
class If(Statement):
    test: Expr
    then: Statement
    otherwise: Statement | None = None


@dataclass(frozen=True, slots=True)
class While(Statement):
    test: Expr
    body: Statement


@dataclass(frozen=True, slots=True)
class DoUntil(Statement):
    body: Statement
    test: Expr


@dataclass(frozen=True, slots=True)
class For(Statement):
    first: Statement
    test: Expr
    step: Statement
    body: Statement


@dataclass(frozen=True, slots=True)
class Repeat(Statement):
    count: Expr
    body: Statement


@dataclass(frozen=True, slots=True)
class With(Statement):
    target: Expr
    body: Statement


@dataclass(frozen=True, slots=True)
class Switch(Statement):
    subject: Expr
    body: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Case(Statement):
    """A label directly in a switch's body. `default:` has no value."""

    value: Expr | None


@dataclass(frozen=True, slots=True)
class Break(Statement):
    pass


@dataclass(frozen=True, slots=True)
class Continue(Statement):
    pass


@dataclass(frozen=True, slots=True)
class Exit(Statement):
    pass


@dataclass(frozen=True, slots=True)
class Return(Statement):
    value: Expr


@dataclass(frozen=True, slots=True)
class Declare(Statement):
    """`var` or `globalvar`."""

    names: tuple[str, ...]
    is_global: bool = False


AnyNode = TypeVar("AnyNode", bound=Node)


def _parts(node: Node) -> tuple[str, ...]:
    """Positions are keyword-only, so these are the fields that hold the node's content."""
    return node.__match_args__


def children(node: Node) -> list[Node]:
    """The nodes directly inside `node`, in the source's order."""
    found: list[Node] = []
    for name in _parts(node):
        value = getattr(node, name)
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            found += [item for item in value if isinstance(item, Node)]
    return found


def walk(node: Node) -> Iterator[Node]:
    """`node` and everything inside it, parents first, in the source's order."""
    waiting = [node]
    while waiting:
        current = waiting.pop()
        yield current
        waiting += reversed(children(current))


def transform(node: AnyNode, change: Callable[[Node], Node | None]) -> AnyNode:
    """A copy in which `change` has replaced nodes, from the top down. Where it returns None, we look inside."""
    replacement = change(node)
    if replacement is not None:
        return cast(AnyNode, replacement)
    parts: dict[str, Any] = {}
    for name in _parts(node):
        value = getattr(node, name)
        if isinstance(value, Node):
            parts[name] = transform(value, change)
        elif isinstance(value, tuple) and value and isinstance(value[0], Node):
            parts[name] = tuple([transform(item, change) for item in value])
    return replace(node, **parts) if parts else node
