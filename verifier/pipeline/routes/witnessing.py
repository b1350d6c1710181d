"""Tries the cases that lack witnesses on the windows of replays, and keeps the windows that add something."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from engine import Replay
from verifier.language.experiment import Experiment
from verifier.language.observation import Observation
from verifier.pipeline.routes.close_draws import CloseDraws, Edge
from verifier.pipeline.routes.journey import Reached
from verifier.pipeline.routes.needs import Need
from verifier.pipeline.routes.schema import RouteFile
from verifier.pipeline.routes.windows import Stretch, stretches
from verifier.port.evidence import why_unlike
from verifier.port.on_engine import measure_on_engine
from verifier.port.port_run import SpanResult
from verifier.port.span import Span
from verifier.runs.run import LoadedGame

MAX_FRAMES_FOR_A_DRAW = 2_500
"""A longer replay costs a release too much to be kept for a close draw alone."""


@dataclass(frozen=True, slots=True)
class Shown:
    about: str
    replay: Replay
    span: Span


class Survey:
    """Show it replays with `look_at`, and ask for what was `kept`."""

    def __init__(self, loaded: LoadedGame, spec: RouteFile, needs: Sequence[Need]) -> None:
        self._loaded, self._spec, self._needs = loaded, spec, needs
        self._draws = {need: CloseDraws(need.wanted.experiment) for need in needs}
        self._needed: list[Shown] = []
        self._closest: dict[tuple[Need, Edge], Shown] = {}

    @property
    def kept(self) -> list[Shown]:
        return list({id(one): one for one in (*self._needed, *self._closest.values())}.values())

    def look_at(self, reached: Reached) -> None:
        found = stretches(self._loaded, self._spec, reached.replay, reached.first)
        for first in sorted({one.first for one in found}):
            self._try(reached.replay, [one for one in found if one.first == first])

    def _try(self, replay: Replay, found: Sequence[Stretch]) -> None:
        """Conditions are cheap and shared, and carrying lines are dear, so they are measured in three passes."""
        tried = [
            (need, _span(need, stretch))
            for stretch in found
            for need in self._needs
            if stretch.condition in ("", *need.wanted.experiment.circumstances.conditions)
        ]
        fitting = []
        for (need, span), runs in zip(tried, self._conditions(replay, tried), strict=True):
            count = len(span.experiment.circumstances.conditions)
            if all(map(_holds, runs[:count])):
                nearer = self._draws[need].nearer(runs[count:]) if span.last < MAX_FRAMES_FOR_A_DRAW else {}
                if need.worth_trying(runs[0]) or nearer:
                    fitting.append((need, span, nearer))
        showing = []
        for (need, span, nearer), run in zip(fitting, self._measure(replay, fitting, False), strict=True):
            need.tried += not need.lacking
            result = SpanResult(span.experiment.key, span.case, span.variables, engine=run)
            if not why_unlike(span.experiment, result, need.rows) and (
                nearer or need.wanted.uncarried or need.gains_by(run)
            ):
                showing.append((need, span, nearer))
        for (need, span, nearer), run in zip(showing, self._measure(replay, showing, True), strict=True):
            shown = Shown(need.about, replay, span)
            if need.gains_by(run):
                need.take(run)
                self._needed.append(shown)
            self._draws[need].take(nearer)
            self._closest |= {(need, edge): shown for edge in nearer}

    def _measure(self, replay: Replay, tried: Sequence[tuple[Need, Span, object]], carrying: bool) -> list[Observation]:
        return measure_on_engine(self._loaded, replay, [one[1] for one in tried], carrying) if tried else []

    def _conditions(self, replay: Replay, tried: Sequence[tuple[Need, Span]]) -> list[list[Observation]]:
        """For each span, a run of each of its conditions, and then of each measure of its draws."""
        alone: dict[object, Span] = {}
        keys: list[list[object]] = []
        for need, span in tried:
            experiment, circumstances = span.experiment, span.experiment.circumstances
            functions, variables = experiment.functions | circumstances.functions, experiment.given | span.case
            keys.append([])
            for text in (*circumstances.conditions.values(), *self._draws[need].measures):
                read = {name: value for name, value in (variables | span.variables).items() if name in _names(text)}
                keys[-1].append(key := (text, span.last, *read.items()))
                if key not in alone:
                    only = Experiment(given=variables, measures={"value": text}, functions=functions)
                    alone[key] = replace(span, experiment=only, case={}, witness="")
        runs = dict(zip(alone, measure_on_engine(self._loaded, replay, list(alone.values()), False), strict=True))
        return [[runs[key] for key in own] for own in keys]


def _span(need: Need, stretch: Stretch) -> Span:
    experiment = need.wanted.experiment
    read = _read([*experiment.measures.values(), *experiment.circumstances.conditions.values()])
    variables = {name: value for name, value in stretch.variables.items() if name in read}
    return Span(experiment, need.case, stretch.first, stretch.last, variables=variables, witness="route")


def _read(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in _names(text)}


@cache
def _names(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


def _holds(run: Observation) -> bool:
    values: Mapping[str, float | str] = run.rows[0].values if run.rows else {"value": 0.0}
    return not isinstance(value := values["value"], str) and value >= 0.5
