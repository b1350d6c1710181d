"""The functions of expectations that sum up several runs."""

from collections.abc import Sequence

from engine import GMLError, syntax
from verifier.language.evaluate import evaluate, holds
from verifier.language.experiment import NONE, Value
from verifier.language.observation import Row, in_order, joined, shown
from verifier.language.registry import OVER_RUNS, Expression, Filter

Rows = Sequence[Row]


@OVER_RUNS.function()
def odds(rows: Rows, condition: Expression, given: Filter | None = None) -> Value:
    """The share of a case's runs that meet the condition: exact with `rolls`, sampled with `seeds`."""
    return _ratio(*_odds_share(rows, condition, given))


@OVER_RUNS.function()
def rate(rows: Rows, hits: Expression, trials: Expression) -> Value:
    """The same, where each run has many trials."""
    return _ratio(*_rate_share(rows, hits, trials))


@OVER_RUNS.function()
def some(rows: Rows, condition: Filter) -> Value:
    """Whether any run meets the condition."""
    return float(bool(_meeting(rows, condition)))


@OVER_RUNS.function()
def runs(rows: Rows, condition: Filter | None = None) -> Value:
    """How many runs meet it."""
    return float(sum(row.runs for row in _meeting(rows, condition)))


@OVER_RUNS.function()
def least(rows: Rows, value: Expression, condition: Filter | None = None) -> Value:
    """The least value in the runs that meet the condition; `none` if one of them has no number."""
    return min(_numbers(_meeting(rows, condition), value) or (), default=NONE)


@OVER_RUNS.function()
def most(rows: Rows, value: Expression, condition: Filter | None = None) -> Value:
    """The greatest, likewise."""
    return max(_numbers(_meeting(rows, condition), value) or (), default=NONE)


@OVER_RUNS.function()
def sum_(rows: Rows, value: Expression, condition: Filter | None = None) -> Value:
    """The sum, likewise."""
    rows = _meeting(rows, condition)
    if (numbers := _numbers(rows, value)) is None:
        return NONE
    return float(sum(number * row.runs for number, row in zip(numbers, rows, strict=True)))


@OVER_RUNS.function()
def distinct(rows: Rows, value: Expression, condition: Filter | None = None) -> Value:
    """Their distinct values, as a sorted list."""
    return joined(in_order(evaluate(value, row.case | row.values) for row in _meeting(rows, condition)))


def share(node: syntax.Call, rows: Rows) -> tuple[float, float]:
    """The hits and trials of odds() or rate(), each run counting by its weight."""
    return _rate_share(rows, *node.arguments) if node.name == "rate" else _odds_share(rows, *node.arguments)


def _odds_share(rows: Rows, condition: syntax.Expr, given: syntax.Expr | None = None) -> tuple[float, float]:
    hits = trials = 0.0
    for row in _meeting(rows, given):
        hits, trials = hits + holds(condition, row.case | row.values) * row.weight, trials + row.weight
    return hits, trials


def _rate_share(rows: Rows, hit_count: syntax.Expr, trial_count: syntax.Expr) -> tuple[float, float]:
    hits = trials = 0.0
    for row in rows:
        hit, tried = (evaluate(node, row.case | row.values) for node in (hit_count, trial_count))
        if isinstance(hit, str) or isinstance(tried, str) or not 0 <= hit <= tried:
            raise GMLError(f"rate() counts hits among trials, and a run gave {shown(hit)} of {shown(tried)}")
        hits, trials = hits + hit * row.weight, trials + tried * row.weight
    return hits, trials


def _ratio(hits: float, trials: float) -> Value:
    return hits / trials if trials else NONE


def _meeting(rows: Rows, condition: syntax.Expr | None) -> Rows:
    return [row for row in rows if condition is None or holds(condition, row.case | row.values)]


def _numbers(rows: Rows, value: syntax.Expr) -> list[float] | None:
    values = [evaluate(value, row.case | row.values) for row in rows]
    numbers = [one for one in values if not isinstance(one, str)]
    return numbers if len(numbers) == len(values) else None
