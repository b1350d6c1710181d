"""Finds the replays that stand for a case which needs no staging: a level, or keys from the boot or after a replay."""

from collections.abc import Iterator
from dataclasses import replace

from engine import GMLError, InputError, Replay
from verifier.language.experiment import Case, Experiment, Step
from verifier.language.observation import Observation, branches_within, lines_within
from verifier.port.on_engine import measure_on_engine
from verifier.port.span import Span, Wait
from verifier.runs.as_replay import as_replay
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import LoadedGame, nth_seed
from verifier.runs.stage import MAX_UNTIL, SeedRejected
from verifier.runs.task import MAX_SEED_TRIES, Task, play_task

SEEDS_TRIED = 12
"""For a sweep or a forced roll, to find runs that come out each way by themselves."""
SPARE_FRAMES = 30
"""After a last `until`, so that a port on which it takes longer can be measured."""

Played = tuple[Replay, Span, Observation]


def played_runs(loaded: LoadedGame, experiment: Experiment, case: Case, window: ReplayWindow | None) -> list[Played]:
    """Each with what the engine measures on it. A run that breaks is left out, since its claim says why."""
    try:
        if experiment.search:
            return _beside_the_edge(loaded, experiment, case, window)
        if experiment.seeds or experiment.rolls:
            return _each_way(_on_seeds(loaded, experiment, case, window, 1 if window else SEEDS_TRIED))
        first = next(_on_seeds(loaded, experiment, case, window, 1 if window else MAX_SEED_TRIES), None)
        return [first] if first else []
    except (GMLError, InputError, SeedRejected):
        return []


def _on_seeds(
    loaded: LoadedGame, experiment: Experiment, case: Case, window: ReplayWindow | None, tries: int
) -> Iterator[Played]:
    for number in range(tries):
        try:
            yield _play(loaded, experiment, case, window, nth_seed(experiment, number), {})
        except SeedRejected:
            continue


def _each_way(runs: Iterator[Played]) -> list[Played]:
    """The first three outcomes, and any other run in which a line carries, or a carrying line falls, in a new way."""
    chosen, outcomes, seen = list[Played](), list[object](), set[tuple[str, object]]()
    for run in runs:
        outcome, carrying = [row.values for row in run[2].rows], set(_carrying(run[2]))
        if (outcome not in outcomes and len(outcomes) < 3) or carrying - seen:
            chosen.append(run)
            outcomes.append(outcome)
            seen |= carrying
    return chosen


def _carrying(observation: Observation) -> Iterator[tuple[str, object]]:
    """The lines that carry it, and their branches that were taken."""
    for path, packed in observation.carriers.items():
        lines = set(lines_within(packed, 1, 10**7))
        taken = branches_within(observation.branches.get(path, ""), 1, 10**7)
        yield from ((path, part) for part in (*lines, *(branch for branch in taken if branch[0] in lines)))


def _beside_the_edge(
    loaded: LoadedGame, experiment: Experiment, case: Case, window: ReplayWindow | None
) -> list[Played]:
    search = experiment.search
    assert search
    if window:
        loaded.game.clear_watches()
        window.replay.boot(loaded.game, loaded.profile.shipped)
        window.replay.play_to(loaded.game, window.first)
    return [
        _play(loaded, experiment, case, window, row.seed or 0, {search.variable: float(value)})
        for row in play_task(loaded, Task((experiment,), (case,), window))[0].rows
        for value in (row.forced[0], row.forced[0] - 1)
        if value >= search.low
    ]


def _play(
    loaded: LoadedGame, experiment: Experiment, case: Case, window: ReplayWindow | None, seed: int, searched: Case
) -> Played:
    steps = tuple(marked for number, step in enumerate(experiment.steps) for marked in _marked(number, step))
    unforced = replace(experiment, steps=steps, seeds=0, rolls=())
    played = as_replay(loaded, unforced, case | searched, seed, window)
    replay, names = played.replay, [name for name, _ in played.marks]
    started = max((place for place, name in enumerate(names) if name == " start"), default=0)
    marks = tuple(mark for mark in played.marks[started:] if not mark[0].startswith(" "))
    at = dict(played.marks)
    waits = [
        Wait(step.until or step.text, at[f" {n}"], at[f" {n} end"], at[f" {n}"] + _most_frames(step))
        for n, step in enumerate(experiment.steps)
        if f" {n}" in at and f" {n} end" in at
    ]
    last = waits.pop() if waits and _can_move(waits[-1], replay, played.first) else None
    checks = tuple((wait.condition, wait.end) for wait in waits)
    span = Span(experiment, case, played.first, replay.frames - 1, marks, searched, checks, last)
    replay = replace(replay, frames=max(replay.frames + (SPARE_FRAMES if last else 0), 1))
    return replay, span, measure_on_engine(loaded, replay, [span])[0]


def _marked(number: int, step: Step) -> list[Step]:
    """The step, with marks that tell when it was played. Their names start with a space, as no scene's can."""
    if step.verb == "start":
        return [step, Step("mark", " start", step.condition)]
    if step.until or step.verb == "require":
        return [Step("mark", f" {number}", step.condition), step, Step("mark", f" {number} end")]
    return [step]


def _most_frames(step: Step) -> int:
    """0 where it is not known."""
    return int(step.text) if step.text.isdecimal() else 0 if step.text else MAX_UNTIL


def _can_move(wait: Wait, replay: Replay, first: int) -> bool:
    """Whether the wait's end may come sooner or later: it is measured, and no key is pressed after it."""
    later = (one for frame, inputs in replay.events.items() if frame >= wait.end for one in inputs)
    return first <= wait.first < wait.end <= wait.limit and all(one.verb == "release" for one in later)
