"""Gathers the evidence on a release: which replays it is tried on, and how it fared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine import Fingerprint, InputError, format_replay
from verifier.game.build import Build
from verifier.game.checkout import is_of_settings
from verifier.game.gamefile import cache_folder
from verifier.language.experiment import Experiment
from verifier.observe.observer import Observed, Observer
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Workspace
from verifier.playback.replays import ReplayTask, check_programs
from verifier.port.lockstep import PortReplay, try_port
from verifier.port.port_run import PortRun
from verifier.port.process import Port
from verifier.support.cache import Cache, digest
from verifier.support.workers import WorkerDied, run_jobs
from verifier.verdicts import Agreement, Release


class ReleaseCheck:
    """Checks a release of the port on the replays that can give evidence, longest first. With none, it is refused."""

    def __init__(self, workspace: Workspace, experiments: Iterable[Experiment]) -> None:
        self._workspace = workspace
        self._left_out: set[str] = set()
        self._fingerprints: dict[str, Fingerprint] = {}
        self.port_replays = sorted(
            self._find(experiments), key=lambda port_replay: (-port_replay.replay.frames, port_replay.name)
        )
        options = workspace.options
        if not self.port_replays:
            lacking = "the pages and their claims play no replay that is at hand, so the port cannot be tried"
            if options.port is None:
                lacking = f"{options.checkout} has no fingerprint of a replay that the pages cite; give --port COMMAND"
            elif options.checkout is None:
                lacking += "; give --checkout DIR"
            raise self._no_evidence(lacking)

    def _no_evidence(self, why: str) -> InputError:
        left_out = f" (left out: {', '.join(sorted(self._left_out)[:5])})" if self._left_out else ""
        return InputError(f"no evidence on {self._workspace.options.port_version or 'the port'}: {why}{left_out}")

    @property
    def digest(self) -> str:
        """Of what is tried: the replays, and the fingerprints that they must match."""
        return digest(
            [(one.name, format_replay(one.replay), repr(self._fingerprints.get(one.name))) for one in self.port_replays]
        )

    def port_runs(self, port_replays: Sequence[PortReplay]) -> list[PortRun]:
        """In their order. A runner's are never cached, since a command says nothing of what it runs."""
        options, player = self._workspace.options, Observer(self._workspace).player
        if options.port is None:
            return list(self._match(port_replays, Build.read(player.game, options.patch)))
        port = Port.of(options.port, options.port_timeout, player.game)
        player.loaded  # noqa: B018 - compiles the game once, before any worker starts
        found = dict(run_jobs(partial(try_port, player, port), port_replays, options.jobs, "Running the port"))
        return [
            PortRun(Agreement(port_replay.name, 0, str(port_run), broke=True))
            if isinstance(port_run, WorkerDied)
            else port_run
            for port_replay, port_run in zip(
                port_replays, map(found.__getitem__, range(len(port_replays))), strict=True
            )
        ]

    def on_port(self, observed: Mapping[str, Observed], port_runs: Sequence[PortRun]) -> dict[str, Observed]:
        """`observed`, with the port's observation in place of the engine's wherever a replay is all that is needed."""
        result = dict(observed)
        if self._workspace.options.port is not None:
            for port_replay, port_run in zip(self.port_replays, port_runs, strict=True):
                for key in observed.keys() & {experiment.key for experiment, _ in port_replay.wanted}:
                    result[key] = Observed(
                        port_run.on_port(key, observed[key].observation), "port", observed[key].replay_window
                    )
        return result

    def release(self, port_runs: Sequence[PortRun]) -> Release:
        options, agreements = (
            self._workspace.options,
            tuple(port_run.agreement for port_run in port_runs if not port_run.left_out),
        )
        self._left_out |= {port_run.agreement.replay for port_run in port_runs if port_run.left_out}
        if not agreements:
            raise self._no_evidence("no fingerprint of a replay that the pages cite could be compared")
        left_out = tuple(sorted(self._left_out))
        return Release(options.port_version or "", "runner" if options.port else "fingerprints", agreements, left_out)

    def _find(self, experiments: Iterable[Experiment]) -> list[PortReplay]:
        checkout, port_replays = self._workspace.checkout, dict[str, PortReplay]()
        for experiment in {experiment.key: experiment for experiment in experiments}.values():
            origin = experiment.origin
            name = origin.name if origin.kind == "replay" else f"clip {origin.name}"
            try:
                replay_window = self._workspace.replay_windows.find(origin)
            except (EvidenceMissing, InputError):  # its claims say why
                self._left_out.add(name)
                continue
            if replay_window and replay_window.settings and self._workspace.options.port is not None:
                self._left_out.add(replay_window.path)  # the runner's command plays only the game
            elif replay_window:
                name, file = (
                    replay_window.path or name,
                    checkout.find(replay_window.path) if checkout and replay_window.path else None,
                )
                port_replay = port_replays.setdefault(name, PortReplay(name, replay_window.replay, file, []))
                if experiment.replay_only and experiment.played:
                    port_replay.wanted.append((experiment, replay_window))
        if self._workspace.options.port is not None:
            return [port_replay for port_replay in port_replays.values() if port_replay.replay.frames]
        for port_replay in port_replays.values():
            if checkout and port_replay.file and (fingerprint := checkout.fingerprint(port_replay.name)):
                self._fingerprints[port_replay.name] = fingerprint
            elif port_replay.file:
                self._left_out.add(port_replay.name)
        return [port_replays[name] for name in self._fingerprints]

    def _match(self, port_replays: Sequence[PortReplay], build: Build) -> Iterator[PortRun]:
        options = self._workspace.options
        tasks = [
            ReplayTask(one.name, replace(one.replay, story=()), self._fingerprints[one.name]) for one in port_replays
        ]
        tasks = [replace(task, of_settings=is_of_settings(task.name)) for task in tasks]
        builds = {False: build}
        if settings := self._workspace.replay_windows.settings:
            builds[True] = settings
        cache = None if options.no_cache else Cache(cache_folder())
        results = check_programs(tasks, builds, self._workspace.profile, cache, options.jobs)
        for task, result in zip(tasks, results, strict=True):
            broke = bool(result.error or result.refused)
            agreement = Agreement(result.name, result.frames, "; ".join(result.problems), broke=broke)
            yield PortRun(agreement, left_out=task.of_settings and result.unmatchable)
