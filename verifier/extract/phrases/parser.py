"""Finds every way in which the grammar reads a run of words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from engine import InputError
from verifier.claims.facts.library import FactLibrary
from verifier.extract.phrases.grammar import AMOUNTS, BUILT_IN, Grammar, Phrase
from verifier.extract.phrases.mentions import things_at
from verifier.extract.phrases.patterns import AnyWords, Choice, Pattern, Slot, Word, tokens_of
from verifier.extract.phrases.stats import measured_by
from verifier.pages.quantities import Quantity

MAX_DEPTH = 60
MAX_STEPS = 200_000
MAX_CASES = 60
DOUBT = "doubt"
"""The variable which says that a reading rests on a guess."""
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
    """`it`: a pronoun here can only be the `subject`. `governs`: it is a lead-in, with `...` and `<word>`."""

    text: str
    quantities: Sequence[Quantity] = ()
    subject: str = ""
    it: bool = False
    governs: bool = False


class Parser:
    """`furthest` is the position of the first word that no phrase read."""

    def __init__(self, grammar: Grammar, facts: FactLibrary, words: Words) -> None:
        self.grammar, self.facts, self.words = grammar, facts, words
        self.tokens = tokens_of(words.text)
        self.furthest = self._steps = self._depth = 0
        self._starts = {token.start: at for at, token in enumerate(self.tokens)}
        self._ends = {token.end: at + 1 for at, token in enumerate(self.tokens)}
        self._known: dict[tuple[str, Parse], list[Parse]] = {}

    def read(self, name: str, starts: Iterable[Parse]) -> list[Parse]:
        """Every reading of a phrase, however far it reaches."""
        return self._pattern((Slot(name),), list(starts))

    def _pattern(self, pattern: Pattern, parses: list[Parse]) -> list[Parse]:
        tokens = self.tokens
        for part in pattern:
            if isinstance(part, Word):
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
        for phrase in self.grammar.phrases.get(name, ()):
            self._depth += 1
            if self._depth > MAX_DEPTH:
                if start.at:
                    raise TooLong
                raise InputError(f"{phrase.source}: `{name}` starts with itself")
            parses = self._pattern(phrase.pattern, [start])
            self._depth -= 1
            for parse in parses:
                try:
                    if meant := self._meant(phrase, start.at, parse):
                        yield meant
                except Unset:
                    continue

    def _built_in(self, name: str, start: Parse) -> Iterator[Parse]:
        origins = frozenset([start.at])
        for text, end in self._values(name, start.at) if start.at < len(self.tokens) else ():
            # The subject's own name says nothing that the page did not.
            owed = start.owed if name in ("subject", "it", "word") else start.owed | origins
            yield replace(start, at=end, owed=owed).with_variable("this", [Held(text, origins)] * len(start.cases))

    def _values(self, name: str, at: int) -> Iterator[tuple[str, int]]:
        token, words = self.tokens[at], self.words
        if name == "it":
            if words.it and token.word in self.grammar.pronouns:
                yield words.subject, at + 1
        elif name == "character":
            if token.end - token.start == 1:
                yield words.text[token.start], at + 1
        elif name == "word":
            plain = words.governs and token.word not in self.grammar.qualifiers
            if plain and not any(things_at(self.facts.things, self.tokens, at)):
                yield "", at + 1
        elif name == "percent":
            for number, quantity in enumerate(words.quantities, 1):
                if quantity.start == token.start and token.word.isdecimal() and quantity.after.startswith("%"):
                    yield f"${number}", at + 2
        elif name in AMOUNTS:
            for number, quantity in enumerate(words.quantities, 1):
                first = self._starts.get(quantity.start, -9) - quantity.rough
                last = self._ends.get(len(words.text) - len(quantity.after))
                if first == at and last and quantity.unit == AMOUNTS[name] and quantity.exact:
                    yield f"${number}", last
        else:
            for slug, end in things_at(self.facts.things, self.tokens, at):
                if name == "thing" or slug == words.subject:
                    yield slug, end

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
                    held: Force = "guessed" if force != "caveats" and DOUBT in case else force
                    said.append(Said(statement.text, held, first, parse.at, phrase.source))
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
        """`{n.text}`, `{n.stat}`, `{n.measured}` and `{n.number}` of an amount; `{c.quoted}` of a character."""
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
        if part == "number" and len(quantity.at) == 1 and not quantity.rough and not quantity.restatement:
            return value.value if isinstance(value.value, str) else f"{value.value:g}"
        if part == "measured" and (result := measured_by(self.facts, value.stat, value.stat_at)):
            return result
        raise Unset
