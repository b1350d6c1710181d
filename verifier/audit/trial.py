"""Tries one citation's mutants on the claims of its footnote."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from engine import InputError
from verifier.audit.mutants import Mutant
from verifier.bound import BoundPage
from verifier.cache import Cache, code_digest, digest
from verifier.claims.binding import Binding
from verifier.judge.claims import judge_claims
from verifier.observe.experiment import Experiment
from verifier.observe.live import play
from verifier.observe.observation import Observation
from verifier.observe.observer import Observed
from verifier.observe.player import Player
from verifier.observe.tapes import Tape
from verifier.pages.model import Footnote
from verifier.verdicts import Verdict

Effect = Literal["fails", "breaks", "unnoticed"]


@dataclass(frozen=True, slots=True)
class Witnessed:
    """A claim by itself (its binding holds no other), and its verdict on the game as it is."""

    binding: Binding
    experiment: Experiment
    tape: Tape | None
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Trial:
    page: BoundPage
    note: Footnote
    source: str
    claims: tuple[Witnessed, ...]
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

    player: Player
    cache: Cache
    every: bool

    def __call__(self, trial: Trial) -> list[Result]:
        results = []
        for mutant in trial.mutants:
            results.append(Result(mutant, dict(self._effects(trial, mutant))))
            if "fails" in results[-1].effects.values() and not self.every:
                break
        return results

    def _effects(self, trial: Trial, mutant: Mutant) -> Iterator[tuple[str, Effect]]:
        patch = {**self.player.patch, mutant.path: mutant.applied(trial.source)}
        player = replace(self.player, patch=patch, identity=digest(self.player.identity, patch))
        for claim in trial.claims:
            observed = {claim.experiment.key: Observed(self._observe(player, claim), "live")}
            effect = _effect(claim.verdict, verdict_of(trial.page, claim.binding, observed))
            yield claim.verdict.id, effect
            if effect == "fails" and not self.every:
                return

    def _observe(self, player: Player, claim: Witnessed) -> Observation:
        experiment, tape = claim.experiment, claim.tape
        key = digest("audit", player.identity, code_digest(), experiment.key, tape and tape.digest)
        if cached := self.cache.get(key):
            return Observation.from_json(cached)
        tapes = {experiment.key: tape} if tape else {}
        try:
            ((_, observation, _),) = play(player, [experiment], tapes, lambda p, jobs: enumerate(map(p, jobs)), False)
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
