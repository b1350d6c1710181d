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
    if not world.population.present.get(event):
        return
    each = world.population.each
    for kind in kinds_with(world, event):
        handler = kind.handlers[event]
        for instance in each(kind.exact):
            if world.pending is not None:
                return
            if when is None or when(instance):
                handler(instance, instance)
