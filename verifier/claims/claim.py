"""A claim file made ready to run: every name resolved, every problem reported at once."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, TypeVar

from engine import InputError, suggest
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimFile, ClaimSpec, RunSpec, SceneSpec, SentenceSpec
from verifier.claims.staging_checks import check_staging
from verifier.language.expectation import Expectation, check_condition, names, read_expectation
from verifier.language.experiment import Experiment
from verifier.language.gml import expression
from verifier.support.document import ValidatedFile

if TYPE_CHECKING:
    from verifier.claims.facts.measurement import Measurement
    from verifier.claims.phrased import PhrasedStatement

MadeBy = Literal["editor", "phrase", "citation", "control"]

DIGEST = re.compile(r"([0-9a-f]{12})(?:/(\d{1,4}(?:\.\d{1,4})*))?")
_ACCEPTANCE = re.compile(r"[0-9a-f]{12}(?: +[a-z]+-[\w.]+)*")
NEW_WORDING = "new"
_SHARED_BY_LIKE = ({*SceneSpec.model_fields} - {"about"}) | {"each", "seeds", "rolls", "search", "measure"}
_STARTS = ("scene", "replay", "clip", "level")

Run = TypeVar("Run", bound=RunSpec)


@dataclass(frozen=True, slots=True)
class Remarks:
    """What a claim of format 2 has besides its run: the words of its `key`, the id of its `item`, and that item's keys.

    `says` is a sentence with `{...}` for values, and the text of a `caveat`. `mistake` names a `known` failure in the
    lock. `idle`: it would hold if nothing happened, and has no control. One that is not `accepted` never passes.
    """

    key: str = ""
    item: str = ""
    says: str = ""
    caveat: bool = False
    known: str = ""
    mistake: str = ""
    words: str = ""
    fix: str | None = None
    finding: str = ""
    idle: bool = False
    accepted: bool = True


@dataclass(frozen=True, slots=True)
class Claim:
    """One with no experiment says why: in `spec.unchecked`, or in `problems` if it is written wrongly.

    `measurement` is the fact that it uses, if any. `controls` must pass before "nothing happened" is believed. `clause`
    indexes its sentence's clauses. A `caveat` is a known exception: where it does not hold, it passes and says so.
    It covers `more_clauses` too. A `contrary` control passes where its expectations do not hold.
    One with a `doubt` about its words is unchecked, for that reason, where it does not hold.
    """

    spec: ClaimSpec
    source: str
    experiment: Experiment | None = None
    expectations: tuple[Expectation, ...] = ()
    problems: tuple[str, ...] = ()
    measurement: "Measurement | None" = None
    controls: tuple["Claim", ...] = ()
    clause: int | None = None
    made_by: MadeBy = "editor"
    caveat: bool = False
    more_clauses: tuple[int, ...] = ()
    contrary: bool = False
    remarks: Remarks | None = None
    doubt: str = ""
    phrased: "PhrasedStatement | None" = None

    @property
    def by_editor(self) -> bool:
        """Whether someone chose its staging. If not, a staging that goes wrong says nothing about the page."""
        return self.made_by == "editor" and not self.spec.extracted

    @property
    def slots(self) -> set[str]:
        return {name for expectation in self.expectations for name in expectation.slots}


@dataclass(frozen=True, slots=True)
class Entry:
    """The claims on one sentence. `number` is its index in the file. `keyed`: the file is of format 2."""

    spec: SentenceSpec
    source: str
    claims: tuple[Claim, ...]
    number: int = 0
    keyed: bool = False

    @property
    def slots(self) -> list[str]:
        """A name that starts with `_` only holds a value's place."""
        return [name for name in self.spec.slots if not name.startswith("_")]

    @property
    def compared(self) -> list[str]:
        """The slots that its claims compare. A claim that is written wrongly may mean any of them."""
        return [name for name in self.slots if any(name in claim.slots or claim.problems for claim in self.claims)]

    @property
    def accepted(self) -> bool:
        """Whether the lock has each of its keys."""
        return all(claim.remarks.accepted for claim in self.claims if claim.remarks)

    def of_wording(self, *wordings: str) -> "Entry":
        """The entry with only the claims that belong to one of these accepted digests."""
        names = set(map(wording_name, wordings))
        claims = [c for c in self.claims if not c.spec.wordings or names & set(map(wording_name, c.spec.wordings))]
        return replace(self, claims=tuple(claims))


def wording_name(accepted: str) -> str:
    """An accepted digest without its slots' positions."""
    return accepted.partition("/")[0]


def slot_positions(accepted: str) -> tuple[int, ...]:
    """Which of the sentence's values an accepted digest leaves open, counting from 1."""
    return tuple(int(position) for position in accepted.partition("/")[2].split(".") if position)


def read_entries(document: ValidatedFile[ClaimFile], scenes: Scenes) -> list[Entry]:
    """A fault inside one claim stays with that claim. Any other refuses the file."""
    problems: list[str] = []

    @contextmanager
    def noting(*keys: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            problems.extend(f"{document.at(*keys)}: {problem}" for problem in error.problems)

    specs = {claim.id: claim for sentence in document.model.sentences for claim in sentence.claims}
    uses: Counter[str] = Counter()
    entries = []
    for name in document.model.scenes:
        with noting("scenes", name):
            scenes.named(name)
    for number, sentence in enumerate(document.model.sentences):
        claims = []
        for index, spec in enumerate(sentence.claims):
            keys = ("sentences", number, "claims", index)
            source = document.at(*keys)
            uses[spec.id] += 1
            try:
                if uses[spec.id] > 1:
                    raise InputError(f"the id `{spec.id}` is used twice")
                claims.append(_claim(_inherit(spec, specs, ()), sentence, scenes, source))
            except InputError as error:
                claims.append(Claim(spec, source, problems=tuple(f"{source}: {cause}" for cause in error.problems)))
        entries.append(Entry(sentence, document.at("sentences", number), tuple(claims), number))
        with noting("sentences", number):
            _check_entry(entries[-1])
    if problems:
        raise InputError(*problems, *(cause for entry in entries for claim in entry.claims for cause in claim.problems))
    return entries


def _inherit(spec: ClaimSpec, specs: dict[str, ClaimSpec], within: tuple[str, ...]) -> ClaimSpec:
    if not spec.like:
        return spec
    if spec.like not in specs or spec.like in within or len(within) > 30:
        raise InputError(f"`like` must name another claim of this file{suggest(spec.like, specs.keys() - {spec.id})}")
    return inherit(spec, _inherit(specs[spec.like], specs, (*within, spec.like)))


def inherit(spec: Run, model: RunSpec) -> Run:
    """The run with the model's keys where it has none of its own. A start of its own replaces the model's."""
    shared = _SHARED_BY_LIKE - spec.model_fields_set
    if any(getattr(spec, name) and not getattr(model, name) for name in _STARTS):
        shared -= {*_STARTS, "frames"}
    inherited = {name: getattr(model, name) for name in shared}
    merged = ("with_",) if spec.level or spec.scene else ("with_", "tiles", "stocks", "repeat", "witness")
    return spec.model_copy(update=inherited | {name: getattr(model, name) | getattr(spec, name) for name in merged})


def _claim(spec: ClaimSpec, sentence: SentenceSpec, scenes: Scenes, source: str) -> Claim:
    if spec.unchecked:
        return Claim(spec, source)
    if not (spec.measure and spec.expect):
        raise InputError(f"claim `{spec.id}` needs `measure` and `expect`, or `unchecked` with a reason")
    experiment = scenes.experiment(spec)
    check_staging(experiment, [*sentence.cites, *spec.cites])
    found = [*spec.measure, *([spec.search.for_] if spec.search else ())]
    slots = [name for name in sentence.slots if not name.startswith("_")]
    if twice := [name for name, count in Counter([*found, *spec.each, *slots]).items() if count > 1]:
        raise InputError(f"`{twice[0]}` names two of: a measure, a case, a slot")
    lines = [
        (when, text)
        for item in spec.expect
        for when, text in (item.items() if isinstance(item, dict) else [("", item)])
    ]
    expectations = tuple(read_expectation(text, when, found, spec.each, slots) for when, text in lines)
    used = {name for expectation in expectations for name in expectation.observed_names}
    if spec.search:
        check_condition(spec.search.until, [*spec.measure, *spec.each])
        used.update(names(expression(spec.search.until)))
    if not expectations or (not spec.like and (idle := spec.measure.keys() - used)):
        raise InputError(f"nothing is expected of `{min(idle if expectations else spec.measure)}`")
    return Claim(spec, source, experiment, expectations)


def _check_entry(entry: Entry) -> None:
    spec = entry.spec
    if not (spec.sentence or spec.find):
        raise InputError("give `find`, a few words of the sentence, and run `wikiproof extract --accept`")
    if bool(spec.claims) == bool(spec.no_claim):
        raise InputError("a sentence has either `claims` or `no-claim`")
    bad = [digest for digest in spec.sentence if not DIGEST.fullmatch(digest)]
    if bad := bad or [line for line in spec.accepted if not _ACCEPTANCE.fullmatch(line)]:
        raise InputError(f"`{bad[0]}` is no digest; `wikiproof extract --accept` writes them")
    known = {NEW_WORDING, *map(wording_name, spec.sentence)}
    for claim in spec.claims:
        if unknown := [name for name in map(wording_name, claim.wordings) if name not in known]:
            hint = suggest(unknown[0], known)
            raise InputError(f"claim `{claim.id}` has the wording `{unknown[0]}`, which is not under `sentence`{hint}")
    if idle := [name for name in entry.slots if name not in entry.compared]:
        raise InputError(f"no claim compares slot `{idle[0]}`; compare it, or name it `_{idle[0]}`")
