"""What the game does for a thing: each result of its facts, observed and said in a sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import GMLError, InputError, write_atomic
from verifier.claims.facts.measurement import Measurement, Result
from verifier.claims.facts.recording import FOLDER, RecordedResult, format_fact_recording
from verifier.claims.facts.sentences import sentence
from verifier.observe.observer import Observed, Observer, Request
from verifier.observe.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Answer:
    """One result. It has either a `sentence` or a `problem`."""

    measurement: Measurement
    observed: Observed
    sentence: str = ""
    problem: str = ""

    @property
    def result(self) -> Result:
        return self.measurement.results[0]


def answers(workspace: Workspace, measurements: Iterable[Measurement]) -> list[Answer]:
    wanted = list(measurements)
    observed = Observer(workspace).observe([Request(one.experiment, fact=one.call.fact) for one in wanted])
    return list(map(_answer, wanted, observed))


def _answer(measurement: Measurement, observed: Observed) -> Answer:
    observation = observed.observation
    if problem := observation.missing or observation.broke or measurement.unmet(observation.rows):
        return Answer(measurement, observed, problem=problem)
    try:
        return Answer(measurement, observed, sentence(measurement.results[0], observation.rows))
    except GMLError as error:
        return Answer(measurement, observed, problem=error.cause)


def record(workspace: Workspace, fact: str, found: Sequence[Answer]) -> Path:
    """Writes a fact's recording from all of its answers, or nothing if one has a problem."""
    if problems := [f"{answer.result}: {answer.problem}" for answer in found if answer.problem]:
        raise InputError(f"`{fact}` is not recorded, since some runs gave nothing", *problems[:20])
    results = (
        RecordedResult(
            str(one.result), one.measurement.experiment.key, one.observed.replay_window, one.observed.observation
        )
        for one in found
    )
    path = workspace.library.folders[0] / FOLDER / f"{fact}.json"
    write_atomic(path, format_fact_recording(fact, workspace.identity, results))
    return path
