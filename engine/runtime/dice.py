"""The random generator: `seed = seed * 134775813 + 1`, modulo 2**32. A draw is the new seed over 2**32.

A level takes thousands of draws, and Python's arithmetic on one seed at a time would be a tenth of its cost. So a
block of seeds is worked out at once, each in a 64-bit lane of one long integer, and read off as doubles.
"""

from struct import Struct

_FACTOR, SEEDS, _BLOCK = 134775813, 1 << 32, 256
_unpack = Struct(f"<{_BLOCK}d").unpack


def _lanes() -> tuple[int, int, int]:
    """After k draws a seed has become `factor * seed + term`. The first draw has the highest lane."""
    factor, term, factors, terms, ones = 1, 0, 0, 0, 0
    for _ in range(_BLOCK):
        factor, term = factor * _FACTOR % SEEDS, (term * _FACTOR + 1) % SEEDS
        factors, terms, ones = factors << 64 | factor, terms << 64 | term, ones << 64 | 1
    return factors, terms, ones


_FACTORS, _TERMS, _ONES = _lanes()
_LOW_HALVES = _ONES * (SEEDS - 1)
_EXPONENTS = _ONES * (0x3FF << 52)
"""With this exponent, and a seed at the top of its fraction, a double is 1 + the draw."""


class Dice:
    """`draws` has 1 + each coming draw, the next one last. Compiled code pops it, so it is only changed in place."""

    __slots__ = ("_block", "_start", "draws")

    def __init__(self) -> None:
        self.draws: list[float] = []
        self.seed = 0

    @property
    def seed(self) -> int:
        left = len(self.draws)
        return self._start if left == len(self._block) else int((self._block[left] - 1.0) * SEEDS)

    @seed.setter
    def seed(self, seed: int) -> None:
        self._start = seed % SEEDS
        self._block: tuple[float, ...] = ()
        self.draws.clear()

    def draw(self) -> float:
        return (self.draws.pop() if self.draws else self.refill()) - 1.0

    def refill(self) -> float:
        """For when `draws` is empty. Pops the first of the new ones."""
        self._start = self.seed
        lanes = (_FACTORS * self._start + _TERMS & _LOW_HALVES) << 20 | _EXPONENTS
        self._block = _unpack(lanes.to_bytes(8 * _BLOCK, "little"))
        self.draws += self._block
        return self.draws.pop()
