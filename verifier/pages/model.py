"""A wiki page, whatever format it came in."""

from dataclasses import dataclass
from typing import Literal

CitationKind = Literal["gml", "replay", "clip", "quirk", "room", "other"]
ValueKind = Literal["number", "ordinal", "odds", "message"]
SentenceKind = Literal["prose", "row", "infobox", "caption", "picture", "relation"]


@dataclass(frozen=True, slots=True)
class Citation:
    """What a footnote points at. `target` is a source path, a replay's path, a clip's id, a section or a room.

    `row` has the opening words of each row of a quirk's section that is cited, one to a line. On the stats page,
    `stat` is the stat's id, and `more` are its other lines.
    """

    kind: CitationKind
    target: str
    first: int = 0
    last: int = 0
    row: str = ""
    stat: str = ""
    more: tuple["Citation", ...] = ()

    @property
    def key(self) -> str:
        """The name that claim files and reports use. A quirk's row is left out, since older builds have none."""
        if self.stat:
            return self.stat
        if self.kind != "gml":
            return f"{self.kind}:{self.target}"
        if not self.first and not self.last:
            return self.target
        return f"{self.target}:{self.first}" + (f"-{self.last}" if self.last != self.first else "")


@dataclass(frozen=True, slots=True)
class Value:
    """A number, number word, odds or quoted message, at `start:end` of its sentence's text.

    One that a `Stat` printed has the stat's id, its table row, and the `PATH:LINE`s that set it.
    """

    kind: ValueKind
    value: float | str
    text: str
    start: int = 0
    end: int = 0
    stat: str = ""
    stat_at: str = ""
    stat_lines: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Clause:
    """The words `start:end` that one run of markers supports. Words after the last marker have no notes."""

    start: int
    end: int
    notes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    """`shape` digests the wording with every value blanked, so a recorded outline needs no `text`.

    The last four say what stands around it, and are None where this form of the page does not show that. `headings`
    are those above `section`, outermost first. `block` numbers its paragraph, list or table. `lead_in` is the index of
    the sentence that introduces its list or table, or -1. `links` are the slugs that its links lead to.
    """

    text: str
    shape: str
    values: tuple[Value, ...]
    clauses: tuple[Clause, ...]
    section: str = ""
    line: int = 1
    kind: SentenceKind = "prose"
    clip: str = ""
    context: str = ""
    headings: tuple[str, ...] | None = None
    block: int | None = None
    lead_in: int | None = None
    links: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Footnote:
    number: int
    citation: Citation
    line: int = 1


@dataclass(frozen=True, slots=True)
class Excerpt:
    citation: Citation
    text: str
    line: int = 1


@dataclass(frozen=True, slots=True)
class Listed:
    """What the page names with no footnote. `field` is `sources`, or a quirk's `where`, `pinned_by` or `rows`.

    A source file is a citation of no lines.
    """

    field: str
    citation: Citation
    line: int = 1


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault in the page itself. One that names a note fails it; the others are warnings."""

    message: str
    line: int = 1
    note: int | None = None


@dataclass(frozen=True, slots=True)
class Page:
    slug: str
    title: str
    origin: str
    sentences: tuple[Sentence, ...]
    footnotes: tuple[Footnote, ...]
    date: str = ""
    port_version: str = ""
    objects: tuple[str, ...] = ()
    excerpts: tuple[Excerpt, ...] = ()
    problems: tuple[Problem, ...] = ()
    listed: tuple[Listed, ...] = ()
