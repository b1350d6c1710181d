"""Built-in variables. Each is an attribute of the instance or of the world; here is what writing one does."""

from collections.abc import Callable

from engine.builtins.rooms import room_goto
from engine.runtime.holder import Holder
from engine.runtime.instance import NO_ALARMS, REALS, Instance
from engine.runtime.limits import MAX_ARRAY, exceeded
from engine.runtime.motion import set_direction, set_speed, set_velocity
from engine.runtime.values import Value, rounded
from engine.runtime.world import LAYER_ARRAYS, SLOTS, VIEW_ARRAYS, World

Setter = Callable[[World, Instance, float], None]

GEOMETRY = frozenset({"x", "y", "image_xscale", "image_yscale", "image_angle"})
"""A new value changes the box. These, `ANIMATION` and `PLAIN` are written in line by compiled code."""
ANIMATION = frozenset({"image_index", "image_speed"})
PLAIN = frozenset({"depth", "image_alpha", "xstart", "ystart", "gravity_direction"})
INSTANCE_VARIABLES = frozenset({
    *REALS, "alarm", "object_index", "image_number", "sprite_width", "sprite_height", "sprite_xoffset",
    "sprite_yoffset", "bbox_left", "bbox_top", "bbox_right", "bbox_bottom",
})  # fmt: skip
ROOM_ARRAYS = frozenset(VIEW_ARRAYS + LAYER_ARRAYS)
GAME_VARIABLES = ROOM_ARRAYS | {
    "room", "room_width", "room_height", "room_speed", "view_enabled", "background_color", "background_showcolor",
    "mouse_x", "mouse_y", "mouse_button", "keyboard_key", "instance_count",
}  # fmt: skip
UNSUPPORTED = frozenset({
    "background_alpha", "background_blend", "background_height", "background_width", "current_time", "fps",
    "image_single", "instance_id", "keyboard_lastchar", "keyboard_lastkey", "keyboard_string", "path_index",
    "path_position", "path_speed", "room_persistent", "timeline_index", "timeline_position", "timeline_running",
    "timeline_speed", "view_angle", "view_current",
})  # fmt: skip
"""Game Maker gives these a meaning that we do not, so using one stops the run instead of making a plain variable."""
BUILT_IN = INSTANCE_VARIABLES | GAME_VARIABLES | UNSUPPORTED
_FRACTIONAL_ARRAYS = frozenset(name for name in LAYER_ARRAYS if name.endswith(("_x", "_y", "speed", "scale")))


def read_variable(world: World, holder: Holder | None, name: str, key: int) -> Value | None:
    """Any variable, by its holder; the game's built-in ones have none."""
    value: Value
    if holder is None:
        value = world.room_arrays[name][room_slot(key)] if name in ROOM_ARRAYS else getattr(world, name)
    elif name in INSTANCE_VARIABLES and isinstance(holder, Instance):
        value = holder.alarms.get(key, -1.0) if name == "alarm" else getattr(holder, name)
    else:
        return holder.find(name, key)
    return value


def room_slot(key: int) -> int:
    """A view or layer that does not exist means the first."""
    return key if 0 <= key < SLOTS else 0


def set_room_array(world: World, name: str, key: int, value: float) -> None:
    world.room_arrays[name][room_slot(key)] = value if name in _FRACTIONAL_ARRAYS else rounded(value)


def set_alarm(world: World, instance: Instance, number: int, steps: float) -> None:
    if instance.alarms is NO_ALARMS:
        instance.alarms = {}
    instance.alarms[number] = float(round(steps))
    if number not in world.timed:
        if len(world.timed) >= MAX_ARRAY:
            exceeded(MAX_ARRAY, "alarms")
        world.timed[number] = set()
    world.timed[number].add(instance)


def _set_sprite(world: World, instance: Instance, number: float) -> None:
    if number != instance.sprite_index:
        sprite = world.shapes.get(number)
        if sprite is None:
            number = float(round(number))
            sprite = world.shapes.get(number)
        instance.sprite_index, instance.sprite = number + 0.0, sprite
        instance.frames = sprite.frames if sprite else 0.0
        instance.still = False
        if instance.mask_index < 0.0:
            old, instance.mask = instance.mask, sprite
            if instance.measured and not (old and sprite and old.outline == sprite.outline):
                world.grid.touch(instance)
    if instance.image_index >= instance.frames:
        instance.image_index = 0.0
        instance.still = False


def _set_mask(world: World, instance: Instance, number: float) -> None:
    instance.mask_index = rounded(number)
    instance.mask = instance.sprite if instance.mask_index < 0.0 else world.shapes.get(instance.mask_index)
    world.grid.touch(instance)


def _storing(name: str, convert: Callable[[float], float] = float, also: str = "") -> Setter:
    """`also` names a set of the world that the instance joins."""

    def store(world: World, instance: Instance, value: float) -> None:
        setattr(instance, name, convert(value))
        if also:
            getattr(world, also).add(instance)

    return store


def _truth(value: float) -> float:
    return 1.0 if value >= 0.5 else 0.0


INSTANCE_SETTERS: dict[str, Setter] = {
    "sprite_index": _set_sprite,
    "mask_index": _set_mask,
    "speed": set_speed,
    "direction": set_direction,
    "hspeed": lambda world, instance, value: set_velocity(world, instance, value, instance.vspeed),
    "vspeed": lambda world, instance, value: set_velocity(world, instance, instance.hspeed, value),
    "image_blend": _storing("image_blend", rounded),
    **{name: _storing(name, _truth) for name in ("visible", "solid", "persistent")},
    **{name: _storing(name, also="movers") for name in ("friction", "gravity")},
    **{name: _storing(name, also="displaced") for name in ("xprevious", "yprevious")},
}
GAME_SETTERS: dict[str, Callable[[World, float], object]] = {
    "room": room_goto,
    "room_speed": lambda world, value: setattr(world, "room_speed", rounded(value)),
    "view_enabled": lambda world, value: setattr(world, "view_enabled", _truth(value)),
    "background_color": lambda world, value: setattr(world, "background_color", rounded(value)),
    "background_showcolor": lambda world, value: setattr(world, "background_showcolor", _truth(value)),
    "keyboard_key": lambda world, value: setattr(world.devices, "keyboard_key", rounded(value)),
    "mouse_button": lambda world, value: setattr(world.devices, "mouse_button", rounded(value)),
}
WRITABLE = frozenset({*GEOMETRY, *ANIMATION, *PLAIN, *INSTANCE_SETTERS, *GAME_SETTERS, *ROOM_ARRAYS, "alarm"})
