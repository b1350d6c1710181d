"""Finds each entry's sentence on a page, by digest, and fills its slots from it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from verifier.claims.acceptance import acceptances, claims_digest
from verifier.claims.claim import Claim, Entry, slot_positions, wording_name
from verifier.claims.place import PARTS, Slots, changed_parts, part_name, place_of
from verifier.language.observation import shown
from verifier.pages.model import Clause, Page, Sentence, Value
from verifier.support.cache import digest

_LEAST_LIKENESS = 2.0
BORROWED = ("caption", "relation", "picture")  # they come from other files than the page's own source


@dataclass(frozen=True, slots=True)
class Binding:
    """A stale one has no slots; its `sentence`, if any, is the likeliest new wording.

    `wording` is the accepted digest that the sentence has, and `entry` then holds only the claims that belong to it.
    `changed` says why it is stale though its words are accepted ones. `waived` clauses need no claim. `new_notes` are
    the footnotes that its clauses have gained since they were accepted.
    """

    entry: Entry
    sentence: int | None
    slots: dict[str, Value] = field(default_factory=dict)
    stale: bool = False
    changed: str = ""
    wording: str = ""
    waived: frozenset[Clause] = frozenset()
    new_notes: frozenset[tuple[Clause, int]] = frozenset()


def citation_keys(page: Page) -> dict[int, str]:
    return {note.number: note.citation.key for note in page.footnotes}


def cited_by(clauses: Sequence[Clause], keys: Mapping[int, str]) -> list[str]:
    return list(dict.fromkeys(keys.get(note, "undefined") for clause in clauses for note in clause.notes))


def sentence_digest(sentence: Sentence, positions: Sequence[int], keys: Mapping[int, str]) -> str:
    """The wording, the values that are no slots, and each clause's citations; then where the slots are, from 1."""
    pinned = [None if n in positions else shown(value.value) for n, value in enumerate(sentence.values, 1)]
    kinds = [value.kind == "message" for value in sentence.values]
    clauses = [
        (sum(value.start < clause.end for value in sentence.values), sorted(cited_by([clause], keys)))
        for clause in sentence.clauses
        if clause.notes
    ]
    return "/".join(filter(None, [digest(sentence.shape, pinned, kinds, clauses)[:12], ".".join(map(str, positions))]))


def bind(page: Page, entries: Sequence[Entry]) -> list[Binding]:
    """An optional entry gets no binding when the page has nothing like its sentence."""
    keys = citation_keys(page)
    tables: dict[tuple[int, ...], dict[str, list[int]]] = {}

    def matches(entry: Entry) -> Iterator[Binding]:
        for accepted in entry.spec.sentence:
            positions, own = slot_positions(accepted), entry.of_wording(accepted)
            names = own.compared if len(own.compared) == len(positions) else entry.slots
            if len(positions) != len(names):
                continue
            if positions not in tables:
                tables[positions] = defaultdict(list)
                for index, sentence in enumerate(page.sentences):
                    if all(0 < position <= len(sentence.values) for position in positions):
                        tables[positions][sentence_digest(sentence, positions, keys)].append(index)
            for index in tables[positions].get(accepted, ()):
                values = [page.sentences[index].values[position - 1] for position in positions]
                yield Binding(own, index, dict(zip(names, values, strict=True)), wording=accepted)

    found = [list({binding.sentence: binding for binding in matches(entry)}.values()) for entry in entries]
    _share_out(found)
    slots = slots_by_sentence(binding for bindings in found for binding in bindings)
    found = [_as_accepted(bindings, page, slots) for bindings in found]
    guesses = _guess(page, entries, found)
    return [
        binding
        for number, (entry, bindings) in enumerate(zip(entries, found, strict=True))
        for binding in bindings or [Binding(entry, guesses.get(number), stale=True)]
        if binding.sentence is not None or entry.spec.find or not entry.spec.optional
    ]


def slots_by_sentence(bindings: Iterable[Binding]) -> Slots:
    """The positions of the values that each sentence's claims compare."""
    slots: dict[int, set[int]] = defaultdict(set)
    for binding in bindings:
        if binding.sentence is not None and binding.wording:
            slots[binding.sentence].update(slot_positions(binding.wording))
    return slots


def _as_accepted(bindings: list[Binding], page: Page, slots: Slots) -> list[Binding]:
    """One entry's bindings, stale where the place or the claims are not those that the wording was accepted with.

    The claims of the last acceptance are free to change: an editor writes them for the page as it stands.
    """
    if not bindings or not (bindings[0].entry.spec.accepted or bindings[0].entry.spec.place):
        return bindings
    entry = bindings[0].entry
    known = acceptances(entry)
    places = [[] if one.sentence is None else place_of(page, one.sentence, slots) for one in bindings]
    if not any(sentence.links for sentence in page.sentences):  # a copy without links has none that leads astray
        places = [[part for part in place if part_name(part) != "links"] for place in places]
    if not entry.spec.accepted:
        changes = [changed_parts(place, entry.spec.place) for place in places]
        return [_moved(one, parts) if parts else one for one, parts in zip(bindings, changes, strict=True)]
    differences = [
        {one: changed_parts(place, one.place) for one in known if one.wording == wording_name(binding.wording)}
        for binding, place in zip(bindings, places, strict=True)
    ]
    is_present = bool(known) and any(found.get(known[-1]) == [] for found in differences)
    result = []
    for binding, found in zip(bindings, differences, strict=True):
        claims = {one.claims for one, parts in found.items() if not parts}
        if found and not claims:
            result.append(_moved(binding, min(found.values(), key=len)))
        elif (is_present and known[-1].claims in claims) or claims_digest(binding.entry) in claims - {""}:
            result.append(binding)
        else:
            result.append(_stale(binding, "this older wording was not accepted with the claims as they are now"))
    return result


def _moved(binding: Binding, parts: Sequence[str]) -> Binding:
    return _stale(binding, f"{PARTS[parts[0]]} changed since the sentence was accepted")


def _stale(binding: Binding, changed: str) -> Binding:
    return replace(binding, slots={}, stale=True, changed=changed)


def _share_out(found: list[list[Binding]]) -> None:
    """Sentences that differ only in their slots, each with an entry of its own, are paired in the page's order."""
    rivals: dict[tuple[int | None, ...], list[int]] = defaultdict(list)
    for number, bindings in enumerate(found):
        if len(bindings) > 1:
            rivals[tuple(binding.sentence for binding in bindings)].append(number)
    for sentences, numbers in rivals.items():
        if len(numbers) == len(sentences):
            for turn, number in enumerate(numbers):
                found[number] = [found[number][turn]]


def _guess(page: Page, entries: Sequence[Entry], found: Sequence[list[Binding]]) -> dict[int, int]:
    """For entries whose wording is gone: the unclaimed sentence most like what each was bound to."""
    keys = citation_keys(page)
    taken = {binding.sentence for bindings in found for binding in bindings}
    free = [(n, s, set(cited_by(s.clauses, keys))) for n, s in enumerate(page.sentences) if n not in taken]
    anchors = [bindings[0].sentence if bindings else None for bindings in found]
    scores = []
    for number, entry in enumerate(entries):
        if found[number]:
            continue
        before = next((anchor for anchor in anchors[:number][::-1] if anchor is not None), -1)
        after = next((anchor for anchor in anchors[number:] if anchor is not None), len(page.sentences))
        cites, texts = set(entry.spec.cites), {text.strip('"') for text in entry.spec.slots.values()}
        for index, sentence, cited in free:
            score = 4 * len(cites & cited) / len(cites | cited) if cites or cited else 0.5
            score += 2 * len(texts & {value.text.strip('"') for value in sentence.values}) / max(len(texts), 1)
            in_section = sentence.section.lower() == entry.spec.section.lower()
            score += in_section + 1.5 * (before < index < after)
            if score >= _LEAST_LIKENESS and (
                not entry.spec.optional or (in_section and _same_subject(entry, sentence, cited))
            ):
                scores.append((entry.spec.optional, -score, number, index))
    guesses: dict[int, int] = {}
    for _, _, number, index in sorted(scores):
        if number not in guesses and index not in taken:
            guesses[number] = index
            taken.add(index)
    return guesses


def _same_subject(entry: Entry, sentence: Sentence, cited: set[str]) -> bool:
    """Whether a sentence may reword an optional entry's. Standing near is not enough: it may be another."""
    if sentence.kind in BORROWED:
        place = [*entry.spec.place, *(part for one in acceptances(entry) for part in one.place)]
        had_clip = "clip" in map(part_name, place)
        if had_clip or (place and sentence.clip):
            return had_clip and bool(sentence.clip)
        return not entry.spec.cites or not cited.isdisjoint(entry.spec.cites)
    texts = {text.strip('"') for text in entry.spec.slots.values()}
    same_values = bool(texts) and texts <= {value.text.strip('"') for value in sentence.values}
    return cited == set(entry.spec.cites) and (bool(cited) or same_values)


def covered_clauses(page: Page, bindings: Iterable[Binding]) -> set[tuple[int, int]]:
    """The indices of each sentence and clause that an editor has spoken for. Automatic claims may take the others."""
    keys, covered = citation_keys(page), set[tuple[int, int]]()
    for binding in bindings:
        if binding.sentence is None:
            continue
        sentence = page.sentences[binding.sentence]
        own = set(sentence.clauses if binding.stale or binding.entry.spec.no_claim else binding.waived)
        for claim in () if binding.stale else binding.entry.claims:
            own.update(() if claim.caveat else clauses_of(claim, sentence, binding.slots, keys))
        covered.update((binding.sentence, at) for at, clause in enumerate(sentence.clauses) if clause in own)
    return covered


def clauses_of(claim: Claim, sentence: Sentence, slots: Mapping[str, Value], keys: Mapping[int, str]) -> list[Clause]:
    """The clauses that a claim covers: those with its citations or its slots, else the one that it can only mean."""
    if claim.clause is not None:
        return [clause for at, clause in enumerate(sentence.clauses) if at in (claim.clause, *claim.more_clauses)]
    cites = set(claim.spec.cites)
    cited = [clause for clause in sentence.clauses if cites and cites <= set(cited_by([clause], keys))]
    cited = cited or [clause for clause in sentence.clauses if cites & set(cited_by([clause], keys))]
    starts = [slots[name].start for name in claim.slots]
    clauses = [c for c in sentence.clauses if c in cited or any(c.start <= start < c.end for start in starts)]
    if clauses or len(sentence.clauses) == 1:
        return clauses or list(sentence.clauses)
    return [clause for clause in sentence.clauses if not clause.notes]
