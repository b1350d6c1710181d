"""Measures spans of a replay on the engine, where events and the lines that carry them can be seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from engine import GMLError, InputError, Replay, syntax
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.language.index import Index
from verifier.language.observation import Observation, pack_branches, pack_lines
from verifier.port.prefixes import play_to
from verifier.port.span import Span
from verifier.port.window import MeasuredWindow
from verifier.runs.carriers import carriers
from verifier.runs.run import LoadedGame

_STATELESS = ("draw_", "sound_", "external_call")

_Covered = tuple[dict[str, set[int]], dict[str, str], dict[str, str]]
"""The lines that ran; the same, packed; and the branches that were taken, packed."""


def measure_on_engine(
    loaded: LoadedGame, replay: Replay, spans: Sequence[Span], carrying: bool = True
) -> list[Observation]:
    """One row for each span, with the lines that ran since the boot and, if `carrying`, those that carry it.

    It plays only once.
    """
    game, found = loaded.game, dict[int, Observation]()
    windows = {place: MeasuredWindow(game, loaded, span, replay.seed) for place, span in enumerate(spans)}
    opens = [span.opens for span in spans]
    early: dict[int, bytes] = {}  # the coverage when each one's measuring started
    try:
        lines = _Lines(loaded, play_to(loaded, replay, min(opens, default=0)), carrying)
        for _ in chain([None], replay.play(game)):
            for place, window in list(windows.items()):
                if opens[place] <= game.frame:
                    window.reach(game.frame)
                    if window.started and place not in early:
                        early[place] = game.coverage()
                    if window.result:
                        found[place] = lines.added_to(windows.pop(place), early.get(place, b""))
            if not windows:
                break
        found |= {place: lines.added_to(window, early.get(place, b"")) for place, window in windows.items()}
    except (GMLError, InputError) as error:
        found |= dict.fromkeys(windows, Observation(broke=str(error)))
    finally:
        game.clear_watches()
    return [found[place] for place in range(len(spans))]


class _Lines:
    """`before` is the coverage of the frames that came before any window."""

    def __init__(self, loaded: LoadedGame, before: int, carrying: bool) -> None:
        self._loaded, self._before, self._carrying = loaded, before, carrying
        self._known: dict[bytes, _Covered] = {}

    def added_to(self, window: MeasuredWindow, early: bytes) -> Observation:
        loaded, observation = self._loaded, window.end()
        if not (observation.rows and window.measures):
            return observation
        ran, packed, branches = self._of(loaded.game.coverage())
        observation = replace(observation, ran=packed, branches=branches, rooms=(loaded.game.room_name,))
        if not self._carrying:
            return observation
        before = self._of(early)[0]
        late = {path: lines - before.get(path, set()) for path, lines in ran.items()}
        found = carriers(loaded.index, window.span.experiment, window.measures.traces, ran, late, loaded.profile.rolls)
        return replace(observation, carriers=_packed(found))

    def _of(self, coverage: bytes) -> _Covered:
        if coverage not in self._known:
            program, bits = self._loaded.game.program, self._before | int.from_bytes(coverage, "little")
            whole = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
            lines = program.lines_of(whole)
            branches = {path: pack_branches(taken) for path, taken in program.branches_of(whole, lines).items()}
            self._known[coverage] = lines, _packed(lines), branches
        return self._known[coverage]


def lines_new_in(loaded: LoadedGame, replay: Replay, frame: int) -> dict[str, str]:
    """The lines that run in the frame, or take a branch, and did not in the one before it, packed by path.

    The boot counts with frame 0.
    """
    game, before = loaded.game, b""
    if frame:
        play_to(loaded, replay, frame - 1)
        game.clear_lines()
        replay.play_to(game, frame)
        before = game.coverage()
        game.clear_lines()
    else:
        game.clear_lines()
        replay.boot(game, loaded.profile.shipped)
    replay.play_to(game, frame + 1)
    program, ran = game.program, game.lines_run()
    earlier, taken_earlier = program.lines_of(before), program.branches_of(before, ran)
    new = {path: lines - earlier.get(path, set()) for path, lines in ran.items()}
    for path, taken in program.branches_of(game.coverage(), ran).items():
        new[path].update(line for line, _, _ in taken - taken_earlier.get(path, set()))
    return _packed(new)


def _packed(table: Mapping[str, set[int]]) -> dict[str, str]:
    return {path: pack_lines(lines) for path, lines in table.items() if lines}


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
