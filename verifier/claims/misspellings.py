"""Finds misspelt names that would let a claim pass on a staging other than the one its author meant."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from engine import InputError, read_text, suggest, syntax
from verifier.claims.claim import Claim, Entry
from verifier.claims.definitions import Definitions
from verifier.claims.game_names import GameNames, is_built_in
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimFile, ClaimSpec, SceneSpec
from verifier.claims.uses import uses
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.support.document import ValidatedFile

Keys = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class _Piece:
    """Some GML, and where it is written."""

    file: ValidatedFile[Any]
    keys: Keys
    node: syntax.Node

    def at(self, line: int) -> str:
        return f"{self.file.path}:{self.file.yaml.value_line(self.keys) + line - 1}"


class Misspellings:
    """Finds the misspelt names in one claim file.

    A variable is spelt rightly if the game uses it, or if a claim or scene that shares the code which sets it reads it.
    `others` are the library's other claim files, which may read what a shared scene sets. `written` has the
    claims that are not under `sentences`, each as it was written.
    """

    def __init__(
        self,
        document: ValidatedFile[ClaimFile],
        entries: Sequence[Entry],
        definitions: Definitions,
        scenes: Scenes,
        game: GameNames | None,
        others: Sequence[Path],
        written: Mapping[str, tuple[ClaimSpec, Keys]] | None = None,
    ) -> None:
        self.document, self.entries, self.definitions = document, entries, definitions
        self.scenes, self.game, self.others = scenes, game, others
        self.claims = [
            claim for entry in entries for claim in entry.claims if claim.experiment and not claim.measurement
        ]
        self.written = dict(written or {})
        self._scenes_reads: dict[str, set[str]] = {}
        for number, sentence in enumerate(document.model.sentences):
            for index, spec in enumerate(sentence.claims):
                self.written.setdefault(spec.id, (spec, ("sentences", number, "claims", index)))

    def marked(self) -> list[Entry]:
        """The entries, in which a claim with a misspelt name has it as a problem, and is not played."""
        return [replace(entry, claims=tuple(map(self._marked, entry.claims))) for entry in self.entries]

    def _marked(self, claim: Claim) -> Claim:
        # A rule's staging is tried on the game when it is made, and its author cannot mend it.
        if claim.experiment is None or claim.spec.extracted or claim.measurement:
            return claim
        problems = tuple(dict.fromkeys(self._problems(claim, claim.experiment)))
        return replace(claim, experiment=None, problems=problems) if problems else claim

    def _problems(self, claim: Claim, experiment: Experiment) -> Iterator[str]:
        reads = _claim_reads(claim)
        code = [uses(node) for node in _code(experiment)]
        variables = {*experiment.given, *experiment.each, *gml.EVENT_VARIABLES, "seed"}
        variables.update(*(one.declared for one in code), [experiment.search.variable] if experiment.search else [])
        notes = {name for one in code for _, name, _, _ in one.writes}
        for scene, file, keys, spec in self._sources(claim):

            def unread(name: str, scene: str = scene) -> bool:
                return name not in reads and not self._read_elsewhere(name, scene, claim)

            for key, name in _given(spec):
                if name in variables and unread(name):
                    near = suggest(name, sorted(reads & variables or reads)) or self._meant(name)
                    yield f"{file.at(*keys, key, name)}: `{key}` gives `{name}`, which no step or measure uses{near}"
            for piece in _pieces(file, keys, spec):
                # `like` may have replaced it. One with words is in the experiment only as they are written out.
                if scene or uses(piece.node) in code or not gml.calls([piece.node]).isdisjoint(self.scenes.words):
                    yield from self._in_piece(piece, variables, notes, unread)
        for name, body in experiment.functions.items():
            piece = _Piece(self.definitions.functions[name], ("functions", name), gml.code(body))
            own = uses(piece.node).declared
            yield from self._in_piece(piece, own, notes, lambda one: one not in reads and one not in self._file_reads)

    def _in_piece(
        self, piece: _Piece, variables: set[str], notes: set[str], unread: Callable[[str], bool]
    ) -> Iterator[str]:
        used = uses(piece.node)
        for name, line in used.own_writes:
            # An unread variable does no harm unless another was meant. Any game has a counter called `i` or `n`.
            if (
                len(name) > 2
                and unread(name)
                and not is_built_in(name, is_global=True)
                and (near := self._meant(name) or suggest(name, sorted(variables - {name})))
            ):
                yield f"{piece.at(line)}: staging sets its own variable `{name}`, which nothing reads{near}"
        if self.game is None:
            return
        for owner, name, line, bare in used.writes:
            if not (bare and name in variables) and (fault := self.game.variable_fault(owner, name)) and unread(name):
                yield f"{piece.at(line)}: staging sets a variable that nothing reads: {fault}"
        for owner, name, line in used.owned_reads:
            if name not in notes and (fault := self.game.variable_fault(owner, name)):
                yield f"{piece.at(line)}: {fault}"
        for kind, name, line in used.looked_up:
            if fault := self.game.object_fault(name) if kind == "object" else self.game.word_fault(name):
                yield f"{piece.at(line)}: {fault}"

    def _meant(self, name: str) -> str:
        return self.game.meant(name) if self.game else ""

    def _sources(self, claim: Claim) -> Iterator[tuple[str, ValidatedFile[Any], Keys, SceneSpec]]:
        """The claim, those that it is `like`, and its scenes, each as written. Only a scene has a name."""
        for name in self._models(claim):
            spec, keys = self.written[name]
            yield "", self.document, keys, spec
        for name in self._chain(claim.spec):
            yield name, self.definitions.scenes[name], ("scenes", name), self.scenes.scenes[name]

    def _models(self, claim: Claim) -> list[str]:
        names = [claim.spec.id]
        while like := self.written[names[-1]][0].like:
            names.append(like)
        return names

    def _chain(self, spec: SceneSpec) -> list[str]:
        """The scenes that it builds on or plays, at any depth."""
        names: dict[str, None] = {}
        waiting = [spec]
        for one in waiting:
            for name in one.scene, *(step.play for step in (*one.setup, *one.steps)):
                if name in self.scenes.scenes and name not in names:
                    names[name] = None
                    waiting.append(self.scenes.scenes[name])
        return list(names)

    def _read_elsewhere(self, name: str, scene: str, claim: Claim) -> bool:
        if not scene:
            first = self._models(claim)[-1]
            return any(name in reads and self._models(other)[-1] == first for other, reads in self._claims_reads)
        if any(name in reads and scene in self._chain(other.spec) for other, reads in self._claims_reads):
            return True
        if any(name in self._scene_reads(other) for other in self._scene_users.get(scene, ())):
            return True
        word = re.compile(rf"\b{re.escape(name)}\b")
        shared = self.definitions.scenes[scene] is not self.document
        return shared and any(name in text and word.search(text) for text in self._other_texts)

    def _scene_reads(self, scene: str) -> set[str]:
        if scene not in self._scenes_reads:
            self._scenes_reads[scene] = set()
            with suppress(InputError):  # a broken scene is reported to the claims that use it
                self._scenes_reads[scene] = _reads(_code(self.scenes.named(scene)))
        return self._scenes_reads[scene]

    @cached_property
    def _scene_users(self) -> dict[str, list[str]]:
        """For each scene, those that build on it or play it."""
        users: dict[str, list[str]] = {}
        for user, spec in self.scenes.scenes.items():
            for scene in self._chain(spec):
                users.setdefault(scene, []).append(user)
        return users

    @cached_property
    def _claims_reads(self) -> list[tuple[Claim, set[str]]]:
        return [(claim, _claim_reads(claim)) for claim in self.claims]

    @cached_property
    def _file_reads(self) -> set[str]:
        return set[str]().union(*(reads for _, reads in self._claims_reads))

    @cached_property
    def _other_texts(self) -> list[str]:
        texts = []
        for path in self.others:
            with suppress(InputError):  # it is reported with its own page
                texts.append(read_text(path))
        return texts


def _given(spec: SceneSpec) -> Iterator[tuple[str, str]]:
    yield from (("with", name) for name in spec.with_)
    if isinstance(spec, ClaimSpec):
        yield from (("each", name) for name in spec.each)
        if spec.search:
            yield "search", spec.search.for_


def _pieces(file: ValidatedFile[Any], keys: Keys, spec: SceneSpec) -> Iterator[_Piece]:
    for key, steps in ("setup", spec.setup), ("steps", spec.steps):
        for number, step in enumerate(steps):
            for verb in "do", "keep", "if_", "until", "require", "force", "to":
                if text := getattr(step, verb):
                    parse = gml.code if verb in ("do", "keep") else gml.expression
                    with suppress(InputError):  # only in code that `like` replaces; its own claim reports it
                        yield _Piece(file, (*keys, key, number, verb.strip("_")), parse(text))
    for name, text in spec.measure.items() if isinstance(spec, ClaimSpec) else ():
        with suppress(InputError):
            yield _Piece(file, (*keys, "measure", name), gml.expression(text))


def _code(experiment: Experiment) -> Iterator[syntax.Node]:
    yield from (node for step in experiment.steps for node in gml.step_code(step))
    yield from map(gml.expression, (*experiment.measures.values(), *experiment.rolls))
    yield from map(gml.code, experiment.functions.values())


def _reads(nodes: Iterable[syntax.Node]) -> set[str]:
    return set[str]().union(*(uses(node).reads for node in nodes))


def _claim_reads(claim: Claim) -> set[str]:
    """What its code reads, and the cases that its expectations compare."""
    assert claim.experiment
    compared = {name for expectation in claim.expectations for name in expectation.observed_names}
    in_level = claim.experiment.level.variables if claim.experiment.level else set()
    return _reads(_code(claim.experiment)) | in_level | (compared & claim.experiment.each.keys())
