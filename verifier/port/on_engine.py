"""Measures spans of a replay on the engine, where events and the lines that carry them can be seen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from engine import GMLError, InputError, Replay, syntax
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.language.index import Index
from verifier.language.observation import Observation, pack_lines
from verifier.port.span import Span
from verifier.port.window import Window
from verifier.runs.carriers import carriers
from verifier.runs.run import LoadedGame

_STATELESS = ("draw_", "sound_", "external_call")


def measure_on_engine(loaded: LoadedGame, replay: Replay, spans: Sequence[Span]) -> list[Observation]:
    """One row for each span, with the lines that carry it and those that ran since the boot. It plays only once."""
    game, found = loaded.game, dict[int, Observation]()
    windows = {place: Window(game, loaded, span, replay.seed) for place, span in enumerate(spans)}
    opens = [span.opens for span in spans]
    early: dict[int, bytes] = {}  # the coverage when each one's measuring started
    game.clear_watches()
    game.clear_lines()
    try:
        replay.boot(game, loaded.profile.shipped)
        for _ in chain([None], replay.play(game)):
            for place, window in list(windows.items()):
                if opens[place] <= game.frame:
                    window.reach(game.frame)
                    if window.started and place not in early:
                        early[place] = game.coverage()
                    if window.result:
                        found[place] = _with_lines(loaded, windows.pop(place), early.get(place, b""))
            if not windows:
                break
        found |= {place: _with_lines(loaded, window, early.get(place, b"")) for place, window in windows.items()}
    except (GMLError, InputError) as error:
        found |= dict.fromkeys(windows, Observation(broke=str(error)))
    finally:
        game.clear_watches()
    return [found[place] for place in range(len(spans))]


def _with_lines(loaded: LoadedGame, window: Window, early: bytes) -> Observation:
    observation = window.end()
    if not (observation.rows and window.measures):
        return observation
    ran, before = loaded.game.lines_run(), loaded.game.program.lines_of(early)
    late = {path: lines - before.get(path, set()) for path, lines in ran.items()}
    carrying = carriers(loaded.index, window.span.experiment, window.measures.traces, ran, late, loaded.profile.rolls)
    packed = [{path: pack_lines(lines) for path, lines in table.items() if lines} for table in (carrying, ran)]
    return replace(observation, carriers=packed[0], ran=packed[1], rooms=(loaded.game.room_name,))


def watched_calls(experiment: Experiment) -> list[str]:
    """The functions whose calls the experiment measures."""
    nodes = (node for text in experiment.measures.values() for node in syntax.walk(gml.expression(text)))
    return [gml.bare(node.arguments[0]) for node in nodes if isinstance(node, syntax.Call) and node.name == "call"]


def draws_or_sounds(index: Index, function: str) -> bool:
    """Whether the function draws or plays a sound, which two traces can agree without."""
    names = [function]
    for name in names:  # it grows as scripts are read
        if (path := f"scripts/{name}.gml") in index.project.sources:
            names += {call.name for site in index.sites(path) for call in site.calls} - {*names}
        if name.startswith(_STATELESS):
            # A script that makes something, and a noise besides, shows in the state.
            return "instance_create" not in names
    return False
