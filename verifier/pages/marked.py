"""Marked text: what every reader hands on. It is plain text with markers, stats, links and line ends still in place.

The marks are Unicode noncharacters, which `typography.clean` removes from a page, so a page cannot forge one.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from verifier.pages.typography import clean, straighten

# A line of the file ended here, inside markup, so there is no space in the text.
HIDDEN_BREAK = "\ufdd5"
MARKER = re.compile("\ufdd0([0-9]+)\ufdd1")
_TOKEN = re.compile(
    "\ufdd0(?P<note>[0-9]+)\ufdd1|\ufdd2(?P<stat>[^\ufdd0-\ufdd5]*)\ufdd3|(?P<stat_end>\ufdd4)|(?P<hidden>\ufdd5)"
    "|\ufdd6(?P<link>[^\ufdd0-\ufdd7]*)\ufdd7|(?P<space>\\s+)|(?P<word>[^\\s\ufdd0-\ufdd7]+)"
)
_STRUCK_ON = re.compile(r"~~(\s*+)~~")
_PAGE_ADDRESS = re.compile(r"(?:[^?#]*/wiki/|\.{0,2}/)?([\w-]{1,100})(?:\.mdx?|\.html?|/)?(?:[?#].*)?")


def mark_note(number: int) -> str:
    return f"\ufdd0{number}\ufdd1"


def mark_link(address: str) -> str:
    """Goes before a link's text. `address` is a slug or a URL; one that is no page's leaves no mark."""
    page = _PAGE_ADDRESS.fullmatch(address.strip())
    return f"\ufdd6{page[1].lower()}\ufdd7" if page else ""


def mark_stat(name: str, at: str, lines: Iterable[str], shown: str) -> str:
    about = " ".join("".join(clean(part).split()) for part in (name, at, *lines))
    return f"\ufdd2{about}\ufdd3{shown}\ufdd4"


def count_lines(marked: str) -> int:
    """How many lines of the file end inside this text."""
    return marked.count("\n") + marked.count(HIDDEN_BREAK)


class LineCounter:
    """The file's line at an offset of a text that starts on `line`. Cheap while offsets mostly rise."""

    def __init__(self, text: str, line: int = 1) -> None:
        self._text, self._line, self._offset = text, line, 0

    def at(self, offset: int) -> int:
        low, high = sorted((self._offset, offset))
        self._line += count_lines(self._text[low:high]) * (1 if offset >= self._offset else -1)
        self._offset = offset
        return self._line


@dataclass(frozen=True, slots=True)
class StatSpan:
    start: int
    end: int
    name: str
    at: str
    lines: tuple[str, ...]


@dataclass(slots=True)
class MarkedPassage:
    """Marked text taken apart: single-spaced words, and the offsets of everything else."""

    line: int
    text: str = ""
    markers: list[tuple[int, int]] = field(default_factory=list)
    stats: list[StatSpan] = field(default_factory=list)
    links: list[tuple[int, str]] = field(default_factory=list)
    breaks: list[int] = field(default_factory=list)

    def line_at(self, offset: int) -> int:
        return self.line + bisect_right(self.breaks, offset)


def unmark(marked: str, line: int = 1) -> MarkedPassage:
    passage = MarkedPassage(line)
    words: list[str] = []
    size = stat_start = 0
    stat = " "
    spaced = after_marker = False
    for token in _TOKEN.finditer(_STRUCK_ON.sub(r"\1", straighten(marked))):
        match token.lastgroup:
            case "note":
                passage.markers.append((size, int(token["note"])))
                after_marker = True
            case "stat":
                stat_start, stat = size, token["stat"]
            case "stat_end":
                name, at, *lines = stat.split(" ")
                passage.stats.append(StatSpan(stat_start, size, name, at, tuple(lines)))
            case "link":
                # One past the text so far, which may be the end of the sentence before.
                passage.links.append((size + 1, token["link"]))
            case "hidden":
                passage.breaks.append(size)
            case "space":
                passage.breaks += [size] * token[0].count("\n")
                wrapped_at_hyphen = "\n" in token[0] and words and re.search(r"\w[-–]\Z", words[-1][-2:])
                spaced = spaced or not wrapped_at_hyphen
            case _:
                closes = after_marker and token[0][0] in ".,;:!?)"
                words.append(" " + token[0] if spaced and words and not closes else token[0])
                size += len(words[-1])
                spaced = after_marker = False
    passage.text = "".join(words)
    return passage


def words_of(marked: str) -> str:
    return unmark(marked).text
