"""How long a state lasts that a counter keeps, as in "invincible for 30 steps"."""

import re
from dataclasses import replace

from engine import syntax
from verifier.extract.attempts import Unsure
from verifier.extract.code import assignment, literal
from verifier.extract.lexicon import words_of
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.staging import WAIT_FOR_ALARM
from verifier.language.gml import bare
from verifier.language.index import GLOBAL, Site
from verifier.pages.quantities import Quantity

_COUNTER_WORDS = {"timer", "counter", "count", "time"}


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit not in ("steps", "seconds"):
        return None
    if not (quantity.stat or quantity.preceded(r"\bfor ")):
        raise Unsure("the words do not say what it is the time from, or to")
    sites = [site for site in reading.cited(quantity) or reading.borrowed(quantity) if _sets_counter(reading, site)]
    if not quantity.stat:
        lead = " ".join(re.sub(r"\b(?:him|her|it|the player)\b", "", quantity.before.lower()).split()[-2:])
        places = {site: _last_named(site, lead) for site in sites}
        sites = [site for site in sites if places[site] == max(places.values()) >= 0]
    return agreed((_lasting(reading, quantity, site) for site in sites), "counter")


def _sets_counter(reading: Reading, site: Site) -> bool:
    node = assignment(site)
    timed = node and node.op == "=" and ((literal(node.value) or 0) > 1 or reading.code.rolls_in(site))
    return bool(timed and node and not node.target.indices)


def _last_named(site: Site, words: str) -> int:
    node = assignment(site)
    stems = (
        [word for word in words_of(node.target.name) if word not in _COUNTER_WORDS and len(word) > 3] if node else []
    )
    return max((found.start() for stem in stems for found in re.finditer(rf"\b{stem}", words)), default=-1)


def _lasting(reading: Reading, quantity: Quantity, site: Site) -> Proposal:
    code, node = reading.code, assignment(site)
    assert node
    event = code.effect(site)
    found = reading.reach(site, {} if bare(node.target.base) == GLOBAL else {"holder": f"first({event}, name(id))"})
    variable = f"{found.values.get('holder', GLOBAL)}.{node.target.name}"
    spent = f"after(write({variable}, it <= 0), {event})"
    ticks = f"before(after(write({variable}), {event}), {spent})"
    measure = {"lasted": f"steps({event}, {spent})"}
    staging = replace(found.staging, wait=found.staging.wait + WAIT_FOR_ALARM)
    timed = reading.trials.first([staging], measure | {"writes": f"count({ticks})", "by": f"sites({spent})"})
    # The first write that is counted is the one that sets the counter, and the last, which ends it, is left out.
    if timed is None or timed.values["writes"] not in (timed.values["lasted"], timed.number("lasted") - 1):
        raise Unsure(f"{variable} does not run down on every step, so the words could mean two different times")
    for ticker in code.index.writers(code.index.ref(node.target, site.me)):
        guard = ticker.guards[-1].node if ticker.guards else None
        if str(ticker) in str(timed.values["by"]).split(", ") and isinstance(guard, syntax.If) and guard.otherwise:
            raise Unsure(f"{variable} runs out a step before {ticker} acts on it, so the words could mean either time")
    about = f"the steps for which {variable} runs, from {site}"
    return Proposal(about, staging, measure, "lasted", timed.values["lasted"], rolled=code.rolls_in(site))
