"""Reads the profile's `levels` file, and makes a scene's level by it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from engine import InputError, parse_button, parse_replay, suggest
from verifier.claims.keys import Keys
from verifier.claims.schema import SceneSpec
from verifier.language.level import Level, LevelFormat
from verifier.support.document import read_document
from verifier.support.models import FORMAT, Model, Name

Code = Annotated[str, StringConstraints(pattern=r"^[!-~]$")]
_LINE_ENDS = {"crlf": "\r\n", "lf": "\n"}


class LevelFileSpec(Model):
    path: str = Field(pattern=r"^([\w-]+/)*[\w-]+(\.\w+)?$")
    columns: int = Field(gt=0, le=1_000)
    rows: int = Field(gt=0, le=1_000)
    fill: Code
    entrance: Code
    tiles: dict[Code, str]
    line_end: Literal["crlf", "lf"] = "crlf"
    footer: str = ""
    stocks: dict[Name, int] = Field({})
    most_stock: int = 99
    opening: str
    swap: int = Field(ge=0)


class LevelsSpec(Model):
    format: int = FORMAT
    level: LevelFileSpec | None = None
    actions: dict[Name, str] = Field({})
    moves: dict[Name, str] = Field({})


@dataclass(frozen=True, slots=True)
class Levels:
    """A game's level format and key names. A game with neither can still have keys, by the buttons' own names."""

    format: LevelFormat | None = None
    keys: Keys = field(default_factory=lambda: Keys({}, {}))

    def level(self, spec: SceneSpec, earlier: Level | None) -> Level | None:
        """The scene's own level or the one that it goes on from, with its `tiles`, `stocks` and `repeat`."""
        level = self._drawn(spec.level) if spec.level else earlier
        if level is None:
            if spec.tiles or spec.stocks or spec.repeat:
                raise InputError("`tiles`, `stocks` and `repeat` go with a `level`, or a scene that has one")
            return None
        drawn = set("".join(level.grid))
        for key, characters in ("tiles", spec.tiles), ("repeat", spec.repeat):
            if absent := sorted(characters.keys() - drawn):
                raise InputError(f"`{key}` has {absent[0][:60]!r}, which is not a character of the level")
        if unknown := sorted(spec.stocks.keys() - level.format.stocks.keys()):
            raise InputError(f"a level has no stock `{unknown[0]}`{suggest(unknown[0], level.format.stocks)}")
        repeats = {"columns": dict(level.repeated_columns), "rows": dict(level.repeated_rows)}
        for character, text in spec.repeat.items():
            count, _, way = text.partition(" ")
            if (way or "columns") not in repeats:
                raise InputError(f"`repeat` takes a count, such as `gap`, `3 columns` or `gap rows`, not `{text[:60]}`")
            repeats[way or "columns"][character] = count
        return replace(
            level,
            tiles=level.tiles | spec.tiles,
            stocks=level.stocks | spec.stocks,
            repeated_columns=repeats["columns"],
            repeated_rows=repeats["rows"],
        )

    def _drawn(self, text: str) -> Level:
        if self.format is None:
            raise InputError("this game has no levels: its profile needs `levels`, a file that says how one is loaded")
        grid = tuple(row.rstrip() for row in text.rstrip().lstrip("\r\n").splitlines())
        if not grid:
            raise InputError("the level is empty")
        return Level(self.format, grid)


def read_levels(path: Path | None) -> Levels:
    if path is None:
        return Levels()
    document = read_document(path, LevelsSpec)
    spec, key = document.model, "actions"
    try:
        for button in spec.actions.values():
            parse_button(button)
        key = "moves"
        keys = Keys(spec.actions, spec.moves)
        key = "level"
        return Levels(_format(spec.level) if spec.level else None, keys)
    except InputError as error:
        raise InputError(*(f"{document.at(key)}: {problem}" for problem in error.problems)) from None


def _format(spec: LevelFileSpec) -> LevelFormat:
    footer, opening = Template(spec.footer), parse_replay(spec.opening, "opening")
    if not footer.is_valid() or set(footer.get_identifiers()) != spec.stocks.keys():
        raise InputError("`footer` must have `$NAME` for each of `stocks`, and no other `$`")
    if not {spec.fill, spec.entrance} <= spec.tiles.keys():
        raise InputError("`fill` and `entrance` must be among `tiles`")
    if spec.swap >= opening.frames or max(opening.events, default=0) > opening.frames:
        raise InputError("`opening` must play the `swap` frame, and have no event later than just after its last frame")
    changed: dict[str, Any] = {"codes": spec.tiles, "line_end": _LINE_ENDS[spec.line_end]}
    return LevelFormat(**spec.model_dump(exclude={"tiles"}) | changed)
