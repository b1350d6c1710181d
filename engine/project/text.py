"""Reads a text project: a tree of GML files, and one YAML file for everything else. docs/projects.md has the format."""

import re
from pathlib import Path

from engine.errors import InputError, suggest
from engine.project import model
from engine.project.actions import as_source, complete_headers
from engine.project.events import events_by_name
from engine.project.fields import Field
from engine.project.folder import PROJECT_FILE
from engine.project.masks import SHAPES, MaskRule, make_image, make_sprite
from engine.yamlfile import parse_yaml

FORMAT = 1
MAX_SIDE = 4096
MAX_FRAMES = 256
MAX_PIXELS = 32_000_000
MAX_PLACED = 200_000
MAX_ROOM_SIDE = 1_000_000

_NAME = "[A-Za-z_][A-Za-z0-9_]{0,99}"
_TABLES = ("sprites", "backgrounds", "objects", "rooms")
_PICTURE = ("size", "colour", "rows", "colours")
_SHAPES = dict(zip(("precise", "rectangle", "disk", "diamond"), SHAPES, strict=True))
_EMPTY = ". "
_WHITE, _BLACK, _CLEAR = b"\xff\xff\xff\xff", b"\0\0\0\xff", bytes(4)
_SLOTS = 8
_LEAST_COST = 4096  # In pixels, so that tiny frames cannot come by the million.


def parse_text_project(files: dict[str, str], folder: Path, checksum: str) -> model.Project:
    document = parse_yaml(files[PROJECT_FILE], str(folder / PROJECT_FILE))
    root = Field(document, [], (), document.data)
    root.require(["format"])
    if root["format"].whole(FORMAT, 1) > FORMAT:
        root["format"].refuse(f"this is newer than format {FORMAT}, the last that this version reads; upgrade")
        raise InputError(*root.problems)
    root.allow("format", *_TABLES)
    reader = _ProjectReader(root)
    sources = {path: as_source(text) for path, text in sorted(files.items()) if path != PROJECT_FILE}
    scripts = reader.assign_sources(sources, folder)
    project = model.Project(
        checksum=checksum,
        sources={path: complete_headers(text) for path, text in sources.items()},
        sprites=tuple(reader.sprite(*entry) for entry in reader.tables["sprites"].items()),
        backgrounds=tuple(reader.background(*entry) for entry in reader.tables["backgrounds"].items()),
        scripts=scripts,
        objects=tuple(reader.object(*entry) for entry in reader.tables["objects"].items()),
        rooms=tuple(reader.room(*entry) for entry in reader.tables["rooms"].items()),
        room_order=tuple(reader.numbers["rooms"].values()),
        last_instance_id=reader.instance_id,
        last_tile_id=reader.tile_id,
    )
    if not project.rooms:
        root["rooms"].refuse("a game needs at least one room")
    if root.problems:
        raise InputError(*root.problems)
    return project


class _ProjectReader:
    def __init__(self, root: Field) -> None:
        self.root = root
        self.tables = {table: dict(root[table].entries()) for table in _TABLES}
        self.numbers = {table: {name: n for n, name in enumerate(self.tables[table])} for table in _TABLES}
        self.events: dict[str, dict[tuple[int, int], str]] = {name: {} for name in self.tables["objects"]}
        self.instance_id, self.tile_id = 100_000, 10_000_000
        self.left = {"pixels": MAX_PIXELS, "instances": MAX_PLACED}
        self.taken: dict[str, str] = {}
        for table, entries in self.tables.items():
            for name, entry in entries.items():
                if not re.fullmatch(_NAME, name):
                    entry.refuse("a name is up to 100 letters, digits and underscores, and starts with no digit")
                if self.taken.setdefault(name, table) != table:
                    entry.refuse(f"one of the {self.taken[name]} has this name already")

    def spend(self, entry: Field, what: str, amount: int) -> None:
        self.left[what] -= amount
        if self.left[what] < 0:
            entry.refuse(f"over the limit of {MAX_PIXELS if what == 'pixels' else MAX_PLACED:,} {what} in a project")
            raise InputError(*entry.problems)

    def named(self, entry: Field, table: str) -> int:
        return entry.choice(self.numbers[table], table.removesuffix("s"))

    def assign_sources(self, sources: dict[str, str], folder: Path) -> tuple[model.Script, ...]:
        """Gives each object its events, and returns the scripts."""
        scripts = []
        known = events_by_name(list(self.events))
        for path in sources:
            match path.removesuffix(".gml").split("/"):
                case ["scripts", name] if name in self.taken:
                    problem = f"one of the {self.taken[name]} has this name already"
                case ["scripts", name] if re.fullmatch(_NAME, name):
                    scripts.append(model.Script(name, path))
                    continue
                case ["objects", name, _] if name not in self.events:
                    problem = f"{PROJECT_FILE} lists no object {name}{suggest(name, self.events)}"
                case ["objects", _, event] if event not in known:
                    problem = f"no event is named {event}{suggest(event, known)}"
                case ["objects", name, event]:
                    self.events[name][known[event]] = path
                    continue
                case _:
                    problem = "code belongs in scripts/NAME.gml or objects/OBJECT/EVENT.gml"
            self.root.problems.append(f"{folder / path}: {problem}")
        return tuple(scripts)

    def picture(self, entry: Field) -> tuple[tuple[int, int], list[bytes]]:
        """The size and frames of a filled rectangle, or of rows of characters."""
        frames = entry["frames"]
        single = [entry["rows"]] if entry["rows"] else []
        drawn = frames.items(MAX_FRAMES) if isinstance(frames.value, list) else single
        if frames and entry["rows"]:
            entry.refuse("give 'rows' or 'frames', not both")
        fill = entry["colour"].colour(_WHITE)
        grids = [frame.rows() for frame in drawn]
        extent = max((len(row) for rows in grids for row in rows), default=16), max(map(len, grids), default=16)
        width, height = size = entry["size"].pair(extent, 1, MAX_SIDE)
        count = len(drawn) or frames.whole(1, 1, MAX_FRAMES)
        self.spend(entry, "pixels", max(width * height, _LEAST_COST) * count)
        if not drawn:
            return size, [_bgra(fill) * (width * height)] * count
        if extent[0] > width or extent[1] > height or max(size) > MAX_SIDE:
            entry.refuse(f"the rows take {extent[0]} by {extent[1]} pixels, more than 'size' or {MAX_SIDE} a side")
            return (0, 0), [b""]
        palette = dict.fromkeys(_EMPTY, _CLEAR) | {key: _bgra(c.colour(fill)) for key, c in entry["colours"].entries()}
        texts = ["".join(row.ljust(width) for row in rows).ljust(width * height) for rows in grids]
        for character in sorted(set().union(*texts) - palette.keys()):
            if entry["colours"] and not entry["colour"]:
                entry.refuse(f"'colours' has no colour for {character!r}")
            palette[character] = _bgra(fill)
        return size, [b"".join(map(palette.__getitem__, text)) for text in texts]

    def sprite(self, name: str, entry: Field) -> model.Sprite:
        entry.allow(*_PICTURE, "frames", "origin", "mask")
        size, frames = self.picture(entry)
        rule = MaskRule(entry["mask"].choice(_SHAPES, "mask shape", _SHAPES["precise"]))
        return make_sprite(name, size, entry["origin"].pair((0, 0)), frames, rule)

    def background(self, name: str, entry: Field) -> model.Background:
        entry.allow(*_PICTURE)
        size, frames = self.picture(entry)
        return model.Background(name, make_image(*size, frames[0]))

    def object(self, name: str, entry: Field) -> model.Object:
        entry.allow("sprite", "solid", "visible", "depth", "persistent", "parent", "mask")
        return model.Object(
            name,
            sprite=self.named(entry["sprite"], "sprites"),
            solid=entry["solid"].flag(False),
            visible=entry["visible"].flag(True),
            depth=entry["depth"].whole(0),
            persistent=entry["persistent"].flag(False),
            parent=self.named(entry["parent"], "objects"),
            mask=self.named(entry["mask"], "sprites"),
            events=dict(sorted(self.events[name].items())),
        )

    def room(self, name: str, entry: Field) -> model.Room:
        entry.allow("size", "speed", "colour", "grid", "legend", "cell", "instances", "views", "layers", "tiles")
        rows, cell = entry["grid"].rows(), entry["cell"].whole(16, 1, MAX_SIDE)
        extent = (max(map(len, rows)) * cell, len(rows) * cell) if rows else (640, 480)
        size = entry["size"].pair(extent, 1, MAX_ROOM_SIDE)
        views = [self.view(view, size) for view in entry["views"].items(_SLOTS)]
        layers = [self.layer(layer) for layer in entry["layers"].items(_SLOTS)]
        return model.Room(
            name,
            *size,
            speed=entry["speed"].whole(30, 1, 9999),
            colour=int.from_bytes(entry["colour"].colour(_BLACK)[:3], "little"),
            clears=True,
            layers=(*layers, *[model.Layer()] * (_SLOTS - len(layers))),
            views_enabled=bool(views),
            views=(*views, *[model.View()] * (_SLOTS - len(views))),
            instances=(*self.grid(entry, rows, cell), *map(self.listed, entry["instances"].items())),
            tiles=tuple(map(self.tile, entry["tiles"].items())),
        )

    def place(self, entry: Field, kind: int, x: int, y: int) -> model.Placed:
        self.spend(entry, "instances", 1)
        self.instance_id += 1
        return model.Placed(x, y, kind, self.instance_id)

    def grid(self, room: Field, rows: list[str], cell: int) -> list[model.Placed]:
        legend: dict[str, list[int]] = {character: [] for character in _EMPTY}
        for character, meaning in room["legend"].entries():
            names = meaning.items() if isinstance(meaning.value, list) else [meaning]
            legend[character] = [self.named(name, "objects") for name in names if name.value]
        for character in sorted(set().union(*rows) - legend.keys()):
            room["grid"].refuse(f"'legend' has no object for {character!r}")
        return [
            self.place(room, kind, column * cell, row * cell)
            for row, characters in enumerate(rows)
            for column, character in enumerate(characters)
            for kind in legend.get(character, ())
        ]

    def listed(self, entry: Field) -> model.Placed:
        if not (isinstance(entry.value, list) and len(entry.value) == 3 and all(entry.value)):
            entry.refuse("an instance is an object and its position, like [oHero, 16, 32]")
            return self.place(entry, -1, 0, 0)
        kind, x, y = entry.items()
        return self.place(entry, self.named(kind, "objects"), x.whole(0), y.whole(0))

    def view(self, entry: Field, room_size: tuple[int, int]) -> model.View:
        entry.allow("at", "size", "port-at", "port-size", "border", "speed", "follows")
        size = entry["size"].pair(room_size, 1, MAX_ROOM_SIDE)
        return model.View(
            True,
            *entry["at"].pair((0, 0)),
            *size,
            *entry["port-at"].pair((0, 0)),
            *entry["port-size"].pair(size, 1, MAX_ROOM_SIDE),
            *entry["border"].pair((32, 32)),
            *entry["speed"].pair((-1, -1)),
            self.named(entry["follows"], "objects"),
        )

    def layer(self, entry: Field) -> model.Layer:
        entry.allow("background", "foreground", "at", "tiled", "speed", "stretch")
        entry.require(["background"])
        tiled = entry["tiled"].flag(True)
        return model.Layer(
            True,
            entry["foreground"].flag(False),
            self.named(entry["background"], "backgrounds"),
            *entry["at"].pair((0, 0)),
            tiled,
            tiled,
            *entry["speed"].pair((0, 0)),
            entry["stretch"].flag(False),
        )

    def tile(self, entry: Field) -> model.Tile:
        entry.allow("background", "at", "from", "size", "depth")
        entry.require(["background", "at"])
        self.tile_id += 1
        return model.Tile(
            *entry["at"].pair((0, 0)),
            self.named(entry["background"], "backgrounds"),
            *entry["from"].pair((0, 0)),
            *entry["size"].pair((16, 16), 1, MAX_SIDE),
            entry["depth"].whole(1_000_000),
            self.tile_id,
        )


def _bgra(rgba: bytes) -> bytes:
    return rgba[2::-1] + rgba[3:]
