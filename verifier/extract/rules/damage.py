"""Hearts that the player loses."""

import re

from verifier.extract.attempts import Unsure
from verifier.extract.lexicon import objects_in
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.rules.changes import change_measures, first_change
from verifier.extract.staging import in_arena
from verifier.pages.quantities import Quantity

_VERBS = r"loses?|losing|costs?|costing|takes?|taking|deals?|does"
_LOSES = rf"(?:\b(?:{_VERBS})(?: him| the player)?|\b(?:bit|hurt|hit)\w*(?: him| the player)? for|^Damage \|) "
_BY_TOUCH = r"(?i)\b(?:bit(?:e|es|ing)|touch\w*|contact)\b"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    code, life = reading.code, reading.variables.life
    sites = [site for site in reading.cited(quantity) if life and code.writes(site, life, ["-="])]
    hurts_monsters = any(code.writes(site, reading.variables.health, ["-="]) for site in reading.cited(quantity))
    plain = not quantity.unit and quantity.followed(r" damage\b") and sites and not hurts_monsters
    if not life or not (quantity.unit == "hearts" or plain):
        return None
    opens = quantity.preceded(r"^|\| ") and "damage" in (quantity.column or reading.sentence.context).lower()
    if quantity.ranged or not (quantity.stat or opens or quantity.preceded(_LOSES)):
        raise Unsure("the words do not say that it is what one blow takes")
    if sites:
        return agreed((first_change(reading, site, life, "takes from") for site in sites), "blow")
    if reading.cited(quantity) or not re.search(_BY_TOUCH, reading.text):
        raise Unsure(f"nothing that it cites takes from {life}")
    owners = reading.owners(quantity, reading.variables.health)
    around = [*reading.between(0, quantity.start), *reading.between(quantity.end, quantity.phrase[1])]
    if {*objects_in(around)} - {*owners, *reading.subjects}:
        raise Unsure("the words name something else that may do the harm")
    return agreed((_touched(reading, name) for name in owners), "monster")


def _touched(reading: Reading, name: str) -> Proposal:
    life, vocabulary = reading.variables.life, reading.vocabulary
    measures = change_measures(life, life, f"write({life})")
    found = reading.trials.first([in_arena(vocabulary, name, vocabulary.scenes.touch)], measures)
    if found is None or found.values["writes"] != 1:
        raise Unsure(f"touching {name} did not give one plain blow")
    measure = {"amount": measures["amount"]}
    return Proposal(f"what touching {name} takes from {life}", found.staging, measure, "amount", found.values["amount"])
