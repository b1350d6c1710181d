"""Functions of the instances that there are now. Each is given the instance that calls it."""

from collections.abc import Iterable
from typing import Any

from verifier.language.experiment import NONE, Value
from verifier.language.gml import NOONE, real, truth
from verifier.language.observation import in_order, joined
from verifier.language.registry import (
    INSTANCES,
    Among,
    Argument,
    InstanceFilter,
    InstanceState,
    InstanceValue,
    Snippet,
)
from verifier.language.scope import Scope


@INSTANCES.function()
def number(scope: Scope, me: Any, things: Argument, condition: InstanceFilter | None = None) -> Value:
    """How many there are."""
    return float(sum(1 for _ in _meeting(scope, me, things, condition)))


@INSTANCES.function()
def any_(scope: Scope, me: Any, things: Among, condition: InstanceState) -> Value:
    """Whether one of them meets the condition. What is measured is the condition's variables, not their number."""
    return float(any(True for _ in _meeting(scope, me, things, condition)))


@INSTANCES.function()
def find(scope: Scope, me: Any, things: Argument, condition: InstanceFilter | None = None) -> Value:
    """The first one's id, or `noone`."""
    return next((float(instance.id) for instance in _meeting(scope, me, things, condition)), NOONE)


@INSTANCES.function()
def total(
    scope: Scope, me: Any, things: Argument, value: InstanceValue, condition: InstanceFilter | None = None
) -> Value:
    """The sum of their values."""
    return float(sum(map(real, _values(scope, me, things, value, condition))))


@INSTANCES.function()
def lowest(
    scope: Scope, me: Any, things: Argument, value: InstanceValue, condition: InstanceFilter | None = None
) -> Value:
    """The least of their values."""
    return min(map(real, _values(scope, me, things, value, condition)), default=NONE)


@INSTANCES.function()
def highest(
    scope: Scope, me: Any, things: Argument, value: InstanceValue, condition: InstanceFilter | None = None
) -> Value:
    """The greatest of their values."""
    return max(map(real, _values(scope, me, things, value, condition)), default=NONE)


@INSTANCES.function()
def kinds(
    scope: Scope, me: Any, things: Argument, value: InstanceValue, condition: InstanceFilter | None = None
) -> Value:
    """Their distinct values, as a sorted list."""
    return joined(in_order(_values(scope, me, things, value, condition)))


@INSTANCES.function()
def name(scope: Scope, me: Any, things: Argument) -> Value:
    """The name of the first one's object."""
    return next((str(scope.game.object_name(instance)) for instance in scope.instances(things)), NONE)


@INSTANCES.function()
def in_box(
    scope: Scope, me: Any, left: Argument, top: Argument, right: Argument, bottom: Argument, things: Among
) -> Value:
    """Whether the box of one of them, other than `self`, reaches into this rectangle."""
    x1, y1, x2, y2 = map(real, (left, top, right, bottom))
    boxes = (scope.game.box(instance) for instance in scope.instances(things) if instance.id != me.id)
    return float(any(box[0] <= x2 and x1 < box[2] + 1 and box[1] <= y2 and y1 < box[3] + 1 for box in boxes))


def _meeting(scope: Scope, me: Any, things: Value, condition: Snippet | None) -> Iterable[Any]:
    found = scope.instances(things)
    return (instance for instance in found if truth(condition(instance, me))) if condition else found


def _values(scope: Scope, me: Any, things: Value, value: Snippet, condition: Snippet | None) -> list[Value]:
    return [value(instance, me) for instance in _meeting(scope, me, things, condition)]
