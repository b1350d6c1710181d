"""Changing room, and a room's views and tiles. A change is only asked for here; it is made after the frame."""

from engine.builtins.registry import action, fallible_query, query
from engine.project.model import View
from engine.runtime.limits import MAX_TILES, exceeded
from engine.runtime.rooms import find_room
from engine.runtime.state import RoomTile
from engine.runtime.values import fail
from engine.runtime.world import END_OF_GAME, SLOTS, World

_TILES_PER_WORK = 8


@action
def room_goto(world: World, number: float) -> float:
    find_room(world, number)
    world.pending = round(number)
    return 0.0


@action
def room_goto_next(world: World) -> float:
    order = world.project.room_order
    if world.room not in order[:-1]:
        fail(f"there is no room after {world.room_name}")
    return room_goto(world, order[order.index(int(world.room)) + 1])


@action
def room_restart(world: World) -> float:
    return room_goto(world, world.room)


@action
def game_end(world: World) -> float:
    world.pending = END_OF_GAME
    return 0.0


@fallible_query
def room_get_name(world: World, number: float) -> str:
    return world.room_name if number == world.room else find_room(world, number).name


@action
def room_set_view(
    world: World, room: float, view: float, visible: float, x: float, y: float, width: float, height: float,
    port_x: float, port_y: float, port_width: float, port_height: float, hborder: float, vborder: float, hspeed: float,
    vspeed: float, follows: float,
) -> float:  # fmt: skip
    find_room(world, room)
    fields = x, y, width, height, port_x, port_y, port_width, port_height, hborder, vborder, hspeed, vspeed, follows
    if 0 <= round(view) < SLOTS:
        world.canvas.edited_views[round(room), round(view)] = View(visible >= 0.5, *map(round, fields))
    return 0.0


@action
def tile_add(
    world: World, background: float, left: float, top: float, width: float, height: float, x: float, y: float,
    depth: float,
) -> float:  # fmt: skip
    if len(world.tiles) >= MAX_TILES:
        exceeded(MAX_TILES, "tiles")
    world.last_tile_id += 1
    world.tiles.append(
        RoomTile(
            world.last_tile_id, round(background), round(left), round(top), round(width), round(height), x, y, depth
        )
    )
    return float(world.last_tile_id)


@query
def tile_layer_find(world: World, depth: float, x: float, y: float) -> float:
    world.budget.spend(len(world.tiles) // _TILES_PER_WORK)
    for tile in world.tiles:
        if tile.depth == depth and tile.x <= x < tile.x + tile.width and tile.y <= y < tile.y + tile.height:
            return float(tile.id)
    return -1.0


@action
def tile_delete(world: World, id: float) -> float:
    world.budget.spend(len(world.tiles) // _TILES_PER_WORK)
    number = round(id)
    world.tiles = [tile for tile in world.tiles if tile.id != number]
    return 0.0
