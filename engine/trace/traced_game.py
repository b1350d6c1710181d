"""A game that plays nothing, and takes on the frames of a trace so that they can be read like any other."""

import math
from typing import Any, NoReturn

from engine.builtins.variables import INSTANCE_SETTERS
from engine.compiler.program import Program
from engine.errors import InputError
from engine.runtime.game import Game
from engine.runtime.holder import Holder, write_element
from engine.runtime.instance import Instance
from engine.runtime.limits import Budget
from engine.runtime.rooms import find_room
from engine.runtime.values import Value
from engine.trace.fields import REALS
from engine.trace.reader import TraceLine

_STORED = (*REALS, "visible", "solid", "image_blend")


class TracedGame(Game):
    """Creations and destructions are those that two frames in a row show, and are told once the later one is loaded.

    What a trace leaves out, such as an instance's mask, has its object's default.
    """

    def __init__(self, program: Program) -> None:
        super().__init__(program, probed=True)
        self._shown: dict[float, tuple[TraceLine, Instance]] = {}

    def load(self, line: TraceLine) -> None:
        """Stands after that frame. Raises InputError if it is no frame of this game."""
        world, before, loads = self.world, self._shown, self.room_loads
        try:
            self._load_room(line)
            self._load_instances(line)
            _fill(world.globals, line["globals"])
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise InputError(f"frame {line['frame']} is no frame of this game ({error!r:.100})") from None
        if loads == self.room_loads:  # leaving a room destroys nothing
            for id, (_, gone) in before.items():
                if id not in self._shown and gone.kind.on_destroy:
                    gone.kind.on_destroy(gone)
        for id in sorted(self._shown.keys() - before.keys()):
            new = self._shown[id][1]
            if new.kind.on_create:
                new.kind.on_create(new)

    def watch_write(self, *_: Any) -> NoReturn:
        raise InputError("a trace shows the state after each frame, and no write, call, roll or line")

    watch_call = watch_line = watch_write  # type: ignore[assignment]

    def _load_room(self, line: TraceLine) -> None:
        world = self.world
        world.frame, self.seed = line["frame"] + 1, int(line["seed"])
        if line["room_name"] != world.room_name:
            names = [room and room.name for room in world.project.rooms]
            world.room = float(names.index(line["room_name"]))
            room = find_room(world, world.room)
            world.room_name, world.room_speed = room.name, float(room.speed)
            world.room_width, world.room_height = float(room.width), float(room.height)
            world.room_loads += 1
        for indexed, value in line["builtins"].items():
            name, _, slot = indexed.removesuffix("]").partition("[")
            if name in world.room_arrays:
                world.room_arrays[name][int(slot)] = float(value)

    def _load_instances(self, line: TraceLine) -> None:
        world, shown, awake = self.world, {}, len(line["instances"])
        world.empty_room()
        for position, record in enumerate([*line["instances"], *line["deactivated"]]):
            known = self._shown.get(record["id"])
            instance = known[1] if known and known[0] is record else self._instance(record)
            instance.asleep = position >= awake
            instance.live = not instance.asleep
            world.admit(instance)
            shown[instance.id] = record, instance
        world.population.asleep = dict.fromkeys(world.population.active[awake:])
        del world.population.active[awake:]
        self._shown = shown

    def _instance(self, record: TraceLine) -> Instance:
        instance = Instance(self._kind(record["object"]), float(record["id"]), 0.0, 0.0)
        INSTANCE_SETTERS["sprite_index"](self.world, instance, float(record["sprite_index"]))
        for name in _STORED:
            if name in record:
                setattr(instance, name, float(_value(record[name])))
        instance.alarms = {int(number): float(steps) for number, steps in record["alarms"].items()}
        _fill(instance, record["vars"])
        return instance


def _fill(holder: Holder, variables: dict[str, Any]) -> None:
    holder.variables.clear()
    holder.arrays, budget = {}, Budget()  # Each frame replaces the last, so nothing adds up.
    for name, value in variables.items():
        for key, element in value.items() if isinstance(value, dict) else [(0, value)]:
            write_element(budget, holder, name, int(key), _value(element))


def _value(value: Any) -> Value:
    """JSON has no NaN, and most writers put null."""
    return value if isinstance(value, str) else math.nan if value is None else float(value)
