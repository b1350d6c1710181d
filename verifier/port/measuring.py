"""Takes claims' measures, and judges stories, on the frames of a trace."""

from collections.abc import Sequence
from dataclasses import replace

from engine import InputError, Story, TraceLine, syntax
from verifier.language import gml
from verifier.language.observation import Observation
from verifier.port.span import Span
from verifier.port.traced_writes import TracedWrites
from verifier.port.window import MeasuredWindow
from verifier.runs.player import story_row
from verifier.runs.run import LoadedGame


class TraceMeasurer:
    """Show it the frames in order, from `first` until it is `done`."""

    def __init__(self, loaded: LoadedGame, seed: int, spans: Sequence[Span]) -> None:
        self._game = game = TracedWrites(loaded.game.program)
        game.places = _places(spans)
        self._spans = spans
        self._windows: dict[int, MeasuredWindow] = {}
        self._stories: dict[int, list[Story]] = {}
        self._refused: dict[int, Observation] = {}
        self._frame = -1
        for place, span in enumerate(spans):
            if not span.experiment.story:
                self._windows[place] = MeasuredWindow(game, loaded, span, seed)
                continue
            try:
                held = loaded.profile.held
                self._stories[place] = [Story(facts, game.program, frames, held) for facts, frames in span.stories]
            except InputError as error:
                self._refused[place] = Observation(missing=str(error))
        self.first = 0 if self._stories else max(min(span.opens for span in spans) - 1, 0)

    @property
    def done(self) -> bool:
        told = all(self._frame >= self._spans[place].last for place in self._stories)
        return told and all(window.result for window in self._windows.values())

    def show(self, line: TraceLine) -> None:
        self._frame = frame = line["frame"]
        windows = [one for one in self._windows.values() if not one.result and one.span.opens <= frame + 1]
        stories = [one for place, told in self._stories.items() if frame <= self._spans[place].last for one in told]
        if windows or stories:
            self._game.load(line)
        for story in stories:
            story.watch(self._game)
        for window in windows:
            if frame == window.span.opens == 0:  # a trace has no line for the state before frame 0
                window.reach(0)
            if window.span.witness and frame + 1 == window.span.first:
                window.checked.append(_layout(line, with_ids=bool(window.span.variables)))
            if not window.result:
                window.reach(frame + 1)

    def checks(self, place: int) -> list[object]:
        """What the span's keys relied on. Where two traces differ in this, the keys fit only one of them."""
        return self._windows[place].checked if place in self._windows else []

    def observation(self, place: int) -> Observation:
        if place in self._stories:
            return Observation((story_row(self._stories[place], self._spans[place].last),))
        found = self._refused.get(place) or self._windows[place].end()
        for row in found.rows:
            row.moments = {name: [replace(one, at="") for one in moments] for name, moments in row.moments.items()}
        return found


def _layout(line: TraceLine, with_ids: bool) -> object:
    return line["room_name"], [(with_ids and one["id"], one["object"], one["x"], one["y"]) for one in line["instances"]]


def _places(spans: Sequence[Span]) -> tuple[tuple[str, int], ...]:
    """A line of each place that a `within(EVENTS, LINES)` names."""
    texts = [text for span in spans for text in span.measured.measures.values()]
    calls = [node for text in texts for node in syntax.walk(gml.expression(text)) if isinstance(node, syntax.Call)]
    named = [call.arguments[-1] for call in calls if call.name == "within"]
    places = [gml.place(node) for node in named if isinstance(node, syntax.String)]
    return tuple((place.path, place.first) for place in places)
