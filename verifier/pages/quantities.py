"""A sentence's values with their units, read from the words round them and never from their size."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from verifier.pages.model import Sentence, Value
from verifier.pages.values import is_doubtful, is_qualified

Unit = Literal[
    "money",
    "odds",
    "message",
    "ordinal",
    "steps",
    "seconds",
    "speed",
    "per-second",
    "pixels",
    "tiles",
    "minutes",
    "hearts",
    "hit-points",
    "",
]

_UNITS: tuple[tuple[str, Unit], ...] = (
    (r"(?: pixels?| px)? (?:per|an?|each) (?:step|frame)\b", "speed"),
    (r"(?: pixels?| px)? (?:per|a) second\b", "per-second"),
    (r"[ -](?:step|frame)s?\b", "steps"),
    (r"[ -]seconds?\b", "seconds"),
    (r"[ -]minutes?\b", "minutes"),
    (r"[ -](?:pixels?|px)\b", "pixels"),
    (r"[ -](?:tile|block)s?\b", "tiles"),
    (r"(?: of (?:his|her|the player's))? hearts?\b", "hearts"),
    (r" hit points?\b", "hit-points"),
)
_SAME_THING = ({"steps", "seconds"}, {"steps", "minutes"}, {"speed", "per-second"}, {"pixels", "tiles"})
_ROUGH = re.compile(r"(?i)\b(?:about|around|roughly|nearly|almost|some|approximately) (?:an? )?$")
_LIMIT_BEFORE = re.compile(
    r"(?i)\b(?:at least|at most|up to|than|over|under|below|above|past|beyond|every|instead of|not|never|plus|minus"
    r"|extra|further|between|and up to|on average|averages?) (?:an? )?$"
)
_LIMIT_AFTER = re.compile(
    r"(?i),? (?:at (?:most|least)(?! \w)|or (?:more|less|fewer|so)|less|fewer|on average|overall|in all|in total"
    r"|altogether)\b"
)
_SHARE = re.compile(r"(?: [a-z]+){1,3} in ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class StatFacts:
    """What the port's data says of a Stat, apart from its value. `row` is the label of its table row."""

    name: str = ""
    object: str = ""
    label: str = ""
    unit: str = ""
    row: str = ""


@dataclass(frozen=True, slots=True)
class Quantity:
    """`at` indexes the sentence's values: one, a range's two ends, or the two of a `share` ("one block in ten").

    `end` is past the unit. A restatement is the same thing in another unit, in brackets.
    """

    sentence: Sentence
    at: tuple[int, ...]
    unit: Unit
    end: int
    share: bool = False
    stat: StatFacts | None = None
    restatement: "Quantity | None" = None

    @property
    def value(self) -> Value:
        return self.sentence.values[self.at[0]]

    @property
    def start(self) -> int:
        return self.value.start

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def ranged(self) -> bool:
        return len(self.at) == 2 and not self.share

    @property
    def before(self) -> str:
        return self.sentence.text[: self.start]

    @property
    def after(self) -> str:
        """What follows the unit, and any restatement."""
        return self.sentence.text[self.restatement.end + 1 if self.restatement else self.end :]

    @property
    def phrase(self) -> tuple[int, int]:
        """Its stretch of the sentence, between two commas or their like."""
        start = max((mark.end() for mark in re.finditer(r"[,;:|] |\(", self.before)), default=0)
        mark = re.search(r"[,;:|](?: |$)|\)|$", self.after)
        return start, len(self.sentence.text) - len(self.after) + (mark.start() if mark else 0)

    @property
    def column(self) -> str:
        """The header of its table column."""
        headers, cell = self.sentence.context.split("|"), self.before.count("|")
        return headers[cell].strip() if self.sentence.kind == "row" and cell < len(headers) else ""

    @property
    def rough(self) -> bool:
        return _ROUGH.search(self.before) is not None

    @property
    def limit(self) -> bool:
        """Whether the words make it a bound, or something that is not so."""
        return bool(_LIMIT_BEFORE.search(self.before) or _LIMIT_AFTER.match(self.after))

    @property
    def exact(self) -> bool:
        """Whether each of its numbers has one reading, and no sign beside it changes what it means."""
        values = [self.sentence.values[at] for at in self.at]
        qualified = any(is_qualified(self.sentence.text, self.start, end) for end in (values[-1].end, self.end))
        if self.unit != "message" and (qualified or any(map(is_doubtful, values))):
            return False
        return self.restatement is None or self.restatement.exact

    def preceded(self, pattern: str) -> bool:
        return re.search(rf"(?i)(?:{pattern})$", self.before) is not None

    def followed(self, pattern: str) -> bool:
        return re.match(rf"(?i)(?:{pattern})", self.after) is not None


def stat_unit(text: str) -> tuple[Unit, str]:
    """A stat's unit as a sentence's would be read or, where it has none of those, the words for what it counts."""
    words = text.partition(",")[0].strip()
    if words in ("", "$"):
        return "money" if words else "", ""
    spelt = " " + words.replace("px/", "pixels per ")
    return next(((unit, "") for pattern, unit in _UNITS if re.fullmatch(pattern, spelt)), ("", words))


def read_quantities(sentence: Sentence, stats: Mapping[int, StatFacts]) -> list[Quantity]:
    """`stats` are by the index of the value."""
    quantities: list[Quantity] = []
    for quantity in _each(sentence, stats):
        last = quantities[-1] if quantities else None
        bracketed = last and last.after.startswith(" (") and quantity.start == last.end + 2 and quantity.followed(r"\)")
        if last and bracketed and {last.unit, quantity.unit} in _SAME_THING and last.ranged == quantity.ranged:
            quantities[-1] = replace(last, restatement=quantity)
        else:
            quantities.append(quantity)
    return quantities


def _each(sentence: Sentence, stats: Mapping[int, StatFacts]) -> Iterator[Quantity]:
    text, values, at = sentence.text, sentence.values, 0
    while at < len(values):
        pair = [value for value in values[at : at + 2] if value.kind == "number"]
        between = text[pair[0].end : pair[1].start] if len(pair) == 2 else ""
        share = _SHARE.fullmatch(between) is not None and not pair[0].text.startswith("$")
        size = 2 if share or between in ("–", "-", " to ") else 1
        last = values[at + size - 1]
        unit, end = _unit(values[at], text, last.end) if not share else ("", last.end)
        yield Quantity(sentence, tuple(range(at, at + size)), "odds" if share else unit, end, share, stats.get(at))
        at += size


def _unit(value: Value, text: str, end: int) -> tuple[Unit, int]:
    if value.kind != "number":
        return value.kind, end
    if value.text.startswith("$"):
        return "money", end
    for pattern, unit in _UNITS:
        if found := re.compile(pattern).match(text, end):
            return unit, found.end()
    return "", end
