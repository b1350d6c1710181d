"""Plays one replay on the engine and on the port, frame for frame."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import engine
from engine import Difference, GMLError, InputError, Replay, TraceLine
from verifier.language.level import LevelFormat
from verifier.language.observation import Observation
from verifier.port.agreed_frames import AgreedFrames
from verifier.port.host import HostFiles
from verifier.port.measuring import TraceMeasurer
from verifier.port.port_run import PortMeasure
from verifier.port.prefixes import play_to
from verifier.port.process import Port, PortBroke, Trace
from verifier.port.span import Span
from verifier.runs.player import TaskPlayer
from verifier.verdicts import Agreement

OFF_COURSE = "the replay's keys no longer bring the claim's scene about"

Compared = tuple[Agreement, dict[int, PortMeasure]]
"""With the measures of the spans that reach the first frame that differs, by their place."""


@dataclass(frozen=True, slots=True)
class PortReplay:
    """A replay, and the spans that are measured on it. `file` is where it is, and `level` how it loads its level."""

    name: str
    replay: Replay
    spans: list[Span] = field(default_factory=list)
    file: Path | None = None
    level: LevelFormat | None = None


def try_port(player: TaskPlayer, port: Port, port_replay: PortReplay, agreed: AgreedFrames) -> Compared:
    try:
        with port.run(port_replay.file or engine.format_replay(port_replay.replay.trimmed()), agreed.digests) as trace:
            return _compare(player, port_replay, trace, agreed)
    except PortBroke as error:
        return Agreement(port_replay.name, 0, str(error), broke=True), {}
    except (GMLError, InputError) as error:
        return Agreement(port_replay.name, 0, f"it could not be compared: {error}", broke=True), {}


def _compare(player: TaskPlayer, port_replay: PortReplay, trace: Trace, agreed: AgreedFrames) -> Compared:
    theirs = trace.next()
    if theirs is None and (end := agreed.end) and end[0] == trace.frames:
        return _ended(port_replay, trace, end[1]), {}
    comparison = engine.Comparison()
    ours = _EngineTrace(player, port_replay.replay, theirs["frame"] if theirs else trace.frames)
    while True:
        line = next(ours, None)
        if theirs is None:
            if line is not None:
                raise trace.broke(f"stopped early: the replay has {port_replay.replay.frames:,}")
            agreed.keep(trace.digests, ours.host())
            return _ended(port_replay, trace, ours.host()), {}
        if line is None:
            problem = f"the port goes on to frame {theirs['frame']}, after the engine's run has ended"
        elif difference := comparison.frame(line, theirs):
            problem = _worded(difference)
        else:
            theirs = trace.next()
            continue
        frame = theirs["frame"]
        agreed.keep(trace.digests[:frame], None)
        return Agreement(port_replay.name, frame, problem, frame), _measure_on_trace(player, port_replay, theirs, trace)


def _ended(port_replay: PortReplay, trace: Trace, host: HostFiles) -> Agreement:
    if not trace.host.is_dir():
        return Agreement(port_replay.name, trace.frames)
    return Agreement(port_replay.name, trace.frames, host.difference(trace.host), files=True)


def _measure_on_trace(
    player: TaskPlayer, port_replay: PortReplay, differing: TraceLine, trace: Trace
) -> dict[int, PortMeasure]:
    """Measures, on the port's trace, the spans that end at or after the first differing frame.

    The port's earlier frames were not kept; the engine's are the same, and stand in for them.
    """
    first, replay = differing["frame"], port_replay.replay
    wanted = {place: span for place, span in enumerate(port_replay.spans) if span.last >= first}
    if not wanted:
        return {}
    control, measuring = (TraceMeasurer(player.loaded, replay.seed, list(wanted.values())) for _ in range(2))
    start = min(control.first, first)
    ours = _EngineTrace(player, replay, start)
    for frame in range(start, replay.frames):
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
        if control.done and measuring.done:
            break
    return {
        place: PortMeasure(
            control.observation(n),
            measuring.observation(n) if measuring.checks(n) == control.checks(n) else Observation(missing=OFF_COURSE),
        )
        for n, place in enumerate(wanted)
    }


class _EngineTrace(Iterator[TraceLine]):
    """The engine's frames, from frame `first` on."""

    def __init__(self, player: TaskPlayer, replay: Replay, first: int) -> None:
        self._game = game = player.loaded.game
        game.clear_watches()
        replay.boot(game, player.profile.shipped)
        self._given = dict(game.world.host.files)
        play_to(player.loaded, replay, first)
        self._tracer, self._frames = engine.Tracer(game), replay.play(game)

    def __next__(self) -> TraceLine:
        next(self._frames)
        return self._tracer.line()

    def host(self) -> HostFiles:
        return HostFiles.of(self._game, self._given)


def _worded(difference: Difference) -> str:
    ours, theirs = ("nothing" if side is None else repr(side)[:80] for side in (difference.ours, difference.theirs))
    where = f"frame {difference.frame} is the first that differs"
    return f"{where}, in {difference.field[:120]}: {ours} on the engine, {theirs} on the port"
