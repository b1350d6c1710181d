"""Plays a scene's steps on a game."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from engine import Game, GMLError, Input, InputError, Replay, parse_button
from verifier.game.profile import Profile
from verifier.language import gml
from verifier.language.checks import uses
from verifier.language.experiment import Case, Experiment, Step, Value
from verifier.language.gml import NOONE, code, conditions, expression, real, truth
from verifier.language.index import Index
from verifier.language.registry import CHANGES, FRAMES
from verifier.language.scope import Scope
from verifier.language.watcher import FORCING, Event, Watcher
from verifier.runs.work import Meter

MAX_UNTIL = 1_800
MAX_FRAMES = 200_000
_POSITION = {"x", "y", "id", "self", "other"}


class SeedRejected(Exception):
    """The seed does not meet a `require` step."""


class Stage:
    """A game on which one case's steps are played, with the scene's variables."""

    def __init__(self, game: Game, index: Index, profile: Profile, experiment: Experiment, case: Case) -> None:
        self.game, self.index, self.profile = game, index, profile
        blocks = [code(step.keep or step.text) for step in experiment.steps if step.verb == "do" or step.keep]
        made = [name for block in blocks for name in gml.declared(block)]
        searched = [experiment.search.variable] if experiment.search else []
        self.variables: dict[str, Value] = dict.fromkeys([*gml.EVENT_VARIABLES, "seed", *made, *searched], NOONE)
        self.variables |= experiment.given | case
        if taken := sorted(self.variables.keys() & {*game.program.constants, *_POSITION}):
            raise InputError(f"a scene's variable cannot be called `{taken[0]}`: the game has that name")
        self.meter = Meter(game)
        self.scope = Scope(self.meter, profile.tile, experiment.functions, self.variables)
        for text in (text for step in experiment.steps for text in conditions(step)):
            if any(uses(expression(text), family, experiment.functions) for family in (FRAMES, CHANGES)):
                self.scope.compile(expression(text))  # it must watch the frames before its step
        self.histories = [self.scope.history] if self.scope.history else []
        self.marks = {step.text for step in experiment.steps if step.verb == "mark"}
        self.frame_listeners: list[Callable[[], None]] = []
        self.mark_listeners: list[Callable[[str], None]] = []
        self.on_start: Callable[[], None] = lambda: None
        self.inputs: list[Input] = []
        self.last_inputs: tuple[Input, ...] = ()
        self.forcers: list[Watcher] = []
        self.forced: Value | None = None
        self.frames_left = MAX_FRAMES
        self._playing = False
        self._rolls: dict[tuple[str, int], tuple[list[Any], ...]] = {}

    @property
    def now(self) -> int:
        """The frame being played; between frames, the last one played."""
        return int(self.game.frame) - (not self._playing)

    def roll_listeners(self, path: str, line: int) -> tuple[list[Any], ...]:
        """By role, so that a roll is forced before it is measured."""
        if (path, line) not in self._rolls:
            roles = self._rolls[path, line] = [], [], []
            for script in self.profile.rolls:
                self.game.watch_call(script, partial(self._rolled, roles), at=(path, line))
        return self._rolls[path, line]

    def before_frame(self) -> None:
        for history in self.histories:
            history.before_frame()

    def after_frame(self) -> None:
        for history in self.histories:
            history.after_frame()
        for listener in self.frame_listeners:
            listener()

    def begin(self) -> None:
        self.scope.history.clear()
        self.on_start()
        self._mark("")

    def end(self) -> None:
        """Takes away a run's forced rolls, and raises any fault that they had."""
        forcers, self.forcers, self._playing = self.forcers, [], False
        self.scope.history.clear()
        for watcher in forcers:
            watcher.close()
        if error := next((watcher.error for watcher in forcers if watcher.error), None):
            raise error

    def force(self, rolls: str, choose: Callable[[Watcher, Event], Value | None], role: int = FORCING) -> None:
        watcher = Watcher(self, self.scope.compile, role)

        def settle(event: Event) -> None:
            if (value := choose(watcher, event)) is not None:
                low, high = map(real, event.arguments[:2])
                if not (low <= real(value) <= high and real(value) % 1 == 0):
                    raise GMLError(f"a roll from {low:g} to {high:g} cannot be forced to {value:g}")
                self.forced = value

        self.forcers.append(watcher)
        watcher.listen(expression(rolls), settle)

    def play_replay(self, replay: Replay, last: int) -> Iterator[None]:
        while self.game.frame <= last and not self.game.ended:
            self.inputs += replay.events.get(self.game.frame, ())
            self._frame()
            yield

    def play(self, steps: Iterable[Step]) -> Iterator[None]:
        """Yields after each frame."""
        for step in steps:
            self.meter.on_check()
            if step.condition and not self._holds(step.condition):
                continue
            if step.verb == "time":
                yield from self._pass_time(step)
            elif step.verb == "do":
                self.scope.compile(code(step.text), pure=False)()
            elif step.verb in ("press", "release"):
                self._buttons(step.verb, step.text)
            elif step.verb == "force":
                self._force_to(step.text, step.to)
            elif step.verb == "require" and not self._holds(step.text):
                raise SeedRejected(step.text)
            elif step.verb == "mark":
                self._mark(step.text)
            elif step.verb == "start":
                self.begin()

    def _force_to(self, rolls: str, to: str) -> None:
        value = self.scope.compile(expression(to))
        self.force(rolls, lambda watcher, event: watcher.evaluate(value, event))

    def _pass_time(self, step: Step) -> Iterator[None]:
        frames = round(real(self.scope.compile(expression(step.text))())) if step.text else MAX_UNTIL
        done = self.scope.compile(expression(step.until or "false"))
        keep = self.scope.compile(code(step.keep), pure=False) if step.keep else None
        self._buttons("press", step.hold)
        # A change is one that this step's own frames make.
        first_test = 1 if step.until and uses(expression(step.until), CHANGES, self.scope.library) else 0
        for played in range(frames):
            if self.game.ended or (played >= first_test and truth(done())):
                break
            if keep:
                keep()
            self._frame()
            yield
        if not step.text and not truth(done()):
            raise GMLError(f"`{step.until}` did not come true within {MAX_UNTIL:,} frames", self.game.frame)
        self._buttons("release", step.hold)

    def _frame(self) -> None:
        self.frames_left -= 1
        if self.frames_left < 0:
            raise GMLError(f"a run has at most {MAX_FRAMES:,} frames", self.game.frame)
        self.before_frame()
        self.last_inputs, self.inputs, self._playing = tuple(self.inputs), [], True
        self.game.step(self.last_inputs)
        self._playing = False
        self.after_frame()
        self.meter.played_frame()

    def _holds(self, condition: str) -> bool:
        return truth(self.scope.compile(expression(condition))())

    def _buttons(self, verb: Any, words: str) -> None:
        self.inputs += (Input(verb, parse_button(word)) for word in words.split())

    def _mark(self, name: str) -> None:
        for listener in self.mark_listeners:
            listener(name)

    def _rolled(self, roles: Iterable[list[Any]], me: Any, arguments: tuple[Value, ...], result: Value) -> Value | None:
        self.forced = None
        for listeners in roles:
            for listener in listeners:
                listener(Event("roll {}", me, result if self.forced is None else self.forced, arguments))
        return self.forced
