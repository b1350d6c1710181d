"""Chooses the results that answer a question about a thing, or about some lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import InputError
from verifier.claims.facts.fact import Fact, FactCall, NotValid
from verifier.claims.facts.index import FactIndex, ResultName, is_current
from verifier.claims.facts.measurement import Measurement, measurement, result_names
from verifier.extract.phrases.mentions import things_in
from verifier.pages.model import Citation


@dataclass(frozen=True, slots=True)
class FactListing:
    """A fact's results, the likeliest to be wanted first."""

    fact: Fact
    names: tuple[ResultName, ...]

    def measurements(self, most: int | None = None) -> Iterator[Measurement]:
        for name in self.names[:most]:
            try:
                yield measurement(self.fact, name.call, [name.result])
            except NotValid:  # a recording may name a call that the fact no longer has
                continue


def about_thing(fact: Fact, thing: str) -> FactListing:
    """The results in which the thing is the subject or a choice. With no thing, all."""
    try:
        calls = fact.all_calls(thing) if thing in fact.subjects else []
        for subject in (one for one in fact.subjects if one != thing):
            calls += _calls_with(fact, subject, thing) if thing else fact.all_calls(subject)
        names = [ResultName(call, result) for call in calls for result in result_names(fact, call)]
    except InputError as error:
        raise InputError(*(f"{fact.source}: {problem}" for problem in error.problems)) from None
    return FactListing(fact, tuple(names))


def usual_first(listing: FactListing, thing: str) -> FactListing:
    """The thing's own before its other roles, default choices before others, and amounts before yes or no."""
    fact = listing.fact

    def order(name: ResultName) -> tuple[bool, int, int]:
        spec = fact.spec.results[name.result]
        later = list(fact.spec.results).index(name.result) if len(listing.names) > 4 * len(fact.spec.results) else 0
        return name.call.thing != thing, _unusual(fact, name.call), later + 100 * (spec.unit == "yes/no")

    return FactListing(fact, tuple(sorted(listing.names, key=order)))


def about_lines(index: FactIndex, citations: Sequence[Citation], sentence: str = "") -> list[FactListing]:
    """First come the things that the sentence names, or whose file is cited; then the most specific facts."""
    facts, carried = index.library.facts, index.carried_by(citations)
    own = set(things_in(facts.things, sentence))
    own = own or {thing.slug for cited in citations if (thing := facts.things.of_file(cited.target))}

    def order(name: ResultName) -> tuple[bool, int, bool, int, int]:
        fact, lines = facts.named(name.call.fact), carried[name]
        foreign = bool(own) and not own & {name.call.thing, *dict(name.call.choices).values()}
        yes_no = fact.spec.results[name.result].unit == "yes/no"
        return foreign, min(map(index.spread, lines)), yes_no, -len(lines), _unusual(fact, name.call)

    by_fact: dict[str, list[ResultName]] = {}
    for name in sorted((one for one in carried if is_current(facts.named(one.call.fact), one)), key=order):
        by_fact.setdefault(name.call.fact, []).append(name)
    return [FactListing(facts.named(fact), tuple(names)) for fact, names in by_fact.items()]


def _calls_with(fact: Fact, subject: str, choice: str) -> Iterator[FactCall]:
    for parameter, choices in fact.choices.items():
        if choice in choices or choice in fact.spec.parameters[parameter].sets:
            try:
                yield from fact.calls(subject, {parameter: choice})
            except NotValid:
                continue


def _unusual(fact: Fact, call: FactCall) -> int:
    """How many of its choices are not the default."""
    return sum(choice not in fact.usual[name] for name, choice in call.choices)
