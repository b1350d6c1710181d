"""Estimates how far each tile of a level is from a target, for a player who falls, jumps, climbs and digs."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from engine import Game, Instance
from verifier.pipeline.routes.schema import MapSpec

Tile = tuple[int, int]
FALL = 0.5


class LevelMap:
    """The level as it is now. What moves or breaks later is not followed."""

    def __init__(self, game: Game, spec: MapSpec, size: int) -> None:
        self._game, self._spec, self._size = game, spec, size
        self._solid, self._ladders = self._tiles([spec.solid]), self._tiles(spec.ladders)
        self._costs: dict[Tile, float] = defaultdict(float)
        for name, cost in spec.costs.items():
            for tile in self._tiles([name]):
                self._costs[tile] += cost
        self._columns, self._rows = (
            range(math.ceil(float(game.read(None, name) or 0) / size)) for name in ("room_width", "room_height")
        )

    def tile(self, instance: Instance) -> Tile:
        left, top, right, bottom = self._game.box(instance)[:4]
        return int((left + right) / 2 // self._size), int((top + bottom) / 2 // self._size)

    def distances(self, targets: Iterable[Tile]) -> dict[Tile, float]:
        """From each tile to the nearest target."""
        found: dict[Tile, float] = {}
        queue = sorted((0.0, tile) for tile in targets)
        while queue:
            distance, tile = heapq.heappop(queue)
            if tile not in found:
                found[tile] = distance
                for cost, (x, y) in self._ways_into(tile):
                    if (x, y) not in found and x in self._columns and y in self._rows:
                        heapq.heappush(queue, (distance + cost + self._costs[tile], (x, y)))
        return found

    def _ways_into(self, tile: Tile) -> Iterator[tuple[float, Tile]]:
        (x, y), spec = tile, self._spec
        yield FALL, (x, y - 1)
        for side in (x - 1, x + 1):
            yield 1 if (side, y + 1) in self._solid or (side, y) in self._ladders else spec.air, (side, y)
        floor = any((x, y + 2 + depth) in self._solid for depth in range(spec.jump))
        easy = (floor or (x, y + 1) in self._ladders) and self._solid.isdisjoint([tile, (x, y + 1)])
        yield 1 if easy else spec.climb, (x, y + 1)

    def _tiles(self, objects: Iterable[str]) -> set[Tile]:
        return {self.tile(instance) for name in objects for instance in self._game.instances(name)}
