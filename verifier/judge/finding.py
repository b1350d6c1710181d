"""One mistake of the wiki, with every place that makes it."""

from dataclasses import dataclass
from typing import Literal

Span = tuple[int, int]
FindingKind = Literal["statement", "citation"]


@dataclass(frozen=True, slots=True)
class Correction:
    """The words `start:end` of a sentence, which are at fault. `words` is None without the page's text."""

    start: int
    end: int
    words: str | None = None
    fix: str | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A sentence that makes the mistake, by its page's slug and its index. A citation's own fault has no `sentence`.

    `claims` are the ids of the page's failing claims. With no `corrections`, it is not known which words are at fault.
    """

    page: str
    footnotes: tuple[int, ...]
    line: int | None
    claims: tuple[str, ...]
    sentence: int | None = None
    corrections: tuple[Correction, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """`found` says what the game does. `words` and `fix` are those of its first place; each is None if not known.

    `known`: every claim of it is acknowledged. For a citation, `words` and `fix` are citations: `PATH:LINES`.
    """

    id: str
    known: bool
    places: tuple[Place, ...]
    found: str
    words: str | None = None
    fix: str | None = None
    kind: FindingKind = "statement"
