"""Plays moves on a game, and keeps the keys that were held on each frame."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from engine import Game, GMLError, Input, Instance, Replay, parse_button
from verifier.language.gml import expression, real
from verifier.pipeline.routes.schema import MOVE, RouteFile

Held = frozenset[int | str]
Keys = tuple[Held, ...]
"""What is held on each frame since the boot."""


@dataclass(frozen=True, slots=True)
class State:
    seed: int
    keys: Keys
    snapshot: Any


class Pilot:
    """A game, and the keys that brought it to where it is."""

    def __init__(self, game: Game, spec: RouteFile) -> None:
        self.game, self.spec = game, spec
        self.seed, self.keys = 0, list[Held]()
        self._compiled: dict[str, Callable[..., Any]] = {}

    @property
    def player(self) -> Instance | None:
        return next(iter(self.game.instances(self.spec.player)), None)

    def save(self) -> State:
        return State(self.seed, tuple(self.keys), self.game.snapshot())

    def load(self, state: State) -> None:
        self.game.restore(state.snapshot)
        self.seed, self.keys = state.seed, list(state.keys)

    def value(self, text: str, me: Instance | None = None) -> float:
        """As `me`, or else as the player. With no `me`, what cannot be read is 0: it may be about what is not there."""
        if text not in self._compiled:
            self._compiled[text] = self.game.compile(expression(text), pure=True)
        try:
            return real(self._compiled[text](me or self.player))
        except GMLError:
            if me:
                raise
            return 0.0

    def holds(self, text: str, me: Instance | None = None) -> bool:
        return self.value(text, me) >= 0.5

    def step(self, held: Held = frozenset()) -> None:
        before = self.keys[-1] if self.keys else frozenset()
        self.keys.append(held)
        self.game.step(_inputs(before, held))

    def play(self, moves: Iterable[str]) -> Iterator[bool]:
        """Yields True after each frame, and False after a move whose `until` did not come true."""
        for move in moves:
            match = re.match(MOVE, move)
            assert match
            held, until = frozenset(map(parse_button, match[1].split())), match[3]
            for _ in range(int(match[2])):
                if until and self.holds(until):
                    break
                self.step(held)
                yield True
            else:
                if until and not self.holds(until):
                    yield False


def keys_of(replay: Replay) -> Keys:
    held, keys = Held(), list[Held]()
    for frame in range(replay.frames):
        for one in replay.events.get(frame, ()):
            if one.verb in ("press", "release") and one.a is not None:
                held = held | {one.a} if one.verb == "press" else held - {one.a}
        keys.append(held)
    return tuple(keys)


def with_keys(start: Replay, seed: int, keys: Keys) -> Replay:
    """The replay, going on from its last frame with the keys."""
    changes = enumerate(map(_inputs, (Held(), *keys)[start.frames :], keys[start.frames :]), start.frames)
    return replace(start, seed=seed, frames=len(keys), events={**start.events, **{n: one for n, one in changes if one}})


def _inputs(before: Held, held: Held) -> tuple[Input, ...]:
    released = (Input("release", key) for key in sorted(before - held, key=str))
    return (*released, *(Input("press", key) for key in sorted(held - before, key=str)))
