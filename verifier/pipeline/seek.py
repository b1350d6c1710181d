"""Finds seeds on which a scene meets a condition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine import InputError, format_replay
from verifier.claims.schema import ClaimSpec
from verifier.claims.yaml_edits import scalar
from verifier.language.experiment import Experiment
from verifier.observe.observer import Observer
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Workspace
from verifier.runs.as_replay import as_replay
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import nth_seed
from verifier.runs.task import Measured, Task
from verifier.support.models import FORMAT
from verifier.support.workers import WorkerDied, run_jobs

SEEDS_A_JOB = 10


@dataclass(frozen=True)
class SeedSearch:
    """`condition` is a measure, read when the scene ends. `given` changes the scene's variables."""

    workspace: Workspace
    condition: str
    scene: str
    given: Mapping[str, str]

    @cached_property
    def experiment(self) -> Experiment:
        scenes = self.workspace.library.scenes()
        scene = scenes.named(self.scene)
        if unknown := sorted(self.given.keys() - scene.given.keys()):
            known = ", ".join(scene.given) or "none"
            raise InputError(f"scene `{self.scene}` has no variable `{unknown[0]}`; it has: {known}")
        keys = {"id": "seek", "about": "a search", "scene": self.scene, "with": dict(self.given)}
        return scenes.experiment(ClaimSpec.model_validate(keys | {"measure": {"met": self.condition, "by": "seed"}}))

    @cached_property
    def replay_window(self) -> ReplayWindow | None:
        try:
            return Observer(self.workspace).replay_windows.find(self.experiment.origin)
        except EvidenceMissing as absent:
            raise InputError(str(absent)) from None

    @property
    def replayable(self) -> bool:
        """Whether key presses alone make the scene. The seed is then the one that the game boots with."""
        return not self.experiment.staged

    def seeds(self, most: int) -> Iterator[int]:
        """Those that meet the condition, among the first `most` of a fixed order. Playing stops when it is closed."""
        if (
            self.replay_window
            and not self.replayable
            and not any(step.verb == "reseed" for step in self.experiment.steps)
        ):
            raise InputError(f"scene `{self.scene}` stages a replay, so it needs a `reseed` step")
        player = Observer(self.workspace).player_of(self.replay_window)
        player.loaded  # noqa: B018 - compiles the game once, before any worker starts
        jobs = [self._job(range(start, min(start + SEEDS_A_JOB, most))) for start in range(0, most, SEEDS_A_JOB)]
        # Jobs finish in any order, and the answer must not depend on that.
        done, due = {}, 0
        for index, result in run_jobs(player, jobs, self.workspace.options.jobs, "Seeking"):
            done[index] = result
            while due in done:
                yield from _meeting(done.pop(due))
                due += 1

    def _job(self, numbers: range) -> list[Task]:
        experiment = self.experiment
        if self.replay_window and self.replayable:
            return [Task((experiment,), ({},), self._reseeded(nth_seed(experiment, number))) for number in numbers]
        if experiment.level:  # each seed is the first of its own sweep, so that the game boots with it
            alone = (replace(experiment, seed=nth_seed(experiment, number), seeds=1) for number in numbers)
            return [Task((one,), ({},), None, range(1), apart=True) for one in alone]
        return [Task((replace(experiment, seeds=numbers.stop),), ({},), self.replay_window, numbers, apart=True)]

    def _reseeded(self, seed: int) -> ReplayWindow | None:
        return self.replay_window and replace(
            self.replay_window, replay=replace(self.replay_window.replay, seed=seed, story=()), first=0, stories=()
        )

    def scene_text(self, name: str, seed: int) -> str:
        given = ", ".join(f"{key}: {scalar(value)}" for key, value in self.given.items())
        keys = [f"about: {scalar(f'a seed on which {self.condition}')}", f"scene: {self.scene}", f"seed: {seed}"]
        keys += [f"with: {{{given}}}"] if given else []
        return "\n".join([f"format: {FORMAT}", "scenes:", f"  {name}:", *(f"    {key}" for key in keys), ""])

    def replay_text(self, seed: int) -> str:
        loaded = Observer(self.workspace).player_of(self.replay_window).loaded
        played = as_replay(loaded, self.experiment, {}, seed, self._reseeded(seed))
        return f"# At its end: {' '.join(self.condition.split())}\n" + format_replay(played.replay)


def _meeting(results: list[list[Measured]] | WorkerDied) -> Iterator[int]:
    if isinstance(results, WorkerDied):
        raise InputError(str(results))
    for (measured,) in results:
        if measured.broke:
            raise InputError(f"the run broke: {measured.broke}")
        for row in measured.rows:
            if isinstance(met := row.values["met"], str):
                raise InputError(f"the condition must be true or false, and gave the text {met[:60]!r}")
            if met >= 0.5:
                yield int(row.values["by"])
