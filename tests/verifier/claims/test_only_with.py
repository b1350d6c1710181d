"""A fact whose variants list the calls that exist."""

from unittest.mock import Mock

import pytest

from verifier.claims.facts.fact import Fact, NotValid
from verifier.claims.facts.schema import FactSpec, ThingSpec
from verifier.claims.facts.things import Things


def test_a_call_that_no_variant_lists_is_left_out() -> None:
    spec = FactSpec.model_validate(
        {
            "about": "a roll",
            "for": ["crab"],
            "parameters": {"area": {"choices": {"reef": "the reef", "cave": "the cave"}}},
            "only-with": "roll",
            "variants": [{"when": {"area": "cave"}, "set": {"roll": "3"}}],
            "measure": {"sides": "$roll"},
            "results": {"sides": {"unit": "count", "says": "It has {} sides."}},
        }
    )
    fact = Fact("odds", spec, "facts.yaml:1", Things({"crab": ThingSpec(name="Crab")}, {}), Mock())
    assert list(map(str, fact.all_calls("crab"))) == ["odds(crab, area: cave)"]
    with pytest.raises(NotValid, match="no such roll"):
        fact.calls("crab", {"area": "reef"})
