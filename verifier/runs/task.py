"""A worker's share of the playing: the runs of one case, measured for every claim that needs them."""

import math
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from engine import GMLError, InputError, Replay
from verifier.language.evaluate import holds
from verifier.language.experiment import NONE, Case, Experiment
from verifier.language.gml import expression
from verifier.language.measure_set import MeasureSet, Traces
from verifier.language.observation import Row, merge_rows
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import LoadedGame, Run, nth_seed
from verifier.runs.stage import SeedRejected
from verifier.runs.work import MAX_WORK, TOO_MUCH, OverWorkLimit, allowance

MAX_SEED_TRIES = 1_000
MAX_RUNS = 20_000


@dataclass(frozen=True, slots=True)
class Task:
    """The members differ only in what they measure, and in how many seeds they sweep.

    One that is `apart` is no part of a claim, so it has the whole limit on work to itself. `tries` is how many seeds
    may be passed over for one that meets the scene's `require` steps and makes its rolls.
    """

    members: tuple[Experiment, ...]
    cases: tuple[Case, ...]
    replay_window: ReplayWindow | None = None
    seeds: range = range(0)
    apart: bool = False
    tries: int = MAX_SEED_TRIES

    @property
    def start(self) -> tuple[Replay, int]:
        """The frame of its replay that the game must be brought to. A story is judged on the way there."""
        assert self.replay_window
        return self.replay_window.replay, self.replay_window.last + 1 if self.members[
            0
        ].story else self.replay_window.first


@dataclass(slots=True)
class Measured:
    rows: list[Row] = field(default_factory=list)
    traces: Traces = field(default_factory=Traces)
    broke: str = ""
    work: int = 0


def play_task(loaded: LoadedGame, task: Task) -> list[Measured]:
    """What each member measured. With a replay, the game must stand at its first frame."""
    results = [
        Measured(broke=TOO_MUCH if (m.key, task.replay_window) in loaded.over_limit else "") for m in task.members
    ]
    if all(result.broke for result in results):
        return results
    case_runs = None
    try:
        case_runs = _CaseRuns(loaded, task, results)
        case_runs.play_all()
    except OverWorkLimit:
        if case_runs is None:  # before the start; later, each member is marked as it is stopped
            results = [Measured(broke=TOO_MUCH) for _ in results]
    except (GMLError, InputError, SeedRejected) as error:
        cause = (
            f"`{error}` does not hold before the scene's `reseed`" if isinstance(error, SeedRejected) else str(error)
        )
        context = [f"{name} = {value}" for name, value in task.cases[0].items()]
        context += [f"seed {case_runs.seed}"] if case_runs and case_runs.run.seeded else []
        for result in results:
            result.broke = result.broke or cause + (f" ({', '.join(context)})" if context else "")
    finally:
        loaded.game.clear_watches()
    for member, result in zip(task.members, results, strict=True):
        result.rows = list(merge_rows(result.rows))
        if result.broke == TOO_MUCH:
            loaded.over_limit.add((member.key, task.replay_window))
    return results


RunResults = dict[int, tuple[Row, Traces]]


class _CaseRuns:
    def __init__(self, loaded: LoadedGame, task: Task, results: list[Measured]) -> None:
        self.task, self.results, self.experiment = task, results, task.members[0]
        self.allowances = [MAX_WORK if task.apart else allowance(member) for member in task.members]
        self.run = Run(loaded, self.experiment, task.cases[0], task.replay_window, max(self.allowances))
        self.seed, self.runs, self.early = 0, 0, 0
        self.measure_sets: dict[int, MeasureSet] = {}
        for number, member in enumerate(task.members):
            try:
                if not results[number].broke:
                    self.measure_sets[number] = MeasureSet(self.run.stage, member.measures, member.functions)
            except InputError as error:
                results[number].broke = str(error)
        self.run.stage.on_start = self._start
        self.run.stage.meter.on_check = self._check_work

    def play_all(self) -> None:
        for number in self.task.seeds:
            for finished in [n for n in self.measure_sets if self.task.members[n].seeds <= number]:
                self.measure_sets.pop(finished).watcher.close()
            self.seed = nth_seed(self.experiment, number)
            with suppress(SeedRejected):
                self._keep(self._vary(), timeline=number == 0)
        if self.task.seeds:
            return
        tries = self.task.tries if self.run.seeded else 1
        for number in range(tries):
            self.seed = nth_seed(self.experiment, number)
            try:
                return self._keep(self._vary(), timeline=True)
            except SeedRejected as error:
                unmet = str(error)
        raise GMLError(f"`{unmet}` " + (f"holds for none of {tries:,} seeds" if tries > 1 else "does not hold"))

    def _vary(self) -> list[RunResults]:
        if not self.measure_sets:
            return []
        if self.experiment.search:
            return [self._search()]
        return self._enumerate() if self.experiment.rolls else [self._once()]

    def _start(self) -> None:
        self.early = self.run.coverage
        for measure_set in self.measure_sets.values():
            measure_set.start()

    def _check_work(self) -> None:
        """Stops each claim that is past its allowance, and the run once none is left."""
        for number, measure_set in list(self.measure_sets.items()):
            self.results[number].work = measure_set.work
            if self.results[number].work > self.allowances[number]:
                self.results[number].broke = TOO_MUCH
                self.measure_sets.pop(number).watcher.close()
        if not self.measure_sets:
            raise OverWorkLimit

    def _once(self, forced: Sequence[int] = (), changed: Case | None = None) -> RunResults:
        self.runs += 1
        if self.runs > MAX_RUNS:
            raise GMLError(f"a case takes at most {MAX_RUNS:,} runs")
        for measure_set in self.measure_sets.values():
            measure_set.watcher.on, measure_set.watcher.error = False, None
        deque(self.run.play(self.seed, forced, changed), 0)
        coverage, readings = self.run.coverage, {}
        seed = self.seed if self.run.seeded else None
        for number, measure_set in list(self.measure_sets.items()):
            try:
                values = measure_set.read()
            except GMLError as error:
                self.results[number].broke = f"{error}" + (f" (seed {seed})" if seed is not None else "")
                self.measure_sets.pop(number).watcher.close()
                continue
            moments = {
                name: sorted(found, key=lambda m: m.frame) for name, found in measure_set.moments.items() if found
            }
            frame = max((found[-1].frame for found in moments.values()), default=self.run.stage.now)
            row = Row(
                self.task.cases[number], values, 1, 1 / math.prod(self.run.sizes), seed, tuple(forced), 0, moments
            )
            row.frame = frame if self.experiment.played else 0
            measure_set.traces.coverage, measure_set.traces.late = coverage, coverage & ~self.early
            measure_set.traces.rooms = {self.run.stage.game.room_name} if self.experiment.played else set()
            readings[number] = row, measure_set.traces
        self._check_work()
        return readings

    def _enumerate(self) -> list[RunResults]:
        """Every way that the rolls can come out, counted like an odometer whose wheels the run reveals."""
        found, forced, rolled = [], [0], set()
        while forced:
            found.append(self._once(forced))
            sizes = self.run.sizes
            rolled |= self.run.rolled
            forced = (forced + [0] * len(sizes))[: len(sizes)]
            while forced and forced[-1] + 1 >= sizes[len(forced) - 1]:
                forced.pop()
            if forced:
                forced[-1] += 1
        if missing := [rolls for rolls in self.experiment.rolls if rolls not in rolled]:
            raise SeedRejected(f"{missing[0]} is rolled")
        return found

    def _search(self) -> RunResults:
        search = self.experiment.search
        assert search
        tried: dict[int, RunResults] = {}

        def met(value: int) -> bool:
            tried[value] = self._once(changed={search.variable: float(value)})
            return 0 in tried[value] and holds(expression(search.until), self.task.cases[0] | tried[value][0][0].values)

        low, high = search.low, search.high
        if met(low):
            high = low
        found = high == low or met(high)
        while found and high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if met(middle) else (middle, high)
        if not self.measure_sets:
            return {}
        row, traces = tried[high][0]
        traces.add(tried[low][0][1])
        row.values[search.variable], row.forced = float(high) if found else NONE, (high,)
        return {0: (row, traces)}

    def _keep(self, found: list[RunResults], timeline: bool) -> None:
        for readings in found:
            for number, (row, traces) in readings.items():
                row.moments = row.moments if timeline else {}
                self.results[number].rows.append(row)
                self.results[number].traces.add(traces)
