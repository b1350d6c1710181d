"""Functions that compare the state now with that after the frame before. Each returns the function that answers.

They read only what a trace shows too: nothing of an instance as it was at the moment of its destruction.
"""

from collections.abc import Callable, Iterator
from typing import Any

import engine
from engine import GMLError, syntax
from verifier.language import gml
from verifier.language.experiment import Value
from verifier.language.history import Memory
from verifier.language.registry import CHANGES, Expression, Filter, Snippet, function_of
from verifier.language.scope import Caller


@CHANGES.function()
def was(caller: Caller, value: Expression) -> Snippet:
    """The value after the frame before. Inside `any()`, `number()` and their like, each instance has its own. With no
    frame before, or for a new instance, it is the value now."""
    read = caller.compile(value)
    if caller.around:
        earlier = _by_instance(caller, read)
        return lambda me, _: found if (found := (earlier() or {}).get(me.id)) is not None else read(me)
    memory = caller.scope.history.before_each_frame(read)
    shared = {"", "global", *caller.scope.variables, *caller.scope.game.program.facts.constants, *engine.GAME_VARIABLES}
    reads_self = any(name == "self" or name not in shared for name in _own_names(value))

    def answer(me: Any, _: Any) -> Value:
        if reads_self and me.id != gml.NOONE:
            raise GMLError("was() does not know an event's instance; name the variable's owner, as in was(OBJECT.x)")
        return found if (found := memory.get()) is not None else read()

    return answer


@CHANGES.function(eventless=0.0)
def added(caller: Caller, things: Expression, condition: Filter | None = None) -> Snippet:
    """How many of them the latest frame made. Entering a room makes none."""
    target, inner = caller.compile(things), caller.among(things)
    earlier = _by_instance(inner, lambda _: True)
    test = inner.compile(condition) if condition else None

    def answer(me: Any, other: Any) -> Value:
        if (known := earlier()) is None:
            return 0.0
        new = [instance for instance in caller.scope.instances(target(me, other)) if instance.id not in known]
        return float(sum(not test or gml.truth(test(instance, me)) for instance in new))

    return answer


@CHANGES.function(eventless=0.0)
def removed(caller: Caller, things: Expression, condition: Filter | None = None) -> Snippet:
    """How many of them the latest frame destroyed; deactivating and leaving a room destroy none. The condition has
    each one's last `x` and `y`, and its other variables through `was()`."""
    target, game = caller.compile(things), caller.scope.game

    def last_seen(me: Any) -> list[engine.Instance]:
        return [engine.Instance(one.kind, one.id, one.x, one.y) for one in caller.scope.instances(target(me))]

    earlier = _by_instance(caller, last_seen)
    test = caller.among(things).compile(condition) if condition else None

    def answer(me: Any, _: Any) -> Value:
        seen = (earlier() or {}).get(me.id if caller.around else gml.NOONE, ())
        gone = [instance for instance in seen if game.instance(instance.id) is None]
        return float(sum(not test or gml.truth(test(instance, me)) for instance in gone))

    return answer


def _own_names(node: syntax.Node) -> Iterator[str]:
    """The bare names in it, outside our functions."""
    yield gml.bare(node)
    for child in () if function_of(node) else syntax.children(node):
        yield from _own_names(child)


def _by_instance(caller: Caller, read: Callable[[Any], Any]) -> Callable[[], dict[float, Any] | None]:
    """Gives what was read before the latest frame as each instance that may call, by id; None if the room is new."""
    game, callers = caller.scope.game, caller.instances()
    memory: Memory[tuple[int, dict[float, Any]]] = caller.scope.history.before_each_frame(
        lambda: (game.room_loads, {me.id if me else gml.NOONE: read(me) for me in callers()})
    )

    def earlier() -> dict[float, Any] | None:
        kept = memory.get()
        return kept[1] if kept and kept[0] == game.room_loads else None

    return earlier
