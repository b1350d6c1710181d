"""The phrase files of a library of claims, read and checked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, get_args

from pydantic import Field

from engine import InputError, suggest
from verifier.extract.phrases.patterns import Choice, Pattern, PatternWord, Slot, read_pattern, slots_in, widened
from verifier.pages.quantities import Unit
from verifier.support.document import read_document
from verifier.support.models import Model, Texts

FOLDER = "phrases"
AMOUNTS = {unit or "number" for unit in get_args(Unit)}
BUILT_IN = {*AMOUNTS, "thing", "subject", "it", "character", "word", "plain", "link", "percent", "share"}
ANYTHING = ""
"""Among the starts of a pattern: it may be empty, or start with any word."""


class PhraseSpec(Model):
    """One way of saying something."""

    say: str = Field(description="its pattern")
    set_: dict[str, str] = Field(default={}, description="variables that it gives to the phrases after it")
    when: dict[str, Texts] = Field(default={}, description="it is read only if each variable has one of these values")
    unless: dict[str, Texts] = Field(default={}, description="it is not read if a variable has one of these values")
    means: Texts = Field(default=[], description="statements that must hold")
    likely: Texts = Field(
        default=[], description="statements that must hold for a pass, and are unchecked if they do not"
    )
    caveats: Texts = Field(default=[], description="statements whose exceptions are shown beside a pass")


class PhraseFile(Model):
    newest_format: ClassVar[int] = 2
    format: int
    phrases: dict[str, list[str | PhraseSpec]] = Field({}, description="the ways of saying each phrase")
    pronouns: Texts = Field([], description="words that can stand for the page's subject")
    never_it: Texts = Field([], description="things and groups that no pronoun stands for")
    qualifiers: Texts = Field([], description="words by which the unread end of a sentence may limit its start")
    pointers: Texts = Field([], description="words by which a sentence may speak of the list or table after it")
    synonyms: dict[str, Texts] = Field(
        {}, description="for a word of any pattern, the patterns that it also stands for"
    )


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    name: str
    pattern: Pattern
    spec: PhraseSpec
    source: str


class Grammar:
    """Files may add ways of saying to the same name."""

    def __init__(self, paths: Sequence[Path]) -> None:
        files = [read_document(path, PhraseFile) for path in paths]
        self.pronouns = {word for file in files for word in file.model.pronouns}
        self.never_it = {slug for file in files for slug in file.model.never_it}
        self.qualifiers = {word for file in files for word in file.model.qualifiers}
        self.pointers = {word for file in files for word in file.model.pointers}
        synonyms: dict[str, list[Pattern]] = defaultdict(list)
        for file in files:
            for word, texts in file.model.synonyms.items():
                synonyms[word] += (_pattern(text, file.at("synonyms", word), set()) for text in texts)
        self._starts: dict[Phrase, frozenset[str] | None] = {}
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        known = BUILT_IN | {name for file in files for name in file.model.phrases}
        for file in files:
            for name, ways in file.model.phrases.items():
                for index, way in enumerate(ways):
                    spec = PhraseSpec(say=way) if isinstance(way, str) else way
                    source = file.at("phrases", name, index)
                    self.phrases[name].append(_phrase(name, spec, source, known, synonyms))

    def starts(self, phrase: Phrase) -> frozenset[str]:
        """The words, and the built-in slots as `<name>`, with which a phrase can start."""
        if phrase not in self._starts:
            self._starts[phrase] = None
            try:
                self._starts[phrase] = frozenset(self._first(phrase.pattern))
            except InputError:
                del self._starts[phrase]
                raise
        if (starts := self._starts[phrase]) is None:
            raise InputError(f"{phrase.source}: `{phrase.name}` starts with itself")
        return starts

    def _first(self, pattern: Pattern) -> set[str]:
        found = {ANYTHING}
        for part in pattern:
            if isinstance(part, PatternWord):
                own = set(part.words)
            elif isinstance(part, Choice):
                own = set().union(*map(self._first, part.options))
            elif isinstance(part, Slot):
                own = {f"<{part.name}>"} if part.name in BUILT_IN else set()
                own.update(*map(self.starts, self.phrases.get(part.name, ())), [ANYTHING] * (part.repeat == "*"))
            else:
                return found
            found |= own
            if ANYTHING not in own:
                return found - {ANYTHING}
        return found


def _phrase(name: str, spec: PhraseSpec, source: str, known: set[str], synonyms: Mapping[str, list[Pattern]]) -> Phrase:
    if name in BUILT_IN:
        raise InputError(f"{source}: `{name}` is a built-in slot; give the phrase another name")
    return Phrase(name, widened(_pattern(spec.say, source, known), synonyms), spec, source)


def _pattern(text: str, source: str, known: set[str]) -> Pattern:
    try:
        pattern = read_pattern(text)
        if unknown := [slot.name for slot in slots_in(pattern) if slot.name not in known]:
            raise InputError(f"no phrase is called `{unknown[0]}`{suggest(unknown[0], known)}")
    except InputError as error:
        raise InputError(*(f"{source}: {problem}" for problem in error.problems)) from None
    return pattern
