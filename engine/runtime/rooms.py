"""Leaving one room and loading the next."""

from operator import attrgetter

from engine.errors import GMLError
from engine.project.model import Layer, Room, View
from engine.runtime.drawing import Tag, draw, log
from engine.runtime.instance import Instance
from engine.runtime.kinds import GAME_END, GAME_START, ROOM_END, ROOM_START
from engine.runtime.state import RoomTile
from engine.runtime.world import END_OF_GAME, LAYER_ARRAYS, VIEW_ARRAYS, World

_VIEW_FIELDS = attrgetter(*View.__match_args__)
_LAYER_FIELDS = attrgetter(*Layer.__match_args__[:-1])


def find_room(world: World, number: float) -> Room:
    rooms = world.project.rooms
    room = rooms[round(number)] if 0 <= round(number) < len(rooms) else None
    if room is None:
        raise GMLError(f"there is no room {number:g}")
    return room


def change_room(world: World) -> None:
    """Makes the pending change, if there is one."""
    goal, world.pending = world.pending, None
    if goal == END_OF_GAME:
        world.broadcast(ROOM_END)
        world.broadcast(GAME_END)
        world.ended = True
    elif goal is not None:
        load_room(world, goal)


def load_room(world: World, number: int, is_first: bool = False) -> None:
    room = find_room(world, number)
    world.clean_up()
    world.broadcast(ROOM_END)
    world.pending = None
    kept = [instance for instance in world.population.active if instance.persistent and instance.live]
    world.empty_room()
    _take_settings(world, number, room)
    placed = _populate(world, room, kept)
    for instance in placed:
        if instance.live:
            if instance.kind.on_create is not None:
                instance.kind.on_create(instance)
            if instance.kind.create is not None and world.pending is None:
                instance.kind.create(instance, instance)
    if is_first:
        world.broadcast(GAME_START)
    world.broadcast(ROOM_START)
    if world.pending is None:
        draw(world)


def _take_settings(world: World, number: int, room: Room) -> None:
    world.room_loads += 1
    world.room, world.room_name = float(number), room.name
    world.room_width, world.room_height, world.room_speed = float(room.width), float(room.height), float(room.speed)
    world.view_enabled = float(room.views_enabled)
    world.background_color, world.background_showcolor = float(room.colour), float(room.clears)
    views = [world.canvas.edited_views.get((number, slot), view) for slot, view in enumerate(room.views)]
    layers = [(*_LAYER_FIELDS(layer), *_layer_scale(world, room, layer)) for layer in room.layers]
    for names, rows in (VIEW_ARRAYS, map(_VIEW_FIELDS, views)), (LAYER_ARRAYS, layers):
        for name, column in zip(names, zip(*rows, strict=True), strict=True):
            world.room_arrays[name][:] = map(float, column)
    shown = [view for view in views if view.visible and room.views_enabled]
    window = (
        max((view.port_x + view.port_width for view in shown), default=room.width),
        max((view.port_y + view.port_height for view in shown), default=room.height),
    )
    if window != world.canvas.window:
        world.canvas.window = window
        log(world, Tag.RESIZE, *window)
    world.devices.clear_changes()
    world.tiles = [
        RoomTile(t.id, t.background, t.left, t.top, t.width, t.height, float(t.x), float(t.y), float(t.depth))
        for t in room.tiles
    ]


def _layer_scale(world: World, room: Room, layer: Layer) -> tuple[float, float]:
    if not layer.stretch:
        return 1.0, 1.0
    backgrounds = world.project.backgrounds
    background = backgrounds[layer.background] if 0 <= layer.background < len(backgrounds) else None
    width, height = (background.image.width, background.image.height) if background else (1, 1)
    return room.width / (width or 1), room.height / (height or 1)


def _populate(world: World, room: Room, kept: list[Instance]) -> list[Instance]:
    population = world.population
    placed = [
        Instance(world.kinds[one.object], float(one.id), float(one.x), float(one.y))
        for one in room.instances
        if one.object in world.kinds
    ]
    for instance in placed:
        population.add(instance)
    for instance in kept:
        # A persistent instance that comes back to the room where it was placed stands in for its fresh copy.
        if instance.id in population.by_id:
            population.kill(population.by_id[instance.id])
        world.admit(instance)
    return placed
