"""The collision stage. Only a box that changed can start a contact, so resting instances cost nothing here."""

from engine.runtime.geometry import overlap
from engine.runtime.instance import Instance
from engine.runtime.motion import advance
from engine.runtime.population import ANY_COLLISION
from engine.runtime.stages import kinds_with
from engine.runtime.world import World


def run_collisions(world: World) -> None:
    _find_contacts(world)
    touching = world.touching
    numbers = {instance.number for instance in touching if instance.live}
    if not numbers:
        return
    for kind in kinds_with(world, ANY_COLLISION):
        if kind.index not in numbers:
            continue
        for instance in world.population.each(kind.exact):
            if instance in touching and _collides(world, instance):
                _collide(world, instance)
                _find_contacts(world)
                numbers = {instance.number for instance in touching}


def _neighbours(world: World, instance: Instance) -> list[Instance]:
    """The collision partners, live or not, whose boxes overlap its own."""
    partners = instance.kind.partners
    left, top, right, bottom = instance.left, instance.top, instance.right, instance.bottom
    found = []
    for other in world.grid.near(left, top, right, bottom):
        if (
            other.number in partners
            and other.left <= right
            and other.right >= left
            and other.top <= bottom
            and other.bottom >= top
            and other is not instance
        ):
            found.append(other)
    return found


def _find_contacts(world: World) -> None:
    world.note_changes()
    for instance in world.unchecked:
        if instance.kind.partners and instance.mask is not None:
            for other in _neighbours(world, instance):
                if instance.number <= other.number:
                    world.touching.add(instance)
                if other.number <= instance.number:
                    world.touching.add(other)
    world.unchecked.clear()


def _collides(world: World, instance: Instance) -> bool:
    in_contact = False
    for other in _neighbours(world, instance):
        if other.number >= instance.number:
            if other.live and overlap(instance, other):
                return True
            in_contact = True
    if not in_contact:
        world.touching.discard(instance)
    return False


def _collide(world: World, instance: Instance) -> None:
    for partner in instance.kind.later_partners:
        if not partner.exact.members:
            continue
        for other in world.population.each(partner.exact):
            if overlap(instance, other):
                _meet(world, instance, other)
                world.grid.refresh()
                if not instance.live:
                    return


def _meet(world: World, first: Instance, second: Instance) -> None:
    if first.solid or second.solid:
        _step_back(world, first, second)
    for me, other in (first, second), (second, first):
        handler = world.collision_handler(me.kind, other.kind)
        if handler is not None and world.pending is None:
            handler(me, other)
    if first.solid or second.solid:
        advance(world, first)
        advance(world, second)
        world.grid.refresh()
        if first.live and second.live and overlap(first, second):
            _step_back(world, first, second)


def _step_back(world: World, *instances: Instance) -> None:
    for instance in instances:
        world.grid.place(instance, instance.xprevious, instance.yprevious)
