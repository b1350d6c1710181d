"""The words of a sentence, and the patterns that phrases are written in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from engine import InputError

_WORD = r"\w+n't\b|'(?:s|re)\b|\d+(?:[.,]\d+)*\b|\w+(?:-\w+)*"
_TOKEN = re.compile(rf"{_WORD}|\S")
_PART = re.compile(rf"<[^<>]*>|\.\.\.|\\.|(?:{_WORD}|[,;:.])(?:/(?:{_WORD}|[,;:.]))*|\S")
_SLOT = re.compile(r"<([a-z][a-z-]*)(?::([a-z][a-z-]*))?([+*]?)>")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a mark, in lower case, at `start:end` of its text."""

    word: str
    start: int
    end: int


def tokens_of(text: str) -> list[Token]:
    return [Token(found[0].lower(), found.start(), found.end()) for found in _TOKEN.finditer(text)]


@dataclass(frozen=True, slots=True)
class PatternWord:
    """Any one of these words."""

    words: frozenset[str]


@dataclass(frozen=True, slots=True)
class Slot:
    """A phrase or a built-in slot. What it reads is kept in the variable `keep`.

    `repeat` is `+` for a list of them, and `*` for any number in a row.
    """

    name: str
    keep: str = ""
    repeat: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Pattern", ...]


@dataclass(frozen=True, slots=True)
class AnyWords:
    """Words that are passed over. They are allowed only in a lead-in."""


Pattern = tuple[PatternWord | Slot | Choice | AnyWords, ...]


def read_pattern(text: str) -> Pattern:
    parts = _PART.findall(text)[::-1]

    def options(closer: str) -> list[Pattern]:
        found: list[Pattern] = [()]
        while parts and parts[-1] != closer:
            part = parts.pop()
            if part == "/":
                found.append(())
            else:
                found[-1] += (element(part),)
        if closer and not parts:
            raise InputError(f"`{text}` lacks a `{closer}`")
        del parts[-1:]
        return found

    def element(part: str) -> PatternWord | Slot | Choice | AnyWords:
        if part in _CLOSERS:
            return Choice((*options(_CLOSERS[part]), *([()] if part == "[" else [])))
        if part == "...":
            return AnyWords()
        if slot := _SLOT.fullmatch(part):
            return Slot(slot[1], slot[2] or "", slot[3])
        if part[0] in "<>)]":
            raise InputError(f"`{text}` has a stray `{part}`; write a slot as <name>, and a bracket as \\( or \\)")
        return PatternWord(frozenset([part[1]] if part[0] == "\\" else part.lower().split("/")))

    found = options("")
    return found[0] if len(found) == 1 else (Choice(tuple(found)),)


def widened(pattern: Pattern, synonyms: Mapping[str, list[Pattern]]) -> Pattern:
    """The pattern, in which each word also stands for its synonyms."""

    def part_of(part: PatternWord | Slot | Choice | AnyWords) -> PatternWord | Slot | Choice | AnyWords:
        if isinstance(part, Choice):
            return Choice(tuple(widened(option, synonyms) for option in part.options))
        if not isinstance(part, PatternWord) or part.words.isdisjoint(synonyms):
            return part
        words, longer = set(part.words), dict[Pattern, None]()
        for other in (other for word in sorted(part.words) for other in synonyms.get(word, ())):
            if len(other) == 1 and isinstance(other[0], PatternWord):
                words |= other[0].words
            else:
                longer[other] = None
        return Choice(((PatternWord(frozenset(words)),), *longer)) if longer else PatternWord(frozenset(words))

    return tuple(map(part_of, pattern))


def slots_in(pattern: Pattern) -> list[Slot]:
    inner = [slot for part in pattern if isinstance(part, Choice) for one in part.options for slot in slots_in(one)]
    return [*(part for part in pattern if isinstance(part, Slot)), *inner]
