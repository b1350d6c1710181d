"""The stages that run keyboard and mouse events."""

from engine.runtime.geometry import touches_point
from engine.runtime.instance import Instance
from engine.runtime.kinds import KEY_HELD, KEY_PRESSED, KEY_RELEASED, MOUSE
from engine.runtime.stages import run_stage
from engine.runtime.world import World

NO_KEY, ANY_KEY = 0, 1
_HELD, _NO_BUTTON, _PRESSED, _RELEASED, _ENTER, _LEAVE = 0, 3, 4, 7, 10, 11
_GLOBAL_HELD, _GLOBAL_PRESSED, _GLOBAL_RELEASED = 50, 53, 56
_OLD_GLOBAL_PRESSED, _OLD_GLOBAL_RELEASED = 12, 13  # From earlier Game Makers: any button.
_WHEEL = {"up": 60, "down": 61}
_MOUSE_EVENTS = frozenset((MOUSE, number) for number in range(62))


def run_keys(world: World) -> None:
    devices = world.devices
    for event_type, buttons in (
        (KEY_HELD, devices.down),
        (KEY_PRESSED, devices.pressed),
        (KEY_RELEASED, devices.released),
    ):
        if not buttons:
            run_stage(world, (event_type, NO_KEY))
            continue
        codes = sorted([button for button in buttons if isinstance(button, int)])
        for code in *codes, ANY_KEY if codes else NO_KEY:
            run_stage(world, (event_type, code))


def run_mouse(world: World) -> None:
    if _MOUSE_EVENTS.isdisjoint(world.population.present):
        return
    devices = world.devices
    now, before = world.to_room(devices.mouse), world.to_room(devices.mouse_before)

    def is_under(instance: Instance, cursor: tuple[float, float] = now) -> bool:
        world.grid.refresh()
        return instance.mask is not None and touches_point(instance, *cursor, True)

    held, pressed, released = (
        [button for button in range(3) if f"mb{button + 1}" in buttons]
        for buttons in (devices.down, devices.pressed, devices.released)
    )
    local = [_HELD + button for button in held] or [_NO_BUTTON]
    local += [_PRESSED + button for button in pressed] + [_RELEASED + button for button in released]
    for number in local:
        run_stage(world, (MOUSE, number), is_under)
    run_stage(world, (MOUSE, _ENTER), lambda instance: is_under(instance) and not is_under(instance, before))
    run_stage(world, (MOUSE, _LEAVE), lambda instance: not is_under(instance) and is_under(instance, before))
    everywhere = [_GLOBAL_HELD + button for button in held]
    for button in pressed:
        everywhere += _GLOBAL_PRESSED + button, _OLD_GLOBAL_PRESSED
    for button in released:
        everywhere += _GLOBAL_RELEASED + button, _OLD_GLOBAL_RELEASED
    for number in everywhere + [number for way, number in _WHEEL.items() if way in devices.wheel]:
        run_stage(world, (MOUSE, number))
