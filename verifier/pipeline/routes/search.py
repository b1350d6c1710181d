"""Best-first search over snapshots, for the macros that play some legs within one level."""

import heapq
import math
import time
import tracemalloc
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, count, takewhile

from verifier.pipeline.routes.distances import LevelMap, Tile
from verifier.pipeline.routes.pilot import Pilot, State
from verifier.pipeline.routes.schema import LegSpec

MAX_MACROS = 600
"""After as many, another level is likely to be quicker than this one."""
MAX_SHORTENINGS = 4
MAX_STAYS = 3
LEG_WORTH = 40.0
"""In tiles, as are the most that a macro is thought to lose, and what a tile costs more for each one tried from it."""
MAX_SETBACK = 12.0
CROWDING = 0.6
SAME_PLACE = 4
"""Pixels."""


class Targets:
    """The legs' distances in the level that is being played. `length` is infinite if it lacks a target."""

    def __init__(self, pilot: Pilot, legs: Sequence[LegSpec], tile: int) -> None:
        self.length, player = math.inf, pilot.player
        found = [[one for one in pilot.game.instances(leg.to) if pilot.holds(leg.where, one)] for leg in legs]
        if not (player and all(found)):
            return
        self.map = LevelMap(pilot.game, pilot.spec.map, tile)
        tiles = [[self.map.tile(one) for one in instances] for instances in found]
        self._fields = [self.map.distances(targets) for targets in tiles]
        self._between = [
            min(field.get(one, math.inf) for one in starts)
            for starts, field in zip(tiles, self._fields[1:], strict=False)
        ]
        self.length = self.left(0, self.map.tile(player))

    def left(self, leg: int, tile: Tile) -> float:
        return self._fields[leg].get(tile, math.inf) + sum(self._between[leg:])


@dataclass(frozen=True, slots=True)
class _Node:
    """`path` has each macro that led here, with the leg and tile from which it was played."""

    state: State
    leg: int
    tile: Tile
    path: tuple[tuple[str, int, Tile], ...]


class LevelSearch:
    """Searches from where the pilot is, until `time.process_time` is `deadline`. Its snapshots fit in `memory` bytes.

    A macro is played only when its turn comes, by where it is likely to lead.
    """

    def __init__(self, pilot: Pilot, legs: Sequence[LegSpec], tile: int, deadline: float, memory: int) -> None:
        self._pilot, self._legs, self._deadline = pilot, legs, deadline
        self._targets = Targets(pilot, legs, tile)
        self._queue: list[tuple[float, int, float, _Node, str]] = []
        self._seen: set[object] = set()
        self._tried: Counter[tuple[int, Tile]] = Counter()
        self._order = count()
        tracemalloc.start()
        self._start = pilot.save()
        self._most = max(memory // max(tracemalloc.get_traced_memory()[0], 1), 2)
        tracemalloc.stop()

    def run(self) -> State | None:
        """The state in which the last leg's condition holds."""
        self._add(0, ())
        while self._queue and self._tried.total() < MAX_MACROS and time.process_time() < self._deadline:
            rank, order, score, node, macro = heapq.heappop(self._queue)
            if (due := score + CROWDING * self._tried[node.leg, node.tile]) > rank:
                heapq.heappush(self._queue, (due, order, score, node, macro))
                continue
            self._tried[node.leg, node.tile] += 1
            self._pilot.load(node.state)
            leg, path = self._play(macro, node.leg), (*node.path, (macro, node.leg, node.tile))
            if leg == len(self._legs):
                return self._shortened(self._pilot.save(), path)
            if leg is not None:
                self._add(leg, path)
        return None

    def _play(self, macro: str, leg: int) -> int | None:
        """The leg that the player is then on, or None if the route is lost."""
        pilot = self._pilot
        frames = pilot.play([*pilot.spec.macros[macro].keys, *pilot.spec.settle])
        for _ in frames:
            player = pilot.player
            if not player or pilot.game.ended or pilot.holds(pilot.spec.lost, player):
                return None
            while pilot.holds(self._legs[leg].until, player):
                leg += 1
                if leg == len(self._legs):
                    return leg
            if pilot.holds(self._legs[leg].lost, player):
                return None
        return leg

    def _add(self, leg: int, path: tuple[tuple[str, int, Tile], ...]) -> None:
        pilot, targets, player = self._pilot, self._targets, self._pilot.player
        assert player
        worth = sum(pilot.value(stock) * each for stock, each in pilot.spec.stocks.items()) + LEG_WORTH * leg
        macros = {name: macro for name, macro in pilot.spec.macros.items() if pilot.holds(macro.when, player)}
        # Waiting changes the level and not the player, so it must not count as coming back to the same place.
        stays = tuple(takewhile(lambda step: pilot.spec.macros[step[0]].towards == (0, 0), path[: -MAX_STAYS - 1 : -1]))
        place = len(stays), leg, pilot.value("x") // SAME_PLACE, pilot.value("y") // SAME_PLACE, worth, *macros
        if place in self._seen:
            return
        self._seen.add(place)
        x, y = tile = targets.map.tile(player)
        node, here = _Node(pilot.save(), leg, tile, path), targets.left(leg, tile)
        for name, macro in macros.items():
            there = min(targets.left(leg, (x + macro.towards[0], y + macro.towards[1])), here + MAX_SETBACK)
            # A macro may well fail, so where it is likely to lead counts only half.
            if (score := (here + there) / 2 + macro.cost - worth) < math.inf:
                heapq.heappush(self._queue, (score, -next(self._order), score, node, name))
        if len(self._seen) > self._most:
            best = list(dict.fromkeys(id(entry[3]) for entry in sorted(self._queue)))
            kept = set(best[: self._most])
            self._queue = sorted(entry for entry in self._queue if id(entry[3]) in kept)

    def _shortened(self, end: State, path: Sequence[tuple[str, int, Tile]]) -> State:
        """Leaves out the longest stretches that come back to their tile, where the rest still gets there."""
        loops = [(a, b) for a, b in combinations(range(len(path)), 2) if path[a][1:] == path[b][1:]]
        dropped: set[int] = set()
        for first, last in sorted(loops, key=lambda loop: loop[0] - loop[1])[:MAX_SHORTENINGS]:
            without = dropped | {*range(first, last)}
            if without == dropped or time.process_time() >= self._deadline:
                continue
            self._pilot.load(self._start)
            leg: int | None = 0
            for macro in (step[0] for number, step in enumerate(path) if number not in without):
                if leg is not None and leg < len(self._legs):
                    leg = self._play(macro, leg)
            if leg == len(self._legs) and len(self._pilot.keys) < len(end.keys):
                end, dropped = self._pilot.save(), without
        return end
