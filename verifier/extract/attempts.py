"""Plays stagings to see which of them brings a thing about. A trial never sees the page's value."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from engine import InputError
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimSpec
from verifier.extract.staging import Staging
from verifier.language.experiment import NONE, Value
from verifier.runs.run import LoadedGame
from verifier.runs.task import Measured, Task, play_task

MAX_STAGINGS = 80
MAX_TRIALS = 250
# Neighbouring seeds give related first draws.
SEED_STRIDE = 7_919

Values = Mapping[str, Value]


class Unsure(Exception):
    """Why a rule that knows this kind of value will not judge this one."""


@dataclass(frozen=True, slots=True)
class Found:
    staging: Staging
    values: Values

    def number(self, name: str) -> float:
        value = self.values[name]
        if isinstance(value, str):
            raise Unsure("it did not happen in the staging that was tried")
        return value

    def until(self, name: str, more: int) -> Staging:
        """The staging, cut short a little after the frame that a measure gave."""
        return replace(self.staging, wait=min(self.staging.wait, round(self.number(name)) + more))


def happened(values: Values) -> bool:
    return NONE not in values.values()


def as_text(data: Any) -> Any:
    """Keys as a claim file gives them: its reader takes every scalar as text."""
    if isinstance(data, dict):
        return {key: as_text(value) for key, value in data.items()}
    return [as_text(item) for item in data] if isinstance(data, list) else str(data)


class Trials:
    def __init__(self, loaded: LoadedGame, scenes: Scenes) -> None:
        self.loaded, self.scenes = loaded, scenes
        self._played: dict[str, Measured] = {}
        self._left = MAX_TRIALS

    def next_value(self) -> None:
        """Each value has its own allowance, so that its claim does not depend on what else was extracted."""
        self._left = MAX_TRIALS

    def play(self, staging: Staging, measure: Mapping[str, str], **more: Any) -> Values | None:
        """None if the run broke, as a guess at a staging well may, or if the scene turned its seed down."""
        result = self._measured(staging, measure, more)
        return result.rows[0].values if result.rows and not result.broke else None

    def _measured(self, staging: Staging, measure: Mapping[str, str], more: Mapping[str, Any]) -> Measured:
        self._left -= 1
        if self._left < 0:
            raise Unsure(f"{MAX_TRIALS} trial runs did not bring it about")
        keys = {"id": "trial", "about": "a trial", **staging.keys(), "measure": dict(measure), **more}
        try:
            experiment = self.scenes.experiment(ClaimSpec.model_validate(as_text(keys)))
        except InputError as error:
            raise Unsure(f"its staging cannot be written: {error}") from None
        if experiment.key not in self._played:
            # As a sweep of one seed, so that a seed which a `require` turns down is not followed by a thousand more.
            (result,) = play_task(self.loaded, Task((replace(experiment, seeds=1),), ({},), seeds=range(1)))
            self._played[experiment.key] = result
        return self._played[experiment.key]

    def first(
        self, stagings: Iterable[Staging], measure: Mapping[str, str], good: Callable[[Values], bool] = happened
    ) -> Found | None:
        for staging in islice(stagings, MAX_STAGINGS):
            for number in range(staging.tries):
                seeded = replace(staging, seed=number * SEED_STRIDE if number else staging.seed, tries=1)
                result = self._measured(seeded, measure, {})
                if result.broke:
                    break
                if result.rows and good(result.rows[0].values):
                    return Found(seeded, result.rows[0].values)
        return None
