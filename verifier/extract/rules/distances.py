"""The range within which a thing notices the player. It is found by search, not tried where the page puts it."""

from collections.abc import Iterator
from dataclasses import replace

from engine import syntax
from verifier.extract.attempts import Unsure
from verifier.extract.code import Condition, literal
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.staging import in_arena
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

NEAREST, FARTHEST = 24, 400
_DISTANCES = ("distance_to_object", "distance_to_point", "point_distance")


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit != "pixels":
        return None
    if quantity.ranged or not (quantity.stat or quantity.preceded(r"\bwithin ")):
        raise Unsure('only a range, as in "within so many pixels", can be searched for')
    tests = {(test.site, test.test): (test, effect) for test, effect in reversed(list(_ranges(reading, quantity)))}
    if len({test for _, test in tests}) > 1:
        raise Unsure("the cited lines test more than one distance")
    return agreed((_searched(reading, *pair) for pair in tests.values()), "test of a distance")


def _ranges(reading: Reading, quantity: Quantity) -> Iterator[tuple[Condition, Site]]:
    """Each cited test that a distance is under a number, with the statements that it guards."""
    code = reading.code
    for guard in (site for site in reading.cited(quantity) if isinstance(site.node, syntax.If)):
        assert isinstance(guard.node, syntax.If)
        for test in syntax.walk(guard.node.test):
            if isinstance(test, syntax.Binary) and test.op in ("<", "<=") and literal(test.right) is not None:
                source = code.source_of(test.left, guard)[0]
                inside = {id(node) for node in syntax.walk(guard.node.then)}
                effects = (site for site in code.index.sites(guard.path) if id(site.node) in inside)
                if isinstance(source, syntax.Call) and source.name in _DISTANCES:
                    yield from ((Condition(test, True, guard), effect) for effect in effects)


def _searched(reading: Reading, condition: Condition, effect: Site) -> Proposal:
    code, vocabulary, test, site = reading.code, reading.vocabulary, condition.test, condition.site
    assert isinstance(test, syntax.Binary)
    kinds = [name for name in reading.subjects if site.me and name in code.index.family(site.me)] or [site.me]
    looks = f'line("{site}")'
    measure = {
        "noticed": f"count(before({code.effect(effect)}, after(frames(), {looks})))",
        "distance": f"first({looks}, {code.text(site, test.left)})",
    }
    search = {"for": "gap", "from": NEAREST, "to": FARTHEST, "until": "noticed == 0"}
    beyond = {"beyond": f"first({looks}, not ({code.text(site, test)}))"}
    for action in vocabulary.scenes.near if site.me else ():
        staging = replace(in_arena(vocabulary, kinds[0], action), wait=4)
        values = reading.trials.play(staging, measure | beyond, search=search)
        # The search must have stopped at this test, on a whole pixel, and not at the view's edge or another test.
        if values and values["beyond"] == 1 and values["gap"] != NEAREST and float(values["distance"]).is_integer():
            observed = "distance" if test.op == "<" else "distance - 1"
            about = f"the distance at which {kinds[0]} stops noticing the player, at {site}"
            return Proposal(about, staging, measure, observed, values["distance"], keys={"search": search})
    raise Unsure(f"no staging that was tried found the edge of the range at {site}")
