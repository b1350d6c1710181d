"""Whether a measured instance that has a mask touches a point, a rectangle, a line or another instance."""

from math import floor

from engine import x87
from engine.runtime.instance import Instance
from engine.runtime.shapes import Box, PlacedMask


def stamp_of(instance: Instance) -> PlacedMask:
    assert instance.mask is not None
    return instance.mask.stamp(instance.image_index, instance.image_xscale, instance.image_yscale, instance.image_angle)


def mask_touches(instance: Instance, left: float, top: float, right: float, bottom: float) -> bool:
    """Whether the mask has a pixel in the rounded rectangle, looking only inside the box."""
    return _has_pixel(
        instance,
        round(left if left > instance.left else instance.left),
        round(top if top > instance.top else instance.top),
        round(right if right < instance.right else instance.right),
        round(bottom if bottom < instance.bottom else instance.bottom),
    )


def _has_pixel(instance: Instance, left: int, top: int, right: int, bottom: int) -> bool:
    x, y, rows = stamp_of(instance)
    x += round(instance.x)
    y += round(instance.y)
    if left < x:
        left = x
    if right < left or bottom < y:
        return False
    bits = (2 << right - left) - 1 << left - x
    for row in rows[top - y if top > y else 0 : bottom - y + 1]:  # noqa: SIM110  A generator is slower.
        if row & bits:
            return True
    return False


def touches_point(instance: Instance, x: float, y: float, precise: bool) -> bool:
    if not (instance.left <= x < instance.right + 1.0 and instance.top <= y < instance.bottom + 1.0):
        return False
    column, row = round(x), round(y)
    return not precise or _has_pixel(instance, column, row, column, row)


def touches_rectangle(instance: Instance, left: float, top: float, right: float, bottom: float, precise: bool) -> bool:
    return (
        left < instance.right + 1.0
        and right >= instance.left
        and top < instance.bottom + 1.0
        and bottom >= instance.top
        and (not precise or mask_touches(instance, left, top, right, bottom))
    )


def touches_line(instance: Instance, x1: float, y1: float, x2: float, y2: float, precise: bool) -> bool:
    """Clips the line to the box's sides, then walks it a pixel at a time along its longer axis."""
    if x2 < x1:
        x1, y1, x2, y2 = x2, y2, x1, y1
    if x1 == x2 or y1 == y2:
        return touches_rectangle(instance, x1, min(y1, y2), x2, max(y1, y2), precise)
    left, top, right, bottom = instance.left, instance.top, instance.right + 1.0, instance.bottom + 1.0
    if x1 >= right or x2 < left:
        return False
    if x1 < left:
        x1, y1 = left, (y2 - y1) * (left - x1) / (x2 - x1) + y1
    if x2 > right:
        x2, y2 = right, (y2 - y1) * (right - x2) / (x2 - x1) + y2
    if max(y1, y2) < top or min(y1, y2) >= bottom:
        return False
    if not precise:
        return True
    x1, y1, x2, y2 = round(x1), round(y1), round(x2), round(y2)
    if x1 == x2 or y1 == y2:
        return touches_line(instance, x1, y1, x2, y2, True)
    mask, turn = instance.mask, x87.sincos_degrees(instance.image_angle)
    assert mask is not None
    stamp_of(instance)  # Refuses a mask that is too large to walk.
    if x2 - x1 >= abs(y2 - y1):
        points = _walk(x1, y1, x2, y2, left, right)
    else:
        points = [(x, y) for y, x in _walk(y1, x1, y2, x2, top, bottom)]
    frame, at_x, at_y = floor(instance.image_index) % len(mask.upright), round(instance.x), round(instance.y)
    return any(
        mask.covers(frame, x - at_x, y - at_y, instance.image_xscale, instance.image_yscale, turn) for x, y in points
    )


def _walk(a1: float, b1: float, a2: float, b2: float, low: float, high: float) -> list[tuple[float, float]]:
    """The line's points at each whole `a` from `low` up to, but not including, `high`."""
    if a2 < a1:
        a1, b1, a2, b2 = a2, b2, a1, b1
    slope = (b2 - b1) / (a2 - a1)
    return [(a, (a - a1) * slope + b1) for a in range(int(max(a1, low)), int(min(a2 + 1, high)))]


def overlaps_at(one: Instance, x: float, y: float, box: Box, other: Instance) -> bool:
    """Whether `one`, if it stood at (x, y) where its box is `box`, would share a pixel with `other`."""
    left, top, right, bottom = box
    if right < other.left or other.right < left or bottom < other.top or other.bottom < top:
        return False
    one_x, one_y, one_rows = stamp_of(one)
    other_x, other_y, other_rows = stamp_of(other)
    one_x, one_y = one_x + round(x), one_y + round(y)
    other_x, other_y = other_x + round(other.x), other_y + round(other.y)
    first, last = int(max(left, other.left, one_x, other_x)), int(min(right, other.right))
    if last < first:
        return False
    bits, one_shift, other_shift = (2 << last - first) - 1, first - one_x, first - other_x
    start = int(max(top, other.top, one_y, other_y))
    stop = int(min(bottom + 1.0, other.bottom + 1.0, one_y + len(one_rows), other_y + len(other_rows)))
    for row in range(start, stop):
        if one_rows[row - one_y] >> one_shift & other_rows[row - other_y] >> other_shift & bits:
            return True
    return False


def overlap(one: Instance, other: Instance) -> bool:
    """Either may lack a mask."""
    if one.right < other.left or other.right < one.left or one.bottom < other.top or other.bottom < one.top:
        return False
    if one is other or one.mask is None or other.mask is None:
        return False
    return overlaps_at(one, one.x, one.y, (one.left, one.top, one.right, one.bottom), other)
