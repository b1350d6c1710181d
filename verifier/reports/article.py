"""A page's sentences set out again as the page has them: in sections, paragraphs, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from verifier.judge.finding import Correction
from verifier.pages.model import Sentence
from verifier.reports.evidence import SentencePart
from verifier.verdicts import Status

BlockKind = Literal["paragraph", "list", "table", "caption"]

_BETWEEN_CELLS = " | "


@dataclass(frozen=True, slots=True)
class TableRow:
    """A sentence as the report shows it. An outline's has no words, and is told by what its claims are about.

    `shown_by` names the filters that keep it.
    """

    index: int
    sentence: Sentence
    status: Status
    words: list[SentencePart]
    abouts: list[str]
    notes: list[int]
    shown_by: str

    @property
    def cells(self) -> list[list[SentencePart]]:
        """An empty cell of the page is not among them."""
        cells: list[list[SentencePart]] = [[]]
        for words in self.words:
            if words.text == _BETWEEN_CELLS:
                cells[-1].append(replace(words, text=""))
                cells.append([])
            else:
                cells[-1].append(words)
        return cells


@dataclass(frozen=True, slots=True)
class ArticleBlock:
    """`context` is a table's header, or the question of an FAQ. `width` counts a table's columns."""

    kind: BlockKind
    context: str
    rows: list[TableRow]
    width: int

    @property
    def header(self) -> list[str]:
        """A page's header may lack its first cell, or have a last one for the footnotes."""
        names = self.context.split(_BETWEEN_CELLS)[: self.width] if self.context else []
        return [""] * (self.width - len(names)) + names if names else []


def with_corrections(
    sentence: Sentence, words: Sequence[SentencePart], corrections: Sequence[Correction]
) -> list[SentencePart]:
    """The words, cut again so that only the corrections are at fault, and so that a row's cells can be parted."""
    cuts = {cut for one in corrections for cut in (one.start, one.end)}
    if sentence.kind in ("row", "infobox"):
        cuts.update(cut for found in re.finditer(re.escape(_BETWEEN_CELLS), sentence.text) for cut in found.span())
    pieces, first = [], 0
    for one in words:
        last = first + len(one.text)
        for start, end in pairwise(sorted({first, last, *(cut for cut in cuts if first < cut < last)})):
            at_fault = any(fault.start <= start < fault.end for fault in corrections)
            notes = one.notes if end == last else ()
            pieces.append(replace(one, text=sentence.text[start:end], at_fault=at_fault, notes=notes))
        first = last
    return pieces


def sections(rows: Sequence[TableRow]) -> Iterator[tuple[str, list[ArticleBlock]]]:
    for section, own in groupby(rows, lambda row: row.sentence.section):
        blocks = []
        for (kind, context, _), group in groupby(own, _block_of):
            members = list(group)
            width = max(len(row.cells) for row in members) if kind == "table" else 1
            blocks.append(ArticleBlock(kind, context, members, width))
        yield section, blocks


def _block_of(row: TableRow) -> tuple[BlockKind, str, int | None]:
    sentence = row.sentence
    if not row.words or sentence.kind == "relation":
        return "list", "", None
    if sentence.kind in ("row", "infobox"):
        return "table", sentence.context, sentence.block
    if sentence.kind in ("caption", "picture"):
        return "caption", "", sentence.block
    in_list = sentence.lead_in is not None and sentence.lead_in >= 0
    return "list" if in_list else "paragraph", sentence.context, sentence.block or -sentence.line
