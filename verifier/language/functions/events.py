"""Events: each function sets up probes that report to a sink as the game runs."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from engine import GMLError, InputError, suggest, syntax
from verifier.language import gml
from verifier.language.experiment import Value
from verifier.language.registry import (
    EVENTS,
    Boundary,
    Events,
    Expression,
    Filter,
    Lines,
    Name,
    Ordinal,
    Text,
    Variable,
)
from verifier.language.watcher import Event, Sink, Watcher

if TYPE_CHECKING:
    from verifier.language.index import Site


@EVENTS.function()
def create(watcher: Watcher, sink: Sink, object_: Name, condition: Filter | None = None) -> None:
    """An instance of the object or a descendant is made; seen before its create event. `it` is its object's name."""
    _watch_instances(watcher, _probe(watcher, condition, sink), "create", object_, watcher.stage.game.watch_create)


@EVENTS.function()
def destroy(watcher: Watcher, sink: Sink, object_: Name, condition: Filter | None = None) -> None:
    """An instance of the object or a descendant is destroyed. `it` is its object's name."""
    _watch_instances(watcher, _probe(watcher, condition, sink), "destroy", object_, watcher.stage.game.watch_destroy)


@EVENTS.function()
def write(watcher: Watcher, sink: Sink, variable: Variable, condition: Filter | None = None) -> None:
    """`global.NAME` or `OBJECT.NAME` is written, changed or not. `it` is the value, and `arg1` an array's index."""
    report = _probe(watcher, condition, sink)
    game, index, owner = watcher.stage.game, watcher.stage.index, gml.bare(variable.base)
    _require_known(variable.name, game.program.names, "variable")
    _require_known(owner, {*index.objects, "global", ""}, "object")
    name = f"{owner}.{variable.name}" if owner else variable.name
    if not any(index.writers(index.ref(variable))):
        raise InputError(f"the game never writes {name}")
    numbers = [round(part.value) for part in variable.indices if isinstance(part, syntax.Number)]
    key = sum(number * weight for number, weight in zip(numbers[::-1], (1, 32000), strict=False))
    family = index.family(owner)
    what = f"{name}{numbers or ''} = {{}}"

    def written(holder: Any, at: int, value: Value) -> None:
        owned = not owner or (owner == "global" if holder is None else game.object_name(holder) in family)
        if owned and (at == key or not numbers):
            report(Event(what, holder, value, tuple(map(float, divmod(at, 32000)))))

    watcher.on_close(game.watch_write(variable.name, written))


@EVENTS.function()
def call(watcher: Watcher, sink: Sink, function: Name, condition: Filter | None = None) -> None:
    """A script or built-in function returns. `it` is the result."""
    report, game = _probe(watcher, condition, sink), watcher.stage.game
    if function not in game.program.names and not watcher.stage.index.callers(function):
        _require_known(function, game.program.names, "call of")
    what = f"call {function}"
    watcher.on_close(game.watch_call(function, lambda me, values, it: report(Event(what, me, it, values))))


@EVENTS.function()
def roll(watcher: Watcher, sink: Sink, lines: Lines, condition: Filter | None = None) -> None:
    """These lines make a roll. `it` is the roll, from `arg0` to `arg1`."""
    report, stage = _probe(watcher, condition, sink), watcher.stage
    sites = stage.index.within(lines)
    rolling = [site for site in sites if any(made.name in stage.profile.rolls for made in site.calls)]
    if not rolling:
        raise InputError(f"{sites[0]} makes no roll")
    for number in _line_numbers(rolling):
        watcher.join(stage.roll_listeners(lines.path, number)[watcher.role], report)


@EVENTS.function()
def line(watcher: Watcher, sink: Sink, lines: Lines, condition: Filter | None = None) -> None:
    """One of these lines runs. `it` is its number."""
    report = _probe(watcher, condition, sink)

    def reporter(number: int) -> Callable[[Any], None]:
        return lambda me: report(Event("line {}", me, float(number)))

    for number in _line_numbers(watcher.stage.index.within(lines)):
        watcher.on_close(watcher.stage.game.watch_line(lines.path, number, reporter(number)))


@EVENTS.function()
def frames(watcher: Watcher, sink: Sink, condition: Filter | None = None) -> None:
    """After each frame."""
    report = watcher.guarded(watcher.filtered(condition, sink))
    watcher.join(watcher.stage.frame_listeners, lambda: report(Event("frame")))


@EVENTS.function()
def when(watcher: Watcher, sink: Sink, condition: Expression) -> None:
    """After a frame on which the condition becomes true."""
    test, held = watcher.compile(condition), [False]

    def begin() -> None:
        try:
            held[0] = gml.truth(test())
        except GMLError:  # what it is about may not exist yet; a lasting fault shows after the first frame
            held[0] = False

    def look(event: Event) -> None:
        earlier, held[0] = held[0], gml.truth(test())
        if held[0] and not earlier:
            sink(event)

    report = watcher.guarded(look)
    watcher.on_reset(begin)
    watcher.join(watcher.stage.frame_listeners, lambda: report(Event("the condition came true")))


@EVENTS.function()
def mark(watcher: Watcher, sink: Sink, name: Text) -> None:
    """The scene comes to the `mark` step of that name, which is written in quotes."""
    if name and name not in watcher.stage.marks:
        raise InputError(f"the scene has no mark `{name}`{suggest(name, watcher.stage.marks)}")
    report = watcher.guarded(sink)
    watcher.join(watcher.stage.mark_listeners, lambda met: report(Event(name or "start")) if met == name else None)


@EVENTS.function()
def start(watcher: Watcher, sink: Sink) -> None:
    """Measuring starts."""
    mark(watcher, sink, "")


@EVENTS.function(keeps_rolls=True)
def where(watcher: Watcher, sink: Sink, events: Events, condition: Filter) -> None:
    """Those of the events that meet the condition."""
    watcher.listen(events, watcher.filtered(condition, sink))


@EVENTS.function(keeps_rolls=True)
def after(watcher: Watcher, sink: Sink, events: Events, others: Boundary) -> None:
    """Those that come after the first of the others."""
    passed = watcher.memory()
    watcher.listen_in_turn(others, _setter(passed), events, lambda event: sink(event) if passed else None)


@EVENTS.function(keeps_rolls=True)
def before(watcher: Watcher, sink: Sink, events: Events, others: Boundary) -> None:
    """Those that come before the first of the others."""
    passed = watcher.memory()
    watcher.listen(others, _setter(passed))
    watcher.listen(events, lambda event: None if passed else sink(event))


@EVENTS.function(keeps_rolls=True)
def nth(watcher: Watcher, sink: Sink, events: Events, n: Ordinal) -> None:
    """The one that comes Nth."""
    seen = watcher.memory()

    def count(event: Event) -> None:
        seen[:] = [sum(seen) + 1]
        if seen[0] == n:
            sink(event)

    watcher.listen(events, count)


@EVENTS.function()
def within(watcher: Watcher, sink: Sink, events: Events, lines: Lines) -> None:
    """Those that these lines make, themselves or through what they call. For `create`, `destroy`, `write` and
    `call`."""

    def let(event: Event) -> None:
        if any(path == lines.path and lines.first <= number <= lines.last for path, number in event.stack):
            sink(event)

    watcher.listen(events, let)


@EVENTS.function()
def changes(watcher: Watcher, sink: Sink, events: Events, value: Expression) -> None:
    """Each but the first. `it` is the value's change since the one before: `changes(frames(), oBall.x)` is a speed."""
    read, last = watcher.compile(value), watcher.memory()

    def compare(event: Event) -> None:
        earlier, last[:] = last[:], [gml.real(watcher.evaluate(read, event))]
        if earlier:
            sink(event._replace(what="changed by {}", it=last[0] - earlier[0]))

    watcher.listen(events, compare)


def _probe(watcher: Watcher, condition: syntax.Expr | None, sink: Sink) -> Sink:
    """The sink for a probe in the game's code, which adds the call stack to each event."""

    def stacked(event: Event) -> None:
        stack = watcher.stage.game.stack()
        if not stack or stack[0][0] != gml.STAGING:  # what staging does itself is no observation
            sink(event._replace(stack=stack))

    return watcher.guarded(watcher.filtered(condition, stacked))


def _watch_instances(
    watcher: Watcher, report: Sink, verb: str, name: str, watch: Callable[..., Callable[[], None]]
) -> None:
    _require_known(name, watcher.stage.index.objects, "object")
    game = watcher.stage.game
    watcher.on_close(watch(name, lambda me: report(Event(verb + " {}", me, game.object_name(me)))))


def _line_numbers(sites: "list[Site]") -> list[int]:
    return sorted({site.line for site in sites})


def _setter(flag: list[Any]) -> Sink:
    def set_(event: Event) -> None:
        flag[:] = [True]

    return set_


def _require_known(name: str, known: Collection[str], kind: str) -> None:
    if name not in known:
        raise InputError(f"the game has no {kind} `{name}`{suggest(name, known)}")
