"""Puts first the plays that are cheap and likely to notice a change, since an audit stops at the first that does."""

import re
from collections import Counter
from collections.abc import Sequence

from verifier.language.observation import lines_within
from verifier.pages.model import Citation
from verifier.pipeline.audit.mutants import Mutant
from verifier.pipeline.audit.trying import AuditedClaim

# How many times less likely a change is to be noticed than one on a line that the claim measures.
_CARRYING = 2
_ONLY_RUN = 8
_LOADING = 300
"""What loading a changed game costs, in frames."""


def measured_lines(claim: AuditedClaim, citation: Citation) -> set[int]:
    """The cited lines that made its events, or that a measure or a roll names singly."""
    places = [moment.at for row in claim.observation.rows for found in row.moments.values() for moment in found]
    texts = " ".join([*claim.experiment.measures.values(), *claim.experiment.rolls, *filter(None, places)])
    named = map(int, re.findall(rf"{re.escape(citation.target)}:(\d+)(?![-\d])", texts))
    return {line for line in named if citation.first <= line <= citation.last}


def carrying_lines(claim: AuditedClaim, citation: Citation) -> set[int]:
    return set(lines_within(claim.observation.carriers.get(citation.target, ""), citation.first, citation.last))


def cheapest_first(
    citation: Citation, mutants: Sequence[Mutant], claims: Sequence[AuditedClaim]
) -> list[tuple[int, int]]:
    """The places of each mutant and each claim that may reach it. Each further mutant of a claim counts as dearer."""
    scores: dict[tuple[int, int], float] = {}
    for number, claim in enumerate(claims):
        weights = dict.fromkeys(carrying_lines(claim, citation), _CARRYING)
        weights |= dict.fromkeys(measured_lines(claim, citation), 1)
        own = {
            place: weights.get(mutant.line, _ONLY_RUN)
            for place, mutant in enumerate(mutants)
            if claim.may_reach(citation, mutant.reach)
        }
        cost, turns = _cost(claim) + _LOADING, Counter[int]()
        for place, weight in own.items():
            turns[weight] += 1
            scores[place, number] = cost * weight * turns[weight]
    return sorted(scores, key=scores.__getitem__)


def _cost(claim: AuditedClaim) -> float:
    """Roughly the frames until a change is noticed, which is mostly in the first case."""
    rows = [row for row in claim.observation.rows if row.case == claim.observation.rows[0].case]
    frames = sum(row.runs * (row.frame + 30) for row in rows)
    return frames * (8 if claim.experiment.search else 1) * (2 if claim.replay_window else 1)
