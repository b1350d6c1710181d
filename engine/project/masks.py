"""Makes a sprite, with its collision masks, from its pixels."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from engine.project.model import Image, Mask, Sprite

SHAPES = PRECISE, RECTANGLE, DISK, DIAMOND = range(4)

Box = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class MaskRule:
    """The editor's mask settings. Without a `box`, it is the tight one around the solid pixels."""

    shape: int = PRECISE
    tolerance: int = 0
    separate: bool = True
    box: Box | None = None


def make_image(width: int, height: int, pixels: bytes) -> Image:
    return Image(width, height, zlib.compress(pixels, 1))


def make_sprite(
    name: str, size: tuple[int, int], origin: tuple[int, int], frames: Sequence[bytes], rule: MaskRule
) -> Sprite:
    width, height = size
    digits = bytes(b"01"[alpha > rule.tolerance] for alpha in range(256))
    solid = []
    for pixels in frames:
        bits = pixels[3::4].translate(digits)
        solid.append([int(bits[y * width : (y + 1) * width][::-1] or b"0", 2) for y in range(height)])
    if rule.separate or not frames:
        masks = [_mask(rows, width, rule) for rows in solid]
    else:
        masks = [_mask([reduce(or_, rows) for rows in zip(*solid, strict=True)], width, rule)] * len(frames)
    box = (
        min((mask.left for mask in masks), default=0),
        min((mask.top for mask in masks), default=0),
        max((mask.right for mask in masks), default=0),
        max((mask.bottom for mask in masks), default=0),
    )
    images = tuple(make_image(width, height, pixels) for pixels in frames)
    return Sprite(name, width, height, *origin, images, tuple(masks), box)


def _mask(rows: list[int], width: int, rule: MaskRule) -> Mask:
    left, top, right, bottom = box = rule.box or _tight_box(rows, width)
    shaped = [0] * len(rows)
    for y in range(max(top, 0), min(bottom + 1, len(rows))):
        first, last = _span(rule.shape, box, y)
        first, last = max(first, 0), min(last, width - 1)
        if first <= last:
            span = (2 << last) - (1 << first)
            shaped[y] = span & rows[y] if rule.shape == PRECISE else span
    return Mask(left, top, right, bottom, tuple(shaped))


def _tight_box(rows: list[int], width: int) -> Box:
    filled = [y for y, row in enumerate(rows) if row]
    if not filled:
        return width - 1, len(rows) - 1, 0, 0
    columns = reduce(or_, rows)
    return (columns & -columns).bit_length() - 1, filled[0], columns.bit_length() - 1, filled[-1]


def _span(shape: int, box: Box, y: int) -> tuple[int, int]:
    """The first and last column of a shape in row `y` of its box."""
    left, top, right, bottom = box
    if shape not in (DISK, DIAMOND):
        return left, right
    off_centre = abs(2 * y - top - bottom) / (bottom - top + 1)
    reach = ((1 - off_centre**2) ** 0.5 if shape == DISK else 1 - off_centre) * (right - left + 1) / 2
    first = int(((left + right) / 2 - reach) // 1) + 1
    return first, left + right - first
