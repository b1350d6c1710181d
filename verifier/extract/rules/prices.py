"""What a ware costs, by level: the player buys one in a generated shop."""

import re

from verifier.extract.attempts import Unsure
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.staging import Staging, given_for
from verifier.pages import read_values
from verifier.pages.quantities import Quantity

SHOPS = 150
_PRICE = re.compile(r"(?i)\b(?:costs?|prices?|sells? it|sold for|for sale)\b")
_NTH_LEVEL = re.compile(r"(?i)\w+ level")


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    vocabulary, variables = reading.vocabulary, reading.variables
    if quantity.unit != "money" or not (vocabulary.sold_in and variables.price and variables.money):
        return None
    said = f"{quantity.column or reading.sentence.context} {quantity.before}".rpartition(" worth ")[2]
    by_level = _NTH_LEVEL.fullmatch(quantity.column) and any(
        reading.code.starts_with(name, variables.price) for name in reading.subjects
    )
    if not (_PRICE.search(quantity.stat.label) if quantity.stat else _PRICE.search(said) or by_level):
        return None
    if quantity.ranged or quantity.followed(r" (?:more|less|in all|together)\b"):
        raise Unsure("it may be a sum or a difference")
    owners, (level, uses) = reading.owners(quantity, variables.price), _level(reading, quantity)
    given = given_for(vocabulary, [vocabulary.sold_in], level)
    if given is None:
        raise Unsure(f"level {level} has no shop to buy it in")
    measure = {"paid": f"-change({variables.money})"}

    def bought(name: str) -> Proposal:
        steps = [{"do": f"kind = {name}"}, {"play": vocabulary.scenes.buy}]
        found = reading.trials.first([Staging(vocabulary.scenes.level, given, steps=steps, tries=SHOPS)], measure)
        if found is None or found.number("paid") <= 0:
            raise Unsure(f"no shop that was generated on level {given.get('level')} sold {name}")
        about = f"what the player pays for {name} on level {given.get('level')}"
        return Proposal(about, found.staging, measure, "paid", found.values["paid"], uses=uses)

    return agreed(map(bought, owners), "ware")


def _level(reading: Reading, quantity: Quantity) -> tuple[int | None, tuple[int, ...]]:
    """The level, or None for the first that has shops; and the value that names it."""
    sentence, at = reading.sentence, quantity.at[0] + 1
    if at < len(sentence.values) and re.fullmatch(
        r" (?:on|at) level ", reading.text[quantity.end : sentence.values[at].start]
    ):
        return _whole(sentence.values[at].value), (at,)
    area = reading.areas(filter(None, [reading.code.lexicon.named(reading.text.partition("|")[0])]))
    if area and _NTH_LEVEL.fullmatch(quantity.column) and (nth := read_values(quantity.column)):
        return min(reading.vocabulary.settings[area[0]].levels) + _whole(nth[0].value) - 1, ()
    if quantity.value.stat_at.isdecimal():
        return int(quantity.value.stat_at), ()
    plain = reading.cites_only(quantity, reading.variables.price) and not reading.says("levels?")
    if (
        quantity.stat
        or (plain and not reading.hints.areas)
        or quantity.preceded(r"base price(?: is| of|,)? |^Price \| |\bfrom ")
    ):
        return None, ()
    raise Unsure("the words do not say on which level")


def _whole(value: float | str) -> int:
    if isinstance(value, str) or value % 1:
        raise Unsure("the words do not say on which level")
    return int(value)
