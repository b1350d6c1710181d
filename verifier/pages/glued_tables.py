"""Tables in text copied from a browser, where cells are glued together and a row may wrap over lines."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import pairwise

from verifier.pages.typography import leads_on
from verifier.pages.values import PATH

_CODE_NAME = rf"(?i:{PATH})|(?<![A-Za-z])(?:(?:[a-z]|scr)[A-Z]|v[0-9][0-9.]*|[a-z]++_)\w*"
_GLUE = re.compile(
    rf'(?P<quoted>"[^"]{{1,600}}+")|{_CODE_NAME}'
    r"|(?P<seam>(?<=[a-z)\]%])(?=[A-Z0-9$])|(?<=[0-9])(?=[A-Z$])|(?<=[a-z][.!?'])(?=[A-Z$])"
    r"|(?<=[A-Z]{2})(?=[A-Z][a-z]{2}|[0-9$]))"
)
_TAB = re.compile(r"(?<=\S) *+\t[ \t]*+(?=[^\s\[])")
_ROW_START = re.compile(r'(?<!\s)\s++(?=[A-Z0-9$"])')
_CITATION_COLUMN = re.compile(r"(?<![ \n\]])(?:\[[0-9]{1,4}\]\s*+){1,50}\Z")
_LONGEST_FIRST_HEADER_WORDS = 6


@dataclass(frozen=True, slots=True)
class GluedRow:
    """The last cell holds the row's citation column, and is empty if there is none."""

    offset: int
    cells: list[str]


def read_table(text: str, *, wrapped: bool, refilled: bool, columns: int = 0) -> list[GluedRow]:
    """The rows of a block, its header first; none if the block is no table.

    `wrapped` says that a line's end may lie inside a row, and `refilled` that a row's end may lie inside a line.
    With `columns` given, the block has no header.
    """
    seams = _seams(text)
    if not seams or not (columns or _looks_like_table(text, seams)):
        return []
    gaps = [gap.end() for gap in _ROW_START.finditer(text) if refilled or "\n" in gap[0]]
    cuts = [0]
    if not columns:
        body = next((gap for gap in gaps if gap > seams[0] and not leads_on(_word_before(text, gap))), 0)
        body = body if wrapped and body else text.find("\n") + 1
        if not body:
            return []
        columns = max(2, bisect_left(seams, body) + 1)
        cuts.append(body)
    lines = [cuts[-1], *(end.end() for end in re.finditer("\n", text) if end.end() > cuts[-1]), len(text)]
    cited = [gap for gap in gaps if gap > cuts[-1] and re.search(r"\[[0-9]+\]\Z", _word_before(text, gap))]
    whole = all(len(_between(seams, *line)) >= columns - 1 for line in pairwise(lines))
    if not refilled and (whole or not (wrapped or cited)):
        cuts += lines[1:-1]
    else:
        for start, end in pairwise([cuts[-1], *cited, len(text)]):
            cuts += _row_starts(text, _between(seams, start, end), _between(gaps, start, end), columns - 1)
            cuts += [end] if end < len(text) else []
    return [_row(text, start, end, seams) for start, end in pairwise([*cuts, len(text)])]


def could_be_row(line: str) -> bool:
    return not line.rstrip().endswith((".", ":", "?")) and bool(_seams(line + "\n"))


def _seams(text: str) -> list[int]:
    glued: list[int] = []
    for found in _GLUE.finditer(text):
        start, end = found.span()
        if found["seam"] is not None:
            glued.append(start)
        elif found["quoted"]:
            if text[start - 1 : start].isalnum():
                glued.append(start)
            if text[end : end + 1].isalnum():
                glued.append(end)
    tabs = [tab.end() for tab in _TAB.finditer(text)]
    first_line_end = text.find("\n")
    tabbed = tabs and tabs[0] < first_line_end and not (glued and glued[0] < first_line_end)
    return tabs if tabbed else sorted(set(glued))


def _looks_like_table(text: str, seams: list[int]) -> bool:
    first_cell = text[: seams[0]]
    if len(seams) < 2 or len(first_cell.split()) > _LONGEST_FIRST_HEADER_WORDS or "." in first_cell:
        return False
    if not re.search(r'[.:!?][")]?\Z', text):
        return True
    # Prose ends like this too, so every line must show the same columns.
    lines = text.split("\n")
    counts = {len(_seams(line + "\n")) for line in lines}
    return len(lines) > 1 and len(counts) == 1 and not any(line.lstrip()[:1].islower() for line in lines)


def _between(offsets: list[int], start: int, end: int) -> list[int]:
    return offsets[bisect_right(offsets, start) : bisect_left(offsets, end)]


def _word_before(text: str, gap: int) -> str:
    return "".join(text[max(0, gap - 200) : gap].split()[-1:])


def _row_starts(text: str, seams: list[int], gaps: list[int], seams_in_row: int) -> list[int]:
    """A row starts between one row's last seam and the next one's first, at the gap that splits no phrase."""

    def likelihood(gap: int) -> tuple[bool, bool, int]:
        word = _word_before(text, gap)
        return not leads_on(word), not (word.isalpha() and word.istitle()), gap

    starts, index = [], seams_in_row
    while index + seams_in_row <= len(seams):
        choices = _between(gaps, seams[index - 1], seams[index])
        starts += [max(choices, key=likelihood)] if choices else []
        index += seams_in_row if choices else 1
    return starts


def _row(text: str, start: int, end: int, seams: list[int]) -> GluedRow:
    column = _CITATION_COLUMN.search(text, start, end)
    last = column.start() if column else end
    edges = [start, *_between(seams, start, last), last, end]
    return GluedRow(start, [text[left:right] for left, right in pairwise(edges)])
