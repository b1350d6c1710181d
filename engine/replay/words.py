"""The small pieces that replays and stories are written with. Errors have no place: the caller knows it."""

import math
import re

from engine.errors import InputError

MAX_FRAMES = 1_000_000
MAX_PROBLEMS = 50
MAX_WORD = 60
NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")

# What word processors make of quotes, spaces and minus signs.
PLAIN = str.maketrans("“”‘’\xa0\u202f−–", "\"\"''  --")


def shown(word: str) -> str:
    return repr(word if len(word) <= MAX_WORD else word[:MAX_WORD] + "...")


def integer(word: str, what: str, low: int = 0, high: int = MAX_FRAMES) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,20}", word) or not low <= int(word) <= high:
        raise InputError(f"{what} must be a whole number from {low:,} to {high:,}, not {shown(word)}")
    return int(word)


def real(word: str, what: str) -> float:
    if not NUMBER.fullmatch(word) or not math.isfinite(float(word)):
        raise InputError(f"{what} must be a number, not {shown(word)}")
    return float(word)


class Problems:
    """Gathers a file's problems, and gives up on a file that is plainly something else."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, place: str, error: InputError) -> None:
        self._found += (f"{place}: {problem}" for problem in error.problems)
        if len(self._found) >= MAX_PROBLEMS:
            raise InputError(*self._found, f"{place}: too many problems; the rest was not read")

    def settle(self) -> None:
        if self._found:
            raise InputError(*self._found)
