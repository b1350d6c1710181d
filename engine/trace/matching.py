"""Matches runs against fingerprints."""

import struct
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from engine.inputs import Input
from engine.trace.canonical import ENCODINGS, PRESENT, WITH_DRAW_CALLS, Encoder, host, step_drawn, text
from engine.trace.fingerprint import Fingerprint
from engine.trace.hashing import hash_batch, hash_bytes

if TYPE_CHECKING:
    from engine import Game

BATCH_FRAMES = 384
BATCH_BYTES = 48 << 20


class Match(NamedTuple):
    """`encoding` is None when none gives the first checkpoint. `problem` is None when everything matched."""

    encoding: int | None
    problem: str | None


@dataclass(slots=True)
class _Run:
    """How far one run has followed its fingerprint. Until frame 0 is hashed, it is a candidate for every encoding."""

    expected: Fingerprint
    encodings: tuple[int, ...] = ENCODINGS
    running: int = 0
    frames: int = 0
    matched: int = 0
    parted: str = ""

    def take(self, encoding: int, room: str, frame_hash: int) -> None:
        frame, checkpoints = self.frames, self.expected.checkpoints
        if self.parted or encoding not in self.encodings:
            return
        running = hash_bytes(struct.pack("<QQ", self.running, frame_hash))
        if frame == 0:
            if f"{running:016x}" != checkpoints[0].hash:
                self.encodings = tuple(other for other in self.encodings if other != encoding)
                self.parted = "" if self.encodings else "frame 0 differs in every encoding"
                return
            self.encodings = (encoding,)
        self.running, self.frames = running, frame + 1
        if self.matched < len(checkpoints) and (due := checkpoints[self.matched]).frame == frame:
            if due.room != room:
                self.parted = f"frame {frame} is in {room}, not {due.room}"
            elif due.hash != f"{running:016x}":
                self.parted = f"the state differs by frame {frame}"
            else:
                self.matched += 1

    def problem(self, host_hash: int) -> str | None:
        expected = self.expected
        if self.parted:
            cause = self.parted
        elif self.frames != expected.frames:
            cause = f"the run has {self.frames:,} frames, not {expected.frames:,}"
        elif self.matched < len(expected.checkpoints):
            cause = f"the run ends before the checkpoint at frame {expected.checkpoints[self.matched].frame}"
        elif f"{self.running:016x}" != expected.trace:
            cause = f"the trace hash is {self.running:016x}, not {expected.trace}"
        elif f"{host_hash:016x}" != expected.host:
            cause = f"the host hash (game files and high scores) is {host_hash:016x}, not {expected.host}"
        else:
            return None
        if not self.matched:
            return f"{cause}; no checkpoint matched"
        last = expected.checkpoints[self.matched - 1]
        return f"{cause}; the last checkpoint that matched is frame {last.frame} ({last.room})"


@dataclass(slots=True)
class _Frame:
    encoding: int
    room: str
    runs: list[_Run]
    pieces: list[bytes]
    draws: bytes | None


class Matcher:
    """Plays frames for several runs at once, as `play_shared` asks, and matches each run against its fingerprint.

    `expected` is by the caller's own run numbers; a run that has no fingerprint is only played.
    """

    def __init__(self, game: "Game", shipped: Mapping[str, str], expected: Mapping[int, Fingerprint]) -> None:
        self._game, self._shipped = game, shipped
        self._runs = {index: _Run(fingerprint) for index, fingerprint in expected.items()}
        self._encoders = {encoding: Encoder(encoding) for encoding in ENCODINGS}
        self._batch: list[_Frame] = []
        self._held: set[int] = set()  # frames share pieces, and each is counted once
        self._bytes = 0

    def step(self, indices: Sequence[int], inputs: tuple[Input, ...]) -> None:
        """Plays one frame, which belongs to all of these runs."""
        game = self._game
        wanted: defaultdict[int, list[_Run]] = defaultdict(list)
        for index in indices:
            if (run := self._runs.get(index)) and not run.parted:
                for encoding in run.encodings:
                    wanted[encoding].append(run)
        calls = None
        if WITH_DRAW_CALLS in wanted:
            calls = step_drawn(game, inputs)
        else:
            game.step(inputs)
        for encoding, runs in sorted(wanted.items()):
            draws = calls if encoding == WITH_DRAW_CALLS else None
            self._add(_Frame(encoding, game.room_name, runs, self._encoders[encoding].frame(game.world), draws))
        if game.frame == 1 or len(self._batch) >= BATCH_FRAMES or self._bytes >= BATCH_BYTES:
            self._flush()

    def result(self, index: int) -> Match:
        """Call it while the game is at the end of that run."""
        self._flush()
        run = self._runs[index]
        problem = run.problem(hash_bytes(host(self._game.world, self._shipped)))
        return Match(run.encodings[0] if run.frames else None, problem)

    def _add(self, frame: _Frame) -> None:
        self._batch.append(frame)
        for piece in (*frame.pieces, frame.draws or b""):
            if id(piece) not in self._held:
                self._held.add(id(piece))
                self._bytes += len(piece)

    def _flush(self) -> None:
        batch, self._batch, self._held, self._bytes = self._batch, [], set(), 0
        if not batch:
            return
        drawn = [frame for frame in batch if frame.draws is not None]
        for frame, value in zip(drawn, hash_batch([[frame.draws or b""] for frame in drawn]), strict=True):
            frame.pieces.append(PRESENT + text(f"{value:016x}"))
        for frame, value in zip(batch, hash_batch([frame.pieces for frame in batch]), strict=True):
            for run in frame.runs:
                run.take(frame.encoding, frame.room, value)
