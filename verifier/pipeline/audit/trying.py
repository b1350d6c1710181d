"""Tries one citation's mutants on the claims of its footnote."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine import InputError
from verifier.claims.binding import Binding
from verifier.judge.claims import judge_claims
from verifier.language import gml
from verifier.language.experiment import Case, Experiment
from verifier.language.observation import Observation, Row, lines_within, merge_rows
from verifier.language.registry import SOURCE
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observed
from verifier.pages.model import Citation, Footnote
from verifier.pipeline.audit.mutants import Mutant
from verifier.pipeline.audit.reach import Reach
from verifier.runs.live import Job, play
from verifier.runs.player import TaskPlayer
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import nth_seed
from verifier.runs.task import MAX_SEED_TRIES, Measured
from verifier.runs.work import SEEDS_A_TASK
from verifier.support.cache import Cache, code_digest, digest
from verifier.verdicts import Verdict

Effect = Literal["fails", "breaks", "unnoticed"]
SPARE_SEEDS = 20


@dataclass(frozen=True, slots=True)
class AuditedClaim:
    """A claim by itself (its binding holds no other), and its verdict on the game as it is.

    `observed` has its runs on that game, and those of its controls, which are not played again.
    """

    binding: Binding
    experiment: Experiment
    replay_window: ReplayWindow | None
    verdict: Verdict
    observed: Mapping[str, Observed]

    @property
    def observation(self) -> Observation:
        return self.observed[self.experiment.key].observation

    @property
    def seed_tries(self) -> int:
        """A change can leave no seed that suits the scene, and trying the usual number would take most of an audit."""
        used = {row.seed for row in self.observation.rows}
        needed = max((n for n in range(MAX_SEED_TRIES) if nth_seed(self.experiment, n) in used), default=0) + 1
        return min(MAX_SEED_TRIES, SPARE_SEEDS + 3 * needed)

    def may_reach(self, citation: Citation, line: int) -> bool:
        """Whether its runs come to this one of the cited lines, or it is not known."""
        experiment, observation = self.experiment, self.observation
        if reads_source(experiment) or (observation.scope is not None and citation.target not in observation.scope):
            return True
        ran = observation.ran.get(citation.target, "")
        if lines_within(ran, line, line):
            return True
        # A fact's recording lists only the lines that carry it.
        if self.binding.entry.claims[0].measurement and self.observed[experiment.key].evidence == "recorded":
            return True
        # What ran before a replay's window or a level's loading is not listed.
        return experiment.origin.kind != "boot" and not lines_within(ran, citation.first, citation.last)


def reads_source(experiment: Experiment) -> bool:
    return not gml.calls(map(gml.expression, experiment.measures.values())).isdisjoint(SOURCE.functions)


@dataclass(frozen=True, slots=True)
class ChangeTest:
    """`order` has each mutant with each claim that may reach it, by their places, as they are to be played."""

    page: BoundPage
    note: Footnote
    source: str
    claims: tuple[AuditedClaim, ...]
    mutants: tuple[Mutant, ...]
    order: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class AuditResult:
    """What a mutant did to each claim that was played on it, by id."""

    mutant: Mutant
    effects: dict[str, Effect]


def verdict_of(page: BoundPage, binding: Binding, observed: Mapping[str, Observed]) -> Verdict:
    return judge_claims(page, binding, observed, 0)[0].verdict


@dataclass(frozen=True, slots=True)
class Auditor:
    """Without `every`, it stops at the first claim that a mutant makes fail."""

    player: TaskPlayer
    cache: Cache
    every: bool

    def __call__(self, trial: ChangeTest) -> list[AuditResult]:
        """A mutant that only some of its claims were played on is left out, since another might have noticed it."""
        results = [AuditResult(mutant, {}) for mutant in trial.mutants]
        left = Counter(place for place, _ in trial.order)
        for place, number in trial.order:
            result, claim = results[place], trial.claims[number]
            result.effects[claim.verdict.id] = effect = self._effect(trial, result.mutant, claim)
            left[place] -= 1
            if effect == "fails" and not self.every:
                return [*(results[one] for one in left if not left[one] and one != place), result]
        return results

    def _effect(self, trial: ChangeTest, mutant: Mutant, claim: AuditedClaim) -> Effect:
        patch = {**self.player.patch, mutant.path: mutant.applied(trial.source)}
        player = replace(self.player, patch=patch, identity=digest(self.player.identity, patch))
        window = claim.replay_window and claim.replay_window.digest
        key = digest("audit", player.identity, code_digest("claims", "judge", "pipeline"), claim.experiment.key, window)
        replaying = _Replaying(self, trial, mutant, claim)
        # What was kept may be only as much as it took to fail another wording of the claim.
        whole, kept = self.cache.get(key) or (False, None)
        if kept is None or not (whole or replaying.is_enough(Observation.from_json(kept))):
            whole, observation = replaying.observe(player)
            self.cache.put(key, [whole, kept := observation.to_json()])
        return replaying.effect(Observation.from_json(kept))


class _Noticed(Exception):
    def __init__(self, observation: Observation) -> None:
        self.observation = observation


class _Replaying:
    """Plays one claim on one mutant: only the tasks that reach the change, and only until the claim has failed."""

    def __init__(self, auditor: Auditor, trial: ChangeTest, mutant: Mutant, claim: AuditedClaim) -> None:
        self.trial, self.mutant, self.claim = trial, mutant, claim
        self.reach = Reach(auditor.cache, auditor.player.identity)
        self.tries = claim.seed_tries

    def effect(self, observation: Observation, binding: Binding | None = None) -> Effect:
        claim = self.claim
        observed = {**claim.observed, claim.experiment.key: Observed(observation, "live")}
        return _effect(claim.verdict, verdict_of(self.trial.page, binding or claim.binding, observed))

    def is_enough(self, part: Observation) -> bool:
        """Whether some cases' runs, with the others as they were, show that all of them would fail the claim."""
        claim, entry = self.claim, self.claim.binding.entry
        in_parts = claim.experiment.seeds > SEEDS_A_TASK
        sure = tuple(one for one in entry.claims[0].expectations if not (one.pooled or (in_parts and one.over_runs)))
        if _failures(claim.verdict) or not sure:
            return False
        binding = replace(claim.binding, entry=replace(entry, claims=(replace(entry.claims[0], expectations=sure),)))
        return self.effect(part, binding) == "fails"

    def observe(self, player: TaskPlayer) -> tuple[bool, Observation]:
        """The observation, and before it whether it is of all the runs."""
        experiment, replay_window = self.claim.experiment, self.claim.replay_window
        replay_windows = {experiment.key: replay_window} if replay_window else {}
        try:
            ((_, observation, _),) = play(player, [experiment], replay_windows, self._run, False)
        except InputError as error:
            return True, Observation(broke=str(error))
        except _Noticed as noticed:
            return False, noticed.observation
        return True, observation

    def _run(self, player: TaskPlayer, jobs: list[Job]) -> Iterator[tuple[int, list[list[Measured]]]]:
        rows: list[Row] = []
        for index, job in enumerate(jobs):
            results = self._played(player, job)
            if broke := next((one.broke for (one,) in results if one.broke), ""):
                raise InputError(broke)
            rows += (replace(row) for (one,) in results for row in one.rows)
            if index + 1 < len(jobs) and self.is_enough(part := self._with_the_rest(rows)):
                raise _Noticed(part)
            yield index, results

    def _played(self, player: TaskPlayer, job: Job) -> list[list[Measured]]:
        path, line = self.mutant.path, self.mutant.reach
        # A line that no task is known to run may have run before a replay's window or a level's loading.
        ran = lines_within(self.claim.observation.ran.get(path, ""), line, line)
        from_boot = self.claim.experiment.origin.kind == "boot"
        tellable = (from_boot or bool(ran)) and not reads_source(self.claim.experiment)
        spared = [self.reach.rows_without(task, path, line) if tellable else None for task in job]
        wanted = [replace(task, tries=self.tries) for task, rows in zip(job, spared, strict=True) if rows is None]
        played = player(wanted) if wanted else []
        for task, results in zip(wanted, played, strict=True):
            if tellable and from_boot:
                self.reach.note(player, task, results, unless=(path, line))
        return [played.pop(0) if rows is None else [Measured(list(rows))] for rows in spared]

    def _with_the_rest(self, rows: Sequence[Row]) -> Observation:
        cases: list[Case] = [row.case for row in rows]
        rest = [row for row in self.claim.observation.rows if row.case not in cases]
        return Observation(merge_rows(replace(row) for row in (*rows, *rest)))


def _effect(before: Verdict, after: Verdict) -> Effect:
    """A claim that fails already notices a change by failing in another way, or no longer."""
    if after.status == "error" or not after.checks:
        return "breaks"
    return "fails" if _failures(before) != _failures(after) else "unnoticed"


def _failures(verdict: Verdict) -> list[object]:
    return [(c.text, c.case, None if c.sample else c.observed) for c in verdict.checks if c.holds is False]
