"""Says what happens in one run: what appears, goes and moves, and how the profile's `watched` variables change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from verifier.language.observation import shown

if TYPE_CHECKING:
    from engine import Game

MOST_CHANGES = 6
"""Of one variable or object. More are only counted, since timers and effects change on every frame."""


@dataclass(slots=True)
class _Seen:
    kind: str
    start: tuple[float, float]
    place: tuple[float, float]
    values: dict[str, object]


class Happenings:
    """`names` gives the plain name of each object that matters. If there are any, the others are only counted."""

    def __init__(self, game: "Game", watched: Sequence[str], names: Mapping[str, str]) -> None:
        self._game, self._names = game, names
        self._globals = [name.removeprefix("global.") for name in watched if name.startswith("global.")]
        self._own = [name for name in watched if not name.startswith("global.")]
        self._counts: Counter[str] = Counter()
        self._others: Counter[str] = Counter()
        self._begin()

    def told(self, frames: Iterable[None]) -> Iterator[str]:
        """Frames are numbered as in a verdict's timeline."""
        for _ in frames:
            if self._game.frame != self._frame + 1:  # the run went back to its start
                self._begin()
                self._first -= 1
                continue
            self._frame += 1
            for (topic, text), count in Counter(self._changes()).items():
                self._counts[topic] += 1
                if self._counts[topic] <= MOST_CHANGES:
                    yield f"frame {self._frame - 1:<5} {text}" + (f" ({count} of them)" if count > 1 else "")
        for topic, count in self._counts.items():
            if count > MOST_CHANGES:
                yield f"and {count - MOST_CHANGES} more changes of {topic}"
        for seen in self._seen.values():
            if seen.place != seen.start and self._matters(seen.kind):
                yield f"{self._name(seen.kind)} moved from {_point(seen.start)} to {_point(seen.place)}"
        if self._others:
            yield "also made: " + ", ".join(f"{kind} ({count})" for kind, count in self._others.items())
        yield f"frames {self._first} to {self._frame - 1} were played"

    def _begin(self) -> None:
        self._first = self._frame = self._game.frame
        self._seen: dict[object, _Seen] = {}
        self._values = {name: self._game.read(None, name) for name in self._globals}
        for _ in self._changes():
            pass
        self._others.clear()

    def _changes(self) -> Iterator[tuple[str, str]]:
        game, before = self._game, self._seen
        self._seen = {}
        for instance in game.instances():
            kind, place = game.object_name(instance), (instance.x, instance.y)
            seen = self._seen[instance.id] = before.pop(instance.id, _Seen("", place, place, {}))
            is_new, seen.kind, seen.place, name = not seen.kind, kind, place, self._name(kind)
            if not self._matters(kind):
                self._others.update([kind] if is_new else [])
                continue
            if is_new:
                yield name, f"{name} appears at {_point(place)}"
            values: dict[str, object] = {variable: game.read(instance, variable) for variable in self._own}
            for variable, old in seen.values.items():
                if values[variable] != old:
                    yield f"{name}'s {variable}", f"{name}: {variable} {_value(old)} -> {_value(values[variable])}"
            seen.values = values
        for seen in before.values():
            if self._matters(seen.kind):
                yield self._name(seen.kind), f"{self._name(seen.kind)} goes, from {_point(seen.place)}"
        for name, old in self._values.items():
            if (new := game.read(None, name)) != old:
                self._values[name] = new
                yield f"global.{name}", f"global.{name} {_value(old)} -> {_value(new)}"

    def _matters(self, kind: str) -> bool:
        return not self._names or kind in self._names

    def _name(self, kind: str) -> str:
        return self._names.get(kind, kind)


def _value(value: object) -> str:
    return str(shown(round(value, 2))) if isinstance(value, float | int) else "unset" if value is None else f'"{value}"'


def _point(place: tuple[float, float]) -> str:
    return f"({_value(place[0])}, {_value(place[1])})"
