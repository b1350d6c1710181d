"""Keeps a rendering of each instance, and makes it again only when the instance has changed."""

from collections.abc import Callable
from itertools import takewhile
from marshal import dumps
from operator import attrgetter
from typing import Generic, TypeVar

from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.state import RoomTile
from engine.runtime.world import LAYER_ARRAYS, SLOTS, VIEW_ARRAYS, World
from engine.trace.fields import REALS, UNCHANGING_BUILTINS

T = TypeVar("T")

# Marshalled values are compared, since == cannot tell -0 from 0. Version 2 has no references, so it is repeatable.
_VERSION = 2
_SHOWN = attrgetter(*REALS, "sprite_index", "visible", "solid", "image_blend", "object_index", "alarms", "arrays")
_BY_ID = attrgetter("id")


class Renderings(Generic[T]):
    """`active` and `asleep` are by id. `asleep` stays the same list for as long as nothing in it changes."""

    def __init__(self, render: Callable[[Instance], T]) -> None:
        self.active: list[T] = []
        self.asleep: list[T] = []
        self._render = render
        self._known: dict[Instance, tuple[bytes, T]] = {}
        self._array: dict[Instance, None] | None = None
        self._sleepers: set[Instance] = set()
        self._last_rank = 0

    def update(self, world: World) -> None:
        population = world.population
        array = population.asleep
        if array is not self._array:  # a room was loaded or a snapshot restored
            self._array, self._known, self._sleepers, self._last_rank, self.asleep = array, {}, set(), -1, []
        known = self._known

        active = sorted([instance for instance in population.active if not instance.dead], key=_BY_ID)
        self._refresh(active)
        self.active = [known[instance][1] for instance in active]

        # No code can reach an instance that slept all frame. Deactivating gives a new rank and the last place.
        last_rank, self._last_rank = self._last_rank, population.next_rank
        fresh = list(takewhile(lambda instance: instance.rank > last_rank, reversed(array)))
        changed = self._refresh(fresh) or any(instance.dead for instance in fresh)
        if changed or len(array) != len(self._sleepers) or not self._sleepers.issuperset(fresh):
            self._sleepers = set(array)
            self.asleep = [known[instance][1] for instance in sorted(array, key=_BY_ID) if not instance.dead]

        if len(known) > len(active) + len(array) + 100:
            self._known = {instance: known[instance] for instance in (*active, *array)}

    def _refresh(self, instances: list[Instance]) -> bool:
        known, changed = self._known, False
        for instance in instances:
            # An instance never loses a variable, so the values imply the names.
            state = dumps((_SHOWN(instance), [*instance.variables.values()]), _VERSION)
            before = known.get(instance)
            if before is None or before[0] != state:
                known[instance] = state, self._render(instance)
                changed = True
        return changed


class Latest(Generic[T]):
    """One rendering, kept while the plain data that it was made from stays the same."""

    def __init__(self) -> None:
        self._latest: tuple[bytes, T] | None = None

    def get(self, data: object, render: Callable[[], T]) -> T:
        state = dumps(data, _VERSION)  # type: ignore[arg-type]
        if self._latest is None or self._latest[0] != state:
            self._latest = state, render()
        return self._latest[1]


class Tiles(Generic[T]):
    """A rendering of the room's tiles, deepest first."""

    def __init__(self, render: Callable[[list[RoomTile]], T]) -> None:
        self._render = render
        self._latest: tuple[list[RoomTile], T] | None = None

    def get(self, world: World) -> T:
        if self._latest is None or self._latest[0] != world.tiles:
            self._latest = world.tiles.copy(), self._render(sorted(world.tiles, key=lambda tile: -tile.depth))
        return self._latest[1]


def running_alarms(instance: Instance) -> list[tuple[int, int]]:
    return [(number, int(value)) for number, value in sorted(instance.alarms.items()) if number < 12 and value != -1]


def elements(holder: Holder, name: str) -> list[tuple[int, float | str]]:
    """An array's elements by key."""
    first = [(0, holder.variables[name])] if name in holder.variables else []
    return first + sorted(holder.arrays[name].items())


def signed(number: float) -> int:
    return (int(number) + (1 << 31)) % (1 << 32) - (1 << 31)


_INDEXED = {name: [f"{name}[{slot}]" for slot in range(SLOTS)] for name in (*VIEW_ARRAYS, *LAYER_ARRAYS)}


def builtins(world: World) -> dict[str, float]:
    canvas = world.canvas
    values = {
        "background_color": world.background_color,
        "background_showcolor": world.background_showcolor,
        "view_enabled": world.view_enabled,
        "draw_color": float(canvas.colour),
        "draw_alpha": canvas.alpha,
        "draw_font": float(canvas.font),
        "draw_blend_src": float(canvas.blend[0]),
        "draw_blend_dest": float(canvas.blend[1]),
        "draw_target": float(canvas.target),
        **UNCHANGING_BUILTINS,
    }
    for name, indexed in _INDEXED.items():
        values.update(zip(indexed, world.room_arrays[name], strict=True))
    return values
