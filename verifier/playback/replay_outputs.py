"""Plays one replay in this process, for what `wikiproof replay` can save or show of it."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import engine
from engine import GMLError, InputError, Replay, write_atomic
from verifier.game.profile import Profile
from verifier.playback.replays import ReplayResult, ReplayRun, ReplayTask
from verifier.runs.camera import Camera

if TYPE_CHECKING:
    from engine import Game, Picture

CLIP_FRAMES = 150
ZOOM = 2
_CLIP_KINDS = {".webp": "webp", ".png": "apng", ".apng": "apng"}


@dataclass(frozen=True, slots=True)
class Outputs:
    """The files to write. `at` is the frame of the picture and the map; `first` and `last` are those of the clip."""

    trace: Path | None = None
    fields: bool = False
    picture: Path | None = None
    map: Path | None = None
    clip: Path | None = None
    at: int | None = None
    first: int | None = None
    last: int | None = None
    zoom: int | None = None

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.trace, self.picture, self.map, self.clip) if path]


def save(game: "Game", profile: Profile, task: ReplayTask, outputs: Outputs) -> ReplayResult:
    """Checks the task, and writes the files. A run that breaks leaves its trace up to there."""
    run = ReplayRun(game, profile, task)
    pictures = _PictureFiles(game, task, outputs) if outputs.picture or outputs.map or outputs.clip else None
    with ExitStack() as stack:
        write = outputs.trace and stack.enter_context(engine.write_trace(outputs.trace))
        tracer = engine.Tracer(game, outputs.fields)
        for _ in pictures.follow(run) if pictures else run:
            if write:
                write(tracer.line())
    result = run.result()
    if pictures:
        pictures.save(result)
    return result


class _PictureFiles:
    def __init__(self, game: "Game", task: ReplayTask, outputs: Outputs) -> None:
        self._game, self._outputs, self._renderer = game, outputs, engine.Renderer(game.program)
        for still in outputs.picture, outputs.map:
            if still and still.suffix.lower() != ".png":
                raise InputError(f"{still}: a picture is a PNG, so end its name in .png")
        if outputs.clip and outputs.clip.suffix.lower() not in _CLIP_KINDS:
            raise InputError(f"{outputs.clip}: end a clip's name in .webp, or in .png for an animated PNG")
        self._at = _frame(task, "--at", outputs.at, task.clip.poster if task.clip else task.frames - 1)
        self._span = _span(task, outputs) if outputs.clip else range(0)
        self._zoom = outputs.zoom or (task.clip.scale if task.clip else ZOOM)
        self._stills: dict[Path, bytes] = {}
        self._clip: list[Picture] = []

    def follow(self, frames: Iterable[None]) -> Iterator[None]:
        """Passes `frames` on. Drawing is slow, so it starts only shortly before a frame that is wanted."""
        game, outputs, renderer = self._game, self._outputs, self._renderer
        wanted = {*self._span, *([self._at] if outputs.picture else [])}
        camera = Camera(game, wanted, renderer.WARM_UP, renderer)
        if 0 in camera.logged:
            renderer.attach(game)
        for frame in camera.follow(frames):
            if frame in camera.logged:
                picture = renderer.draw(game)
                if frame in self._span:
                    self._clip.append(picture)
                if frame == self._at and outputs.picture:
                    self._stills[outputs.picture] = picture.png(self._zoom)
            if frame == self._at and outputs.map:
                self._stills[outputs.map] = renderer.map(game).png(outputs.zoom or 1)
            yield

    def save(self, result: ReplayResult) -> None:
        outputs, files = self._outputs, dict(self._stills)
        if outputs.clip and self._clip:
            kind = _CLIP_KINDS[outputs.clip.suffix.lower()]
            files[outputs.clip] = engine.encode_clip(self._clip, kind, outputs.zoom or ZOOM)
        for path, content in files.items():
            write_atomic(path, content)
        if missing := [path for path in (outputs.picture, outputs.map, outputs.clip) if path and path not in files]:
            cause = f"broke first ({result.error})" if result.error else f"ended on frame {result.frames - 1}"
            raise InputError(
                *(f"{path}: not saved, since the run {cause}; choose an earlier frame" for path in missing)
            )


def _frame(task: ReplayTask, option: str, given: int | None, default: int) -> int:
    if given is not None and given >= task.frames:
        raise InputError(f"{task.name}: {option} {given} is past its last frame, {task.frames - 1}")
    return default if given is None else given


def _span(task: ReplayTask, outputs: Outputs) -> range:
    end = task.frames - 1 if outputs.first is None or task.clip else outputs.first + CLIP_FRAMES - 1
    last = _frame(task, "--to", outputs.last, min(end, task.frames - 1))
    first = _frame(task, "--from", outputs.first, task.clip.first if task.clip else max(0, last + 1 - CLIP_FRAMES))
    if not 1 <= last - first + 1 <= engine.MAX_CLIP_FRAMES:
        raise InputError(f"a clip has 1 to {engine.MAX_CLIP_FRAMES:,} frames, so it cannot go from {first} to {last}")
    return range(first, last + 1)


def watch(game: "Game", profile: Profile, task: ReplayTask, first: int | None, paused: bool) -> ReplayResult | None:
    """Shows the run from frame `first`. None when the window was closed before the end."""
    run = ReplayRun(game, profile, task)
    first = _frame(task, "--from", first, task.clip.first if task.clip else 0)
    frames, unseen = iter(run), max(0, first - engine.Renderer.WARM_UP)
    engine.require_display()
    deque(islice(frames, unseen), 0)
    return run.result() if engine.watch_window(game, frames, task.name, paused, first - unseen) else None


def capture(game: "Game", profile: Profile, start: Replay, path: Path) -> ReplayResult:
    """Plays `start`, hands over to a person, and saves the whole as a replay, even if the run breaks."""
    engine.require_display()
    start = replace(start.trimmed(), story=())
    events = dict(start.events)
    run, renderer = ReplayRun(game, profile, ReplayTask(str(path), start)), engine.Renderer(game.program)
    frames = iter(run)
    deque(islice(frames, max(0, start.frames - renderer.WARM_UP)), 0)
    renderer.attach(game)
    deque(frames, 0)
    if run.result().error:
        return run.result()
    write_atomic(path, engine.format_replay(start))  # now, so that a bad path does not cost the person their run
    error = ""
    try:
        engine.capture_window(game, events, renderer, path.name)
    except GMLError as broke:
        error = str(broke)
    finally:
        renderer.detach(game)
        played = replace(start, events=events, frames=game.frame + bool(error))
        write_atomic(path, engine.format_replay(played.trimmed()))
    return ReplayResult(str(path), game.frame, error=error)
