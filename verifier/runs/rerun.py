"""Plays again the one run that decided a claim, for a picture or a window."""

from collections.abc import Generator

from verifier.language.experiment import Experiment
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import LoadedGame, Run
from verifier.verdicts import DecidingRun


def play_again(
    loaded: LoadedGame, experiment: Experiment, replay_window: ReplayWindow | None, deciding_run: DecidingRun
) -> Generator[None, None, None]:
    """Yields after each frame that `loaded.game` plays of the run itself. What leads up to it is played at once.

    With a replay, the game must be at its first frame.
    """
    run, search = Run(loaded, experiment, dict(deciding_run.case), replay_window), experiment.search
    if search:
        frames = run.play(deciding_run.seed or 0, changed={search.variable: float(deciding_run.forced[0])})
    else:
        frames = run.play(deciding_run.seed or 0, deciding_run.forced)

    def played() -> Generator[None, None, None]:
        try:
            yield from frames
        finally:
            loaded.game.clear_watches()

    return played()
