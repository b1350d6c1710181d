"""The lines under an entry's `accepted`: a wording, with the claims and the place that it was accepted with."""

from dataclasses import dataclass

from verifier.claims.claim import Entry, wording_name
from verifier.claims.place import part_name
from verifier.support.cache import digest

_CLAIMS = "claims"


@dataclass(frozen=True, slots=True)
class Acceptance:
    """`claims` is a `claims_digest`, or empty where none was kept."""

    wording: str
    claims: str
    place: tuple[str, ...]

    @classmethod
    def parse(cls, line: str) -> "Acceptance":
        wording, *parts = line.split()
        claims = next((part for part in parts if part_name(part) == _CLAIMS), "")
        return cls(wording, claims, tuple(part for part in parts if part != claims))

    def __str__(self) -> str:
        return " ".join(filter(None, [self.wording, self.claims, *self.place]))


def acceptances(entry: Entry) -> list[Acceptance]:
    """Oldest first. A line whose wording was taken out of `sentence` is passed over."""
    wordings = set(map(wording_name, entry.spec.sentence))
    return [one for one in map(Acceptance.parse, entry.spec.accepted) if one.wording in wordings]


def claims_digest(entry: Entry) -> str:
    """A digest of what the claims play, measure and expect, and of their slots' order. Empty if rules made them all."""
    if entry.claims and all(claim.spec.extracted for claim in entry.claims):
        return ""
    claims = [
        digest(
            claim.experiment and claim.experiment.key, claim.spec.expect, sorted(claim.spec.cites), claim.spec.extracted
        )
        for claim in entry.claims
    ]
    return f"{_CLAIMS}-{digest(sorted(claims), entry.compared)[:6]}"
