"""Reads a page's sentences with the grammar, and makes claims for the clauses whose every word was read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from engine import InputError
from verifier.claims.binding import Binding
from verifier.claims.claim import Claim
from verifier.claims.facts.amounts import amount_of
from verifier.claims.library import Library
from verifier.claims.phrased import PhrasedStatement, automatic_binding
from verifier.extract.phrases.grammar import FOLDER, Grammar
from verifier.extract.phrases.mentions import antecedent, things_in
from verifier.extract.phrases.parser import DOUBT, UNSURE, Force, Held, Parse, Parser, Said, TooLong, Words
from verifier.extract.tags import sentence_tags
from verifier.pages.model import Page
from verifier.pages.quantities import read_quantities

MAX_CHARACTERS = 1_000
_KINDS = ("prose", "row", "infobox", "relation")
_NOT_CERTAIN = "the words may not mean what was measured"
_EXCEPTED = "the section names this case, perhaps as an exception"

Placed = tuple[str, Force, int]
"""A statement, its force and the index of its clause."""


@dataclass(frozen=True, slots=True)
class SentenceReading:
    """`why` says why the clauses that have no claims have none."""

    claims: tuple[Claim, ...] = ()
    why: str = ""

    @property
    def clauses(self) -> set[int]:
        """The indices of the clauses that were read."""
        return {claim.clause for claim in self.claims if claim.clause is not None}


class Unread(Exception):
    """Why some words were not read."""


@cache
def _grammar(files: tuple[tuple[Path, int], ...]) -> Grammar:
    return Grammar([path for path, _ in files])


def grammar_of(library: Library) -> Grammar:
    """A file replaces a bundled one of the same name."""
    files = {path.name: path for folder in library.folders[::-1] for path in sorted((folder / FOLDER).glob("*.yaml"))}
    return _grammar(tuple((path, path.stat().st_mtime_ns) for path in files.values()))


class PhraseReader:
    """The phrase claims of one page. `subject` is the slug of the thing that it is about, if that is not its own."""

    def __init__(self, library: Library, page: Page, subject: str = "") -> None:
        self.library, self.page, self._subject = library, page, subject
        self._readings: dict[int, SentenceReading] = {}

    @cached_property
    def grammar(self) -> Grammar:
        """Read when first needed, since a page whose clauses all have claims needs none."""
        return grammar_of(self.library)

    @cached_property
    def subject(self) -> str:
        # A page that only lists a thing's object, such as a quirk's, is not about that thing.
        things = self.library.facts.things
        thing = things.of_page(self._subject or self.page.slug) or things.find(self.page.title)
        return thing.slug if thing else ""

    @cached_property
    def _never_it(self) -> set[str]:
        things = self.library.facts.things
        known = [name for name in self.grammar.never_it if name in things.by_slug or name in things.groups]
        return set(things.select(known)) - {self.subject}

    @cached_property
    def tags(self) -> list[str]:
        """For each sentence, what the ids of its claims hold."""
        return sentence_tags(self.page)

    def reading(self, index: int) -> SentenceReading:
        """The claims on one sentence, each with the index of its clause."""
        if index not in self._readings:
            try:
                self._readings[index] = self._read(index)
            except Unread as unread:
                self._readings[index] = SentenceReading(why=str(unread))
            except TooLong:
                self._readings[index] = SentenceReading(why="it is too long for phrases")
        return self._readings[index]

    def bindings(self, wanted: Callable[[int, int], bool] = lambda sentence, clause: True) -> list[Binding]:
        """For the cited clauses that were read. `wanted` takes the index of a sentence and of a clause."""
        bindings = []
        for index, sentence in enumerate(self.page.sentences):
            open_ = {at for at, clause in enumerate(sentence.clauses) if clause.notes and wanted(index, at)}
            if claims := [claim for claim in (self.reading(index).claims if open_ else ()) if claim.clause in open_]:
                bindings.append(automatic_binding(self.page, index, claims))
        return bindings

    def _read(self, index: int) -> SentenceReading:
        sentence = self.page.sentences[index]
        if not self.grammar.phrases or sentence.kind not in _KINDS:
            raise Unread(f"no phrases read a {sentence.kind}" if self.grammar.phrases else "there are no phrases")
        starts, parser = self._governed(index), self._parser(index)
        pronoun = Held("unclear" if parser.words.it == "unclear" else "subject")
        parses = parser.read(sentence.kind, [start.with_variable("pronoun", [pronoun]) for start in starts])
        reading = SentenceReading()
        for count in range(len(sentence.clauses), 0, -1):
            try:
                reading = replace(
                    reading, claims=self._agreed(index, parser, self._ending(index, parser, parses, count))
                )
                break
            except Unread as unread:
                reading = replace(reading, why=reading.why or str(unread))
        return replace(reading, claims=(*reading.claims, *self._tail(index, parser, starts, reading)))

    def _tail(self, index: int, parser: Parser, starts: Sequence[Parse], head: SentenceReading) -> tuple[Claim, ...]:
        """The claims of a last clause that stands by itself after unread words. They cannot fail."""
        sentence, tokens = self.page.sentences[index], parser.tokens
        cited = [at for at, clause in enumerate(sentence.clauses) if clause.notes]
        if not cited or not cited[-1] or cited[-1] in head.clauses:
            return ()
        opening = sentence.text[: sentence.clauses[0].end]
        rivals = set(things_in(self.library.facts.things, opening)) - {self.subject, *self._never_it}
        if rivals or tokens[0].word in self.grammar.qualifiers:
            return ()
        first = sum(token.start < sentence.clauses[cited[-1]].start for token in tokens)
        begun = [replace(start, at=first).with_variable(UNSURE, [Held("tail")]) for start in starts]
        ended = parser.read("stop", parser.read("tail", begun))
        try:
            return self._agreed(index, parser, [one for one in ended if one.at == len(tokens) and not one.owed], head)
        except Unread:
            return ()

    def _parser(self, index: int, governs: bool = False) -> Parser:
        sentence, facts = self.page.sentences[index], self.library.facts
        if len(sentence.text) > MAX_CHARACTERS:
            raise TooLong
        it = antecedent(facts.things, self.page, index, self.subject, self._never_it, self.grammar.pronouns)
        words = Words(sentence.text, read_quantities(sentence, {}), self.subject, it, governs, sentence.links or ())
        return Parser(self.grammar, facts, words)

    def _governed(self, index: int) -> list[Parse]:
        """The variables that a sentence starts with, from its headings, its lead-in and its table's header."""
        sentence = self.page.sentences[index]
        if sentence.kind in ("prose", "row") and (sentence.lead_in is None or sentence.headings is None):
            raise Unread("this form of the page does not show the headings and lead-ins")
        known = {"subject": Held(self.subject), "who": Held(self.subject)} if self.subject else {}
        starts = [Parse(0, (frozenset(known.items()),))]
        if sentence.lead_in is not None and 0 <= sentence.lead_in < index:
            starts = _whole("lead-in", self._parser(sentence.lead_in, True), self._governed(sentence.lead_in))
        around = [("heading", heading) for heading in (*(sentence.headings or ()), sentence.section)]
        for name, text in [*around, ("header", sentence.context)]:
            if text:
                words = Words(text[:MAX_CHARACTERS], subject=self.subject)
                starts = _whole(name, Parser(self.grammar, self.library.facts, words), starts)
        return starts

    def _ending(self, index: int, parser: Parser, parses: Sequence[Parse], count: int) -> list[Parse]:
        """The parses that read the first `count` clauses, where the words after them cannot change their meaning."""
        clauses, tokens = self.page.sentences[index].clauses, parser.tokens
        if count == len(clauses):
            found = [one for one in parser.read("stop", parses) if one.at == len(tokens)]
        else:
            end = sum(token.start < clauses[count - 1].end for token in tokens)
            limited = any(token.word in self.grammar.qualifiers for token in tokens[end:])
            found = [one for one in parses if one.at == end and not limited and parser.read("pause", [one])]
        if not found:
            raise Unread(_stopped(parser))
        if complete := [one for one in found if not one.owed]:
            return complete
        at = max(found[0].owed)
        raise Unread(f"no statement uses what the words at {_quoted(parser, at if at >= 0 else -at - 1)} say")

    def _agreed(
        self, index: int, parser: Parser, parses: Iterable[Parse], earlier: SentenceReading | None = None
    ) -> tuple[Claim, ...]:
        """The claims of every reading, numbered after the `earlier` ones. Only those that all readings make can fail.

        A reading that names no measured call is not one that the facts can mean, and is passed over.
        """
        made: dict[Placed, list[Claim]] = {}
        readings: list[dict[Placed, Said]] = []
        why, taken = "its words state nothing", len(earlier.claims) if earlier else 0
        for said in dict.fromkeys(parse.said for parse in parses):
            placed = {(one.text, one.force, at): one for one in said for at in self._clauses(index, parser, one)}
            own = dict(made)
            try:
                for key, one in placed.items():
                    if key not in own:
                        own[key] = self._claims(index, parser, one, key[2], taken + len(own) + 1)
            except InputError as error:
                why = f"its words were read, but {error.problems[0]}"
                continue
            if placed:
                made = own
                readings.append(placed)
        if not readings:
            raise Unread(why)
        return tuple(
            claim if claim.caveat or all(key in one for one in readings) else replace(claim, doubt=_NOT_CERTAIN)
            for key, claims in made.items()
            for claim in claims
        )

    def _clauses(self, index: int, parser: Parser, said: Said) -> list[int]:
        """The clauses in which a phrase has a word. One with no words belongs to the word before it."""
        tokens = [token for token in parser.tokens[said.first : said.last] if token.word[0].isalnum()]
        tokens = tokens or parser.tokens[said.last - 1 : said.last]
        clauses = enumerate(self.page.sentences[index].clauses)
        return [at for at, clause in clauses if any(clause.start <= token.start < clause.end for token in tokens)]

    def _claims(self, index: int, parser: Parser, said: Said, clause: int, number: int) -> list[Claim]:
        name, amounts = f"says-{self.tags[index]}-{number}", tuple(map(amount_of, parser.words.quantities))
        guessed, caveat = said.force == "guessed", said.force == "caveats"
        statement = PhrasedStatement(index, clause, name, said.text, self.subject, amounts, guessed, caveat)
        try:
            claims = statement.claims(self.library.facts, said.source)
        except InputError:
            if caveat:
                return []
            raise
        if said.force in ("likely", "guessed"):
            return [replace(claim, doubt=_NOT_CERTAIN) for claim in claims]
        if len(claims) == 1:
            return claims
        excepted = self._named_nearby(index)
        return [replace(one, doubt=_EXCEPTED) if _varied(one, claims) & excepted else one for one in claims]

    def _named_nearby(self, index: int) -> set[str]:
        """The things that the rest of a sentence's section names."""
        own, things = self.page.sentences[index], self.library.facts.things
        others = [one for one in self.page.sentences if one is not own and one.section == own.section]
        return {slug for one in others for slug in things_in(things, one.text)}


def _varied(claim: Claim, claims: Sequence[Claim]) -> set[str]:
    """The thing and choices by which a claim differs from the others of its statement."""

    def parts(one: Claim) -> set[str]:
        assert one.measurement
        return {one.measurement.call.thing, *dict(one.measurement.call.choices).values()}

    return parts(claim) - set.intersection(*map(parts, claims))


def _whole(name: str, parser: Parser, starts: Sequence[Parse]) -> list[Parse]:
    """Reads words that govern a sentence. It inherits the variables that have one value there, amounts apart.

    A reading that leaves a doubt, or is unsure, is used only if there is no other.
    """
    found = []
    for parse in parser.read(name, starts):
        if parse.at == len(parser.tokens):
            cases = [{(key, Held(value.text)) for key, value in case if value.text[:1] != "$"} for case in parse.cases]
            found.append(Parse(0, (frozenset(set.intersection(*cases)),)))
    if not found:
        raise Unread(f"in its {name}, {_stopped(parser)}")
    for variable in (DOUBT, UNSURE):
        found = [one for one in found if variable not in dict(one.cases[0])] or found
    return list(dict.fromkeys(found))


def _stopped(parser: Parser) -> str:
    if parser.furthest >= len(parser.tokens):
        return "no phrase fits its words as a whole"
    return f"no phrase reads on from {_quoted(parser, parser.furthest)}"


def _quoted(parser: Parser, at: int) -> str:
    return f"`{parser.words.text[parser.tokens[at].start : parser.tokens[at : at + 5][-1].end]}`"
