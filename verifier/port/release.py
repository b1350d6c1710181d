"""Gathers the evidence on a release: which replays it is tried on, and how it fared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine import Fingerprint, InputError, format_replay
from verifier.build import Build
from verifier.cache import Cache, digest
from verifier.checkout import is_of_settings
from verifier.gamefile import cache_folder
from verifier.inputs import Inputs
from verifier.observe.experiment import Experiment
from verifier.observe.observer import Observed, Observer
from verifier.observe.tapes import Absent
from verifier.port.lockstep import Reel, try_port
from verifier.port.process import Port
from verifier.port.trial import Trial
from verifier.replays import ReplayTask, check_programs
from verifier.verdicts import Agreement, Release
from verifier.workers import WorkerDied, run_jobs


class Gate:
    """`reels` are the replays that can give evidence, longest first. With none, the release is refused."""

    def __init__(self, inputs: Inputs, experiments: Iterable[Experiment]) -> None:
        self._inputs = inputs
        self._left_out: set[str] = set()
        self._fingerprints: dict[str, Fingerprint] = {}
        self.reels = sorted(self._find(experiments), key=lambda reel: (-reel.replay.frames, reel.name))
        options = inputs.options
        if not self.reels:
            lacking = "the pages and their claims play no replay that is at hand, so the port cannot be tried"
            if options.port is None:
                lacking = f"{options.checkout} has no fingerprint of a replay that the pages cite; give --port COMMAND"
            elif options.checkout is None:
                lacking += "; give --checkout DIR"
            raise self._no_evidence(lacking)

    def _no_evidence(self, why: str) -> InputError:
        left_out = f" (left out: {', '.join(sorted(self._left_out)[:5])})" if self._left_out else ""
        return InputError(f"no evidence on {self._inputs.options.port_version or 'the port'}: {why}{left_out}")

    @property
    def digest(self) -> str:
        """Of what is tried: the replays, and the fingerprints that they must match."""
        return digest(
            [(one.name, format_replay(one.replay), repr(self._fingerprints.get(one.name))) for one in self.reels]
        )

    def trials(self, reels: Sequence[Reel]) -> list[Trial]:
        """In their order. A runner's are never cached, since a command says nothing of what it runs."""
        options, player = self._inputs.options, Observer(self._inputs).player
        if options.port is None:
            return list(self._match(reels, Build.read(player.game, options.patch)))
        port = Port.of(options.port, options.port_timeout, player.game)
        player.theatre  # noqa: B018 - compiles the game once, before any worker starts
        found = dict(run_jobs(partial(try_port, player, port), reels, options.jobs, "Running the port"))
        return [
            Trial(Agreement(reel.name, 0, str(trial), broke=True)) if isinstance(trial, WorkerDied) else trial
            for reel, trial in zip(reels, map(found.__getitem__, range(len(reels))), strict=True)
        ]

    def on_port(self, observed: Mapping[str, Observed], trials: Sequence[Trial]) -> dict[str, Observed]:
        """`observed`, with the port's observation in place of the engine's wherever a replay is all that is needed."""
        result = dict(observed)
        if self._inputs.options.port is not None:
            for reel, trial in zip(self.reels, trials, strict=True):
                for key in observed.keys() & {experiment.key for experiment, _ in reel.wanted}:
                    result[key] = Observed(trial.on_port(key, observed[key].observation), "port", observed[key].tape)
        return result

    def release(self, trials: Sequence[Trial]) -> Release:
        options, agreements = self._inputs.options, tuple(trial.agreement for trial in trials if not trial.left_out)
        self._left_out |= {trial.agreement.replay for trial in trials if trial.left_out}
        if not agreements:
            raise self._no_evidence("no fingerprint of a replay that the pages cite could be compared")
        left_out = tuple(sorted(self._left_out))
        return Release(options.port_version or "", "runner" if options.port else "fingerprints", agreements, left_out)

    def _find(self, experiments: Iterable[Experiment]) -> list[Reel]:
        checkout, reels = self._inputs.checkout, dict[str, Reel]()
        for experiment in {experiment.key: experiment for experiment in experiments}.values():
            origin = experiment.origin
            name = origin.name if origin.kind == "replay" else f"clip {origin.name}"
            try:
                tape = self._inputs.tapes.find(origin)
            except (Absent, InputError):  # its claims say why
                self._left_out.add(name)
                continue
            if tape and tape.settings and self._inputs.options.port is not None:
                self._left_out.add(tape.path)  # the runner's command plays only the game
            elif tape:
                name, file = tape.path or name, checkout.find(tape.path) if checkout and tape.path else None
                reel = reels.setdefault(name, Reel(name, tape.replay, file, []))
                if experiment.replay_only and experiment.played:
                    reel.wanted.append((experiment, tape))
        if self._inputs.options.port is not None:
            return [reel for reel in reels.values() if reel.replay.frames]
        for reel in reels.values():
            if checkout and reel.file and (fingerprint := checkout.fingerprint(reel.name)):
                self._fingerprints[reel.name] = fingerprint
            elif reel.file:
                self._left_out.add(reel.name)
        return [reels[name] for name in self._fingerprints]

    def _match(self, reels: Sequence[Reel], build: Build) -> Iterator[Trial]:
        options = self._inputs.options
        tasks = [ReplayTask(one.name, replace(one.replay, story=()), self._fingerprints[one.name]) for one in reels]
        tasks = [replace(task, of_settings=is_of_settings(task.name)) for task in tasks]
        builds = {False: build}
        if settings := self._inputs.tapes.settings:
            builds[True] = settings
        cache = None if options.no_cache else Cache(cache_folder() / "results")
        results = check_programs(tasks, builds, self._inputs.profile, cache, options.jobs)
        for task, result in zip(tasks, results, strict=True):
            broke = bool(result.error or result.refused)
            agreement = Agreement(result.name, result.frames, "; ".join(result.problems), broke=broke)
            yield Trial(agreement, left_out=task.of_settings and result.unmatchable)
