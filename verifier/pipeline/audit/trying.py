"""Tries one citation's mutants on the claims of its footnote."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from engine import InputError
from verifier.claims.binding import Binding
from verifier.judge.claims import judge_claims
from verifier.language.experiment import Experiment
from verifier.language.observation import Observation
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observed
from verifier.pages.model import Footnote
from verifier.pipeline.audit.mutants import Mutant
from verifier.runs.live import play
from verifier.runs.player import TaskPlayer
from verifier.runs.replay_window import ReplayWindow
from verifier.support.cache import Cache, code_digest, digest
from verifier.verdicts import Verdict

Effect = Literal["fails", "breaks", "unnoticed"]


@dataclass(frozen=True, slots=True)
class AuditedClaim:
    """A claim by itself (its binding holds no other), and its verdict on the game as it is."""

    binding: Binding
    experiment: Experiment
    replay_window: ReplayWindow | None
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class ChangeTest:
    page: BoundPage
    note: Footnote
    source: str
    claims: tuple[AuditedClaim, ...]
    mutants: tuple[Mutant, ...]


@dataclass(frozen=True, slots=True)
class Result:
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

    def __call__(self, trial: ChangeTest) -> list[Result]:
        results = []
        for mutant in trial.mutants:
            results.append(Result(mutant, dict(self._effects(trial, mutant))))
            if "fails" in results[-1].effects.values() and not self.every:
                break
        return results

    def _effects(self, trial: ChangeTest, mutant: Mutant) -> Iterator[tuple[str, Effect]]:
        patch = {**self.player.patch, mutant.path: mutant.applied(trial.source)}
        player = replace(self.player, patch=patch, identity=digest(self.player.identity, patch))
        for claim in trial.claims:
            observed = {claim.experiment.key: Observed(self._observe(player, claim), "live")}
            effect = _effect(claim.verdict, verdict_of(trial.page, claim.binding, observed))
            yield claim.verdict.id, effect
            if effect == "fails" and not self.every:
                return

    def _observe(self, player: TaskPlayer, claim: AuditedClaim) -> Observation:
        experiment, replay_window = claim.experiment, claim.replay_window
        key = digest(
            "audit",
            player.identity,
            code_digest("claims", "judge", "pipeline"),
            experiment.key,
            replay_window and replay_window.digest,
        )
        if cached := self.cache.get(key):
            return Observation.from_json(cached)
        replay_windows = {experiment.key: replay_window} if replay_window else {}
        try:
            ((_, observation, _),) = play(
                player, [experiment], replay_windows, lambda p, jobs: enumerate(map(p, jobs)), False
            )
        except InputError as error:
            observation = Observation(broke=str(error))
        self.cache.put(key, observation.to_json())
        return observation


def _effect(before: Verdict, after: Verdict) -> Effect:
    """A claim that fails already notices a change by failing in another way, or no longer."""
    if after.status == "error":
        return "breaks"
    return "fails" if _failures(before) != _failures(after) else "unnoticed"


def _failures(verdict: Verdict) -> list[object]:
    return [(c.text, c.case, None if c.sample else c.observed) for c in verdict.checks if c.holds is False]
