"""Claims for the stats page: each stat is compared with the result that the facts' `stats` tables name for it."""

import re
from collections.abc import Mapping, Sequence

from engine import InputError
from verifier.claims.binding import Binding
from verifier.claims.claim import Claim, Entry
from verifier.claims.facts.amounts import Amount, slot_name
from verifier.claims.facts.library import FactLibrary
from verifier.claims.facts.statement import Setting, claims_of, parse_statement
from verifier.claims.schema import ClaimSpec, SentenceSpec
from verifier.extract.phrases.stats import measured_by
from verifier.pages.model import Citation, Page, Sentence
from verifier.pages.quantities import stat_unit


def stat_bindings(page: Page, facts: FactLibrary, sources: Mapping[str, str] | None) -> list[Binding]:
    """`sources` are the game's files, if it is at hand."""
    cited = {note.number: note.citation for note in page.footnotes}
    bindings = []
    for index, sentence in enumerate(page.sentences):
        citation = cited[sentence.clauses[0].notes[0]]
        row = sentence.values[0].stat_at if sentence.values else ""
        name = "-".join(filter(None, [citation.stat.replace(".", "-"), row]))
        try:
            claims = _claims(sentence, citation, name, facts)
        except InputError as error:
            claims = [_unchecked(name, f"it was not measured in play: {error.problems[0]}")]
        if sources and len(sentence.values) == 1 and not row and not _is_written(sentence, citation, sources):
            claims.append(_unchecked(f"{name}-line", "the lines that it cites do not hold this number"))
        slots = {slot_name(at): value for at, value in enumerate(sentence.values) if any(c.slots for c in claims)}
        spec = SentenceSpec.model_construct(slots={slot: value.text for slot, value in slots.items()})
        bindings.append(Binding(Entry(spec, "", tuple(claims)), index, slots))
    return bindings


def _claims(sentence: Sentence, citation: Citation, name: str, facts: FactLibrary) -> list[Claim]:
    if not sentence.values:
        raise InputError("it has no number to compare")
    value = sentence.values[0]
    reference = measured_by(facts, citation.stat, value.stat_at)
    if not reference:
        raise InputError("no fact's `stats` table names it")
    unit, counted = ("odds", "") if value.kind == "odds" else stat_unit(sentence.context)
    amount = Amount(tuple(map(slot_name, range(len(sentence.values)))), unit, zero=value.value == 0)
    setting = Setting(facts.things.by_slug.get(citation.stat.partition(".")[0]), [amount], 0, "phrase")
    statement = parse_statement(reference)
    result = facts.named(statement.fact).spec.results.get(statement.results[0])
    # A chance with no unit is the N of "1 in N".
    expected = "1 / $1" if result and result.unit == "odds" and not sentence.context else "$1"
    claims = claims_of(f"{reference} == {expected}", name, setting, facts)
    if counted and not _speaks_of(claims, counted):
        raise InputError(f"the result that measures it does not count {sentence.context}")
    return claims


def _speaks_of(claims: Sequence[Claim], unit: str) -> bool:
    """Whether the results' own sentences name what a stat counts."""
    results = [result for claim in claims if claim.measurement for result in claim.measurement.results]
    return all(unit.split()[-1].removesuffix("s") in f"{result.says} {result.unit}".lower() for result in results)


def _is_written(sentence: Sentence, citation: Citation, sources: Mapping[str, str]) -> bool:
    """Whether the number stands in the cited lines."""
    value = sentence.values[0]
    number = abs(1 / float(value.value) if value.kind == "odds" else float(value.value))
    places = (citation, *citation.more)
    lines = [line for one in places for line in sources.get(one.target, "").split("\n")[one.first - 1 : one.last]]
    written = [float(figures) for figures in re.findall(r"(?<![\w.])\d*\.?\d+", " ".join(lines))]
    return any(abs(figures - number) < 1e-6 for figures in written)


def _unchecked(name: str, why: str) -> Claim:
    return Claim(ClaimSpec.model_construct(id=name, about="", unchecked=why), "", clause=0, made_by="phrase")
