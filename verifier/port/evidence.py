"""What the port's runs make of one experiment's observation, and which of its cases they show."""

from collections.abc import Sequence
from dataclasses import replace

from verifier.language.evaluate import holds
from verifier.language.experiment import NONE, Case, Experiment
from verifier.language.gml import expression
from verifier.language.observation import Observation, Row, shown
from verifier.observe.observer import Observed, OnRelease
from verifier.port.port_run import SpanResult
from verifier.port.span import CONDITION
from verifier.port.witnesses import witness_key
from verifier.verdicts import Agreement

Results = Sequence[tuple[SpanResult, Agreement]]

_NOT_IN_A_TRACE = "what the claim measures cannot be read from a trace alone"


def on_cited_replay(observed: Observed, results: Results, run: bool) -> Observed:
    """For an experiment that needs only its replay. Unless the port was `run`, there is only a fingerprint."""
    played = observed.observation
    if not results:
        return replace(observed, release=OnRelease(missing=("its replay was not compared with the release",)))
    agreement, unseen = results[0][1], results[0][0].unseen
    release = OnRelease((played,) * len(results), (_not_shown(unseen),) if unseen else ())
    if not run:
        return replace(observed, release=OnRelease(missing=(agreement.problem,)) if agreement.problem else release)
    measures = [result.measure for result, _ in results if result.measure]
    found = played
    if agreement.broke:
        found = Observation(broke=agreement.problem)
    elif measures and not played.broke:
        # A trace misses what comes and goes within a frame, so it counts only if the engine's own shows the same.
        if [row.values for one in measures for row in one.control.rows] != [row.values for row in played.rows]:
            found = Observation(missing=_differs(agreement, measures[0].control.missing or _NOT_IN_A_TRACE))
        else:
            rows = tuple(row for one in measures for row in one.port.rows)
            found = next((one.port for one in measures if not one.port.rows), replace(played, rows=rows))
    if not found.rows:
        release = OnRelease(missing=(found.missing or found.broke,))
    return Observed(found, "port", observed.replay_window, release)


class Replayed:
    """For any other experiment: its own runs as replays, or its witnesses. `lapsed` are the witnesses that fail."""

    def __init__(self, experiment: Experiment, observed: Observed, results: Results) -> None:
        self.lapsed: list[str] = []
        self._experiment, self._observed = experiment, observed
        self._rows, self._runs, self._missing = list(observed.observation.rows), list[Observation](), list[str]()
        self._differs = False
        for case in experiment.cases if self._rows else ():
            label = ", ".join(f"{name} = {shown(value)}" for name, value in case.items())
            if reason := self._case(case, [one for one in results if one[0].case == case]):
                self._missing.append(f"{label}: {reason}" if label else reason)

    @property
    def observed(self) -> Observed:
        observed, missing = self._observed, tuple(self._missing) if self._rows else ("its run gave no values",)
        evidence = "port" if self._differs or not missing else observed.evidence
        observation = replace(observed.observation, rows=tuple(self._rows))
        return Observed(observation, evidence, observed.replay_window, OnRelease(tuple(self._runs), missing))

    def _case(self, case: Case, results: Results) -> str:
        """What the case lacks, if anything."""
        experiment, rows = self._experiment, [row for row in self._rows if row.case == case]
        if not rows:
            return "its run gave no values"
        sides, reasons, unshown = list[object](), list[str](), list[str]()
        for result, agreement in results:
            assert result.engine
            if reason := why_unlike(experiment, result, rows):
                if result.witness:
                    self.lapsed.append(f"{result.witness} no longer shows {witness_key(experiment, case)}: {reason}")
                reasons.append(f"{result.witness or 'its replay'} does not count: {reason}")
            elif reason := self._on_port(result, agreement, rows[0]):
                unshown.append(reason)
            else:
                self._runs.append(result.engine)
                side = (
                    result.variables[experiment.search.variable]
                    if experiment.search
                    else measured_values(result.engine)
                )
                sides += [side] if side not in sides else []
        if unshown:  # the runs that agree do not make up for one that does not
            return unshown[0]
        if search := experiment.search:
            edge = rows[0].forced[0]
            wanted = [edge] if rows[0].values[search.variable] == NONE or edge == search.low else [edge, edge - 1]
            lacking = next((f" with {search.variable} = {value}" for value in wanted if value not in sides), None)
        else:
            lacking = None if len(sides) >= min(len(rows), 2) else " that comes out another way" if sides else ""
        if lacking is None:
            return ""
        if experiment.staged:
            return (
                reasons[0]
                if reasons
                else f"it is staged, and has no witness{lacking} ({witness_key(experiment, case)})"
            )
        return reasons[0] if reasons else f"no replay{lacking} was found ({witness_key(experiment, case)})"

    def _on_port(self, result: SpanResult, agreement: Agreement, row: Row) -> str:
        """Takes the port's values where they differ. Gives the reason if the run is no evidence on the port."""
        assert result.engine
        if agreement.broke:
            return f"{agreement.replay}: {agreement.problem}"
        if result.measure:
            control, port = result.measure
            if [one.values for one in control.rows] != [one.values for one in result.engine.rows]:
                return _differs(agreement, _NOT_IN_A_TRACE)
            if reason := port.missing or port.broke or _unmet(port):
                return _differs(agreement, reason)
            if measured_values(port) != measured_values(result.engine):
                return self._take(result, agreement, row, replace(port.rows[0], values=measured_values(port)))
        return _not_shown(result.unseen) if result.unseen else ""

    def _take(self, result: SpanResult, agreement: Agreement, row: Row, port: Row) -> str:
        assert result.engine
        experiment, values, self._differs = self._experiment, port.values, True
        if experiment.seeds or experiment.rolls:
            # It is judged where every run must hold, and has no weight in odds.
            self._rows.append(replace(row, values=values, runs=0, weight=0.0, moments=port.moments))
            return _differs(agreement, f"it gave {_listed(values)}, and a few runs cannot give its odds")
        if search := experiment.search:
            value, met = shown(result.variables[search.variable]), _met(experiment, result.case, values)
            if met != _met(experiment, result.case, measured_values(result.engine)):
                values = row.values | {search.variable: f"{value} or less" if met else f"more than {value}"}
            elif value != row.forced[0]:
                return ""
        changed = replace(row, values=row.values | values, moments=port.moments)
        self._rows = [changed if one is row else one for one in self._rows]
        return ""


def why_unlike(experiment: Experiment, result: SpanResult, rows: Sequence[Row]) -> str:
    """How what the engine measured on the replay differs from the case's rows. Empty if the replay shows the case."""
    assert result.engine
    if not result.engine.rows:
        return result.engine.missing or f"the run broke: {result.engine.broke}"
    if unmet := _unmet(result.engine):
        return unmet
    values, search = measured_values(result.engine), experiment.search
    if search:
        edge, value = rows[0].forced[0], result.variables.get(search.variable)
        if value not in (edge, edge - 1):
            return f"`{search.variable}` must be {edge} or {edge - 1}, on either side of the search's edge"
        if value != edge:
            return f"`{search.until}` holds below the search's edge" if _met(experiment, result.case, values) else ""
    if experiment.seeds:
        # The replay is one more sample, so it is held only to what all of the sweep's runs have in common.
        values = {name: value for name, value in values.items() if len({row.values[name] for row in rows}) == 1}
    if any(values.items() <= row.values.items() for row in rows):
        return ""
    if len(rows) > 1 and not experiment.seeds:
        return f"it measures {_listed(values)}, which none of the claim's runs does"
    other = {name: value for name, value in values.items() if rows[0].values[name] != value}
    return f"it measures {_listed(other)}, and the claim {_listed({name: rows[0].values[name] for name in other})}"


def _met(experiment: Experiment, case: Case, values: Case) -> bool:
    assert experiment.search
    return holds(expression(experiment.search.until), case | values)


def measured_values(observation: Observation) -> Case:
    """Those of its one row, without a witness's conditions."""
    return {name: value for name, value in observation.rows[0].values.items() if not name.startswith(CONDITION)}


def _unmet(observation: Observation) -> str:
    for name, value in observation.rows[0].values.items():
        if name.startswith(CONDITION) and (isinstance(value, str) or value < 0.5):
            return f"the scene's `witness` condition `{name.removeprefix(CONDITION)}` does not hold"
    return ""


def _listed(values: Case) -> str:
    return ", ".join(f"{name} = {str(shown(value))[:80]}" for name, value in values.items())


def _differs(agreement: Agreement, why: str) -> str:
    return f"the port differs from the engine from frame {agreement.first_frame} on; {why}"


def _not_shown(function: str) -> str:
    return f"it measures calls of {function}, and a trace shows no drawing or sound"
