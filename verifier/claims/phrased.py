"""What phrases made of a clause, in a form that needs none of its words. An outline gets the same claims from it."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from engine import InputError
from verifier.claims.binding import Binding
from verifier.claims.claim import Claim, Entry, MadeBy
from verifier.claims.facts.amounts import Amount, slot_name
from verifier.claims.schema import SentenceSpec
from verifier.pages.model import Page

if TYPE_CHECKING:
    from verifier.claims.facts.library import FactLibrary


@dataclass(frozen=True, slots=True)
class PhrasedStatement:
    """`subject` is the slug of the page's thing, and `name` starts each claim's id.

    One that is `guessed` left a word unread, so its values can pass, but its clause cannot. `doubts` are by claim id.
    """

    sentence: int
    clause: int
    name: str
    text: str
    subject: str
    amounts: tuple[Amount, ...]
    guessed: bool = False
    caveat: bool = False
    doubts: tuple[tuple[str, str], ...] = ()

    def claims(self, facts: "FactLibrary", source: str = "") -> list[Claim]:
        from verifier.claims.facts.statement import Setting, claims_of

        made_by: MadeBy = "citation" if self.guessed else "phrase"
        setting = Setting(facts.things.by_slug.get(self.subject), self.amounts, self.clause, made_by, source)
        claims, doubts = claims_of(self.text, self.name, setting, facts, self.caveat), dict(self.doubts)
        return [replace(claim, phrased=self, doubt=doubts.get(claim.spec.id, claim.doubt)) for claim in claims]

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "PhrasedStatement":
        name, text, subject = (str(data[key]) for key in ("name", "text", "subject"))
        amounts = tuple(map(_amount, data["amounts"]))
        doubts = tuple((str(claim), str(why)) for claim, why in data["doubts"])
        sentence, clause = int(data["sentence"]), int(data["clause"])
        return cls(sentence, clause, name, text, subject, amounts, bool(data["guessed"]), bool(data["caveat"]), doubts)


def _amount(data: Mapping[str, Any]) -> Amount:
    share, rough, zero = (bool(data[key]) for key in ("share", "rough", "zero"))
    restatement = _amount(data["restatement"]) if data["restatement"] else None
    return Amount(tuple(map(str, data["slots"])), str(data["unit"]), share, rough, zero, restatement)


def automatic_binding(page: Page, index: int, claims: Sequence[Claim]) -> Binding:
    """Puts claims that no editor wrote on a sentence."""
    compared = {name for claim in claims for name in claim.slots}
    values = enumerate(page.sentences[index].values)
    slots = {slot_name(at): value for at, value in values if slot_name(at) in compared}
    spec = SentenceSpec.model_construct(slots={name: value.text for name, value in slots.items()})
    return Binding(Entry(spec, "", tuple(claims)), index, slots)


def phrased_in(bindings: Iterable[Binding]) -> tuple[PhrasedStatement, ...]:
    """The statements that these claims were made from, each with its claims' doubts."""
    doubts: dict[PhrasedStatement, dict[str, str]] = defaultdict(dict)
    for claim in (claim for binding in bindings for claim in binding.entry.claims):
        if claim.phrased:
            doubts[claim.phrased] |= {claim.spec.id: claim.doubt} if claim.doubt else {}
    return tuple(replace(statement, doubts=tuple(own.items())) for statement, own in doubts.items())


def recorded_bindings(
    page: Page, statements: Iterable[PhrasedStatement], facts: "FactLibrary", covered: Container[tuple[int, int]]
) -> list[Binding]:
    """For the clauses that are not `covered`. One with a statement that today's facts cannot make gets no claim."""
    by_clause: dict[tuple[int, int], list[PhrasedStatement]] = defaultdict(list)
    for statement in statements:
        by_clause[statement.sentence, statement.clause].append(statement)
    claims: dict[int, list[Claim]] = defaultdict(list)
    for place, own in by_clause.items():
        if place not in covered:
            with suppress(InputError):
                claims[place[0]] += [claim for statement in own for claim in statement.claims(facts)]
    return [automatic_binding(page, index, own) for index, own in claims.items() if own]
