"""A grid of the game's editor tiles, and the level file that it becomes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Template

from engine import InputError, suggest

Variables = Mapping[str, float | str]


@dataclass(frozen=True, slots=True)
class LevelFormat:
    """How the game loads a level. `opening` is a replay's text; it does not read the file before frame `swap`."""

    path: str
    columns: int
    rows: int
    fill: str
    entrance: str
    codes: dict[str, str]
    line_end: str
    footer: str
    stocks: dict[str, int]
    most_stock: int
    opening: str
    swap: int


@dataclass(frozen=True, slots=True)
class Level:
    """The values of `tiles`, `stocks` and the two kinds of repeat may be names of the scene's variables."""

    format: LevelFormat
    grid: tuple[str, ...]
    tiles: dict[str, str] = field(default_factory=dict)
    stocks: dict[str, str] = field(default_factory=dict)
    repeated_columns: dict[str, str] = field(default_factory=dict)
    repeated_rows: dict[str, str] = field(default_factory=dict)

    @property
    def variables(self) -> set[str]:
        """The names that it looks for among the scene's variables. One character in `tiles` is always a tile."""
        counts = (*self.stocks.values(), *self.repeated_columns.values(), *self.repeated_rows.values())
        return {*(text for text in self.tiles.values() if len(text) > 1), *counts}

    def file(self, variables: Variables) -> str:
        """The text of the level file. Raises InputError for a level that the game could not load as it is drawn."""
        form, rows = self.format, self._rows(variables)
        if len(rows) > form.rows or max(map(len, rows), default=0) > form.columns:
            size = f"{max(map(len, rows))} by {len(rows)}"
            raise InputError(f"the level is {size} tiles, and the game's are at most {form.columns} by {form.rows}")
        if not any(form.entrance in row for row in rows):
            raise InputError(f"the level has no entrance; put `{form.entrance}` where the player starts")
        stocks = form.stocks | {name: _count(text, variables, form.most_stock) for name, text in self.stocks.items()}
        lines = [row.ljust(form.columns, form.fill) for row in rows + [""] * (form.rows - len(rows))]
        return form.line_end.join(lines + Template(form.footer).substitute(stocks).splitlines())

    def _rows(self, variables: Variables) -> list[str]:
        form = self.format
        codes = {code: code for code in form.codes} | dict.fromkeys(
            self.repeated_columns | self.repeated_rows, form.fill
        )
        codes |= {character: self._code(text, variables) for character, text in self.tiles.items()}
        widths = [1] * max(map(len, self.grid))
        heights = [1] * len(self.grid)
        for y, row in enumerate(self.grid):
            for x, character in enumerate(row):
                if character not in codes:
                    raise InputError(
                        f"unknown tile {character!r} in row {y + 1}, column {x + 1} of the level; "
                        f"say in `tiles` what it stands for, or use `{form.fill}` for empty space"
                    )
                if character in self.repeated_columns:
                    widths[x] = _count(self.repeated_columns[character], variables, form.columns)
                if character in self.repeated_rows:
                    heights[y] = _count(self.repeated_rows[character], variables, form.rows)
        rows = ["".join(codes[character] * widths[x] for x, character in enumerate(row)) for row in self.grid]
        return [row for row, height in zip(rows, heights, strict=True) for _ in range(height)]

    def _code(self, text: str, variables: Variables) -> str:
        value = variables.get(text, text) if len(text) > 1 else text
        tile, codes = value if isinstance(value, str) else f"{value:g}", self.format.codes
        if tile in codes:
            return tile
        if code := next((code for code, name in codes.items() if name == tile), ""):
            return code
        hint = suggest(tile, [*codes.values(), *variables]) if len(tile) > 1 else ""
        raise InputError(f"unknown tile {tile[:60]!r} in `tiles`{hint}")


def _count(text: str, variables: Variables, most: int) -> int:
    value = float(text) if text.isascii() and text.isdecimal() else variables.get(text)
    if value is None:
        raise InputError(f"`{text[:60]}` is neither a whole number nor a variable{suggest(text, variables)}")
    if isinstance(value, str) or value % 1 or not 0 <= value <= most:
        found = "" if text.isdecimal() else f", and is {value if isinstance(value, str) else format(value, 'g')}"
        raise InputError(f"`{text[:60]}` must be a whole number from 0 to {most}{found}")
    return int(value)
