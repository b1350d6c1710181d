"""A draw: views follow their objects and draw events run. No pixels are made, only a log of calls if one is kept."""

from math import floor

from engine.runtime.instance import Instance
from engine.runtime.values import WHITE
from engine.runtime.world import LAYER_ARRAYS, SLOTS, VIEW_ARRAYS, DrawCall, World


class Tag:
    """The first item of each call in the log, and the fields after it. Colours are 24-bit integers."""

    CLEAR = 1  # colour, alpha
    VIEW = 2  # x, y, width, height, and the same of the port
    TARGET = 3  # surface or -1
    BLEND = 4  # source, destination
    PRESENT = 5
    NEW_SURFACE = 6  # surface, width, height
    FREE_SURFACE = 7  # surface
    RESIZE = 8  # width, height
    SPRITE = 9  # sprite, frame, x, y, xscale, yscale, angle, colour, alpha
    LAYER = 10  # background, x, y, tiled across, tiled down, xscale, yscale, colour, alpha
    TILE = 11  # background, left, top, width, height, x, y, xscale, yscale, colour, alpha
    RECTANGLE = 12  # x1, y1, x2, y2, colour, alpha, outline
    CIRCLE = 14  # x, y, radius, colour, alpha, outline
    TEXT = 15  # font, x, y, text, colour, alpha
    SURFACE = 16  # surface, x, y, xscale, yscale, colour, alpha


def log(world: World, *call: object) -> None:
    if world.draw_log is not None:
        world.draw_log.append(call)


def draw(world: World) -> None:
    arrays = world.room_arrays
    if world.view_enabled:
        views = [view for view, visible in enumerate(arrays["view_visible"]) if visible]
        log(world, Tag.CLEAR, world.project.outside_colour, 1.0)
        for view in views:
            _follow(world, view)
        for view in views:
            if world.draw_log is not None:
                log(world, Tag.VIEW, *(int(arrays[name][view]) for name in VIEW_ARRAYS[1:9]))
            _draw_view(world)
    else:
        log(world, Tag.VIEW, *(0, 0, int(world.room_width), int(world.room_height)) * 2)
        _draw_view(world)
    log(world, Tag.VIEW, *(0, 0, *world.canvas.window) * 2)


def scroll_layers(world: World) -> None:
    arrays = world.room_arrays
    for position, speed in ("background_x", "background_hspeed"), ("background_y", "background_vspeed"):
        if any(arrays[speed]):
            for layer in range(SLOTS):
                arrays[position][layer] += arrays[speed][layer]


def _follow(world: World, view: int) -> None:
    arrays, population = world.room_arrays, world.population
    target = arrays["view_object"][view]
    family = population.families.get(target)
    for instance in population.each(family) if family else filter(None, [population.by_id.get(target)]):
        if instance.live:
            x, y = arrays["view_xview"], arrays["view_yview"]
            across = arrays["view_wview"][view], arrays["view_hborder"][view], arrays["view_hspeed"][view]
            down = arrays["view_hview"][view], arrays["view_vborder"][view], arrays["view_vspeed"][view]
            x[view] = _follow_axis(x[view], round(instance.x), world.room_width, *across)
            y[view] = _follow_axis(y[view], round(instance.y), world.room_height, *down)
            return


def _follow_axis(now: float, point: int, room: float, size: float, border: float, speed: float) -> float:
    if 2 * border >= size:
        goal = point - size // 2
    else:
        goal = point - border if point - border < now else max(now, point + border - size)
    goal = min(max(goal, 0.0), room - size)
    if speed >= 0:
        goal = min(max(goal, now - speed), now + speed)
    return goal + 0.0


def _draw_view(world: World) -> None:
    world.population.sort_by_depth()
    if world.draw_log is not None:
        _draw_logged(world, world.draw_log)
        return
    for instance, handler in [(one, one.kind.draw) for one in world.population.active if one.kind.draw is not None]:
        if instance.live and instance.visible and world.pending is None:
            handler(instance, instance)


def _draw_logged(world: World, calls: list[DrawCall]) -> None:
    if world.background_showcolor:
        calls.append((Tag.CLEAR, int(world.background_color) & WHITE, 1.0))
    calls += layer_calls(world, foreground=False)
    tiles = tile_calls(world).copy()
    for instance in world.population.active.copy():
        if not instance.live:
            continue
        while tiles and tiles[-1][0] > instance.depth:
            calls += tiles.pop()[1]
        if not instance.visible:
            continue
        if instance.kind.draw is None:
            if instance.frames:
                calls.append(own_sprite_call(instance))
        elif world.pending is None:
            instance.kind.draw(instance, instance)
    for _, rest in reversed(tiles):
        calls += rest
    calls += layer_calls(world, foreground=True)


def own_sprite_call(instance: Instance) -> DrawCall:
    return (
        Tag.SPRITE, int(instance.sprite_index), floor(instance.image_index) % int(instance.frames), instance.x,
        instance.y, instance.image_xscale, instance.image_yscale, instance.image_angle,
        int(instance.image_blend) & WHITE, instance.image_alpha,
    )  # fmt: skip


def _has_background(world: World, number: float) -> bool:
    backgrounds = world.project.backgrounds
    return 0 <= number < len(backgrounds) and backgrounds[int(number)] is not None


def layer_calls(world: World, foreground: bool) -> list[DrawCall]:
    layers = zip(*(world.room_arrays[name] for name in LAYER_ARRAYS), strict=True)
    return [
        (Tag.LAYER, int(background), x, y, bool(across), bool(down), xscale, yscale, WHITE, 1.0)
        for visible, in_front, background, x, y, across, down, _, _, xscale, yscale in layers
        if visible and bool(in_front) == foreground and _has_background(world, background)
    ]


def tile_calls(world: World) -> list[tuple[float, list[DrawCall]]]:
    """The calls for each depth's tiles, shallowest first; kept until the tiles change."""
    if world.tile_calls[0] != world.tiles:
        by_depth: dict[float, list[DrawCall]] = {}
        for tile in world.tiles:
            if _has_background(world, tile.background):
                by_depth.setdefault(tile.depth, []).append((Tag.TILE, *tile[1:8], 1.0, 1.0, WHITE, 1.0))
        world.tile_calls = world.tiles.copy(), sorted(by_depth.items())
    return world.tile_calls[1]
