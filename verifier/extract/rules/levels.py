"""An area's levels, as in "the Shallows, levels 1–4": every level is entered."""

import re

from verifier.extract.reading import Proposal, Reading
from verifier.extract.staging import Staging
from verifier.pages.quantities import Quantity


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    last = reading.between(0, quantity.start)[-1:]
    if not (quantity.ranged and reading.areas(last)):
        return None
    if not re.fullmatch(r"(?:,| \|)? \(?levels ", reading.text[last[0].end : quantity.start]):
        return None
    settings = reading.vocabulary.settings
    numbers = sorted({number for setting in settings.values() if setting.area for number in setting.levels})
    return Proposal(
        f"the first and the last level of {last[0].setting}",
        Staging(reading.vocabulary.scenes.level, {}),
        {"inside": settings[last[0].setting].holds},
        "level",
        keys={"each": {"level": numbers}},
        ends=("across(least(level, inside))", "across(most(level, inside))"),
    )
