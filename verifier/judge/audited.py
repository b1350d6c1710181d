"""What the lock's audits say of a source footnote."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from verifier.verdicts import FootnoteVerdict

if TYPE_CHECKING:
    from verifier.claims.keyed.lock import Audit

AuditOutcome = Literal["unnoticed", "missing", "nothing-to-change", "noticed"]
"""`missing`: no audit was made for the claims as they are now."""

_WEAKEST_FIRST: tuple[AuditOutcome, ...] = ("unnoticed", "missing", "nothing-to-change", "noticed")


@dataclass(frozen=True, slots=True)
class SourceFootnote(FootnoteVerdict):
    """The verdict on a footnote that cites source lines. `audit` is the weakest of its clauses'."""

    audit: AuditOutcome = "missing"


def outcome_of(audit: "Audit | None") -> AuditOutcome:
    if audit is None:
        return "missing"
    if not audit.changes:
        return "nothing-to-change"
    return "noticed" if any(change.noticed for change in audit.changes) else "unnoticed"


def weakest(outcomes: Iterable[AuditOutcome]) -> AuditOutcome:
    return min(outcomes, key=_WEAKEST_FIRST.index, default="missing")
