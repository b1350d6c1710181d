"""Makes claims for the values of the clauses that nothing else reads."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from engine import InputError
from verifier.claims.binding import Binding
from verifier.claims.claim import Claim
from verifier.claims.facts.amounts import amount_of, amounts_of, slot_name
from verifier.claims.facts.fact import Fact
from verifier.claims.facts.index import FactIndex, ResultName
from verifier.claims.facts.measurement import result_names
from verifier.claims.facts.statement import Setting, claims_of
from verifier.claims.phrased import automatic_binding
from verifier.claims.schema import ClaimSpec
from verifier.extract.citation.choosing import Chooser, ChosenResults
from verifier.extract.citation.fit import Fit, ValuePlace
from verifier.extract.citation.parts import Figure, Part, mentions_in, parts_of
from verifier.extract.citation.pool import pool_of
from verifier.extract.citation.wording import CitationWords, wording_of
from verifier.extract.phrases.mentions import antecedent
from verifier.extract.phrases.reader import PhraseReader
from verifier.extract.phrases.stats import measured_by
from verifier.pages.model import Citation, Clause

MAX_VALUES = 40
MAX_CHARACTERS = 2_000


class CitationReader:
    """The citation claims of the page that `phrases` reads."""

    def __init__(self, index: FactIndex, phrases: PhraseReader) -> None:
        self.index, self.phrases, self.page = index, phrases, phrases.page
        self._citations = {note.number: note.citation for note in self.page.footnotes}

    @cached_property
    def wording(self) -> CitationWords:
        return wording_of(self.index.library)

    def bindings(self, wanted: Callable[[int, int], bool]) -> list[Binding]:
        """`wanted` takes the index of a sentence and of a clause. A value that gets no claim gets the reason."""
        bindings = []
        for index, sentence in enumerate(self.page.sentences):
            clauses = [at for at in range(len(sentence.clauses)) if sentence.values and wanted(index, at)]
            if claims := [claim for at in clauses for claim in self._claims(index, at)]:
                bindings.append(automatic_binding(self.page, index, claims))
        return bindings

    def choices(self, index: int, at: int) -> list[tuple[Figure, ChosenResults]]:
        """For each value of a clause that has cited lines or is a stat."""
        sentence = self.page.sentences[index]
        clause = sentence.clauses[at]
        cited = self._cited(clause)
        inside = [value for value in sentence.values if clause.start <= value.start < clause.end]
        if not any(cited or value.stat for value in inside):
            return []
        if len(sentence.values) > MAX_VALUES or len(sentence.text) > MAX_CHARACTERS:
            return []
        parts = parts_of(sentence, self.index.library.facts.things, self.wording)
        found = [
            (figure, self._choice(index, ValuePlace(sentence.text, parts, part, figure, self.wording), cited))
            for part in parts
            for figure in part.figures
            if clause.start <= figure.start < clause.end and (cited or figure.quantity.value.stat)
        ]
        used = [figure for _, choice in found if not choice.why for figure in choice.arguments]
        results = [choice.results for figure, choice in found if not choice.why and not figure.quantity.value.stat]
        twice = "another value of the clause fits the same result"
        return [
            (figure, replace(choice, why=twice) if results.count(choice.results) > 1 else choice)
            for figure, choice in found
            if figure not in used
        ]

    def likely(self, index: int, at: int) -> list[str]:
        """The statements that a clause probably makes, for an editor to review."""
        sentence = self.page.sentences[index]
        numbers = {amount.slots[0]: n for n, amount in enumerate(amounts_of(sentence, sentence.clauses[at]), 1)}
        chosen = ((slot_name(figure.quantity.at[0]), choice.results) for figure, choice in self.choices(index, at))
        return [f"{results[0]} == ${numbers[slot]}" for slot, results in chosen if results]

    def _cited(self, clause: Clause) -> list[Citation]:
        return [one for note in clause.notes if (one := self._citations.get(note)) and one.kind == "gml"]

    def _claims(self, index: int, at: int) -> Iterator[Claim]:
        for figure, choice in self.choices(index, at):
            name, why = f"value-{self.phrases.tags[index]}-{figure.quantity.at[0] + 1}", choice.why
            if not why:
                try:
                    yield from self._compared(choice, name, at)
                    continue
                except InputError as error:
                    why = error.problems[0]
            text = figure.quantity.text
            spec = ClaimSpec.model_construct(id=name, about=text, unchecked=f"{text}: {why}", extracted=True)
            yield Claim(spec, "", clause=at, made_by="citation")

    def _compared(self, choice: ChosenResults, name: str, clause: int) -> list[Claim]:
        assert choice.amount
        setting, claims = Setting(None, [choice.amount], clause, "citation"), list[Claim]()
        for number, result in enumerate(choice.results, 1):
            own = f"{name}-{number}" if number > 1 else name
            claims += claims_of(f"{result} == $1", own, setting, self.index.library.facts)
        return [replace(claim, doubt=choice.doubt) for claim in claims]

    def _choice(self, index: int, place: ValuePlace, cited: Sequence[Citation]) -> ChosenResults:
        sentence, quantity = self.page.sentences[index], place.figure.quantity
        if not quantity.exact:
            return ChosenResults(why="it is not written as one exact number")
        if choice := self._of_stat(place):
            return choice
        if sentence.kind in ("caption", "picture"):
            return ChosenResults(why="the sentence is about one clip or picture")
        things, why = self._things(index, place, cited)
        choice = Chooser(self.index).choose(place, pool_of(self.index, cited, things))
        return replace(choice, why=choice.why or why or self._unread(index, place, choice))

    def _unread(self, index: int, place: ValuePlace, choice: ChosenResults) -> str:
        """What stands round the value's own words, and may change their meaning."""
        sentence, things = self.page.sentences[index], self.index.library.facts.things
        terms = (term for part in place.parts for term in part.terms)
        if denial := next((term for term in terms if term.stem in self.wording.denials), None):
            return f"it may be {choice.results[0]}, but `{place.text[denial.start : denial.end]}` was not read"
        if place.figure.quantity.rough and place.figure.unit not in ("seconds", "minutes"):
            return "it is given roughly"
        if sentence.kind == "row":
            return f"it may be {choice.results[0]}, but the table's header was not read"
        if sentence.lead_in is not None and sentence.lead_in >= 0:
            return f"it may be {choice.results[0]}, but the words that lead into it were not read"
        parts = set(re.findall(r"[\w-]+", " ".join(choice.results))) | self.wording.player
        if any(one.thing not in parts for one in mentions_in(things, f"{sentence.section} | {sentence.context}")):
            return f"it may be {choice.results[0]}, but its section is about something else"
        return ""

    def _things(self, index: int, place: ValuePlace, cited: Sequence[Citation]) -> tuple[set[str], str]:
        """What the value may be about, and why that is in doubt. With none, it is about anything."""
        things, subject = self.index.library.facts.things, self.phrases.subject
        named = {one.thing for part in place.governing for one in part.mentions}
        owners = {thing.slug for one in cited if (thing := things.of_file(one.target))}
        implied = {subject} if subject else owners - self.wording.player
        if not (named | implied) - self.wording.player:
            return set(), ""
        found = named | implied | self.wording.player
        about_subject = antecedent(things, self.page, index, subject, self.wording.player, ()) == "subject"
        if subject and subject not in named and not about_subject:
            return found, "it is not clear what the sentence is about"
        return found, ""

    def _of_stat(self, place: ValuePlace) -> ChosenResults | None:
        """A stat names its own result. Words about play are still compared with play."""
        quantity, facts = place.figure.quantity, self.index.library.facts
        if not quantity.value.stat or len(quantity.at) > 1:
            return None
        try:
            text = measured_by(facts, quantity.value.stat, quantity.value.stat_at)
        except InputError:
            return None
        if not (name := ResultName.parse(text)):
            return None
        fact = facts.named(name.call.fact)
        play = fact.spec.results[name.result].in_play if name.result in fact.spec.results else ""
        prose = quantity.sentence.kind == "prose" and not _is_qualified(place.part, self.wording)
        if prose and Fit(place, fact, name, play, {}).of_play and self._is_played(fact, name, play):
            text = f"{text.rpartition('.')[0]}.{play}"
        return ChosenResults((text,), amount_of(quantity))

    def _is_played(self, fact: Fact, name: ResultName, play: str) -> bool:
        try:
            return all(play in result_names(fact, one) for one in fact.calls(name.call.thing, dict(name.call.choices)))
        except InputError:
            return False


def _is_qualified(part: Part, wording: CitationWords) -> bool:
    return any(term.stem in wording.qualifiers | wording.denials for term in part.terms)
