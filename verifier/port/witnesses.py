"""Reads `replays/witnesses/`: replays of key presses alone, and the cases of staged claims that each one shows."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from engine import InputError, Replay, parse_replay, suggest, syntax
from verifier.claims.scenes import typed
from verifier.game.checkout import Checkout
from verifier.language import gml
from verifier.language.experiment import Case, Experiment
from verifier.port.span import Span
from verifier.support.cache import digest
from verifier.support.document import ValidatedFile, read_document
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
    """The events before frame `until` are those of the replay that this one is `like`."""

    like: str = Field(description="another witness's file, without .yaml, or a replay's path in the port's checkout")
    until: int | None = Field(default=None, ge=0, description="by default, its end")


class VariantSpec(Model):
    """A replay whose events before frame `until` are those of its file's."""

    until: int = Field(ge=0)
    replay: str
    shows: list[ShowsSpec]


class WitnessFile(Model):
    """A replay, and what it shows."""

    format: int = FORMAT
    about: str = ""
    begins: BeginsSpec | None = None
    replay: str = ""
    shows: list[ShowsSpec] = Field([], description="none, in a file that others only begin with")
    variants: list[VariantSpec] = Field([], description="more replays that begin as this one does")


@dataclass(frozen=True, slots=True)
class Witness:
    """`place` leads to it in its file."""

    name: str
    replay: Replay
    document: ValidatedFile[WitnessFile]
    shows: list[ShowsSpec]
    place: tuple[str | int, ...] = ()

    def spans(self, cases: Mapping[str, list[tuple[Experiment, Case]]]) -> list[Span]:
        """Those that show one of the cases, which are by `witness_key`."""
        spans = []
        for number, shows in enumerate(self.shows):
            first, last = map(int, shows.frames.split(".."))
            if not first - 1 <= last < self.replay.frames:
                where = self.document.at(*self.place, "shows", number, "frames")
                raise InputError(f"{where}: the replay has frames 0 to {self.replay.frames - 1}, not {shows.frames}")
            if shown := [one for key in shows.key for one in cases.get(key, ())]:
                marks = tuple(sorted(shows.marks.items(), key=lambda mark: mark[1]))
                variables = {name: typed(text) for name, text in shows.with_.items()}
                where = f"{FOLDER}/{self.name.split()[0]}.yaml:{self.document.line(*self.place, 'shows', number)}"
                spans += [Span(*one, first, last, marks, variables, witness=where) for one in shown]
        return spans


class ReplayAbsent(InputError):
    """The port's replay that a witness begins with is not at hand, or has become too short."""


class Witnesses:
    """Of two files with one name, that in the earlier folder is used."""

    def __init__(self, scene_folders: Iterable[Path], checkout: Checkout | None) -> None:
        paths = {path.stem: path for folder in list(scene_folders)[::-1] for path in (folder / FOLDER).glob("*.yaml")}
        self._documents = {name: read_document(paths[name], WitnessFile) for name in sorted(paths)}
        self._of_port = cache(checkout.replay) if checkout else None

    def showing(self, keys: Collection[str]) -> tuple[list[Witness], list[str]]:
        """Those that name one of the keys, and the names of the files that lack the replay that they begin with."""
        found, absent = list[Witness](), list[str]()
        for name, document in self._documents.items():
            model = document.model
            parts: list[WitnessFile | VariantSpec] = [model, *model.variants]
            named = [n for n, part in enumerate(parts) if any(key in keys for one in part.shows for key in one.key)]
            try:
                replay = self._replay(name, ()) if named or not model.begins else Replay()
            except ReplayAbsent:
                absent.append(name)
                continue
            for number in named:
                if isinstance(part := parts[number], VariantSpec):
                    place = "variants", number - 1
                    own = _continued(replay, part.until, part.replay, document.at(*place, "replay"))
                    found.append(Witness(f"{name} {number}", own, document, part.shows, place))
                else:
                    found.append(Witness(name, replay, document, part.shows))
        return found, absent

    def beginning(self, begins: BeginsSpec, where: str, within: tuple[str, ...] = ()) -> Replay:
        """Raises ReplayAbsent."""
        if "/" in begins.like:
            other = self._of_port(begins.like) if self._of_port else None
            if other is None or other.frames < (begins.until or 0):
                raise ReplayAbsent(f"{where}: it needs a checkout (--checkout DIR) that has those frames of the replay")
        elif begins.like in self._documents and begins.like not in within:
            other = self._replay(begins.like, within)
        else:
            hint = suggest(begins.like, self._documents.keys() - set(within))
            raise InputError(
                f"{where}: `like` must name another witness's file, without .yaml, or a path in the checkout{hint}"
            )
        return replace(other, frames=other.frames if begins.until is None else begins.until, story=()).trimmed()

    def _replay(self, name: str, within: tuple[str, ...]) -> Replay:
        document = self._documents[name]
        text, begins = document.model.replay, document.model.begins
        if begins is None:
            return parse_replay(text, f"{document.at('replay')}: replay")
        other = self.beginning(begins, document.at("begins"), (*within, name))
        return _continued(other, other.frames, text, document.at("replay")) if text else other


def _continued(other: Replay, until: int, text: str, where: str) -> Replay:
    own = parse_replay(text, f"{where}: replay")
    if any(frame < until for frame in own.events):
        raise InputError(f"{where}: its own events must start at frame {until} or later")
    return replace(
        other,
        seed=own.seed if re.search(r"(?m)^\s*seed\s", text) else other.seed,
        frames=own.frames,
        events={frame: inputs for frame, inputs in other.events.items() if frame < until} | dict(own.events),
        scores=own.scores or other.scores,
        files={**other.files, **own.files},
        configs={**other.configs, **own.configs},
    )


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
