"""Results of one call of a fact: the experiment that measures them, and how each is read from an observation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine import GMLError, InputError, suggest
from verifier.claims.facts.fact import Fact, FactCall, NotValid, fill
from verifier.claims.facts.schema import Unit
from verifier.claims.staging_checks import check_staging
from verifier.language.evaluate import evaluate, holds
from verifier.language.expectation import names
from verifier.language.experiment import NONE, Case, Experiment, Value
from verifier.language.gml import calls, expression
from verifier.language.observation import Row, in_order
from verifier.language.registry import OVER_RUNS

# In these units a value of 0 is a place or a name, and not the absence of an event.
_NEVER_NOTHING = ("pixels", "tiles", "level", "text")


@dataclass(frozen=True, slots=True)
class Result:
    """`text` is its expression over the measures. `names` gives the wiki's name for each object."""

    call: FactCall
    name: str
    unit: Unit
    text: str
    when: str
    says: str
    says_not: str
    control: str
    in_play: str
    names: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        return f"{self.call}.{self.name}"

    @property
    def over_runs(self) -> bool:
        return not calls([expression(self.text)]).isdisjoint(OVER_RUNS.functions)

    def values(self, rows: Sequence[Row]) -> list[tuple[Case, list[Value]]]:
        """For each case, the values that it takes."""
        cases: dict[tuple[tuple[str, Value], ...], list[Row]] = {}
        for row in rows:
            if not self.when or holds(expression(self.when), row.case | row.values):
                cases.setdefault(tuple(row.case.items()), []).append(row)
        node, used = expression(self.text), 1 if self.over_runs else None
        return [
            (dict(case), in_order(evaluate(node, row.case | row.values, own) for row in own[:used]))
            for case, own in cases.items()
        ]

    def is_nothing(self, rows: Sequence[Row]) -> bool:
        """Whether it says that nothing happened, which only a control run makes believable."""
        values = {value for _, found in self.values(rows) for value in found}
        return values <= ({NONE} if self.unit in _NEVER_NOTHING else {0.0, NONE, ""})


@dataclass(frozen=True, slots=True)
class Measurement:
    """`needs` is the condition that proves that the staging took place."""

    results: tuple[Result, ...]
    experiment: Experiment
    needs: str = ""

    @property
    def call(self) -> FactCall:
        return self.results[0].call

    def unmet(self, rows: Sequence[Row]) -> str:
        """Why these runs say nothing about the fact, if so."""
        try:
            if not self.needs or all(holds(expression(self.needs), row.case | row.values) for row in rows):
                return ""
        except GMLError as error:
            return error.cause
        return f"the staging of {self.call} did not take place: `{self.needs}` is false"


def result_names(fact: Fact, call: FactCall) -> list[str]:
    """The results that a call has: those whose measures its run makes."""
    run = fact.run(call)
    known = {*run.spec.measure, *run.spec.each, *([run.spec.search.for_] if run.spec.search else ())}
    known |= {"true", "false", "none"}
    texts = {name: fill(spec.is_ or name.replace("-", "_"), run.variables) for name, spec in fact.spec.results.items()}
    return [name for name, text in texts.items() if text and set(names(expression(text))) <= known]


def measurement(fact: Fact, call: FactCall, wanted: Iterable[str]) -> Measurement:
    """Only the measures that these results use are made, so that only their lines carry it."""
    key = call, tuple(dict.fromkeys(wanted))
    if key not in fact.measurements:
        fact.measurements[key] = _measurement(fact, *key)
    return fact.measurements[key]


def _measurement(fact: Fact, call: FactCall, wanted: Iterable[str]) -> Measurement:
    try:
        run, known = fact.run(call), result_names(fact, call)
        results = tuple(_result(fact, call, name, known) for name in wanted)
        texts = [run.needs, *(text for result in results for text in (result.text, result.when))]
        used = {name for text in texts if text for name in names(expression(text))}
        measures = {name: text for name, text in run.spec.measure.items() if name in used or run.spec.search}
        thing = fact.things.by_slug[call.thing]
        spec = run.spec.model_copy(update={"measure": measures})
        experiment = fact.scenes.experiment(spec, next(iter(thing.spec.objects), None), fact.objects_by_name)
        check_staging(replace(experiment, measures={n: t for n, t in measures.items() if n[0] != "_"}), ())
    except NotValid:
        raise
    except InputError as error:
        raise InputError(*(f"{fact.source}: {call}: {problem}" for problem in error.problems)) from None
    return Measurement(results, experiment, run.needs)


def _result(fact: Fact, call: FactCall, name: str, known: Sequence[str]) -> Result:
    if name not in known:
        raise NotValid(f"{call} has no result `{name}`{suggest(name, known) or '; it has ' + ', '.join(known)}")
    spec, variables = fact.spec.results[name], fact.run(call).variables | {"result": name}
    texts = spec.is_ or name.replace("-", "_"), spec.when, spec.says, spec.says_not, spec.control or fact.spec.control
    text, when, says, says_not, control = (fill(text, variables) for text in texts)
    things = fact.things.by_object.items() if spec.unit == "things" else ()
    named = tuple((kind, thing.name) for kind, thing in things)
    in_play = spec.in_play if spec.in_play in known else ""
    return Result(call, name, spec.unit, text, when, says, says_not, control, in_play, named)
