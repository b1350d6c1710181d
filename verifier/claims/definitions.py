"""Which file defines each scene, function and word. A name that is defined twice is refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine import InputError, syntax
from verifier.claims.levels import Levels
from verifier.claims.scenes import Scenes
from verifier.language.gml import expression
from verifier.language.registry import function_of
from verifier.language.words import Word
from verifier.support.document import ValidatedFile


@dataclass(frozen=True, slots=True)
class Definitions:
    scenes: dict[str, ValidatedFile[Any]]
    functions: dict[str, ValidatedFile[Any]]
    words: dict[str, ValidatedFile[Any]]

    @classmethod
    def of(cls, scene_files: Sequence[ValidatedFile[Any]], claim_file: ValidatedFile[Any] | None) -> "Definitions":
        """`scene_files` has those of the lowest folder first."""
        homes: dict[str, dict[str, ValidatedFile[Any]]] = {"scenes": {}, "functions": {}, "words": {}}
        problems = []
        for file in [*scene_files, *([claim_file] if claim_file else [])]:
            for key, home in homes.items():
                for name in getattr(file.model, key):
                    if name in home and (file is claim_file or not _overrides(file, home[name], key, name)):
                        problems.append(
                            f"{file.at(key, name)}: {key[:-1]} `{name}` is also defined at {home[name].at(key, name)}; "
                            "give one of them another name"
                        )
                    home[name] = file
        if problems:
            raise InputError(*problems)
        return cls(**homes)

    def resolver(self, levels: Levels) -> Scenes:
        return Scenes(
            {name: file.model.scenes[name] for name, file in self.scenes.items()},
            {name: file.model.functions[name] for name, file in self.functions.items()},
            levels,
            {name: _word(name, file) for name, file in self.words.items()},
        )


def _word(name: str, file: ValidatedFile[Any]) -> Word:
    spec = file.model.words[name]
    try:
        if function_of(syntax.Call(name)):
            raise InputError("the language has a function of that name")
        if unknown := spec.choices.keys() - set(spec.takes[1:]):
            raise InputError(f"`{min(unknown)}` has choices, so it must be in `takes`, and not first")
        for text in (
            spec.means,
            *spec.for_.values(),
            *(one for all_ in spec.choices.values() for one in all_.values()),
        ):
            expression(text)
    except InputError as error:
        raise InputError(f"{file.at('words', name)}: word `{name}`: {error}") from None
    return Word(name, tuple(spec.takes), spec.help, spec.means, spec.for_, spec.choices, spec.alone)


def _overrides(upper: ValidatedFile[Any], lower: ValidatedFile[Any], key: str, name: str) -> bool:
    """Whether it is a deliberate copy from a lower folder: in a file of the same name, or unchanged."""
    unchanged = getattr(upper.model, key)[name] == getattr(lower.model, key)[name]
    return upper.path.parent != lower.path.parent and (upper.path.name == lower.path.name or unchanged)
