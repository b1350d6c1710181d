"""Plays one replay on the engine and on the port, frame for frame."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import engine
from engine import Difference, GMLError, InputError, Replay, TraceLine
from verifier.language.experiment import Experiment
from verifier.port.measuring import TraceMeasurer
from verifier.port.port_run import PortMeasure, PortRun
from verifier.port.process import Port, PortBroke, Trace
from verifier.runs.player import TaskPlayer
from verifier.runs.replay_window import ReplayWindow
from verifier.verdicts import Agreement


@dataclass(frozen=True, slots=True)
class PortReplay:
    """A replay, its file if it has one, and the experiments that need nothing but it."""

    name: str
    replay: Replay
    file: Path | None
    wanted: list[tuple[Experiment, ReplayWindow]]


def try_port(player: TaskPlayer, port: Port, port_replay: PortReplay) -> PortRun:
    try:
        with port.run(port_replay.file or engine.format_replay(port_replay.replay.trimmed())) as trace:
            return _compare(player, port_replay, trace)
    except PortBroke as error:
        return PortRun(Agreement(port_replay.name, 0, str(error), broke=True))
    except (GMLError, InputError) as error:
        return PortRun(Agreement(port_replay.name, 0, f"it could not be compared: {error}", broke=True))


def _compare(player: TaskPlayer, port_replay: PortReplay, trace: Trace) -> PortRun:
    comparison, ours = engine.Comparison(), _engine_trace(player, port_replay.replay)
    while True:
        line, theirs = next(ours, None), trace.next()
        if theirs is None:
            if line is None:
                return PortRun(Agreement(port_replay.name, trace.frames))
            raise trace.broke(f"stopped early: the replay has {port_replay.replay.frames:,}")
        if line is None:
            problem = f"the port goes on to frame {theirs['frame']}, after the engine's run has ended"
        elif difference := comparison.frame(line, theirs):
            problem = _worded(difference)
        else:
            continue
        frame = theirs["frame"]
        return PortRun(
            Agreement(port_replay.name, frame, problem, frame), _measure_on_trace(player, port_replay, theirs, trace)
        )


def _measure_on_trace(
    player: TaskPlayer, port_replay: PortReplay, differing: TraceLine, trace: Trace
) -> dict[str, PortMeasure]:
    """Measures, on the port's trace, the experiments that end at or after the first differing frame.

    The port's earlier frames were not kept; the engine's are the same, and stand in for them.
    """
    first = differing["frame"]
    wanted = [
        (experiment, replay_window) for experiment, replay_window in port_replay.wanted if replay_window.last >= first
    ]
    if not wanted:
        return {}
    control, measuring = TraceMeasurer(player.loaded, wanted), TraceMeasurer(player.loaded, wanted)
    ours = _engine_trace(player, port_replay.replay)
    for frame in range(max(replay_window.last for _, replay_window in wanted) + 1):
        line = next(ours, None)
        theirs = line if frame < first else differing if frame == first else trace.next()
        if line is None and theirs is None:
            break
        if theirs is None:
            raise trace.broke(f"stopped early, having first differed from the engine at frame {first}")
        if line is not None:
            control.show(line)
        try:
            measuring.show(theirs)
        except InputError as error:
            raise trace.broke(f"wrote a bad trace: {error}") from None
    controls = control.observations()
    return {key: PortMeasure(controls[key], found) for key, found in measuring.observations().items()}


def _engine_trace(player: TaskPlayer, replay: Replay) -> Iterator[TraceLine]:
    game = player.loaded.game
    game.clear_watches()
    replay.boot(game, player.profile.shipped)
    tracer = engine.Tracer(game)
    for _ in replay.play(game):
        yield tracer.line()


def _worded(difference: Difference) -> str:
    ours, theirs = ("nothing" if side is None else repr(side)[:80] for side in (difference.ours, difference.theirs))
    where = f"frame {difference.frame} is the first that differs"
    return f"{where}, in {difference.field[:120]}: {ours} on the engine, {theirs} on the port"
