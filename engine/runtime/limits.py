"""What a run may use. Limits count work, never time, so a run that passes one always stops at the same place."""

import gc
import sys
from collections.abc import Iterator, Sized
from itertools import chain
from typing import NoReturn, TypeVar

from engine.errors import GMLError

Items = TypeVar("Items", bound=Sized)

MAX_TURNS = 1_000_000
"""Loop turns, and calls of scripts that call scripts, in one frame or one call of a snippet."""
MAX_WORK = 5_000_000
"""Instances created or gone through, and pieces of string built or searched, in one frame."""
CHARACTERS_PER_WORK = 16
MAX_DEPTH = 200
"""Events and recursive scripts running inside one another."""
MAX_INSTANCES = 50_000
MAX_TILES = 100_000
MAX_STRING = 1_000_000
MAX_ARRAY = 250_000
LONG_STRING = 1_000
MAX_RUN_CHARACTERS = 200_000_000
"""In long strings that are built or searched, over a whole run. With the next, it bounds what a run can hoard."""
MAX_RUN_ELEMENTS = 5_000_000
"""Added to arrays over a whole run."""
MAX_MASK_AREA = 4_000_000
"""Pixels of a scaled or rotated collision mask."""
MAX_RESOURCES = 1_000
"""Files, surfaces, fonts or external functions that a game makes, of each kind."""

_PYTHON_FRAMES = 20 * MAX_DEPTH
_YOUNG_OBJECTS = 20_000


def allow_deep_stacks() -> None:
    """Our own depth limit has to be met before Python's, which depends on how deep the caller already is."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _PYTHON_FRAMES))


def collect_less_often() -> None:
    """A room is thousands of objects and no garbage. By default, Python would search each new one for cycles."""
    if 0 < gc.get_threshold()[0] < _YOUNG_OBJECTS:
        gc.set_threshold(_YOUNG_OBJECTS, 1, 1)  # A game that is dropped is garbage: full searches stay as frequent.


def exceeded(limit: int, what: str) -> NoReturn:
    raise GMLError(f"more than {limit:,} {what}")


def fuel(turns: Iterator[None]) -> Iterator[None]:
    """What compiled loops iterate over. Counting this way costs no Python code until it runs out."""
    return chain(turns, iter(_out_of_fuel, False))


def _out_of_fuel() -> None:
    exceeded(MAX_TURNS, "loop turns in one frame: is there an endless loop?")


class Budget:
    """What is left of this frame's work, how deeply events are nested, and the run's totals, which a snapshot keeps."""

    __slots__ = ("characters", "depth", "elements", "work")

    def __init__(self) -> None:
        self.depth = self.characters = self.elements = 0
        self.work = MAX_WORK

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            exceeded(MAX_WORK, "steps of work in one frame: is there an endless loop?")

    def walked(self, items: Items) -> Items:
        """Accounts for going through them."""
        self.spend(len(items))
        return items

    def descend(self) -> None:
        """The caller takes one off `depth` on its way back."""
        self.depth += 1
        self.work -= 1
        if self.depth > MAX_DEPTH:
            exceeded(MAX_DEPTH, "nested scripts and events: is there an endless recursion?")
        if self.work < 0:
            self.spend(0)

    def string(self, text: str) -> str:
        """Accounts for a string that is built or searched."""
        if len(text) > CHARACTERS_PER_WORK:
            if len(text) > MAX_STRING:
                exceeded(MAX_STRING, "characters in a string")
            self.spend(len(text) // CHARACTERS_PER_WORK)
            if len(text) > LONG_STRING:
                self.characters += len(text)
                if self.characters > MAX_RUN_CHARACTERS:
                    exceeded(MAX_RUN_CHARACTERS, "characters of long strings in one run")
        return text

    def add_element(self) -> None:
        self.elements += 1
        if self.elements > MAX_RUN_ELEMENTS:
            exceeded(MAX_RUN_ELEMENTS, "new array elements in one run")
