"""What a treasure pays, by area: the player takes one, and his money is watched."""

import re

from verifier.extract.attempts import Unsure
from verifier.extract.lexicon import Mention
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.staging import in_arena
from verifier.pages.quantities import Quantity

_WORTH = re.compile(r"(?i)\b(?:worth|values?)\b|\bpays(?: him)? $")


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit != "money" or not (reading.variables.money and reading.variables.worth):
        return None
    said = f"{quantity.column or reading.sentence.context} {quantity.before}"
    if not _WORTH.search(quantity.stat.label if quantity.stat else said) or quantity.ranged:
        raise Unsure("the words do not say that it is what one thing is worth, or costs")
    if quantity.followed(r" (?:more|less|in all|together|for (?:all|both))\b") or reading.says("together|total"):
        raise Unsure("it may be a sum or a difference")
    owners, area = reading.owners(quantity, reading.variables.worth), _area(reading, quantity)
    return agreed((_taken(reading, name, area) for name in owners), "treasure")


def _area(reading: Reading, quantity: Quantity) -> str:
    areas = [name for name, setting in reading.vocabulary.settings.items() if setting.area]
    after = reading.between(quantity.end, quantity.phrase[1])[:1]
    if reading.areas(after) and re.fullmatch(r" in (?:the )?", reading.text[quantity.end : after[0].start]):
        return after[0].setting
    labels: list[Mention | None] = []
    if reading.sentence.kind == "row":
        labels += (reading.code.lexicon.named(text) for text in (reading.text.partition("|")[0], quantity.column))
    if quantity.stat and quantity.stat.row:
        labels.append(reading.code.lexicon.named(quantity.stat.row))
    if named := reading.areas(filter(None, labels)):
        return named[0]
    base = quantity.preceded(r"base value(?: is| of|,)? |^Value \| ") or (quantity.stat and not quantity.value.stat_at)
    if base or not areas or (reading.cites_only(quantity, reading.variables.worth) and not reading.hints.areas):
        return "".join(areas[:1])
    if len(reading.hints.areas) == 1 and not quantity.preceded(r"\bof |\bfrom |\bto "):
        return reading.hints.areas[0]
    raise Unsure("the words do not say in which area")


def _taken(reading: Reading, name: str, area: str) -> Proposal:
    measure = {"paid": f"change({reading.variables.money})"}
    ways = (in_arena(reading.vocabulary, name, how, [area] * bool(area)) for how in reading.vocabulary.scenes.take)
    trial = measure | {"taken": f"count(destroy({name}))"}
    found = reading.trials.first(ways, trial, lambda values: values["taken"] == 1 and values["paid"] != 0)
    if found is None:
        raise Unsure(f"no way of taking {name} paid anything")
    about = f"what the player gets for {name}" + f" in {area}" * bool(area)
    return Proposal(about, found.staging, measure, "paid", found.values["paid"])
