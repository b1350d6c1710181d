"""Reads `replays/routes/`: what a search needs to know about a game, and the routes that it can look for."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from engine import InputError, suggest
from verifier.port.witnesses import BeginsSpec
from verifier.support.document import ValidatedFile, read_document
from verifier.support.models import FORMAT, Model, Name, Scalar, Slug

FOLDER = "routes"
MOVE = r"^((?:\w+ +)*?)(\d{1,4})(?: +until +(.+))?$"
Moves = list[Annotated[str, StringConstraints(pattern=MOVE)]]
"""Each is `KEY... FRAMES`, or `KEY... FRAMES until CONDITION`."""
Cost = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class MacroSpec(Model):
    """Moves that the search plays as one."""

    keys: Moves = Field(min_length=1)
    when: Scalar = "true"
    towards: tuple[int, int] = Field((0, 0), description="the tiles, right and down, that it is likely to go")
    cost: float = Field(0, allow_inf_nan=False, description="in tiles; a dearer macro is tried later")


class MapSpec(Model):
    """What a way through a level costs, in tiles walked."""

    solid: str
    ladders: list[str] = []
    costs: dict[str, Cost] = Field({}, description="of entering a tile that holds the object")
    jump: int = Field(0, ge=0, le=100, description="the tiles that the player can rise with no ladder")
    climb: Cost = Field(1, description="of each tile above that")
    air: Cost = Field(1, description="of a tile sideways with nothing under it")


class LegSpec(Model):
    """Fixed `keys`, or a search for the way `to` an object `until` a condition holds."""

    keys: Moves = []
    waits: int = Field(1, ge=1, le=1_000, description="how many different waits to try before the keys")
    draws: int = Field(1, ge=1, le=1_000, description="frames with a random draw, by which each wait is longer")
    to: str = ""
    where: Scalar = Field("true", description="which instances of `to` count")
    until: Scalar = ""
    lost: Scalar = "false"


class RouteSpec(Model):
    """Legs, played one after another from the boot, or from where another replay's keys have led."""

    about: str = ""
    begins: BeginsSpec | None = None
    legs: list[Slug] = []
    most: int = Field(default=1_000, ge=1, description="replays that each process gives")


class WindowSpec(Model):
    """Frames on which claims are tried: they open `before` frames before `from` comes true, and last `until`."""

    from_: Scalar
    for_: str = Field("", description="it is tried only on claims that have a `witness` condition of this name")
    with_: dict[Name, Scalar] = Field({}, description="the scenes' variables, read as `from` comes true")
    before: int = Field(0, ge=-1)
    until: Scalar = "true"
    after: int = Field(0, ge=0, description="frames more, once `until` holds")


class RouteFile(Model):
    """Conditions are plain GML, run as the player."""

    format: int = FORMAT
    player: str
    boot: str = Field("", description="a replay's lines that say how the game starts, such as its high scores")
    lost: Scalar = "false"
    stocks: dict[str, Cost] = Field({}, description="what one of each is worth, in tiles")
    map: MapSpec
    settle: Moves = Field([], description="played after each macro")
    macros: dict[Slug, MacroSpec] = Field(min_length=1)
    legs: dict[Slug, LegSpec]
    routes: dict[Slug, RouteSpec]
    windows: list[WindowSpec] = Field(min_length=1)


def read_route(scene_folders: Iterable[Path], name: str | None) -> ValidatedFile[RouteFile]:
    """The first file that has the route; with no name, the first of all."""
    known: list[str] = []
    for path in (path for folder in scene_folders for path in sorted((folder / FOLDER).glob("*.yaml"))):
        document = read_document(path, RouteFile)
        if name is None:
            return document
        if name in document.model.routes:
            _check_legs(document, name)
            return document
        known += document.model.routes
    if name is None:
        raise InputError(f"no file in replays/{FOLDER}/ says on which windows of a replay to try the claims")
    raise InputError(f"no route `{name[:100]}` in replays/{FOLDER}/{suggest(name, known)}")


def _check_legs(document: ValidatedFile[RouteFile], route: str) -> None:
    legs = document.model.legs
    for name in document.model.routes[route].legs:
        if name not in legs:
            raise InputError(f"{document.at('routes', route, 'legs')}: no leg `{name}`{suggest(name, legs)}")
        if not bool(legs[name].to) == bool(legs[name].until) != bool(legs[name].keys):
            raise InputError(f"{document.at('legs', name)}: a leg has either `keys`, or `to` and `until`")
