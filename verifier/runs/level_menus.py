"""Brings the game to the frame on which it loads a level, playing the frames before that once for each seed."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from engine import Game, Replay, Snapshot, parse_replay
from verifier.language.level import LevelFormat

MAX_MENUS = 12


@lru_cache(maxsize=4)
def _parsed(text: str) -> Replay:
    return parse_replay(text, "opening")


def level_replay(form: LevelFormat, file: str, seed: int) -> Replay:
    """The replay that ends with this level file just loaded. It may release buttons on the frame after its last."""
    opening = _parsed(form.opening)
    return replace(opening, seed=seed, files={**opening.files, form.path: file}, story=())


class LevelMenus:
    """Snapshots of one game at the start of the `swap` frame, with an empty level file."""

    def __init__(self, game: Game, shipped: Mapping[str, str]) -> None:
        self._game, self._shipped = game, shipped
        self._snapshots: dict[tuple[Replay, int], Snapshot] = {}

    def snapshot(self, form: LevelFormat, seed: int) -> Snapshot:
        game, replay = self._game, level_replay(form, "", seed)
        found = self._snapshots.pop((replay, form.swap), None)
        if found is None:
            replay.boot(game, self._shipped)
            replay.play_to(game, form.swap)
            found = game.snapshot()
            if len(self._snapshots) >= MAX_MENUS:
                del self._snapshots[next(iter(self._snapshots))]
        self._snapshots[replay, form.swap] = found
        return found
