"""Remembers the digests of the port's trace lines that equalled the engine's frames.

A line with the same bytes equals the engine's frame again, so it needs neither parsing nor the engine. Frames are kept
in blocks, each named by all the input up to its end, so replays that begin alike share them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine import Replay, format_replay
from verifier.language.level import LevelFormat
from verifier.port.host import HostFiles
from verifier.support.cache import Cache, digest

BLOCK = 60


class AgreedFrames:
    """`game` names the game and the code that plays it. `level` is the format of a replay that loads a level."""

    def __init__(self, cache: Cache | None, game: str, replay: Replay, level: LevelFormat | None) -> None:
        self._cache, self._blocks = cache, list(_blocks(game, replay, level))
        self._end_key = digest("end", self._blocks[-1][1])
        self.digests: list[str] = []
        for _, key in self._blocks if cache else ():
            if not (cache and (block := cache.get(key))):
                break
            self.digests += block

    @property
    def end(self) -> tuple[int, HostFiles] | None:
        """The number of frames in the engine's run, and the files that it leaves."""
        found = self._cache and self._cache.get(self._end_key)
        return (found[0], HostFiles(*found[1])) if found else None

    def keep(self, digests: Sequence[str], host: HostFiles | None) -> None:
        """Takes those of the frames that agreed, from frame 0. With `host`, they are the whole run."""
        if self._cache is None:
            return
        for frames, key in self._blocks:
            block = list(digests[frames.start : frames.stop])
            if block and (host or len(block) == len(frames)) and block != self.digests[frames.start : frames.stop]:
                self._cache.put(key, block)
        if host:
            self._cache.put(self._end_key, [len(digests), host])


def _blocks(game: str, replay: Replay, level: LevelFormat | None) -> Iterator[tuple[range, str]]:
    whole = replace(replay, frames=0, events={}, story=())
    # The game has not read the level's file before the `swap` frame, so all levels share those frames.
    opening = replace(whole, files={path: text for path, text in whole.files.items() if level and path != level.path})
    starts, inputs = [format_replay(whole), format_replay(opening)], game
    for first in range(0, replay.frames, BLOCK):
        frames = range(first, min(first + BLOCK, replay.frames))
        inputs = digest(inputs, [replay.events.get(frame, ()) for frame in frames])
        yield frames, digest("agreed", inputs, starts[level is not None and frames.stop <= level.swap])
