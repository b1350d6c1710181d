"""A monster's hit points, once it is in play."""

import re
from dataclasses import replace

from verifier.extract.attempts import Unsure
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.staging import in_arena
from verifier.pages.quantities import Quantity


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    health, vocabulary = reading.variables.health, reading.vocabulary
    if not health or quantity.ranged or not (quantity.unit == "hit-points" or quantity.stat):
        return None
    stated = any(reading.code.writes(site, health, ["="]) for site in reading.cited(quantity))
    worded = quantity.preceded(r"\b(?:has|have|with)(?: only| just)? |^Health \| ") or quantity.column == "Health"
    if not (stated if quantity.stat else worded and not quantity.followed(r" (?:left|or|of)\b")):
        return None
    holder = re.search(r"(?i)(?:(\b(?:it|s?he))|\w) ha(?:s|ve)(?: only| just)? $", quantity.before)
    if holder and not (holder[1] or quantity.stat or any(m.end == holder.start() + 1 for m in reading.mentions)):
        raise Unsure("the words do not say whose it is")
    measure = {"points": f"first(frames(), thing.{health})"}

    def standing(name: str) -> Proposal:
        found = reading.trials.first([replace(in_arena(vocabulary, name, vocabulary.scenes.make), wait=1)], measure)
        if found is None:
            raise Unsure(f"{name} could not be put in play")
        return Proposal(f"the hit points of {name}", found.staging, measure, "points", found.values["points"])

    owners = reading.owners(quantity, health)
    forms = [form for name in owners for form in reading.code.lexicon.forms(name)]
    # An object that is handed its hit points by whatever makes it does not have them when staging makes it.
    givers = [site for site in reading.code.index.writers(("", health)) if reading.code.writes(site, health, ["="])]
    handed = {name for site in givers for name in reading.code.holders(site) if name != site.me}
    own = [name for name in dict.fromkeys(forms) if name not in handed and reading.code.starts_with(name, health)]
    return agreed(map(standing, own), "monster")
