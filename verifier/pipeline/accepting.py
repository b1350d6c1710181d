"""Accepts keys of a claim file of format 2: writes the lock, plays them, notes known failures, and audits."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from verifier.claims.keyed.accepting import accepted, with_failures
from verifier.claims.keyed.binding import KeyedPage
from verifier.claims.keyed.lock import Audit, Lock, write_lock
from verifier.judge.carrying import outcome_of
from verifier.judge.claims import failure_of
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Workspace
from verifier.pipeline.audit.survey import ClaimedCitation, audit_clauses, claimed_citations, noting_observer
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
    workspace: Workspace,
    keyed: KeyedPage,
    names: Collection[str],
    played: Collection[str],
    path: Path,
    audit: bool,
    whole_page: bool = False,
) -> AcceptResult:
    """The lock is written before anything is played, so that an interruption loses no answer.

    It audits the sentences of the `played` keys or, with `whole_page`, every one. The report is of the former.
    """
    document: ValidatedFile[Any] = keyed.items.document
    lock = accepted(keyed, names)
    if lock != keyed.lock:
        write_lock(path, lock)
    keyed = workspace.library.keyed(document, keyed.page, workspace, lock)
    only = frozenset(one.spot[0] for one in keyed.found if one.spot and one.target.name in played)
    bindings = keyed.bindings()
    problems = tuple(problem for one in bindings for claim in one.entry.claims for problem in claim.problems)
    auditing = audit and workspace.game is not None and not workspace.modified
    if not (only or (auditing and whole_page)):
        return AcceptResult(None, (), problems)

    def bound(lock: Lock) -> BoundPage:
        page = bind_page(
            workspace, keyed.page, bindings=workspace.library.keyed(document, keyed.page, workspace, lock).bindings()
        )
        return replace(page, only=only, audits={one.digest: one for one in lock.audits})

    page = bound(lock)
    claimed = list(claimed_citations(workspace, page)) if auditing else []
    wider = replace(page, only=only | {one.sentence for one in claimed if whole_page and one.digest not in page.audits})
    observations = Verification(workspace, (wider,)).observe(noting_observer(workspace) if audit else None)
    report = Verification(workspace, (page,)).judge(observations)
    new, notes = _with_known(workspace, keyed, report, set(names) & set(played))
    if auditing:
        made = audit_clauses(workspace, wider, observations[0])
        new = new.with_audits([*_still_of_use(keyed, claimed), *made])
        notes += _audit_notes(made, claimed)
    elif audit:
        notes.append("The citations were not audited, since that needs the unmodified game")
    if new != lock:
        write_lock(path, new)
        report = Verification(workspace, (bound(new),)).judge(observations)
    return AcceptResult(report if only else None, tuple(notes), problems)


def _still_of_use(keyed: KeyedPage, claimed: Sequence[ClaimedCitation]) -> Iterator[Audit]:
    """The lock's audits that are current for this page, or may be for another version or form of it."""
    current, replaced = {one.digest for one in claimed}, {one.note.citation.key for one in claimed}
    here = [one.wording for one in keyed.found]
    others = [one for one in keyed.lock.wordings if one not in here]
    # What phrases read in another version is not in the lock, so it may cite any lines that have no claims here.
    of_others = {key for one in others for mark in one.marks for key in mark[1:]}
    for audit in keyed.lock.audits:
        unclaimed = audit.cites not in replaced and (bool(others) or audit.cites in keyed.keys.values())
        if audit.digest in current or audit.cites in of_others or unclaimed:
            yield audit


def _audit_notes(made: Sequence[Audit], claimed: Sequence[ClaimedCitation]) -> Iterator[str]:
    unnoticed = {one.digest for one in made if outcome_of(one) == "unnoticed"}
    for note in dict.fromkeys(one.note for one in claimed if one.digest in unnoticed):
        yield f"[{note.number}] {note.citation.key}: no change that was tried in these lines was noticed"
    if made:
        yield f"Citations audited: {len(made)}"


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
