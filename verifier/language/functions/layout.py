"""Functions of a level's layout. A claim that uses one is pictured with the whole level."""

from collections import deque
from typing import Any

from engine import GMLError
from verifier.language.experiment import Value
from verifier.language.gml import NOONE, real
from verifier.language.registry import LAYOUT, Argument
from verifier.language.scope import Scope

MAX_TILES = 100_000


@LAYOUT.function()
def at(scope: Scope, me: Any, x: Argument, y: Argument, things: Argument) -> Value:
    """The id of the one at that point, or `noone`."""
    across, down = real(x), real(y)
    for instance in scope.instances(things):
        left, top, right, bottom = scope.game.box(instance)
        if left <= across < right + 1 and top <= down < bottom + 1:
            return float(instance.id)
    return NOONE


@LAYOUT.function()
def tiles(
    scope: Scope,
    me: Any,
    x: Argument,
    y: Argument,
    columns: Argument,
    rows: Argument,
    letter: Argument,
    things: Argument,
    *more: Argument,
) -> Value:
    """A grid with a letter for each object and `.` for none, its rows joined with `/`. More pairs of a letter and an
    object may follow."""
    if len(more) % 2:
        raise GMLError("tiles() takes x, y, columns, rows, then a letter and an object for each kind of tile")
    left, top = int(real(x)) // scope.tile, int(real(y)) // scope.tile
    width, height = int(real(columns)), int(real(rows))
    if not (width > 0 and 0 < width * height <= MAX_TILES):
        raise GMLError(f"tiles() gives from 1 to {MAX_TILES:,} tiles")
    scope.spend(width * height)
    pairs = [(letter, things), *zip(more[::2], more[1::2], strict=True)]
    legend = [(str(sign), _cells(scope, kind)) for sign, kind in pairs]
    return "/".join(
        "".join(
            next((sign for sign, cells in legend if (column, row) in cells), ".")
            for column in range(left, left + width)
        )
        for row in range(top, top + height)
    )


@LAYOUT.function()
def reaches(
    scope: Scope, me: Any, x1: Argument, y1: Argument, x2: Argument, y2: Argument, things: Argument, *more: Argument
) -> Value:
    """Whether open tiles join two points, with those things in the way."""
    start, goal = ((int(real(x) // scope.tile), int(real(y) // scope.tile)) for x, y in ((x1, y1), (x2, y2)))
    closed = set().union(*(_cells(scope, kind) for kind in (things, *more)))
    columns, rows = zip(start, goal, *closed, strict=True)
    across, down = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    if len(across) * len(down) > MAX_TILES:
        raise GMLError(f"reaches() searches at most {MAX_TILES:,} tiles")
    scope.spend(len(across) * len(down))
    waiting = deque([start])
    while waiting:
        x, y = cell = waiting.popleft()
        if cell not in closed and x in across and y in down:
            if cell == goal:
                return 1.0
            closed.add(cell)
            waiting += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return 0.0


def _cells(scope: Scope, things: Value) -> set[tuple[int, int]]:
    """The tiles whose centres are covered; an instance too small for that counts in the tile of its own centre."""
    cells: set[tuple[int, int]] = set()
    size, half = scope.tile, scope.tile // 2
    for instance in scope.instances(things):
        left, top, right, bottom = map(int, scope.game.box(instance))
        across = range(-((half - left) // size), (right - half) // size + 1) or [(left + right) // 2 // size]
        down = range(-((half - top) // size), (bottom - half) // size + 1) or [(top + bottom) // 2 // size]
        if len(across) * len(down) <= MAX_TILES:
            scope.spend(len(across) * len(down))
            cells.update((column, row) for column in across for row in down)
    return cells
