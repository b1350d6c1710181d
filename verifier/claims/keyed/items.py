"""Turns the items under a key into claims."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine import InputError, suggest
from verifier.claims.claim import Claim, Remarks, inherit
from verifier.claims.facts.amounts import Amount
from verifier.claims.facts.library import FactLibrary
from verifier.claims.facts.statement import Setting, claims_of
from verifier.claims.facts.things import Thing
from verifier.claims.keyed.expect import Reader, in_one_run
from verifier.claims.keyed.schema import ControlSpec, ItemSpec, KeyedFile, masked
from verifier.claims.keyed.targets import Target, plain, targets_of
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimSpec, RunSpec
from verifier.claims.staging_checks import check_staging
from verifier.language.eventless import holds_when_nothing_happens
from verifier.language.expectation import Expectation, check_condition, names
from verifier.language.experiment import Experiment
from verifier.language.gml import expression
from verifier.support.cache import digest
from verifier.support.document import ValidatedFile, validated
from verifier.support.models import listed

Keys = tuple[str | int, ...]
_RUN_KEYS = {*RunSpec.model_fields} - {"about"}
_REMARKS = {"id", "about", "says", "known", "words", "fix", "finding", "miscited"}
_NO_CONTROL = (
    "this would also hold if nothing happened, so it needs a `control`: "
    'other tiles, as in `{w: "0"}`, or other run keys, with which it does not hold'
)


@dataclass(frozen=True, slots=True)
class Item:
    """`keys` lead to it in the file. One that is written wrongly has `problems`, and an empty `spec`."""

    spec: ItemSpec
    name: str
    keys: Keys
    source: str
    problems: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class KeyPlace:
    """Where a key stands: its clauses, their amounts, and the citations of their sentence."""

    clauses: tuple[int, ...] = (0,)
    amounts: Sequence[Amount] = ()
    cites: Sequence[str] = ()
    has_notes: bool = False
    uncontrolled: bool = False


class Items:
    """The items of one claim file. `written` has each run as its item wrote it, by the id of its claim."""

    def __init__(self, document: ValidatedFile[KeyedFile], scenes: Scenes, facts: FactLibrary, subject: Thing | None):
        self.document, self.scenes, self.facts, self.subject = document, scenes, facts, subject
        self.by_key = {key: list(self._items(key, data)) for key, data in (document.model.claims or {}).items() if data}
        self.targets = [target for key in self.by_key for target in targets_of(key)]
        self.written: dict[str, tuple[ClaimSpec, Keys]] = {}
        self._check_names()

    def source(self, target: Target) -> str:
        return self.document.at("claims", masked(target.key))

    def digest(self, target: Target) -> str:
        """Of what the key's items play and expect."""
        parts: list[object] = [target.order]
        for item in self.by_key[target.key]:
            try:
                resolved = self._resolved(item)
                parts.append(resolved.model_dump(exclude=_REMARKS | {"like", "witness"}, exclude_defaults=True))
            except InputError:
                parts.append(None)
        return digest(parts)[:8]

    def name(self, item: Item, target: Target) -> str:
        """The id of an item's claim."""
        first = targets_of(target.key)[0]
        if item.spec.id:
            return item.name if target == first else f"{item.name}-{target.id}"[:100]
        return target.id + item.name.removeprefix(first.id)

    def mistakes(self, target: Target) -> list[str]:
        """For each item, the name that the lock gives its `known` mistake."""
        whys = [" ".join(item.spec.known.split()) for item in self.by_key[target.key]]
        return [digest(why, whys[: at + 1].count(why))[:6] for at, why in enumerate(whys)]

    def placeholders(self, target: Target, problems: Sequence[str] = ()) -> list[Claim]:
        """A claim with no run for each item, where the key has no clause to be compared with."""
        items = self.by_key[target.key]
        items = [item for item in items if item.spec.model_fields_set - {"no_claim", "miscited"} or item.problems]
        items = items or (self.by_key[target.key][:1] if problems else [])
        return [self._blank(item, target, tuple(problems)) for item in items]

    def claims(self, target: Target, place: KeyPlace) -> list[Claim]:
        """A fault in an item stays with that item's claim."""
        claims: list[Claim] = []
        for item, digested in zip(self.by_key[target.key], self.mistakes(target), strict=True):
            spec, name = item.spec, self.name(item, target)
            try:
                made = [] if item.problems else self._claims(item, name, _in_order(place, target))
            except InputError as error:
                item = replace(item, problems=tuple(f"{item.source}: {problem}" for problem in error.problems))
            why = " ".join(spec.known.split())
            for claim in [self._blank(item, target, item.problems)] if item.problems else made:
                mistake = digested + claim.spec.id.removeprefix(name) if why else ""
                remarks = replace(claim.remarks or Remarks(), key=target.name, item=name, known=why, mistake=mistake)
                remarks = replace(remarks, words=spec.words, fix=spec.fix, finding=spec.finding or "")
                claims.append(replace(claim, clause=place.clauses[0], more_clauses=place.clauses[1:], remarks=remarks))
        return claims

    def _blank(self, item: Item, target: Target, problems: tuple[str, ...]) -> Claim:
        spec = ClaimSpec.model_construct(id=self.name(item, target), about=item.spec.about or item.spec.fact)
        return Claim(spec, item.source, problems=problems, remarks=Remarks(key=target.name))

    def _items(self, key: str, data: Any) -> Iterator[Item]:
        for index, one in enumerate(listed(data)):
            keys: Keys = ("claims", masked(key), index) if isinstance(data, list) else ("claims", masked(key))
            name, source = targets_of(key)[0].id + (f"--{index + 1}" if index else ""), self.document.at(*keys)
            try:
                spec = self._spec(one, keys)
                yield Item(spec, spec.id or name, keys, source)
            except InputError as error:
                yield Item(ItemSpec.model_construct(), name, keys, source, tuple(error.problems))

    def _spec(self, data: Any, keys: Keys) -> ItemSpec:
        if isinstance(data, str):
            return ItemSpec.model_validate({"fact": data})
        if not isinstance(data, dict):
            raise InputError(f"{self.document.at(*keys)}: an item is a statement, or keys such as `level` and `expect`")
        if isinstance(control := data.get("control"), dict):
            control = {"tiles": control} if all(len(key) == 1 for key in control) else control
            data = data | {"control": validated(ControlSpec, control, self.document, (*keys, "control"))}
        return validated(ItemSpec, data, self.document, keys)

    def _check_names(self) -> None:
        seen: dict[str, Target] = {}
        for target in self.targets:
            if (other := seen.setdefault(target.name, target)) is not target:
                raise InputError(f"{self.source(target)}: `{target.name}` is also a key at {self.source(other)}")
        homes: dict[str, str] = {}
        for target in self.targets:
            for item in self.by_key[target.key]:
                if (name := self.name(item, target)) in homes:
                    advice = "give one an `id`, or other words"
                    raise InputError(f"{item.source}: the id `{name}` is also that of {homes[name]}; {advice}")
                homes[name] = item.source

    @cached_property
    def _models(self) -> dict[str, Item]:
        """What `like` can name: an id, or a key's words for its first run."""
        found: dict[str, Item] = {}
        for target in self.targets:
            runs = [one for one in self.by_key[target.key] if one.spec.model_fields_set & {*_RUN_KEYS, "like"}]
            found |= {plain(item.name): item for item in runs}
            found = {plain(target.name): item for item in runs[:1]} | found
        return found

    def _resolved(self, item: Item, within: tuple[str, ...] = ()) -> ItemSpec:
        """With what it takes from the item that it is `like`. With no `expect` of its own, it takes that too."""
        spec = item.spec
        if not spec.like:
            return spec
        model = self._models.get(plain(spec.like))
        if model is None or model.name in (*within, item.name) or len(within) > 30:
            hint = suggest(plain(spec.like), self._models.keys() - {plain(item.name)})
            raise InputError(f"`like` must name the id or the key of another run of this file{hint}")
        theirs = self._resolved(model, (*within, item.name))
        shared = () if spec.expect else {"expect", "unit", "control", "says"} - spec.model_fields_set
        return inherit(spec, theirs).model_copy(update={name: getattr(theirs, name) for name in shared})

    def _claims(self, item: Item, name: str, place: KeyPlace) -> list[Claim]:
        spec = self._resolved(item)
        is_run = bool(spec.model_fields_set & {*_RUN_KEYS, "expect", "like"})
        kinds = {"fact": spec.fact, "a run": is_run, "unchecked": spec.unchecked, "no-claim": spec.no_claim}
        if len(given := [kind for kind, value in kinds.items() if value]) > 1:
            raise InputError(f"an item has {' and '.join(given)}; make each an item of its own")
        if not (given or spec.miscited):
            raise InputError("an item needs `fact`, a run with `expect`, `unchecked` or `no-claim`")
        if (spec.known or spec.caveat) and not (spec.fact or is_run):
            raise InputError("`known` and `caveat` go in the item that shows them, beside its `fact` or `expect`")
        if spec.known and spec.caveat:
            raise InputError("an item is either a `known` mistake, which fails, or a `caveat`, which passes")
        if spec.fix is not None and not spec.words:
            raise InputError("`fix` needs `words`: those of the page that it replaces")
        if spec.fact:
            return self._of_statement(spec, name, item.source, place)
        if is_run:
            return [self._of_run(spec, name, item, place)]
        if spec.no_claim and place.has_notes:
            raise InputError("a clause with a footnote cannot be `no-claim`; claim it, or say why it is `unchecked`")
        unchecked = ClaimSpec.model_construct(id=name, about=spec.about, unchecked=" ".join(spec.unchecked.split()))
        return [Claim(unchecked, item.source)] if spec.unchecked else []

    def _of_statement(self, spec: ItemSpec, name: str, source: str, place: KeyPlace) -> list[Claim]:
        if spec.control or spec.unit:
            raise InputError("a fact has its own unit and control; `unit` and `control` go with a run")
        setting = Setting(self.subject, place.amounts, place.clauses[0], source=source)
        remarks = Remarks(says=" ".join((spec.caveat or spec.says).split()), caveat=bool(spec.caveat))
        claims = claims_of(spec.fact, name, setting, self.facts, bool(spec.caveat))
        return [claim if claim.caveat and not spec.caveat else replace(claim, remarks=remarks) for claim in claims]

    def _of_run(self, spec: ItemSpec, name: str, item: Item, place: KeyPlace) -> Claim:
        if not spec.expect:
            raise InputError("a run needs `expect`")
        reader = self._reader(spec, place)
        expectations = reader.expectations(spec.expect)
        run = self._searching(spec, reader)
        says = reader.template(spec.caveat or spec.says)
        used = {name for one in expectations for name in one.observed_names}
        used.update(names(expression(run.search.until)) if run.search else ())
        if not spec.like and (idle := [m for m in spec.measure if m not in used and m not in says]):
            raise InputError(f"nothing is expected of `{idle[0]}`")
        experiment = self._experiment(run, reader, place)
        about = spec.about or " and ".join(dict.fromkeys(one.text for one in expectations))
        own: dict[str, Any] = {key: getattr(run, key) for key in _RUN_KEYS} | {"measure": experiment.measures}
        written = ClaimSpec.model_construct(**own, id=name, about=about)
        self._note_as_written(item, name, experiment.measures)
        controls = self._controls(spec, run, reader, expectations, place) if spec.control else []
        idle_run = not (controls or spec.caveat or place.uncontrolled) and _is_idle(experiment, expectations, place)
        if idle_run and not any(one.slots for one in expectations):
            raise InputError(_NO_CONTROL)
        remarks = Remarks(says=says, caveat=bool(spec.caveat), idle=idle_run)
        claim = Claim(written, item.source, experiment, expectations, controls=tuple(controls), remarks=remarks)
        return replace(claim, caveat=bool(spec.caveat))

    def _note_as_written(self, item: Item, name: str, measures: Mapping[str, str]) -> None:
        """Adds the item, and those that it is `like`, to `written`."""
        own: dict[str, Any] = {key: getattr(item.spec, key) for key in _RUN_KEYS} | {"measure": measures}
        model = item if name != item.name else self._models[plain(item.spec.like)] if item.spec.like else None
        self.written[name] = ClaimSpec.model_construct(**own, id=name, like=model.name if model else ""), item.keys
        if model and model.name not in self.written:
            self._note_as_written(model, model.name, {})

    def _reader(self, spec: ItemSpec, place: KeyPlace) -> Reader:
        search = spec.search.for_ if spec.search else ""
        if twice := [name for name, count in Counter([*spec.measure, *spec.each, search]).items() if count > 1]:
            raise InputError(f"`{twice[0]}` is used twice; measures and cases need different names")
        functions, profile = self.scenes.functions.keys(), self.facts.profile
        return Reader(dict(spec.measure), spec.each.keys(), functions, place.amounts, profile, spec.unit, search)

    def _searching(self, spec: ItemSpec, reader: Reader) -> ItemSpec:
        """A search's `until` is in the language of `expect` too."""
        if not spec.search:
            return spec
        until = reader.condition(spec.search.until)
        check_condition(until, [*reader.measures, *spec.each])
        return spec.model_copy(update={"search": spec.search.model_copy(update={"until": until})})

    def _experiment(self, spec: RunSpec, reader: Reader, place: KeyPlace) -> Experiment:
        subject = next(iter(self.subject.spec.objects), None) if self.subject else None
        run = spec.model_copy(update={"measure": dict(reader.measures)})
        experiment = self.scenes.experiment(run, subject, self._object_names)
        credited = {name: text for name, text in experiment.measures.items() if not name.startswith("_")}
        check_staging(replace(experiment, measures=credited), place.cites)
        return experiment

    @cached_property
    def _object_names(self) -> Mapping[str, str]:
        return self.facts.things.objects_by_name()

    def _controls(
        self, spec: ItemSpec, run: ItemSpec, reader: Reader, expectations: tuple[Expectation, ...], place: KeyPlace
    ) -> list[Claim]:
        try:
            if isinstance(spec.control, str):
                return claims_of(spec.control, "control", Setting(self.subject, made_by="control"), self.facts)
            assert isinstance(spec.control, ControlSpec)
            changed = inherit(spec.control, run)
            own = replace(reader, measures=reader.measures | spec.control.measure, made=dict(reader.made))
            wanted = replace(own, variables=changed.each.keys()).expectations(spec.control.expect)
            experiment = self._experiment(changed, own, place)
        except InputError as error:
            raise InputError(*(f"in `control`: {problem}" for problem in error.problems)) from None
        if wanted and _is_idle(experiment, wanted, place):
            raise InputError("in `control`: its `expect` must be that something happens")
        given = spec.control.model_dump(by_alias=True, exclude_unset=True)
        about = ", ".join(f"another {key}" if key == "level" else f"{key}: {value}" for key, value in given.items())
        control = Claim(ClaimSpec.model_construct(id="control", about=about[:200]), "", experiment, made_by="control")
        return [replace(control, expectations=wanted or expectations, contrary=not wanted)]


def _in_order(place: KeyPlace, target: Target) -> KeyPlace:
    if beyond := [number for number in target.order if not 0 < number <= len(place.amounts)]:
        raise InputError(f"`{target.name}` has no ${beyond[0]}: its clause has {len(place.amounts)}")
    return replace(place, amounts=[place.amounts[number - 1] for number in target.order] or place.amounts)


def _is_idle(experiment: Experiment, expectations: Sequence[Expectation], place: KeyPlace) -> bool:
    """Whether they would all hold in a run where nothing happens. The source's text is no run."""
    amounts = [part for amount in place.amounts for part in (amount, amount.restatement) if part]
    values = {name: 0.0 if amount.zero else 2.0 for amount in amounts for name in amount.slots}
    return experiment.played and holds_when_nothing_happens(in_one_run(expectations, experiment.measures), values)
