"""One case of an experiment, played as often as its seeds and rolls ask."""

import hashlib
import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from engine import Game, GMLError, Input, Program, Replay, syntax
from verifier.game.profile import Profile
from verifier.language.experiment import Case, Experiment, Value
from verifier.language.gml import real, step_code
from verifier.language.index import Index
from verifier.language.level import Level
from verifier.language.watcher import ENUMERATING, Event, Watcher
from verifier.runs.level_menus import LevelMenus, level_replay
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.stage import MAX_FRAMES, Stage
from verifier.runs.work import OverWorkLimit

MAX_STARTS = 16
BOOTED_SEEDS = 4


@dataclass(frozen=True, slots=True)
class RunStart:
    """The state from which every run of a case goes on. `work` is what it took to get there."""

    snapshot: Any
    variables: dict[str, Value]
    inputs: tuple[Input, ...]
    coverage: int
    work: int = 0


class LoadedGame:
    """A process's game, and the starts of the runs that it has played lately.

    `over_limit` has the claims that went past their limit here, so that their other tasks need not be played.
    """

    def __init__(self, program: Program, profile: Profile) -> None:
        self.game, self.profile = Game(program, probed=True), profile
        self.index = Index(program.project)
        self.menus = LevelMenus(self.game, profile.shipped)
        self.starts: dict[object, RunStart] = {}
        self.over_limit: set[tuple[str, ReplayWindow | None]] = set()


def nth_seed(experiment: Experiment, number: int) -> int:
    """Scrambled, because neighbouring seeds give related first draws."""
    if number == 0 and experiment.seed is not None:
        return experiment.seed
    return int.from_bytes(hashlib.sha256(f"{experiment.seed}/{number}".encode()).digest()[:4], "little", signed=True)


def boots_with(experiment: Experiment, seed: int) -> bool:
    """Whether a level's run on this seed is that of a boot with it. A sweep's later seeds are set at the menu."""
    return not experiment.seeds or any(seed == nth_seed(experiment, number) for number in range(BOOTED_SEEDS))


class Run:
    """Plays one case. With a replay, the game must be at its first frame.

    Raises OverWorkLimit if reaching the start takes more than `most` work.
    """

    def __init__(
        self,
        loaded: LoadedGame,
        experiment: Experiment,
        case: Case,
        replay_window: ReplayWindow | None,
        most: float = math.inf,
    ) -> None:
        self.loaded, self.experiment, self.replay_window = loaded, experiment, replay_window
        loaded.game.clear_watches()
        self.stage = Stage(loaded.game, loaded.index, loaded.profile, experiment, case)
        self.sizes: list[int] = []
        self.rolled: set[str] = set()
        self._fork = next((n for n, step in enumerate(experiment.steps) if step.verb == "reseed"), None)
        self._fresh = dict(self.stage.variables)
        self.stage.meter.on_check = lambda: self._stop_above(most)
        self._start = self._play_to_start() if experiment.played else None
        # Reaching the start costs a task the same whether it was played now or is remembered.
        self.stage.meter.added += (self._start.work if self._start else 0) - self.stage.meter.shared

    def _stop_above(self, most: float) -> None:
        if self.stage.meter.shared > most:
            raise OverWorkLimit

    @property
    def seeded(self) -> bool:
        """Whether another seed gives another run."""
        return self.experiment.played and (self.replay_window is None or self._fork is not None)

    @property
    def coverage(self) -> int:
        lines = int.from_bytes(self.stage.game.coverage(), "little") if self.experiment.played else 0
        return lines | (self._start.coverage if self._start else 0)

    def play(self, seed: int, forced: Sequence[int] = (), changed: Case | None = None) -> Iterator[None]:
        """Yields after each frame. `forced` says which value each enumerated roll takes, in their order."""
        stage, game, start = self.stage, self.stage.game, self._start
        stage.variables.update(self._fresh | (start.variables if start else {}) | (changed or {}))
        stage.variables["seed"] = float(
            seed if self.seeded or not self.replay_window else self.replay_window.replay.seed
        )
        stage.inputs, stage.frames_left = list(start.inputs if start else ()), MAX_FRAMES
        if not self.experiment.played:
            stage.begin()
            return
        steps = self.experiment.steps[0 if self._fork is None else self._fork + 1 :]
        loading = None
        if start:
            stage.meter.restore(start.snapshot)
        elif self.experiment.level:
            loading = self._to_menu(self.experiment.level, seed, boots_with(self.experiment, seed))
        game.clear_lines()
        if not (start or loading):
            Replay(seed).boot(game, stage.profile.shipped)
        stage.meter.entered_room()
        if self._fork is not None:
            game.seed = seed & 0xFFFFFFFF
        try:
            self._enumerate(forced)
            if loading:
                yield from self._load(loading)
            if not any(step.verb == "start" and not step.condition for step in steps):
                stage.begin()
            if self.replay_window and self._fork is None:
                yield from stage.play_replay(self.replay_window.replay, self.replay_window.last)
            yield from stage.play(steps)
        finally:
            stage.end()

    def _to_menu(self, level: Level, seed: int, booted: bool) -> Replay:
        """Puts the game just before it reads the level's file, and gives the replay that goes on to load it."""
        meter, game, form = self.stage.meter, self.stage.game, level.format
        file, before = level.file(self.stage.variables), meter.shared
        game.restore(self.loaded.menus.snapshot(form, seed if booted else nth_seed(self.experiment, 0)))
        meter.added -= meter.shared - before  # it depends on which menus the process has played already
        if not booted:
            game.seed = seed & 0xFFFFFFFF
        game.write_file(form.path, file)
        return level_replay(form, file, seed)

    def _load(self, replay: Replay) -> Iterator[None]:
        yield from self.stage.play_replay(replay, replay.frames - 1)
        self.stage.inputs += replay.events.get(replay.frames, ())

    def _play_to_start(self) -> RunStart | None:
        stage, game = self.stage, self.stage.game
        game.clear_lines()
        if self._fork is None:
            return RunStart(game.snapshot(), {}, (), 0) if self.replay_window else None
        steps = self.experiment.steps[: self._fork]
        nodes = [node for step in steps for whole in step_code(step) for node in syntax.walk(whole)]
        used = {node.name for node in nodes if isinstance(node, syntax.Variable | syntax.Call)}
        if level := self.experiment.level:
            used |= level.variables
        if self.experiment.search and self.experiment.search.variable in used:
            raise GMLError("a searched variable cannot be used before the scene's `reseed`")
        library = tuple(self.experiment.functions.items()) if used & self.experiment.functions.keys() else ()
        origin = (level.format.opening, level.file(stage.variables)) if level else self.replay_window
        key = origin, steps, library, tuple(sorted(item for item in stage.variables.items() if item[0] in used))
        starts = self.loaded.starts
        if key not in starts:
            if self.replay_window:
                deque(stage.play_replay(self.replay_window.replay, self.replay_window.last), 0)
            elif level:
                loading = self._to_menu(level, 0, booted=True)
                game.clear_lines()
                deque(self._load(loading), 0)
            else:
                Replay().boot(game, stage.profile.shipped)
                stage.meter.entered_room()
            deque(stage.play(steps), 0)
            stage.end()
            if len(starts) >= MAX_STARTS:
                del starts[next(iter(starts))]
            variables = {name: value for name, value in stage.variables.items() if name in used}
            coverage = int.from_bytes(game.coverage(), "little")
            starts[key] = RunStart(game.snapshot(), variables, tuple(stage.inputs), coverage, stage.meter.shared)
        return starts[key]

    def _enumerate(self, forced: Sequence[int]) -> None:
        self.sizes, self.rolled = [], set()
        for rolls in self.experiment.rolls:

            def choose(_: Watcher, event: Event, rolls: str = rolls) -> Value | None:
                if rolls in self.rolled:
                    return None
                self.rolled.add(rolls)
                low, high = map(real, event.arguments[:2])
                turn = len(self.sizes)
                self.sizes.append(max(int(high - low) + 1, 1))
                return low + (forced[turn] if turn < len(forced) else 0)

            self.stage.force(rolls, choose, ENUMERATING)
