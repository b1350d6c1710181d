"""One claim's measures, attached to a run."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from engine import GMLError, syntax
from verifier.observe import language
from verifier.observe.carriers import Traces
from verifier.observe.events import Event, Watcher, source_of
from verifier.observe.experiment import NONE, Value
from verifier.observe.observation import in_order, joined
from verifier.observe.scope import Scope, Snippet, real
from verifier.observe.source import answer
from verifier.observe.stage import Stage
from verifier.verdicts import Moment

MAX_MOMENTS = 4
MAX_LISTED = 10_000
MAX_TEXT = 100_000


class Gauge:
    def __init__(self, stage: Stage, measures: Mapping[str, str], functions: Mapping[str, str]) -> None:
        self.stage = stage
        self.scope = Scope(stage.meter, stage.profile.tile, functions, stage.variables)
        self._work = [0]
        self.watcher = Watcher(stage, self._compile)
        self.moments: dict[str, list[Moment]] = {name: [] for name in measures}
        self.traces = Traces()
        self._baselines: list[Callable[[], None]] = []
        self._awaited: list[tuple[syntax.Call, list[Any]]] = []
        self._snippets = {}
        try:
            for self._measure, text in measures.items():
                self._snippets[self._measure] = self._compile(language.expression(text))
        except Exception:
            self.watcher.close()
            raise

    @property
    def work(self) -> int:
        """That of the runs so far, and of this claim's measures."""
        return self.stage.meter.shared + self._work[0]

    def start(self) -> None:
        self.watcher.reset()
        self.traces = Traces()
        for moments in self.moments.values():
            moments.clear()
        for take in self._baselines:
            take()

    def read(self) -> dict[str, Value]:
        if self.watcher.error:
            raise self.watcher.error
        if not self.watcher.on:
            raise GMLError("the run never came to its `start` step")
        self.traces.silent.update(source for source, heard in self._awaited if not heard)
        values = {name: snippet() for name, snippet in self._snippets.items()}
        for name, value in values.items():
            if len(value) > MAX_TEXT if isinstance(value, str) else not math.isfinite(value):
                raise GMLError(f"measure `{name}` is too large to keep")
        return values

    def _compile(self, node: syntax.Node) -> Snippet:
        return self.stage.meter.charging(self._work, self.scope.compile(node, query=self._query))

    def _query(self, call: syntax.Call) -> Snippet:
        if call.name in language.SOURCE_QUERIES:
            value = answer(self.stage.index, call, self.stage.profile.rolls)
            return lambda *_: value
        if call.name == "change":
            return self._change(self._compile(call.arguments[0]))
        return self._steps(*call.arguments) if call.name == "steps" else self._fold(call.name, *call.arguments)

    def _noter(self, events: syntax.Expr) -> Callable[[Event], None]:
        """The function that keeps an event as evidence."""
        source, heard, moments = source_of(events), self.watcher.memory(), self.moments[self._measure]
        self._awaited.append((source, heard))

        def note(event: Event) -> None:
            if len(heard) < MAX_MOMENTS:
                heard.append(True)
                at = "{}:{}".format(*event.stack[0]) if event.stack else ""
                moments.append(Moment(self.stage.now, event.describe(), at))
            (self.traces.reached if source.name == "line" else self.traces.stacks).update(event.stack)

        return note

    def _change(self, read: Snippet) -> Snippet:
        before: list[Any] = [0.0]

        def take() -> None:
            try:
                before[0] = real(read())
            except GMLError as error:  # it matters only if no later `start` takes another
                before[0] = error

        def change(*_: Any) -> Value:
            if isinstance(before[0], GMLError):
                raise before[0]
            return real(read()) - float(before[0])

        self._baselines.append(take)
        return change

    def _steps(self, first: syntax.Expr, then: syntax.Expr) -> Snippet:
        frames = self.watcher.memory()

        def taker(turn: int, note: Callable[[Event], None]) -> Callable[[Event], None]:
            def take(event: Event) -> None:
                if len(frames) == turn:
                    frames.append(self.stage.now)
                    note(event)

            return take

        self.watcher.listen_in_turn(first, taker(0, self._noter(first)), then, taker(1, self._noter(then)))
        return lambda *_: float(frames[1] - frames[0]) if len(frames) == 2 else NONE

    def _fold(self, verb: str, events: syntax.Expr, value: syntax.Expr | None = None) -> Snippet:
        kept, note = self.watcher.memory(), self._noter(events)
        read = value and self._compile(value)

        def take(event: Event) -> None:
            if verb == "first" and kept:
                return
            note(event)
            found = self.watcher.evaluate(read, event) if read else event.it
            if verb in ("count", "sum"):
                kept[:] = [sum(kept) + (1.0 if verb == "count" else real(found))]
            elif verb in ("least", "most"):
                kept[:] = [(min if verb == "least" else max)([*kept, real(found)])]
            elif verb in ("first", "last"):
                kept[:] = [found]
            else:
                found = "{}:{}".format(*event.stack[0]) if verb == "sites" and event.stack else found
                if verb == "list" or found not in kept:
                    kept.append(found)
                if len(kept) > MAX_LISTED:
                    raise GMLError(f"{verb}() holds at most {MAX_LISTED:,} values")

        def result(*_: Any) -> Value:
            if verb in ("list", "distinct", "sites"):
                return joined(kept if verb == "list" else in_order(kept))
            return kept[0] if kept else 0.0 if verb in ("count", "sum") else NONE

        self.watcher.listen(events, take)
        return result
