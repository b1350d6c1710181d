"""The functions that measures and staging code have beyond GML's own, and what can be told without running them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from engine import InputError, parse_code, parse_expression, syntax
from verifier.observe.experiment import Step

Found = TypeVar("Found")

MAX_KEPT = 8192
STAGING = "<staging>"
EVENT_VARIABLES = ("it", "arg0", "arg1", "arg2", "arg3", "arg4", "arg5", "arg6", "arg7")

# A letter an argument, lower case where it may be left out. E events, O object, V variable, N name, P place,
# S string, K whole number, C a condition that only filters, X a value that is measured.
EVENTS = {
    "create": "Oc",
    "destroy": "Oc",
    "write": "Vc",
    "call": "Nc",
    "roll": "Pc",
    "line": "Pc",
    "frames": "c",
    "when": "X",
    "mark": "S",
    "start": "",
    "where": "EC",
    "within": "EP",
    "after": "EE",
    "before": "EE",
    "nth": "EK",
    "changes": "EX",
}
QUERIES = {
    "count": "E",
    "steps": "EE",
    "first": "Ex",
    "last": "Ex",
    "list": "Ex",
    "distinct": "Ex",
    "sum": "Ex",
    "least": "Ex",
    "most": "Ex",
    "sites": "E",
    "change": "X",
}
SOURCE_QUERIES = {"literal": "PK", "assigned": "PS", "places": "E", "readers": "V"}
# These run their later arguments once for each instance of the first.
FOR_INSTANCES = {"number": "Oc", "find": "Oc", "total": "OXc", "lowest": "OXc", "highest": "OXc", "kinds": "OXc"}
LAYOUT = ("tiles", "reaches", "at")
SIGNATURES = EVENTS | QUERIES | SOURCE_QUERIES | FOR_INSTANCES


@dataclass(frozen=True, slots=True)
class Place:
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


def place(node: syntax.Node) -> Place:
    match = isinstance(node, syntax.String) and re.fullmatch(r"([^:]+):(\d{1,7})(?:-(\d{1,7}))?", node.value)
    if not match:
        raise InputError('a place is written "PATH:LINE" or "PATH:FIRST-LAST"')
    return Place(match[1], int(match[2]), int(match[3] or match[2]))


def bare(node: syntax.Node | None) -> str:
    """The name, if the node is nothing more than one."""
    return node.name if isinstance(node, syntax.Variable) and node.base is None and not node.indices else ""


def arguments(call: syntax.Call) -> Iterator[tuple[str, syntax.Expr]]:
    """Each argument of one of our functions, with its letter."""
    return zip(SIGNATURES[call.name].upper(), call.arguments, strict=False)


def check(node: syntax.Node, *, events: bool = False, queries: bool = True) -> None:
    """Refuses a wrong use of our functions. `events`: this node must itself be events."""
    name = node.name if isinstance(node, syntax.Call) else ""
    if events and name not in EVENTS:
        raise InputError(f"expected events, one of: {', '.join(EVENTS)}")
    if name in EVENTS and not events:
        raise InputError(f"{name}() gives events, not a value; wrap it in one of: {', '.join(QUERIES)}")
    if not queries and (name in QUERIES or name in SOURCE_QUERIES):
        raise InputError(f"{name}() belongs in a measure, not in staging")
    if not isinstance(node, syntax.Call) or name not in SIGNATURES:
        for child in syntax.children(node):
            check(child, queries=queries)
        return
    letters = SIGNATURES[name]
    fewest = sum(letter.isupper() for letter in letters)
    if not fewest <= len(node.arguments) <= len(letters):
        wanted = f"{fewest} to {len(letters)}" if fewest < len(letters) else fewest
        raise InputError(f"{name}() takes {wanted} arguments, not {len(node.arguments)}")
    for letter, argument in arguments(node):
        _check_argument(name, letter, argument)
        check(argument, events=letter == "E", queries=queries)


def _check_argument(name: str, letter: str, argument: syntax.Expr) -> None:
    if letter == "P":
        place(argument)
    elif (letter == "N" or (letter == "O" and name in EVENTS)) and not bare(argument):
        raise InputError(f"{name}() takes a name first")
    elif letter == "S" and not isinstance(argument, syntax.String):
        raise InputError(f"{name}() takes a name in quotes")
    elif letter == "K" and not (isinstance(argument, syntax.Number) and argument.value >= 1):
        raise InputError(f"{name}() counts from 1")
    elif letter == "V" and not (
        isinstance(argument, syntax.Variable)
        and (argument.base is None or bare(argument.base))
        and all(isinstance(index, syntax.Number) for index in argument.indices)
    ):
        raise InputError(f"{name}() takes global.NAME, OBJECT.NAME or NAME, with numbers for any index")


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


def measured(node: syntax.Node, functions: Mapping[str, str]) -> Iterator[syntax.Variable]:
    """The variables and objects whose state a measure reads. Filters, and the events that open a window, are not."""
    parts = syntax.children(node)
    if isinstance(node, syntax.Variable):
        yield node
        parts = []
    elif isinstance(node, syntax.Call) and node.name in functions:
        parts.append(code(functions[node.name]))
    elif isinstance(node, syntax.Call) and node.name in SIGNATURES:
        wanted = "OX" if node.name in FOR_INSTANCES else "EX"
        parts = [argument for letter, argument in arguments(node) if letter in wanted]
        parts = parts[:1] if node.name in ("after", "before") else parts
    for part in parts:
        yield from measured(part, functions)


def declared(block: syntax.Node, inside_with: bool = False) -> Iterator[str]:
    """The variables that staging code makes: those that it names in `var`, or assigns outside any `with`."""
    if isinstance(block, syntax.Declare) and not block.is_global:
        yield from block.names
    elif isinstance(block, syntax.Assign) and not inside_with and bare(block.target):
        yield block.target.name
    for child in syntax.children(block):
        if isinstance(child, syntax.Statement):
            yield from declared(child, inside_with or isinstance(block, syntax.With))
