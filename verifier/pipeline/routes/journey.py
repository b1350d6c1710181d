"""Plays a route level by level: ranks the levels that seeds and waits give, and searches the easiest first."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from engine import Game, Replay
from verifier.pipeline.routes.pilot import Pilot, State, keys_of, with_keys
from verifier.pipeline.routes.schema import LegSpec, RouteFile, RouteSpec
from verifier.pipeline.routes.search import LevelSearch, Targets
from verifier.runs.player import TaskPlayer
from verifier.support.console import echo

LEVELS_KEPT = 4
MAX_IDLE = 300
"""Frames with no random draw, after which waiting longer is taken to change nothing."""


@dataclass(frozen=True, slots=True)
class Reached:
    """A replay that plays the route's first `legs` legs. Windows are sought in it from frame `first` on."""

    legs: int
    replay: Replay
    first: int = 0


@dataclass(frozen=True, slots=True)
class RouteSeeker:
    """What one process does with its share of the seeds, in `seconds` of CPU time and `memory` bytes of snapshots.

    `start` has the frames that come before the route's legs. It gives a replay for each seed and wait on which the
    last keys fit or, with none, the one that got furthest.
    """

    player: TaskPlayer
    spec: RouteFile
    route: RouteSpec
    start: Replay
    seconds: float
    memory: int

    def __call__(self, seeds: Sequence[int]) -> list[Reached]:
        return _Journey(self).run(seeds)


class _Journey:
    def __init__(self, seeker: RouteSeeker) -> None:
        self._seeker, self._profile = seeker, seeker.player.profile
        self._pilot = Pilot(Game(seeker.player.loaded.game.program), seeker.spec)
        self._names = seeker.route.legs
        self._legs = [seeker.spec.legs[name] for name in self._names]
        self._deadline = time.process_time() + seeker.seconds
        self._furthest, self._ends, self._waited = Reached(0, seeker.start), list[Reached](), 0

    def run(self, seeds: Sequence[int]) -> list[Reached]:
        self._go_on(self._started(seeds), 0)
        return self._ends or [self._furthest]

    def _started(self, seeds: Sequence[int]) -> Iterator[None]:
        for seed in takewhile(lambda _: self._in_time(), seeds):
            start = replace(self._seeker.start, seed=seed)
            start.boot(self._pilot.game, self._profile.shipped)
            start.play_to(self._pilot.game)
            self._pilot.seed, self._pilot.keys = seed, list(keys_of(start))
            yield

    def _replay(self) -> Replay:
        return with_keys(self._seeker.start, self._pilot.seed, tuple(self._pilot.keys))

    def _in_time(self) -> bool:
        return time.process_time() < self._deadline

    def _go_on(self, starts: Iterable[None], done: int) -> bool:
        """Whether the route was played to its end. `starts` puts the pilot at each place to go on from."""
        for leg in takewhile(lambda leg: leg.keys, self._legs[done:]):
            done += 1
            starts = self._after_keys(starts, leg, done)
        searched = list(takewhile(lambda leg: leg.to, self._legs[done:]))
        if not searched:
            for _ in islice(self._distinct(starts), self._seeker.route.most):
                self._ends.append(Reached(done, self._replay(), self._waited if self._ends else 0))
            return bool(self._ends)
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
                before = pilot.save()
                if leg.waits > 1:
                    self._waited = len(before.keys)
                if all(pilot.play(leg.keys)):
                    self._note(done)
                    yield
                if not (left and self._in_time()):
                    break
                pilot.load(before)
                if not all(self._wait_for_a_draw() for _ in range(leg.draws)):
                    break

    def _wait_for_a_draw(self) -> bool:
        pilot, drawn = self._pilot, self._pilot.game.seed
        for _ in range(MAX_IDLE):
            pilot.step()
            if pilot.game.seed != drawn:
                return not pilot.holds(pilot.spec.lost)
        return False

    def _distinct(self, starts: Iterable[None]) -> Iterator[None]:
        """Two waits may give the same level."""
        seen: set[int] = set()
        for _ in starts:
            if self._pilot.game.seed not in seen:
                seen.add(self._pilot.game.seed)
                yield

    def _easiest(self, starts: Iterable[None], legs: Sequence[LegSpec]) -> list[tuple[float, State]]:
        best: list[tuple[float, State]] = []
        for _ in self._distinct(starts):
            length = Targets(self._pilot, legs, self._profile.tile).length
            if length < (best[-1][0] if len(best) == LEVELS_KEPT else math.inf):
                best = sorted([*best, (length, self._pilot.save())], key=lambda one: one[0])[:LEVELS_KEPT]
        if not best:
            echo("No level that was reached has every target of the next legs", err=True)
        return best

    def _note(self, done: int) -> None:
        if done > self._furthest.legs:
            self._furthest = Reached(done, self._replay())
