"""Cuts a sentence into parts, and gives each value its unit and the words round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from verifier.claims.facts.amounts import Amount, amount_of, scale
from verifier.claims.facts.schema import Unit
from verifier.claims.facts.things import Things
from verifier.extract.citation.wording import CitationWords, Term
from verifier.extract.phrases.mentions import things_at
from verifier.extract.phrases.patterns import tokens_of
from verifier.game.profile import Profile
from verifier.pages.model import Sentence
from verifier.pages.quantities import Quantity, read_quantities

# Units that `read_quantities` leaves as plain numbers. "Damage" is hit points or hearts, by whose it is.
_UNITS = (
    (r" ?(?:pixels?|px) ?(?:/|per |an? |each |every )(?:game )?(?:step|frame|tick)\b", "speed"),
    (r" (?:game )?(?:ticks?|frames?|steps?)\b", "steps"),
    (r" (?:dollars|gold(?! \w))", "money"),
    (r"(?: (?:points? of )?(?:hp|health(?: points?)?|life|hit-?points?))\b", "health"),
    (r"(?= (?:points? of )?damage\b)", "health"),
    (r"(?= times\b)", "times"),
)
_BEFORE_AN_ARTICLE = r"^|(?:ing|pick|touch|grab|buy|by|from|with|of|on|into) "
_JOINT = re.compile(r"[,;:|](?: |$)|[()]| [—–-] |—| and (?!then)| so ")


@dataclass(frozen=True, slots=True)
class Mention:
    thing: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Figure:
    """A value with its unit, which may be `health` or `times` too. It ends at `end`, past any restatement."""

    quantity: Quantity
    unit: str
    end: int

    @property
    def start(self) -> int:
        return self.quantity.start

    def amount(self, unit: Unit, profile: Profile) -> Amount | None:
        """As it is compared with a result in this unit, if it can be."""
        if self.unit in ("health", "times"):
            fits = unit in (("hit points", "hearts") if self.unit == "health" else ("times", "count"))
            return replace(amount_of(self.quantity), unit="") if fits else None
        fits = scale(unit, self.unit, profile) is not None and (unit != "count" or not self.unit)
        return replace(amount_of(self.quantity), unit=self.unit) if fits else None


@dataclass(frozen=True, slots=True)
class Part:
    """The words between two commas or their like. `terms` leave out the figures."""

    start: int
    end: int
    terms: tuple[Term, ...]
    mentions: tuple[Mention, ...]
    figures: tuple[Figure, ...]


def parts_of(sentence: Sentence, things: Things, wording: CitationWords) -> list[Part]:
    figures, text = list(_figures(sentence)), sentence.text
    for figure in figures:
        text = text[: figure.start] + "#" * (figure.end - figure.start) + text[figure.end :]
    terms, mentions = wording.terms(text), list(mentions_in(things, text))
    cuts = [0, *(joint.end() for joint in _JOINT.finditer(text)), len(text) + 1]
    parts = []
    for start, end in pairwise(cuts):
        inside = range(start, end)
        own = tuple(one for one in terms if one.start in inside), tuple(one for one in mentions if one.start in inside)
        parts.append(Part(start, end, *own, tuple(one for one in figures if one.start in inside)))
    return parts


def mentions_in(things: Things, text: str) -> Iterator[Mention]:
    tokens, at = tokens_of(text), 0
    while at < len(tokens):
        slug, end = [("", at + 1), *things_at(things, tokens, at)][-1]
        if slug:
            yield Mention(slug, tokens[at].start, tokens[end - 1].end)
        at = end


def _figures(sentence: Sentence) -> Iterator[Figure]:
    """Ordinals are words here, and so is a bare "one" beside another value: "one hit takes 2 hearts"."""
    quantities = _with_ranges([one for one in read_quantities(sentence, {}) if one.unit != "ordinal"])
    for one in quantities:
        figure = _figure(one)
        article = not figure.unit and one.text.lower() == "one" and one.preceded(_BEFORE_AN_ARTICLE)
        if not (article and any(other.phrase == one.phrase for other in quantities if other is not one)):
            yield figure


def _with_ranges(quantities: list[Quantity]) -> Iterator[Quantity]:
    """Joins the two values of "between 2 and 4"."""
    at = 0
    while at < len(quantities):
        one, *rest = quantities[at : at + 2]
        if (
            rest
            and one.preceded("between ")
            and one.sentence.text[one.end : rest[0].start] == " and "
            and len(one.at + rest[0].at) == 2
            and not rest[0].restatement
        ):
            one, at = replace(rest[0], at=one.at + rest[0].at), at + 1
        yield one
        at += 1


def _figure(quantity: Quantity) -> Figure:
    sentence = quantity.sentence
    if quantity.restatement:
        return Figure(quantity, quantity.unit, quantity.restatement.end + 1)
    for pattern, unit in _UNITS if quantity.unit in ("", "pixels") else ():
        if found := re.compile(pattern, re.IGNORECASE).match(sentence.text, sentence.values[quantity.at[-1]].end):
            return Figure(quantity, unit, found.end())
    return Figure(quantity, quantity.unit, quantity.end)
