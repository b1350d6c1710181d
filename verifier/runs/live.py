"""Plays experiments, and puts each one's observation together as soon as its last run is in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from engine import InputError
from verifier.language.experiment import Experiment
from verifier.language.measure_set import Traces
from verifier.language.observation import Observation, merge_rows, pack_branches, pack_lines, shown
from verifier.runs import work
from verifier.runs.carriers import carriers
from verifier.runs.plan import plan
from verifier.runs.player import TaskPlayer
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.task import Measured, Task
from verifier.support.workers import WorkerDied

Job = list[Task]
Runner = Callable[[TaskPlayer, list[Job]], Iterable[tuple[int, list[list[Measured]] | WorkerDied]]]
"""Does the jobs in any order, and gives each one's index and result."""

_Parts = dict[tuple[int, int], Measured]


def play(
    player: TaskPlayer,
    experiments: Sequence[Experiment],
    replay_windows: Mapping[str, ReplayWindow],
    runner: Runner,
    lines: bool = True,
) -> Iterator[tuple[Experiment, Observation, bool]]:
    """Each experiment with its observation, and whether that is final: a killed worker says nothing of the game.

    Without `lines`, the lines that ran and that carry the observation are not worked out.
    """
    player.loaded  # noqa: B018 - compiles the game once, and refuses a bad one, before any worker starts
    jobs = plan(experiments, replay_windows)
    awaited = Counter(member.key for job in jobs for task in job for member in task.members)
    parts: dict[str, _Parts] = defaultdict(dict)
    lost: set[str] = set()
    for index, results in runner(player, jobs):
        for number, task in enumerate(jobs[index]):
            for turn, (member, case) in enumerate(zip(task.members, task.cases, strict=True)):
                if isinstance(results, WorkerDied):
                    lost.add(member.key)
                measured = Measured(broke=str(results)) if isinstance(results, WorkerDied) else results[number][turn]
                parts[member.key][member.cases.index(case), task.seeds.start] = measured
                awaited[member.key] -= 1
                if not awaited[member.key]:
                    yield member, _observation(player, member, parts.pop(member.key), lines), member.key not in lost


def _observation(player: TaskPlayer, experiment: Experiment, parts: _Parts, lines: bool) -> Observation:
    ordered = [parts[place] for place in sorted(parts)]
    # This comes first, since which other tasks were played after one ran out depends on the workers.
    if any(part.broke == work.TOO_MUCH for part in ordered) or sum(part.work for part in ordered) > work.MAX_WORK:
        return Observation(broke=work.TOO_MUCH)
    if broke := next((part.broke for part in ordered if part.broke), ""):
        return Observation(broke=broke)
    rows = merge_rows(row for part in ordered for row in part.rows)
    for case in experiment.cases:
        if not any(row.case == case for row in rows):
            where = ", ".join(f"{name} = {shown(value)}" for name, value in case.items())
            cause = f"none of {experiment.seeds:,} seeds met the scene's `require` steps and made its rolls"
            return Observation(broke=f"{cause} ({where})" if where else cause)
    if experiment.story or not lines:
        return Observation(rows)
    traces = Traces()
    for part in ordered:
        traces.add(part.traces)
    loaded = player.loaded
    program, size = loaded.game.program, len(loaded.game.coverage())
    coverage = traces.coverage.to_bytes(size, "little")
    ran, late = program.lines_of(coverage), program.lines_of(traces.late.to_bytes(size, "little"))
    try:
        carrying = carriers(loaded.index, experiment, traces, ran, late, player.profile.rolls)
    except InputError as error:
        return Observation(broke=str(error))
    branches = {
        path: packed
        for path, taken in program.branches_of(coverage, sorted(carrying)).items()
        if (packed := pack_branches(branch for branch in taken if branch[0] in carrying[path]))
    }
    return Observation(rows, _packed(carrying), _packed(ran), tuple(sorted(traces.rooms)), branches=branches)


def _packed(lines: Mapping[str, set[int]]) -> dict[str, str]:
    return {path: pack_lines(lines[path]) for path in sorted(lines) if lines[path]}
