"""Groups experiments into tasks that share runs, and tasks into jobs for the workers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine import share_groups
from verifier.language import gml
from verifier.language.experiment import Case, Experiment
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.task import Task
from verifier.runs.work import SEEDS_A_TASK
from verifier.support.cache import digest


def plan(experiments: Sequence[Experiment], replay_windows: Mapping[str, ReplayWindow]) -> list[list[Task]]:
    """Jobs, the long ones first. The windows are by experiment key. Results do not depend on how the work is cut."""
    groups: dict[str, list[tuple[Experiment, Case]]] = defaultdict(list)
    for experiment in experiments:
        for case in experiment.cases:
            groups[_run_key(experiment, case)].append((experiment, case))
    alone: list[Task] = []
    on_replays: list[Task] = []
    for members in groups.values():
        first = members[0][0]
        most = max(experiment.seeds for experiment, _ in members)
        for start in range(0, most, SEEDS_A_TASK) if most else (0,):
            wanted = [(experiment, case) for experiment, case in members if experiment.seeds > start or not most]
            seeds = range(start, min(start + SEEDS_A_TASK, most))
            task = Task(
                tuple(one for one, _ in wanted), tuple(case for _, case in wanted), replay_windows.get(first.key), seeds
            )
            (on_replays if task.replay_window else alone).append(task)
    starts = [task.start for task in on_replays]
    jobs = [[on_replays[number] for number in group] for group in share_groups(starts)]
    jobs.sort(key=lambda job: -max(task.replay_window.last for task in job if task.replay_window))
    alone.sort(key=lambda task: (not task.members[0].rolls, not task.members[0].search, not task.seeds))
    return jobs + [[task] for task in alone]


def _run_key(experiment: Experiment, case: Case) -> str:
    """Equal for two cases that play the same runs, whether a variable comes from `with` or from `each`."""
    code = [node for step in experiment.steps for node in gml.step_code(step)]
    code += map(gml.expression, experiment.rolls)
    functions: dict[str, str] = {}
    while new := gml.calls(code) & experiment.functions.keys() - functions.keys():
        functions |= {name: experiment.functions[name] for name in new}
        code = [gml.code(functions[name]) for name in new]
    measures = experiment.measures if experiment.search else {}  # a search is steered by what it measures
    run = replace(experiment, given=experiment.given | case, each={}, seeds=0, measures=measures, functions=functions)
    return digest(run.key, bool(experiment.seeds), experiment.played, experiment.search and experiment.key)
