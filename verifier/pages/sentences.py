"""Cutting a passage into sentences, and a sentence into the clauses that its markers support."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.pages.marked import MarkedPassage, unmark
from verifier.pages.model import Clause, Sentence, Value
from verifier.pages.typography import clean
from verifier.pages.values import QUOTED, find_values, shape_of

_STOP = re.compile(rf"""(?P<quoted>{QUOTED})|(?P<stop>[.!?]++[)\]"']*+)""")
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|vs|cf|approx|mrs?|dr)\Z", re.IGNORECASE)
_OPENER = re.compile(r" (?:The|A|An|He|She|It|They|This|That|Then|In|On|At|If|When|After|Each|So)\b")
_CAPITAL = re.compile(r" [(\[]?[A-ZÀ-Þ]")
_WORD = re.compile(r"\w")


def split(passage: MarkedPassage) -> Iterator[Sentence]:
    start = 0
    for stop in _STOP.finditer(passage.text):
        if passage.text.startswith(" ", stop.end()) and _ends_sentence(stop):
            yield cut(passage, start, stop.end())
            start = stop.end() + 1
    if start < len(passage.text):
        yield cut(passage, start, len(passage.text))


def _ends_sentence(stop: re.Match[str]) -> bool:
    text, (start, end) = stop.string, stop.span()
    capital_follows = _CAPITAL.match(text, end) is not None
    if stop["quoted"]:
        # A message's own last character may be edited, and that must not join two sentences.
        return (capital_follows and stop[0][-2] in ".!?") or _OPENER.match(text, end) is not None
    if stop[0] != "." or text.endswith("etc", 0, start):
        return capital_follows
    return _ABBREVIATION.search(text, max(0, start - 7), start) is None


def cut(passage: MarkedPassage, start: int, end: int, notes: Iterable[int] = ()) -> Sentence:
    """The sentence at `start:end`. `notes` support all of it, as a row's citation column does."""
    text = passage.text[start:end]
    values = tuple(_with_stat(value, passage, start) for value in find_values(text))
    first = bisect_right(passage.markers, start, key=lambda marker: marker[0]) if start else 0
    last = bisect_right(passage.markers, end, key=lambda marker: marker[0])
    markers = [(offset - start, note) for offset, note in passage.markers[first:last]]
    first, last = (bisect_left(passage.links, edge, key=lambda link: link[0]) for edge in (start, end + 1))
    links = tuple(slug for _, slug in passage.links[first:last])
    clauses = _clauses(text, markers, notes)
    return Sentence(text, shape_of(text, values), values, clauses, line=passage.line_at(start), links=links)


def _with_stat(value: Value, passage: MarkedPassage, start: int) -> Value:
    index = bisect_right(passage.stats, start + value.start, key=lambda stat: stat.end)
    if index < len(passage.stats) and (stat := passage.stats[index]).start < start + value.end:
        return replace(value, stat=stat.name, stat_at=stat.at, stat_lines=stat.lines)
    return value


def _clauses(text: str, markers: list[tuple[int, int]], notes: Iterable[int]) -> tuple[Clause, ...]:
    ends: list[int] = []
    runs: list[list[int]] = []
    for offset, note in [*markers, (len(text), None)]:
        if not ends or _WORD.search(text, ends[-1], offset):
            ends.append(offset)
            runs.append([])
        ends[-1] = offset
        if note is not None:
            runs[-1].append(note)
    everywhere = list(notes)
    return tuple(
        Clause(start, end, tuple(dict.fromkeys(run + everywhere)))
        for start, end, run in zip([0, *ends], ends, runs, strict=False)
    )


def make_sentence(text: str, notes: Iterable[int] = ()) -> Sentence:
    """A sentence that is on no page. It is kept whole, and `notes` support all of it."""
    passage = unmark(clean(text))
    return replace(cut(passage, 0, len(passage.text), notes), links=None)


def read_values(text: str) -> tuple[Value, ...]:
    """Offsets count in the text as a sentence holds it: with single spaces and plain quotes."""
    return make_sentence(text).values
