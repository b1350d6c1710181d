"""Applies the rules to one sentence, and turns what they propose into claims."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from verifier.extract.attempts import Unsure
from verifier.extract.entries import slot_name
from verifier.extract.reading import Proposal, Reading
from verifier.extract.rules import RULES
from verifier.extract.slips import elsewhere
from verifier.pages.quantities import Quantity

_IMAGINED = r"would|commented|unused|was meant|were meant"
_OF_A_CLIP = r"clips?|replays?"


@dataclass(slots=True)
class Draft:
    """A sentence's claims, without their ids, by the rule that made each; and why other values have none.

    Values are known by their index. It holds only JSON values, so that it can be cached.
    """

    claims: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    slots: list[int] = field(default_factory=list)
    missing: list[tuple[int, str]] = field(default_factory=list)


def draft(reading: Reading) -> Draft:
    proposals: dict[Quantity, tuple[str, Proposal]] = {}
    reasons: dict[Quantity, str] = {}
    for quantity in reading.quantities:
        reading.trials.next_value()
        try:
            proposals[quantity] = _proposed(reading, quantity)
        except Unsure as unsure:
            reasons[quantity] = str(unsure) + elsewhere(reading, quantity)
    for quantity in list(_rivals(proposals)):
        del proposals[quantity]
        reasons[quantity] = "another value of the sentence fits the same measurement"
    result, used = Draft(), set[int]()
    for quantity, (rule, proposal) in proposals.items():
        expect = list(_expectations(reading, quantity, proposal))
        rolls = {"rolls": [roll.events for roll in proposal.rolled]} if proposal.rolled else {}
        about = proposal.about + elsewhere(reading, quantity)
        keys = {"about": about, **proposal.staging.keys(), **proposal.keys, **rolls, "measure": proposal.measure}
        result.claims.append((rule, keys | {"expect": expect}))
        result.slots += [*quantity.at, *(quantity.restatement.at if quantity.restatement else ()), *proposal.also]
        used.update(proposal.uses)
    for quantity, reason in reasons.items():
        if quantity.at[0] not in (*result.slots, *used):
            result.missing.append((quantity.at[0], f"{quantity.text}: {reason}"))
    return result


def _proposed(reading: Reading, quantity: Quantity) -> tuple[str, Proposal]:
    if reading.says(_IMAGINED):
        raise Unsure("the sentence may be about something that does not happen")
    if not quantity.stat and (reading.sentence.kind in ("caption", "picture") or reading.says(_OF_A_CLIP)):
        raise Unsure("the sentence is about one clip or replay")
    if not quantity.exact:
        raise Unsure("it is not written as one exact number")
    if quantity.limit and not quantity.stat:
        raise Unsure("the words make it a bound or a comparison")
    if quantity.rough and quantity.unit != "seconds":
        raise Unsure("it is given roughly")
    for name, rule in RULES.items():
        if proposal := rule(reading, quantity):
            if any(not other.exact for other in reading.quantities if {*other.at} & {*proposal.also, *proposal.uses}):
                raise Unsure("a value that it depends on is not written as one exact number")
            if quantity.ranged != bool(proposal.rolled or proposal.ends):
                raise Unsure("only one of the page and the code gives a range")
            return name, proposal
    raise Unsure("no rule knows what it counts")


def _rivals(proposals: dict[Quantity, tuple[str, Proposal]]) -> Iterator[Quantity]:
    """Of two values that were matched to one measurement, one was misread, unless it is a Stat."""
    for quantity, (_, proposal) in proposals.items():
        same = [other for _, other in proposals.values() if other.about == proposal.about]
        if len(same) > 1 and not quantity.stat and sum(other.observed == proposal.observed for other in same) > 1:
            yield quantity


def _expectations(reading: Reading, quantity: Quantity, proposal: Proposal) -> Iterator[str]:
    observed = proposal.observed
    ends = proposal.ends or (f"least({observed})", f"most({observed})") if quantity.ranged else (observed,)
    if quantity.share:
        yield f"{observed} == {slot_name(quantity.at[0])} / {slot_name(quantity.at[1])}"
        return
    rate = reading.steps_per_second
    for said in filter(None, (quantity, quantity.restatement)):
        for at, end in zip(said.at, ends, strict=True):
            # Seconds are compared as exactly as the page gives them, and to a tenth unless it says "about".
            places = max(len(reading.sentence.values[at].text.partition(".")[2]), not said.rough)
            forms = {"seconds": f"rounded({end} / {rate}, {places:d})", "per-second": f"{end} * {rate}"}
            yield f"{forms.get(said.unit, end)} == {slot_name(at)}"
    yield from (f"{end} == {slot_name(at)}" for at, end in proposal.also.items())
