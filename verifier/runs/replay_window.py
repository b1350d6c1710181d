"""The replay, and the frames of it, that an experiment starts from."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from verifier.game.build import Build
from verifier.support.cache import digest

if TYPE_CHECKING:
    from engine import Fact, Replay

Facts = tuple[tuple["Fact", ...], tuple[int, int] | None]
"""A story, and the window of the clip that it belongs to."""


@dataclass(frozen=True)
class ReplayWindow:
    """A replay, and the frames of it that are watched. `path` is the replay's in the checkout, if it has one.

    `settings` is the settings program, for a replay that is played on it and not on the game.
    """

    replay: "Replay"
    first: int
    last: int
    stories: tuple[Facts, ...] = field(default=(), compare=False)
    path: str = field(default="", compare=False)
    settings: Build | None = None

    @cached_property
    def digest(self) -> str:
        from engine import format_replay

        facts = [[fact.text for fact in story] for story, _ in self.stories]
        program = [self.settings.key] if self.settings else []
        return digest(format_replay(self.replay), self.first, self.last, facts, *program)[:20]
