"""The frames of a replay on which one case of an experiment is measured."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from verifier.language.experiment import Case, Experiment
from verifier.runs.replay_window import Facts

CONDITION = "_witness_"
"""Starts the name under which a witness's condition is measured."""


class Wait(NamedTuple):
    """A last `until` that lasted from the start of frame `first` to that of `end`, and may last to that of `limit`."""

    condition: str
    first: int
    end: int
    limit: int


@dataclass(frozen=True, slots=True)
class Span:
    """Frames `first` to `last` are measured. A mark, or a check, comes just before its frame.

    `variables` are the scene's own, and a search's. `checks` are the conditions that timed the keys. `witness` says
    where a witness is written, and is empty for any other span.
    """

    experiment: Experiment
    case: Case
    first: int
    last: int
    marks: tuple[tuple[str, int], ...] = ()
    variables: Case = field(default_factory=dict)
    checks: tuple[tuple[str, int], ...] = ()
    wait: Wait | None = None
    witness: str = ""
    stories: tuple[Facts, ...] = ()

    @property
    def opens(self) -> int:
        """The first frame before which the state is looked at."""
        steering = [frame - 1 for _, frame in self.checks] + ([self.wait.first] if self.wait else [])
        return max(min([self.first, *steering]), 0)

    @property
    def measured(self) -> Experiment:
        """The experiment, with a witness's conditions among its measures."""
        if not self.witness:
            return self.experiment
        experiment, circumstances = self.experiment, self.experiment.circumstances
        conditions = {CONDITION + name: text for name, text in circumstances.conditions.items()}
        functions = experiment.functions | circumstances.functions
        return replace(experiment, measures=experiment.measures | conditions, functions=functions)

    def to_json(self) -> list[Any]:
        """Without its experiment and case."""
        return [self.first, self.last, self.marks, self.variables, self.checks, self.wait]

    @classmethod
    def from_json(cls, experiment: Experiment, case: Case, data: list[Any]) -> "Span":
        first, last, marks, variables, checks, wait = data
        marks, checks = (tuple(map(tuple, pairs)) for pairs in (marks, checks))
        return cls(experiment, case, first, last, marks, variables, checks, Wait(*wait) if wait else None)
