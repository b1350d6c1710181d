"""Speed and direction, which the runner keeps in step with hspeed and vspeed, and the stage that applies them."""

from math import floor, sqrt

from engine import x87
from engine.runtime.instance import Instance
from engine.runtime.kinds import OUTSIDE_ROOM
from engine.runtime.stages import run_stage
from engine.runtime.world import World

_SNAP = 0.0001


def set_speed(world: World, instance: Instance, speed: float) -> None:
    if speed != instance.speed:
        instance.speed = speed
        instance.hspeed, instance.vspeed = x87.components(speed, instance.direction)
        world.movers.add(instance)


def set_direction(world: World, instance: Instance, direction: float) -> None:
    if direction != instance.direction:
        instance.direction = direction - 360 * floor(direction / 360)
        instance.hspeed, instance.vspeed = x87.components(instance.speed, instance.direction)


def set_velocity(world: World, instance: Instance, hspeed: float, vspeed: float) -> None:
    if (hspeed, vspeed) != (instance.hspeed, instance.vspeed):
        instance.hspeed, instance.vspeed = hspeed, vspeed
        instance.speed = _snapped(sqrt(hspeed * hspeed + vspeed * vspeed))
        instance.direction = _snapped(x87.point_direction(0.0, 0.0, hspeed, vspeed)) % 360
        world.movers.add(instance)


def _snapped(value: float) -> float:
    return float(round(value)) if abs(round(value) - value) < _SNAP else value


def advance(world: World, instance: Instance) -> None:
    if instance.hspeed or instance.vspeed:
        world.grid.place(instance, instance.x + instance.hspeed, instance.y + instance.vspeed)


def move(world: World) -> None:
    for instance in world.movers:
        if instance.live:
            if instance.friction or instance.gravity:
                _accelerate(world, instance)
            advance(world, instance)

    def is_outside(instance: Instance) -> bool:
        if world.grid.stale:
            world.grid.refresh()
        return (
            instance.right < 0.0
            or instance.bottom < 0.0
            or instance.left > world.room_width
            or instance.top > world.room_height
        )

    run_stage(world, OUTSIDE_ROOM, is_outside)


def _accelerate(world: World, instance: Instance) -> None:
    if instance.speed > 0:
        set_speed(world, instance, max(0.0, instance.speed - instance.friction))
    elif instance.speed < 0:
        set_speed(world, instance, min(0.0, instance.speed + instance.friction))
    across, down = x87.components(instance.gravity, instance.gravity_direction)
    set_velocity(world, instance, instance.hspeed + across, instance.vspeed + down)
