"""Plays again the one run that decided a claim, for a picture or a window."""

from collections.abc import Generator

from verifier.observe.experiment import Experiment
from verifier.observe.run import Run, Theatre
from verifier.observe.tapes import Tape
from verifier.verdicts import Witness


def play_again(
    theatre: Theatre, experiment: Experiment, tape: Tape | None, witness: Witness
) -> Generator[None, None, None]:
    """Yields after each frame that `theatre.game` plays of the run itself. What leads up to it is played at once.

    With a tape, the game must stand at its first frame.
    """
    run, search = Run(theatre, experiment, dict(witness.case), tape), experiment.search
    if search:
        frames = run.play(witness.seed or 0, changed={search.variable: float(witness.forced[0])})
    else:
        frames = run.play(witness.seed or 0, witness.forced)

    def played() -> Generator[None, None, None]:
        try:
            yield from frames
        finally:
            theatre.game.clear_watches()

    return played()
