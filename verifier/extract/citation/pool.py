"""The results that a clause may be about: those that its lines carry, for the things that it names."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from verifier.claims.facts.fact import FactCall
from verifier.claims.facts.index import FactIndex, Line, ResultName, is_current
from verifier.pages.model import Citation

Pool = dict[ResultName, frozenset[Line]]
"""For each result, the cited lines that carry it. One with no recording has none."""


def pool_of(index: FactIndex, citations: Sequence[Citation], things: Collection[str]) -> Pool:
    """With no things, the results of any. A fact with no recording may be carried by any lines."""
    facts, pool = index.library.facts, Pool()
    for name, lines in index.carried_by(citations).items():
        fact = facts.named(name.call.fact)
        if (not things or name.call.thing in things or len(fact.subjects) == 1) and is_current(fact, name):
            pool[name] = frozenset(lines)
    return pool | dict.fromkeys(_unrecorded(index, things), frozenset())


def _unrecorded(index: FactIndex, things: Collection[str]) -> Iterator[ResultName]:
    facts = index.library.facts
    for fact in (facts.named(name) for name in facts.names if name not in index.recorded):
        for thing in fact.subjects:
            for choices in product(*fact.choices.values()) if thing in things or len(fact.subjects) == 1 else ():
                call = FactCall(fact.name, thing, tuple(zip(fact.choices, choices, strict=True)))
                yield from (ResultName(call, result) for result in fact.spec.results)
