"""What `was()`, `ever()` and their like remember of the frames so far."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine import GMLError

Kept = TypeVar("Kept")


@dataclass(slots=True)
class Memory(Generic[Kept]):
    """A fault in working out the value is kept, and raised only if the value is asked for."""

    take: Callable[[], Kept]
    kept: Kept | GMLError | None = None

    def attempt(self) -> Kept | GMLError:
        try:
            return self.take()
        except GMLError as error:
            return error

    def get(self) -> Kept | None:
        if isinstance(self.kept, GMLError):
            raise self.kept
        return self.kept


class History:
    """`frames` counts those played since it was cleared. `ended` is set when the run's measures are read."""

    def __init__(self, is_on: Callable[[], bool] = lambda: True) -> None:
        self.frames, self.ended, self._is_on = 0, False, is_on
        self._before: list[Memory[Any]] = []
        self._first: list[Memory[int | None]] = []

    def __bool__(self) -> bool:
        return bool(self._before or self._first)

    def before_each_frame(self, take: Callable[[], Kept]) -> Memory[Kept]:
        """Keeps what `take` gave just before the latest frame. Staging comes before that, so it counts as no change."""
        self._before.append(memory := Memory(take))
        return memory

    def first_frame(self, test: Callable[[], bool]) -> Memory[int | None]:
        """Keeps the number of the first frame after which the test held, counting from 1."""
        self._first.append(memory := Memory(lambda: self.frames if test() else None))
        return memory

    def clear(self) -> None:
        self.frames, self.ended = 0, False
        for memory in (*self._before, *self._first):
            memory.kept = None

    def before_frame(self) -> None:
        if self._is_on():
            # All are taken before any is replaced, since one may read another: was(was(x)).
            for memory, value in [(memory, memory.attempt()) for memory in self._before]:
                memory.kept = value

    def after_frame(self) -> None:
        if self._is_on():
            self.frames += 1
            for memory in self._first:
                if memory.kept is None:
                    memory.kept = memory.attempt()
