"""Accepts a page's present wording: rewrites the tool's own keys of an entry, and leaves every other line alone."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from engine import InputError
from verifier.claims.binding import BORROWED, Binding, bind, citation_keys, cited_by, sentence_digest
from verifier.claims.claim import NEW_WORDING, Entry, slot_positions, wording_name
from verifier.claims.document import Document
from verifier.claims.place import place_of
from verifier.claims.schema import ClaimFile
from verifier.pages import read_values
from verifier.pages.model import Page, Sentence

_KEPT_KEYS = ("sentence", "place", "find", "section", "cites", "slots", "optional")
_MOST_PLACINGS = 100_000


@dataclass(frozen=True, slots=True)
class Accepted:
    """The claim file's new text, the sentence now bound to each accepted entry, and why others were not.

    The entries that are `gone` from the page are kept as optional, for its other versions.
    """

    text: str
    accepted: list[tuple[Entry, Sentence]]
    refused: list[str]
    gone: list[Entry]


def accept(document: Document[ClaimFile], entries: Sequence[Entry], page: Page, only: Collection[str] = ()) -> Accepted:
    """Accepts every entry that has `find`, and the stale ones: all, or those that hold a claim named in `only`."""
    lines = document.text.split("\n")
    accepted, refused, gone = [], [], []
    bindings = {id(binding.entry.spec): binding for binding in sorted(bind(page, entries), key=lambda b: b.stale)}
    for number, entry in reversed(list(enumerate(entries))):
        binding = bindings.get(id(entry.spec))
        chosen = not only or any(claim.spec.id in only for claim in entry.claims)
        if binding is None:
            continue
        waiting = any(NEW_WORDING in claim.spec.wordings for claim in entry.claims)
        idle = list(binding.slots) != binding.entry.compared
        if not (entry.spec.find or ((binding.stale or idle or waiting) and chosen)):
            continue
        try:
            if binding.sentence is None and not entry.spec.find:
                _rewrite(lines, document, number, ["optional: true"], ("optional",), {})
                gone.append(entry)
                continue
            sentence = _sentence(binding, page)
            keys, renamed = header(entry, sentence, page)
            _rewrite(lines, document, number, keys, _KEPT_KEYS, renamed)
            accepted.append((entry, sentence))
        except InputError as error:
            refused.append(f"{entry.source}: {error}")
    return Accepted("\n".join(lines), accepted[::-1], refused[::-1], gone[::-1])


def header(entry: Entry, sentence: Sentence, page: Page) -> tuple[list[str], dict[str, str]]:
    """The tool's keys of an entry, as YAML lines, and the new names of its wordings."""
    keys = citation_keys(page)
    same = [one for one in entry.spec.sentence if one == sentence_digest(sentence, slot_positions(one), keys)]
    compared = entry.of_wording(NEW_WORDING, *same).compared
    own = {name: text for name, text in entry.spec.slots.items() if name in compared or name not in entry.slots}
    placed = _place_slots(own, sentence, reworded=not entry.spec.find)
    positions = [placed[name] for name in compared]
    new = sentence_digest(sentence, positions, keys)
    old = [digest for digest in entry.spec.sentence if digest not in same]
    read = entry.spec.slots | {name: sentence.values[at - 1].text for name, at in placed.items()}
    slots = ", ".join(f"{name}: {scalar(text)}" for name, text in read.items())
    cites = ", ".join(map(scalar, cited_by(sentence.clauses, keys)))
    place = ", ".join(map(scalar, dict.fromkeys([*entry.spec.place, *place_of(sentence, page)])))
    return [
        f"sentence: [{', '.join(dict.fromkeys([*old, new]))}]",
        *[f"place: [{place}]"] * bool(place),
        *[f"section: {scalar(sentence.section)}"] * bool(sentence.section),
        *[f"cites: [{cites}]"] * bool(cites),
        *[f"slots: {{{slots}}}"] * bool(slots),
        *["optional: true"] * (entry.spec.optional or sentence.kind in BORROWED),
    ], {wording_name(name): wording_name(new) for name in [NEW_WORDING, *same]}


def scalar(text: str) -> str:
    """Text as a YAML scalar that is safe inside brackets too."""
    if re.fullmatch(r"\w(?:[\w ./-]|:(?=\w))*(?<! )", text):
        return text
    return f"'{text}'" if '"' in text and "'" not in text and text.isprintable() else json.dumps(text)


def _sentence(binding: Binding, page: Page) -> Sentence:
    words = _squeezed(binding.entry.spec.find)
    if not words and binding.sentence is not None:
        return page.sentences[binding.sentence]
    found = [sentence for sentence in page.sentences if words in _squeezed(sentence.text)]
    found = [sentence for sentence in found if words == _squeezed(sentence.text)] or found
    if binding.entry.spec.section:
        found = [sentence for sentence in found if sentence.section == binding.entry.spec.section] or found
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


def _rewrite(
    lines: list[str],
    document: Document[ClaimFile],
    number: int,
    new: list[str],
    old: Sequence[str],
    renamed: dict[str, str],
) -> None:
    keys = [name.replace("_", "-") for name in document.model.sentences[number].model_fields_set]
    starts = {key: document.line("sentences", number, key) - 1 for key in keys}
    first = min(starts.values())
    lead = re.match(r"( *- +)[\w-]+:", lines[first])
    if not lead or len(set(starts.values())) < len(starts):
        raise InputError("write this entry with one key a line, so that its digest can be kept")
    for index, claim in enumerate(document.model.sentences[number].claims):
        for turn, name in enumerate(claim.wordings):
            if wording_name(name) in renamed:
                at = document.line("sentences", number, "claims", index, "wordings", turn) - 1
                before, key, after = lines[at].rpartition("wordings:")
                lines[at] = before + key + after.replace(name, renamed[wording_name(name)], 1)
    indent = " " * len(lead[1])
    lines[first] = indent + lines[first][len(indent) :]
    for start in sorted((starts[key] for key in old if key in starts), reverse=True):
        end = start + 1
        while end < len(lines) and re.match(rf"{indent}(?: +[^ #]|- |[\]}}])", lines[end]):
            end += 1
        del lines[start:end]
    lines[first:first] = [lead[1] + new[0], *(indent + line for line in new[1:])]
