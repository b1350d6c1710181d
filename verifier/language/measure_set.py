"""One claim's measures, attached to a run."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine import GMLError, syntax
from verifier.language import gml
from verifier.language.experiment import Value
from verifier.language.history import History
from verifier.language.registry import SOURCE, Function, Snippet
from verifier.language.scope import Scope
from verifier.language.watcher import Event, Sink, WatchedRun, Watcher, source_of
from verifier.verdicts import Moment

MAX_MOMENTS = 4
MAX_TEXT = 100_000

Stack = tuple[tuple[str, int], ...]
Heard = tuple[Stack, str]
"""An event's call stack, innermost line first, and the object of its instance, if it has one."""


@dataclass(slots=True)
class Traces:
    """From a claim's runs: the measured events that came, and those that it awaited in vain.

    `reached` are lines that were themselves watched. That a line ran says nothing for it, only for its conditions.
    `holders` pairs a scene's variable with each object that it stood for. `late` is the part of `coverage` that first
    ran after measuring had started.
    """

    stacks: set[Heard] = field(default_factory=set)
    reached: set[Heard] = field(default_factory=set)
    holders: set[tuple[str, str]] = field(default_factory=set)
    silent: set[syntax.Call] = field(default_factory=set)
    rooms: set[str] = field(default_factory=set)
    coverage: int = 0
    late: int = 0

    def add(self, other: "Traces") -> None:
        self.stacks |= other.stacks
        self.reached |= other.reached
        self.silent |= other.silent
        self.rooms |= other.rooms
        self.holders |= other.holders
        self.coverage |= other.coverage
        self.late |= other.late


def carries(measure: str) -> bool:
    """Whether lines are credited through the measure of this name."""
    return not measure.startswith("_")


class MeasureSet:
    """`baselines` are called whenever measuring starts."""

    def __init__(self, stage: WatchedRun, measures: Mapping[str, str], functions: Mapping[str, str]) -> None:
        self.stage = stage
        self._work = [0]
        self._history = History(lambda: self.watcher.on)
        self.scope = Scope(stage.meter, stage.profile.tile, functions, stage.variables, self._history, self)
        self.watcher: Watcher = Watcher(stage, self.scope.compile)
        self.moments: dict[str, list[Moment]] = {name: [] for name in measures}
        self.traces = Traces()
        self.baselines: list[Callable[[], None]] = []
        self._awaited: list[tuple[syntax.Call, list[Any]]] = []
        self._snippets = {}
        try:
            for self._measure, text in measures.items():
                self._snippets[self._measure] = self.scope.compile(gml.expression(text))
        except Exception:
            self.watcher.close()
            raise
        if self._history:
            self.watcher.join(stage.histories, self._history)

    @property
    def work(self) -> int:
        """That of the runs so far, and of this claim's measures."""
        return self.stage.meter.shared + self._work[0]

    def start(self) -> None:
        self._history.clear()
        self.watcher.reset()
        self.traces = Traces()
        self._note_holders()
        for moments in self.moments.values():
            moments.clear()
        for take in self.baselines:
            take()

    def read(self) -> dict[str, Value]:
        if self.watcher.error:
            raise self.watcher.error
        if not self.watcher.on:
            raise GMLError("the run never came to its `start` step")
        self.traces.silent.update(events for events, heard in self._awaited if not heard)
        self._note_holders()
        self._history.ended = True
        values = {name: snippet() for name, snippet in self._snippets.items()}
        for name, value in values.items():
            if len(value) > MAX_TEXT if isinstance(value, str) else not math.isfinite(value):
                raise GMLError(f"measure `{name}` is too large to keep")
        return values

    def _note_holders(self) -> None:
        game = self.stage.game
        objects = game.program.project.objects
        for name, value in self.stage.variables.items():
            if isinstance(value, str) or name in gml.EVENT_VARIABLES:
                continue
            if 0 <= value < len(objects) and (kind := objects[int(value)]):
                self.traces.holders.add((name, kind.name))
            elif instance := game.instance(value):
                self.traces.holders.add((name, game.object_name(instance)))

    def query(self, function: Function, call: syntax.Call) -> Snippet:
        if function.family is SOURCE:
            value, _ = function.run(self.stage.index, self.stage.profile.rolls, *function.read(call))
            return lambda *_: value
        answer: Snippet = function.run(self, *function.read(call))
        return answer

    def charged(self, snippet: Snippet) -> Snippet:
        return self.stage.meter.charging(self._work, snippet)

    def moment_noter(self) -> Callable[[str], None]:
        moments = self.moments[self._measure]
        return lambda what: moments.append(Moment(self.stage.now, what, ""))

    def noter(self, events: syntax.Call) -> Sink:
        """The function that keeps an event as evidence for the measure now being compiled."""
        shown, moments, credit = self.watcher.memory(), self.moments[self._measure], self.creditor(events)

        def note(event: Event) -> None:
            if len(shown) < MAX_MOMENTS:
                shown.append(True)
                at = "{}:{}".format(*event.stack[0]) if event.stack else ""
                moments.append(Moment(self.stage.now, event.describe(), at))
            credit(event)

        return note

    def creditor(self, events: syntax.Call) -> Sink:
        """The function that lets an event's lines carry the measure now being compiled."""
        if not carries(self._measure):
            return lambda _: None
        heard, watched = self.watcher.memory(), source_of(events).name == "line"
        self._awaited.append((events, heard))

        def credit(event: Event) -> None:
            heard[:] = [True]
            if event.stack:
                kind = self.stage.game.object_name(event.me) if event.me and event.me.id != gml.NOONE else ""
                (self.traces.reached if watched else self.traces.stacks).add((event.stack, kind))

        return credit
