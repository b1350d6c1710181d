"""The steps from the setting of an alarm to what it brings about. That is not always the number that it is set to."""

import re
from collections.abc import Iterator

from engine import syntax
from verifier.extract.attempts import Unsure, happened
from verifier.extract.code import alarm_set, assignment, literal
from verifier.extract.lexicon import objects_in, words_of
from verifier.extract.reading import Proposal, Reading, agreed, first_sure
from verifier.extract.rules.messages import text_of
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

STEM = 5
_LEVEL_START = r" after (?:the|a) level (?:starts|loads|begins)"
_ABOUT_MESSAGES = "messages?|says"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit not in ("steps", "seconds"):
        return None
    cited = reading.cited(quantity)
    worded = quantity.followed(r" (?:later|after|apart)\b") or quantity.preceded(r"\b(?:after|set to) ")
    if not (any(alarm_set(site) is not None for site in cited) if quantity.stat else worded):
        return None
    setters = list(dict.fromkeys(_setters(reading, quantity)))
    if not setters:
        raise Unsure("no alarm in the cited lines fits the words")
    if quantity.ranged or None in map(_time_set, setters):
        raise Unsure("its alarm is not set to one fixed time")
    if reading.says(_ABOUT_MESSAGES) and quantity.followed(" after ") and not quantity.followed(_LEVEL_START):
        raise Unsure("it may count from an earlier message than the one that sets the alarm")
    proposals, reasons = [], []
    for setter in setters:
        try:
            proposals.append(_timed(reading, quantity, setter))
        except Unsure as unsure:
            reasons.append(unsure)
    # An alarm that could not be staged might have been the one that is meant, unless it is set to the same time.
    if reasons and (not proposals or len({*map(_time_set, setters)}) > 1):
        raise reasons[0]
    return agreed(proposals, "alarm")


def _time_set(setter: Site) -> float | None:
    node = assignment(setter)
    return literal(node.value) if node else None


def _setters(reading: Reading, quantity: Quantity) -> Iterator[Site]:
    code, cited = reading.code, reading.cited(quantity)
    sets = [site for site in cited if alarm_set(site) is not None]
    of_events = [setter for path in dict.fromkeys(site.path for site in cited) for setter in code.setters(path)]
    if quantity.followed(_LEVEL_START):
        yield from (site for site in [*sets, *of_events] if site.path in code.generating)
    elif cited:
        yield from (site for site in sets or of_events if site.path not in code.generating or quantity.stat)
    elif reading.says("drops|appears|comes(?! to)"):
        makers = {site.path for site in reading.borrowed(quantity) if code.made(site) in reading.subjects}
        yield from (setter for path in sorted(makers) for setter in code.setters(path))


def _timed(reading: Reading, quantity: Quantity, setter: Site) -> Proposal:
    code = reading.code
    holders = code.holders(setter) or reading.subjects or [quantity.stat.object if quantity.stat else ""]
    holders = [name for held in holders for name in reading.subjects if name in code.index.family(held)] or holders
    paths = dict.fromkeys(filter(None, (code.event(name, f"alarm_{alarm_set(setter)}") for name in holders)))
    effects = [site for path in paths for site in _effects(reading, quantity, path)]
    if not effects:
        raise Unsure(f"the words name nothing that the alarm set at {setter} brings about")

    def until(effect: Site) -> Proposal:
        start, end = code.effect(setter), code.effect(effect)
        measure, also = {"waited": f"steps({start}, {end})"}, {}
        if text_of(code, effect) and (at := _ordinal(reading, quantity)) is not None:
            measure["turn"] = f'1 + count(before(write({reading.variables.message[0]}, it != ""), {end}))'
            also = {at: "turn"}
        # An alarm that is set again before it goes off would be timed from the wrong moment.
        once = {"sets": f"count(before({start}, {end}))"}
        found = reading.reach(effect, measure | once, lambda values: happened(values) and values["sets"] == 1, setter)
        if quantity.preceded("set to ") and found.values["waited"] != _time_set(setter):
            raise Unsure(f"the alarm goes off after {found.number('waited'):g} steps, which is not what it is set to")
        about = f"the steps from the alarm's setting at {setter} to {effect}"
        return Proposal(about, found.staging, measure, "waited", found.values["waited"], also=also)

    return first_sure(until, effects)


def _effects(reading: Reading, quantity: Quantity, path: str) -> list[Site]:
    """The statements of an alarm's event that the words are about: the cited ones, if any are."""
    code, cited = reading.code, reading.cited(quantity)
    sites = [site for site in code.index.sites(path) if isinstance(site.node, syntax.Assign | syntax.Run)]
    things = {*objects_in(reading.mentions), *reading.subjects}
    named = [site for site in sites if code.made(site) in things or _stem_said(reading, site)]
    if reading.says(_ABOUT_MESSAGES):
        named = [site for site in sites if text_of(code, site)] or named
    if not named and (quantity.stat or quantity.preceded("set to ")):
        named = sites[:1]
    if not named and any(site in cited for site in sites) and all(alarm_set(site) is None for site in sites):
        named = sites[:1]
    return [site for site in named if site in cited] or named


def _stem_said(reading: Reading, site: Site) -> bool:
    """Whether a word of the sentence starts like the name of what is set or made, as "explodes" and "explosion" do."""
    node = assignment(site)
    words = words_of(reading.code.made(site) or (node.target.name if node else ""))
    return any(reading.says(rf"{word[:STEM]}\w*") for word in words if len(word) > STEM)


def _ordinal(reading: Reading, quantity: Quantity) -> int | None:
    """The "second" of "the second message comes so much later"."""
    for other in reading.quantities:
        joint = reading.text[other.end : quantity.start]
        if other.unit == "ordinal" and re.fullmatch(r" message (?:comes|shows|follows|appears) (?:about )?", joint):
            return other.at[0]
    return None
