"""Finds the stretches of a replay on which claims are tried."""

from dataclasses import dataclass

from engine import Replay
from verifier.language.experiment import Case
from verifier.pipeline.routes.pilot import Pilot
from verifier.pipeline.routes.schema import RouteFile
from verifier.port.prefixes import play_to
from verifier.runs.run import LoadedGame


@dataclass(frozen=True, slots=True)
class Stretch:
    """It is for the claims that have the `witness` condition of this name, or for all. `variables` are the scenes'."""

    condition: str
    first: int
    last: int
    variables: Case


def stretches(loaded: LoadedGame, spec: RouteFile, replay: Replay, first: int) -> list[Stretch]:
    """Those of the file's windows whose `from` comes true after frame `first`, and that end within the replay."""
    pilot, found = Pilot(loaded.game, spec), list[Stretch]()
    opened: list[tuple[int, int, Case]] = []
    play_to(loaded, replay, first)
    before = {window.from_ for window in spec.windows}
    for _ in replay.play(loaded.game):
        frame, holding = loaded.game.frame - 1, set(filter(pilot.holds, {window.from_ for window in spec.windows}))
        for number, window in enumerate(spec.windows):
            if window.from_ in holding - before:
                opened.append((number, frame, {name: pilot.value(text) for name, text in window.with_.items()}))
        before = holding
        for one in [one for one in opened if pilot.holds(spec.windows[one[0]].until)]:
            opened.remove(one)
            window = spec.windows[one[0]]
            found.append(Stretch(window.for_, max(one[1] - window.before, 0), frame + window.after, one[2]))
    return [one for one in found if one.last < replay.frames]
