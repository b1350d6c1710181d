"""Compiles a claim's GML with our own functions in reach, and the library's."""

from __future__ import annotations  # so that naming the engine's types does not load its runtime

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol

import engine
from engine import GMLError, InputError, suggest, syntax
from verifier.language import gml
from verifier.language.experiment import Value
from verifier.language.history import History
from verifier.language.registry import CHANGES, FRAMES, INSTANCES, LAYOUT, Function, Snippet, function_of

MAX_LOOKS = 1_000_000
_ALL = -3


class WorkCounter(Protocol):
    """Counts the work that a run takes."""

    game: engine.Game

    @property
    def shared(self) -> int: ...

    def looked_at(self, count: int) -> None: ...

    def charging(self, own: list[int], snippet: Snippet) -> Snippet: ...


class MeasureOwner(Protocol):
    """The measures that a scope compiles for."""

    def query(self, function: Function, call: syntax.Call) -> Snippet:
        """The function that gives the query's answer."""

    def charged(self, snippet: Snippet) -> Snippet:
        """The snippet, with its work counted as these measures' own."""

    def moment_noter(self) -> Callable[[str], None]:
        """The function that keeps the frame being played as evidence for the measure now being compiled."""


class Scope:
    """Unlike GML's own functions, ours also see deactivated instances: most of a level is, most of the time."""

    def __init__(
        self,
        meter: WorkCounter,
        tile: int,
        library: Mapping[str, str],
        variables: dict[str, Value],
        history: History | None = None,
        measuring: MeasureOwner | None = None,
    ) -> None:
        self.meter, self.game, self.tile, self.library, self.variables = meter, meter.game, tile, library, variables
        self.history, self._measuring = History() if history is None else history, measuring
        self._compiled: dict[object, Snippet] = {}
        self._bodies: dict[tuple[str, bool], Snippet] = {}
        self._frame = self._looks = 0

    def compile(self, node: syntax.Node, pure: bool = True, around: tuple[syntax.Expr, ...] = ()) -> Snippet:
        """`around` is as in `Caller`."""
        snippet = self._compile(node, pure, around)
        return self._measuring.charged(snippet) if self._measuring else snippet

    def _compile(self, node: syntax.Node, pure: bool, around: tuple[syntax.Expr, ...]) -> Snippet:
        """Staging is compiled once; each measure has its own probes."""
        if not self._measuring and (known := self._compiled.get((node, pure, around))):
            return known
        functions: dict[str, Snippet] = {}

        def rewrite(part: syntax.Node) -> syntax.Node | None:
            if isinstance(part, syntax.Declare) and not part.is_global:
                return syntax.Block(())  # the names are variables, so that the conditions we run can read them
            if not isinstance(part, syntax.Call):
                return None
            if function := function_of(part, self.library):
                hosted = self._hosted(function, part, Caller(self, around))
                values = [argument for kind, argument in function.arguments(part) if kind.form == "value"]
                arguments = tuple(syntax.transform(argument, rewrite) for argument in values)
                name = f"{part.name}_{len(functions)}"
                functions[name] = hosted
                return replace(part, name=name, arguments=arguments)
            if part.name in self.library:
                functions[part.name] = self._function(part.name, pure)
            return None

        rewritten = syntax.transform(node, rewrite)
        snippet: Snippet = self.game.compile(rewritten, gml.STAGING, functions, self.variables, pure=pure)
        if not self._measuring:
            self._compiled[node, pure, around] = snippet
        return snippet

    def moment_noter(self) -> Callable[[str], None]:
        return self._measuring.moment_noter() if self._measuring else lambda _: None

    def instances(self, target: Value) -> list[Any]:
        """Those of an object, the one with an id, or `all`."""
        objects = self.game.program.project.objects
        if target == _ALL:
            found = self.game.instances()
        elif isinstance(target, float) and 0 <= target < len(objects) and (kind := objects[int(target)]):
            found = self.game.instances(kind.name)
        else:
            found = [instance] if isinstance(target, float) and (instance := self.game.instance(target)) else []
        self.spend(len(found))
        return found

    def spend(self, looks: int) -> None:
        """The engine counts a call of ours as one turn, however much it goes through."""
        self.meter.looked_at(looks)
        self._frame, self._looks = self.game.frame, looks + self._looks * (self._frame == self.game.frame)
        if self._looks > MAX_LOOKS:
            raise GMLError(f"more than {MAX_LOOKS:,} instances and tiles were looked at in one frame")

    def require_things(self, things: syntax.Expr) -> None:
        """Refuses a misspelt object before the run, and suggests the right one."""
        known = {*self.game.program.constants, *self.variables, "id", "self", "other"}
        if (name := gml.bare(things)) and name not in known:
            objects = [kind.name for kind in self.game.program.project.objects if kind]
            raise InputError(f"`{name}` is no object of the game and no variable of the scene{suggest(name, objects)}")

    def _hosted(self, function: Function, call: syntax.Call, caller: Caller) -> Snippet:
        """What the engine calls, with `self`, `other` and those of the arguments that are values."""
        if function.family in (FRAMES, CHANGES):
            prepared: Snippet = function.run(caller, *function.read(call))
            return prepared
        if function.family not in (INSTANCES, LAYOUT):
            if self._measuring is None:
                raise InputError(f"{call.name}() belongs in a measure, not in staging")
            return self._measuring.query(function, call)
        arguments = list(function.arguments(call))
        for kind, argument in arguments:
            if kind.form == "value" and not kind.measured:
                self.require_things(argument)
        around = (*caller.around, call.arguments[0])
        each = [self._compile(argument, True, around) for kind, argument in arguments if kind.form == "code"]
        run: Snippet = function.run
        return lambda me, _, *values: run(self, me, *values, *each)

    def _function(self, name: str, pure: bool) -> Snippet:
        if (name, pure) not in self._bodies:
            block = gml.code(self.library[name])
            names = gml.EVENT_VARIABLES[1:]
            own: dict[str, Value] = dict.fromkeys([*names, *gml.declared(block)], 0.0)
            body = Scope(self.meter, self.tile, self.library, own).compile(block, pure)

            def call(me: Any, other: Any, *values: Value) -> Value:
                own.update(dict.fromkeys(own, 0.0) | dict(zip(names, values, strict=False)))
                return body(me, other)

            self._bodies[name, pure] = call
        return self._bodies[name, pure]


@dataclass(frozen=True, slots=True)
class Caller:
    """Where a call stands. `around` has the first argument of each `number()` or its like, outermost first."""

    scope: Scope
    around: tuple[syntax.Expr, ...]

    def compile(self, node: syntax.Expr) -> Snippet:
        return self.scope.compile(node, True, self.around)

    def among(self, things: syntax.Expr) -> Caller:
        """For code that is run as each of the things."""
        self.scope.require_things(things)
        return Caller(self.scope, (*self.around, things))

    def instances(self) -> Callable[[], list[Any]]:
        """Gives the instances that the call may be run as; with nothing around it, only None."""
        targets = [self.scope.compile(things, True, self.around[:depth]) for depth, things in enumerate(self.around)]

        def found() -> list[Any]:
            callers: list[Any] = [None]
            for target in targets:
                values = dict.fromkeys(target(me) for me in callers)
                callers = [instance for value in values for instance in self.scope.instances(value)]
            return callers

        return found
