"""Sorts all that a release can be tried on into jobs: cited replays, cases that need no staging, and witnesses."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from engine import InputError
from verifier.language.experiment import Case, Experiment
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Workspace
from verifier.port.lockstep import PortReplay
from verifier.port.port_job import PortJob
from verifier.port.prefixes import begins_with
from verifier.port.span import Span
from verifier.port.witnesses import Witnesses, witness_key
from verifier.runs.replay_window import ReplayWindow
from verifier.support.cache import digest


class PortJobs:
    """With no `runner`, only cited replays are wanted. `left_out` names those that can give no evidence."""

    def __init__(self, workspace: Workspace, experiments: Iterable[Experiment], runner: bool) -> None:
        self.left_out: set[str] = set()
        self._workspace, self._runner = workspace, runner
        self._jobs: dict[str, PortJob] = {}
        self._cases: dict[str, list[tuple[Experiment, Case]]] = defaultdict(list)
        for experiment in experiments:
            self._add(experiment)
        if runner and self._cases:
            self._add_witnesses()

    def longest_first(self) -> list[PortJob]:
        return sorted(self._jobs.values(), key=lambda job: (-job.frames, job.name))

    def _add_witnesses(self) -> None:
        """One that a cited replay or a longer witness begins with is measured on that replay."""
        homes = [job.given for job in self._jobs.values() if job.given]
        files = Witnesses(self._workspace.library.scene_folders, self._workspace.checkout)
        witnesses, absent = files.showing(self._cases)
        self.left_out.update(f"witness {name}" for name in absent)
        needed = []
        for witness in witnesses:
            spans = witness.spans(self._cases)
            replay = replace(witness.replay, frames=max(max(span.last for span in spans) + 1, 1)).trimmed()
            needed.append(PortReplay(f"witness {witness.name}", replay, spans))
        for own in sorted(needed, key=lambda one: -one.replay.frames):
            if home := next((one for one in homes if begins_with(one.replay, own.replay)), None):
                home.spans.extend(own.spans)
            else:
                homes.append(own)
                self._jobs[own.name] = PortJob(own.name, own)

    def _add(self, experiment: Experiment) -> None:
        origin = experiment.origin
        name = origin.name if origin.kind == "replay" else f"clip {origin.name}"
        try:
            window = self._workspace.replay_windows.find(origin)
        except (EvidenceMissing, InputError):  # its claims say why
            self.left_out.add(name)
            return
        if window and window.settings and self._runner:
            self.left_out.add(window.path)  # the runner's command plays only the game
            return
        if not (experiment.played and (window is None or window.replay.frames)):
            return
        cited = self._cited(window.path or name, window) if window else None
        for case in experiment.cases:
            if window and cited and cited.given and experiment.replay_only:
                cited.given.spans.append(Span(experiment, case, window.first, window.last, stories=window.stories))
            elif self._runner:
                self._cases[witness_key(experiment, case)].append((experiment, case))
                if not experiment.staged:
                    (cited or self._played(experiment, case)).played.append((experiment, case, window))

    def _cited(self, name: str, window: ReplayWindow) -> PortJob:
        checkout = self._workspace.checkout
        if name not in self._jobs:
            file = checkout.find(window.path) if checkout and window.path else None
            self._jobs[name] = PortJob(name, PortReplay(name, window.replay, file=file))
        return self._jobs[name]

    def _played(self, experiment: Experiment, case: Case) -> PortJob:
        """Cases that may have the same replay share a job."""
        level, search = experiment.level, experiment.search
        variables = experiment.given | case | ({search.variable: float(search.low)} if search else {})
        start = level.file(variables) if level else [(step.verb, step.text, step.hold) for step in experiment.steps]
        name = f"{'level' if level else 'keys'} {digest(start)[:8]}"
        return self._jobs.setdefault(name, PortJob(name))
