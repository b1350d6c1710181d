import math
import random

import pytest

from engine import x87


@pytest.mark.parametrize(
    ("ours", "library"),
    [
        (x87.sin, math.sin),
        (x87.cos, math.cos),
        (x87.arctan, math.atan),
        (x87.degtorad, math.radians),
        (x87.radtodeg, math.degrees),
    ],
)
def test_close_to_the_c_library(ours, library):
    chance = random.Random(1)
    for x in [chance.uniform(-1, 1) * 10.0 ** chance.randint(-20, 2) for _ in range(300)]:
        assert ours(x) == pytest.approx(library(x), rel=1e-15, abs=0)


def test_angles_are_reduced_by_the_unit_s_short_pi():
    assert x87.sin(math.pi) == 1.2246063538223773e-16
    assert x87.cos(math.pi / 2) == 6.123031769111886e-17


def test_directions():
    around = [(0, 0), (1, 0), (1, -1), (0, -1), (-1, 0), (0, 1)]
    assert [repr(x87.point_direction(0, 0, *to)) for to in around] == ["0.0", "-0.0", "45.0", "90.0", "180.0", "270.0"]


def test_speeds_snap_to_whole_numbers():
    assert repr(x87.components(4.0, 90.0)) == "(0.0, -4.0)"
    assert x87.components(2.0, 60.0) == (1.0, pytest.approx(-math.sqrt(3)))


@pytest.mark.parametrize("x", [math.inf, -math.inf, math.nan, 1.7e308, 5e-324, -0.0])
def test_extreme_values_give_a_number_and_no_exception(x):
    results = [f(x) for f in (x87.sin, x87.cos, x87.arctan, x87.degtorad, x87.radtodeg)]
    results += [x87.point_direction(0, 0, x, 1), x87.point_direction(0, 0, 1, x), *x87.sincos_degrees(x)]
    assert all(isinstance(result, float) for result in [*results, *x87.components(x, 1.0), *x87.components(1.0, x)])
