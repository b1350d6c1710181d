"""Which lines of the game carry which results, by the facts' recordings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from verifier.claims.facts.fact import Fact, FactCall
from verifier.claims.facts.recording import FOLDER, read_carriers
from verifier.claims.library import Library
from verifier.language.observation import Row, lines_within
from verifier.pages.model import Citation
from verifier.support.cache import Cache, digest

LAST_LINE = 1 << 30
_NAME = re.compile(r"([^()]+)\((.*)\)\.([^.]+)")

Line = tuple[str, int]


@dataclass(frozen=True, slots=True)
class ResultName:
    """One result of one call, as a statement writes it: `damage(bat, by: whip).lost`."""

    call: FactCall
    result: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        if not (match := _NAME.fullmatch(text)):
            return None
        thing, *arguments = match[2].split(", ")
        choices = tuple((name, choice) for name, _, choice in (one.partition(": ") for one in arguments))
        return cls(FactCall(match[1], thing, choices), match[3])

    def __str__(self) -> str:
        return f"{self.call}.{self.result}"


def is_current(fact: Fact, name: ResultName) -> bool:
    """Whether the fact still has the thing, the choices and the result that a recording names."""
    choices = dict(name.call.choices)
    known = choices.keys() == fact.choices.keys() and all(choices[one] in fact.choices[one] for one in choices)
    return known and name.result in fact.spec.results and name.call.thing in fact.subjects


class FactIndex:
    """It only suggests results. Whether the lines carry one is judged from that result's own observation."""

    def __init__(self, library: Library, cache: Cache) -> None:
        self.library, self._cache = library, cache
        self._files: dict[str, dict[str, list[str]]] = {}
        self._rows: dict[str, dict[str, Sequence[Row]]] = {}
        self._spreads: dict[str, dict[int, int]] = {}

    @cached_property
    def recorded(self) -> dict[str, tuple[str, int, int]]:
        """For each fact that has a recording, what tells that file from an earlier one."""
        paths = {path.stem: path for folder in self.library.folders[::-1] for path in (folder / FOLDER).glob("*.json")}
        known = [name for name in self.library.facts.names if name in paths]
        return {name: (str(paths[name]), (stat := paths[name].stat()).st_mtime_ns, stat.st_size) for name in known}

    def carried_by(self, citations: Iterable[Citation]) -> dict[ResultName, set[Line]]:
        """Each result that any of these lines carries, with those lines."""
        found: dict[str, set[Line]] = defaultdict(set)
        for cited in citations:
            for packed, names in self._file(cited.target).items():
                if numbers := lines_within(packed, cited.first, cited.last or LAST_LINE):
                    lines = {(cited.target, number) for number in numbers}
                    for name in names:
                        found[name] |= lines
        return {parsed: lines for name, lines in found.items() if (parsed := ResultName.parse(name))}

    def rows(self, name: ResultName) -> Sequence[Row] | None:
        """What was recorded for a result, if anything."""
        if (fact := name.call.fact) not in self._rows:
            recording = self.library.fact_recording(fact)
            self._rows[fact] = {one.name: one.observation.rows for one in (recording.results if recording else ())}
        return self._rows[fact].get(str(name))

    def spread(self, line: Line) -> int:
        """How many facts a line carries. The fewer, the more specific it is to each."""
        path, number = line
        if path not in self._spreads:
            facts: dict[int, set[str]] = defaultdict(set)
            for packed, names in self._file(path).items():
                own = {name.partition("(")[0] for name in names}
                for one in lines_within(packed, 0, LAST_LINE):
                    facts[one] |= own
            self._spreads[path] = {one: len(own) for one, own in facts.items()}
        return self._spreads[path].get(number, 0)

    def _file(self, path: str) -> Mapping[str, list[str]]:
        """The names of the results that each set of a file's lines carries."""
        if path not in self._files:
            key = digest("fact index", self._version, path)
            found = self._cache.get(key)
            if found is None:
                found = self._whole.get(path, {})
                self._cache.put(key, found)
            self._files[path] = found
        return self._files[path]

    @cached_property
    def _version(self) -> str:
        return digest(self.recorded)

    @cached_property
    def _whole(self) -> dict[str, dict[str, list[str]]]:
        whole: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for file, _, _ in self.recorded.values():
            for path, packed, names in read_carriers(Path(file)):
                whole[path][packed] += names
        return whole
