"""Accepts keys of a claim file of format 2: writes the lock, plays them, notes known failures, and audits."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from verifier.claims.keyed.accepting import accepted, with_failures
from verifier.claims.keyed.binding import KeyedPage
from verifier.claims.keyed.lock import Lock, write_lock
from verifier.judge.claims import failure_of
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Workspace
from verifier.pipeline.audit.survey import audit_clauses, noting_observer
from verifier.pipeline.page_binding import bind_page
from verifier.pipeline.verification import Verification
from verifier.support.document import ValidatedFile
from verifier.verdicts import Report


@dataclass(frozen=True, slots=True)
class AcceptResult:
    """The verdicts on the sentences that were played, what else the editor should know, and the faults in the file."""

    report: Report | None
    notes: tuple[str, ...]
    problems: tuple[str, ...]


def accept_and_play(
    workspace: Workspace, keyed: KeyedPage, names: Collection[str], played: Collection[str], path: Path, audit: bool
) -> AcceptResult:
    """The lock is written before anything is played, so that an interruption loses no answer."""
    document: ValidatedFile[Any] = keyed.items.document
    lock = accepted(keyed, names)
    if lock != keyed.lock:
        write_lock(path, lock)
    keyed = workspace.library.keyed(document, keyed.page, workspace, lock)
    only = frozenset(one.spot[0] for one in keyed.found if one.spot and one.target.name in played)
    bindings = keyed.bindings()
    problems = tuple(problem for one in bindings for claim in one.entry.claims for problem in claim.problems)
    if not only:
        return AcceptResult(None, (), problems)

    def bound(lock: Lock) -> BoundPage:
        page = bind_page(
            workspace, keyed.page, bindings=workspace.library.keyed(document, keyed.page, workspace, lock).bindings()
        )
        return replace(page, only=only, audits={one.digest: one for one in lock.audits})

    verification = Verification(workspace, (bound(lock),))
    observations = verification.observe(noting_observer(workspace) if audit else None)
    report = verification.judge(observations)
    new, notes = _with_known(workspace, keyed, report, set(names) & set(played))
    if audit and (workspace.game is None or workspace.modified):
        notes.append("The citations were not audited, since that needs the unmodified game")
    elif audit:
        new = new.with_audits(audit_clauses(workspace, verification.pages[0], observations[0]))
    if new != lock:
        write_lock(path, new)
        report = Verification(workspace, (bound(new),)).judge(observations)
    return AcceptResult(report, tuple(notes), problems)


def _with_known(workspace: Workspace, keyed: KeyedPage, report: Report, names: set[str]) -> tuple[Lock, list[str]]:
    """A failure is kept as it was where there is no evidence to judge it by, or the game is a modified one."""
    verdicts, notes = {verdict.id: verdict for verdict in report.verdicts}, []
    failures: dict[str, dict[str, tuple[str, str, int]]] = {}
    for found in (one for one in keyed.found if one.target.name in names and one.wording):
        assert found.wording
        own = failures[found.target.name] = {}
        statuses: dict[str, set[str]] = defaultdict(set)
        for claim in found.claims:
            if not (claim.remarks and claim.remarks.known and (verdict := verdicts.get(claim.spec.id))):
                continue
            mistake, status = claim.remarks.mistake, "unchecked" if workspace.modified else verdict.status
            statuses[claim.source].add(status)
            if status == "fail":
                own[mistake] = failure_of(verdict)
            elif status != "pass" and mistake in found.wording.known:
                own[mistake] = found.wording.known[mistake]
        for source, seen in statuses.items():
            if seen == {"pass"}:
                notes.append(f"{source}: nothing fails, so `known` acknowledges nothing on this page")
            elif "fail" not in seen:
                lacking = "the game is a modified one" if workspace.modified else "there is no evidence to judge it by"
                notes.append(f"{source}: the `known` mistake was not judged, since {lacking}")
    return with_failures(keyed.lock, failures), notes
