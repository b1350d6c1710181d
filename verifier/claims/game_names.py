"""The names that the game's source uses. They are found in its text, since parsing it all would slow `check`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Protocol

from engine import suggest

if TYPE_CHECKING:
    from engine import Project

GLOBAL = "global"
_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"]*"|'[^']*'""", re.DOTALL)
_NAMED_IN_A_STRING = re.compile(r"""variable_(global|local)_\w+\s*\(\s*["'](\w+)""")
_GLOBAL = re.compile(r"global\s*\.\s*(\w+)")
_GLOBALVAR = re.compile(r"globalvar\s+(\w+(?:\s*,\s*\w+)*)")
_WITH_GLOBAL = re.compile(r"with[\s(]+global\b(?!\s*\.)")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class GameText:
    """What citations point into."""

    sources: dict[str, str]
    rooms: list[str]


class GameSource(Protocol):
    @property
    def names(self) -> "GameNames | None": ...

    @property
    def project(self) -> "Project": ...


class GameNames:
    """The project is slow to read, so it is asked only about a name that the text leaves in doubt."""

    def __init__(self, sources: Mapping[str, str], game: GameSource) -> None:
        self._sources, self._game = sources, game
        self._files: dict[str, tuple[set[str], set[str]]] = {}
        self._faults: dict[tuple[str, str], str] = {}
        self._spelt_in: dict[str, list[str]] = {}

    def variable_fault(self, owner: str, name: str) -> str:
        """Why the game has no such variable; empty if it has. `owner` is `global`, an object, or anything else."""
        if (owner, name) not in self._faults:
            self._faults[owner, name] = self._variable_fault(owner, name)
        return self._faults[owner, name]

    def object_fault(self, name: str) -> str:
        if name in self._coded_objects or self._users(name, False):
            return ""
        objects = {kind.name for kind in self._game.project.objects if kind}
        return "" if name in objects else f"the game has no object `{name}`{suggest(name, objects)}"

    def word_fault(self, name: str) -> str:
        if self._users(name, False) or self._users(name, True) or is_built_in(name, False):
            return ""
        if f"scripts/{name}.gml" in self._sources:
            return ""
        return f"the game never uses `{name}`{suggest(name, self._all(False) + self._all(True))}"

    def meant(self, name: str) -> str:
        """The tail of a message about a variable that was written with no owner."""
        if self._users(name, True):
            return f" (did you mean global.{name}?)"
        owners = [path.split("/")[1] for path in self._users(name, False, True) if path.startswith("objects/")]
        return f" (did you mean {owners[0]}.{name}?)" if owners else ""

    def _variable_fault(self, owner: str, name: str) -> str:
        is_global = owner == GLOBAL
        if not (self._users(name, is_global) or is_built_in(name, is_global)):
            near = self.meant(name) or suggest(name, self._all(is_global))
            return f"the game never uses `{f'{owner}.{name}' if owner else name}`{near}"
        if owner in self._coded_objects and not is_built_in(name, False) and not self._may_have(owner, name):
            return f"the game never uses `{owner}.{name}`{self.meant(name)}"
        return ""

    def _may_have(self, owner: str, name: str) -> bool:
        """False if only the code of unrelated objects has the name, and only as its own variable."""
        others = set()
        reaching = re.compile(rf"\.\s*{name}\b|\bwith\b|\bglobalvar\b")
        for path in self._users(name, False, True):
            folder, _, rest = path.partition("/")
            if folder != "objects" or rest.startswith(f"{owner}/") or reaching.search(self._sources[path]):
                return True
            others.add(rest.partition("/")[0])
        family = self._game.project.family
        return any(family(owner) & family(other) for other in others)

    @cached_property
    def _coded_objects(self) -> set[str]:
        return {path.split("/")[1] for path in self._sources if path.startswith("objects/")}

    def _users(self, name: str, is_global: bool, every: bool = False) -> list[str]:
        """The first file that uses it, or `every` one."""
        if name not in self._spelt_in:
            self._spelt_in[name] = [path for path, text in self._sources.items() if name in text]
        paths = (path for path in self._spelt_in[name] if name in self._names(path)[is_global])
        return list(islice(paths, None if every else 1))

    def _all(self, is_global: bool) -> list[str]:
        return sorted(set[str]().union(*(self._names(path)[is_global] for path in self._sources)))

    def _names(self, path: str) -> tuple[set[str], set[str]]:
        """A file's other words, and its global variables."""
        if path not in self._files:
            text = _COMMENT_OR_STRING.sub(" ", self._sources[path])
            words, globals_ = set(_WORD.findall(_GLOBAL.sub(" ", text))), set(_GLOBAL.findall(text))
            globals_.update(_WORD.findall(" ".join(_GLOBALVAR.findall(text))))
            if _WITH_GLOBAL.search(text):
                globals_ |= words
            for kind, name in _NAMED_IN_A_STRING.findall(self._sources[path]):
                (globals_ if kind == GLOBAL else words).add(name)
            self._files[path] = words, globals_
        return self._files[path]


def is_built_in(name: str, is_global: bool) -> bool:
    from engine import BUILT_IN, GAME_VARIABLES

    return name in (GAME_VARIABLES if is_global else BUILT_IN)
