"""What a worker does with a job: brings the game to each task's start, playing shared frames once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import GMLError, Input, InputError, Story, play_shared, project_checksum
from verifier.game.build import Build
from verifier.game.profile import Profile
from verifier.language.experiment import NONE
from verifier.language.observation import Row
from verifier.runs.run import LoadedGame
from verifier.runs.task import Measured, Task, play_task

_loaded_games: dict[str, LoadedGame] = {}


@dataclass(frozen=True, slots=True)
class TaskPlayer:
    """Plays jobs of tasks. It can be pickled, and loads the game once in each process.

    `identity` tells one game from another.
    """

    game: Path
    patch: Mapping[str, str]
    profile: Profile
    identity: str

    @property
    def loaded(self) -> LoadedGame:
        if self.identity not in _loaded_games:
            _loaded_games.clear()
            build = Build(self.game, project_checksum(self.game), tuple(sorted(self.patch.items())))
            _loaded_games[self.identity] = LoadedGame(build.program(), self.profile)
        return _loaded_games[self.identity]

    def __call__(self, job: Sequence[Task]) -> list[list[Measured]]:
        """What each member of each task measured."""
        loaded = self.loaded
        if job[0].replay_window is None:
            return [play_task(loaded, task) for task in job]
        return _SharedPlay(loaded, job).play()


class _SharedPlay:
    def __init__(self, loaded: LoadedGame, job: Sequence[Task]) -> None:
        self.loaded, self.job = loaded, job
        self.results: dict[int, list[Measured]] = {}
        self.stories: dict[int, list[Story]] = {}
        for number, task in enumerate(job):
            if task.replay_window and task.members[0].story:
                program, held = loaded.game.program, loaded.profile.held
                try:
                    self.stories[number] = [
                        Story(facts, program, window, held) for facts, window in task.replay_window.stories
                    ]
                except InputError as error:
                    self._failed([number], error)

    def play(self) -> list[list[Measured]]:
        game, starts = self.loaded.game, [task.start for task in self.job]
        game.clear_watches()
        for number in play_shared(game, self.loaded.profile.shipped, starts, self._step, self._failed):
            task = self.job[number]
            if number in self.stories:
                self.results[number] = [
                    Measured([story_row(self.stories[number], game.frame - 1)]) for _ in task.members
                ]
            elif number not in self.results:
                self.results[number] = play_task(self.loaded, task)
        return [self.results[number] for number in range(len(self.job))]

    def _step(self, numbers: Sequence[int], inputs: tuple[Input, ...]) -> None:
        self.loaded.game.step(inputs)
        for number in numbers:
            for story in self.stories.get(number, ()):
                story.watch(self.loaded.game)

    def _failed(self, numbers: Sequence[int], error: GMLError | InputError) -> None:
        for number in numbers:
            self.results[number] = [Measured(broke=str(error)) for _ in self.job[number].members]


def story_row(stories: Sequence[Story], frame: int) -> Row:
    facts = [result for story in stories for result in story.results()]
    untrue = " ".join(fact.text for fact in facts if not fact.holds)
    return Row({}, {"facts": float(len(facts)), "untrue": untrue or NONE}, frame=frame)
