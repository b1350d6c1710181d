"""Making, finding, moving and destroying instances, and asking about objects and sprites."""

from engine.builtins.registry import action, query
from engine.builtins.variables import GAME_VARIABLES, read_variable
from engine.runtime.instance import Instance
from engine.runtime.population import any_live
from engine.runtime.values import NOONE, OTHER, SELF, fail, rounded
from engine.runtime.world import World

_UNDEFINED = "<undefined>"
_FARTHEST = 1e10


@action
def instance_create(world: World, x: float, y: float, number: float) -> float:
    kind = world.kinds.get(number) or world.kinds.get(round(number)) or fail(f"there is no object {number:g}")
    world.last_id = id = world.last_id + 1.0
    instance = Instance(kind, id, x, y)
    world.population.add(instance)
    if kind.on_create is not None:
        kind.on_create(instance)
    if kind.create is not None and world.pending is None:
        budget = world.budget
        budget.descend()
        kind.create(instance, instance)
        budget.depth -= 1
    return id


@action
def instance_destroy(world: World, me: Instance) -> float:
    kind, is_first_time = me.kind, not me.doomed
    me.doomed = True
    if is_first_time and kind.on_destroy is not None:
        kind.on_destroy(me)
    if kind.destroy is not None and world.pending is None:
        world.budget.descend()
        kind.destroy(me, me)
        world.budget.depth -= 1
    world.population.kill(me)
    return 0.0


@query
def instance_exists(world: World, me: Instance, other: Instance, target: float) -> float:
    family = world.population.families.get(target)
    if family is not None:
        return 1.0 if any_live(family) else 0.0
    for instance in world.population.targets(target, me, other):
        return 1.0 if instance.live else 0.0
    return 0.0


@query
def instance_number(world: World, me: Instance, other: Instance, target: float) -> float:
    family = world.population.families.get(target)
    pool = world.budget.walked(family.members) if family else world.population.targets(target, me, other)
    return float(len([instance for instance in pool if instance.live]))


@query
def instance_find(world: World, me: Instance, other: Instance, target: float, position: float) -> float:
    if round(target) in (SELF, OTHER):
        return NOONE
    found, at = list(world.population.targets(target, me, other)), round(position)
    return found[at].id if 0 <= at < len(found) else NOONE


@query
def instance_nearest(world: World, me: Instance, other: Instance, x: float, y: float, target: float) -> float:
    nearest, least = NOONE, _FARTHEST
    family = world.population.families.get(target)
    population = world.population
    if family and not family.members:
        return nearest
    for instance in world.budget.walked(population.listed(family)) if family else population.targets(target, me, other):
        dx, dy = instance.x - x, instance.y - y
        square = dx * dx + dy * dy
        if square < least and instance.live:
            nearest, least = instance.id, square
    return nearest


@action
def move_snap(world: World, me: Instance, width: float, height: float) -> float:
    x = round(me.x / width, 0) * width if width > 0 else me.x
    y = round(me.y / height, 0) * height if height > 0 else me.y
    world.grid.place(me, x, y)
    return 0.0


@query
def object_exists(world: World, number: float) -> float:
    return float(rounded(number) in world.kinds)


@query
def object_get_name(world: World, number: float) -> str:
    kind = world.kinds.get(rounded(number))
    return kind.name if kind else _UNDEFINED


@query
def object_get_parent(world: World, number: float) -> float:
    source = world.project.objects[round(number)] if round(number) in world.kinds else None
    return float(source.parent) if source else -1.0


@query
def object_is_ancestor(world: World, number: float, ancestor: float) -> float:
    kind, above = world.kinds.get(rounded(number)), world.kinds.get(rounded(ancestor))
    if kind is None:
        return -1.0
    return float(above is not None and kind is not above and above.family.includes[kind.index])


@query
def sprite_get_name(world: World, number: float) -> str:
    shape = world.shapes.get(rounded(number))
    return shape.name if shape else _UNDEFINED


@query
def variable_global_exists(world: World, name: str) -> float:
    return float(world.globals.find(name, 0) is not None)


@query
def variable_local_exists(world: World, me: Instance, name: str) -> float:
    return float(name not in GAME_VARIABLES and read_variable(world, me, name, 0) is not None)
