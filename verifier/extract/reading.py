"""One sentence as the rules see it, and what a rule makes of one of its quantities."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from verifier.extract.attempts import Found, Trials, Unsure, Values, happened
from verifier.extract.code import Code, Roll
from verifier.extract.lexicon import Mention, objects_in, settings_in
from verifier.extract.passage import Passage
from verifier.extract.staging import Hints, Staging, stagings
from verifier.language.index import Site
from verifier.pages.model import Citation
from verifier.pages.quantities import Quantity, read_quantities

Choice = TypeVar("Choice")

MAX_RIVALS = 4
MAX_CHOICES = 8
# What may stand between a thing's name and a value that is its own.
_OWNS = re.compile(r"(?:,? ?(?:\w+ ){0,3}?(?:worth|value(?: is| of)?|price(?: is| of)?|costs?|pays|has|have|with))? ")


@dataclass(frozen=True, slots=True)
class Proposal:
    """A claim, less its comparison. `observed` is in the game's unit: steps, never seconds.

    `seen` is what the trial gave. `also` has an expression for each other value that the same run settles, and `uses`
    the values that chose the staging; both are by the index of the value. A range's `ends` are the least and the
    most over the `rolled` rolls, unless they are given.
    """

    about: str
    staging: Staging
    measure: dict[str, str]
    observed: str
    seen: object = None
    keys: dict[str, Any] = field(default_factory=dict)
    also: dict[int, str] = field(default_factory=dict)
    uses: tuple[int, ...] = ()
    rolled: Sequence[Roll] = ()
    ends: tuple[str, str] | None = None


def agreed(proposals: Iterable[Proposal], what: str) -> Proposal:
    """Where the words fit several things, the choice is harmless only if the game gives one value for them all."""
    found: list[Proposal] = []
    for proposal in proposals:
        found.append(proposal)
        if len(found) > MAX_RIVALS or proposal.seen != found[0].seen:
            raise Unsure(f"the words fit more than one {what}")
    if not found:
        raise Unsure(f"no {what} in the cited lines fits the words")
    return found[0]


def first_sure(attempt: Callable[[Choice], Proposal], choices: Sequence[Choice]) -> Proposal:
    """For choices that are known to give one value: the first that can be staged."""
    reasons = []
    for choice in choices[:MAX_CHOICES]:
        try:
            return attempt(choice)
        except Unsure as unsure:
            reasons.append(unsure)
    raise reasons[0]


class Reading:
    def __init__(self, passage: Passage, code: Code, trials: Trials) -> None:
        self.passage, self.code, self.trials = passage, code, trials
        self.sentence, self.text = passage.sentence, passage.sentence.text
        self.vocabulary, self.variables = code.vocabulary, code.vocabulary.variables
        self.quantities = read_quantities(self.sentence, passage.stats)
        self.mentions = list(code.lexicon.mentions(self.text))
        self.steps_per_second = trials.loaded.profile.steps_per_second

    @cached_property
    def subjects(self) -> list[str]:
        """The objects that the page is about."""
        named = self.code.lexicon.named(self.passage.title)
        names = self.passage.objects or (named.objects if named else ())
        known = self.code.index.objects - {*self.vocabulary.stand_ins, *self.vocabulary.present}
        return [name for name in names if name in known]

    @cached_property
    def title_settings(self) -> list[str]:
        return settings_in(self.code.lexicon.mentions(self.passage.title))

    def says(self, pattern: str) -> bool:
        """Whether the sentence has these words, outside its quotations."""
        return re.search(rf"(?i)\b(?:{pattern})\b", re.sub(r'"[^"]*"', '""', self.text)) is not None

    def between(self, start: int, end: int) -> list[Mention]:
        return [mention for mention in self.mentions if start <= mention.start and mention.end <= end]

    def areas(self, mentions: Iterable[Mention]) -> list[str]:
        return [name for name in settings_in(mentions) if self.vocabulary.settings[name].area]

    @cached_property
    def hints(self) -> Hints:
        areas = self.areas(self.mentions)
        specials = [
            name for name in dict.fromkeys(settings_in(self.mentions) + self.title_settings) if name not in areas
        ]
        stated = [stat.object for stat in self.passage.stats.values() if stat.object in self.code.index.objects]
        return Hints(areas, specials, [*self.subjects, *objects_in(self.mentions), *stated])

    def cited(self, quantity: Quantity) -> list[Site]:
        """The statements that set its Stat, or else those that its clause cites."""
        return self._sites(self.passage.stat_lines(quantity.at[0]) or self.passage.cited_at(quantity.start))

    def cites_only(self, quantity: Quantity, variable: str) -> bool:
        """Whether all that its clause cites is the setting of this variable."""
        return {self.code.writes(site, variable, ["="]) for site in self.cited(quantity)} == {True}

    def borrowed(self, quantity: Quantity) -> list[Site]:
        """For words that cite nothing, all that the page cites. A rule must then find its thing there by name."""
        of_a_clip = re.search(r"\bclips?\b", self.passage.previous) or self.passage.notes_at(quantity.start)
        return [] if of_a_clip or self.cited(quantity) else self._sites(self.passage.page_cites)

    def _sites(self, citations: Sequence[Citation]) -> list[Site]:
        index = self.code.index
        return list(
            {
                site: None
                for cited in citations
                if cited.target in index.project.sources
                for site in index.sites(cited.target)
                if site.line <= cited.last and site.last_line >= cited.first
            }
        )

    def reach(
        self,
        site: Site,
        measure: Mapping[str, str],
        good: Callable[[Values], bool] = happened,
        through: Site | None = None,
    ) -> Found:
        """The first staging in which the statement runs. The measure `when` is the frame on which it does."""
        measure = {"when": f"steps(start(), {self.code.effect(site)})", **measure}
        found = self.trials.first(stagings(self.code, site, self.hints, through), measure, good)
        if found is None:
            where = f" in {' or '.join(self.hints.areas)}" * bool(self.hints.areas)
            raise Unsure(f"none of the stagings that were tried makes {site} run{where}")
        return found

    def owners(self, quantity: Quantity, variable: str) -> list[str]:
        """The objects that a value belongs to, among those that have the variable."""

        def having(names: Iterable[str]) -> list[str]:
            return [name for name in names if self.code.starts_with(name, variable)]

        named = self._owners_by_words(quantity, having)
        stated = having([quantity.stat.object]) if quantity.stat else []
        if named and stated and stated[0] not in named:
            raise Unsure(f"the words are about {named[0]}, and the Stat about {stated[0]}")
        if not (stated or named):
            raise Unsure("the words do not say whose it is")
        return stated or named

    def _owners_by_words(self, quantity: Quantity, having: Callable[[Iterable[str]], list[str]]) -> list[str]:
        earlier = [mention for mention in self.between(0, quantity.start) if having(mention.objects)]
        if earlier and not earlier[-1].group:
            last, lead = earlier[-1], self.text[: earlier[-1].start]
            heads_row = self.sentence.kind == "row" and re.fullmatch(r"(?i)(?:an? |the )?", lead)
            joins = self.text[last.end : quantity.start]
            compared = re.search(r"(?i)\b(?:than|as|like|of|from|times) (?:an? |the )?(?:small )?$", lead)
            if (heads_row and joins == " | ") or (_OWNS.fullmatch(joins) and not compared):
                return having(last.objects)
        subjects = having(self.subjects)
        around = [*earlier, *self.between(*quantity.phrase)]
        if not {*objects_in(earlier)} & {*subjects}:
            around += self.code.lexicon.mentions(f"{self.sentence.context}; {self.passage.previous}")
        strangers = [mention for mention in around if having(mention.objects) and not {*mention.objects} & {*subjects}]
        # Without its name, the subject is meant only by a pronoun, an answer's first words, or a label.
        lead = quantity.before
        labelled = self.sentence.kind == "infobox" or (self.sentence.kind == "row" and self.areas(self.mentions[:1]))
        pointed = re.match(r"(?:With )?$|\$", lead) or re.search(r"(?i)\b(?:its?|s?he|his|her)\b", lead)
        return subjects if not strangers and (earlier or labelled or pointed) else []
