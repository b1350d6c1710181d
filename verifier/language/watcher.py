"""Listens to a run for events."""

from __future__ import annotations  # so that naming the engine's types does not load its runtime

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import engine
from engine import GMLError, syntax
from verifier.language import gml
from verifier.language.experiment import Value
from verifier.language.history import History
from verifier.language.observation import shown
from verifier.language.registry import EVENTS, Snippet
from verifier.language.scope import WorkCounter

if TYPE_CHECKING:
    from verifier.language.index import Index

FORCING, ENUMERATING, MEASURING = range(3)
_ARGUMENTS = gml.EVENT_VARIABLES[1:]


class GameSettings(Protocol):
    """What the language needs of the profile: a tile's size in pixels, and the scripts that make rolls."""

    @property
    def tile(self) -> int: ...

    @property
    def rolls(self) -> Collection[str]: ...


class WatchedRun(Protocol):
    """A run that can be listened to."""

    game: engine.Game
    index: Index
    variables: dict[str, Value]
    marks: set[str]
    histories: list[History]
    frame_listeners: list[Callable[[], None]]
    mark_listeners: list[Callable[[str], None]]

    @property
    def profile(self) -> GameSettings: ...

    @property
    def meter(self) -> WorkCounter: ...

    @property
    def now(self) -> int: ...

    def roll_listeners(self, path: str, line: int) -> tuple[list[Any], ...]: ...


class Event(NamedTuple):
    what: str
    me: Any = None
    it: Value = 1.0
    arguments: tuple[Value, ...] = ()
    stack: tuple[tuple[str, int], ...] = ()

    def describe(self) -> str:
        return self.what.replace("{}", repr(shown(self.it))[:120])


Sink = Callable[[Event], None]


def source_of(events: syntax.Call) -> syntax.Call:
    """The probe that a chain of events starts from, without its filter."""
    *_, probe = links_of(events)
    return probe if probe.name == "frames" else syntax.Call(probe.name, probe.arguments[:1])


def links_of(events: syntax.Call) -> Iterator[syntax.Call]:
    """The chain of events, from the outermost function to the probe."""
    yield events
    if EVENTS.functions[events.name].takes_events and isinstance(inner := events.arguments[0], syntax.Call):
        yield from links_of(inner)


def bounds_of(events: syntax.Call) -> list[syntax.Call]:
    """If the events are a stretch of frames, the events that begin and end it."""
    links = list(links_of(events))
    bounds = [link.arguments[1] for link in links if link.name in ("before", "after") and links[-1].name == "frames"]
    return [bound for bound in bounds if isinstance(bound, syntax.Call)]


class Watcher:
    """One party's probes. A fault in its code is kept in `error`, so that it stops no other party's run."""

    def __init__(self, stage: WatchedRun, compile: Callable[[syntax.Node], Snippet], role: int = MEASURING) -> None:
        self.stage, self.compile, self.role = stage, compile, role
        self.error: GMLError | None = None
        self.on = role != MEASURING
        self._resets: list[Callable[[], None]] = []
        self._removers: list[Callable[[], None]] = []

    def reset(self) -> None:
        self.error, self.on = None, True
        for reset in self._resets:
            reset()

    def close(self) -> None:
        while self._removers:
            self._removers.pop()()

    def evaluate(self, snippet: Snippet, event: Event) -> Value:
        variables = self.stage.variables
        variables["it"] = event.it
        variables.update(zip(_ARGUMENTS, event.arguments, strict=False))
        return snippet(event.me, event.me)

    def listen(self, events: syntax.Expr, sink: Sink) -> None:
        assert isinstance(events, syntax.Call)
        function = EVENTS.functions[events.name]
        function.run(self, sink, *function.read(events))

    def listen_in_turn(self, first: syntax.Call, on_first: Sink, then: syntax.Call, on_then: Sink) -> None:
        """Where both watch one probe, `then` hears first, so that no event counts as coming after itself."""
        pairs = [(first, on_first), (then, on_then)]
        for events, sink in pairs[::-1] if source_of(first) == source_of(then) else pairs:
            self.listen(events, sink)

    def memory(self) -> list[Any]:
        """A list that is emptied whenever measuring starts again."""
        kept: list[Any] = []
        self._resets.append(kept.clear)
        return kept

    def on_reset(self, reset: Callable[[], None]) -> None:
        self._resets.append(reset)

    def on_close(self, remove: Callable[[], None]) -> None:
        self._removers.append(remove)

    def join(self, listeners: list[Any], listener: object) -> None:
        """Keeps the listener in the list until this is closed."""
        listeners.append(listener)
        self.on_close(lambda: listeners.remove(listener))

    def guarded(self, sink: Sink) -> Sink:
        """Passes events on while this is on, and keeps the sink's fault."""

        def guarded(event: Event) -> None:
            if self.on:
                try:
                    sink(event)
                except GMLError as error:
                    self.error, self.on = error, False

        return guarded

    def filtered(self, condition: syntax.Expr | None, sink: Sink) -> Sink:
        if condition is None:
            return sink
        test = self.compile(condition)
        return lambda event: sink(event) if gml.truth(self.evaluate(test, event)) else None
