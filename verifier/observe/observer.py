"""Gets each observation in the cheapest way that is allowed: from a recording, from the cache, or by playing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from engine import InputError
from verifier.claims.recording import Recording
from verifier.game.gamefile import NO_GAME
from verifier.language.experiment import Experiment
from verifier.language.observation import Observation
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Workspace
from verifier.runs.replay_window import ReplayWindow
from verifier.support.cache import code_digest, digest
from verifier.verdicts import Evidence

if TYPE_CHECKING:
    from verifier.runs.live import Runner
    from verifier.runs.player import TaskPlayer


@dataclass(frozen=True, slots=True)
class Request:
    """`paths` are the source files whose lines the verdict needs to know about.

    `fact` names the fact whose recording may hold the observation, if the page's does not.
    """

    experiment: Experiment
    paths: frozenset[str] = frozenset()
    recording: Recording | None = None
    fact: str = ""


@dataclass(frozen=True, slots=True)
class OnRelease:
    """The runs that a release's frames showed, as the engine observed them, and why any case has none.

    `suspects` says where each of the release's replays first differed, with the lines that may be why, packed by path.
    """

    runs: tuple[Observation, ...] = ()
    missing: tuple[str, ...] = ()
    suspects: tuple[tuple[str, Mapping[str, str]], ...] = ()


@dataclass(frozen=True, slots=True)
class Observed:
    """An observation and its kind of evidence. `replay_window` is the digest of the replay that was played."""

    observation: Observation
    evidence: Evidence | None = None
    replay_window: str = ""
    release: OnRelease | None = None


class Observer:
    def __init__(self, workspace: Workspace, runner: "Runner | None" = None) -> None:
        self.workspace, self.runner = workspace, runner
        self.replay_windows = workspace.replay_windows

    def observe(self, requests: Sequence[Request]) -> list[Observed]:
        """One for each request, in their order."""
        cached = cache(self._cached)  # many claims share an experiment
        answers = [self._without_playing(request, cached) for request in requests]
        wanted = {
            request.experiment.key: request.experiment
            for request, answer in zip(requests, answers, strict=True)
            if answer is None
        }
        played = dict(self._play(wanted)) if wanted else {}
        return [answer or played[request.experiment.key] for request, answer in zip(requests, answers, strict=True)]

    @property
    def player(self) -> "TaskPlayer":
        from verifier.runs.player import TaskPlayer

        workspace = self.workspace
        if workspace.game is None:
            raise InputError(NO_GAME)
        return TaskPlayer(workspace.game, workspace.patch, workspace.profile, workspace.identity)

    def player_of(self, replay_window: ReplayWindow | None) -> "TaskPlayer":
        """The game's player or, for a replay of the settings program, that program's."""
        if replay_window is None or replay_window.settings is None:
            return self.player
        identity = digest(self.workspace.identity, replay_window.settings.key)[:20]
        return replace(self.player, game=replay_window.settings.path, patch={}, identity=identity)

    def _without_playing(self, request: Request, cached: Callable[[str, str], Observed | None]) -> Observed | None:
        experiment, workspace = request.experiment, self.workspace
        recording = None if workspace.live else request.recording
        # With no game, a recording that lacks a newly cited file still gives the values.
        paths = request.paths if workspace.game else ()
        recorded = recording.observed(experiment.key, workspace.identity, paths) if recording else None
        if (
            not (recorded or workspace.live)
            and request.fact
            and (of_fact := workspace.library.fact_recording(request.fact))
        ):
            recorded = of_fact.observed(experiment.key, workspace.identity)
        try:
            replay_window = _digest(self.replay_windows.find(experiment.origin))
        except EvidenceMissing as absent:
            if recorded and not absent.lacking:
                return Observed(recorded[0], "recorded", recorded[1])
            return Observed(Observation(missing=str(absent)))
        except InputError as error:
            return Observed(Observation(broke="; ".join(error.problems[:5])))
        if recorded and recorded[1] == replay_window:
            return Observed(recorded[0], "recorded", replay_window)
        if workspace.game is None:
            return Observed(Observation(missing="no recording holds this run, and there is no game to play it on"))
        return None if workspace.options.no_cache else cached(experiment.key, replay_window)

    def _cached(self, experiment: str, replay_window: str) -> Observed | None:
        if (data := self.workspace.cache.get(self._key(experiment, replay_window))) is None:
            return None
        # The lines that ran are most of an entry. The cache has checksums, so their form needs no checking.
        ran = data.pop("ran", {})
        return Observed(replace(Observation.from_json(data), ran=ran), "live", replay_window)

    def _play(self, wanted: Mapping[str, Experiment]) -> Iterator[tuple[str, Observed]]:
        from verifier.runs.live import play
        from verifier.support.workers import run_jobs

        replay_windows = {
            key: replay_window
            for key, experiment in wanted.items()
            if (replay_window := self.replay_windows.find(experiment.origin))
        }
        runner = self.runner or (lambda player, jobs: run_jobs(player, jobs, self.workspace.options.jobs))
        of_settings = {key: replay_window for key, replay_window in replay_windows.items() if replay_window.settings}
        for keys in filter(None, ([key for key in wanted if key not in of_settings], list(of_settings))):
            player, experiments = self.player_of(replay_windows.get(keys[0])), [wanted[key] for key in keys]
            # Citations name the game's lines, which a run of the settings program says nothing about.
            lines = keys[0] not in of_settings
            for experiment, observation, final in play(player, experiments, replay_windows, runner, lines):
                observed = Observed(observation, "live", _digest(replay_windows.get(experiment.key)))
                if final:
                    self.workspace.cache.put(self._key(experiment.key, observed.replay_window), observation.to_json())
                yield experiment.key, observed

    def _key(self, experiment: str, replay_window: str) -> str:
        return digest("observation", self.workspace.identity, code_digest(), experiment, replay_window)


def _digest(replay_window: ReplayWindow | None) -> str:
    return replay_window.digest if replay_window else ""
