"""What a sentence's meaning takes from outside its own words, as digests named `NAME-DIGEST`."""

from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase

from verifier.claims.back_references import referred_to
from verifier.language.observation import shown
from verifier.pages.model import Page
from verifier.pages.values import find_values, shape_of
from verifier.support.cache import digest

PARTS = {
    "section": "its heading",
    "header": "its table's header",
    "clip": "its clip",
    "clauses": "the place of a marker",
    "title": "the page's title",
    "headings": "a heading above its own",
    "before": "the text before it, which it refers to,",
    "lead": "the lead-in of its list or table",
    "links": "the target of a link",
}
# A sentence that has one of these must have been accepted with it. The others are compared where both sides have them.
_ALWAYS_KEPT = ("section", "header", "clip", "clauses")
_BETWEEN_CLAUSES = " ,.;:!?()|-–—―"
_MOST_LEAD_INS = 8
_NOTHING = "none"

Slots = Mapping[int, Collection[int]]
"""By a sentence's index, the positions of its values that its own claims compare."""


def place_of(page: Page, index: int, slots: Slots | None = None) -> list[str]:
    """A digest for each of `PARTS` that this form of the page shows. An outline has no words, and shows none.

    Other sentences' values that are in `slots` are written `*`, which matches any value.
    """
    sentence, slots = page.sentences[index], slots or {}
    if not sentence.text:
        return []
    parts: dict[str, str] = {}
    if page.title:
        parts["title"] = _short(shape_of(page.title, ()))
    if sentence.headings is not None:
        parts["headings"] = _short([shape_of(heading, ()) for heading in sentence.headings])
    if sentence.section or page.sentences[-1].section:
        parts["section"] = _short(shape_of(sentence.section, ()))
    if sentence.kind == "row" and sentence.context:
        parts["header"] = _short(shape_of(sentence.context, ()))
    if sentence.clip:
        parts["clip"] = _short(sentence.clip)
    if len(sentence.clauses) > 1:
        clauses = [sentence.text[clause.start : clause.end].strip(_BETWEEN_CLAUSES) for clause in sentence.clauses]
        parts["clauses"] = _short([shape_of(clause, tuple(find_values(clause))) for clause in clauses])
    if (before := referred_to(page, index)) is not None:
        parts["before"] = _of_sentences(page, before, slots)
    if sentence.lead_in is not None:
        parts["lead"] = _of_sentences(page, _lead_ins(page, index), slots)
    if sentence.links is not None:
        parts["links"] = _short(sentence.links)
    return [f"{name}-{part}" for name, part in parts.items()]


def changed_parts(place: Sequence[str], accepted: Sequence[str]) -> list[str]:
    """The names of the parts of a place that are not as they were accepted. With none accepted, any place will do."""
    if not accepted:
        return []
    compared = {*_ALWAYS_KEPT, *map(part_name, accepted)}
    changed = [part for part in place if not any(fnmatchcase(known, part) for known in accepted)]
    return [name for name in map(part_name, changed) if name in compared]


def part_name(part: str) -> str:
    return part.partition("-")[0]


def _short(part: object) -> str:
    return digest(part)[:6] if part else _NOTHING


def _lead_ins(page: Page, index: int) -> list[int]:
    """The sentence that introduces this one's list or table, what that refers to, and the same for an outer list."""
    found: list[int] = []
    for _ in range(_MOST_LEAD_INS):
        lead_in = page.sentences[index].lead_in
        if lead_in is None or not 0 <= lead_in < index:
            break
        index = lead_in
        found += [index, *(referred_to(page, index) or ())]
    return found


def _of_sentences(page: Page, indices: Sequence[int], slots: Slots) -> str:
    """A digest of their wording, and then one for each of their values."""
    values = [
        "*" if position in slots.get(index, ()) else digest(shown(value.value))[:4]
        for index in indices
        for position, value in enumerate(page.sentences[index].values, 1)
    ]
    return ".".join([_short([page.sentences[index].shape for index in indices]), *values])
