"""Compares one expectation with an observation, case by case, and says the outcome in words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine import GMLError, syntax
from verifier.judge.interval import interval
from verifier.judge.precision import as_printed
from verifier.language.evaluate import compare, evaluate, holds
from verifier.language.expectation import Expectation, names
from verifier.language.experiment import NONE, Experiment, Value
from verifier.language.functions.runs import share
from verifier.language.gml import bare, expression
from verifier.language.observation import Row, shown
from verifier.language.registry import OVER_RUNS
from verifier.pages import model
from verifier.verdicts import Check, Sample, Shown

CLOSE_ENOUGH = 1 / 5
_BOUNDS = {"==": "", "!=": "not ", "<": "under ", "<=": "at most ", ">": "over ", ">=": "at least "}


@dataclass(frozen=True, slots=True)
class Outcome:
    """`row` is the run that decided it."""

    expectation: Expectation
    check: Check
    reason: str
    row: Row


def outcomes(
    expectation: Expectation, experiment: Experiment, rows: Sequence[Row], slots: Mapping[str, model.Value], shares: int
) -> Iterator[Outcome]:
    picked = [row for row in rows if expectation.when is None or holds(expectation.when, row.case | row.values)]
    if not picked:
        raise GMLError(f"no run is left for `{expectation.text}` to judge")
    groups: dict[object, list[Row]] = defaultdict(list)
    for row in picked:
        groups[() if expectation.pooled else tuple(row.case.items())].append(row)
    for group in groups.values():
        yield _Comparison(expectation, experiment, group, slots).outcome(shares)


def odds_text(value: Value) -> str:
    if isinstance(value, str) or not 0 < value <= 1:
        return str(shown(value))
    ratio = Fraction(value).limit_denominator(1_000_000)
    return f"{ratio.numerator} in {ratio.denominator}"


class _Comparison:
    def __init__(
        self, expectation: Expectation, experiment: Experiment, rows: list[Row], slots: Mapping[str, model.Value]
    ) -> None:
        self.expectation, self.experiment, self.rows, self.slots = expectation, experiment, rows, slots
        self.case = {} if expectation.pooled else rows[0].case
        self.label = ", ".join(f"{name} = {shown(value)}" for name, value in self.case.items())

    def outcome(self, shares: int) -> Outcome:
        expectation = self.expectation
        for row in self.rows[:1] if expectation.over_runs else self.rows:
            known = self.case if expectation.over_runs else row.case | row.values
            observed = self._as_printed(evaluate(expectation.left, known, self.rows))
            expected = evaluate(expectation.right, known | {n: s.value for n, s in self.slots.items()}, self.rows)
            # A page's value that makes no sense must not pass by equalling something that never happened.
            agrees = compare(expectation.op, observed, expected) and not (expectation.slots and expected == NONE)
            if not agrees:
                break
        else:
            row = self.rows[0]
        if expectation.odds and self.experiment.seeds and not self.experiment.rolls:
            return self._sampled(expected, shares)
        if expectation.odds and not self.experiment.rolls:
            raise GMLError("odds need `rolls` or `seeds`")
        row = self._telling_row() if expectation.over_runs else row
        if not agrees and self._may_lie_further(observed, expected):
            reason = f"{self._says(expected)}; {self._gives(shown(observed), row, True)}, which does not settle it"
            return Outcome(expectation, Check(expectation.text, None, shown(expected), shown(observed)), reason, row)
        show = odds_text if expectation.odds else shown
        check = Check(expectation.text, agrees, self._expected(expected), show(observed), self.label)
        return Outcome(expectation, check, f"{self._says(expected)}; {self._gives(check.observed, row, agrees)}", row)

    def _may_lie_further(self, observed: Value, expected: Value) -> bool:
        """Whether this is an end of a fact's range, and a sample of seeds merely fell short of the page's."""
        left, sampled = self.expectation.left, self.experiment.method == "sampled"
        if not (sampled and self.expectation.places is not None and self.expectation.pooled):
            return False
        return isinstance(left, syntax.Call) and compare("<" if left.name == "most" else ">", observed, expected)

    def _as_printed(self, observed: Value) -> Value:
        expectation = self.expectation
        if isinstance(observed, str) or expectation.places is None or not expectation.slots:
            return observed
        if expectation.op != "==":
            return observed * expectation.scale
        return as_printed(observed * expectation.scale, self.slots[expectation.slots[-1]], expectation)

    def _telling_row(self) -> Row:
        """The run that shows what the left side's first sum over runs found, however deep in it that stands."""
        parts = syntax.walk(self.expectation.left)
        total = next(part for part in parts if isinstance(part, syntax.Call) and part.name in OVER_RUNS.functions)
        whole = evaluate(total, {}, self.rows)
        for row in self.rows:
            alone = evaluate(total, {}, [row])
            if alone == whole if total.name in ("least", "most") else alone not in (0, NONE):
                return row
        return self.rows[0]

    def _sampled(self, expected: Value, shares: int) -> Outcome:
        assert isinstance(self.expectation.left, syntax.Call)
        hits, trials = map(round, share(self.expectation.left, self.rows))
        if not trials:
            raise GMLError(f"the sweep made no trial of `{self.expectation.left_text}`")
        low, high = interval(hits, trials, shares)
        verdict: bool | None = not isinstance(expected, str) and low <= expected <= high
        reason = f"{self._says(expected)}; the game gave {hits:,} in {trials:,}, so from {low:.4f} to {high:.4f}"
        if verdict and not isinstance(expected, str) and max(expected - low, high - expected) > CLOSE_ENOUGH * expected:
            verdict, reason = None, reason + ", too wide to confirm them alone"
        sample = Sample(hits, trials, low, high)
        check = Check(
            self.expectation.text, verdict, self._expected(expected), f"{hits} in {trials}", self.label, sample
        )
        return Outcome(
            self.expectation, check, reason + (f" ({self.label})" if self.label else ""), self._telling_row()
        )

    def _expected(self, value: Value) -> Shown:
        return odds_text(value) if self.expectation.odds else shown(value)

    @property
    def _in_steps(self) -> bool:
        measure = self.experiment.measures.get(bare(self.expectation.left), "")
        node = expression(measure) if "steps" in measure else None
        return isinstance(node, syntax.Call) and node.name == "steps"

    def _says(self, expected: Value) -> str:
        expectation, unit = self.expectation, ""
        if self._in_steps:
            unit = " step" if expected == 1 else " steps"
        bound = _BOUNDS[expectation.op]
        if (name := bare(expectation.right)) in self.slots:
            slot = self.slots[name]
            return f"the page says {bound}{_quoted(slot.value) if slot.kind == 'message' else slot.text}{unit}"
        value = odds_text(expected) if expectation.odds else _quoted(expected)
        if expectation.slots:
            given = ", ".join(self.slots[name].text for name in expectation.slots)
            return f"the page says {given}, which makes {expectation.left_text} {bound}{value}{unit}"
        return f"the page needs `{expectation.left_text}` to be {bound}{value}{unit}"

    def _gives(self, observed: Shown, row: Row, agrees: bool) -> str:
        details = [self.label] if self.label else []
        measures = names(self.expectation.left) if row.moments else ()
        moments = [moment for name in measures for moment in row.moments.get(name, ())]
        runs = sum(each.runs for each in self.rows)
        if self.experiment.rolls:
            details.append(
                f"proved over all {runs:,} ways that the rolls come out" if agrees else f"{runs:,} forced runs"
            )
        elif self.experiment.seeds:
            lead = "" if self.expectation.over_runs else "no counter-example in "
            details.append(f"{lead}{runs:,} seeds" if agrees else f"seed {row.seed}, of {runs:,} tried")
        elif moments:
            first, last = moments[0].frame, moments[-1].frame
            details.append(f"frames {first} to {last}" if first != last else f"frame {first}")
        details += [moment.at for moment in moments[::-1] if moment.at][:1]
        value = observed if self.expectation.odds else _quoted(observed)
        gave = f"the game {'took' if self._in_steps else 'gave'} {value}"
        return ("in the game it did not happen" if observed == NONE else gave) + (
            f" ({', '.join(details)})" if details else ""
        )


def _quoted(value: Shown) -> str:
    if isinstance(value, str):
        return value if value == NONE else f'"{value[:300]}"'
    return f"{shown(value or 0):,}" if abs(value or 0) >= 10_000 else str(shown(value or 0))
