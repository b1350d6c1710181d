"""Keeps snapshots of the replays that were played lately, so that those which begin alike share their first frames."""

from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from engine import Replay
from verifier.runs.run import LoadedGame

KEPT = 12
STRIDE = 100
"""Frames between the snapshots that are taken on the way."""
TAKEN = 3


@dataclass(frozen=True, slots=True)
class _Prefix:
    replay: Replay
    snapshot: Any
    coverage: int


_kept: WeakKeyDictionary[LoadedGame, list[_Prefix]] = WeakKeyDictionary()


def begins_with(longer: Replay, shorter: Replay) -> bool:
    if longer.frames < shorter.frames or longer.origin != shorter.origin or longer.time != shorter.time:
        return False
    return replace(longer, frames=shorter.frames).trimmed().events == shorter.trimmed().events


def play_to(loaded: LoadedGame, replay: Replay, frame: int) -> int:
    """Puts the game at the start of the frame. Gives the coverage since the boot, as a number."""
    game, kept = loaded.game, _kept.setdefault(loaded, [])
    replay = replace(replay, frames=min(frame, replay.frames))
    start = max((one for one in kept if begins_with(replay, one.replay)), key=lambda p: p.replay.frames, default=None)
    game.clear_watches()
    if start:
        kept[:] = [*(one for one in kept if one is not start), start]
        game.restore(start.snapshot)
    game.clear_lines()
    if not start:
        replay.boot(game, loaded.profile.shipped)
    coverage = (start.coverage if start else 0) | int.from_bytes(game.coverage(), "little")
    for stop in (*range(0, replay.frames, STRIDE)[-TAKEN:], replay.frames):
        if stop > game.frame:
            replay.play_to(game, stop)
            coverage |= int.from_bytes(game.coverage(), "little")
            kept[:] = [*kept[1 - KEPT :], _Prefix(replace(replay, frames=stop).trimmed(), game.snapshot(), coverage)]
    return coverage
