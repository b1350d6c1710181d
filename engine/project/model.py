"""A game's resources. Each table is indexed by resource number, and a deleted slot holds None.

All code is text in `Project.sources`, under the path that citations use; resources only name their paths. The
numerous records are named tuples, which load from the cache several times as fast as dataclasses.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.errors import InputError, suggest
from engine.gml.syntax import Block


class Image(NamedTuple):
    """Pixels stay compressed until something is drawn, so that a cached project loads fast."""

    width: int
    height: int
    packed: bytes

    def pixels(self) -> bytes:
        """Blue, green, red and alpha of each pixel, top row first."""
        return zlib.decompress(self.packed)


class Mask(NamedTuple):
    """Bit x of `rows[y]` is the pixel (x, y). The box is inclusive."""

    left: int
    top: int
    right: int
    bottom: int
    rows: tuple[int, ...]


class Sprite(NamedTuple):
    """`masks` has one entry for each frame. `box` is (left, top, right, bottom) around all of them, inclusive."""

    name: str
    width: int
    height: int
    origin_x: int
    origin_y: int
    frames: tuple[Image, ...]
    masks: tuple[Mask, ...]
    box: tuple[int, int, int, int]


class Background(NamedTuple):
    name: str
    image: Image


class Script(NamedTuple):
    name: str
    path: str


@dataclass(frozen=True, slots=True)
class Object:
    """`events` maps (event type, sub-event) to a source path; inherited ones are left out. No resource is -1."""

    name: str
    sprite: int = -1
    solid: bool = False
    visible: bool = True
    depth: int = 0
    persistent: bool = False
    parent: int = -1
    mask: int = -1
    events: Mapping[tuple[int, int], str] = field(default_factory=dict)


class Layer(NamedTuple):
    visible: bool = False
    foreground: bool = False
    background: int = -1
    x: int = 0
    y: int = 0
    htiled: bool = True
    vtiled: bool = True
    hspeed: int = 0
    vspeed: int = 0
    stretch: bool = False


class View(NamedTuple):
    visible: bool = False
    x: int = 0
    y: int = 0
    width: int = 640
    height: int = 480
    port_x: int = 0
    port_y: int = 0
    port_width: int = 640
    port_height: int = 480
    hborder: int = 32
    vborder: int = 32
    hspeed: int = -1
    vspeed: int = -1
    follows: int = -1


class Placed(NamedTuple):
    """An instance that a room starts with."""

    x: int
    y: int
    object: int
    id: int


class Tile(NamedTuple):
    x: int
    y: int
    background: int
    left: int
    top: int
    width: int
    height: int
    depth: int
    id: int


class Room(NamedTuple):
    """There are always eight layers and eight views."""

    name: str
    width: int
    height: int
    speed: int
    colour: int
    clears: bool
    layers: tuple[Layer, ...]
    views_enabled: bool
    views: tuple[View, ...]
    instances: tuple[Placed, ...]
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Project:
    """`checksum` is that of the file that was read, also once patched; `patch` holds the paths that differ from it.

    Sounds and fonts are only names. `font_add_sprite` numbers its fonts from `len(fonts)`.
    """

    checksum: str
    sources: Mapping[str, str] = field(repr=False)
    sprites: tuple[Sprite | None, ...] = field(repr=False)
    backgrounds: tuple[Background | None, ...] = field(repr=False)
    scripts: tuple[Script | None, ...] = field(repr=False)
    objects: tuple[Object | None, ...] = field(repr=False)
    rooms: tuple[Room | None, ...] = field(repr=False)
    room_order: tuple[int, ...]
    sounds: tuple[str | None, ...] = ()
    fonts: tuple[str | None, ...] = ()
    last_instance_id: int = 100_000
    last_tile_id: int = 10_000_000
    outside_colour: int = 0
    patch: frozenset[str] = frozenset()

    def resources(self) -> dict[str, int]:
        """The number of every resource, by name. Of two with one name, the runner's order decides."""
        numbers: dict[str, int] = {}
        for table in (self.objects, self.sprites, self.sounds, self.backgrounds, self.fonts, self.scripts, self.rooms):
            for number, resource in enumerate(table):
                if resource is not None:
                    numbers.setdefault(resource if isinstance(resource, str) else resource.name, number)
        return numbers

    def family(self, name: str) -> frozenset[str]:
        """The names of an object and its descendants; empty if there is no such object."""
        members = [number for number, kind in enumerate(self.objects) if kind and kind.name == name]
        heirs: dict[int, list[int]] = {}
        for number, kind in enumerate(self.objects):
            if kind:
                heirs.setdefault(kind.parent, []).append(number)
        for member in members:  # Grows as we go. The readers refuse an object that descends from itself.
            members += heirs.get(member, ())
        return frozenset(kind.name for member in members if (kind := self.objects[member]))

    def source(self, path: str) -> str:
        if path not in self.sources:
            raise InputError(self._unknown(path))
        return self.sources[path]

    def actions(self, path: str) -> tuple[Block, ...]:
        """What a file runs, in order, with the file's own lines and offsets. A script is always one block.

        Each block has its own `var` scope, and `exit` leaves only that block. Actions that are not code come as the
        GML that they stand for, and a question comes as an `if` around the action that it guards.
        """
        from engine.project.actions import parse_actions

        return parse_actions(self.source(path), path)

    def tree(self, path: str) -> Block:
        """The statements of a whole file."""
        text = self.source(path)
        body = tuple(statement for action in self.actions(path) for statement in action.body)
        return Block(body, end=len(text), last_line=max(1, text.count("\n")))

    def patched(self, sources: Mapping[str, str]) -> "Project":
        """This project with other text in some of its files."""
        from engine.project.actions import adopt

        if unknown := sorted(sources.keys() - self.sources.keys()):
            raise InputError(*(self._unknown(path) for path in unknown[:20]))
        texts = {path: adopt(text, self.sources[path], path) for path, text in sources.items()}
        changed = {path: text for path, text in texts.items() if text != self.sources[path]}
        return replace(self, sources={**self.sources, **changed}, patch=self.patch | changed.keys())

    def _unknown(self, path: str) -> str:
        return f"{path}: the game has no such source file{suggest(path, self.sources)}"
