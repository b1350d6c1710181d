"""Finds each entry's sentence on a page, by digest, and fills its slots from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from verifier.cache import digest
from verifier.claims.claim import Claim, Entry, slot_positions
from verifier.claims.place import place_of
from verifier.observe.observation import shown
from verifier.pages.model import Clause, Page, Sentence, Value

_LEAST_LIKENESS = 2.0
BORROWED = ("caption", "relation", "picture")  # they come from other files than the page's own source


@dataclass(frozen=True, slots=True)
class Binding:
    """A stale one has no slots; its `sentence`, if any, is the likeliest new wording.

    `wording` is the accepted digest that the sentence has, and `entry` then holds only the claims that belong to it.
    `moved`: the words are the accepted ones, but their place is not.
    """

    entry: Entry
    sentence: int | None
    slots: dict[str, Value] = field(default_factory=dict)
    stale: bool = False
    moved: bool = False
    wording: str = ""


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
    found = [[_placed(binding, page) for binding in bindings] for bindings in found]
    guesses = _guess(page, entries, found)
    return [
        binding
        for number, (entry, bindings) in enumerate(zip(entries, found, strict=True))
        for binding in bindings or [Binding(entry, guesses.get(number), stale=True)]
        if binding.sentence is not None or entry.spec.find or not entry.spec.optional
    ]


def _placed(binding: Binding, page: Page) -> Binding:
    accepted = binding.entry.spec.place
    if binding.sentence is None or not accepted or {*place_of(page.sentences[binding.sentence], page)} <= {*accepted}:
        return binding
    return Binding(binding.entry, binding.sentence, stale=True, moved=True, wording=binding.wording)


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
        return True
    texts = {text.strip('"') for text in entry.spec.slots.values()}
    same_values = bool(texts) and texts <= {value.text.strip('"') for value in sentence.values}
    return cited == set(entry.spec.cites) and (bool(cited) or same_values)


def clauses_of(claim: Claim, sentence: Sentence, slots: Mapping[str, Value], keys: Mapping[int, str]) -> list[Clause]:
    """The clauses that a claim covers: those with its citations or its slots, else the one that it can only mean."""
    cites = set(claim.spec.cites)
    cited = [clause for clause in sentence.clauses if cites and cites <= set(cited_by([clause], keys))]
    cited = cited or [clause for clause in sentence.clauses if cites & set(cited_by([clause], keys))]
    starts = [slots[name].start for name in claim.slots]
    clauses = [c for c in sentence.clauses if c in cited or any(c.start <= start < c.end for start in starts)]
    if clauses or len(sentence.clauses) == 1:
        return clauses or list(sentence.clauses)
    return [clause for clause in sentence.clauses if not clause.notes]
