"""Collision queries and distances. A query gives the first match in the target's list, which is the lowest rank."""

from collections.abc import Callable, Collection, Iterable
from math import hypot, sqrt

from engine.builtins.registry import query
from engine.runtime.geometry import overlaps_at, touches_line, touches_point, touches_rectangle
from engine.runtime.instance import Instance
from engine.runtime.kinds import Family
from engine.runtime.population import BY_RANK
from engine.runtime.searches import first_at_point, first_in_rectangle
from engine.runtime.values import NOONE
from engine.runtime.world import World

_FEW = 4
"""Going through no more instances than this is not counted as work."""
FARTHEST = 1e6


def first_on_line(
    world: World, family: Family, x1: float, y1: float, x2: float, y2: float, precise: bool, but: Instance | None
) -> float:
    if x1 == x2 or y1 == y2:
        return first_in_rectangle(world.grid, family, x1, y1, x2, y2, precise, but)
    near = _near(world, family, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    return _first(near, but, lambda one: touches_line(one, x1, y1, x2, y2, precise))


def _near(world: World, family: Family, left: float, top: float, right: float, bottom: float) -> list[Instance]:
    """The family's live instances that may touch an area, in list order."""
    found: list[Instance] = []
    if family.members:
        if world.grid.stale:
            world.grid.refresh()
        for one in world.grid.near(left, top, right, bottom):
            if family.includes[one.number] and one.live:
                found.append(one)
        if len(found) > 1:
            found = sorted(set(found), key=BY_RANK)
    return found


def _scan(world: World, me: Instance, other: Instance, target: float) -> list[Instance]:
    """The instances of a target that is not an object."""
    world.grid.refresh()
    return [one for one in world.population.targets(target, me, other) if one.measured and one.mask is not None]


def _first(candidates: Iterable[Instance], but: Instance | None, test: Callable[[Instance], bool]) -> float:
    for one in candidates:
        if one is not but and test(one):
            return one.id
    return NOONE


@query
def collision_point(
    world: World, me: Instance, other: Instance, x: float, y: float, target: float, precise: float, notme: float
) -> float:
    family = world.population.families.get(target)
    if family and precise < 0.5 and notme < 0.5:
        return first_at_point(world.grid, family, x, y)
    near = _near(world, family, x, y, x, y) if family else _scan(world, me, other, target)
    if not near:
        return NOONE
    return _first(near, me if notme >= 0.5 else None, lambda one: touches_point(one, x, y, precise >= 0.5))


@query
def collision_rectangle(
    world: World, me: Instance, other: Instance, x1: float, y1: float, x2: float, y2: float, target: float,
    precise: float, notme: float,
) -> float:  # fmt: skip
    family, but = world.population.families.get(target), me if notme >= 0.5 else None
    if family:
        return first_in_rectangle(world.grid, family, x1, y1, x2, y2, precise >= 0.5, but)
    area = min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
    return _first(_scan(world, me, other, target), but, lambda one: touches_rectangle(one, *area, precise >= 0.5))


@query
def collision_line(
    world: World, me: Instance, other: Instance, x1: float, y1: float, x2: float, y2: float, target: float,
    precise: float, notme: float,
) -> float:  # fmt: skip
    family, but = world.population.families.get(target), me if notme >= 0.5 else None
    if family:
        return first_on_line(world, family, x1, y1, x2, y2, precise >= 0.5, but)
    return _first(_scan(world, me, other, target), but, lambda one: touches_line(one, x1, y1, x2, y2, precise >= 0.5))


@query
def instance_position(world: World, me: Instance, other: Instance, x: float, y: float, target: float) -> float:
    return collision_point(world, me, other, x, y, target, 1.0, 0.0)


@query
def position_meeting(world: World, me: Instance, other: Instance, x: float, y: float, target: float) -> float:
    return float(instance_position(world, me, other, x, y, target) != NOONE)


@query
def instance_place(world: World, me: Instance, other: Instance, x: float, y: float, target: float) -> float:
    family = world.population.families.get(target)
    if me.mask is None or (family and not family.members):
        return NOONE
    box = me.mask.box(x, y, me.image_xscale, me.image_yscale, me.image_angle)
    for one in _near(world, family, *box) if family else _scan(world, me, other, target):
        if one is not me and overlaps_at(me, x, y, box, one):
            return one.id
    return NOONE


@query
def place_meeting(world: World, me: Instance, other: Instance, x: float, y: float, target: float) -> float:
    return 0.0 if instance_place(world, me, other, x, y, target) == NOONE else 1.0


@query
def distance_to_object(world: World, me: Instance, other: Instance, target: float) -> float:
    family = world.population.families.get(target)
    others = family.members if family else tuple(world.population.targets(target, me, other))
    return least_gap(world, me, others, live_only=family is not None)


def least_gap(world: World, me: Instance, others: Collection[Instance], live_only: bool) -> float:
    if len(others) > _FEW:
        world.budget.walked(others)
    if world.grid.stale:
        world.grid.refresh()
    if me.measured and me.mask is not None:
        left, top = me.left, me.top  # Hot: in pairs, no tuple is made.
        right, bottom = me.right, me.bottom
    else:
        left, top, right, bottom = me.box()
    least = FARTHEST * FARTHEST
    for one in others:
        if one is not me and (one.live or not live_only):
            if one.measured and one.mask is not None:
                its_left, its_top = one.left, one.top
                its_right, its_bottom = one.right, one.bottom
            else:
                its_left, its_top, its_right, its_bottom = one.box()
            dx = left - its_right if left > its_right else its_left - right if its_left > right else 0.0
            dy = top - its_bottom if top > its_bottom else its_top - bottom if its_top > bottom else 0.0
            square = dx * dx + dy * dy
            if square < least:
                least = square
    return sqrt(least)


@query
def distance_to_point(me: Instance, x: float, y: float) -> float:
    left, top, right, bottom = me.box()
    return hypot(max(left - x, x - right, 0.0), max(top - y, y - bottom, 0.0))
