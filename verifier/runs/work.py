"""Limits a claim's work. It is counted, never timed, so a claim stops at the same place on every machine."""

import math
from collections.abc import Callable
from typing import Any

from engine import Game
from verifier.language.experiment import Experiment, Value

MAX_WORK = 1_000_000_000
"""For all of a claim's runs. A unit is one loop turn or one step of the engine's own count."""
UNEVEN = 4
"""How many times its even share of that one task may use, since some cases and seeds cost more than others."""
SEEDS_A_TASK = 40

# What the engine does not count, in the same units.
A_FRAME = 100
AN_ACTIVE_INSTANCE = 8
A_RUN = 2_000
AN_INSTANCE_PLACED = 50
A_LOOK = 5

TOO_MUCH = (
    "the claim needs more work than one claim may do; give it fewer `seeds`, `each` cases or `rolls`, shorter waits, "
    "or fewer loops and searches in `keep`, `until` and the measures, or split it into several claims"
)


class OverWorkLimit(Exception):
    """Ends a task's runs, when no claim that shares them can go on."""


def allowance(experiment: Experiment) -> int:
    """For each of its tasks. They cannot see each other, and must stop long before all have used the whole limit."""
    tasks = math.prod(map(len, experiment.each.values())) * max(math.ceil(experiment.seeds / SEEDS_A_TASK), 1)
    return min(MAX_WORK, UNEVEN * MAX_WORK // tasks)


class Meter:
    """Counts a task's work. What a claim's own measures do is kept apart, so that no other claim pays for it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.added = -game.work
        self.on_check: Callable[[], None] = lambda: None
        self._measuring = 0
        self._owned = False
        self._loads = game.room_loads

    @property
    def shared(self) -> int:
        """The work of playing and staging."""
        return self.game.work + self.added - self._measuring

    def restore(self, snapshot: Any) -> None:
        """Leaves out the engine's count, which depends on what the process restored before."""
        before = self.game.work
        self.game.restore(snapshot)
        self.added -= self.game.work - before

    def entered_room(self) -> None:
        """Counts setting the room up, at the start of a run or after a room change."""
        self._loads = self.game.room_loads
        self.added += A_RUN + AN_INSTANCE_PLACED * len(self.game.instances())

    def played_frame(self) -> None:
        self.added += A_FRAME + AN_ACTIVE_INSTANCE * len(self.game.world.population.active)
        if self._loads != self.game.room_loads:
            self.entered_room()
        self.on_check()

    def looked_at(self, count: int) -> None:
        self.added += A_LOOK * count

    def charging(self, own: list[int], snippet: Callable[..., Value]) -> Callable[..., Value]:
        """The snippet, adding its work to `own[0]`."""

        def charged(*arguments: Any) -> Value:
            if self._owned:
                return snippet(*arguments)
            self._owned, before = True, self.game.work + self.added
            try:
                return snippet(*arguments)
            finally:
                spent = self.game.work + self.added - before + 1
                self.added += 1
                self._owned, self._measuring, own[0] = False, self._measuring + spent, own[0] + spent

        return charged
