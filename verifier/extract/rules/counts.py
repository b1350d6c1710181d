"""How many of a thing an event leaves, as in "gives three Pearls"."""

import re
from collections import defaultdict
from dataclasses import replace

from engine import syntax
from verifier.extract.attempts import Unsure
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

SEEDS = 8
_VERBS = r"gives?|drops?|dropping|leaves?|leaving|into|makes?|fires?|releases?|spawns?|spills?|(?:throws?|lets?) out"
_LEAVES = rf"(?:\b(?:{_VERBS})|\|) (?:[^,;|]+(?:,|,? and) )*"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    code = reading.code
    named = [mention for mention in reading.mentions if mention.start == quantity.end + 1 and mention.objects]
    loops = [site for site in reading.cited(quantity) if quantity.stat and isinstance(site.node, syntax.Repeat)]
    if quantity.unit or not (loops or (named and quantity.preceded(_LEAVES))):
        return None
    sites = [site for loop in loops for site in code.index.sites(loop.path) if loop in site.guards]
    sites = [site for site in sites or reading.cited(quantity) if code.made(site)]
    sites = [site for site in sites if not named or code.made(site) in named[0].objects]
    if not sites or any(site.path in code.generating for site in sites):
        raise Unsure("it counts nothing that one event in the cited lines makes")
    if re.search(r"(?i)\b(?:all|both|whole|together)\b", quantity.before) or quantity.share:
        raise Unsure("it may count what several things leave")
    branches = defaultdict(list)
    for site in sites:
        branches[site.path, *(one for one in code.conditions(site) if not code.roll_tested(one))].append(site)
    return agreed((_counted(reading, branch) for branch in branches.values()), "case")


def _counted(reading: Reading, sites: list[Site]) -> Proposal:
    code = reading.code
    loops = [guard for guard in sites[0].guards if isinstance(guard.node, syntax.Repeat | syntax.For)]
    rolled = [roll for loop in loops for roll in code.rolls_in(loop)]
    measure = {"made": " + ".join(f"count({code.effect(site)})" for site in dict.fromkeys(sites))}
    # Rolls that all of it waits on stay won. The others fall as they may, so a count that depends on them varies.
    shared = [
        one for one in code.conditions(sites[0]) if not one.early and all(one in code.conditions(s) for s in sites)
    ]
    shared = [one for one in shared if not {*loops} & {*one.site.guards}]
    won = [{"force": roll.forced, "to": sides[0]} for roll, sides in code.sides_wanted(shared).items() if sides]
    staging = replace(reading.reach(sites[0], {}).until("when", 10), setup=won)
    fixed = [*won, *({"force": roll.events, "to": roll.sides[0]} for roll in rolled if roll.sides)]
    runs = [reading.trials.play(replace(staging, seed=seed, setup=fixed), measure) for seed in range(SEEDS)]
    if len({values and values["made"] for values in runs}) > 1 or not (runs[0] and runs[0]["made"]):
        raise Unsure("the count differs from one run to another")
    about = f"how many of {', '.join(dict.fromkeys(map(code.made, sites)))} come from {sites[0].path}"
    return Proposal(about, staging, measure, "made", (runs[0]["made"], [roll.sides for roll in rolled]), rolled=rolled)
