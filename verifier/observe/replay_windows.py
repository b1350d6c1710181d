"""Finds the replay, and the frames of it, that an experiment starts from."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from engine import InputError
from verifier.claims.library import Library
from verifier.game.build import Build
from verifier.game.checkout import Checkout, is_of_settings
from verifier.game.gamefile import NO_SETTINGS
from verifier.language.experiment import Origin
from verifier.runs.replay_window import Facts, ReplayWindow

if TYPE_CHECKING:
    from engine import Replay


class EvidenceMissing(Exception):
    """The evidence is not to be had. `lacking`: a checkout was given, and it is not in there."""

    def __init__(self, reason: str, lacking: bool = True) -> None:
        super().__init__(reason)
        self.lacking = lacking


class ReplayWindows:
    """`find_settings` gives the settings program, if that is at hand. `settings` is set once a replay has needed it."""

    def __init__(
        self, library: Library, checkout: Checkout | None, find_settings: Callable[[], Build | None] = lambda: None
    ) -> None:
        self.library, self.checkout, self._find_settings = library, checkout, find_settings
        self.settings: Build | None = None
        self._replays: dict[str, Replay] = {}
        self._tapes: dict[Origin, ReplayWindow] = {}

    def find(self, origin: Origin) -> ReplayWindow | None:
        """None for the game's boot or a level. Raises EvidenceMissing, or InputError for a malformed file."""
        if not origin.is_replay:
            return None
        if origin not in self._tapes:
            whole = self._clip(origin.name) if origin.kind == "clip" else self._whole(origin.name)
            first = whole.first if origin.first is None else origin.first
            last = whole.last if origin.last is None else origin.last
            if not whole.first <= first <= last <= whole.last:
                raise InputError(f"{origin.kind} {origin.name} has frames {whole.first} to {whole.last}")
            if is_of_settings(whole.path):
                self.settings = self.settings or self._find_settings()
                if self.settings is None:
                    raise EvidenceMissing(f"{origin.kind} {origin.name}: {NO_SETTINGS}")
                whole = replace(whole, settings=self.settings)
            self._tapes[origin] = replace(whole, first=first, last=last)
        return self._tapes[origin]

    def _whole(self, name: str) -> ReplayWindow:
        if "/" not in name and (own := self.library.own_replay(name)):
            from engine import read_replay

            replay, name = read_replay(own), ""
        else:
            replay = self._replay(name)
        return ReplayWindow(replay, 0, replay.frames - 1, ((replay.story, None),), name)

    def _replay(self, name: str) -> "Replay":
        if name not in self._replays:
            replay = self._checkout(f"replay {name}").replay(name)
            if replay is None:
                raise EvidenceMissing(f"the checkout has no replay {name}")
            self._replays[name] = replay
        return self._replays[name]

    def _clip(self, name: str) -> ReplayWindow:
        clip = self._checkout(f"clip {name}").clip(name)
        if clip is None:
            raise EvidenceMissing(f"the checkout has no clip {name}")
        replay = clip.replay or self._replay(clip.replay_path or "")
        if clip.last >= replay.frames:
            raise InputError(f"clip {name} ends on frame {clip.last}, and its replay on {replay.frames - 1}")
        stories: tuple[Facts, ...] = ((clip.story, (clip.first, clip.last)),)
        staging = ((replay.story, None),) if clip.replay else ()
        return ReplayWindow(replay, clip.first, clip.last, stories + staging, clip.replay_path or "")

    def _checkout(self, what: str) -> Checkout:
        if self.checkout is None:
            raise EvidenceMissing(f"{what} is in the port's repository; give --checkout DIR", lacking=False)
        return self.checkout
