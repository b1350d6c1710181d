"""Keeps a rendering of each instance, and makes it again only when the instance has changed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from marshal import dumps
from operator import attrgetter
from struct import Struct
from typing import Generic, TypeVar

from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.state import RoomTile
from engine.runtime.values import Value
from engine.runtime.world import LAYER_ARRAYS, SLOTS, VIEW_ARRAYS, World
from engine.trace.fields import UNCHANGING_BUILTINS

T = TypeVar("T")
V = TypeVar("V")

# Bytes are compared, since == cannot tell -0 from 0. Marshal's version 2 has no references, so it is repeatable.
_VERSION = 2
_BY_ID = attrgetter("id")
_pack_slots = Struct("21d").pack


@lru_cache(maxsize=4096)
def _packer(types: tuple[type, ...]) -> Callable[..., bytes]:
    """Packs the reals among values of these types, and takes any string as one byte."""
    return Struct("<" + "".join("?" if kind is str else "d" for kind in types)).pack


class _Known(Generic[T, V]):
    """An instance as it was last seen, and its renderings. It never loses a variable, so values imply their names."""

    __slots__ = ("alarms", "arrays", "pack", "packed", "slots", "values", "variables", "whole")

    variables: V
    whole: T

    def __init__(self) -> None:
        self.values: list[Value] | None = None
        self.alarms: dict[int, float] = {}
        self.slots = self.packed = self.arrays = b""
        self.pack = _packer(())


class Renderings(Generic[T, V]):
    """`active` and `asleep` are by id. `asleep` stays the same list for as long as nothing in it changes.

    `render` is given the rendering of the instance's own variables, which change less often than the rest of it.
    """

    def __init__(self, variables: Callable[[Instance], V], render: Callable[[Instance, V], T]) -> None:
        self.active: list[T] = []
        self.asleep: list[T] = []
        self._variables, self._render = variables, render
        self._known: dict[Instance, _Known[T, V]] = {}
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
        self.active = [known[instance].whole for instance in active]

        # No code can reach an instance that slept all frame. Deactivating gives a new rank and the last place.
        last_rank, self._last_rank = self._last_rank, population.next_rank
        fresh = list(takewhile(lambda instance: instance.rank > last_rank, reversed(array)))
        changed = self._refresh(fresh) or any(instance.dead for instance in fresh)
        if changed or len(array) != len(self._sleepers) or not self._sleepers.issuperset(fresh):
            self._sleepers = set(array)
            self.asleep = [known[instance].whole for instance in sorted(array, key=_BY_ID) if not instance.dead]

        if len(known) > len(active) + len(array) + 100:
            self._known = {instance: known[instance] for instance in (*active, *array)}

    def _refresh(self, instances: list[Instance]) -> bool:
        """Most of a fingerprint's time goes here. Slots are named one by one, since `attrgetter` is far slower."""
        everyone, changed = self._known, False
        for one in instances:
            known = everyone.get(one) or everyone.setdefault(one, _Known())
            slots = _pack_slots(
                one.x, one.y, one.xprevious, one.yprevious, one.hspeed, one.vspeed, one.speed, one.direction,
                one.gravity, one.friction, one.image_index, one.image_speed, one.image_xscale, one.image_yscale,
                one.image_angle, one.image_alpha, one.depth, one.sprite_index, one.visible, one.solid, one.image_blend,
            )  # fmt: skip
            values = [*one.variables.values()]
            arrays = dumps(one.arrays, _VERSION) if one.arrays else b""
            if values != known.values or known.pack(*values) != known.packed or arrays != known.arrays:
                known.pack = _packer(tuple(map(type, values)))
                known.values, known.packed, known.arrays = values, known.pack(*values), arrays
                known.variables = self._variables(one)
            elif slots == known.slots and one.alarms == known.alarms:
                continue
            known.slots, known.alarms, changed = slots, one.alarms.copy(), True
            known.whole = self._render(one, known.variables)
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
