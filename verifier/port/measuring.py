"""Takes claims' measures, and judges stories, on the frames of a trace."""

from collections.abc import Sequence

import engine
from engine import GMLError, InputError, Story, TraceLine
from verifier.language.gauge import Gauge
from verifier.observe.experiment import Case, Experiment
from verifier.observe.observation import Observation, Row
from verifier.observe.player import story_row
from verifier.observe.run import Theatre
from verifier.observe.stage import Stage
from verifier.observe.tapes import Tape

Wanted = Sequence[tuple[Experiment, Tape]]


class Measuring:
    """Is shown a trace's frames in their order, from 0."""

    def __init__(self, theatre: Theatre, wanted: Wanted) -> None:
        self._game = game = engine.TracedGame(theatre.game.program)
        self._windows: list[_Window] = []
        self._stories: dict[str, tuple[int, list[Story]]] = {}
        self._found: dict[str, Observation] = {}
        for experiment, tape in wanted:
            try:
                if experiment.story:
                    stories = [Story(facts, game.program, span, theatre.profile.held) for facts, span in tape.stories]
                    self._stories[experiment.key] = tape.last, stories
                else:
                    self._windows += [_Window(game, theatre, experiment, case, tape) for case in experiment.cases]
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
    """One case's gauge, which listens from the tape's first frame to its last."""

    def __init__(self, game: engine.Game, theatre: Theatre, experiment: Experiment, case: Case, tape: Tape) -> None:
        self.key, self._case = experiment.key, case
        # A trace has no line for the state before frame 0, so a window from there opens a frame late.
        self.opens, self.last = max(tape.first - 1, 0), tape.last
        self._stage = Stage(game, theatre.index, theatre.profile, experiment, case)
        self._stage.variables["seed"] = float(tape.replay.seed)
        self._gauge = Gauge(self._stage, experiment.measures, experiment.functions)
        self._stage.on_start = self._gauge.start
        self._result: Row | GMLError | None = None
        self._from_boot = tape.first == 0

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
