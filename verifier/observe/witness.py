"""Plays again the one run that decided a claim, for a picture or a window."""

from collections import deque
from collections.abc import Iterator

from engine import play_shared
from verifier.observe.experiment import Experiment
from verifier.observe.run import Run, Theatre
from verifier.observe.tapes import Tape
from verifier.verdicts import Witness


def play_again(theatre: Theatre, experiment: Experiment, tape: Tape | None, witness: Witness) -> Iterator[None]:
    """Yields after each frame that `theatre.game` plays of the run itself; what leads up to it is not shown."""
    theatre.game.clear_watches()
    if tape:
        deque(play_shared(theatre.game, theatre.profile.shipped, [(tape.replay, tape.first)]), 0)
    run, search = Run(theatre, experiment, dict(witness.case), tape), experiment.search
    try:
        if search:
            yield from run.play(witness.seed or 0, changed={search.variable: float(witness.forced[0])})
        else:
            yield from run.play(witness.seed or 0, witness.forced)
    finally:
        theatre.game.clear_watches()
