"""The bytes that fingerprints are hashes of: a frame, its draw calls, and the host's files and scores."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from struct import Struct, error
from typing import TYPE_CHECKING

from engine.inputs import Input
from engine.replay.model import config_files
from engine.runtime.drawing import Tag
from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.state import RoomTile
from engine.runtime.values import WHITE, Value
from engine.runtime.world import DrawCall, World
from engine.trace.changes import Latest, Renderings, Tiles, builtins, elements, running_alarms, signed
from engine.trace.fields import FIRST_BUILTINS, FIRST_REALS, REALS

if TYPE_CHECKING:
    from engine import Game

ENCODINGS = 1, 2, 3, 4
WITH_TILES, WITH_DRAW_STATE, WITH_DRAW_CALLS = 2, 3, 4
"""The encoding that added each."""

PRESENT = b"\1"
"""Comes before each field that the format has as optional."""

_u64, _i32, _f64 = (Struct(f"<{code}").pack for code in "Qid")
_alarm, _tile, _real = Struct("<Qi").pack, Struct("<6i5dQd?").pack, Struct("<xd").pack


class Encoder:
    """Encodes a run's frames one after another, making again only the parts that changed."""

    def __init__(self, encoding: int) -> None:
        self._encoding = encoding
        reals = REALS if encoding >= WITH_DRAW_STATE else FIRST_REALS
        self._reals, self._marked = attrgetter(*reals), [1] * (2 * len(reals))
        self._pack_reals = Struct("<" + "Bd" * len(reals)).pack
        self._instances = Renderings(self._variables, self._instance)
        self._asleep: tuple[list[bytes], bytes] | None = None
        self._tiles = Tiles(_tiles)
        self._arrays: defaultdict[str, Latest[bytes]] = defaultdict(Latest)

    def frame(self, world: World) -> list[bytes]:
        """The frame just played, in pieces, short of the draw hash. A piece that did not change is not copied."""
        instances = self._instances
        instances.update(world)
        if self._asleep is None or self._asleep[0] is not instances.asleep:
            self._asleep = instances.asleep, _counted(instances.asleep)
        head = _u64(world.frame - 1), _i32(int(world.room)), text(world.room_name), _i32(signed(world.seed))
        count = _u64(len(instances.active))
        pieces = [
            b"".join([PRESENT.join([*head, count]), count, *instances.active]),
            self._asleep[1],
            self._variables(world.globals) + self._builtins(world),
        ]
        return [*pieces, self._tiles.get(world)] if self._encoding >= WITH_TILES else pieces

    def _instance(self, instance: Instance, variables: bytes) -> bytes:
        marked, shape = self._marked, instance.sprite
        marked[1::2] = self._reals(instance)
        return b"".join(
            (
                _i32(int(instance.id)),
                _object(instance.kind.index, instance.kind.name),
                self._pack_reals(*marked),
                _look(instance.sprite_index, shape.sprite.name if shape else "", instance.visible, instance.solid),
                PRESENT + _i32(signed(instance.image_blend)) if self._encoding >= WITH_DRAW_STATE else b"",
                _counted([_alarm(number, signed(value)) for number, value in running_alarms(instance)]),
                variables,
            )
        )

    def _variables(self, holder: Holder) -> bytes:
        scalars, arrays = holder.variables, holder.arrays
        layout = _layout(tuple(scalars), tuple(arrays))
        parts = [PRESENT, _u64(len(layout))]
        for name, head in layout:
            if head is None:
                parts.append(self._array(holder, name))
            else:
                value = scalars[name]
                parts += head, PRESENT + text(value) if isinstance(value, str) else _real(value)
        return b"".join(parts)

    def _array(self, holder: Holder, name: str) -> bytes:
        def encode() -> bytes:
            found = elements(holder, name)
            return b"".join([text(name), _u64(len(found)), *(_u64(key) + _value(value) for key, value in found)])

        return self._arrays[name].get((holder.variables.get(name), holder.arrays[name]), encode)

    def _builtins(self, world: World) -> bytes:
        holder = Holder()
        if self._encoding >= WITH_DRAW_STATE:
            holder.variables.update(builtins(world))
        else:
            holder.variables.update({name: world.room_arrays[name.removesuffix("[0]")][0] for name in FIRST_BUILTINS})
        return self._variables(holder)


def text(string: str) -> bytes:
    return _sized(string.encode())


def _sized(data: bytes) -> bytes:
    return _u64(len(data)) + data


def _counted(items: list[bytes]) -> bytes:
    return b"".join([PRESENT, _u64(len(items)), *items])


def _value(value: Value) -> bytes:
    return PRESENT + text(value) if isinstance(value, str) else _real(value)


@lru_cache(maxsize=4096)
def _layout(scalars: tuple[str, ...], arrays: tuple[str, ...]) -> list[tuple[str, bytes | None]]:
    """Variables in order, each with the bytes before its value; None for an array."""
    names = sorted({*scalars, *arrays})
    return [(name, None if name in arrays else text(name) + _u64(1) + _u64(0)) for name in names]


@lru_cache(maxsize=4096)
def _object(number: int, name: str) -> bytes:
    return PRESENT + _i32(number) + text(name)


@lru_cache(maxsize=4096)
def _look(sprite: float, name: str, visible: float, solid: float) -> bytes:
    return PRESENT.join([b"", _i32(signed(sprite)), text(name), bytes([bool(visible)]), bytes([bool(solid)])])


def _tiles(tiles: list[RoomTile]) -> bytes:
    return _counted([_tile(*tile, 1.0, 1.0, WHITE, 1.0, True) for tile in tiles])


_CALLS = {
    tag: Struct("<Q" + fields)
    for tag, fields in {
        Tag.CLEAR: "id",
        Tag.VIEW: "8i",
        Tag.TARGET: "i",
        Tag.BLEND: "2i",
        Tag.PRESENT: "",
        Tag.NEW_SURFACE: "3i",
        Tag.FREE_SURFACE: "i",
        Tag.RESIZE: "2i",
        Tag.SPRITE: "2i5did",
        Tag.LAYER: "i2d2?2did",
        Tag.TILE: "5i4did",
        Tag.RECTANGLE: "4did?",
        Tag.CIRCLE: "3did?",
        Tag.SURFACE: "i4did",
    }.items()
}
_text_start, _text_end = Struct("<Qi2d").pack, Struct("<id").pack


def step_drawn(game: "Game", inputs: Iterable[Input]) -> bytes:
    """Plays a frame and gives its draw calls. A log that a renderer is keeping gets them too."""
    kept, calls = game.draw_log, list[DrawCall]()
    game.draw_log = calls
    try:
        game.step(inputs)
    finally:
        game.draw_log = None if kept is None else kept + calls
    return _draw_calls(calls)


def _draw_calls(calls: Iterable[DrawCall]) -> bytes:
    parts = []
    for call in calls:
        try:
            parts.append(_call(call))
        except error:  # a modified game may pass a number too wide for its field
            parts.append(_call(tuple(signed(field) if type(field) is int else field for field in call)))
    return b"".join(parts)


def _call(call: DrawCall) -> bytes:
    if call[0] != Tag.TEXT:
        return _CALLS[call[0]].pack(*call)
    return _text_start(*call[:4]) + _sized(call[4].encode("latin-1", "replace")) + _text_end(*call[5:])


def host(world: World, shipped: Mapping[str, str]) -> bytes:
    defaults = config_files(shipped)
    files = {path: content for path, content in world.host.files.items() if defaults.get(path) != content}
    return b"".join(
        [
            _u64(len(files)),
            *(text(path) + _sized(files[path].encode("latin-1", "replace")) for path in sorted(files)),
            _u64(len(world.host.scores)),
            *(text(name) + _f64(value) for name, value in world.host.scores),
        ]
    )
