"""Brings a claim file up to date with its page. Only entries that are as the tool wrote them are ever replaced."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine import InputError
from verifier.claims.binding import Binding, bind
from verifier.claims.claim import Entry
from verifier.claims.schema import ClaimFile
from verifier.extract.entries import with_place
from verifier.extract.extractor import Extractor
from verifier.pages.model import Page
from verifier.support.cache import digest
from verifier.support.document import Document

_CLAIMS = "claims:"
_SEAL = re.compile(rf"{_CLAIMS} +# as extracted ([0-9a-f]{{8}})")
# The tool's own keys and the items of their lists, with no comment.
_OWN_KEY = re.compile(
    r" *(?:- )?(?:sentence|accepted|place|section|cites|slots|optional):(?:(?! #).)*| *- (?:(?! #|: ).)*"
)


@dataclass(frozen=True, slots=True)
class Merged:
    text: str
    added: int
    renewed: int
    kept: int


def merge(document: Document[ClaimFile], entries: Sequence[Entry], page: Page, extractor: Extractor) -> Merged:
    """A stale entry stays as it is, and so does the sentence that it is likeliest to be about."""
    lines, spans = _lines(document)
    bound: dict[int, list[Binding]] = {entry.number: [] for entry in entries}
    for binding in bind(page, entries):
        bound[binding.entry.number].append(binding)
    ours = {n for n, (start, end) in enumerate(spans) if _untouched(lines[start:end])}
    ours = {n for n in ours if [binding.stale for binding in bound[n]] == [False]}
    sentences = [[b.sentence for b in bound[entry.number] if b.sentence is not None] for entry in entries]
    theirs = {index for n, indices in enumerate(sentences) if n not in ours for index in indices}
    theirs |= {
        index for index, sentence in enumerate(page.sentences) for entry in entries if _finds(entry, sentence.text)
    }
    extracted = extractor.entries(page, lambda index, _: index not in theirs)
    fresh = {one.sentence: with_place(one.lines, page, one.sentence) for one in extracted}
    margin = " " * (len(lines[spans[0][0]]) - len(lines[spans[0][0]].lstrip()) if spans else 2)
    blocks = {index: [margin + line[2:] for line in _sealed(block)] for index, block in fresh.items()}
    own = {sentences[n][0]: n for n in ours}
    # A new entry goes after that of the nearest sentence before it.
    holder = {index: n for n, indices in enumerate(sentences) for index in indices}
    after: dict[int, list[str]] = {n: [] for n in range(-1, len(entries))}
    for index in sorted(blocks.keys() - own.keys()):
        earlier = max((known for known in holder if known < index), default=None)
        after[-1 if earlier is None else holder[earlier]] += blocks[index]
    renewed = 0
    for n, (start, end) in reversed(list(enumerate(spans))):
        block = blocks.get(sentences[n][0], []) if n in ours else lines[start:end]
        renewed += block != lines[start:end]
        lines[start:end] = block + after[n]
    top = document.line("sentences") if "sentences" in document.model.model_fields_set else len(lines) - 1
    lines[top:top] = after[-1]
    return Merged("\n".join(lines), len(blocks.keys() - own.keys()), renewed, len(entries) - len(ours))


def drop_untouched(document: Document[ClaimFile], numbers: Collection[int]) -> tuple[str, int]:
    """The file without those of these entries that no editor has touched, and how many those are."""
    if not numbers or not _SEAL.search(document.text):
        return document.text, 0
    lines, spans = _lines(document)
    dropped = [spans[n] for n in sorted(numbers, reverse=True) if _untouched(lines[slice(*spans[n])])]
    for start, end in dropped:
        del lines[start:end]
    if len(dropped) == len(spans):
        lines[document.line("sentences") - 1] = "sentences: []"
    return "\n".join(lines), len(dropped)


def _finds(entry: Entry, text: str) -> bool:
    return bool(entry.spec.find) and re.sub(r"\W+", "", entry.spec.find.lower()) in re.sub(r"\W+", "", text.lower())


def _lines(document: Document[ClaimFile]) -> tuple[list[str], list[tuple[int, int]]]:
    """The file's lines, with a `sentences:` list that can be added to, and where each entry starts and ends."""
    lines = [*document.text.rstrip("\n").split("\n"), ""]
    if "sentences" not in document.model.model_fields_set:
        lines.insert(-1, "sentences:")
    elif not document.model.sentences:
        at = document.line("sentences") - 1
        lines[at] = re.sub(r" *\[ *\]", "", lines[at], count=1)
    spans = []
    for number in range(len(document.model.sentences)):
        start = document.line("sentences", number) - 1
        dash = re.match(r"( *)- ", lines[start])
        if dash is None:
            raise InputError(f"{document.at('sentences', number)}: start each entry on a line of its own, with `- `")
        end = start + 1
        for at in range(start + 1, len(lines)):
            if lines[at].startswith(f"{dash[1]} ") and lines[at].strip():
                end = at + 1
            elif lines[at].strip() and not lines[at].lstrip().startswith("#"):
                break
        spans.append((start, end))
    return lines, spans


def _body_digest(lines: Sequence[str]) -> str:
    return digest([line.strip() for line in lines])[:8]


def _sealed(lines: Sequence[str]) -> list[str]:
    """With a digest of its claims, by which a later run can tell whether they were edited."""
    at = [line.strip() for line in lines].index(_CLAIMS)
    return [*lines[:at], f"{lines[at]}  # as extracted {_body_digest(lines[at + 1 :])}", *lines[at + 1 :]]


def _untouched(lines: Sequence[str]) -> bool:
    for at, line in enumerate(lines):
        if seal := _SEAL.fullmatch(line.strip()):
            return seal[1] == _body_digest(lines[at + 1 :])
        if not _OWN_KEY.fullmatch(line):
            break
    return False
