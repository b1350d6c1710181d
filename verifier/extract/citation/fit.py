"""How well one result fits the words round a value. The value's size is never looked at."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from verifier.claims.facts.fact import Fact, fill
from verifier.claims.facts.index import ResultName
from verifier.extract.citation.choices import Named
from verifier.extract.citation.parts import Figure, Mention, Part, mentions_in
from verifier.extract.citation.wording import CitationWords, Term

# A result that says one of these is a bound, a difference or a period, and so must the page's words be.
_MARKED = re.compile(
    r"\b(?:at most|under|every|(?:near|fast)er)(?= (?:than )?\{)|(?<=\} )(?:below|more|or more|or less)"
)
_UNITS = ("count", "hit points", "hearts", "odds", "number")


@dataclass(frozen=True)
class ValuePlace:
    """A value in its sentence."""

    text: str
    parts: Sequence[Part]
    part: Part
    figure: Figure
    wording: CitationWords

    @cached_property
    def governing(self) -> list[Part]:
        """Its own part, the parts with no value that follow that, and then the earlier ones, the nearest first."""
        at = self.parts.index(self.part)
        end = next((n for n in range(at + 1, len(self.parts)) if self.parts[n].figures), len(self.parts))
        return [*self.parts[at:end], *self.parts[:at][::-1]]

    @cached_property
    def stems(self) -> frozenset[str]:
        """A part with no verb of its own, such as "and $200 in the Jungle", has those of the parts before it."""
        own = frozenset(term.stem for term in self.part.terms)
        if self.figure.unit == "health":
            own |= self.wording.stems(self.text[self.figure.start : self.figure.end]) & self.wording.stems("hp")
        if any(term.start < self.figure.start and term.stem not in self.wording.neutral for term in self.part.terms):
            return own
        return own.union(term.stem for part in self.parts if part.end <= self.part.start for term in part.terms)

    @cached_property
    def noun(self) -> list[Term]:
        """What a plain number counts: the words that follow it, up to the first small word."""
        following = [term for term in self.part.terms if term.start >= self.figure.end]
        small = self.wording.conditions | self.wording.of(["and", "a", "the", "each", "it", "you"])
        return following[: next((at for at, term in enumerate(following) if term.stem in small), len(following))]


@dataclass(frozen=True)
class Fit:
    """`name` is a result, or a constant with its result in `play`. `named` are the choices that the words name."""

    place: ValuePlace
    fact: Fact
    name: ResultName
    play: str
    named: Mapping[str, Named]

    @cached_property
    def says(self) -> list[str]:
        variables = self.fact.run(self.name.call).variables
        return [fill(self.fact.spec.results[one].says, variables) for one in (self.name.result, self.play) if one]

    def words(self, result: str) -> frozenset[str]:
        return self.place.wording.of(self.fact.spec.results[result].words)

    @cached_property
    def cues(self) -> frozenset[str]:
        """The words that point to it."""
        wording, results = self.place.wording, [one for one in (self.name.result, self.play) if one]
        listed = frozenset().union(*map(self.words, results)) - wording.conditions - wording.of(["it", "and", "a"])
        if self.fact.spec.results[self.name.result].unit in ("dollars", "hearts", "count", "pixels a step"):
            listed |= wording.of(self.says) & wording.of(["give", "speed", "worth"])
        listed |= wording.of(word for one in results for word in wording.cues.get(f"{self.fact.name}.{one}", ()))
        if listed & wording.stems("worth"):
            listed |= wording.of(["give", "collect"])
        return listed | (
            wording.of([self.fact.name, *results]) - wording.neutral - wording.qualifiers - wording.of(_UNITS)
        )

    @cached_property
    def known(self) -> frozenset[str]:
        choices = [choice for _, choice in self.name.call.choices] + [one.each for one in self.named.values()]
        parameters = self.fact.spec.parameters
        sets = [
            n for p, choice in self.name.call.choices for n, members in parameters[p].sets.items() if choice in members
        ]
        listed = [word for one in (self.name.result, self.play) if one for word in self.fact.spec.results[one].words]
        listed += self.place.wording.harmless.get(self.fact.name, [])
        known = self.cues | self.place.wording.of([*self.says, *choices, *sets, *parameters, *listed])
        return known | self.place.wording.constants if self.play else known

    @cached_property
    def things(self) -> set[str]:
        call, mentions = self.name.call, (one for text in self.says for one in mentions_in(self.fact.things, text))
        return {call.thing, *dict(call.choices).values(), *(one.thing for one in mentions), *self.place.wording.player}

    @cached_property
    def hits(self) -> int:
        """Words that point to it count two, and other words of its sentence one."""
        stems, wording = self.place.stems, self.place.wording
        own = wording.stems(self.fact.things.by_slug[self.name.call.thing].name)
        cues = len(stems & self.cues)
        return 2 * cues + len(stems & self.known - self.cues - wording.neutral - own) if cues else 0

    @property
    def of_play(self) -> bool:
        """Whether the words speak of what a player sees, and not of the constant."""
        if not self.play or self.place.stems & self.place.wording.constants:
            return False
        return bool(self.place.stems & self.words(self.play) - self.words(self.name.result))

    @cached_property
    def unread(self) -> list[str]:
        """The words that could make the value mean something else."""
        place = self.place
        found = [word for part in place.governing for word in self._unread_in(part)]
        used = [one.figure for one in self.named.values()]
        found += [one.quantity.text for one in place.part.figures if one is not place.figure and one not in used]
        return list(dict.fromkeys([*found, *self._misfits()]))

    def _unread_in(self, part: Part) -> Iterator[str]:
        """An unknown word is let pass only in a part that is neither the value's own nor a condition."""
        place, wording = self.place, self.place.wording
        strict = part is place.part or (not part.figures and part.start < place.part.start and not part.mentions)
        settled = {choice for parameter in self.named for choice in self.fact.choices[parameter]}
        for mention in part.mentions:
            if (
                mention.thing not in self.things
                and not (part.figures and part is not place.part and mention.thing in settled)
                and not self._is_plain_word(mention)
            ):
                yield place.text[mention.start : mention.end]
        for term in part.terms if part is place.part or not part.figures else ():
            strict = strict or term.stem in wording.conditions
            if term.stem in self.known or any(one.start <= term.start < one.end for one in part.mentions):
                continue
            if term.stem in wording.stems("between") and place.figure.quantity.ranged:
                continue
            if term.stem in wording.qualifiers or (
                term.stem not in wording.neutral and (strict or self._is_a_choice(term))
            ):
                yield place.text[term.start : term.end]

    def _is_a_choice(self, term: Term) -> bool:
        return term.stem in self.place.wording.of(
            choice for choices in self.fact.choices.values() for choice in choices
        )

    def _is_plain_word(self, mention: Mention) -> bool:
        """Whether a name in small letters is also a word of the result, as "die" and "bombs" may be."""
        text, wording = self.place.text[mention.start : mention.end], self.place.wording
        return (text[1:] if mention.start == 0 else text).islower() and wording.stems(
            text
        ) <= self.known | wording.neutral

    def _misfits(self) -> Iterator[str]:
        place, wording, quantity = self.place, self.place.wording, self.place.figure.quantity
        says, unit = self.says[0], self.fact.spec.results[self.name.result].unit
        if marked := _MARKED.search(says):
            also = {"every": ["between", "reload"], "more": ["extra"]}.get(marked[0], [])
            if not place.stems & wording.of([marked[0], *also]):
                yield f"no `{marked[0]}`"
        if unit == "steps":
            if quantity.preceded("every ") and "every" not in self.cues:
                yield "every"
            if quantity.preceded("after (?:about )?") and not wording.of(["after", "later"]) & self.known:
                yield "after"
        if (
            not place.figure.unit
            and place.noun
            and (unit != "count" or not any(t.stem in self.cues for t in place.noun))
        ):
            yield place.text[place.noun[0].start : place.noun[-1].end]
        if unit == "hit points" and self._acts():
            yield "whose damage it is"

    def _acts(self) -> bool:
        """Whether the thing that would lose the hit points is the one that deals the damage."""
        place = self.place
        dealt = re.search(r"(?i)\b(?:do|does|deals?|inflicts?|costs?|hurts?)\b", place.text[: place.figure.start])
        mentions = [one for part in place.governing for one in part.mentions if one.thing == self.name.call.thing]
        before = [place.text[: one.start] for one in mentions if dealt and one.start < dealt.start()]
        as_subject = any(re.fullmatch(r"(?i)(?:\w+ )?", words) for words in before)
        return as_subject or bool(re.search(r"(?i)\b(?:from|to|costs?|hurts?) (?:you|the player)\b", place.text))
