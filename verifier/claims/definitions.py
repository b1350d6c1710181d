"""Which file defines each scene and function. A name that is defined twice is refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine import InputError
from verifier.claims.document import Document
from verifier.claims.levels import Levels
from verifier.claims.scenes import Scenes


@dataclass(frozen=True, slots=True)
class Definitions:
    scenes: dict[str, Document[Any]]
    functions: dict[str, Document[Any]]

    @classmethod
    def of(cls, scene_files: Sequence[Document[Any]], claim_file: Document[Any] | None) -> "Definitions":
        """`scene_files` has those of the lowest folder first."""
        homes: dict[str, dict[str, Document[Any]]] = {"scenes": {}, "functions": {}}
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
        )


def _overrides(upper: Document[Any], lower: Document[Any], key: str, name: str) -> bool:
    """Whether it is a deliberate copy from a lower folder: in a file of the same name, or unchanged."""
    unchanged = getattr(upper.model, key)[name] == getattr(lower.model, key)[name]
    return upper.path.parent != lower.path.parent and (upper.path.name == lower.path.name or unchanged)
