"""A world's whole state as plain data, which any world of the same game can take on."""

import pickle
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from engine.runtime.holder import NO_ARRAYS, copy_arrays
from engine.runtime.instance import NO_ALARMS, REALS, Instance
from engine.runtime.state import RoomTile
from engine.runtime.world import World

_SETTINGS = (
    "frame", "seed", "room_loads", "last_id", "last_tile_id", "pending", "ended", "room", "room_name", "room_width",
    "room_height", "room_speed", "view_enabled", "background_color", "background_showcolor", "canvas", "devices",
    "host",
)  # fmt: skip
_get_settings = attrgetter(*_SETTINGS)
_get_stored = attrgetter(*REALS, "left", "top", "right", "bottom", "filled", "still", "asleep")


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """Nothing in here is ever changed or handed out: restoring copies it."""

    settings: bytes
    globals: tuple[Any, Any]
    tiles: tuple[RoomTile, ...]
    instances: tuple[tuple[Any, ...], ...]
    next_rank: int
    resorted: bool
    pools: tuple[tuple[int, ...], ...]
    """Who is in each of the sets that save the frame work, by position in `instances`."""


def _pools(world: World) -> tuple[set[Instance], ...]:
    return world.displaced, world.unchecked, world.touching


def take_snapshot(world: World) -> Snapshot:
    population = world.population
    world.note_changes()
    everyone = [*population.active, *population.asleep]
    instances = tuple(
        (
            one.kind.index, _get_stored(one), one.variables.copy(), copy_arrays(one.arrays), one.alarms.copy(),
            one.cells, one.rank, one.dead,
        )
        for one in everyone
    )  # fmt: skip
    return Snapshot(
        pickle.dumps((_get_settings(world), world.room_arrays)),
        (world.globals.variables.copy(), copy_arrays(world.globals.arrays)),
        tuple(world.tiles),
        instances,
        population.next_rank,
        population.resorted,
        tuple(tuple(at for at, one in enumerate(everyone) if one in pool) for pool in _pools(world)),
    )


def restore_snapshot(world: World, snapshot: Snapshot) -> None:
    settings, room_arrays = pickle.loads(snapshot.settings)
    for name, value in zip(_SETTINGS, settings, strict=True):
        setattr(world, name, value)
    for name, values in room_arrays.items():
        world.room_arrays[name][:] = values
    variables, arrays = snapshot.globals
    world.globals.variables.clear()
    world.globals.variables.update(variables)
    world.globals.arrays = copy_arrays(arrays)
    world.tiles = list(snapshot.tiles)
    world.just_destroyed.clear()
    world.empty_room()
    population = world.population
    _restore_instances(world, snapshot.instances)
    for pool, positions in zip(_pools(world), snapshot.pools, strict=True):
        pool.update(map(population.active.__getitem__, positions))
    population.asleep = {instance: None for instance in population.active if instance.asleep}
    del population.active[len(population.active) - len(population.asleep) :]
    population.next_rank, population.resorted = snapshot.next_rank, snapshot.resorted


def _restore_instances(world: World, records: tuple[tuple[Any, ...], ...]) -> None:
    """Sweeps restore thousands of times, so this fills the slots directly, and measures nothing again."""
    kinds, shapes, population, new = world.kinds, world.shapes, world.population, Instance.__new__
    for number, stored, variables, arrays, alarms, cells, rank, dead in records:
        one = new(Instance)
        (
            one.id, one.x, one.y, one.xprevious, one.yprevious, one.xstart, one.ystart, one.hspeed, one.vspeed,
            one.speed, one.direction, one.friction, one.gravity, one.gravity_direction, one.image_index,
            one.image_speed, one.image_xscale, one.image_yscale, one.image_angle, one.image_alpha, one.image_blend,
            one.depth, one.visible, one.solid, one.persistent, one.sprite_index, one.mask_index,
            one.left, one.top, one.right, one.bottom, one.filled, one.still, one.asleep,
        ) = stored  # fmt: skip
        one.object_index = object_index = number + 0.0
        one.kind, one.number = kinds[object_index], number
        one.variables = variables.copy()
        one.arrays = copy_arrays(arrays) if arrays else NO_ARRAYS
        one.alarms = alarms.copy() if alarms else NO_ALARMS
        one.sprite = sprite = shapes.get(one.sprite_index)
        one.frames = sprite.frames if sprite else 0.0
        one.mask = sprite if one.mask_index < 0.0 else shapes.get(one.mask_index)
        one.live = not one.asleep
        one.dead = one.doomed = False
        namesake = population.by_id.get(one.id) if dead else None
        world.admit(one)
        one.rank, one.measured = rank, True
        if cells is not None:
            world.grid.file(one, cells)
        if dead:
            population.kill(one)
            population.by_id[one.id] = namesake or one  # A persistent instance outlives its own placed copy.
    world.grid.stale.clear()
