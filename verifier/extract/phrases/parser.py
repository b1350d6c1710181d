"""Finds every way in which the grammar reads a run of words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from verifier.claims.facts.library import FactLibrary
from verifier.claims.facts.things import plain
from verifier.extract.phrases.grammar import ANYTHING, BUILT_IN, Grammar, Phrase
from verifier.extract.phrases.mentions import Antecedent, things_at
from verifier.extract.phrases.patterns import AnyWords, Choice, Pattern, PatternWord, Slot, tokens_of
from verifier.extract.phrases.stats import measured_by
from verifier.pages.quantities import Quantity
from verifier.pages.values import is_doubtful

MAX_DEPTH = 60
MAX_STEPS = 200_000
MAX_CASES = 60
DOUBT = "doubt"
"""The variable which says that a reading rests on a guess."""
UNSURE = "unsure"
"""The variable which says that every word was read, but another reading is possible. Then nothing can fail."""
MAX_LINK = 10
_VARIABLE = re.compile(r"\{([a-z][a-z-]*)(?:\.([a-z]+))?(,?)\}")

Force = Literal["means", "likely", "caveats", "guessed"]


class Held(NamedTuple):
    """A variable's value, and the positions of the words that gave it."""

    text: str
    origins: frozenset[int] = frozenset()


Case = frozenset[tuple[str, Held]]
"""A set of variables. A list of three things makes three cases."""


class Said(NamedTuple):
    """A statement, made by the words `first:last`."""

    text: str
    force: Force
    first: int
    last: int
    source: str


@dataclass(frozen=True, slots=True)
class Parse:
    """The words before `at` are read. `owed` are those of them that set a variable which no statement has used."""

    at: int
    cases: tuple[Case, ...]
    said: tuple[Said, ...] = ()
    owed: frozenset[int] = frozenset()

    def with_variable(self, name: str, values: Iterable[Held]) -> "Parse":
        cases = (frozenset({**dict(case), name: value}.items()) for case, value in zip(self.cases, values, strict=True))
        return replace(self, cases=tuple(cases))


class Unset(Exception):
    """A phrase uses a variable that no earlier words have set."""


class TooLong(Exception):
    """The words can be read in too many ways."""


@dataclass(frozen=True, slots=True)
class Words:
    """`it` says whether a pronoun here is the `subject`. `governs`: it is a lead-in, with `...` and `<word>`."""

    text: str
    quantities: Sequence[Quantity] = ()
    subject: str = ""
    it: Antecedent = "unclear"
    governs: bool = False
    links: Sequence[str] = ()


class Parser:
    """`furthest` is the position of the first word that no phrase read."""

    def __init__(self, grammar: Grammar, facts: FactLibrary, words: Words) -> None:
        self.grammar, self.facts, self.words = grammar, facts, words
        self.tokens = tokens_of(words.text)
        self.furthest = self._steps = self._depth = 0
        self._starts = {token.start: at for at, token in enumerate(self.tokens)}
        self._ends = {token.end: at + 1 for at, token in enumerate(self.tokens)}
        self._rough = {number for number, quantity in enumerate(words.quantities, 1) if quantity.rough}
        self._links = {plain(slug) for slug in words.links if not facts.things.find(slug)}
        self._known: dict[tuple[str, Parse], list[Parse]] = {}
        self._built_ins: dict[int, dict[str, list[tuple[str, int]]]] = {}
        self._fitting: dict[tuple[str, int], list[Phrase]] = {}

    def read(self, name: str, starts: Iterable[Parse]) -> list[Parse]:
        """Every reading of a phrase, however far it reaches."""
        return self._pattern((Slot(name),), list(starts))

    def _pattern(self, pattern: Pattern, parses: list[Parse]) -> list[Parse]:
        tokens = self.tokens
        for part in pattern:
            if isinstance(part, PatternWord):
                fitting = [one for one in parses if one.at < len(tokens) and tokens[one.at].word in part.words]
                parses = [Parse(one.at + 1, one.cases, one.said, one.owed) for one in fitting]
            elif isinstance(part, Choice):
                parses = list(dict.fromkeys(one for option in part.options for one in self._pattern(option, parses)))
            elif isinstance(part, AnyWords):
                ends = range(len(tokens) + 1) if self.words.governs else ()
                parses = [replace(one, at=end) for one in parses for end in ends if end > one.at]
            else:
                read = {"+": self._list, "*": self._run, "": self._slot}[part.repeat]
                parses = list(dict.fromkeys(after for one in parses for after in read(part, one)))
            if not parses:
                break
            self.furthest = max(self.furthest, *(one.at for one in parses))
        return parses

    def _list(self, slot: Slot, start: Parse) -> Iterator[Parse]:
        """Each item starts from the variables as they were before the list."""
        parses = self._slot(slot, start)
        while parses:
            yield from parses
            parses = [
                replace(item, cases=tuple(dict.fromkeys([*one.cases, *item.cases])))
                for one in parses
                for joined in self.read("list-joint", [one])
                for item in self._slot(slot, replace(joined, cases=start.cases))
                if item.at > one.at and len(one.cases) < MAX_CASES
            ]

    def _run(self, slot: Slot, start: Parse) -> Iterator[Parse]:
        parses = [start]
        while parses:
            yield from parses
            parses = list(dict.fromkeys(item for one in parses for item in self._slot(slot, one) if item.at > one.at))

    def _slot(self, slot: Slot, start: Parse) -> list[Parse]:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooLong
        if (slot.name, start) not in self._known:
            found = self._built_in(slot.name, start) if slot.name in BUILT_IN else self._named(slot.name, start)
            self._known[slot.name, start] = list(found)
        parses = self._known[slot.name, start]
        if not slot.keep:
            return parses
        return [
            one.with_variable(slot.keep, [dict(case).get("this", Held("")) for case in one.cases]) for one in parses
        ]

    def _named(self, name: str, start: Parse) -> Iterator[Parse]:
        for phrase in self._phrases(name, start.at):
            self._depth += 1
            if self._depth > MAX_DEPTH:
                raise TooLong
            parses = self._pattern(phrase.pattern, [start])
            self._depth -= 1
            for parse in parses:
                try:
                    if meant := self._meant(phrase, start.at, parse):
                        yield meant
                except Unset:
                    continue

    def _phrases(self, name: str, at: int) -> list[Phrase]:
        """Those of this name that can start here."""
        if (name, at) not in self._fitting:
            here = {ANYTHING, *(token.word for token in self.tokens[at : at + 1])}
            here.update(f"<{slot}>" for slot in self._slots_at(at))
            phrases = self.grammar.phrases.get(name, ())
            self._fitting[name, at] = [one for one in phrases if not here.isdisjoint(self.grammar.starts(one))]
        return self._fitting[name, at]

    def _slots_at(self, at: int) -> dict[str, list[tuple[str, int]]]:
        """The built-in slots that can start here, each with its values and where they end."""
        if at not in self._built_ins:
            self._built_ins[at] = {}
            for name, text, end in self._values(at) if at < len(self.tokens) else ():
                self._built_ins[at].setdefault(name, []).append((text, end))
        return self._built_ins[at]

    def _built_in(self, name: str, start: Parse) -> Iterator[Parse]:
        origins = frozenset([start.at])
        for text, end in self._slots_at(start.at).get(name, ()):
            if name in ("word", "plain", "link"):
                yield replace(start, at=end)
                continue
            # The subject's own name says nothing that the page did not.
            owed = start.owed if name in ("subject", "it") else start.owed | origins
            parse = replace(start, at=end, owed=owed).with_variable("this", [Held(text, origins)] * len(start.cases))
            if name == "it" and self.words.it == "likely":
                parse = parse.with_variable(UNSURE, [Held("pronoun")] * len(start.cases))
            yield parse

    def _values(self, at: int) -> Iterator[tuple[str, str, int]]:
        """Each built-in slot that can start here, with its value and its end."""
        token, words, grammar = self.tokens[at], self.words, self.grammar
        if words.it != "unclear" and token.word in grammar.pronouns:
            yield "it", words.subject, at + 1
        if token.end - token.start == 1:
            yield "character", words.text[token.start], at + 1
        things = list(things_at(self.facts.things, self.tokens, at))
        yield from (("thing", slug, end) for slug, end in things)
        yield from (("subject", slug, end) for slug, end in things if slug == words.subject)
        for name, barred in (("word", grammar.qualifiers), ("plain", grammar.pointers)):
            if words.governs and not things and token.word not in barred:
                yield name, "", at + 1
        for end, last in enumerate(self.tokens[at : at + MAX_LINK] if self._links else (), at + 1):
            if plain(words.text[token.start : last.end]) in self._links:
                yield "link", "", end
        for number, quantity in enumerate(words.quantities, 1):
            if quantity.start == token.start and token.word.isdecimal() and quantity.after.startswith("%"):
                yield "percent", f"${number}", at + 2
            first = self._starts.get(quantity.start, -9) - (number in self._rough)
            if first == at and _is_plain(quantity) and (after := self._ends.get(len(words.text) - len(quantity.after))):
                yield "share" if quantity.share else quantity.unit or "number", f"${number}", after

    def _meant(self, phrase: Phrase, first: int, parse: Parse) -> Parse | None:
        """The parse with the phrase's variables and statements, if its conditions hold."""
        spec, used = phrase.spec, set[int]()
        for case in map(dict, parse.cases) if spec.when or spec.unless else ():
            if not all(self._fits(name, values, case) for name, values in spec.when.items()):
                return None
            if any(self._fits(name, values, case) for name, values in spec.unless.items()):
                return None
            used.update(origin for name in spec.when if name in case for origin in case[name].origins)
        # Words that set a variable are owed a use, under a position of their own.
        own = frozenset([-parse.at] if spec.set_ and parse.at > first else [])
        for name, template in spec.set_.items():
            values = [self._filled(template, dict(case), parse.cases) for case in parse.cases]
            parse = parse.with_variable(name, [Held(value.text, value.origins | own) for value in values])
        said = []
        forces: dict[Force, list[str]] = {"means": spec.means, "likely": spec.likely, "caveats": spec.caveats}
        for force, templates in forces.items():
            for template in templates:
                for case in map(dict, parse.cases):
                    statement = self._filled(template, case, parse.cases)
                    said.append(Said(statement.text, _weakened(force, case), first, parse.at, phrase.source))
                    used.update(statement.origins if force != "caveats" else ())
        return Parse(parse.at, parse.cases, tuple(dict.fromkeys([*parse.said, *said])), (parse.owed | own) - used)

    def _fits(self, variable: str, values: Sequence[str], case: Mapping[str, Held]) -> bool:
        """A value is a text, which may hold `*` and variables, or a group of things."""
        try:
            text = self._filled(f"{{{variable}}}", case, ()).text
            wanted = [self._filled(value, case, ()).text for value in values]
        except Unset:
            return False
        things = self.facts.things
        return any(fnmatchcase(text, one) or (one in things.groups and text in things.select([one])) for one in wanted)

    def _filled(self, template: str, case: Mapping[str, Held], cases: Sequence[Case]) -> Held:
        origins: set[int] = set()

        def value(match: re.Match[str]) -> str:
            texts = []
            for one in map(dict, cases) if match[3] else [case]:
                if match[1] not in one:
                    raise Unset
                origins.update(one[match[1]].origins)
                texts.append(self._part(one[match[1]].text, match[2]) if match[2] else one[match[1]].text)
            return ", ".join(dict.fromkeys(texts))

        return Held(_VARIABLE.sub(value, template), frozenset(origins))

    def _part(self, text: str, part: str) -> str:
        """A part of an amount, such as `{n.text}` or `{n.counted}`; `{c.quoted}` of a character."""
        if part == "quoted":
            return f"'{text}'" if text == '"' else f'"{text}"'
        if not re.fullmatch(r"\$\d+", text):
            raise Unset
        quantity = self.words.quantities[int(text[1:]) - 1]
        value = quantity.value
        if part == "stat":
            return value.stat
        if part == "text":
            return quantity.text
        if part == "counted" and quantity.share:
            last = quantity.sentence.values[quantity.at[-1]]
            return quantity.sentence.text[value.end : last.start].lower().removesuffix(" in ").strip()
        if part == "number" and len(quantity.at) == 1 and not quantity.rough and not quantity.restatement:
            return value.value if isinstance(value.value, str) else f"{value.value:g}"
        if part == "measured" and (result := measured_by(self.facts, value.stat, value.stat_at)):
            return result
        raise Unset


def _weakened(force: Force, case: Mapping[str, Held]) -> Force:
    if force == "caveats":
        return force
    if DOUBT in case:
        return "guessed"
    return "likely" if UNSURE in case else force


def _is_plain(quantity: Quantity) -> bool:
    """Whether each of its numbers has one reading. A sign or a word beside it is for a phrase to read."""
    values = [quantity.sentence.values[at] for at in quantity.at]
    if quantity.unit != "message" and any(map(is_doubtful, values)):
        return False
    return quantity.restatement is None or quantity.restatement.exact
