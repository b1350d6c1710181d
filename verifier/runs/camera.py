"""What a worker does to draw the report's pictures: plays each run again, and draws only the frames that are kept."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import engine
from engine import GMLError, InputError, Replay
from verifier.language.experiment import Experiment
from verifier.runs.replay_window import ReplayWindow
from verifier.verdicts import DecidingRun

if TYPE_CHECKING:
    from engine import Game, Picture, Program, Renderer
    from verifier.runs.player import TaskPlayer
    from verifier.runs.run import LoadedGame

CLIP_BEFORE, CLIP_AFTER = 30, 10
WARM_UP = 1
"""Frames drawn before one that is kept. `Renderer.WARM_UP` is safer for a paused game, at five times the cost."""
MAX_MARKS = 12


@dataclass(frozen=True, slots=True)
class PictureRequest:
    """On a map, instances of the objects among `marked` are outlined, where they are few."""

    frame: int
    clip: bool = False
    map: bool = False
    marked: tuple[str, ...] = ()

    @property
    def taken(self) -> int:
        """A game may draw before its step events, so its window is sure to show a frame's effects only on the next."""
        return self.frame + (not self.map)

    @property
    def drawn(self) -> range:
        if self.clip:
            return range(self.taken - CLIP_BEFORE, self.taken + CLIP_AFTER)
        return range(self.taken, self.taken + (not self.map))


class RunImages(NamedTuple):
    """`what` says what the still shows. With no still, the run could not be drawn."""

    what: str = ""
    still: bytes = b""
    clip: bytes = b""


@dataclass(frozen=True, slots=True)
class PicturedRun:
    """One run, and the pictures that are wanted of it, by their keys."""

    experiment: Experiment
    replay_window: ReplayWindow | None
    deciding_run: DecidingRun
    requests: dict[str, PictureRequest]

    @property
    def start(self) -> tuple[Replay, int]:
        """The frame of its replay that the game must be brought to. A bare replay is joined just before it is drawn."""
        assert self.replay_window
        first = min(request.drawn.start for request in self.requests.values()) - WARM_UP
        return self.replay_window.replay, max(first, 0) if self.experiment.replay_only else self.replay_window.first


def draw_pictures(player: "TaskPlayer", runs: Sequence[PicturedRun]) -> dict[str, RunImages]:
    """The runs all have a replay, or none has."""
    loaded, images = player.loaded, {key: RunImages() for run in runs for key in run.requests}
    loaded.game.clear_watches()
    order: Iterator[int] = iter(range(len(runs)))
    if runs[0].replay_window:
        starts = [run.start for run in runs]
        order = engine.play_shared(loaded.game, player.profile.shipped, starts, failed=lambda *_: None)
    for number in order:
        with suppress(GMLError, InputError):  # a room too large to map, say; the verdict stands without a picture
            images |= _RunDrawer(loaded, runs[number]).draw()
    return images


def one_more(game: "Game") -> Iterator[None]:
    """A frame with no input, on which the window shows how a run ended."""
    game.step()
    yield


@lru_cache(maxsize=1)
def _renderer(program: "Program") -> "Renderer":
    return engine.Renderer(program)


class Camera:
    """Follows a game as it plays. Logging draw calls is slow, so only the `wanted` frames and their warm-up are."""

    def __init__(self, game: "Game", wanted: Iterable[int], warm_up: int, renderer: "Renderer") -> None:
        self._game, self._renderer = game, renderer
        self.logged = {frame - back for frame in wanted for back in range(warm_up + 1)}

    def follow(self, frames: Iterable[None]) -> Iterator[int]:
        """Yields the number of each frame once it is played. If the first is wanted, attach the renderer beforehand."""
        game = self._game
        for _ in frames:
            frame = game.frame - 1
            yield frame
            if frame + 1 not in self.logged:
                self._renderer.detach(game)
            elif game.draw_log is None:
                self._renderer.attach(game)


class _RunDrawer:
    def __init__(self, loaded: "LoadedGame", run: PicturedRun) -> None:
        self.loaded, self.game, self.run = loaded, loaded.game, run
        self.renderer = _renderer(loaded.game.program)
        self.frames: dict[int, Picture] = {}
        self.stills: dict[str, tuple[str, Picture]] = {}

    def draw(self) -> dict[str, RunImages]:
        requests = self.run.requests
        try:
            self._play()
        finally:
            self.renderer.detach(self.game)
        images = {}
        for key, request in requests.items():
            what, still = self.stills.get(key) or self._map(request)
            frames = [self.frames[frame] for frame in request.drawn if frame in self.frames]
            images[key] = RunImages(what, still.png(), engine.encode_clip(frames) if len(frames) > 1 else b"")
        return images

    def _play(self) -> None:
        game, renderer, requests = self.game, self.renderer, self.run.requests
        kept = {frame for request in requests.values() for frame in request.drawn}
        last = max(max(request.taken, request.drawn.stop - 1) for request in requests.values())
        with closing(self._frames()) as frames:
            renderer.attach(game)  # which frame comes first is not known yet
            for frame in Camera(game, kept, WARM_UP, renderer).follow(chain(frames, one_more(game))):
                # A moment can lie just before the run's first frame, which then stands for it.
                due = {
                    key: request
                    for key, request in requests.items()
                    if request.taken <= frame and key not in self.stills
                }
                if frame in kept or not all(request.map for request in due.values()):
                    self.frames[frame] = renderer.draw(game)
                for key, request in due.items():
                    self.stills[key] = (
                        self._map(request) if request.map else (f"Just after frame {frame - 1}", self.frames[frame])
                    )
                if frame >= last:
                    break

    def _frames(self) -> Generator[None, None, None]:
        from verifier.runs.rerun import play_again

        run = self.run
        if run.replay_window and run.experiment.replay_only:
            yield from run.replay_window.replay.play(self.game)
        else:
            yield from play_again(self.loaded, run.experiment, run.replay_window, run.deciding_run)

    def _map(self, request: PictureRequest) -> "tuple[str, Picture]":
        game = self.game
        found = {name: game.instances(name) for name in request.marked if name in self.loaded.index.objects}
        few = {name: instances for name, instances in found.items() if 0 < len(instances) <= MAX_MARKS}
        boxes = [game.box(instance) for instances in few.values() for instance in instances]
        outlined = f", with {', '.join(few)} outlined" if few else ""
        return f"A map of {game.room_name} on frame {game.frame - 1}{outlined}", self.renderer.map(game, boxes)
