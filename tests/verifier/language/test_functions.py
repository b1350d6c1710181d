"""The language's table of functions, and its two evaluators. Run as a module, it refreshes the manual's tables."""

import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game, GMLError, load_program
from verifier.claims.library import Library
from verifier.cli.demo import SAMPLE
from verifier.game.profile import BUNDLED
from verifier.language.evaluate import evaluate
from verifier.language.gml import expression, written
from verifier.language.manual import with_tables
from verifier.language.registry import IN_EXPECTATIONS, IN_MEASURES

MANUAL = Path(__file__).resolve().parents[3] / "docs/language.md"


def refreshed():
    return with_tables(MANUAL.read_text("utf-8"), Library((BUNDLED / "claims",)).scenes().words)


def test_the_manual_has_every_function_as_it_is_declared():
    page = MANUAL.read_text("utf-8")
    assert page == refreshed(), "run: python -m tests.verifier.language.test_functions"
    for family in (*IN_MEASURES, *IN_EXPECTATIONS):
        assert all(one.help and f"`{one.signature}`" in page for one in family.functions.values())


@pytest.fixture(scope="module")
def measure():
    game = Game(load_program(SAMPLE / "game", None))
    return lambda text: game.compile(expression(text), pure=True)()


def _compound(parts):
    operators = st.sampled_from("+ - * / div mod == != < <= > >= and or xor".split())  # noqa: SIM905
    return st.one_of(
        st.builds("({} {} {})".format, parts, operators, parts),
        st.builds("{}({})".format, st.sampled_from(["-", "not ", "abs", "floor", "ceil"]), parts).map("({})".format),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), parts, parts),
    )


NUMBERS = st.integers(-40, 40).map(lambda quarters: f"({quarters / 4})") | st.sampled_from(["true", "false"])
EXPRESSIONS = st.recursive(NUMBERS, _compound, max_leaves=6)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(EXPRESSIONS)
def test_measures_and_expectations_agree_on_numbers(measure, text):
    assert expression(written(expression(text))) == expression(text)
    try:
        measured = measure(text)
    except GMLError as error:
        assert "0" in str(error) or "zero" in str(error)
        return
    assert math.isclose(evaluate(expression(text), {}), measured, abs_tol=1e-12)


@pytest.mark.parametrize(
    ("text", "measured", "expected"),
    [
        ('"none" == 3', GMLError, 0),
        ('"none" != 3', GMLError, 1),
        ('"a" + "b" == "ab"', 1, 1),
        ('"none" + 1', GMLError, "none"),
        ("1 / 0", GMLError, "none"),
        ('not "none"', GMLError, 1),
        ('"a" < "b"', 1, 0),
        ('"a  b" == "a b"', 0, 1),
        ('"3" == 3', GMLError, 1),
        ("1000000 == 1000000.0000001", 0, 1),
        ("string(0.125)", "0.13", "0.125"),
        ("6 & 3", 2, GMLError),
    ],
)
def test_text_and_none_are_treated_as_the_manual_says(measure, text, measured, expected):
    def outcome(run):
        try:
            return run()
        except GMLError:
            return GMLError

    assert (outcome(lambda: measure(text)), outcome(lambda: evaluate(expression(text), {}))) == (measured, expected)


if __name__ == "__main__":
    MANUAL.write_text(refreshed(), "utf-8")
