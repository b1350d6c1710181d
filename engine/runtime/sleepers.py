"""Finds the deactivated instances in a region without going through them all.

Games ask about nearly the same few regions on every frame, and what sleeps seldom moves. So the sleepers in and
around each recent region are kept, and only those that have been deactivated since are looked at anew.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.runtime.grid import Grid
from engine.runtime.instance import Instance
from engine.runtime.shapes import Box

_MARGIN = 32.0
_KEPT = 4


@dataclass(slots=True)
class _Surroundings:
    """`found` has every sleeper up to `rank` that touches `area`, in order, and some that have woken since."""

    area: Box
    found: list[Instance]
    rank: int


class Sleepers:
    __slots__ = ("_grid", "_recent")

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._recent: list[_Surroundings] = []

    def forget(self) -> None:
        self._recent.clear()
        self._grid.disturbed = False

    def within(self, asleep: dict[Instance, None], region: Box) -> list[Instance]:
        """In the order of `asleep`, which is that of rank. The grid must be fresh."""
        if self._grid.disturbed:
            self.forget()
        left, top, right, bottom = region
        for known in self._recent:
            area = known.area
            if area[0] <= left and area[1] <= top and right <= area[2] and bottom <= area[3]:
                break
        else:
            known = _Surroundings((left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN), [], -1)
            self._recent = [known, *self._recent[: _KEPT - 1]]
        rank, since = known.rank, []
        for one in reversed(asleep):
            if one.rank <= rank:
                break
            since.append(one)
        found = known.found = [one for one in known.found if one.asleep and one.rank <= rank]
        if since:
            known.rank = since[0].rank
            found += touching(reversed(since), known.area)
        return touching(found, region)


def touching(pool: Iterable[Instance], region: Box) -> list[Instance]:
    left, top, right, bottom = region
    return [one for one in pool if top <= one.bottom and bottom >= one.top and left <= one.right and right >= one.left]
