"""Everything that a running game consists of. Built-in functions and the frame's stages work on this."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.errors import GMLError
from engine.project.model import Project
from engine.runtime.dice import Dice
from engine.runtime.grid import Grid
from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.kinds import COLLISION, Event, Handler, Kind, build_kinds, handler_path
from engine.runtime.limits import Budget
from engine.runtime.population import Population
from engine.runtime.shapes import Shape
from engine.runtime.state import Canvas, Devices, Host, RoomTile
from engine.runtime.values import GLOBAL, Value

SLOTS = 8
"""How many views and background layers a room has."""
VIEW_ARRAYS = (
    "view_visible", "view_xview", "view_yview", "view_wview", "view_hview", "view_xport", "view_yport", "view_wport",
    "view_hport", "view_hborder", "view_vborder", "view_hspeed", "view_vspeed", "view_object",
)  # fmt: skip
LAYER_ARRAYS = (
    "background_visible", "background_foreground", "background_index", "background_x", "background_y",
    "background_htiled", "background_vtiled", "background_hspeed", "background_vspeed", "background_xscale",
    "background_yscale",
)  # fmt: skip
END_OF_GAME = -1
"""The `pending` room after `game_end`."""

DrawCall = tuple[Any, ...]
"""A tag, then its fields. `engine.runtime.drawing.Tag` lists them."""


class World:
    """`pending` is the room that was asked for; while there is one, no event starts.

    Compiled code holds on to `globals.variables`, the lists in `room_arrays` and `room_facts`, so these are only ever
    changed in place.
    """

    __slots__ = (
        "_code", "_collision_handlers", "background_color", "background_showcolor", "budget", "canvas", "devices",
        "dice", "displaced", "draw_log", "ended", "frame", "globals", "grid", "host", "just_destroyed", "kinds",
        "last_id", "last_tile_id", "movers", "pending", "population", "project", "restored", "room", "room_arrays",
        "room_facts", "room_height", "room_loads", "room_name", "room_speed", "room_width", "shapes", "tile_calls",
        "tiles", "timed", "touching", "unchecked", "view_enabled",
    )  # fmt: skip

    def __init__(self, project: Project, code: Mapping[str, Handler]) -> None:
        self.project, self._code = project, code
        self.shapes = {float(number): Shape(sprite) for number, sprite in enumerate(project.sprites) if sprite}
        self.kinds = {float(number): kind for number, kind in build_kinds(project, self.shapes, code).items()}
        self._collision_handlers: dict[tuple[int, int], Handler | None] = {}
        self.budget, self.grid = Budget(), Grid()
        self.population = Population(self.kinds, self.grid, self.budget)
        self.globals = Holder()
        self.canvas, self.devices, self.host = Canvas(), Devices(), Host()
        self.draw_log: list[DrawCall] | None = None

        self.dice = Dice()
        self.frame = self.room_loads = 0
        self.last_id, self.last_tile_id = float(project.last_instance_id), project.last_tile_id
        self.pending: int | None = None
        self.ended = False
        self.room = self.room_width = self.room_height = self.room_speed = self.view_enabled = 0.0
        self.background_color = self.background_showcolor = 0.0
        self.room_name = ""
        self.room_arrays = {name: [0.0] * SLOTS for name in VIEW_ARRAYS + LAYER_ARRAYS}
        self.tiles: list[RoomTile] = []

        # What follows only saves the frame from visiting everyone, and may hold more instances than it has to.
        self.movers: set[Instance] = set()
        """They have a speed, friction or gravity."""
        self.timed: dict[int, set[Instance]] = {}
        """By alarm number: that alarm is running."""
        self.displaced: set[Instance] = set()
        """Their previous position is not their position."""
        self.unchecked: set[Instance] = set()
        """Their box has changed since collisions were last looked for."""
        self.touching: set[Instance] = set()
        """Their box overlaps that of a collision partner whose object number is not lower."""
        self.room_facts: dict[str, Value] = {}
        """Results of script calls that depend on nothing but the room, and the formulas that have run in it."""
        self.restored: tuple[object, Callable[[], None]] | None = None
        """The snapshot last restored, and the quick way to bring its instances back again."""
        self.just_destroyed: list[Instance] = []
        self.tile_calls: tuple[list[RoomTile], list[tuple[float, list[DrawCall]]]] = [], []

    @property
    def seed(self) -> int:
        """Reads unsigned; either sign may be written."""
        return self.dice.seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self.dice.seed = seed

    def empty_room(self) -> None:
        self.population.clear()
        for pool in self.movers, self.timed, self.displaced, self.unchecked, self.touching, self.room_facts:
            pool.clear()

    def admit(self, instance: Instance) -> None:
        """Adds an instance that has a past: one that is persistent, or restored."""
        instance.measured, instance.cells = False, None
        self.population.add(instance)
        if instance.speed or instance.hspeed or instance.vspeed or instance.gravity or instance.friction:
            self.movers.add(instance)
        for number in instance.alarms:
            self.timed.setdefault(number, set()).add(instance)

    def clean_up(self) -> None:
        gone = self.population.clean_up()
        if gone:
            self.just_destroyed += gone
            for pool in self.movers, self.displaced, self.unchecked, self.touching, *self.timed.values():
                pool.difference_update(gone)

    def note_changes(self) -> None:
        """Brings boxes up to date, and tells the stages that care which of them changed."""
        grid = self.grid
        if grid.stale:
            grid.refresh()
        if grid.changed:
            self.displaced |= grid.changed
            self.unchecked |= grid.changed
            grid.changed.clear()

    def broadcast(self, event: Event) -> None:
        """Runs an event over the active array."""
        if self.population.present.get(event):
            for instance in self.population.everyone():
                handler = instance.kind.handlers.get(event)
                if handler is not None and self.pending is None:
                    handler(instance, instance)

    def collision_handler(self, kind: Kind, other: Kind) -> Handler | None:
        pair = kind.index, other.index
        if pair not in self._collision_handlers:
            path = handler_path(self.project, kind.index, (COLLISION, other.index))
            self._collision_handlers[pair] = self._code[path] if path else None
        return self._collision_handlers[pair]

    def owner(self, target: float, me: Instance, other: Instance) -> Holder:
        """What `target.name` reads from."""
        instance = self.population.by_id.get(target)
        if instance is not None and instance.live:
            return instance
        for holder in self.owners(target, me, other):
            return holder
        family = self.population.families.get(target)
        raise GMLError(f"there is no active instance {f'of {family.name}' if family else f'{target:.0f}'}")

    def owners(self, target: float, me: Instance, other: Instance) -> tuple[Holder, ...]:
        """What `target.name` writes to."""
        instance = self.population.by_id.get(target)
        if instance is not None and instance.live:
            return (instance,)
        return (self.globals,) if target == GLOBAL else tuple(self.population.targets(target, me, other))

    def owner_in_any_state(self, target: float, me: Instance, other: Instance) -> Holder:
        """As `owner`, but an id also finds an instance that is deactivated or was destroyed on this frame."""
        found = self.population.by_id.get(target) or next((i for i in self.just_destroyed if i.id == target), None)
        return found or self.owner(target, me, other)

    def targets_in_any_state(self, target: float, me: Instance, other: Instance) -> Iterable[Instance]:
        """For staging, where an id also reaches an instance that is deactivated."""
        found = self.population.by_id.get(target)
        return (found,) if found and not found.dead else self.population.targets(target, me, other)

    def to_room(self, point: tuple[float, float]) -> tuple[float, float]:
        """Where a point of the window lies in the room, through the last view that shows it, or else the first."""
        views = [view for view in zip(*(self.room_arrays[name] for name in VIEW_ARRAYS[:9]), strict=True) if view[0]]
        if not views or not self.view_enabled:
            return point
        x, y = point
        under = [view for view in views if 0 <= x - view[5] < view[7] and 0 <= y - view[6] < view[8]]
        _, left, top, width, height, port_x, port_y, port_width, port_height = under[-1] if under else views[0]
        return (
            float(round((x - port_x) * width / port_width + left)),
            float(round((y - port_y) * height / port_height + top)),
        )

    @property
    def mouse_x(self) -> float:
        return self.to_room(self.devices.mouse)[0]

    @property
    def mouse_y(self) -> float:
        return self.to_room(self.devices.mouse)[1]

    @property
    def mouse_button(self) -> float:
        return self.devices.mouse_button

    @property
    def keyboard_key(self) -> float:
        return self.devices.keyboard_key

    @property
    def instance_count(self) -> float:
        return float(sum(instance.live for instance in self.population.active))
