"""An `expect` line: what the game gave on the left, what the page says on the right."""

from collections.abc import Collection
from dataclasses import dataclass

from engine import InputError, suggest, syntax
from verifier.language.evaluate import COMPARISONS, CONSTANTS
from verifier.language.gml import expression
from verifier.language.registry import OVER_RUNS, PLAIN

ODDS = ("odds", "rate")


@dataclass(frozen=True, slots=True)
class Expectation:
    """`when` picks the runs. `pooled`: the cases are taken together, not one by one.

    `scale` turns the game's value into the page's unit. With `places`, that is rounded as the page prints its own,
    though to no fewer decimal places than this.
    """

    text: str
    left: syntax.Expr
    op: str
    right: syntax.Expr
    when: syntax.Expr | None
    slots: tuple[str, ...]
    pooled: bool
    over_runs: bool
    scale: float = 1.0
    places: int | None = None

    @property
    def left_text(self) -> str:
        return self.text[self.left.start : self.left.end]

    @property
    def odds(self) -> bool:
        return isinstance(self.left, syntax.Call) and self.left.name in ODDS

    @property
    def observed_names(self) -> set[str]:
        return {name for node in (self.left, self.right, self.when) if node for name in names(node)}


def names(node: syntax.Node) -> list[str]:
    return list(dict.fromkeys(part.name for part in syntax.walk(node) if isinstance(part, syntax.Variable)))


def read_expectation(
    text: str, when: str, measures: Collection[str], cases: Collection[str], slots: Collection[str]
) -> Expectation:
    whole = expression(text)
    compares = isinstance(whole, syntax.Binary) and whole.op in COMPARISONS
    left, op, right = (
        (whole.left, whole.op, whole.right)
        if compares and isinstance(whole, syntax.Binary)
        else (whole, "==", syntax.Number(1.0))
    )
    pooled = isinstance(left, syntax.Call) and left.name == "across" and len(left.arguments) == 1
    if pooled and isinstance(left, syntax.Call):
        left = left.arguments[0]
    picks = expression(when) if when else None
    observed = {*measures, *cases, *CONSTANTS}
    over_runs = _check(left, observed, slots)
    if _check(right, observed | set(slots), ()) and not over_runs:
        raise InputError(f"put what the game gave on the left, in `{text}`")
    if picks and _check(picks, observed, slots):
        raise InputError(f"`{when}` picks runs one by one, so it cannot sum them up")
    if not (over_runs or set(names(left)) & set(measures)):
        raise InputError(f"the left of `{text}` uses no measure")
    odds = [part for part in syntax.walk(left) if isinstance(part, syntax.Call) and part.name in ODDS]
    if odds and (odds != [left] or op != "=="):
        raise InputError(f"odds stand alone on the left of `==`, in `{text}`")
    used = tuple(name for name in names(right) if name in slots)
    return Expectation(text, left, op, right, picks, used, pooled, over_runs)


def check_condition(text: str, known: Collection[str]) -> None:
    if _check(expression(text), {*known, *CONSTANTS}, ()):
        raise InputError(f"`{text}` is about one run, so it cannot sum runs up")


def _check(node: syntax.Node, known: Collection[str], slots: Collection[str]) -> bool:
    """Whether the expression sums up several runs."""
    over_runs = False
    for part in syntax.walk(node):
        if isinstance(part, syntax.Variable):
            if part.name in slots:
                raise InputError(f"slot `{part.name}` must stand on the right of the comparison")
            if part.base or part.indices or part.name not in known:
                raise InputError(f"`{part.name}` is no measure, case or slot{suggest(part.name, [*known, *slots])}")
        elif isinstance(part, syntax.Call):
            functions = OVER_RUNS.functions | PLAIN.functions
            if part.name not in functions:
                raise InputError(f"an expectation has no function `{part.name}`{suggest(part.name, functions)}")
            functions[part.name].read(part)
            over_runs |= part.name in OVER_RUNS.functions
    return over_runs
