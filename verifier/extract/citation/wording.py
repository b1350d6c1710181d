"""Turns text into terms that can be compared: stems, with words that mean the same made one."""

# ruff: noqa: RUF012 - pydantic copies a default for each instance

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar

from pydantic import Field

from verifier.claims.library import Library
from verifier.support.document import read_document
from verifier.support.models import Model, Texts

FILE = "wording/words.yaml"
MAX_WORDS = 3
_WORD = re.compile(r"n't|'[a-z]+|[a-z]+?(?=n't)|[^\W\d_]+|\d+", re.IGNORECASE)


class WordingFile(Model):
    """The words of a wiki that its facts do not list themselves."""

    newest_format: ClassVar[int] = 2

    format: int = 2
    player: Texts = Field([], description="the things that any sentence may name")
    same: list[Texts] = []
    constants: Texts = []
    qualifiers: Texts = []
    denials: Texts = []
    conditions: Texts = []
    neutral: Texts = []
    cues: dict[str, Texts] = Field({}, description="for `FACT.RESULT`, more words that point to it")
    harmless: dict[str, Texts] = Field({}, description="for a fact, words that do not change its meaning")


@dataclass(frozen=True, slots=True)
class Term:
    """`stem` stands for the words at `start:end`."""

    stem: str
    start: int
    end: int


@cache
def stem(word: str) -> str:
    word = word.lower()
    if len(word) > 3:
        word = re.sub(r"(?<=[^aeiou])ies$", "y", word)
        word = re.sub(r"(?<![su])s$", "", word)
    if (short := re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)) and len(short[1]) > 2:
        word = re.sub(r"([bgmnpt])\1$", r"\1", short[1])
    return word.removesuffix("e") if len(word) > 3 else word


class CitationWords:
    def __init__(self, spec: WordingFile) -> None:
        self.player, self.cues, self.harmless = set(spec.player), spec.cues, spec.harmless
        listed = (*spec.qualifiers, *spec.denials, *spec.neutral)
        self._same = {_stems(words): " ".join(_stems(words)) for words in listed if " " in words}
        self._same |= {_stems(words): " ".join(_stems(group[0])) for group in spec.same for words in group}
        self._known: dict[str, frozenset[str]] = {}
        self.constants, self.qualifiers = self.of(spec.constants), self.of(spec.qualifiers)
        self.denials, self.conditions = self.of(spec.denials), self.of(spec.conditions)
        self.neutral = self.of(spec.neutral) | self.conditions

    def terms(self, text: str) -> list[Term]:
        words, terms, at = list(_WORD.finditer(text)), [], 0
        stems = tuple(stem(word[0]) for word in words)
        while at < len(words):
            sizes = range(min(MAX_WORDS, len(words) - at), 1, -1)
            size = next((size for size in sizes if stems[at : at + size] in self._same), 1)
            terms.append(
                Term(self._same.get(stems[at : at + size], stems[at]), words[at].start(), words[at + size - 1].end())
            )
            at += size
        return terms

    def stems(self, text: str) -> frozenset[str]:
        if text not in self._known:
            self._known[text] = frozenset(term.stem for term in self.terms(text))
        return self._known[text]

    def of(self, texts: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self.stems, texts))


def wording_of(library: Library) -> CitationWords:
    """With no file, only the facts' own words are known."""
    paths = [path for folder in library.folders if (path := folder / FILE).is_file()]
    return _read(paths[0], paths[0].stat().st_mtime_ns) if paths else CitationWords(WordingFile.model_validate({}))


@cache
def _read(path: Path, changed: int) -> CitationWords:
    return CitationWords(read_document(path, WordingFile).model)


def _stems(words: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _WORD.findall(words))
