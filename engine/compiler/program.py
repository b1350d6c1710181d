"""A compiled game. It holds no state of play, so any number of games can share one."""

import io
import marshal
import pickle
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import chain, compress
from pathlib import Path
from typing import TypeVar

from engine.builtins.variables import BUILT_IN
from engine.cache import cache_folder as users_cache_folder
from engine.compiler.cache import GameCache
from engine.compiler.facts import ARGUMENTS, Facts, Summary, constants_of, summarise
from engine.compiler.files import compile_file
from engine.compiler.scope import Probing
from engine.compiler.unit import Branch, Unit
from engine.errors import InputError
from engine.project import model
from engine.project.model import Project
from engine.project.reader import project_checksum, read_project

Made = TypeVar("Made")

_WORTH_CACHING = 20_000
"""Characters of code. Less compiles about as fast as it would load."""
_MAX_PROBLEMS = 50
_FEW_LINES, _LONG_FILE = 4, 600


class Program:
    """Code is compiled when a game first asks for it, with probes or without."""

    def __init__(self, facts: Facts, cache: GameCache | None = None, base: "Program | None" = None) -> None:
        self.facts, self.project = facts, facts.project
        self._cache, self._base = cache, base
        self._units: dict[bool, dict[str, Unit]] = {}
        self._watchable: dict[tuple[str, Probing], Unit] = {}

    @property
    def checksum(self) -> str:
        """Of the game's file, also when it is patched."""
        return self.project.checksum

    @property
    def patched(self) -> bool:
        return bool(self.project.patch)

    @cached_property
    def names(self) -> frozenset[str]:
        """Every variable and function that the source uses."""
        return frozenset[str]().union(*(one.variables | one.calls for one in self.facts.summaries.values()))

    @cached_property
    def constants(self) -> frozenset[str]:
        """The names that mean the same in all code: resources, constants and built-in variables."""
        return frozenset([*self.facts.constants, *BUILT_IN, *ARGUMENTS])

    def callers(self, name: str) -> list[str]:
        return [path for path, summary in self.facts.summaries.items() if name in summary.calls]

    def with_patch(self, patch: Mapping[str, str]) -> "Program":
        """This game with other text in some files. Only those, and the files that depend on them, are compiled."""
        project, facts = self.project.patched(patch), self.facts
        changed = [path for path in patch if project.sources[path] != self.project.sources[path]]
        summaries = _for_each(changed, lambda path: summarise(project.actions(path), facts.constants))
        return (
            Program(Facts(project, facts.constants, {**facts.summaries, **summaries}), base=self) if changed else self
        )

    def units(self, probed: bool) -> Mapping[str, Unit]:
        if probed not in self._units:
            self._units[probed] = self._revised(self._base, probed) if self._base else self._whole(probed)
        return self._units[probed]

    def block_count(self) -> int:
        return _block_count(self.units(True).values())

    def watchable(self, path: str, lines: Collection[int], queries: frozenset[str]) -> Unit:
        """A file's probed code, in which these lines and its calls of these pure functions can be watched too."""
        # A few lines get code of their own, which leaves the rest at full speed; a long file is compiled only once.
        length = self.project.sources[path].count("\n") + 1
        few = not lines or (len(lines) <= _FEW_LINES and length <= _LONG_FILE)
        watchable_lines = tuple(sorted(lines)) if few else range(length + 1)
        usual = self.units(True)[path]
        probing = Probing(True, watchable_lines, queries & self.facts.summaries[path].calls)
        if probing == Probing(True):
            return usual
        if (path, probing) not in self._watchable:
            self._watchable[path, probing] = compile_file(self.facts, path, probing, usual.first_block)
        return self._watchable[path, probing]

    def lines_of(self, coverage: bytes) -> dict[str, set[int]]:
        """The lines that a game's coverage stands for, by path. Zeros at its end may be left off."""
        lines = {}
        for path, unit in self.units(True).items():
            marks = coverage[unit.first_block : unit.first_block + len(unit.blocks)]
            if any(marks):
                lines[path] = set(chain.from_iterable(compress(unit.blocks, marks)))
        return lines

    def branches_of(self, coverage: bytes, paths: Iterable[str]) -> dict[str, set[Branch]]:
        """The branches that a game's coverage says were taken, in each of these files that has any."""
        units, taken = self.units(True), {}
        for path in paths:
            if unit := units.get(path):
                marks = coverage[unit.first_block : unit.first_block + len(unit.blocks)]
                taken[path] = set(chain.from_iterable(compress(unit.branches, marks)))
        return {path: branches for path, branches in taken.items() if branches}

    def _whole(self, probed: bool) -> dict[str, Unit]:
        part = "probed" if probed else "plain"
        if self._cache and (kept := self._cache.get(part)):
            return {path: Unit._make(unit) for path, unit in marshal.loads(kept).items()}
        units = self._compile(self.facts.numbers, probed, 0)
        if self._cache:
            self._cache.put(part, marshal.dumps({path: tuple(unit) for path, unit in units.items()}))
        return units

    def _revised(self, base: "Program", probed: bool) -> dict[str, Unit]:
        units = base.units(probed)
        changed = {path for path, text in self.project.sources.items() if text != base.project.sources[path]}
        changed |= self.facts.affected_since(base.facts)
        return {**units, **self._compile(sorted(changed), probed, _block_count(units.values()))}

    def _compile(self, paths: Iterable[str], probed: bool, first_block: int) -> dict[str, Unit]:
        def compiled(path: str) -> Unit:
            nonlocal first_block
            unit = compile_file(self.facts, path, Probing(probed), first_block if probed else None)
            first_block += len(unit.blocks)
            return unit

        return _for_each(paths, compiled)


def load_program(game_path: Path, cache_folder: Path | None = None, patch: Mapping[str, str] | None = None) -> Program:
    """`patch` has other text for some source paths. The cache folder is the user's unless one is given."""
    folder = cache_folder or users_cache_folder()
    cache: GameCache | None = GameCache(folder, project_checksum(game_path))
    if cache and (kept := cache.get("project")):
        project, summaries = pickle.loads(kept)
    else:
        project = read_project(game_path)
        summaries = _summaries(project)
        # By the checksum of what was read, in case the file has just changed.
        cache = (
            GameCache(folder, project.checksum) if sum(map(len, project.sources.values())) > _WORTH_CACHING else None
        )
        if cache:
            cache.put("project", _pickled((project, summaries)))
    program = Program(Facts(project, constants_of(project), summaries), cache)
    return program.with_patch(patch) if patch else program


def _pickled(value: object) -> bytes:
    """A project's named tuples are made again by `tuple` itself, which runs no Python code."""
    out = io.BytesIO()
    pickler = pickle.Pickler(out)
    records = [kind for kind in vars(model).values() if isinstance(kind, type) and issubclass(kind, tuple)]
    pickler.dispatch_table = dict.fromkeys(records, lambda record: (tuple.__new__, (type(record), tuple(record))))
    pickler.dump(value)
    return out.getvalue()


def _summaries(project: Project) -> dict[str, Summary]:
    constants = constants_of(project)
    return _for_each(project.sources, lambda path: summarise(project.actions(path), constants))


def _block_count(units: Iterable[Unit]) -> int:
    return max((unit.first_block + len(unit.blocks) for unit in units), default=0)


def _for_each(paths: Iterable[str], make: Callable[[str], Made]) -> dict[str, Made]:
    """Reports the problems of all the files at once."""
    made: dict[str, Made] = {}
    problems: list[str] = []
    for path in paths:
        try:
            made[path] = make(path)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems[:_MAX_PROBLEMS])
    return made
