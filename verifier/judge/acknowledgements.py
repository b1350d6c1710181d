"""Whether each known mistake that a claim file acknowledges is still on the page."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from verifier.claims.binding import Binding
from verifier.judge.carrying import carries, uncarried
from verifier.judge.claims import Judged
from verifier.observe.bound import BoundPage
from verifier.verdicts import KnownMistake


def known_mistakes(
    bound: BoundPage, judged: Mapping[int, Sequence[Judged]], borne_out: Container[tuple[int, str]]
) -> tuple[KnownMistake, ...]:
    """Those of the judged sentences. Where an entry binds twice, a mistake has gone only if it has from both.

    `borne_out` has the sentences and citations whose `miscited` an audit agrees with.
    """
    answers: dict[KnownMistake, set[bool | None]] = {}
    for binding in bound.bindings:
        if not binding.stale and binding.sentence in bound.sentences:
            for mistake in _of_sentence(bound, binding, judged.get(binding.sentence, ())):
                applies = (binding.sentence, mistake.citation) in borne_out or mistake.applies
                answers.setdefault(replace(mistake, applies=None), set()).add(applies)
    return tuple(
        replace(mistake, applies=next(answer for answer in (True, None, False) if answer in found))
        for mistake, found in answers.items()
    )


def _of_sentence(bound: BoundPage, binding: Binding, judged: Sequence[Judged]) -> Iterator[KnownMistake]:
    entry = binding.entry
    for one in judged:
        if one.claim.spec.acknowledged and one.claim in entry.claims:
            applies = bool(one.verdict.acknowledged) if one.verdict.status in ("pass", "fail") else None
            yield KnownMistake(entry.number, one.claim.source, applies, claim=one.claim.spec.id)
    own = {claim.spec.id for claim in entry.claims}
    others = [claim for claim in entry.spec.claims if claim.id not in own]
    for key in entry.spec.miscited:
        # A claim of another wording may still need it.
        if not any(key in claim.cites or not claim.cites for claim in others):
            yield KnownMistake(entry.number, entry.source, _is_miscited(bound, binding, judged, key), citation=key)


def _is_miscited(bound: BoundPage, binding: Binding, judged: Sequence[Judged], key: str) -> bool | None:
    assert binding.sentence is not None
    answer: bool | None = False
    for clause in bound.sentences[binding.sentence].clauses:
        for citation in (bound.citations[note] for note in clause.notes if bound.keys.get(note) == key):
            covering = [one for one in judged if clause in one.clauses]
            if covering and (examined := uncarried(citation, covering)) and examined.status == "fail":
                return True
            if not any(carries(one, citation) for one in covering):
                answer = None
    return answer
