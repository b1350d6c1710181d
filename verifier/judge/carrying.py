"""Whether each of a clause's citations carries what the clause says."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, get_args

from verifier.claims.claim import Claim
from verifier.judge.citations import CitationResult
from verifier.judge.claims import Judged
from verifier.language.observation import lines_within, pack_lines
from verifier.pages.model import Citation
from verifier.support.cache import digest
from verifier.verdicts import AuditOutcome

if TYPE_CHECKING:
    from verifier.claims.keyed.lock import Audit

MAX_PLACES = 4


def carries(judged: Judged, citation: Citation) -> bool:
    observation, experiment = judged.observation, judged.claim.experiment
    if observation is None or experiment is None:
        return False
    if citation.kind == "gml":
        places = (citation, *citation.more)
        return any(lines_within(observation.carriers.get(one.target, ""), one.first, one.last) for one in places)
    if citation.kind == "room":
        return citation.target in observation.rooms
    if citation.kind == "quirk":
        return True
    # With staging or more input on top, the replay is a set-up and no longer shows the thing by itself.
    return experiment.replay_only and experiment.origin.citation == citation.key


def audit_digest(game: str, citation: Citation, claims: Iterable[Claim]) -> str:
    """Names all that the audit of one clause's citation rests on. `game` is the game's checksum."""
    parts = [(claim.experiment and claim.experiment.key, [one.text for one in claim.expectations]) for claim in claims]
    return digest(game, citation.key, sorted(map(digest, parts)))[:16]


def outcome_of(audit: "Audit | None") -> AuditOutcome:
    if audit is None:
        return "missing"
    if not audit.changes:
        return "nothing-to-change"
    return "noticed" if any(change.noticed for change in audit.changes) else "unnoticed"


def weakest(outcomes: Iterable[AuditOutcome]) -> AuditOutcome:
    return min(outcomes, key=get_args(AuditOutcome).index, default="missing")


def unsupported(citation: Citation, claims: Sequence[Judged], audit: "Audit | None") -> CitationResult | None:
    """As `uncarried`, but an audit that changed the cited lines has the last word."""
    changes = audit.changes if audit else ()
    if any(change.noticed for change in changes):
        return None
    if (found := uncarried(citation, claims)) or not changes:
        return found
    tried = "; ".join(f"line {change.line}, {change.what}" for change in changes)
    reason = f"its claims do not fail under any change that was tried in {citation.key}: {tried}"
    return CitationResult(reason, "unchecked", claims[0].verdict.evidence)


def uncarried(citation: Citation, claims: Sequence[Judged]) -> CitationResult | None:
    """What is wrong with a citation, given its clause's claims. One that has no observation may be the one to carry."""
    if any(carries(judged, citation) for judged in claims) or not all(judged.observation for judged in claims):
        return None
    if citation.kind != "gml":
        return CitationResult(f"no claim looks for this in the {citation.kind} itself", "unchecked")
    scopes = [judged.observation.scope for judged in claims if judged.observation]
    if any(scope is not None and citation.target not in scope for scope in scopes):
        return CitationResult(
            f"the recording does not say which lines of {citation.target} ran; give the game", "unchecked"
        )
    reason = f"nothing in {citation.key} brings about what the sentence says, or decides whether it happens"
    places = producers(claims, citation)
    reason += f"; it comes from {', '.join(places)}" if places else ""
    # A rule may have staged the wrong thing, so only an editor's claims can condemn a citation.
    # Nor can facts alone, which were staged with no regard to these lines.
    sure = all(judged.claim.by_editor for judged in claims) and not all(judged.claim.measurement for judged in claims)
    return CitationResult(reason, "fail" if sure else "unchecked", claims[0].verdict.evidence)


def producers(claims: Sequence[Judged], citation: Citation) -> list[str]:
    """The lines that made the measured events or, with none, the carrying lines nearest to the cited ones."""
    observations = [judged.observation for judged in claims if judged.observation]
    rows = [row for observation in observations for row in observation.rows]
    places = [moment.at for row in rows for moments in row.moments.values() for moment in moments if moment.at]
    if places:
        return sorted(dict.fromkeys(places), key=lambda at: not at.startswith(f"{citation.target}:"))[:MAX_PLACES]
    packed = ",".join(observation.carriers.get(citation.target, "") for observation in observations)
    near = sorted(set(lines_within(packed, 1, 10**7)), key=lambda line: (abs(line - citation.first), line))
    return [f"{citation.target}:{pack_lines(near[:MAX_PLACES])}"] if near else []
