"""Chooses the results that a value is compared with, or says why it cannot."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from verifier.claims.facts.amounts import Amount, scale
from verifier.claims.facts.fact import FactCall, NotValid
from verifier.claims.facts.index import FactIndex, Line, ResultName
from verifier.claims.facts.measurement import measurement, result_names
from verifier.extract.citation.choices import Named, named_choices
from verifier.extract.citation.fit import Fit, ValuePlace
from verifier.extract.citation.parts import Figure
from verifier.extract.citation.pool import Pool
from verifier.language.experiment import Value

MOST_COMPARED = 4
MOST_RIVALS = 40


@dataclass(frozen=True, slots=True)
class ChosenResults:
    """`results` are as a statement writes them. With a reason `why` not to judge, they are only the likeliest.

    With a `doubt`, it cannot fail. `arguments` are the other values that it used, such as a level's number.
    """

    results: tuple[str, ...] = ()
    amount: Amount | None = None
    why: str = ""
    doubt: str = ""
    arguments: tuple[Figure, ...] = ()


class Chooser:
    def __init__(self, index: FactIndex) -> None:
        self.index, self.facts = index, index.library.facts

    def choose(self, place: ValuePlace, pool: Pool) -> ChosenResults:
        fits = [fit for fit in self._fits(place, pool) if fit.hits]
        usual = [fit for fit in fits if all(c in _meant(fit, p) for p, c in fit.name.call.choices)]
        # Where the lines carry a result only for choices that are not the default, the citation has chosen those.
        taken = {(fit.fact, fit.name.result) for fit in usual}
        meant = usual + [fit for fit in fits if pool[fit.name] and (fit.fact, fit.name.result) not in taken]
        if not meant:
            return ChosenResults(why="no fact that the cited lines carry fits its unit and its words")
        best = min(map(_rank, meant))
        left = self._specific([fit for fit in meant if _rank(fit) == best], pool)
        first = left[0]
        amount = place.figure.amount(first.fact.spec.results[first.name.result].unit, self.facts.profile)
        arguments = tuple(one.figure for one in first.named.values() if one.figure)
        choice = ChosenResults(tuple(dict.fromkeys(map(_written, left)))[:MOST_COMPARED], amount, arguments=arguments)
        if why := self._unsure(place, left):
            return replace(choice, why=why)
        return replace(choice, doubt=self._rival(place, fits, left))

    def _specific(self, fits: Sequence[Fit], pool: Pool) -> list[Fit]:
        """Carrying lines are generous. Preferred is a line with few facts, and the thing that has the most lines."""
        spreads = {fit.name: min(map(self.index.spread, pool[fit.name])) for fit in fits if pool[fit.name]}
        left = [fit for fit in fits if spreads.get(fit.name, 0) <= 2 * min(spreads.values(), default=0)]
        if any(part.mentions for part in left[0].place.governing) or len({fit.name.result for fit in left}) > 1:
            return left
        lines: dict[str, frozenset[Line]] = defaultdict(frozenset)
        for fit in left:
            lines[fit.name.call.thing] |= pool[fit.name]
        return [fit for fit in left if not any(lines[fit.name.call.thing] < other for other in lines.values())]

    def _fits(self, place: ValuePlace, pool: Pool) -> Iterator[Fit]:
        named: dict[tuple[str, str], dict[str, Named]] = {}
        for name in pool:
            fact, call = self.facts.named(name.call.fact), name.call
            spec = fact.spec.results[name.result]
            if not place.figure.amount(spec.unit, self.facts.profile):
                continue
            constants = (one for one, other in fact.spec.results.items() if other.in_play == name.result)
            if any(ResultName(call, one) in pool for one in constants):
                continue
            if (call.fact, call.thing) not in named:
                named[call.fact, call.thing] = named_choices(
                    fact, call.thing, place.governing, place.figure, place.wording
                )
            fit = Fit(place, fact, name, spec.in_play, named[call.fact, call.thing])
            if all(choice in fit.named[p].choices for p, choice in call.choices if p in fit.named):
                try:
                    if name.result in result_names(fact, call):
                        yield fit
                except NotValid:
                    continue

    def _unsure(self, place: ValuePlace, left: Sequence[Fit]) -> str:
        first, quantity = left[0], place.figure.quantity
        if unread := [word for fit in left for word in fit.unread]:
            return f"it may be {_written(first)}, but these words were not read: {', '.join(dict.fromkeys(unread))}"
        if any(fit.of_play and fit.play not in result_names(fit.fact, fit.name.call) for fit in left):
            return f"the words speak of play, and only the constant {first.name} is measured"
        written = list(dict.fromkeys(map(_written, left)))
        values = {self._recorded(_compared(fit)) for fit in left}
        if len(written) > 1 and (len(values) > 1 or None in values):
            return f"the words do not tell these apart: {', '.join(written[:MOST_COMPARED])}"
        if any(one.each for one in first.named.values()):
            return ""
        known = values.pop()
        if known is not None and (len(known) > 1) != quantity.ranged:
            return f"only one of the page and {written[0]} gives a range"
        return ""

    def _rival(self, place: ValuePlace, fits: Collection[Fit], left: Sequence[Fit]) -> str:
        """Why a failure would not be sure: another result that the words could mean has the page's value.

        This is the only use of the page's value. It can withhold a failure, and never gives a pass.
        """
        chosen = set(map(_compared, left))
        if any(one.each for fit in left for one in fit.named.values()):
            return ""
        rivals = [fit for fit in fits if not (fit.of_play and fit in left)]
        names = (
            ResultName(fit.name.call, one)
            for fit in sorted(rivals, key=_rank)
            for one in (fit.name.result, fit.play)
            if one
        )
        siblings = (one for fit in left[:MOST_COMPARED] if self.index.rows(fit.name) for one in _siblings(fit))
        for name in [one for one in dict.fromkeys([*siblings, *names]) if one not in chosen][:MOST_RIVALS]:
            if self._has_the_value(name, place.figure):
                return f"the words may mean {name}, which agrees"
        if place.figure.unit == "message":
            said = str(place.figure.quantity.value.value)
            if any(said.startswith(f"{value} ") for name in chosen for value in self._recorded(name) or ()):
                return "the quotation may hold the message's second line too"
        return ""

    def _has_the_value(self, name: ResultName, figure: Figure) -> bool:
        values, quantity = self._recorded(name) or (), figure.quantity
        said = [quantity.sentence.values[at].value for at in quantity.at]
        if isinstance(said[0], str):
            return said[0] in values
        unit = self.facts.named(name.call.fact).spec.results[name.result].unit
        amount = figure.amount(unit, self.facts.profile)
        factor = (amount and scale(unit, amount.unit, self.facts.profile)) or 1
        wanted = [float(said[0]) / (float(said[1]) or 1)] if quantity.share else list(map(float, said))
        numbers = [value * factor for value in values if not isinstance(value, str)]
        slack = 0.005 if factor == 1 else 0.05
        return all(any(abs(number - one) <= slack * abs(one) for number in numbers) for one in wanted)

    def _recorded(self, name: ResultName) -> frozenset[Value] | None:
        rows = self.index.rows(name)
        if rows is None:
            return None
        (result,) = measurement(self.facts.named(name.call.fact), name.call, [name.result]).results
        return frozenset(value for _, values in result.values(rows) for value in values)


def _siblings(fit: Fit) -> Iterator[ResultName]:
    """The same result for the choices that the words leave open. A citation that is a line out may carry only one."""
    for call in fit.fact.all_calls(fit.name.call.thing):
        if all(choice in fit.named[p].choices for p, choice in call.choices if p in fit.named):
            yield ResultName(call, _compared(fit).result)


def _meant(fit: Fit, parameter: str) -> Collection[str]:
    return fit.named[parameter].choices if parameter in fit.named else fit.fact.usual[parameter]


def _rank(fit: Fit) -> tuple[int, int]:
    return len(fit.unread), -fit.hits


def _compared(fit: Fit) -> ResultName:
    return ResultName(fit.name.call, fit.play) if fit.of_play else fit.name


def _written(fit: Fit) -> str:
    """With a set's name where the words speak of all of it."""
    call = fit.name.call
    choices = tuple((p, (p in fit.named and fit.named[p].each) or choice) for p, choice in call.choices)
    return f"{FactCall(call.fact, call.thing, choices)}.{_compared(fit).result}"
