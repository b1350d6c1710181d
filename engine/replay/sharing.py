"""Plays the frames that several replays have in common only once."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import GMLError
from engine.inputs import Input
from engine.replay.model import Replay

if TYPE_CHECKING:
    from engine import Game, Snapshot

Start = tuple[Replay, int]
Starts = Sequence[Start] | Mapping[int, Start]

WORTH_SHARING = 200
"""Replays that part before this frame gain more from separate workers than from a shared start."""


def share_groups(starts: Sequence[Start]) -> list[list[int]]:
    """The indices of `starts`, in groups that are best given to one `play_shared`."""

    def opening(index: int) -> Hashable:
        replay, frames = starts[index]
        return replay.origin, tuple(replay.events.get(frame, ()) for frame in range(min(frames, WORTH_SHARING)))

    return _split(range(len(starts)), opening)


def play_shared(
    game: "Game",
    shipped: Mapping[str, str],
    starts: Starts,
    step: Callable[[Sequence[int], tuple[Input, ...]], None] | None = None,
    failed: Callable[[Sequence[int], GMLError], None] | None = None,
) -> Iterator[int]:
    """Brings `game` to the start of frame N of each (replay, N), or to its end if that is sooner, and yields its index.

    The caller may play on before asking for the next. `step(indices, inputs)` stands in for `game.step`, and is told
    whose frame it plays. With `failed(indices, error)`, the starts that an error stops are passed to it and skipped.
    """
    indices = list(starts) if isinstance(starts, Mapping) else range(len(starts))
    waiting: list[tuple[list[int], Snapshot | None]] = [
        (members, None) for members in reversed(_split(indices, lambda index: starts[index][0].origin))
    ]
    while waiting:
        members, snapshot = waiting.pop()
        replay = starts[members[0]][0]
        try:
            if snapshot is None:
                replay.boot(game, shipped)
            else:
                game.restore(snapshot)
            parting = _parting(starts, members, game.frame)
            for _ in replay.play(game, parting, partial(step, members) if step else None):
                pass
        except GMLError as error:
            if failed is None:
                raise
            failed(members, error)
            continue
        arrived = [index for index in members if game.ended or starts[index][1] <= parting]
        branches = _branches(starts, sorted(set(members) - set(arrived)), parting)
        fork = game.snapshot() if len(members) > 1 else None
        waiting += ((branch, fork) for branch in reversed(branches))
        for position, index in enumerate(arrived):
            if position and fork is not None:
                game.restore(fork)
            yield index


def _split(indices: Sequence[int], key: Callable[[int], Hashable]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for index in indices:
        groups.setdefault(key(index), []).append(index)
    return list(groups.values())


def _branches(starts: Starts, members: list[int], frame: int) -> list[list[int]]:
    return _split(members, lambda index: starts[index][0].events.get(frame, ()))


def _parting(starts: Starts, members: list[int], frame: int) -> int:
    """The first frame from `frame` on that one of the members does not play as the others do."""
    parting = min(starts[index][1] for index in members)
    first = starts[members[0]][0].events
    for index in members[1:]:
        events = starts[index][0].events
        if events is not first:
            busy = (at for at in first.keys() | events.keys() if frame <= at < parting)
            parting = min((at for at in busy if first.get(at, ()) != events.get(at, ())), default=parting)
    return parting
