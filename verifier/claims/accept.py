"""Accepts a page's present wording: sets the tool's own keys of each entry."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from engine import InputError
from verifier.claims.acceptance import Acceptance, acceptances, claims_digest
from verifier.claims.binding import BORROWED, Binding, bind, citation_keys, cited_by, sentence_digest, slots_by_sentence
from verifier.claims.claim import NEW_WORDING, Entry, slot_positions, wording_name
from verifier.claims.place import Slots, changed_parts, part_name, place_of
from verifier.claims.saving import KEEP, Edits
from verifier.claims.schema import ClaimFile
from verifier.claims.yaml_edits import scalar
from verifier.pages import read_values
from verifier.pages.model import Page, Sentence
from verifier.support.document import ValidatedFile

_MOST_PLACINGS = 100_000


@dataclass(slots=True)
class Accepted:
    """The edited claim file, how many entries got a new wording or place, and why others did not.

    `notes` tell the editor what else was changed.
    """

    document: ValidatedFile[ClaimFile]
    accepted: int = 0
    refused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def is_chosen(entry: Entry, only: Collection[str]) -> bool:
    return not only or any(claim.id in only for claim in entry.spec.claims)


def accept(
    document: ValidatedFile[ClaimFile], entries: Sequence[Entry], page: Page, only: Collection[str] = ()
) -> Accepted:
    """Accepts every entry that has `find`, and the others: all, or those that hold a claim named in `only`."""
    edits, result = Edits(document), Accepted(document)
    bindings = bind(page, entries)
    slots = slots_by_sentence(bindings)
    for entry in entries:
        own = [binding for binding in bindings if binding.entry.number == entry.number]
        if not own or not (entry.spec.find or is_chosen(entry, only)):
            continue
        if own[0].sentence is None and not entry.spec.find:
            result.notes += _make_optional(entry, edits)
            continue
        try:
            new = entry
            for binding in own[:1] if entry.spec.find else own:
                new = _with_sentence(new, binding, page, slots)
        except InputError as error:
            result.refused.append(f"{entry.source}: {error}")
            continue
        _write(entry, new, edits)
        result.accepted += any(binding.stale for binding in own) or new.spec.sentence != entry.spec.sentence
        kept = {one.wording for one in acceptances(new)}
        if entry.spec.sentence and not entry.spec.accepted and kept != set(map(wording_name, new.spec.sentence)):
            result.notes.append(f"{entry.source}: its older wording has no digest of its claims, so it is now stale")
    result.document = edits.apply()
    return result


def _make_optional(entry: Entry, edits: Edits) -> list[str]:
    """Keeps an entry whose sentence has gone, for the page's other versions. Its mistakes have gone with it."""
    path = ("sentences", entry.number)
    notes = [f"{entry.source}: its sentence is gone, so it is now `optional`"]
    edits.set(path, {"sentence": KEEP, "accepted": KEEP, "place": KEEP, "optional": True})
    for index, claim in enumerate(entry.claims):
        if claim.spec.acknowledged and not claim.spec.wordings:
            edits.set((*path, "claims", index), {"acknowledged": None})
            notes.append(f"{claim.source}: removed the acknowledgement of `{claim.spec.id}`")
    if entry.spec.miscited and not any(claim.wordings for claim in entry.spec.claims):
        edits.set(path, {"miscited": None})
        notes.append(f"{entry.source}: removed its `miscited`")
    return notes


def _with_sentence(entry: Entry, binding: Binding, page: Page, slots: Slots) -> Entry:
    """The entry with this binding's sentence as its last accepted wording."""
    index = _sentence(binding, page)
    known = acceptances(entry) if entry.spec.accepted else _from_place(entry, binding)
    waiting = any(NEW_WORDING in claim.wordings for claim in entry.spec.claims)
    wording = wording_name(binding.wording)
    if entry.spec.find or binding.stale or waiting or list(binding.slots) != binding.entry.compared:
        entry, wording = _with_wording(entry, page, page.sentences[index])
    present = place_of(page, index, slots)
    same = [one for one in known if one.wording == wording and _could_be(present, one)]
    place = place_of(page, index)
    # Another form of the page may have shown parts that this one does not.
    shown = set(map(part_name, place))
    place += dict.fromkeys(part for one in same for part in one.place if part_name(part) not in shown)
    last = Acceptance(wording, claims_digest(entry.of_wording(wording)), tuple(sorted(place)))
    wordings = set(map(wording_name, entry.spec.sentence))
    lines = [str(one) for one in [*(one for one in known if one not in same), last] if one.wording in wordings]
    return replace(entry, spec=entry.spec.model_copy(update={"accepted": lines, "place": []}))


def _could_be(place: Sequence[str], acceptance: Acceptance) -> bool:
    """Whether a place agrees with an accepted one in all the parts that both have."""
    return not set(changed_parts(place, acceptance.place)) & set(map(part_name, acceptance.place))


def _from_place(entry: Entry, binding: Binding) -> list[Acceptance]:
    """The acceptances of an entry that has only `place`, which does not say what its claims were.

    When the page has a new wording, they may have been rewritten for it. An older wording then keeps its claims only
    if they all name it.
    """
    found = []
    for wording in map(wording_name, entry.spec.sentence):
        own = entry.of_wording(wording)
        if not binding.stale or all(wording in map(wording_name, claim.spec.wordings) for claim in own.claims):
            found.append(Acceptance(wording, claims_digest(own), tuple(entry.spec.place)))
    return found


def _with_wording(entry: Entry, page: Page, sentence: Sentence) -> tuple[Entry, str]:
    """The entry with the sentence's digest, section, citations and values, and that wording's name."""
    spec, keys = entry.spec, citation_keys(page)
    same = [one for one in spec.sentence if one == sentence_digest(sentence, slot_positions(one), keys)]
    compared = entry.of_wording(NEW_WORDING, *same).compared
    known = next((slot_positions(one) for one in same if len(slot_positions(one)) == len(compared)), None)
    if known is None or spec.find:
        own = {name: text for name, text in spec.slots.items() if name in compared or name not in entry.slots}
        placed = _place_slots(own, sentence, reworded=not spec.find)
    else:
        placed = dict(zip(compared, known, strict=True))
    new = sentence_digest(sentence, [placed[name] for name in compared], keys)
    renamed = {wording_name(name): wording_name(new) for name in [NEW_WORDING, *same]}
    claims = []
    for claim in entry.claims:
        wordings = [renamed.get(wording_name(name), name) for name in claim.spec.wordings]
        claims.append(replace(claim, spec=claim.spec.model_copy(update={"wordings": wordings})))
    update = {
        "sentence": list(dict.fromkeys([*(new if one in same else one for one in spec.sentence), new])),
        "find": "",
        "section": sentence.section,
        "cites": cited_by(sentence.clauses, keys),
        "slots": spec.slots | {name: sentence.values[at - 1].text for name, at in placed.items()},
        "optional": spec.optional or sentence.kind in BORROWED,
        "claims": [claim.spec for claim in claims],
    }
    return replace(entry, spec=spec.model_copy(update=update), claims=tuple(claims)), wording_name(new)


def _write(old: Entry, new: Entry, edits: Edits) -> None:
    path = ("sentences", old.number)
    keys = ("find", "sentence", "accepted", "place", "section", "cites", "slots", "optional")
    values = {key: getattr(new.spec, key) for key in keys}
    edits.set(path, {key: KEEP if value == getattr(old.spec, key) else value for key, value in values.items()})
    for index, (before, after) in enumerate(zip(old.claims, new.claims, strict=True)):
        if before.spec.wordings != after.spec.wordings:
            edits.set((*path, "claims", index), {"wordings": after.spec.wordings})


def _sentence(binding: Binding, page: Page) -> int:
    spec, sentences = binding.entry.spec, page.sentences
    words = _squeezed(spec.find)
    if not words and binding.sentence is not None:
        return binding.sentence
    found = [index for index, sentence in enumerate(sentences) if words in _squeezed(sentence.text)]
    found = [index for index in found if words == _squeezed(sentences[index].text)] or found
    if spec.section:
        found = [index for index in found if sentences[index].section == spec.section] or found
    if len(found) != 1:
        raise InputError(f"`find` must match one sentence, and matches {len(found)}")
    return found[0]


def _squeezed(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())


def _place_slots(slots: dict[str, str], sentence: Sentence, reworded: bool) -> dict[str, int]:
    """Slots keep their order. The values as last read place them, as long as only one placing agrees best."""
    names = list(slots)
    last_read = [{text, *(value.value for value in read_values(text)[:1])} for text in slots.values()]
    agrees = [[value.value in read or value.text in read for value in sentence.values] for read in last_read]
    placings = list(islice(combinations(range(len(sentence.values)), len(names)), _MOST_PLACINGS + 1))
    scores = [sum(row[at] for row, at in zip(agrees, placing, strict=True)) for placing in placings]
    top = max(scores, default=0)
    best = [placing for placing, score in zip(placings, scores, strict=True) if score == top]
    if reworded:
        best = _likeliest(best, list(slots.values()), sentence)
    distinct = {tuple(at for name, at in zip(names, placing, strict=True) if name[0] != "_") for placing in best}
    moved = best and any(any(row) and not row[at] for row, at in zip(agrees, best[0], strict=True))
    if len(distinct) != 1 or moved or len(placings) > _MOST_PLACINGS:
        values = ", ".join(scalar(value.text) for value in sentence.values) or "none"
        raise InputError(
            f"cannot tell which values the slots are. The sentence has: {values}. "
            "List the slots in that order, with `_names` for values that no claim compares"
        )
    return {name: at + 1 for name, at in zip(names, best[0], strict=True)}


def _likeliest(placings: list[tuple[int, ...]], texts: list[str], sentence: Sentence) -> list[tuple[int, ...]]:
    """Breaks a tie in a reworded sentence: figures stay figures, and of equal values the earliest will do."""

    def likeness(placing: tuple[int, ...]) -> int:
        pairs = zip(texts, (sentence.values[at].text for at in placing), strict=True)
        return sum(any(map(str.isdigit, old)) == any(map(str.isdigit, new)) for old, new in pairs)

    top = max(map(likeness, placings), default=0)
    by_values: dict[tuple[float | str, ...], tuple[int, ...]] = {}
    for placing in placings:
        if likeness(placing) == top:
            by_values.setdefault(tuple(sentence.values[at].value for at in placing), placing)
    return list(by_values.values())
