"""Searches of the grid for a known object. The first match in its list is the one with the lowest rank.

They are the hottest code in a run, so they repeat the grid's look-up and the box tests of `geometry` in line, and the
compiler calls them directly when a call names its object. An index from -64 to 63 wraps round by itself.
"""

from collections.abc import Iterable
from math import floor

from engine.runtime.geometry import mask_touches
from engine.runtime.grid import Grid
from engine.runtime.instance import Instance
from engine.runtime.kinds import Family


def any_at_point(grid: Grid, family: Family, x: float, y: float) -> bool:
    """By boxes alone. Most queries are only conditions, and can stop at any match."""
    if grid.stale:
        grid.refresh()
    try:
        cell = grid.columns[floor(x * 0.0625)][floor(y * 0.0625)]
    except IndexError:
        cell = grid.cell(x, y)
    if not cell:
        return False
    for one in cell:
        if (
            family.includes[one.number]
            and one.top <= y
            and (y <= one.bottom or y < one.bottom + 1.0)
            and one.left <= x
            and (x <= one.right or x < one.right + 1.0)
            and one.live
        ):
            return True
    return False


def first_at_point(grid: Grid, family: Family, x: float, y: float) -> float:
    """By boxes alone."""
    if grid.stale:
        grid.refresh()
    best = None
    for one in grid.cell(x, y):
        if (
            family.includes[one.number]
            and one.live
            and one.left <= x
            and x < one.right + 1.0
            and one.top <= y
            and y < one.bottom + 1.0
            and (best is None or one.rank < best.rank)
        ):
            best = one
    return -4.0 if best is None else best.id


def first_in_rectangle(
    grid: Grid, family: Family, left: float, top: float, right: float, bottom: float, precise: bool,
    but: Instance | None,
) -> float:  # fmt: skip
    if right < left:
        left, right = right, left
    if bottom < top:
        top, bottom = bottom, top
    if grid.stale:
        grid.refresh()
    near: Iterable[Instance]
    if len(family.members) < 4:
        near = family.members
    elif left == right and bottom - top <= 15.0:  # Most areas are short lines, which touch at most two cells.
        cells, first, last = grid.columns[floor(left * 0.0625) & 63], floor(top * 0.0625), floor(bottom * 0.0625)
        near = cells[first & 63] if first == last else cells[first & 63] + cells[last & 63]
    elif top == bottom and right - left <= 15.0:
        row, first, last = floor(top * 0.0625) & 63, floor(left * 0.0625), floor(right * 0.0625)
        near = grid.columns[first & 63][row]
        if first != last:
            near += grid.columns[last & 63][row]
    else:
        near = grid.near(left, top, right, bottom)
    best = None
    for one in near:
        if (
            family.includes[one.number]
            and right >= one.left
            and bottom >= one.top
            and left < one.right + 1.0
            and top < one.bottom + 1.0
            and one.live
            and one is not but
            and one.mask is not None
            and (best is None or one.rank < best.rank)
            and (
                not precise
                or (one.filled and left <= one.right and top <= one.bottom)
                or mask_touches(one, left, top, right, bottom)
            )
        ):
            best = one
    return -4.0 if best is None else best.id
