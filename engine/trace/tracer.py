"""Describes the frames of a live game as trace lines."""

from typing import TYPE_CHECKING, Any

from engine.inputs import Input
from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.state import RoomTile
from engine.runtime.values import WHITE
from engine.trace.changes import Latest, Renderings, Tiles, builtins, elements, running_alarms, signed
from engine.trace.fields import REALS
from engine.trace.reader import TraceLine

if TYPE_CHECKING:
    from engine import Game


class Tracer:
    """Parts of a line that did not change are the same objects as in the line before, so leave them as they are.

    `fields` adds each instance's own variables.
    """

    def __init__(self, game: "Game", fields: bool = True) -> None:
        self._game = game
        self._instances = Renderings(lambda instance: {"vars": _variables(instance)} if fields else {}, _instance)
        self._tiles = Tiles(_tiles)
        self._globals: Latest[dict[str, Any]] = Latest()

    def step(self, inputs: tuple[Input, ...] = ()) -> TraceLine:
        """Plays a frame and describes it."""
        self._game.step(inputs)
        return self.line()

    def line(self) -> TraceLine:
        """The frame that the game has just played."""
        world, instances = self._game.world, self._instances
        instances.update(world)
        shared = world.globals
        return {
            "frame": world.frame - 1,
            "room": int(world.room),
            "room_name": world.room_name,
            "seed": signed(world.seed),
            "instance_count": len(instances.active),
            "instances": instances.active,
            "deactivated": instances.asleep,
            "builtins": builtins(world),
            "globals": self._globals.get((shared.variables, shared.arrays), lambda: _variables(shared)),
            "tiles": self._tiles.get(world),
        }


def _instance(instance: Instance, variables: TraceLine) -> TraceLine:
    return {
        "id": int(instance.id),
        "object_index": instance.kind.index,
        "object": instance.kind.name,
        **{name: getattr(instance, name) for name in REALS},
        "sprite_index": signed(instance.sprite_index),
        "sprite": instance.sprite.sprite.name if instance.sprite else "",
        "visible": bool(instance.visible),
        "solid": bool(instance.solid),
        "image_blend": signed(instance.image_blend),
        "alarms": {str(number): value for number, value in running_alarms(instance)},
        **variables,
    }


def _variables(holder: Holder) -> dict[str, Any]:
    arrays = {name: {str(key): value for key, value in elements(holder, name)} for name in holder.arrays}
    return dict(sorted({**holder.variables, **arrays}.items()))


def _tiles(tiles: list[RoomTile]) -> list[TraceLine]:
    plain = {"xscale": 1.0, "yscale": 1.0, "blend": WHITE, "alpha": 1.0, "visible": True}
    return [tile._asdict() | plain for tile in tiles]
