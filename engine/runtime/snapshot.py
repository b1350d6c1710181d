"""A world's whole state as plain data, which any world of the same game can take on."""

import pickle
from collections.abc import Callable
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
_STORED = (
    "object_index", "sprite_index", "mask_index", "number", "rank", "live", "asleep", "dead", "doomed", "still",
    "measured", "left", "top", "right", "bottom", "filled", "cells", *REALS[:-2],
)  # fmt: skip
_get_stored = attrgetter(*_STORED)

Record = tuple[Any, ...]
"""An instance's `_STORED` slots, then its variables, arrays and alarms."""


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """Nothing in here is ever changed or handed out: restoring copies it."""

    settings: bytes
    globals: tuple[Any, Any]
    tiles: tuple[RoomTile, ...]
    instances: tuple[Record, ...]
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
        (*_get_stored(one), one.variables.copy(), copy_arrays(one.arrays), one.alarms.copy()) for one in everyone
    )
    return Snapshot(
        pickle.dumps((_get_settings(world), world.room_arrays, world.budget.characters, world.budget.elements)),
        (world.globals.variables.copy(), copy_arrays(world.globals.arrays)),
        tuple(world.tiles),
        instances,
        population.next_rank,
        population.resorted,
        tuple(tuple(at for at, one in enumerate(everyone) if one in pool) for pool in _pools(world)),
    )


def restore_snapshot(world: World, snapshot: Snapshot) -> None:
    settings, room_arrays, world.budget.characters, world.budget.elements = pickle.loads(snapshot.settings)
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
    if world.restored and world.restored[0] is snapshot:
        world.restored[1]()
    else:
        world.restored = snapshot, _bring_back(world, snapshot)


def _bring_back(world: World, snapshot: Snapshot) -> Callable[[], None]:
    """Fills the empty room. A sweep restores one snapshot thousands of times, so this returns a quicker way to do so
    again, which resets the same instances and copies the lists and the grid that they are in."""
    population, records = world.population, snapshot.instances
    states = [_state(world, record) for record in records]
    everyone = [Instance.__new__(Instance) for _ in records]
    _reset(everyone, states)
    for one in everyone:
        rank, cells, namesake = one.rank, one.cells, population.by_id.get(one.id)
        world.admit(one)
        one.rank, one.measured = rank, True
        if cells is not None:
            world.grid.file(one, cells)
        if one.dead:
            population.kill(one)
            population.by_id[one.id] = namesake or one  # A persistent instance outlives its own placed copy.
    world.grid.stale.clear()
    population.active = [one for one in everyone if not one.asleep]
    population.asleep = {one: None for one in everyone if one.asleep}
    population.next_rank, population.resorted = snapshot.next_rank, snapshot.resorted
    pools = [{everyone[position] for position in positions} for positions in snapshot.pools]
    movers, timed = world.movers.copy(), {number: running.copy() for number, running in world.timed.items()}
    put_back = population.keep()

    def fill_pools() -> None:
        for pool, kept in zip((*_pools(world), world.movers), (*pools, movers), strict=True):
            pool.update(kept)
        world.timed = {number: running.copy() for number, running in timed.items()}

    def again() -> None:
        _reset(everyone, states)
        put_back()
        fill_pools()

    fill_pools()
    return again


def _state(world: World, record: Record) -> Record:
    """With what only this world can supply."""
    number, sprite_index, mask_index = record[:3]
    sprite = world.shapes.get(sprite_index)
    mask = sprite if mask_index < 0.0 else world.shapes.get(mask_index)
    return world.kinds[number], sprite, sprite.frames if sprite else 0.0, mask, *record


def _reset(everyone: list[Instance], states: list[Record]) -> None:
    """Hot, so it fills the slots directly, in the order of `_STORED`."""
    for one, state in zip(everyone, states, strict=True):
        (
            one.kind, one.sprite, one.frames, one.mask,
            one.object_index, one.sprite_index, one.mask_index, one.number, one.rank, one.live, one.asleep, one.dead,
            one.doomed, one.still, one.measured, one.left, one.top, one.right, one.bottom, one.filled, one.cells,
            one.id, one.x, one.y, one.xprevious, one.yprevious, one.xstart, one.ystart, one.hspeed, one.vspeed,
            one.speed, one.direction, one.friction, one.gravity, one.gravity_direction, one.image_index,
            one.image_speed, one.image_xscale, one.image_yscale, one.image_angle, one.image_alpha, one.image_blend,
            one.depth, one.visible, one.solid, one.persistent,
            variables, arrays, alarms,
        ) = state  # fmt: skip
        one.variables = variables.copy()
        one.arrays = copy_arrays(arrays) if arrays else NO_ARRAYS
        one.alarms = alarms.copy() if alarms else NO_ALARMS
