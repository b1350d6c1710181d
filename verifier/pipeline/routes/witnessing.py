"""Finds the cases of claims that a replay shows, and writes it as a witness."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine import Game, Replay, format_replay
from verifier.claims.yaml_edits import scalar
from verifier.language.experiment import Experiment
from verifier.language.observation import shown
from verifier.observe.observer import Observed
from verifier.pipeline.routes.pilot import Pilot
from verifier.pipeline.routes.schema import RouteFile
from verifier.port.evidence import Replayed
from verifier.port.on_engine import measure_on_engine
from verifier.port.port_run import SpanResult
from verifier.port.span import Span
from verifier.port.witnesses import why_unfit, witness_key
from verifier.runs.run import LoadedGame
from verifier.support.models import FORMAT
from verifier.verdicts import Agreement


@dataclass(frozen=True, slots=True)
class Wanted:
    """A staged experiment, the first claim that has it, and what it measured."""

    claim: str
    experiment: Experiment
    observed: Observed


@dataclass(frozen=True, slots=True)
class Shown:
    claim: str
    span: Span

    @property
    def about(self) -> str:
        return ", ".join([self.claim, *(f"{name} = {shown(value)}" for name, value in self.span.case.items())])


def why_no_witness(experiment: Experiment) -> str:
    """Empty if a route's windows could show it."""
    if not experiment.staged:
        return "it is not staged, so it needs no witness"
    return why_unfit(Span(experiment, experiment.cases[0], 0, 0, witness="route"))


def cases_shown(loaded: LoadedGame, spec: RouteFile, replay: Replay, wanted: Sequence[Wanted]) -> list[Shown]:
    """Each case, on the first of the route's windows that the check of witnesses accepts."""
    windows = _windows(loaded, spec, replay)
    tried = [
        (one, Span(one.experiment, case, first, last, witness="route"))
        for one in wanted
        for case in one.experiment.cases
        for first, last in windows
    ]
    found: dict[str, Shown] = {}
    for (one, span), measured in zip(tried, measure_on_engine(loaded, replay, [s for _, s in tried]), strict=True):
        result = SpanResult(one.experiment.key, span.case, {}, engine=measured, witness=span.witness)
        check = Replayed(one.experiment, one.observed, [(result, Agreement("route", replay.frames))])
        if any(row.case == span.case for row in one.observed.observation.rows) and not check.lapsed:
            found.setdefault(witness_key(one.experiment, span.case), Shown(one.claim, span))
    return sorted(found.values(), key=lambda one: one.span.first)


def _windows(loaded: LoadedGame, spec: RouteFile, replay: Replay) -> list[tuple[int, int]]:
    pilot = Pilot(Game(loaded.game.program), spec)
    replay.boot(pilot.game, loaded.profile.shipped)
    texts = {text for window in spec.windows for text in (window.from_, window.until)}
    frames = [{text for text in texts if pilot.holds(text)} for _ in replay.play(pilot.game)]
    found = []
    for window in spec.windows:
        for frame in range(1, len(frames)):
            if window.from_ in frames[frame] - frames[frame - 1]:
                end = next((n for n in range(frame, len(frames)) if window.until in frames[n]), len(frames))
                found.append((max(frame - window.before, 0), end + window.after))
    return [(first, last) for first, last in found if last < len(frames)]


def witness_text(about: str, replay: Replay, cases: Iterable[Shown]) -> str:
    """The replay stops at the last frame that is measured."""
    cases = list(cases)
    replay = replace(replay, frames=max(one.span.last for one in cases) + 1).trimmed()
    lines = [f"format: {FORMAT}", f"about: {scalar(about)}", "shows:"]
    for one in cases:
        span = one.span
        key = witness_key(span.experiment, span.case)
        lines.append(f"  - {{key: '{key}', frames: {span.first}..{span.last}, about: {scalar(one.about)}}}")
    return "\n".join([*lines, "replay: |", textwrap.indent(format_replay(replay), "  ")])
