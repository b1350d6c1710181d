"""Finds sentences, on one page or several, that give different values for one measurement."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from verifier.judge.checks import Outcome
from verifier.judge.page import PageJudge
from verifier.language import gml
from verifier.language.expectation import names
from verifier.language.experiment import NONE, Experiment
from verifier.language.registry import QUERIES
from verifier.verdicts import Shown


def conflicts(judges: Sequence[PageJudge]) -> list[list[str]]:
    """For each page, a warning for each disagreement that it takes part in."""
    said: dict[Hashable, dict[Shown, list[tuple[int, str]]]] = defaultdict(lambda: defaultdict(list))
    for number, judge in enumerate(judges):
        for index, claims in judge.judged.items():
            sentence = judge.bound.sentences[index]
            where = judge.bound.page.slug + (f" ({sentence.section})" if sentence.section else "")
            for judged in claims:
                for outcome in judged.outcomes:
                    check, expectation = outcome.check, outcome.expectation
                    if (
                        judged.claim.experiment
                        and expectation.slots
                        and expectation.op == "=="
                        and check.observed != NONE
                    ):
                        said[_measurement(judged.claim.experiment, outcome)][check.expected].append((number, where))
    warnings: list[list[str]] = [[] for _ in judges]
    for values in said.values():
        if len(values) > 1:
            sides = [f"{value} in {', '.join(dict.fromkeys(w for _, w in who))}" for value, who in values.items()]
            for number in {number for who in values.values() for number, _ in who}:
                warnings[number].append(f"one measurement has different values: {'; '.join(sides)}")
    return [list(dict.fromkeys(found)) for found in warnings]


def _measurement(experiment: Experiment, outcome: Outcome) -> Hashable:
    """Two checks measure one thing when the same lines gave them the same value by the same kind of query."""
    measures = [name for name in names(outcome.expectation.left) if name in experiment.measures]
    places = frozenset(moment.at for name in measures for moment in outcome.row.moments.get(name, ()) if moment.at)
    if places:
        queries = [gml.expression(experiment.measures[name]) for name in measures]
        return outcome.check.observed, places, frozenset(gml.calls(queries) & QUERIES.functions.keys())
    return outcome.check.observed, experiment.key, outcome.expectation.left, outcome.check.case
