"""Gathers the evidence on a release: which replays it is tried on, and how it fared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine import Fingerprint, InputError
from verifier.game.build import Build
from verifier.game.checkout import is_of_settings
from verifier.game.gamefile import cache_folder
from verifier.language.experiment import Circumstances, Experiment
from verifier.observe.observer import Observed, Observer, OnRelease
from verifier.observe.workspace import Workspace
from verifier.playback.replays import ReplayTask, check_programs
from verifier.port.evidence import Replayed, on_cited_replay
from verifier.port.jobs import PortJobs
from verifier.port.port_job import PortJob, PortPlayer
from verifier.port.port_run import PortRun, SpanResult
from verifier.port.process import Port
from verifier.support.cache import Cache, code_digest, digest
from verifier.support.workers import WorkerDied, run_jobs
from verifier.verdicts import Agreement, Release


class ReleaseCheck:
    """Checks a release of the port on the replays that can give evidence. With none, it is refused.

    A `rehearsal` runs no port: it gives what a port that agrees with the engine would show.
    """

    def __init__(self, workspace: Workspace, experiments: Iterable[Experiment], rehearsal: bool = False) -> None:
        options, checkout = workspace.options, workspace.checkout
        self._workspace, self._experiments = workspace, _by_key(experiments)
        self._runner, self._rehearsal = rehearsal or options.port is not None, rehearsal
        found = PortJobs(workspace, self._experiments.values(), self._runner)
        self.jobs, self._left_out = found.longest_first(), found.left_out
        self._fingerprints: dict[str, Fingerprint] = {}
        if not self._runner:
            for job in (job for job in self.jobs if job.given and job.given.file):
                if checkout and (fingerprint := checkout.fingerprint(job.name)):
                    self._fingerprints[job.name] = fingerprint
                else:
                    self._left_out.add(job.name)
            self.jobs = [job for job in self.jobs if job.name in self._fingerprints]
        if not (self.jobs or rehearsal):
            raise self._no_evidence(
                f"{options.checkout} has no fingerprint of a replay that the pages cite; give --port COMMAND"
            )

    def _no_evidence(self, why: str) -> InputError:
        options = self._workspace.options
        if self._runner:
            why = "the pages and their claims play no replay that is at hand, so the port cannot be tried"
            why += "" if options.checkout else "; give --checkout DIR"
        left_out = f" (left out: {', '.join(sorted(self._left_out)[:5])})" if self._left_out else ""
        return InputError(f"no evidence on {options.port_version or 'the port'}: {why}{left_out}")

    @property
    def digest(self) -> str:
        """Of what is tried: the replays, and the fingerprints that they must match."""
        return digest([(job.digest, repr(self._fingerprints.get(job.name))) for job in self.jobs])

    def port_runs(self, jobs: Sequence[PortJob], observer: Observer) -> list[list[PortRun]]:
        """For each job. The runner is run every time, since a command says nothing of what it runs."""
        options, ours = self._workspace.options, observer.player
        if not self._runner:
            return [[run] for run in self._match(jobs, Build.read(ours.game, options.patch))]
        port = None if options.port is None else Port.of(options.port, options.port_timeout, ours.game)
        shared = ours.game, ours.patch, ours.profile, ours.identity
        player = PortPlayer(*shared, port, not options.no_cache, ours.identity)
        found: dict[int, Any] = {}
        if observer.runner and jobs:
            # A cluster's workers keep one player for each identity. They are sent a cited replay's text, not its path.
            sent: Any = [replace(job, given=job.given and replace(job.given, file=None)) for job in jobs]
            away = replace(player, identity=digest(repr(player))[:20], code=code_digest("port"))
            found = dict(observer.runner(away, sent))
        left = [place for place in range(len(jobs)) if found.get(place) is None]
        here = run_jobs(player, [jobs[place] for place in left], options.jobs, "Running the port")
        found |= {left[number]: runs for number, runs in here}
        return [
            [_whole(job, Agreement(job.name, 0, str(found[place]), broke=True))]
            if isinstance(found[place], WorkerDied)
            else found[place]
            for place, job in enumerate(jobs)
        ]

    def conclude(
        self, pages: Sequence[Mapping[str, Observed]], port_runs: Sequence[Sequence[PortRun]]
    ) -> tuple[list[dict[str, Observed]], Release]:
        """Each page's observations, with the port's values and what the release showed of them, and the release."""
        runs = [run for job in port_runs for run in job]
        self._left_out |= {run.agreement.replay for run in runs if run.left_out}
        results: dict[str, list[tuple[SpanResult, Agreement]]] = defaultdict(list)
        for run in (run for run in runs if not run.left_out):
            for span in run.spans:
                results[span.key].append((span, run.agreement))
        agreements = {run.agreement.replay: run.agreement for run in runs if not run.left_out}
        if not (agreements or self._rehearsal):
            raise self._no_evidence("no fingerprint of a replay that the pages cite could be compared")
        lapsed: set[str] = set()

        def on_release(experiment: Experiment, observed: Observed) -> Observed:
            if not experiment.played:
                return observed
            if experiment.replay_only:
                return on_cited_replay(observed, results[experiment.key], self._runner)
            if not self._runner:
                return replace(observed, release=OnRelease(missing=("no replay with a fingerprint shows it",)))
            replayed = Replayed(experiment, observed, results[experiment.key])
            lapsed.update(replayed.lapsed)
            return replayed.observed

        suspects = tuple(
            (f"frame {run.agreement.first_frame} of {run.agreement.replay}", run.suspects)
            for run in runs
            if run.suspects
        )

        def with_suspects(observed: Observed) -> Observed:
            return replace(observed, release=observed.release and replace(observed.release, suspects=suspects))

        found = [
            {key: with_suspects(on_release(self._experiments[key], one)) for key, one in page.items()} for page in pages
        ]
        version, left_out = self._workspace.options.port_version or "", tuple(sorted(self._left_out))
        release = Release(version, "runner" if self._runner else "fingerprints", tuple(agreements.values()), left_out)
        return found, replace(release, lapsed=tuple(sorted(lapsed)))

    def _match(self, jobs: Sequence[PortJob], build: Build) -> Iterator[PortRun]:
        options = self._workspace.options
        tasks = [
            ReplayTask(job.name, replace(job.given.replay, story=()), self._fingerprints[job.name])
            for job in jobs
            if job.given
        ]
        tasks = [replace(task, of_settings=is_of_settings(task.name)) for task in tasks]
        builds = {False: build}
        if settings := self._workspace.replay_windows.settings:
            builds[True] = settings
        cache = None if options.no_cache else Cache(cache_folder())
        results = check_programs(tasks, builds, self._workspace.profile, cache, options.jobs)
        for job, task, result in zip(jobs, tasks, results, strict=True):
            broke = bool(result.error or result.refused)
            agreement = Agreement(result.name, result.frames, "; ".join(result.problems), broke=broke, files=not broke)
            yield replace(_whole(job, agreement), left_out=task.of_settings and result.unmatchable)


def _whole(job: PortJob, agreement: Agreement) -> PortRun:
    """A run whose agreement holds for all of a cited replay's spans."""
    spans = [span for span in job.given.spans if not span.witness] if job.given else []
    return PortRun(agreement, tuple(SpanResult(span.experiment.key, span.case, {}) for span in spans))


def _by_key(experiments: Iterable[Experiment]) -> dict[str, Experiment]:
    """Where two claims share an experiment, a witness must meet the conditions of both."""
    found: dict[str, Experiment] = {}
    for experiment in experiments:
        known, own = found.setdefault(experiment.key, experiment).circumstances, experiment.circumstances
        if more := [(name, text) for name, text in own.conditions.items() if text not in known.conditions.values()]:
            conditions = known.conditions | {f"{name} ({len(known.conditions)})": text for name, text in more}
            found[experiment.key] = replace(
                experiment, circumstances=Circumstances(conditions, known.functions | own.functions)
            )
    return found
