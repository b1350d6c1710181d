"""Markdown that lost its line ends, and may have been wrapped again since. Its blocks are found by their marks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from verifier.pages.builder import PageBuilder
from verifier.pages.citations import read_entry
from verifier.pages.markdown import LABEL, MarkdownReader
from verifier.pages.markdown_html import CODE_SPAN
from verifier.pages.marked import HIDDEN_BREAK, LineCounter
from verifier.pages.typography import leads_on, straighten

_LONGEST_HEADING_WORDS = 10
_FENCE = r"```(?P<fenced>(?:[^`]|`(?!``))*+)```"
_HEADING = re.compile(rf"{_FENCE}|{CODE_SPAN}|(?<!\S)(?P<level>#{{1,6}})\s+")
_INLINE_HEADING = re.compile(r"\S[ \t]++#{2,6}\s|(?<!\S)#{2,6}[ \t]*+\n(?=\S)")
_INLINE_DEFINITION = re.compile(rf"\S[ \t]++{LABEL}:[ \t]+\S")
_DEFINITIONS_IN_HEADING = re.compile(rf"(?mi)^#{{2,6}} References[ \t]++{LABEL}:")
_DEFINITION = re.compile(rf"(?<!\S){LABEL}:")
_WRAPPED_LINK = re.compile(r"\]\s*+\(\s*+(?:h\s*+t\s*+t\s*+p|/|#)[^()]{0,2000}+\)")
_DELIMITER_ROW = re.compile(r"\|[\s:]*+--[-:\s]*+\|(?:[\s:]*+-[-:\s]*+\|)*+")
_BAR = re.compile(r"(?<!\\)\|")
_BLOCK = re.compile(
    rf"{_FENCE}|{CODE_SPAN}"
    r"|(?P<alone>\*\*Clip:\s(?:(?!\*\*Clip:).){1,2000}?\(\[video[^\]]{0,9}\]\([^()]*+\)\))"
    r"|(?<!\S)(?P<bullet>[-–•*+>]|[0-9]{1,2}\.)\s+",
    re.DOTALL,
)
_AFTER_TITLE = re.compile(r"(?<=\s)(?:From\s+the\s+\S+\s+wiki:|Verified\s+against\s)")
_STANDARD_HEADING = re.compile(r"(?:References|Source\s+code|See\s+also|FAQ)(?!\S)", re.IGNORECASE)
_WORD = re.compile(r"\S+")


def is_flattened(text: str) -> bool:
    text = re.sub(rf"{_FENCE}|{CODE_SPAN}", "code", text.strip())
    headings = len(_INLINE_HEADING.findall(text))
    if re.search(r"\n[ \t]*+\n", text):
        return headings > 1 or _DEFINITIONS_IN_HEADING.search(text) is not None
    return headings > 0 or _INLINE_DEFINITION.search(text) is not None


def read_flattened(text: str, page: PageBuilder) -> None:
    page.layout.shows_paragraphs = page.layout.shows_nesting = False
    _FlattenedReader(_WRAPPED_LINK.sub(_mend_link, straighten(text)), page).read()


def _mend_link(link: re.Match[str]) -> str:
    return HIDDEN_BREAK * link[0].count("\n") + re.sub(r"[ \t]*+\n\s*", "", link[0]) if "\n" in link[0] else link[0]


class _FlattenedReader:
    def __init__(self, text: str, page: PageBuilder) -> None:
        self.markdown = MarkdownReader(text, page)
        text = self.markdown.visible(text)
        self.text, self.page = text, page
        self.lines = LineCounter(text)
        marks = [mark for mark in _HEADING.finditer(text) if mark["level"]]
        # Only the title has a single `#`: any later one is a character in a sentence.
        self.marks = [mark for n, mark in enumerate(marks) if n == 0 or len(mark["level"]) > 1]
        self.edges = [mark.start() for mark in self.marks] + [len(text)]
        self.phrases: set[tuple[str, str]] = set()
        for mark, end in zip(self.marks, self.edges[1:], strict=True):
            words = text[mark.end() : end].split()[_LONGEST_HEADING_WORDS:]
            self.phrases.update((first.lstrip('[*("'), _stem(second)) for first, second in pairwise(words))

    def read(self) -> None:
        self._section(0, self.edges[0])
        for mark, end in zip(self.marks, self.edges[1:], strict=True):
            body = self._heading_end(mark.end(), end)
            heading = self.markdown.inline(self.text[mark.end() : body], self.lines.at(mark.end()))
            self.page.heading(heading, len(mark["level"]), self.lines.at(mark.end()))
            self._section(body, end)

    def _heading_end(self, start: int, end: int) -> int:
        """A heading is in sentence case, so it ends at the next capital that is not part of a name."""
        text = self.text
        if standard := _STANDARD_HEADING.match(text, start, end):
            return standard.end()
        if self.page.in_faq and (question := re.compile(r"\?(?!\S)").search(text, start, min(end, start + 300))):
            return question.end()
        if not self.page.title and (notice := _AFTER_TITLE.search(text, start, min(end, start + 120))):
            return notice.start()
        words = list(_WORD.finditer(text, start, min(end, start + 400)))[: _LONGEST_HEADING_WORDS + 1]
        for word, following in pairwise(words):
            if following[0][0] in "|-*![>" or word[0].endswith("?"):
                return word.end()
            opens = not following[0][0].islower() and following[0][0] not in "(&"
            if opens and not leads_on(word[0]) and (word[0], _stem(following[0])) not in self.phrases:
                return word.end()
        if len(words) <= _LONGEST_HEADING_WORDS and not text[start:end].rstrip().endswith((".", ":", "]")):
            return end
        return words[0].end()

    def _section(self, start: int, end: int) -> None:
        """`[^19]:` is a definition among the references; elsewhere only if a citation follows it."""
        marks = list(_DEFINITION.finditer(self.text, start, end))
        ends = [mark.start() for mark in marks[1:]] + [end]
        entries = [
            (mark, self.text[mark.end() : stop].replace(HIDDEN_BREAK, ""))
            for mark, stop in zip(marks, ends, strict=False)
        ]
        while entries and not self.page.in_back_matter and read_entry(entries[0][1])[0].kind == "other":
            del entries[0]
        self._tables(start, entries[0][0].start() if entries else end)
        for mark, entry in entries:
            self.page.entry(self.markdown.number(mark[1]), entry, self.lines.at(mark.start()))

    def _tables(self, start: int, end: int) -> None:
        """The row of dashes gives the number of columns, which tells a row's end from an empty cell."""
        tables: list[tuple[list[int], int]] = []
        after = start
        for dashes in _DELIMITER_ROW.finditer(self.text, start, end):
            width = dashes[0].count("|")
            bars = [bar.start() for bar in _BAR.finditer(self.text, after, dashes.start())][-width:]
            if len(bars) == width and not self.text[bars[-1] + 1 : dashes.start()].strip():
                tables.append((bars, dashes.end()))
            after = dashes.end()
        limits = [bars[0] for bars, _ in tables] + [end]
        self._blocks(start, limits[0])
        for (header, position), limit in zip(tables, limits[1:], strict=True):
            for bars in self._rows(position, limit, len(header)):
                self.markdown.row(self._cells(bars), self.lines.at(bars[0]), self._cells(header))
                position = bars[-1] + 1
            self._blocks(position, limit)

    def _rows(self, start: int, end: int, width: int) -> Iterator[list[int]]:
        bars = [bar.start() for bar in _BAR.finditer(self.text, start, end)]
        for first in range(0, len(bars) - width + 1, width):
            if self.text[start : bars[first]].strip():
                return
            yield bars[first : first + width]
            start = bars[first + width - 1] + 1

    def _cells(self, bars: list[int]) -> list[str]:
        return [self.text[left + 1 : right].replace("\\|", "|") for left, right in pairwise(bars)]

    def _blocks(self, start: int, end: int) -> None:
        in_list = False
        for found in _BLOCK.finditer(self.text, start, end):
            if found["ticks"] or (found["bullet"] and not self._is_bullet(found, start, in_list=in_list)):
                continue
            self._paragraph(start, found.start(), item=in_list, last=not found["bullet"])
            start, in_list = found.end(), found["bullet"] not in (None, ">")
            if found["alone"]:
                self._paragraph(*found.span())
            elif found["fenced"]:
                parts = found["fenced"].split(None, 2)
                info, code = (parts[:2], parts[2]) if len(parts) == 3 and parts[0] == "gml" else ([], found["fenced"])
                self.markdown.fence(" ".join(info), code, self.lines.at(found.start()))
        self._paragraph(start, end, item=in_list, last=True)

    def _is_bullet(self, found: re.Match[str], start: int, *, in_list: bool) -> bool:
        before = self.text[max(start, found.start() - 80) : found.start()].rstrip()
        after_stop = not before or before.rstrip('"*)').endswith((".", ":", "!", "?"))
        if found["bullet"][0].isdigit():
            return after_stop and (in_list or found["bullet"] == "1.")
        following = self.text[found.end() : found.end() + 1]
        return after_stop or (in_list and found["bullet"] == "-" and (following.isupper() or following in "*["))

    def _paragraph(self, start: int, end: int, *, item: bool = False, last: bool = False) -> None:
        sentences, known = self.page.sentences, len(self.page.sentences)
        if self.text[start:end].strip():
            self.page.layout.depth = int(item)
            self.markdown.paragraph(self.text[start:end], self.lines.at(start))
            self.page.layout.depth = 0
        if item and (last or self.text[start:end].rstrip().endswith(":")):
            # Nothing shows where a list's last item ends and the next paragraph starts.
            sentences[known + 1 :] = [replace(sentence, lead_in=None) for sentence in sentences[known + 1 :]]


def _stem(word: str) -> str:
    return re.split(r"\W", word, maxsplit=1)[0]
