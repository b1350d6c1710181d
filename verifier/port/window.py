"""Takes one span's measures while a game, or a trace, goes through its frames."""

from engine import Game, GMLError, InputError, TracedGame
from verifier.language import gml
from verifier.language.measure_set import MeasureSet
from verifier.language.observation import Observation, Row
from verifier.language.registry import Snippet
from verifier.port.span import Span
from verifier.runs.run import LoadedGame
from verifier.runs.stage import Stage


class _SharedStage(Stage):
    """A stage whose frames are played by someone else."""

    def before_frame(self) -> None:
        super().before_frame()
        self._playing = not isinstance(self.game, TracedGame)  # that tells of a frame's events once it is past it

    def after_frame(self) -> None:
        self._playing = False
        super().after_frame()


class MeasuredWindow:
    """Call `reach` at the start of each frame from the span's `opens` on, until there is a `result`.

    `checked` has the outcome of each of the span's checks. Its last wait may end sooner or later than it did on the
    engine; what comes after it then moves by as many frames.
    """

    def __init__(self, game: Game, loaded: LoadedGame, span: Span, seed: int) -> None:
        self.span, self.checked = span, list[object]()
        self.result: Observation | None = None
        self.measures: MeasureSet | None = None
        self._game, self._loaded, self._seed = game, loaded, seed
        self._stage: Stage | None = None
        self._conditions: dict[str, Snippet] = {}
        self._waiting, self._late, self._done = span.wait is not None, 0, -1

    @property
    def started(self) -> bool:
        """Whether measuring has started."""
        return self._done >= self.span.first

    def reach(self, frame: int) -> None:
        try:
            if self._stage:
                self._stage.after_frame()
            else:
                self._open()
            self._advance(frame)
        except (GMLError, InputError) as error:
            self._close(Observation(broke=str(error)))

    def end(self) -> Observation:
        """The result, when there are no more frames."""
        if self.result is None and (self._waiting or self._done < self.span.first):
            self._close(Observation(missing="the replay ended before the run did"))
        elif self.result is None:
            self._read()
        assert self.result
        return self.result

    def _open(self) -> None:
        span, loaded, experiment = self.span, self._loaded, self.span.measured
        stage = self._stage = _SharedStage(self._game, loaded.index, loaded.profile, experiment, span.case)
        stage.variables.update(span.variables, seed=float(self._seed))
        for text in [*(text for text, _ in span.checks), *(span.wait[:1] if span.wait else ())]:
            self._conditions[text] = stage.scope.compile(gml.expression(text))
        self.measures = MeasureSet(stage, experiment.measures, experiment.functions)
        stage.on_start = self.measures.start

    def _advance(self, frame: int) -> None:
        span, stage, wait = self.span, self._stage, self.span.wait
        assert stage
        if wait and self._waiting and frame > wait.first:
            if self._holds(wait.condition) or frame >= wait.limit:
                self._waiting, self._late = False, frame - wait.end
            else:
                stage.before_frame()
                return
        due, self._done = range(self._done + 1, frame - self._late + 1), frame - self._late
        self.checked += [self._holds(text) for text, at in span.checks if at in due]
        if span.first in due:
            stage.begin()
        for name in (name for name, at in span.marks if at in due and at >= span.first):
            for listener in list(stage.mark_listeners):
                listener(name)
        if self._done > span.last:
            self._read()
        else:
            stage.before_frame()

    def _holds(self, condition: str) -> bool:
        try:
            return gml.truth(self._conditions[condition]())
        except GMLError:  # what it is about may be gone
            return False

    def _read(self) -> None:
        assert self.measures
        try:
            values = self.measures.read()
        except GMLError as error:
            self._close(Observation(broke=str(error)))
            return
        moments = {name: sorted(ms, key=lambda m: m.frame) for name, ms in self.measures.moments.items() if ms}
        frame = max((found[-1].frame for found in moments.values()), default=self._game.frame - 1)
        self._close(Observation((Row(self.span.case, values, frame=frame, moments=moments),)))

    def _close(self, result: Observation) -> None:
        self.result = result
        if self.measures:
            self.measures.watcher.close()
