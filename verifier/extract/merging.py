"""Brings a claim file of format 1 up to date with its page."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from engine import InputError
from verifier.claims.binding import bind
from verifier.claims.claim import Entry
from verifier.claims.schema import ClaimFile
from verifier.extract.entries import draft_lines
from verifier.pages.model import Page
from verifier.support.cache import digest
from verifier.support.document import ValidatedFile

_CLAIMS = "claims:"
_SEAL = re.compile(rf"{_CLAIMS} +# as extracted ([0-9a-f]{{8}})")
# The tool's own keys and the items of their lists, with no comment.
_OWN_KEY = re.compile(
    r" *(?:- )?(?:sentence|accepted|place|section|cites|slots|optional):(?:(?! #).)*| *- (?:(?! #|: ).)*"
)


def with_drafts(
    document: ValidatedFile[ClaimFile], entries: Sequence[Entry], page: Page, tags: Sequence[str]
) -> tuple[str, int]:
    """The file's text with a draft for each sentence that has a value and no entry, and how many those are."""
    lines, spans = _lines(document)
    holder = {one.sentence: one.entry.number for one in bind(page, entries) if one.sentence is not None}
    margin = " " * (len(lines[spans[0][0]]) - len(lines[spans[0][0]].lstrip()) if spans else 2)
    top = document.line("sentences") if "sentences" in document.model.model_fields_set else len(lines) - 1
    new = [
        index
        for index, sentence in enumerate(page.sentences)
        if sentence.values and index not in holder and not any(_finds(entry, sentence.text) for entry in entries)
    ]
    # A new entry goes after that of the nearest sentence before it.
    after: dict[int, list[str]] = defaultdict(list)
    for index in new:
        earlier = max((known for known in holder if known < index), default=None)
        block = _sealed(draft_lines(page, index, tags[index]))
        after[top if earlier is None else spans[holder[earlier]][1]] += [margin + line[2:] for line in block]
    for at in sorted(after, reverse=True):
        lines[at:at] = after[at]
    return "\n".join(lines), len(new)


def drop_untouched(document: ValidatedFile[ClaimFile], numbers: Collection[int]) -> tuple[str, int]:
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


def _lines(document: ValidatedFile[ClaimFile]) -> tuple[list[str], list[tuple[int, int]]]:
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
