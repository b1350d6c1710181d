"""Queries sum up a run's events. Each listens from the start, and returns the function that gives its answer."""

from collections.abc import Callable
from typing import Any

from engine import GMLError, syntax
from verifier.language.gauge import Gauge
from verifier.language.gml import real
from verifier.language.registry import QUERIES, Events, Expression, Snippet
from verifier.language.watcher import Event, Sink
from verifier.observe.experiment import NONE, Value
from verifier.observe.observation import in_order, joined

MAX_LISTED = 10_000


@QUERIES.function(idle=0.0)
def count(gauge: Gauge, events: Events) -> Snippet:
    """How many there were."""
    return _reduced(gauge, events, None, lambda kept, _: sum(kept) + 1.0, 0.0)


@QUERIES.function(idle=NONE)
def steps(gauge: Gauge, events: Events, others: Events) -> Snippet:
    """Frames from the first of the events to the next of the others."""
    frames = gauge.watcher.memory()

    def taker(turn: int, note: Sink) -> Sink:
        def take(event: Event) -> None:
            if len(frames) == turn:
                frames.append(gauge.stage.now)
                note(event)

        return take

    gauge.watcher.listen_in_turn(events, taker(0, gauge.noter(events)), others, taker(1, gauge.noter(others)))
    return lambda *_: float(frames[1] - frames[0]) if len(frames) == 2 else NONE


@QUERIES.function(idle=NONE)
def first(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The value at the first event. Here and below, the value is `it` unless one is given."""
    kept = _gathered(gauge, events, value, lambda kept, found, _: kept.append(found), once=True)
    return lambda *_: kept[0] if kept else NONE


@QUERIES.function(idle=NONE)
def last(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The value at the last event."""
    return _reduced(gauge, events, value, lambda _, found: found, NONE)


@QUERIES.function(idle=0.0)
def sum_(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The sum of the values."""
    return _reduced(gauge, events, value, lambda kept, found: sum(kept) + real(found), 0.0)


@QUERIES.function(idle=NONE)
def least(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The least of the values."""
    return _reduced(gauge, events, value, lambda kept, found: min([*kept, real(found)]), NONE)


@QUERIES.function(idle=NONE)
def most(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The greatest of the values."""
    return _reduced(gauge, events, value, lambda kept, found: max([*kept, real(found)]), NONE)


@QUERIES.function(idle=NONE)
def list_(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The values in their order, as text joined with `, `."""
    kept = _gathered(gauge, events, value, lambda kept, found, _: _add("list", kept, found))
    return lambda *_: joined(kept)


@QUERIES.function(idle=NONE)
def distinct(gauge: Gauge, events: Events, value: Expression | None = None) -> Snippet:
    """The same, sorted and without repeats."""
    kept = _gathered(gauge, events, value, lambda kept, found, _: found in kept or _add("distinct", kept, found))
    return lambda *_: joined(in_order(kept))


@QUERIES.function(idle=NONE)
def sites(gauge: Gauge, events: Events) -> Snippet:
    """The source lines that made the events."""

    def keep(kept: list[Any], found: Value, event: Event) -> None:
        if (site := "{}:{}".format(*event.stack[0]) if event.stack else found) not in kept:
            _add("sites", kept, site)

    kept = _gathered(gauge, events, None, keep)
    return lambda *_: joined(in_order(kept))


@QUERIES.function(idle=0.0)
def change(gauge: Gauge, value: Expression) -> Snippet:
    """The value now, less that at the start."""
    read = gauge.scope.compile(value)
    before: list[float | GMLError] = [0.0]

    def take() -> None:
        try:
            before[0] = real(read())
        except GMLError as error:  # it matters only if no later `start` takes another
            before[0] = error

    def difference(*_: Any) -> Value:
        if isinstance(before[0], GMLError):
            raise before[0]
        return real(read()) - before[0]

    gauge.baselines.append(take)
    return difference


def _gathered(
    gauge: Gauge,
    events: syntax.Call,
    value: syntax.Expr | None,
    keep: Callable[[list[Any], Value, Event], object],
    once: bool = False,
) -> list[Any]:
    """A list, which `keep` is given with each event and its value."""
    kept, note = gauge.watcher.memory(), gauge.noter(events)
    read = gauge.scope.compile(value) if value else None

    def take(event: Event) -> None:
        if not (once and kept):
            note(event)
            keep(kept, gauge.watcher.evaluate(read, event) if read else event.it, event)

    gauge.watcher.listen(events, take)
    return kept


def _reduced(
    gauge: Gauge,
    events: syntax.Call,
    value: syntax.Expr | None,
    combine: Callable[[list[Any], Value], Value],
    default: Value,
) -> Snippet:
    """`combine` takes a list that holds the result so far, if there is one, and the next value."""

    def keep(kept: list[Any], found: Value, _: Event) -> None:
        kept[:] = [combine(kept, found)]

    kept = _gathered(gauge, events, value, keep)
    return lambda *_: kept[0] if kept else default


def _add(function: str, kept: list[Any], value: Value) -> None:
    kept.append(value)
    if len(kept) > MAX_LISTED:
        raise GMLError(f"{function}() holds at most {MAX_LISTED:,} values")
