"""Describes a sentence for the lock, and compares it with a wording that was accepted."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from verifier.claims.binding import BORROWED, cited_by
from verifier.claims.facts.amounts import Amount, amounts_of, slot_name
from verifier.claims.keyed.lock import Wording
from verifier.claims.keyed.targets import Spot
from verifier.claims.place import PARTS, Slots, changed_parts, part_name, place_of
from verifier.language.observation import shown
from verifier.pages.model import Page, Sentence
from verifier.pages.values import shape_of
from verifier.support.cache import digest

_AFTER_A_CLAUSE = " ,.;:!?()|-–—―"


@dataclass(frozen=True, slots=True)
class WordingFit:
    """How a sentence's markers fit an accepted wording's. `new` has a clause's index and the key of each citation
    that was not accepted. `changed` says why they do not fit."""

    clauses: tuple[int, ...]
    new: frozenset[tuple[int, str]] = frozenset()
    changed: str = ""


def shape_digest(sentence: Sentence) -> str:
    return digest(sentence.shape, [value.kind == "message" for value in sentence.values])[:12]


def value_digests(sentence: Sentence) -> tuple[str, ...]:
    return tuple(digest(shown(value.value))[:6] for value in sentence.values)


def section_digest(sentence: Sentence) -> str:
    return digest(shape_of(sentence.section, ()))[:6]


def amounts_in(sentence: Sentence, clauses: Sequence[int]) -> tuple[Amount, ...]:
    return tuple(amount for at in clauses for amount in amounts_of(sentence, sentence.clauses[at]))


def as_now(amount: Amount, sentence: Sentence) -> Amount:
    """An accepted amount, for an outline whose value may be another."""
    values = {slot_name(at): value for at, value in enumerate(sentence.values)}
    return replace(amount, zero=any(name in values and values[name].value == 0 for name in amount.slots[:1]))


def describe(page: Page, spot: Spot, keys: Mapping[int, str], name: str, claims: str) -> Wording:
    index, clauses = spot
    sentence = page.sentences[index]
    cites = [cited_by([clause], keys) for clause in sentence.clauses]
    return Wording(
        key=name,
        shape=shape_digest(sentence),
        nth=sum(other.shape == sentence.shape for other in page.sentences[:index]),
        values=value_digests(sentence),
        marks=tuple((end, *own) for end, own in zip(_ends(sentence), cites, strict=True)),
        covers=clauses,
        amounts=amounts_in(sentence, clauses),
        section=section_digest(sentence),
        claims=claims,
        place=tuple(sorted(_place(page, index, {}))),
        optional=sentence.kind in BORROWED,
    )


def fit(sentence: Sentence, keys: Mapping[int, str], accepted: Wording) -> WordingFit:
    """A citation may move within its file, and new ones may stand anywhere. None may go, or pass a word."""
    known = [mark[0] for mark in accepted.marks]
    ends = _ends(sentence) if sentence.text else known[: len(sentence.clauses)]
    everything = tuple(range(len(sentence.clauses)))
    if len(ends) != len(sentence.clauses) or [end for end in ends if end in known] != known:
        return WordingFit(everything, changed=f"{PARTS['clauses']} changed since the sentence was accepted")
    # A new marker splits an accepted clause, which then stands for both parts.
    owners = [sum(end in known for end in ends[:at]) for at in everything]
    new: set[tuple[int, str]] = set()
    for at, clause in enumerate(sentence.clauses):
        before = accepted.marks[owners[at]][1:] if ends[at] in known else ()
        added = _added(before, cited_by([clause], keys))
        if added is None:
            return WordingFit(everything, changed="its citations changed since the sentence was accepted")
        new.update((at, key) for key in added if owners[at] in accepted.covers)
    return WordingFit(tuple(at for at in everything if owners[at] in accepted.covers), frozenset(new))


def changed_value(sentence: Sentence, accepted: Wording, compared: Collection[int]) -> str:
    """`compared` are the positions, from 1, of the values that claims compare."""
    pairs = zip(sentence.values, value_digests(sentence), accepted.values, strict=False)
    for position, (value, now, before) in enumerate(pairs, 1):
        if now != before and position not in compared:
            return f"{value.text}, which no claim compares, changed since the sentence was accepted"
    return ""


def changed_place(page: Page, index: int, accepted: Wording, slots: Slots) -> list[str]:
    place = _place(page, index, slots)
    if not any(sentence.links for sentence in page.sentences):  # a copy without links has none that leads astray
        place = [part for part in place if part_name(part) != "links"]
    return changed_parts(place, accepted.place)


def _place(page: Page, index: int, slots: Slots) -> list[str]:
    """The places of markers are left to `fit`."""
    return [part for part in place_of(page, index, slots) if part_name(part) != "clauses"]


def _ends(sentence: Sentence) -> list[str]:
    ends = []
    for number, clause in enumerate(sentence.clauses, 1):
        values = [value for value in sentence.values if value.end <= clause.end]
        end = max([len(sentence.text[: clause.end].rstrip(_AFTER_A_CLAUSE)), *(value.end for value in values)])
        ends.append("end" if number == len(sentence.clauses) else shape_of(sentence.text[:end], values)[:6])
    return ends


def _added(before: Sequence[str], now: Sequence[str]) -> list[str] | None:
    """The citations that are neither old nor an old one's lines moved. None if an old one has gone."""
    added = [key for key in now if key not in before]
    for gone in (key for key in before if key not in now):
        path, _, lines = gone.rpartition(":")
        moved = [key for key in added if key.rpartition(":")[0] == path and path.endswith(".gml") and lines]
        if not moved:
            return None
        added.remove(moved[0])
    return added
