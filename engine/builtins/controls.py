"""Reading the keyboard, the mouse and the joystick, which is number 1."""

from engine.builtins.registry import query
from engine.inputs import Button
from engine.runtime.buttons import ANY_KEY
from engine.runtime.world import World

_NUMPAD_5 = 101.0
_MB_ANY, _MB_NONE = -1, 0


def _has_key(buttons: set[Button], key: float) -> float:
    code = key.__round__()  # Hot, and quicker than `round`.
    if code > ANY_KEY:
        return 1.0 if code in buttons else 0.0
    return float(any(isinstance(button, int) for button in buttons) == code)


@query
def keyboard_check(world: World, key: float) -> float:
    return _has_key(world.devices.down, key)


@query
def keyboard_check_pressed(world: World, key: float) -> float:
    return _has_key(world.devices.pressed, key)


@query
def keyboard_check_released(world: World, key: float) -> float:
    return _has_key(world.devices.released, key)


@query
def mouse_check_button(world: World, button: float) -> float:
    number, down = round(button), world.devices.down
    if number in (_MB_ANY, _MB_NONE):
        return float(down.isdisjoint(("mb1", "mb2", "mb3")) == (number == _MB_NONE))
    return float(f"mb{number}" in down)


@query
def joystick_exists(world: World, joystick: float) -> float:
    return 1.0 if joystick == 1.0 and world.devices.joystick is not None else 0.0


@query
def joystick_has_pov(world: World, joystick: float) -> float:
    return 1.0 if joystick == 1.0 and world.devices.joystick == "pov" else 0.0


@query
def joystick_pov(world: World, joystick: float) -> float:
    return world.devices.axes["pov"] if joystick_has_pov(world, joystick) else -1.0


@query
def joystick_zpos(world: World, joystick: float) -> float:
    return world.devices.axes["z"] if joystick_exists(world, joystick) else 0.0


@query
def joystick_check_button(world: World, joystick: float, button: float) -> float:
    return 1.0 if joystick_exists(world, joystick) and f"joy{round(button)}" in world.devices.down else 0.0


@query
def joystick_direction(world: World, joystick: float) -> float:
    """The key of the number pad that lies in the stick's direction."""
    if not joystick_exists(world, joystick):
        return _NUMPAD_5
    x, y = world.devices.axes["x"], world.devices.axes["y"]
    return _NUMPAD_5 + (x > 0.5) - (x < -0.5) - 3 * ((y > 0.5) - (y < -0.5))
