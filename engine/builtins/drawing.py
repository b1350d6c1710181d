"""Drawing functions. They keep the drawing state and, if there is a log, add their calls to it."""

from itertools import count
from math import floor

from engine.builtins.registry import action, query
from engine.builtins.strings import string
from engine.runtime.drawing import Tag, draw, log
from engine.runtime.instance import Instance
from engine.runtime.limits import MAX_RESOURCES, exceeded
from engine.runtime.state import SpriteFont
from engine.runtime.values import WHITE, Value, fail
from engine.runtime.world import World

_BLEND_FACTORS = {1: (5, 2), 2: (5, 4), 3: (1, 4)}
_NORMAL_BLEND = 5, 6


@action
def screen_redraw(world: World) -> float:
    world.budget.descend()
    world.budget.spend(len(world.population.active))
    draw(world)
    world.budget.depth -= 1
    return screen_refresh(world)


@action
def screen_refresh(world: World) -> float:
    log(world, Tag.PRESENT)
    return 0.0


@action
def draw_clear(world: World, colour: float) -> float:
    log(world, Tag.CLEAR, round(colour) & WHITE, 1.0)
    return 0.0


@action
def draw_sprite(world: World, me: Instance, sprite: float, frame: float, x: float, y: float) -> float:
    return draw_sprite_ext(world, me, sprite, frame, x, y, 1.0, 1.0, 0.0, WHITE, 1.0)


@action
def draw_sprite_ext(
    world: World, me: Instance, sprite: float, frame: float, x: float, y: float, xscale: float, yscale: float,
    angle: float, colour: float, alpha: float,
) -> float:  # fmt: skip
    shape = world.shapes.get(sprite) or world.shapes.get(round(sprite)) or fail(f"there is no sprite {sprite:g}")
    if world.draw_log is not None and shape.frames:
        shown = (round(frame) if round(frame) >= 0 else floor(me.image_index)) % int(shape.frames)
        log(world, Tag.SPRITE, round(sprite), shown, x, y, xscale, yscale, angle, round(colour) & WHITE, alpha)
    return 0.0


@action
def draw_rectangle(world: World, x1: float, y1: float, x2: float, y2: float, outline: float) -> float:
    log(world, Tag.RECTANGLE, x1, y1, x2, y2, world.canvas.colour, world.canvas.alpha, outline >= 0.5)
    return 0.0


@action
def draw_circle(world: World, x: float, y: float, radius: float, outline: float) -> float:
    log(world, Tag.CIRCLE, x, y, radius, world.canvas.colour, world.canvas.alpha, outline >= 0.5)
    return 0.0


@action
def draw_text(world: World, x: float, y: float, text: Value) -> float:
    if world.draw_log is not None:
        log(world, Tag.TEXT, world.canvas.font, x, y, string(text), world.canvas.colour, world.canvas.alpha)
    return 0.0


@action
def draw_set_color(world: World, colour: float) -> float:
    world.canvas.colour = round(colour) & WHITE
    return 0.0


@action
def draw_set_alpha(world: World, alpha: float) -> float:
    world.canvas.alpha = alpha
    return 0.0


@action
def draw_set_font(world: World, font: float) -> float:
    number, own = round(font), world.project.fonts
    exists = own[number] is not None if 0 <= number < len(own) else 0 <= number < len(own) + len(world.canvas.fonts)
    world.canvas.font = number if exists else -1
    return 0.0


@action
def draw_set_blend_mode(world: World, mode: float) -> float:
    return draw_set_blend_mode_ext(world, *_BLEND_FACTORS.get(round(mode), _NORMAL_BLEND))


@action
def draw_set_blend_mode_ext(world: World, source: float, destination: float) -> float:
    world.canvas.blend = round(source), round(destination)
    log(world, Tag.BLEND, *world.canvas.blend)
    return 0.0


@query
def make_color_rgb(red: float, green: float, blue: float) -> float:
    return float(round(red) + 256 * round(green) + 65536 * round(blue))


@action
def font_add_sprite(world: World, sprite: float, first: float, proportional: float, separation: float) -> float:
    fonts = world.canvas.fonts
    if len(fonts) >= MAX_RESOURCES:
        exceeded(MAX_RESOURCES, "fonts")
    fonts.append(SpriteFont(round(sprite), round(first), proportional >= 0.5, round(separation)))
    return float(len(world.project.fonts) + len(fonts) - 1)


@action
def surface_create(world: World, width: float, height: float) -> float:
    surfaces = world.canvas.surfaces
    if len(surfaces) >= MAX_RESOURCES:
        exceeded(MAX_RESOURCES, "surfaces")
    number = next(free for free in count() if free not in surfaces)
    surfaces[number] = round(width), round(height)
    log(world, Tag.NEW_SURFACE, number, *surfaces[number])
    return float(number)


@query
def surface_exists(world: World, surface: float) -> float:
    return float(round(surface) in world.canvas.surfaces)


@action
def surface_free(world: World, surface: float) -> float:
    number = round(surface)
    if world.canvas.target == number:
        surface_reset_target(world)
    if world.canvas.surfaces.pop(number, None):
        log(world, Tag.FREE_SURFACE, number)
    return 0.0


@action
def surface_set_target(world: World, surface: float) -> float:
    if round(surface) in world.canvas.surfaces:
        world.canvas.target = round(surface)
        log(world, Tag.TARGET, world.canvas.target)
    return 0.0


@action
def surface_reset_target(world: World) -> float:
    world.canvas.target = -1
    log(world, Tag.TARGET, -1)
    return 0.0


@action
def draw_surface(world: World, surface: float, x: float, y: float) -> float:
    return draw_surface_stretched(world, surface, x, y, *_size(world, surface))


@action
def draw_surface_stretched(world: World, surface: float, x: float, y: float, width: float, height: float) -> float:
    own_width, own_height = _size(world, surface)
    if width > 0 and height > 0:
        log(world, Tag.SURFACE, round(surface), x, y, width / own_width, height / own_height, WHITE, 1.0)
    return 0.0


def _size(world: World, surface: float) -> tuple[int, int]:
    return world.canvas.surfaces.get(round(surface)) or fail(f"there is no surface {surface:g}")
