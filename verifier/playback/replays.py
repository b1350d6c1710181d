"""Checks the stories and fingerprints of replays and clips."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

import engine
from engine import Fact, FactResult, Fingerprint, GMLError, Input, InputError, Match, Replay, Story
from verifier.game.build import Build
from verifier.game.checkout import REPLAYS, Checkout, is_of_settings
from verifier.game.clips import Clip
from verifier.game.profile import Profile
from verifier.support.cache import Cache, code_digest, digest
from verifier.support.workers import WorkerDied, run_jobs

if TYPE_CHECKING:
    from engine import Game


@dataclass(frozen=True, slots=True)
class ReplayTask:
    """With a clip, the story is the clip's, and `replay` is the one that it is cut from or that it stages.

    `of_settings`: it is a replay of the settings program, and not of the game.
    """

    name: str
    replay: Replay
    fingerprint: Fingerprint | None = None
    clip: Clip | None = None
    of_settings: bool = False

    @property
    def frames(self) -> int:
        """How many are played."""
        return self.clip.last + 1 if self.clip and not self.fingerprint else self.replay.frames

    @property
    def stories(self) -> list[tuple[tuple[Fact, ...], tuple[int, int] | None]]:
        """Facts, with the window of the clip whose rules they follow."""
        own = self.replay.story if self.clip is None or self.clip.replay else ()
        return [(own, None), *([(self.clip.story, (self.clip.first, self.clip.last))] if self.clip else [])]


@dataclass(frozen=True, slots=True)
class ReplayResult:
    """`error` is why the run broke. `refused` is what is wrong with the file, when it could not be played at all."""

    name: str
    frames: int = 0
    facts: tuple[FactResult, ...] = ()
    match: Match | None = None
    error: str = ""
    refused: tuple[str, ...] = ()

    @property
    def problems(self) -> list[str]:
        if self.refused or self.error:
            return list(self.refused) or [f"the run broke: {self.error}"]
        found = [f"story: {fact.complaint}" for fact in self.facts if not fact.holds]
        return found + ([f"fingerprint: {self.match.problem}"] if self.match and self.match.problem else [])

    @property
    def holds(self) -> bool:
        return not self.problems

    @property
    def unmatchable(self) -> bool:
        """Whether the fingerprint's frame 0 fits in no encoding, as with one of another replay or a newer encoding."""
        return self.match is not None and self.match.encoding is None


def clip_task(clip: Clip, checkout: Checkout) -> ReplayTask | None:
    """None when the checkout lacks the clip's replay, or that is of neither the game nor its settings program."""
    path = PureWindowsPath(clip.replay_path or "").as_posix()
    of_settings = is_of_settings(path)
    replay = clip.replay or (checkout.replay(path) if of_settings or path.startswith(f"{REPLAYS}/") else None)
    if replay and clip.last >= replay.frames:
        raise InputError(f"clip {clip.id}: it goes to frame {clip.last}, but {path} has only {replay.frames} frames")
    return ReplayTask(clip.id, replay, clip=clip, of_settings=of_settings) if replay else None


class ReplayChecker:
    """Judges tasks while `play_shared` plays them. `tasks` are by the caller's numbers; others are only played."""

    def __init__(self, game: "Game", profile: Profile, tasks: Mapping[int, ReplayTask]) -> None:
        self._game, self._tasks = game, tasks
        self._stories: dict[int, list[Story]] = {}
        self._settled: dict[int, ReplayResult] = {}
        for index, task in tasks.items():
            try:
                task.replay.check_room(game.program.project, task.name)
                told = [(facts, window) for facts, window in task.stories if facts]
                self._stories[index] = [Story(facts, game.program, window, profile.held) for facts, window in told]
            except InputError as error:
                self._settled[index] = ReplayResult(task.name, refused=error.problems)
        expected = {index: task.fingerprint for index, task in tasks.items() if task.fingerprint}
        self._matcher = engine.Matcher(game, profile.shipped, expected) if expected else None

    def playable(self, index: int) -> bool:
        return index not in self._settled

    def step(self, indices: Sequence[int], inputs: tuple[Input, ...]) -> None:
        if self._matcher:
            self._matcher.step(indices, inputs)
        else:
            self._game.step(inputs)
        for index in indices:
            for story in self._stories.get(index, ()):
                story.watch(self._game)

    def failed(self, indices: Sequence[int], error: GMLError) -> None:
        for index in indices:
            if index in self._tasks:
                self._settled.setdefault(
                    index, ReplayResult(self._tasks[index].name, error.frame or 0, error=str(error))
                )

    def result(self, index: int) -> ReplayResult:
        """First call it while the game is at the end of that task's run, unless the run broke or was refused."""
        if index not in self._settled:
            task = self._tasks[index]
            facts = tuple(fact for story in self._stories[index] for fact in story.results())
            match = self._matcher.result(index) if self._matcher and task.fingerprint else None
            self._settled[index] = ReplayResult(task.name, self._game.frame, facts, match)
        return self._settled[index]


class ReplayRun:
    """One task, played on the caller's game: iterating boots it and yields after each frame."""

    def __init__(self, game: "Game", profile: Profile, task: ReplayTask) -> None:
        self._game, self._shipped, self._task = game, profile.shipped, task
        self._checker = ReplayChecker(game, profile, {0: task})
        if not self._checker.playable(0):
            raise InputError(*self.result().refused)

    def __iter__(self) -> Iterator[None]:
        game, replay = self._game, self._task.replay
        try:
            replay.boot(game, self._shipped)
            yield from replay.play(game, self._task.frames, partial(self._checker.step, (0,)))
        except GMLError as error:
            self._checker.failed((0,), error)

    def result(self) -> ReplayResult:
        """Call it once the frames have run out."""
        return self._checker.result(0)


def play_tasks(game: "Game", profile: Profile, tasks: Sequence[ReplayTask]) -> list[ReplayResult]:
    """In this process, playing the frames that tasks have in common once."""
    checker = ReplayChecker(game, profile, dict(enumerate(tasks)))
    numbers = [index for index in range(len(tasks)) if checker.playable(index)]
    starts = {index: (tasks[index].replay, tasks[index].frames) for index in numbers}
    for index in engine.play_shared(game, profile.shipped, starts, checker.step, checker.failed):
        checker.result(index)
    return [checker.result(index) for index in range(len(tasks))]


def check_replays(
    tasks: Sequence[ReplayTask], build: Build, profile: Profile, cache: Cache | None = None, jobs: int | None = None
) -> list[ReplayResult]:
    """A result for each task, in their order. What is in `cache` is not played; what is played goes there at once."""
    results = {n: found for n, task in enumerate(tasks) if cache and (found := recall(cache, task, build, profile))}
    waiting = [n for n in range(len(tasks)) if n not in results]
    starts = [(tasks[n].replay, tasks[n].frames) for n in waiting]
    groups = [[waiting[member] for member in group] for group in engine.share_groups(starts)]
    groups.sort(key=lambda group: -max(tasks[n].frames for n in group))
    if groups:
        build.program().units(probed=False)  # compiled once here, and not by every worker
    work = [[tasks[n] for n in group] for group in groups]
    for number, found_together in run_jobs(partial(_play_group, build, profile), work, jobs):
        for position, n in enumerate(groups[number]):
            if isinstance(found_together, WorkerDied):
                results[n] = ReplayResult(tasks[n].name, error=str(found_together))
            else:
                results[n] = found_together[position]
                if cache:
                    remember(cache, tasks[n], build, profile, results[n])
    return [results[n] for n in range(len(tasks))]


def check_programs(
    tasks: Sequence[ReplayTask],
    builds: Mapping[bool, Build],
    profile: Profile,
    cache: Cache | None = None,
    jobs: int | None = None,
) -> list[ReplayResult]:
    """As `check_replays`, for tasks of the game and of its settings program. `builds` are by `of_settings`."""
    results = {}
    for of_settings, build in builds.items():
        chosen = [task for task in tasks if task.of_settings == of_settings]
        results[of_settings] = iter(check_replays(chosen, build, profile, cache, jobs))
    return [next(results[task.of_settings]) for task in tasks]


def _play_group(build: Build, profile: Profile, tasks: list[ReplayTask]) -> list[ReplayResult]:
    return play_tasks(build.game(), profile, tasks)


def recall(cache: Cache, task: ReplayTask, build: Build, profile: Profile) -> ReplayResult | None:
    kept: Any = cache.get(_key(task, build, profile))
    if kept is None:
        return None
    frames, facts, match, error = kept
    found = tuple(FactResult(text, holds, tuple(seen), why) for text, holds, seen, why in facts)
    return ReplayResult(task.name, frames, found, match and Match(*match), error)


def remember(cache: Cache, task: ReplayTask, build: Build, profile: Profile, result: ReplayResult) -> None:
    # A refusal names the file's path, which the key does not hold.
    if not result.refused:
        cache.put(_key(task, build, profile), [result.frames, result.facts, result.match, result.error])


def _key(task: ReplayTask, build: Build, profile: Profile) -> str:
    stories = [([(fact.text, fact.window) for fact in facts], window) for facts, window in task.stories]
    inputs = engine.format_replay(task.replay), task.frames, stories, repr(task.fingerprint)
    return digest("replay", code_digest("playback"), build.key, profile.shipped, profile.held, inputs)
