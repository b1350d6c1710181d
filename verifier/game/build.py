"""The game to be played, in a form that is cheap to name and to send to a worker."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import engine
from verifier.game.gamefile import cache_folder
from verifier.support.cache import digest

if TYPE_CHECKING:
    from engine import Game, Program


@dataclass(frozen=True, slots=True)
class Build:
    """The game's source, and the text of each file that a patch lays over it."""

    path: Path
    checksum: str
    patch: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @classmethod
    def read(cls, path: Path, patch: Path | None = None) -> "Build":
        files = engine.read_patch(patch) if patch else {}
        return cls(path, engine.project_checksum(path), tuple(sorted(files.items())))

    @property
    def key(self) -> str:
        """The same for the same game, wherever its file is."""
        return digest(self.checksum, self.patch)

    def program(self) -> "Program":
        """Loaded once in each process."""
        return _program(self)

    def game(self) -> "Game":
        """This process's game without probes, in whatever state its last user left it."""
        return _game(self)


@lru_cache(maxsize=1)
def _program(build: Build) -> "Program":
    program = _unpatched(build.path, build.checksum, cache_folder())
    return program.with_patch(dict(build.patch)) if build.patch else program


@lru_cache(maxsize=1)
def _unpatched(path: Path, checksum: str, cache: Path) -> "Program":
    """Kept, since an audit plays many patches of one game. The checksum tells when the file has changed."""
    return engine.load_program(path, cache)


@lru_cache(maxsize=1)
def _game(build: Build) -> "Game":
    return engine.Game(build.program())
