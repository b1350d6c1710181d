"""The facts of a story, as written: `[!]WHAT[@WHEN]`."""

import re
from dataclasses import dataclass, field, replace

from engine.errors import InputError
from engine.replay.words import MAX_FRAMES, NUMBER, PLAIN, Problems, integer, real, shown

SLACK = 30
"""How many frames either way `@F` allows."""
MAX_FACTS = 10_000
ROW_LENGTH = 32_000

_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_FACT = re.compile(
    rf"""(?P<negated>!)?
    (?: (?P<sign>[-+]) (?P<counted>{_NAME}) (?:\*(?P<count>[0-9]+))?
      | (?:(?P<owner>{_NAME})\.)? (?P<name>{_NAME}) (?:\[(?:(?P<row>[0-9]+),)?(?P<column>[0-9]+)\])?
        (?P<op>[<>!]=|[<>=]) (?P<value>"[^"]*"|[^@"<>=!][^@"]*) )
    (?:@(?P<when>.*))?""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Fact:
    """A count (`op` is + or -, of `count` instances of `object`) or a condition (`[object.]name[index] op value`)."""

    text: str
    op: str
    negated: bool = False
    object: str | None = None
    name: str = ""
    index: int = 0
    value: float | str = 0.0
    count: int = 1
    window: tuple[int, int] | None = None
    place: str = field(default="", compare=False)

    @property
    def is_count(self) -> bool:
        return self.op in ("+", "-")

    def shifted(self, frames: int) -> "Fact":
        """The same fact, that many frames later. Its text stays as it was written."""
        return replace(self, window=self.window and (self.window[0] + frames, self.window[1] + frames))

    def within(self, first: int, last: int) -> tuple[int, int]:
        """The fact's window, cut to a clip."""
        low, high = self.window or (first, last)
        if low > last or high < first:
            raise InputError(f"{self.place}: the window of {shown(self.text)} lies wholly outside the clip")
        return max(low, first), min(high, last)


def parse_story(text: str, name: str) -> tuple[Fact, ...]:
    """The facts in `text`. `name` says where it is, with its line if it has one."""
    words = re.findall(r'(?:"[^"]*+"|\S)++', text.translate(PLAIN))
    if len(words) > MAX_FACTS:
        raise InputError(f"{name}: a story may have at most {MAX_FACTS:,} facts")
    facts, problems = [], Problems()
    for word in words:
        try:
            facts.append(_fact(word, name))
        except InputError as error:
            problems.add(f"{name}: story fact {shown(word)}", error)
    problems.settle()
    return tuple(facts)


def _fact(text: str, place: str) -> Fact:
    parts = _FACT.fullmatch(text)
    if not parts:
        raise InputError("write +OBJECT, -OBJECT or NAME=VALUE with no spaces, then @FRAME or @FIRST..LAST if wanted")
    negated, window = bool(parts["negated"]), None if parts["when"] is None else _window(parts["when"])
    if parts["sign"]:
        count = integer(parts["count"] or "1", "the count", low=1)
        return Fact(text, parts["sign"], negated, parts["counted"], count=count, window=window, place=place)
    row, column = (integer(parts[part] or "0", "an index", high=ROW_LENGTH - 1) for part in ("row", "column"))
    value = _value(parts["value"])
    if isinstance(value, str) and parts["op"] not in ("=", "!="):
        raise InputError("words and strings compare only with = and !=")
    index = row * ROW_LENGTH + column
    return Fact(text, parts["op"], negated, parts["owner"], parts["name"], index, value, window=window, place=place)


def _value(word: str) -> float | str:
    if word in ("true", "false"):
        # As a word it would equal no number, so a negated fact could never fail.
        raise InputError(f"write {int(word == 'true')} for {word}, or put it in double quotes if it is text")
    return real(word, "the value") if NUMBER.fullmatch(word) else word.strip('"')


def _window(when: str) -> tuple[int, int]:
    first, dots, last = when.replace("…", "..").partition("..")
    if not dots:
        frame = integer(first, "the frame")
        return frame - SLACK, frame + SLACK
    if not (first or last):
        raise InputError("a window needs a first frame, a last frame or both")
    low = integer(first or "0", "the first frame")
    return low, integer(last, "the last frame", low=low) if last else MAX_FRAMES
