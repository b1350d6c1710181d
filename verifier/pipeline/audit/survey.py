"""Audits every source citation of some pages."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from verifier.language.observation import lines_within
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observed, Observer
from verifier.pages.model import Footnote
from verifier.pipeline.audit.mutants import mutants
from verifier.pipeline.audit.trying import AuditedClaim, Auditor, ChangeTest, Effect, Result, verdict_of
from verifier.pipeline.verification import Verification
from verifier.support.workers import WorkerDied, run_jobs


@dataclass(frozen=True, slots=True)
class Audited:
    """`possible` counts the changes that the cited lines allow. `obstacle` says why none was tried."""

    page: str
    note: Footnote
    possible: int
    results: tuple[Result, ...] = ()
    obstacle: str = ""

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


def audit(verification: Verification, notes: Collection[int], tries: int | None, every: bool) -> Iterator[Audited]:
    """Yields each footnote as it ends. `notes` picks them by number. `tries` is the most changes to one citation."""
    workspace = verification.workspace
    observer = Observer(workspace)
    found: list[Audited] = []
    trials: dict[int, ChangeTest] = {}
    for page, observed in zip(verification.pages, verification.observe(observer), strict=True):
        claims = list(_claims(page, observed, observer))
        for note in page.page.footnotes:
            citation = note.citation
            if citation.kind != "gml" or (notes and note.number not in notes):
                continue
            carrying = {
                claim.verdict.id: lines_within(packed, citation.first, citation.last)
                for claim in claims
                if note.number in claim.verdict.footnotes
                for packed in [observed[claim.experiment.key].observation.carriers.get(citation.target, "")]
            }
            known = citation.target in workspace.project.sources
            likely = {line for lines in carrying.values() for line in lines}
            changes = mutants(workspace.project, citation, likely) if known else []
            if not carrying:
                found.append(
                    Audited(page.page.slug, note, len(changes), obstacle="no claim of this footnote was played")
                )
            elif not changes:
                found.append(Audited(page.page.slug, note, 0, obstacle="the lines hold no number, string or condition"))
            else:
                own = [claim for claim in claims if claim.verdict.id in carrying]
                own.sort(key=lambda claim: (not carrying[claim.verdict.id], _cost(claim, observed)))
                source, bare = workspace.project.sources[citation.target], replace(page, bindings=(), recording=None)
                trials[len(found)] = ChangeTest(bare, note, source, tuple(own), tuple(changes[:tries]))
                found.append(Audited(page.page.slug, note, len(changes)))
    auditor, places = Auditor(observer.player, workspace.cache, every), list(trials)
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
                    yield AuditedClaim(alone, claim.experiment, replay_window, verdict)


def _cost(claim: AuditedClaim, observed: Mapping[str, Observed]) -> float:
    """Roughly, in frames. It only orders the claims."""
    rows = observed[claim.experiment.key].observation.rows
    return sum(row.runs * (row.frame + 30) for row in rows) * (8 if claim.experiment.search else 1)
