"""Queries sum up a run's events. Each listens from the start, and returns the function that gives its answer."""

from collections.abc import Callable
from typing import Any

from engine import GMLError, syntax
from verifier.language.experiment import NONE, Value
from verifier.language.gml import real
from verifier.language.measure_set import MeasureSet
from verifier.language.observation import in_order, joined
from verifier.language.registry import QUERIES, Events, Expression, Snippet
from verifier.language.watcher import Event, Sink, bounds_of

MAX_LISTED = 10_000


@QUERIES.function(eventless=0.0)
def count(measure_set: MeasureSet, events: Events) -> Snippet:
    """How many there were."""
    for bound in bounds_of(events):  # a count of frames is a duration, which its ends decide
        first_only = syntax.Call("nth", (bound, syntax.Number(1.0)))
        measure_set.watcher.listen(first_only, measure_set.creditor(bound))
    return _reduced(measure_set, events, None, lambda kept, _: sum(kept) + 1.0, 0.0)


@QUERIES.function(eventless=NONE)
def steps(measure_set: MeasureSet, events: Events, others: Events) -> Snippet:
    """Frames from the first of the events to the next of the others."""
    frames = measure_set.watcher.memory()

    def taker(turn: int, note: Sink) -> Sink:
        def take(event: Event) -> None:
            if len(frames) == turn:
                frames.append(measure_set.stage.now)
                note(event)

        return take

    measure_set.watcher.listen_in_turn(
        events, taker(0, measure_set.noter(events)), others, taker(1, measure_set.noter(others))
    )
    return lambda *_: float(frames[1] - frames[0]) if len(frames) == 2 else NONE


@QUERIES.function(eventless=NONE)
def first(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The value at the first event. Here and below, the value is `it` unless one is given."""
    kept = _gathered(measure_set, events, value, lambda kept, found, _: kept.append(found), once=True)
    return lambda *_: kept[0] if kept else NONE


@QUERIES.function(eventless=NONE)
def last(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The value at the last event."""
    return _reduced(measure_set, events, value, lambda _, found: found, NONE)


@QUERIES.function(eventless=0.0)
def sum_(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The sum of the values."""
    return _reduced(measure_set, events, value, lambda kept, found: sum(kept) + real(found), 0.0)


@QUERIES.function(eventless=NONE)
def least(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The least of the values."""
    return _reduced(measure_set, events, value, lambda kept, found: min([*kept, real(found)]), NONE)


@QUERIES.function(eventless=NONE)
def most(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The greatest of the values."""
    return _reduced(measure_set, events, value, lambda kept, found: max([*kept, real(found)]), NONE)


@QUERIES.function(eventless=NONE)
def list_(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The values in their order, as text joined with `, `."""
    kept = _gathered(measure_set, events, value, lambda kept, found, _: _add("list", kept, found))
    return lambda *_: joined(kept)


@QUERIES.function(eventless=NONE)
def distinct(measure_set: MeasureSet, events: Events, value: Expression | None = None) -> Snippet:
    """The same, sorted and without repeats."""
    kept = _gathered(measure_set, events, value, lambda kept, it, _: None if it in kept else _add("distinct", kept, it))
    return lambda *_: joined(in_order(kept))


@QUERIES.function(eventless=NONE)
def sites(measure_set: MeasureSet, events: Events) -> Snippet:
    """The source lines that made the events."""

    def keep(kept: list[Any], found: Value, event: Event) -> None:
        if (site := "{}:{}".format(*event.stack[0]) if event.stack else found) not in kept:
            _add("sites", kept, site)

    kept = _gathered(measure_set, events, None, keep)
    return lambda *_: joined(in_order(kept))


@QUERIES.function(eventless=0.0)
def change(measure_set: MeasureSet, value: Expression) -> Snippet:
    """The value now, less that at the start."""
    read = measure_set.scope.compile(value)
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

    measure_set.baselines.append(take)
    return difference


def _gathered(
    measure_set: MeasureSet,
    events: syntax.Call,
    value: syntax.Expr | None,
    keep: Callable[[list[Any], Value, Event], object],
    once: bool = False,
) -> list[Any]:
    """A list, which `keep` is given with each event and its value."""
    kept, note = measure_set.watcher.memory(), measure_set.noter(events)
    read = measure_set.scope.compile(value) if value else None

    def take(event: Event) -> None:
        if not (once and kept):
            note(event)
            keep(kept, measure_set.watcher.evaluate(read, event) if read else event.it, event)

    measure_set.watcher.listen(events, take)
    return kept


def _reduced(
    measure_set: MeasureSet,
    events: syntax.Call,
    value: syntax.Expr | None,
    combine: Callable[[list[Any], Value], Value],
    default: Value,
) -> Snippet:
    """`combine` takes a list that holds the result so far, if there is one, and the next value."""

    def keep(kept: list[Any], found: Value, _: Event) -> None:
        kept[:] = [combine(kept, found)]

    kept = _gathered(measure_set, events, value, keep)
    return lambda *_: kept[0] if kept else default


def _add(function: str, kept: list[Any], value: Value) -> None:
    kept.append(value)
    if len(kept) > MAX_LISTED:
        raise GMLError(f"{function}() holds at most {MAX_LISTED:,} values")
