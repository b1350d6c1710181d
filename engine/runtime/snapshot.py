"""A world's whole state as plain data, which any world of the same game can take on."""

import pickle
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from engine.runtime.holder import copy_arrays
from engine.runtime.instance import NO_ALARMS, REALS, Instance
from engine.runtime.state import RoomTile
from engine.runtime.world import World

_SETTINGS = (
    "frame", "seed", "room_loads", "last_id", "last_tile_id", "pending", "ended", "room", "room_name", "room_width",
    "room_height", "room_speed", "view_enabled", "background_color", "background_showcolor", "canvas", "devices",
    "host",
)  # fmt: skip
_get_settings = attrgetter(*_SETTINGS)
_get_reals = attrgetter(*REALS)


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """Nothing in here is ever changed or handed out: restoring copies it."""

    settings: bytes
    globals: tuple[Any, Any]
    tiles: tuple[RoomTile, ...]
    instances: tuple[tuple[Any, ...], ...]
    next_rank: int
    resorted: bool


def take_snapshot(world: World) -> Snapshot:
    population = world.population
    instances = tuple(
        (
            one.object_index, _get_reals(one), one.variables.copy(), one.arrays and copy_arrays(one.arrays),
            one.alarms and one.alarms.copy(), one.rank, one.asleep, one.dead,
        )
        for one in (*population.active, *population.asleep)
    )  # fmt: skip
    return Snapshot(
        pickle.dumps((_get_settings(world), world.room_arrays)),
        (world.globals.variables.copy(), copy_arrays(world.globals.arrays)),
        tuple(world.tiles),
        instances,
        population.next_rank,
        population.resorted,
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
    for record in snapshot.instances:
        _restore_instance(world, *record)
    population.asleep = {instance: None for instance in population.active if instance.asleep}
    del population.active[len(population.active) - len(population.asleep) :]
    population.next_rank, population.resorted = snapshot.next_rank, snapshot.resorted


def _restore_instance(
    world: World,
    number: float,
    reals: Any,
    variables: Any,
    arrays: Any,
    alarms: Any,
    rank: int,
    asleep: bool,
    dead: bool,
) -> None:
    """Sweeps restore thousands of times, so this fills the slots directly, in the order of `REALS`."""
    one = Instance.__new__(Instance)
    (
        one.id, one.x, one.y, one.xprevious, one.yprevious, one.xstart, one.ystart, one.hspeed, one.vspeed, one.speed,
        one.direction, one.friction, one.gravity, one.gravity_direction, one.image_index, one.image_speed,
        one.image_xscale, one.image_yscale, one.image_angle, one.image_alpha, one.image_blend, one.depth, one.visible,
        one.solid, one.persistent, one.sprite_index, one.mask_index,
    ) = reals  # fmt: skip
    one.kind = world.kinds[number]
    one.object_index, one.number = number, one.kind.index
    one.variables, one.arrays = variables.copy(), copy_arrays(arrays)
    one.alarms = alarms.copy() if alarms else NO_ALARMS
    one.sprite = sprite = world.shapes.get(one.sprite_index)
    one.frames = sprite.frames if sprite else 0.0
    one.mask = sprite if one.mask_index < 0.0 else world.shapes.get(one.mask_index)
    one.asleep, one.live = asleep, not asleep
    one.dead = one.doomed = one.still = False
    world.admit(one)
    one.rank = rank
    if dead:
        world.population.kill(one)
