"""Shows a run in a window, with pause, single step and speed."""

from collections.abc import Iterable
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

import pygame

from engine.render.picture import FRAMES_PER_SECOND
from engine.render.renderer import Renderer
from engine.render.window import Window

if TYPE_CHECKING:
    from engine import Game

_KEYS = "Space pause    Right step    Up/Down speed    M map    Esc quit"
_SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8)
_FASTER = dict.fromkeys((pygame.K_UP, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1) | dict.fromkeys(
    (pygame.K_DOWN, pygame.K_MINUS, pygame.K_KP_MINUS), -1
)


class _Controls:
    def __init__(self, paused: bool) -> None:
        self.paused, self.mapped, self.closed = paused, False, False
        self.gear = _SPEEDS.index(1)
        self._owed = 0.0

    def frames_due(self) -> int:
        """Takes in the keys pressed since the last picture."""
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else pygame.K_UNKNOWN
            self.closed |= event.type == pygame.QUIT or key in (pygame.K_ESCAPE, pygame.K_q)
            self.paused ^= key in (pygame.K_SPACE, pygame.K_p)
            self.mapped ^= key == pygame.K_m
            self.gear = max(0, min(self.gear + _FASTER.get(key, 0), len(_SPEEDS) - 1))
            if key in (pygame.K_RIGHT, pygame.K_PERIOD):
                self.paused = True
                self._owed += 1
        due, self._owed = divmod(self._owed + (0 if self.paused else _SPEEDS[self.gear]), 1)
        return int(due)


def watch_window(
    game: "Game", frames: Iterable[object], title: str = "", paused: bool = False, unseen: int = 0
) -> bool:
    """Shows `game` while `frames` plays one frame per item. Returns whether it got to the end.

    The first `unseen` frames are drawn but not shown. The window closes at the end, unless it is paused there.
    """
    renderer, controls = Renderer(game.program), _Controls(paused)
    with Window(title) as window, closing(renderer.film(game, frames)) as film:
        picture = next(islice(film, unseen, None), None)
        ended = picture is None
        while picture and not controls.closed and (controls.paused or not ended):
            state = "ended" if ended else "paused" if controls.paused else f"speed {_SPEEDS[controls.gear]:g}"
            status = f"frame {game.frame - 1}, {game.room_name}, {state}"
            window.show(renderer.map(game) if controls.mapped else picture, status, _KEYS, FRAMES_PER_SECOND)
            due = controls.frames_due()
            played = list(islice(film, due))
            ended |= len(played) < due
            picture = played[-1] if played else picture
    return ended
