"""What the game does for a thing: each result of its facts, observed and said in a sentence."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import GMLError, InputError, write_atomic
from verifier.claims.facts.fact import Fact
from verifier.claims.facts.index import LAST_LINE
from verifier.claims.facts.measurement import Measurement, Result
from verifier.claims.facts.recording import FOLDER, RecordedResult, format_fact_recording
from verifier.claims.facts.sentences import sentence
from verifier.language.experiment import NONE, Case, Value
from verifier.language.observation import in_order, lines_within, pack_lines, shown
from verifier.observe.observer import Observed, Observer, Request
from verifier.observe.workspace import Workspace

MOST_LINES = 8
MOST_PLACES = 3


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

    @property
    def cases(self) -> list[tuple[Case, list[Value]]]:
        return [] if self.problem else self.result.values(self.observed.observation.rows)

    @property
    def values(self) -> list[Value]:
        return in_order(value for _, found in self.cases for value in found)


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


def statement_for(answer: Answer, fact: Fact) -> str:
    """The line of a claim file that says what the game does. Choices that are the default are left out."""
    result, call = answer.result, answer.result.call
    given = [f"{name}: {choice}" for name, choice in call.choices if fact.usual[name] != [choice]]
    name = f"{call.fact}({', '.join([call.thing, *given])}).{result.name}"
    if result.unit == "yes/no":
        return f"not {name}" if answer.values == [0] else name
    if result.unit == "things":
        kinds = {kind for value in answer.values for kind in str(value).split(", ") if kind != NONE}
        return f"{name} == [{', '.join(sorted({dict(result.names).get(kind, kind) for kind in kinds}))}]"
    return f"{name} == $1"


def specific_lines(workspace: Workspace, answer: Answer) -> list[str]:
    """The few carrying lines that are best to cite: those that hold the result's value, and carry few other facts."""
    index, sources = workspace.fact_index, workspace.text.sources if workspace.text else {}
    carriers, call = answer.observed.observation.carriers, answer.result.call
    things, parts = workspace.library.facts.things, {call.thing, *dict(call.choices).values()}
    values = [1 / v if answer.result.unit == "odds" and not isinstance(v, str) and v else v for v in answer.values]
    # A 1 is everywhere, so it counts only where it is assigned.
    literals = [
        r"\w ?[-+]?= ?1" if value == 1 else rf"(?<![\w.]){re.escape(str(shown(value)))}" for value in values if value
    ]
    written = re.compile(rf"(?:{'|'.join(literals[:1] + literals[-1:])})(?![\w.])")
    weights: dict[tuple[str, int], float] = {}
    for path, packed in carriers.items():
        text, owner = sources.get(path, "").split("\n"), things.of_file(path)
        nearness = 1.0 if owner is None else 4.0 if owner.slug in parts else 0.5
        for number in lines_within(packed, 1, LAST_LINE):
            holds = bool(literals) and number <= len(text) and written.search(text[number - 1])
            weights[path, number] = max(index.spread((path, number)), 1) / nearness / (10 if holds else 1)
    least = min(weights.values(), default=0)
    best = sorted((line for line in weights if weights[line] <= 2 * least), key=weights.__getitem__)[:MOST_LINES]
    packs = ((path, pack_lines(n for other, n in best if other == path)) for path in dict(best))
    return [f"{path}:{part}" for path, packed in packs for part in packed.split(",")][:MOST_PLACES]


def record(workspace: Workspace, fact: str, found: Sequence[Answer]) -> Path:
    """Writes a fact's recording from all of its answers, or nothing if a run broke.

    A call whose staging did not take place is kept as it ran, and so stays `unchecked`.
    """
    if problems := [f"{answer.result}: {answer.problem}" for answer in found if not answer.observed.observation.rows]:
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
