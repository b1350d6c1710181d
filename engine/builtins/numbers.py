"""Arithmetic, trigonometry and random numbers."""

import math

from engine import x87
from engine.builtins.registry import action, fallible_query, query
from engine.runtime.values import EPSILON, Value, fail, rounded
from engine.runtime.world import World


@action
def random(world: World, bound: float) -> float:
    return world.dice.draw() * bound


@action
def choose(world: World, *values: Value) -> Value:
    return values[int(random(world, len(values)))] if values else 0.0


@action
def random_set_seed(world: World, seed: float) -> float:
    world.seed = round(seed)
    return 0.0


@query
def random_get_seed(world: World) -> float:
    return float((world.seed ^ 2**31) - 2**31)


@query
def abs_(x: float) -> float:
    return abs(x)


@query
def sign(x: float) -> float:
    return float((x >= EPSILON) - (x <= -EPSILON))


@query
def round_(x: float) -> float:
    return rounded(x)


@query
def floor(x: float) -> float:
    return x // 1.0 + 0.0


@query
def ceil(x: float) -> float:
    return 0.0 - -x // 1.0


@query
def frac(x: float) -> float:
    return x - int(x) + 0.0


@query
def min_(*values: float) -> float:
    return min(values, default=0.0)


@query
def max_(*values: float) -> float:
    return max(values, default=0.0)


@query
def sqr(x: float) -> float:
    return x * x


@fallible_query
def sqrt(x: float) -> float:
    return fail("cannot take the square root of a negative number") if x < 0 else math.sqrt(x)


@fallible_query
def power(x: float, exponent: float) -> float:
    return math.pow(x, exponent)


@query
def sin(x: float) -> float:
    return x87.sin(x)


@query
def cos(x: float) -> float:
    return x87.cos(x)


@query
def arctan(x: float) -> float:
    return x87.arctan(x)


@query
def degtorad(x: float) -> float:
    return x87.degtorad(x)


@query
def radtodeg(x: float) -> float:
    return x87.radtodeg(x)


@query
def point_direction(x1: float, y1: float, x2: float, y2: float) -> float:
    return x87.point_direction(x1, y1, x2, y2)


@query
def point_distance(x1: float, y1: float, x2: float, y2: float) -> float:
    dx, dy = x2 - x1, y2 - y1
    return math.sqrt(dx * dx + dy * dy)
