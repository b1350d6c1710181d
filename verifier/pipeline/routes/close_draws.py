"""Keeps the witnesses in which a claim's roll only just gave its first value, or only just missed it.

Other odds would turn such a roll, where they leave most rolls as they were.
"""

from collections.abc import Iterator

from verifier.language.experiment import NONE, Experiment
from verifier.language.observation import Observation

CLOSE = 0.5
"""At a smaller distance, one value more or less would turn any roll."""

Edge = tuple[int, bool]
"""Which of the claim's `rolls` it is, and whether the roll gave its first value."""


def draw_measure(rolls: str) -> str:
    """For each roll: its draw, counted in values from the end of the first, times its number of values."""
    size, share = "(arg1 - arg0 + 1)", "frac(random_get_seed() / 4294967296 + 1)"
    return f"list(where({rolls}, {size} > 1), ({share} * {size} - 1) * {size})"


def distances(number: int, draws: Observation) -> Iterator[tuple[Edge, float]]:
    """From a run of `draw_measure` alone."""
    for value in (value for row in draws.rows for value in row.values.values() if value != NONE):
        for draw in map(float, str(value).split(", ")):
            yield (number, draw < 0), abs(draw)


class CloseDraws:
    """The nearest so far, for one case."""

    def __init__(self, experiment: Experiment) -> None:
        self.measures = [draw_measure(rolls) for rolls in experiment.rolls]
        self._nearest: dict[Edge, float] = {}

    def nearer(self, runs: list[Observation]) -> dict[Edge, float]:
        """There is a run for each of `measures`."""
        found: dict[Edge, float] = {}
        for edge, distance in (one for number, run in enumerate(runs) for one in distances(number, run)):
            best = self._nearest.get(edge, float("inf"))
            if best >= CLOSE and distance < found.get(edge, best):
                found[edge] = distance
        return found

    def take(self, nearer: dict[Edge, float]) -> None:
        self._nearest |= nearer
