"""Plays one replay on the engine and on the port, frame for frame."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import engine
from engine import Difference, GMLError, InputError, Replay, TraceLine
from verifier.observe.experiment import Experiment
from verifier.observe.player import Player
from verifier.observe.tapes import Tape
from verifier.port.measuring import Measuring
from verifier.port.process import Port, PortBroke, Trace
from verifier.port.trial import Reading, Trial
from verifier.verdicts import Agreement


@dataclass(frozen=True, slots=True)
class Reel:
    """A replay, its file if it has one, and the experiments that need nothing but it."""

    name: str
    replay: Replay
    file: Path | None
    wanted: list[tuple[Experiment, Tape]]


def try_port(player: Player, port: Port, reel: Reel) -> Trial:
    try:
        with port.run(reel.file or engine.format_replay(reel.replay.trimmed())) as trace:
            return _compare(player, reel, trace)
    except PortBroke as error:
        return Trial(Agreement(reel.name, 0, str(error), broke=True))
    except (GMLError, InputError) as error:
        return Trial(Agreement(reel.name, 0, f"it could not be compared: {error}", broke=True))


def _compare(player: Player, reel: Reel, trace: Trace) -> Trial:
    comparison, ours = engine.Comparison(), _engine_trace(player, reel.replay)
    while True:
        line, theirs = next(ours, None), trace.next()
        if theirs is None:
            if line is None:
                return Trial(Agreement(reel.name, trace.frames))
            raise trace.broke(f"stopped early: the replay has {reel.replay.frames:,}")
        if line is None:
            problem = f"the port goes on to frame {theirs['frame']}, after the engine's run has ended"
        elif difference := comparison.frame(line, theirs):
            problem = _worded(difference)
        else:
            continue
        frame = theirs["frame"]
        return Trial(Agreement(reel.name, frame, problem, frame), _readings(player, reel, theirs, trace))


def _readings(player: Player, reel: Reel, parting: TraceLine, trace: Trace) -> dict[str, Reading]:
    """Measures what reaches past the parting. The frames before it were not kept, and the engine's are the same."""
    wanted = [(experiment, tape) for experiment, tape in reel.wanted if tape.last >= parting["frame"]]
    if not wanted:
        return {}
    control, measuring = Measuring(player.theatre, wanted), Measuring(player.theatre, wanted)
    ours = _engine_trace(player, reel.replay)
    for frame in range(max(tape.last for _, tape in wanted) + 1):
        line = next(ours, None)
        theirs = line if frame < parting["frame"] else parting if frame == parting["frame"] else trace.next()
        if line is None and theirs is None:
            break
        if theirs is None:
            raise trace.broke(f"stopped early, having first differed from the engine at frame {parting['frame']}")
        if line is not None:
            control.show(line)
        try:
            measuring.show(theirs)
        except InputError as error:
            raise trace.broke(f"wrote a bad trace: {error}") from None
    controls = control.observations()
    return {key: Reading(controls[key], found) for key, found in measuring.observations().items()}


def _engine_trace(player: Player, replay: Replay) -> Iterator[TraceLine]:
    game = player.theatre.game
    game.clear_watches()
    replay.boot(game, player.profile.shipped)
    tracer = engine.Tracer(game)
    while game.frame < replay.frames and not game.ended:
        yield tracer.step(replay.events.get(game.frame, ()))


def _worded(difference: Difference) -> str:
    ours, theirs = ("nothing" if side is None else repr(side)[:80] for side in (difference.ours, difference.theirs))
    where = f"frame {difference.frame} is the first that differs"
    return f"{where}, in {difference.field[:120]}: {ours} on the engine, {theirs} on the port"
