"""Reads `replays/witnesses/`: replays of key presses alone, and the cases of staged claims that each one shows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from engine import InputError, Replay, parse_replay, suggest, syntax
from verifier.claims.scenes import typed
from verifier.language import gml
from verifier.language.experiment import Case, Experiment
from verifier.port.span import Span
from verifier.support.cache import digest
from verifier.support.document import Document, read_document
from verifier.support.models import FORMAT, Model, Name, Scalar, Texts

FOLDER = "witnesses"


class ShowsSpec(Model):
    """Where in the replay a case is measured."""

    key: Texts = Field(description="the `witness_key` of each case that these frames show")
    about: str = ""
    frames: Annotated[str, StringConstraints(pattern=r"^\d{1,9}\.\.\d{1,9}$")]
    marks: dict[str, int] = Field({}, description="each of the scene's marks, and the frame that comes after it")
    with_: dict[Name, Scalar] = Field({}, description="values for the variables that the scene's steps set")


class BeginsSpec(Model):
    """The events before frame `until` are those of the witness that this one is `like`."""

    like: str
    until: int = Field(ge=0)


class WitnessFile(Model):
    """A replay, and what it shows."""

    format: int = FORMAT
    about: str = ""
    begins: BeginsSpec | None = None
    replay: str
    shows: list[ShowsSpec] = Field([], description="none, in a file that others only begin with")


@dataclass(frozen=True, slots=True)
class Witness:
    name: str
    replay: Replay
    document: Document[WitnessFile]

    def spans(self, cases: Mapping[str, list[tuple[Experiment, Case]]]) -> list[Span]:
        """Those that show one of the cases, which are by `witness_key`."""
        spans = []
        for number, shows in enumerate(self.document.model.shows):
            first, last = map(int, shows.frames.split(".."))
            if not first - 1 <= last < self.replay.frames:
                where = self.document.at("shows", number, "frames")
                raise InputError(f"{where}: the replay has frames 0 to {self.replay.frames - 1}, not {shows.frames}")
            marks = tuple(sorted(shows.marks.items(), key=lambda mark: mark[1]))
            variables = {name: typed(text) for name, text in shows.with_.items()}
            where = f"{FOLDER}/{self.name}.yaml:{self.document.line('shows', number)}"
            spans += [
                Span(experiment, case, first, last, marks, variables, witness=where)
                for key in shows.key
                for experiment, case in cases.get(key, ())
            ]
        return spans


def witness_key(experiment: Experiment, case: Case) -> str:
    """Names a case by its measures, its variables, and what is staged or pressed while it is measured.

    So it outlives a change to the claim's id, words, expectations, seeds, waits or earlier staging.
    """
    steps = experiment.steps
    start = max((n for n, step in enumerate(steps) if step.verb in ("start", "reseed")), default=0)
    actions = [
        "".join(f"{step.text if step.verb in ('do', 'press', 'force') else ''}{step.hold}{step.keep}{step.to}".split())
        for step in steps[start:]
    ]
    measures = sorted("".join(text.split()) for text in experiment.measures.values())
    return digest(measures, experiment.given | case, list(filter(None, actions)))[:12]


def read_witnesses(scene_folders: Iterable[Path]) -> list[Witness]:
    """Of two files with one name, that in the earlier folder is used."""
    paths = {path.stem: path for folder in list(scene_folders)[::-1] for path in (folder / FOLDER).glob("*.yaml")}
    documents = {name: read_document(paths[name], WitnessFile) for name in sorted(paths)}
    return [Witness(name, _replay(documents, name, ()), document) for name, document in documents.items()]


def _replay(documents: Mapping[str, Document[WitnessFile]], name: str, within: tuple[str, ...]) -> Replay:
    document = documents[name]
    own, begins = parse_replay(document.model.replay, f"{document.at('replay')}: replay"), document.model.begins
    if begins is None:
        return own
    if begins.like not in documents or begins.like in (*within, name):
        hint = suggest(begins.like, documents.keys() - {name, *within})
        raise InputError(f"{document.at('begins')}: `like` must name another witness's file, without .yaml{hint}")
    if any(frame < begins.until for frame in own.events):
        raise InputError(f"{document.at('replay')}: its own events must start at frame {begins.until} or later")
    other = _replay(documents, begins.like, (*within, name))
    events = {frame: inputs for frame, inputs in other.events.items() if frame < begins.until} | dict(own.events)
    return replace(own, events=events, scores=own.scores or other.scores, files={**other.files, **own.files})


def why_unfit(span: Span) -> str:
    """Why no replay could show the case with this span's variables. Empty if one could."""
    experiment = span.experiment
    if not experiment.circumstances.conditions:
        return "its scene has no `witness` conditions, which say where a witness must be played"
    if fixed := span.variables.keys() & (experiment.given | span.case):
        return f"its `with` sets `{min(fixed)}`, which the claim has set"
    trees = {name: gml.expression(text) for name, text in span.measured.measures.items()}
    if copied := [name for name, tree in trees.items() if gml.bare(tree) in span.variables]:
        return f"measure `{copied[0]}` is only a variable of the scene, so it would not be measured on the replay"
    read = {gml.bare(node) for tree in trees.values() for node in syntax.walk(tree)}
    varied = [name for name, values in experiment.each.items() if len(values) > 1]
    if unread := [
        name
        for name in (*varied, *filter(None, [experiment.search and experiment.search.variable]))
        if name not in read
    ]:
        return f"no measure or `witness` condition reads `{unread[0]}`, so one case could pass for another"
    return ""
