"""Plays a route level by level: ranks the levels that seeds and waits give, and searches the easiest first."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine import Game, Replay
from verifier.pipeline.routes.pilot import Pilot, State, with_keys
from verifier.pipeline.routes.schema import LegSpec, RouteFile
from verifier.pipeline.routes.search import LevelSearch, Targets
from verifier.runs.player import TaskPlayer
from verifier.support.console import echo

LEVELS_KEPT = 4
MAX_IDLE = 60
"""Frames with no random draw, after which waiting longer is taken to change nothing."""


@dataclass(frozen=True, slots=True)
class Reached:
    """A replay that plays the route's first `legs` legs."""

    legs: int
    replay: Replay


@dataclass(frozen=True, slots=True)
class RouteSeeker:
    """What one process does with its share of the seeds, in `seconds` of CPU time and `memory` bytes of snapshots."""

    player: TaskPlayer
    spec: RouteFile
    route: str
    boot: Replay
    seconds: float
    memory: int

    def __call__(self, seeds: Sequence[int]) -> Reached:
        return _Journey(self).run(seeds)


class _Journey:
    def __init__(self, seeker: RouteSeeker) -> None:
        self._seeker, self._profile = seeker, seeker.player.profile
        self._pilot = Pilot(Game(seeker.player.loaded.game.program), seeker.spec)
        self._names = seeker.spec.routes[seeker.route].legs
        self._legs = [seeker.spec.legs[name] for name in self._names]
        self._deadline = time.process_time() + seeker.seconds
        self._furthest = Reached(0, seeker.boot)

    def run(self, seeds: Sequence[int]) -> Reached:
        self._go_on(self._booted(seeds), 0)
        return self._furthest

    def _booted(self, seeds: Sequence[int]) -> Iterator[None]:
        for seed in takewhile(lambda _: self._in_time(), seeds):
            with_keys(self._seeker.boot, seed, ()).boot(self._pilot.game, self._profile.shipped)
            self._pilot.seed, self._pilot.keys = seed, []
            yield

    def _in_time(self) -> bool:
        return time.process_time() < self._deadline

    def _go_on(self, starts: Iterable[None], done: int) -> bool:
        """Whether the route was played to its end. `starts` puts the pilot at each place to go on from."""
        for leg in takewhile(lambda leg: leg.keys, self._legs[done:]):
            done += 1
            starts = self._after_keys(starts, leg, done)
        searched = list(takewhile(lambda leg: leg.to, self._legs[done:]))
        if not searched:
            return any(True for _ in starts)
        for length, state in self._easiest(starts, searched):
            self._pilot.load(state)
            end = LevelSearch(self._pilot, searched, self._profile.tile, self._deadline, self._seeker.memory).run()
            names, outcome = ", ".join(self._names[done : done + len(searched)]), "not found"
            if end:
                outcome = f"found, up to frame {len(end.keys):,}"
            echo(f"seed {state.seed}, from frame {len(state.keys):,}: {names} ({length:.0f} tiles) {outcome}", err=True)
            if end:
                self._pilot.load(end)
                self._note(done + len(searched))
                if self._go_on([None], done + len(searched)):
                    return True
            if not self._in_time():
                break
        return False

    def _after_keys(self, starts: Iterable[None], leg: LegSpec, done: int) -> Iterator[None]:
        """Only waits that leave the random generator in another state give another level."""
        pilot = self._pilot
        for _ in starts:
            for left in reversed(range(leg.waits)):
                before, drawn = pilot.save(), pilot.game.seed
                if all(pilot.play(leg.keys)):
                    self._note(done)
                    yield
                if not (left and self._in_time()):
                    break
                pilot.load(before)
                while pilot.game.seed == drawn and len(pilot.keys) < len(before.keys) + MAX_IDLE:
                    pilot.step()
                if pilot.game.seed == drawn or pilot.holds(pilot.spec.lost):
                    break

    def _easiest(self, starts: Iterable[None], legs: Sequence[LegSpec]) -> list[tuple[float, State]]:
        best: list[tuple[float, State]] = []
        seen: set[int] = set()
        for _ in starts:
            if self._pilot.game.seed in seen:  # two waits that gave the same level
                continue
            seen.add(self._pilot.game.seed)
            length = Targets(self._pilot, legs, self._profile.tile).length
            if length < (best[-1][0] if len(best) == LEVELS_KEPT else math.inf):
                best = sorted([*best, (length, self._pilot.save())], key=lambda one: one[0])[:LEVELS_KEPT]
        return best

    def _note(self, done: int) -> None:
        if done > self._furthest.legs:
            self._furthest = Reached(done, with_keys(self._seeker.boot, self._pilot.seed, tuple(self._pilot.keys)))
