"""Deactivating instances, and bringing them back."""

from collections.abc import Iterable

from engine.builtins.registry import action
from engine.runtime.instance import Instance
from engine.runtime.population import BY_RANK
from engine.runtime.sleepers import touching
from engine.runtime.values import ALL, OTHER, SELF
from engine.runtime.world import World


@action
def instance_deactivate_all(world: World, me: Instance, notme: float) -> float:
    return _deactivate(world, world.budget.walked(world.population.active).copy(), me, notme)


@action
def instance_activate_all(world: World) -> float:
    world.population.activate(list(world.budget.walked(world.population.asleep)))
    return 0.0


@action
def instance_deactivate_object(world: World, me: Instance, other: Instance, target: float) -> float:
    chosen = set(_named(world, me, other, target))
    world.population.deactivate(
        [instance for instance in world.budget.walked(world.population.active) if instance in chosen]
    )
    return 0.0


@action
def instance_activate_object(world: World, me: Instance, other: Instance, target: float) -> float:
    chosen = []
    for instance in _named(world, me, other, target):
        if instance.asleep:
            chosen.append(instance)
    if chosen:
        world.population.activate(sorted(filter(world.population.asleep.__contains__, chosen), key=BY_RANK))
    return 0.0


@action
def instance_deactivate_region(
    world: World, me: Instance, left: float, top: float, width: float, height: float, inside: float, notme: float
) -> float:
    world.grid.refresh()
    return _deactivate(
        world, _in_region(world.budget.walked(world.population.active), left, top, width, height, inside), me, notme
    )


@action
def instance_activate_region(
    world: World, left: float, top: float, width: float, height: float, inside: float
) -> float:
    world.grid.refresh()
    population = world.population
    asleep = world.budget.walked(population.asleep)
    if inside >= 0.5:
        population.activate(population.sleepers.within(asleep, (left, top, left + width, top + height)))
    else:
        population.activate(_in_region(asleep, left, top, width, height, inside))
    return 0.0


def _named(world: World, me: Instance, other: Instance, target: float) -> Iterable[Instance]:
    """Unlike any other target, these are found when they are deactivated or destroyed too."""
    population = world.population
    family = population.families.get(target)
    if family is not None:
        return family.members
    if round(target) != target:
        return _named(world, me, other, round(target))
    if target == ALL:
        return *population.active, *population.asleep
    instance = me if target == SELF else other if target == OTHER else population.by_id.get(target)
    return (instance,) if instance else ()


def _in_region(
    pool: Iterable[Instance], left: float, top: float, width: float, height: float, inside: float
) -> list[Instance]:
    right, bottom = left + width, top + height
    if inside >= 0.5:
        return touching(pool, (left, top, right, bottom))
    return [one for one in pool if top > one.bottom or bottom < one.top or left > one.right or right < one.left]


def _deactivate(world: World, leaving: list[Instance], me: Instance, notme: float) -> float:
    if notme >= 0.5:
        if me in world.population.asleep:
            world.population.activate([me])
        elif me in leaving:
            leaving.remove(me)
    world.population.deactivate(leaving)
    return 0.0
