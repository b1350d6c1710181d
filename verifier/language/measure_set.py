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

Line = tuple[str, int]


@dataclass(slots=True)
class Traces:
    """From a claim's runs: the lines on the measured events' stacks, and the events that it awaited in vain.

    `reached` are lines that were themselves watched. That a line ran says nothing for it, only for its conditions.
    """

    stacks: set[Line] = field(default_factory=set)
    reached: set[Line] = field(default_factory=set)
    silent: set[syntax.Call] = field(default_factory=set)
    rooms: set[str] = field(default_factory=set)
    coverage: int = 0

    def add(self, other: "Traces") -> None:
        self.stacks |= other.stacks
        self.reached |= other.reached
        self.silent |= other.silent
        self.rooms |= other.rooms
        self.coverage |= other.coverage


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
        for moments in self.moments.values():
            moments.clear()
        for take in self.baselines:
            take()

    def read(self) -> dict[str, Value]:
        if self.watcher.error:
            raise self.watcher.error
        if not self.watcher.on:
            raise GMLError("the run never came to its `start` step")
        self.traces.silent.update(source for source, heard in self._awaited if not heard)
        self._history.ended = True
        values = {name: snippet() for name, snippet in self._snippets.items()}
        for name, value in values.items():
            if len(value) > MAX_TEXT if isinstance(value, str) else not math.isfinite(value):
                raise GMLError(f"measure `{name}` is too large to keep")
        return values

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
        source, heard, moments = source_of(events), self.watcher.memory(), self.moments[self._measure]
        if credits := carries(self._measure):
            self._awaited.append((source, heard))

        def note(event: Event) -> None:
            if len(heard) < MAX_MOMENTS:
                heard.append(True)
                at = "{}:{}".format(*event.stack[0]) if event.stack else ""
                moments.append(Moment(self.stage.now, event.describe(), at))
            if credits:
                (self.traces.reached if source.name == "line" else self.traces.stacks).update(event.stack)

        return note
