"""How many of a supply the player starts with, can hold, or gains from something."""

import re

from engine import syntax
from verifier.extract.attempts import Unsure
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.rules.changes import first_change
from verifier.extract.staging import Staging
from verifier.language.gml import expression
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

PLENTY = 1_000_000
_GAINS = r"\b(?:adds?|gives?(?: him| the player)?|holds?|gains?|gets?|restores?|up by) (?:its )?"
_STARTS = r"\b(?:starts?|begins?) (?:(?:a|the|each|every) (?:new )?(?:game|run) )?with (?:[\w-]+ \w+(?:,|,? and) )*"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    code, stocks = reading.code, reading.vocabulary.stocks
    if quantity.unit not in ("", "hearts") or quantity.ranged:
        return None
    words = reading.text[quantity.value.end :].lower()
    named = next((stocks[noun] for noun in stocks if re.match(rf"(?: more)? {re.escape(noun)}(?:e?s)?\b", words)), "")
    starts = quantity.stat and re.search(r"(?i)\bstart", quantity.stat.label)
    for stock in [named] if named else stocks.values() if quantity.stat else ():
        given = [site for site in reading.cited(quantity) if code.writes(site, stock, ["="])]
        if (starts and given) or (quantity.preceded(_STARTS) and reading.says("game|run|player")):
            if reading.hints.specials or reading.says("custom|tutorial|room|level"):
                raise Unsure("it may be about another start than a new game's")
            start = Staging(reading.vocabulary.scenes.level, {"level": 1})
            return Proposal(f"{stock} on the first level", start, {"carried": stock}, "carried")
        if quantity.stat and given and (most := _most(reading, stock, given[0])):
            return most
        sites = [site for site in reading.cited(quantity) if code.writes(site, stock, ["+="])]
        if sites and (quantity.stat or quantity.preceded(_GAINS) or quantity.followed(" more ")):
            return agreed((first_change(reading, site, stock, "adds to") for site in sites), "gain")
    return None


def _most(reading: Reading, stock: str, site: Site) -> Proposal | None:
    """What a stock is cut back to, when the player is given far too many."""
    tests = [one.test for one in reading.code.conditions(site) if one.truth]
    if not any(isinstance(test, syntax.Binary) and test.op == ">" and test.left == expression(stock) for test in tests):
        return None
    staging = Staging(reading.vocabulary.scenes.arena, {}, steps=[{"do": f"{stock} = {PLENTY}"}, "start"], wait=2)
    measure = {"left": f"last(write({stock}))"}
    found = reading.trials.first([staging], measure)
    return Proposal(f"the most that {stock} can be", staging, measure, "left") if found else None
