"""The phrase files of a library of claims, read and checked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, get_args

from pydantic import Field

from engine import InputError, suggest
from verifier.extract.phrases.patterns import Pattern, read_pattern, slots_in
from verifier.pages.quantities import Unit
from verifier.support.document import read_document
from verifier.support.models import Model, Texts

FOLDER = "phrases"
# Each amount's slot, with the unit that it takes.
AMOUNTS: dict[str, str] = {unit or "number": unit for unit in get_args(Unit)}
BUILT_IN = {*AMOUNTS, "thing", "subject", "it", "character", "word", "percent"}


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


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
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
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        known = BUILT_IN | {name for file in files for name in file.model.phrases}
        for file in files:
            for name, ways in file.model.phrases.items():
                for index, way in enumerate(ways):
                    spec = PhraseSpec(say=way) if isinstance(way, str) else way
                    self.phrases[name].append(_phrase(name, spec, file.at("phrases", name, index), known))


def _phrase(name: str, spec: PhraseSpec, source: str, known: set[str]) -> Phrase:
    try:
        if name in BUILT_IN:
            raise InputError(f"`{name}` is a built-in slot; give the phrase another name")
        pattern = read_pattern(spec.say)
        if unknown := [slot.name for slot in slots_in(pattern) if slot.name not in known]:
            raise InputError(f"no phrase is called `{unknown[0]}`{suggest(unknown[0], known)}")
    except InputError as error:
        raise InputError(*(f"{source}: {problem}" for problem in error.problems)) from None
    return Phrase(pattern, spec, source)
