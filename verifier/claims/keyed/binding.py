"""Finds each key's clause on a page, and tells whether it is worded as it was accepted."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine import InputError
from verifier.claims.binding import Binding, citation_keys, cited_by
from verifier.claims.claim import Claim, Entry
from verifier.claims.facts.amounts import slot_name
from verifier.claims.keyed import wordings
from verifier.claims.keyed.items import Items, KeyPlace
from verifier.claims.keyed.lock import Lock, Wording
from verifier.claims.keyed.targets import Clauses, Spot, Target
from verifier.claims.place import PARTS, Slots, part_name
from verifier.claims.schema import Acknowledgement, SentenceSpec
from verifier.pages.model import Page

OLDER_WORDING = "this older wording was not accepted with the claims as they are now"
REWORDED = "the sentence changed since the claim was accepted"
GONE = "the page no longer has the sentence that this claim was accepted for"


@dataclass(slots=True)
class FoundKey:
    """A key on a page. `wording` is the accepted one that its sentence has; `changed` says why it is stale.

    One with neither is new. `new` are its citations that were not accepted, each with its clause's index.
    """

    target: Target
    spot: Spot | None = None
    wording: Wording | None = None
    changed: str = ""
    new: frozenset[tuple[int, str]] = frozenset()
    claims: list[Claim] = field(default_factory=list)
    problems: tuple[str, ...] = ()


class KeyedPage:
    """`checked` gives the entries back with any misspelt name marked as a problem."""

    def __init__(self, page: Page, items: Items, lock: Lock, checked: Callable[[list[Entry]], list[Entry]]) -> None:
        self.page, self.items, self.lock, self._checked = page, items, lock, checked
        self.keys, self.clauses = citation_keys(page), Clauses(page)
        self.accepted: dict[str, list[Wording]] = {target.name: [] for target in items.targets}
        for wording in lock.wordings:
            self.accepted.get(wording.key, []).append(wording)
        self._by_shape: dict[str, list[int]] = defaultdict(list)
        for index, sentence in enumerate(page.sentences):
            self._by_shape[wordings.shape_digest(sentence)].append(index)

    @cached_property
    def found(self) -> list[FoundKey]:
        """In the file's order. An optional key is left out when the page has nothing like its sentence."""
        found = list(map(self._find, self.items.targets))
        for one in found:
            if one.spot and not one.changed:
                one.claims = self.items.claims(one.target, self._place(one.spot, one.wording, one.target))
        slots = _compared(found)
        for one in found:
            if one.wording:
                self._compare(one, slots)
        self._guess(found)
        kept = [one for one in found if not self._is_absent(one, found)]
        for one in kept:
            if one.changed or not one.spot:
                one.claims = self.items.placeholders(one.target, one.problems)
        return kept

    @cached_property
    def slots(self) -> Slots:
        return _compared(self.found)

    def bindings(self) -> list[Binding]:
        """One for each sentence that has keys, and one for each key that has no sentence."""
        groups: dict[object, list[FoundKey]] = defaultdict(list)
        for one in self.found:
            groups[one.spot[0] if one.spot else one.target].append(one)
        bindings = [self._binding(number, group) for number, group in enumerate(groups.values())]
        entries = self._checked([binding.entry for binding in bindings])
        return [replace(binding, entry=entry) for binding, entry in zip(bindings, entries, strict=True)]

    def experiments(self) -> set[str]:
        """The keys of the experiments of every accepted wording."""
        claims = [
            claim
            for target in self.items.targets
            for one in self.accepted[target.name]
            for claim in self.items.claims(target, KeyPlace(one.covers, one.amounts, uncontrolled=True))
        ]
        return {one.experiment.key for claim in claims for one in (claim, *claim.controls) if one.experiment}

    def _find(self, target: Target) -> FoundKey:
        accepted, by_words = self.accepted[target.name], self.clauses.matching(target)
        if not accepted:
            if not any(sentence.text for sentence in self.page.sentences):
                return FoundKey(target, changed="the claim has not been accepted yet")
            try:
                return FoundKey(target, self.clauses.picked(target))
            except InputError as error:
                return FoundKey(target, problems=(f"{self.items.source(target)}: {error}",))
        named = {index for index, _ in by_words}
        pairs = [(index, one) for one in reversed(accepted) for index in self._by_shape.get(one.shape, ())]
        if len(named) == 1 and not any(index in named for index, _ in pairs):
            # The words are in a sentence of another shape. One of the old shape is the key's only if nothing differs.
            pairs = [(index, one) for index, one in pairs if self._unlikeness(index, one, set())[1:4] == (0, 0, 0)]
        if not pairs:
            return FoundKey(target, by_words[0] if len(by_words) == 1 else None, changed=REWORDED)
        index, wording = min(pairs, key=lambda pair: self._unlikeness(pair[0], pair[1], named))
        fit = wordings.fit(self.page.sentences[index], self.keys, wording)
        if fit.changed:
            spot = next((spot for spot in by_words if spot[0] == index), None) or self._by_citation(index, wording)
            return FoundKey(target, spot, changed=fit.changed)
        return FoundKey(target, (index, fit.clauses), wording, new=fit.new)

    def _unlikeness(self, index: int, wording: Wording, named: set[int]) -> tuple[int, ...]:
        """Orders the sentences that have a wording's shape, the likeliest first."""
        sentence = self.page.sentences[index]
        fit = wordings.fit(sentence, self.keys, wording)
        return (
            bool(named) and index not in named,
            bool(fit.changed),
            bool(sentence.section and wordings.section_digest(sentence) != wording.section),
            sum(a != b for a, b in zip(wordings.value_digests(sentence), wording.values, strict=False)),
            len(wordings.changed_place(self.page, index, wording, {})),
            len(fit.new),
            abs(self._by_shape[wording.shape].index(index) - wording.nth),
        )

    def _by_citation(self, index: int, wording: Wording) -> Spot:
        clauses = self.page.sentences[index].clauses
        cited = tuple(at for at, one in enumerate(clauses) if set(cited_by([one], self.keys)) & set(wording.cites))
        return index, cited or (min(wording.covers[0], len(clauses) - 1),)

    def _place(self, spot: Spot, wording: Wording | None, target: Target) -> KeyPlace:
        sentence = self.page.sentences[spot[0]]
        if sentence.text or wording is None:
            amounts = wordings.amounts_in(sentence, spot[1])
        else:
            amounts = tuple(wordings.as_now(amount, sentence) for amount in wording.amounts)
        cited = any(sentence.clauses[at].notes for at in spot[1])
        own = self.accepted[target.name]
        uncontrolled = any(one.uncontrolled and one.claims == self.items.digest(target) for one in own)
        return KeyPlace(spot[1], amounts, cited_by(sentence.clauses, self.keys), cited, uncontrolled)

    def _compare(self, found: FoundKey, slots: Slots) -> None:
        """The items of the wording that was accepted last are free to change: they are written for today's page."""
        assert found.spot and found.wording
        (index, clauses), accepted = found.spot, self.accepted[found.target.name]
        sentence, reasons = self.page.sentences[index], []
        # An item that is written wrongly may mean any of its clause's values.
        broken = any(claim.problems for claim in found.claims)
        compared = range(len(sentence.values) + 1) if broken else slots.get(index, ())
        for one in [found.wording, *(one for one in reversed(accepted) if one.shape == found.wording.shape)]:
            fit = wordings.fit(sentence, self.keys, one)
            if fit.changed or fit.clauses != clauses:
                continue
            reason = wordings.changed_value(sentence, one, compared)
            if parts := wordings.changed_place(self.page, index, one, slots):
                reason = reason or f"{PARTS[parts[0]]} changed since the sentence was accepted"
            if one is not accepted[-1] and one.claims != self.items.digest(found.target):
                reason = reason or OLDER_WORDING
            if not reason:
                found.wording, found.new = one, fit.new
                return
            reasons.append(reason)
        found.wording, found.changed = None, reasons[0]

    def _guess(self, found: Sequence[FoundKey]) -> None:
        """A key whose words have gone is given the free sentence that has its citations, or that took its place."""
        taken = {one.spot[0] for one in found if one.spot and not one.changed}
        anchors = [one.spot[0] if one.spot else None for one in found]
        for number, one in enumerate(found):
            if one.spot or one.changed != REWORDED:
                continue
            before = next((at for at in anchors[:number][::-1] if at is not None), -1)
            after = next((at for at in anchors[number:] if at is not None), len(self.page.sentences))
            wording = self.accepted[one.target.name][-1]
            scores = [
                (score, -index)
                for index in range(len(self.page.sentences))
                if index not in taken and (score := self._likeness(index, one.target, before < index < after))
            ]
            if scores:
                one.spot = self._by_citation(-max(scores)[1], wording)
            else:
                one.changed = GONE

    def _likeness(self, index: int, target: Target, between: bool) -> float:
        sentence, wording = self.page.sentences[index], self.accepted[target.name][-1]
        before, now = {key for mark in wording.marks for key in mark[1:]}, set(cited_by(sentence.clauses, self.keys))
        in_section = wordings.section_digest(sentence) == wording.section
        same_values = bool(wording.values) and wordings.value_digests(sentence) == wording.values
        if self._is_optional(target):
            had_clip = "clip" in map(part_name, wording.place)
            alike = bool(sentence.clip) == had_clip and before == now and (before or same_values or had_clip)
            return float(bool(in_section and alike)) * (1 + between)
        words, text = set(" ".join(target.words).split()), set("".join(self.clauses.texts[index]).split())
        shared = len(words & text) / max(len(words), 1)
        if before:
            alike = bool(now & set(wording.cites or before)) or (in_section and between and shared >= 0.5)
        else:
            alike = in_section and not now and (same_values or shared >= 0.5)
        return alike * (4 * len(before & now) / max(len(before | now), 1) + 2 * shared + in_section + between)

    def _is_optional(self, target: Target) -> bool:
        return target.optional or any(one.optional for one in self.accepted[target.name][-1:])

    def _is_absent(self, one: FoundKey, found: Sequence[FoundKey]) -> bool:
        """Whether an optional key has no clause here, or a stale one's clause is another key's."""
        if not self._is_optional(one.target) or not (one.changed or one.problems):
            return False
        if one.spot is None:
            return not one.problems or not self.clauses.matching(one.target)
        others = [other.spot for other in found if other.spot and other.changed in ("", OLDER_WORDING)]
        return any(index == one.spot[0] and set(clauses) & set(one.spot[1]) for index, clauses in others)

    def _binding(self, number: int, group: list[FoundKey]) -> Binding:
        first, source = group[0], self.items.source(group[0].target)
        stale = [one for one in group if one.changed or not one.spot]
        claims = tuple(claim for one in group for claim in _with_lock(one))
        index = first.spot[0] if first.spot else None
        if stale or index is None:
            cites = [key for one in stale for wording in self.accepted[one.target.name][-1:] for key in wording.cites]
            entry = Entry(SentenceSpec.model_construct(cites=cites), source, claims, number, keyed=True)
            return Binding(entry, index, stale=True, changed=stale[0].changed)
        sentence = self.page.sentences[index]
        used = {name for claim in claims for one in (claim, *claim.controls) for name in one.slots}
        slots = {slot_name(at): value for at, value in enumerate(sentence.values) if slot_name(at) in used}
        miscited: dict[str, str] = {}
        waived: set[int] = set()
        for one in group:
            assert one.spot
            for spec in (item.spec for item in self.items.by_key[one.target.key]):
                own = cited_by([sentence.clauses[at] for at in one.spot[1]], self.keys)
                miscited |= dict.fromkeys(own, spec.miscited) if isinstance(spec.miscited, str) else spec.miscited
                waived.update(one.spot[1] if spec.no_claim else ())
        texts = {name: value.text for name, value in slots.items()}
        entry = Entry(SentenceSpec.model_construct(slots=texts, miscited=miscited), source, claims, number, keyed=True)
        new = [(sentence.clauses[at], key) for one in group for at, key in one.new]
        notes = frozenset((clause, note) for clause, key in new for note in clause.notes if self.keys.get(note) == key)
        return Binding(entry, index, slots, waived=frozenset(sentence.clauses[at] for at in waived), new_notes=notes)


def _with_lock(found: FoundKey) -> Iterator[Claim]:
    """Its claims, with whether they are accepted, and the failure that each acknowledges."""
    for claim in found.claims:
        assert claim.remarks
        if found.wording and (known := found.wording.known.get(claim.remarks.mistake)):
            given = Acknowledgement(why=claim.remarks.known, expected=known[0], observed=known[1], checks=known[2])
            claim = replace(claim, spec=claim.spec.model_copy(update={"acknowledged": given}))
        assert claim.remarks
        yield replace(claim, remarks=replace(claim.remarks, accepted=found.wording is not None))


def _compared(found: Sequence[FoundKey]) -> Slots:
    """A caveat passes whatever the page says, so a value that only a caveat compares must stay as it was accepted."""
    slots: dict[int, set[int]] = defaultdict(set)
    for one in found:
        for claim in one.claims if one.spot else ():
            if one.spot and not claim.caveat:
                slots[one.spot[0]].update(int(name.removeprefix("value")) for name in claim.slots)
    return slots
