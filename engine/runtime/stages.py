"""Running one event "by object": each object that has it, in ascending number, over its own instances."""

from collections.abc import Callable, Iterator

from engine.runtime.instance import Instance
from engine.runtime.kinds import Event, Kind
from engine.runtime.world import World


def kinds_with(world: World, event: Event) -> Iterator[Kind]:
    """A kind that enters the room meanwhile is met if its number is still to come."""
    last = -1
    for kind in world.population.present.get(event, ()):
        if kind.index > last:
            last = kind.index
            yield kind


def run_stage(world: World, event: Event, when: Callable[[Instance], bool] | None = None) -> None:
    """Hot, so `kinds_with` and the commonest cases of `each` are repeated in line."""
    population, last = world.population, -1
    for kind in population.present.get(event, ()):
        if kind.index <= last:
            continue
        last = kind.index
        items = kind.exact.items
        if items is None:
            items = population.listed(kind.exact)
        if not items:
            continue
        handler = kind.handlers[event]
        for instance in population.walk(kind.exact, items) if len(items) > 1 else (items[0],):
            if not instance.live:
                continue
            if world.pending is not None:
                return
            if when is None or when(instance):
                handler(instance, instance)
