"""A fact's recorded results. They serve those who have no game, and say which lines carry which fact."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from engine import InputError, read_text
from verifier.language.observation import Observation
from verifier.runs.version import behaviour

FORMAT = 2
FOLDER = "recorded/facts"
MAX_BYTES = 64 << 20


@dataclass(frozen=True, slots=True)
class RecordedResult:
    """`name` is as a statement writes it: `damage(bat, by: whip).lost`. `replay` is the digest of what was played."""

    name: str
    experiment: str
    replay: str
    observation: Observation


@dataclass(frozen=True)
class FactRecording:
    """`game` is the digest of the game and its profile."""

    fact: str
    game: str
    behaviour: str
    results: tuple[RecordedResult, ...]

    @cached_property
    def _by_experiment(self) -> dict[str, RecordedResult]:
        return {result.experiment: result for result in self.results}

    def observed(self, key: str, game: str, paths: Collection[str] = ()) -> tuple[Observation, str] | None:
        """It holds the carrying lines of every file, so `paths` rule nothing out."""
        found = self._by_experiment.get(key)
        usable = (self.game, self.behaviour) == (game, behaviour())
        return (found.observation, found.replay) if found and usable else None


def format_fact_recording(fact: str, game: str, results: Iterable[RecordedResult]) -> str:
    """A line for each result. Most share their carrying lines, so those are listed once and named by number."""
    lines: dict[str, int] = {}
    rows = []
    for result in results:
        carriers = [lines.setdefault(f"{p}:{found}", len(lines)) for p, found in result.observation.carriers.items()]
        kept = replace(result.observation, carriers={}, ran={}, branches={}).to_json()
        rows.append({"name": result.name, "experiment": result.experiment, "replay": result.replay} | kept)
        rows[-1]["carriers"] = carriers
    head = {"format": FORMAT, "fact": fact, "game": game, "behaviour": behaviour()}
    parts = [f' "{name}": {json.dumps(value)}' for name, value in head.items()]
    for name, items in (("lines", list(lines)), ("results", rows)):
        parts.append(f' "{name}": [' + ",".join(f"\n  {json.dumps(i, separators=(',', ':'))}" for i in items) + "]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def read_fact_recording(path: Path) -> FactRecording:
    with _opened(path) as (data, lines):
        results = tuple(_result(entry, lines) for entry in data["results"])
        return FactRecording(str(data["fact"]), str(data["game"]), str(data["behaviour"]), results)


def read_carriers(path: Path) -> list[tuple[str, str, list[str]]]:
    """Each source file's sets of lines, with the names of the results that they carry. The rows are not read."""
    with _opened(path) as (data, lines):
        names: list[list[str]] = [[] for _ in lines]
        for entry in data["results"]:
            for number in entry["carriers"]:
                names[number].append(str(entry["name"]))
        return [(*line, own) for line, own in zip(lines, names, strict=True)]


@contextmanager
def _opened(path: Path) -> Iterator[tuple[dict[str, Any], list[tuple[str, str]]]]:
    """A recording's data and its `lines`. A fault in using them says that the file is damaged."""
    try:
        data = json.loads(read_text(path, MAX_BYTES))
        if data["format"] != FORMAT:
            newer = "; it is newer than this wikiproof, so upgrade" if data["format"] > FORMAT else ""
            raise InputError(f"{path}:1: format {data['format']} is not {FORMAT}{newer}")
        lines = [(source, packed) for source, packed in (line.split(":") for line in data["lines"])]
        Observation.from_json({"carriers": dict(enumerate(packed for _, packed in lines))})  # checks their form
        yield data, lines
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError(f"{path}:{line}: this recording is damaged; `wikiproof facts --record` writes it") from None


def _result(entry: dict[str, Any], lines: list[tuple[str, str]]) -> RecordedResult:
    carriers = dict(lines[number] for number in entry["carriers"])
    observation = replace(Observation.from_json(entry | {"carriers": {}}), carriers=carriers, ran=carriers)
    return RecordedResult(str(entry["name"]), str(entry["experiment"]), str(entry["replay"]), observation)
