"""The table of the language's functions.

A function's Python signature is its signature in the language, and its docstring is its help. Parameters that are
annotated with one of the kinds below are its arguments; those before them are what its family passes to each member.
A trailing underscore in a name is dropped.
"""

import inspect
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar, get_args

from engine import InputError, syntax
from verifier.language import gml
from verifier.language.experiment import Value

Code = TypeVar("Code", bound=Callable[..., Any])
Snippet = Callable[..., Value]
"""Compiled GML. It takes the instances `self` and `other`, which may be left out."""


@dataclass(frozen=True, slots=True)
class ArgumentKind:
    """A kind of argument.

    A `value` is evaluated before the call, `code` whenever the function chooses, and a `literal` never: `read`
    converts it, or refuses it. What is `measured` leads to the lines that carry a measure; a filter does not.
    With `owned`, the variables in it are taken to be those of the function's first argument.
    """

    form: Literal["value", "code", "events", "literal"]
    measured: bool = False
    read: Callable[[syntax.Expr], object] = lambda node: node
    owned: bool = False


def _name(node: syntax.Expr) -> str:
    if not gml.bare(node):
        raise InputError("takes a name first")
    return gml.bare(node)


def _text(node: syntax.Expr) -> str:
    if not isinstance(node, syntax.String):
        raise InputError("takes a name in quotes")
    return node.value


def _ordinal(node: syntax.Expr) -> float:
    if not (isinstance(node, syntax.Number) and node.value >= 1):
        raise InputError("counts from 1")
    return node.value


def _variable(node: syntax.Expr) -> syntax.Variable:
    if not (
        isinstance(node, syntax.Variable)
        and (node.base is None or gml.bare(node.base))
        and all(isinstance(index, syntax.Number) for index in node.indices)
    ):
        raise InputError("takes global.NAME, OBJECT.NAME or NAME, with numbers for any index")
    return node


def _lines(node: syntax.Expr) -> gml.SourcePlace:
    try:
        return gml.place(node)
    except InputError as error:
        raise InputError(f"takes a place: {error}") from None


Name = Annotated[str, ArgumentKind("literal", read=_name)]
Text = Annotated[str, ArgumentKind("literal", read=_text)]
Ordinal = Annotated[float, ArgumentKind("literal", read=_ordinal)]
Variable = Annotated[syntax.Variable, ArgumentKind("literal", read=_variable)]
Lines = Annotated[gml.SourcePlace, ArgumentKind("literal", read=_lines)]
Events = Annotated[syntax.Call, ArgumentKind("events", measured=True)]
Boundary = Annotated[syntax.Call, ArgumentKind("events")]
Expression = Annotated[syntax.Expr, ArgumentKind("code", measured=True)]
Filter = Annotated[syntax.Expr, ArgumentKind("code")]
Argument = Annotated[Value, ArgumentKind("value", measured=True)]
Among = Annotated[Value, ArgumentKind("value")]
# These three are compiled for the function, which runs them as each instance of its first argument.
InstanceValue = Annotated[Snippet, ArgumentKind("code", measured=True)]
InstanceFilter = Annotated[Snippet, ArgumentKind("code")]
InstanceState = Annotated[Snippet, ArgumentKind("code", measured=True, owned=True)]


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    kind: ArgumentKind
    optional: bool
    repeats: bool

    def __str__(self) -> str:
        return self.name.upper() + ("..." if self.repeats else "?" if self.optional else "")


@dataclass(frozen=True, slots=True)
class Function:
    """A function of the claim language.

    `eventless` is what it gives in a run where nothing happens, if that is known. Events that `keep_rolls` can be
    forced when their first argument can."""

    name: str
    family: "FunctionFamily"
    parameters: tuple[Parameter, ...]
    help: str
    run: Callable[..., Any]
    eventless: Value | None
    keeps_rolls: bool

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(map(str, self.parameters))})"

    @property
    def takes_events(self) -> bool:
        return bool(self.parameters) and self.parameters[0].kind.form == "events"

    def arguments(self, call: syntax.Call) -> Iterator[tuple[ArgumentKind, syntax.Expr]]:
        for position, argument in enumerate(call.arguments):
            yield self.parameters[min(position, len(self.parameters) - 1)].kind, argument

    def read(self, call: syntax.Call) -> list[object]:
        """The call's arguments as `run` takes them. Raises InputError if they do not fit."""
        count, most = len(call.arguments), len(self.parameters)
        fewest = sum(not parameter.optional for parameter in self.parameters)
        repeats = any(parameter.repeats for parameter in self.parameters)
        if count < fewest or (count > most and not repeats):
            wanted = f"{fewest} or more" if repeats else f"{fewest} to {most}" if fewest < most else fewest
            raise InputError(f"{self.name}() takes {wanted} arguments, not {count}: {self.signature}")
        try:
            return [kind.read(argument) for kind, argument in self.arguments(call)]
        except InputError as error:
            raise InputError(f"{self.name}() {error}") from None


@dataclass(frozen=True, eq=False)
class FunctionFamily:
    """Functions that are called alike, and share a table in the manual."""

    name: str
    functions: dict[str, Function] = field(default_factory=dict)

    def function(self, eventless: Value | None = None, keeps_rolls: bool = False) -> Callable[[Code], Code]:
        """The decorator that declares a member."""

        def declare(run: Code) -> Code:
            parameters = tuple(
                Parameter(one.name.removesuffix("_"), kind, one.default is not one.empty or repeats, repeats)
                for one in inspect.signature(run).parameters.values()
                for repeats in [one.kind is one.VAR_POSITIONAL]
                if (kind := _kind(one.annotation))
            )
            name, help = run.__name__.removesuffix("_"), " ".join((run.__doc__ or "").split())
            self.functions[name] = Function(name, self, parameters, help, run, eventless, keeps_rolls)
            return run

        return declare


def _kind(annotation: object) -> ArgumentKind | None:
    if isinstance(annotation, ArgumentKind):
        return annotation
    return next(filter(None, map(_kind, get_args(annotation))), None)


EVENTS, QUERIES, SOURCE = FunctionFamily("events"), FunctionFamily("queries"), FunctionFamily("source")
FRAMES, CHANGES = FunctionFamily("frames"), FunctionFamily("changes")
INSTANCES, LAYOUT = FunctionFamily("instances"), FunctionFamily("layout")
OVER_RUNS, PLAIN = FunctionFamily("runs"), FunctionFamily("plain")
IN_MEASURES = (EVENTS, QUERIES, SOURCE, FRAMES, CHANGES, INSTANCES, LAYOUT)
IN_EXPECTATIONS = (OVER_RUNS, PLAIN)


def function_of(node: syntax.Node, own: Container[str] = ()) -> Function | None:
    """The function of measures that the node calls, if any. A claim's `own` functions hide ours.

    Where two have one name, the first argument decides: it is events, or it is not.
    """
    if not isinstance(node, syntax.Call) or node.name in own:
        return None
    found = [family.functions[node.name] for family in IN_MEASURES if node.name in family.functions]
    if len(found) > 1:
        first = function_of(node.arguments[0], own) if node.arguments else None
        found = [one for one in found if one.takes_events == bool(first and first.family is EVENTS)]
    return found[0] if found else None
