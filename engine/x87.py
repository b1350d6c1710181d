"""The runner's trigonometry, which is the x87 unit's: results and constants have 64-bit significands.

The C library rounds differently on each system, so this works in integers. An extended number is a pair
(significand, exponent); a fixed-point one is an integer that counts units of 2**-_POINT.
"""

import math
from functools import lru_cache

Extended = tuple[int, int]

_POINT = 160
_ONE = 1 << _POINT
_PI_FIXED = 0x3243F6A8885A308D313198A2E03707344A4093822
_QUARTER_TURN = 0xC90FDAA22168C234C << (_POINT - 67)  # The unit reduces angles by a pi of only 66 bits.
_NEGLIGIBLE = 2.0**-36  # Below this, sin x and arctan x round to x, and cos x to 1.
_SNAP = 0.0001


def _extended(numerator: int, denominator: int, exponent: int = 0) -> Extended:
    """numerator / denominator * 2**exponent, rounded to 64 bits. No quotient that we form is a tie."""
    size = abs(numerator)
    shift = 66 - size.bit_length() + denominator.bit_length()
    quotient = (size << shift) // denominator if shift >= 0 else size // (denominator << -shift)
    if not quotient:
        return 0, 0
    spare = quotient.bit_length() - 64
    significand = ((quotient >> (spare - 1)) + 1) >> 1
    return significand if numerator > 0 else -significand, exponent + spare - shift


def _exactly(x: float) -> Extended:
    numerator, denominator = x.as_integer_ratio()
    return numerator, 1 - denominator.bit_length()


def _double(numerator: int, exponent: int, denominator: int = 1) -> float:
    """Python divides integers with correct rounding."""
    try:
        return (numerator << exponent) / denominator if exponent >= 0 else numerator / (denominator << -exponent)
    except OverflowError:
        return math.inf if numerator > 0 else -math.inf


def _times(x: float, factor: Extended) -> float:
    if not x or not math.isfinite(x):
        return x * factor[0]
    significand, exponent = _exactly(x)
    return _double(significand * factor[0], exponent + factor[1])


_PI = _extended(_PI_FIXED, _ONE)
_RADIANS_PER_DEGREE = _extended(_PI[0], 180, _PI[1])
_DEGREES_PER_RADIAN = _extended(180, _PI[0], -_PI[1])


@lru_cache(maxsize=1 << 14)
def _sine_and_cosine(x: float) -> tuple[Extended, Extended]:
    if abs(x) < _NEGLIGIBLE:
        return _exactly(x), (1, 0)
    significand, exponent = _exactly(x)
    angle = significand << (_POINT + exponent)
    quarters = (2 * angle + _QUARTER_TURN) // (2 * _QUARTER_TURN)
    rest = angle - quarters * _QUARTER_TURN
    square = rest * rest >> _POINT
    series = _ONE
    for n in range(36, 0, -2):  # Horner's rule, on the Taylor series of sin(rest) / rest.
        series = _ONE - (series * square >> _POINT) // (n * (n + 1))
    sine = series * rest >> _POINT
    cosine = math.isqrt(_ONE * _ONE - sine * sine)
    for _ in range(quarters % 4):
        sine, cosine = cosine, -sine
    return _extended(sine, 1, -_POINT), _extended(cosine, 1, -_POINT)


def _euler_arctangent(rise: int, run: int) -> int:
    """Fixed-point, for 0 <= rise <= run. Each term of Euler's series is at most half the one before."""
    hypotenuse = rise * rise + run * run
    ratio = (rise * rise << _POINT) // hypotenuse
    term = (rise * run << _POINT) // hypotenuse
    total, n = 0, 0
    while term:
        total += term
        n += 2
        term = (term * ratio >> _POINT) * n // (n + 1)
    return total


@lru_cache(maxsize=64)
def _landmark(step: int) -> int:
    return _euler_arctangent(step, 32)


@lru_cache(maxsize=1 << 14)
def _angle(up: float, across: float) -> Extended:
    """The angle of a vector that points upwards or level, from 0 to pi."""
    (a, b), (c, d) = up.as_integer_ratio(), abs(across).as_integer_ratio()
    rise, run = a * d, c * b
    if across > 0 and rise << 40 < run:
        return _extended(rise, run)
    low, high = sorted((rise, run))
    step = 32 * low // high  # Starting from a known angle just below leaves a series of a dozen terms.
    angle = _landmark(step) + _euler_arctangent(32 * low - step * high, 32 * high + step * low)
    if rise > run:
        angle = _PI_FIXED // 2 - angle
    return _extended(_PI_FIXED - angle if across < 0 else angle, 1, -_POINT)


def sin(x: float) -> float:
    if not math.isfinite(x):
        return math.nan
    return _double(*_sine_and_cosine(x)[0]) if x else x


def cos(x: float) -> float:
    return _double(*_sine_and_cosine(x)[1]) if math.isfinite(x) else math.nan


def arctan(x: float) -> float:
    return math.copysign(_double(*_angle(abs(x), 1.0)), x) if math.isfinite(x) else math.atan(x)


def degtorad(x: float) -> float:
    return _times(x, _RADIANS_PER_DEGREE)


def radtodeg(x: float) -> float:
    return _times(x, _DEGREES_PER_RADIAN)


def point_direction(x1: float, y1: float, x2: float, y2: float) -> float:
    across, up = float(x2 - x1), -float(y2 - y1)
    if not (across or up):
        return 0.0
    if not (math.isfinite(across) and math.isfinite(up)):
        return math.degrees(math.atan2(up, across)) % 360
    significand, exponent = _exactly(_times(180.0, _angle(abs(up), across)))
    degrees = math.copysign(_double(significand, exponent - _PI[1], _PI[0]), up)
    return degrees + 360 if degrees < 0 else degrees


def _radians(degrees: float) -> float:
    return _times(degrees, _PI) / 180


@lru_cache(maxsize=1 << 12)
def sincos_degrees(angle: float) -> tuple[float, float]:
    """The sine and cosine by which the runner turns a sprite."""
    radians = _radians(angle + 0.0)  # The cache cannot tell the two zeros apart.
    return sin(radians), cos(radians)


@lru_cache(maxsize=1 << 12)
def components(speed: float, direction: float) -> tuple[float, float]:
    """The hspeed and vspeed that a speed and a direction give."""
    radians = _radians(direction)
    if not (math.isfinite(speed) and math.isfinite(radians)):
        return math.nan, math.nan
    sine, cosine = _sine_and_cosine(radians)
    return _snapped(_times(speed, cosine)), _snapped(-_times(speed, sine))


def _snapped(speed: float) -> float:
    return float(round(speed)) if abs(round(speed) - speed) < _SNAP else speed
