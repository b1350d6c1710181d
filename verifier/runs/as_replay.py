"""Gives the replay that a run amounts to, when nothing was injected into it."""

from dataclasses import dataclass, replace

from engine import InputError, Replay
from verifier.language.experiment import Case, Experiment
from verifier.runs.level_menus import level_replay
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import BOOTED_SEEDS, LoadedGame, Run, boots_with


@dataclass(frozen=True, slots=True)
class PlayedReplay:
    """`first` is the first measured frame. `marks` has each mark in turn, with the first frame that comes after it."""

    replay: Replay
    first: int
    marks: tuple[tuple[str, int], ...]


def why_no_replay(experiment: Experiment, seed: int) -> str:
    """Empty if key presses alone make the experiment's run on this seed."""
    if not experiment.played:
        return "nothing is played"
    if experiment.staged or experiment.rolls:
        return "it is staged, or its rolls are forced"
    if experiment.level and not boots_with(experiment, seed):
        return f"only the first {BOOTED_SEEDS} of a level's `seeds` are played from the game's boot"
    return ""


def as_replay(
    loaded: LoadedGame, experiment: Experiment, case: Case, seed: int, replay_window: ReplayWindow | None = None
) -> PlayedReplay:
    """Plays the run, and leaves the game at its end. For a search, `case` also has the searched variable.

    A run on a replay keeps that replay's seed. Raises SeedRejected if the seed does not meet a `require` step.
    """
    if reason := why_no_replay(experiment, seed):
        raise InputError(f"the run is no replay: {reason}")
    game, level = loaded.game, experiment.level
    if replay_window:
        start, joined = replay_window.replay, replay_window.first
        game.clear_watches()
        start.boot(game, loaded.profile.shipped)
        start.play_to(game, joined)
    elif level:
        start, joined = level_replay(level.format, level.file(experiment.given | case), seed), level.format.swap
    else:
        start, joined = Replay(seed), 0
    events = {frame: inputs for frame, inputs in start.events.items() if frame < joined}
    run, marks = Run(loaded, experiment, case, replay_window), list[tuple[str, int]]()
    run.stage.mark_listeners.append(lambda name: marks.append((name, game.frame)))
    try:
        for _ in run.play(seed):
            if run.stage.last_inputs:
                events[joined] = run.stage.last_inputs
            joined += 1
    finally:
        game.clear_watches()
    starts = [frame for name, frame in marks if not name]
    if not starts:
        raise InputError("the run never came to its `start` step")
    signed = (start.seed + 2**31) % 2**32 - 2**31
    files = {path.replace("\\", "/"): text for path, text in start.files.items()}
    replay = replace(start, seed=signed, frames=joined, files=files, events=events, story=())
    return PlayedReplay(replay, starts[-1], tuple(mark for mark in marks if mark[0]))
