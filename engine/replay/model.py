"""A replay: how the game starts, and what the player does on each frame."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from engine.errors import InputError, suggest
from engine.inputs import Input
from engine.replay.facts import Fact

if TYPE_CHECKING:
    from engine import Game, Project

CONFIGS = ("settings", "keys", "gamepad")


def config_files(configs: Mapping[str, str]) -> dict[str, str]:
    """The `.cfg` files that hold these space-separated values."""
    return {f"{name}.cfg": "\r\n".join(values.split()) for name, values in configs.items()}


@dataclass(frozen=True)
class Replay:
    seed: int = 0
    frames: int = 0
    scores: tuple[tuple[str, float], ...] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    configs: Mapping[str, str] = field(default_factory=dict)
    joystick: str | None = None
    room: str | None = None
    events: Mapping[int, tuple[Input, ...]] = field(default_factory=dict)
    story: tuple[Fact, ...] = ()
    time: int | None = None

    def __hash__(self) -> int:
        return hash((self.origin, self.frames, len(self.events)))

    @property
    def origin(self) -> Hashable:
        """Equal for two replays that boot into the same state."""
        files, configs = frozenset(self.files.items()), frozenset(self.configs.items())
        # By repr, since a fingerprint tells a score of -0 from 0.
        return self.seed, repr(self.scores), files, configs, self.joystick, self.room

    def trimmed(self) -> "Replay":
        """This replay without the events that fall after its last frame, which the port refuses."""
        return replace(self, events={frame: inputs for frame, inputs in self.events.items() if frame < self.frames})

    def check_room(self, project: "Project", name: str) -> None:
        rooms = [room.name for room in project.rooms if room]
        if self.room is not None and self.room not in rooms:
            raise InputError(f"{name}: the game has no room {self.room[:60]!r}{suggest(self.room, rooms)}")

    def boot(self, game: "Game", shipped: Mapping[str, str]) -> None:
        """Starts `game` as this replay does. `shipped` has the values of the `.cfg` files that it leaves alone."""
        texts = config_files({**shipped, **self.configs}) | dict(self.files)
        # The game's strings are bytes, and its files are on disk as UTF-8.
        files = {path.replace("\\", "/"): text.encode().decode("latin-1") for path, text in texts.items()}
        game.start(seed=self.seed, files=files, scores=self.scores, joystick=self.joystick, first_room=self.room)

    def play(
        self, game: "Game", until: int | None = None, step: Callable[[tuple[Input, ...]], object] | None = None
    ) -> Iterator[None]:
        """Plays on from the game's frame, and yields after each. `step` stands in for `game.step`.

        It stops at the start of frame `until`, or else at the end of the replay, and sooner if the game ends.
        """
        until, step = self.frames if until is None else until, step or game.step
        while game.frame < until and not game.ended:
            step(self.events.get(game.frame, ()))
            yield

    def play_to(self, game: "Game", until: int | None = None) -> None:
        """As `play`, all at once."""
        for _ in self.play(game, until):
            pass
