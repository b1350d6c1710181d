"""A sprite as collisions see it: its box, and its masks as they lie in the room."""

from math import floor
from typing import NamedTuple

from engine import x87
from engine.project.model import Sprite
from engine.runtime.limits import MAX_MASK_AREA, exceeded
from engine.runtime.values import ROUNDER

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, inclusive."""

_MARGIN = 3
"""How far a scaled or rotated mask is worked out beyond its box, which shifts with a fractional position."""
_MAX_STAMPS = 500


class PlacedMask(NamedTuple):
    """Rows of bits, and where the first bit of the first row lies relative to the instance's rounded position."""

    left: int
    top: int
    rows: tuple[int, ...]


class Shape:
    """`outline` is the box relative to the origin, one past the last pixel, and whether every frame fills it."""

    __slots__ = ("_stamps", "frames", "name", "outline", "sprite", "upright")

    def __init__(self, sprite: Sprite) -> None:
        self.sprite, self.name, self.frames = sprite, sprite.name, float(len(sprite.frames))
        left, top, right, bottom = sprite.box
        x, y = sprite.origin_x, sprite.origin_y
        full = ((1 << max(0, right - left + 1)) - 1 << max(0, left),) * (bottom - top + 1)
        filled = bool(sprite.masks and full and full[0]) and all(m.rows[top : bottom + 1] == full for m in sprite.masks)
        self.outline = (float(left - x), float(top - y), float(right - x + 1), float(bottom - y + 1), filled)
        self.upright = [PlacedMask(-x, -y, mask.rows) for mask in sprite.masks] or [PlacedMask(-x, -y, ())]
        self._stamps: dict[tuple[int, float, float, float], PlacedMask] = {}

    def box(self, x: float, y: float, xscale: float, yscale: float, angle: float) -> Box:
        left, top, right, bottom, _ = self.outline
        if angle:
            sine, cosine = x87.sincos_degrees(angle)
            across, down = (left * xscale, right * xscale - 1), (top * yscale, bottom * yscale - 1)
            cx, sx, cy, sy = (sorted((k * a, k * b)) for a, b in (across, down) for k in (cosine, sine))
            left, right = cx[0] + x + sy[0], cx[1] + x + sy[1]
            top, bottom = cy[0] + y - sx[1], cy[1] + y - sx[0]
        else:
            left, right = left * xscale + x, right * xscale + x - 1
            top, bottom = top * yscale + y, bottom * yscale + y - 1
            if left > right:
                left, right = right, left
            if top > bottom:
                top, bottom = bottom, top
        return left + ROUNDER - ROUNDER, top + ROUNDER - ROUNDER, right + ROUNDER - ROUNDER, bottom + ROUNDER - ROUNDER

    def stamp(self, image_index: float, xscale: float, yscale: float, angle: float) -> PlacedMask:
        frame = floor(image_index) % len(self.upright)
        if xscale == 1.0 and yscale == 1.0 and not angle:
            return self.upright[frame]
        key = frame, xscale, yscale, angle
        if key not in self._stamps:
            if len(self._stamps) >= _MAX_STAMPS:
                self._stamps.clear()
            self._stamps[key] = self._transform(*key)
        return self._stamps[key]

    def covers(self, frame: int, dx: float, dy: float, xscale: float, yscale: float, turn: tuple[float, float]) -> bool:
        """Whether the mask holds the point that lies (dx, dy) from the instance. `turn` is a sine and a cosine."""
        if not xscale or not yscale:
            return False
        sine, cosine = turn
        rows = self.upright[frame].rows
        x = floor(self.sprite.origin_x + (dx * cosine - dy * sine) / xscale)
        y = floor(self.sprite.origin_y + (dx * sine + dy * cosine) / yscale)
        return x >= 0 and 0 <= y < len(rows) and rows[y] >> x & 1 == 1

    def _transform(self, frame: int, xscale: float, yscale: float, angle: float) -> PlacedMask:
        left, top, right, bottom = map(int, self.box(0.0, 0.0, xscale, yscale, angle))
        if (right - left + 2 * _MARGIN) * (bottom - top + 2 * _MARGIN) > MAX_MASK_AREA:
            exceeded(MAX_MASK_AREA, f"pixels in the scaled mask of {self.name}")
        across, down = range(left - _MARGIN, right + _MARGIN + 1), range(top - _MARGIN, bottom + _MARGIN + 1)
        turn = x87.sincos_degrees(angle)
        rows = (
            int("".join("01"[self.covers(frame, x, y, xscale, yscale, turn)] for x in reversed(across)), 2)
            for y in down
        )
        return PlacedMask(across[0], down[0], tuple(rows))
