"""One frame, stage by stage."""

from collections.abc import Iterable

from engine.inputs import Input
from engine.runtime.buttons import run_keys, run_mouse
from engine.runtime.contacts import run_collisions
from engine.runtime.drawing import Tag, draw, log, scroll_layers
from engine.runtime.kinds import ALARM, BEGIN_STEP, CLOSE_BUTTON, END_STEP, STEP
from engine.runtime.motion import move
from engine.runtime.rooms import change_room
from engine.runtime.stages import kinds_with, run_stage
from engine.runtime.world import World

ALARMS = 12


def play_frame(world: World, inputs: Iterable[Input]) -> None:
    world.just_destroyed.clear()
    _take_input(world, inputs)
    _remember_positions(world)
    for stage in _STAGES:
        if world.pending is not None:
            break
        stage(world)
    change_room(world)
    world.frame += 1


def _take_input(world: World, inputs: Iterable[Input]) -> None:
    devices, closes = world.devices, 0
    devices.mouse_before = devices.mouse
    devices.wheel.clear()
    for event in inputs:
        devices.apply(event)
        closes += event[0] == "close"
    for _ in range(closes):
        world.broadcast(CLOSE_BUTTON)


def _remember_positions(world: World) -> None:
    world.note_changes()
    frozen = set()
    for instance in world.displaced:
        if instance.asleep:
            frozen.add(instance)
        else:
            instance.xprevious = instance.x
            instance.yprevious = instance.y
    world.displaced = frozen


def _run_alarms(world: World) -> None:
    for number in range(ALARMS):
        running = world.timed.get(number)
        if not running:
            continue
        event = ALARM, number
        counting = [instance for instance in running if instance.live and event in instance.kind.handlers]
        if any(instance.alarms[number] == 1.0 for instance in counting):
            _ring_alarms(world, number)
            continue
        # No event will run, so the order cannot matter.
        for instance in counting:
            if instance.alarms[number] >= 0.0:
                instance.alarms[number] -= 1.0
            else:
                running.remove(instance)


def _ring_alarms(world: World, number: int) -> None:
    event = ALARM, number
    for kind in kinds_with(world, event):
        for instance in world.population.each(kind.exact):
            left = instance.alarms.get(number, -1.0)
            if left >= 0.0:
                instance.alarms[number] = left - 1.0
                if left == 1.0 and world.pending is None:
                    kind.handlers[event](instance, instance)


def _finish(world: World) -> None:
    world.clean_up()
    draw(world)
    scroll_layers(world)
    _animate(world)
    if world.pending is None:
        log(world, Tag.PRESENT)
    world.devices.clear_changes()


def _animate(world: World) -> None:
    for instance in world.population.active.copy():
        if instance.still or not instance.live:
            continue
        before = instance.image_index
        index = before + instance.image_speed
        if index >= instance.frames:
            index -= instance.frames
            if instance.kind.animation_end is not None:
                instance.image_index = index
                if world.pending is None:
                    instance.kind.animation_end(instance, instance)
                continue
        instance.image_index = index
        if index == before:
            instance.still = True


_STAGES = (
    lambda world: run_stage(world, BEGIN_STEP),
    _run_alarms,
    run_keys,
    run_mouse,
    lambda world: run_stage(world, STEP),
    move,
    run_collisions,
    lambda world: run_stage(world, END_STEP),
    _finish,
)
