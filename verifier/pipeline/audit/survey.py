"""Audits every source citation of some pages."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from verifier.claims.binding import clauses_of
from verifier.claims.claim import Claim
from verifier.claims.keyed.lock import Audit, TriedChange
from verifier.judge.carrying import audit_digest
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observed, Observer
from verifier.observe.workspace import Workspace
from verifier.pages.model import Clause, Footnote
from verifier.pipeline.audit.mutants import mutants
from verifier.pipeline.audit.order import carrying_lines, cheapest_first, measured_lines
from verifier.pipeline.audit.reach import Reach
from verifier.pipeline.audit.trying import AuditedClaim, Auditor, AuditResult, ChangeTest, Effect, verdict_of
from verifier.pipeline.verification import Verification
from verifier.support.workers import WorkerDied, run_jobs

TRIES = 12

_Cited = tuple[BoundPage, Footnote, Sequence[AuditedClaim]]


@dataclass(frozen=True, slots=True)
class Audited:
    """`possible` counts the changes that the cited lines allow. `obstacle` says why none was tried.

    `number` is its place among those that were asked for.
    """

    page: str
    note: Footnote
    possible: int
    results: tuple[AuditResult, ...] = ()
    obstacle: str = ""
    number: int = 0

    @property
    def effect(self) -> Effect:
        effects = {effect for result in self.results for effect in result.effects.values()}
        return "fails" if "fails" in effects else "breaks" if "breaks" in effects else "unnoticed"

    @property
    def unmoved(self) -> list[str]:
        """The claims that went on passing under every change that they were played on."""
        played = [pair for result in self.results for pair in result.effects.items()]
        moved = {claim for claim, effect in played if effect != "unnoticed"}
        return [claim for claim in dict(played) if claim not in moved]


def noting_observer(workspace: Workspace) -> Observer:
    """One whose runs spare a later audit some of its own."""
    return Observer(workspace, Reach(workspace.cache, workspace.identity).runner(workspace.options.jobs))


def audit(verification: Verification, notes: Collection[int], tries: int | None, every: bool) -> Iterator[Audited]:
    """Yields each footnote as it ends. `notes` picks them by number. `tries` is the most changes to one citation."""
    observer = noting_observer(verification.workspace)
    cited: list[_Cited] = []
    for page, observed in zip(verification.pages, verification.observe(observer), strict=True):
        claims = list(_claims(page, observed, observer))
        for note in page.page.footnotes:
            if note.citation.kind == "gml" and (not notes or note.number in notes):
                cited.append((page, note, [claim for claim in claims if note.number in claim.verdict.footnotes]))
    return _tried(observer, cited, tries, every)


@dataclass(frozen=True, slots=True)
class ClaimedCitation:
    """A source citation of one clause, with the clause's claims. `digest` names its audit in the lock."""

    sentence: int
    note: Footnote
    claims: tuple[Claim, ...]
    digest: str


def claimed_citations(workspace: Workspace, page: BoundPage) -> Iterator[ClaimedCitation]:
    """Those of written claims and of phrases, in every sentence. A clause with a guessed claim cannot pass anyway."""
    notes = {note.number: note for note in page.page.footnotes if note.citation.kind == "gml"}
    covering: dict[tuple[int, Clause], list[Claim]] = defaultdict(list)
    for binding in page.bindings:
        if binding.sentence is not None and not binding.stale:
            for claim in (claim for claim in binding.entry.claims if not claim.caveat):
                for clause in clauses_of(claim, page.page.sentences[binding.sentence], binding.slots, page.keys):
                    covering[binding.sentence, clause].append(claim)
    for (sentence, clause), claims in covering.items():
        if any(claim.experiment for claim in claims) and not any(claim.spec.extracted for claim in claims):
            for note in (notes[number] for number in clause.notes if number in notes):
                name = audit_digest(workspace.profile.checksum, note.citation, claims)
                yield ClaimedCitation(sentence, note, tuple(claims), name)


def audit_clauses(workspace: Workspace, page: BoundPage, observed: Mapping[str, Observed]) -> list[Audit]:
    """For the lock: the audits that are missing or have lapsed, in the sentences that the page is to judge."""
    observer = Observer(workspace)
    played = list(_claims(page, observed, observer))
    cited: dict[str, _Cited] = {}
    for one in claimed_citations(workspace, page):
        own = [each for each in played if any(each.binding.entry.claims[0] is claim for claim in one.claims)]
        if one.digest not in page.audits and len(own) == sum(claim.experiment is not None for claim in one.claims):
            cited[one.digest] = page, one.note, own
    names = list(cited)
    return [
        Audit(cites=one.note.citation.key, digest=names[one.number], changes=tuple(map(_change, one.results)))
        for one in (_tried(observer, cited.values(), TRIES, False) if cited else ())
        if one.results or not one.possible
    ]


def _change(result: AuditResult) -> TriedChange:
    return TriedChange(line=result.mutant.line, what=result.mutant.what, noticed="fails" in result.effects.values())


def _tried(observer: Observer, cited: Iterable[_Cited], tries: int | None, every: bool) -> Iterator[Audited]:
    workspace, player = observer.workspace, observer.player
    project = player.loaded.game.program.project
    found: list[Audited] = []
    trials: dict[int, ChangeTest] = {}
    for number, (page, note, claims) in enumerate(cited):
        citation = note.citation
        likely = [
            {line for claim in claims for line in lines(claim, citation)} for lines in (measured_lines, carrying_lines)
        ]
        changes = mutants(project, citation, likely) if citation.target in project.sources else []
        obstacle = "" if changes else "the lines hold nothing to change"
        obstacle = obstacle if claims else "no claim of this footnote was played"
        found.append(Audited(page.page.slug, note, len(changes), obstacle=obstacle, number=number))
        if not obstacle:
            changes.sort(key=lambda change: not any(claim.may_reach(citation, change.reach) for claim in claims))
            source, bare = project.sources[citation.target], replace(page, bindings=(), recording=None)
            order = cheapest_first(citation, changes[:tries], claims)
            order = sorted(order) if every else order
            trials[number] = ChangeTest(bare, note, source, tuple(claims), tuple(changes[:tries]), tuple(order))
    auditor, places = Auditor(player, workspace.cache, every), list(trials)
    untried = deque(place for place in range(len(found)) if place not in trials)
    for index, results in run_jobs(auditor, trials.values(), workspace.options.jobs, "Auditing"):
        while untried and untried[0] < places[index]:
            yield found[untried.popleft()]
        one = found[places[index]]
        if isinstance(results, WorkerDied):
            yield replace(one, obstacle=str(results))
        else:
            yield replace(one, results=tuple(results))
    yield from (found[place] for place in untried)


def _claims(page: BoundPage, observed: Mapping[str, Observed], observer: Observer) -> Iterator[AuditedClaim]:
    for binding in page.bindings:
        for claim in binding.entry.claims if not binding.stale and binding.sentence in page.sentences else ():
            if claim.experiment and observed[claim.experiment.key].observation.rows:
                alone = replace(binding, entry=replace(binding.entry, claims=(claim,)))
                verdict, replay_window = (
                    verdict_of(page, alone, observed),
                    observer.replay_windows.find(claim.experiment.origin),
                )
                # No change to the game's lines reaches a run of the settings program.
                if verdict.checks and not (replay_window and replay_window.settings):
                    keys = [one.experiment.key for one in (claim, *claim.controls) if one.experiment]
                    own = {key: observed[key] for key in keys}
                    yield AuditedClaim(alone, claim.experiment, replay_window, verdict, own)
