"""What a verification is given: the game, the port's checkout and the claims. Each is read when first needed."""

import os
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine import InputError, project_checksum, read_patch
from verifier.claims.game_names import GameNames, GameText
from verifier.claims.library import Library
from verifier.game.build import Build
from verifier.game.checkout import checkout_around, open_checkout
from verifier.game.gamefile import NO_GAME, cache_folder, find_game, game_project, settings_project
from verifier.observe.replay_windows import ReplayWindows
from verifier.support.cache import Cache, code_digest, digest

if TYPE_CHECKING:
    from engine import Project
    from verifier.claims.facts.index import FactIndex

PORT_TIMEOUT = 60.0
MAX_VERSION = 64


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The input options of `verify` and `check`, under their own names."""

    game: Path | None = None
    checkout: Path | None = None
    claims: Path | None = None
    patch: Path | None = None
    live: bool = False
    no_cache: bool = False
    jobs: int | None = None
    port: str | None = None
    port_version: str | None = None
    port_timeout: float = PORT_TIMEOUT

    @property
    def release(self) -> bool:
        """Whether a release of the port is to be tried."""
        return self.port is not None or self.port_version is not None

    def for_pages(self, sources: Iterable[str]) -> "Options":
        """These options with the checkout that the given files and folders lie in, if there is one and none is set."""
        if self.checkout:
            return self
        found = {checkout_around(Path(name)) for name in sources if os.path.exists(name)} - {None}
        return replace(self, checkout=found.pop()) if len(found) == 1 else self

    def words(self) -> list[str]:
        """The options that another command needs to see the same game and claims, quoted for a shell."""
        paths = {name: getattr(self, name) for name in ("game", "checkout", "claims", "patch", "port")}
        return [f"--{name} {shlex.quote(str(path))}" for name, path in paths.items() if path]


class Workspace:
    """The game, the checkout, the claims and the cache that the options name. `recording`: for `verify --record`."""

    def __init__(self, options: Options, recording: bool = False) -> None:
        self.options, self.recording = options, recording
        if (version := options.port_version) is not None:
            if not 0 < len(version.strip()) <= MAX_VERSION:
                raise InputError(f"--port-version takes a name of 1 to {MAX_VERSION} characters, such as v0.1.10")
            if options.port is None and options.checkout is None:
                raise InputError(
                    f"no evidence on {version}: give --port COMMAND, or --checkout DIR for its fingerprints"
                )
        self.library = Library.open(options.claims)
        self.profile = self.library.profile
        self.checkout = open_checkout(options.checkout, self.profile) if options.checkout else None
        self.replay_windows = ReplayWindows(self.library, self.checkout, self._settings)
        given = find_game(options.game)
        self.game = game_project(given, self.profile) if given else None
        if self.game is None and (options.live or options.no_cache or options.patch or options.release or recording):
            raise InputError(NO_GAME)
        self.patch = read_patch(options.patch) if options.patch else {}
        self.checksum = project_checksum(self.game) if self.game else self.profile.checksum
        self.cache = Cache(cache_folder())

    def _settings(self) -> Build | None:
        path = settings_project(self.game, self.profile) if self.game else None
        return Build.read(path) if path else None

    @property
    def modified(self) -> bool:
        """Whether the game differs from the profile's, or the settings program does and a replay has needed it."""
        settings = self.replay_windows.settings
        return self._game_differs or bool(settings and settings.checksum != self.profile.settings_checksum)

    @property
    def _game_differs(self) -> bool:
        return bool(self.patch) or self.checksum != self.profile.checksum

    @property
    def live(self) -> bool:
        """Whether recordings are refused."""
        return self.options.live or self.options.no_cache or self.options.release or self._game_differs

    @cached_property
    def identity(self) -> str:
        """A digest of the game and of what the profile says about playing it."""
        profile = self.profile
        return digest(self.checksum, self.patch, profile.shipped, profile.rolls, profile.tile, profile.held)[:20]

    @cached_property
    def fact_index(self) -> "FactIndex":
        from verifier.claims.facts.index import FactIndex

        return FactIndex(self.library, self.cache)

    @cached_property
    def project(self) -> "Project":
        from engine import read_project

        if self.game is None:
            raise InputError(NO_GAME)
        return read_project(self.game).patched(self.patch)

    @cached_property
    def text(self) -> GameText | None:
        """None without the game. It is cached, since unpacking the game takes longer than a `check` may."""
        if self.game is None:
            return None
        key = digest("text", self.identity, code_digest())
        found = self.cache.get(key)
        if found is None:
            found = [dict(self.project.sources), [room.name for room in self.project.rooms if room]]
            self.cache.put(key, found)
        return GameText(*found)

    @cached_property
    def names(self) -> GameNames | None:
        return GameNames(self.text.sources, self) if self.text else None
