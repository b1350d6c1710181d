"""Reads Game Maker 8.0's project file. Every count, size and resource number in it is checked before use."""

import re
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn, TypeVar

from engine.errors import InputError
from engine.project import model
from engine.project.actions import Action, as_source, event_source
from engine.project.events import COLLISION, TRIGGER, event_name
from engine.project.masks import SHAPES, MaskRule, make_image, make_sprite

MAGIC = struct.pack("<i", 1234321)
MAX_UNPACKED_BYTES = 256 << 20
MAX_RECORDS = 1_000_000
MAX_IMAGE_SIDE = 8192

_VERSION = 800
_TABLES = ("sounds", "sprites", "backgrounds", "paths", "scripts", "fonts", "timelines", "objects", "rooms")
_TIME = 8
_RUN_SCRIPT, _SELF = 601, -1

T = TypeVar("T")


class _Allowance:
    """What the whole file may still unpack to."""

    def __init__(self) -> None:
        self.bytes, self.records = MAX_UNPACKED_BYTES, MAX_RECORDS


class _Stream:
    def __init__(self, data: bytes, name: str, allowance: _Allowance) -> None:
        self.data, self.name, self.allowance, self.at = data, name, allowance, 0

    def refuse(self, problem: str) -> NoReturn:
        raise InputError(f"{self.name}: {problem}")

    def damaged(self, how: str) -> NoReturn:
        self.refuse(f"the project file is {how}; get a fresh copy")

    def take(self, size: int) -> bytes:
        if not 0 <= size <= len(self.data) - self.at:
            self.damaged("cut short or damaged")
        self.at += size
        return self.data[self.at - size : self.at]

    def numbers(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}i", self.take(4 * count)) if count > 0 else ()

    def number(self) -> int:
        return self.numbers(1)[0]

    def blob(self) -> bytes:
        return self.take(self.number())

    def text(self) -> str:
        return self.blob().decode("latin-1")

    def count(self, records: int) -> int:
        if records < 0 or records > len(self.data):
            self.damaged("cut short or damaged")
        self.allowance.records -= records
        if self.allowance.records < 0:
            self.refuse(f"holds more than the limit of {MAX_RECORDS:,} records")
        return records

    def each(self, versioned: bool = False) -> range:
        """The entries of a list."""
        return range(self.count(self.numbers(1 + versioned)[-1]))

    def unpacked(self) -> "_Stream":
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(self.blob(), self.allowance.bytes + 1)
        except zlib.error:
            self.damaged("damaged")
        self.allowance.bytes -= len(data)
        if self.allowance.bytes < 0:
            self.refuse(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
        if not inflater.eof:
            self.damaged("damaged")
        return _Stream(data, self.name, self.allowance)

    def image(self) -> tuple[int, int, bytes]:
        _, width, height = self.numbers(3)
        if not (0 <= width <= MAX_IMAGE_SIDE and 0 <= height <= MAX_IMAGE_SIDE):
            self.refuse(f"holds an image of {width} by {height} pixels; the limit is {MAX_IMAGE_SIDE} a side")
        if not (width and height):
            return 0, 0, b""
        pixels = self.blob()
        if len(pixels) != 4 * width * height:
            self.damaged("damaged")
        self.count(height // 16)  # Each row of a mask is an object, so thin images cost more than their bytes.
        return width, height, pixels


def parse_gmk(data: bytes, name: str, checksum: str, playable: bool = True) -> model.Project:
    file = _Stream(data, name, _Allowance())
    if file.take(4) != MAGIC:
        file.refuse("not a Game Maker project file")
    if (version := file.number()) != _VERSION:
        file.refuse(f"saved in format {version}; only Game Maker 8.0's format {_VERSION} can be read")
    file.take(4 + 16 + 4)  # The game's id, its GUID and a version.
    outside_colour = file.unpacked().numbers(8)[7]
    for feature, parts in (("triggers", 1), ("constants", 2)):
        entries = file.each(versioned=True)
        if entries and playable:
            file.refuse(f"the game has {feature}, which this engine does not run")
        for _ in range(len(entries) * parts):
            file.blob()
        file.take(_TIME)
    reader = _Resources({table: list(_slots(file)) for table in _TABLES}, playable)
    last_instance_id, last_tile_id = file.numbers(2)
    for _ in range(2):  # Included files, then extensions.
        for _ in file.each(versioned=True):
            file.blob()
    file.number()
    file.blob()  # The game's information page.
    for _ in file.each(versioned=True):
        file.blob()  # The action libraries' start-up code.
    order = file.numbers(len(file.each(versioned=True)))
    if playable and (not order or any(reader.known("rooms", number) < 0 for number in order)):
        file.refuse("the game has no rooms, or its room order names one that is missing")
    return model.Project(
        checksum=checksum,
        sources=reader.sources,
        sprites=reader.read("sprites", _sprite),
        backgrounds=reader.read("backgrounds", _background),
        scripts=reader.read("scripts", reader.script),
        objects=reader.read("objects", reader.object),
        rooms=reader.read("rooms", reader.room),
        room_order=order,
        sounds=tuple(reader.names["sounds"]),
        fonts=tuple(reader.names["fonts"]),
        last_instance_id=last_instance_id,
        last_tile_id=last_tile_id,
        outside_colour=outside_colour,
    )


def _slots(file: _Stream) -> Iterator[tuple[str, _Stream] | None]:
    for _ in file.each(versioned=True):
        body = file.unpacked()
        if body.number():
            name = body.text()
            body.take(_TIME + 4)
            yield name, body
        else:
            yield None


def _sprite(name: str, body: _Stream) -> model.Sprite:
    origin_x, origin_y = body.numbers(2)
    frames = [body.image() for _ in body.each()]
    shape, tolerance, separate, box_mode, left, right, bottom, top = body.numbers(8)
    width, height, _ = frames[0] if frames else (0, 0, b"")
    if shape not in SHAPES or any(frame[:2] != (width, height) for frame in frames):
        body.damaged(f"damaged at the sprite {name}")
    box = {0: None, 1: (0, 0, width - 1, height - 1)}.get(box_mode, (left, top, right, bottom))
    rule = MaskRule(shape, tolerance, bool(separate), box)
    return make_sprite(name, (width, height), (origin_x, origin_y), [frame[2] for frame in frames], rule)


def _background(name: str, body: _Stream) -> model.Background:
    body.numbers(7)  # The editor's tile grid.
    return model.Background(name, make_image(*body.image()))


class _Resources:
    """Reads the resources that name others, or that hold code."""

    def __init__(self, tables: dict[str, list[tuple[str, _Stream] | None]], playable: bool) -> None:
        self.tables, self.playable = tables, playable
        self.names = {table: [slot[0] if slot else None for slot in slots] for table, slots in tables.items()}
        self.sources: dict[str, str] = {}

    def read(self, table: str, parse: Callable[[str, _Stream], T]) -> tuple[T | None, ...]:
        return tuple(parse(*slot) if slot else None for slot in self.tables[table])

    def known(self, table: str, number: int) -> int:
        """The editor keeps references to deleted resources; they mean none."""
        return number if 0 <= number < len(self.tables[table]) and self.tables[table][number] else -1

    def add_source(self, body: _Stream, parts: Sequence[str], text: str) -> str:
        """Paths end up in reports and patch folders, so a name keeps only the characters that are safe in one."""
        path = "/".join(re.sub(r"[^A-Za-z0-9_ -]", "_", part[:200]) or "_" for part in parts) + ".gml"
        if path in self.sources:
            body.refuse(f"two resources would both be cited as {path}; rename one")
        self.sources[path] = text
        return path

    def script(self, name: str, body: _Stream) -> model.Script:
        return model.Script(name, self.add_source(body, ("scripts", name), as_source(body.text())))

    def object(self, name: str, body: _Stream) -> model.Object:
        sprite, solid, visible, depth, persistent, parent, mask, last_kind = body.numbers(8)
        if last_kind > TRIGGER:
            body.damaged(f"damaged at the object {name}")
        events = {}
        for kind in range(last_kind + 1):
            while (sub := body.number()) != -1:
                body.count(1)
                actions = [self.action(body) for _ in body.each(versioned=True)]
                if kind != COLLISION or self.known("objects", sub) >= 0:
                    parts = "objects", name, event_name(kind, sub, self.names["objects"])
                    events[kind, sub] = self.add_source(body, parts, event_source(actions))
        sprite, parent, mask = self.known("sprites", sprite), self.known("objects", parent), self.known("sprites", mask)
        return model.Object(name, sprite, bool(solid), bool(visible), depth, bool(persistent), parent, mask, events)

    def action(self, body: _Stream) -> Action:
        _, _, action_id, _, _, _, has_target, _ = body.numbers(8)
        body.text()  # The library's function,
        body.text()  # or its code.
        used = body.number()
        body.numbers(len(body.each()))  # The arguments' types.
        target, relative = body.numbers(2)
        arguments = [body.text() for _ in body.each()][: max(used, 0)]
        if action_id == _RUN_SCRIPT and arguments:
            script = self.known("scripts", int(arguments[0])) if re.fullmatch("[0-9]{1,9}", arguments[0]) else -1
            arguments[0] = (self.names["scripts"][script] if script >= 0 else None) or "action_missing_script"
        on_self = target == _SELF or not has_target
        return Action(action_id, tuple(arguments), on_self, bool(relative), bool(body.number()))

    def room(self, name: str, body: _Stream) -> model.Room:
        body.text()  # The caption.
        width, height, _, _, _, speed, persistent, colour, clears = body.numbers(9)
        creation_code = body.text().strip()
        layers = tuple(self.layer(body) for _ in body.each())
        views_enabled = bool(body.number())
        views = tuple(model.View(bool(body.number()), *body.numbers(13)) for _ in body.each())
        instances = []
        for _ in body.each():
            instances.append(model.Placed(*body.numbers(4)))
            creation_code = body.text().strip() or creation_code
            body.number()  # Whether it is locked in the editor.
        tiles = [model.Tile(*body.numbers(10)[:9]) for _ in body.each()]
        if self.playable and (persistent or creation_code):
            body.refuse(f"the room {name} is persistent or has creation code, which this engine does not run")
        if len(layers) != 8 or len(views) != 8:
            body.damaged(f"damaged at the room {name}")
        placed = tuple(instance for instance in instances if self.known("objects", instance.object) >= 0)
        return model.Room(
            name, width, height, speed, colour, bool(clears), layers, views_enabled, views, placed, tuple(tiles)
        )

    def layer(self, body: _Stream) -> model.Layer:
        visible, foreground, background, x, y, htiled, vtiled, hspeed, vspeed, stretch = body.numbers(10)
        return model.Layer(
            bool(visible), bool(foreground), background, x, y, bool(htiled), bool(vtiled), hspeed, vspeed, bool(stretch)
        )
