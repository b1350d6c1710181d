"""A list of things is judged over all of a fact's runs together."""

import pytest

from verifier.claims.facts.statement import Setting, claims_of
from verifier.claims.library import Library
from verifier.language.evaluate import evaluate
from verifier.language.observation import Row


@pytest.mark.parametrize(
    ("statement", "true"),
    [
        ("drops(Yeti King).kinds has [Rope Pile, Spike Shoes]", True),
        ("drops(Yeti King).kinds == [Rope Pile, Spike Shoes, Big Sapphire]", True),
        ("drops(Yeti King).kinds == [Rope Pile, Spike Shoes]", False),
        ("not drops(Yeti King).kinds has [Spike Shoes]", False),
        ("not drops(Yeti King).kinds has [Paste]", True),
    ],
)
def test_things_of_different_runs_count_together(statement, true):
    [claim] = claims_of(statement, "loot", Setting(), Library.open().facts)
    [expectation] = claim.expectations
    rows = [Row({}, {"kinds": kinds}) for kinds in ("oRopePile, oSapphireBig", "oSpikeShoes", "none")]
    assert expectation.pooled
    assert bool(evaluate(expectation.left, {}, rows)) is true
