"""Gets each observation in the cheapest way that is allowed: from a recording, from the cache, or by playing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine import InputError
from verifier.cache import code_digest, digest
from verifier.gamefile import NO_GAME
from verifier.inputs import Inputs
from verifier.observe.experiment import Experiment
from verifier.observe.observation import Observation
from verifier.observe.tapes import Absent, Tape
from verifier.recording import Recording
from verifier.verdicts import Evidence

if TYPE_CHECKING:
    from verifier.observe.live import Runner
    from verifier.observe.player import Player


@dataclass(frozen=True, slots=True)
class Request:
    """`paths` are the source files whose lines the verdict needs to know about."""

    experiment: Experiment
    paths: frozenset[str] = frozenset()
    recording: Recording | None = None


@dataclass(frozen=True, slots=True)
class Observed:
    """`tape` is the digest of the replay that was played."""

    observation: Observation
    evidence: Evidence | None = None
    tape: str = ""


class Observer:
    def __init__(self, inputs: Inputs, runner: "Runner | None" = None) -> None:
        self.inputs, self.runner = inputs, runner
        self.tapes = inputs.tapes

    def observe(self, requests: Sequence[Request]) -> list[Observed]:
        """One for each request, in their order."""
        answers = [self._without_playing(request) for request in requests]
        wanted = {
            request.experiment.key: request.experiment
            for request, answer in zip(requests, answers, strict=True)
            if answer is None
        }
        played = dict(self._play(wanted)) if wanted else {}
        return [answer or played[request.experiment.key] for request, answer in zip(requests, answers, strict=True)]

    @property
    def player(self) -> "Player":
        from verifier.observe.player import Player

        inputs = self.inputs
        if inputs.game is None:
            raise InputError(NO_GAME)
        return Player(inputs.game, inputs.patch, inputs.profile, inputs.identity)

    def player_of(self, tape: Tape | None) -> "Player":
        """The game's player or, for a replay of the settings program, that program's."""
        if tape is None or tape.settings is None:
            return self.player
        identity = digest(self.inputs.identity, tape.settings.key)[:20]
        return replace(self.player, game=tape.settings.path, patch={}, identity=identity)

    def _without_playing(self, request: Request) -> Observed | None:
        experiment, inputs = request.experiment, self.inputs
        recording = None if inputs.live else request.recording
        # With no game, a recording that lacks a newly cited file still gives the values.
        paths = request.paths if inputs.game else ()
        recorded = recording.observed(experiment.key, inputs.identity, paths) if recording else None
        try:
            tape = _digest(self.tapes.find(experiment.origin))
        except Absent as absent:
            if recorded and not absent.lacking:
                return Observed(recorded[0], "recorded", recorded[1])
            return Observed(Observation(missing=str(absent)))
        except InputError as error:
            return Observed(Observation(broke="; ".join(error.problems[:5])))
        if recorded and recorded[1] == tape:
            return Observed(recorded[0], "recorded", tape)
        if inputs.game is None:
            return Observed(Observation(missing="no recording holds this run, and there is no game to play it on"))
        cached = None if inputs.options.no_cache else inputs.cache.get(self._key(experiment, tape))
        return None if cached is None else Observed(Observation.from_json(cached), "live", tape)

    def _play(self, wanted: Mapping[str, Experiment]) -> Iterator[tuple[str, Observed]]:
        from verifier.observe.live import play
        from verifier.workers import run_jobs

        tapes = {key: tape for key, experiment in wanted.items() if (tape := self.tapes.find(experiment.origin))}
        runner = self.runner or (lambda player, jobs: run_jobs(player, jobs, self.inputs.options.jobs))
        of_settings = {key: tape for key, tape in tapes.items() if tape.settings}
        for keys in filter(None, ([key for key in wanted if key not in of_settings], list(of_settings))):
            player, experiments = self.player_of(tapes.get(keys[0])), [wanted[key] for key in keys]
            # Citations name the game's lines, which a run of the settings program says nothing about.
            lines = keys[0] not in of_settings
            for experiment, observation, final in play(player, experiments, tapes, runner, lines):
                observed = Observed(observation, "live", _digest(tapes.get(experiment.key)))
                if final:
                    self.inputs.cache.put(self._key(experiment, observed.tape), observation.to_json())
                yield experiment.key, observed

    def _key(self, experiment: Experiment, tape: str) -> str:
        return digest("observation", self.inputs.identity, code_digest(), experiment.key, tape)


def _digest(tape: Tape | None) -> str:
    return tape.digest if tape else ""
