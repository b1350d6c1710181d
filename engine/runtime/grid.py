"""The collision index: which instances' boxes touch each 16-pixel cell of the room."""

from collections.abc import Iterable
from math import floor

from engine.runtime.instance import Cells, Instance
from engine.runtime.values import ROUNDER

Cell = tuple[Instance, ...]

SIDE = 64
"""The grid wraps round after this many cells, so any position has a cell. Hot paths spell it `& 63`, and the
division by 16 `* 0.0625`."""
_EMPTY: list[Cell] = [()] * SIDE


class Grid:
    """Whatever changes a box puts the instance in `stale`; whoever reads boxes calls `refresh` first.

    `refresh` passes what it measured on to `changed`, from which the frame learns what has moved. `disturbed` says
    that it has measured a deactivated instance.
    """

    __slots__ = ("changed", "columns", "disturbed", "stale")

    def __init__(self) -> None:
        self.columns = [_EMPTY.copy() for _ in range(SIDE)]
        self.stale: list[Instance] = []
        self.changed: set[Instance] = set()
        self.disturbed = False

    def clear(self) -> None:
        for column in self.columns:
            column[:] = _EMPTY
        self.stale.clear()
        self.changed.clear()

    def touch(self, instance: Instance) -> None:
        if instance.measured:
            instance.measured = False
            self.stale.append(instance)

    def place(self, instance: Instance, x: float, y: float) -> None:
        instance.x, instance.y = x, y
        self.touch(instance)

    def refresh(self) -> None:
        """Hot: the box of an instance that is neither scaled nor turned is worked out in line."""
        for instance in self.stale:
            self.changed.add(instance)
            instance.measured = True
            if instance.asleep:
                self.disturbed = True
            x, y, mask = instance.x, instance.y, instance.mask
            if mask is None:
                # Region tests use the position; nothing else finds it.
                instance.left = instance.right = x
                instance.top = instance.bottom = y
                instance.filled = False
                self._unfile(instance)
                continue
            left, top, right, bottom, filled = mask.outline
            if (
                instance.image_xscale == 1.0
                and instance.image_yscale == 1.0
                and instance.image_angle == 0.0
                and x + ROUNDER - ROUNDER == x
                and y + ROUNDER - ROUNDER == y
                and left < right
                and top < bottom
            ):
                instance.left = left = left + x
                instance.top = top = top + y
                instance.right = right = right + x - 1.0
                instance.bottom = bottom = bottom + y - 1.0
                instance.filled = filled
            else:
                box = mask.box(x, y, instance.image_xscale, instance.image_yscale, instance.image_angle)
                instance.left, instance.top, instance.right, instance.bottom = left, top, right, bottom = box
                instance.filled = False
            cells = floor(left * 0.0625), floor(top * 0.0625), floor(right * 0.0625), floor(bottom * 0.0625)
            if instance.cells is None:
                self.file(instance, cells)
            elif cells != instance.cells:
                self._unfile(instance)
                self.file(instance, cells)
        self.stale.clear()

    def file(self, instance: Instance, cells: Cells) -> None:
        first_column, first_row, last_column, last_row = instance.cells = cells
        if first_column == last_column and first_row == last_row:
            self.columns[first_column & 63][first_row & 63] += (instance,)
        else:
            rows = _span(first_row, last_row)
            for column in _span(first_column, last_column):
                for row in rows:
                    self.columns[column][row] += (instance,)

    def remove(self, instance: Instance) -> None:
        """For good: it stays unmeasured, so nothing puts it back. The grid must be fresh."""
        self._unfile(instance)
        instance.measured = False
        self.changed.discard(instance)

    def cell(self, x: float, y: float) -> Cell:
        return self.columns[floor(x * 0.0625) & 63][floor(y * 0.0625) & 63]

    def near(self, left: float, top: float, right: float, bottom: float) -> Iterable[Instance]:
        """At least the instances whose boxes touch an area, some of them more than once."""
        column, row = floor(left * 0.0625), floor(top * 0.0625)
        across, down = floor(right * 0.0625) - column, floor(bottom * 0.0625) - row
        if across > 1 or down > 1:
            rows = _span(row, row + down)
            many: list[Instance] = []  # A comprehension would slow the whole method, by sharing its variables.
            for x in _span(column, column + across):
                for y in rows:
                    many += self.columns[x][y]
            return many
        cells = self.columns[column & 63]
        found = cells[row & 63] + cells[row + 1 & 63] if down else cells[row & 63]
        if across:
            cells = self.columns[column + 1 & 63]
            found += cells[row & 63] + cells[row + 1 & 63] if down else cells[row & 63]
        return found

    def _unfile(self, instance: Instance) -> None:
        if instance.cells is None:
            return
        first_column, first_row, last_column, last_row = instance.cells
        instance.cells = None
        for column in _span(first_column, last_column):
            cells = self.columns[column]
            for row in _span(first_row, last_row):
                cell = cells[row]
                at = cell.index(instance)
                cells[row] = cell[:at] + cell[at + 1 :]


def _span(first: int, last: int) -> Iterable[int]:
    if first == last:
        return (first & 63,)
    if first + 1 == last:
        return first & 63, last & 63
    return [cell & 63 for cell in range(first, min(last + 1, first + SIDE))]
