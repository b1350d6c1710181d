"""The two ways that things go wrong: a user's file is bad, or a run breaks."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something a user gave us cannot be used. Each problem is one line that starts with its file and line."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class GMLError(Exception):
    """A run stopped. `stack` holds `path:line` entries, innermost first."""

    def __init__(self, cause: str, frame: int | None = None, stack: tuple[str, ...] = ()) -> None:
        super().__init__(cause, frame, stack)
        self.cause, self.frame, self.stack = cause, frame, stack

    def __str__(self) -> str:
        place = [] if self.frame is None else [f"frame {self.frame}"]
        place += self.stack[:1]
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


def suggest(name: str, known: Iterable[str]) -> str:
    """The tail of a message about a misspelt name; empty when nothing known is close."""
    folded = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower()[:200], folded, n=1)
    return f" (did you mean {folded[close[0]]}?)" if close else ""
