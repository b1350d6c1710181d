"""The choices of a fact's parameters that some words name."""

from collections.abc import Sequence
from dataclasses import dataclass

from verifier.claims.facts.fact import Fact
from verifier.extract.citation.parts import Figure, Part
from verifier.extract.citation.wording import CitationWords, stem

_EACH = {"any", "every", "all", "each"}


@dataclass(frozen=True, slots=True)
class Named:
    """`each` is the name of a set, if the words speak of all of it. `figure` is the value that names the choice."""

    choices: frozenset[str]
    each: str = ""
    figure: Figure | None = None


def named_choices(
    fact: Fact, thing: str, parts: Sequence[Part], value: Figure, wording: CitationWords
) -> dict[str, Named]:
    """For each parameter, what the first of the parts to name any of its choices names."""
    found = {}
    for parameter in fact.choices:
        for part in parts:
            if named := _by_number(fact, parameter, part, value) or _by_words(fact, parameter, thing, part, wording):
                found[parameter] = named
                break
    return found


def _by_number(fact: Fact, parameter: str, part: Part, value: Figure) -> Named | None:
    """As in "on level 5" and "a fall of 9 tiles"."""
    for figure in part.figures:
        quantity = figure.quantity
        beside = quantity.preceded(f"{parameter} ") or (figure.unit and stem(figure.unit) == stem(parameter))
        if figure is not value and beside and quantity.exact and len(quantity.at) == 1 and not quantity.limit:
            return Named(frozenset({f"{quantity.value.value:g}"}), figure=figure)
    return None


def _by_words(fact: Fact, parameter: str, thing: str, part: Part, wording: CitationWords) -> Named | None:
    """The longest name wins, and a choice wins over a set."""
    stems, sets = {term.stem for term in part.terms}, fact.spec.parameters[parameter].sets
    mentioned = {mention.thing for mention in part.mentions} - {thing}
    if stems & wording.of(_EACH):
        stems.add("any")
    ranks = {}
    for word in (*fact.choices[parameter], *sets):
        needed = wording.stems(word)
        if word in mentioned or (
            word != thing and needed <= stems and (word in sets or word not in fact.things.by_slug or len(needed) == 1)
        ):
            ranks[word] = len(needed), word not in sets
    best = [word for word, rank in ranks.items() if rank == max(ranks.values())]
    if not best:
        return None
    each = best[0] if len(best) == 1 and best[0] in sets and "any" in wording.stems(best[0]) else ""
    return Named(frozenset(fact.meant(parameter, best)), each)
