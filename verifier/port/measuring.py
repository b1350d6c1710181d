"""Takes claims' measures, and judges stories, on the frames of a trace."""

from collections.abc import Sequence

import engine
from engine import GMLError, InputError, Story, TraceLine
from verifier.language.experiment import Case, Experiment
from verifier.language.measure_set import MeasureSet
from verifier.language.observation import Observation, Row
from verifier.runs.player import story_row
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.run import LoadedGame
from verifier.runs.stage import Stage

Wanted = Sequence[tuple[Experiment, ReplayWindow]]


class TraceMeasurer:
    """Takes experiments' measures on a trace. Show it the frames in order, from 0."""

    def __init__(self, loaded: LoadedGame, wanted: Wanted) -> None:
        self._game = game = engine.TracedGame(loaded.game.program)
        self._windows: list[_Window] = []
        self._stories: dict[str, tuple[int, list[Story]]] = {}
        self._found: dict[str, Observation] = {}
        for experiment, replay_window in wanted:
            try:
                if experiment.story:
                    stories = [
                        Story(facts, game.program, span, loaded.profile.held) for facts, span in replay_window.stories
                    ]
                    self._stories[experiment.key] = replay_window.last, stories
                else:
                    self._windows += [
                        _Window(game, loaded, experiment, case, replay_window) for case in experiment.cases
                    ]
            except InputError as error:
                self._found[experiment.key] = Observation(missing=str(error))

    def show(self, line: TraceLine) -> None:
        frame = line["frame"]
        windows = [window for window in self._windows if window.opens <= frame <= window.last]
        stories = [story for last, told in self._stories.values() if frame <= last for story in told]
        if windows or stories:
            self._game.load(line)
        for story in stories:
            story.watch(self._game)
        for window in windows:
            window.take(frame)

    def observations(self) -> dict[str, Observation]:
        """By experiment."""
        found = {key: Observation((story_row(told, last),)) for key, (last, told) in self._stories.items()}
        for key in dict.fromkeys(window.key for window in self._windows):
            results = [window.result() for window in self._windows if window.key == key]
            rows = tuple(result for result in results if isinstance(result, Row))
            broke = next((str(result) for result in results if isinstance(result, GMLError)), "")
            found[key] = Observation(broke=broke) if broke else Observation(rows)
        return found | self._found


class _Window:
    """One case's measures, which listen from the replay's first frame to its last."""

    def __init__(
        self, game: engine.Game, loaded: LoadedGame, experiment: Experiment, case: Case, replay_window: ReplayWindow
    ) -> None:
        self.key, self._case = experiment.key, case
        # A trace has no line for the state before frame 0, so a window from there opens a frame late.
        self.opens, self.last = max(replay_window.first - 1, 0), replay_window.last
        self._stage = Stage(game, loaded.index, loaded.profile, experiment, case)
        self._stage.variables["seed"] = float(replay_window.replay.seed)
        self._gauge = MeasureSet(self._stage, experiment.measures, experiment.functions)
        self._stage.on_start = self._gauge.start
        self._result: Row | GMLError | None = None
        self._from_boot = replay_window.first == 0

    def take(self, frame: int) -> None:
        if frame == self.opens:
            self._stage.begin()
        if frame > self.opens or self._from_boot:
            self._stage.after_frame()
        if frame == self.last:
            self.result()
        else:
            self._stage.before_frame()

    def result(self) -> Row | GMLError:
        if self._result is None:
            try:
                values = self._gauge.read()
                moments = {name: sorted(ms, key=lambda m: m.frame) for name, ms in self._gauge.moments.items() if ms}
                frame = max((found[-1].frame for found in moments.values()), default=self._stage.now)
                self._result = Row(self._case, values, frame=frame, moments=moments)
            except GMLError as error:
                self._result = error
            self._gauge.watcher.close()
        return self._result
