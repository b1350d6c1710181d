"""Judges a story's facts against a run, frame by frame."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.replay.facts import Fact
from engine.replay.names import RESOURCES, check_facts
from engine.replay.words import MAX_FRAMES

if TYPE_CHECKING:
    from engine import Game, Program

MAX_FRAMES_KEPT = 1000
"""Of the frames on which a fact was seen, so that a long run's memory stays flat."""

_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class FactResult(NamedTuple):
    """`frames` are those of the window on which the thing happened: for a negated fact, the counter-examples."""

    text: str
    holds: bool
    frames: tuple[int, ...]
    why: str = ""

    @property
    def complaint(self) -> str:
        return f"{self.text} does not hold: {self.why}"


@dataclass(slots=True)
class _Tally:
    fact: Fact
    first: int
    last: int
    must_become: bool
    hits: int = 0
    frames: list[int] = field(default_factory=list)
    was_true: bool = False
    ever_true: bool = False
    ids: frozenset[float] = frozenset()
    room_loads: int = -1


class Story:
    """Facts, and what a run has shown of them so far. It holds no game, so it can be copied or pickled at any frame.

    `window` is a clip's first and last frame, and brings the clip's rules. `held` is the `OBJECT.variable` that
    facts about `held` follow.
    """

    def __init__(
        self, facts: Iterable[Fact], program: "Program", window: tuple[int, int] | None = None, held: str = ""
    ) -> None:
        facts = tuple(facts)
        self._holder, _, self._hand = held.partition(".")
        check_facts(facts, program, self._holder)
        self._resources = {
            "sprite": [sprite.name if sprite else "" for sprite in program.project.sprites],
            "object": [kind.name if kind else "" for kind in program.project.objects],
        }
        self._is_clip = window is not None
        self._frame, self._ended = -1, False
        self._tallies = [
            _Tally(
                fact,
                *(fact.within(*window) if window else fact.window or (0, MAX_FRAMES)),
                must_become=not fact.negated and bool(window or fact.window),
            )
            for fact in facts
        ]

    def watch(self, game: "Game") -> None:
        """Takes in the frame that `game` has just played."""
        frame = self._frame = game.frame - 1
        self._ended = game.ended
        for tally in self._tallies:
            if tally.first - 1 <= frame <= tally.last:
                hits = self._count(tally, game) if tally.fact.is_count else self._condition(tally, game)
                if hits and frame >= tally.first:
                    tally.hits += hits
                    if len(tally.frames) < MAX_FRAMES_KEPT:
                        tally.frames.append(frame)

    def results(self) -> list[FactResult]:
        faults = [(tally, self._fault(tally)) for tally in self._tallies]
        return [FactResult(tally.fact.text, not fault, tuple(tally.frames), fault) for tally, fault in faults]

    def _fault(self, tally: _Tally) -> str:
        fact, happened = tally.fact, tally.hits >= tally.fact.count
        if happened:
            return f"it happens, first on frame {tally.frames[0]}" if fact.negated else ""
        # Frames that were never played show nothing, though in a game that has ended itself nothing more can happen.
        unseen = self._frame < (tally.last if self._is_clip else tally.first)
        if fact.negated and (not unseen or (self._ended and not self._is_clip)):
            return ""
        if unseen:
            return f"the run ends after {self._frame + 1} frames"
        window = f"in frames {max(tally.first, 0)} to {min(tally.last, self._frame)}"
        if fact.is_count:
            return f"{tally.hits} {'appear' if fact.op == '+' else 'go'} {window}"
        if tally.ever_true:
            return f"it is true already, and does not become so {window}"
        return f"it is never true {window}"

    def _count(self, tally: _Tally, game: "Game") -> int:
        before, same_room = tally.ids, tally.room_loads == game.room_loads
        tally.ids = frozenset(instance.id for instance in game.instances(tally.fact.object, exact=True))
        tally.room_loads = game.room_loads
        if tally.fact.op == "+":
            return len(tally.ids - before)
        return len(before - tally.ids) if same_room else 0

    def _condition(self, tally: _Tally, game: "Game") -> int:
        fact, was_true = tally.fact, tally.was_true
        tally.was_true = any(_satisfies(value, fact) for value in self._values(fact, game))
        tally.ever_true |= tally.was_true
        return tally.was_true and not (was_true and tally.must_become)

    def _values(self, fact: Fact, game: "Game") -> Iterator[float | str | None]:
        if fact.object:
            for instance in game.instances(fact.object, exact=True):
                value = game.read(instance, fact.name, fact.index)
                by_name = fact.name in RESOURCES and isinstance(fact.value, str)
                yield self._resource(RESOURCES[fact.name], value) if by_name else value
        elif fact.name == "room":
            yield game.room_name
        elif fact.name == "held":
            for holder in game.instances(self._holder, exact=True):
                number = game.read(holder, self._hand)
                item = game.instance(number) if isinstance(number, float) else None
                yield "" if item is None else game.object_name(item)
        else:
            yield game.read(None, fact.name, fact.index)

    def _resource(self, kind: str, number: float | str | None) -> str:
        names = self._resources[kind]
        return names[int(number)] if isinstance(number, float) and 0 <= number < len(names) else ""


def _satisfies(value: float | str | None, fact: Fact) -> bool:
    if value is None:
        return False
    if isinstance(value, str) != isinstance(fact.value, str):
        return fact.op == "!="
    return _COMPARE[fact.op](value, fact.value)
